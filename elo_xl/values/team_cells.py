"""A cell that lists the members of a side."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache

from elo_xl.cells.vocabulary import cells
from elo_xl.core.players import names

USUAL_SIGNS = ("+", "&", "/", ";", "|", "•", ",", "、")  # the best for a league come first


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


@lru_cache(1)
def _usual_patterns() -> list[re.Pattern[str]]:
    """Give a pattern for each usual separator, and lastly one that finds any of them."""
    each = [pattern_of(separator) for separator in (*USUAL_SIGNS, " - ", *sorted(cells("and")))]
    any_of_them = "|".join(pattern.pattern for pattern in each)
    return [*each, re.compile(any_of_them, re.IGNORECASE)]


def may_list_a_team(text: str) -> bool:
    """Say whether a text holds any of the usual separators."""
    return bool(_usual_patterns()[-1].search(text))


def team_in(text: str, is_known: Callable[[str], bool]) -> list[str]:
    """Split a text such as "Ann, Ben and Cy" if it names two or more known players, or give [].

    Of the usual separators, that which finds the most is taken, since a name may hold another.
    """
    splits = [pattern.split(text) for pattern in _usual_patterns()]
    teams = [[name for name in map(names.tidy, parts) if name] for parts in splits]
    best = max(teams, key=lambda team: sum(map(is_known, team)))
    return best if sum(map(is_known, best)) > 1 else []
