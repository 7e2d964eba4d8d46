"""Finding room for new columns and rows, where the organiser's next sort takes them along."""

from collections.abc import Collection
from itertools import count

from openpyxl.worksheet.cell_range import CellRange

from elo_xl.cells.addresses import letter
from elo_xl.cells.contents import text_of
from elo_xl.core.problems import quoted
from elo_xl.xlsx.package.cells import Cells, areas
from elo_xl.xlsx.package.parts import MAIN
from elo_xl.xlsx.package.sortable import Sortable

_IN_THE_WAY = "other cells are in the way"


class Growth:
    """Of Games or Players. Ask it before anything is written there."""

    def __init__(
        self, name: str, holds: str, cells: Cells, sortables: list[Sortable], read: Collection[int]
    ) -> None:
        """The sheet `holds` games or players. `read` has the columns that the league reads."""
        self._new_rows = f"the new {holds}"
        self._name = quoted(name)
        self.warnings: list[str] = []
        self._filled = {place for place in cells.at if cells.is_filled(*place)}
        self._own = [
            each
            for each in sortables
            if any(each.area.min_col <= x + 1 <= each.area.max_col for x in read)
            and each.area.min_row <= (1 if each.has_headers else 2)
        ]
        merges = cells.root.iterfind(f"{MAIN}mergeCells/*")
        self._blocks = [area for each in merges for area in areas(each.get("ref"))]
        self._blocks += [e.area for e in sortables if e.kind == "table" and e not in self._own]
        # Without a table or filter, a sort takes in all that touches the list.
        last = max(y for y, x in self._filled if x in read)
        self._beside = {x for y, x in self._filled if y <= last + 1}
        self._end = next(x for x in count(max(read)) if x not in self._beside)

    def add_columns(self, titles: list[object], least: int) -> range:
        """Gives the first empty run after the list, from `least` on."""
        if not titles:
            return range(0)
        taken = {x for _, x in self._filled}
        for area in [*self._blocks, *(each.area for each in self._own if each.kind == "table")]:
            taken.update(range(area.min_col - 1, area.max_col))
        runs = (range(x, x + len(titles)) for x in count(max(least, self._end)))
        run, texts = next(filter(taken.isdisjoint, runs)), [*map(text_of, titles)]
        what = f"the new column{'s' * (len(run) > 1)} {', '.join(map(quoted, texts))}"
        make_room = f"insert {len(run) + 1} empty columns after column {letter(self._end - 1)}"
        for each in (each for each in self._own if each.area.max_col < run.stop):
            if (title := each.unfit_title(titles)) is not None:
                cause = f"a table's headers must be texts that differ, and {quoted(title)} is not"
                self._warn(each, what, cause, "give your own column another header")
            elif each.area.max_col < self._end:
                cure = f"extend the {each.kind} to column {letter(self._end - 1)}"
                self._warn(each, what, _IN_THE_WAY, f"{cure}, or move what is not part of it")
            elif each.area.max_col < run.start:
                self._warn(each, what, _IN_THE_WAY, make_room)
            elif self._is_typed(each, what):
                each.widen(texts[each.area.max_col - run.start :])
        is_bounded = any(each.kind != "sort" for each in self._own)
        if not is_bounded and (run.start > self._end or run.stop in self._beside):
            self.warnings.append(
                f"On {self._name}, other cells leave too little room for {what}, so a sort can mix "
                f"up the rows. In the old file, {make_room}, and run this again."
            )
        return run

    def add_rows(self, number: int, written: Collection[int], listed: Collection[int]) -> range:
        """Gives empty rows under the list, whose rows are `listed`, for the `written` columns."""
        if not number:
            return range(0)
        columns = {*range(self._end), *written}
        closed = [*self._blocks, *(each.area for each in self._own if each.has_totals)]
        last = max(
            [*listed]  # some of which are yet to be written
            + [y for y, x in self._filled if x in columns]
            + [a.max_row for a in closed if columns & {*range(a.min_col - 1, a.max_col)}]
        )
        self.take_in(last + number, listed)
        return range(last + 1, last + 1 + number)

    def take_in(self, last: int, listed: Collection[int]) -> None:
        """The rows of new games or players, down to `last`."""
        what = self._new_rows
        for each in (each for each in self._own if each.area.max_row < last):
            area = each.area
            more = CellRange(None, area.min_col, area.max_row + 1, area.max_col, last)
            loose = (
                CellRange(None, x + 1, y, x + 1, y) for y, x in self._filled if y not in listed
            )
            if each.has_totals:
                self._warn(each, what, "it ends in a total row", "switch off its total row")
            elif not all(map(more.isdisjoint, [*self._blocks, *loose])):
                self._warn(each, what, _IN_THE_WAY, f"move what is under row {area.max_row}")
            elif self._is_typed(each, what):
                each.lengthen(more.max_row - area.max_row)

    def _is_typed(self, target: Sortable, what: str) -> bool:
        if target.has_source:
            self._warn(target, what, "a query fills it", "unlink the table from its query")
        return not target.has_source

    def _warn(self, target: Sortable, what: str, cause: str, cure: str) -> None:
        if target.kind != "sort":  # which is only remembered
            label = f"table {quoted(target.name)}" if target.kind == "table" else "filter"
            self.warnings.append(
                f"Your {label} on {self._name} could not take in {what}, since {cause}. A sort "
                f"would leave those cells behind. In the old file, {cure}, and run this again."
            )
