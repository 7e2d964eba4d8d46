"""Saving a club: the user's own file with the edits in it, and nothing lost in silence."""

import io
from datetime import datetime
from pathlib import Path

import openpyxl
import pytest

from tests.support.organiser import Organiser, entry, file, typed_in

pytestmark = pytest.mark.slow
DATA = Path(__file__).parents[1] / "data"
LOG = "Date,White,Black,Result\n2026-03-03,Ann,Ben,1-0\n2026-03-10,Cy,Ann,0-1\n"


@pytest.fixture
def club():
    """A club whose book was made from a plain log, and is open with no edits."""
    organiser = Organiser(file("log.csv", LOG))
    reply = organiser.save()
    assert (reply["name"], reply["replaces"]) == ("log league.xlsx", "")
    return organiser


def cells(club, sheet):
    book = openpyxl.load_workbook(io.BytesIO(club.files[0]["data"]))
    return list(book[sheet].iter_rows(values_only=True))


def test_a_weekly_save_is_quiet_and_keeps_the_users_own_things(club):
    def add_own_things(book):
        book["Games"]["F1"] = "Fee"
        book["Games"]["F2"] = "=2*2"
        book.create_sheet("Accounts")["A1"] = "=Games!B3"

    typed_in(club, add_own_things, name="Rooks 2026-03-24 (1).xlsx")
    club.next_round()
    club.do("rename player", player="Cy", name="Cyrus")
    club.do("not the same", player="Ann", other="Ben")
    before = club.tonight()
    reply = club.save()
    assert reply["download"]["name"] == "Rooks 2026-03-31.xlsx"
    assert reply["name"] == reply["replaces"] == "Rooks 2026-03-24 (1).xlsx"
    assert reply["warnings"] == reply["notices"] == reply["losses"] == [] and "values" not in reply
    assert club.edits == [] and club.tonight() == before
    games = cells(club, "Games")
    assert games[0][5:7] == ("Fee", "Round") and games[1][5] == "=2*2" and games[2][1] == "Cyrus"
    assert games[4][2:5] == ("BYE", None, 4) and games[4][0] == datetime(2026, 3, 31)
    assert cells(club, "Accounts") == [("=Games!B3",)]
    assert "Not the same as" in cells(club, "Players")[0]


def test_saved_edits_are_known_after_typing_in_libreoffice(club, libreoffice, tmp_path):
    club.do("add game", entry=entry("Ben", "Cy"))
    club.do("correct game", game=club.games()[0]["id"], entry=entry("Ben", "Dee", "draw"))
    for number in range(30):  # more than one text of the formula holds
        club.do("add player", name=f"Player {number}")
    edits = club.edits
    club.save()
    path = tmp_path / "club.xlsx"
    path.write_bytes(club.files[0]["data"])
    libreoffice.open(path)
    libreoffice.set("Games", "D4", "W")
    libreoffice.save(tmp_path / "typed.xlsx")
    libreoffice.save(tmp_path / "typed.ods", "calc8")

    again = Organiser(file("typed.xlsx", (tmp_path / "typed.xlsx").read_bytes()), edits=edits)
    assert again.summaries() == ["Ben beat Dee", "Ann beat Cy", "Ann beat Ben"]
    assert len(again.state()["already_there"]) == len(edits)
    again.do("add player", name="Zed")
    assert again.save()["losses"] == []
    again.edits = edits
    assert again.state()["unsaved"] == 0

    reply = Organiser(file("typed.ods", (tmp_path / "typed.ods").read_bytes())).get("save")
    assert "Only values" in reply["losses"][0] and reply["replaces"] == ""


def test_what_would_be_lost_is_named_and_makes_it_a_copy(club):
    def type_on_leaderboard(book):
        book["Leaderboard"]["T3"] = "bring biscuits"

    typed_in(club, type_on_leaderboard)
    reply = club.get("save")
    assert "T3" in reply["losses"][0] and reply["replaces"] == "" and reply["warnings"] == []
    assert reply["name"] == "log league 2026-03-31.xlsx"


