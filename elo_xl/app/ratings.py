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
    """Give the leaderboard of the open logs, by the rules they had last time or else by `rules`.

    `memories` are what the browser stored of earlier logs. `offered` names those of the rules that
    may be dropped, with a warning, if they cannot act on these logs.
    """
    rated = None
    if not opened.rule_files:
        rated = _rated_as_remembered(opened, memories)
    if rated is None:
        rated = _rated_dropping_refused_rules(opened, rules, offered)
    return _kept_private(opened, rated, memories)


def _rated_as_remembered(opened: OpenFiles, memories: Sequence[Memory]) -> RatingsReply | None:
    """Rate the open logs by the rules that they had last time, or give None if they are new.

    `memories` are what the browser stored of earlier logs. The first that matches is used.
    """
    for position, remembered in enumerate(memories):
        log = opened.first_log(remembered["rules"])
        if not log or not memory.may_fit(remembered, log):
            continue
        rules = memory.rules_from(remembered, opened.source(remembered["rules"]))
        rated = _rated_dropping_refused_rules(opened, rules, offered=rules.keys())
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
    """Give the warning that a workbook has gained the sheet `new`, but the old one was rated."""
    cause = f"The sheet {quoted(rated)} was rated, as last time, and {quoted(new)} is new."
    return Problem(Code.GUESS, cause, cures=[SetRule("sheet", when="to rate that one")])


def _rated_dropping_refused_rules(
    opened: OpenFiles, rules: FormRules, offered: Collection[str]
) -> RatingsReply:
    """Rate the logs. If that fails because of a rule named in `offered`, try again without it.

    The rules that depend on it go too, and the reply warns of each rule that was blamed.
    """
    rated = rated_under(opened, rules)
    blamed = _blamed_rule(rated)
    is_offered = blamed in RULES and blamed in rules and blamed in offered
    # Without a rule on reading, other games would be rated.
    if not is_offered or is_about_reading(blamed):
        return rated
    dependants = [name for name, rule in RULES.items() if rule.needs == blamed]
    kept = {name: value for name, value in rules.items() if name not in (blamed, *dependants)}
    rated = _rated_dropping_refused_rules(opened, kept, offered)
    warning = f"The rule {blamed} cannot act on this log, and was left out."
    rated["warnings"].append(message(warning))
    return rated


def _blamed_rule(rated: RatingsReply) -> str:
    """Give the name of the first rule to change if the logs could not be rated, or else ""."""
    controls = rated["refusal"]["controls"] if "refusal" in rated else []
    return controls[0]["rule"] if controls else ""


def _kept_private(
    opened: OpenFiles, rated: RatingsReply, memories: Sequence[Memory]
) -> RatingsReply:
    """Rate again with the rules that hid or shortened these players' names on an earlier visit.

    `memories` are what the browser stored of earlier logs. With no such rules, give `rated`.
    """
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
