"""What a result may show to others, under the rules short names and listed players."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from elo_xl.core.players import names
from elo_xl.core.players.short_names import ShortNames
from elo_xl.core.rating.engine import Standings
from elo_xl.core.rules import Rules
from elo_xl.core.tables.columns import Table
from elo_xl.core.tables.leaderboard import Leaderboard

if TYPE_CHECKING:
    from elo_xl.jobs.result import Result

_FIRST_SIDE = ("player", "partner")
_SECOND_SIDE = ("opponent", "opponent_partner")
_MAY_HOLD_NAMES = (*_FIRST_SIDE, *_SECOND_SIDE, "note", "group")
# The fields that tell a rating, each with the fields that say whose it is.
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
_RANKING_RULES = ("min games", "inactive days")


def is_listed(rank: int | None, rules: Rules) -> bool:
    """Those who share the last place are all listed."""
    return not rules.listed_players or (rank is not None and rank <= rules.listed_players)


@dataclass(frozen=True)
class Sharing:
    shown: ShortNames = field(default_factory=ShortNames)
    listed: frozenset[str] | None = None  # the names whose ratings may be told; None is all

    def with_short_names(self, table: Table) -> Table:
        if not self.shown:
            return table
        shorten = lru_cache(30_000)(self.shown.in_text)
        places = [at for at, name in enumerate(table.fields) if name in _MAY_HOLD_NAMES]

        def shortened(row: Sequence[object]) -> list[object]:
            cells = [*row]
            for at in places:
                if isinstance(cell := cells[at], str):
                    cells[at] = shorten(cell)
            return cells

        table = table._replace(about=shorten(table.about))
        return _with_rows(table, map(shortened, table.rows))

    def for_display(self, table: Table) -> Table:
        """Give a table for a page or a report: with short names, and no unlisted rating."""
        if self.listed is not None:
            table = _with_rows(table, (self._blanked(table.fields, row) for row in table.rows))
        return self.with_short_names(table)

    def rows_for_display(self, table: Table) -> list[Any]:
        """Give the same as `for_display`, in the rows' own type. They must be named tuples."""
        shown = self.for_display(table).rows
        return [type(row)(*cells) for row, cells in zip(table.rows, shown, strict=True)]

    def _blanked(self, fields: Sequence[str], row: Sequence[object]) -> list[object]:
        cells = dict(zip(fields, row, strict=True))
        for name, owners in _RATINGS_OF.items():
            sides = [str(cells[owner]) for owner in owners if cells.get(owner)]
            if name in cells and not all(map(self._is_listed, sides)):
                cells[name] = None
        return [*cells.values()]

    def _is_listed(self, side: str) -> bool:
        listed = self.listed or frozenset()
        return side in listed or listed.issuperset(side.split(" & "))


def sharing_of(standings: Standings, passed_over: Mapping[str, Any]) -> Sharing:
    """List those whom the standings would, also by the rules that this job has passed over."""
    if not standings.rules.listed_players:
        return Sharing()
    of_ranking = {name: passed_over[name] for name in _RANKING_RULES if name in passed_over}
    rules = standings.rules.with_values(of_ranking)
    ranks = Leaderboard(replace(standings, rules=rules)).ranks
    listed = [standings.names[player] for player, rank in ranks.items() if is_listed(rank, rules)]
    return Sharing(listed=frozenset(listed))


def completed(shown: ShortNames, result: "Result") -> ShortNames:
    """Add anyone whom only this result has, such as a newcomer who is present tonight.

    Newcomers go by their boards, since that is the order in which a log will get their games.
    """
    for name in result.reading.games.roster.names:
        shown.add(name)
    present = {names.key(name) for name in result.rules.present}
    for row in result.table.rows if present else ():
        for cell in row:
            if isinstance(cell, str) and names.key(cell) in present:
                shown.add(cell)
    return shown


def _with_rows(table: Table, rows: Iterator[Sequence[object]]) -> Table:
    """A long table stays one that is read once, a row at a time."""
    return table._replace(rows=[*rows] if isinstance(table.rows, list) else rows)
