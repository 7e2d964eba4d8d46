"""Competitions in the app, from the first entry to the final table."""

import io

import openpyxl
import pytest

import elo_xl
from tests.support.organiser import Organiser, entry, typed_in

FIVE = ["Ann", "Ben", "Cy", "Dee", "Eve"]  # rated 1600 down to 1400


class Director(Organiser):
    """An organiser who runs a competition that is called Spring."""

    @classmethod
    def of(cls, system, entrants=FIVE, **terms):
        director = cls.of_new_club()
        director.do("start competition", name="Spring", system=system, entrants=entrants, **terms)
        return director

    def view(self, name="Spring", **fields):
        return self.get("competition", competition=name, **fields)["competition"]

    def within(self, do, **fields):
        return self.do(do, competition="Spring", **fields)

    def draw(self):
        """Give each round as its boards' summaries, and then its byes'."""
        rounds = self.view()["rounds"]
        return [[game["summary"] for game in each["boards"] + each["byes"]] for each in rounds]

    def board(self, *players):
        boards = [board for each in self.view()["rounds"] for board in each["boards"]]
        return next(b for b in boards if {side["name"] for side in b["sides"]} >= set(players))

    def winning(self, winner, loser):
        board = self.board(winner, loser)
        result = "first" if board["sides"][0]["name"] == winner else "second"
        return {"do": "record", "game": board["id"], "result": result}

    def beats(self, winner, loser):
        assert "edit" in self.act(self.winning(winner, loser))

    def answer(self, action, position=0):
        """Do an action that is asked about, and take one of the answers. Give the question."""
        question = self.act(action)["question"]
        assert "edit" in self.act(question["answers"][position]["action"])
        return question["text"]

    def table(self):
        return [(row["name"], row["points"]) for row in self.view()["table"]]

    def on_disk(self, folder):
        path = folder / "club.xlsx"
        path.write_bytes(self.files[0]["data"])
        return path


def pairs(summaries):
    return [set(summary.split(" v ")) for summary in summaries]


def settings(director):
    sheet = openpyxl.load_workbook(io.BytesIO(director.files[0]["data"]), read_only=True)[
        "Settings"
    ]
    rows = sheet.iter_rows(min_row=32, max_col=2, values_only=True)
    return {label: value for label, value in rows if label}


def sort_games_by_player(book):
    sheet = book["Games"]
    rows = [row for row in sheet.iter_rows(min_row=2, values_only=True) if row[1]]
    for number, row in enumerate(sorted(rows, key=lambda row: row[1], reverse=True), 2):
        for column, value in enumerate(row, 1):
            sheet.cell(number, column).value = value


@pytest.mark.slow
def test_a_swiss_across_saves_and_club_nights(tmp_path):
    club = Director.of("swiss", rounds=2, points="3;1;0")
    assert pairs(club.draw()[0]) == [{"Ann", "Cy"}, {"Ben", "Dee"}, {"Eve sat out"}]
    club.beats("Ann", "Cy")
    club.beats("Dee", "Ben")
    saved = club.save()
    assert (saved["losses"], "values" in saved) == ([], False)
    assert settings(club) == {
        "system of Spring": "swiss",
        "rounds of Spring": "2",
        "points of Spring": "3;1;0",
        "entrants of Spring": "Ann; Ben; Cy; Dee; Eve",
    }

    club.now = "2026-04-07T20:00"
    club.next_round()
    club.record_all()
    club.within("withdraw", player="Cy")
    club.save()
    typed_in(club, sort_games_by_player)
    by_command = elo_xl.pair(club.on_disk(tmp_path), competition="Competition=Spring").pairings
    club.within("next swiss round")
    assert club.draw()[1] == [f"{row.player} v {row.opponent}" for row in by_command]
    assert pairs(club.draw()[1]) == [{"Ann", "Ben"}, {"Dee", "Eve"}]  # Ann and Dee had White
    club.beats("Ann", "Ben")
    club.beats("Dee", "Eve")
    assert club.table()[:3] == [("Dee", "6"), ("Ann", "6"), ("Eve", "3")]
    view = club.view()
    # Dee met 0 and 3 points. Ann met 0, and Cy, whose missed round counts as a draw.
    assert [row["tie_breaks"][1] for row in view["table"][:2]] == ["3", "1"]
    assert view["table"][0]["note"] == "ahead of Ann on Buchholz cut 1"
    assert (view["is_finished"], view["winners"]) == (True, ["Dee"])
    assert [row["name"] for row in view["table"] if "withdrew" in row["note"]] == ["Cy"]

    club.save()
    for rules in ({"competition": "Competition=Spring"}, {}):
        standings = elo_xl.points(club.on_disk(tmp_path), **rules).standings
        assert [(row.player, f"{row.points:g}") for row in standings] == club.table()
    season = club.get("league", league={"new_season": True})["download"]
    assert Director(season).get("competitions")["competitions"]["competitions"] == []


