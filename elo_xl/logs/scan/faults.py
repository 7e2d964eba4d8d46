"""Rows that cannot be read: whether they or the choice of a column are to blame."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from elo_xl.core.problems import Code, InputError, Problem
from elo_xl.core.rules.rule import named
from elo_xl.logs.guess.sample import SHAPES, Basis
from elo_xl.logs.layout.layout import Layout
from elo_xl.logs.layout.two_sides import TwoSides
from elo_xl.logs.reading import Unrated
from elo_xl.values.column import listed

ENOUGH_TO_JUDGE = 2_000
_SHOWN = 5
_TOO_MANY = 4  # with a bad row to this many games, a column may be to blame
_WORDS_CURE = (
    f"To say what words mean for the first side, set {named('results')}, as in "
    '"V=win;N=draw;D=loss;P=skip".'
)
_OF_NAMES = (Code.NO_NAME, Code.LONG_NAME, Code.PLAYS_ITSELF)


class Faults:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self.rows: list[Unrated] = []
        self._parts: Counter[str] = Counter()

    def add(self, number: int, fault: InputError, part: str) -> Unrated:
        """`part` is what was being read: the "row", the "game", or a fact such as "date"."""
        part = {"moment": "date", "times": "count"}.get(part, part)
        is_a_word = fault.problem.rule == "results" and self._layout.shape.word_column
        is_a_name = fault.problem.code in _OF_NAMES
        self._parts["names" if is_a_name else "words" if is_a_word else part] += 1
        self.rows.append(Unrated(number, str(fault), fault.problem.code))
        return self.rows[-1]

    def refuse(self, games: int) -> None:
        if not self.rows or self._layout.rules.bad_rows == "skip":
            return
        lines = [f"row {fault.row}: {fault.reason}." for fault in self.rows[:_SHOWN]]
        skip = f"To rate the other rows anyway, set {named('bad rows')} to skip."
        if "words" in self._parts and not self._layout.is_fixed:
            skip = f"{_WORDS_CURE} {skip}"
        few = Problem(Code.BAD_INPUT, skip, old_cure={"bad rows": "skip"})
        problem = next(self.problems(games), few)
        more = "There are more. " * (len(self.rows) > _SHOWN)
        text = "\n".join([*lines, more + problem.text, f"Columns used: {self._layout}."])
        shape = self._layout.shape
        if isinstance(shape, TwoSides) and Basis.CONTENTS in (
            shape.sides_basis,
            shape.result_basis,
        ):
            text += f" Some are a guess. {SHAPES}" * self._layout.sample.has_header
        rows = [fault.row for fault in self.rows]
        raise InputError.of(replace(problem, code=self.rows[0].code, cause=text, rows=rows))

    def problems(self, games: int) -> Iterator[Problem]:
        """Nothing where few rows are bad, or where the columns are fixed."""
        bad, layout = len(self.rows), self._layout
        if layout.is_fixed or bad * _TOO_MANY <= games or bad <= min(2, games):
            return
        part = self._parts.most_common(1)[0][0]
        stated, seats = layout.shape.stated(), {*layout.shape.seats}
        blamed = {r: of for r, of in stated.items() if of and ({*of} <= seats) == (part == "names")}
        blamed = {f"{part} column": [layout.facts[part]]} if part in layout.facts else blamed
        blamed = blamed or {**stated}
        columns, rules = [column for of in blamed.values() for column in of], [*blamed]
        cure = (
            f"If {listed(columns)} is the wrong choice, set {' and '.join(map(named, rules))} to a "
            f"header or a letter{', or to none' * (part in layout.facts)}; or correct the cells."
        )
        if part == "row":
            cure, rules = "Check that the header has a cell for every column.", []
        elif part == "words" and isinstance(layout.shape, TwoSides) and columns[0].is_numbers:
            rules = ["opponent score column", *rules]
            cure = f"If these are one side's points, also set {named(rules[0])}. {cure}"
        elif part == "words":
            cure, rules = f"{_WORDS_CURE} {cure}", ["results", *rules]
        text = f"{bad:,} of {bad + games:,} rows cannot be read. {cure}"
        rows, names = [each.row for each in self.rows], [column.name for column in columns]
        yield Problem(Code.MANY_BAD_ROWS, text, rows, names, dict.fromkeys(rules, ""))
