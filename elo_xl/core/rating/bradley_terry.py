"""Bradley-Terry ratings on the Elo scale: the order of the games does not matter.

Entrants are numbered in the order of their names. A matrix has a row for each entrant, and a
column for each opponent.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from operator import itemgetter

import numpy as np
from numpy.typing import NDArray

from elo_xl.core import model
from elo_xl.core.cures import Mend, SetRule, UseJob
from elo_xl.core.games import Games, Side
from elo_xl.core.players import names
from elo_xl.core.problems import InputError
from elo_xl.core.rating import intervals, linkage
from elo_xl.core.rating.intervals import Matrix, Votes, laplacian, log_chances_of
from elo_xl.core.rules import Rules

MOST_ENTRANTS = 2_000  # time grows with the cube of this, and memory with its square
_POINTS = model.SCALE / math.log(10)  # rating points to a unit of log odds
_MOST_STEPS = 200
_RATE_INSTEAD = UseJob("rate")


@dataclass(frozen=True)
class Estimates:
    """What a fit found, by the entrants' numbers."""

    names: list[str]
    games: list[int]
    games_not_counted: list[int]  # those against entrants who have no finite rating
    why_unrated: dict[int, str]
    rated: list[int]  # in rising order; the fields below go by position in this list
    ratings: Matrix
    half_widths: Matrix  # of the 95% intervals, as `intervals.half_widths` gives them


def fit(games: Games, rules: Rules) -> Estimates:
    """Find the ratings under which all the results are likeliest, and their 95% intervals.

    Without the rule prior, only the largest group that wins and ties link both ways is rated: an
    unbeaten player, say, has no finite rating. Raises InputError for games that cannot be fitted.
    """
    _refuse_unless_one_against_one(games, rules)
    entrants, votes = _votes(games)
    wins, ties = votes.tallies(len(entrants))
    met = wins + wins.T + ties
    scored = wins + ties / 2
    if rules.prior:
        rated = list(range(len(entrants)))
        why_unrated = {}
    else:
        rated = linkage.largest_group(scored > 0, met)
        why_unrated = linkage.reasons_outside(rated, scored > 0)

    ratings = np.zeros(0)
    half_widths = np.zeros((0, 0))
    if rated:
        within = np.ix_(rated, rated)
        strengths = _maximum_likelihood(_with_prior(scored[within], rules.prior))
        clustered = votes.among(rated, len(entrants)) if games.cluster else None
        prior_wins = _with_prior(wins[within], rules.prior)
        in_log_odds = intervals.half_widths(strengths, prior_wins, ties[within], clustered)
        half_widths = _POINTS * in_log_odds
        of_entrants = strengths[: len(rated)]  # without the prior's opponent
        ratings = rules.start_rating + _POINTS * (of_entrants - of_entrants.mean())

    played = met.sum(axis=1).astype(int)
    not_counted = played - met[:, rated].sum(axis=1).astype(int)
    return Estimates(
        entrants, played.tolist(), not_counted.tolist(), why_unrated, rated, ratings, half_widths
    )


def _refuse_unless_one_against_one(games: Games, rules: Rules) -> None:
    """Raise an InputError for games of teams or of three or more sides, or scored as shares."""
    if any(games.others):
        cause = "a fit needs two sides a game, and this log has more"
        raise InputError(cause, cures=[_RATE_INSTEAD])
    if games.has_teams:
        cause = "a fit needs one name a side, and this log has partners"
        raise InputError(cause, cures=[_RATE_INSTEAD])
    if rules.scoring == "share":
        cause = "a fit counts whole games, so scoring cannot be share"
        raise InputError(cause, cures=[SetRule("scoring", to="each"), _RATE_INSTEAD])


def _with_prior(scored: Matrix, draws: float) -> Matrix:
    """Add an imaginary opponent, with whom every player has drawn `draws` games.

    `scored` has the points that each player (row) took from each other (column). The opponent is a
    new last row and column. With no draws, nothing is added.
    """
    if not draws:
        return scored
    wider = np.pad(scored, (0, 1), constant_values=draws / 2)
    wider[-1, -1] = 0
    return wider


def _votes(games: Games) -> tuple[list[str], Votes]:
    """Give the names of all who played, in order, and the games as arrays of indexes into them.

    They go by name so that not even a fit's last digits depend on the order of the rows. Raises
    InputError if there are too many to fit.
    """
    first = _lone_players(games.first)
    second = _lone_players(games.second)
    roster = games.roster.names
    has_played = np.zeros(len(roster), bool)
    has_played[first] = True
    has_played[second] = True
    players = np.flatnonzero(has_played).tolist()
    count = len(players)
    if count > MOST_ENTRANTS:
        cause = f"the log has {count:,} entrants, and a fit takes at most {MOST_ENTRANTS:,}"
        raise InputError(cause, cures=[Mend("leave some out"), _RATE_INSTEAD])
    players.sort(key=lambda player: names.key(roster[player]))
    entrant_of = np.zeros(len(roster), np.int32)
    entrant_of[players] = np.arange(count)
    clusters = np.array(games.cluster, np.int64)
    votes = Votes(entrant_of[first], entrant_of[second], _records(games), clusters)
    return [roster[player] for player in players], votes


def _lone_players(sides: Sequence[Side]) -> NDArray[np.int32]:
    """Give the player's number for each of these sides of one player, as an array."""
    return np.fromiter(map(itemgetter(0), sides), np.int32, len(sides))


def _records(games: Games) -> Matrix:
    """Give three rows, with the first side's wins, ties and losses in each game or series."""
    if games.record:
        return np.ascontiguousarray(np.array(games.record, float).T)
    scores = np.fromiter(games.score, float, len(games))
    counts = np.array(games.count or 1, float)
    return np.array([(scores == result) * counts for result in (model.WIN, model.DRAW, model.LOSS)])


def _maximum_likelihood(scored: Matrix) -> Matrix:
    """Find the strengths, in log odds with a mean of 0, that make the results likeliest.

    `scored` has the points that each player (row) took from each other (column). This is Newton's
    method, and raises InputError if it does not settle.
    """
    met = scored + scored.T
    strengths = np.zeros(len(scored))
    log_chances = log_chances_of(strengths)
    for _ in range(_MOST_STEPS):
        chances = np.exp(log_chances)
        likelihood = (scored * log_chances).sum()
        gradient = (scored - met * chances).sum(axis=1)
        # Adding one to every entry of the system holds the mean at zero.
        step = np.linalg.solve(laplacian(met * chances * chances.T) + 1, gradient)
        if gradient @ step < 1e-14:  # the step would gain next to nothing
            strengths += step
            strengths -= strengths.mean()
            return strengths
        while True:  # halve a step that would make the results less likely
            log_chances = log_chances_of(strengths + step)
            # The log likelihood is negative, so the factor forgives a rounding error.
            if (scored * log_chances).sum() >= likelihood * (1 + 1e-12):
                break
            step /= 2
        strengths += step
    cause = "the fit did not settle, because the results are too one-sided"
    raise InputError(cause, cures=[_RATE_INSTEAD])
