"""Which of a log's games, awards and fixtures make up the season that is played out."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from elo_xl.core.forecast.fixtures import (
    NO_FIXTURES,
    bad_row,
    doubts,
    place_of,
    places_of,
    refused_or_skipped,
)
from elo_xl.core.forecast.predictions import Fixture, past_seasons
from elo_xl.core.forecast.replays import with_replays
from elo_xl.core.forecast.schedule import Schedule
from elo_xl.core.games import Games
from elo_xl.core.moments import day_of
from elo_xl.core.outcomes import Status
from elo_xl.core.problems import Code, InputError, Problem, counted, listed_rows
from elo_xl.core.rules import Rules
from elo_xl.core.rules.rule import named
from elo_xl.jobs.job import Job
from elo_xl.jobs.season.competition import Competition, competition_of
from elo_xl.logs import Reading, listed_games

_SHORTEST_BREAK = 28  # days between two seasons
_LONGEST_SEASON = 400  # days


@dataclass(frozen=True)
class Season:
    reading: Reading  # of the whole log, all of which gives the ratings
    rules: Rules
    schedule: Schedule  # what earns points, with its fixtures in the order of play
    scope: str  # a sentence that says which games count, and from when


def season_of(job: Job) -> Season:
    rules = job.rules_over(job.source.rules)
    reading = job.read(job.source, rules, reads_schedule=True)
    listed = _as_they_stood(_in_order_of_play(listed_games(reading), rules), rules.as_of)
    replays = with_replays(listed, reading.games, reading.logs)
    whole = Schedule(reading.games, replays.fixtures)
    if not whole.fixtures:
        raise InputError(NO_FIXTURES)
    this_season = _this_season(whole, rules)
    header = reading.assumed.competition_header
    competition = competition_of(this_season, rules, header, job.source.leagues)
    schedule, skipped = _without_bad_rows(competition.schedule, rules)
    _refuse_larger_games(schedule)
    scope = _scope(schedule, competition, whole, rules)
    problems = [
        Problem(Code.NOTE, scope),
        *skipped,
        *replays.notices,
        *competition.problems,
        *_left_out(whole, this_season),
        *_about_unplayed(schedule),
        *doubts(schedule.fixtures, reading.games, rules),
        *_several_seasons(schedule, rules),
        *_not_joined_up(whole.games, this_season),
    ]
    return Season(reading.saying(problems), rules, schedule, scope)


def _in_order_of_play(listed: list[Fixture], rules: Rules) -> list[Fixture]:
    if rules.order == "reverse":
        return listed[::-1]
    is_dated = all(each.moment for each in listed if each.is_open)
    if rules.order != "file" and is_dated:
        return sorted(listed, key=lambda each: each.moment)
    return listed


def _as_they_stood(listed: list[Fixture], as_of: date | None) -> Iterator[Fixture]:
    """Take back what was awarded after the day as of: such a forfeit was still a game to play."""
    for game in listed:
        is_later = as_of and day_of(game.moment) > as_of.toordinal()
        if not is_later or game.status is not Status.AWARDED:
            yield game
        elif len(game.sides) > 1 and all(game.sides):
            yield game._replace(status=Status.PLAYED, award=None)


def _this_season(whole: Schedule, rules: Rules) -> Schedule:
    season = _current_season(whole, rules)
    if season and (rules.as_of or not rules.season_start):
        whole = whole.with_listed(lambda game: not game.is_open or game.season in (0, season))
    if rules.season_start:
        return _from_day(whole, rules.season_start)
    if season and whole.games.season:
        return _with_label(whole, season)
    return whole.with_listed(lambda game: not season or game.season in (0, season))


def _current_season(whole: Schedule, rules: Rules) -> int:
    """Give the last fixture's season or, under as of, the next one's. It is 0 if none is named."""
    past = past_seasons(whole.games)
    seasons = [each.season for each in whole.fixtures if each.season not in past]
    if seasons:
        return seasons[0] if rules.as_of else seasons[-1]
    if not rules.season_start:
        first = whole.fixtures[0]
        cause = f"the only games with no result, as in row {first.row}, are of a past season"
        cure = f"add this season's fixtures, or set {named('season start')}"
        raise InputError(f"{cause}; {cure}", rule="season start")
    return 0


def _from_day(whole: Schedule, start: date) -> Schedule:
    """Keep what is dated from that day on, and the fixtures that have no date yet."""
    if whole.games and not any(whole.games.moment):
        cause = f"the rule season start needs dates; add them, or set {named('date column')}"
        raise InputError(cause, rule="season start")
    first_day = start.toordinal()
    season = whole.with_games([day_of(moment) >= first_day for moment in whole.games.moment])
    season = season.with_listed(_is_not_before(first_day))
    if not season.fixtures:
        cause = f"every fixture is before {start}"
        raise InputError(f"{cause}; set {named('season start')} earlier", rule="season start")
    return season


def _with_label(whole: Schedule, label: int) -> Schedule:
    """Keep what has that Season. A game from a log with no such column goes by the one before."""
    is_kept = []
    latest = 0
    for own in whole.games.season:
        latest = own or latest
        is_kept.append(latest == label)
    season = whole.with_games(is_kept)
    days = (day_of(game.moment) for game in season.rows() if game.season == label)
    is_recent = _is_not_before(min(days, default=0))

    def belongs(game: Fixture) -> bool:
        if game.season:
            return game.season == label
        return game.is_open or is_recent(game)

    return season.with_listed(belongs)


def _is_not_before(day: int) -> Callable[[Fixture], bool]:
    return lambda game: not game.moment or day_of(game.moment) >= day


def _without_bad_rows(schedule: Schedule, rules: Rules) -> tuple[Schedule, list[Problem]]:
    """Refuse a fixture that cannot be played out, unless bad rows are skipped, with a notice."""
    bad = {}
    for game in (*schedule.fixtures, *schedule.awarded):
        if game.is_open and game.has_placeholder:
            fault = (
                "a side is not known yet, and a simulation cannot follow a bracket; type both "
                f"names, or leave such games out with {named('competition')}"
            )
            bad[game.log, game.row] = bad_row(game._replace(fault=Problem(Code.BAD_INPUT, fault)))
        elif game.fault:
            bad[game.log, game.row] = bad_row(game)
    notices = refused_or_skipped(bad.values(), rules)
    sound = schedule.with_listed(lambda game: (game.log, game.row) not in bad)
    if not sound.fixtures:
        raise InputError(NO_FIXTURES)
    return sound, notices


def _refuse_larger_games(schedule: Schedule) -> None:
    for game in schedule.rows():
        if len(game.sides) > 2:
            raise InputError(
                f"{place_of(game)} has more than two sides, and a simulation needs wins, draws "
                "and losses; for such games, use the forecasts of predict"
            )


def _scope(schedule: Schedule, competition: Competition, whole: Schedule, rules: Rules) -> str:
    """Say which games the table counts, and from when."""
    parts = [counted(schedule.games.total, "played game")]
    if awarded := sum(bool(game.award) for game in schedule.awarded):
        parts.append(counted(awarded, "awarded game"))
    counts = f"{', '.join(parts)} and {counted(len(schedule.fixtures), 'fixture')}"
    if rules.season_start:
        start = str(rules.season_start)
    elif days := schedule.days():
        start = str(date.fromordinal(min(days)))
    elif len(set(whole.games.season)) > 1 and schedule.fixtures[-1].season:
        start = "the start of the fixtures' season"
    else:
        start = "the start of the log"
    return f"The table counts {counts}{competition.phrase}, from {start}."


def _left_out(whole: Schedule, season: Schedule) -> Iterator[Problem]:
    kept = {(game.log, game.row) for game in season.fixtures}
    if rows := [game.row for game in whole.fixtures if (game.log, game.row) not in kept]:
        text = f"Fixtures of another season were left out: {listed_rows(rows)}."
        yield Problem(Code.NOTE, text, rows)


def _about_unplayed(schedule: Schedule) -> Iterator[Problem]:
    """Say what became of the games that are postponed, off, or forfeited to nobody."""

    def about(games: Sequence[Fixture], code: Code, text: str) -> Iterator[Problem]:
        if games:
            yield Problem(code, text.format(places_of(games)), [game.row for game in games])

    postponed = [game for game in schedule.fixtures if game.is_postponed]
    yield from about(postponed, Code.NOTE, "Postponed games were played out too: {}.")
    off = [game for game in schedule.listed if game.status is Status.OFF]
    yield from about(off, Code.NOTE, "Games that are off were not played out: {}.")
    unsettled = [game for game in schedule.awarded if not game.award and not game.is_bye]
    text = (
        "A forfeit that does not say who won it earns no points; see {}. Write +/- if the first "
        "side won, -/+ if the second did, or -/- for neither."
    )
    yield from about(unsettled, Code.DOUBTFUL_RESULT, text)
    byes = [game for game in schedule.awarded if not game.award and game.is_bye]
    yield from about(byes, Code.NOTE, "A bye with no result earns no points: {}.")


def _several_seasons(schedule: Schedule, rules: Rules) -> Iterator[Problem]:
    games = schedule.games
    days = schedule.days()
    is_labelled = schedule.fixtures[-1].season and (games.season or not games)
    if rules.season_start or is_labelled:
        return
    is_long = max(days, default=0) - min(days, default=0) > _LONGEST_SEASON
    if is_long or len(set(games.season)) > 1:
        text = (
            "Every game of the log counts in the table, though it seems to hold several seasons. "
            f"Set {named('season start')} to the first day of this one."
        )
        yield Problem(Code.DOUBTFUL_FIXTURE, text, old_cure={"season start": ""})


def _not_joined_up(every_game: Games, season: Schedule) -> Iterator[Problem]:
    """Look for signs that the results and the fixtures, often two files, do not fit together."""
    games, fixtures = season.games, season.fixtures
    first_fixture = min((each.moment for each in fixtures if each.moment), default=0)
    days_between = day_of(first_fixture) - day_of(max(every_game.moment, default=0))
    if every_game and not games and first_fixture and 0 <= days_between < _SHORTEST_BREAK:
        text = (
            "The table starts from no points, though games were played just before the fixtures. "
            f"If those count, spell the season alike, or set {named('season start')}."
        )
        yield Problem(Code.DOUBTFUL_FIXTURE, text, old_cure={"season start": ""})
    roster = games.roster.copy()
    undated = (each for each in fixtures if not each.moment and each.log not in games.log[:1])
    listed = {tuple(tuple(map(roster.number, side)) for side in each.sides) for each in undated}
    if games.log and len(games) > 1 and listed >= {*zip(games.first, games.second, strict=True)}:
        text = (
            "Every played game is also among the fixtures, and was played again. "
            "If they are the same games, delete those fixtures."
        )
        yield Problem(Code.LISTED_TWICE, text)
