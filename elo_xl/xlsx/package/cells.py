"""A saved worksheet's cells, columns and ranges. Columns count from 0 and rows from 1."""

from bisect import bisect
from collections.abc import Iterable, Iterator
from copy import deepcopy
from functools import cached_property

from openpyxl.formula.tokenizer import Token, Tokenizer
from openpyxl.formula.translate import Translator
from openpyxl.utils import coordinate_to_tuple, range_boundaries
from openpyxl.worksheet.cell_range import CellRange

from elo_xl.cells.addresses import MAX_ROWS, column_at, letter
from elo_xl.xlsx.package.parts import MAIN, Element, add, child, remove

ORDER = (
    "sheetPr dimension sheetViews sheetFormatPr cols sheetData sheetCalcPr sheetProtection "
    "protectedRanges scenarios autoFilter sortState dataConsolidate customSheetViews mergeCells "
    "phoneticPr conditionalFormatting dataValidations"
)
_MAX_COLUMNS = 16_384


class Cells:
    def __init__(self, root: Element) -> None:
        self.root, self._data = root, root.find(f"{MAIN}sheetData")
        self._rows: dict[int, Element] = {}
        self.at: dict[tuple[int, int], Element] = {}
        self.frozen: list[str] = []  # array formulas that a write has turned into values
        number = 0
        for row in self._data.iterfind(f"{MAIN}row"):  # addresses are optional
            number, column = int(row.get("r", number + 1)), -1
            row.set("r", str(number))
            self._rows[number] = row
            for cell in row.iterfind(f"{MAIN}c"):
                letters = cell.get("r", "").rstrip("0123456789")
                column = column_at(letters) if letters else column + 1
                cell.set("r", f"{letter(column)}{number}")
                self.at[number, column] = cell
        self._row_numbers = sorted(self._rows)

    def is_filled(self, row: int, column: int) -> bool:
        return len(self.at.get((row, column), ())) > 0

    def has_formula(self, row: int, column: int) -> bool:
        cell = self._arrays.get((row, column), self.at.get((row, column)))
        return cell is not None and cell.find(f"{MAIN}f") is not None

    @cached_property
    def _arrays(self) -> dict[tuple[int, int], Element]:
        """For each cell that shares a result with others, the cell that holds the formula."""
        return {
            (row, column - 1): formula.parent
            for formula in self._data.iterfind(f"*/*/{MAIN}f[@ref]")
            if formula.get("t") != "shared" and ":" in formula.get("ref")
            for row, column in CellRange(formula.get("ref")).cells
        }

    def _free(self, row: int, column: int) -> None:
        """From the formulas that tie a cell to others."""
        cell: Element = self._arrays.get((row, column), self.at[row, column])
        if (formula := cell.find(f"{MAIN}f")) is None:
            return
        if (row, column) in self._arrays:
            self.frozen.append(formula.get("ref"))
            cell.attrib.pop("cm", None)
            remove(formula)
        elif formula.get("t") == "shared" and (text := formula.text):  # no other has the text
            for other in self._data.findall(f"*/*/{MAIN}f[@si='{formula.get('si')}']"):
                y, x = coordinate_to_tuple(other.parent.get("r"))
                other.text = _shifted(text, y - row, x - 1 - column)
                for name in ("t", "si", "ref"):
                    other.attrib.pop(name, None)

    def make(self, row: int, column: int) -> Element:
        if row not in self._rows:
            at = bisect(self._row_numbers, row)
            self._row_numbers.insert(at, row)
            self._rows[row] = add(self._data, "row", r=str(row))
            self._data.insert(at, self._rows[row])
        if (row, column) not in self.at:
            at = sum((row, before) in self.at for before in range(column))
            self.at[row, column] = add(self._rows[row], "c", r=f"{letter(column)}{row}")
            self._rows[row].insert(at, self.at[row, column])
            self._rows[row].attrib.pop("spans", None)
            if (size := self.root.find(f"{MAIN}dimension")) is not None:
                [whole] = areas(size.get("ref"))
                size.set("ref", whole.union(CellRange(f"{letter(column)}{row}")).coord)
        return self.at[row, column]

    def write(self, row: int, column: int, value: str | None, kind: str | None) -> Element:
        cell = self.make(row, column)
        self._free(row, column)
        remove(*cell)
        for name in ("t", "cm", "vm"):
            cell.attrib.pop(name, None)
        if value is not None:
            cell.attrib.update({"t": kind} if kind else {})
            add(cell, "v").text = value
        return cell

    def column(self, column: int) -> Element:
        """Its own entry, split from any that it shares with its neighbours."""
        columns, number = child(self.root, "cols", ORDER), column + 1
        for entry in columns:
            first, last = int(entry.get("min")), int(entry.get("max"))
            if first <= number <= last:
                for low, high in ((first, number - 1), (number, number), (number + 1, last)):
                    if low <= high:
                        columns.insert([*columns].index(entry), piece := deepcopy(entry))
                        piece.attrib.update({"min": str(low), "max": str(high)})
                remove(entry)
                return columns.find(f"*[@min='{number}']")
        at = sum(int(entry.get("min")) < number for entry in columns)
        columns.insert(at, entry := add(columns, "col", min=str(number), max=str(number)))
        return entry


def _shifted(formula: str, rows: int, columns: int) -> str:
    """Translator alone misses the A2 of A2:INDEX(...), and drops the sheet before a name."""
    tokens = Tokenizer(f"={formula}").items
    for token in tokens:
        if token.subtype == Token.RANGE or token.type == Token.FUNC:
            sheet, mark, cells = token.value.rpartition("!")
            moved = Translator.translate_range(cells, rows, columns)
            token.value = sheet + mark + moved
    return "".join(token.value for token in tokens)


def areas(ranges: str) -> list[CellRange]:
    return [
        CellRange(None, left or 1, top or 1, right or _MAX_COLUMNS, bottom or MAX_ROWS)
        for left, top, right, bottom in map(range_boundaries, ranges.split())
    ]


def written(ranges: Iterable[CellRange]) -> str:
    return " ".join(area.coord for area in ranges)


def without(ranges: list[CellRange], holes: Iterable[CellRange]) -> list[CellRange]:
    for hole in holes:
        ranges = [piece for area in ranges for piece in _around(area, hole)]
    return ranges


def _around(area: CellRange, hole: CellRange) -> Iterator[CellRange]:
    if area.isdisjoint(hole):
        yield area
        return
    cut = area.intersection(hole)
    for left, top, right, bottom in (
        (area.min_col, area.min_row, area.max_col, cut.min_row - 1),
        (area.min_col, cut.min_row, cut.min_col - 1, cut.max_row),
        (cut.max_col + 1, cut.min_row, area.max_col, cut.max_row),
        (area.min_col, cut.max_row + 1, area.max_col, area.max_row),
    ):
        if left <= right and top <= bottom:
            yield CellRange(None, left, top, right, bottom)
