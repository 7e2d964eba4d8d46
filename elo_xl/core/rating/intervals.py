"""How far a fit's ratings, and their differences, may be from the truth: a sandwich estimate.

The covariance of the strengths is bread × filling × bread. The bread is the inverse of the
model's information, and the filling is how much the results really scatter.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Matrix = NDArray[np.float64]
Integers = NDArray[np.int64]

_Z_95 = 1.959963984540054
_DOUBTED_GAMES = 4  # ties narrow an interval only once an entrant has many more games than this
_MOST_AT_ONCE = 2_000_000  # products, to bound the memory


class Votes(NamedTuple):
    """The games of a fit, in columns."""

    first: NDArray[np.int32]
    second: NDArray[np.int32]
    records: Matrix  # three rows: the first side's wins, ties and losses
    clusters: Integers  # empty if there are none; a game in cluster 0 stands alone

    def tallies(self, count: int) -> tuple[Matrix, Matrix]:
        """Give a matrix of the wins of `count` players, by player and opponent, and one of ties."""
        cell_of_game = self.first * count + self.second
        won, tied, lost = (
            np.bincount(cell_of_game, results, count**2).reshape(count, count)
            for results in self.records
        )
        wins = won + lost.T
        ties = tied + tied.T
        return wins.astype(float), ties.astype(float)

    def among(self, group: list[int], count: int) -> "Votes":
        """Keep only the games between players in `group`, renumbered by their indexes in it.

        `count` is the number of players in all.
        """
        position = np.full(count, -1, np.int32)
        position[group] = np.arange(len(group))
        is_kept = (position[self.first] >= 0) & (position[self.second] >= 0)
        return Votes(
            position[self.first[is_kept]],
            position[self.second[is_kept]],
            self.records[:, is_kept],
            self.clusters[is_kept],
        )


def log_chances_of(strengths: Matrix) -> Matrix:
    """Give the logarithm of each player's (row) expected score against each other (column).

    `strengths` are ratings in log odds. As logarithms, the results cannot overflow.
    """
    return -np.logaddexp(0, strengths[None, :] - strengths[:, None])


def laplacian(weights: Matrix) -> Matrix:
    """Give the negated weights, with each row's sum on the diagonal."""
    return np.diag(weights.sum(axis=1)) - weights  # type: ignore[no-any-return]


def half_widths(strengths: Matrix, wins: Matrix, ties: Matrix, clustered: Votes | None) -> Matrix:
    """Give half the width of the 95% interval of the gap in strength between each two players.

    The diagonal is for each player's gap from the mean. All is in log odds. `wins` and `ties` go by
    player and opponent. `strengths` and `wins` may have one entry more, at the end, for the
    imaginary opponent of the rule prior. `clustered` has the games, if some are not independent.
    """
    entrants = len(ties)
    ties = np.pad(ties, (0, len(strengths) - entrants))
    chances = np.exp(log_chances_of(strengths))
    variance = (wins + wins.T + ties) * chances * chances.T
    # A sandwich estimate: the bread inverts the model's information, and the filling is how much
    # the results scatter. Adding one makes it invertible, as only differences are known.
    inverse = np.linalg.inv(laplacian(variance) + 1)
    bread = inverse[:entrants].astype(float, copy=False)
    bread -= bread.mean(axis=0)

    scatter = _share_left_after_ties(variance, ties)
    filling = laplacian(variance * (scatter[:, None] + scatter[None, :]) / 2)
    if_independent = _Z_95 * _standard_errors(bread, filling)
    if clustered is None:
        return if_independent

    filling, clusters = _filling_by_cluster(clustered, chances)
    variance[:entrants, :entrants] = 0  # what is left is the prior's
    errors = _standard_errors(bread, filling + laplacian(variance))
    # An entrant who is in few clusters can seem surer than independent games would make it.
    return np.maximum(if_independent, _t_for_95_percent(clusters - 1) * errors)


