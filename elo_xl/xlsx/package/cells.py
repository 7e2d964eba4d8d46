"""A saved worksheet's cells, columns and ranges. Columns count from 0 and rows from 1."""

import re
from bisect import bisect
from collections.abc import Iterable, Iterator, Sequence
from copy import deepcopy
from functools import cached_property

from openpyxl.utils import coordinate_to_tuple, range_boundaries
from openpyxl.utils.escape import unescape
from openpyxl.worksheet.cell_range import CellRange

from elo_xl.cells.addresses import MAX_ROWS, column_at, letter
from elo_xl.xlsx.package.parts import MAIN, Element, add, find_or_add, remove
from elo_xl.xlsx.package.shifting import MAX_COLUMNS, shifted

# The first children of a worksheet, in the order that the schema wants.
ORDER = (
    "sheetPr dimension sheetViews sheetFormatPr cols sheetData sheetCalcPr sheetProtection "
    "protectedRanges scenarios autoFilter sortState dataConsolidate customSheetViews mergeCells "
    "phoneticPr conditionalFormatting dataValidations"
)
# A cell whose formula fills no other cells: its column and its row.
_FORMULA_CELL = re.compile(
    rb'<c r="([A-Z]+)(\d+)"[^>/]*>'
    rb'<f(?: (?:t="shared"|(?!t=)\w+="[^"]*"))*(?:/>|>[^<]*</f>)'
    rb"(?:<v>[^<]*</v>|<v/>)?</c>"
)
_CONSTANT_CELL = re.compile(rb'<c r="([A-Z]+)(\d+)"[^>/]*><v>[^<]*</v></c>')


class Cells:
    """The cells of a worksheet's XML, by row and column, to read and to change in place."""

    def __init__(self, root: Element) -> None:
        self.root = root
        self._data = root.find(f"{MAIN}sheetData")
        self._rows: dict[int, Element] = {}
        self.at: dict[tuple[int, int], Element] = {}
        self.lost_arrays: list[str] = []  # the ranges of array formulas that became values
        # A row or a cell with no address follows the one before. Each is given its address here.
        number = 0
        for row in self._data.iterfind(f"{MAIN}row"):
            number = int(row.get("r", number + 1))
            row.set("r", str(number))
            self._rows[number] = row
            column = -1
            for cell in row.iterfind(f"{MAIN}c"):
                letters = cell.get("r", "").rstrip("0123456789")
                column = column_at(letters) if letters else column + 1
                cell.set("r", f"{letters or letter(column)}{number}")
                self.at[number, column] = cell
        self._row_numbers = sorted(self._rows)

    def is_filled(self, row: int, column: int) -> bool:
        """Say whether a cell holds a value or a formula, and not only a style."""
        cell = self.at.get((row, column))
        return cell is not None and len(cell) > 0

    def has_formula(self, row: int, column: int) -> bool:
        """Say whether a cell is calculated, by its own formula or as a part of an array."""
        cell = self._formula_cell(row, column)
        return cell is not None and cell.find(f"{MAIN}f") is not None

    def _formula_cell(self, row: int, column: int) -> Element:
        """Give the cell that would hold this one's formula: itself, or the first of its array."""
        if (row, column) in self._arrays:
            return self._arrays[row, column]
        return self.at.get((row, column))

    @cached_property
    def _arrays(self) -> dict[tuple[int, int], Element]:
        """For each cell that shares a result with others, the cell that holds the formula."""
        holders = {}
        for formula in self._data.iterfind(f"*/*/{MAIN}f[@ref]"):
            fills_several = formula.get("t") != "shared" and ":" in formula.get("ref")
            if fills_several:
                for row, column in CellRange(formula.get("ref")).cells:
                    holders[row, column - 1] = formula.parent
        return holders

    def _free_from_joint_formula(self, row: int, column: int) -> None:
        """End any formula that ties a cell to others, so that it can be overwritten alone.

        An array formula is replaced by its values, and its range is noted in `lost_arrays`. A
        shared formula is written out in each cell that shares it.
        """
        cell = self._formula_cell(row, column)
        formula = cell.find(f"{MAIN}f")
        if formula is None:
            return
        if (row, column) in self._arrays:
            self.lost_arrays.append(formula.get("ref"))
            cell.attrib.pop("cm", None)
            remove(formula)
        elif formula.get("t") == "shared" and formula.text:
            self._unshare(formula, row, column)

    def _unshare(self, formula: Element, row: int, column: int) -> None:
        """Write out a shared formula in every cell that shares it.

        Excel stores its text only once: in the element `formula`, of the cell at this row and
        column.
        """
        text = formula.text
        for other in self._data.findall(f"*/*/{MAIN}f[@si='{formula.get('si')}']"):
            other_row, other_column = coordinate_to_tuple(other.parent.get("r"))  # both from 1
            other.text = shifted(text, other_row - row, other_column - 1 - column)
            for name in ("t", "si", "ref"):
                other.attrib.pop(name, None)

    def make(self, row: int, column: int) -> Element:
        """Give the XML element of a cell, which is added if it is not there yet."""
        if row not in self._rows:
            self._add_row(row)
        if (row, column) not in self.at:
            self._add_cell(row, column)
        return self.at[row, column]

    def _add_row(self, row: int) -> None:
        position = bisect(self._row_numbers, row)
        self._row_numbers.insert(position, row)
        self._rows[row] = add(self._data, "row", r=str(row))
        self._data.insert(position, self._rows[row])

    def _add_cell(self, row: int, column: int) -> None:
        """Add a cell to its row, and widen the sheet's stated size to hold it."""
        address = f"{letter(column)}{row}"
        position = sum((row, before) in self.at for before in range(column))
        cell = add(self._rows[row], "c", r=address)
        self._rows[row].insert(position, cell)
        self._rows[row].attrib.pop("spans", None)
        self.at[row, column] = cell
        size = self.root.find(f"{MAIN}dimension")
        if size is not None:
            [whole] = areas(size.get("ref"))
            size.set("ref", whole.union(CellRange(address)).coord)

    def write(self, row: int, column: int, value: str | None, kind: str | None) -> Element:
        """Replace what a cell holds, keep its style, and give its XML element.

        `value` is as the XML stores it, and None empties the cell. `kind` is its type there, such
        as "s" for the number of a shared string, or None for a plain number.
        """
        cell = self.make(row, column)
        self._free_from_joint_formula(row, column)
        remove(*cell)
        for name in ("t", "cm", "vm"):  # the old content's type and metadata
            cell.attrib.pop(name, None)
        if value is not None:
            if kind:
                cell.set("t", kind)
            add(cell, "v").text = value
        return cell

    def column(self, column: int) -> Element:
        """Give the <col> element that has the width and style of this column alone.

        It is added if there is none, or split from one that covers several columns.
        """
        entries = find_or_add(self.root, "cols", ORDER)
        number = column + 1
        for entry in entries:
            if int(entry.get("min")) <= number <= int(entry.get("max")):
                _split_off(entry, number)
                return entries.find(f"*[@min='{number}']")
        position = sum(int(entry.get("min")) < number for entry in entries)
        entry = add(entries, "col", min=str(number), max=str(number))
        entries.insert(position, entry)
        return entry


