"""What Tonight shows. From Date on, the boards have the columns of Games, to be pasted there."""

from dataclasses import replace
from typing import NamedTuple

from elo_xl.cells.addresses import MAX_ROWS, letter
from elo_xl.league_format import tonight
from elo_xl.league_format.book import game_headers
from elo_xl.league_format.tonight import MOST_PRESENT, ROWS, USUAL_REMATCH_GAMES
from elo_xl.workbook import formulas
from elo_xl.workbook.league import checks
from elo_xl.workbook.league.plan import Plan
from elo_xl.workbook.league.sheets import leaderboard
from elo_xl.workbook.league.tonight import advice, present
from elo_xl.xlsx import style
from elo_xl.xlsx.sheet import Book, Formula, Sheet
from elo_xl.xlsx.style import Highlight, Style

_HEADER = ROWS[tonight.WHO_IS_HERE]
_NEXT_STEP, _TROUBLE, _HEADING, _FIRST = _HEADER - 3, _HEADER - 2, _HEADER - 1, _HEADER + 1
_BOARD = 3  # the first column of the boards, after the names, their remarks and a gap
_STEPS = (
    "1. Pick everyone who has come in the yellow list. The boards appear beside it.",
    f"2. Hold the boards: in {advice.HELD}, type the number that the coloured line gives. "
    "From then on, only a change to a yellow cell draws them again.",
    "3. Print this page. Copy the cells under the light blue headers, paste them as values into "
    "Games, and type the scores there.",
    f"4. For the next round, or the next evening, type the new number in {advice.HELD}.",
)
_REMARKS = {
    present.NEW: "Not known: new?",
    present.TWICE: "Listed twice",
    present.NO_NAME: "Not a name",
}
_DOUBT = Highlight("FFE8B3", "7F3F00")


class _Shown(NamedTuple):
    title: str
    width: float
    look: Style
    formula: str = ""


def add_to(book: Book, plan: Plan, status: str) -> None:
    columns = _columns(plan)
    widths = [leaderboard.name_width(plan.standings), 20, 2, *(each.width for each in columns)]
    sheet = book.add(tonight.SHEET, widths, tonight.SHEET)
    sheet.worksheet.sheet_properties.tabColor = "FFC000"
    for row, step in enumerate(_STEPS, 2):
        sheet.put(f"A{row}", step, style.NOTE)
        sheet.height(row, 15)
    # What follows from kept cells is left to the spreadsheet, so no stored value is a wrong one.
    kept = plan.contents.tonight
    is_new = not (kept.present or kept.sits_out) and kept.rematch in ("", USUAL_REMATCH_GAMES)
    _add_inputs(sheet, plan)
    _add_names(sheet, plan, is_new)
    _add_boards(sheet, plan, columns, is_new)
    _add_lines(sheet, plan, letter(len(widths) - 1), is_new, status)
    sheet.worksheet.page_setup.orientation = "landscape"
    sheet.fit_one_page()
    sheet.protect()


def _add_inputs(sheet: Sheet, plan: Plan) -> None:
    kept, most = plan.contents.tonight, present.MOST_REMATCH_GAMES
    again = "opponent" if plan.seats == 2 else "partner"
    number = style.INPUT.aligned("left")
    entries = {
        tonight.HELD_ROW: (
            kept.held_row,
            number,
            "The last game on Games that counts for these boards. Blank: all games.",
        ),
        tonight.SITS_OUT: (
            kept.sits_out,
            style.TEXT_INPUT,
            "If somebody must. Blank: whoever has played the most games since their last bye.",
        ),
        tonight.REMATCH_GAMES: (
            kept.rematch,
            number,
            f"Where possible, nobody gets the same {again} as in their last this many games.",
        ),
    }
    for label, entry in entries.items():
        sheet.entry(ROWS[label], label, *entry)
    needed = "Type a row number of Games, or leave it blank for all games."
    sheet.accept_numbers(advice.HELD, needed, "0", str(MAX_ROWS), "whole")
    sheet.offer(advice.CHOSEN, f"$A${_FIRST}:$A${_HEADER + MOST_PRESENT}")
    needed = f"Type a whole number from 0 to {most}."
    sheet.accept_numbers(f"B{ROWS[tonight.REMATCH_GAMES]}", needed, "0", str(most), "whole")


def _add_names(sheet: Sheet, plan: Plan, is_new: bool) -> None:
    rows, listed = range(_FIRST, _FIRST + MOST_PRESENT), plan.contents.tonight.listed
    sheet.header(_HEADER, [tonight.WHO_IS_HERE, None], [style.LABEL] * 2)
    for at, row in enumerate(rows):
        sheet.put(f"A{row}", listed[at] if at < len(listed) else None, style.TEXT_INPUT)
        sheet.height(row, 20)
    sheet.offer(f"A{_FIRST}:A{rows[-1]}", checks.PLAYER_NAMES)
    remarks = [
        (f"{plan.here_kind}={kind}", formulas.text(words)) for kind, words in _REMARKS.items()
    ]
    remark = formulas.first_of(remarks, '""')
    sheet.fill_down("B", rows, remark, style.HINT, [] if is_new else None)
    sheet.highlight(f"A{_FIRST}:B{rows[-1]}", f'$B{_FIRST}<>""', _DOUBT)


