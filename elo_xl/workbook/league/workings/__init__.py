"""The hidden Workings sheet: from typed names and rows to the order of games and the ranks.

It reads Games only through INDEX on the whole sheet, which no insertion, deletion or cut can move.
"""

from dataclasses import replace

from elo_xl.workbook.league import blocks
from elo_xl.workbook.league.columns import SEED, Cells, Column, Declared, Filled
from elo_xl.workbook.league.plan import Plan, local
from elo_xl.xlsx import style
from elo_xl.xlsx.sheet import Book, Formula, Sheet

_WRAPPED = replace(style.NOTE, wrap=True)


def add_workings(book: Book, plan: Plan) -> Sheet:
    sheet = book.add("Workings", [26, 14], "Workings")
    sheet.worksheet.sheet_state = "hidden"
    sheet.worksheet.sheet_format.defaultColWidth = 18
    sheet.height(2, 84)
    sheet.protect()
    for block in blocks.IN_ORDER:
        sheet.put(f"{getattr(plan, block.declared[0].name).letter}1", block.heading, style.SECTION)
        for declared in block.declared:
            _add(sheet, plan, declared)
    return sheet


def _add(sheet: Sheet, plan: Plan, declared: Declared) -> None:
    items = declared.each(plan) if declared.each else [None]
    for at, (column, item) in enumerate(zip(getattr(plan, declared.name), items, strict=True)):
        sheet.put(f"{column.letter}2", declared.meaning, _WRAPPED)
        sheet.put(f"{column.letter}3", declared.title.format(item), style.HEADER)
        if (seed := declared.seed) is not None:
            start = _local(Formula(seed(plan))) if callable(seed) else seed
            sheet.put(f"{column.letter}{SEED}", start)
        _fill(sheet, column, declared.cells(plan, at) if declared.each else declared.cells(plan))


def _fill(sheet: Sheet, column: Column, cells: Cells) -> None:
    cells = (Filled(cells),) if isinstance(cells, str) else cells
    if not isinstance(cells, tuple):
        for row, content in zip(column.rows, cells, strict=True):
            sheet.put(f"{column.letter}{row}", _local(content))
        return
    ends = [*(each.row for each in cells[1:]), column.rows.stop]
    for (formula, row, values), end in zip(cells, ends, strict=True):
        sheet.fill_down(column.letter, range(row, end), local(formula, "Workings"), values=values)


def _local(content: object) -> object:
    if isinstance(content, Formula):
        return Formula(local(content.text, "Workings"))
    return content
