"""An office's five-a-side and board games: teams typed in one box, points, and its own columns."""

import io

import openpyxl
import pytest

import elo_xl
from elo_xl.core.problems import InputError, first_few
from tests.support.organiser import Organiser, entry, file, typed_in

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
    assert len(bad["entry"]["sides"][0]) > 1
    assert [each["name"] for each in club.tonight()["people"]] == EVERYONE
    path = tmp_path / "hand.xlsx"
    path.write_bytes(club.files[0]["data"])
    with pytest.raises(InputError, match="lists several players"):
        elo_xl.rate(path)


def test_one_name_is_never_hidden_behind_a_count():
    assert first_few(["Ann", "Ben", "Cy"], ", ", 2) == "Ann, Ben, Cy"
    assert first_few(["Ann", "Ben", "Cy", "Di"], ", ", 2) == "Ann, Ben and 2 more"


@pytest.mark.slow
def test_a_live_league_rates_as_its_sheet_does_and_says_so():
    club = Organiser.of_new_club()
    club.do("add game", entry=entry("Ann", "Ben"))
    club.save()
    with_typed_side(club, "Ann, Cy")
    club.save()  # which must not list it as a newcomer
    [warning] = club.get("tonight")["warnings"]
    assert '"Ann, Cy" as one player' in warning["text"]
    [game] = club.games()
    assert game["status"] == "played" and game["entry"]["sides"] == [["Ann", "Cy"], ["Ben"]]
    club.do("correct game", game=game["id"], entry=game["entry"])
    assert club.summaries() == ["Ann & Cy beat Ben"] and not club.get("tonight")["warnings"]


@pytest.mark.parametrize("box", ["Ann + Cy", "ann and cy", "Ann, Cy"])
def test_a_box_of_known_players_is_split(box):
    club = fives()
    reply = club.act({"do": "add game", "entry": {**entry("", ""), "sides": [[box], ["Ben"]]}})
    assert reply["edit"]["label"] == "Ann & Cy beat Ben" and not reply["warnings"]


def test_a_change_of_separator_is_told():
    [warning] = fives().act({"do": "add game", "entry": entry("Roe, Zed", "Ben")})["warnings"]
    assert 'now has "+" between its names' in warning["text"]


def test_a_win_with_no_points_is_not_a_shut_out_unawares():
    club = fives(scoring="share")
    assert club.tonight()["counts_points"] and not fives().tonight()["counts_points"]
    [warning] = club.act({"do": "add game", "entry": entry("Ann", "Ben")})["warnings"]
    assert "shut-out" in warning["text"]
    with_points = entry("Ann", "Ben", "typed", typed="5-4")
    assert not club.act({"do": "add game", "entry": with_points})["warnings"]


@pytest.mark.slow
def test_goalkeepers_stay_apart_in_later_weeks(saved_fives):
    club = Organiser(*saved_fives[0])
    club.next_round(apart=["Ann", "Cy"])
    club.record_all()
    club.save()
    club.now = "2026-04-07T19:00"
    club.next_round(present=EVERYONE[1:], apart=["Cy", "Di"])
    assert club.tonight()["apart"] == ["Ann", "Cy", "Di"]
    club.record_all()
    club.next_round(present=EVERYONE, apart=[])
    assert club.tonight()["apart"] == []


def test_the_form_has_the_usual_shape_and_the_own_columns():
    assert fives().get("games")["games"]["seats"] == 4
    log = "Date,Game,1st,2nd,3rd\n2026-03-01,Catan,Ann,Ben,Cy\n2026-03-02,Azul,Cy,Ann,Ben\n"
    club = Organiser(file("games.csv", log))
    view = club.get("games")["games"]
    assert (view["sides"], view["seats"]) == (3, 1)
    assert view["own_columns"] == {"Game": ["Azul", "Catan"]}
    club.do("add game", entry=entry("Ann", "Ben", cells={"Game": "Go"}))
    [game] = club.games(search="go")
    club.do("correct game", game=game["id"], entry={**game["entry"], "cells": {"Game": "Hive"}})
    assert "Hive" in saved_games(club)[3]
