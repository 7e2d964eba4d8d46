"""How the app words a cure: by its tabs, menus and ticks, where the command has flags."""

from elo_xl.core.cures import (
    ChangeRule,
    ChooseShape,
    Cure,
    LeaveOut,
    NameColumns,
    SetRule,
    Suggestion,
    UseJob,
    Voice,
)
from elo_xl.core.rules import RULES
from elo_xl.jobs import JOBS

OPTIONS = ("sheet", "encoding")  # they say how to open a file, and go with the rules here
_NAMES_OF_OTHER_OPTIONS = {
    "ratings": "a list of players",
    "capacity": "Room for games",
    "new season": "Download the new season",
    "live": "Keep it live",
}
# These rules list players, who are ticked here and not typed.
_TICKING = {
    "present": "change the ticks under Who is here",
    "absent": "untick those players",
    "apart": "change the ticks under In different teams",
}
_CHOOSE_SHAPE = (
    "choose what each column holds, under How it was read. A log may have a row a game "
    "(two names and a result, or a winner and a loser), a finishing order, a row a player, or a "
    'column a player. Sides may share a cell, as in "Ann v Ben"; for another sign between them, '
    "set the side separator there"
)


class AppVoice(Voice):
    """Says a rule by its plain name and a job by its tab, and points to controls elsewhere."""

    def rule(self, name: str) -> str:
        return _NAMES_OF_OTHER_OPTIONS.get(name, name)

    def job(self, name: str) -> str:
        view = JOBS[name].view if name in JOBS else None
        return view.tab if view else name

    def cure(self, cure: Cure) -> str:
        if isinstance(cure, NameColumns):
            ending = ", or choose Ignore it" if cure.or_none else ""
            return f"set {' and '.join(cure.column_rules)} with the menus{ending}"
        return _done_elsewhere(cure) or super().cure(cure)


VOICE = AppVoice()


def rules_to_offer(cure: Cure) -> list[str]:
    """Give the rules that the user could set, beside a problem's message, to follow its advice.

    Advice that is followed elsewhere on the page, as by unticking a player, gives none.
    """
    if isinstance(
        cure, Suggestion
    ):  # with no flag to type, its control is the only way to follow it
        return rules_to_offer(cure.cure)
    if _done_elsewhere(cure):
        return []
    return [rule for rule in cure.rules if rule in RULES or rule in OPTIONS]


def _done_elsewhere(cure: Cure) -> str | None:
    """Word advice that is followed in another part of the page, such as "untick those players".

    Any other advice gives None.
    """
    match cure:
        case ChooseShape():
            return _CHOOSE_SHAPE
        case UseJob(job="rate"):  # in place of a league or a fit
            return "use the standings page or the report"
        case ChangeRule(rule="doubles"):
            return "repair the league for doubles, under More, in Workbooks"
        case SetRule(rule="ratings"):
            return "add a list of players"
        case LeaveOut(rule="ratings"):
            return "remove it from the open files"
        case SetRule(rule=rule) | ChangeRule(rule=rule) | LeaveOut(rule=rule):
            return _TICKING.get(rule)
    return None
