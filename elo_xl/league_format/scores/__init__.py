"""What a league's Score may hold. Its formulas take exactly the same, in the same order."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache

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


def with_plain_dashes(text: str) -> str:
    return _replaced(text, DASHES)


@lru_cache(4_096)  # a league's rows have few different scores
def outcome_of(text: str) -> results.Outcome | None:
    """Give what a Score of points or a word means, or None if a league does not know it."""
    key = with_plain_dashes(names.key(text))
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


def read(
    text: str,
    meaning_of: Callable[[str], results.Outcome | None] = outcome_of,
    winner_first: bool = False,
) -> results.Outcome:
    """Read a game's result, such as W or 11-7, and refuse one that a league does not know.

    `text` is from `written`, so it holds no winner's name, and `meaning_of` knows the league's
    forms. With `winner_first`, the row names a winner and a loser: a loss is then refused, and a
    forfeit goes to the first.
    """
    refuse_broken(text)
    outcome = meaning_of(text)
    if outcome is None:
        raise results.unknown(text, FORMS)
    if winner_first and outcome.score == LOSS:
        raise InputError(f"{AGAINST_THE_WINNER}, not {quoted(text)}", Code.CONTRADICTION)
    outcome = results.with_award(outcome, text, {})
    if winner_first and outcome == results.FORFEIT:
        return results.forfeited(results.WON)
    return outcome


def joined(row: Sequence[str], columns: Mapping[str, int], player: int, winner_first: bool) -> str:
    """Give a row's result as one text, in which two scores are joined as 11-7.

    `columns` says where the scores are, and `player` where the first name is. With `winner_first`,
    that is a winner, and a blank score is W. A cell with an error is given as it is.
    """
    cells = [row[columns[role]] for role in ("score", "opponent score") if role in columns]
    for cell in cells:
        if cell == NO_STORED_VALUE or error_in(cell.strip()):
            return cell
    text = cells[0] if cells else ""
    if len(cells) == 2 and (names.key(cells[1]) or text in HALF_TYPED):
        text = "-".join(cells)
    if names.tidy(text):
        return text
    has_a_winner = winner_first and names.key(row[player])
    return "W" if has_a_winner else ""


def written(
    row: Sequence[str], columns: Mapping[str, int], seats: Sequence[int], winner_first: bool
) -> str:
    """Give a row's result as `joined` does, but with a winner's name turned into W or L.

    `seats` says where the player, the opponent and any partners are.
    """
    text = joined(row, columns, seats[0], winner_first)
    if outcome_of(text):
        return text
    key = names.key(text)
    is_broken = text == NO_STORED_VALUE or error_in(text.strip())
    if key not in NEVER_A_WINNER and not is_broken:
        for seat, column in enumerate(seats):
            if key == names.key(row[column]):
                is_on_first_side = seat % 2 == 0
                return "W" if is_on_first_side else "L"
    return text
