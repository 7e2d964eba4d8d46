"""A cell of points or sets, taken apart so that nothing in it is dropped."""

import re
from typing import NamedTuple

from elo_xl.cells.vocabulary import cells
from elo_xl.core.numbers import general, number_from_text

_NUMBER = r"(\d{1,9}(?:[.,]\d+)?½?|½)"
_BEFORE = r"(?:([^\W\d½]+)[ ,:]*)?"
_AFTER = r" ?(\(.*\)|[^\W\d½][^\d]*)?"
_POINTS = re.compile(rf"{_BEFORE}{_NUMBER} ?[-:] ?{_NUMBER}{_AFTER}")
# One set: the first side's games, a sign and the other's, and then any tie-break, as in 7-6(7-5).
_SET = re.compile(r"\[?(\d\d?)([-:/])(\d\d?)\]?(?: ?\((\d+)(?:[-:/](\d+))?\))?")
_SETS = re.compile(
    rf"{_BEFORE}(?P<sets>{_SET.pattern}(?:[ ,;/]+{_SET.pattern})*),? ?(?P<after>\(?[^\W\d][^\d]*)?"
)
_TIME = re.compile(r"(?:(\d{1,4}):(?=[0-5]\d:))?(\d{1,4}):([0-5]\d(?:\.\d+)?)")
_MATCH_TIE_BREAK = 10  # the points that win one


class ScoreLine(NamedTuple):
    """The points, or the sets, of the first side and of the other, and the words around them."""

    own: float
    other: float
    before: str
    after: str  # without brackets


def points_in(text: str) -> float | None:
    """Give the number in a cell of points, which may have a half, as 2½ and 1/2 do."""
    text = text.strip()
    if text == "1/2":
        return 0.5
    return number_from_text(text.replace("½", ".5"))


def is_time(text: str) -> bool:
    """Tell whether a text is a time such as 1:17.5 or 1:02:03."""
    return as_seconds(text) != text


def as_seconds(text: str) -> str:
    """Spell a time such as 1:17.5 or 1:02:03 as its seconds. Leave any other text as it is."""
    match = _TIME.fullmatch(text.strip().replace(",", "."))
    if not match:
        return text
    hours, minutes, seconds = (float(part or 0) for part in match.groups())
    return general(round(hours * 3600 + minutes * 60 + seconds, 6))


def as_remark(text: str) -> str:
    """Spell a word as it is compared with a remark after a score: with no dots or brackets."""
    return text.replace(".", "").strip("() ")


def score_line(text: str) -> ScoreLine | None:
    """Read a score such as "3-1 aet" or "6-4 3-6 7-5", or give None if the text is neither."""
    return _of_sets(text) or _of_points(text)


def _of_points(text: str) -> ScoreLine | None:
    """Read one pair of points and any words around it, as in "W 3-1 (aet)", or else give None."""
    match = _POINTS.fullmatch(text)
    if not match:
        return None
    before, first, second, after = match.groups()
    if after in cells("am", "pm", "hours"):  # a time of day
        return None
    own = points_in(first)
    other = points_in(second)
    if own is None or other is None:
        return None
    return ScoreLine(own, other, before or "", _without_brackets(after))


def _of_sets(text: str) -> ScoreLine | None:
    """Read two or more sets, as in "6-4 3-6 7-5", as how many each side won, or else give None."""
    match = _SETS.fullmatch(text)
    if not match or text == "1/2 1/2":
        return None
    sets = list(_SET.finditer(match["sets"]))
    signs = {one_set[2] for one_set in sets}
    is_date_and_time = signs >= {"/", ":"}
    if len(sets) < 2 or is_date_and_time:
        return None
    leads = [int(one_set[1]) - int(one_set[3]) for one_set in sets]
    won = sum(lead > 0 for lead in leads)
    lost = sum(lead < 0 for lead in leads)
    if won == lost:
        deciding_lead = _lead_in_match_tie_break(sets[-1])
        if deciding_lead > 0:
            won += 1
        elif deciding_lead < 0:
            lost += 1
    return ScoreLine(won, lost, match[1] or "", _without_brackets(match["after"]))


def _lead_in_match_tie_break(last_set: re.Match[str]) -> int:
    """Give the first side's lead in a tie-break after the last set, as in 3-6 (10-8), or else 0."""
    own_games, _, other_games, own_points, other_points = last_set.groups()
    if not other_points:
        return 0
    set_was_close = abs(int(own_games) - int(other_games)) <= 1
    is_short = max(int(own_points), int(other_points)) < _MATCH_TIE_BREAK
    if set_was_close and is_short:  # the tie-break is that set's own
        return 0
    return int(own_points) - int(other_points)


def _without_brackets(remark: str | None) -> str:
    return (remark or "").strip("() ")