def _share_left_after_ties(variance: Matrix, ties: Matrix) -> Matrix:
    """Give the share of each player's variance that is left once their ties are allowed for.

    Both matrices go by player and opponent. A game's variance is p(1 - p), less a quarter of the
    chance of a tie.
    """
    total = variance.sum(axis=1)
    with_ties = np.maximum(total - ties.sum(axis=1) / 4, 0)
    doubt = _DOUBTED_GAMES / 4  # as if a few more even games had no tie
    shares: Matrix = (with_ties + doubt) / (total + doubt)
    return shares


def _standard_errors(bread: Matrix, filling: Matrix) -> Matrix:
    """Give the standard error of the gap between each two strengths, and on the diagonal of each.

    `bread` and `filling` are the parts of a sandwich estimate of the strengths' covariance.
    """
    covariance = bread @ filling @ bread.T
    variances = covariance.diagonal()
    of_differences = variances[:, None] + variances[None, :] - 2 * covariance
    return np.sqrt(np.abs(of_differences + np.diag(variances)))


def _t_for_95_percent(freedom: int) -> float:
    """Give the 97.5th percentile of Student's t, by its series in 1 / freedom."""
    z = _Z_95
    inverse = 1 / max(freedom, 1)
    return z + (z**3 + z) / 4 * inverse + (5 * z**5 + 16 * z**3 + 3 * z) / 96 * inverse**2


def _filling_by_cluster(votes: Votes, chances: Matrix) -> tuple[Matrix, int]:
    """Measure how the results scatter, where games in one cluster are not independent.

    A player's surprise in a cluster is their score less their expected score, which `chances` has
    by player and opponent. This gives the sum over the clusters of the product of each two players'
    surprises, which is the middle of a sandwich estimate, and the number of clusters.
    """
    size = len(chances)
    clusters, entrants, surprises = _surprises_by_cluster(votes, chances)
    starts = np.flatnonzero(np.diff(clusters, prepend=-1))
    lengths = np.diff(starts, append=len(clusters))
    filling = np.zeros(size * size)
    # Clusters that have the same number of entrants fit in one array.
    for length in np.unique(lengths).tolist():
        starts_of_length = starts[lengths == length]
        at_once = max(1, _MOST_AT_ONCE // length**2)
        for at in range(0, len(starts_of_length), at_once):
            entries = starts_of_length[at : at + at_once, None] + np.arange(length)
            members = entrants[entries]
            amounts = surprises[entries]
            cells = members[:, :, None] * size + members[:, None, :]
            products = amounts[:, :, None] * amounts[:, None, :]
            filling += np.bincount(cells.ravel(), products.ravel(), size * size)
    count = len(starts)
    # n / (n - 1) is the usual correction for a small sample.
    return filling.reshape(size, size) * count / max(count - 1, 1), count


def _surprises_by_cluster(votes: Votes, chances: Matrix) -> tuple[Integers, Integers, Matrix]:
    """Sum up by how much each player beat their expected score in each cluster of related games.

    `chances` has the expected scores by player and opponent. It gives three arrays, sorted by the
    first: the cluster, the player and the sum.
    """
    size = len(chances)
    won, tied, _ = votes.records
    expected = votes.records.sum(axis=0) * chances[votes.first, votes.second]
    surprises = won + tied / 2 - expected

    _, shared_cluster = np.unique(votes.clusters, return_inverse=True)
    lone_cluster = len(shared_cluster) + np.arange(len(shared_cluster))
    cluster = np.where(votes.clusters, shared_cluster, lone_cluster)

    # One number stands for a cluster and an entrant.
    key_of_side = np.concatenate([cluster * size + votes.first, cluster * size + votes.second])
    keys, position_of_key = np.unique(key_of_side, return_inverse=True)
    sums = np.bincount(position_of_key, np.concatenate([surprises, -surprises]))
    return keys // size, keys % size, sums.astype(float, copy=False)
