"""Evidence that doubts points which may be something else: a code, or the time of a kick-off."""

import re
from collections.abc import Sequence
from dataclasses import replace
from statistics import median

from elo_xl.cells.vocabulary import plain
from elo_xl.core.cures import ChangeRule, Mend, SetRule, Suggestion
from elo_xl.logs.layout.evidence import Evidence
from elo_xl.values.codes import are_ordinary, negatives_in
from elo_xl.values.results import Outcome, add_meaning

_KICK_OFF = re.compile(r"(1\d|2[0-3]):([0-5][05])")
_FAR_ABOVE = 3  # times the usual sum of points
_IF_POINTS = Suggestion(SetRule("best score", "highest"), when="if they are points")


def wary_of_codes(evidence: Evidence) -> Evidence:
    """Make a reading of results warn of a negative score, which may mark a game not played.

    It is left as it is if it has no points, or so many different negative ones that they are real.
    """
    if not evidence.has_points:
        return evidence
    rows = zip(evidence.outcomes, *(column.plain for column in evidence.columns), strict=True)
    rated = [cell for outcome, *cells in rows if outcome and outcome.points for cell in cells]
    known_codes = negatives_in(rated)
    if are_ordinary(known_codes):
        return evidence

    def read(*cells: str) -> Outcome:
        outcome = evidence.read(*cells)
        if outcome.score is None or not outcome.points or min(outcome.points) >= 0:
            return outcome
        # All are advised at once, so that they share one warning and one cure.
        codes = negatives_in([*known_codes, *map(plain, cells)])
        meanings = ";".join(f"{code}=skip" for code in codes)
        cures = [add_meaning(meanings, when="if that marks a game not played"), _IF_POINTS]
        return outcome.doubted("came with a negative score, which was rated", cures=cures)

    return replace(evidence, read=read)


def wary_of_kick_offs(evidence: Evidence) -> Evidence:
    """Make a reading of results warn of a score such as 15:00, which may be a game's start time.

    There is no warning if both numbers are 10 or more, and their sum is not far above the usual.
    """
    if not evidence.has_points:
        return evidence
    rows = zip(evidence.outcomes, *(column.cells for column in evidence.columns), strict=True)
    totals = [
        sum(outcome.points)
        for outcome, *cells in rows
        if outcome and outcome.points and not _may_be_a_kick_off(outcome.points, cells)
    ]
    usual_total = median(totals or [0])
    cures = [Mend("clear such cells"), ChangeRule("skip them with", "results"), _IF_POINTS]

    def read(*cells: str) -> Outcome:
        outcome = evidence.read(*cells)
        points = outcome.points
        if outcome.score is None or not points or not _may_be_a_kick_off(points, cells):
            return outcome
        is_a_likely_score = min(points) >= 10 and sum(points) <= _FAR_ABOVE * usual_total
        if is_a_likely_score:
            return outcome
        return outcome.doubted("looks like a kick-off time, and was rated", cures=cures)

    return replace(evidence, read=read)


def _may_be_a_kick_off(points: tuple[float, float], cells: Sequence[str]) -> bool:
    """Say whether a game's `points` came from one cell that looks like a time, such as 15:00.

    One set among others does not count.
    """
    for cell in cells:
        time = _KICK_OFF.fullmatch(cell.strip())
        if not time:
            continue
        hour, minute = map(int, time.groups())
        # A long tie-break ends two points apart, as in 12:10, but 17:15 is likelier a time.
        is_a_tie_break = abs(hour - minute) == 2 and minute % 15 != 0
        if {hour, minute} == set(points) and not is_a_tie_break:
            return True
    return False
