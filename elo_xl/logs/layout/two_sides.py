"""A row that holds two sides and the result between them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from elo_xl.core.problems import or_none_if_refused
from elo_xl.core.rules import Rules
from elo_xl.logs.layout.evidence import Evidence
from elo_xl.logs.layout.shape import Basis, Named, Shape
from elo_xl.values.column import Column, listed
from elo_xl.values.header import PLAYER_AND_OPPONENT, WINNER_AND_LOSER, Markers, Title, pairs_in
from elo_xl.values.results import Outcome

LineUps = tuple[list[Column], list[Column]]
# Takes a result's cell and the number of sides. Gives their places, or why the game is not rated.
ReadPlaces = Callable[[str, int], Sequence[int] | Outcome]


@dataclass
class TwoSides(Shape):
    """Two sides in a row, each of one or more columns of names."""

    KIND = "two sides"
    teams: LineUps  # each side's columns
    markers: Markers | None = None  # the words in the headers that tell the sides apart
    evidence: Sequence[Evidence] = ()  # what decides a game, and any that it is checked against
    sides_basis: Basis = Basis.STATED
    result_basis: Basis = Basis.STATED
    passed_over: Sequence[Evidence] = ()  # that the headers offer too, the best first
    wins: Evidence | None = None  # columns that count each side's wins
    titles: Mapping[Column, Title] | None = None  # what each other column's header says of a side
    # Only a league has these. Any of its rows may name more sides, one in each further column.
    further: Sequence[Column] = ()
    read_places: ReadPlaces | None = None

    def __post_init__(self) -> None:
        """Work out the columns of names, and those that decide or only check the result."""
        # The player and the opponent come first, and then their partners, turn about.
        self.seats = [seat for pair in zip_longest(*self.teams) for seat in pair if seat]
        self.winner_first = self.markers == WINNER_AND_LOSER
        self.has_points = any(evidence.has_points for evidence in self.evidence)
        self.checked_by = []
        if self.evidence:
            main, *checks = self.evidence
            self.word_column = main.word
            deciding = (*main.columns, *self.seats)
            for check in checks:
                self.checked_by += [column for column in check.columns if column not in deciding]

    @property
    def is_all_to_come(self) -> bool:
        """Whether all of the log's first rows can be read, and none has a result."""
        if self.winner_first:
            return False
        outcomes = [outcome for evidence in self.evidence for outcome in evidence.outcomes]
        return all(outcome and outcome.score is None for outcome in outcomes)

    @property
    def is_roster(self) -> bool:
        """Whether the log looks like a list of members or standings, and not like games.

        Those name everyone once, beside a club or the like that is never among the names.
        """
        if any(pairs_in(self.seats[:2])):
            return False
        first, second = self.seats[:2]
        names_each_once = first.has_no_duplicates or second.has_no_duplicates
        return names_each_once and first.keys.isdisjoint(second.keys)

    @property
    def columns(self) -> list[Column]:
        of_results = [column for evidence in self.evidence for column in evidence.columns]
        return [*self.seats, *of_results, *self.further]

    def meaning(self, word: str, rules: Rules) -> Outcome | None:
        """Give the first side's outcome for a cell such as "W", or None if it is unreadable."""
        main = self.evidence[0]
        cells = [word if column is main.word else "" for column in main.columns]
        return or_none_if_refused(main.read, *cells)

    def stated(self) -> Named:
        """Give the rules that would name the columns of the two sides and of the result."""
        roles = WINNER_AND_LOSER if self.winner_first else PLAYER_AND_OPPONENT
        sides = {f"{role} column": team for role, team in zip(roles, self.teams, strict=True)}
        return {**self.evidence[0].stated, **sides}

    def stated_in_full(self) -> Named:
        """Give the rules that would name the columns of the sides, the result and its check."""
        main = self.evidence[0]
        check = self.evidence[-1]
        stated = dict(self.stated())
        if not (self.checked_by and main.stated):
            return stated
        if "score column" not in main.stated and "score column" in check.stated:
            return {**stated, **check.stated}
        # Otherwise the rule score column lists the deciding columns, and then those of the check.
        [main_rule] = main.stated
        deciding = stated.pop(main_rule)
        checking = [column for columns in check.stated.values() for column in columns]
        return {**stated, "score column": [*deciding, *checking]}

    def sides_in_words(self) -> str:
        """Say which columns hold the sides, as 'player "White", opponent "Black"'.

        Larger or unequal sides are said as 'team "A" "B" "C" against team "D" "E"'.
        """
        own, other = self.teams
        if len(own) == len(other) and len(own) in (1, 2):
            roles = ("player", "opponent", "partner", "opponent partner")
            seats = zip(roles, self.seats, strict=False)  # which alternate between the sides
            return ", ".join(f"{role} {seat}" for role, seat in seats)
        return " against ".join(f"team {' '.join(map(str, team))}" for team in self.teams)

    def __str__(self) -> str:
        of_results = dict.fromkeys(str(evidence) for evidence in self.evidence if evidence.label)
        further = [f"further sides {listed(self.further)}"] if self.further else []
        return ", ".join([self.sides_in_words(), *further, *of_results])
