"""Dates that may put games in the wrong order."""

from datetime import date

from elo_xl.cells.addresses import MAX_ROWS
from elo_xl.cells.contents import text_of
from elo_xl.core.moments import UNDATED, day_of
from elo_xl.workbook.league import checks
from elo_xl.workbook.league.columns import TOP
from elo_xl.workbook.league.hints.hint import Hint
from elo_xl.workbook.league.plan import AS_OF, RATED, Plan
from elo_xl.xlsx.sheet import Book

# The games of the first or last month are far if a gap cuts them off from many more. So a
# summer's break is not, nor is a yearly event; but a wrong year is.
_MONTH, _GAP, _MANY_TIMES = 30, 240, 4
_DECADE = 3_650  # across which a minority is enough
_FAR = "Games row {} is dated in {}, far from the other games. Check it: type day, month and year."


def far_dates(book: Book, plan: Plan) -> list[Hint]:
    games = plan.standings.games
    dated = [(day_of(game.moment), game.row) for game in games if game.moment != UNDATED]
    checks.add_name(book, "Games_dated", f"COUNT({plan.date.used()})")
    return [
        Hint(_FAR, *_far_formulas(book, plan, is_last), _far(dated[::-1] if is_last else dated))
        for is_last in (False, True)
    ]


def _far(dated: list[tuple[int, int]]) -> tuple[int, int] | None:
    """The row and year of the first of these days and rows, if it is far from the others."""
    away = [abs(day - dated[0][0]) for day, _ in dated]
    few = sum(days <= _MONTH for days in away)
    if few == len(away):
        return None
    gap = away[few] - away[few - 1]
    beyond = sum(days <= away[few] + _GAP for days in away) - few
    if gap > _GAP and (_MANY_TIMES * few <= beyond or (gap > _DECADE and 2 * few <= len(away))):
        return dated[0][1], date.fromordinal(dated[0][0]).year
    return None


def _far_formulas(book: Book, plan: Plan, is_last: bool) -> tuple[str, list[str]]:
    """`_far` on History, where games stand in date order below those that have no date."""

    def turn(count: str) -> str:
        return f"Games_rated+1-({count})" if is_last else f"Games_rated-Games_dated+{count}"

    def day(count: str) -> str:
        return f"INT({plan.date.nth(turn(count))})"

    def within(days: int, of: str) -> str:
        bound = f'">="&({day(of)}-{days})' if is_last else f'"<"&({day(of)}+{days + 1})'
        return f"COUNTIF({plan.date.used()},{bound})"

    end = "last" if is_last else "first"
    few = checks.add_name(
        book, f"Games_in_{end}_month", f"IF(Games_dated=0,0,{within(_MONTH, '1')})"
    )
    gap = f"IF({few}=Games_dated,0,ABS({day(f'{few}+1')}-{day(few)}))"
    gap = checks.add_name(book, f"Gap_beside_{end}_month", gap)
    are_few = (
        f"OR({_MANY_TIMES}*{few}<={within(_GAP, f'{few}+1')}-{few},"
        f"AND({gap}>{_DECADE},2*{few}<=Games_dated))"
    )
    return f"IF({gap}>{_GAP},{are_few},FALSE)", [plan.row.nth(turn("1")), f"YEAR({day('1')})"]


def undated(book: Book, plan: Plan) -> Hint:
    games, states, days = plan.standings.games, plan.state.span(), plan.day.span()
    undated = f"COUNTIFS({plan.state.used()},{RATED},{plan.day.used()},0)"
    count = checks.add_name(book, "Undated_games", undated)
    others_last = f"ROW({days})+{MAX_ROWS}*(1-({states}={RATED})*({days}=0))"
    first = f"SUMPRODUCT(MIN({others_last}))-{TOP - 2}"
    rows = []
    if any(moment != UNDATED for moment in games.moment):
        typed, column = plan.contents.games.rows, plan.contents.columns["date"]
        rows = [row for row in games.row if not text_of(typed[row - 1][column]).strip()]
    return Hint(
        "Games row {} has no date, so sorting can change its day. Type one. Undated games: {}.",
        f"AND({count}>0,{AS_OF}>0)",
        [first, count],
        (min(rows), len(rows)) if rows else None,
    )
