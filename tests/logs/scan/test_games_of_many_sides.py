"""Games of more than two sides, in each shape of log."""

import json
import random

import pytest

import elo_xl
from elo_xl.core.problems import InputError
from tests.support.leagues import grid
from tests.support.needs import DATA

ANSWERS = json.loads((DATA / "hard-logs/answers.json").read_text("utf-8"))
# Among equals, each pair of three sides plays for 32 / 2 / 2 points.
IN_ORDER = {"Ann": 1516, "Ben": 1500, "Cy": 1484}
ONE_WINNER = {"Ann": 1516, "Ben": 1492, "Cy": 1492}
SHARED_FIRST = {"Ann": 1508, "Ben": 1508, "Cy": 1484}
TEAMS = {"Ann": 1516, "Ben": 1516, "Cy": 1484}
FOUR = "Player 1,Player 2,Player 3,Player 4,"


def rate(log, **rules):
    return elo_xl.rate([row.split(",") for row in log.split("|")], **rules)


def ratings(result):
    return {row.player: row.rating for row in result.leaderboard}


@pytest.mark.parametrize(
    "name",
    [
        "finishing-order",
        "winner-second-third",
        "one-winner",
        "points-each",
        "a-row-a-player",
        "a-row-a-player-in-teams",
    ],
)
def test_hard_logs_are_read_quietly(name):
    result = elo_xl.rate(DATA / f"hard-logs/game-{name}.csv")
    assert ratings(result) == pytest.approx(ANSWERS[f"game-{name}.csv"]["ratings"], abs=1e-4)
    assert not result.reading.warnings


@pytest.mark.parametrize(
    "log, expected",
    [
        ("3rd,1st,2nd,4th|Cy,Ann,Ben,-", IN_ORDER),
        ("Winner,Runner-up,Third place|Ann,Ben,Cy", IN_ORDER),
        ("Platz 1,Platz 2,Platz 3|Ann,Ben,Cy", IN_ORDER),
        ("1er,2ème,3ème|Ann,Ben,Cy", IN_ORDER),
        ("Gold,Silver,Bronze|Ann,Ben,Cy", IN_ORDER),
        ("Winner,Second,Third,Last|Ann,Ben,,Cy", IN_ORDER),
        ("P1,P2,P3,P4,Winner|Ben,,ann,Cy,ANN", {"ann": 1516, "Ben": 1492, "Cy": 1492}),
        ("First,Second,Third,Winner|Ben,Ann,Cy,Ann", ONE_WINNER),
        ("Player A,Player B,Player C,Winner|Ben,Ann,Cy,draw", dict.fromkeys(IN_ORDER, 1500)),
        ("Player 1,Score,Player 2,Score,Player 3,Score|Cy,-2,Ann,9,Ben,9", SHARED_FIRST),
        ("P1,P2,P3,Place 1,Place 2,Place 3|Cy,Ann,Ben,DNF,1st,2", IN_ORDER),
        ("P1,P2,P3,Pts 1,Pts 2,Pts 3,Winner|Cy,Ben,Ann,1,5,5,Ann", IN_ORDER),
        ("Home,Away,1st,2nd,3rd,Score|Ann,Cy,1-0,0-0,1-1,2-1", {"Ann": 1516, "Cy": 1484}),
        ("Race,Driver,Pos,Points|1,Cy,3,9|1,Ann,1,0|1,Ben,2,4", IN_ORDER),
        ("Spiel,Spieler,Punkte|1,Cy,3|,Ann,10|,Ben,4", IN_ORDER),
        ("Game,Name,Result|1,Cy,L|1,Ann,W|1,Ben,L", ONE_WINNER),
        ("Game,Player,Team,Score|1,Ann,x,3|1,Cy,y,1|1,Ben,X,", TEAMS),
    ],
)
def test_shapes(log, expected):
    result = rate(log)
    assert ratings(result) == pytest.approx(expected)
    assert not result.reading.warnings


@pytest.mark.parametrize(
    "log, words",
    [
        ("1st,2nd,3rd|Ann,Ben,Cy|Ann,Ben,ann", "row 3: .* twice"),
        ("1st,2nd,3rd|Ann,Ben,Cy|Ann,,", "row 3: a game needs two sides"),
        ("1st,2nd,3rd|Ann,Ben,Cy|Ann,,Cy", 'row 3: "2nd" has no name'),
        ("P1,P2,P3,Winner|Ann,Ben,Cy,Ann|Ann,Ben,Cy,Di", 'row 3: the winner "Di"'),
        ("P1,P2,P3,Pts 1,Pts 2,Pts 3|Ann,Ben,Cy,1,,3", '"Pts 2" has no result'),
        ("P1,P2,P3,Pts 1,Pts 2,Pts 3|Ann,Ben,Cy,1,2,3|Ann,Ben,,1,2,3", '"P3" has no name'),
        (FOUR + "Score 1,Score 2|Ann,Ben,Cy,Di,10,4", "whose side"),
        (FOUR + "Score 1,Score 2,Winner|Ann,Ben,Cy,Di,10,4,Ann", "whose side"),
        (FOUR + "Winner 1,Winner 2|Ann,Ben,Cy,Di,Ann,Cy", "whose side"),
        ("Game,Player,Place|1,Ann,1|1,Ben,2|2,Cy,1", "row 4: .* only one side"),
        ("Game,Player,Place|1,Ann,1|1,Ben,2|1,Ann,1|1,Cy,2", "twice.* its own number"),
        ("Game,Player,Team,Score|1,Ann,x,3|1,Ben,x,2|1,Cy,y,1", "different results in rows 2, 3"),
        ("Game,Player,Place|" + "|".join(f"1,N{n}x,{n}" for n in range(1, 202)), "201 sides"),
        (",".join(f"Place {n}" for n in range(1, 202)) + "|Ann,Ben,Cy", "201 sides"),
        (
            "Game,Player,Team,Score|1,Al,y,0|" + "|".join(f"1,N{n}x,x,1" for n in range(101)),
            "101 pl",
        ),
    ],
    ids=lambda value: value[:30],
)
def test_refused(log, words):
    with pytest.raises(InputError, match=words):
        rate(log)


