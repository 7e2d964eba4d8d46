"""What Tonight shows. From Date on, the boards have the columns of Games, to be pasted there."""

from collections.abc import Sequence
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

# Rows of the sheet.
_HEADER = ROWS[tonight.WHO_IS_HERE]
_NEXT_STEP = _HEADER - 3
_TROUBLE = _HEADER - 2
_HEADING = _HEADER - 1
_FIRST = _HEADER + 1

_BOARD = 3  # the first column of the boards, after the names, their remarks and a gap
_PLAYER = _BOARD + 2  # the opponent's is the next
_PARTNER = _BOARD + 5  # the opponent's partner's is the next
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


class _BoardColumn(NamedTuple):
    """A column of the boards. One with no formula is left blank."""

    title: str
    width: float
    look: Style
    formula: str = ""


def add_to(book: Book, plan: Plan, status: str) -> None:
    """Add the Tonight sheet, which pairs those present. `status` is the status line's text."""
    columns = _columns(plan)
    sheet = _add_typed_cells(book, plan, [column.width for column in columns], _STEPS)
    # Values are stored with the formulas only if nothing typed here was kept from an older book.
    # Otherwise they are left to the spreadsheet, so that no stored value is a wrong one.
    kept = plan.contents.tonight
    has_usual_rematch = kept.rematch in ("", USUAL_REMATCH_GAMES)
    is_untouched = has_usual_rematch and not kept.present and not kept.sits_out
    _add_remarks(sheet, plan, is_untouched)
    _add_boards(sheet, plan, columns, is_untouched)
    _add_next_step(sheet, plan, letter(_BOARD + len(columns) - 1), is_untouched)
    _add_trouble(sheet, plan, is_untouched, status)


def add_without_boards(book: Book, plan: Plan, lines: Sequence[str]) -> None:
    """Add Tonight to a book of values: only its typed cells, under lines that say where to go."""
    sheet = _add_typed_cells(book, plan, [80], lines)
    sheet.put("A2", lines[0], style.MESSAGE)


def _add_typed_cells(
    book: Book, plan: Plan, further_widths: Sequence[float], steps: Sequence[str]
) -> Sheet:
    """Add the sheet with its instructions and its yellow cells, and give it."""
    widths = [leaderboard.name_width(plan.standings), 20, 2, *further_widths]
    sheet = book.add(tonight.SHEET, widths, tonight.SHEET)
    sheet.worksheet.sheet_properties.tabColor = "FFC000"
    for row, step in enumerate(steps, 2):
        sheet.put(f"A{row}", step, style.NOTE)
        sheet.height(row, 15)
    _add_inputs(sheet, plan)
    _add_names(sheet, plan)
    sheet.worksheet.page_setup.orientation = "landscape"
    sheet.fit_one_page()
    sheet.protect()
    return sheet


def _add_inputs(sheet: Sheet, plan: Plan) -> None:
    """Add the three yellow cells above Tonight's names, with what an older book had in them.

    They say which rows of Games count, who sits out, and how far back to avoid rematches.
    """
    kept = plan.contents.tonight
    most = tonight.MOST_REMATCH_GAMES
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
    for label, (value, look, note) in entries.items():
        sheet.entry(ROWS[label], label, value, look, note if plan.contents.is_live else "")
    needed = "Type a row number of Games, or leave it blank for all games."
    sheet.accept_numbers(advice.HELD, needed, least="0", most=str(MAX_ROWS), kind="whole")
    sheet.offer(advice.CHOSEN, f"$A${_FIRST}:$A${_HEADER + MOST_PRESENT}")
    needed = f"Type a whole number from 0 to {most}."
    sheet.accept_numbers(
        f"B{ROWS[tonight.REMATCH_GAMES]}", needed, least="0", most=str(most), kind="whole"
    )


def _add_names(sheet: Sheet, plan: Plan) -> None:
    """Add the list of who is here, with the names that an older book had in it."""
    rows = range(_FIRST, _FIRST + MOST_PRESENT)
    listed = plan.contents.tonight.listed
    sheet.header(_HEADER, [tonight.WHO_IS_HERE, None], [style.LABEL] * 2)
    for at, row in enumerate(rows):
        sheet.put(f"A{row}", listed[at] if at < len(listed) else None, style.TEXT_INPUT)
        sheet.height(row, 20)
    sheet.offer(f"A{_FIRST}:A{rows[-1]}", checks.PLAYER_NAMES)


