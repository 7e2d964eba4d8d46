"""The Elo model as the text of formulas.

Each argument is formula text too: a reference, or an expression in brackets.
"""

from collections.abc import Mapping

from elo_xl.core.model import SCALE
from elo_xl.core.numbers import general
from elo_xl.excel.functions.arguments import INVALID, SCORES
from elo_xl.excel.functions.game import EXPECTED_DIGITS, UPDATE_DIGITS

_SCALE = general(SCALE)
_WIDEST_GAP = 100_000  # the power overflows a little further out


def text(words: str) -> str:
    """Give words as a formula's text constant, in quotation marks."""
    return '"' + words.replace('"', '""') + '"'


def replaced(formula: str, changes: Mapping[str, str]) -> str:
    """Wrap a formula in a SUBSTITUTE for each change, from the old text to the new."""
    for old, new in changes.items():
        formula = f"SUBSTITUTE({formula},{text(old)},{text(new)})"
    return formula


INVALID_TEXT = text(INVALID)


def expected(rating: str, opponent_rating: str) -> str:
    """Give the formula of the expected score."""
    return _expected_at(f"({opponent_rating} - {rating})")


def bounded_expected(rating: str, opponent_rating: str) -> str:
    """Give the formula of the expected score, with the gap in rating capped to avoid #NUM!."""
    return _expected_at(f"MAX(-{_WIDEST_GAP}, MIN({_WIDEST_GAP}, {opponent_rating} - {rating}))")


def _expected_at(gap: str) -> str:
    """Give the expected score of a player who is `gap` points below the opponent."""
    return f"1 / (1 + (10 ^ ({gap} / {_SCALE})))"


def change(k: str, score: str, expected_score: str) -> str:
    """Give the formula of the points won or lost in a game."""
    return f"{k} * ({score} - {expected_score})"


def update(rating: str, k: str, score: str, expected_score: str) -> str:
    """Give the formula of the new rating, from an expected score."""
    return f"{rating} + {change(k, score, expected_score)}"


def rating_after(rating: str, opponent_rating: str, k: str, score: str) -> str:
    """Give the formula of the new rating, from the opponent's rating."""
    return update(rating, k, score, bounded_expected(rating, opponent_rating))


def lead_for(expected_score: str) -> str:
    """Give the formula of the lead in rating that has this expected score."""
    return f"{_SCALE} * LOG10({expected_score} / (1 - {expected_score}))"


def bad_score(score: str) -> str:
    """Give a test that the score is none of 1, 0.5 and 0."""
    return f"AND({','.join(differs_from_each_score(score))})"


def differs_from_each_score(score: str) -> list[str]:
    """Give a test for each allowed score, that this score differs from it."""
    return [f"{score}<>{general(allowed)}" for allowed in SCORES]


def checked(inputs: str, k: str, score: str, formula: str) -> str:
    """Wrap a formula so that it gives "Invalid inputs" unless a game's four inputs are valid.

    The range `inputs` must hold four numbers, `k` must be 0 or more, and `score` 1, 0.5 or 0.
    """
    return (
        f"IF(COUNT({inputs})<>4,{INVALID_TEXT},"
        f"IF(OR({k}<0,{bad_score(score)}),{INVALID_TEXT},{formula}))"
    )


def first_of(cases: list[tuple[str, str]], otherwise: str) -> str:
    """Give a formula for the value of the first (test, value) whose test holds.

    It nests IFs, because Excel 2016 has no IFS.
    """
    formula = otherwise
    for test, value in reversed(cases):
        formula = f"IF({test},{value},{formula})"
    return formula


def rounded_expected(rating: str, opponent_rating: str, digits: object) -> str:
    """Give the formula of the expected score, rounded to `digits` decimal places."""
    return f"ROUND({expected(rating, opponent_rating)}, {digits})"


def rounded_update(rating: str, opponent_rating: str, k: str, score: str, digits: object) -> str:
    """Give the formula of the rounded new rating. The expected score in it is not rounded."""
    expected_score = f"({expected(rating, opponent_rating)})"
    return f"ROUND({update(rating, k, score, expected_score)}, {digits})"


def documented(inputs: str, rating: str, opponent: str, k: str, score: str) -> tuple[str, str]:
    """Give the two formulas that the manual shows: the expected score, and the new rating.

    Both check their inputs and round. `inputs` is the range of the four cells named after it.
    """
    return (
        checked(inputs, k, score, rounded_expected(rating, opponent, EXPECTED_DIGITS)),
        checked(inputs, k, score, rounded_update(rating, opponent, k, score, UPDATE_DIGITS)),
    )


DOCUMENTED_EXPECTED, DOCUMENTED_UPDATE = documented("B2:B5", "B2", "B3", "B4", "B5")
