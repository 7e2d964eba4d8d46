"""Rating by rules that were only offered, and so give way where they cannot act."""

from collections.abc import Collection

from elo_xl.app.leaderboard import Rated, rated_under
from elo_xl.app.messages import message
from elo_xl.app.open_files import OpenFiles, is_about_reading
from elo_xl.app.protocol.parts import FormRules
from elo_xl.app.protocol.replies import RatingsReply
from elo_xl.core.rules import RULES


def rated_dropping_refused_rules(
    opened: OpenFiles, rules: FormRules, offered: Collection[str]
) -> Rated:
    """Rate the logs. If that fails because of a rule named in `offered`, try again without it.

    The rules that depend on it go too, and the reply warns of each rule that was blamed.
    """
    rated = rated_under(opened, rules)
    blamed = _blamed_rule(rated.reply)
    is_offered = blamed in RULES and blamed in rules and blamed in offered
    # Without a rule on reading, other games would be rated.
    if not is_offered or is_about_reading(blamed):
        return rated
    dependants = [name for name, rule in RULES.items() if rule.needs == blamed]
    kept = {name: value for name, value in rules.items() if name not in (blamed, *dependants)}
    rated = rated_dropping_refused_rules(opened, kept, offered)
    warning = f"The rule {blamed} cannot act on this log, and was left out."
    rated.reply["warnings"].append(message(warning))
    return rated


def _blamed_rule(rated: RatingsReply) -> str:
    """Give the name of the first rule to change if the logs could not be rated, or else ""."""
    controls = rated["refusal"]["controls"] if "refusal" in rated else []
    return controls[0]["rule"] if controls else ""
