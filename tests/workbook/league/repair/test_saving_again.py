"""The app saves a club's book every week, so a repair must be fit to run again and again."""

import re
from collections import Counter
from pathlib import Path
from zipfile import ZipFile

import openpyxl
import pytest

from tests.support.leagues import seeded_games, write_log

pytestmark = pytest.mark.slow

LISTED = re.compile(rb"<(xf|font|fill|border|numFmt|dxf|si|cfRule|dataValidation|definedName)[ >/]")


@pytest.fixture
def save(run, monkeypatch):
    """Write club.xlsx from six games, and give a function that writes it again from a file."""
    monkeypatch.setattr("elo_xl.workbook.league.filling.room.DEFAULT_PLAYERS", 6)

    def save(source):
        done = run("league", source, "-o", "new.xlsx", "--capacity", 12)
        assert done.status == 0, done.err
        Path("new.xlsx").replace("club.xlsx")
        return " ".join(done.err.split())

    save(write_log("log.csv", seeded_games(6, 4)))
    return save


def census(path):
    with ZipFile(path) as book:
        parts = [book.read(name) for name in book.namelist()]
    return len(parts), Counter(LISTED.findall(b"".join(parts)))


def test_a_book_stops_growing(save):
    save("club.xlsx")
    once = census("club.xlsx")
    save("club.xlsx")
    assert census("club.xlsx") == once


def test_a_book_stops_growing_with_libreoffice_in_between(save, libreoffice, tmp_path):
    counts = []
    for week in range(3):
        libreoffice.open(tmp_path / "club.xlsx")
        libreoffice.save(tmp_path / f"{week}.xlsx")
        assert "Warning" not in save(f"{week}.xlsx")
        counts.append(census("club.xlsx"))
    assert counts[2] == counts[1]


def test_formulas_and_values_of_the_organisers_among_ours_are_named_in_order(save):
    book = openpyxl.load_workbook("club.xlsx")
    history = book["History"]
    history["Z6"] = "=A6"
    history["C7"] = "typed over"
    history["Z8"] = "=A8"
    book.save("edited.xlsx")
    assert '"History" was made anew, without what was typed in Z6, C7, Z8' in save("edited.xlsx")
