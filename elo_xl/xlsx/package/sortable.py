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
    def __init__(self, element: Element, names: Sequence[Element] = ()) -> None:
        """`names` are the defined names that repeat its range."""
        self._element, self._names, self.kind = element, names, _KINDS[element.tag]
        self.name: str = element.get("displayName", "")
        self.has_headers = self.kind == "table" and element.get("headerRowCount") != "0"
        self.has_totals = element.get("totalsRowCount", "0") != "0"
        self.has_source = element.get("tableType", "worksheet") != "worksheet"

    @property
    def area(self) -> CellRange:
        return areas(self._element.get("ref"))[0]

    def unfit_title(self, titles: Sequence[object]) -> str | None:
        """The first that Excel would refuse for a further column of a table."""
        seen = {"", *(each.get("name").lower() for each in self._element.iterfind(_COLUMN))}
        for title in titles if self.kind == "table" else ():
            if not isinstance(title, str) or title.lower() in seen:
                return text_of(title)
            seen.add(title.lower())
        return None

    def widen(self, titles: Sequence[str]) -> None:
        """The same titles must be written in a table's header cells."""
        self._expand([*_KINDS], right=len(titles))
        for columns in self._element.iterfind(f"{MAIN}tableColumns"):
            first = 1 + max(int(each.get("id")) for each in columns)
            for number, title in enumerate(titles, first):
                add(columns, "tableColumn", id=str(number), name=stored_text(title))
            columns.set("count", str(len(columns)))

    def lengthen(self, rows: int) -> None:
        self._expand([*_KINDS, f"{MAIN}sortCondition"], down=rows)

    def _expand(self, tags: list[str], right: int = 0, down: int = 0) -> None:
        for element in (each for each in self._element.iter() if each.tag in tags):
            for area in areas(element.get("ref", "")):
                area.expand(right=right, down=down)
                element.set("ref", area.coord)
        for name in self._names:
            sheet, _, _ = name.text.rpartition("!")
            name.text = f"{sheet}!{absolute_coordinate(self.area.coord)}"


def sortables(package: Package, sheet: str) -> list[Sortable]:
    part, position = package.part_of(sheet), str([*package.sheets].index(sheet))
    key = ("_xlnm._FilterDatabase", position)
    names = [each for each in package.names if (each.get("name"), each.get("localSheetId")) == key]
    root = package.edit(part)
    return [
        *(Sortable(package.edit(table)) for table in package.linked(part, "table")),
        *(Sortable(each, names) for each in root.iterfind(f"{MAIN}autoFilter[@ref]")),
        *map(Sortable, root.iterfind(f"{MAIN}sortState")),
    ]
