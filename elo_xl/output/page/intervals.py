"""The page of `fit`: each rating with its interval, drawn to one scale."""

import math
from typing import NamedTuple

from elo_xl.core.tables.rows import Fitted
from elo_xl.core.tables.sharing import is_listed
from elo_xl.output.page import tabs
from elo_xl.output.page.rendering import Page
from elo_xl.output.page.wording import address
from elo_xl.output.subjects import FitSubject

_STEP = 50  # to which the ends of the scale are rounded


class Tab(NamedTuple):
    name: str
    address: str
    lines: list[Fitted]
    low: int
    high: int

    def at(self, rating: float) -> str:
        return f"{100 * (rating - self.low) / (self.high - self.low):.1f}%"


def _tab(name: str, result: FitSubject) -> Tab:
    listed = (row for row in result.leaderboard if is_listed(row.rank, result.rules))
    rows = [row._replace(player=result.sharing.shown(row.player)) for row in listed]
    ends = [end / _STEP for row in rows for end in (row.lower, row.upper) if end is not None]
    low, high = math.floor(min(ends, default=0)), math.floor(max(ends, default=0)) + 1
    return Tab(name, address(name), rows, low * _STEP, high * _STEP)


def intervals_page(result: FitSubject) -> Page:
    tables = [_tab(name, part) for name, part in tabs.parts_of(result).items()]
    tabs.refuse_too_long([len(tab.lines) for tab in tables])
    context = {"tabs": tables, "listed": result.rules.listed_players, "show": result.rules.show}
    return Page("intervals", context)
