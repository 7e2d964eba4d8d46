"""Writing a league workbook from a job: new, filled, repaired, or for a new season."""

import io
from dataclasses import replace
from datetime import date
from typing import BinaryIO, NamedTuple

from elo_xl.core.problems import Problem
from elo_xl.core.rules import FIT_COLUMNS, RATE_COLUMNS, shared_rules
from elo_xl.jobs import LEAGUE
from elo_xl.jobs.job import Job
from elo_xl.workbook.league import build
from elo_xl.workbook.league.contents import Contents
from elo_xl.workbook.league.filling import following
from elo_xl.workbook.league.filling.from_job import contents_for
from elo_xl.workbook.league.filling.read_back import refuse_unless_it_holds
from elo_xl.workbook.league.repair import save_league


class Wishes(NamedTuple):
    """What the user asks of a league, beyond the job's rules."""

    capacity: int | None = None  # the number of games to make room for
    doubles: bool = False
    new_season: bool = False
    name: str = ""  # for a league that has none
    made_on: date | None = None  # the day that a book of values names; None is today
    live: bool = False  # whether to go without the rules that formulas cannot follow


class Written(NamedTuple):
    """What there is to say about a league that was written."""

    notices: list[Problem]
    warnings: list[Problem]
    room: str  # as "room for 2,000 games and 250 players"
    status: str  # the status line that the workbook opens with
    not_followed: list[str]  # why its tables are values; nothing if it is live
    about_values: list[Problem]  # the one among the notices that says so, if they are


def gathered(job: Job, wishes: Wishes) -> Contents:
    """Give all that the league which a job asks for is to hold."""
    job = job.serving("league", LEAGUE.groups, [*RATE_COLUMNS, *FIT_COLUMNS])
    contents = contents_for(job, wishes.capacity, wishes.doubles, wishes.new_season, wishes.live)
    contents = contents.saying(shared_rules.about(job.passed_over, "league"))
    if contents.origin is None and not contents.name:
        contents = replace(contents, name=wishes.name)
    return replace(contents, made_on=wishes.made_on)


def write_league(job: Job, wishes: Wishes, stream: BinaryIO) -> Written:
    """Build the league workbook that a job asks for, and write it to the stream.

    It is read back first: if it does not rate as the inputs do, this raises and writes nothing.
    Give the notices, warnings and status to tell the user.
    """
    contents = gathered(job, wishes)
    book, status = build(contents)
    draft = io.BytesIO()
    repair_problems = save_league(book, contents, draft)
    assert contents.given
    refuse_unless_it_holds(draft.getvalue(), contents.given)
    stream.write(draft.getvalue())

    problems = [*contents.problems, *repair_problems]
    return Written(
        notices=[problem for problem in problems if problem.code.is_notice],
        warnings=[problem for problem in problems if not problem.code.is_notice],
        room=f"room for {contents.capacity:,} games and {contents.player_capacity:,} players",
        status=status,
        not_followed=contents.not_followed,
        about_values=following.about_values(contents),
    )