def test_rows_in_any_order_give_the_same_ratings():
    header, *rows = (DATA / "hard-logs/game-a-row-a-player.csv").read_text("utf-8").split()
    undated = [row.replace(row.split(",")[1] + ",", "") for row in rows]
    for top, body in ((header, rows), ("Game,Player,Place", undated)):
        random.Random(1).shuffle(body)
        result = rate("|".join([top, *body]))
        expected = ANSWERS["game-a-row-a-player.csv"]["ratings"]
        assert ratings(result) == pytest.approx(expected, abs=1e-4)
        assert not result.reading.warnings


def test_a_number_that_comes_back_is_not_merged_silently():
    days = "2025-01-13,1,Ann,1|2025-01-13,1,Ben,2|2025-01-14,1,Cy,1|2025-01-14,1,Di,2"
    games = rate(f"Date,Game,Player,Place|{days}").reading.games
    assert [(game.side_rows, game.others, game.score) for game in games] == [
        (((2,), (3,)), (), 1),
        (((4,), (5,)), (), 1),
    ]
    assert len(rate(f"Date,Game,Player,Place|{days}", date_column="none").reading.games) == 2
    again = rate("Game,Player,Score|1,Ann,7|1,Ben,2|2,Ann,1|2,Cy,2|1,Cy,5|1,Di,3")
    assert "comes back" in again.reading.warnings[0]


def test_a_bad_row_takes_its_game_with_it():
    log = "Game,Player,Place|1,Ann,1|1,Ben,2|1,Cy,3|2,Cy,1|2,Ben,x|2,Ann,3"
    result = rate(log, bad_rows="skip")
    assert ratings(result) == pytest.approx(IN_ORDER)
    assert [row.row for row in result.reading.unrated] == [5, 6, 7]


@pytest.mark.parametrize(
    "log",
    [
        "P1,P2,P3,Winner|Ann,Ben,Cy,Ann|Cy,Di,Ann,",
        "Game,Player,Place|1,Ann,1|1,Ben,2|2,Cy,|2,Di,|2,Ann,",
    ],
)
def test_an_unplayed_game_keeps_its_sides(log):
    unrated = rate(log).reading.unrated
    assert [row.sides for row in unrated if row.sides] == [[["Cy"], ["Di"], ["Ann"]]]


def test_named_columns_teams_in_a_cell_and_words():
    log = "Tag,Who,Crew,Came|a,Ann,x,1|a,Cy,y,2|a,Ben,x,1"
    named = {"game_column": "A", "player_column": "Who", "team_column": "C", "place_column": "D"}
    assert ratings(rate(log, **named)) == pytest.approx(TEAMS)
    result = rate("P1,P2,P3,Winner|Cy,Ann+Ben,Di,Ann+Ben", team_separator="+")
    assert result.reading.how_read[1].endswith("Ann and Ben, ahead of Cy level with Di.")


def test_a_winner_with_fewer_points_is_named():
    result = rate("P1,P2,P3,Pts 1,Pts 2,Pts 3,Winner|Ann,Ben,Cy,1,5,3,Ann")
    assert ratings(result) == pytest.approx(IN_ORDER)
    assert "best score" in result.reading.warnings[0]


@pytest.mark.parametrize(
    ("log", "rules", "words"),
    [
        ("Player 1,Player 2,Player 3,Winner,Second / Ann,Ben,Cy,Ann,Cy", {}, '"Second" was not'),
        ("Game,Player,Score,Winner / 1,Ann,9,no / 1,Ben,10,yes / 1,Cy,3,no", {}, '"Score" was not'),
        ("Game,Player,Place,Map / 1,Ann,1, / 1,Ben,2,X / 1,Cy,3,X", {"where": "Map=X"}, "row 2"),
    ],
)
def test_what_would_change_a_larger_game_is_named(log, rules, words):
    assert words in " ".join(elo_xl.rate(grid(log), **rules).warnings)


def test_the_winner_of_a_series_is_not_shown_as_slumping():
    result = elo_xl.rate(grid("Player,Opponent,Score / A,B,3-2"), scoring="each", show="form")
    assert [row.form for row in result.leaderboard] == ["LLWWW", "WWLLL"]