def _add_remarks(sheet: Sheet, plan: Plan, is_untouched: bool) -> None:
    """Add a remark beside each doubtful name in the list of who is here.

    `is_untouched` says that nothing is typed on the sheet, so the remarks are stored as blank.
    """
    rows = range(_FIRST, _FIRST + MOST_PRESENT)
    remarks = [
        (f"{plan.here_kind}={kind}", formulas.text(words)) for kind, words in _REMARKS.items()
    ]
    remark = formulas.first_of(remarks, '""')
    sheet.fill_down("B", rows, remark, style.HINT, [] if is_untouched else None)
    sheet.highlight(f"A{_FIRST}:B{rows[-1]}", f'$B{_FIRST}<>""', _DOUBT)


def _columns(plan: Plan) -> list[_BoardColumn]:
    """Give the columns of Tonight's pairings: a board's number, those of Games, then ratings."""
    is_singles = plan.seats == 2
    text = Style(align="left", shrinks=True)
    centred = Style(align="center")
    date, player, opponent, score, *partners = game_headers(plan.seats)

    def person(title: str, seat: int, formula: str) -> _BoardColumn:
        look = replace(text, bold=is_singles or seat % 2 == 0)
        return _BoardColumn(title, 22 if is_singles else 20, look, formula)

    number = _unless_bye(plan, f"ROW()-{_HEADER}")
    columns = [
        _BoardColumn("Board", 7, replace(centred, bold=True), number),
        _BoardColumn(
            date, 13, replace(text, colour=style.GREY, number_format=style.DATE), "Draw_date"
        ),
        person(player, 0, _name_in(plan, 0)),
        person(opponent, 1, _unless_bye(plan, _name_in(plan, 1), for_bye="BYE")),
        _BoardColumn(score, 10, centred),
    ]
    for seat, title in enumerate(partners, 2):
        columns.append(person(title, seat, _unless_bye(plan, _name_in(plan, seat))))
    return columns + _figure_columns(plan)


def _figure_columns(plan: Plan) -> list[_BoardColumn]:
    """Give the columns that are not pasted: the sides' ratings, the chance and a note."""
    look = Style(style.GREY, align="right", number_format="0")
    first = _rating_of_side(plan, 0)
    second = _rating_of_side(plan, 1)
    chance = formulas.bounded_expected(first, second)
    again = "Rematch" if plan.seats == 2 else "Partners again"
    note = _unless_bye(plan, f'IF({plan.board_rematches}>0,"{again}","")', for_bye="Sits out")
    return [
        _BoardColumn("Rating", 8, look, _unless_bye(plan, first)),
        _BoardColumn("Against", 9, look, _unless_bye(plan, second)),
        _BoardColumn("Chance", 9, look.showing("0%"), _unless_bye(plan, chance)),
        _BoardColumn("Note", 14, style.HINT.aligned("center"), note),
    ]


def _name_in(plan: Plan, seat: int) -> str:
    """Give the formula for the name of one player of a pairing, as the league spells it.

    A newcomer's is as typed. `seat` is 0 for the player, 1 for the opponent, 2 and 3 for partners.
    """
    position = str(plan.board_seats[seat])
    player = plan.here_id.nth(position)
    return f"IF({player}=0,{plan.here_name.nth(position)},{plan.name.nth(player)})"


def _rating_of_side(plan: Plan, side: int) -> str:
    """Give the formula for the mean rating of side 0 or 1 of a pairing on Tonight."""
    seats = list(plan.board_seats)[side::2]
    ratings = [plan.here_rating.nth(str(seat)) for seat in seats]
    return f"AVERAGE({','.join(ratings)})"


def _unless_bye(plan: Plan, formula: str, for_bye: str = "") -> str:
    """Wrap a pairing's formula so that the row of someone who sits out shows `for_bye` instead."""
    return f'IF({plan.board_move}="",{formulas.text(for_bye)},{formula})'


def _pasted(plan: Plan) -> range:
    """Give the indexes of the columns of Tonight that the organiser copies to Games."""
    return range(_BOARD + 1, _BOARD + 1 + len(game_headers(plan.seats)))


