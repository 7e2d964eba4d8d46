"""A rule that cannot act on a log is an error, never ignored."""

from collections.abc import Collection

from elo_xl.core.games import Games
from elo_xl.core.moments import datetime_of
from elo_xl.core.problems import Code, InputError, Problem
from elo_xl.core.rules import Rules
from elo_xl.core.rules.rule import named
from elo_xl.logs.guess.facts import RULE_THAT_NEEDS
from elo_xl.logs.layout.layout import Layout
from elo_xl.logs.layout.two_sides import TwoSides
from elo_xl.logs.selection import order

_COMPARED = {"change", "move"}
_NEEDS_DATES = f"needs dates; add them, or set {named('date column')}"


def refuse_idle_in(layout: Layout) -> None:
    shape, rules = layout.shape, layout.rules
    if shape.winner_first or not shape.seats:
        has = "names the winner first" if isinstance(shape, TwoSides) else "has only places"
        rules.refuse(["home advantage"], f"needs the home side, and this log {has}")
    if not shape.has_points:
        needed = "needs each side's points, such as 4-3{}, and this log has none"
        rules.refuse(["margin", "best score"], needed.format(""))
        or_share = ", or a fraction, such as 0.7" if rules.scoring == "share" else ""
        rules.refuse(["scoring"], needed.format(or_share))
    # Among several logs, the words may be meant for another.
    if not shape.columns[len(shape.seats) :] and not layout.sample.context.is_one_of_several:
        rules.refuse(["results"], "needs a column of results, and this log has none")
    if "date" not in layout.facts and rules.period != "column":
        rules.refuse(["period"], _NEEDS_DATES)
    for role, rule in RULE_THAT_NEEDS.items():
        is_used = role in layout.facts or role in layout.schedule
        if not is_used and layout.sample.stated(role):
            rules.refuse([f"{role} column"], f"does nothing without {named(rule)}; set that too")


def refuse_idle(rules: Rules, games: Games, given: Collection[str]) -> None:
    """Only a rule that was given now: a league's Settings may wait for its first dated game."""
    if any(games.others):
        why = "is for games of two sides, and this log has larger ones; leave it out"
        rules.refuse(["margin", "home advantage", "scoring"], why)
    if games and not any(games.moment):
        rules.refuse({*order.rules_of_the_day(rules)} & {*given}, _NEEDS_DATES)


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
