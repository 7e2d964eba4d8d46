"""Bringing Games, Players and Settings up to date where they stand, cell by cell."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from itertools import count
from typing import Any

from openpyxl.worksheet.cell_range import CellRange

from elo_xl.cells.contents import text_of
from elo_xl.core.players import names
from elo_xl.core.problems import quoted
from elo_xl.core.rules.rule import plain_name
from elo_xl.inputs.player_list import is_total
from elo_xl.league_format.players import further_columns
from elo_xl.workbook.league.repair.growth import Growth
from elo_xl.workbook.league.repair.guards import Guards
from elo_xl.workbook.league.repair.pairing import Pairing
from elo_xl.xlsx.package.cells import Cells, areas
from elo_xl.xlsx.package.parts import MAIN, WORKBOOK, Element
from elo_xl.xlsx.package.shared import GENERAL, TEXT, Shared
from elo_xl.xlsx.package.sortable import sortables

_DAYS_TO_1904 = 1_462
Place = tuple[int, int]


def renew(pair: Pairing, shared: Shared, role: str) -> list[str]:
    """Gives any warnings."""
    sheet = _Sheet(pair, shared, role)
    if role == "Settings":
        rows, columns = sheet.renew_settings(), {}
    else:
        rows, columns = {}, sheet.renew_list()

    def moved(ranges: str) -> list[CellRange]:
        found = []
        for area in areas(ranges):
            top, bottom = (rows.get(y, y) for y in (area.min_row, area.max_row))
            before = range(area.min_col - 1, area.max_col)
            after = sorted(columns.get(x, x) for x in before)
            spans = [(before[0], before[-1])] if after == [*before] else [(x, x) for x in after]
            found += [CellRange(None, left + 1, top, right + 1, bottom) for left, right in spans]
        return found

    guards = Guards(pair, sheet.own.root, sheet.fresh.root, moved)
    guards.renew_validations()
    guards.renew_marks(shared)
    return sheet.warnings + [
        f"The array formula in {area} on {quoted(pair.sheet[role])} was replaced by its values, "
        "since one of its cells had to change. To keep it, make that change in its source."
        for area in sheet.own.frozen
    ]


class _Sheet:
    def __init__(self, pair: Pairing, shared: Shared, role: str) -> None:
        self._pair, self._shared, name = pair, shared, pair.sheet[role]
        self._role, self._name = role, name
        self.own, self.fresh = (
            Cells(package.edit(package.part_of(name))) for package in (pair.own, pair.fresh)
        )
        self._old, self._new = pair.old_values(role), pair.book.sheets[role].grid
        self.warnings: list[str] = []
        system = pair.own.edit(WORKBOOK).find(f"{MAIN}workbookPr")
        self._is_1904 = system is not None and system.get("date1904") in ("1", "true")

    def _was(self, row: int, column: int) -> Any:
        cells = self._old[row - 1] if row <= len(self._old) else []
        return cells[column] if column < len(cells) else ""

    def _copy(self, source: Place, target: Place) -> None:
        """Only where the value differs, so that formulas and rich text stay as they are."""
        value, model = self._new.value(*source), self.fresh.at[source]
        is_new = target not in self.own.at
        if self.fresh.has_formula(*source):  # an error of the organiser's
            return
        was, is_date = self._was(*target), isinstance(value, date)
        # To the formulas, a setting of 32 that is stored as text is no number.
        is_retyped = self._role == "Settings" and isinstance(value, str) != isinstance(was, str)
        is_retyped |= is_date != isinstance(was, date)
        if not is_new and text_of(value) == text_of(was) and not (is_retyped and was != ""):
            return
        if is_date and self.own.has_formula(*target):
            return
        kind, stored = model.get("t"), model.findtext(f"{MAIN}v")
        if kind == "s":
            stored = self._shared.string(stored)
        elif is_date and self._is_1904:
            stored = str(float(stored) - _DAYS_TO_1904)
        cell, style = self.own.write(*target, stored, kind), self._shared.style(model.get("s"))
        if is_new or not cell.get("s"):
            cell.set("s", style)
        elif is_date:
            cell.set("s", self._shared.showing(cell.get("s"), self._shared.format_of(style)))

    def _read_columns(self) -> set[int]:
        """Those of the fresh sheet that the league reads."""
        contents = self._pair.contents
        if self._role == "Games":
            return {*contents.columns.values()}
        return {0, 1, *further_columns(contents.players.rows[0]).values()}

    def _matched_columns(self) -> dict[int, int]:
        under, columns = defaultdict(list), {}
        for x in range(max(map(len, self._old))):
            under[names.key(text_of(self._was(1, x)))].append(x)
        for x in sorted(self._new.cells[1]):
            if same := under[names.key(text_of(self._new.value(1, x)))]:
                columns[x] = same.pop(0)
        return columns

    def _grow(self, columns: dict[int, int]) -> tuple[dict[int, int], dict[int, int]]:
        """Gives the organiser's row for each new row, and column for each new column."""
        read = [columns[x] for x in self._read_columns() & columns.keys()]
        tables = sortables(self._pair.own, self._name)
        growth = Growth(self._name, self._role.lower(), self.own, tables, read)
        titles = {x: self._new.value(1, x) for x in sorted(self._new.cells[1]) if x not in columns}
        # Of two equal headers on Players the last acts, and that must be ours.
        keys = {names.key(text_of(title)) for title in titles.values()} - {""}
        twins = [x for x, title in enumerate(self._old[0]) if names.key(text_of(title)) in keys]
        run = growth.add_columns([*titles.values()], max(twins, default=0))
        added = dict(zip(titles, run, strict=True))
        below = [(y, x) for y, x in self.fresh.at if y > len(self._old)]
        rows, written = sorted({y for y, _ in below}), {(columns | added)[x] for _, x in below}
        of_names = self._pair.contents.columns["player"] if self._role == "Games" else 0
        own_column = columns.get(of_names, of_names)
        named = {y: text_of(self._was(y, own_column)) for y in range(1, len(self._old) + 1)}
        listed = {y for y, name in named.items() if name and not is_total(name)}
        refilled = [y for y in named if not named[y] and self._new.value(y, of_names)]
        if refilled:
            growth.take_in(max(refilled), {*listed, *refilled})
        run = growth.add_rows(len(rows), written, {*listed, *refilled})
        self.warnings += growth.warnings
        return dict(zip(rows, run, strict=True)), added

    def renew_list(self) -> dict[int, int]:
        """Gives the organiser's column for each of the fresh sheet's."""
        columns = self._matched_columns()
        rows, added = self._grow(columns)
        gaps = {own: x for x, own in columns.items() if own in added.values()}
        columns = {x: own for x, own in columns.items() if own not in gaps} | added
        for y, x in self.fresh.at:
            if self.fresh.is_filled(y, x):
                self._copy((y, x), (rows.get(y, y), columns[x]))
        for y in range(1, len(self._old) + 1):
            for x, own in columns.items():
                is_cleared = self._was(y, own) != "" and not self.fresh.is_filled(y, x)
                if is_cleared and not self.own.has_formula(y, own):
                    self.own.write(y, own, None, None)
        for model in self.fresh.root.find(f"{MAIN}cols"):
            for x in range(int(model.get("min")) - 1, int(model.get("max"))):
                if x in columns:
                    self._format(model, columns[x], x in added)
        # The gaps that were filled trade places, so that a range over all columns stays whole.
        vacated = sorted({*columns, *gaps.values()} - {*columns.values()})
        return columns | dict(zip(gaps.values(), vacated, strict=False))

    def _format(self, model: Element, column: int, is_new: bool) -> None:
        """Where we want text, General becomes text. A number that is stored stays a number."""
        shared, style = self._shared, self._shared.style(model.get("style", "0"))
        is_text = shared.format_of(style) == TEXT
        if not is_new and not is_text:
            return
        entry = self.own.column(column)
        if is_new or "width" not in entry.attrib:
            entry.attrib.update({"width": model.get("width"), "customWidth": "1"})
        if is_new:
            entry.attrib.pop("hidden", None)
        if is_new and entry.get("style", "0") == "0":
            entry.set("style", style)
        cells = [
            (cell, "s")
            for (y, x), cell in self.own.at.items()
            if x == column and y > 1 and not self.own.has_formula(y, x)
        ]
        for element, key in [(entry, "style"), *cells] * is_text:
            if shared.format_of(element.get(key, "0")) == GENERAL:
                element.set(key, shared.showing(element.get(key, "0"), TEXT))

    def renew_settings(self) -> dict[int, int]:
        """Gives the organiser's row for each of the fresh sheet's."""
        known = {plain_name(text_of(row[0])): y for y, row in enumerate(self._old, 1) if row}
        rows: dict[int, int] = {}
        for y in sorted(self._new.cells):
            name = plain_name(text_of(self._new.value(y, 0)))
            if name and name in known:
                rows[y] = known[name]
                if (y, 1) in self.fresh.at:
                    self._copy((y, 1), (rows[y], 1))
                continue
            rows[y] = next(self._free_rows(y))
            for x in self._new.cells[y]:
                self._copy((y, x), (rows[y], x))
        for x in (0, 1) if self._pair.is_format_1 else ():  # for the longer entries of format 2
            entry = self.own.column(x)
            width = max(float(each.get("width", 0)) for each in (entry, self.fresh.column(x)))
            entry.attrib.update({"width": f"{width:g}", "customWidth": "1"})
        for name, y in known.items():
            if name and y not in rows.values():
                self.warnings.append(
                    f"The setting {quoted(name)} was not kept, since a live league has no row "
                    "for it."
                )
                for x in (0, 1):
                    self.own.write(y, x, None, None)
        return rows

    def _free_rows(self, first: int) -> Iterator[int]:
        return (y for y in count(first) if not any(self.own.is_filled(y, x) for x in range(3)))
