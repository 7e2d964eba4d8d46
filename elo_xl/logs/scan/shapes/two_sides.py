"""Read a row that holds two sides and the result between them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import chain, compress
from operator import is_
from typing import Any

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
    def __init__(self, shape: TwoSides, rules: Rules, players: Players) -> None:
        super().__init__(rules, players)
        self.fields, self.has_teams = ["first", "second", *self.worth], len(shape.seats) > 2
        self._shape, self._told_by = shape, [c.index for c in shape.columns[len(shape.seats) :]]
        self._judged = lru_cache(30_000)(self._judge)
        self._memos = [Memo(partial(self._if_plain, name)) for name in self.worth]

    def _judge(self, *told: str) -> Outcome:
        needs_points = self.rules.margin or self.rules.scoring != "result"
        return scored(judge(self._shape.evidence, told, needs_points), self.rules.scoring)

    def _if_plain(self, field: str, *told: str) -> object:
        outcome = self._judged(*told)
        return None if outcome.doubt else getattr(outcome, field)

    def read_plain(self, batch: Batch) -> tuple[list[Sequence[Any]], set[int]]:
        players, seats = self.players, self._shape.seats
        seated = players.sides.of(*(batch.columns[seat.index] for seat in seats))
        first, second = seated[:2]
        odd = {*players.sides.gaps(first), *players.sides.gaps(second)}
        if self.has_teams or players.separator:
            for seat, partners in zip(seats[2:], seated[2:], strict=True):
                odd.update(
                    at for at in players.sides.gaps(partners) if batch.columns[seat.index][at]
                )
            teams = ([seated[seats.index(seat)] for seat in team] for team in self._shape.teams)
            first, second = ([*map(players.team, zip(*team, strict=True))] for team in teams)
            for at, everyone in enumerate(map(tuple.__add__, first, second)):
                if len(everyone) > min(len({*everyone}), MOST_MEMBERS):
                    odd.add(at)
        elif any(map(is_, first, second)):
            odd.update(compress(range(batch.size), map(is_, first, second)))
        worth = [memo.of(batch.cells(self._told_by))[0] for memo in self._memos]
        return [first, second, *worth], odd.union(*map(Memo.gaps, self._memos, worth))

    def read(self, cells: list[str], has_placeholder: bool) -> Found:
        """The live league's workings make the same checks in the same order."""
        teams = [[cells[seat.index] for seat in team] for team in self._shape.teams]
        written = [
            [n for cell in team for n in self.players.members(cell) or [""]] for team in teams
        ]
        told, is_large = [cells[at] for at in self._told_by], len(self._shape.seats) > 4
        # Whoever is missing from a large team, the others played.
        has_both = all(any(side) if is_large else side[0] for side in written)
        if not has_both or names.BYE in map(str.lower, chain(*written)):
            reason = lacking_names([*chain(*written)], told)
            return Found(unrated=reason, written=written, award=self._award_of_bye(told))
        outcome = self._judged(*told)
        if outcome.score is None or has_placeholder:
            doubt = None if has_placeholder else outcome.doubt
            return Found((), doubt, outcome.unrated or PLACEHOLDER, written, outcome.award)
        first, second = self._sides(teams)
        self.players.refuse_repeats([*first, *second], "plays against itself")
        if self.rules.margin and outcome.margin is None:
            raise InputError("the rule margin needs this game's points; add them")
        return Found([first, second, *(getattr(outcome, f) for f in self.worth)], outcome.doubt)

    def _award_of_bye(self, told: list[str]) -> Award | None:
        """Read the result beside a bye, whose own cell of points may be blank."""
        with_zeros = [cell if cell.strip("- ") else "0" for cell in told]
        result = or_none_if_refused(judge, self._shape.evidence, told, False)
        return award_of_bye(
            result or or_none_if_refused(judge, self._shape.evidence, with_zeros, False)
        )

    def _sides(self, teams: list[list[str]]) -> Iterator[Side]:
        """In doubles, a name in both seats is how one writes who had no partner."""
        side, is_doubles = self.players.side, [*map(len, teams)] == [2, 2]
        for team in teams:
            yield side(team[:1] if is_doubles and side(team[:1]) == side(team[1:]) else team)
