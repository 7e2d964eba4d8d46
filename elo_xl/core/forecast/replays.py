"""Postponed games that a later row stands for, so that they are not played twice."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from elo_xl.core.cures import Mend
from elo_xl.core.forecast.fixtures import place_of
from elo_xl.core.forecast.predictions import Fixture
from elo_xl.core.games import Game, Games
from elo_xl.core.moments import day_of
from elo_xl.core.outcomes import Status
from elo_xl.core.players.names import Roster
from elo_xl.core.problems import Code, Problem, first_few

Seating = tuple[frozenset[int], ...]  # the players of each side, with the sides in their seats


class Replays(NamedTuple):
    fixtures: list[Fixture]  # as given, but a postponed game that has a later row is off
    notices: list[Problem]


def with_replays(listed: Iterable[Fixture], games: Games, logs: Sequence[str]) -> Replays:
    """Let each later game of the same sides in the same seats stand for one postponed row."""
    fixtures = list(listed)
    if not any(fixture.is_postponed for fixture in fixtures):
        return Replays(fixtures, [])
    log_numbers = {log: number for number, log in enumerate(logs)}

    def when(game: Fixture | Game) -> tuple[int, int, int]:
        return day_of(game.moment), log_numbers.get(game.log, 0), game.row

    replay_of: dict[tuple[str, int], str] = {}  # places, by the postponed game's log and row
    for meetings in _meetings(fixtures, games):
        waiting: list[Fixture] = []
        for game in sorted(meetings, key=when):
            postponed = next((row for row in waiting if _may_replay(game, row)), None)
            if postponed:
                waiting.remove(postponed)
                replay_of[postponed.log, postponed.row] = place_of(game)
            if isinstance(game, Fixture) and game.is_postponed:
                waiting.append(game)
    return _marked(fixtures, replay_of)


def _meetings(fixtures: Sequence[Fixture], games: Games) -> list[list[Fixture | Game]]:
    """Give all the rows of each seating that has a postponed game."""
    roster = games.roster.copy()
    postponed = {_seating(fixture, roster) for fixture in fixtures if fixture.is_postponed}
    meetings: defaultdict[Seating, list[Fixture | Game]] = defaultdict(list)
    for fixture in fixtures:
        seating = _seating(fixture, roster)
        if seating in postponed:
            meetings[seating].append(fixture)
    for game in games:
        seating = tuple(frozenset(side) for side in game.sides)
        if seating in postponed:
            meetings[seating].append(game)
    return list(meetings.values())


def _seating(fixture: Fixture, roster: Roster) -> Seating:
    return tuple(frozenset(map(roster.number, side)) for side in fixture.sides)


def _may_replay(game: Fixture | Game, postponed: Fixture) -> bool:
    """Say whether a game that comes after a postponed one can be that game."""
    if game.moment and day_of(game.moment) == day_of(postponed.moment):
        return False
    if game.season and postponed.season and game.season != postponed.season:
        return False
    if not game.competition or postponed.competition is None:
        return True
    return game.competition.casefold() == postponed.competition.casefold()


def _marked(fixtures: Sequence[Fixture], replay_of: dict[tuple[str, int], str]) -> Replays:
    """Mark the postponed games that have a replay as off, with a notice that names them."""
    marked = []
    pairs = []
    rows = []
    for game in fixtures:
        if replay := replay_of.get((game.log, game.row)):
            pairs.append(f"{replay} for {place_of(game)}")
            rows.append(game.row)
            game = game._replace(status=Status.OFF, remark="rearranged")
        marked.append(game)
    if not pairs:
        return Replays(marked, [])
    shown = first_few(pairs, ", ", 5)
    cause = f"A later game of the same sides stands for a postponed one: {shown}."
    cure = Mend("clear the word in the earlier row", when="if both are to count")
    return Replays(marked, [Problem(Code.NOTE, cause, rows, cures=[cure])])
