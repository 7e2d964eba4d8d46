"""What goes into a league workbook: nothing, all that an older league holds, or logs too."""

from dataclasses import replace

from elo_xl.core import rules
from elo_xl.core.games import Games
from elo_xl.core.players.entrants import Entrant
from elo_xl.core.problems import Code, InputError, Problem
from elo_xl.core.rating import engine
from elo_xl.core.rating.engine import Standings
from elo_xl.core.rules.rule import Use
from elo_xl.inputs.several import OF_LOGS_ALONE, Several
from elo_xl.inputs.source import LogSource, Source
from elo_xl.jobs import rate
from elo_xl.jobs.job import Job
from elo_xl.jobs.rate import RateResult
from elo_xl.league_format.book import ratings_in
from elo_xl.league_format.source import LeagueSource
from elo_xl.logs import Context
from elo_xl.workbook.league.contents import Contents, empty, with_partners
from elo_xl.workbook.league.filling.entrants import with_ratings
from elo_xl.workbook.league.filling.from_league import from_league, new_season
from elo_xl.workbook.league.filling.from_logs import LeagueAsTyped, with_logs
from elo_xl.workbook.league.filling.refusals import (
    USE_RATE,
    refuse_what_the_sheet_cannot_do,
)
from elo_xl.workbook.league.filling.room import with_room


def contents_for(
    job: Job, capacity: int | None, doubles: bool, is_new_season: bool = False
) -> Contents:
    """Gather a job's league, logs and list of players, and rate them for the read-back."""
    league_name, league, logs = _sorted_out(job.source if job.games else None)
    if is_new_season and logs and not job.returned:
        return contents_for(job.with_short_names_matched(), capacity, doubles, is_new_season)
    chosen = job.rules_over(league.rules if league else rules.DEFAULTS)
    refuse_what_the_sheet_cannot_do(chosen, capacity, is_new_season)
    if not logs:
        why = "acts only on a log that fills a league"
        chosen.refuse(["where"], f"{why}; leave it out, or {USE_RATE}")

    if is_new_season:
        contents = _next_season(job, league_name, league, logs, chosen)
        logs = {}
    elif league:
        contents = from_league(league, _without_rules_of_logs(chosen, league) if logs else chosen)
    else:
        contents = empty(chosen)
    if doubles and contents.seats == 2:
        contents = with_partners(contents)

    stored = ratings_in(contents)
    context = Context(job.roster(stored))
    if logs:
        contents, reading = with_logs(contents, league_name, logs, chosen, job.progress, context)
    else:
        reading = LeagueAsTyped(contents).read(contents.rules, job.progress, context)
    if job.games and job.may_have_short_names(reading):
        return contents_for(job.with_short_names_matched(), capacity, doubles, is_new_season)
    contents = contents.saying(
        [*job.list_problems, *(job.returned.problems if job.returned else ())]
    )
    contents = with_ratings(contents, job.starting((), context.roster))
    if job.returned and job.returned.aliases:
        # The league gets whole names, whose order need not be that in which they were shortened.
        contents = with_ratings(contents, job.returned.pins())
    contents = with_room(contents, capacity)
    return replace(contents, given=_standings(job, reading.games, chosen, stored))


def _sorted_out(
    source: Source | None,
) -> tuple[str | None, LeagueSource | None, dict[str, LogSource]]:
    """Give the name of the league among the inputs, that league, and the logs by name."""
    sources = source.sources if isinstance(source, Several) else {"": source}
    leagues = {name: each for name, each in sources.items() if isinstance(each, LeagueSource)}
    logs = {name: each for name, each in sources.items() if isinstance(each, LogSource)}
    if len(leagues) > 1:
        raise InputError(
            f"{' and '.join(leagues)} are leagues, and only one can gain games; save the Games "
            "sheet of any other as CSV, and give that instead"
        )
    name = next(iter(leagues), None)
    return name, next(iter(leagues.values()), None), logs


def _without_rules_of_logs(chosen: rules.Rules, league: LeagueSource) -> rules.Rules:
    """Beside logs, the rules on reading are about those, and the league keeps to its Settings."""
    of_logs = [*OF_LOGS_ALONE, "where"]
    return chosen.with_values({name: league.rules.value(name) for name in of_logs})


def _next_season(
    job: Job,
    league_name: str | None,
    league: LeagueSource | None,
    logs: dict[str, LogSource],
    chosen: rules.Rules,
) -> Contents:
    """Start a new season. The games of any logs close the old one."""
    if not league:
        raise InputError(
            "--new-season needs last season's league workbook, as in: "
            "elo-xl league old.xlsx --new-season -o new.xlsx"
        )
    since = job.rules_over(rules.DEFAULTS).since  # only if it is given now
    if not logs:
        return new_season(league, replace(chosen, since=since))
    of_league = _without_rules_of_logs(chosen, league)
    old = replace(from_league(league, of_league), rules=league.rules, problems=[])
    context = Context(job.roster(ratings_in(old)))
    closed, _ = with_logs(old, league_name, logs, chosen, job.progress, context)
    season = new_season(replace(league, stored=closed), replace(of_league, since=since))
    notice = "The games of the logs count in last season, and so in the starting ratings."
    problems = [*closed.problems, Problem(Code.NOTE, notice), *season.problems]
    return replace(season, problems=problems)


def _standings(job: Job, games: Games, chosen: rules.Rules, stored: list[Entrant]) -> Standings:
    settings = chosen.only(rules.used_in(Use.SETTINGS))
    return engine.rate(games, settings, job.starting(stored, games.roster))


def rated(contents: Contents) -> RateResult:
    """What the formulas will find, for the values that are stored with them."""
    return rate.run(Job(LeagueSource(contents), typed_rules=[("bad rows", "skip")]))
