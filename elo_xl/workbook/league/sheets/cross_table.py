"""The Cross-table sheet: how the leaders have done against each other."""

from dataclasses import replace

from elo_xl.cells.addresses import letter
from elo_xl.core.tables.leaderboard import Leaderboard
from elo_xl.workbook import formulas
from elo_xl.workbook.league import meetings
from elo_xl.workbook.league.blocks import CROSSED, LEADERS
from elo_xl.workbook.league.columns import SEED, TOP
from elo_xl.workbook.league.plan import NUMBER, Plan
from elo_xl.workbook.league.sheets import leaderboard, ranked
from elo_xl.workbook.league.workings.turns import draws_in, wins_in
from elo_xl.xlsx import style
from elo_xl.xlsx.sheet import Book, Formula

_ONESELF, _DASH = "×", "–"
_NAMES = 3  # columns before the records


@CROSSED.column("Against {}", "Marks against that place.", each=lambda _: range(1, LEADERS + 1))
def against(plan: Plan, at: int) -> str:
    other = plan.who.first(at + 1).last
    cases = [(f'OR({plan.who}="",{other}="")', '""'), (f"{NUMBER}={at + 1}", "0")]
    return formulas.first_of(cases, meetings.marks(plan, [str(plan.who)], [other]))


def add_to(book: Book, plan: Plan) -> None:
    standings = plan.standings
    widths = [7, leaderboard.name_width(standings), 10, *[12] * LEADERS]
    sheet = book.add("Cross-table", widths, "The leaders, head to head")
    partners = ", with any partners" * (plan.seats == 4)
    note = f"Wins{_DASH}draws{_DASH}losses of the player on the left{partners}."
    sheet.put("A2", f"{note} Blank: they have not met.", style.NOTE)

    board, records = Leaderboard(standings), meetings.Records(standings)
    leaders, rows = list(board.ranks)[:LEADERS], range(TOP, TOP + LEADERS)
    figures = dict([*leaderboard.figures(plan, str(plan.who)).items()][:_NAMES])
    ranked.add_table(sheet, plan.who.first(LEADERS), figures, board.rows())
    sheet.height(SEED, 48)
    for place, own in enumerate(plan.against, 1):
        column, oneself = letter(_NAMES + place - 1), f"{NUMBER}={place}"
        theirs = f"INDEX({plan.against.span()},{place},{NUMBER})"
        parts = wins_in(own), draws_in(own), wins_in(theirs)
        cases = [(f'{own}=""', '""'), (oneself, f'"{_ONESELF}"'), (f"{own}+{theirs}=0", '""')]
        met = leaders[place - 1 : place]
        values = [_shown(records, player, rival) for rival in met for player in leaders]
        record = formulas.first_of(cases, f'&"{_DASH}"&'.join(parts))
        sheet.fill_down(column, rows, record, style.PLAIN.aligned("center"), values)
        name = Formula(f"$B${SEED + place}", standings.names[met[0]] if met else "")
        sheet.put(
            f"{column}{SEED}", name, replace(style.HEADER, align="center", size=10, line="box")
        )
    for row in rows:
        sheet.height(row, 26)
    first = f"{letter(_NAMES)}{TOP}"
    cells = f"{first}:{letter(_NAMES + LEADERS - 1)}{rows[-1]}"
    sheet.highlight(cells, f'{first}="{_ONESELF}"', style.SHADED)
    sheet.highlight(cells, f'$B{TOP}<>""', style.RULED)
    sheet.fit_one_page()
    sheet.protect()


def _shown(records: meetings.Records, player: int, rival: int) -> str:
    if player == rival:
        return _ONESELF
    record = records.between(player, rival)
    return _DASH.join(map(str, record)) if any(record) else ""
