"""`simulate` follows a bracket. Its odds are compared with exact arithmetic."""

import re
from collections import Counter
from itertools import product
from pathlib import Path

import pytest
from openpyxl import load_workbook

import elo_xl

FAULTS = Path(__file__).parents[2] / "data/faults"
HEADER = "Round,Game,Player,Opponent,Result"
RATINGS = {"Ann": 1700, "Ben": 1400, "Cy": 1550, "Di": 1500, "Ed": 1620}
FIVE = [
    "1,1,Di,Ben,",
    "2,2,Ann,Winner of game 1,",
    "2,3,Ed,Cy,",
    "3,4,Winner of game 2,Winner of game 3,",
    "3,5,Loser of game 2,Loser of game 3,",
]
RUNS = 200_000
NEAR = 0.005  # over four standard errors


def rows_of(*lines):
    return [line.split(",") for line in lines]


def column(result, field):
    return {row.player: getattr(row, field) for row in result.outlook}


def exact(lines, ratings, k_of, home=0):
    """Try every way in which the games can end. Give each team's chance of each placeholder."""
    chances = Counter()
    for scores in product((1, 0), repeat=len(lines)):
        now, played, known, chance = dict(ratings), Counter(), {}, 1.0
        for (_, game, *written, _), score in zip(rows_of(*lines), scores, strict=True):
            sides = [known.get(side, side) for side in written]
            teams = [side.split(" & ") for side in sides]
            first, second = (sum(now[name] for name in team) / len(team) for team in teams)
            expected = 1 / (1 + 10 ** ((second - first - home) / 400))
            chance *= expected if score else 1 - expected
            for team, sign in zip(teams, (1, -1), strict=True):
                for name in team:
                    now[name] += sign * k_of(played[name], now[name]) * (score - expected)
                    played[name] += 1
            known[f"Winner of game {game}"] = sides[1 - score]
            known[f"Loser of game {game}"] = sides[score]
        for placeholder, side in known.items():
            chances[placeholder, side] += chance
    return chances


@pytest.mark.parametrize(
    ("rules", "k_of"),
    [
        ({"k": 0}, lambda games, rating: 0),
        ({"k": 200, "home_advantage": 80}, lambda games, rating: 200),
        (
            {"k": 10, "provisional_k": 300, "provisional_games": 1},
            lambda games, rating: 10 if games else 300,
        ),
        (
            {"k": 300, "top_k": 5, "top_rating": 1600},
            lambda games, rating: 5 if rating >= 1600 else 300,
        ),
    ],
)
def test_the_odds_before_any_game_are_those_of_exact_arithmetic(rules, k_of):
    result = elo_xl.simulate(rows_of(HEADER, *FIVE), ratings=RATINGS, runs=RUNS, **rules)
    chances = exact(FIVE, RATINGS, k_of, rules.get("home_advantage", 0))
    assert result.table.fields == ["player", "rating", "first", "final", "semi_final", "third"]
    assert not result.warnings
    for row in result.outlook:
        won = {game: chances[f"Winner of game {game}", row.player] for game in range(1, 6)}
        semi_final = won[1] if row.player in ("Di", "Ben") else 1
        wanted = won[4], won[2] + won[3], semi_final, won[5]
        assert row[2:] == pytest.approx(wanted, abs=NEAR)


def test_teams_of_different_sizes_play_by_their_mean_rating():
    lines = ["1,1,Ann & Ben,Cy,", "2,2,Winner of game 1,Di & Ed,"]
    log = rows_of(HEADER, *lines)
    result = elo_xl.simulate(log, ratings=RATINGS, team_separator="&", k=200, runs=RUNS)
    chances = exact(lines, RATINGS, lambda games, rating: 200)
    wanted = {side: chances["Winner of game 2", side] for side in ("Ann & Ben", "Cy", "Di & Ed")}
    assert column(result, "first") == pytest.approx(wanted, abs=NEAR)


