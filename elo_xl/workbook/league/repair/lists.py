"""Bringing the organiser's Games or Players up to date, with each column where it stands.

Columns count from 0 and rows from 1.
"""

from collections import defaultdict

from elo_xl.cells.contents import text_of
from elo_xl.core.players import names
from elo_xl.core.problems import Problem
from elo_xl.inputs.player_list import is_total
from elo_xl.league_format.players import further_columns
from elo_xl.workbook.league.repair.growth import Growth
from elo_xl.workbook.league.repair.guards import Placing
from elo_xl.workbook.league.repair.sheet_pair import SheetPair
from elo_xl.xlsx.package.parts import MAIN, Element
from elo_xl.xlsx.package.shared import GENERAL, TEXT
from elo_xl.xlsx.package.sortable import sortables

# For each column or row of the fresh sheet, the one that stands for it on the organiser's.
FreshToOld = dict[int, int]


def renew_list(sheet: SheetPair) -> tuple[Placing, list[Problem]]:
    """Bring the organiser's Games or Players into line with the freshly built sheet.

    Only the cells that have changed are written, with new columns at the right and new rows below.
    Give where the fresh sheet's columns went, and any warnings.
    """
    matched = _matched_columns(sheet)
    read_columns = [matched[column] for column in _read_columns(sheet) if column in matched]
    tables = sortables(sheet.books.old, sheet.name)
    growth = Growth(sheet.name, sheet.role.lower(), sheet.old, tables, read_columns)
    added = _room_for_columns(sheet, growth, matched)
    rows = _room_for_rows(sheet, growth, matched, added)

    # A new column may fill an empty one, which had been matched with an empty one of ours.
    displaced = [column for column, target in matched.items() if target in added.values()]
    columns = {column: target for column, target in matched.items() if column not in displaced}
    columns |= added

    for row, column in sheet.fresh.at:
        if sheet.fresh.is_filled(row, column):
            sheet.copy((row, column), (rows.get(row, row), columns[column]))
    _clear_emptied_cells(sheet, columns)
    _format_columns(sheet, columns, added)
    if sheet.role == "Games":
        _widen_for_teams(sheet, columns)

    # The displaced columns take the places left free, so that a range over all stays whole.
    vacated = sorted({*columns, *displaced} - set(columns.values()))
    columns |= dict(zip(displaced, vacated, strict=False))
    return Placing(columns=columns), growth.warnings


def _key(header: object) -> str:
    """Give a header in the form in which it is compared, whatever its case or spacing."""
    return names.key(text_of(header))


def _fresh_headers(sheet: SheetPair) -> dict[int, object]:
    """Give the fresh sheet's headers by column, from left to right."""
    grid = sheet.fresh_values
    return {column: grid.value(1, column) for column in sorted(grid.cells[1])}


def _matched_columns(sheet: SheetPair) -> FreshToOld:
    """Give, for each column of the fresh sheet, the organiser's with the same header, if any.

    Repeated headers are matched in order.
    """
    width = max(len(row) for row in sheet.old_values)
    unmatched = defaultdict(list)  # the old columns, by the key of their header
    for column in range(width):
        unmatched[_key(sheet.old_value(1, column))].append(column)
    matched = {}
    for column, header in _fresh_headers(sheet).items():
        candidates = unmatched[_key(header)]
        if candidates:
            matched[column] = candidates.pop(0)
    return matched


def _read_columns(sheet: SheetPair) -> set[int]:
    """Give the columns of the fresh sheet that the league reads."""
    contents = sheet.books.contents
    if sheet.role == "Games":
        return set(contents.columns.values())
    return {0, 1, *further_columns(contents.players.rows[0]).values()}


def _room_for_columns(sheet: SheetPair, growth: Growth, matched: FreshToOld) -> FreshToOld:
    """Find an empty column on the organiser's Games or Players for each one that it lacks.

    A repair builds the sheet afresh, and `matched` says which of the fresh columns the organiser's
    already has. This gives the same for the others. `growth` widens any table or filter to take
    them in, and the caller writes their cells.
    """
    headers = _fresh_headers(sheet)
    new_headers = {column: header for column, header in headers.items() if column not in matched}
    # The organiser may have a column of their own under one of our new headers, such as Has left.
    # A league reads the last of two equal headers, so ours must go to the right of theirs.
    new_keys = {_key(header) for header in new_headers.values()} - {""}
    old_headers = enumerate(sheet.old_values[0])
    same_header_columns = [column for column, header in old_headers if _key(header) in new_keys]
    targets = growth.add_columns(
        list(new_headers.values()), not_before=max(same_header_columns, default=0)
    )
    return dict(zip(new_headers, targets, strict=True))


