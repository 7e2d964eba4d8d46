"""Add a file, in Chromium, where a file of that name is already open."""

import pytest

from tests.support.browser import assert_usable
from tests.support.leagues import obvious_elo

pytestmark = pytest.mark.slow

MARCH = [("2025-03-01", "Ann", "Ben", 1), ("2025-03-02", "Ben", "Cy", 0)]
APRIL = [("2025-04-01", "Cy", "Ann", 1)]
MAY = [("2025-05-01", "Di", "Ann", 0.5)]
CORRECTED_MARCH = [("2025-03-01", "Ann", "Ben", 0), MARCH[1]]


def results(rows):
    lines = [",".join(map(str, row)) + "\n" for row in rows]
    return "results.csv", "Date,Player,Opponent,Score\n" + "".join(lines)


def add(visitor, rows):
    visitor.give(results(rows), chooser=1)


def assert_rated(visitor, rows):
    right = obvious_elo([row[1:] for row in rows])
    assert visitor.ratings == pytest.approx(right, abs=0.051)


def open_names(visitor):
    return visitor.page.locator(".files li b").all_inner_texts()


def test_different_files_of_one_name_all_count(visitor):
    visitor.give(results(MARCH))
    add(visitor, APRIL)
    assert "the new file is results (2).csv, and both count" in visitor.page.inner_text("main")
    assert_usable(visitor.page)
    visitor.press("Keep both")
    assert "both count" not in visitor.page.inner_text("main")
    add(visitor, MAY)
    assert open_names(visitor) == ["results.csv", "results (2).csv", "results (3).csv"]
    assert_rated(visitor, MARCH + APRIL + MAY)

    add(visitor, APRIL)
    assert "results (2).csv is already open" in visitor.page.inner_text("main")
    assert_rated(visitor, MARCH + APRIL + MAY)


def test_a_newer_copy_takes_the_place_of_the_old(visitor):
    visitor.give(results(MARCH))
    add(visitor, MARCH + APRIL)
    assert "it took its place" in visitor.page.inner_text("main")
    assert_rated(visitor, MARCH + APRIL)

    add(visitor, CORRECTED_MARCH + APRIL)
    visitor.press("Replace the old one")
    assert open_names(visitor) == ["results.csv"]
    assert_rated(visitor, CORRECTED_MARCH + APRIL)
