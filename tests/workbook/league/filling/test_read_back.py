"""No league is handed over unless it reads back as it was given."""

from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from elo_xl.app.entry import answer
from elo_xl.workbook.league import writing

pytestmark = pytest.mark.usefixtures("small_leagues")

LOG = "Date,Player,Opponent,Score\n2025-03-01,Ann,Ben,1\n2025-03-01,Cy,Ann,1\n"
PLAYERS = "Player,Rating\nAnn,1600\nZoe,1400\n"


def lose_a_game(contents):
    del contents.games.rows[2]


def add_a_game(contents):
    contents.games.rows.append([date(2025, 3, 2), "Ben", "Cy", 1, 3])


def swap_two_games(contents):
    _, first, second = contents.games.rows
    first[:4], second[:4] = second[:4], first[:4]  # the numbers stay where they are


def move_a_game(contents):
    contents.games.rows[2][0] = date(2025, 3, 9)


def lose_a_player(contents):
    del contents.players.rows[2]


def add_a_player(contents):
    contents.players.rows.append(["Yan", 1500, "", "", ""])


def change_k(contents):
    return replace(contents, rules=replace(contents.rules, k=31))


@pytest.fixture
def spoil(monkeypatch):
    """Make the writer go wrong, as a fault in it would."""
    build = writing.build

    def spoil(fault):
        monkeypatch.setattr(writing, "build", lambda contents: build(fault(contents) or contents))

    return spoil


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        (lose_a_game, "lose or change the game in row 3"),
        (add_a_game, "row 4 of its Games would be a game that was not given"),
        (swap_two_games, "row 2 on another day or out of turn"),
        (move_a_game, "row 3 on another day or out of turn"),
        (lose_a_player, 'lose the player "Zoe"'),
        (add_a_player, 'gain a player "Yan"'),
        (change_k, 'would rate "Ann"'),
    ],
)
def test_a_league_that_differs_from_its_log_is_not_written(run, spoil, fault, words):
    Path("log.csv").write_text(LOG)
    Path("players.csv").write_text(PLAYERS)
    spoil(fault)
    done = run("league", "log.csv", "--ratings", "players.csv", "--capacity", 5)
    assert done.status == 1
    assert words in done.err
    assert sorted(path.name for path in Path().iterdir()) == ["log.csv", "players.csv"]


def test_nor_is_a_repair_downloaded(run, spoil):
    Path("log.csv").write_text(LOG)
    assert run("league", "log.csv", "--capacity", 5, "-o", "club.xlsx").status == 0
    spoil(lose_a_game)
    files = [{"name": "club.xlsx", "data": Path("club.xlsx").read_bytes()}]
    reply = answer({"wants": "league", "files": files, "league": {"capacity": "5"}})
    assert "download" not in reply
    assert "The league was not written" in reply["refusal"]["text"]