def test_a_fair_coin_settles_a_draw_which_moves_ratings_as_a_draw():
    draws = [f",{number},X,Y,D" for number in range(10, 400)]
    log = rows_of(HEADER, *draws, "1,1,Cy,Di,", "2,2,Winner of game 1,Ed,")
    result = elo_xl.simulate(log, ratings=dict.fromkeys(RATINGS, 1500), k=400, runs=RUNS)
    # Had the first game a winner, that side would be 200 ahead, and Ed would have 24%.
    assert column(result, "first") == pytest.approx({"Cy": 0.25, "Di": 0.25, "Ed": 0.5}, abs=NEAR)


def test_the_games_of_a_group_before_a_play_off_are_not_part_of_it():
    result = elo_xl.simulate(FAULTS / "playoff.csv", k=0, runs=RUNS)
    each = dict.fromkeys(["Ash", "Elm", "Oak", "Yew"], 0.25)
    assert column(result, "first") == pytest.approx(each, abs=NEAR)
    assert result.scope == "The bracket has 4 sides and 2 rounds, with 3 games to play."


@pytest.mark.parametrize("second_game", ["2,2,Ann,Winner of game 1,-/+", "2,2,Ann,Ben,L"])
def test_a_half_played_bracket_is_the_same_by_placeholders_and_by_names(second_game):
    log = rows_of(HEADER, "1,1,Di,Ben,L", second_game, *FIVE[2:])
    result = elo_xl.simulate(log, k=0, runs=RUNS)
    wanted = {"Ben": 0.5, "Cy": 0.25, "Ed": 0.25, "Ann": 0, "Di": 0}
    assert column(result, "first") == pytest.approx(wanted, abs=NEAR)
    assert column(result, "semi_final") == {"Ben": 1, "Cy": 1, "Ed": 1, "Ann": 1, "Di": 0}


def test_a_final_by_names_is_a_cup_but_a_swiss_round_is_not():
    played = ["1,1,Ann,Ben,W", "1,2,Cy,Di,W", "2,3,Ann,Cy,"]
    assert column(elo_xl.simulate(rows_of(HEADER, *played)), "final")["Cy"] == 1
    assert "mean_points" in elo_xl.simulate(rows_of(HEADER, *played, "2,4,Ben,Di,")).table.fields


def test_a_bye_in_a_row_of_its_own_sends_a_side_on():
    log = rows_of(HEADER, "1,1,Ann,BYE,", "1,2,Cy,Di,", "2,3,Winner of game 1,Winner of game 2,")
    result = elo_xl.simulate(log, k=0, runs=RUNS)
    assert column(result, "first") == pytest.approx({"Ann": 0.5, "Cy": 0.25, "Di": 0.25}, abs=NEAR)


@pytest.mark.parametrize("final", ["Winner of game 1,Winner of game 2", "Ann,Di"])
def test_as_of_knows_nothing_of_later_winners(final):
    log = rows_of(
        f"Date,{HEADER}",
        "2025-01-01,1,1,Ann,Ben,W",
        "2025-01-08,1,2,Cy,Di,L",
        f"2025-01-15,2,3,{final},L",
    )
    result = elo_xl.simulate(log, as_of="2025-01-02", k=0, runs=RUNS)
    wanted = {"Ann": 0.5, "Ben": 0, "Cy": 0.25, "Di": 0.25}
    assert column(result, "first") == pytest.approx(wanted, abs=NEAR)


def test_the_bracket_that_pair_saves_is_played_beside_an_empty_log(tmp_path):
    log = tmp_path / "games.csv"
    log.write_text("Date,Player,Opponent,Result\n")
    for name in ("cup.csv", "cup.xlsx"):
        elo_xl.pair(log, ratings=RATINGS, system="knockout").save(tmp_path / name)
        for logs in ([log, tmp_path / name], tmp_path / name):
            result = elo_xl.simulate(logs, ratings=RATINGS)
            assert [row.player for row in result.outlook] == ["Ann", "Ed", "Cy", "Di", "Ben"]
            assert column(result, "semi_final")["Cy"] == 1
            assert not result.warnings


