"""The sheets that the organiser types on."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta

from elo_xl.cells.addresses import MAX_ROWS, letter
from elo_xl.cells.contents import FIRST_TRUE_SERIAL, error_in
from elo_xl.cells.table import NO_STORED_VALUE
from elo_xl.core import rules
from elo_xl.league_format import book as league_book
from elo_xl.league_format import columns as league_columns
from elo_xl.workbook.league import checks
from elo_xl.workbook.league.contents import END_OF_DATES
from elo_xl.workbook.league.plan import Plan
from elo_xl.workbook.league.workings import headers
from elo_xl.xlsx import style
from elo_xl.xlsx.sheet import Book, Formula, Sheet
from elo_xl.xlsx.style import Style

TYPED = Style(style.INPUT.colour, align="right")
NAME = TYPED.aligned("left").showing("@")  # as text, or 007 would turn into 7
_OWN_FORMATS = {datetime: style.DATE_TIME, date: style.DATE, time: "hh:mm", timedelta: "[h]:mm"}
_GAME_TIPS = {
    "date": "The day of the game. Blank means the date of the row above.",
    "player": "Pick a name, or type a new one.",
    "opponent": "Pick a name, or type a new one. Type BYE for a bye.",
    "score": "For the first name: W, D or L; 1, 0.5 or 0; points as 11-7; sets as 6-4, 3-6, 7-5. "
    "Or type the winner's name.",
    "opponent score": "The opponent's points, as a whole number.",
    "partner": "The player's partner. Blank for a side of one.",
    "opponent partner": "The opponent's partner. Blank for a side of one.",
}
_ROLE_MEANINGS = {
    "date": "The header on Games of the date",
    "player": "The header of the first name, as White or Home",
    "opponent": "The header of the second name, as Black or Away",
    "score": "The header of the result, or of the first side's points",
    "opponent score": "Optional: the header of the second side's points",
    "winner": "Optional: the winner's name. Without a loser, it replaces the score",
    "loser": "Optional: with a winner, it replaces player and opponent",
    "partner": "The header of the first side's partner",
    "opponent partner": "The header of the second side's partner",
}


def add_games(book: Book, plan: Plan) -> None:
    rows, at = plan.contents.games.rows, plan.contents.columns
    timed = any(isinstance(row[at["date"]], datetime) for row in rows)
    day = TYPED.aligned("left").showing(style.DATE_TIME if timed else style.DATE)
    score = NAME.aligned("center"), 16  # as text, or 3-1 would turn into a date
    looks = {"date": (day, 19), "score": score, "opponent score": score}
    ours = {column: looks.get(role, (NAME, 28)) for role, column in at.items()}
    has_sides = plan.seats == 4 and plan.contents.origin is None
    for seat, column in enumerate(plan.contents.seat_columns if has_sides else ()):
        # Partners cannot stand side by side, so they look alike, in grey print too.
        ours[column] = replace(NAME, fill=style.SIDES[seat % 2], bold=not seat % 2, line="box"), 24
    sheet = add_list(book, plan, "Games", rows, ours)
    for seat, column in enumerate(plan.contents.seat_columns if has_sides else ()):
        look = replace(style.HEADER, align="left", fill=(style.BLUE, style.ORANGE)[seat % 2])
        sheet.put(f"{letter(column)}1", rows[0][column], look)
    sheet.number_pages("Type each game in a row of its own.")
    is_ours = f'ISNUMBER(MATCH(COLUMN(),INDIRECT("{headers.COLUMNS}"),0))'
    when = _is_faulty("Game_states", plan.games, "NOT(ISBLANK(A1))")
    sheet.highlight(f"A1:XFD{MAX_ROWS}", f"IF({when},{is_ours})", style.ALARM)

    def below(column: int) -> str:
        return f"{letter(column)}2:{letter(column)}{MAX_ROWS}"

    sheet.accept_numbers(
        below(at["date"]),
        "Type a date from March 1900 on, or leave it blank for the date of the row above.",
        str(FIRST_TRUE_SERIAL),
        str(END_OF_DATES),
        "date",
    )
    for role, column in at.items():
        sheet.explain(f"{letter(column)}1", _GAME_TIPS[role])
    sheet.offer(" ".join(map(below, plan.contents.seat_columns)), checks.PLAYER_NAMES)
    if "score" in at and "opponent score" not in at:
        sheet.offer(below(at["score"]), checks.SCORE_CHOICES)


def add_list(
    book: Book, plan: Plan, name: str, rows: league_book.Grid, ours: dict[int, tuple[Style, int]]
) -> Sheet:
    """`ours` has the look and the width of our columns. The others are the organiser's own."""
    looks, widths = zip(*(ours.get(x, (style.LABEL, 20)) for x in range(len(rows[0]))), strict=True)
    sheet = book.add(name, widths)
    sheet.worksheet.sheet_view.showGridLines = True
    sheet.worksheet.sheet_properties.tabColor = "FFC000"
    for column, (look, _) in ours.items():
        sheet.style_column(letter(column), look)
    sheet.header(1, rows[0], looks)
    sheet.freeze_header(1)
    for y, row in enumerate(rows[1:], 1):
        for x, value in enumerate(row):
            if value not in (None, ""):
                own = style.PLAIN.showing(_OWN_FORMATS.get(type(value), "General"))
                is_error = value == NO_STORED_VALUE or error_in(value)
                content = Formula("NA()") if is_error else value
                # In a cell formatted as text, LibreOffice takes TRUE for 1.
                is_ours = x in ours and not isinstance(value, bool)
                sheet.put(f"{letter(x)}{y + 1}", content, looks[x] if is_ours else own)
    return sheet


