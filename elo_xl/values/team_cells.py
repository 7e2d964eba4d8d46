"""A cell that lists the members of a side."""

import re
import unicodedata
from functools import lru_cache

from elo_xl.core.players import names


@lru_cache(16)
def pattern_of(separator: str) -> re.Pattern[str]:
    """Give the pattern that finds a separator. A word, such as "and", must stand between spaces."""
    pattern = re.escape(separator)
    if _needs_a_space(separator[0]):
        pattern = rf"(?<!\S){pattern}"
    if _needs_a_space(separator[-1]):
        pattern = rf"{pattern}(?!\S)"
    return re.compile(pattern, re.IGNORECASE)


def _needs_a_space(character: str) -> bool:
    """Tell whether this is a letter or digit of a script that has spaces between its words."""
    return character.isalnum() and unicodedata.east_asian_width(character) != "W"


def members_in(cell: str, separator: str | None) -> list[str]:
    """Split a team's cell, such as "Ann & Ben", into tidied names. Blank ones are left out."""
    if separator == "-" and " - " in cell:  # then Jean-Luc is one name
        separator = " - "
    parts = pattern_of(separator).split(cell) if separator else [cell]
    return [name for name in map(names.tidy, parts) if name]
