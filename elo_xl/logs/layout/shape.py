"""What all shapes of log have in common. A shape says where the sides and the result stand."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from enum import IntEnum, auto
from typing import ClassVar

from elo_xl.core.rules import Rules
from elo_xl.logs.layout.evidence import Evidence
from elo_xl.logs.layout.split import Split
from elo_xl.values.column import Column, listed
from elo_xl.values.header import Title
from elo_xl.values.results import Outcome

Named = Mapping[str, Sequence[Column]]  # columns, by the name of a rule or a role
_MOST_LISTED = 8


class Basis(IntEnum):
    """Why a column was chosen, from the surest reason to the least sure."""

    STATED = auto()
    HEADER = auto()
    CONTENTS = auto()  # such a choice is warned of


class Shape(ABC):
    """Which columns of a row hold its sides and its result."""

    KIND: ClassVar[str]  # for messages, as in "a log with two sides"
    seats: Sequence[Column]  # the columns of names
    winner_first = False  # the order of the names may be the result, so nobody is at home
    has_points = False
    word_column: Column | None = None  # whose words tell the result
    checked_by: Sequence[Column] = ()  # which tell the result again
    split: Split | None = None  # where one cell holds all the sides
    # Only a shape of two sides has these. See TwoSides.
    evidence: Sequence[Evidence] = ()
    titles: Mapping[Column, Title] | None = None

    @abstractmethod
    def stated(self) -> Named:
        """Give the rules that would name this shape's columns, as {"player column": [column]}."""

    def stated_in_full(self) -> Named:
        """Give the rules that would name this shape's columns, with any that only check the result.

        Those are needed too, since they decide a game whose main result is blank.
        """
        return self.stated()

    def meaning(self, word: str, rules: Rules) -> Outcome | None:
        """Give the outcome of one cell of results, such as "W", or None if it has none alone."""
        return None

    @property
    def is_roster(self) -> bool:
        """Whether these columns look like a list of members or standings, and not like games."""
        return False

    @property
    def columns(self) -> list[Column]:
        """Every column that the shape reads."""
        return [column for columns in self.stated().values() for column in columns]

    @property
    def result_columns(self) -> list[Column]:
        """The columns that tell the result.

        Those that label a game are not among them, since a round may be a rating period too.
        """
        labels = self.stated().get("game column", ())
        return [column for column in self.columns if column not in (*self.seats, *labels)]

    def in_words(self, *roles: str) -> str:
        """Describe the shape's columns for the user, each after its role, such as "player".

        `roles` has a word for each rule that `stated` gives, in the same order.
        """
        parts = []
        for role, columns in zip(roles, self.stated().values(), strict=True):
            if len(columns) > _MOST_LISTED:
                parts.append(f"{role} {columns[0]} to {columns[-1]}")
            elif columns:
                parts.append(f"{role} {listed(columns)}")
        return ", ".join(parts)
