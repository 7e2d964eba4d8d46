"""The page of `simulate`: each side's odds, beside a chart of where it may finish."""

from collections.abc import Sequence
from typing import NamedTuple

from elo_xl.core.numbers import general
from elo_xl.core.players.short_names import ShortNames
from elo_xl.core.tables.careers import ordinal
from elo_xl.core.tables.outlook import Outlook
from elo_xl.output.page.rendering import Page
from elo_xl.output.page.tabs import heading_of
from elo_xl.output.subjects import SeasonSubject
from elo_xl.output.text import percent

_TOO_LOW = 0.002  # a bar this low, as a share of the tallest, cannot be seen
_PLACES_NAMED = 3


class Line(NamedTuple):
    """One side's line of the table."""

    row: Outlook
    bars: str  # its chart, as an SVG path
    chart_in_words: str


class Division(NamedTuple):
    """One table of the page."""

    name: str  # empty where the season has one table
    fixtures: int
    lines: list[Line]

    @property
    def last_place(self) -> str:
        return ordinal(len(self.lines))


def outlook_page(result: SeasonSubject) -> Page:
    """Give the web page of a simulated season's odds, with a table for each division."""
    shown = result.sharing.shown
    parts = result.groups or {"": result}
    divisions = []
    for name, part in parts.items():
        heading = heading_of(name, result)
        divisions.append(Division(shown.in_text(heading), part.fixtures, _lines(part, shown)))
    context = {
        "divisions": divisions,
        "scope": shown.in_text(result.scope),
        "rules": result.rules,
        "number": general,
    }
    return Page("outlook", context)


def _lines(part: SeasonSubject, shown: ShortNames) -> list[Line]:
    """Give each side's row of a division's table, with its bar chart. All have one scale."""
    tallest = max(max(chances) for chances in part.places)
    lines = []
    for row, chances in zip(part.outlook, part.places, strict=True):
        shown_row = row._replace(player=shown(row.player))
        lines.append(Line(shown_row, _bars(chances, tallest), _likeliest_places(chances)))
    return lines


def _bars(chances: Sequence[float], tallest: float) -> str:
    """Give an SVG path with a bar for the chance of each finishing place.

    Each place has a slot 1 wide, and a chance equal to `tallest` fills the height of 1.
    """
    # From the foot of its slot, a bar goes up, 0.8 across and down again.
    bars = [
        f"M{at}.1 1v-{chance / tallest:.3f}h.8V1z"
        for at, chance in enumerate(chances)
        if chance > _TOO_LOW * tallest
    ]
    return "".join(bars)


def _likeliest_places(chances: Sequence[float]) -> str:
    """Put a side's chances of each place into words, as "Likeliest places: 2nd 60%, 1st 40%"."""
    possible = [(place, chance) for place, chance in enumerate(chances, 1) if chance]
    possible.sort(key=lambda pair: -pair[1])
    texts = [f"{ordinal(place)} {percent(chance)}" for place, chance in possible[:_PLACES_NAMED]]
    return f"Likeliest places: {', '.join(texts)}"
