"""Teams of any size, the rule scoring, and counts."""

import random

import pytest

import elo_xl
from elo_xl import InputError
from elo_xl.jobs.job import Job
from elo_xl.workbook.league.filling.from_job import contents_for


def log(*lines):
    return [line.split(";") for line in lines]


def rate(*lines, **rules):
    return elo_xl.rate(log(*lines), **rules)


def changes(result):
    return {name: round(rating - 1500, 6) for name, rating in result.ratings.items()}


def won(winners, losers, points=16):
    return dict.fromkeys(winners.split(), points) | dict.fromkeys(losers.split(), -points)


def record(result, name):
    row = next(row for row in result.leaderboard if row.player == name)
    return row.wins, row.draws, row.losses


TEAMS = "A1;A2;A3;B1;B2;B3;Score"
WINS = "model_a;model_b;wins_a;wins_b"


@pytest.mark.parametrize(
    "header",
    [
        "A1;A2;A3;B1;B2;B3",
        ";".join(f"Team {side} player {seat}" for side in "12" for seat in "123"),
        ";".join(f"Team {side} player {seat}" for side in "12" for seat in "ABC"),
        "Heim 1;Heim 2;Heim 3;Gast 1;Gast 2;Gast 3",
        "Winner;Winner 2;Winner 3;Loser;Loser 2;Loser 3",
        "Bibs 1;Bibs 2;Bibs 3;Shirts 1;Shirts 2;Shirts 3",
    ],
)
@pytest.mark.parametrize("losers", ["Dev;Eli;", ";Dev;Eli", "Dev;-;Eli"])
def test_a_column_a_member(header, losers):
    later = ["Dev;Cy;Eli;Ann;Ben;Flo;not played", "Ben;Eli;Ann;Cy;Dev;Flo;not played"]
    result = rate(f"{header};Score", f"Ann;Ben;Cy;{losers};3-1", *later)
    assert changes(result) == won("Ann Ben Cy", "Dev Eli")
    assert not result.warnings


def test_sides_with_different_numbers_of_columns():
    result = rate("A1;B1;B2;B3;Winner", "Ann;Ben;Cy;Dev;Dev")
    assert changes(result) == won("Ben Cy Dev", "Ann")


def test_lists_of_any_length():
    game = {"team_a": ["Ann", "Ben", "Cy", "Dev", "Eli"], "team_b": ["Flo"], "score": "0-2"}
    result = elo_xl.rate([game | {"moves": ["e4", "e5", "d4", "d5"]}])
    assert changes(result) == won("Flo", "Ann Ben Cy Dev Eli")
    assert not result.warnings


@pytest.mark.parametrize("winner", ["Team B", "Randy AND Sandy", "Sandy and Randy", "Sandy"])
def test_a_word_splits_only_as_a_word_and_a_winner_names_the_team(winner):
    result = rate("Team A;Team B;Winner", f"Andy;Randy and Sandy;{winner}", team_separator="and")
    assert changes(result) == won("Randy Sandy", "Andy")


def test_a_placeholder_in_a_cell_is_no_player():
    result = rate("Home;Away;Score", "Ann+Ben;Cy;1-0", "Ann+TBD;Cy;1-0", team_separator="+")
    assert changes(result) == won("Ann Ben", "Cy")


def test_a_repeated_partner_is_a_side_of_one():
    assert changes(rate("A1;A2;B1;B2;Score", "Ann;Ann;Ben;Cy;1-0")) == won("Ann", "Ben Cy")
    doubted = rate("A1;A2;B1;B2;Score", "Ann;Ann;Ben;Unknown;1-0")  # so it is read by itself
    assert changes(doubted) == won("Ann", "Ben Unknown")


@pytest.mark.parametrize("sign", [", ", " & ", "/", "+", " and "])
def test_recurring_parts_are_named_but_not_split(sign):
    rows = ["Ann,Ben;Cy,Dev;1-0", "Ann,Cy;Ben,Dev;1-0"]
    result = rate("Team A;Team B;Score", *(row.replace(",", sign) for row in rows))
    assert len(result.ratings) == 4
    assert "team separator" in result.warnings[0] and f'"{sign.strip()}"' in result.warnings[0]


