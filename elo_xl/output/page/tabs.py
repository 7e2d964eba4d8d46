"""The tables of a page: the whole and then each group, with as many players as are listed."""

from collections.abc import Sequence
from typing import TypeVar

from elo_xl.core.problems import InputError
from elo_xl.core.rules.rule import named
from elo_xl.output.subjects import GroupedSubject

MOST_LINES = 10_000
Part = TypeVar("Part", bound=GroupedSubject)


def parts_of(result: Part) -> dict[str, Part]:
    """A group's value may be a player's name."""
    shown = result.sharing.shown.in_text
    return {"": result} | {shown(value): part for value, part in result.groups.items()}


def refuse_too_long(lengths: Sequence[int]) -> None:
    if sum(lengths) > MOST_LINES:
        cause = f"the page would have {sum(lengths):,} lines, and the limit is {MOST_LINES:,}"
        cure = f"set {named('listed players')} to {MOST_LINES // len(lengths):,} or less"
        raise InputError(f"{cause}; {cure}", rule="listed players")
