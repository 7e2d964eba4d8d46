"""A club night through the app's requests: rounds, results, swaps and what is printed."""

import re

import pytest

from tests.support.organiser import Organiser, entry, file

LOG = "Date,White,Black,Result\n2026-03-03,Ann,Ben,1-0\n2026-03-03,Cy,Dee,0-1\n"
TEN = "\n".join(f"Player {number}" for number in range(10))


def seats(organiser):
    return [[side["name"] for side in board["sides"]] for board in organiser.boards()]


def byes(organiser):
    return [bye["sides"][0]["name"] for bye in organiser.tonight()["rounds"][-1]["byes"]]


def test_a_round_keeps_its_boards_and_shows_each_change():
    club = Organiser.of_new_club()
    assert club.next_round() == "Round 1 drawn"
    assert seats(club) == [["Ann", "Ben"], ["Cy", "Dee"]] and byes(club) == ["Eve"]
    first, second = club.boards()
    assert club.do("record", game=second["id"], result="second") == "Dee beat Cy"
    assert club.do("record", game=first["id"], result="draw") == "Ann drew with Ben"
    assert seats(club) == [["Ann", "Ben"], ["Cy", "Dee"]]
    # A lead of 50 expects 0.5715, so a draw costs 32 * 0.0715 and a loss 32 * 0.5715.
    ann, cy = (board["sides"][0] for board in club.boards())
    assert ann["chance"] == "57%" and not ann["has_won"]
    assert ann["players"] == [{"name": "Ann", "rating": "1600", "change": "-2.3", "after": "1598"}]
    assert cy["players"][0]["change"] == "-18.3"

    assert club.next_round() == "Round 2 drawn"
    assert byes(club) != ["Eve"] and {"Ann", "Ben"} not in map(set, seats(club))
    assert [each["title"] for each in club.tonight()["rounds"]] == ["Round 1", "Round 2"]


@pytest.mark.parametrize(
    ("fields", "label", "status", "games"),
    [
        ({"result": "second by forfeit"}, "Ben beat Ann by forfeit", "forfeit", 0),
        ({"result": "first by forfeit"}, "Ann beat Ben by forfeit", "forfeit", 0),
        ({"result": "both forfeit"}, "Ann and Ben both forfeited", "forfeit", 0),
        ({"result": "typed", "typed": "7 11"}, "Ben beat Ann 11-7", "played", 1),
        ({"result": "none"}, "No result for Ann v Ben", "to come", 0),
    ],
)
def test_any_result_replaces_another(fields, label, status, games):
    club = Organiser.of_new_club("Ann 1600\nBen")
    club.next_round()
    club.record_all("draw")
    assert club.do("record", game=club.boards()[0]["id"], **fields) == label
    assert club.boards()[0]["status"] == status and club.players()["Ann"]["games"] == games


def test_points_that_mean_nothing_are_refused_and_a_second_tap_keeps_good_ones():
    club = Organiser.of_new_club()
    club.next_round()
    game = club.boards()[0]["id"]
    assert "11-7" in club.refusal("record", game=game, result="typed", typed="eleven")
    club.do("record", game=game, result="typed", typed="11-7")
    assert "edit" not in club.act({"do": "record", "game": game, "result": "first"})
    assert club.boards()[0]["points"] == "11-7"


def test_next_round_asks_about_open_boards():
    club = Organiser.of_new_club()
    club.next_round()
    club.do("record", game=club.boards()[0]["id"], result="first")
    everyone = {"do": "next round", "present": ["Ann", "Ben", "Cy", "Dee", "Eve"]}
    question = club.act(everyone)["question"]
    assert "Cy v Dee" in question["text"]
    outcomes = {}
    for answer in question["answers"]:
        other = Organiser(edits=club.edits)
        other.act(answer["action"])
        first, second = other.tonight()["rounds"]
        seated = 2 * len(second["boards"]) + len(second["byes"])
        outcomes[answer["action"]["open_boards"]] = first["open_boards"], seated
    assert outcomes == {"keep": (1, 5), "wait": (1, 3), "drop": (0, 5)}


def test_a_round_with_no_results_is_drawn_again_under_its_own_number():
    club = Organiser.of_new_club()
    club.next_round()
    question = club.act({"do": "next round", "present": ["Ann", "Ben"]})["question"]
    assert club.act(question["answers"][0]["action"])["edit"]["label"] == "Round 1 drawn"
    assert club.summaries() == ["Ann v Ben"]


def test_swaps_latecomers_and_dropping():
    club = Organiser.of_new_club()
    club.next_round()
    club.do("swap", player="ben", other="EVE")
    club.do("swap", player="Cy", other="Dee")
    assert seats(club) == [["Ann", "Eve"], ["Dee", "Cy"]] and byes(club) == ["Ben"]
    club.do("latecomer", name="Fay")
    club.do("latecomer", name="Gus")
    assert seats(club)[2] == ["Ben", "Fay"] and byes(club) == ["Gus"]
    assert "already" in club.refusal("latecomer", name="fay")
    club.record_all()
    assert "has a result" in club.refusal("swap", player="Ann", other="Gus")
    question = club.act({"do": "drop round", "round": "1"})["question"]
    assert "3 results" in question["text"]
    club.act(question["answers"][0]["action"])
    assert club.games() == []


def printed(organiser, suffix):
    return organiser.get("round file", suffix=suffix)["download"]["data"].decode("utf-8-sig")


def test_boards_keep_their_numbers_when_one_is_dropped_until_the_round_is_drawn_again():
    club = Organiser.of_new_club(TEN)
    club.next_round()
    for board in club.boards()[0:3:2]:
        club.do("delete game", game=board["id"])
    assert [board["board"] for board in club.boards()] == [2, 4, 5]
    assert [row[0] for row in printed(club, ".csv").splitlines()[1:]] == ["2", "4", "5"]
    club.next_round(open_boards="drop")
    assert [board["board"] for board in club.boards()] == [1, 2, 3]


