"""What a table may show to others, under the rules short names and listed players."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from elo_xl.core.players.short_names import ShortNames
from elo_xl.core.rules import Rules
from elo_xl.core.tables.columns import Table

_FIRST_SIDE = ("player", "partner")
_SECOND_SIDE = ("opponent", "opponent_partner")
_MAY_HOLD_NAMES = (*_FIRST_SIDE, *_SECOND_SIDE, "note", "group")
# The fields that give away a rating, each with the fields that say whose it is.
_RATINGS_OF = {
    "rating": _FIRST_SIDE,
    "team_rating": _FIRST_SIDE,
    "player_rating": _FIRST_SIDE,
    "player_before": _FIRST_SIDE,
    "player_after": _FIRST_SIDE,
    "opponent_rating": _SECOND_SIDE,
    "opponent_before": _SECOND_SIDE,
    "opponent_after": _SECOND_SIDE,
    "expected": (*_FIRST_SIDE, *_SECOND_SIDE),
}


def is_listed(rank: int | None, rules: Rules) -> bool:
    """Say whether a player of this rank may have their rating shown on a page or in a report.

    The rule listed players keeps that to the top so many. All who share the last such rank are
    shown.
    """
    if not rules.listed_players:
        return True
    return rank is not None and rank <= rules.listed_players


@dataclass(frozen=True)
class Sharing:
    """The names under which players are shown, and whose ratings may be shown."""

    shown: ShortNames = field(default_factory=ShortNames)
    listed: frozenset[str] | None = None  # the names whose ratings may be shown; None is all

    def with_short_names(self, table: Table) -> Table:
        """Give the table with every name shortened, if names are to be short."""
        if not self.shown:
            return table
        shorten = lru_cache(30_000)(self.shown.in_text)
        places = [at for at, name in enumerate(table.fields) if name in _MAY_HOLD_NAMES]

        def shortened(row: Sequence[object]) -> list[object]:
            cells = list(row)
            for at in places:
                cell = cells[at]
                if isinstance(cell, str):
                    cells[at] = shorten(cell)
            return cells

        table = table._replace(about=shorten(table.about))
        return _with_rows(table, map(shortened, table.rows))

    def for_display(self, table: Table) -> Table:
        """Give a table for a page or a report, with any short names, and hidden ratings blank.

        A rating is hidden if its player is not among the top so many of the rule listed players.
        """
        if self.listed is not None:
            fields = table.fields
            table = _with_rows(table, (self._blanked(fields, row) for row in table.rows))
        return self.with_short_names(table)

    def rows_for_display(self, table: Table) -> list[Any]:
        """Give a table's rows with any short names, and hidden ratings blank, in their own type.

        They must be named tuples.
        """
        shown = self.for_display(table).rows
        return [type(row)(*cells) for row, cells in zip(table.rows, shown, strict=True)]

    def _blanked(self, fields: Sequence[str], row: Sequence[object]) -> list[object]:
        """Give a row with None in each cell that would give away a rating that is to be hidden."""
        cells = dict(zip(fields, row, strict=True))
        for name, owners in _RATINGS_OF.items():
            sides = [str(cells[owner]) for owner in owners if cells.get(owner)]
            if name in cells and not all(map(self._is_listed, sides)):
                cells[name] = None
        return list(cells.values())

    def _is_listed(self, side: str) -> bool:
        """Say whether a player's rating may be shown, or all those of a side such as Ann & Ben."""
        listed = self.listed or frozenset()
        return side in listed or listed.issuperset(side.split(" & "))


def _with_rows(table: Table, rows: Iterator[Sequence[object]]) -> Table:
    """Give the table with other rows. A long table stays one that is read once, a row at a time."""
    if isinstance(table.rows, list):
        return table._replace(rows=list(rows))
    return table._replace(rows=rows)
