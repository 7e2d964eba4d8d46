"""Elo ratings, game by game."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from elo_xl.core.players import names
from elo_xl.core.rating import engine
from elo_xl.core.rating.engine import Standings
from elo_xl.core.tables.columns import Table, columns_of
from elo_xl.core.tables.leaderboard import Leaderboard, columns_for
from elo_xl.core.tables.rows import Played, Standing, history
from elo_xl.jobs import JOBS
from elo_xl.jobs.groups import Grouped, Part, parted
from elo_xl.jobs.job import Job
from elo_xl.jobs.sharing import sharing_of

if TYPE_CHECKING:
    from elo_xl.output.page.rendering import Page
    from elo_xl.xlsx.sheet import Book


def run(job: Job) -> "RateResult":
    reading, standings = job.rated()
    rules, board = standings.rules, Leaderboard(standings)
    reading, parts = parted(reading, rules, standings.starting)
    entrants = {names.key(each.name): each for each in standings.starting}
    numbers = {names.key(name): player for player, name in enumerate(standings.names) if parts}

    def rated(part: Part) -> RateResult:
        if part.members is not None:
            among = board.among({numbers[key] for key in part.members})
            return RateResult(reading, rules, job.inputs, standings, among)
        keys = {*map(names.key, part.reading.games.roster.names)}
        starting = [entrants[key] for key in sorted(keys & entrants.keys())]
        own = engine.rate(part.reading.games, rules, starting, job.progress)
        return RateResult(part.reading, rules, job.inputs, own, Leaderboard(own))

    groups = {value: rated(part) for value, part in parts.items()}
    sharing = sharing_of(standings, {})
    return RateResult(reading, rules, job.inputs, standings, board, groups=groups, sharing=sharing)


@dataclass(frozen=True, repr=False, eq=False)
class RateResult(Grouped):
    DECLARED = JOBS["rate"]
    standings: Standings
    board: Leaderboard

    @cached_property
    def leaderboard(self) -> list[Standing]:
        return self.board.rows(self.rules.show)

    @cached_property
    def history(self) -> list[Played]:
        return list(history(self.standings, self.board.members))

    @cached_property
    def ratings(self) -> dict[str, float]:
        """By name, in the order of the leaderboard."""
        return {row.player: row.rating for row in self.leaderboard}

    @property
    def tables(self) -> list[Table]:
        """The history is to be read once, a row at a time."""
        return [self.stacked(RateResult._ranking), self.stacked(RateResult.history_table)]

    def _ranking(self) -> Table:
        return Table("Leaderboard", columns_for(self.rules.show), self.leaderboard)

    def history_table(self) -> Table:
        about = "Every game in the order of rating. Row is the game's row in the log."
        rows = history(self.standings, self.board.members)
        return Table("History", columns_of(Played), rows, about)

    @property
    def _players(self) -> int:
        return sum(row.games > 0 for row in self.leaderboard)

    @property
    def remarks(self) -> list[str]:
        standings = self.standings
        idle = [standings.names[p] for p in sorted(standings.entered) if not standings.played(p)]
        more = ", ..." if len(idle) > 10 else "."
        return [f"With a starting rating but no games: {', '.join(idle[:10])}{more}"] * bool(idle)

    def as_page(self) -> "Page":
        from elo_xl.output.page.standings import standings_page

        return standings_page(self)

    def as_report(self) -> "Book":
        from elo_xl.output.reports.ratings import rating_report

        return rating_report(self)
