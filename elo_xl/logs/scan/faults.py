"""Rows that cannot be read: whether they or the choice of a column are to blame."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from elo_xl.core.cures import ChooseShape, Cure, Mend, NameColumns, SetRule, Suggestion
from elo_xl.core.problems import Code, InputError, Problem
from elo_xl.logs.layout.layout import Layout
from elo_xl.logs.layout.shape import Basis, Named
from elo_xl.logs.layout.two_sides import TwoSides
from elo_xl.logs.reading import Unrated
from elo_xl.values.column import Column, listed
from elo_xl.values.results import UnknownWordError

ENOUGH_TO_JUDGE = 2_000  # bad rows, after which the rest of a log is not read
_SHOWN = 5  # bad rows, in a refusal
_TOO_MANY = 4  # with a bad row to this many games, a column may be to blame
_OF_NAMES = (Code.NO_NAME, Code.LONG_NAME, Code.PLAYS_ITSELF)
_ROLE_OF_FACT = {"moment": "date", "times": "count"}
_STATE_THE_WORDS = SetRule(
    "results",
    to='a list such as "V=win;N=draw;D=loss;P=skip"',
    when="to say what words mean for the first side",
)
_SKIP = SetRule("bad rows", "skip", when="to rate the other rows anyway")


class Faults:
    """The bad rows of a log, and which part of each could not be read."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self.rows: list[Unrated] = []
        self._parts: Counter[str] = Counter()

    def add(self, number: int, fault: InputError, part: str) -> Unrated:
        """Record that the row with this number cannot be read, and give its record.

        `part` is what was being read: the "row", the "game", or a fact such as "k". It is counted,
        so that a column can be blamed if many rows fail alike.
        """
        if fault.problem.code in _OF_NAMES:
            part = "names"
        elif _is_about_a_word(fault) and self._layout.shape.word_column:
            part = "words"
        self._parts[_ROLE_OF_FACT.get(part, part)] += 1
        row = Unrated(number, "bad row", fault.problem)
        self.rows.append(row)
        return row

    def refuse(self, games: int) -> None:
        """Refuse the log if it has a bad row, unless such rows are to be skipped.

        The message lists the first few. `games` is how many rows were good, and decides the advice.
        """
        if not self.rows or self._layout.rules.bad_rows == "skip":
            return
        lines = [row.problem.at(f"row {row.row}") for row in self.rows[:_SHOWN] if row.problem]
        if len(self.rows) > _SHOWN:
            lines.append(Problem(Code.NOTE, "There are more."))
        lines.append(Problem(Code.NOTE, f"Columns used: {self._layout}."))
        problem = next(self.problems(games), None) or self._few_bad_rows()
        cures = list(problem.cures)
        if self._is_a_guess():
            cures.append(ChooseShape(when="as some columns are a guess"))
        rows = [row.row for row in self.rows]
        code = self.rows[0].code
        raise InputError.of(replace(problem, code=code, rows=rows, parts=lines, cures=cures))

    def problems(self, games: int) -> Iterator[Problem]:
        """Warn that a column may be the wrong one, if many rows are bad beside `games` good ones.

        A league's columns are known, so it gets no such warning.
        """
        bad = len(self.rows)
        are_few = bad * _TOO_MANY <= games or bad <= min(2, games)
        if self._layout.is_fixed or are_few:
            return
        [(part, _)] = self._parts.most_common(1)
        blamed = self._columns_blamed_for(part)
        columns = [column for of_rule in blamed.values() for column in of_rule]
        yield Problem(
            Code.MANY_BAD_ROWS,
            f"{bad:,} of {bad + games:,} rows cannot be read.",
            [row.row for row in self.rows],
            [column.name for column in columns],
            cures=self._cures_for(part, list(blamed), columns),
        )

    def _few_bad_rows(self) -> Problem:
        """Give the advice for bad rows that are too few to blame a column."""
        if "words" in self._parts and not self._layout.is_fixed:
            about_words = Suggestion(_STATE_THE_WORDS, when=_STATE_THE_WORDS.when)
            return Problem(Code.BAD_INPUT, "", cures=[about_words, _SKIP])
        return Problem(Code.BAD_INPUT, "", cures=[_SKIP])

    def _is_a_guess(self) -> bool:
        """Say whether there are headers, and yet the sides or the result were found by contents."""
        shape = self._layout.shape
        if not isinstance(shape, TwoSides):
            return False
        has_headers = any(column.header for column in self._layout.all_columns)
        return has_headers and Basis.CONTENTS in (shape.sides_basis, shape.result_basis)

    def _columns_blamed_for(self, part: str) -> Named:
        """Give the columns from which a `part` of a row, as "names" or "date", is read.

        They are under the names of the rules that would choose others, such as "date column".
        """
        layout = self._layout
        if part in layout.facts:
            return {f"{part} column": [layout.facts[part]]}
        stated = layout.shape.stated()
        blamed = {}
        for rule, columns in stated.items():
            hold_names = all(column in layout.shape.seats for column in columns)
            if columns and hold_names == (part == "names"):
                blamed[rule] = columns
        return blamed or stated

    def _cures_for(self, part: str, rules: Sequence[str], columns: Sequence[Column]) -> list[Cure]:
        """Give the advice where many rows fail in the same `part`, such as "names" or "words".

        That part was read from `columns`, and `rules` names the rules that would choose others.
        """
        if part == "row":
            return [Mend("check that the header has a cell for every column")]
        if_wrong = f"if {listed(columns)} is the wrong choice"
        cures = [
            NameColumns(rules, or_none=part in self._layout.facts, when=if_wrong),
            Mend("correct the cells"),
        ]
        if part != "words":
            return cures
        if isinstance(self._layout.shape, TwoSides) and columns[0].is_numbers:
            both = ["opponent score column", *rules]
            return [NameColumns(both, when="if these are one side's points"), *cures]
        return [_STATE_THE_WORDS, *cures]


def _is_about_a_word(fault: InputError) -> bool:
    """Tell whether the rule results could give a refused cell its meaning."""
    return isinstance(fault, UnknownWordError) or fault.problem.rule == "results"
