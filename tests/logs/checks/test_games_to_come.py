"""Each sign that a game to come was rated gives the same warning, under its own code."""

import pytest

import elo_xl
from tests.support.leagues import grid

PLAYED = " / Ann,Ben,2,1 / Ben,Cy,0,1" * 10


@pytest.mark.parametrize(
    ("log", "code", "rule"),
    [
        (f"Home,Away,HG,AG{PLAYED}" + " / Cy,Ann,0,0" * 3, "guess", "score column"),
        ("Home,Away,HG,AG,Status / Ann,Ben,2,1,played / Cy,Ann,0,0,", "may_not_count", "where"),
        (
            "Date,Home,Away,HG,AG / 2024-03-01,Ann,Ben,2,1 / 2190-03-01,Cy,Ann,0,0",
            "may_not_count",
            "as of",
        ),
    ],
    ids=["unfilled last results", "blank status", "future date"],
)
def test_a_sign_of_games_to_come(log, code, rule):
    problems = elo_xl.rate(grid(log)).problems
    [warning] = [problem for problem in problems if problem.cause.startswith("Games to come")]
    assert (warning.code, warning.rule) == (code, rule)
    assert "clear their results" in warning.text


@pytest.mark.parametrize(("day", "is_doubted"), [("30/11/2062", True), ("03/11/2062", False)])
def test_a_mistyped_year_is_doubted_once_the_order_of_day_and_month_is_known(day, is_doubted):
    log = [("Date", "Home", "Away", "Score"), ("02/11/2025", "A", "B", "2-1")]
    warnings = elo_xl.rate([*log, (day, "B", "A", "0-3")]).warnings
    assert any("row 3" in text for text in warnings) == is_doubted
