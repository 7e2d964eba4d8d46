"""Knowing a log again: it has the same headers, and mostly the same players."""

from collections.abc import Iterable

from elo_xl.app.protocol import Given, Memory
from elo_xl.app.reading import Log
from elo_xl.core.players import names
from elo_xl.core.rules import used_in
from elo_xl.core.rules.rule import Use
from elo_xl.inputs.source import Source

_MOST_PLAYERS = 500
_OF_ONE_DAY = ("as of", "since")  # next week they would hide the new games
_PRIVATE = ("short names", "listed players")


def _keys(players: Iterable[str]) -> list[str]:
    """A sample that is much the same for much the same players."""
    return sorted(map(names.key, players))[:_MOST_PLAYERS]


def memory_of(
    log: Log, players: Iterable[str], rules: Given, sheets: list[str], had_list: bool
) -> Memory:
    kept = {name: value for name, value in rules.items() if name not in _OF_ONE_DAY}
    return {
        "headers": log.headers,
        "players": _keys(players),
        "rules": kept,
        "sheets": sheets,
        "had_list": had_list,
    }


def may_fit(memory: Memory, log: Log) -> bool:
    """Without reading the log, which takes the memory's rules."""
    if memory["headers"] != log.headers:
        return False
    text = names.key(" ".join({cell for row in log.rows for cell in row}))
    return any(player in text for player in memory["players"])


def fits(memory: Memory, now: Memory) -> bool:
    one, other = {*memory["players"]}, {*now["players"]}
    return 2 * len(one & other) > max(len(one), len(other))


def privacy_for(now: Memory, memories: Iterable[Memory]) -> Given:
    """Give the rules that last kept these players private, in a file with any headers."""
    players = {*now["players"]}
    for memory in memories:
        known = {*memory["players"]}
        are_the_same = 2 * len(players & known) > min(len(players), len(known))
        private = {name: memory["rules"][name] for name in _PRIVATE if name in memory["rules"]}
        if are_the_same and private:
            return {name: value for name, value in private.items() if name not in now["rules"]}
    return {}


def rules_from(memory: Memory, source: Source) -> Given:
    """What a league says for itself wins."""
    own = {*used_in(Use.SETTINGS), *source.tonight} if source.has_league else set()
    return {name: value for name, value in memory["rules"].items() if name not in own}
