"""Postponed games that a later row stands for, so that they are not played twice."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from elo_xl.core.cures import Mend
from elo_xl.core.forecast.fixtures import place_of
from elo_xl.core.forecast.predictions import Fixture
from elo_xl.core.games import Game, Games
from elo_xl.core.moments import day_of
from elo_xl.core.outcomes import Status
from elo_xl.core.players.names import Roster
from elo_xl.core.problems import Code, Problem, first_few

Matchup = tuple[frozenset[int], ...]  # the players of each side, with the sides in the log's order


class Replays(NamedTuple):
    fixtures: list[Fixture]  # as given, but a postponed game that has a later row is off
    notices: list[Problem]


def with_replays(
    listed: Iterable[Fixture],
    games: Games,
    logs: Sequence[str],
    turns: Mapping[tuple[str, int], int],
) -> Replays:
    """Mark a postponed game as off where a later row is its replay, so that it counts once.

    A replay, played or not, has the same sides in the same order, and stands for one postponed row.
    `logs` names the files in order, which tells the later of two rows with the same day.
    `turns` has, by log and row, the places of the rows that a league's numbers move.
    """
    fixtures = list(listed)
    if not any(fixture.is_postponed for fixture in fixtures):
        return Replays(fixtures, [])
    log_numbers = {log: number for number, log in enumerate(logs)}

    def when(game: Fixture | Game) -> tuple[int, int, int]:
        turn = turns.get((game.log, game.row), game.row)
        return day_of(game.moment), log_numbers.get(game.log, 0), turn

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
    """Give, for the sides of each postponed game, every row that has them in the same order."""
    roster = games.roster.copy()
    postponed = {_matchup(fixture, roster) for fixture in fixtures if fixture.is_postponed}
    meetings: defaultdict[Matchup, list[Fixture | Game]] = defaultdict(list)
    for fixture in fixtures:
        matchup = _matchup(fixture, roster)
        if matchup in postponed:
            meetings[matchup].append(fixture)
    for game in games:
        matchup = tuple(frozenset(side) for side in game.sides)
        if matchup in postponed:
            meetings[matchup].append(game)
    return list(meetings.values())


def _matchup(fixture: Fixture, roster: Roster) -> Matchup:
    """Give the player numbers of each side of a fixture, in order. New names join `roster`."""
    return tuple(frozenset(map(roster.number, side)) for side in fixture.sides)


def _may_replay(game: Fixture | Game, postponed: Fixture) -> bool:
    """Say whether a later game of the same sides can be the replay of a postponed one.

    It cannot be on the same day, or in another season or competition, where those are known.
    """
    if game.moment and day_of(game.moment) == day_of(postponed.moment):
        return False
    if game.season and postponed.season and game.season != postponed.season:
        return False
    if not game.competition or postponed.competition is None:
        return True
    return game.competition.casefold() == postponed.competition.casefold()


def _marked(fixtures: Sequence[Fixture], replay_of: dict[tuple[str, int], str]) -> Replays:
    """Mark the postponed games that have a replay as off, with a notice that names them.

    `replay_of` says where each replay is written, as "row 9", by the postponed game's log and row.
    """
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
    shown = first_few(pairs, ", ", most=5)
    cause = f"A later game of the same sides stands for a postponed one: {shown}."
    cure = Mend("clear the word in the earlier row", when="if both are to count")
    return Replays(marked, [Problem(Code.NOTE, cause, rows, cures=[cure])])
