"""Rules that cannot act on a log with this layout. Such a rule is an error, never ignored.

Only one that a league keeps may wait for games that it can act on.
"""

from collections.abc import Collection
from dataclasses import replace

from elo_xl.core.cures import Mend, SetRule
from elo_xl.core.rules import DEFAULTS, Rules
from elo_xl.logs.layout.layout import Layout
from elo_xl.logs.layout.two_sides import TwoSides


def without_waiting_rules(layout: Layout) -> Layout:
    """Give the layout without those of a league's rules that need points or dates it lacks."""
    idle = []
    if not layout.shape.has_points:
        idle += ["margin", "scoring", "best score"]
    if "date" not in layout.facts and "period" not in layout.facts:
        idle.append("period")
    stored = layout.context.stored_rules
    defaults = {name: DEFAULTS.value(name) for name in idle if name in stored}
    return replace(layout, rules=layout.rules.with_values(defaults)) if defaults else layout


def refuse_idle_in(layout: Layout) -> None:
    """Refuse any rule that needs a home side, points, results or dates which the log lacks."""
    shape = layout.shape
    rules = layout.rules
    if shape.winner_first or not shape.seats:
        instead = "names the winner first" if isinstance(shape, TwoSides) else "has only places"
        rules.refuse(["home advantage"], f"needs the home side, and this log {instead}")
    if not shape.has_points:
        needed = "needs each side's points, such as 4-3"
        rules.refuse(["margin", "best score"], f"{needed}, and this log has none")
        if rules.scoring == "share":
            needed += ", or a fraction, such as 0.7"
        rules.refuse(["scoring"], f"{needed}, and this log has none")
    has_results = len(shape.columns) > len(shape.seats)
    # Among several logs, the words may be meant for another.
    if not has_results and not layout.context.is_one_of_several:
        rules.refuse(["results"], "needs a column of results, and this log has none")
    if "date" not in layout.facts and rules.period != "column":
        refuse_without_dates(rules, ["period"])


def refuse_without_dates(rules: Rules, names: Collection[str]) -> None:
    """Refuse any of these rules that is set, since it needs dates and the log has none."""
    rules.refuse(names, "needs dates", or_else=[Mend("add them"), SetRule("date column")])
