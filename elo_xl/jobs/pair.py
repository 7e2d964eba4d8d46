"""Who plays whom in the next round."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from elo_xl.core.evening import pairing
from elo_xl.core.evening.pairing import Pairing
from elo_xl.core.forecast.fixtures import place_of
from elo_xl.core.problems import Code, Problem
from elo_xl.core.rules.rule import named
from elo_xl.core.tables.columns import Table, columns_of
from elo_xl.jobs import JOBS
from elo_xl.jobs.evening import Evening, evening_of
from elo_xl.jobs.job import Job
from elo_xl.jobs.result import Result
from elo_xl.jobs.sharing import sharing_of

if TYPE_CHECKING:
    from elo_xl.output.page.rendering import Page
    from elo_xl.xlsx.sheet import Book


def run(job: Job) -> "PairResult":
    evening = evening_of(job)
    layout = evening.reading.layout
    has_seats = not (layout and layout.shape.winner_first)
    past = pairing.Past(evening.standings.games, evening.byes, evening.rules, has_seats)
    rows = pairing.pairings(evening.here, past, evening.rules)
    reading, games = evening.reading, evening.standings.games
    if games and len(games.first[-1]) == 2 and "doubles" not in job.given:
        text = f"The last game was doubles. For foursomes, add {named('doubles')}."
        reading = reading.saying([Problem(Code.NOTE, text, old_cure={"doubles": "on"})])
    reading = reading.saying(_repeated(rows, evening))
    sharing = sharing_of(evening.standings, job.passed_over)
    return PairResult(reading, evening.rules, job.inputs, rows, sharing=sharing)


def _repeated(rows: list[Pairing], evening: Evening) -> Iterator[Problem]:
    for row in rows:
        seats = row.player, row.opponent, row.partner, row.opponent_partner
        if game := evening.unfinished.get(frozenset(filter(None, seats))):
            text = (
                f"Board {row.board} has the players of {place_of(game)}, "
                "which has no result and so is no rematch. If that game is over, type its result; "
                f"if it is still on, name them in {named('absent')}."
            )
            yield Problem(Code.LISTED_TWICE, text, [game.row], old_cure={"absent": ""})


@dataclass(frozen=True, repr=False, eq=False)
class PairResult(Result):
    DECLARED = JOBS["pair"]
    pairings: list[Pairing]

    @property
    def tables(self) -> list[Table]:
        about = "Player has White, or is at home. Expected is that side's expected score."
        return [Table("Pairings", columns_of(Pairing), self.pairings, about)]

    def as_page(self) -> "Page":
        from elo_xl.output.page.evening import pairings_page

        return pairings_page(self)

    def as_report(self) -> "Book":
        from elo_xl.output.reports.pairings import pairing_report

        return pairing_report(self, self.pairings)
