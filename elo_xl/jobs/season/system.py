"""The system of a competition, where no rule gives it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from elo_xl.core.competition.cards import Row
from elo_xl.core.cures import SetRule
from elo_xl.core.forecast.schedule import Schedule
from elo_xl.core.games import Game
from elo_xl.core.players import names
from elo_xl.core.problems import Code, Problem, or_none_if_refused
from elo_xl.core.progress import SILENT
from elo_xl.core.rules import KNOCKOUT, ROUND_ROBIN, SWISS, SYSTEM_HEADER, Rules
from elo_xl.jobs.job import Job


def system_in_logs(job: Job, counted: Schedule, rules: Rules) -> str | None:
    """Give the system that most of a competition's rows have in a column headed System, if any.

    A saved schedule and a chess file have that column, and a league keeps it.
    """
    rows = list(counted.rows())
    if rules.competition_conditions or not rules.competition:
        rows = [row for row in rows if row.competition] or rows
    if not any(row.round for row in rows):
        return None
    # The reader gives a row that fails the rule competition its own cell, and every row fails this.
    by_system = replace(rules, competition=f"{SYSTEM_HEADER}=unknown")
    again = replace(job, games=job.reopened(), progress=SILENT)
    reading = or_none_if_refused(lambda: again.read(again.source, by_system, reads_schedule=True))
    if not reading:
        return None
    cells = {(game.log, game.row): game.competition for game in reading.games}
    cells |= {(row.log, row.row): row.competition for row in reading.unrated}
    found = Counter(names.key(cells.get((row.log, row.row)) or "") for row in rows)
    systems = (SWISS, ROUND_ROBIN, KNOCKOUT)
    return next((system for system in systems if 2 * found[system] > len(rows)), None)


def about_unknown_system(schedule: Schedule) -> Iterator[Problem]:
    """Warn of games that look like a Swiss, in a table that is made with no system."""
    if _may_be_swiss(schedule):
        cause = (
            "These games may be a Swiss, but were ranked as a league, in which a bye with no "
            "result earns nothing and the tie-breaks differ."
        )
        cure = SetRule("system", to="swiss, or to round robin if all are to meet")
        yield Problem(Code.DOUBTFUL_FIXTURE, cause, cures=[cure])


def _may_be_swiss(schedule: Schedule) -> bool:
    """Say whether games are in numbered rounds, in which nobody meets twice and not all meet.

    Scores in goals tell of a league, unless someone had a bye.
    """
    rows = list(schedule.rows())
    if not schedule.games or not all(row.round.isdecimal() for row in rows):
        return False
    has_goals = any(sum(game.goals) > 1 for game in schedule.games)
    if has_goals and not any(game.is_bye for game in schedule.awarded):
        return False
    roster = schedule.games.roster.copy()

    def players_in(row: Row) -> frozenset[int]:
        if isinstance(row, Game):
            return frozenset(chain(*row.sides))
        return frozenset(map(roster.number, chain(*row.sides)))

    meetings = [players for players in map(players_in, rows) if len(players) == 2]
    field = len(set(chain(*meetings)))
    return len(set(meetings)) == len(meetings) < field * (field - 1) // 2
