"""What a result may show to others, under the rules short names and listed players."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from elo_xl.core.players import names
from elo_xl.core.players.short_names import ShortNames
from elo_xl.core.rating.engine import Standings
from elo_xl.core.tables.leaderboard import Leaderboard
from elo_xl.core.tables.sharing import Sharing, is_listed

if TYPE_CHECKING:
    from elo_xl.jobs.result import Result

_RANKING_RULES = ("min games", "inactive days")


def sharing_of(standings: Standings, passed_over: Mapping[str, Any]) -> Sharing:
    """List those whom the standings would, also by the rules that this job has passed over."""
    if not standings.rules.listed_players:
        return Sharing()
    of_ranking = {name: passed_over[name] for name in _RANKING_RULES if name in passed_over}
    rules = standings.rules.with_values(of_ranking)
    ranks = Leaderboard(replace(standings, rules=rules)).ranks
    listed = [standings.names[player] for player, rank in ranks.items() if is_listed(rank, rules)]
    return Sharing(listed=frozenset(listed))


def completed(shown: ShortNames, result: "Result") -> ShortNames:
    """Add anyone whom only this result has, such as a newcomer who is present tonight.

    Newcomers go by their boards, since that is the order in which a log will get their games.
    """
    for name in result.reading.games.roster.names:
        shown.add(name)
    present = {names.key(name) for name in result.rules.present}
    for row in result.table.rows if present else ():
        for cell in row:
            if isinstance(cell, str) and names.key(cell) in present:
                shown.add(cell)
    return shown
