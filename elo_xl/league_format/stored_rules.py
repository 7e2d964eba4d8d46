"""Which rules a league keeps on its Settings sheet, and which of those its formulas can follow."""

from collections.abc import Iterable

from elo_xl.core.rules import DEFAULTS, RULES, Rules, used_in
from elo_xl.core.rules.groups import Group

# Most rules on reading are spent once a log is in the league. These two say how Games is read.
OF_GAMES = ("order", "best score")
# As of and attendance only choose a day or an evening's players, as where only chooses games.
_NOT_STORED = Group.READING | Group.CUTOFF | Group.ATTENDANCE

STORED = [name for name, rule in RULES.items() if rule.group not in _NOT_STORED or name in OF_GAMES]
# These have a row on every Settings sheet. The other stored rules have one only while they are set.
WITH_FIXED_ROWS = used_in(Group.SETTINGS)
FURTHER = [name for name in STORED if name not in WITH_FIXED_ROWS]

_BEYOND_FORMULAS = [*OF_GAMES, *used_in(Group.SCORING | Group.ADJUSTMENTS | Group.NEW_SEASON)]
# The further rules that change no rating, so that a book with any value of them is live.
HARMLESS = [name for name in FURTHER if name not in _BEYOND_FORMULAS]
STEPS_OF_K = "steps of provisional k"


def kept(rules: Rules) -> Rules:
    """Give only those of the rules that a league stores. The others are at their defaults."""
    stored = rules.only(STORED)
    stored = without(stored, [name for name in FURTHER if _says_the_default(name, stored)])
    if stored.provisional_games == DEFAULTS.provisional_games:
        stored = stored.with_values({"provisional k": stored.provisional_k[:1]})
    # Settings leaves out a rule that is at its default, and then one that needs it cannot stay.
    changed = stored.changed()
    orphans = [name for name in FURTHER if RULES[name].needs and RULES[name].needs not in changed]
    return without(stored, orphans)


def _says_the_default(name: str, rules: Rules) -> bool:
    """Say whether a rule is set to a word that only turns it off, as by none or order date."""
    return str(rules.shown(name)).lower() in ("none", RULES[name].unset)


def without(rules: Rules, names: Iterable[str]) -> Rules:
    """Give the same rules, with the named ones back at their defaults."""
    return rules.with_values({name: DEFAULTS.value(name) for name in names})


def further_rules(rules: Rules) -> list[str]:
    """Give the names of the stored rules that are set, and that have no fixed row on Settings."""
    return [name for name in rules.changed() if name in FURTHER]


def not_followed(rules: Rules) -> list[str]:
    """Give the names of the rules that are set, change ratings, and are beyond the formulas."""
    names = [name for name in rules.changed() if name in _BEYOND_FORMULAS]
    if len(rules.provisional_games) > 1 or len(rules.provisional_k) > 1:
        names.append(STEPS_OF_K)
    return names


def only_followed(rules: Rules) -> Rules:
    """Give the rules without those that formulas cannot follow. Of steps of K, the first stays."""
    return without(rules, _BEYOND_FORMULAS).with_values(
        {"provisional games": rules.provisional_games[:1], "provisional k": rules.provisional_k[:1]}
    )
