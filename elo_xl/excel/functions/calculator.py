"""A rating period, a rating difference and solving backwards."""

from collections.abc import Callable
from functools import partial

from elo_xl.cells.contents import OVERFLOW
from elo_xl.core import model
from elo_xl.core.cures import Mend
from elo_xl.core.numbers import general
from elo_xl.core.problems import InputError
from elo_xl.core.rating import solve
from elo_xl.excel import cells
from elo_xl.excel.functions import arguments
from elo_xl.excel.functions.arguments import explaining, number, rounded, single

_SOLVERS: dict[str, Callable[..., float]] = {
    "rating": solve.for_rating,
    "opponent_rating": solve.for_opponent_rating,
    "k": solve.for_k,
    "score": solve.for_score,
}
_READERS: dict[str, Callable[[object], float]] = {
    "rating": partial(number, "rating"),
    "opponent_rating": partial(number, "opponent_rating"),
    "k": arguments.k_factor,
    "score": partial(arguments.game_score, "score"),
}


@explaining
def period(
    rating: object, opponent_ratings: object, k: object, scores: object, digits: object
) -> float | str:
    """Calculate ELO_PERIOD: the rating after games that are all rated from the one before them.

    `opponent_ratings` and `scores` are ranges with a cell for each game. Blank games are skipped.
    """
    start = number("rating", single("rating", rating))
    factor = arguments.k_factor(single("k", k))
    opponents, place = _column_or_row("opponent_ratings", opponent_ratings)
    results, _ = _column_or_row("scores", scores)
    if len(opponents) != len(results):
        first_unmatched = min(len(opponents), len(results)) + 1
        raise InputError(
            f"opponent_ratings has {len(opponents)} cells and scores has {len(results)}, so "
            f"{place} {first_unmatched} is in only one",
            cures=[Mend("make them as long")],
        )
    scored = 0.0
    expected = 0.0
    for position, (opponent, result) in enumerate(zip(opponents, results, strict=True), 1):
        if cells.is_blank(opponent) and cells.is_blank(result):
            continue
        where = f"in {place} {position} of the range"
        lead = start - number(f"the opponent's rating {where}", opponent)
        expected += model.expectation(lead)
        scored += arguments.game_score(f"the score {where}", result)
    return rounded(start + model.change(factor, scored, expected), single("digits", digits))


def _column_or_row(name: str, argument: object) -> tuple[list[object], str]:
    """Give the cells of a range that is one column or one row. Refuse any other shape.

    With them comes the word by which a message counts them: "row" down a column, or else "column".
    """
    grid = cells.grid_of(argument)
    if all(len(row) == 1 for row in grid):
        return [row[0] for row in grid], "row"
    if len(grid) == 1:
        return list(grid[0]), "column"
    raise InputError(f"{name} must be one column or one row")


@explaining
def difference(expected: object, digits: object) -> float | str:
    """Give the lead in rating that has this expected score."""
    share = number("expected", expected)
    if not 0 < share < 1:
        raise InputError(f"expected is {general(share)}; it must be above 0 and below 1")
    return rounded(model.lead_for(share), digits)


@explaining
def solution(unknown: object, target_rating: object, *inputs: object) -> float | str:
    """Calculate ELO_SOLVE: the value of one input that makes a game end at the target rating.

    `unknown` names that input, such as "k". `inputs` are the cells of the rating, the opponent's
    rating, k, the score and the digits. The unknown's own cell is ignored.
    """
    *game_cells, digits = inputs
    words = str(unknown).lower().replace("-", " ").split()
    name = "_".join(words)
    if name not in _SOLVERS:
        raise InputError('unknown must be "rating", "opponent_rating", "k" or "score"')
    target = number("target_rating", target_rating)
    known = {
        key: read(cell)
        for (key, read), cell in zip(_READERS.items(), game_cells, strict=True)
        if key != name
    }
    try:
        return rounded(_SOLVERS[name](target, **known), digits)
    except ZeroDivisionError:  # an expectation too close to 1 for a double
        return OVERFLOW
