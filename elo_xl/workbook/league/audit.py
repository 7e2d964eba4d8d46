"""The checks that earn "All is well": what is shown, against what was typed, by another route.

They catch a damaged book, and a spreadsheet program that calculates it differently.
"""

from openpyxl.utils import absolute_coordinate, quote_sheetname
from openpyxl.worksheet.cell_range import CellRange

from elo_xl.core.model import DRAW, LOSS, WIN
from elo_xl.workbook import formulas
from elo_xl.workbook.league.columns import Column
from elo_xl.workbook.league.plan import RATED, Plan, on_games
from elo_xl.xlsx.sheet import Book, Sheet

DAMAGED, UNEVEN, UNREAD = "Damaged_sheet", "Uneven_total", "Unread_scores"
SHEETS = (
    "Leaderboard",
    "History",
    "Workings",
    "Poster",
    "Cross-table",
    "Profile",
    "Preview",
    "Tonight",
)
_CURE = "Undo your last change, or see the Help sheet."
DAMAGE_MESSAGE = f'"CHECK FAILED: a formula on "&{DAMAGED}&" is gone. {_CURE}"'
UNEVEN_MESSAGE = f'"CHECK FAILED: "&{UNEVEN}&" do not add up. {_CURE}"'
UNREAD_MESSAGE = f'"CHECK FAILED: a score on Games was not counted. {_CURE}"'

# Sums of ratings are compared to this share of their size, far above what doubles lose.
_TOLERANCE = "1E-11"


def named_cells(book: Book, plan: Plan) -> dict[str, str]:
    damage = [(f"{_lost_formulas(book.sheets[name])}>0", formulas.text(name)) for name in SHEETS]
    totals = [
        (differs, formulas.text(what))
        for what, differs in {
            "the games played": _games_differ(plan),
            "the wins and draws": _records_differ(plan),
            "the ratings": _ratings_differ(plan),
            "the changes on History": _changes_differ(plan),
        }.items()
    ]
    return {
        DAMAGED: formulas.first_of(damage, '""'),
        UNEVEN: formulas.first_of(totals, '""'),
        UNREAD: _unread_scores(plan),
    }


def _lost_formulas(sheet: Sheet) -> str:
    """Cells of the filled columns that were cleared or typed over, and rows that came or went."""
    blocks: list[tuple[int, int, range]] = []
    for column, down in sorted(sheet.grid.filled, key=lambda filled: filled[0]):
        if blocks and blocks[-1][1:] == (column - 1, down.rows):
            blocks[-1] = blocks[-1][0], column, down.rows
        else:
            blocks.append((column, column, down.rows))
    areas = [CellRange(cells) for cells in sheet.guarded]
    areas += [
        CellRange(None, left + 1, rows[0], right + 1, rows[-1]) for left, right, rows in blocks
    ]
    title = sheet.worksheet.title
    title = title if title.isalpha() else quote_sheetname(title)
    counts = []
    for area in areas:
        cells = f"{title}!{absolute_coordinate(area.coord)}"
        height = area.size["rows"]
        size = height * area.size["columns"]
        counts += [f"ABS(COUNTA({cells})-{size})", f"ABS(ROWS({cells})-{height})"]
        if sheet.worksheet.sheet_state == "visible":  # too slow for the size of Workings
            # IronCalc has no ISFORMULA of a range.
            counts.append(f"IFERROR(SUMPRODUCT(1-_xlfn.ISFORMULA({cells})),0)")
    return "+".join(counts)


def _cells(*columns: Column) -> str:
    return ",".join(c.used() if c.sheet == "History" else c.span() for c in columns)


def _sum(*columns: Column) -> str:
    return f"SUM({_cells(*columns)})"


def _product(*columns: Column) -> str:
    return f"SUMPRODUCT({_cells(*columns)})"


def _games_differ(plan: Plan) -> str:
    seats = [*plan.typed_ids][2:]
    partners = (f'+COUNTIFS({plan.state.used()},{RATED},{ids.used()},">0")' for ids in seats)
    return (
        f"OR({_sum(plan.shown['games'])}<>2*Games_rated{''.join(partners)},"
        f"COUNT({plan.result.used()})<>Games_rated)"
    )


def _records_differ(plan: Plan) -> str:
    """Each point counts as much as its player's number, so one given to another player shows."""
    shown = f"{_product(plan.who, plan.shown['wins'])}+{_product(plan.who, plan.shown['draws'])}/2"
    typed = "+".join(
        f"{points:g}*SUMIFS({ids.used()},{plan.state.used()},{RATED},{plan.score.used()},{score:g})"
        for seat, ids in enumerate(plan.typed_ids)
        for score, points in ((LOSS if seat % 2 else WIN, WIN), (DRAW, DRAW))
    )
    return f"{shown}<>{typed}"


def _ratings_differ(plan: Plan) -> str:
    starts = f'SUMIF({plan.rank.span()},">0",{plan.start.span()})'
    moved = f"{_sum(plan.shown['rating'])}-{starts}"
    return f"ABS({moved}-{_sum(plan.after)}+{_sum(plan.before)})>{_slack(plan)}"


def _changes_differ(plan: Plan) -> str:
    rounding = "IF(ISNUMBER(Rounding),Games_rated/2/10^Rounding,0)"
    misses = ",".join(
        f"ABS({_sum(after)}-{_sum(before)}{'+' if seat % 2 else '-'}"
        f"({_product(k, plan.result)}-{_product(k, plan.expected)}))"
        for seat, (before, after, k) in enumerate(zip(plan.before, plan.after, plan.k, strict=True))
    )
    return f"MAX({misses})>{_slack(plan)}+{rounding}"


def _slack(plan: Plan) -> str:
    ratings = f"{plan.start.span()},{plan.after.used()}"
    return f"{_TOLERANCE}*(Games_rated+Players_known)*MAX(1,MAX({ratings}),-MIN({ratings}))"


def _unread_scores(plan: Plan) -> str:
    """The plain scores on Games that Workings lacks. It may have more, from other spellings."""
    typed = on_games("0", "Score_column")
    lacking = "+".join(
        f'MAX(0,COUNTIF({typed},"{word}")+{_exactly(typed, score)}'
        f"-COUNTIF({plan.score.used()},{score:g}))"
        for word, score in zip("WDL", (WIN, DRAW, LOSS), strict=True)
    )
    return f"IF(AND(Ready=1,Score_column>0,Opponent_score_column=0),{lacking},0)"


def _exactly(cells: str, number: float) -> str:
    """How many hold a number, or else its plain text.

    Asked for those equal to 0, Excel would count the text 0:0, and for 0.5 the text 12:0, as times.
    A bound meets only numbers and a wildcard only text, but for LibreOffice, hence the larger.
    """
    text = f"{number:g}"
    numbers = f'COUNTIFS({cells},">="&{text},{cells},"<="&{text})'
    return f'MAX({numbers},COUNTIFS({cells},"{text}*",{cells},"{"?" * len(text)}"))'