@pytest.mark.parametrize(
    "rows",
    [
        ["Ash & Elm;Rose & Crown;1-0", "Crown & Anchor;Ash & Elm;1-0"],
        ["Lee, Ann;Lee, Ben;1-0", "Fox, Ann;Fox, Ben;1-0"],
    ],
)
def test_names_with_signs_stay_quiet(rows):
    assert not rate("Home;Away;Score", *rows).warnings


CROWD = [f"Kid {number}" for number in range(101)]
COMMA, EACH, SHARE = {"team_separator": ","}, {"scoring": "each"}, {"scoring": "share"}


@pytest.mark.parametrize(
    ("lines", "rules", "cause"),
    [
        ([TEAMS, "Ann;Ben;ann;Cy;Dev;Eli;1-0"], {}, 'row 2: "Ann" is in this game twice'),
        ([TEAMS, "Ann;Ben;Cy;Dev;Eli;Cy;1-0"], {}, 'row 2: "Cy" plays against itself'),
        ([f"{TEAMS};C1", "Ann;Ben;Cy;Dev;Eli;Flo;1-0;Gus"], {}, '"C1" seems to start a third'),
        (["Home;Away;Score", "Ann,Ann;Ben,Cy;1-0"], COMMA, "row 2: .* twice"),
        (["Home;Away;Score", "Ann,Ben;Ben,Cy;1-0"], COMMA, "row 2: .* against itself"),
        (["Home;Away;Score", f"{','.join(CROWD)};Cy;1-0"], COMMA, "row 2: .* over 100 members"),
        (["Home;Away;Score", "Ann;Ben;1-0"], COMMA, "parts no names"),
        (["Home;Away;Result", "Ann;Ben;W"], EACH, "scoring needs each side's points"),
        (["Home;Away;Result", "Ann;Ben;1"], SHARE, "scoring needs each side's points"),
        (["Home;Away;Result", "Ann;Ben;2-1", "Ann;Ben;W"], EACH, "row 3: .* points"),
        (["Home;Away;Result", "Ann;Ben;0.7", "Ann;Ben;7"], SHARE, "row 3: .* out of range"),
        ([WINS, "Ann;Ben;2;1", "Ann;Ben;-1;2"], EACH, "row 3: .* negative"),
        ([WINS, "Ann;Ben;2;1", "Ann;Ben;-1;2"], SHARE, "row 3: .* negative"),
        ([WINS, "Ann;Ben;2;1", "Ann;Ben;1.5;2"], EACH, "row 3: .* not games"),
        (["Home;Away;Winner;Score", "Ann;Ben;Ann;1-2"], EACH, "row 2: .* fewer points"),
        (["Home;Away;Result;N", "Ann;Ben;W;1.5"], {"count_column": "N"}, "row 2: the count"),
        (["Home;Away;Result;N", "Ann;Ben;W;"], {"count_column": "N"}, "count is blank"),
    ],
)
def test_refusals(lines, rules, cause):
    with pytest.raises(InputError, match=cause):
        rate(*lines, **rules)


def test_a_list_of_over_100_members_is_refused():
    assert len(elo_xl.rate([{"home": CROWD[1:], "away": ["Ann"], "score": "1-0"}]).ratings) == 101
    with pytest.raises(InputError, match="over 100 members"):
        elo_xl.rate([{"home": CROWD, "away": ["Ann"], "score": "1-0"}])


@pytest.mark.parametrize(("score", "points"), [("3-1", 8), ("0.75", 8), ("25%", -8), ("0-0", 0)])
def test_share(score, points):
    result = rate("Player;Opponent;Score", f"Ann;Ben;{score}", **SHARE)
    assert changes(result) == won("Ann", "Ben", points)


@pytest.mark.parametrize(
    ("lines", "rules", "games"),
    [
        (["Home;Away;Score", "Ann;Ben;2-1", "Ben;Cy;0-0"], EACH, (2, 0, 1)),
        (["Game;Player;Points", "1;Ann;2", "1;Ben;1", "2;Ben;0", "2;Cy;0"], EACH, (2, 0, 1)),
        (["Home;Away;Score", "Ann;Ben;3½-½"], EACH, (3, 1, 0)),
        ([f"{WINS};ties", "Ann;Ben;4;1;2"], EACH, (4, 2, 1)),
        ([f"{WINS};ties", "Ann;Ben;0;0;2"], EACH, (0, 2, 0)),
        (["Player;Opponent;Won;Drawn;Lost", "Ann;Ben;4;2;1"], EACH, (4, 2, 1)),
        (["Home;Away;Score;N", "Ann;Ben;2-1;3"], EACH | {"count_column": "N"}, (6, 0, 3)),
        (["Home;Away;Result;N", "Ann;Ben;W;3", "Ben;Cy;W;0"], {"count_column": "N"}, (3, 0, 0)),
    ],
)
def test_a_row_of_many_games(lines, rules, games):
    result = rate(*lines, **rules)
    assert record(result, "Ann") == games
    assert changes(result) == won("Ann", "Ben", 16 * (games[0] - games[2]))
    assert not result.warnings


