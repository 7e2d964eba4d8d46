"""The mathematics of Elo: floats in, floats out."""

import math
from collections.abc import Sequence
from decimal import Decimal
from itertools import combinations
from numbers import Real
from typing import NamedTuple

SCALE = 400.0  # the lead that multiplies the odds by ten
_MINUS_SCALE = -SCALE  # spares a negation in every game, and gives the same digits
DEFAULT_K = 32.0
WIN, DRAW, LOSS = 1.0, 0.5, 0.0

MARGIN_DAMPING = 2.2
MARGIN_DAMPING_PER_POINT = 0.001
MARGIN_LEAST_DIVISOR = 1.0


def expectation(lead: float) -> float:
    """The expected score for a rating lead. It is exactly 0 only where the power overflows."""
    try:
        return 1.0 / (1.0 + 10.0 ** (lead / _MINUS_SCALE))  # type: ignore[no-any-return]
    except OverflowError:
        return 0.0


def surprise(score: float, expected: float) -> float:
    """The change of rating for each point of K."""
    return score - expected


def change(k: float, score: float, expected: float) -> float:
    return k * surprise(score, expected)


def side_rating(ratings: Sequence[float]) -> float:
    return sum(ratings) / len(ratings)


def result_of(own: float, other: float) -> float:
    """More points is better."""
    return WIN if own > other else LOSS if own < other else DRAW


def against_the_rest(
    ratings: Sequence[float], places: Sequence[float]
) -> tuple[list[float], list[float]]:
    """Each side's mean score and mean expected score, in a game against each other side."""
    scores, expected = [0.0] * len(ratings), [0.0] * len(ratings)
    for one, other in combinations(range(len(ratings)), 2):
        score = result_of(places[other], places[one])
        chance = expectation(ratings[one] - ratings[other])
        scores[one] += score
        scores[other] += 1 - score
        expected[one] += chance
        expected[other] += 1 - chance
    rivals = len(ratings) - 1
    return [total / rivals for total in scores], [total / rivals for total in expected]


def results_by_place(places: Sequence[float]) -> list[float]:
    """A sole first place is a win, a shared one a draw, and any other a loss."""
    best = min(places)
    first = WIN if places.count(best) == 1 else DRAW
    return [first if place == best else LOSS for place in places]


class Meeting(NamedTuple):
    opponents: Sequence[float]  # their ratings
    score: float  # the mean against them
    weight: float  # the games that each opponent counts for


def performance(meetings: Sequence[Meeting]) -> float | None:
    """The rating that expects just the score that was made. None after all wins or all losses."""
    if all(met.score == WIN for met in meetings) or all(met.score == LOSS for met in meetings):
        return None
    faced = [(rating, met.weight) for met in meetings for rating in met.opponents]
    scored = sum(met.score * met.weight * len(met.opponents) for met in meetings)
    lead = lead_for(min(max(scored / sum(weight for _, weight in faced), 1e-15), 1 - 1e-15))
    low, high = min(faced)[0] + lead, max(faced)[0] + lead
    guess = (low + high) / 2
    while high - low > 1e-7:  # Newton's method, kept within bounds that close in
        chances = [(expectation(guess - rating), weight) for rating, weight in faced]
        miss = scored - sum([chance * weight for chance, weight in chances])
        slope = sum([chance * (1 - chance) * weight for chance, weight in chances])
        step = miss / slope * SCALE / math.log(10) if slope else math.inf
        if abs(step) < 1e-7:
            return guess + step
        low, high = (guess, high) if miss > 0 else (low, guess)
        guess = guess + step if low < guess + step < high else (low + high) / 2
        if guess in (low, high):  # no double lies between them
            break
    return guess


def rating_after(rating: float, opponent_rating: float, k: float, score: float) -> float:
    return rating + change(k, score, expectation(rating - opponent_rating))


def lead_for(expected: float) -> float:
    """The inverse of `expectation`, for an expected score strictly between 0 and 1."""
    return SCALE * math.log10(expected / (1 - expected))


def margin_multiplier(margin: float, lead: float, score: float) -> float:
    """What K is multiplied by for a margin of points, given the first side's lead and score."""
    divisor = MARGIN_LEAST_DIVISOR
    if score != DRAW:
        winners_lead = lead if score == WIN else -lead
        # Without the floor, an upset of 2,200 points would divide by zero.
        divisor = max(divisor, MARGIN_DAMPING + MARGIN_DAMPING_PER_POINT * winners_lead)
    return math.log(max(margin, 1.0) + 1.0) * MARGIN_DAMPING / divisor


def regressed(rating: float, mean: float, share: float) -> float:
    return rating + share * (mean - rating)


def expected_score(rating: float, opponent_rating: float) -> float:
    """The chance of a win plus half the chance of a draw, unrounded.

    Raises ValueError unless both ratings are finite numbers.
    """
    return expectation(_finite("rating", rating) - _finite("opponent_rating", opponent_rating))


def updated_rating(rating: float, opponent_rating: float, k: float, score: float) -> float:
    """The rating after one game, unrounded. `score` is any number from 0 to 1.

    Raises ValueError for a value that is no finite number, a negative k or another score.
    """
    k, score = _finite("k", k), _finite("score", score)
    if k < 0:
        raise ValueError(f"k must be 0 or more, not {k}")
    if not LOSS <= score <= WIN:
        raise ValueError(f"score must be from 0 to 1, not {score}")
    ratings = _finite("rating", rating), _finite("opponent_rating", opponent_rating)
    return _finite("the new rating", rating_after(*ratings, k, score))


def as_finite(value: object) -> float | None:
    """`value` as a float, if it is a finite number. Booleans and numeric text are not."""
    if isinstance(value, bool) or not isinstance(value, float | Real | Decimal):
        return None
    try:
        number = float(value)
    except (OverflowError, ValueError):
        return None
    return number if math.isfinite(number) else None


def _finite(name: str, value: object) -> float:
    number = as_finite(value)
    if number is None:
        raise ValueError(f"{name} must be a finite number, not {value!r}")
    return number
