"""Rules that cannot act on a log's games. Such a rule is an error, never ignored."""

from collections.abc import Collection

from elo_xl.core.games import Games
from elo_xl.core.moments import datetime_of
from elo_xl.core.problems import Code, InputError, Problem
from elo_xl.core.rules import Rules
from elo_xl.core.rules.rule import named
from elo_xl.logs.layout.idle_rules import needs_dates
from elo_xl.logs.selection import order


def refuse_idle(rules: Rules, games: Games, given: Collection[str]) -> None:
    """Refuse any rule that needs two sides or dates, where the games have more sides or no dates.

    A rule that needs dates is refused only if it is among those `given` now, since a league's
    Settings may wait for its first dated game.
    """
    if any(games.others):
        why = "is for games of two sides, and this log has larger ones; leave it out"
        rules.refuse(["margin", "home advantage", "scoring"], why)
    if games and not any(games.moment):
        of_the_day = order.rules_of_the_day(rules)
        for rule in rules.changed():
            if rule in of_the_day and rule in given:
                raise needs_dates(rule)


_COMPARED = {"change", "move"}


def about_since(rules: Rules, games: Games, saved_as: str, is_typed: bool) -> list[Problem]:
    """A page always compares with that day, and a report does unless its columns are chosen."""
    compares = saved_as == ".html" or (saved_as == ".xlsx" and not rules.show)
    if rules.since and not compares and _COMPARED.isdisjoint(rules.show):
        idle = f"does nothing unless {named('show')} has change or move"
        rules.refuse(["since"] * is_typed, idle)
        return [Problem(Code.NOTE, f"The rule since was passed over, as it {idle}.")]
    last = max(games.moment, default=0)
    if rules.since and last and rules.since > (as_of := rules.as_of or datetime_of(last).date()):
        cause = f"since is {rules.since}, which is after the table's day, {as_of}"
        raise InputError(f"{cause}; choose an earlier day", rule="since")
    return []
