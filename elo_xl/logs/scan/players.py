"""Cells of names, to players."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import chain

from elo_xl.cells.table import LEFT_OUT, refuse_broken
from elo_xl.core.cures import Cure, Mend, SetRule, Suggestion
from elo_xl.core.games import MOST_MEMBERS, Side
from elo_xl.core.players import names
from elo_xl.core.problems import Code, InputError, quoted
from elo_xl.logs.context import Context
from elo_xl.logs.scan.batch import Memo
from elo_xl.values.non_names import refuse_list
from elo_xl.values.team_cells import members_in


class Players:
    """Turns the cells of one log into sides, and adds each new name to the roster."""

    def __init__(
        self,
        context: Context,
        is_csv: bool,
        separator: str | None,  # between the members of a team
        is_suspect: Callable[[str], bool],  # whether a cell's row may be no game
    ) -> None:
        self.roster = context.roster
        self.reads_schedule = context.reads_schedule
        self._refused_names = context.refused_names
        self.separator = separator
        self._is_csv = is_csv
        self._is_suspect = is_suspect
        self.has_split = False  # whether any cell held several names
        self.sides = Memo(self._ordinary_side)
        self.members = lru_cache(30_000)(self._members)
        self._teams: dict[Side, Side] = {}

    def side(self, cells: Sequence[str]) -> Side:
        """Give the numbers of the players whom these cells name, as one side. A bye's is empty.

        A new name joins the roster. Refuse a bad name, a player twice, or too many players.
        """
        members = []
        for cell in cells:
            members += self.members(cell)
        refuse_large_side(len(members))
        players = [self.roster.number(name) for name in members if name.lower() != names.BYE]
        self.refuse_repeats(players)
        return self.team([tuple(players)])

    def team(self, parts: Sequence[Side | None]) -> Side:
        """Join players into one side. Equal sides are one object, so `is` can compare them."""
        side = tuple(chain.from_iterable(filter(None, parts)))
        return self._teams.setdefault(side, side)

    def refuse_repeats(
        self,
        players: Sequence[int],
        predicate: str = "is in this game twice",
        other_cures: Sequence[Cure] = (),
    ) -> None:
        """Refuse a game that has a player twice. `predicate` follows the name in the message."""
        if len(set(players)) < len(players):
            repeated = max(players, key=players.count)
            cause = f"{quoted(self.roster.names[repeated])} {predicate}"
            cures = [Mend("correct one of the names"), *other_cures]
            raise InputError(cause, Code.PLAYS_ITSELF, cures=cures)

    def _ordinary_side(self, cell: str) -> Side | None:
        """Give the players in a cell, or None for a blank, a bye or a name such as "Total"."""
        if self._is_suspect(cell):
            return None
        return self.side([cell]) or None

    def _members(self, cell: str) -> list[str]:
        """List the names in a cell: one at most, unless there is a team separator.

        An alias gives the name that it stands for. Refuse a cell that holds an error or a bad name.
        """
        refuse_broken(cell)
        refuse_list(cell)
        if self.separator and cell.endswith(LEFT_OUT):
            cause = f"{quoted(cell)} was not read to its end"
            cure = Mend("call the sides Team A and Team B")
            raise InputError(cause, Code.LONG_NAME, cures=[cure])
        aliases = self.roster.aliases
        is_an_alias = aliases and names.key(cell) in aliases  # so one name, whatever it holds
        members = members_in(cell, None if is_an_alias else self.separator)
        self._refuse_bad_names(cell, members)
        if len(members) > 1:
            self.has_split = True
        if self._is_csv:
            members = [names.unescaped(name) for name in members]
        if aliases:
            members = [aliases.get(names.key(name), name) for name in members]
        return members

    def _refuse_bad_names(self, cell: str, members: Sequence[str]) -> None:
        """Refuse a name that is too long or holds whole lines of a CSV file, and BYE in a team."""
        for name in members:
            problem = self._refused_names.get(name)
            if problem:
                raise InputError(problem.cause, problem.code, cures=problem.cures)
            if len(name) > names.LONGEST_NAME:
                cause = f"the name {quoted(name)} is over {names.LONGEST_NAME} characters long"
                split_it = Suggestion(SetRule("team separator"), when="if it lists a team")
                raise InputError(cause, Code.LONG_NAME, cures=[Mend("shorten it"), split_it])
        if self._is_csv and self._runs_over_rows(cell):
            cause = f"the name {quoted(members[0])} runs over several rows"
            raise InputError(cause, cures=[Mend("close its quotation mark")])
        if len(members) > 1 and names.BYE in map(str.lower, members):
            cause = f"{quoted(cell)} has BYE among its names"
            raise InputError(cause, Code.NO_NAME, cures=[Mend("leave out one or the other")])

    def _runs_over_rows(self, cell: str) -> bool:
        """Tell whether a cell looks like several lines of a CSV file."""
        if "\n" not in cell or not any(sign in cell for sign in ",;\t"):
            return False
        # In a team's cell, a line may end after a name.
        parts = cell.split(self.separator) if self.separator else [cell]
        return any("\n" in part.strip() for part in parts)


def refuse_large_side(members: int) -> None:
    """Refuse a side with more members than can be rated."""
    if members > MOST_MEMBERS:
        cause = f"a side has over {MOST_MEMBERS} members, which is the most that can be rated"
        raise InputError(cause, Code.LONG_NAME, cures=[Mend("rate it under one name")])
