"""What a result may show to others, under the rules short names and listed players."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from elo_xl.core.rating.engine import Standings
from elo_xl.core.tables.leaderboard import Leaderboard
from elo_xl.core.tables.sharing import Sharing, is_listed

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
