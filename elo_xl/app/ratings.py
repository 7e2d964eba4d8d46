"""The reply to a request for ratings, for which the rules may be recalled or may give way."""

from collections.abc import Collection, Sequence

from elo_xl.app import memory
from elo_xl.app.leaderboard import rated_under
from elo_xl.app.messages import message
from elo_xl.app.open_files import OpenFiles, is_about_reading
from elo_xl.app.protocol import FormRules, Memory, RatingsReply
from elo_xl.core.cures import SetRule
from elo_xl.core.problems import Code, Problem, quoted
from elo_xl.core.rules import RULES


def reply(
    opened: OpenFiles, rules: FormRules, offered: Collection[str], memories: Sequence[Memory]
) -> RatingsReply:
    """Rate the logs by the rules that they had last time, or else by those that are given."""
    rated = None
    if not opened.rule_files:
        rated = _rated_as_remembered(opened, memories)
    if rated is None:
        rated = _rated_without_idle_offers(opened, rules, offered)
    return _kept_private(opened, rated, memories)


def _rated_as_remembered(opened: OpenFiles, memories: Sequence[Memory]) -> RatingsReply | None:
    """Rate the logs by the rules of the first memory that is of them, if there is one."""
    for position, remembered in enumerate(memories):
        log = opened.first_log(remembered["rules"])
        if not log or not memory.may_fit(remembered, log):
            continue
        rules = memory.rules_from(remembered, opened.source(remembered["rules"]))
        rated = _rated_without_idle_offers(opened, rules, offered=rules.keys())
        # A refused log has no players to compare, but one bad row must not cost it its rules.
        if "memory" in rated and not memory.fits(remembered, rated["memory"]):
            continue
        rated["recalled"] = position
        new_sheets = [sheet for sheet in opened.sheets if sheet not in remembered["sheets"]]
        if new_sheets and "sheet" in rules:
            warning = _new_sheet_is_not_rated(str(rules["sheet"]), new_sheets[0])
            rated["warnings"].insert(0, message(warning))
        return rated
    return None


def _new_sheet_is_not_rated(rated: str, new: str) -> Problem:
    cause = f"The sheet {quoted(rated)} was rated, as last time, and {quoted(new)} is new."
    return Problem(Code.GUESS, cause, cures=[SetRule("sheet", when="to rate that one")])


def _rated_without_idle_offers(
    opened: OpenFiles, rules: FormRules, offered: Collection[str]
) -> RatingsReply:
    """Rate the logs, and leave out each rule that was only offered and that they refuse."""
    rated = rated_under(opened, rules)
    blamed = _blamed_rule(rated)
    is_offered = blamed in RULES and blamed in rules and blamed in offered
    # Without a rule on reading, other games would be rated.
    if not is_offered or is_about_reading(blamed):
        return rated
    dependants = [name for name, rule in RULES.items() if rule.needs == blamed]
    kept = {name: value for name, value in rules.items() if name not in (blamed, *dependants)}
    rated = _rated_without_idle_offers(opened, kept, offered)
    warning = f"The rule {blamed} cannot act on this log, and was left out."
    rated["warnings"].append(message(warning))
    return rated


def _blamed_rule(rated: RatingsReply) -> str:
    """Give the first rule that would end the reply's refusal, or a blank."""
    controls = rated["refusal"]["controls"] if "refusal" in rated else []
    return controls[0]["rule"] if controls else ""


def _kept_private(
    opened: OpenFiles, rated: RatingsReply, memories: Sequence[Memory]
) -> RatingsReply:
    """Rate again with short names if these players had them before. Otherwise give `rated`."""
    private_rules = memory.privacy_for(rated["memory"], memories) if "memory" in rated else {}
    if not private_rules:
        return rated
    private = rated_under(opened, rated["rules"] | private_rules)
    private["warnings"] = rated["warnings"]
    if "recalled" in rated:
        private["recalled"] = rated["recalled"]
    notice = f"Kept from the last time that these players were open: {' and '.join(private_rules)}."
    private["notices"].insert(0, message(notice))
    return private
