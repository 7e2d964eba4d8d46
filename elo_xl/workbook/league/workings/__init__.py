"""The hidden Workings sheet: from typed names and rows to the order of games and the ranks.

It reads Games only through INDEX on the whole sheet, which no insertion, deletion or cut can move.
"""

from dataclasses import replace
from itertools import count

from elo_xl.workbook.league import blocks
from elo_xl.workbook.league.columns import ABOVE_TOP, TOP, Cells, Column, Declared, Filled
from elo_xl.workbook.league.plan import Plan, without_sheet
from elo_xl.xlsx import style
from elo_xl.xlsx.sheet import Book, Formula, Sheet

_WRAPPED = replace(style.NOTE, wrap=True)


def add_empty_workings(book: Book) -> Sheet:
    """Add the hidden Workings sheet, with only the headers of its named cells, and give it."""
    sheet = book.add("Workings", [26, 14], "Workings")
    sheet.worksheet.sheet_state = "hidden"
    sheet.worksheet.sheet_format.defaultColWidth = 18
    sheet.put("A2", "Bookkeeping. Each column is explained above its header.", style.NOTE)
    sheet.row(3, ["Name", "Value"], style.HEADER)
    sheet.height(2, 84)
    sheet.protect()
    return sheet


def add_named_cell(book: Book, name: str, content: object) -> None:
    """Add a named cell, with a value or a Formula, to the list at the left of Workings."""
    sheet = book.sheets["Workings"]
    row = next(row for row in count(TOP) if sheet.value(f"A{row}") is None)
    sheet.row(row, [name, _without_workings(content)], style.PLAIN)
    book.define(name, f"Workings!$B${row}")


def add_workings(book: Book, plan: Plan) -> Sheet:
    """Add the hidden Workings sheet, with every column of its calculations, and give it."""
    sheet = add_empty_workings(book)
    for block in blocks.IN_ORDER:
        first_column = getattr(plan, block.declared[0].name)
        sheet.put(f"{first_column.letter}1", block.heading, style.SECTION)
        for declared in block.declared:
            _add_columns(sheet, plan, declared)
    return sheet


def _add_columns(sheet: Sheet, plan: Plan, declared: Declared) -> None:
    """Write a declared column of Workings: its note, its header and its formulas.

    A declaration with `each` gives several columns, one for each item.
    """
    items = declared.each(plan) if declared.each else [None]
    columns = getattr(plan, declared.name)
    for position, (column, item) in enumerate(zip(columns, items, strict=True)):
        sheet.put(f"{column.letter}2", declared.meaning, _WRAPPED)
        sheet.put(f"{column.letter}3", declared.title.format(item), style.HEADER)
        initial = declared.initial
        if initial is not None:
            start = _without_workings(Formula(initial(plan))) if callable(initial) else initial
            sheet.put(f"{column.letter}{ABOVE_TOP}", start)
        cells = declared.cells(plan, position) if declared.each else declared.cells(plan)
        _fill(sheet, column, cells)


def _fill(sheet: Sheet, column: Column, cells: Cells) -> None:
    """Write a column's rows: formulas are filled down, and a list is written cell by cell."""
    if isinstance(cells, str):
        _fill_down(sheet, column, (Filled(cells),))
    elif isinstance(cells, tuple):
        _fill_down(sheet, column, cells)
    else:
        for row, content in zip(column.rows, cells, strict=True):
            sheet.put(f"{column.letter}{row}", _without_workings(content))


def _fill_down(sheet: Sheet, column: Column, stretches: tuple[Filled, ...]) -> None:
    """Fill each formula down to where the next one starts."""
    starts = [stretch.row for stretch in stretches]
    ends = [*starts[1:], column.rows.stop]
    for stretch, end in zip(stretches, ends, strict=True):
        formula = without_sheet(stretch.formula, "Workings")
        sheet.fill_down(column.letter, range(stretch.row, end), formula, values=stretch.values)


def _without_workings(content: object) -> object:
    """Take the name of Workings out of a cell's formula. Other contents stay as they are."""
    if isinstance(content, Formula):
        return replace(content, text=without_sheet(content.text, "Workings"))
    return content
