"""Conditions on a row's cells, as the rules where and competition state them."""

import re
from functools import lru_cache
from typing import NamedTuple

from elo_xl.core.players import names


class Condition(NamedTuple):
    """That the cell under a header has, or does not have, a value."""

    header: str
    must_differ: bool
    value: str

    def is_met_by(self, cell: str) -> bool:
        """Say whether a cell's text meets the condition, whatever its letter case and spaces."""
        is_same = bare(cell) == bare(self.value)
        return is_same != self.must_differ


def conditions_in(text: str) -> list[Condition]:
    """Read conditions such as Event=Cup;Round!=Final. A value may hold a semicolon."""
    conditions = []
    for part in re.split(r";(?=[^;=]+=)", text):
        header, sign, value = map(names.tidy, part.partition("="))
        if sign:
            must_differ = header.endswith("!")
            conditions.append(Condition(header.rstrip("! "), must_differ, value))
    return conditions


@lru_cache(4_096)
def bare(text: str) -> str:
    """Give a text as it is compared: without its letter case and its spaces."""
    return names.key(text).replace(" ", "")
