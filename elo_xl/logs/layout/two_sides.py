"""A row that holds two sides and the result between them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import chain, compress, zip_longest
from operator import is_
from typing import Any

from elo_xl.core.games import MOST_MEMBERS, Side
from elo_xl.core.outcomes import Award
from elo_xl.core.players import names
from elo_xl.core.problems import InputError, or_none_if_refused
from elo_xl.core.rules import Rules
from elo_xl.logs.guess.sample import Basis
from elo_xl.logs.layout.evidence import Evidence, judge
from elo_xl.logs.layout.layout import Named, Shape
from elo_xl.logs.scan.batch import Batch, Memo
from elo_xl.logs.scan.players import Players
from elo_xl.logs.scan.rows import PLACEHOLDER, Found, RowReader, lacking_names
from elo_xl.values.column import Column
from elo_xl.values.header import PLAYER_AND_OPPONENT, WINNER_AND_LOSER, Markers
from elo_xl.values.results import Outcome, award_of_bye
from elo_xl.values.scoring import scored

LineUps = tuple[list[Column], list[Column]]


@dataclass
class TwoSides(Shape):
    KIND = "two sides"
    teams: LineUps
    markers: Markers | None = None
    evidence: Sequence[Evidence] = ()  # what decides a game, and any that it is checked against
    sides_basis: Basis = Basis.STATED
    result_basis: Basis = Basis.STATED
    passed_over: Sequence[Evidence] = ()  # that the headers offer too, the best first
    wins: Evidence | None = None  # columns that count each side's

    def __post_init__(self) -> None:
        self.seats = [*filter(None, chain(*zip_longest(*self.teams)))]  # the partners come last
        self.winner_first = self.markers == WINNER_AND_LOSER
        self.has_points = any(each.has_points for each in self.evidence)
        self.word_column = self.evidence[0].word if self.evidence else None
        again = (column for check in self.evidence[1:] for column in check.columns)
        self.checked_by = [c for c in again if c not in (*self.evidence[0].columns, *self.seats)]

    @property
    def is_all_to_come(self) -> bool:
        outcomes = (outcome for each in self.evidence for outcome in each.outcomes)
        return not self.winner_first and all(each and each.score is None for each in outcomes)

    @property
    def columns(self) -> list[Column]:
        return [*self.seats, *(column for each in self.evidence for column in each.columns)]

    def meaning(self, word: str, rules: Rules) -> Outcome | None:
        main = self.evidence[0]
        return or_none_if_refused(
            main.read, *(word * (column is main.word) for column in main.columns)
        )

    def stated(self) -> Named:
        roles = WINNER_AND_LOSER if self.winner_first else PLAYER_AND_OPPONENT
        sides = {f"{role} column": team for role, team in zip(roles, self.teams, strict=True)}
        return {**self.evidence[0].stated, **sides}

    def stated_in_full(self) -> Named:
        main, check, stated = self.evidence[0], self.evidence[-1], {**self.stated()}
        if not (self.checked_by and main.stated):
            return stated
        if "score column" not in main.stated and "score column" in check.stated:
            return {**stated, **check.stated}
        [first] = (stated.pop(rule) for rule in main.stated)
        return {**stated, "score column": [*first, *chain(*check.stated.values())]}

    def __str__(self) -> str:
        roles = ("player", "opponent", "partner", "opponent partner")
        parts = [f"{role} {seat}" for role, seat in zip(roles, self.seats, strict=False)]
        if len(self.seats) not in (2, 4) or len(self.teams[0]) != len(self.teams[1]):
            parts = [" against ".join(f"team {' '.join(map(str, team))}" for team in self.teams)]
        told = dict.fromkeys(str(each) for each in self.evidence if each.label)
        return ", ".join([*parts, *told])

    def reader(self, rules: Rules, players: Players) -> RowReader:
        return _Reader(self, rules, players)


class _Reader(RowReader):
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
