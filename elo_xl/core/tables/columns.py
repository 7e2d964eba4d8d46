"""A table, whose columns each declare their format. Every writer goes by that alone."""

from collections import namedtuple
from collections.abc import Iterable, Sequence
from datetime import datetime
from enum import Enum, auto
from functools import cache
from typing import Annotated, Any, NamedTuple


class Format(Enum):
    TEXT = auto()
    NOTE = auto()
    DATE = auto()
    WHOLE = auto()
    MOVE = auto()  # a whole number with its sign
    RATING = auto()
    CHANGE = auto()  # of a rating
    NUMBER = auto()  # with as many decimals as it needs
    EXPECTED = auto()
    CHANCE = auto()

    @property
    def is_text(self) -> bool:
        return self in (Format.TEXT, Format.NOTE)


# For the fields of a row. None is an empty cell.
Text = Annotated[str, Format.TEXT]
TextOrNone = Annotated[str | None, Format.TEXT]
Note = Annotated[str, Format.NOTE]
When = Annotated[datetime | None, Format.DATE]
Whole = Annotated[int, Format.WHOLE]
WholeOrNone = Annotated[int | None, Format.WHOLE]
Rating = Annotated[float, Format.RATING]
RatingOrNone = Annotated[float | None, Format.RATING]
Chance = Annotated[float | None, Format.CHANCE]


def title_of(field: str) -> str:
    return field.replace("_", " ").capitalize()


class Column(NamedTuple):
    field: str
    format: Format

    @property
    def title(self) -> str:
        return title_of(self.field)


@cache
def columns_of(row: type) -> tuple[Column, ...]:
    return tuple(Column(name, kind.__metadata__[0]) for name, kind in row.__annotations__.items())


@cache
def row_type(name: str, fields: tuple[str, ...]) -> Any:
    """For the rows whose columns the user chose. It has no name in a module, but can be pickled."""
    methods = {"__slots__": (), "__reduce__": lambda row: (_row, (name, fields, (*row,)))}
    return type(name, (namedtuple(name, fields),), methods)


def _row(name: str, fields: tuple[str, ...], cells: tuple[object, ...]) -> object:
    return row_type(name, fields)(*cells)


class Table(NamedTuple):
    name: str
    columns: Sequence[Column]
    rows: Iterable[Sequence[object]]
    about: str = ""

    @property
    def fields(self) -> list[str]:
        return [column.field for column in self.columns]

    @property
    def titles(self) -> list[str]:
        return [column.title for column in self.columns]
