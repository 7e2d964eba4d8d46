"""Numbers that stand among points, but may be codes for an absence or a game not played."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise

from elo_xl.core.numbers import number_from_text

_MOST_NEGATIVE_CODES = 3
_COMMON = 1 / 8  # of a grid's cells
_ENOUGH_POINTS = 4  # cells, to tell what a grid's points are like
_USUAL_CODE = re.compile(r"(?:-1|-9|-?99+)(?:\.0)?")


def negatives_in(cells: Iterable[str]) -> list[str]:
    """List the cells that are negative numbers, each once."""
    return [cell for cell, number in _numbers_in(cells).items() if number < 0]


def are_ordinary(negatives: Iterable[str]) -> bool:
    """Tell whether a log has too many different negative scores for them to be codes.

    One or two, such as -1, may mark games not played. Many are real points, as in golf or Skat.
    """
    return len(set(_numbers_in(negatives).values())) > _MOST_NEGATIVE_CODES


def codes_for_absence(cells: Sequence[str], meanings: Mapping[str, str]) -> list[str]:
    """List the numbers that may mean "absent", in a log with a column of points for each player.

    Those are a 0 that is very common, and an outlier that is common or is a usual code such as -1
    or 99. `meanings` has what the user said that cells mean, as {"0": "played"}. Those are not
    listed.
    """
    counts = Counter(cells)
    played = [cell for cell in counts if meanings.get(cell, "played") == "played"]
    numbers = _numbers_in(played)
    # Whoever leaves cells blank for those who are absent has little need of a code.
    common = max(counts[""], len(cells) * _COMMON)
    codes = [cell for cell in numbers if numbers[cell] == 0 and counts[cell] > common]
    for cell in _outliers(numbers, counts):
        if counts[cell] > max(common, 1) or _USUAL_CODE.fullmatch(cell):
            codes.append(cell)
    return [code for code in codes if code not in meanings]


def _outliers(numbers: Mapping[str, float], counts: Counter[str]) -> Iterator[str]:
    """Give the cells that stand out: a sole negative number, and a highest far above the rest.

    `numbers` has the number in each distinct cell, and `counts` has how often that cell occurs.
    """
    negatives = negatives_in(numbers)
    if len(negatives) == 1:
        yield negatives[0]
    rising = sorted(numbers.keys() - negatives, key=numbers.__getitem__)
    cells_below_highest = sum(counts[cell] for cell in rising[:-1])
    if len(rising) < 3 or cells_below_highest < _ENOUGH_POINTS:
        return
    steps = [numbers[above] - numbers[below] for below, above in pairwise(rising)]
    if steps[-1] > 2 * max(steps[:-1]):
        yield rising[-1]


def _numbers_in(cells: Iterable[str]) -> dict[str, float]:
    """Give the number of each distinct cell that holds one."""
    numbers = {cell: number_from_text(cell) for cell in cells}
    return {cell: number for cell, number in numbers.items() if number is not None}