def test_a_correction_that_replaces_a_formula_makes_it_a_copy(club, libreoffice, tmp_path):
    path = tmp_path / "club.xlsx"
    path.write_bytes(club.files[0]["data"])
    libreoffice.open(path)
    libreoffice.set("Games", "C3", {"formula": "=B2"})
    club.files = [file("club.xlsx", libreoffice.save(tmp_path / "typed.xlsx").read_bytes())]
    club.do("correct game", game=club.games()[0]["id"], entry=entry("Cy", "Ben"))
    reply = club.get("save")
    assert "formula in C3" in reply["losses"][0] and reply["replaces"] == ""


def test_a_book_that_becomes_values_says_so_once_and_can_stay_live(club):
    club.do("set rules", rules={"home advantage": "50"})
    notice = club.get("save")["values"]
    assert "home advantage" in notice["text"] and "home advantage" in notice["live_label"]
    live = Organiser(*club.files, edits=club.edits)
    assert "values" not in live.save(live=True) and live.state()["not_followed"] == []
    club.do("add game", entry=entry("Ann+Ben+Cy", "Dee"))
    assert club.save()["values"]["live_label"] == ""
    reply = club.get("save")
    assert "values" not in reply and reply["notices"] == []


def test_a_bad_row_is_shown_first_and_can_be_corrected(club):
    def mistype(book):
        book["Games"]["D2"] = "wn"

    typed_in(club, mistype)
    bad = club.games()[0]
    assert (bad["status"], bad["row"]) == ("bad", 2) and "wn" in bad["note"]
    assert "row 2" in club.get("tonight")["warnings"][0]["text"]
    club.do("add game", entry=entry("Ben", "Cy"))
    club.do("correct game", game=bad["id"], entry={**bad["entry"], "result": "second"})
    assert club.summaries()[-1] == "Ben beat Ann" and club.get("ratings")["table"]["total"] == 3


def test_where_and_as_of_leave_out_nothing_that_is_saved(club):
    club.rules = {"where": "Player=Ann", "as of": "2026-03-04"}
    club.do("add game", entry=entry("Ben", "Cy"))
    assert club.save()["rules"] == {"where": "Player=Ann", "as of": "2026-03-04"}
    assert len(club.games()) == 3


def test_boards_stay_put_where_games_names_the_winner_first(club):
    def name_winners(book):
        games = book["Games"]
        games["B1"], games["C1"], games["B3"], games["C3"] = "Winner", "Loser", "Ann", "Cy"
        games["D2"] = games["D3"] = None
        for label, value, *_ in book["Settings"].iter_rows():
            if label.value in ("winner column", "loser column"):
                value.value = label.value.split()[0]

    typed_in(club, name_winners)
    club.next_round()
    before = [side["name"] for side in club.boards()[0]["sides"]]
    assert club.players()["Ann"]["games"] == 2
    club.record_all("second")
    club.save()
    [board] = club.boards()
    assert [side["name"] for side in board["sides"]] == before and board["result"] == "second"
    assert list(cells(club, "Games")[3][1:3]) == before[::-1]


@pytest.mark.parametrize("version", [1, 2])
def test_an_older_league_is_edited_and_saved(version):
    club = Organiser(file("old.xlsx", (DATA / f"league_format_{version}.xlsx").read_bytes()))
    assert not club.state()["has_gains"]
    club.do("next round", present=list(club.players())[:2], play="singles", pairs_leavers=True)
    club.record_all()
    players = club.players()
    club.save()
    assert club.players() == players and club.boards()[0]["result"] == "first"


def test_plain_logs_get_a_new_season_with_their_edits():
    club = Organiser(file("log.csv", LOG))
    club.do("delete game", game=club.games()[0]["id"])
    for edits, rating in ((club.edits, "1516"), ([], "1531")):
        club.edits = edits
        download = club.get("league", league={"new_season": True})["download"]
        season = Organiser(file(**download))
        assert download["name"] == "log next season.xlsx" and season.games() == []
        assert season.players()["Ann"]["rating"] == rating
