"""A league workbook from a job: new, filled, repaired, or for a new season."""

import io
from dataclasses import replace
from typing import BinaryIO, NamedTuple

from elo_xl.core.rules import shared_rules
from elo_xl.core.rules.rule import Use
from elo_xl.jobs.job import Job
from elo_xl.workbook.league import build
from elo_xl.workbook.league.filling import gathering as filling
from elo_xl.workbook.league.filling.read_back import refuse_unless_it_holds
from elo_xl.workbook.league.repair import save_league


class Wishes(NamedTuple):
    capacity: int | None = None
    doubles: bool = False
    new_season: bool = False
    name: str = ""  # for one that has none


class Written(NamedTuple):
    notices: list[str]
    warnings: list[str]
    room: str
    status: str


def write_league(job: Job, wishes: Wishes, stream: BinaryIO) -> Written:
    """Write a league to the stream, once it has been read back and found to hold all it should."""
    uses = Use.SETTINGS | Use.FILLING
    job = job.serving("league", uses | Use.NEW_SEASON if wishes.new_season else uses)
    contents = filling.contents_for(job, wishes.capacity, wishes.doubles, wishes.new_season)
    contents = contents.saying(shared_rules.about(job.passed_over, "league"))
    if contents.origin is None:
        contents = replace(contents, name=contents.name or wishes.name)
    book, status = build(contents)
    draft = io.BytesIO()
    notices, warnings = save_league(book, contents, draft)
    assert contents.given
    refuse_unless_it_holds(draft.getvalue(), contents.given)
    stream.write(draft.getvalue())
    room = f"room for {contents.capacity:,} games and {contents.player_capacity:,} players"
    return Written([*contents.notices, *notices], [*contents.warnings, *warnings], room, status)