def test_a_log_with_numbers_of_its_own_only_gives_the_ratings(tmp_path):
    (tmp_path / "club.csv").write_text(f"{HEADER}\n1,1,Ann,Cy,W\n1,2,Ann,Ben,W\n1,3,Ed,Di,D\n")
    (tmp_path / "cup.csv").write_text("\n".join([HEADER, *FIVE]))
    result = elo_xl.simulate([tmp_path / "club.csv", tmp_path / "cup.csv"])
    assert (result.outlook[0].player, result.fixtures) == ("Ann", 5)


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ([*FIVE[:3], "2,4,Flo,Gus,", "3,5,Winner of game 4,Hal,"], "no one final.* row 3, row 6"),
        (
            [*FIVE[:4], "3,5,Winner of game 1,Flo,"],
            '"Winner of game 1" is in row 3 and again in row 6',
        ),
        ([*FIVE[:2], "2,3,Ed,Di,", FIVE[3]], '"Di" enters the bracket in row 2 and again in row 4'),
        (["1,1,Di,Ben,cancelled", *FIVE[1:]], "row 2: the game is off"),
        (["1,1,Di,TBD,", *FIVE[1:]], "row 2: a side is not known yet"),
        ([*FIVE, "4,6,Winner of game 4,Winner of game 5,"], "meets a side that has lost"),
        ([*FIVE[:4], "3,4,Loser of game 2,Loser of game 3,"], "number 4 is used twice"),
    ],
)
def test_fixtures_that_make_no_knockout_are_refused(lines, message):
    with pytest.raises(elo_xl.InputError, match=message):
        elo_xl.simulate(rows_of(HEADER, *lines))


def test_a_fixture_outside_the_bracket_is_warned_of():
    [warning] = elo_xl.simulate(rows_of(HEADER, *FIVE, "1,9,Flo,Gus,")).warnings
    assert "left out: row 7" in warning


@pytest.mark.slow
def test_the_limits_are_refused():
    ladder = [f"1,{game},P{game},Winner of game {game - 1}," for game in range(2, 22)]
    with pytest.raises(elo_xl.InputError, match="21 rounds, and the limit is 20"):
        elo_xl.simulate(rows_of(HEADER, "1,1,A,B,", *ladder))
    for entrants, runs, message in [(1025, 1, "1,025 entrants"), (1024, 50_000, "48,828 or less")]:
        sides = [f"P{number}" for number in range(entrants)]
        sides += [f"Winner of game {game}" for game in range(1, entrants)]
        lines = [f"1,{at + 1},{sides[2 * at]},{sides[2 * at + 1]}," for at in range(entrants - 1)]
        with pytest.raises(elo_xl.InputError, match=message):
            elo_xl.simulate(rows_of(HEADER, *lines), runs=runs)


def test_the_page_and_the_report_have_the_figures_under_short_names(tmp_path):
    lines = [line.replace("Ann", "Ann Smithson").replace("Cy", "<b>Cy") for line in FIVE]
    result = elo_xl.simulate(rows_of(HEADER, *lines), short_names=True)
    result.save(tmp_path / "cup.html")
    result.save(tmp_path / "cup.xlsx")
    page = (tmp_path / "cup.html").read_text("utf-8")
    assert re.findall(r"Game <bdi>(\d)", page) == ["1", "2", "3", "4", "5"]
    assert "Ann S." in page
    assert "Smithson" not in page
    assert "<b>Cy" not in page
    book = load_workbook(tmp_path / "cup.xlsx")
    rows = [row for sheet in book for row in sheet.iter_rows(values_only=True)]
    assert "Smithson" not in str(rows)
    ann = next(row for row in result.outlook if row.player == "Ann Smithson")
    assert ("Ann S.", *ann[1:]) in [row[: len(ann)] for row in rows]
