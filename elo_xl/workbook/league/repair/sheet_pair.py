"""A typed sheet of the organiser's beside its fresh form, and copying a cell from that to it."""

from datetime import date
from typing import Any

from elo_xl.cells.addresses import letter
from elo_xl.cells.contents import text_of
from elo_xl.cells.table import NO_STORED_VALUE
from elo_xl.workbook.league.repair.book_pair import BookPair
from elo_xl.xlsx.package.cells import Cells
from elo_xl.xlsx.package.parts import MAIN, WORKBOOK, Element, Package
from elo_xl.xlsx.package.shared import Shared

Place = tuple[int, int]  # a row, from 1, and a column, from 0

DAYS_TO_1904 = 1_462


class SheetPair:
    """One of Games, Players and Settings. `old` is edited in place, and `fresh` is its model."""

    def __init__(self, books: BookPair, shared: Shared, role: str) -> None:
        self.books = books
        self.shared = shared
        self.role = role
        self.name = books.new_sheets[role]
        self.old = Cells(books.old.edit(books.old.part_of(self.name)))
        self.fresh = Cells(books.fresh.edit(books.fresh.part_of(self.name)))
        self.old_values = books.old_values(role)  # as they were before any edit
        self.fresh_values = books.book.sheets[role].grid
        self.lost_formulas: list[str] = []  # the addresses of those that showed something
        self._counts_from_1904 = counts_from_1904(books.old)

    def old_value(self, row: int, column: int) -> Any:
        """Give what a cell held before the repair, which is "" beyond the sheet's last cells."""
        cells = self.old_values[row - 1] if row <= len(self.old_values) else []
        return cells[column] if column < len(cells) else ""

    def copy(self, source: Place, target: Place) -> None:
        """Copy the fresh sheet's cell at `source` to `target` on the organiser's sheet.

        A cell whose value is the same is left alone, so that formulas and rich text stay. A date
        never replaces a formula.
        """
        value = self.fresh_values.value(*source)
        if self.fresh.has_formula(*source):  # it stands for an error of the organiser's
            return
        is_new = target not in self.old.at
        if not is_new and self._is_unchanged(self.old_value(*target), value):
            return
        is_date = isinstance(value, date)
        if is_date and self.old.has_formula(*target):
            return
        if self.old.has_formula(*target) and self.old_value(*target) not in ("", NO_STORED_VALUE):
            row, column = target
            self.lost_formulas.append(f"{letter(column)}{row}")

        model = self.fresh.at[source]
        cell = self.old.write(*target, self._stored_value(model, is_date), model.get("t"))
        style = self.shared.style(model.get("s"))
        if is_new or not cell.get("s"):
            cell.set("s", style)
        elif is_date:
            date_format = self.shared.format_of(style)
            cell.set("s", self.shared.showing(cell.get("s"), date_format))

    def _is_unchanged(self, old_value: object, value: object) -> bool:
        """Say whether two values read the same, also to the formulas."""
        if text_of(value) != text_of(old_value):
            return False
        if old_value == "":
            return True
        if isinstance(value, date) != isinstance(old_value, date):
            return False
        # To the formulas, a setting of 32 that is stored as text is no number.
        return self.role != "Settings" or isinstance(value, str) == isinstance(old_value, str)

    def _stored_value(self, model: Element, is_date: bool) -> str | None:
        """Give the value of the fresh cell `model` as the organiser's file must store it.

        A text becomes its number among that file's strings, and a date is shifted if that file
        counts days from 1904.
        """
        stored: str = model.findtext(f"{MAIN}v")
        if model.get("t") == "s":
            return self.shared.string(stored)
        if is_date and self._counts_from_1904:
            return str(float(stored) - DAYS_TO_1904)
        return stored


def counts_from_1904(package: Package) -> bool:
    """Say whether a workbook counts its dates from 1904, and not from 1900."""
    properties = package.edit(WORKBOOK).find(f"{MAIN}workbookPr")
    return properties is not None and properties.get("date1904") in ("1", "true")