@pytest.mark.slow
def test_a_round_robin_across_saves_then_renamed_and_deleted(tmp_path):
    club = Director.of("round robin", FIVE[:3])
    club.save()
    club.now = "2026-05-05T20:00"
    assert club.within("enter", name="Dee") == "Dee joins Spring, with 3 games"
    for winner, loser in [["Ann", "Ben"], ["Ben", "Cy"], ["Cy", "Ann"], ("Ann", "Dee")]:
        club.beats(winner, loser)
    club.answer({"do": "withdraw", "competition": "Spring", "player": "Dee"})
    assert club.table() == [("Ann", "2"), ("Ben", "2"), ("Cy", "2"), ("Dee", "0")]
    assert club.view()["winners"] == ["Ann", "Ben", "Cy"]
    club.do("rename player", player="Dee", name="Dee Day")
    club.within("change competition", name="007")
    assert club.save()["losses"] == []
    assert settings(club)["withdrawals of 007"] == "Dee Day"
    assert not any("Spring" in label for label in settings(club))
    assert len(elo_xl.points(club.on_disk(tmp_path), competition="Competition=007").standings) == 4

    ratings = club.players()
    club.answer({"do": "delete competition", "competition": "007"})
    assert club.save()["losses"] == []
    assert (settings(club), len(club.games()), club.players()) == ({}, 4, ratings)


@pytest.mark.slow
def test_a_knockout_across_saves(tmp_path):
    club = Director.of("knockout")
    assert club.draw() == [
        ["Dee v Eve"],
        ["Ann v Winner of game 1", "Ben v Cy"],
        ["Winner of game 2 v Winner of game 3"],
    ]
    club.answer({"do": "record", "game": club.board("Dee")["id"], "result": "draw"}, 1)
    assert "values" not in club.save()
    assert list(club.players()) == FIVE
    club.now = "2026-04-14T20:00"
    club.beats("Eve", "Ann")
    club.save()
    outlook = elo_xl.simulate(club.on_disk(tmp_path), competition="Competition=Spring").outlook
    to_play = elo_xl.pair(club.on_disk(tmp_path), competition="Competition=Spring").pairings
    assert [(row.board, row.player, row.opponent, row.game) for row in to_play] == [
        (2, "Ben", "Cy", 3),
        (1, "Eve", "Winner of game 3", 4),
    ]
    shown = club.view(with_chances=True)["chances"]
    assert [row["name"] for row in shown] == [row.player for row in outlook]
    assert next(row for row in shown if row["name"] == "Eve")["chances"][:2] == ["100%", "100%"]
    club.beats("Ben", "Cy")
    club.answer({"do": "record", "game": club.board("Eve", "Ben")["id"], "result": "draw"})
    club.save()
    assert club.view()["progress"] == "Won by Eve"
    standings = elo_xl.points(club.on_disk(tmp_path), competition="Competition=Spring").standings
    assert [row.player for row in standings] == ["Eve", "Ben", "Ann", "Cy", "Dee"]


