"""The Poster sheet: its table, in hidden columns that users' formulas read, and the page beside."""

from datetime import date

from elo_xl.cells.contents import serial_of
from elo_xl.core.tables.leaderboard import HAS_LEFT, Leaderboard
from elo_xl.workbook import formulas
from elo_xl.workbook.league import checks
from elo_xl.workbook.league.blocks import ON_POSTER
from elo_xl.workbook.league.columns import TOP
from elo_xl.workbook.league.plan import AS_OF, Plan
from elo_xl.workbook.league.sheets import leaderboard, poster_page, ranked
from elo_xl.workbook.league.workings import recent
from elo_xl.workbook.league.workings.recent import POSTED_PLAYERS
from elo_xl.xlsx import style
from elo_xl.xlsx.sheet import Book, Formula, Sheet

_UNNAMED = "League table"
_MORE = f"These are the first {ON_POSTER} of "
_NO_RANK = "No rank: too few games, or none lately."
_LAST, _SINCE = "Last game", "Move and change since"


def add_to(book: Book, plan: Plan, status: str) -> int:
    """Gives the number of players for whom the page has a row."""
    sheet = book.add("Poster", poster_page.WIDTHS)
    board = Leaderboard(plan.standings)
    rows = board.rows(["move", "change", "form", "last played"])
    rows = [row for row in rows if row.note != HAS_LEFT]
    _add_heading(sheet, plan, board, status)

    player = str(plan.posted)
    now, rank_then = leaderboard.figures(plan, player), recent.rank_then(plan, player)
    day = plan.last_day.nth(player)
    columns = {
        "rank": now["rank"],
        "move": f'IF(OR($A{TOP}="",{rank_then}=""),"",{rank_then}-$A{TOP})',
        "player": now["player"],
        "rating": now["rating"],
        "change": f"$D{TOP}-{plan.rating_then.nth(player)}",
        "games": now["games"],
        "form": recent.form(plan),
        "last_played": f'IF({day}=0,"",{day})',
    }
    ranked.add_table(sheet, plan.posted, columns, rows, poster_page.LOOKS)
    sheet.put(f"G{TOP - 1}", poster_page.TITLES["form"], style.HEADER)

    below = plan.posted.rows.stop
    more = f'IF({POSTED_PLAYERS}>{ON_POSTER},"{_MORE}"&{POSTED_PLAYERS}&" players. ","")'
    has_unranked = f"COUNT($A${TOP}:$A${below - 1})<MIN({POSTED_PLAYERS},{ON_POSTER})"
    said = f"{_MORE}{len(rows)} players. " * (len(rows) > ON_POSTER)
    said += _NO_RANK * any(row.rank is None for row in rows[:ON_POSTER])
    note = Formula(f'{more}&IF({has_unranked},{formulas.text(_NO_RANK)},"")', said)
    sheet.put(f"A{below}", note, style.HINT)
    sheet.protect()
    return poster_page.add_to(book, sheet, rows[:ON_POSTER], plan.contents.rules.rounding)


def _add_heading(sheet: Sheet, plan: Plan, board: Leaderboard, status: str) -> None:
    title = f'IF(League_name="","{_UNNAMED}",League_name)'
    sheet.put("A1", Formula(title, plan.contents.name or _UNNAMED), style.TITLE)
    last, since = (serial_of(date.fromordinal(day or 1)) for day in (board.as_of, board.since))
    for cell, formula, value in (
        ("A2", f'"{_LAST}"', _LAST),
        ("C2", AS_OF, last),
        ("G2", f'"{_SINCE}"', _SINCE),
        ("H2", recent.SINCE, since),
    ):
        shown = Formula(f'IF({AS_OF}=0,"",{formula})', value if board.as_of else "")
        sheet.put(cell, shown, poster_page.HEADING[cell])
    line = "Leaderboard!$A$2"
    trouble = f'IF({leaderboard.is_well(line)},"",{line})'
    said = "" if status.startswith(checks.ALL_WELL) else status
    sheet.put("A3", Formula(trouble, said), style.CAUTION)
