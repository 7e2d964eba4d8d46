"""elo_lambdas.xlsx: a log with both tables beside it, help, and a check of this Excel."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from elo_xl import api
from elo_xl.cells.addresses import letter
from elo_xl.core.tables.rows import titles
from elo_xl.workbook.formulas import first_of, text
from elo_xl.workbook.lambdas.names import FUNCTIONS, define
from elo_xl.workbook.lambdas.syntax import stored
from elo_xl.workbook.lambdas.tables import HISTORY_FIELDS, LEADERBOARD_FIELDS
from elo_xl.xlsx import style
from elo_xl.xlsx.grid import Spilled
from elo_xl.xlsx.sheet import Book, Formula, Sheet
from elo_xl.xlsx.style import Style

AGREES = "This Excel agrees with every known answer."
DIFFERS = "This Excel differs from a known answer: see the sheet Functions."
TOO_OLD = "This Excel is too old for these functions: use Excel 365."
# Stored, so that a preview which calculates nothing does not claim to agree.
NOT_CHECKED = "Not checked yet: open this file in Excel and enable editing."

_TOP = 6  # the row of the log's header
_BOTTOM = 500  # the last row that the formulas read
_HEADER = ("Date", "Player", "Opponent", "Score")
_GAMES = [
    (date(2026, 1, 8), "Amara", "Ben", "W"),
    (date(2026, 1, 8), "Chen", "Dev", "D"),
    (date(2026, 1, 15), "Ben", "Chen", "L"),
    (date(2026, 1, 15), "Dev", "Amara", "L"),
    (date(2026, 1, 22), "Amara", "Chen", "D"),
    (date(2026, 1, 22), "Ben", "Dev", "W"),
    (date(2026, 1, 29), "Chen", "Amara", "W"),
    (date(2026, 1, 29), "Dev", "Ben", "D"),
]
_HOW_TO = [
    "Open your workbook beside this one. Copy the yellow cells above as one block and paste them "
    "into empty cells of yours. If typing =ELO. there now offers the functions, they have come "
    "along, and you can clear the pasted cells.",
    "Or keep your log here: paste it over the games on the sheet Games, as values.",
    "Scores are the player's: 1, 0.5, 0, W, D, L, 1-0, ½-½ or 0-1. A blank score or a BYE is not "
    "rated. Ranges may include the header and spare empty rows. K is 32 and players start at "
    "1500, unless you give other numbers. Arguments in [brackets] may be left out.",
    "Do not copy or edit ELO.LEADERBOARD or ELO.HISTORY in Name Manager: they are too long for it.",
]


def build() -> Book:
    """Make the workbook, with the sheets Games and Functions."""
    book = Book("Elo functions")
    define(book, *FUNCTIONS)
    widths = [13, 11, 11, 8, 2, 10, 9, 11, 9, 11, 2, 6, 11, 8, 8, 6, 7, 8, 8]
    games = book.add("Games", widths, "A leaderboard in one formula")
    functions = book.add("Functions", [20, 76, 13, 14], "The functions")
    verdict = _add_functions(functions)
    games.put("A2", Formula(verdict, NOT_CHECKED), style.MESSAGE)
    games.highlight("A2:J2", f"$A$2<>{text(AGREES)}", style.ALARM)
    _add_log(games)
    _add_tables(games)
    return book


def _add_log(sheet: Sheet) -> None:
    """Add some games to type over, and a note that warns when there are too many."""
    advice = "Type over these games or add more. The sheet Functions has the help."
    too_long = f"Games below row {_BOTTOM} are not rated: lengthen the ranges in both formulas."
    is_too_long = f"COUNTA($D:$D)>COUNTA($D${_TOP}:$D${_BOTTOM})"
    note = first_of([(is_too_long, text(too_long))], text(advice))
    sheet.put("A3", Formula(note, advice), style.NOTE)
    sheet.highlight("A3:J3", is_too_long, style.ALARM)
    looks = [style.INPUT.showing(style.DATE), style.TEXT_INPUT, style.TEXT_INPUT, style.TEXT_INPUT]
    sheet.section(_TOP - 1, "Games")
    sheet.header(_TOP, _HEADER, looks)
    for row, game in enumerate(_GAMES, _TOP + 1):
        sheet.row(row, game, looks)
    for row in range(_TOP + 1 + len(_GAMES), _BOTTOM + 1):
        sheet.row(row, [None] * len(looks), looks)


def _add_tables(sheet: Sheet) -> None:
    """Add the formulas of the history and the leaderboard beside the sheet's sample games.

    Their results are worked out here and stored, so that they show before Excel calculates.
    """
    result = api.rate([_HEADER, *_GAMES])
    history = [_cells(game, HISTORY_FIELDS) for game in result.history]
    blank_rows = _BOTTOM - _TOP - len(history)
    history += [[""] * len(HISTORY_FIELDS) for _ in range(blank_rows)]
    _add_spilling_call(sheet, left=5, name="ELO.HISTORY", fields=HISTORY_FIELDS, rows=history)
    board = [_cells(standing, LEADERBOARD_FIELDS) for standing in result.leaderboard]
    _add_spilling_call(
        sheet, left=11, name="ELO.LEADERBOARD", fields=LEADERBOARD_FIELDS, rows=board
    )
    sheet.height(_TOP, 32)
    sheet.freeze_header(_TOP)


def _cells(row: object, fields: Sequence[str]) -> list[float | str]:
    return [getattr(row, field) for field in fields]


def _add_spilling_call(
    sheet: Sheet, left: int, name: str, fields: Sequence[str], rows: Sequence[Sequence[float | str]]
) -> None:
    """Add a formula that calls the function `name` on the sheet's games, and spills a table.

    The table starts in column `left`, where A is 0, and has a column for each of `fields`. `rows`
    are stored as its result.
    """
    dates, players, opponents, scores = [f"{column}{_TOP}:{column}{_BOTTOM}" for column in "ABCD"]
    call = f"{name}({players},{opponents},{scores},32,1500,{dates})"
    sheet.section(_TOP - 1, f"={name}(…) is in {letter(left)}{_TOP}", letter(left))
    looks: list[Style] = [style.for_field(field, ruled=False) for field in fields]
    for column, look in enumerate(looks, left):
        sheet.style_column(letter(column), look)
    first_title, *other_titles = titles(fields)
    right = left + len(fields) - 1
    area = f"{letter(left)}{_TOP}:{letter(right)}{_TOP + len(rows)}"
    header = [Formula(call, first_title, spill=area), *map(Spilled, other_titles)]
    header_looks = [style.HEADER.aligned(look.align or "left") for look in looks]
    sheet.row(_TOP, header, header_looks, first=left + 1)
    for row, values in enumerate(rows, _TOP + 1):
        sheet.row(row, map(Spilled, values), looks, first=left + 1)


def _add_functions(sheet: Sheet) -> str:
    """Fill the sheet with each function's help, and a call of it beside its known answer.

    Give a formula, which any Excel can calculate, for a sentence on whether they all agree.
    """
    looks = [style.LABEL, style.LABEL, style.INPUT, style.FIGURE]
    sheet.header(
        3, ["Function", "Arguments, and what it gives", "This Excel", "Known answer"], looks
    )
    # One unbroken yellow block: cells picked apart would paste as values, without their names.
    block = replace(style.INPUT, line=style.PLAIN.line)
    left = style.PLAIN.aligned("left")
    upper = [left, left, block, style.PLAIN.aligned("right")]
    lower = [style.LABEL, style.REMARK, replace(block, line="under"), style.FIGURE]
    row = 4
    agreements = []
    for name, function in FUNCTIONS.items():
        check = Formula(function.check, "", spill=f"C{row}")
        arguments = f"({', '.join(function.parameters)})"
        sheet.row(row, [name, arguments, check, function.known_answer], upper)
        sheet.row(row + 1, [None, function.help, None, None], lower)
        agreements.append(f"ABS(Functions!C{row}-Functions!D{row})<0.000001")
        row += 2
    probe_text = stored("REDUCE(0,VSTACK(1,2),LAMBDA(total,item,total+item))")
    probe = Formula(probe_text, "", spill=f"C{row}")
    about = "An error here means that this Excel is too old."
    sheet.row(
        row,
        ["LAMBDA itself", about, probe, 3],
        [style.LABEL, style.LABEL, style.FIGURE, style.FIGURE],
    )
    sheet.section(row + 2, "To use them in your own workbook")
    sheet.notes(row + 3, _HOW_TO)
    cases = [
        (f"ISERROR(Functions!C{row})", text(TOO_OLD)),
        (f"IFERROR(AND({','.join(agreements)}),FALSE)", text(AGREES)),
    ]
    return first_of(cases, text(DIFFERS))
