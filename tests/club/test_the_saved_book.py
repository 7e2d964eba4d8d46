"""Where a saved book keeps rematch games, and how it shows a team's names."""

import io

import openpyxl
import pytest

from tests.support.organiser import Organiser, file, typed_in

pytestmark = pytest.mark.usefixtures("small_leagues")
LOG = "Date,White,Black,Result\n2026-03-03,Ann,Ben,1-0\n2026-03-03,Cy,Dee,0-1\n"
REMATCH = "rematch games"


def book_in(data):
    return openpyxl.load_workbook(io.BytesIO(data), data_only=True)


def rematch_games_in(reply):
    """Give the rule as Tonight has it, and as Settings has it."""
    book = book_in(reply["download"]["data"])
    settings = dict(book["Settings"].iter_rows(max_col=2, values_only=True))
    return book["Tonight"]["B8"].value, settings.get(REMATCH)


def test_rematch_games_is_kept_in_one_place_and_tonight_overrules_settings():
    club = Organiser(file("log.csv", LOG), rules={REMATCH: "5"})
    assert rematch_games_in(club.save()) == (5, None)
    assert rematch_games_in(club.get("league", league={"new_season": True})) == (5, None)
    assert b"rematch games,5" in club.get("rules file")["download"]["data"]
    club.do("set rules", rules={REMATCH: "12"})
    assert rematch_games_in(club.save()) == (None, 12)
    assert club.state()["settings"][REMATCH] == "12"

    typed_in(club, lambda book: book["Tonight"].cell(8, 2, 3))
    assert club.state()["settings"][REMATCH] == "3"
    club.do("set rules", rules={REMATCH: "1"})
    assert rematch_games_in(club.save()) == (1, None)


@pytest.mark.parametrize("play", ["singles", "teams"])
def test_the_names_of_a_team_are_not_cut_off(play):
    club = Organiser.of_new_club("\n".join(f"Maximiliana Wood {n}" for n in range(10)), play)
    club.save()
    club.next_round(play="teams")
    games = book_in(club.save()["download"]["data"])["Games"]
    assert games["B2"].value.count("Wood") == 5
    for letter in "BC":
        assert games.column_dimensions[letter].width > len(games[f"{letter}2"].value) > 90
