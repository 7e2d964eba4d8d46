"""Finding room for new columns and rows, where the organiser's next sort takes them along.

Columns count from 0 and rows from 1, but the columns of a CellRange count from 1.
"""

from collections.abc import Collection
from itertools import count

from openpyxl.worksheet.cell_range import CellRange

from elo_xl.cells.addresses import letter
from elo_xl.cells.contents import text_of
from elo_xl.core.cures import Mend
from elo_xl.core.problems import Code, Problem, quoted
from elo_xl.xlsx.package.cells import Cells, areas
from elo_xl.xlsx.package.parts import MAIN
from elo_xl.xlsx.package.sortable import Sortable

_IN_THE_WAY = "other cells are in the way"


class Growth:
    """Makes room in the list on Games or Players. Ask it before anything is written there."""

    def __init__(
        self,
        sheet_name: str,
        holds: str,
        cells: Cells,
        sortables: list[Sortable],
        read_columns: Collection[int],
    ) -> None:
        """Note what is on a sheet, and which of its tables, filters and sorts are over the list.

        `holds` is "games" or "players", and `read_columns` are those that the league reads.
        """
        self.warnings: list[Problem] = []
        self._holds = holds
        self._sheet_name = sheet_name
        self._filled = {place for place in cells.at if cells.is_filled(*place)}
        # The tables, filters and remembered sorts that must grow with the list.
        self._sortables = [sortable for sortable in sortables if _covers(sortable, read_columns)]

        # Merged cells and other tables, in which nothing can be written.
        self._obstacles: list[CellRange] = []
        for merge in cells.root.iterfind(f"{MAIN}mergeCells/*"):
            self._obstacles += areas(merge.get("ref"))
        for sortable in sortables:
            if sortable.kind == "table" and sortable not in self._sortables:
                self._obstacles.append(sortable.area)

        # Without a table or filter, a sort takes in all that touches the list.
        last_row = max(row for row, column in self._filled if column in read_columns)
        self._columns_in_use = {column for row, column in self._filled if row <= last_row + 1}
        self._list_width = max(read_columns)
        while self._list_width in self._columns_in_use:
            self._list_width += 1

    def add_columns(self, titles: list[object], not_before: int) -> range:
        """Give empty columns for these new headers, right of the list of games or players.

        Columns count from 0. Any table or filter over the list is widened to take them in, and a
        warning is noted if a sort could leave them behind.
        """
        if not titles:
            return range(0)
        columns = self._empty_columns(len(titles), max(not_before, self._list_width))
        for sortable in self._sortables:
            if sortable.area.max_col < columns.stop:
                self._widen(sortable, titles, columns)

        has_table_or_filter = any(sortable.kind != "sort" for sortable in self._sortables)
        leaves_a_gap = columns.start > self._list_width
        touches_other_cells = columns.stop in self._columns_in_use
        if not has_table_or_filter and (leaves_a_gap or touches_other_cells):
            cause = (
                f"On {quoted(self._sheet_name)}, other cells leave too little room for "
                f"{_words_for_new_columns(titles)}, so a sort can mix up the rows."
            )
            self._warn(cause, self._how_to_make_room(columns))
        return columns

    def _empty_columns(self, number: int, first: int) -> range:
        """Give `number` adjacent columns, from `first` on, that are empty and in no table."""
        taken = {column for _, column in self._filled}
        tables = [sortable.area for sortable in self._sortables if sortable.kind == "table"]
        for area in [*self._obstacles, *tables]:
            taken.update(_columns_of(area))
        runs = (range(start, start + number) for start in count(first))
        return next(run for run in runs if taken.isdisjoint(run))

    def _widen(self, sortable: Sortable, titles: list[object], columns: range) -> None:
        """Have a table or filter take in the new columns, or warn that it cannot."""
        what = _words_for_new_columns(titles)
        right_edge = sortable.area.max_col
        unfit = sortable.unfit_title(titles)
        if unfit is not None:
            reason = f"a table's headers must be texts that differ, and {quoted(unfit)} is not"
            self._cannot_grow(sortable, what, reason, "give your own column another header")
        elif right_edge < self._list_width:
            remedy = (
                f"extend the {sortable.kind} to column {letter(self._list_width - 1)}, or move "
                "what is not part of it"
            )
            self._cannot_grow(sortable, what, _IN_THE_WAY, remedy)
        elif right_edge < columns.start:
            self._cannot_grow(sortable, what, _IN_THE_WAY, self._how_to_make_room(columns))
        elif sortable.has_source:
            self._warn_of_query(sortable, what)
        else:
            outside = titles[right_edge - columns.start :]
            sortable.widen([text_of(title) for title in outside])

    def _how_to_make_room(self, columns: range) -> str:
        """Give the words that tell the organiser how to make room for these new columns."""
        last_letter = letter(self._list_width - 1)
        return f"insert {len(columns) + 1} empty columns after column {last_letter}"

    def add_rows(self, number: int, written: Collection[int], list_rows: Collection[int]) -> range:
        """Give `number` empty rows under the list, and extend any table or filter down to them.

        `written` has the columns that will be filled in them. `list_rows` has the rows of the games
        or players so far, some of which may be yet to be written.
        """
        if not number:
            return range(0)
        columns = {*range(self._list_width), *written}
        taken_rows = list(list_rows)
        taken_rows += [row for row, column in self._filled if column in columns]
        with_totals = [sortable.area for sortable in self._sortables if sortable.has_totals]
        for area in [*self._obstacles, *with_totals]:
            if not columns.isdisjoint(_columns_of(area)):
                taken_rows.append(area.max_row)
        first = max(taken_rows) + 1
        rows = range(first, first + number)
        self.take_in_rows(rows[-1], list_rows)
        return rows

    def take_in_rows(self, last_row: int, list_rows: Collection[int]) -> None:
        """Extend each table or filter over the list down to `last_row`, or warn that it cannot be.

        `list_rows` has the rows of games or players. A cell in any other row is in the way.
        """
        what = f"the new {self._holds}"
        for sortable in self._sortables:
            area = sortable.area
            if area.max_row >= last_row:
                continue
            below = CellRange(None, area.min_col, area.max_row + 1, area.max_col, last_row)
            if sortable.has_totals:
                reason = "it ends in a total row"
                self._cannot_grow(sortable, what, reason, "switch off its total row")
            elif self._has_other_cells(below, list_rows):
                remedy = f"move what is under row {area.max_row}"
                self._cannot_grow(sortable, what, _IN_THE_WAY, remedy)
            elif sortable.has_source:
                self._warn_of_query(sortable, what)
            else:
                sortable.lengthen(last_row - area.max_row)

    def _has_other_cells(self, area: CellRange, list_rows: Collection[int]) -> bool:
        """Say whether an area has merged cells, another table, or a cell outside `list_rows`."""
        if not all(area.isdisjoint(obstacle) for obstacle in self._obstacles):
            return True
        rows = range(area.min_row, area.max_row + 1)
        columns = _columns_of(area)
        loose = ((row, column) for row, column in self._filled if row not in list_rows)
        return any(row in rows and column in columns for row, column in loose)

    def _warn_of_query(self, table: Sortable, what: str) -> None:
        """Warn that a table that a query fills could not take in `what`, as "the new games"."""
        self._cannot_grow(table, what, "a query fills it", "unlink the table from its query")

    def _cannot_grow(self, sortable: Sortable, what: str, reason: str, remedy: str) -> None:
        """Warn that a table or filter could not take in `what`."""
        if sortable.kind == "sort":  # which is only remembered
            return
        label = f"table {quoted(sortable.name)}" if sortable.kind == "table" else "filter"
        cause = (
            f"Your {label} on {quoted(self._sheet_name)} could not take in {what}, since "
            f"{reason}, so a sort would leave those cells behind."
        )
        self._warn(cause, remedy)

    def _warn(self, cause: str, remedy: str) -> None:
        """Note a warning, with what the organiser should do in the old file before trying again."""
        cure = Mend(f"in the old file, {remedy}, and run this again")
        self.warnings.append(Problem(Code.LEAGUE_PART, cause, cures=[cure]))


def _covers(sortable: Sortable, read_columns: Collection[int]) -> bool:
    """Say whether a table, filter or sort is over the list of games or players.

    It is if it starts at the top, and has one of the columns that the league reads.
    """
    top_row = 1 if sortable.has_headers else 2
    has_our_columns = any(column in _columns_of(sortable.area) for column in read_columns)
    return has_our_columns and sortable.area.min_row <= top_row


def _columns_of(area: CellRange) -> range:
    """Give the columns of a range, counting from 0."""
    return range(area.min_col - 1, area.max_col)


def _words_for_new_columns(titles: list[object]) -> str:
    """Name new columns for a message."""
    noun = "columns" if len(titles) > 1 else "column"
    listed = ", ".join(quoted(text_of(title)) for title in titles)
    return f"the new {noun} {listed}"
