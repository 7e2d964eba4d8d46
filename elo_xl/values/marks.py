"""How one side of a larger game did: its place, its points or its result."""

import re
from collections.abc import Callable
from functools import lru_cache

from elo_xl.cells.table import refuse_broken
from elo_xl.cells.vocabulary import cells, either, plain
from elo_xl.core.model import DRAW, LOSS, WIN
from elo_xl.core.numbers import as_compared, number_from_text
from elo_xl.core.problems import Code, InputError, quoted
from elo_xl.core.rules import Rules
from elo_xl.core.rules.rule import named
from elo_xl.values import results
from elo_xl.values.score_lines import as_seconds, is_time

Mark = float | str  # lower is better; text is the reason why there is none
ReadMark = Callable[[str], Mark]

LAST = 1e9  # and its negative is first, by no known margin
_IF_WORDS = f'say what each word means with {named("results")}, as in "W=win;DNF=loss;DNS=skip"'
_PLACE = re.compile(
    rf"[=t#p]?-?(\d{{1,6}}) ?(?:{either('ordinal ending')}|[.°])?=?(?: {either('place')})?"
)


def place(text: str) -> Mark:
    word = plain(text)
    if word in cells("did not finish"):
        return LAST
    match = None if word.startswith("-") else _PLACE.fullmatch(word)
    number = float(match[1]) if match else number_from_text(word)
    if number is not None and number >= 1:
        return number
    cure = f"or, to leave out one who did not start, {results.adding('DNS=skip')}"
    if is_time(text):
        cure = f"or name times as the {named('score column')}, and not as places"
    return _no_mark(text, f"a place; write 1, 2, 3 and so on, DNF for a shared last place, {cure}")


def points(text: str) -> Mark:
    if (number := number_from_text(plain(text))) is not None:
        return -as_compared(number)
    cure = results.IF_TIMES if is_time(text) else _IF_WORDS
    return _no_mark(text, f"a number; write the points, or {cure}")


def result(text: str) -> Mark:
    if (has_won := results.YES_OR_NO.get(plain(text))) is not None:
        return -(WIN if has_won else LOSS)
    outcome = results.in_one_cell(text, {})
    if outcome.score in (WIN, DRAW, LOSS) and outcome.score is not None and not outcome.points:
        return -outcome.score
    return outcome.unrated or _no_mark(text, "one player's result; write win, draw or loss")


def as_stated(read: ReadMark, rules: Rules) -> ReadMark:
    """Under the rules results and best score."""
    spelt = as_seconds if rules.best_score and read is points else str
    words = {spelt(word): said for word, said in results.stated_words(rules).items()}

    @lru_cache(30_000)
    def stated(text: str) -> Mark:
        said = words.get(spelt(plain(text)) or results.BLANK_WORD)
        if said and (said.score is None or read is result):
            return said.unrated if said.score is None else -said.score
        if said and read is points:
            return {results.WON: -LAST, results.LOST: LAST}.get(said, 0.0)
        mark = read(spelt(text))
        return -mark if rules.best_score == "lowest" and not isinstance(mark, str) else mark

    return stated


def is_left_out(mark: Mark, cell: str) -> bool:
    """The rule results skips this side alone. A skipped blank speaks for the whole game."""
    return mark == results.MEANINGS["skip"].unrated and bool(cell.strip())


def _no_mark(text: str, needed: str) -> str:
    refuse_broken(text)
    outcome = results.WORDS.get(plain(text))
    if outcome and outcome.unrated:
        return outcome.unrated
    raise InputError(f"{quoted(text)} is not {needed}", Code.BAD_RESULT)
