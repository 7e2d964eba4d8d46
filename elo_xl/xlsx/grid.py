"""A sheet's cells, and their XML as Excel writes it.

openpyxl would leave out every calculated value, and takes ten times as long.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, time, timedelta
from xml.sax.saxutils import escape

from elo_xl.cells.addresses import letter
from elo_xl.cells.contents import serial_of

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_LOOKS_ESCAPED = re.compile("_(?=x[0-9A-Fa-f]{4}_)")  # Excel reads _x0041_ as A
_TEXT_OR_MOVING_ROW = re.compile(r'"[^"]*"|(?<![\w.$])(\$?[A-Z]{1,3})(\d+)(?![\w(!])')
LONGEST_TEXT = 32_767


@dataclass(frozen=True, slots=True)
class Formula:
    """Formula text, without its `=`, and the value that previews show until it is recalculated."""

    text: str
    value: float | str | None = None
    is_array: bool = False
    spill: str | None = None  # the range that a dynamic array fills, from this cell


@dataclass(frozen=True, slots=True)
class Spilled:
    """The stored value of a cell that another cell's formula fills."""

    value: float | str


def stored_text(text: str) -> str:
    """What must stand in a file for a text to be read back the same."""
    return _LOOKS_ESCAPED.sub("_x005F_", _NOT_IN_XML.sub(" ", text))


def _xml_text(text: str) -> str:
    return escape(stored_text(text))


class Strings(dict[str, int]):
    """The workbook's shared strings, numbered as they are first asked for."""

    def __missing__(self, text: str) -> int:
        self[text] = len(self)
        return self[text]

    def items_xml(self) -> Iterator[str]:
        for text in self:
            space = ' xml:space="preserve"' if text != text.strip() or "\n" in text else ""
            yield f"<si><t{space}>{_xml_text(text[:LONGEST_TEXT])}</t></si>"


class FilledDown:
    """One formula in every row of a range, as if dragged down from the first.

    Each cell gets the whole text. Excel cannot share a formula that refers to another sheet.
    """

    def __init__(
        self, rows: range, text: str, style: int, values: Sequence[float | str] | None
    ) -> None:
        self.rows, self.text, self.style, self._values = rows, text, style, values
        self._offsets: list[int] = []
        plain = _xml_text(text).replace("%", "%%")
        self._pattern = f"<f>{_TEXT_OR_MOVING_ROW.sub(self._slot, plain)}</f>"

    def _slot(self, found: re.Match[str]) -> str:
        if found[1] is None:
            return found[0]
        self._offsets.append(int(found[2]) - self.rows[0])
        return f"{found[1]}%d"

    def formula(self, row: int) -> str:
        return self._pattern % tuple([row + offset for offset in self._offsets])

    def value(self, row: int) -> float | str | None:
        """Rows beyond the values that were given store empty text."""
        if self._values is None:
            return None
        index = row - self.rows[0]
        return self._values[index] if index < len(self._values) else ""


class Grid:
    """Columns count from 0 and rows from 1. A style is its number in the workbook."""

    def __init__(self) -> None:
        self.cells: defaultdict[int, dict[int, tuple[object, int]]] = defaultdict(dict)
        self.filled: list[tuple[int, FilledDown]] = []
        self.heights: dict[int, float] = {}
        self.tail: tuple[Iterable[Sequence[object]], list[int]] | None = None

    def value(self, row: int, column: int) -> object:
        content, _ = self._row(row).get(column, (None, 0))
        if isinstance(content, FilledDown):
            return content.value(row)
        return content.value if isinstance(content, Formula | Spilled) else content

    def formulas(self) -> Iterator[str]:
        """Of those that are filled down, only the first."""
        yield from (down.text for _, down in self.filled)
        for row in self.cells.values():
            yield from (content.text for content, _ in row.values() if isinstance(content, Formula))

    def has_spills(self) -> bool:
        contents = (content for row in self.cells.values() for content, _ in row.values())
        return any(isinstance(content, Formula) and content.spill for content in contents)

    def extent(self) -> tuple[int, int]:
        """The last row and column, without the tail."""
        rows = [1, *self.cells, *self.heights, *(down.rows[-1] for _, down in self.filled)]
        columns = [0, *(max(row) for row in self.cells.values()), *(at for at, _ in self.filled)]
        return max(rows), max(columns)

    def rows_xml(self, strings: Strings) -> Iterator[str]:
        last_row, last_column = self.extent()
        tail, styles = self.tail or ((), [])
        letters = [letter(column) for column in range(max(last_column + 1, len(styles)))]

        def xml(row: int, cells: Iterable[tuple[int, tuple[object, int]]]) -> str:
            height = f' ht="{self.heights[row]:g}" customHeight="1"' if row in self.heights else ""
            written = [
                _cell(f"{letters[column]}{row}", row, content, style, strings)
                for column, (content, style) in cells
            ]
            return f'<row r="{row}"{height}>{"".join(written)}</row>' if written or height else ""

        for row in range(1, last_row + 1):
            yield xml(row, sorted(self._row(row).items()))
        for row, values in enumerate(tail, last_row + 1):
            yield xml(row, enumerate(zip(values, styles, strict=True)))

    def _row(self, row: int) -> dict[int, tuple[object, int]]:
        filled = {at: (down, down.style) for at, down in self.filled if row in down.rows}
        return {**filled, **self.cells.get(row, {})}


def _cell(address: str, row: int, content: object, style: int, strings: Strings) -> str:
    start = f'<c r="{address}" s="{style}"'
    if isinstance(content, FilledDown):
        return start + _calculated(content.formula(row), content.value(row))
    if isinstance(content, Spilled):
        return start + _calculated("", content.value)
    if isinstance(content, Formula):
        area = content.spill or (address if content.is_array else None)
        array = f' t="array" ref="{area}"' if area else ""
        start += ' cm="1"' if content.spill else ""  # the first cellMetadata of metadata.xml
        return start + _calculated(f"<f{array}>{_xml_text(content.text)}</f>", content.value)
    if content is None or content == "":
        return f"{start}/>"
    if isinstance(content, str):
        return f'{start} t="s"><v>{strings[content]}</v></c>'
    if isinstance(content, bool):
        return f'{start} t="b"><v>{content:d}</v></c>'
    return f"{start}><v>{_number(content)}</v></c>"


def _calculated(formula: str, value: float | str | None) -> str:
    if value is None:
        return f">{formula}<v></v></c>"
    if isinstance(value, str):
        return f' t="str">{formula}<v>{value and _xml_text(value)}</v></c>'
    return f">{formula}<v>{_number(value)}</v></c>"


def _number(value: object) -> str:
    if isinstance(value, date | time):
        value = serial_of(value)
    elif isinstance(value, timedelta):
        value = value / timedelta(days=1)
    return str(value).removesuffix(".0")
