"""What the organiser put on our calculated sheets, or made to depend on our bookkeeping."""

import re
from collections import Counter
from collections.abc import Iterator
from datetime import date, time

from openpyxl.worksheet.cell_range import CellRange

from elo_xl.cells.addresses import letter
from elo_xl.cells.contents import serial_of, text_of
from elo_xl.core.cures import Mend
from elo_xl.core.problems import Code, Problem, first_few, quoted
from elo_xl.league_format import tonight
from elo_xl.league_format.sheets import TYPED
from elo_xl.workbook.league.columns import HEADER_ROW
from elo_xl.workbook.league.contents import Loss
from elo_xl.workbook.league.repair.book_pair import EARLIER_TITLES, BookPair
from elo_xl.workbook.league.repair.graft import SHEETS_WITH_PICKS, picks_on
from elo_xl.workbook.league.sheets import help_sheet, history
from elo_xl.xlsx.grid import Formula
from elo_xl.xlsx.package.cells import Cells, areas, value_in, without_formula_cells
from elo_xl.xlsx.package.tree import parsed

# Where we now have formulas, an older book may have the organiser's. Ours are under our headers.
_TABLES_THAT_GROW = ("History", "Poster")
# In a book of values, these have constants where a live one has formulas.
_FROZEN_TABLES = ("Leaderboard", "Cross-table", *_TABLES_THAT_GROW)
# By role, the further cells that are ours but differ from one book of values to a live one, or to
# the next book of values.
_CHANGED_BY_VALUES = {
    "Leaderboard": "C1 A2:A3",
    "Tonight": "A2:A5 C6:C8 A9:A10 D11:N12",
    "Cross-table": "A3 D4:M4",
    "Profile": "A3",
    "Preview": "A24:A33",
    "History": "A2:A3",
}
_BOARDS = CellRange("B13:N52")  # the formulas of a live Tonight, which a book of values lacks
_MOST_CELLS_NAMED = 8
# By the kind of a part of the file, what a user calls it.
_OBJECTS = {
    "comments": "comments",
    "chart": "a chart",
    "chartEx": "a chart",
    "image": "a picture",
    "table": "a table",
    "pivotTable": "a pivot table",
    "ctrlProp": "a control",
    "oleObject": "an embedded object",
    "package": "an embedded file",
}


def on_calculated_sheets(pair: BookPair) -> Iterator[Problem]:
    """Warn of each sheet that is made anew without something that the organiser put on it."""
    for role, name in pair.old_sheets.items():
        if role in TYPED:
            continue
        lost = _added_objects(pair, name)
        addresses = [] if role == "Workings" else _OldSheet(pair, role).typed_addresses()
        if addresses:
            lost.insert(0, f"what was typed in {first_few(addresses, ', ', _MOST_CELLS_NAMED)}")
        if lost:
            cause = f"The sheet {quoted(name)} was made anew, without {'; '.join(lost)}."
            cure = Mend("copy what you need from the old file to a sheet of your own")
            yield Loss(Code.LEAGUE_PART, cause, cures=[cure])


def _added_objects(pair: BookPair, sheet: str) -> list[str]:
    """Name the charts, comments and the like that the old sheet has and the fresh one lacks."""
    part = pair.old.part_of(sheet)
    old_kinds = Counter(kind for kind, _ in pair.old.reached(part))
    fresh_kinds = Counter(kind for kind, _ in pair.fresh.reached(pair.fresh.part_of(sheet)))
    added = [_OBJECTS[kind] for kind in old_kinds - fresh_kinds if kind in _OBJECTS]
    if b"hyperlinks>" in pair.old.read(part):
        added.append("links")
    for drawing in pair.old.linked(part, "drawing"):
        if parsed(pair.old.read(drawing)).findall(".//{*}sp"):
            added.append("a shape")
    return list(dict.fromkeys(added))


