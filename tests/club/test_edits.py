"""Edits as browsers store them, and what becomes of each in a book that has changed."""

import json
from pathlib import Path

import pytest

from tests.support.organiser import Organiser, entry, file

STORED = Path(__file__).parents[1] / "data" / "edits_version_1.json"  # never regenerated
HEADER = "Date,White,Black,Result,Round\n"
LOG = HEADER + "2026-03-03,Ann,Ben,1-0,\n2026-03-31,Cy,Dee,,1\n"


def one_of_each_kind():
    club = Organiser.of_new_club(play="doubles")
    club.next_round(play="singles")
    club.do("swap", player="Dee", other="Eve")
    club.record_all()
    club.do(
        "add game",
        entry=entry("Anne", "Dee", "typed", "2026-03-24", typed="11-7"),
        newcomers=["Anne"],
    )
    club.do("delete game", game=club.boards()[1]["id"])
    club.do("join players", player="Anne", into="Ann")
    club.do("rename player", player="Ben", name="Benjamin")
    club.do("set starting rating", player="Dee", rating="1300")
    club.do("mark leaver", player="Eve", has_left=True)
    club.do("not the same", player="Dee", other="Eve")
    return club


def test_stored_edits_still_apply():
    club = Organiser(edits=json.loads(STORED.read_text("utf-8")), now="2031-01-01T12:00")
    assert club.summaries() == ["Dee sat out", "Ann beat Benjamin", "Ann beat Dee 11-7"]
    players = club.players()
    assert players["Dee"]["starting_rating"] == "1300" and players["Eve"]["has_left"]
    assert club.state()["unsaved"] == len(club.edits) and club.state()["name"] == "Rooks"


def test_new_edits_have_the_stored_form():
    def without_ids(edits):
        return [(edit["version"], edit["changes"]) for edit in edits]

    stored = json.loads(STORED.read_text("utf-8"))
    assert without_ids(one_of_each_kind().edits) == without_ids(stored)


def test_an_edit_of_a_newer_app_is_a_misfit():
    club = Organiser(edits=[{"version": 2, "id": "1", "label": "New", "changes": []}])
    assert "newer version" in club.state()["misfits"][0]["reason"]


def fate(club, new_log):
    """Give what becomes of the only edit once the file is another: its reason if it misfits."""
    club.files = [file("log.csv", new_log)]
    state = club.state()
    if state["misfits"]:
        return state["misfits"][0]["reason"]
    return "there" if state["already_there"] else "fits"


@pytest.mark.parametrize(
    ("row", "wanted", "summary"),
    [
        ("2026-03-31,dee,CY,,1", "fits", "Cy beat Dee"),
        ("2026-03-31,Dee,Cy,0-1,1", "there", "Cy beat Dee"),
        ("2026-03-31,Cy,Dee,0-1,1", "the book now has Dee beat Cy", "Dee beat Cy"),
        ("2026-03-31,Cy,Eve,,1", "Games no longer has Cy v Dee of 2026-03-31", "Cy v Eve"),
    ],
)
def test_a_result_finds_its_board_and_never_replaces_typing(row, wanted, summary):
    club = Organiser(file("log.csv", LOG))
    club.record_all()
    assert wanted in fate(club, f"{HEADER}{row}\n2026-03-03,Ann,Ben,1-0,\n")
    assert club.summaries()[0].lower() == summary.lower()


def test_a_game_is_added_once_but_may_be_played_twice():
    club = Organiser(file("log.csv", LOG))
    club.do("add game", entry=entry("Ann", "Ben", date="2026-03-03"))
    assert club.summaries().count("Ann beat Ben") == 2
    assert fate(club, LOG + "2026-03-03,Ben,Ann,0-1,\n") == "there"
    assert club.summaries().count("Ann beat Ben") == 2


def test_two_who_delete_a_doubled_game_leave_one():
    club = Organiser(file("log.csv", LOG + "2026-03-03,Ann,Ben,1-0,\n"))
    club.do("delete game", game=club.games()[-1]["id"])
    assert fate(club, LOG) != "fits"
    assert club.summaries().count("Ann beat Ben") == 1


def test_a_round_that_was_drawn_otherwise_meanwhile_is_a_misfit_as_a_whole():
    club = Organiser(file("log.csv", HEADER + "2026-03-03,Ann,Ben,1-0,\n"))
    club.do("next round", present=["Ann", "Ben", "Cy", "Eve"])
    assert fate(club, LOG) == "The book already has Cy in Round 1."
    assert len(club.games()) == 2


def test_any_edit_can_be_undone():
    club = Organiser.of_new_club("Ann 1600\nBen")
    club.next_round()
    for result in ("first", "draw", "second"):
        club.record_all(result)
    start, drawn, first, _, second = club.edits
    club.edits = [start, drawn, first, second]
    assert club.summaries() == ["Ben beat Ann"] and not club.state()["misfits"]
    club.edits = [start, first]
    assert club.games() == [] and club.state()["misfits"][0]["label"] == "Ann beat Ben"


def test_later_edits_follow_a_player_back_when_a_rename_is_undone():
    club = Organiser(file("log.csv", LOG))
    club.do("rename player", player="Cy", name="Cyril")
    club.record_all()
    club.do("add game", entry=entry("Ann", "Cyril", "typed", typed="Cyril"))
    club.do("set starting rating", player="Cyril", rating="1600")
    del club.edits[0]
    assert club.summaries() == ["Cy beat Ann", "Cy beat Dee", "Ann beat Ben"]
    assert sorted(club.players()) == ["Ann", "Ben", "Cy", "Dee"]
    assert club.players()["Cy"]["starting_rating"] == "1600"


def test_when_a_join_is_undone_later_games_stay_with_the_player_who_stayed():
    club = Organiser(file("log.csv", LOG))
    club.do("rename player", player="Cy", name="Cyril")
    club.do("join players", player="Ben", into="Cyril")
    club.do("add game", entry=entry("Cyril", "Ann"))
    del club.edits[:2]
    assert club.summaries() == ["Cy beat Ann", "Cy v Dee", "Ann beat Ben"]


def test_drafts_are_offered_with_their_own_book():
    games = [f"2026-03-0{day},Ann,Ben,1-0,\n" for day in range(1, 9)]
    club = Organiser(file("log.csv", HEADER + "".join(games)))
    club.do("add player", name="Cy")
    draft = {"id": "a", "mark": club.state()["mark"], "edits": club.edits}

    def offered(name, rows):
        other = Organiser(file(name, HEADER + "".join(rows)))
        return other.get("drafts", drafts=[draft])["drafts"]

    sorted_and_typed_in = [*games[:0:-1], "2026-03-20,Ann,Dee,1-0,\n"]
    assert offered("copy.csv", sorted_and_typed_in) == [{"id": "a", "unsaved": 1, "misfits": 0}]
    assert offered("log.csv", [game.replace("-03-", "-02-") for game in games]) == []
