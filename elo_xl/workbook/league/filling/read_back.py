"""Reading a league that was just written, to see that it holds what it was given."""

from collections.abc import Hashable
from math import isclose
from typing import NamedTuple

from elo_xl.cells.contents import text_of
from elo_xl.core.cures import Cure, LeaveOut, Mend
from elo_xl.core.forecast.fixtures import place_of
from elo_xl.core.games import Game
from elo_xl.core.moments import UNDATED
from elo_xl.core.players import names
from elo_xl.core.problems import InputError, quoted
from elo_xl.core.rating import engine
from elo_xl.core.rating.engine import Standings
from elo_xl.core.rules import Rules
from elo_xl.files.held import Held
from elo_xl.inputs.gains import result_of
from elo_xl.jobs.job import Job
from elo_xl.league_format import stored_rules
from elo_xl.workbook.league.filling.refusals import USE_RATE

_TOLERANCE = 1e-6  # of a rating, which a cell keeps to about 15 digits


class _Rated(NamedTuple):
    name: str
    rating: float


def refuse_unless_it_holds(data: bytes, given: Standings) -> None:
    """Read back a new league's file, and refuse it unless it gives what was put in.

    `data` is the file, and `given` has the games, players and ratings of its inputs.
    """
    try:
        written = _standings_in(data)
    except InputError as fault:
        raise fault.at("the league was not written, since it cannot be read") from None
    _refuse_different_games(given, written)
    _refuse_different_players(given, written)
    _refuse_different_rules(given.rules, written.rules)


def _standings_in(data: bytes) -> Standings:
    """Rate the games in a league's file by its own settings. Refuse a file that is no league."""
    job = Job(Held("the new league", data), typed_rules=[("bad rows", "skip")])
    if not job.source.is_league:
        raise InputError("it lacks the sheets of a league", cures=[USE_RATE])
    rules = job.rules_over(job.source.rules)
    reading = job.read(job.source, rules)
    return engine.rate(reading.games, rules, job.entrants(reading))


def _not_written(reason: str, *cures: Cure) -> InputError:
    """Make the error which says that the league was not written, and why."""
    return InputError(f"the league was not written, since {reason}", cures=cures)


def _refuse_different_games(given: Standings, written: Standings) -> None:
    """Refuse a new league if a game is missing, added, changed or in another order.

    `given` is from its inputs, and `written` was read back from its file.
    """
    wanted = [_summary(game, given) for game in given.games]
    found = [_summary(game, written) for game in written.games]
    for position, game in enumerate(given.games):
        summary = wanted[position]
        is_in_turn = position < len(found) and found[position] == summary
        if is_in_turn and game.moment in (UNDATED, written.games[position].moment):
            continue
        if wanted.count(summary) > found.count(summary):
            reason = f"it would lose or change the game in {place_of(game)}"
            cure = Mend("give that game plain names and a win, draw or loss")
        else:
            reason = f"it would rate the game in {place_of(game)} on another day or out of turn"
            cure = Mend("give every game its date")
        raise _not_written(reason, cure, USE_RATE)
    if len(found) > len(wanted):
        row = written.games[len(wanted)].row
        reason = f"row {row} of its Games would be a game that was not given"
        raise _not_written(reason, Mend("correct that row"))


def _summary(game: Game, standings: Standings) -> Hashable:
    """Give who played, how each side did and the game's own K, whichever side is named first."""
    sides = [
        frozenset(names.key(standings.names[player]) for player in side) for side in game.sides
    ]
    return result_of(game, sides), game.k


def _refuse_different_rules(given: Rules, written: Rules) -> None:
    """Refuse a new league whose Settings would not give back a rule that it is to keep."""
    for name in stored_rules.STORED:
        if names.tidy(text_of(given.shown(name))) != names.tidy(text_of(written.shown(name))):
            raise _not_written(f"it would lose or change the rule {name}", LeaveOut(name))


def _refuse_different_players(given: Standings, written: Standings) -> None:
    """Refuse a new league if a player is missing, added or rated differently.

    `given` is from its inputs, and `written` was read back from its file.
    """
    wanted = _ratings(given)
    found = _ratings(written)
    for key, (name, rating) in wanted.items():
        if key not in found:
            reason = f"it would lose the player {quoted(name)}"
            raise _not_written(reason, Mend("change that name"), USE_RATE)
        if not isclose(found[key].rating, rating, rel_tol=1e-12, abs_tol=_TOLERANCE):
            reason = f"it would rate {quoted(name)} {found[key].rating:.2f}, and not {rating:.2f}"
            raise _not_written(reason, Mend("check that player's starting rating"), USE_RATE)
    added = found.keys() - wanted.keys()
    if added:
        reason = f"it would gain a player {quoted(found[min(added)].name)}"
        raise _not_written(reason, Mend("check that name on Players"), USE_RATE)


def _ratings(standings: Standings) -> dict[str, _Rated]:
    """Give the name and rating of everyone who has played or is listed, by the name's key."""
    return {
        names.key(name): _Rated(name, standings.ratings[player])
        for player, name in enumerate(standings.names)
        if standings.played(player) or player in standings.entered
    }
