"""What a league's Score may hold. Its formulas take exactly the same, in the same order."""

import re
from collections.abc import Mapping, Sequence

from elo_xl.cells.contents import error_in
from elo_xl.cells.table import NO_STORED_VALUE, refuse_broken
from elo_xl.core.model import LOSS, result_of
from elo_xl.core.players import names
from elo_xl.core.problems import Code, InputError, quoted
from elo_xl.values import results

MOST_SETS = 5
MOST_DIGITS = 6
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
    """Replace each key of `changes` in a text by its value, in their order."""
    for old, new in changes.items():
        text = text.replace(old, new)
    return text


def outcome_of(text: str) -> results.Outcome | None:
    """Give what a Score of points or a word means, or None if a league does not know it."""
    key = _replaced(names.key(text), DASHES)
    return _of_points(key) or results.LEAGUE_WORDS.get(key)


def _of_points(key: str) -> results.Outcome | None:
    """Read a score such as 11-7 by its points, and 6-4 3-6 7-5 by the sets won. Else give None."""
    spaced = names.tidy(_replaced(key, BETWEEN_SETS))
    line = _replaced(spaced, BETWEEN_POINTS)
    if not _SETS.fullmatch(line):
        return None
    sets = [_points_in(text) for text in line.split()]
    if len(sets) == 1:
        first, second = sets[0]
    else:
        first = sum(won > lost for won, lost in sets)
        second = sum(won < lost for won, lost in sets)
    return results.Outcome(result_of(first, second), abs(first - second), points=(first, second))


def _points_in(one_set: str) -> tuple[float, float]:
    first, second = one_set.split("-")
    return float(first), float(second)


def read(text: str, winner_first: bool = False) -> results.Outcome:
    """Read a game's result, such as W or 11-7, and refuse one that a league does not know.

    `text` is from `written`, so it holds no winner's name. With `winner_first`, the row names a
    winner and a loser: a loss is then refused, and a forfeit goes to the first.
    """
    refuse_broken(text)
    outcome = outcome_of(text)
    if outcome is None:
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
    """Give a row's result as one text: two scores are joined, and a winner's name is W or L.

    `columns` says where the scores are, and `seats` where the player, the opponent and any partners
    are. With `winner_first`, those are a winner and a loser, and a blank score is W. A cell with an
    error is given as it is.
    """
    cells = [row[columns[role]] for role in ("score", "opponent score") if role in columns]
    for cell in cells:
        if cell == NO_STORED_VALUE or error_in(cell.strip()):
            return cell
    text = cells[0] if cells else ""
    if len(cells) == 2 and (names.key(cells[1]) or text in HALF_TYPED):
        text = "-".join(cells)
    key = names.key(text)
    if not key:
        has_a_winner = winner_first and names.key(row[seats[0]])
        return "W" if has_a_winner else ""
    if key not in NEVER_A_WINNER and not outcome_of(text):
        for seat, column in enumerate(seats):
            if key == names.key(row[column]):
                is_on_first_side = seat % 2 == 0
                return "W" if is_on_first_side else "L"
    return text
