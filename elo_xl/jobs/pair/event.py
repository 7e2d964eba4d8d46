"""The competition that is to be paired: its name, and what the logs have of it so far."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, count

from elo_xl.core.cures import ChangeRule, SetRule
from elo_xl.core.forecast.predictions import Fixture
from elo_xl.core.forecast.replays import with_replays
from elo_xl.core.forecast.schedule import Schedule
from elo_xl.core.games import Game
from elo_xl.core.moments import day_of
from elo_xl.core.players import names
from elo_xl.core.problems import InputError, quoted
from elo_xl.core.rating import engine
from elo_xl.core.rules import SWISS, Rules
from elo_xl.core.rules.conditions import bare
from elo_xl.jobs.season.bounds import this_season
from elo_xl.logs import Reading, listed_games
from elo_xl.values.non_names import is_somebody

HEADER = "Competition"
NAME_A_NEW_ONE = SetRule("competition", to=f"a new name, as {HEADER}=Spring", when="to start one")


@dataclass(frozen=True)
class Event:
    """One competition. If it is new, its schedule is empty."""

    cells: dict[str, str]  # by header, what marks a row as one of its games
    schedule: Schedule
    before: engine.Standings  # the ratings from the games before its first, which give the seeds

    @property
    def entrants(self) -> list[str]:
        """Everyone who has a game, a fixture or a bye in it."""
        games = self.schedule.games
        played = [games.roster.names[player] for player in chain(*sorted(games.distinct_sides))]
        listed = [name for game in self.schedule.listed for name in chain(*game.sides)]
        return [*played, *filter(is_somebody, listed)]


def event_of(reading: Reading, standings: engine.Standings) -> Event:
    """Find the competition to pair, in logs that were read with their schedule.

    It is the one that the rule competition names. Without that rule, a Swiss goes on with the
    latest competition, and a round robin or a knockout is a new one.
    """
    rules = standings.rules
    listed = [game for game in listed_games(reading) if not _is_after_as_of(game, rules)]
    listed = list(with_replays(listed, reading.games, reading.logs, reading.turns).fixtures)
    whole = Schedule(reading.games, listed)
    season = this_season(whole, rules, needs_fixtures=False)
    header = reading.assumed.competition_header or HEADER
    label: str | None  # the competition as the reader gives it for each row; None is any
    if rules.competition_conditions:
        label = rules.competition
        cells = _cells_that_meet(rules)
    elif rules.competition:
        label = None
        cells = {header: ""}
    else:
        label = _latest(season, header) if rules.system == SWISS else _new_name(whole, rules)
        cells = {header: label or ""}

    schedule = season.with_games([_is_of(game, label) for game in season.games])
    schedule = schedule.with_listed(lambda game: _is_of(game, label))
    before = standings
    if schedule.games:
        first = schedule.games[0]
        start = next(at for at, game in enumerate(reading.games) if game == first)
        earlier_games = reading.games.taken(range(start))
        before = engine.rate(earlier_games, rules, standings.starting)
    return Event(cells, schedule, before)


def _is_after_as_of(game: Fixture, rules: Rules) -> bool:
    return rules.as_of is not None and day_of(game.moment) > rules.as_of.toordinal()


def _is_of(game: Game | Fixture, label: str | None) -> bool:
    return label is None or bare(game.competition or "") == bare(label)


def _cells_that_meet(rules: Rules) -> dict[str, str]:
    """Give the cells, by header, with which a new row meets the rule competition."""
    cells: dict[str, str] = {}
    for header, must_differ, value in rules.competition_conditions:
        if names.key(header) in ("round", "game", "date", "result"):
            cause = f"the column {quoted(header)} cannot name a competition that is to be paired"
            raise InputError(cause, cures=[ChangeRule("correct", "competition")])
        cells[header] = cells.get(header, "") if must_differ else value
    return cells


def _latest(season: Schedule, header: str) -> str | None:
    """Give the competition of the fixtures, or else of the last game, or None if no row names one.

    Raises InputError if that does not tell which is meant.
    """
    named = [game.competition for game in season.rows() if game.competition]
    if not named:
        return None
    last_rows: Sequence[Game | Fixture] = season.fixtures or [*season.awarded, *season.games][-1:]
    found = {bare(game.competition or ""): game.competition for game in last_rows}
    if len(found) == 1 and "" not in found:
        return last_rows[-1].competition
    cause = "the latest games do not say which competition is to be paired"
    cure = SetRule("competition", to=f"its name, as {header}={named[-1]}, or to a new one")
    raise InputError(cause, cures=[cure])


def _new_name(whole: Schedule, rules: Rules) -> str:
    """Name a new competition by its title or its system, as "Knockout 2" if the logs have one."""
    taken = {bare(game.competition or "") for game in whole.rows()}
    name = names.tidy(rules.title or rules.system.capitalize())
    candidates: Iterator[str] = chain([name], (f"{name} {number}" for number in count(2)))
    return next(candidate for candidate in candidates if bare(candidate) not in taken)
