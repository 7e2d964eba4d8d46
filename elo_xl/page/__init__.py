"""A result as one HTML file to make public. It holds names, results and ratings, and no more."""

from functools import singledispatch
from typing import BinaryIO

from elo_xl.page import evening, fixtures, intervals, outlook, standings
from elo_xl.page.rendering import Page, rendered
from elo_xl.results.fit import FitResult
from elo_xl.results.pair import PairResult
from elo_xl.results.predict import PredictResult
from elo_xl.results.rate import RateResult
from elo_xl.results.result import Result
from elo_xl.results.simulate import SimulateResult
from elo_xl.results.teams import TeamsResult


@singledispatch
def _page(result: Result) -> Page:
    return Page("plain", {"tables": [*map(result.sharing.for_display, result.tables)]})


_page.register(RateResult, standings.page)
_page.register(FitResult, intervals.page)
_page.register(PredictResult, fixtures.page)
_page.register(SimulateResult, outlook.page)
_page.register(PairResult, evening.pairings_page)
_page.register(TeamsResult, evening.teams_page)


def write_page(result: Result, stream: BinaryIO) -> list[str]:
    """Gives notices for whoever writes it."""
    page = _page(result)
    stream.write(rendered(page, result).encode())
    return [*page.notices]
