"""A cell of points or sets, taken apart so that nothing in it is dropped."""

import re
from typing import NamedTuple

from elo_xl.cells.vocabulary import cells
from elo_xl.core.numbers import general, number_from_text

_NUMBER = r"(\d{1,9}(?:[.,]\d+)?½?|½)"
_BEFORE = r"(?:([^\W\d½]+)[ ,:]*)?"
_AFTER = r" ?(\(.*\)|[^\W\d½][^\d]*)?"
_POINTS = re.compile(rf"{_BEFORE}{_NUMBER} ?[-:] ?{_NUMBER}{_AFTER}")
_SET = re.compile(r"\[?(\d\d?)([-:/])(\d\d?)\]?(?: ?\((\d+)(?:[-:/](\d+))?\))?")
_SETS = re.compile(
    rf"{_BEFORE}(?P<sets>{_SET.pattern}(?:[ ,;/]+{_SET.pattern})*),? ?(?P<after>\(?[^\W\d][^\d]*)?"
)
_TIME = re.compile(r"(?:(\d{1,4}):(?=[0-5]\d:))?(\d{1,4}):([0-5]\d(?:\.\d+)?)")
_MATCH_TIE_BREAK = 10  # the points that win one


class ScoreLine(NamedTuple):
    own: float
    other: float
    before: str
    after: str  # without brackets


def points_in(text: str) -> float | None:
    text = text.strip()
    return number_from_text(text.replace("½", ".5") if text != "1/2" else ".5")


def is_time(text: str) -> bool:
    return as_seconds(text) != text


def as_seconds(text: str) -> str:
    """A time such as 1:17.5 or 1:02:03, as a number. Anything else stays as it is."""
    if not (match := _TIME.fullmatch(text.strip().replace(",", "."))):
        return text
    hours, minutes, seconds = (float(part or 0) for part in match.groups())
    return general(round(hours * 3600 + minutes * 60 + seconds, 6))


def as_remark(text: str) -> str:
    """Spell a word as it is compared with a remark after a score: with no dots or brackets."""
    return text.replace(".", "").strip("() ")


def score_line(text: str) -> ScoreLine | None:
    return _of_sets(text) or _of_points(text)


def _of_points(text: str) -> ScoreLine | None:
    if not (match := _POINTS.fullmatch(text)) or match[4] in cells("am", "pm", "hours"):
        return None
    own, other = points_in(match[2]), points_in(match[3])
    if own is None or other is None:
        return None
    return ScoreLine(own, other, match[1] or "", (match[4] or "").strip("() "))


def _of_sets(text: str) -> ScoreLine | None:
    match = _SETS.fullmatch(text)
    sets = list(_SET.finditer(match["sets"])) if match else []
    if not match or len(sets) < 2 or text == "1/2 1/2":
        return None
    if {one[2] for one in sets} >= {"/", ":"}:  # a date and a time
        return None
    leads = [int(one[1]) - int(one[3]) for one in sets]
    if sets[-1][5] and sum((lead > 0) - (lead < 0) for lead in leads) == 0:
        own, other = int(sets[-1][4]), int(sets[-1][5])
        if abs(leads[-1]) > 1 or max(own, other) >= _MATCH_TIE_BREAK:  # not the last set's own
            leads.append(own - other)
    won, lost = sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads)
    return ScoreLine(won, lost, match[1] or "", (match["after"] or "").strip("() "))