def mark_faults(sheet: Sheet, width: int, states: str, room: int) -> None:
    when = _is_faulty(states, room, "COUNTA($A2:$B2)>0")
    sheet.highlight(f"A2:{letter(width - 1)}{MAX_ROWS}", when, style.ALARM)


def _is_faulty(states: str, room: int, is_filled: str) -> str:
    # Google Sheets lets a format look at another sheet only through INDIRECT.
    fault = f'ISTEXT(INDEX(INDIRECT("{states}"),ROW()-1))'
    return f"IF(ROW()>{room + 1},{is_filled},IF(ROW()>1,{fault}))"


def add_settings(book: Book, plan: Plan) -> None:
    sheet = book.add("Settings", [24, 24, 66], "Settings")
    sheet.worksheet.sheet_properties.tabColor = "FFC000"
    looks = [style.LABEL, style.INPUT, style.REMARK]
    sheet.header(3, ["Rule", "Value", "Meaning"], looks)
    for row, name in enumerate(league_book.FIRST_SETTINGS, 4):
        sheet.row(row, [name, plan.contents.rules.shown(name), rules.RULES[name].meaning], looks)
        sheet.height(row, 18)
        _validate(sheet, row, name)
    facts = (league_book.FORMAT_VERSION, plan.games, plan.players, plan.seats)
    for row, fact in enumerate(zip(league_book.FACTS, facts, strict=True), 11):
        remark = "Fixed when this file was made; do not change"
        sheet.row(row, [*fact, remark], [style.REMARK, style.REMARK.aligned("right"), style.REMARK])
    chosen = plan.contents.rules
    later = [
        (league_book.LEAGUE_NAME, plan.contents.name, "The title of the Poster", style.TEXT_INPUT),
        ("since", chosen.since, rules.RULES["since"].meaning, style.INPUT.showing(style.DATE)),
        ("inactive days", chosen.inactive_days, rules.RULES["inactive days"].meaning, style.INPUT),
    ]
    for row, (*cells, look) in enumerate(later, 16):
        sheet.row(row, cells, [style.LABEL, look, style.REMARK])
        sheet.height(row, 18)
    _validate(sheet, 17, "since")
    _validate(sheet, 18, "inactive days")
    for row, role in enumerate(league_columns.roles(plan.seats), 20):
        header = plan.contents.headers.get(role, league_columns.USUAL[role])
        cells = [f"{role} column", header, _ROLE_MEANINGS[role]]
        sheet.row(row, cells, [style.LABEL, style.TEXT_INPUT, style.REMARK])
        sheet.height(row, 18)


def _validate(sheet: Sheet, row: int, name: str) -> None:
    allowed = checks.bounds_of(name)
    least, most, whole = str(allowed.least), str(allowed.most), allowed.whole
    if name == "rounding":
        sheet.offer(f"B{row}", '"none,0,1,2"')
    elif name == "since":
        needed = "Type a date, or leave it blank for a week before the last game."
        sheet.accept_numbers(f"B{row}", needed, least, most, "date")
    else:
        needed = f"Type a {'whole ' * whole}number from {least} to {most}."
        sheet.accept_numbers(f"B{row}", needed, least, most, "whole" if whole else "decimal")
