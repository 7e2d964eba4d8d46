"""Reading a league that was just written, to see that it holds what it was given."""

from collections.abc import Hashable, Iterator
from itertools import zip_longest
from math import isclose

from elo_xl.core.forecast.fixtures import place_of
from elo_xl.core.games import Game
from elo_xl.core.model import WIN
from elo_xl.core.moments import UNDATED
from elo_xl.core.players import names
from elo_xl.core.problems import InputError, quoted
from elo_xl.core.rating import engine
from elo_xl.core.rating.engine import Standings
from elo_xl.files.held import Held
from elo_xl.jobs.job import Job
from elo_xl.workbook.league.filling.refusals import USE_RATE

_TOLERANCE = 1e-6  # of a rating, which a cell keeps to about 15 digits


def refuse_unless_it_holds(data: bytes, given: Standings) -> None:
    """Refuse a league's file unless it gives these games, players and ratings."""
    try:
        written = _standings_in(data)
    except InputError as fault:
        raise InputError(f"the league was not written, since it cannot be read: {fault}") from None
    for difference in (*_in_games(given, written), *_in_players(given, written)):
        raise InputError(f"the league was not written, since {difference}")


def _standings_in(data: bytes) -> Standings:
    job = Job(Held("the new league", data), typed_rules=[("bad rows", "skip")])
    if not job.source.is_league:
        raise InputError(f"it lacks the sheets of a league; {USE_RATE}")
    rules = job.rules_over(job.source.rules)
    reading = job.read(job.source, rules)
    return engine.rate(reading.games, rules, job.entrants(reading))


def _in_games(given: Standings, written: Standings) -> Iterator[str]:
    """Describe the first game that differs, if any."""
    wanted = [_summary(game, given) for game in given.games]
    found = [_summary(game, written) for game in written.games]
    for at, (one, other) in enumerate(zip_longest(wanted, found)):
        if one is None:
            row = written.games[at].row
            yield f"row {row} of its Games would be a game that was not given; correct that row"
            return
        game = given.games[at]
        if one == other and game.moment in (UNDATED, written.games[at].moment):
            continue
        if wanted.count(one) > found.count(one):
            cause = f"it would lose or change the game in {place_of(game)}"
            yield f"{cause}; give that game plain names and a win, draw or loss, or {USE_RATE}"
        else:
            cause = f"it would rate the game in {place_of(game)} on another day or out of turn"
            yield f"{cause}; give every game its date, or {USE_RATE}"
        return


def _summary(game: Game, standings: Standings) -> Hashable:
    """Give who played and who won, whichever side is named first."""
    first, second = (
        frozenset(names.key(standings.names[player]) for player in side)
        for side in (game.first, game.second)
    )
    return game.count, frozenset([(first, game.score), (second, WIN - game.score)])


def _in_players(given: Standings, written: Standings) -> Iterator[str]:
    """Describe each player who is missing, added or rated differently."""
    wanted = _ratings(given)
    found = _ratings(written)
    for key, (name, rating) in wanted.items():
        if key not in found:
            yield f"it would lose the player {quoted(name)}; change that name, or {USE_RATE}"
        elif not isclose(found[key][1], rating, rel_tol=1e-12, abs_tol=_TOLERANCE):
            cause = f"it would rate {quoted(name)} {found[key][1]:.2f}, and not {rating:.2f}"
            yield f"{cause}; check that player's starting rating, or {USE_RATE}"
    for key in sorted(found.keys() - wanted.keys()):
        cause = f"it would gain a player {quoted(found[key][0])}"
        yield f"{cause}; check that name on Players, or {USE_RATE}"


def _ratings(standings: Standings) -> dict[str, tuple[str, float]]:
    """Give the name and rating of everyone who has played or is listed, by the name's key."""
    return {
        names.key(name): (name, standings.ratings[player])
        for player, name in enumerate(standings.names)
        if standings.played(player) or player in standings.entered
    }
