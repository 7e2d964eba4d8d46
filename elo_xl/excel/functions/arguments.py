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

INVALID = "Invalid inputs"
SCORES = (model.LOSS, model.DRAW, model.WIN)
LONGEST_TEXT = 255  # longer text reaches a cell through COM as #VALUE!

P = ParamSpec("P")


def explaining(function: Callable[P, Any]) -> Callable[P, Any]:
    """Answer bad input with one cell that names the cause."""

    @wraps(function)
    def answer(*args: P.args, **kwargs: P.kwargs) -> Any:
        try:
            return function(*args, **kwargs)
        except InputError as error:
            return shortened(f"{INVALID}: {' '.join(str(error).split())}")

    return answer


def shortened(text: str) -> str:
    return text if len(text) <= LONGEST_TEXT else text[: LONGEST_TEXT - 3] + "..."


def number(name: str, cell: object) -> float:
    value = cells.number_in(cell)
    if value is not None:
        return value
    if cells.is_blank(cell):
        raise InputError(f"{name} is blank; it needs a number")
    found = f"the text {quoted(cell)}" if isinstance(cell, str) else str(cell).upper()[:40]
    raise InputError(f"{name} is {error_in(cell) or found}; it needs a number")


def k_factor(cell: object) -> float:
    k = number("k", cell)
    if k < 0:
        raise InputError(f"k is {general(k)}; it must be 0 or more")
    return k


def game_score(name: str, cell: object) -> float:
    score = number(name, cell)
    if score not in SCORES and as_compared(score) not in SCORES:
        raise InputError(f"{name} is {general(score)}; it must be 1, 0.5 or 0")
    return score


def single(name: str, argument: object) -> object:
    grid = cells.grid_of(argument)
    if len(grid) > 1 or len(grid[0]) > 1:
        raise InputError(f"{name} must be one cell, not a range")
    return grid[0][0]


def rounded(value: float, digits: object) -> float | str:
    """The answer that a cell gets: rounded if asked, and #NUM! past the largest number."""
    if digits is not cells.OMITTED:
        value = excel_round(value, number("digits", digits))
    return value + 0.0 if math.isfinite(value) else OVERFLOW
