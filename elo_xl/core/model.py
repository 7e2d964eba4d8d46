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

# Under the rule margin, a favourite's win counts for less than an underdog's by as many points.
MARGIN_DAMPING = 2.2
MARGIN_DAMPING_PER_POINT = 0.001
MARGIN_LEAST_DIVISOR = 1.0

_PRECISION = 1e-7  # of a performance, in rating points
_LEAST_SHARE = 1e-15  # a share of 0 or 1 stands for no finite lead


def expectation(lead: float) -> float:
    """Give the expected score, from 0 to 1, of a side that is `lead` rating points ahead."""
    try:
        return 1.0 / (1.0 + 10.0 ** (lead / _MINUS_SCALE))  # type: ignore[no-any-return]
    except OverflowError:  # so far behind that no float holds the odds
        return 0.0


def surprise(score: float, expected: float) -> float:
    """Give how far a score beat the expected one. Times K, that is the change of rating."""
    return score - expected


def change(k: float, score: float, expected: float) -> float:
    """Give the points that a game adds to a rating."""
    return k * surprise(score, expected)


def side_rating(ratings: Sequence[float]) -> float:
    """Give the rating of a side, which is the mean of its players' ratings."""
    return sum(ratings) / len(ratings)


def result_of(points: float, opponent_points: float) -> float:
    """Give WIN, DRAW or LOSS for a side's points against its opponent's. More is better."""
    if points > opponent_points:
        return WIN
    return LOSS if points < opponent_points else DRAW


def against_the_rest(
    ratings: Sequence[float], places: Sequence[float]
) -> tuple[list[float], list[float]]:
    """Give each side's mean score and mean expected score, as if it played each other side.

    Both arguments have an entry for each side of one game. The lower place beats the higher.
    """
    scores = [0.0] * len(ratings)
    expected = [0.0] * len(ratings)
    for one, other in combinations(range(len(ratings)), 2):
        score = result_of(places[other], places[one])  # the lower place wins
        chance = expectation(ratings[one] - ratings[other])
        scores[one] += score
        scores[other] += 1 - score
        expected[one] += chance
        expected[other] += 1 - chance
    opponent_count = len(ratings) - 1
    return [total / opponent_count for total in scores], [
        total / opponent_count for total in expected
    ]


def results_by_place(places: Sequence[float]) -> list[float]:
    """Give each side's result: a sole first place wins, a shared one draws, any other loses."""
    best = min(places)
    first = WIN if places.count(best) == 1 else DRAW
    return [first if place == best else LOSS for place in places]


class Meeting(NamedTuple):
    """One of a player's games, as it counts towards a performance."""

    opponents: Sequence[float]  # their ratings
    score: float  # the mean against them
    weight: float  # the games that each opponent counts for


def performance(meetings: Sequence[Meeting]) -> float | None:
    """Give a player's performance: the rating at which their total score was just as expected.

    It is None if they won every game or lost every game, as no finite rating expects that.
    """
    if all(met.score == WIN for met in meetings) or all(met.score == LOSS for met in meetings):
        return None
    faced = [(rating, met.weight) for met in meetings for rating in met.opponents]
    scored = sum(met.score * met.weight * len(met.opponents) for met in meetings)
    return _rating_that_expects(scored, faced)


def _rating_that_expects(scored: float, faced: Sequence[tuple[float, float]]) -> float:
    """Find the rating whose expected total score against some opponents is `scored`.

    `faced` has each opponent's rating and the number of games against them. This is Newton's
    method, which halves the range instead wherever a step would leave it.
    """
    share = scored / sum(weight for _, weight in faced)
    lead = lead_for(min(max(share, _LEAST_SHARE), 1 - _LEAST_SHARE))
    ratings = [rating for rating, _ in faced]
    # The answer lies between those for facing only the weakest, and only the strongest.
    low = min(ratings) + lead
    high = max(ratings) + lead
    guess = (low + high) / 2
    while high - low > _PRECISION:
        chances = [(expectation(guess - rating), weight) for rating, weight in faced]
        miss = scored - sum([chance * weight for chance, weight in chances])
        slope = sum([chance * (1 - chance) * weight for chance, weight in chances])
        # The slope is for a unit of log odds, which is SCALE / ln 10 rating points.
        step = miss / slope * SCALE / math.log(10) if slope else math.inf
        if abs(step) < _PRECISION:
            return guess + step
        if miss > 0:
            low = guess
        else:
            high = guess
        guess += step
        if not low < guess < high:
            guess = (low + high) / 2
        if guess in (low, high):  # no double lies between them
            break
    return guess


def rating_after(rating: float, opponent_rating: float, k: float, score: float) -> float:
    """Give the rating after one game. Unlike `updated_rating`, it checks nothing."""
    return rating + change(k, score, expectation(rating - opponent_rating))


def lead_for(expected: float) -> float:
    """Give the rating lead that has this expected score, which is strictly between 0 and 1."""
    return SCALE * math.log10(expected / (1 - expected))


def margin_multiplier(margin: float, lead: float, score: float) -> float:
    """Give the number by which K is multiplied for a game won by `margin` points.

    It grows with the logarithm of the margin, and shrinks as the winner's lead in rating grows,
    since favourites win by more anyway. `lead` and `score` are the first side's.
    """
    divisor = MARGIN_LEAST_DIVISOR
    if score != DRAW:
        winners_lead = lead if score == WIN else -lead
        # Without the floor, an upset of 2,200 points would divide by zero.
        divisor = max(divisor, MARGIN_DAMPING + MARGIN_DAMPING_PER_POINT * winners_lead)
    return math.log(max(margin, 1.0) + 1.0) * MARGIN_DAMPING / divisor


def regressed(rating: float, mean: float, share: float) -> float:
    """Pull a rating this share of the way to the mean."""
    return rating + share * (mean - rating)


def expected_score(rating: float, opponent_rating: float) -> float:
    """Give the chance of a win plus half the chance of a draw, unrounded.

    Raises ValueError unless both ratings are finite numbers.
    """
    rating = _finite("rating", rating)
    opponent_rating = _finite("opponent_rating", opponent_rating)
    return expectation(rating - opponent_rating)


def updated_rating(rating: float, opponent_rating: float, k: float, score: float) -> float:
    """Give the rating after one game, unrounded. `score` is any number from 0 to 1.

    Raises ValueError for a value that is no finite number, a negative k or another score.
    """
    k = _finite("k", k)
    score = _finite("score", score)
    if k < 0:
        raise ValueError(f"k must be 0 or more, not {k}")
    if not LOSS <= score <= WIN:
        raise ValueError(f"score must be from 0 to 1, not {score}")
    rating = _finite("rating", rating)
    opponent_rating = _finite("opponent_rating", opponent_rating)
    return _finite("the new rating", rating_after(rating, opponent_rating, k, score))


def as_finite(value: object) -> float | None:
    """Give `value` as a float, if it is a finite number. Booleans and numeric text are not."""
    if isinstance(value, bool) or not isinstance(value, float | Real | Decimal):
        return None
    try:
        number = float(value)
    except (OverflowError, ValueError):
        return None
    return number if math.isfinite(number) else None


def _finite(name: str, value: object) -> float:
    """Give an argument as a float, or raise a ValueError that names it."""
    number = as_finite(value)
    if number is None:
        raise ValueError(f"{name} must be a finite number, not {value!r}")
    return number
