"""The page of `points`: each table, with its cross-table or its rounds."""

from typing import Any, NamedTuple

from elo_xl.core.competition.bracket_view import views_of
from elo_xl.core.competition.grids import OWN_CELL, Grid
from elo_xl.core.numbers import general
from elo_xl.core.rules import KNOCKOUT
from elo_xl.core.rules.tie_breaks import TieBreak
from elo_xl.output.page.bracket import parts_of
from elo_xl.output.page.rendering import Page
from elo_xl.output.page.tabs import heading_of
from elo_xl.output.subjects import PointsSubject

# Each tie-break's header, and what the foot of the page says that it is.
_HEADERS = {
    TieBreak.BUCHHOLZ: ("BH", "Buchholz, the sum of the opponents' points"),
    TieBreak.BUCHHOLZ_CUT_1: ("BH−1", "Buchholz cut 1, the opponents' points without the lowest"),
    TieBreak.SONNEBORN_BERGER: (
        "SB",
        "Sonneborn-Berger, each opponent's points times the points taken from them",
    ),
    TieBreak.HEAD_TO_HEAD: ("H2H", "head to head, the points in games among those who are level"),
    TieBreak.GOAL_DIFFERENCE: ("GD", "goal difference"),
    TieBreak.GOALS_FOR: ("GF", "goals for"),
}


class Division(NamedTuple):
    """One table of the page."""

    name: str  # empty where the season has one table
    rows: list[Any]
    grid: Grid | None


def points_page(result: PointsSubject) -> Page:
    """Give the web page of a table by points, with a part for each division."""
    shown = result.sharing.shown
    divisions = []
    for name, part in (result.groups or {"": result}).items():
        rows = result.sharing.rows_for_display(part.table)
        divisions.append(Division(shown.in_text(heading_of(name, result)), rows, part.grid))
    with_a_column = [kind for kind in result.tie_breaks if kind in _HEADERS]
    bracket = result.bracket
    context = {
        "is_knockout": result.rules.system == KNOCKOUT,
        "parts": parts_of(bracket, views_of(bracket), shown) if bracket else [],
        "divisions": divisions,
        "scope": shown.in_text(result.scope),
        "how_ranked": result.how_ranked,
        "tie_breaks": {kind.field: _HEADERS[kind] for kind in with_a_column},
        "own_cell": OWN_CELL,
        "number": general,
    }
    return Page("points", context)
