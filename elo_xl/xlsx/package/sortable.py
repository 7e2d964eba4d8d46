"""The ranges that a sheet's rows are sorted in: its tables, its filter and its last sort."""

from collections.abc import Sequence

from openpyxl.utils import absolute_coordinate
from openpyxl.worksheet.cell_range import CellRange

from elo_xl.cells.contents import text_of
from elo_xl.xlsx.grid import stored_text
from elo_xl.xlsx.package.cells import areas
from elo_xl.xlsx.package.parts import MAIN, Element, Package, add

_COLUMN = f"{MAIN}tableColumns/{MAIN}tableColumn"
_KINDS = {f"{MAIN}table": "table", f"{MAIN}autoFilter": "filter", f"{MAIN}sortState": "sort"}


class Sortable:
    """A table, a filter or a sort, whose range must grow with the rows and columns in it."""

    def __init__(self, element: Element, names: Sequence[Element] = ()) -> None:
        """`names` are the defined names that repeat its range."""
        self._element = element
        self._names = names
        self.kind = _KINDS[element.tag]
        self.name: str = element.get("displayName", "")
        self.has_headers = self.kind == "table" and element.get("headerRowCount") != "0"
        self.has_totals = element.get("totalsRowCount", "0") != "0"
        # Whether it is filled from elsewhere, as by a query.
        self.has_source = element.get("tableType", "worksheet") != "worksheet"

    @property
    def area(self) -> CellRange:
        return areas(self._element.get("ref"))[0]

    def unfit_title(self, titles: Sequence[object]) -> str | None:
        """Give the first of these headers that Excel would refuse for a new column, if any.

        A table's headers must be texts that differ. A filter or a sort takes any.
        """
        if self.kind != "table":
            return None
        taken = {column.get("name").lower() for column in self._element.iterfind(_COLUMN)}
        for title in titles:
            if not isinstance(title, str) or not title or title.lower() in taken:
                return text_of(title)
            taken.add(title.lower())
        return None

    def widen(self, titles: Sequence[str]) -> None:
        """Add columns on the right. The caller must write the titles in a table's header cells."""
        self._expand(list(_KINDS), right=len(titles))
        for columns in self._element.iterfind(f"{MAIN}tableColumns"):
            first_id = 1 + max(int(column.get("id")) for column in columns)
            for number, title in enumerate(titles, first_id):
                add(columns, "tableColumn", id=str(number), name=stored_text(title))
            columns.set("count", str(len(columns)))

    def lengthen(self, rows: int) -> None:
        """Extend the range of the table, filter or sort downwards by this many rows."""
        self._expand([*_KINDS, f"{MAIN}sortCondition"], down=rows)

    def _expand(self, tags: list[str], right: int = 0, down: int = 0) -> None:
        """Grow the range of every element with one of these tags, and the names that repeat it."""
        for element in self._element.iter():
            if element.tag not in tags:
                continue
            for area in areas(element.get("ref", "")):
                area.expand(right=right, down=down)
                element.set("ref", area.coord)
        for name in self._names:
            sheet, _, _ = name.text.rpartition("!")
            name.text = f"{sheet}!{absolute_coordinate(self.area.coord)}"


def sortables(package: Package, sheet: str) -> list[Sortable]:
    """Give a sheet's tables, its filter and its last sort."""
    part = package.part_of(sheet)
    root = package.edit(part)
    position = str(list(package.sheets).index(sheet))
    names_of_filter = [
        name
        for name in package.names
        if name.get("name") == "_xlnm._FilterDatabase" and name.get("localSheetId") == position
    ]
    found = [Sortable(package.edit(table)) for table in package.linked(part, "table")]
    for element in root.iterfind(f"{MAIN}autoFilter[@ref]"):
        found.append(Sortable(element, names_of_filter))
    for element in root.iterfind(f"{MAIN}sortState"):
        found.append(Sortable(element))
    return found
