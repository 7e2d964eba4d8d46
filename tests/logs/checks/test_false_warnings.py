"""Sound logs that get no warning, each beside a faulty one that resembles it."""

from itertools import combinations

import pytest

import elo_xl
from tests.support.leagues import grid

PAIRS = list(combinations(["Ann", "Ben", "Cy", "Di", "Eli"], 2))


def log_of(header, *rows):
    """Make a log in which each two players meet, with the rows' patterns taken in turn."""
    games = [rows[at % len(rows)].format(*pair) for at, pair in enumerate(PAIRS)]
    return grid(" / ".join([header, *games]))


def warnings_of(log, **rules):
    return " ".join(elo_xl.rate(log, **rules).warnings)


@pytest.mark.parametrize(
    "log",
    [
        log_of("Player 1,Player 2,Score 1,Score 2", "{},{},21,15", "{},{},21,19"),
        log_of("Player,Opponent,Score", "{},{},6-3 6-4", "{},{},4-6 6-1 6-2"),
        log_of("Player 1,Player 2,Winner,Served", "{0},{1},{0},{0}", "{0},{1},{0},{1}"),
        log_of("Player,Opponent,Result", "{},{},beat"),
        log_of("Player 1,Player 2,Score,Beaten", "{0},{1},3-1,{1}"),
    ],
)
def test_the_winner_may_be_listed_first(log):
    assert warnings_of(log) == ""


@pytest.mark.parametrize(
    "log",
    [
        log_of("Home,Away,Score", "{},{},3-1"),
        log_of("Player 1,Player 2,Score 1,Score 2", "{},{},70,75"),
        log_of("Player 1,Player 2,Score,Champ", "{0},{1},6-3 6-4,{0}", "{0},{1},6-2 6-1,{1}"),
        log_of("Player,Opponent,Result", "{},{},W", "{},{},1"),
    ],
)
def test_one_side_that_always_wins_is_doubted_otherwise(log):
    assert "The same side won every game" in warnings_of(log)


def return_games(*results, more=""):
    """Make a log in which each two players meet twice running, with the colours exchanged."""
    rows = ["White,Black,Result" + (f",{more}" if more else "")]
    for at, (one, other) in enumerate(PAIRS):
        first, second = results[at % len(results)].split()
        number = f",{at + 1}" if more else ""
        rows += [f"{one},{other},{first}{number}", f"{other},{one},{second}{number}"]
    return grid(" / ".join(rows))


@pytest.mark.parametrize("more", ["", "Match"])
@pytest.mark.parametrize(
    "results",
    [
        ["½-½ ½-½"],
        ["½-½ ½-½"] * 9 + ["1-0 0-1"],
        ["½-½ ½-½"] * 9 + ["1-0 ½-½"],
    ],
)
def test_drawn_return_games_are_two_games(results, more):
    result = elo_xl.rate(return_games(*results, more=more))
    assert result.warnings == []
    assert len(result.history) == 20


@pytest.mark.parametrize(
    "log",
    [
        return_games("½-½ ½-½", "1-0 0-1"),
        return_games("½-½ ½-½", "½-½ ½-½", "0-1 1-0"),
        return_games("1-0 0-1", "½-½ ½-½", "0-1 1-0")[:7],
    ],
)
def test_draws_do_not_hide_that_games_are_listed_twice(log):
    assert "listed twice" in warnings_of(log)


def test_an_id_still_proves_a_draw_to_be_listed_twice():
    assert len(elo_xl.rate(return_games("½-½ ½-½", more="Game ID")).history) == 10


@pytest.mark.parametrize(
    "log",
    [
        log_of("Home,Away,Set 1,Set 2,Tiebreak", "{},{},6:3,4:6,12:10", "{},{},3:6,4:6,"),
        log_of("Home,Away,Set 1,Set 2,Set 3", "{},{},21:15,15:21,21:10", "{},{},9:21,19:21,"),
        log_of("Home,Away,Score", "{},{},2:0", "{},{},1:2", "{},{},0:2", "{},{},12:10"),
        log_of("Home,Away,Score,Tiebreak", "{},{},2:1,12:10", "{},{},1:2,10:15"),
    ],
)
def test_a_tie_break_is_no_kick_off(log):
    assert warnings_of(log) == ""


@pytest.mark.parametrize("time", ["17:15", "15:00", "20:10"])
@pytest.mark.parametrize(
    ("header", "rows"),
    [
        ("Score", ["2:0", "1:2", "0:0", "TIME"]),
        ("Set 1,Set 2", ["6:3,6:4", "3:6,4:6", "6:1,6:4", "TIME,"]),
    ],
)
def test_a_time_in_place_of_a_score_is_a_kick_off(header, rows, time):
    rows = ["{},{}," + row.replace("TIME", time) for row in rows]
    assert "kick-off time" in warnings_of(log_of(f"Home,Away,{header}", *rows))


@pytest.mark.parametrize(
    "log",
    [
        log_of("Winner,Loser,Score", "{},{},0", "{},{},7", "{},{},1"),
        log_of("Winner,Loser,Points", "{},{},0", "{},{},0", "{},{},2"),
        log_of("Red,Blue,Winner,Score", "{0},{1},{0},0", "{0},{1},{1},1", "{0},{1},{1},4"),
    ],
)
def test_the_losers_goals_are_no_result(log):
    assert warnings_of(log) == ""


def test_a_result_with_one_slip_still_contradicts_the_winner():
    rows = ["{0},{1},{0},1", "{0},{1},{1},0"] * 4 + ["{0},{1},{0},11", "{0},{1},{0},0"]
    warning = warnings_of(log_of("Red,Blue,Winner,Result", *rows))
    assert "contradicts it; see row 11." in warning


def test_drawn_return_games_do_not_dilute_those_that_are_listed_twice():
    log = return_games("1-0 0-1")
    draws = return_games("½-½ ½-½")[1:] * 4
    assert "listed twice" in warnings_of([*log, *draws, ["Ann", "Fay", "1-0"]])
