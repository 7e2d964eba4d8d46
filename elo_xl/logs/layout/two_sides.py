"""A row that holds two sides and the result between them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, zip_longest

from elo_xl.core.problems import or_none_if_refused
from elo_xl.core.rules import Rules
from elo_xl.logs.layout.evidence import Evidence
from elo_xl.logs.layout.shape import Basis, Named, Shape
from elo_xl.values.column import Column
from elo_xl.values.header import PLAYER_AND_OPPONENT, WINNER_AND_LOSER, Markers, Title, pairs_in
from elo_xl.values.results import Outcome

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
    wins: Evidence | None = None  # columns that count each side's wins
    titles: Mapping[Column, Title] | None = None  # what each other column's header says of a side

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
    def is_roster(self) -> bool:
        """Members and standings name everyone once, beside a club or the like that never plays."""
        if any(pairs_in(self.seats[:2])):
            return False
        first, second = self.seats[:2]
        return (first.is_each_once or second.is_each_once) and first.keys.isdisjoint(second.keys)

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
