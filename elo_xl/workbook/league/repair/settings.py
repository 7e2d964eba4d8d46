"""Bringing the organiser's Settings up to date, with each setting in the row where it stands."""

from itertools import count

from elo_xl.cells.contents import text_of
from elo_xl.core.problems import Code, Problem, quoted
from elo_xl.core.rules import RULES
from elo_xl.core.rules.rule import plain_name
from elo_xl.league_format import competitions, stored_rules
from elo_xl.league_format.columns import kinds
from elo_xl.workbook.league.contents import Loss
from elo_xl.workbook.league.repair.guards import Placing
from elo_xl.workbook.league.repair.sheet_pair import SheetPair

_NAME, _VALUE, _MEANING = range(3)  # the columns
# By their labels, the meanings of the rows that Settings has only while they say something.
_ONLY_WHILE_SET = {name: RULES[name].meaning for name in stored_rules.FURTHER} | kinds.MEANINGS


def renew_settings(sheet: SheetPair) -> tuple[Placing, list[Problem]]:
    """Write the settings' values, add the rows that are missing, and clear those that cannot stay.

    Give where the fresh sheet's rows went, and any warnings.
    """
    old_rows = {}  # by the name of the setting
    for row, cells in enumerate(sheet.old_values, 1):
        name = plain_name(text_of(cells[_NAME])) if cells else ""
        if name:
            old_rows[name] = row

    rows = {}
    for fresh_row in sorted(sheet.fresh_values.cells):
        name = plain_name(text_of(sheet.fresh_values.value(fresh_row, _NAME)))
        if name not in old_rows:
            rows[fresh_row] = _add_row(sheet, fresh_row)
            continue
        rows[fresh_row] = old_rows[name]
        if competitions.term_in(name):  # whose name may now have other capitals
            sheet.copy((fresh_row, _NAME), (old_rows[name], _NAME))
        if (fresh_row, _VALUE) in sheet.fresh.at:
            sheet.copy((fresh_row, _VALUE), (old_rows[name], _VALUE))

    if sheet.books.old_traits.has_narrow_settings:
        _widen(sheet, _NAME)
        _widen(sheet, _VALUE)
    left_over = {name: row for name, row in old_rows.items() if row not in rows.values()}
    return Placing(rows=rows), _clear_rows(sheet, left_over)


def _clear_rows(sheet: SheetPair, rows: dict[str, int]) -> list[Problem]:
    """Clear the rows of these settings, and give a warning for each that is a loss."""
    warnings: list[Problem] = []
    for name, row in rows.items():
        sheet.old.write(row, _NAME, value=None, kind=None)
        sheet.old.write(row, _VALUE, value=None, kind=None)
        meaning = _ONLY_WHILE_SET.get(name) or competitions.MEANINGS.get(competitions.term_in(name))
        if meaning:  # it was taken off, or says no more than the default
            _clear_meaning(sheet, meaning, row)
        else:
            text = f"The setting {quoted(name)} was not kept, since a league has no row for it."
            warnings.append(Loss(Code.LEAGUE_PART, text))
    return warnings


def _add_row(sheet: SheetPair, fresh_row: int) -> int:
    """Copy a row of the fresh Settings to the organiser's, and give its number there.

    It goes into the first empty row at or below its own place.
    """
    row = next(row for row in count(fresh_row) if _is_empty(sheet, row))
    for column in sheet.fresh_values.cells[fresh_row]:
        sheet.copy((fresh_row, column), (row, column))
    return row


def _is_empty(sheet: SheetPair, row: int) -> bool:
    """Say whether a row of the organiser's Settings has no name, value or explanation."""
    return not any(sheet.old.is_filled(row, column) for column in (_NAME, _VALUE, _MEANING))


def _widen(sheet: SheetPair, column: int) -> None:
    """Make a column at least as wide as on the fresh sheet."""
    entry = sheet.old.column(column)
    old_width = float(entry.get("width", 0))
    fresh_width = float(sheet.fresh.column(column).get("width", 0))
    entry.set("width", f"{max(old_width, fresh_width):g}")
    entry.set("customWidth", "1")


def _clear_meaning(sheet: SheetPair, meaning: str, row: int) -> None:
    """Clear the explanation beside a setting that is gone, unless it is the organiser's own."""
    if sheet.old_value(row, _MEANING) == meaning:
        sheet.old.write(row, _MEANING, value=None, kind=None)
