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
_PRIVACY_RULES = ("short names", "listed players")


def memory_of(
    log: Log, players: Iterable[str], rules: FormRules, sheets: list[str], had_list: bool
) -> Memory:
    """Give what the browser stores to know a log next time, and to rate it by the same rules.

    `sheets` are those of its workbook. `had_list` says whether a list of players was open too.
    """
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
    """Say whether a log could be the one remembered: it has its headers and one of its players.

    This is a quick test, which does not rate the log.
    """
    if memory["headers"] != log.headers:
        return False
    cells = {cell for row in log.rows for cell in row}
    text = names.key(" ".join(cells))
    return any(player in text for player in memory["players"])


def fits(memory: Memory, now: Memory) -> bool:
    """Say whether a remembered log and the one open now have mostly the same players.

    They must share over half of the longer list of players.
    """
    earlier_players = set(memory["players"])
    players = set(now["players"])
    return 2 * len(earlier_players & players) > max(len(earlier_players), len(players))


def privacy_for(now: Memory, memories: Iterable[Memory]) -> FormRules:
    """Give the rules that last hid or shortened the names of the players of the open log.

    `now` describes that log, and `memories` earlier ones, the latest first. An earlier log counts
    if they share over half of the shorter list of players. Rules that are set now are left out.
    """
    players = set(now["players"])
    for memory in memories:
        earlier_players = set(memory["players"])
        are_the_same = 2 * len(earlier_players & players) > min(len(earlier_players), len(players))
        private = {
            name: memory["rules"][name] for name in _PRIVACY_RULES if name in memory["rules"]
        }
        if are_the_same and private:
            return {name: value for name, value in private.items() if name not in now["rules"]}
    return {}


def rules_from(memory: Memory, source: Source) -> FormRules:
    """Give the rules that a log had last time, but for those that a league sets for itself."""
    set_by_league = {*used_in(Group.SETTINGS), *source.tonight} if source.has_league else set()
    return {name: value for name, value in memory["rules"].items() if name not in set_by_league}
