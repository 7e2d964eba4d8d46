"""The tables of a page: the whole and then each group, with as many players as are listed."""

from collections.abc import Sequence
from typing import TypeVar

from elo_xl.core.cures import SetRule
from elo_xl.core.problems import InputError
from elo_xl.output.subjects import GroupedSubject

MOST_LINES = 10_000
_SHORTEST_CLEAR_NAME = 3  # letters: North is clear, but 1 needs its header, as Division 1
Part = TypeVar("Part", bound=GroupedSubject)


def parts_of(result: Part) -> dict[str, Part]:
    """Give the result for each tab of a page, by name: the whole as "", and then each group."""
    parts = {"": result}
    for value, group in result.groups.items():
        name = result.sharing.shown.in_text(value)  # a group's value may be a player's name
        parts[name] = group
    return parts


def heading_of(group: str, result: GroupedSubject) -> str:
    """Give the heading of a group's table: its name, after its header if the name is short."""
    needs_header = 0 < len(group) < _SHORTEST_CLEAR_NAME
    return f"{result.rules.by} {group}" if needs_header else group


def refuse_too_long(lengths: Sequence[int]) -> None:
    """Refuse a page whose tables, of these lengths, have too many lines in all."""
    lines = sum(lengths)
    if lines > MOST_LINES:
        cause = f"the page would have {lines:,} lines, and the limit is {MOST_LINES:,}"
        most_in_each = MOST_LINES // len(lengths)
        raise InputError(cause, cures=[SetRule("listed players", to=f"{most_in_each:,} or less")])
