"""The Cross-table sheet: how the leaders have done against each other."""

from collections.abc import Sequence
from dataclasses import replace

from elo_xl.cells.addresses import letter
from elo_xl.core.tables.leaderboard import Leaderboard
from elo_xl.workbook import formulas
from elo_xl.workbook.league import meetings
from elo_xl.workbook.league.blocks import CROSSED, LEADERS
from elo_xl.workbook.league.columns import HEADER_ROW, TOP
from elo_xl.workbook.league.plan import POSITION, Plan
from elo_xl.workbook.league.sheets import leaderboard, ranked
from elo_xl.workbook.league.workings.turns import draws_in, wins_in
from elo_xl.xlsx import style
from elo_xl.xlsx.sheet import Book, Formula, Sheet

_ONESELF = "×"
_DASH = "–"
_FIRST_FIELDS = ("rank", "player", "rating")  # the columns before the records
_ROWS = range(TOP, TOP + LEADERS)


@CROSSED.column("Against {}", "Marks against that place.", each=lambda _: range(1, LEADERS + 1))
def against(plan: Plan, at: int) -> str:
    """Give the formula for a leader's wins and draws, in one number, against another leader.

    `at` is the other's place on the leaderboard, counted from 0.
    """
    other = plan.id_in_place.first(at + 1).last
    cases = [(f'OR({plan.id_in_place}="",{other}="")', '""'), (f"{POSITION}={at + 1}", "0")]
    return formulas.first_of(cases, meetings.marks(plan, [str(plan.id_in_place)], [other]))


def add_to(book: Book, plan: Plan) -> None:
    """Add the Cross-table sheet of head-to-head records, with a row and a column per leader."""
    standings = plan.standings
    widths = [7, leaderboard.name_width(standings), 10] + [12] * LEADERS
    sheet = book.add("Cross-table", widths, "The leaders, head to head")
    partners = ", with any partners" if plan.seats == 4 else ""
    note = f"Wins{_DASH}draws{_DASH}losses of the player on the left{partners}."
    sheet.put("A2", f"{note} Blank: they have not met.", style.NOTE)

    board = Leaderboard(standings)
    figures = leaderboard.figures(plan, str(plan.id_in_place))
    first_columns = {field: figures[field] for field in _FIRST_FIELDS}
    ranked.add_table(sheet, plan.id_in_place.first(LEADERS), first_columns, board.rows())
    sheet.height(HEADER_ROW, 48)
    _add_records(sheet, plan, list(board.ranks)[:LEADERS])
    for row in _ROWS:
        sheet.height(row, 26)
    first = f"{_column_of(1)}{TOP}"
    cells = f"{first}:{_column_of(LEADERS)}{_ROWS[-1]}"
    sheet.highlight(cells, f'{first}="{_ONESELF}"', style.SHADED)
    sheet.highlight(cells, f'$B{TOP}<>""', style.RULED)
    sheet.fit_one_page()
    sheet.protect()


def _column_of(place: int) -> str:
    """Give the letter of the column for the leader in this place."""
    return letter(len(_FIRST_FIELDS) + place - 1)


def _add_records(sheet: Sheet, plan: Plan, leaders: Sequence[int]) -> None:
    """Add a column for each place, with each leader's record against whoever has that place."""
    records = meetings.Records(plan.standings)
    header_look = replace(style.HEADER, align="center", size=10, line="box")
    for place in range(1, LEADERS + 1):
        name = ""
        values = []
        if place <= len(leaders):
            opponent = leaders[place - 1]
            name = plan.standings.names[opponent]
            values = [_record_text(records, player, opponent) for player in leaders]
        column = _column_of(place)
        formula = _record_formula(plan, place)
        sheet.fill_down(column, _ROWS, formula, style.PLAIN.aligned("center"), values)
        sheet.put(f"{column}{HEADER_ROW}", Formula(f"$B${HEADER_ROW + place}", name), header_look)


def _record_formula(plan: Plan, place: int) -> str:
    """Give the formula that shows a player's wins, draws and losses, as 3–1–2, against a leader.

    It is filled down the column of the leader in `place`, and POSITION is the place of the row's
    own player. `plan.against` has a number for each two leaders, with the wins and draws of one
    against the other packed into it, which `wins_in` and `draws_in` take apart.
    """
    our_record = plan.against[place - 1]
    their_record = f"INDEX({plan.against.span()},{place},{POSITION})"
    cases = [
        (f'{our_record}=""', '""'),
        (f"{POSITION}={place}", f'"{_ONESELF}"'),
        (f"{our_record}+{their_record}=0", '""'),
    ]
    counts = [wins_in(our_record), draws_in(our_record), wins_in(their_record)]
    return formulas.first_of(cases, f'&"{_DASH}"&'.join(counts))


def _record_text(records: meetings.Records, player: int, opponent: int) -> str:
    """Give a player's wins, draws and losses against an opponent, as 3–1–2, or "" if none.

    A player against themselves gets a cross.
    """
    if player == opponent:
        return _ONESELF
    record = records.between(player, opponent)
    return _DASH.join(map(str, record)) if any(record) else ""
