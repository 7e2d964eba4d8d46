"""The hint line: what may be a slip in a league that can be rated. Nothing else refers to it."""

from elo_xl.league_format.columns.roles import unread_warning
from elo_xl.league_format.players import lost_header
from elo_xl.workbook import formulas
from elo_xl.workbook.league.hints import copies, dates, people, repeats
from elo_xl.workbook.league.hints.hint import Hint
from elo_xl.workbook.league.plan import Plan
from elo_xl.workbook.league.workings.listed import COLUMNS
from elo_xl.xlsx.sheet import Book, Formula


def line(book: Book, plan: Plan) -> Formula:
    """Give the cell for Leaderboard's grey line, which points out the first likely slip, if any.

    Those that an organiser may choose to live with come last, so that they hide no other. It also
    adds to `book` the named cells that the hints need.
    """
    hints = [
        *copies.hints(plan),
        repeats.pasted_twice(book, plan),
        *dates.far_dates(book, plan),
        _unread_column(plan),
        *_lost_headers(),
        *people.hints(book, plan),
        dates.undated(book, plan),
    ]
    first = formulas.first_of([(hint.test, hint.formula) for hint in hints], '""')
    stored = next((hint.value for hint in hints if hint.value), "")
    return Formula(f'IFERROR(IF(Ready=1,{first},""),"")', stored)


def _lost_headers() -> list[Hint]:
    """Give a hint for each optional column of Players, to show if its header goes missing."""
    return [
        Hint(lost_header(title), test=f"{name}=0", parts=[], parts_now=None)
        for title, name in COLUMNS.items()
    ]


def _unread_column(plan: Plan) -> Hint:
    """Give the hint about a column of Games that looks as if it counted, but is not read."""
    title = plan.contents.unread_column
    return Hint(
        unread_warning("{}", plan.seats),
        test='Unread_column<>""',
        parts=["Unread_column"],
        parts_now=[title] if title else None,
    )