def test_games_are_rated_in_the_order_in_which_they_were_played():
    club = Director.of("round robin", FIVE[:4])
    plain = Director.of_new_club()
    club.now = plain.now = "2026-04-21T20:00"
    # Round 3's game comes first, and an ordinary game comes between two of the competition.
    for winner, loser in [("Cy", "Ann"), ("Ann", "Eve"), ("Dee", "Ann"), ("Ben", "Ann")]:
        plain.do("add game", entry=entry(winner, loser))
        if loser == "Eve":
            club.do("add game", entry=entry(winner, loser))
        else:
            club.beats(winner, loser)
    assert club.players() == plain.players()
    assert club.board("Ann", "Cy")["date"] == "2026-04-21"
    assert club.table()[-1] == ("Ann", "0")


def test_a_night_takes_no_notice_of_a_competition():
    club = Director.of("swiss")
    assert (club.tonight()["rounds"], club.tonight()["next_title"]) == ([], "Round 1")
    club.next_round()
    usual = Director.of_new_club()
    usual.next_round()
    assert club.summaries()[:3] == usual.summaries()  # Eve's bye in the Swiss is not the night's
    club.now = "2026-04-07T20:00"
    assert [game.get("competition") for game in club.tonight()["left_open"]] == [None, None]


def test_a_game_of_a_competition_is_no_rematch_on_the_ladder():
    club = Director.of("swiss", ["Ann", "Ben"])
    club.do("record", game=club.board("Ann")["id"], result="draw")
    club.next_round(present=FIVE[:4])
    assert {"Ann", "Ben"} in pairs(board["summary"] for board in club.boards())
    assert [board["note"] for board in club.boards()] == ["", ""]


def test_a_cup_follows_a_corrected_result_and_asks_first():
    club = Director.of("knockout")
    waiting = club.board("Ann")
    assert (waiting["is_waiting"], waiting["sides"][1]["players"]) == (True, [])
    assert "waits" in club.refusal("record", game=waiting["id"], result="first")
    club.beats("Dee", "Eve")
    club.beats("Dee", "Ann")
    assert "Dee beat Ann" in club.answer(club.winning("Eve", "Dee"))
    assert club.draw()[1:] == [["Ann v Eve", "Ben v Cy"], ["Winner of game 2 v Winner of game 3"]]
    club.edits.pop()
    assert club.draw()[2] == ["Dee v Winner of game 3"]
    assert "later games" in club.refusal("delete game", game=club.board("Eve")["id"])


def test_a_drawn_cup_game_is_rated_as_a_draw_and_can_be_decided_again():
    club = Director.of("knockout", FIVE[:4])
    drawing = {"do": "record", "game": club.board("Ann")["id"], "result": "draw"}
    assert club.answer(drawing, 1) == "Ann drew with Dee. Who went through?"
    assert club.board("Ann")["note"] == "Dee went through"
    assert club.players()["Ann"]["rating"] == "1593"  # 1600 + 32 * (0.5 - 0.7034)
    club.answer(drawing, 0)
    assert club.draw() == [["Ann drew with Dee", "Ben v Cy"], ["Ann v Winner of game 2"]]
    club.beats("Dee", "Ann")
    assert (club.draw()[1], len(club.games())) == (["Dee v Winner of game 2"], 3)


def test_a_latecomer_and_a_withdrawal_in_a_cup():
    club = Director.of("knockout")
    club.beats("Ben", "Cy")
    assert club.within("enter", name="Fay") == "Fay joins Spring, and plays Ann"
    assert "no bye left" in club.refusal("enter", competition="Spring", name="Gus")
    club.within("withdraw", player="Ben")
    club.within("withdraw", player="Ann")
    club.beats("Eve", "Dee")
    chances = {row["name"]: row["chances"] for row in club.view(with_chances=True)["chances"]}
    assert (chances["Ann"], chances["Eve"][0]) == (["0%", "0%", "0%"], "100%")
    club.beats("Fay", "Eve")
    assert club.draw()[2] == ["Fay beat Ben by forfeit"]
    assert club.view()["winners"] == ["Fay"]


