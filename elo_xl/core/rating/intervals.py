"""How far a fit's ratings, and their differences, may be from the truth: a sandwich estimate."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Matrix = NDArray[np.float64]
Whole = NDArray[np.int64]

_Z_95 = 1.959963984540054
_DOUBTED_GAMES = 4  # ties narrow an interval only once an entrant has many more games than this
_MOST_AT_ONCE = 2_000_000  # products, to bound the memory


class Votes(NamedTuple):
    """The games, in columns."""

    first: NDArray[np.int32]
    second: NDArray[np.int32]
    ends: Matrix  # three rows: the first side's wins, ties and losses
    clusters: Whole  # if there are any; 0 is alone

    def tallies(self, count: int) -> tuple[Matrix, Matrix]:
        """Wins and ties, by entrant and opponent."""
        meetings = self.first * count + self.second
        won, tied, lost = (
            np.bincount(meetings, each, count**2).reshape(count, count) for each in self.ends
        )
        return (won + lost.T).astype(float), (tied + tied.T).astype(float)

    def among(self, group: list[int], count: int) -> "Votes":
        """With the entrants numbered by their places in the group."""
        place = np.full(count, -1, np.int32)
        place[group] = np.arange(len(group))
        kept = (place[self.first] >= 0) & (place[self.second] >= 0)
        return Votes(
            place[self.first[kept]],
            place[self.second[kept]],
            self.ends[:, kept],
            self.clusters[kept],
        )


def log_chances_of(strengths: Matrix) -> Matrix:
    """The model's expectation for every pair, as a logarithm, which cannot overflow."""
    return -np.logaddexp(0, strengths[None, :] - strengths[:, None])


def laplacian(weights: Matrix) -> Matrix:
    return np.diag(weights.sum(axis=1)) - weights  # type: ignore[no-any-return]


def reaches(strengths: Matrix, wins: Matrix, ties: Matrix, clustered: Votes | None) -> Matrix:
    """Half of each 95% interval: of two entrants' difference, and on the diagonal, from the mean.

    `strengths` and `wins` may have a last entry more than `ties`, for the prior's opponent.
    """
    count, size = len(ties), len(strengths)
    ties = np.pad(ties, (0, size - count))
    chances = np.exp(log_chances_of(strengths))
    variance = (wins + wins.T + ties) * chances * chances.T
    # A game's variance is p(1 - p), less a quarter of the chance of a tie.
    total, doubt = variance.sum(axis=1), _DOUBTED_GAMES / 4
    scatter = (np.maximum(total - ties.sum(axis=1) / 4, 0) + doubt) / (total + doubt)
    inverse = np.linalg.inv(laplacian(variance) + 1)[:count]
    inverse -= inverse.mean(axis=0)

    def errors(middle: Matrix) -> Matrix:
        covariance = inverse @ middle @ inverse.T
        own = covariance.diagonal()
        return np.sqrt(np.abs(own[:, None] + own[None, :] - 2 * covariance + np.diag(own)))  # type: ignore[no-any-return]

    found = _Z_95 * errors(laplacian(variance * (scatter[:, None] + scatter[None, :]) / 2))
    if clustered is None:
        return found
    middle, clusters = _by_cluster(clustered, chances)
    variance[:count, :count] = 0  # what is left is the prior's
    # An entrant who is in few clusters can seem surer than independent games would make it.
    return np.maximum(found, _student(clusters - 1) * errors(middle + laplacian(variance)))


def _student(freedom: int) -> float:
    """The 97.5th percentile of t, by its series in 1 / freedom."""
    z, step = _Z_95, 1 / max(freedom, 1)
    return z + (z**3 + z) / 4 * step + (5 * z**5 + 16 * z**3 + 3 * z) / 96 * step**2


def _by_cluster(votes: Votes, chances: Matrix) -> tuple[Matrix, int]:
    """The summed outer products of each cluster's surprises by entrant, and their count."""
    size, (won, tied, _) = len(chances), votes.ends
    surprises = won + tied / 2 - votes.ends.sum(axis=0) * chances[votes.first, votes.second]
    cluster = np.unique(votes.clusters, return_inverse=True)[1]
    cluster = np.where(votes.clusters, cluster, len(cluster) + np.arange(len(cluster))) * size
    keys, key_of = np.unique(
        np.concatenate([cluster + votes.first, cluster + votes.second]), return_inverse=True
    )
    sums, entrants = np.bincount(key_of, np.concatenate([surprises, -surprises])), keys % size
    starts = np.flatnonzero(np.diff(keys // size, prepend=-1))
    lengths, middle = np.diff(starts, append=len(keys)), np.zeros(size * size)
    for length in np.unique(lengths).tolist():  # clusters with as many entrants go together
        alike, step = starts[lengths == length], max(1, _MOST_AT_ONCE // length**2)
        for at in range(0, len(alike), step):
            members = alike[at : at + step, None] + np.arange(length)
            who, much = entrants[members], sums[members]
            cells = who[:, :, None] * size + who[:, None, :]
            middle += np.bincount(
                cells.ravel(), (much[:, :, None] * much[:, None, :]).ravel(), size * size
            )
    return middle.reshape(size, size) * len(starts) / max(len(starts) - 1, 1), len(starts)
