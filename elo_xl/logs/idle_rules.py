"""Rules that cannot act on a log's games. Such a rule is an error, never ignored."""

from collections.abc import Collection

from elo_xl.core.games import Games
from elo_xl.core.rules import Rules
from elo_xl.logs.layout.idle_rules import refuse_without_dates
from elo_xl.logs.selection import order

_FOR_TWO_SIDES = ("margin", "home advantage", "scoring")


def refuse_idle(rules: Rules, games: Games, given: Collection[str]) -> None:
    """Refuse any rule that needs two sides or dates, where the games have more sides or no dates.

    It is refused only if it is among those `given` now. A league's Settings may wait for its first
    dated game, and its rules for two sides leave its larger games alone.
    """
    if any(games.others):
        why = "is for games of two sides, and this log has larger ones"
        rules.refuse([rule for rule in _FOR_TWO_SIDES if rule in given], why)
    if games and not any(games.moment):
        need_dates = [rule for rule in order.rules_that_need_dates(rules) if rule in given]
        refuse_without_dates(rules, need_dates)
