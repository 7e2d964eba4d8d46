"""A result as one HTML file to make public. It holds names, results and ratings, and no more."""

from functools import singledispatch
from typing import BinaryIO

from elo_xl.jobs.fit import FitResult
from elo_xl.jobs.pair import PairResult
from elo_xl.jobs.predict import PredictResult
from elo_xl.jobs.rate import RateResult
from elo_xl.jobs.result import Result
from elo_xl.jobs.simulate import SimulateResult
from elo_xl.jobs.teams import TeamsResult
from elo_xl.output.page import evening, fixtures, intervals, outlook, standings
from elo_xl.output.page.rendering import Page, rendered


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
