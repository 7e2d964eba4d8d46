"""Rules and Games built by hand, with no reader in between."""

import math
import pickle

import pytest

from elo_xl.core.games import Games
from elo_xl.core.players.entrants import Entrant
from elo_xl.core.players.names import Roster
from elo_xl.core.problems import InputError
from elo_xl.core.rating import engine
from elo_xl.core.rules import Rules


def one_game(*players, **columns):
    roster = Roster()
    for name in players:
        roster.number(name)
    return Games(roster, row=[1], first=[(0,)], second=[(1,)], **columns)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("k", -1),
        ("k", math.nan),
        ("k", "32"),
        ("k", None),
        ("start_rating", math.inf),
        ("min_games", 1.5),
        ("rounding", 11),
        ("period", "year"),
        ("margin", "off"),
        ("season_regression", 2),
        ("player_column", 3),
    ],
)
def test_a_bad_rule_cannot_be_constructed(name, value):
    with pytest.raises(InputError) as refusal:
        Rules(**{name: value})
    assert refusal.value.problem.rule == name.replace("_", " ")


@pytest.mark.parametrize("rules", [Rules(), Rules(rounding=0)], ids=["fast", "general"])
def test_the_engine_does_not_change_its_input(rules):
    games, starting = one_game("Ann", "Ben", score=[1.0]), [Entrant("Ann", 1600.0), Entrant("Idle")]
    before = pickle.dumps((games, starting))
    standings = engine.rate(games, rules, starting)
    assert len(list(standings.steps())) == 1 and "Idle" in standings.names
    assert pickle.dumps((games, starting)) == before


@pytest.mark.parametrize("rules", [Rules(), Rules(rounding=5)], ids=["fast", "general"])
def test_a_fractional_score(rules):
    assert engine.rate(one_game("Ann", "Ben", score=[0.75]), rules, []).ratings == [1508, 1492]


def test_three_sides_each_play_the_other_two():
    games = one_game("Ann", "Ben", "Cy", score=[0.0], others=[((2,),)], places=[(2, 1, 3)])
    standings = engine.rate(games, Rules(), [Entrant("Ann", 1900.0)])
    # A lead of 400 is odds of ten to one.
    assert standings.ratings == pytest.approx(
        [
            1900 + 32 * ((0 - 10 / 11) + (1 - 10 / 11)) / 2,
            1500 + 32 * ((1 - 1 / 11) + (1 - 1 / 2)) / 2,
            1500 + 32 * ((0 - 1 / 11) + (0 - 1 / 2)) / 2,
        ]
    )
    assert (standings.wins, standings.losses) == ([0, 1, 0], [1, 0, 1])
