"""The conditions under which a column is taken for a fact, or a log for one of a row a player."""

import pytest

import elo_xl
from elo_xl.core.problems import or_none_if_refused
from tests.support.leagues import grid


def used(log, **rules):
    result = or_none_if_refused(lambda: elo_xl.rate(grid(log), **rules))
    return result.stated_rules if result else {}


@pytest.mark.parametrize(
    ("log", "game"),
    [
        ("Game,Player,Place / 1,A,1 / 1,B,2", "Game"),
        ("Table,Game,Player,Score / 1,1,A,9 / 1,1,B,2", "Table;Game"),
        ("Round,Player,Place / 1,A,1 / 1,B,2 / 2,A,1 / 2,B,2", "Round"),
        ("Round,Player,Place / 1,A,1 / 1,B,2", None),  # standings: each name is there once
        ("Season,Player,Place / 1,A,1 / 1,B,2 / 2,A,1 / 2,B,2", None),
        ("Game,Player,Met,Result / 1,Al,Bo,W / 1,Bo,Al,L", None),
        ("Round,Player,Team,Score / 1,A,Red,3 / 1,B,Tan,1 / 2,A,Red,0 / 2,B,Tan,1", None),
    ],
)
def test_a_row_a_player(log, game):
    assert used(log).get("game column") == game


def test_with_one_row_a_game_other_names_are_the_opponents():
    assert used("Game,Player,Met,Result / 1,Al,Cy,W / 2,Bo,Di,L")["opponent column"] == "Met"


def test_places_come_before_points_but_a_town_is_no_place():
    assert used("Game,Player,Place,Score / 1,A,1,3 / 1,B,2,9")["place column"] == "Place"
    assert used("Game,Player,Place,Score / 1,A,Ayr,3 / 1,B,Ayr,9")["score column"] == "Score"


@pytest.mark.parametrize(
    ("facts", "date"),
    [
        ("Gate / 45000 / 46000", None),
        ("Born,On / 2001-01-01,2025-01-01 / 2002-01-01,2025-01-02", "On"),
        ("Modified,Created / 2025-02-01,2025-01-01 / 2025-02-02,2025-01-02", "Created"),
        ("Date,Time / 2025-01-01,19.3 / 2025-01-01,20.15", "Date;Time"),
        ("Date,Time / 2025-01-01,3.25 / 2025-01-01,20.15", "Date"),  # how long they took
        (
            "Date,End time,Start time / 2025-01-01,20:00,19:00 / 2025-01-01,22:00,21:00",
            "Date;Start time",
        ),
    ],
)
def test_the_date(facts, date):
    rows = zip(("Winner,Loser", "Ann,Ben", "Ben,Cy"), facts.split(" / "), strict=True)
    assert used(" / ".join(map(",".join, rows))).get("date column") == date


def test_a_period_comes_before_a_round():
    assert used("Winner,Loser,Round,Period / A,B,1,1", period="column")["period column"] == "Period"


@pytest.mark.parametrize(
    ("ks", "is_doubted"),
    [("10 20 40 32", False), ("1 2 4", False), ("1 2 4 6", True), ("13 17 21 30", True)],
)
def test_k_is_doubted_where_it_looks_like_a_count(ks, is_doubted):
    log = [["Winner", "Loser", "K"], *(["Ann", "Ben", k] for k in ks.split())]
    assert bool(elo_xl.rate(log).warnings) == is_doubted