def _add_boards(sheet: Sheet, plan: Plan, columns: list[_BoardColumn], is_untouched: bool) -> None:
    """Add the table of pairings under its heading, as the part of Tonight that is printed.

    `is_untouched` says that nothing is typed on the sheet, so the cells are stored as blank.
    """
    rows = range(_FIRST, _FIRST + plan.board_move.length)
    for at, (title, _, look, formula) in enumerate(columns, _BOARD):
        fill = style.BLUE if at in _pasted(plan) else style.NAVY
        header = replace(style.HEADER, align=look.align, fill=fill, wrap=False)
        sheet.put(f"{letter(at)}{_HEADER}", title, header)
        if formula:
            shown = f'IF({plan.board_seats[0]}="","",{formula})'
            sheet.fill_down(letter(at), rows, shown, look, [] if is_untouched else None)
    if plan.seats == 4:
        _colour_sides(sheet, rows[-1])

    last_column = letter(_BOARD + len(columns) - 1)
    has_player = f'${letter(_PLAYER)}{_FIRST}<>""'
    sheet.highlight(f"{letter(_BOARD)}{_FIRST}:{last_column}{rows[-1]}", has_player, style.RULED)
    _add_heading(sheet, plan, last_column)
    sheet.worksheet.print_area = f"{letter(_BOARD)}{_HEADING}:{last_column}{rows[-1]}"


def _colour_sides(sheet: Sheet, last_row: int) -> None:
    """Give partners the same colour, as on Games."""
    is_board = f'${letter(_BOARD)}{_FIRST}<>""'
    for side, fill in enumerate(style.SIDES):
        columns = (letter(_PLAYER + side), letter(_PARTNER + side))
        cells = " ".join(f"{column}{_FIRST}:{column}{last_row}" for column in columns)
        sheet.highlight(cells, is_board, Highlight(fill, is_ruled=True))


def _add_heading(sheet: Sheet, plan: Plan, last_column: str) -> None:
    """Add the title above the pairings, with the league's name, and a note on the figures."""
    league = " ".join(plan.contents.name.split())
    heading = Formula(
        'IF(League_name="","",League_name&": ")&"Who plays whom"',
        f"{league}: Who plays whom" if league else "Who plays whom",
    )
    sheet.put(f"{letter(_BOARD)}{_HEADING}", heading, replace(style.TITLE, size=14))
    sheet.height(_HEADING, 24)
    key = "Rating and Chance are for the side named first."
    sheet.put(f"{last_column}{_HEADING}", key, style.NOTE.aligned("right"))


def _add_next_step(sheet: Sheet, plan: Plan, last_column: str, is_untouched: bool) -> None:
    """Add the coloured line that says what to do next."""
    pasted = _pasted(plan)
    step = advice.next_step(plan, f"{letter(pasted[0])}{_FIRST}:{letter(pasted[-1])}")
    stored = advice.first_step(plan) if is_untouched else None
    sheet.put(f"A{_NEXT_STEP}", Formula(step, stored), style.MESSAGE)
    sheet.height(_NEXT_STEP, 26)
    sheet.guarded.append(f"A{_NEXT_STEP}")
    line = f"A{_NEXT_STEP}:{last_column}{_NEXT_STEP}"
    for start, look in ((advice.CAREFUL, _DOUBT), (advice.PICK, Highlight(style.PODIUM))):
        sheet.highlight(line, f'LEFT($A${_NEXT_STEP},{len(start)})="{start}"', look)
    sheet.highlight(line, "TRUE", style.ALL_WELL)


def _add_trouble(sheet: Sheet, plan: Plan, is_untouched: bool, status: str) -> None:
    """Add Tonight's warning line. `status` is the league's status line as the book opens.

    Its text is stored only if `is_untouched`, that is, if nothing is typed on this sheet.
    """
    # Left out of the audit: it repeats the status line, which would then depend on itself.
    amiss = "" if status.startswith(checks.ALL_WELL) else status
    stored = amiss if is_untouched else None
    sheet.put(f"A{_TROUBLE}", Formula(advice.trouble(plan), stored), style.CAUTION)
    sheet.height(_TROUBLE, 18)
