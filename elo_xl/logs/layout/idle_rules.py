"""Rules that cannot act on a log with this layout. Such a rule is an error, never ignored."""

from elo_xl.core.cures import LeaveOut, Mend, SetRule
from elo_xl.core.problems import InputError
from elo_xl.logs.layout.layout import Layout
from elo_xl.logs.layout.two_sides import TwoSides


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
    if "date" not in layout.facts and rules.period != "column" and "period" in rules.changed():
        raise needs_dates("period")


def needs_dates(rule: str) -> InputError:
    """Give the refusal of a rule that needs dates, in a log that has none."""
    cures = [Mend("add them"), LeaveOut(rule), SetRule("date column")]
    return InputError(f"the rule {rule} needs dates", cures=cures)
