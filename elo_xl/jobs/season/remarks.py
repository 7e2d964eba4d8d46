"""The notices and warnings about which games a season counts."""

from collections.abc import Iterator, Sequence
from datetime import date

from elo_xl.core.cures import Mend, SetRule
from elo_xl.core.forecast.fixtures import (
    places_of,
)
from elo_xl.core.forecast.predictions import Fixture
from elo_xl.core.forecast.schedule import Schedule
from elo_xl.core.games import Games
from elo_xl.core.moments import day_of
from elo_xl.core.outcomes import Status
from elo_xl.core.problems import Code, Problem, counted, listed_rows
from elo_xl.core.rules import SWISS, Rules
from elo_xl.jobs.season.competition import Competition

_SHORTEST_BREAK = 28  # days between two seasons
_LONGEST_SEASON = 400  # days


def scope(schedule: Schedule, competition: Competition, whole: Schedule, rules: Rules) -> str:
    """Give the sentence that says how many games the season's table counts, and from when.

    `schedule` has the games that earn points, and `whole` all those of the log.
    """
    parts = [counted(schedule.games.total, "played game")]
    is_swiss = rules.system == SWISS
    awarded = [game for game in schedule.awarded if game.award or (game.is_bye and is_swiss)]
    if awarded:
        parts.append(counted(len(awarded), "awarded game"))
    if schedule.fixtures:
        parts.append(counted(len(schedule.fixtures), "fixture"))
    *others, last = parts
    counts = f"{', '.join(others)} and {last}" if others else last
    return f"The table counts {counts}{competition.phrase}, from {_start(schedule, whole, rules)}."


def _start(schedule: Schedule, whole: Schedule, rules: Rules) -> str:
    """Give the season's first day or, if it has no dates, words for where it starts."""
    if rules.season_start:
        return str(rules.season_start)
    days = schedule.days()
    if days:
        return str(date.fromordinal(min(days)))
    if len(set(whole.games.season)) > 1 and _is_labelled(schedule):
        whose = "the fixtures'" if schedule.fixtures else "the last game's"
        return f"the start of {whose} season"
    return "the start of the log"


def _is_labelled(schedule: Schedule) -> bool:
    """Say whether the last fixture names its season or, with no fixtures, any game does."""
    if schedule.fixtures:
        return bool(schedule.fixtures[-1].season)
    return any(schedule.games.season)


def left_out(whole: Schedule, season: Schedule) -> Iterator[Problem]:
    """Give a notice of the fixtures that the `whole` log has and this `season` does not."""
    kept = {(game.log, game.row) for game in season.fixtures}
    rows = [game.row for game in whole.fixtures if (game.log, game.row) not in kept]
    if rows:
        text = f"Fixtures of another season were left out: {listed_rows(rows)}."
        yield Problem(Code.NOTE, text, rows)


def about_unplayed(schedule: Schedule, rules: Rules, is_played_out: bool) -> Iterator[Problem]:
    """Say what became of the games that are postponed, off, or awarded to nobody.

    `is_played_out` is whether the job simulates the games to come.
    """
    postponed = [game for game in schedule.fixtures if game.is_postponed]
    off = [game for game in schedule.listed if game.status is Status.OFF]
    if is_played_out:
        yield from _notice("Postponed games were played out too", postponed)
        yield from _notice("Games that are off were not played out", off)
    else:
        yield from _notice("Games that are off earn no points", off)

    unsettled = [game for game in schedule.awarded if not game.award]
    forfeits = [game for game in unsettled if not game.is_bye]
    if forfeits:
        places = places_of(forfeits)
        cause = f"A forfeit that does not say who won it earns no points; see {places}."
        cure = Mend("write +/- if the first side won, -/+ if the second did, or -/- for neither")
        yield Problem(Code.DOUBTFUL_RESULT, cause, [game.row for game in forfeits], cures=[cure])
    byes = [game for game in unsettled if game.is_bye]
    worth = "counts as a win" if rules.system == SWISS else "earns no points"
    yield from _notice(f"A bye with no result {worth}", byes)


def _notice(fact: str, games: Sequence[Fixture]) -> Iterator[Problem]:
    """State a fact about these games, with their places, if there are any."""
    if games:
        yield Problem(Code.NOTE, f"{fact}: {places_of(games)}.", [game.row for game in games])


def several_seasons(schedule: Schedule, rules: Rules) -> Iterator[Problem]:
    """Warn where nothing says when the season starts, and the log seems to hold several."""
    games = schedule.games
    is_labelled = _is_labelled(schedule) and (games.season or not games)
    if rules.season_start or is_labelled:
        return
    days = schedule.days()
    is_long = max(days, default=0) - min(days, default=0) > _LONGEST_SEASON
    if is_long or len(set(games.season)) > 1:
        cause = (
            "Every game of the log counts in the table, though it seems to hold several seasons."
        )
        cure = SetRule("season start", to="the first day of this one")
        yield Problem(Code.DOUBTFUL_FIXTURE, cause, cures=[cure])


def cut_off_from_results(every_game: Games, season: Schedule) -> Iterator[Problem]:
    """Warn where a season has no results, though games were played just before its fixtures."""
    first_fixture = min((game.moment for game in season.fixtures if game.moment), default=0)
    if season.games or not every_game or not first_fixture:
        return
    days_between = day_of(first_fixture) - day_of(max(every_game.moment, default=0))
    if 0 <= days_between < _SHORTEST_BREAK:
        cause = (
            "The table starts from no points, though games were played just before the fixtures."
        )
        cures = [Mend("spell the season alike", when="if those count"), SetRule("season start")]
        yield Problem(Code.DOUBTFUL_FIXTURE, cause, cures=cures)


def played_twice(season: Schedule) -> Iterator[Problem]:
    """Warn where another file's undated fixtures still list every game that was played."""
    games = season.games
    if not games.log or len(games) < 2:
        return
    roster = games.roster.copy()
    listed = set()
    for fixture in season.fixtures:
        if not fixture.moment and fixture.log != games.log[0]:
            sides = [tuple(map(roster.number, side)) for side in fixture.sides]
            listed.add(tuple(sides))
    if listed.issuperset(zip(games.first, games.second, strict=True)):
        cause = "Every played game is also among the fixtures, and was played again."
        cure = Mend("delete those fixtures", when="if they are the same games")
        yield Problem(Code.LISTED_TWICE, cause, cures=[cure])