@pytest.mark.parametrize("job", [elo_xl.rate, elo_xl.fit])
def test_counts_that_no_rule_names(job):
    assert "scoring" in job(log(WINS, "Ann;Ben;4;1", "Ann;Ben;1;2")).warnings[0]
    votes = log("model_a;model_b;winner;Count", "Ann;Ben;model_a;4", "Ann;Ben;model_b;2")
    assert "count column" in job(votes).warnings[0]
    assert not job(votes, count_column="none").warnings


def test_summed_votes_fit_as_one_row_a_vote():
    draw, models = random.Random(5).randrange, ["ant", "bee", "cat", "dog"]
    sums = [(a, b, draw(9), draw(9), draw(4)) for a in models for b in models if a != b]
    ends = ("model_a", "model_b", "tie")
    counted = [(a, b, end, n) for a, b, *ns in sums for end, n in zip(ends, ns, strict=True)]
    header = ("model_a", "model_b", "winner")
    plain = elo_xl.fit([header, *(row[:3] for row in counted for _ in range(row[3]))])
    for summed in (
        elo_xl.fit([(*WINS.split(";"), "ties"), *sums], **EACH),
        elo_xl.fit([(*header, "votes"), *counted], count_column="votes"),
    ):
        assert list(summed.leaderboard) == list(plain.leaderboard)
        assert not summed.warnings


def test_what_a_fit_refuses():
    with pytest.raises(InputError, match="cannot be share"):
        elo_xl.fit(log(WINS, "Ann;Ben;2;1"), **SHARE)
    with pytest.raises(InputError, match="two sides a game"):
        elo_xl.fit(log("1st;2nd;3rd", "Ann;Ben;Cy"))
    with pytest.raises(InputError, match="one name a side"):
        elo_xl.fit(log(TEAMS, "Ann;Ben;Cy;Dev;Eli;Flo;1-0"))


def league(lines, rules=()):
    return contents_for(Job(log(*lines), typed_rules=rules), None, False)


@pytest.mark.parametrize(
    ("lines", "rules"),
    [
        ([TEAMS, "Ann;Ben;Cy;Dev;Eli;Flo;1-0"], []),
        ([TEAMS, "Ann;Ben;;Dev;Eli;;1-0", "Ann;Ben;Cy;Dev;Eli;Flo;"], []),
        (["1st;2nd;3rd", "Ann;Ben;Cy"], []),
        ([WINS, "Ann;Ben;2;1"], [("scoring", "each")]),
        (["Home;Away;Result;N", "Ann;Ben;W;3"], [("count column", "N")]),
    ],
)
def test_a_league_of_such_games_is_not_live(lines, rules):
    assert not league(lines, rules).is_live


def test_a_league_takes_doubles_from_one_cell():
    lines = ["Home;Away;Score", "Ann/Ben;Cy/Dev;1-0", "Cy;Ben/Dev;"]
    assert league(lines, [("team separator", "/")]).games.rows[1:] == [
        [None, "Ann", "Cy", "1-0", "Ben", "Dev", 1],
        [None, "Cy", "Ben", None, None, "Dev", 2],
    ]


def test_a_long_cell_never_loses_members():
    team = ",".join(CROWD[:60])
    assert len(elo_xl.rate([{"home": team, "away": "Ann", "score": "1-0"}], **COMMA).ratings) == 61
    with pytest.raises(InputError, match="not read to its end"):
        elo_xl.rate(
            [{"us": team, "them": "Ann", "score": "1-0"}],
            **COMMA,
            player_column="us",
            opponent_column="them",
        )


def test_a_count_serves_a_game_of_three():
    result = rate("1st;2nd;3rd;N", "Ann;Ben;Cy;2", count_column="N")
    assert changes(result) == {"Ann": 32, "Ben": 0, "Cy": -32}
