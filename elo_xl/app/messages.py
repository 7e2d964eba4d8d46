"""A problem for someone with no terminal: its words, its cells, and the controls that end it."""

from collections.abc import Iterator

from elo_xl.app.protocol import Control, Message, Refusal
from elo_xl.app.reading import Log
from elo_xl.app.voice import VOICE, rules_to_offer
from elo_xl.core.cures import Cure
from elo_xl.core.problems import Code, InputError, Problem

_ROWS_SHOWN = 3


def refusal(fault: InputError, log: Log | None = None) -> Refusal:
    """Give the reply to a request whose input cannot be used."""
    return {"refusal": message(fault.problem, log), "warnings": [], "notices": []}


def message(problem: Problem | str, log: Log | None = None) -> Message:
    """Give a problem or a plain notice as the page shows it, with the controls that may end it.

    If the log of games is given, the message also has the first few rows that it is about.
    """
    if isinstance(problem, str):
        problem = Problem(Code.NOTE, problem)
    rows = problem.rows[:_ROWS_SHOWN]
    return {
        "text": _as_sentences(problem.in_voice(VOICE).text),
        "rows": [(row, log.cells(row)) for row in rows] if log else [],
        "columns": log.places_of(problem.columns) if log else [],
        "controls": _controls(problem),
    }


def _controls(problem: Problem) -> list[Control]:
    """Give the rules that the page offers beside a problem to end it, each with a value or blank.

    One button sets all the values, so only the first cure that sets rules brings its own. The
    others are alternatives to it, and are left blank.
    """
    offered = [rule for cure in _all_cures(problem) for rule in rules_to_offer(cure)]
    values = {rule: value for rule, value in problem.cure.items() if rule in offered}
    for rule in offered:
        values.setdefault(rule, "")
    return [{"rule": rule, "value": value} for rule, value in values.items()]


def _all_cures(problem: Problem) -> Iterator[Cure]:
    """Give a problem's own cures, and then those of its parts, such as its bad rows."""
    yield from problem.cures
    for part in problem.parts:
        yield from _all_cures(part)


def _as_sentences(text: str) -> str:
    """Give a message a capital at the start of each line, and a full stop at its end."""
    text = "\n".join(_with_capital(line) for line in text.strip().split("\n"))
    return text if text.endswith((".", "?")) else f"{text}."


def _with_capital(line: str) -> str:
    """Give a line a capital, unless it starts with something like a file's name."""
    first_word = line.partition(" ")[0].rstrip(".,:;")
    letters = first_word.replace("-", "").replace("'", "")
    return line[0].upper() + line[1:] if letters.isalpha() else line
