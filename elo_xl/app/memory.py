"""Knowing a log again: it has the same headers, and mostly the same players."""

from collections.abc import Iterable

from elo_xl.app.protocol import FormRules, Memory
from elo_xl.app.reading import Log
from elo_xl.core.players import names
from elo_xl.core.rules import used_in
from elo_xl.core.rules.groups import Group
from elo_xl.inputs.source import Source

_MOST_PLAYERS = 500
_OF_ONE_DAY = ("as of", "since")  # next week they would hide the new games
_PRIVATE = ("short names", "listed players")


def memory_of(
    log: Log, players: Iterable[str], rules: FormRules, sheets: list[str], had_list: bool
) -> Memory:
    """Give what the browser should store of a log."""
    # The first in the alphabet are a sample that is much the same for much the same players.
    sample = sorted(names.key(player) for player in players)[:_MOST_PLAYERS]
    return {
        "headers": log.headers,
        "players": sample,
        "rules": {name: value for name, value in rules.items() if name not in _OF_ONE_DAY},
        "sheets": sheets,
        "had_list": had_list,
    }


def may_fit(memory: Memory, log: Log) -> bool:
    """Say whether a log has a memory's headers and one of its players, without rating the log."""
    if memory["headers"] != log.headers:
        return False
    cells = {cell for row in log.rows for cell in row}
    text = names.key(" ".join(cells))
    return any(player in text for player in memory["players"])


def fits(memory: Memory, now: Memory) -> bool:
    """Say whether two memories share most of the players of the larger."""
    earlier_players = set(memory["players"])
    players = set(now["players"])
    return 2 * len(earlier_players & players) > max(len(earlier_players), len(players))


def privacy_for(now: Memory, memories: Iterable[Memory]) -> FormRules:
    """Give the rules that last kept these players private, in a file with any headers."""
    players = set(now["players"])
    for memory in memories:
        earlier_players = set(memory["players"])
        are_the_same = 2 * len(earlier_players & players) > min(len(earlier_players), len(players))
        private = {name: memory["rules"][name] for name in _PRIVATE if name in memory["rules"]}
        if are_the_same and private:
            return {name: value for name, value in private.items() if name not in now["rules"]}
    return {}


def rules_from(memory: Memory, source: Source) -> FormRules:
    """Give a memory's rules, but for those that a league sets for itself."""
    set_by_league = {*used_in(Group.SETTINGS), *source.tonight} if source.has_league else set()
    return {name: value for name, value in memory["rules"].items() if name not in set_by_league}
