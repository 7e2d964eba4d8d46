"""A cell that holds the sides of a game, as in "Ann v Ben" or "Ann, Ben, Cy"."""

import re
from functools import lru_cache

from elo_xl.cells.vocabulary import cells, either
from elo_xl.values.team_cells import pattern_of

_BETWEEN_SIDES = "between sides"


def sides_in(cell: str, separator: str | None) -> list[str]:
    """Split a cell such as "Ann v Ben" into its sides, of which some may be blank.

    With no separator, a word such as v or vs parts them. A cell that has none is one side.
    """
    for pattern in _patterns(separator):
        sides = pattern.split(cell)
        if len(sides) > 1:
            return [side.strip() for side in sides]
    return [cell]


@lru_cache(16)
def _patterns(separator: str | None) -> list[re.Pattern[str]]:
    """Give the patterns that part a cell's sides, with the least likely to cut a name first."""
    if separator is None or separator.lower() in cells(_BETWEEN_SIDES):
        word = either(_BETWEEN_SIDES)
        # A capital V may be an initial, as in "Jan V v Ben" and "Jan V VS Ben".
        spellings = [word, rf"(?=\S\S)(?i:{word})", f"(?i:{word})"]
        return [re.compile(rf"(?<!\S){spelling}(?!\S)") for spelling in spellings]
    if separator in (",", ";"):
        return [pattern_of(separator)]
    # A sign between spaces comes first, so that "Jean-Luc - Ben" has two sides.
    spaced = re.compile(rf"(?<!\S){re.escape(separator)}(?!\S)")
    return [spaced, pattern_of(separator)]
