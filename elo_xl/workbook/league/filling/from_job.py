"""A league's contents from all that a job is given: an older league, logs and a list of players."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from elo_xl.core import rules
from elo_xl.core.cures import Mend
from elo_xl.core.problems import Code, InputError, Problem
from elo_xl.core.rating import engine
from elo_xl.core.rules.groups import Group
from elo_xl.inputs.several import Several
from elo_xl.inputs.source import LogSource
from elo_xl.jobs import rate
from elo_xl.jobs.job import Job
from elo_xl.jobs.rate import RateResult
from elo_xl.league_format import stored_rules
from elo_xl.league_format.book import ratings_in
from elo_xl.league_format.source import LeagueSource
from elo_xl.logs import Context
from elo_xl.workbook.league.contents import Contents, empty, with_partners
from elo_xl.workbook.league.filling import following
from elo_xl.workbook.league.filling.choosing import Choice, choice_of, settled, with_choice
from elo_xl.workbook.league.filling.entrants import with_ratings
from elo_xl.workbook.league.filling.from_league import from_league, new_season
from elo_xl.workbook.league.filling.from_logs import LeagueAsTyped, with_logs
from elo_xl.workbook.league.filling.known_sides import with_known_sides
from elo_xl.workbook.league.filling.numbering import with_numbers
from elo_xl.workbook.league.filling.refusals import refuse_bad_room
from elo_xl.workbook.league.filling.room import with_room
from elo_xl.workbook.league.filling.short_names import with_namesakes_settled


class _Inputs(NamedTuple):
    """A job's files by kind. One that stands alone has a blank name."""

    league_name: str | None
    league: LeagueSource | None
    logs: dict[str, LogSource]


def contents_for(
    job: Job,
    capacity: int | None,
    doubles: bool,
    is_new_season: bool = False,
    must_be_live: bool = False,
) -> Contents:
    """Give all that a league workbook is to hold, from a job's league, logs and list of players.

    `capacity` is the room for games, if the user chose it, and `doubles` adds columns for partners.
    If it `must_be_live`, it goes without the rules that formulas cannot follow, and games that they
    cannot are refused. The games are rated too, so that the written file can be checked.
    """
    inputs = _inputs_of(job)
    refuse_bad_room(capacity)
    again = partial(
        contents_for,
        capacity=capacity,
        doubles=doubles,
        is_new_season=is_new_season,
        must_be_live=must_be_live,
    )
    if is_new_season and inputs.logs and not job.returned:
        return again(job.with_short_names_matched())
    choice = choice_of(job, inputs.league, bool(inputs.logs), is_new_season, must_be_live)

    if is_new_season:
        contents = _next_season(job, inputs, choice)
    else:
        contents = (
            from_league(inputs.league, choice.of_league)
            if inputs.league
            else empty(choice.of_league)
        )
    contents = with_choice(contents, choice)
    if (doubles or job.given.get("doubles")) and contents.seats == 2:
        contents = with_partners(contents)

    stored_players = ratings_in(contents)
    context = Context(job.roster(stored_players), stored_rules=choice.may_wait)
    if inputs.logs and not is_new_season:
        contents, reading = with_logs(
            contents, inputs.league_name, inputs.logs, choice.of_logs, job.progress, context
        )
    else:
        reading = LeagueAsTyped(contents).read(contents.rules, job.progress, context)
    if job.games and job.may_have_short_names(reading):
        # A file may have names that we once shortened, so start again with those matched.
        return again(job.with_short_names_matched())

    contents = with_known_sides(settled(contents, choice, reading))
    contents = _with_listed_players(contents, job, context)
    contents = with_namesakes_settled(contents)
    contents = with_numbers(with_room(contents, capacity))
    entrants = job.starting(stored_players, reading.games.roster)
    given = engine.rate(reading.games, contents.rules, entrants)
    return replace(contents, given=given).saying(following.about_values(contents))


def _inputs_of(job: Job) -> _Inputs:
    """Tell a job's league from its logs, and refuse a second league."""
    if not job.games:
        return _Inputs(None, None, {})
    sources = job.source.sources if isinstance(job.source, Several) else {"": job.source}
    leagues = {name: found for name, found in sources.items() if isinstance(found, LeagueSource)}
    logs = {name: found for name, found in sources.items() if isinstance(found, LogSource)}
    if not leagues:
        return _Inputs(None, None, logs)
    if len(leagues) > 1:
        cause = f"{' and '.join(leagues)} are leagues, and only one can gain games"
        cure = Mend("save the Games sheet of any other as CSV, and give that instead")
        raise InputError(cause, cures=[cure])
    name, league = leagues.popitem()
    return _Inputs(name, league, logs)


def _next_season(job: Job, inputs: _Inputs, choice: Choice) -> Contents:
    """Give a league with no games, whose players start from their ratings in the job's league.

    The games of any logs count in the old season first. Refuse a job that has no league.
    """
    league = inputs.league
    if not league:
        cure = Mend("give last season's league workbook")
        raise InputError("a new season starts from a league, and there is none", cures=[cure])
    if not inputs.logs:
        return new_season(league, choice.of_league)

    old = replace(from_league(league, choice.of_league), rules=league.rules, problems=[])
    context = Context(job.roster(ratings_in(old)), stored_rules=league.rules.changed())
    closed, _ = with_logs(
        old, inputs.league_name, inputs.logs, choice.of_logs, job.progress, context
    )
    season = new_season(replace(league, stored=closed), choice.of_league)
    text = "The games of the logs count in last season, and so in the starting ratings."
    return replace(season, problems=[*closed.problems, Problem(Code.NOTE, text), *season.problems])


def _with_listed_players(contents: Contents, job: Job, context: Context) -> Contents:
    """Write the job's list of players into Players, with what there is to say about its names."""
    contents = contents.saying(job.list_problems)
    if job.returned:
        contents = contents.saying(job.returned.problems)
    contents = with_ratings(contents, job.starting((), context.roster))
    if job.returned and job.returned.aliases:
        # The league gets whole names, whose order need not be that in which they were shortened.
        contents = with_ratings(contents, job.returned.pins())
    return contents


def rated(contents: Contents) -> RateResult:
    """Give a league's ratings, for the values that are stored in its workbook.

    Its own sheets show everyone in one table and under their whole names, whatever rules it keeps
    for the tables that are shared.
    """
    of_sharing = rules.used_in(Group.SHARING | Group.DIVISIONS | Group.MORE_COLUMNS)
    league = replace(contents, rules=stored_rules.without(contents.rules, of_sharing))
    return rate.run(Job(LeagueSource(league), typed_rules=[("bad rows", "skip")]))