def _split_off(entry: Element, number: int) -> None:
    """Split a <col> element for several columns, so that the column `number` has its own.

    Columns count from 1 here: for column 3, one for 1-5 becomes three, for 1-2, 3 and 4-5.
    """
    entries = entry.parent
    first = int(entry.get("min"))
    last = int(entry.get("max"))
    for low, high in ((first, number - 1), (number, number), (number + 1, last)):
        if low <= high:
            piece = deepcopy(entry)
            piece.set("min", str(low))
            piece.set("max", str(high))
            entries.insert(list(entries).index(entry), piece)
    remove(entry)


def without_formula_cells(
    sheet: bytes, below: int, and_constants: bool = False
) -> tuple[bytes, list[tuple[int, int]]]:
    """Take the cells with formulas out of a sheet's XML, below a row, so that it is quick to parse.

    Give the XML that is left, and the row and column of each cell that was taken. Array formulas
    stay, and so does any cell that is written in an unusual way. With `and_constants`, cells that
    hold a plain value go too.
    """
    taken = []

    def take(cell: re.Match[bytes]) -> bytes:
        row = int(cell[2])
        if row <= below:
            return cell[0]
        taken.append((row, column_at(cell[1].decode())))
        return b""

    if and_constants:
        sheet = _CONSTANT_CELL.sub(take, sheet)
    return _FORMULA_CELL.sub(take, sheet), taken


def value_in(cell: Element, strings: Sequence[Element]) -> str | float | bool:
    """Give what a cell stores, which for a date is its number. `strings` are the shared ones."""
    kind = cell.get("t", "n")
    stored: str = cell.findtext(f"{MAIN}v", "")
    if kind == "inlineStr":
        return "".join(map(_text_in, cell.iterfind(f"{MAIN}is")))
    if not stored.strip():
        return ""
    if kind == "s":
        return _text_in(strings[int(stored)])
    if kind == "b":
        return stored in ("1", "true")
    return float(stored) if kind == "n" else stored


def _text_in(string: Element) -> str:
    """Give the text of a shared or inline string, which may be in runs of different fonts."""
    runs = [*string.iterfind(f"{MAIN}t"), *string.iterfind(f"{MAIN}r/{MAIN}t")]
    return unescape("".join(run.text or "" for run in runs))


def areas(ranges: str) -> list[CellRange]:
    """Read ranges such as "A1:B2 D:D". Whole columns and rows get the sheet's limits."""
    return [
        CellRange(None, left or 1, top or 1, right or MAX_COLUMNS, bottom or MAX_ROWS)
        for left, top, right, bottom in map(range_boundaries, ranges.split())
    ]


def text_of_areas(ranges: Iterable[CellRange]) -> str:
    """Write ranges as the text that `areas` reads."""
    return " ".join(area.coord for area in ranges)


def without_holes(ranges: list[CellRange], holes: Iterable[CellRange]) -> list[CellRange]:
    """Cut holes out of ranges, and give the pieces that are left."""
    for hole in holes:
        pieces: list[CellRange] = []
        for area in ranges:
            pieces += _area_without_hole(area, hole)
        ranges = pieces
    return ranges


def _area_without_hole(area: CellRange, hole: CellRange) -> Iterator[CellRange]:
    """Give what is left of an area above, to the left of, to the right of and below a hole."""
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
