"""A clock within a game is no time of day."""

import pytest

import elo_xl
from tests.support.leagues import grid

PAIRS = ["Ann,Ben", "Ben,Cy", "Cy,Ann", "Ben,Ann"]
IN_FILE_ORDER = [2, 3, 4, 5]


def rate(header, times, is_dated=True, **rules):
    rows = [f"{pair},{time}" for pair, time in zip(PAIRS, times.split(), strict=True)]
    rows = [f"Winner,Loser,{header},Date", *(f"{row},2025-03-01" for row in rows)]
    log = [row if is_dated else row[:-1] for row in grid(" / ".join(rows))]
    return elo_xl.rate(log, **rules)


def rows_of(result):
    return [game.row for game in result.history]


@pytest.mark.parametrize("is_dated", [True, False])
@pytest.mark.parametrize(
    ("header", "times"),
    [
        ("Time", "5:00 3:12 4:59 2:10"),
        ("Time", "1:30 0:45 2:00 1:15"),
        ("Time", "18:05 12:34 3:21 7:44"),
        ("Game time", "34:12 18:40 22:05 12:30"),
        ("Match time", "01:02:03 00:45:10 00:12:00 00:30:00"),
        ("Finish time", "4:35 0:48 5:00 2:10"),
        ("Time", "35 42 18 27"),
        ("Minutes played", "15:00 10:00 12:30 9:00"),
        ("Time of goal", "15:00 10:00 12:30 9:00"),
        ("Thinking time", "15:00 10:00 12:30 9:00"),
        ("TOI", "0:45:10 0:12:00 1:02:03 0:30:00"),
    ],
)
def test_a_clock_within_a_game_neither_orders_games_nor_is_doubted(header, times, is_dated):
    result = rate(header, times, is_dated)
    assert rows_of(result) == IN_FILE_ORDER
    assert result.warnings == []


@pytest.mark.parametrize(
    ("header", "times"),
    [
        ("Time", "19:42 18:07 20:15 9:03"),
        ("Time", "22:10 01:17 23:50 00:12"),
        ("Time", "19:30 15:00 20:00 0:00"),
        ("Time", "3:12pm 2:07pm 4:59pm 1:01pm"),
        ("Time", "11:00 9:30 12:00 2:30"),
        ("Start time", "3:12 2:07 4:59 0:31"),
        ("Time UTC", "03:00 02:00 04:00 00:30"),
    ],
)
def test_a_time_of_day_orders_games(header, times):
    assert rows_of(rate(header, times)) == [5, 3, 2, 4]


def test_a_named_time_column_orders_games_whatever_it_holds():
    assert rows_of(rate("Time", "3:12 2:07 4:59 0:31", date_column="Date;Time")) == [5, 3, 2, 4]


def test_times_that_may_be_lengths_or_afternoon_hours_are_doubted_and_not_used():
    result = rate("Time", "2:00 1:30 3:00 1:15")
    assert rows_of(result) == IN_FILE_ORDER
    [warning] = result.warnings
    assert "write times like 19:30" in warning


def test_one_mistyped_time_of_day_is_a_bad_row():
    rows = [f"2025-03-01,19:{minute},Ann,Ben" for minute in range(10, 22)]
    log = grid(" / ".join(["Date,Time,Winner,Loser", *rows, "2025-03-01,29:30,Ben,Ann"]))
    with pytest.raises(elo_xl.InputError, match='row 14: the time "29:30"'):
        elo_xl.rate(log)
