"""A cell that lists the members of a side."""

import re
import unicodedata
from functools import lru_cache

from elo_xl.core.players import names


@lru_cache(16)
def pattern_of(separator: str) -> re.Pattern[str]:
    """A word parts names only between spaces, unless its script is written without them."""
    before, after = (
        letter.isalnum() and unicodedata.east_asian_width(letter) != "W"
        for letter in (separator[0], separator[-1])
    )
    sign = re.escape(separator)
    return re.compile(r"(?<!\S)" * before + sign + r"(?!\S)" * after, re.IGNORECASE)


def members_in(cell: str, separator: str | None) -> list[str]:
    """Tidy, and without blanks."""
    if separator == "-" and " - " in cell:  # then Jean-Luc is one name
        separator = " - "
    parts = pattern_of(separator).split(cell) if separator else [cell]
    return [name for part in parts if (name := names.tidy(part))]