def test_a_cup_is_drawn_again_until_it_has_a_result():
    club = Director.of("knockout", FIVE[:3])
    club.within("enter", name="Dee")
    club.within("swap entrants", player="Dee", other="Cy")
    assert club.draw()[0] == ["Ann v Cy", "Ben v Dee"]
    club.answer({"do": "withdraw", "competition": "Spring", "player": "Ann"}, 1)
    assert club.draw() == [["Cy v Dee"], ["Ben v Winner of game 1"]]


def test_changes_to_a_swiss_round():
    club = Director.of("swiss")
    assert club.within("enter", name="Fay") == "Fay joins Spring, and plays Eve"
    club.within("swap entrants", player="Cy", other="Fay")
    assert "needs every result" in club.refusal("next swiss round", competition="Spring")
    club.answer({"do": "withdraw", "competition": "Spring", "player": "Dee"}, 1)
    assert pairs(club.draw()[0]) == [{"Ann", "Fay"}, {"Eve", "Cy"}, {"Ben sat out"}]
    club.beats("Ann", "Fay")
    club.beats("Cy", "Eve")
    club.within("next swiss round", absent=["Ben"])
    assert pairs(club.draw()[1]) == [{"Ann", "Cy"}, {"Eve", "Fay"}]
    swap = {"competition": "Spring", "player": "Cy", "other": "Fay"}
    assert "have met in Round 1" in club.refusal("swap entrants", **swap)
    assert "both are in round 1" in club.refusal("join players", player="Ben", into="Ann")
    club.within("drop swiss round")
    assert club.view()["next_title"] == "Round 2"


def test_edits_replay_when_an_earlier_one_is_undone():
    club = Director.of("round robin", FIVE[:4])
    club.now = "2026-04-07T20:00"
    club.beats("Ann", "Ben")
    club.beats("Ben", "Ann")
    club.beats("Cy", "Dee")
    del club.edits[2]
    assert club.state()["misfits"] == []
    assert (club.board("Ann", "Ben")["summary"], club.games()[0]["date"]) == (
        "Ben beat Ann",
        "2026-04-07",
    )
    del club.edits[1]
    assert (len(club.state()["misfits"]), club.games()) == (2, [])


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"name": " spring"}, "already"),
        ({"name": ""}, "no name"),
        ({"entrants": ["Ann", "ann"]}, "two entrants"),
        ({"rounds": 6}, "all met after 5 rounds"),
        ({"rounds": 0}, "whole number"),
        ({"points": "3;1"}, "points"),
        ({"tie_breaks": "luck"}, "luck"),
    ],
)
def test_bad_terms_are_refused(fields, words):
    usual = {"name": "Autumn", "system": "swiss", "entrants": FIVE}
    assert words in Director.of("swiss").refusal("start competition", **usual | fields)


def test_a_tie_break_that_cannot_be_had_leaves_the_games_to_correct():
    club = Director.of("round robin", FIVE[:3], tie_breaks="goal difference")
    club.beats("Ann", "Ben")
    reply = club.get("competition", competition="Spring")
    assert "needs both sides' goals" in reply["warnings"][0]["text"]
    assert len(reply["competition"]["rounds"]) == 3


@pytest.mark.parametrize("system", ["swiss", "knockout"])
@pytest.mark.parametrize(("label", "suffix"), [("", ".csv"), ("", ".html"), ("1", ".html")])
def test_shared_files_follow_short_names(system, label, suffix):
    club = Director.of(system, ["Ann Stone", "Ben Marsh", "Cy Young", "Dee Day"])
    club.do("set rules", rules={"short names": "on"})
    reply = club.get("competition file", competition="Spring", suffix=suffix, round=label)
    text = reply["download"]["data"].decode()
    assert ("Ann S." in text, "Stone" in text) == (True, False)


def test_the_shared_leaderboard_forecasts_no_competition():
    club = Director.of("round robin")
    usual = Director.of_new_club()
    pages = []
    for each in (club, usual):
        each.do("add game", entry=entry("Ann", "Ben"))
        pages.append(each.get("result file", job="rate", suffix=".html")["download"]["data"])
    assert pages[0].count(b"Eve") == pages[1].count(b"Eve")
