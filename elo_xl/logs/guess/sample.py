"""The first rows of a log as columns, those that the rules name, and the one rule that chooses."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, TypeVar

from elo_xl.cells.table import Row
from elo_xl.core.cures import ChooseShape, Cure, NameColumns
from elo_xl.core.players.names import unescaped
from elo_xl.core.problems import Code, InputError, Problem, quoted
from elo_xl.core.rules import DEFAULTS, Rules
from elo_xl.logs.context import Context
from elo_xl.logs.guess.pairs import find_pairs
from elo_xl.logs.layout.shape import Basis
from elo_xl.values.column import Column, listed
from elo_xl.values.headed_columns import HeadedColumns
from elo_xl.values.header import Pair
from elo_xl.values.team_cells import members_in

T = TypeVar("T")
NOT_OF_NAMES = ("score", "opponent score", "place", "date", "k", "count")
_TIES_SHOWN = 4


@dataclass(frozen=True)
class Candidate(Generic[T]):
    """One way to fill a role, such as the date or the result."""

    value: T
    columns: Sequence[Column]  # to name in a message
    basis: Basis = Basis.HEADER
    rank: tuple[object, ...] = ()  # the least wins
    reads: object = None  # what it makes of the rows; two that agree in this are no tie


class Sample(HeadedColumns):
    """A log's first rows as columns, with the user's rules. `columns` omits the ignored ones."""

    def __init__(
        self,
        header: Row,
        rows: Sequence[Row],
        rules: Rules = DEFAULTS,
        first_row: int = 1,
        context: Context | None = None,
    ) -> None:
        super().__init__(header, rows, first_row)
        self.rules = rules
        self.context = context or Context()
        ignored = set(self.named("ignore columns"))
        self.columns = [column for column in self.all if column not in ignored]
        self.split_off: Sequence[Column] = ()  # the sides, where one cell holds them all

    def set_aside(self, column: Column, sides: Sequence[Column]) -> None:
        """Note that a column of cells like "Ann v Ben" was split into `sides`, and is used up."""
        self.columns = [other for other in self.columns if other is not column]
        self.split_off = sides

    def named(self, rule: str) -> list[Column]:
        """Give the columns that the user named in a rule, such as "date column", if it is set.

        A name that no column has is refused, except in a list of fixtures, or where one of several
        logs may lack it.
        """
        text = self.rules.value(rule) or "none"
        if text.lower() == "none":
            return []
        names = [text] if self.is_a_header(text) else [n for n in text.split(";") if n.strip()]
        # Each of several logs need not have every player's column, or every column to ignore.
        may_lack_some = self.context.is_one_of_several and rule.endswith("columns")
        columns = []
        for name in names:
            found = self.find(name)
            if not found and not may_lack_some and not self.context.is_of_fixtures:
                raise self.unclear(self.lacking(name.strip()), rule)
            columns += found
        return columns

    def lacking(self, title: str) -> str:
        """Give the text of an error which says that the log has no column with this header."""
        cause = f"there is no column {quoted(title)}"
        if self.context.is_one_of_several:
            return f"{cause}; a rule holds for every log, so give them the same headers"
        return cause

    def stated(self, role: str) -> list[Column]:
        """Give the columns that the user named for a role such as "date", in "date column"."""
        return self.named(f"{role} column")

    def is_stated(self, role: str) -> bool:
        """Say whether the user set a role's rule, as "date column" for "date", even to none."""
        return role in self.rules.columns

    def keys_in(self, cell: str) -> set[str]:
        """Give the players whom a cell names, in the form in which names are compared."""
        members = members_in(cell, self.rules.team_separator)
        return {self.context.roster.key(unescaped(name)) for name in members}

    @cached_property
    def not_players(self) -> set[Column]:
        """The columns that the rules name for something other than players."""
        return {column for role in NOT_OF_NAMES for column in self.stated(role)}

    @cached_property
    def pairs(self) -> list[Pair[Column]]:
        """The pairs of columns whose headers differ only by side."""
        return find_pairs(self.columns)

    def choose(
        self, candidates: Iterable[Candidate[T]], what: str, *rules: str
    ) -> Candidate[T] | None:
        """Give the best of the candidates for a role, or None if there are none.

        Columns that the user named beat known headers, which beat a guess from the cells. Then the
        lowest rank wins. A tie is refused, unless all in it read the log alike. The message calls
        the role `what`, and advises setting `rules`.
        """
        ranked = sorted(candidates, key=lambda candidate: (candidate.basis, candidate.rank))
        if not ranked:
            return None
        best = ranked[0]
        tied = [other for other in ranked if (other.basis, other.rank) == (best.basis, best.rank)]
        if any(other.reads != best.reads for other in tied):
            options = ", or ".join(listed(option.columns) for option in tied[:_TIES_SHOWN])
            columns = [column for option in tied for column in option.columns]
            raise self.unclear(f"the {what} could be {options}", *rules, columns=columns)
        return best

    def unclear(
        self, cause: str, *rules: str, columns: Sequence[Column] = (), or_else: Sequence[Cure] = ()
    ) -> InputError:
        """Give the error to raise where it is not clear what a log's columns are for.

        It advises naming the columns with `rules` or, if none are given, lists every shape that a
        log may have. `columns` are those in doubt, and `or_else` is further advice.
        """
        if not rules:
            # The list of shapes is long, so all else comes before it.
            cause = f"{cause}. {self.headers_found}"
            return InputError(cause, Code.NO_SHAPE, cures=[*or_else, ChooseShape()])
        problem = Problem(
            Code.UNCLEAR_COLUMN,
            f"{cause}.",
            columns=[column.name for column in columns],
            cures=[NameColumns(rules), *or_else],
            evidence=self.headers_found,
        )
        return InputError.of(problem)
