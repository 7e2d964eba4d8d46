"""What a result may show to others, under the rules short names and listed players."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from elo_xl.core.rating.engine import Standings
from elo_xl.core.tables.leaderboard import Leaderboard
from elo_xl.core.tables.sharing import Sharing, is_listed

_RANKING_RULES = ("min games", "inactive days")


def sharing_of(standings: Standings, passed_over: Mapping[str, Any]) -> Sharing:
    """Give whose ratings a result may show: under the rule listed players, only the top few.

    They are the players that `rate` would list. So min games and inactive days count even if they
    are among `passed_over`, the rules from a file that this job does not use.
    """
    if not standings.rules.listed_players:
        return Sharing()
    of_ranking = {name: passed_over[name] for name in _RANKING_RULES if name in passed_over}
    rules = standings.rules.with_values(of_ranking)
    ranks = Leaderboard(replace(standings, rules=rules)).ranks
    listed = [standings.names[player] for player, rank in ranks.items() if is_listed(rank, rules)]
    return Sharing(listed=frozenset(listed))
