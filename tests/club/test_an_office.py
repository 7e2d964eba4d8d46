"""An office's five-a-side and board games: teams typed in one box, points, and its own columns."""

import io

import openpyxl
import pytest

import elo_xl
from elo_xl.core.problems import InputError, first_few
from tests.support.organiser import Organiser, file, typed_in

FIVES = """Date,Team A,Team B,Goals A,Goals B
2026-03-01,"Ann, Ben, Cy, Di","Eve, Fay, Gus, Hal",6,3
2026-03-08,"Ann, Eve, Cy, Gus","Ben, Fay, Di, Hal",4,4
"""
EVERYONE = ["Ann", "Ben", "Cy", "Di", "Eve", "Fay", "Gus", "Hal"]


def fives(**rules):
    return Organiser(file("fives.csv", FIVES), rules={"team separator": ",", **rules})


def saved_games(club):
    sheet = openpyxl.load_workbook(io.BytesIO(club.save()["download"]["data"]))["Games"]
    return [row for row in sheet.iter_rows(max_row=20, values_only=True) if any(row)]


def with_typed_side(club, side):
    """Type a side over the first one on Games, in the open workbook."""

    def change(book):
        header = next(row for row in book["Games"].iter_rows() if any(c.value for c in row))
        title = next(cell for cell in header if cell.value == "Player")
        book["Games"].cell(title.row + 1, title.column, side)

    typed_in(club, change)


@pytest.fixture(scope="module")
def saved_fives():
    club = fives()
    rows = saved_games(club)
    return club.files, rows


def test_a_league_keeps_the_separator_of_its_log(saved_fives):
    _, rows = saved_fives
    assert "Ann, Ben, Cy, Di" in rows[1]


@pytest.mark.parametrize("side", ["Ann + Ben + Cy", "ann/ben", "Ann & Ben and Zed"])
def test_a_team_with_another_separator_is_a_bad_row(saved_fives, side, tmp_path):
    club = Organiser(*saved_fives[0])
    with_typed_side(club, side)
    bad = club.games()[0]
    assert bad["status"] == "bad" and "lists several players" in bad["note"]
    path = tmp_path / "hand.xlsx"
    path.write_bytes(club.files[0]["data"])
    with pytest.raises(InputError, match="lists several players"):
        elo_xl.rate(path)


def test_one_name_is_never_hidden_behind_a_count():
    assert first_few(["Ann", "Ben", "Cy"], ", ", 2) == "Ann, Ben, Cy"
    assert first_few(["Ann", "Ben", "Cy", "Di"], ", ", 2) == "Ann, Ben and 2 more"
