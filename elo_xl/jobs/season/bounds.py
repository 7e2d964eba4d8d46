"""Where the season starts, in a log that may hold several."""

from collections.abc import Callable
from datetime import date

from elo_xl.core.cures import LeaveOut, Mend, SetRule, Suggestion
from elo_xl.core.forecast.predictions import Fixture, past_seasons
from elo_xl.core.forecast.schedule import Schedule
from elo_xl.core.moments import day_of
from elo_xl.core.problems import InputError
from elo_xl.core.rules import Rules


def this_season(whole: Schedule, rules: Rules, needs_fixtures: bool) -> Schedule:
    """Keep the season's games and fixtures: by the rule season start, or else by their Season.

    With `needs_fixtures`, a season that has none is refused.
    """
    season_number = _current_season(whole, rules, needs_fixtures)

    def may_be_of_season(game: Fixture) -> bool:
        return not season_number or game.season in (0, season_number)

    if rules.as_of or not rules.season_start:
        whole = whole.with_listed(lambda game: not game.is_open or may_be_of_season(game))
    if rules.season_start:
        return _from_day(whole, rules.season_start, needs_fixtures)
    if season_number and whole.games.season:
        return _of_season(whole, season_number)
    return whole.with_listed(may_be_of_season)


def _current_season(whole: Schedule, rules: Rules, needs_fixtures: bool) -> int:
    """Give the number of the season being played, or 0 if the fixtures name none.

    It is the last fixture's or, under the rule as of, the next one's. If every fixture is of a past
    season, it is the last game's; but with `needs_fixtures` the log is refused, unless the rule
    season start is set.
    """
    past = past_seasons(whole.games)
    seasons = [game.season for game in whole.fixtures if game.season not in past]
    if seasons:
        return seasons[0] if rules.as_of else seasons[-1]
    if not needs_fixtures:
        return next(filter(None, reversed(whole.games.season)), 0)
    if not rules.season_start:
        first = whole.fixtures[0]
        cause = f"the only games with no result, as in row {first.row}, are of a past season"
        raise InputError(cause, cures=[Mend("add this season's fixtures"), SetRule("season start")])
    return 0


def _from_day(whole: Schedule, start: date, needs_fixtures: bool) -> Schedule:
    """Keep the games and fixtures from the day `start` on, and the fixtures that have no date yet.

    Refuse a log whose games have no dates, or that `needs_fixtures` and has only earlier ones.
    """
    if whole.games and not any(whole.games.moment):
        cures = [Mend("add them"), Suggestion(SetRule("date column")), LeaveOut("season start")]
        raise InputError("the rule season start needs dates", cures=cures)
    first_day = start.toordinal()
    season = whole.with_games([day_of(moment) >= first_day for moment in whole.games.moment])
    season = season.with_listed(_is_not_before(first_day))
    if needs_fixtures and not season.fixtures:
        cause = f"every fixture is before {start}"
        raise InputError(cause, cures=[SetRule("season start", to="an earlier day")])
    return season


def _of_season(whole: Schedule, season_number: int) -> Schedule:
    """Keep the games and fixtures of the season with this number.

    A played game that names no season is of the same one as the game before it. A fixture that
    names none is kept, and so is such a forfeit or bye unless it is dated before the season.
    """
    is_kept = []
    latest = 0
    for of_game in whole.games.season:
        latest = of_game or latest
        is_kept.append(latest == season_number)
    season = whole.with_games(is_kept)
    days = (day_of(game.moment) for game in season.rows() if game.season == season_number)
    is_recent = _is_not_before(min(days, default=0))

    def belongs(game: Fixture) -> bool:
        if game.season:
            return game.season == season_number
        return game.is_open or is_recent(game)

    return season.with_listed(belongs)


def _is_not_before(day: int) -> Callable[[Fixture], bool]:
    """Give a test of whether a game is on or after that day, or has no date."""
    return lambda game: not game.moment or day_of(game.moment) >= day
