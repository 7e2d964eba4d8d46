"""The rules, each against arithmetic written out in the test."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from elo_xl.udfs import ELO_HISTORY, ELO_LEADERBOARD
from tests.support.leagues import grid, obvious_elo, ratings_in

HEADER = ["Player", "Opponent", "Score"]
TWO_WINS = grid("Player,Opponent,Score / A,B,1 / A,B,1")
some_games = st.lists(
    st.tuples(st.permutations(["Ann", "Ben", "Cy", "Di"]), st.sampled_from([0, 0.5, 1])).map(
        lambda game: [*game[0][:2], game[1]]
    ),
    min_size=1,
    max_size=30,
)


def expected(lead):
    return 1 / (1 + 10 ** (-lead / 400))


def rated(rows, rules, *starting):
    return ratings_in(
        ELO_LEADERBOARD(grid(rows) if isinstance(rows, str) else rows, grid(rules), *starting)
    )


@given(some_games, st.floats(0, 400))
def test_points_are_conserved_and_agree_with_the_obvious_loop(games, k):
    found = ratings_in(ELO_LEADERBOARD([HEADER, *games], k))
    assert sum(found.values()) == pytest.approx(1500 * len(found))
    assert found == pytest.approx(obvious_elo(games, k))


@given(some_games)
def test_swapping_sides_changes_nothing(games):
    swapped = [[other, own, 1 - score] for own, other, score in games]
    one, other = (
        {row[1]: row[2:8] for row in ELO_LEADERBOARD([HEADER, *log])[1:]}
        for log in (games, swapped)
    )
    assert all(figures == pytest.approx(other[name]) for name, figures in one.items())


@given(some_games)
def test_the_fast_path_agrees_with_the_full_rules(games):
    with_k = [[*HEADER, "K"], *([*game, 32] for game in games)]
    assert ELO_LEADERBOARD([HEADER, *games]) == ELO_LEADERBOARD(with_k)


def test_the_leaderboard():
    rows = grid("Player,Opponent,Score / A,B,1 / C,D,1 / B,D,0.5 / E,F,1")
    assert ELO_LEADERBOARD(rows)[:5] == [
        ["Rank", "Player", "Rating", "Games", "Wins", "Draws", "Losses", "Peak", "Note"],
        *([1, name, 1516, 1, 1, 0, 0, 1516, ""] for name in "ACE"),
        [4, "B", 1484, 2, 0, 1, 1, 1500, ""],
    ]
    fewest_2 = ELO_LEADERBOARD(rows, [["min games", 2]])
    assert [(row[0], row[1], row[8]) for row in fewest_2[1:4]] == [
        (1, "B", ""),
        (1, "D", ""),
        ("", "A", "too few games"),
    ]


def test_the_history_lines_up_beside_the_log():
    rows = "Our club /  / Date,Player,Opponent,Score / 2024-03-02,A,B,1 /  / ,A,BYE,"
    spill = ELO_HISTORY(grid(f"{rows} / 2024-03-01,A,C,0.5"))
    assert spill[0] == spill[1] == spill[4] == [""] * 11
    assert spill[2][:3] == ["Row", "Date", "Player"]
    assert spill[3][:10] == [4, "2024-03-02", "A", "B", 1, 0.5, 1500, 1500, 1516, 1484]
    assert spill[5] == [6, *[""] * 9, "not rated: bye"]
    assert spill[6][0] == 7 and len(spill) == 7


def test_provisional_k_is_for_that_player_only_and_a_k_column_overrules_it():
    rules = "k,10 / provisional games,1 / provisional k,50"
    found = rated("Player,Opponent,Score / A,B,0.5 / A,C,1", rules)
    assert found == {"A": 1505, "B": 1500, "C": 1475}
    found = rated("Player,Opponent,Score,K / A,B,1,8 / C,D,1,", rules)
    assert found == {"A": 1504, "B": 1496, "C": 1525, "D": 1475}


def test_rounding_follows_every_game_and_is_excels():
    # 1502.5 and 1497.5 go up, and then 5 x 0.4928 is added and taken away.
    assert rated(TWO_WINS, "k,5 / rounding,0") == {"A": 1505, "B": 1496}


def test_starting_ratings():
    found = rated(TWO_WINS[:2], "k,22 / start rating,1000", [["a", 1400], ["Idle", 1700]])
    assert found == pytest.approx({"Idle": 1700, "A": 1402, "B": 998})


@pytest.mark.parametrize(
    ("period", "together", "apart"),
    [
        ("day", "2024-03-04 23:59", "2024-03-05"),
        ("week", "2024-03-10", "2024-03-11"),
        ("month", "2024-03-31", "2025-03-01"),
    ],
)
def test_ratings_stay_fixed_within_a_period(period, together, apart):
    rows = "Date,Player,Opponent,Score / 2024-03-04,A,B,1 / {},A,B,1"
    assert rated(rows.format(together), f"period,{period}")["A"] == 1532
    assert rated(rows.format(apart), f"period,{period}")["A"] == pytest.approx(
        1548 - 32 * expected(32)
    )


def test_a_period_column():
    rows = "Round,Player,Opponent,Score / 1,A,B,1 / 1,A,B,1 / 2,A,B,1"
    assert rated(rows, "period,column")["A"] == pytest.approx(1564 - 32 * expected(64))


def test_order():
    rows = "Date,Player,Opponent,Score / 2024-03-02,A,B,1 / 2024-03-01,A,B,0 / 2024-03-03,A,B,0.5"
    for order, scores in {"date": (0, 1, 0.5), "file": (1, 0, 0.5), "reverse": (0.5, 0, 1)}.items():
        wanted = obvious_elo(("A", "B", score) for score in scores)
        assert rated(rows, f"order,{order}") == pytest.approx(wanted)


def test_home_advantage_except_at_a_neutral_venue():
    found = rated("Home,Away,Result,Neutral / A,B,H,no / C,D,H,TRUE", "k,22 / home advantage,400")
    assert found == pytest.approx({"A": 1502, "B": 1498, "C": 1511, "D": 1489})


def test_margin():
    found = rated("Home,Away,Score / A,B,9-2 / C,D,3-3", "k,20 / margin,on", [["C", 1900]])
    assert found["A"] == pytest.approx(1500 + 10 * math.log(8))
    assert found["C"] == pytest.approx(1900 + 20 * 2.2 * math.log(2) * (0.5 - 10 / 11))


@pytest.mark.parametrize("gap", [1200, 2199, 2200, 2201, 50_000])
def test_a_huge_upset_still_pays_the_winner_a_bounded_amount(gap):
    found = rated("Home,Away,Score / A,B,1-0", "k,20 / margin,on", [["B", 1500 + gap]])
    assert found["A"] - 1500 == pytest.approx(20 * 2.2 * math.log(2), rel=0.01)


def test_season_regression_comes_at_a_players_first_game_of_a_later_season():
    rows = "Season,Home,Away,Result / 2023,A,B,H / 2025,A,C,H / 2025,A,C,H"
    rules = "k,0 / season regression,25% / season mean,1300"
    assert rated(rows, rules, [["A", 1700]]) == {"A": 1600, "B": 1500, "C": 1500}


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ("margin,on", "needs each side's points"),
        ("period,week", "needs dates"),
        ("period,column", "needs a period column"),
        ("season regression,0.3", "needs a season column"),
        ("season mean,1400", "does nothing without season regression"),
        ("provisional k,50", "does nothing without provisional games"),
        ("strat rating,1000", "the nearest is start rating"),
        ("k,-1", "a number from 0"),
        ("k,10 / K,20", "given twice"),
    ],
)
def test_a_rule_that_cannot_act_is_an_error(rules, words):
    assert words in ELO_LEADERBOARD(TWO_WINS, grid(rules))


def test_a_blank_cell_is_not_an_omitted_argument():
    assert ELO_LEADERBOARD(TWO_WINS, None).startswith("Invalid inputs: rules is blank")
