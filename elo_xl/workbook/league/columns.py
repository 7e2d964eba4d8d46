"""Columns of formulas, and how those of Workings are declared.

A column of Workings is one function under `@BLOCK.column(title, meaning)`. The function gives the
formula, and its name is how other formulas reach the column, as in `plan.moment`.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, NamedTuple

from elo_xl.cells.addresses import letter

if TYPE_CHECKING:
    from elo_xl.workbook.league.plan import Plan

TOP = 5  # the first row of data on Workings, History and Leaderboard
SEED = TOP - 1  # a header, or on Workings the value that a running column starts from
PARTS = (16, 4, 1)  # the share of the room that totals cover is one of these, whichever will do


@dataclass(frozen=True)
class Column:
    """Or several side by side, such as one for each seat, which are its items."""

    sheet: str
    index: int  # from 0
    length: int
    width: int = 1

    def __iter__(self) -> Iterator["Column"]:
        return (self[at] for at in range(self.width))

    def __getitem__(self, at: int) -> "Column":
        return replace(self, index=self.index + range(self.width)[at], width=1)

    def __str__(self) -> str:
        """The cell in the same row, for a formula that is written for the top row."""
        return self.at(TOP)

    @property
    def letter(self) -> str:
        return letter(self.index)

    @property
    def rows(self) -> range:
        return range(TOP, TOP + self.length)

    def at(self, row: int) -> str:
        return f"{self.sheet}!${self.letter}{row}"

    @property
    def above(self) -> str:
        return self.at(SEED)

    @property
    def all_above(self) -> str:
        """Without the cell's own row, in which Excel would see a circular reference."""
        return f"{self.sheet}!${self.letter}${SEED}:${self[-1].letter}{SEED}"

    @property
    def last(self) -> str:
        return f"{self.sheet}!${self.letter}${self.rows[-1]}"

    def first(self, rows: int) -> "Column":
        return replace(self, length=rows)

    def to(self, other: "Column") -> "Column":
        return replace(self, width=other.index + other.width - self.index)

    def span(self, first_row: int = TOP) -> str:
        return f"{self.sheet}!${self.letter}${first_row}:${self[-1].letter}${self.rows[-1]}"

    def used(self, first_row: int = TOP) -> str:
        """`span` of a column with a row a game, without most of its unused rows.

        LibreOffice calculates only the cells that are asked for. IronCalc has no A1:INDEX().
        """
        return by_part(self.length, lambda rows: self.first(rows).span(first_row))

    def nth(self, number: str) -> str:
        return f"INDEX({self.span()},{number})"


def part_sizes(room: int) -> list[int]:
    return [-(-room // part) for part in PARTS]


def by_part(room: int, formula: Callable[[int], str]) -> str:
    """The formula for the fewest rows that hold all games."""
    return f"CHOOSE(Part_used,{','.join(map(formula, part_sizes(room)))})"


class Filled(NamedTuple):
    """A formula that is filled down, from its row to the next one's."""

    formula: str
    row: int = TOP
    values: Sequence[float] | None = None  # to store, for a chart


# A formula for all rows, or for stretches of them, or a list with each cell's content.
Cells = str | tuple[Filled, ...] | Sequence[object]


@dataclass(frozen=True)
class Declared:
    name: str
    title: str
    meaning: str
    cells: Callable[..., Cells]
    seed: float | Callable[["Plan"], str] | None
    each: Callable[["Plan"], Sequence[object]] | None
    length: Callable[["Plan"], int]


@dataclass
class Block:
    """Columns that stand together, because their rows stand for the same things."""

    heading: str
    length: Callable[["Plan"], int]
    declared: list[Declared] = field(default_factory=list)

    def column(
        self,
        title: str,
        meaning: str,
        seed: float | Callable[["Plan"], str] | None = None,
        each: Callable[["Plan"], Sequence[object]] | None = None,
    ) -> Callable[[Callable[..., Cells]], None]:
        """With `each` there is a column for each item, which fills the {} of the title.

        The function then takes the item's position after the plan.
        """
        return lambda cells: self.declared.append(
            Declared(cells.__name__, title, meaning, cells, seed, each, self.length)
        )

    def constants(self, name: str, title: str, meaning: str, values: Sequence[object]) -> None:
        self.declared.append(
            Declared(name, title, meaning, lambda _: [*values], None, None, lambda _: len(values))
        )
