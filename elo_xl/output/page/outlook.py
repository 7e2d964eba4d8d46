"""The page of `simulate`: each side's odds, beside a chart of where it may finish."""

from collections.abc import Sequence
from typing import NamedTuple

from elo_xl.core.numbers import general
from elo_xl.core.tables.careers import ordinal
from elo_xl.core.tables.outlook import Outlook
from elo_xl.output.page.rendering import Page
from elo_xl.output.subjects import SeasonSubject
from elo_xl.output.text import percent

_TOO_LOW = 0.002  # of the tallest bar, to be seen
_SPEAKS_FOR_ITSELF = 3  # letters: North does, but 1 needs its header, as Division 1


def _chart(chances: Sequence[float], tallest: float) -> tuple[str, str]:
    """An SVG path with a bar a place, in a box that is 1 high; and what it shows, in words."""
    bars = (
        f"M{at}.1 1v-{chance / tallest:.3f}h.8V1z"
        for at, chance in enumerate(chances)
        if chance > _TOO_LOW * tallest
    )
    likeliest = sorted(range(len(chances)), key=lambda at: -chances[at])[:3]
    said = (f"{ordinal(at + 1)} {percent(chances[at])}" for at in likeliest if chances[at])
    return "".join(bars), f"Likeliest places: {', '.join(said)}"


class Division(NamedTuple):
    name: str  # empty where the season has one table
    fixtures: int
    lines: list[tuple[Outlook, str, str]]  # each with its chart, and the chart in words

    @property
    def last_place(self) -> str:
        return ordinal(len(self.lines))


def outlook_page(result: SeasonSubject) -> Page:
    shown = result.sharing.shown
    divisions = []
    for name, table in (result.groups or {"": result}).items():
        tallest = max(map(max, table.places))
        lines = [
            (row._replace(player=shown(row.player)), *_chart(chances, tallest))
            for row, chances in zip(table.outlook, table.places, strict=True)
        ]
        heading = f"{result.rules.by} {name}" if len(name) < _SPEAKS_FOR_ITSELF and name else name
        divisions.append(Division(shown.in_text(heading), table.fixtures, lines))
    context = {"divisions": divisions, "scope": shown.in_text(result.scope), "rules": result.rules}
    return Page("outlook", {**context, "number": general})
