"""How one side of a larger game did: its place, its points or its result."""

import re
from collections.abc import Callable
from functools import lru_cache

from elo_xl.cells.table import refuse_broken
from elo_xl.cells.vocabulary import cells, either, plain
from elo_xl.core.cures import ChangeRule, Cure, Mend, SetRule, Suggestion
from elo_xl.core.model import DRAW, LOSS, WIN
from elo_xl.core.numbers import as_compared, number_from_text
from elo_xl.core.problems import Code, InputError, quoted
from elo_xl.core.rules import Rules
from elo_xl.values import results
from elo_xl.values.score_lines import as_seconds, is_time

Mark = float | str  # lower is better; text is the reason why there is none
ReadMark = Callable[[str], Mark]

LAST = 1e9  # the mark of a last place by no known margin; its negative is such a first place
_SAY_WHAT_WORDS_MEAN = Suggestion(
    SetRule("results", to='what each word means, as in "W=win;DNF=loss;DNS=skip"')
)
_LEAVE_OUT_NON_STARTERS = Suggestion(
    results.add_meaning("DNS=skip"), when="to leave out one who did not start"
)
_TIMES_ARE_POINTS = Suggestion(ChangeRule("name times as the", "score column"))
_MARKS_AMONG_POINTS = {results.WON: -LAST, results.LOST: LAST}  # of a word that means that
_PLACE = re.compile(
    rf"[=t#p]?-?(\d{{1,6}}) ?(?:{either('ordinal ending')}|[.°])?=?(?: {either('place')})?"
)


def place(text: str) -> Mark:
    """Read a finishing place, such as 3, "3rd" or "=3", as a number. DNF is behind all others.

    For a cell such as "postponed", give the reason why it is not rated. Refuse any other text.
    """
    word = plain(text)
    if word in cells("did not finish"):
        return LAST
    match = None if word.startswith("-") else _PLACE.fullmatch(word)
    number = float(match[1]) if match else number_from_text(word)
    if number is not None and number >= 1:
        return number
    write_a_place = Mend("write 1, 2, 3 and so on, DNF for a shared last place")
    other_cure = _TIMES_ARE_POINTS if is_time(text) else _LEAVE_OUT_NON_STARTERS
    return _why_no_mark(text, "a place", [write_a_place, other_cure])


def points(text: str) -> Mark:
    """Read a side's points, and negate them so that lower is better, as it is with places.

    For a cell such as "postponed", give the reason why it is not rated. Refuse any other text.
    """
    number = number_from_text(plain(text))
    if number is not None:
        return -as_compared(number)
    other_cure = results.SAY_WHICH_TIME_WINS if is_time(text) else _SAY_WHAT_WORDS_MEAN
    return _why_no_mark(text, "a number", [Mend("write the points"), other_cure])


def result(text: str) -> Mark:
    """Read one side's result, or a yes or no, as -1 for a win, -0.5 for a draw and 0 for a loss.

    Lower is better, as it is with places. For a cell such as "postponed", give the reason why it is
    not rated. Refuse any other text.
    """
    has_won = results.YES_OR_NO.get(plain(text))
    if has_won is not None:
        return -WIN if has_won else -LOSS
    outcome = results.in_one_cell(text, {})
    score = outcome.score
    if score is not None and score in (WIN, DRAW, LOSS) and not outcome.points:
        return -score
    if outcome.unrated:
        return outcome.unrated
    return _why_no_mark(text, "one player's result", [Mend("write win, draw or loss")])


def reader_under_rules(read: ReadMark, rules: Rules) -> ReadMark:
    """Make `read`, which reads one side's place, points or result, obey the user's rules.

    The rule "results" gives words a meaning, as in DNF=loss. The rule "best score" lets points be
    times such as 1:17.5, and may say that the lowest wins.
    """
    may_be_times = rules.best_score and read is points
    respell = as_seconds if may_be_times else str
    meanings = {respell(word): outcome for word, outcome in results.stated_words(rules).items()}

    @lru_cache(30_000)
    def read_as_stated(text: str) -> Mark:
        meaning = meanings.get(respell(plain(text)) or results.BLANK_WORD)
        if meaning:
            if meaning.score is None:
                return meaning.unrated
            if read is result:
                return -meaning.score
            if read is points:
                return _MARKS_AMONG_POINTS.get(meaning, 0.0)  # a draw counts as no points
        mark = read(respell(text))
        if rules.best_score == "lowest" and not isinstance(mark, str):
            return -mark
        return mark

    return read_as_stated


def is_left_out(mark: Mark, cell: str) -> bool:
    """Tell whether one side is dropped from its game, as its cell has a word set to mean skip.

    `mark` is what the cell was read as. A blank that means skip drops the whole game instead.
    """
    return mark == results.MEANINGS["skip"].unrated and bool(cell.strip())


def _why_no_mark(text: str, needed: str, cures: list[Cure]) -> str:
    """Give the reason why a cell such as "postponed" is not rated, and refuse any other cell.

    `needed` is what the cell should have been, for the message, as "a place".
    """
    refuse_broken(text)
    outcome = results.WORDS.get(plain(text))
    if outcome and outcome.unrated:
        return outcome.unrated
    raise InputError(f"{quoted(text)} is not {needed}", Code.BAD_RESULT, cures=cures)
