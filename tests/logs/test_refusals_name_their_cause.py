"""Each way in which a row, a column or a rule can be at fault is named."""

import pytest

import elo_xl
from tests.support.leagues import grid

DUEL, SEATS = "Winner,Loser", "P1,P2,P3,Pts 1,Pts 2,Pts 3"
PLACES = "Game,Player,Place"
SETS = {"player column": "A", "opponent column": "B", "score column": "C;D"}


@pytest.mark.parametrize(
    ("log", "rules", "cause"),
    [
        (f"{DUEL} / Ann,Ben", {"header row": 5}, "row 5 has no headers"),
        (f"{DUEL},K / Ann,Ben,20 / Ben,Cy,lots", {"k column": "K"}, 'row 3: k is "lots"'),
        (f"{DUEL} / Ann+BYE,Ben+Cy", {"team separator": "+"}, "has BYE among its names"),
        (
            f"{DUEL},Day,At / Ann,Ben,2025-01-01,19:00 / Ben,Cy,2025-01-01,soon",
            {"date column": "Day;At"},
            'row 3: the time "soon"',
        ),
        ("Player,Opponent,Won,Lost / Ann,Ben,1,0 / Ben,Cy,1,1", {}, 'row 3: both "Won" and "Lost"'),
        ("Ann,Ben,6,6,3", SETS | {"opponent score column": "E"}, "as many columns of points"),
        ("Ann,Ben,Cy,Di,W", {"partner column": "B"} | SETS, "named twice"),
        (
            "Home,Away,Result,With / Ann,Ben,W,Cy",
            {"partner column": "With"},
            "only one side has a partner column",
        ),
        ("Mig,Dig,Han,Result / Ann,Ben,Cy,W", {"player column": "Mig"}, "only one side's column"),
        (
            f"{SEATS} / A,B,C,1,2,3",
            {"player column": "A:C", "score column": "D;E"},
            "each of the 3",
        ),
        (f"{SEATS} / A,B,C,1,2,3 / A,B,C,1,,3", {}, 'row 3: "Pts 2" has no result'),
        (f"{SEATS},Winner / A,B,C,1,2,3,A", {"scoring": "share"}, "does not have the most points"),
        (f"{SEATS},Winner / A,B,C,1,2,3,C / A,B,C,,,,A", {"scoring": "share"}, "game's points"),
        (
            "Ann,Ben,Cy / 1,2,3 / 4,,",
            {"grid columns": "A:C"},
            "row 3: a game needs the points of 2",
        ),
        ("Ann,Ben,Cy / 1,2,3", {"grid columns": "A"}, "two or more columns"),
        ("Game,X,Y,Place / 1,A,B,1", {"place column": "Place"}, "which column holds the player"),
        ("Player,Place / A,1 / B,2", {"place column": "Place"}, "which rows belong to one game"),
        (f"{PLACES} / ,A,1 / 1,B,2 / 1,C,1", {}, 'row 2: "Game" is blank'),
    ],
)
def test_a_refusal(log, rules, cause):
    with pytest.raises(elo_xl.InputError, match=cause):
        elo_xl.rate(grid(log), rules=rules)


@pytest.mark.parametrize(
    ("players", "cause"),
    [
        ("Ann,1500,3 / Ben,1400,4", "head those two Player and Rating"),
        ("Player,Has left,Has left / Ann,no,yes", 'two columns "Has left"'),
        ("Player,Also known as / Ann,Bye", "BYE marks a bye"),
    ],
)
def test_a_list_of_players_is_refused(players, cause):
    with pytest.raises(elo_xl.InputError, match=cause):
        elo_xl.rate(grid(f"{DUEL} / Ann,Ben"), ratings=grid(players))


@pytest.mark.parametrize(
    ("log", "rules", "cause"),
    [
        (f"{DUEL},Period / A,B,1 / A,C,2 / B,C,1", {"period": "column"}, "A period comes back"),
        (f"{PLACES} / 2,A,1 / 2,B,2 / 1,A,2 / 1,B,1", {}, "order of their first rows"),
        (f"{PLACES},K / 1,A,1,20 / 1,B,2,40", {}, "differ in their k"),
        (f"{DUEL},Date / A,B,2025-01-01 10:00 UTC / A,C,2025-01-01 11:00 XYZT", {}, '"XYZT"'),
        (
            "Home,Away,Score / Ann,Ben,2-1 / Ben,Cy,0-3 / Cy,Ann,15:00",
            {"score column": "Score"},
            "kick-off time",
        ),
    ],
)
def test_a_warning(log, rules, cause):
    assert cause in " ".join(elo_xl.rate(grid(log), rules=rules).warnings)
