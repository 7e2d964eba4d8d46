"""Which of a log's games, awards and fixtures make up the season that earns points."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import date

from elo_xl.core.cures import ChangeRule, Mend, UseJob
from elo_xl.core.forecast.fixtures import (
    bad_row,
    doubts,
    no_fixtures,
    place_of,
    refused_or_skipped,
)
from elo_xl.core.forecast.predictions import Fixture
from elo_xl.core.forecast.replays import with_replays
from elo_xl.core.forecast.schedule import Schedule
from elo_xl.core.moments import day_of
from elo_xl.core.outcomes import Status
from elo_xl.core.problems import Code, InputError, Problem
from elo_xl.core.rules import LADDER, Rules
from elo_xl.jobs.job import Job
from elo_xl.jobs.season import bounds, remarks
from elo_xl.jobs.season.competition import competition_of
from elo_xl.jobs.season.needs import Needs
from elo_xl.jobs.season.system import about_unknown_system, system_in_logs
from elo_xl.logs import Reading, listed_games
from elo_xl.values.non_names import is_somebody

_SIDE_NOT_KNOWN = Problem(
    Code.BAD_INPUT,
    "a side is not known yet",
    cures=[
        Mend("type both names"),
        Mend('add a Game column and write "Winner of game 3"', when="for a bracket"),
        ChangeRule("leave such games out with", "competition"),
    ],
)


@dataclass(frozen=True)
class Season:
    """A log, and the part of it that earns points."""

    reading: Reading  # of the whole log, all of which gives the ratings
    rules: Rules
    schedule: Schedule  # what earns points, with its fixtures in the order of play
    scope: str  # a sentence that says which games count, and from when
    as_read: Reading  # without what is said of a table by points
    name: str = ""  # of the competition, if it is one that has a name


def season_of(job: Job, needs: Needs = Needs.FIXTURES) -> Season:
    """Read the logs, and choose the games and fixtures of one season and one competition.

    The reading gets notices of what was left out. A season that lacks what the job `needs` is
    refused.
    """
    needs_fixtures = needs is Needs.FIXTURES
    job = job.rereadable()
    rules = job.rules_over(job.stored_rules)
    reading = job.read(job.source, rules, may_be_empty=needs is Needs.NOTHING, reads_schedule=True)
    in_order = _in_order_of_play(listed_games(reading), rules)
    listed = _as_they_stood(in_order, rules.as_of)
    replays = with_replays(listed, reading.games, reading.logs, reading.turns)
    whole = Schedule(reading.games, replays.fixtures)
    if needs_fixtures and not whole.fixtures:
        raise no_fixtures()

    this_season = bounds.this_season(whole, rules, needs_fixtures)
    header = reading.assumed.competition_header
    competition = competition_of(this_season, rules, header, job.source.leagues, needs)
    counted = competition.schedule
    listed_as = None if rules.competition else _listed_competition(counted, reading)
    if listed_as:  # it has its own system and points, and the club's other games are no part of it
        typed = [*job.typed_rules, ("competition", listed_as)]
        return season_of(replace(job, games=job.reopened(), typed_rules=typed), needs)
    lacks_system = rules.system == LADDER and "system" not in job.given
    if lacks_system and (system := system_in_logs(job, counted, rules)):
        typed = [*job.typed_rules, ("system", system)]
        return season_of(replace(job, games=job.reopened(), typed_rules=typed), needs)
    if not needs_fixtures:
        counted = _without_placeholders(counted)
    schedule, skipped = _without_bad_rows(counted, rules, reading)
    _refuse_empty(schedule, needs)
    _refuse_larger_games(schedule)

    scope = remarks.scope(schedule, competition, whole, rules)
    problems = [
        Problem(Code.NOTE, scope),
        *skipped,
        *replays.notices,
        *competition.problems,
        *remarks.left_out(whole, this_season),
        *remarks.about_unplayed(schedule, rules, is_played_out=needs_fixtures),
        *doubts(schedule.fixtures, reading.games, rules),
        *remarks.several_seasons(schedule, rules),
        *remarks.cut_off_from_results(whole.games, this_season),
        *remarks.played_twice(this_season),
    ]
    if lacks_system and needs is Needs.ROWS:
        problems += about_unknown_system(schedule)
    return Season(reading.saying(problems), rules, schedule, scope, reading, competition.name)


def _listed_competition(counted: Schedule, reading: Reading) -> str | None:
    """Give the rule competition for these games, if they are of one that a league lists."""
    if not reading.competition_rows:
        return None
    named = [game for game in counted.rows() if game.competition]
    found = {reading.competition_rows.get((game.log, game.row)) for game in named}
    return found.pop() if len(found) == 1 else None


def _in_order_of_play(listed: list[Fixture], rules: Rules) -> list[Fixture]:
    """Sort by date if every fixture has one, unless the rule order says otherwise."""
    if rules.order == "reverse":
        return listed[::-1]
    is_dated = all(game.moment for game in listed if game.is_open)
    if rules.order != "file" and is_dated:
        return sorted(listed, key=lambda game: game.moment)
    return listed


def _as_they_stood(listed: list[Fixture], as_of: date | None) -> Iterator[Fixture]:
    """Give the fixtures, forfeits and byes as they stood on the day `as_of`.

    A later forfeit was then still a game to play, and a later bye is left out.
    """
    for game in listed:
        is_later = as_of and day_of(game.moment) > as_of.toordinal()
        if not is_later or game.status is not Status.AWARDED:
            yield game
        elif len(game.sides) > 1 and all(game.sides):
            yield game._replace(status=Status.PLAYED, award=None)


def _without_placeholders(schedule: Schedule) -> Schedule:
    """Leave a side of a fixture empty where it is not known yet, as TBD."""

    def with_known_sides(game: Fixture) -> Fixture:
        if not (game.is_open and game.has_placeholder):
            return game
        sides = [list(filter(is_somebody, side)) for side in game.sides]
        return game._replace(sides=sides, has_placeholder=False, fault=None)

    return Schedule(schedule.games, [with_known_sides(game) for game in schedule.listed])


def _refuse_empty(schedule: Schedule, needs: Needs) -> None:
    """Refuse a season that lacks what the job needs."""
    if needs is Needs.FIXTURES and not schedule.fixtures:
        raise no_fixtures()
    if needs is Needs.ROWS and not any(schedule.rows()):
        cures = [Mend("add a game or a fixture"), ChangeRule("check", "season start")]
        raise InputError("the season has no games", Code.TOO_FEW_GAMES, cures=cures)


def _without_bad_rows(
    schedule: Schedule, rules: Rules, reading: Reading
) -> tuple[Schedule, list[Problem]]:
    """Give the schedule without its faulty fixtures and forfeits, and notices of those.

    They are refused instead, unless the rule bad rows says to skip them.
    """
    bad = {}
    for game in (*schedule.fixtures, *schedule.awarded):
        is_of_a_bracket = (game.log, game.row) in reading.placeholders
        if game.is_open and game.has_placeholder and not is_of_a_bracket:
            bad[game.log, game.row] = bad_row(game._replace(fault=_SIDE_NOT_KNOWN))
        elif game.fault:
            bad[game.log, game.row] = bad_row(game)
    notices = refused_or_skipped(bad.values(), rules)
    sound = schedule.with_listed(lambda game: (game.log, game.row) not in bad)
    return sound, notices


def _refuse_larger_games(schedule: Schedule) -> None:
    """Refuse any game of three or more sides."""
    for game in schedule.rows():
        if len(game.sides) > 2:
            cause = (
                f"{place_of(game)} has more than two sides, and a table by points needs wins, "
                "draws and losses"
            )
            raise InputError(cause, cures=[UseJob("predict", when="for such games")])
