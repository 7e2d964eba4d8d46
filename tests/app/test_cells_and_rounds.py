"""In Chromium: a log with both sides in one cell, and its pairings downloaded and given back."""

import openpyxl
import pytest

from tests.support.leagues import obvious_elo

pytestmark = pytest.mark.slow

LOG = "Date,Match,Result\n2025-01-01,Ann - Ben,W\n2025-01-02,Cy - Di,W\n"
RULES = "side separator,-\nplayer column,Match\ninactive days,100000\n"


def test_a_round_comes_back_beside_a_log_with_rules(visitor, tmp_path):
    games = [("Ann", "Ben", 1), ("Cy", "Di", 1)]
    visitor.give(("log.csv", LOG), ("rules.csv", RULES))
    assert visitor.ratings == pytest.approx(obvious_elo(games), abs=0.051)

    path = visitor.view("Tonight").press("Pair without recording").download("Excel", tmp_path)
    book = openpyxl.load_workbook(path)
    book.active["C5"] = "0-1"
    book.save(path)
    games.append((book.active["B5"].value, book.active["D5"].value, 0))
    visitor.give(path, chooser=1).view("Table")
    assert not visitor.alerts
    assert visitor.ratings == pytest.approx(obvious_elo(games), abs=0.051)


def test_one_column_of_fixtures_is_no_list_of_players(visitor):
    visitor.give(
        ("log.csv", LOG.replace(" - ", " v ")), ("next.csv", "Match\nAnn v Cy\nBen v Di\n")
    )
    forecasts = visitor.view("Forecasts").table
    assert [(row["Player"], row["Opponent"]) for row in forecasts] == [("Ann", "Cy"), ("Ben", "Di")]
