"""Which of a log's games and fixtures make up the season that is played out."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import compress

from elo_xl.core.forecast import Fixture, past_seasons
from elo_xl.core.games import Games
from elo_xl.core.moments import day_of
from elo_xl.core.outcomes import Status
from elo_xl.core.problems import Code, InputError, Problem, counted, listed_rows, readable
from elo_xl.core.rule import named
from elo_xl.core.rules import Rules
from elo_xl.job import Job
from elo_xl.logs.reading import Reading
from elo_xl.logs.unplayed import NO_FIXTURES, doubts, listed_games, open_games, refused_or_skipped

_SHORTEST_BREAK, _LONGEST_SEASON = 28, 400  # days


@dataclass(frozen=True)
class Season:
    reading: Reading  # of the whole log
    rules: Rules
    games: Games
    fixtures: list[Fixture]  # in the order of play


def season_of(job: Job) -> Season:
    rows = job.source.in_memory()
    rules = job.rules_over(rows.rules)
    # The reader looks for a Season column only under season regression.
    probing = rules.with_values({"season regression": rules.season_regression or 1.0})
    reading = readable(job.read, rows, probing) or job.read(rows, rules)
    every, left_out = open_games(reading)
    skipped = [each.text for each in refused_or_skipped(left_out, rules)]
    every += [each for each in listed_games(reading) if each.status is Status.PLAYED]
    if not every:
        raise InputError(NO_FIXTURES)
    if rules.order == "reverse":
        every.reverse()
    elif rules.order != "file" and all(each.moment for each in every):
        every.sort(key=lambda each: each.moment)
    games, fixtures = _counted(reading.games, every, rules)
    for row in (*compress(games.row, games.others), *(f.row for f in fixtures if f.sides[2:])):
        cause = f"row {row} has more than two sides, and a simulation needs wins, draws and losses"
        raise InputError(f"{cause}; for such games, use the forecasts of predict")
    problems = [Problem(Code.NOTE, text) for text in skipped]
    problems += (*doubts(fixtures, reading.games, rules), *_about(games, fixtures, every, rules))
    problems += _split(reading.games, games, fixtures)
    return Season(reading.saying(problems), rules, games, fixtures)


def _counted(games: Games, fixtures: list[Fixture], rules: Rules) -> tuple[Games, list[Fixture]]:
    season = _current(games, fixtures, rules)
    if rules.as_of or not rules.season_start:
        fixtures = [each for each in fixtures if not season or each.season in (0, season)]
    if rules.season_start:
        if games and not any(games.moment):
            cause = f"the rule season start needs dates; add them, or set {named('date column')}"
            raise InputError(cause, rule="season start")
        start = rules.season_start.toordinal()
        counts = [day_of(moment) >= start for moment in games.moment]
        fixtures = [each for each in fixtures if not 0 < day_of(each.moment) < start]
    elif season and games.season:
        counts = [own == season for own in games.season]
    else:
        return games, fixtures
    if not fixtures:
        cause = f"every fixture is before {rules.season_start}"
        raise InputError(f"{cause}; set {named('season start')} earlier", rule="season start")
    return games.taken([*compress(range(len(games)), counts)]), fixtures


def _current(games: Games, fixtures: list[Fixture], rules: Rules) -> int:
    """The last fixture's season or, under as of, the next one's. A game left over is of neither."""
    past = past_seasons(games)
    seasons = [each.season for each in fixtures if each.season not in past]
    if not seasons and not rules.season_start:
        cause = f"the only games with no result, as in row {fixtures[0].row}, are of a past season"
        cure = f"add this season's fixtures, or set {named('season start')}"
        raise InputError(f"{cause}; {cure}", rule="season start")
    return seasons[0 if rules.as_of else -1] if seasons else 0


def _split(whole: Games, games: Games, fixtures: list[Fixture]) -> Iterator[Problem]:
    """Signs that the results and the fixtures, often two files, do not join up."""
    first = min(filter(None, (each.moment for each in fixtures)), default=0)
    if (
        whole
        and not games
        and 0 <= day_of(first) - day_of(max(whole.moment, default=0)) < _SHORTEST_BREAK
        and first
    ):
        text = (
            "The table starts from no points, though games were played just before the fixtures. "
            f"If those count, spell the season alike, or set {named('season start')}."
        )
        yield Problem(Code.DOUBTFUL_FIXTURE, text, cure={"season start": ""})
    roster = games.roster.copy()
    undated = (each for each in fixtures if not each.moment and each.log not in games.log[:1])
    listed = {tuple(tuple(map(roster.number, side)) for side in each.sides) for each in undated}
    if games.log and len(games) > 1 and listed >= {*zip(games.first, games.second, strict=True)}:
        text = "Every played game is also among the fixtures, and was played again."
        yield Problem(
            Code.LISTED_TWICE, f"{text} If they are the same games, delete those fixtures."
        )


def _about(
    games: Games, fixtures: list[Fixture], every: list[Fixture], rules: Rules
) -> Iterator[Problem]:
    played, left = counted(games.total, "played game"), counted(len(fixtures), "fixture")
    yield Problem(Code.NOTE, f"The table counts {played} and {left}.")
    kept = {(each.log, each.row) for each in fixtures}
    if rows := [each.row for each in every if (each.log, each.row) not in kept]:
        text = f"Fixtures of another season were left out: {listed_rows(rows)}."
        yield Problem(Code.NOTE, text, rows)
    days = [*map(day_of, filter(None, (*games.moment, *(each.moment for each in fixtures))))]
    is_long = max(days, default=0) - min(days, default=0) > _LONGEST_SEASON
    has_season = rules.season_start or (fixtures[-1].season and (games.season or not games))
    if not has_season and (is_long or len({*games.season}) > 1):
        text = (
            "Every game of the log counts in the table, though it seems to hold several seasons. "
            f"Set {named('season start')} to the first day of this one."
        )
        yield Problem(Code.DOUBTFUL_FIXTURE, text, cure={"season start": ""})
    if rows := [each.row for each in fixtures if each.remark]:
        text = f"Postponed and called-off games were played out too; see {listed_rows(rows)}."
        yield Problem(Code.DOUBTFUL_FIXTURE, f"{text} Delete any that will never be played.", rows)
