"""What the worksheet functions accept, and how they answer when they cannot."""

import math
from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec

from elo_xl.cells.contents import OVERFLOW, error_in
from elo_xl.core import model
from elo_xl.core.numbers import as_compared, excel_round, general
from elo_xl.core.problems import InputError, quoted
from elo_xl.excel import cells
from elo_xl.excel.functions.voice import VOICE

INVALID = "Invalid inputs"
SCORES = (model.LOSS, model.DRAW, model.WIN)
LONGEST_TEXT = 255  # longer text reaches a cell through COM as #VALUE!

P = ParamSpec("P")


def explaining(function: Callable[P, Any]) -> Callable[P, Any]:
    """Decorate a worksheet function to give the text "Invalid inputs: ..." for an InputError.

    The text says what is wrong and how to mend it, and is short enough for a cell.
    """

    @wraps(function)
    def answer(*args: P.args, **kwargs: P.kwargs) -> Any:
        try:
            return function(*args, **kwargs)
        except InputError as error:
            on_one_line = " ".join(error.problem.in_voice(VOICE).text.split())
            return shortened(f"{INVALID}: {on_one_line}")

    return answer


def shortened(text: str) -> str:
    """Cut a text to the length that a cell can get."""
    return text if len(text) <= LONGEST_TEXT else text[: LONGEST_TEXT - 3] + "..."


def number(name: str, cell: object) -> float:
    """Give the number in a cell. Refuse anything else, in a message that calls the cell `name`."""
    value = cells.number_in(cell)
    if value is not None:
        return value
    raise InputError(f"{name} is {_described(cell)}; it needs a number")


def _described(cell: object) -> str:
    """Say what a cell holds that is no number."""
    if cells.is_blank(cell):
        return "blank"
    error = error_in(cell)
    if error:
        return error
    if isinstance(cell, str):
        return f"the text {quoted(cell)}"
    return str(cell).upper()[:40]  # as TRUE


def k_factor(cell: object) -> float:
    """Give the K in a cell. Refuse anything but a number of 0 or more."""
    k = number("k", cell)
    if k < 0:
        raise InputError(f"k is {general(k)}; it must be 0 or more")
    return k


def game_score(name: str, cell: object) -> float:
    """Give the score in a cell. Refuse it unless Excel would take it to equal 1, 0.5 or 0.

    The message calls the cell `name`.
    """
    score = number(name, cell)
    if score not in SCORES and as_compared(score) not in SCORES:
        raise InputError(f"{name} is {general(score)}; it must be 1, 0.5 or 0")
    return score


def single(name: str, argument: object) -> object:
    """Give the only cell of the argument called `name`. Refuse a range of several."""
    grid = cells.grid_of(argument)
    if not cells.is_one_cell(grid):
        raise InputError(f"{name} must be one cell, not a range")
    return grid[0][0]


def rounded(value: float, digits: object) -> float | str:
    """Round a value as Excel does, unless `digits` is omitted. Infinity gives #NUM!."""
    if digits is not cells.OMITTED:
        value = excel_round(value, number("digits", digits))
    if not math.isfinite(value):
        return OVERFLOW
    return value + 0.0  # which turns -0.0 into 0.0
