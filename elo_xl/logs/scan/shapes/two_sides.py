"""Read a row that holds two sides and the result between them."""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import chain, compress
from operator import add, is_
from typing import Any

from elo_xl.core.cures import Mend
from elo_xl.core.games import MOST_MEMBERS, Side
from elo_xl.core.outcomes import Award
from elo_xl.core.players import names
from elo_xl.core.problems import InputError, or_none_if_refused
from elo_xl.core.rules import Rules
from elo_xl.logs.layout.evidence import judge
from elo_xl.logs.layout.two_sides import TwoSides
from elo_xl.logs.scan.batch import Batch, Memo
from elo_xl.logs.scan.players import Players
from elo_xl.logs.scan.rows import PLACEHOLDER, Found, RowReader, lacking_names
from elo_xl.values.results import Outcome, award_of_bye
from elo_xl.values.scoring import scored


class TwoSidesReader(RowReader):
    """Reads the commonest shape of log, and so does most of its work a column at a time."""

    def __init__(self, shape: TwoSides, rules: Rules, players: Players) -> None:
        super().__init__(rules, players)
        self._shape = shape
        self.fields = ["first", "second", *self.outcome_fields]
        self.has_teams = len(shape.seats) > 2
        self._result_columns = [
            column.index for evidence in shape.evidence for column in evidence.columns
        ]
        self._outcome = lru_cache(30_000)(self._read_outcome)
        self._memos = [Memo(partial(self._undoubted, field)) for field in self.outcome_fields]

    def read_plain(self, batch: Batch) -> tuple[list[Sequence[Any]], set[int]]:
        """Read a batch into columns of first sides, second sides and outcomes.

        Give also the positions of the rows that have something odd, which `read` must take one by
        one.
        """
        sides = self.players.sides
        by_name_column = sides.of(*(batch.columns[seat.index] for seat in self._shape.seats))
        first, second = by_name_column[:2]
        odd = {*sides.gaps(first), *sides.gaps(second)}
        if self.has_teams or self.players.separator:
            odd.update(self._odd_partners(batch, by_name_column))
            first, second = self._teams(by_name_column)
            odd.update(_odd_teams(first, second))
        elif any(map(is_, first, second)):  # a player against itself
            odd.update(compress(range(batch.size), map(is_, first, second)))
        columns = [first, second]
        result_cells = batch.cells(self._result_columns)
        for memo in self._memos:
            [values] = memo.of(result_cells)
            columns.append(values)
            odd.update(memo.gaps(values))
        return columns, odd

    def read(self, cells: list[str], has_placeholder: bool) -> Found:
        """Read a row as a game of two sides, or say why it is not rated, or refuse it.

        With a placeholder such as TBD for a name, it is never rated.
        """
        # The live league's workings make the same checks in the same order.
        teams = []
        for seats in self._shape.teams:
            teams.append([cells[seat.index] for seat in seats])
        written = [self._names_in(team) for team in teams]
        result_cells = [cells[at] for at in self._result_columns]
        if not self._has_both_sides(written):
            reason = lacking_names(list(chain(*written)), result_cells)
            return Found(unrated=reason, written=written, award=self._award_of_bye(result_cells))
        outcome = self._outcome(*result_cells)
        if outcome.score is None or has_placeholder:
            doubt = None if has_placeholder else outcome.doubt
            return Found((), doubt, outcome.unrated or PLACEHOLDER, written, outcome.award)
        first, second = self._sides(teams)
        self.players.refuse_repeats([*first, *second], "plays against itself")
        if self.rules.margin and outcome.margin is None:
            raise InputError("the rule margin needs this game's points", cures=[Mend("add them")])
        outcome_values = [getattr(outcome, field) for field in self.outcome_fields]
        return Found([first, second, *outcome_values], outcome.doubt)

    def outcome_in(self, cells: Sequence[str]) -> Outcome:
        """Give the first side's outcome in a row, or refuse it. No name joins the roster."""
        return self._outcome(*(cells[at] for at in self._result_columns))

    def _read_outcome(self, *result_cells: str) -> Outcome:
        """Give the first side's outcome from a row's result cells, or refuse them."""
        needs_points = self.rules.margin or self.rules.scoring != "result"
        outcome = judge(self._shape.evidence, result_cells, needs_points)
        return scored(outcome, self.rules.scoring)

    def _undoubted(self, field: str, *result_cells: str) -> object:
        """Give one field of a row's outcome, such as "score", or None if it calls for a warning."""
        outcome = self._outcome(*result_cells)
        return None if outcome.doubt else getattr(outcome, field)

    def _odd_partners(self, batch: Batch, by_name_column: list[Sequence[Any]]) -> list[int]:
        """List the rows with a partner's cell that is neither blank nor an ordinary name."""
        odd = []
        for seat, partners in zip(self._shape.seats[2:], by_name_column[2:], strict=True):
            typed = batch.columns[seat.index]
            odd += [at for at in self.players.sides.gaps(partners) if typed[at]]
        return odd

    def _teams(self, by_name_column: list[Sequence[Any]]) -> list[list[Side]]:
        """Join the players of each column of names into two columns, one of each side's teams."""
        columns = []
        for seats in self._shape.teams:
            members = [by_name_column[self._shape.seats.index(seat)] for seat in seats]
            columns.append(list(map(self.players.team, zip(*members, strict=True))))
        return columns

    def _names_in(self, team: list[str]) -> list[str]:
        """List the names in a side's cells, with a blank for each cell that has none."""
        written = []
        for cell in team:
            written += self.players.members(cell) or [""]
        return written

    def _has_both_sides(self, written: list[list[str]]) -> bool:
        """Tell whether both sides are there, and neither is a bye."""
        if names.BYE in map(str.lower, chain(*written)):
            return False
        if len(self._shape.seats) > 4:  # whoever is missing from a large team, the others played
            return all(any(side) for side in written)
        return all(side[0] for side in written)

    def _award_of_bye(self, result_cells: list[str]) -> Award | None:
        """Give the points that the result beside a bye awards, if any. A blank may stand for 0."""
        evidence = self._shape.evidence
        needs_points = False
        result = or_none_if_refused(judge, evidence, result_cells, needs_points)
        if not result:
            with_zeros = [cell if cell.strip("- ") else "0" for cell in result_cells]
            result = or_none_if_refused(judge, evidence, with_zeros, needs_points)
        return award_of_bye(result)

    def _sides(self, teams: list[list[str]]) -> list[Side]:
        """Turn each team's cells of names into the numbers of its players."""
        side_of = self.players.side
        is_doubles = all(len(team) == 2 for team in teams)
        sides = []
        for team in teams:
            # In doubles, a name in both seats is how one writes who had no partner.
            is_alone = is_doubles and side_of([team[0]]) == side_of([team[1]])
            sides.append(side_of([team[0]] if is_alone else team))
        return sides


def _odd_teams(firsts: Sequence[Side], seconds: Sequence[Side]) -> list[int]:
    """List the rows that have a player twice, or so many players that a side may be too large."""
    odd = []
    for at, everyone in enumerate(map(add, firsts, seconds)):
        if len(set(everyone)) < len(everyone) or len(everyone) > MOST_MEMBERS:
            odd.append(at)
    return odd
