"""A row that holds all its sides in one cell. Once that is split, it is read as any other."""

from dataclasses import dataclass, field

from elo_xl.logs.layout.seats_in_row import SeatsInRow
from elo_xl.logs.layout.shape import Named
from elo_xl.logs.layout.split import Split
from elo_xl.logs.layout.two_sides import TwoSides
from elo_xl.values.column import Column


@dataclass(kw_only=True)
class TwoSidesInCell(TwoSides):
    """Two sides, as in "Ann v Ben", with their result in other columns."""

    split: Split = field()

    def stated(self) -> Named:
        return {**self.evidence[0].stated, "player column": [self.split.column]}

    def sides_in_words(self) -> str:
        return f"both sides {self.split.column}"


@dataclass(kw_only=True)
class OrderInCell(SeatsInRow):
    """A finishing order, as in "Ann, Ben, Cy"."""

    KIND = "a finishing order in one cell"
    split: Split = field()

    @property
    def columns(self) -> list[Column]:
        return list(self.seats)

    def stated(self) -> Named:
        return {"place column": [self.split.column]}
