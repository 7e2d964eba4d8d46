"""Cells of names, to players."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import chain

from elo_xl.cells.table import LEFT_OUT, refuse_broken
from elo_xl.core.games import MOST_MEMBERS, Side
from elo_xl.core.players import names
from elo_xl.core.problems import Code, InputError, quoted
from elo_xl.core.rules.rule import named
from elo_xl.logs.scan.batch import Memo
from elo_xl.values.non_names import refuse_list
from elo_xl.values.team_cells import members_in


class Players:
    def __init__(
        self,
        roster: names.Roster,
        is_csv: bool,
        separator: str | None,
        is_suspect: Callable[[str], bool],
    ) -> None:
        self.roster, self._is_csv, self.separator = roster, is_csv, separator
        self.has_split = False  # whether any cell held several names
        # A blank, a bye, a suspect or a broken cell has none.
        self.sides = Memo(lambda cell: None if is_suspect(cell) else self.side([cell]) or None)
        self.members = lru_cache(30_000)(self._members)
        self._teams: dict[Side, Side] = {}

    def _members(self, cell: str) -> list[str]:
        """The names in a cell: one at most, unless there is a team separator."""
        refuse_broken(cell)
        refuse_list(cell)
        if self.separator and cell.endswith(LEFT_OUT):
            cause = f"{quoted(cell)} was not read to its end"
            raise InputError(f"{cause}; call the sides Team A and Team B", Code.LONG_NAME)
        aliases = self.roster.aliases
        is_listed = aliases and names.key(cell) in aliases
        found = members_in(cell, None if is_listed else self.separator)
        for name in (name for name in found if len(name) > names.LONGEST_NAME):
            cause = f"the name {quoted(name)} is over {names.LONGEST_NAME} characters long"
            cure = f"shorten it or, if it lists a team, set {named('team separator')}"
            raise InputError(f"{cause}; {cure}", Code.LONG_NAME)
        parts = cell.split(self.separator) if self.separator else [cell]  # a line may end after one
        runs_on = "\n" in cell and any("\n" in part.strip() for part in parts)
        if self._is_csv and runs_on and {*cell} & {*",;\t"}:
            cause = f"the name {quoted(found[0])} runs over several rows"
            raise InputError(f"{cause}; close its quotation mark")
        if found[1:] and names.BYE in map(str.lower, found):
            cause = f"{quoted(cell)} has BYE among its names; leave out one or the other"
            raise InputError(cause, Code.NO_NAME)
        self.has_split |= len(found) > 1
        typed = map(names.unescaped, found) if self._is_csv else found
        return [aliases.get(names.key(name), name) if aliases else name for name in typed]

    def side(self, cells: Sequence[str]) -> Side:
        members = [name for cell in cells for name in self.members(cell)]
        refuse_large_side(len(members))
        side = tuple([self.roster.number(name) for name in members if name.lower() != names.BYE])
        self.refuse_repeats(side)
        return self.team([side])

    def team(self, members: Sequence[Side | None]) -> Side:
        """Equal sides are one object."""
        side = tuple(chain.from_iterable(filter(None, members)))
        return self._teams.setdefault(side, side)

    def refuse_repeats(self, players: Sequence[int], deed: str = "is in this game twice") -> None:
        if len(set(players)) < len(players):
            name = quoted(self.roster.names[max(players, key=players.count)])
            raise InputError(f"{name} {deed}; correct one of the names", Code.PLAYS_ITSELF)


def refuse_large_side(members: int) -> None:
    if members > MOST_MEMBERS:
        cause = f"a side has over {MOST_MEMBERS} members, which is the most that can be rated"
        raise InputError(f"{cause}; rate it under one name", Code.LONG_NAME)