def _columns(plan: Plan) -> list[_Shown]:
    seats, is_bye = [*plan.board_seats], f'{plan.board_move}=""'

    def name(seat: int) -> str:
        player, as_typed = (each.nth(str(seats[seat])) for each in (plan.here_id, plan.here_name))
        return f"IF({player}=0,{as_typed},{plan.name.nth(player)})"

    def played(formula: str, for_bye: str = "") -> str:
        return f"IF({is_bye},{formulas.text(for_bye)},{formula})"

    own, other = (
        f"AVERAGE({','.join(plan.here_rating.nth(str(seat)) for seat in seats[side::2])})"
        for side in (0, 1)
    )
    again = "Rematch" if plan.seats == 2 else "Partners again"
    text, centred = Style(align="left", shrinks=True), Style(align="center")
    rating = Style(style.GREY, align="right", number_format="0")
    width = 22 if plan.seats == 2 else 20
    people = [replace(text, bold=plan.seats == 2 or not seat % 2) for seat in range(plan.seats)]
    date, player, opponent, score, *partners = game_headers(plan.seats)
    return [
        _Shown("Board", 7, replace(centred, bold=True), played(f"ROW()-{_HEADER}")),
        _Shown(date, 13, replace(text, colour=style.GREY, number_format=style.DATE), "Draw_date"),
        _Shown(player, width, people[0], name(0)),
        _Shown(opponent, width, people[1], played(name(1), "BYE")),
        _Shown(score, 10, centred),
        *(
            _Shown(title, width, people[at], played(name(at)))
            for at, title in enumerate(partners, 2)
        ),
        _Shown("Rating", 8, rating, played(own)),
        _Shown("Against", 9, rating, played(other)),
        _Shown("Chance", 9, rating.showing("0%"), played(formulas.bounded_expected(own, other))),
        _Shown(
            "Note",
            14,
            style.HINT.aligned("center"),
            played(f'IF({plan.board_rematches}>0,"{again}","")', "Sits out"),
        ),
    ]


def _pasted(plan: Plan) -> range:
    return range(_BOARD + 1, _BOARD + 1 + len(game_headers(plan.seats)))


def _add_boards(sheet: Sheet, plan: Plan, columns: list[_Shown], is_new: bool) -> None:
    rows = range(_FIRST, _FIRST + plan.board_move.length)
    last, in_use = letter(_BOARD + len(columns) - 1), f'${letter(_BOARD + 2)}{_FIRST}<>""'
    for at, (title, _, look, formula) in enumerate(columns, _BOARD):
        fill = style.BLUE if at in _pasted(plan) else style.NAVY
        header = replace(style.HEADER, align=look.align, fill=fill, wrap=False)
        sheet.put(f"{letter(at)}{_HEADER}", title, header)
        if formula:
            shown = f'IF({plan.board_seats[0]}="","",{formula})'
            sheet.fill_down(letter(at), rows, shown, look, [] if is_new else None)
    if plan.seats == 4:  # as on Games, partners look alike
        for side, fill in enumerate(style.SIDES):
            own = (letter(_BOARD + 2 + side + gap) for gap in (0, 3))
            cells = " ".join(f"{column}{_FIRST}:{column}{rows[-1]}" for column in own)
            is_board = f'${letter(_BOARD)}{_FIRST}<>""'
            sheet.highlight(cells, is_board, Highlight(fill, is_ruled=True))
    sheet.highlight(f"{letter(_BOARD)}{_FIRST}:{last}{rows[-1]}", in_use, style.RULED)
    name = plan.contents.name.strip()
    heading = 'IF(League_name="","",League_name&": ")&"Who plays whom"'
    stored = f"{' '.join(name.split())}: " * bool(name) + "Who plays whom"
    sheet.put(
        f"{letter(_BOARD)}{_HEADING}", Formula(heading, stored), replace(style.TITLE, size=14)
    )
    sheet.height(_HEADING, 24)
    key = "Rating and Chance are for the side named first."
    sheet.put(f"{last}{_HEADING}", key, style.NOTE.aligned("right"))
    sheet.worksheet.print_area = f"{letter(_BOARD)}{_HEADING}:{last}{rows[-1]}"


def _add_lines(sheet: Sheet, plan: Plan, last: str, is_new: bool, status: str) -> None:
    columns = _pasted(plan)
    step = advice.next_step(plan, f"{letter(columns[0])}{_FIRST}:{letter(columns[-1])}")
    first = advice.first_step(plan) if is_new else None
    sheet.put(f"A{_NEXT_STEP}", Formula(step, first), style.MESSAGE)
    sheet.height(_NEXT_STEP, 26)
    sheet.guarded.append(f"A{_NEXT_STEP}")
    line = f"A{_NEXT_STEP}:{last}{_NEXT_STEP}"
    for start, look in ((advice.CAREFUL, _DOUBT), (advice.PICK, Highlight(style.PODIUM))):
        sheet.highlight(line, f'LEFT($A${_NEXT_STEP},{len(start)})="{start}"', look)
    sheet.highlight(line, "TRUE", style.ALL_WELL)
    # Not guarded: it repeats the status line, which would then depend on itself.
    amiss = "" if status.startswith(checks.ALL_WELL) else status
    sheet.put(
        f"A{_TROUBLE}", Formula(advice.trouble(plan), amiss if is_new else None), style.CAUTION
    )
    sheet.height(_TROUBLE, 18)
