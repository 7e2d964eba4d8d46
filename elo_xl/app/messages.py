"""A problem for someone with no terminal: its cure is a control, and never a flag."""

import re
from dataclasses import replace

from elo_xl.app.protocol import Control, Message, Refusal
from elo_xl.app.reading import Log
from elo_xl.core.cures import ChooseShape, Mend
from elo_xl.core.problems import Code, FlagVoice, InputError, Problem
from elo_xl.core.rules import RULES
from elo_xl.core.rules.rule import named, respelt

OPTIONS = ("sheet", "encoding")  # they say how to open a file, and go with the rules here
VOICE = FlagVoice()
_TICKED = ("present", "absent", "apart")
_ROWS_SHOWN = 3
_OTHER_FLAGS = {"ratings": "the list of players", "capacity": "Room for games"}
_REWORDED = {
    "use `elo-xl rate`": "use the standings page or the report",
    f"name them in {named('absent')}": "untick them",
    f"Correct {named('present')}, with ; between names,": "Untick them and tick the right name,",
    " (--ratings)": "",
    " (or several, with ;)": "",
    "to a header or a letter": "with the menus",
    "Use elo-xl fit": "Use Fit",
    "use `elo-xl league OLD --doubles`": "repair the league for doubles, under Download",
    "elo-xl does not read": "this app does not read",
}


_CHOOSE_SHAPE = (
    "choose what each column holds, under How it was read. A log may have a row a game "
    "(two names and a result, or a winner and a loser), a finishing order, a row a player, or a "
    'column a player. Sides may share a cell, as in "Ann v Ben"; for another sign between them, '
    "set the side separator under Rules"
)


def refusal(fault: InputError, log: Log | None = None) -> Refusal:
    return {"refusal": message(fault.problem, log), "warnings": [], "notices": []}


def message(problem: Problem | str, log: Log | None = None) -> Message:
    problem = Problem(Code.NOTE, problem) if isinstance(problem, str) else problem
    by_menus = [
        Mend(_CHOOSE_SHAPE, when=cure.when) if isinstance(cure, ChooseShape) else cure
        for cure in problem.cures
    ]
    problem = replace(problem, cures=by_menus)
    text, cure = problem.text, {**problem.cure}
    for words, better in _REWORDED.items():
        text = text.replace(words, better)

    def unflagged(name: str, is_named: bool) -> str | None:
        if name not in RULES and name not in OPTIONS:
            return _OTHER_FLAGS.get(name)
        cure.setdefault(name, "")
        return name if is_named else f"the {name}"

    text = respelt(text, unflagged).strip()
    text = re.sub(r"(?m)^[a-z](?=[a-z]*\b(?![.:]\S))", lambda first: first[0].upper(), text)
    controls: list[Control] = [
        {"rule": rule, "value": value} for rule, value in cure.items() if rule not in _TICKED
    ]
    return {
        "text": text if text.endswith((".", "?")) else f"{text}.",
        "rows": [(row, [*log.cells(row)]) for row in problem.rows[:_ROWS_SHOWN]] if log else [],
        "columns": log.places_of(problem.columns) if log else [],
        "controls": controls,
    }