class _OldSheet:
    """A calculated sheet of the old file, on which to tell the organiser's cells from ours.

    A place is a row, from 1, and a column, from 0.
    """

    def __init__(self, pair: BookPair, role: str) -> None:
        self._role = role
        xml = pair.old.read(pair.old.part_of(pair.old_sheets[role]))
        self._picks = picks_on(Cells(parsed(xml))) if role in SHEETS_WITH_PICKS else {}
        self._is_frozen = pair.had_values and role in _FROZEN_TABLES
        # Nearly all cells are formulas, or values in their place, of which only the place matters.
        rest, self._formulas = without_formula_cells(xml, HEADER_ROW, self._is_frozen)
        self._cells = Cells(parsed(rest))
        self._loses_boards = role == tonight.SHEET and not pair.contents.is_live
        self._strings = pair.old_strings

        grid = pair.book.sheets[role].grid
        self._fresh_values: dict[tuple[int, int], object] = {}
        for row, cells in grid.cells.items():
            for column, (value, _) in cells.items():
                self._fresh_values[row, column] = value
        # By column, the row from which the fresh sheet has a formula filled down.
        self._filled_from = {column: filled.rows[0] for column, filled in grid.filled}

        constants = [
            value
            for (row, column), value in self._fresh_values.items()
            if not isinstance(value, Formula) and not self._is_filled_down(row, column)
        ]
        constants.append(EARLIER_TITLES.get(role))
        self._earlier_labels = areas(pair.old_traits.labels.get(role, ""))
        if pair.had_values or not pair.contents.is_live:
            self._earlier_labels += areas(_CHANGED_BY_VALUES.get(role, ""))
        if pair.had_values and role == "History":
            constants.append(history.NOTE_TITLE)
        self._labels = {_text_without_counts(value) for value in constants} - {""}
        self._may_be_reworded = pair.gains_partners
        if role == "Help":
            end = self._end_of_help()
            self._may_be_reworded = end is None
            self._earlier_labels += areas(f"A2:A{end}" if end else "")
        self._headers = {
            column: self._wording(row, column)
            for row, column in self._cells.at
            if row == HEADER_ROW
        }

    def _end_of_help(self) -> int | None:
        """Give the last row of our own text on the old Help, if its closing words are there."""
        rows = sorted(row for row, column in self._cells.at if column == 0)
        closing = (row for row in rows if self._wording(row, 0).endswith(help_sheet.LAST_WORD))
        return next(closing, None)

    def _wording(self, row: int, column: int) -> str:
        """Give the text of a cell of the old sheet, in the form in which labels are compared."""
        return _text_without_counts(value_in(self._cells.at[row, column], self._strings))

    def typed_addresses(self) -> list[str]:
        """Give the addresses of the cells that the organiser typed, and that a repair loses.

        Choices in dropdowns are left out, since they are kept.
        """
        typed = [place for place in self._cells.at if not self._is_ours(*place)]
        typed += [place for place in self._formulas if not self._is_our_formula(*place)]
        return [
            f"{letter(column)}{row}"
            for row, column in sorted(typed)
            if (row, column) not in self._picks and not self._had_a_label(row, column)
        ]

    def _is_ours(self, row: int, column: int) -> bool:
        """Say whether a cell of the old sheet is blank or ours, and not the organiser's."""
        if self._cells.has_formula(row, column):
            return self._is_our_formula(row, column)
        if self._is_frozen and self._is_our_formula(row, column):
            return True
        wording = self._wording(row, column)
        if not wording or wording in self._labels:
            return True
        return self._may_be_reworded and (row, column) in self._fresh_values

    def _is_our_formula(self, row: int, column: int) -> bool:
        """Say whether a formula in this cell of the old sheet is ours, judging by where it stands.

        In a table that grows it must be under one of our headers, and elsewhere the fresh sheet
        must have a formula there too.
        """
        if self._role in _TABLES_THAT_GROW:
            header = self._headers.get(column, "")
            return header in self._labels or self._had_a_label(HEADER_ROW, column)
        if isinstance(self._fresh_values.get((row, column)), Formula):
            return True
        if self._loses_boards:
            return _BOARDS.issuperset(CellRange(None, column + 1, row, column + 1, row))
        return self._is_filled_down(row, column)

    def _is_filled_down(self, row: int, column: int) -> bool:
        """Say whether a cell is in a column of one of the fresh sheet's tables."""
        return column in self._filled_from and row >= self._filled_from[column]

    def _had_a_label(self, row: int, column: int) -> bool:
        """Say whether earlier books of the old file's format have words of ours here."""
        return any(
            area.issuperset(CellRange(None, column + 1, row, column + 1, row))
            for area in self._earlier_labels
        )


def _text_without_counts(value: object) -> str:
    """Give a cell's text with 0 for each number after a space, as "the last 0 games".

    Our labels quote counts that differ from book to book, and must still compare as equal. A date
    is given as the number that a file stores.
    """
    if isinstance(value, date | time):
        value = serial_of(value)
    return re.sub(r"(?<= )\d[\d,]*", "0", text_of(value))


def of_formulas_on_workings(pair: BookPair) -> Iterator[Problem]:
    """Warn of formulas that read Workings, the only sheet whose cells move from book to book."""
    ways_to_workings = set(pair.workings_prefixes)
    for defined_name in pair.old.names:
        name = defined_name.get("name").lower()
        if name not in pair.our_names and pair.points_at_workings(defined_name):
            ways_to_workings.add(name)
    for sheet, words in pair.words_used.items():
        if words & ways_to_workings:
            cause = (
                f"Formulas on {quoted(sheet)} read the hidden sheet Workings, whose cells may have "
                "moved."
            )
            cure = Mend("check them, and point them at Leaderboard or History")
            yield Problem(Code.LEAGUE_PART, cause, cures=[cure])
