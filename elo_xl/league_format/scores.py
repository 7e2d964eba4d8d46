"""What a league's Score may hold. Its formulas take exactly the same, in the same order."""

import re
from collections.abc import Mapping, Sequence

from elo_xl.cells.contents import error_in
from elo_xl.cells.table import NO_STORED_VALUE, refuse_broken
from elo_xl.core.model import LOSS, result_of
from elo_xl.core.players import names
from elo_xl.core.problems import Code, InputError, quoted
from elo_xl.values import results

MOST_SETS, MOST_DIGITS = 5, 6
FORMS = "W, D or L, points such as 11-7, or the winner's name"
AGAINST_THE_WINNER = "the score says that the winner lost. Put the winner's points first"
# Replaced in this order. Phones and Word type the longer dashes.
DASHES = dict.fromkeys("‐‑–—−", "-")
BETWEEN_SETS = dict.fromkeys(",;", " ")
BETWEEN_POINTS = dict.fromkeys((":", " -", "- "), "-")
HALF_TYPED = ("1", "0")  # points that would pass for a result until the opponent's are typed
NEVER_A_WINNER = ("true", "false")  # as text, a tick box cannot be told from a name

_POINTS = rf"[0-9]{{1,{MOST_DIGITS}}}"
_SETS = re.compile(rf"{_POINTS}-{_POINTS}( {_POINTS}-{_POINTS}){{0,{MOST_SETS - 1}}}")


def _replaced(text: str, changes: Mapping[str, str]) -> str:
    for old, new in changes.items():
        text = text.replace(old, new)
    return text


def outcome_of(text: str) -> results.Outcome | None:
    key = _replaced(names.key(text), DASHES)
    return _of_points(key) or results.LEAGUE_WORDS.get(key)


def _of_points(key: str) -> results.Outcome | None:
    """11-7 by its points, and 6-4 3-6 7-5 by the sets won."""
    line = _replaced(names.tidy(_replaced(key, BETWEEN_SETS)), BETWEEN_POINTS)
    if not _SETS.fullmatch(line):
        return None
    sets = [[*map(float, each.split("-"))] for each in line.split()]
    own, other = sets[0]
    if len(sets) > 1:
        own, other = sum(a > b for a, b in sets), sum(a < b for a, b in sets)
    return results.Outcome(result_of(own, other), abs(own - other), points=(own, other))


def read(text: str, winner_first: bool = False) -> results.Outcome:
    """`text` is from `written`, so a winner's name has become W or L."""
    refuse_broken(text)
    if (outcome := outcome_of(text)) is None:
        raise results.unknown(text, FORMS)
    if winner_first and outcome.score == LOSS:
        raise InputError(f"{AGAINST_THE_WINNER}, not {quoted(text)}", Code.CONTRADICTION)
    outcome = results.with_award(outcome, text, {})
    if winner_first and outcome == results.FORFEIT:
        return results.forfeited(results.WON)
    return outcome


def written(
    row: Sequence[str], columns: Mapping[str, int], seats: Sequence[int], winner_first: bool
) -> str:
    """A row's result as one text."""
    cells = [row[columns[role]] for role in ("score", "opponent score") if role in columns]
    for cell in cells:
        if cell == NO_STORED_VALUE or error_in(cell.strip()):
            return cell
    text = cells[0] if cells else ""
    if cells[1:] and (names.key(cells[1]) or text in HALF_TYPED):
        text = "-".join(cells)
    key = names.key(text)
    if not key:
        return "W" if winner_first and names.key(row[seats[0]]) else ""
    if key not in NEVER_A_WINNER and not outcome_of(text):
        for seat, column in enumerate(seats):
            if key == names.key(row[column]):
                return "WL"[seat % 2]
    return text
