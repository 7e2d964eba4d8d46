"""The two documented formulas, for one game's cells."""

import math

from elo_xl.cells.contents import OVERFLOW
from elo_xl.core import model
from elo_xl.core.problems import InputError
from elo_xl.excel.functions import arguments

EXPECTED_DIGITS = 4
UPDATE_DIGITS = 1


def expected(*inputs: object) -> float | str:
    return _documented(False, *inputs)


def update(*inputs: object) -> float | str:
    return _documented(True, *inputs)


def _documented(updates: bool, *inputs: object) -> float | str:
    try:
        rating = arguments.number("rating", inputs[0])
        lead = rating - arguments.number("opponent_rating", inputs[1])
        k = arguments.k_factor(inputs[2])
        score = arguments.game_score("score", inputs[3])
        digits = arguments.number("digits", inputs[4])
    except InputError:
        return arguments.INVALID
    expectation = model.expectation(lead)
    if expectation == 0 or math.isinf(lead):
        return OVERFLOW
    value = rating + model.change(k, score, expectation) if updates else expectation
    return arguments.rounded(value, digits)
