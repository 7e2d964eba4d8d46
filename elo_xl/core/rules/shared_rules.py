"""What a user is told of the shared rules that a job passed over."""

from collections.abc import Mapping
from typing import Any

from elo_xl.core.problems import Code, Problem
from elo_xl.core.rules import DEFAULTS, RULES
from elo_xl.core.rules.groups import Group

# Without these rules, other games count, or other players do.
_CHOOSING_GAMES = Group.CUTOFF | Group.PARTNERS


def about(passed_over: Mapping[str, Any], job: str) -> list[Problem]:
    """Tell the user which rules from a file or a range the command `job` did not use.

    Those that would have changed its table share a warning, and the rest a notice.
    """
    grave = [name for name, value in passed_over.items() if _changes_the_table(name, value, job)]
    slight = [name for name in passed_over if name not in grave]
    fact = f"Rules that {job} does not use were passed over"
    problems = []
    if grave:
        cause = f"{fact}, so other games may count, or count differently: {', '.join(grave)}."
        problems.append(Problem(Code.PASSED_OVER, cause))
    if slight:
        problems.append(Problem(Code.NOTE, f"{fact}: {', '.join(slight)}."))
    return problems


def _changes_the_table(name: str, value: object, job: str) -> bool:
    """Say whether a rule that `job` did not use would have changed which games count, or how."""
    if value == DEFAULTS.value(name):
        return False
    # A league's ratings are taken for those of rate, so there every rule of rating matters.
    weighty = Group.ELO if job == "league" else _CHOOSING_GAMES
    return RULES[name].group in weighty
