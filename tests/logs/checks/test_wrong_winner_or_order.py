"""Logs whose misreading would still give a plausible table, with the wrong winner or order."""

import json
from pathlib import Path

import pytest


@pytest.fixture
def history(run):
    def history(column, text, *flags, name="games.csv"):
        Path(name).write_text(text)
        done = run("rate", name, "--history", "--format", "json", *flags)
        assert done.status == 0, done.err
        return [game[column] for game in json.loads(done.out)]

    return history


@pytest.mark.parametrize(
    "sets, score",
    [("6-4 3-6 6-2", 1), ("4-6 6-7(5)", 0), ("0-6 7-6 7-6", 1), ("6-0 4-6", 0.5)],
)
def test_the_side_with_more_sets_wins(history, sets, score):
    assert history("score", f"Player,Opponent,Score\nAnn,Ben,{sets}\n") == [score]


@pytest.mark.parametrize(
    "log, scores",
    [
        ("Winner,Loser,Draw\nAnn,Ben,no\nBen,Cy,yes\nCy,Ann,\n", [1, 0.5, 1]),
        ("Home,Away,Home win,Draw\nAnn,Ben,1,0\nBen,Cy,0,1\nCy,Ann,0,0\n", [1, 0.5, 0]),
    ],
)
def test_a_draw_column_marks_draws(history, log, scores):
    assert history("score", log) == scores


def test_a_time_column_orders_the_games_of_a_day(history):
    log = (
        "Date,Time,Player,Opponent,Score\n"
        "2024-03-01,18:30,Ann,Ben,1\n"
        "2024-03-01,09:15,Ben,Cy,0\n"
        "2024-02-29,23:00,Cy,Ann,1\n"
    )
    assert history("row", log) == [4, 3, 2]


@pytest.mark.parametrize("header, gap", [("Date", " "), ("Date,Time", ",")])
def test_pm_comes_after_am_and_twelve_starts_each(history, header, gap):
    clocks = ["1:00 PM", "12:30 p.m.", "11:00 AM", "12:45 am"]
    rows = "".join(f"2024-03-01{gap}{clock},Ann,Ben,1\n" for clock in clocks)
    assert history("row", f"{header},Player,Opponent,Score\n{rows}") == [5, 4, 3, 2]


@pytest.mark.parametrize("flags, records", [([], [1, 2]), (["--order", "date"], [2, 1])])
def test_pgn_is_rated_in_the_order_of_the_file_unless_told(history, flags, records):
    pgn = "".join(
        f'[Date "{date}"]\n[White "Ann"]\n[Black "Ben"]\n[Result "{result}"]\n\n{result}\n\n'
        for date, result in (("2024.03.09", "1-0"), ("2024.03.01", "0-1"))
    )
    assert history("row", pgn, *flags, name="games.pgn") == records
