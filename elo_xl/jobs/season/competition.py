"""The rule competition: which of a season's games earn points. All of them still rate."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from elo_xl.core.forecast.fixtures import places_of
from elo_xl.core.forecast.predictions import Fixture
from elo_xl.core.forecast.schedule import Schedule
from elo_xl.core.games import Game
from elo_xl.core.outcomes import Status
from elo_xl.core.problems import Code, InputError, Problem, first_few, quoted
from elo_xl.core.rules import Rules
from elo_xl.core.rules.conditions import bare
from elo_xl.core.rules.rule import named

_MOST_NAMED = 6


class Competition(NamedTuple):
    schedule: Schedule
    phrase: str = ""  # as ' of "League"', to follow a count of its games
    problems: Sequence[Problem] = ()


def competition_of(
    season: Schedule, rules: Rules, header: str, leagues: Collection[str]
) -> Competition:
    """Choose by the rule or else by the fixtures. `header` is that of the column of competitions.

    The games of a log that lacks the column always count, since nothing sets them apart. So do
    the blanks of the `leagues`, which is what such a log leaves there.
    """
    if rules.competition or all(game.competition for game in season.fixtures):
        season = _with_blanks_unsaid(season, leagues)
    if rules.competition and not rules.competition_conditions:
        return Competition(season)
    if rules.competition:
        return _as_stated(season, rules.competition)
    chosen = _of_the_fixtures(season, header)
    if not chosen:
        return Competition(season)
    schedule = _only(season, chosen)
    phrase = f" of {_listed(chosen)}" if any(chosen) else f" with no {quoted(header)}"
    problems = [*_others(season, chosen), *_doubts(season, schedule, chosen, header)]
    return Competition(schedule, phrase, problems)


def _with_blanks_unsaid(season: Schedule, leagues: Collection[str]) -> Schedule:
    def unsaid(game: Game | Fixture) -> str | None:
        is_blank = not (game.competition or "").strip(", ")
        return None if is_blank and game.log in leagues else game.competition

    if not leagues:
        return season
    games = replace(season.games, competition=[*map(unsaid, season.games)])
    return Schedule(games, [game._replace(competition=unsaid(game)) for game in season.listed])


def _as_stated(season: Schedule, stated: str) -> Competition:
    """The reader gives the rule's own text as the competition of each row that meets it."""
    found = _competitions(season.rows())
    schedule = _only(season, [stated])
    if not found:
        cause = f"no log has the columns of {quoted(stated)}"
    elif stated not in found:
        cause = f"no game of the season has {quoted(stated)}, only {_listed(found)}"
    elif not schedule.fixtures:
        cause = f"no game that has {quoted(stated)} is still to be played"
    else:
        return Competition(schedule, f" that have {quoted(stated)}", [*_others(season, [stated])])
    raise InputError(f"{cause}; correct {named('competition')}", rule="competition")


def _of_the_fixtures(season: Schedule, header: str) -> list[str]:
    """Give the fixtures' competition, or one for each group, or none if every game counts."""
    everything = _competitions(season.rows())
    if len(everything) < 2:
        return [name for name in everything if name]
    # Under as of, the games that were played since may be of any competition.
    to_come = [game for game in season.fixtures if game.status is Status.TO_COME]
    fixtures = to_come or season.fixtures
    chosen = _competitions(fixtures)
    is_blank = not any(chosen) and "" not in _competitions(season.games)
    if not chosen or is_blank:
        cause = "the fixtures do not say which competition they are of, and the games are of"
        raise _must_be_stated(cause, everything, header)
    if len(chosen) > 1 and not _is_one_to_a_group(fixtures):
        raise _must_be_stated("the fixtures are of several competitions:", chosen, header)
    return chosen


def _must_be_stated(cause: str, found: Sequence[str], header: str) -> InputError:
    example = f"{header}={next(name for name in found if name)}"
    cure = f"set {named('competition')} to the one that earns points, as {example}, or to all"
    return InputError(f"{cause} {_listed(found)}; {cure}", rule="competition")


def _is_one_to_a_group(fixtures: Sequence[Fixture]) -> bool:
    """Say whether the rule by keeps the competitions apart, as it does with divisions."""
    by_group = defaultdict(list)
    for game in fixtures:
        by_group[bare(game.group)].append(game)
    if "" in by_group:
        return False
    return all(len(_competitions(games)) < 2 for games in by_group.values())


def _competitions(games: Iterable[Game | Fixture]) -> list[str]:
    """Give each competition once, as it was first spelt. A blank cell is one too."""
    found: dict[str, str] = {}
    for game in games:
        if game.competition is not None:
            found.setdefault(bare(game.competition), game.competition)
    return [*found.values()]


def _is_of(game: Game | Fixture, competitions: Collection[str]) -> bool:
    return game.competition is None or bare(game.competition) in map(bare, competitions)


def _only(season: Schedule, chosen: Collection[str]) -> Schedule:
    schedule = season.with_games([_is_of(game, chosen) for game in season.games])
    return schedule.with_listed(lambda game: _is_of(game, chosen))


def _others(season: Schedule, chosen: Collection[str]) -> Iterator[Problem]:
    others = [game for game in season.rows() if not _is_of(game, chosen)]
    if others:
        text = (
            f"Games of other competitions ({_listed(_competitions(others))}) earn no points, but "
            f"are rated once played: {places_of(others)}."
        )
        yield Problem(Code.NOTE, text, [game.row for game in others])
    if unsaid := [game for game in season.games if game.competition is None]:
        text = f"Games that name no competition earn points too: {places_of(unsaid)}."
        yield Problem(Code.NOTE, text, [game.row for game in unsaid])


def _doubts(
    season: Schedule, schedule: Schedule, chosen: Collection[str], header: str
) -> Iterator[Problem]:
    """Warn where the column may not mean what it was taken to."""
    blanks = [game for game in season.rows() if game.competition == ""]
    is_named_once = _competitions(season.rows())[0] != ""  # and then perhaps left blank below
    if blanks and (any(chosen) or is_named_once):
        text = (
            f"{quoted(header)} is blank in {places_of(blanks)}, which was taken for a "
            f"competition of its own. Fill it in, or set {named('competition')}."
        )
        rows = [game.row for game in blanks]
        yield Problem(Code.DOUBTFUL_FIXTURE, text, rows, [header], {"competition": ""})
    elif season.games and not schedule.games:
        text = (
            f"The table starts from no points, as no played game is of {_listed(chosen)}. "
            f"If the others count, set {named('competition')} to all."
        )
        yield Problem(Code.DOUBTFUL_FIXTURE, text, (), [header], {"competition": "all"})


def _listed(competitions: Iterable[str]) -> str:
    shown = [quoted(name) if name else "blank" for name in competitions]
    return first_few(shown, ", ", _MOST_NAMED)
