"""A repaired book shows the right figures before any recalculation."""

from datetime import datetime

import openpyxl
import pytest
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from tests.support.engines import assert_stored_values_are_right
from tests.support.leagues import obvious_elo, write_log
from tests.support.needs import DATA

pytestmark = pytest.mark.usefixtures("small_leagues")
SHOWN = ["Leaderboard", "Poster", "Cross-table", "Profile", "Preview", "History"]
SINGLES = [("Ann", "Ben", 1), ("Ben", "Cy", 1), ("Cy", "Ann", 0.5)]
DOUBLES = [
    ("2025-03-01", "Ann & Ben", "Cy & Di", 1),
    ("2025-03-02", "Di & Cy", "Ben & Ann", 0.5),
    ("2025-03-20", "Cy", "Ann & Di", 1),
]


def repaired(run, rows, typed, *flags, epoch=None):
    """Make a league, type in it, and give what the repair said and the values that it stored."""
    assert run("league", write_log("log.csv", rows), *flags, "-o", "old.xlsx").status == 0
    book = openpyxl.load_workbook("old.xlsx")
    book.epoch = epoch or book.epoch
    for (sheet, cell), value in typed.items():
        book[sheet][cell] = value
    book.save("old.xlsx")
    done = run("league", "old.xlsx", "-o", "new.xlsx")
    assert done.status == 0 and "Warning" not in done.err, done.err
    return openpyxl.load_workbook("new.xlsx", data_only=True)


def test_profile_and_preview_store_the_figures_of_their_picks(run):
    picks = {("Profile", "B2"): " cy", ("Preview", "B2"): "Cy", ("Preview", "B3"): "Ben"}
    dated = [("2025-03-01", *game) for game in SINGLES]
    book = repaired(run, dated, picks, epoch=CALENDAR_MAC_1904)
    ratings = obvious_elo(SINGLES)
    profile = book["Profile"]
    assert [profile[cell].value for cell in ("A1", "B27", "C27")] == ["Cy", "Ann", "Draw"]
    assert profile["C5"].value == pytest.approx(ratings["Cy"])
    preview = book["Preview"]
    assert [preview[cell].value for cell in ("B5", "C5", "B19", "B21")] == ["Cy", "Ben", 0, 1]
    assert preview["C6"].value == pytest.approx(ratings["Ben"])
    # The file counts its days from 1904.
    assert book["History"]["B5"].value == book["Poster"]["C2"].value == datetime(2025, 3, 1)


@pytest.mark.slow
@pytest.mark.parametrize(
    "picks",
    [
        {"Profile": ["Di"], "Preview": ["Cy", "ann", "Di", "Ben"]},
        {"Profile": ["Nobody"], "Preview": ["Cy", "Ann", "Cy", None]},
        {"Profile": ["Idle"], "Preview": [None, "Idle", None, "Di"]},
    ],
)
def test_every_stored_value_is_what_the_formulas_give(run, libreoffice, tmp_path, picks):
    typed = {("Players", "A2"): "Idle", ("Players", "B2"): 1400, ("Settings", "B4"): 20}
    for sheet, names in picks.items():
        cells = zip(("B2", "B3", "E2", "E3"), names, strict=False)
        typed |= {(sheet, cell): name for cell, name in cells}
    repaired(run, DOUBLES, typed, "--team-separator", "&")
    assert_stored_values_are_right(libreoffice, tmp_path / "new.xlsx", SHOWN)


@pytest.mark.slow
@pytest.mark.parametrize("version", [1, 2])
def test_an_older_books_help_is_replaced_in_silence_and_names_no_command(run, version):
    done = run(
        "league", DATA / f"league_format_{version}.xlsx", "--capacity", 200, "-o", "new.xlsx"
    )
    assert done.status == 0 and "Help" not in done.err
    lines = [cell.value or "" for cell in openpyxl.load_workbook("new.xlsx")["Help"]["A"]]
    assert "elo.html" in " ".join(lines) and "elo-xl" not in " ".join(lines)