def _room_for_rows(
    sheet: SheetPair, growth: Growth, matched: FreshToOld, added: FreshToOld
) -> FreshToOld:
    """Give, for each fresh row beyond the end of the organiser's sheet, an empty row on that.

    `growth` finds them, and extends any table or filter down to them. `matched` and `added` say
    where the fresh sheet's columns go: to those that exist, and to new ones.
    """
    name_column = sheet.books.contents.columns["player"] if sheet.role == "Games" else 0
    old_name_column = matched.get(name_column, name_column)
    last_old_row = len(sheet.old_values)
    listed = set()  # the rows that have a name, or are to get one
    refilled = []  # those of them that had none
    for row in range(1, last_old_row + 1):
        old_name = text_of(sheet.old_value(row, old_name_column))
        if old_name and not is_total(old_name):
            listed.add(row)
        elif not old_name and sheet.fresh_values.value(row, name_column):
            listed.add(row)
            refilled.append(row)
    if refilled:
        growth.take_in_rows(max(refilled), listed)

    columns = matched | added
    below = [(row, column) for row, column in sheet.fresh.at if row > last_old_row]
    new_rows = sorted({row for row, _ in below})
    written_columns = {columns[column] for _, column in below}
    targets = growth.add_rows(len(new_rows), written_columns, listed)
    return dict(zip(new_rows, targets, strict=True))


def _clear_emptied_cells(sheet: SheetPair, columns: FreshToOld) -> None:
    """Clear the organiser's cells that are empty on the fresh sheet. Formulas stay."""
    for row in range(1, len(sheet.old_values) + 1):
        for column, target in columns.items():
            had_value = sheet.old_value(row, target) != ""
            is_emptied = had_value and not sheet.fresh.is_filled(row, column)
            if is_emptied and not sheet.old.has_formula(row, target):
                sheet.old.write(row, target, value=None, kind=None)


def _widen_for_teams(sheet: SheetPair, columns: FreshToOld) -> None:
    """Widen the columns of teams that are narrower than the fresh sheet's, which fit the names."""
    for column in sheet.books.contents.team_columns:
        needed = sheet.fresh.column(column).get("width", "0")
        entry = sheet.old.column(columns[column])
        if float(entry.get("width", 0)) < float(needed):
            entry.set("width", needed)
            entry.set("customWidth", "1")


def _format_columns(sheet: SheetPair, columns: FreshToOld, added: FreshToOld) -> None:
    """Format the organiser's columns after the fresh sheet's. Those in `added` are new."""
    for model in sheet.fresh.root.find(f"{MAIN}cols"):
        for column in range(int(model.get("min")) - 1, int(model.get("max"))):
            if column in columns:
                _format_column(sheet, model, columns[column], is_new=column in added)


def _format_column(sheet: SheetPair, model: Element, column: int, is_new: bool) -> None:
    """Format a column of the organiser's sheet after `model`, the fresh sheet's <col> element.

    A new column takes its width and style. If the model is formatted as text, so are the column and
    its cells, but for formulas and those that have a format of their own.
    """
    style = sheet.shared.style(model.get("style", "0"))
    is_text = sheet.shared.format_of(style) == TEXT
    if not is_new and not is_text:
        return
    entry = sheet.old.column(column)
    if is_new or "width" not in entry.attrib:
        entry.set("width", model.get("width"))
        entry.set("customWidth", "1")
    if is_new:
        entry.attrib.pop("hidden", None)
        if entry.get("style", "0") == "0":
            entry.set("style", style)
    if is_text:
        _general_to_text(sheet, entry, "style")
        for (row, cell_column), cell in sheet.old.at.items():
            if cell_column == column and row > 1 and not sheet.old.has_formula(row, column):
                _general_to_text(sheet, cell, "s")


def _general_to_text(sheet: SheetPair, element: Element, attribute: str) -> None:
    """Format a cell or column as text if it is General. A number that is stored stays a number.

    `attribute` is where the element has its style: "s" for a cell, and "style" for a column.
    """
    style = element.get(attribute, "0")
    if sheet.shared.format_of(style) == GENERAL:
        element.set(attribute, sheet.shared.showing(style, TEXT))
