"""Elo backwards: the input that would lead to a target rating.

Each `for_` function raises an InputError where no value reaches the target, or several do.
"""

import math

from elo_xl.core import model
from elo_xl.core.problems import InputError

LADDER_STEPS = 60  # halvings of a span of K points: more than a double can tell apart
# Above this K the expectation can grow faster than the rating, so the new rating can fall.
TURNING_K = 4 * model.SCALE / math.log(10)
# A target that was itself calculated misses a win or a loss in its last digits.
TOLERANCE = 1e-9

SEVERAL_RATINGS = "several ratings reach this target, because K is above 695"
ANY_OPPONENT = "every opponent's rating reaches this target, because K is 0"
NO_OPPONENT = "no opponent's rating reaches this target with this K and score"
ANY_K = "every K reaches this target, because the score is just as expected"
NO_K = "no K of 0 or more reaches this target with this score"
ANY_SCORE = "every score reaches this target, because K is 0"
NO_SCORE = "no score from 0 to 1 reaches this target with this K"


def for_rating(target: float, opponent_rating: float, k: float, score: float) -> float:
    """Give the rating before a game from which its result would lead to the rating `target`.

    Raises InputError if several would, which takes a very large K.
    """
    if k > TURNING_K:
        peak, trough = turning_points(opponent_rating, k, score)
        if trough <= target <= peak:
            raise InputError(SEVERAL_RATINGS)
    return ladder(target, opponent_rating, k, score)[-1]


def turning_points(opponent_rating: float, k: float, score: float) -> tuple[float, float]:
    """Give the highest and then the lowest new rating that several old ratings lead to.

    With K above TURNING_K (about 695), the rating after a game does not always rise with the rating
    before it: it rises to a peak, falls to a trough, and rises again.
    """
    # At this lead, either way, K times the slope of the expected score is exactly 1.
    lead = 2 * model.SCALE * math.acosh(math.sqrt(k / TURNING_K)) / math.log(10)
    return (
        model.rating_after(opponent_rating - lead, opponent_rating, k, score),
        model.rating_after(opponent_rating + lead, opponent_rating, k, score),
    )


def ladder(target: float, opponent_rating: float, k: float, score: float) -> list[float]:
    """Give ever closer guesses at the rating before a game that leads to the rating `target`.

    This is bisection: the answer lies in a span of K points, the first guess is its middle, and
    each step is half the one before. The last guess is the answer.
    """
    guesses = [target - model.change(k, score, model.DRAW)]
    for step in range(LADDER_STEPS):
        miss = target - model.rating_after(guesses[-1], opponent_rating, k, score)
        direction = math.copysign(1, miss) if miss else 0
        guesses.append(guesses[-1] + direction * k / 2 ** (step + 2))
    return guesses


def for_opponent_rating(target: float, rating: float, k: float, score: float) -> float:
    """Give the opponent's rating with which a game would take `rating` to `target`.

    Raises InputError if none would, or if every one would.
    """
    if k == 0:
        raise InputError(ANY_OPPONENT if _is_zero(target - rating) else NO_OPPONENT)
    expected = score - (target - rating) / k
    if min(expected, 1 - expected) * k <= TOLERANCE:  # no finite gap expects a score of 0 or 1
        raise InputError(NO_OPPONENT)
    return rating - model.lead_for(expected)


def for_k(target: float, rating: float, opponent_rating: float, score: float) -> float:
    """Give the K with which a game would take `rating` to `target`.

    Raises InputError if no K of 0 or more would, or if every one would.
    """
    surprise = model.surprise(score, model.expectation(rating - opponent_rating))
    if surprise == 0:
        raise InputError(ANY_K if _is_zero(target - rating) else NO_K)
    if _is_zero(target - rating):
        return 0.0
    k = (target - rating) / surprise
    if k < 0:
        raise InputError(NO_K)
    return k


def for_score(target: float, rating: float, opponent_rating: float, k: float) -> float:
    """Give the score, from 0 to 1, with which a game would take `rating` to `target`.

    Raises InputError if none would, or if every one would.
    """
    if k == 0:
        raise InputError(ANY_SCORE if _is_zero(target - rating) else NO_SCORE)
    score = model.expectation(rating - opponent_rating) + (target - rating) / k
    beyond_range = max(-score, score - 1)
    if beyond_range * k > TOLERANCE:
        raise InputError(NO_SCORE)
    return max(model.LOSS, min(model.WIN, score))


def _is_zero(points: float) -> bool:
    return abs(points) <= TOLERANCE