def test_three_teams_are_printed_with_their_games():
    club = Organiser.of_new_club(TEN, "teams")
    club.next_round(teams=3)
    games = re.findall(r"Board (\d).*?Team (\d) v Team (\d)", printed(club, ".html"))
    assert games == [("1", "1", "2"), ("2", "1", "3"), ("3", "2", "3")]


def test_a_doubles_club_gets_doubles_and_four_who_wait_get_a_board():
    club = Organiser.of_new_club("Ann\nBen\nCy\nDee\nEve\nFay\nGus", "doubles")
    club.next_round()
    assert len(byes(club)) == 3
    club.do("latecomer", name="Hal")
    sizes = [len(side["players"]) for board in club.boards() for side in board["sides"]]
    assert sizes == [2, 2, 2, 2] and byes(club) == []
    assert club.state()["not_followed"] == []


def test_three_teams_all_meet_and_a_latecomer_joins_a_small_one():
    club = Organiser.of_new_club(TEN, "teams")
    club.next_round(teams=3)
    club.do("latecomer", name="Zed")
    labels = [[side["label"][-1] for side in board["sides"]] for board in club.boards()]
    assert labels == [["1", "2"], ["1", "3"], ["2", "3"]]
    teams = {side["name"] for board in club.boards() for side in board["sides"]}
    assert sorted(team.count("&") + 1 for team in teams) == [3, 4, 4]
    assert (club.tonight()["play"], club.tonight()["teams"]) == ("teams", 3)


def test_a_name_in_another_case_or_an_old_spelling_ticks_the_same_box():
    club = Organiser.of_new_club("Ann Lee\nBen\nCy")
    club.do("rename player", player="Ben", name="Benjamin")
    club.do("mark leaver", player="Cy", has_left=True)
    people = club.tonight(present=["ANN  lee", "ben", "Dee", "dee", "Anne Lee"])["people"]
    assert [(each["name"], each["is_new"], each["like"]) for each in people] == [
        ("Ann Lee", False, []),
        ("Anne Lee", True, ["Ann Lee"]),
        ("Benjamin", False, []),
        ("Dee", True, []),
    ]


def test_a_night_runs_past_midnight_and_its_open_boards_stay_in_sight():
    club = Organiser.of_new_club()
    club.do("next round", present=["Ann", "Ben"])
    club.now = "2026-04-01T00:30"
    club.next_round(open_boards="keep")
    assert club.tonight()["date"] == "2026-03-31" and seats(club) == [["Ann", "Ben"]]
    club.now = "2026-04-07T19:00"
    night = club.tonight()
    assert night["rounds"] == [] and all(each["is_here"] for each in night["people"])
    club.do("record", game=night["left_open"][0]["id"], result="first")
    assert [game["date"] for game in club.games()] == ["2026-03-31"] * 2
    assert len(club.tonight()["left_open"]) == 1


def test_a_rematch_is_noted_before_and_after_its_result():
    club = Organiser(file("log.csv", LOG))
    club.do("next round", present=["Ann", "Ben"])
    assert club.boards()[0]["note"] == "rematch"
    club.record_all()
    assert club.boards()[0]["note"] == "rematch"
    club.do("next round", present=["Ann", "Cy"])
    club.record_all()
    assert club.boards()[0]["note"] == ""


def test_as_of_changes_the_table_and_not_the_round():
    club = Organiser(
        file("log.csv", LOG + "2026-03-10,Eve,Ann,1-0\n"), rules={"as of": "2026-03-05"}
    )
    club.do("next round", present=["Eve", "Dee"])
    assert club.players()["Eve"]["rating"] == "1517"
    assert "Eve" not in [row[1] for row in club.get("ratings")["table"]["rows"]]


# Ben is 32 behind, and wins the first round. That counts in the second only in a new period.
@pytest.mark.parametrize(
    ("header", "labels", "chances"),
    [("Round", ["8", "9"], ["45%", "50%"]), ("Week", ["1", "2"], ["45%", "55%"])],
)
def test_a_night_starts_a_rating_period_of_its_own(header, labels, chances):
    log = f"Date,White,Black,Result,{header}\n2026-03-03,Ann,Ben,1-0,7\n"
    club = Organiser(file("log.csv", log), rules={"period": "column", "period column": header})
    for _ in range(2):
        club.do("next round", present=["Ann", "Ben"])
        club.record_all()
    rounds = club.tonight()["rounds"]
    assert [each["label"] for each in rounds] == labels
    assert [each["boards"][0]["sides"][0]["chance"] for each in rounds] == chances


@pytest.mark.parametrize("play", ["singles", "teams"])
@pytest.mark.parametrize("suffix", [".html", ".csv"])
def test_a_printed_round_follows_short_names(play, suffix):
    club = Organiser.of_new_club("Ann Smith\nBen Jones", play)
    club.do("set rules", rules={"short names": "on"})
    club.do("next round", present=["Ann Smith", "Ben Jones", "Cy Young"])
    text = club.get("round file", suffix=suffix)["download"]["data"].decode()
    assert all(name in text for name in ("Ann S.", "Ben J.", "Cy Y."))
    assert not any(name in text for name in ("Smith", "Jones", "Young"))


def test_a_game_typed_with_a_time_stays_before_the_round():
    club = Organiser(file("log.csv", "Date,White,Black,Result\n2026-03-31 18:00,Ann,Ben,1-0\n"))
    club.do("add game", entry=entry("Ben", "Ann"))
    assert club.summaries() == ["Ben beat Ann", "Ann beat Ben"]
