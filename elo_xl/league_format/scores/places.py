"""What Score holds in a game of three or more sides: a place or the points of each, in turn."""

import re
from collections.abc import Sequence

from elo_xl.cells.table import refuse_broken
from elo_xl.core.cures import Mend
from elo_xl.core.model import DRAW, WIN
from elo_xl.core.numbers import general, number_from_text
from elo_xl.core.players import names
from elo_xl.core.problems import Code, InputError, or_none_if_refused, quoted
from elo_xl.core.tables.careers import ordinal, places_of
from elo_xl.league_format.scores import outcome_of
from elo_xl.values import marks, results

_BETWEEN = re.compile(r"[,;/ ]+")
_UNITS = ("points", "pts")
_FORMS = (
    "a place for each side as 2nd, 1st, 3rd, or their points as 30, 45, 12 points, or the "
    "winner's name"
)


def read(text: str, sides: int, fewest_win: bool) -> Sequence[int] | results.Outcome:
    """Give each side's place in a game with this many `sides`, or else why it is not rated.

    W is a win for the first side with the others level, and D has all level. Refuse a text that
    could be places or points, and any other that is not known.
    """
    refuse_broken(text)
    word = outcome_of(text)
    if word and word.score is None:
        return word
    if word and not word.points and word.score in (WIN, DRAW):
        return after_winner(0, sides) if word.score == WIN else [1] * sides

    parts = _BETWEEN.split(names.key(text).strip(",;/ "))
    if parts[-1] in _UNITS:
        found = [_mark_of_points(part, fewest_win) for part in parts[:-1]]
    else:
        found = [_mark_of_place(part) for part in parts]
    known = [mark for mark in found if mark is not None]
    cure = Mend(f"write {_FORMS}")
    if len(known) != len(found) or len(found) != sides:
        cause = f"the result {quoted(text)} does not say how each of {sides} sides did"
        raise InputError(cause, Code.BAD_RESULT, cures=[cure])
    are_bare_numbers = all(number_from_text(part) is not None for part in parts)
    if are_bare_numbers and (min(known) != 1 or max(known) > sides):
        cause = f"the result {quoted(text)} could be places or points"
        raise InputError(cause, Code.BAD_RESULT, cures=[cure])
    return places_of(known)


def _mark_of_points(text: str, fewest_win: bool) -> float | None:
    """Read a side's points as a number of which lower is better. Other text gives None."""
    points = number_from_text(text)
    if points is None:
        return None
    return points if fewest_win else -points


def _mark_of_place(text: str) -> float | None:
    """Read a place such as 2, 2nd or DNF as a number. Other text gives None."""
    mark = or_none_if_refused(marks.place, text)
    return None if isinstance(mark, str) else mark


def after_winner(winner: int, sides: int) -> list[int]:
    """Give the places where only the winner is known, by its position from 0."""
    return [1 if side == winner else 2 for side in range(sides)]


def text_of_places(places: Sequence[float]) -> str:
    """Write places, or any numbers of which lower is better, as "2nd, 1st, 2nd"."""
    return ", ".join(ordinal(place) for place in places_of(places))


def text_of_points(points: Sequence[float]) -> str:
    """Write the points of each side, as "30, 45, 12 points"."""
    return f"{', '.join(general(number) for number in points)} {_UNITS[0]}"
