"""Leagues of any rules and games, in memory or as files, and what jobs make of them."""

import io

from elo_xl.files.held import Held
from elo_xl.jobs import LEAGUE, running
from elo_xl.jobs.job import Job
from elo_xl.league_format.source import LeagueSource
from elo_xl.workbook.league.filling.from_job import contents_for
from elo_xl.workbook.league.writing import Wishes, write_league


def log(text, name="log.csv"):
    """A CSV file from one line of text, with " // " between its rows."""
    return Held(name, text.replace(" // ", "\n").encode())


def pairs(rules):
    return [(name.replace("_", " "), str(value)) for name, value in rules.items()]


def filled(logs=(), ratings=None, live=False, new_season=False, **rules):
    """The contents of a league, which is much quicker than its workbook."""
    job = Job(list(logs), ratings, typed_rules=pairs(rules)).serving("league", LEAGUE.groups)
    return contents_for(job, None, False, new_season, live)


def written(logs=(), live=False, new_season=False, shared=(), **rules):
    """A league's file, and what was said about it."""
    stream = io.BytesIO()
    job = Job(list(logs), typed_rules=pairs(rules), shared_rules=shared)
    said = write_league(job, Wishes(capacity=40, new_season=new_season, live=live), stream)
    return Held("club.xlsx", stream.getvalue()), said


def stored_in(book):
    return Job([book]).source.stored


def run(job, games, ratings=None, shared=(), **rules):
    """Run a job on a list of files, or on a league's contents."""
    source = games if isinstance(games, list) else LeagueSource(games)
    return running.run(job, Job(source, ratings, typed_rules=pairs(rules), shared_rules=shared))


def table(result):
    """Each player's rating and record, by name."""
    return {
        row.player: (round(row.rating, 7), row.games, row.wins, row.draws, row.losses)
        for row in result.leaderboard
    }
