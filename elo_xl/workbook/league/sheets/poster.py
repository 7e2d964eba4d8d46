"""The Poster sheet: its table, in hidden columns that users' formulas read, and the page beside."""

from collections.abc import Sequence
from datetime import date
from typing import Any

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
_LAST = "Last game"
_SINCE = "Move and change since"


def add_to(book: Book, plan: Plan, status: str) -> int:
    """Add the Poster sheet, and give how many players its page can show in full-size print.

    `status` is what the league's status line says as the book opens.
    """
    sheet, rows = add_table(book, plan)
    return add_page(book, sheet, plan, rows, status)


def add_table(book: Book, plan: Plan) -> tuple[Sheet, list[Any]]:
    """Add the Poster sheet with only its table. Give the sheet, and the table's rows today."""
    sheet = book.add("Poster", poster_page.WIDTHS)
    board = Leaderboard(plan.standings)
    rows = board.rows(["move", "change", "form", "last played"])
    if any(plan.standings.games.others):  # a second place of ten is not well told as a loss
        forms = [" ".join(board.careers.form(player)) for player in board.ranks]
        rows = [row._replace(form=form) for row, form in zip(rows, forms, strict=True)]
    rows = [row for row in rows if row.note != HAS_LEFT]
    _add_heading(sheet, plan, board)
    ranked.add_table(sheet, plan.poster_id, _columns(plan), rows, poster_page.LOOKS)
    sheet.put(f"G{TOP - 1}", poster_page.TITLES["form"], style.HEADER)
    _add_footnote(sheet, plan, rows)
    sheet.protect()
    return sheet, rows


def add_page(
    book: Book, sheet: Sheet, plan: Plan, rows: Sequence[Any], status: str, last_line: str = ""
) -> int:
    """Add the page beside the table, and give how many players it can show in full-size print.

    It shows the league's status line if all is not well, and `status` is what that says as the book
    opens. Any `last_line` goes at its foot.
    """
    status_line = "Leaderboard!$A$2"
    trouble = f'IF({leaderboard.is_well(status_line)},"",{status_line})'
    trouble_now = "" if status.startswith(checks.ALL_WELL) else status
    sheet.put("A3", Formula(trouble, trouble_now), style.CAUTION)
    return poster_page.add_to(book, sheet, rows[:ON_POSTER], plan.contents, last_line)


def _columns(plan: Plan) -> dict[str, str]:
    """Give the formula of each column of the Poster's table, by field.

    "move" is the places gained since the day compared with, and "change" the rating gained.
    """
    player = str(plan.poster_id)
    now = leaderboard.figures(plan, player)
    # On this sheet, column A has the rank and column D the rating.
    rank_then = recent.rank_then(plan, player)
    day = plan.last_day.nth(player)
    return {
        "rank": now["rank"],
        "move": f'IF(OR($A{TOP}="",{rank_then}=""),"",{rank_then}-$A{TOP})',
        "player": now["player"],
        "rating": now["rating"],
        "change": f"$D{TOP}-{plan.rating_then.nth(player)}",
        "games": now["games"],
        "form": recent.form(plan),
        "last_played": f'IF({day}=0,"",{day})',
    }


def _add_footnote(sheet: Sheet, plan: Plan, rows: Sequence[Any]) -> None:
    """Add a line below the table, which says if there are more players, or some with no rank."""
    below = plan.poster_id.rows.stop
    more = f'IF({POSTED_PLAYERS}>{ON_POSTER},"{_MORE}"&{POSTED_PLAYERS}&" players. ","")'
    has_unranked = f"COUNT($A${TOP}:$A${below - 1})<MIN({POSTED_PLAYERS},{ON_POSTER})"
    formula = f'{more}&IF({has_unranked},{formulas.text(_NO_RANK)},"")'
    value = ""
    if len(rows) > ON_POSTER:
        value += f"{_MORE}{len(rows)} players. "
    if any(row.rank is None for row in rows[:ON_POSTER]):
        value += _NO_RANK
    sheet.put(f"A{below}", Formula(formula, value), style.HINT)


def _add_heading(sheet: Sheet, plan: Plan, board: Leaderboard) -> None:
    """Add the league's name, and the dates if there are any."""
    title = f'IF(League_name="","{_UNNAMED}",League_name)'
    sheet.put("A1", Formula(title, plan.contents.name or _UNNAMED), style.TITLE)
    last_day = serial_of(date.fromordinal(board.as_of or 1))
    since = serial_of(date.fromordinal(board.since))
    dateline: list[tuple[str, str, float | str]] = [
        ("A2", f'"{_LAST}"', _LAST),
        ("C2", AS_OF, last_day),
        ("G2", f'"{_SINCE}"', _SINCE),
        ("H2", recent.SINCE, since),
    ]
    for cell, formula, value in dateline:
        shown = Formula(f'IF({AS_OF}=0,"",{formula})', value if board.as_of else "")
        sheet.put(cell, shown, poster_page.HEADING[cell])
