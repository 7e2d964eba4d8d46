"""One file or range of rules serves every job, so what a job does not use is passed over."""

from collections.abc import Mapping, Sequence
from typing import Any

from elo_xl.core.problems import Code, InputError, Problem
from elo_xl.core.rules import DEFAULTS, RULES, SHOWN_BY, read_values, used_in
from elo_xl.core.rules.rule import OF_ONE_JOB, Topic, Use, named, plain_name

Pairs = Sequence[tuple[str, str]]

_SEPARATORS = ("team separator", "side separator")
_CHOOSING_GAMES = ("as of", "where", *_SEPARATORS, "partner column", "opponent partner column")
_FOR_SHOW = (Topic.TABLE, Topic.SHARING, *OF_ONE_JOB)


def sorted_out(shared: Sequence[Pairs], job: str, uses: Use) -> tuple[list[Pairs], dict[str, Any]]:
    """The rules that the job uses, and the values of the others."""
    used = {"", *used_in(uses)}
    given = {name: value for pairs in shared for name, value in read_values(pairs).items()}
    unused = {name: value for name, value in given.items() if name not in used}
    shown, own = given.get("show", ()) * ("show" in used), SHOWN_BY.get(job, ())
    if others := tuple(column for column in shown if column not in own):
        unused["show"] = others
    show = ";".join(column for column in shown if column in own)
    return [
        [(n, show if plain_name(n) == "show" else v) for n, v in pairs if plain_name(n) in used]
        for pairs in shared
    ], unused


def refuse_foreign_columns(typed: Mapping[str, Any], job: str) -> None:
    own = SHOWN_BY.get(job, ())
    for column in (each for each in typed.get("show", ()) if own and each not in own):
        cause = f"{job} has no column {column}; its {named('show')} takes {'; '.join(own)}"
        raise InputError(cause, rule="show")


def about(passed_over: Mapping[str, Any], job: str) -> list[Problem]:
    """A warning for those that would have changed the table, and a notice for the rest."""
    weighty = {*_CHOOSING_GAMES}
    if job == "league":  # whose ratings are taken for those of rate
        weighty.update(name for name, rule in RULES.items() if rule.topic not in _FOR_SHOW)
    changed = (name for name, value in passed_over.items() if value != DEFAULTS.value(name))
    grave = [name for name in changed if name in weighty]
    slight = [name for name in passed_over if name not in grave]
    said = f"Rules that {job} does not use were passed over"
    so = ", so other games may count, or count differently"
    warning = Problem(Code.PASSED_OVER, f"{said}{so}: {', '.join(grave)}.")
    notice = Problem(Code.NOTE, f"{said}: {', '.join(slight)}.")
    return [warning] * bool(grave) + [notice] * bool(slight)
