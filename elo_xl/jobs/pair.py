"""Who plays whom in the next round."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from elo_xl.core.cures import ChangeRule, Mend
from elo_xl.core.evening import pairing
from elo_xl.core.evening.pairing import Pairing
from elo_xl.core.forecast.fixtures import place_of
from elo_xl.core.problems import Code, Problem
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
    """Pair those who are present for one round."""
    evening = evening_of(job)
    reading = evening.reading
    games = evening.standings.games
    # A log that names the winner first does not tell who had White, or was at home.
    tells_who_was_first = not (reading.layout and reading.layout.shape.winner_first)
    past = pairing.Past(games, evening.byes, evening.rules, tells_who_was_first)
    boards = pairing.pairings(evening.here, past, evening.rules)

    last_was_doubles = games and len(games.first[-1]) == 2
    if last_was_doubles and "doubles" not in job.given and not evening.rules.doubles:
        cure = ChangeRule("add", "doubles", "on", when="for foursomes")
        reading = reading.saying([Problem(Code.NOTE, "The last game was doubles.", cures=[cure])])
    reading = reading.saying(_about_unfinished_games(boards, evening))
    sharing = sharing_of(evening.standings, job.passed_over)
    return PairResult(reading, evening.rules, job.inputs, boards, sharing=sharing)


def _about_unfinished_games(boards: list[Pairing], evening: Evening) -> Iterator[Problem]:
    """Warn where a board has the players of a game that is in the log with no result."""
    for board in boards:
        players = (board.player, board.opponent, board.partner, board.opponent_partner)
        game = evening.unfinished.get(frozenset(name for name in players if name))
        if game:
            cause = (
                f"Board {board.board} has the players of {place_of(game)}, "
                "which has no result and so is no rematch."
            )
            cures = [
                Mend("type its result", when="if that game is over"),
                ChangeRule("name them in", "absent", when="if it is still on"),
            ]
            yield Problem(Code.LISTED_TWICE, cause, [game.row], cures=cures)


@dataclass(frozen=True, repr=False, eq=False)
class PairResult(Result):
    """The boards of the next round."""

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
