"""Which entrants a fit can rate.

Ratings are finite only in a group where a chain of wins or ties leads from each entrant to each
other. `took_points` says, by entrant and opponent, whether the entrant ever won or tied.
"""

import numpy as np
from numpy.typing import NDArray

from elo_xl.core.rating.intervals import Matrix

Mask = NDArray[np.bool_]


def largest_group(took_points: Mask, met: Matrix) -> list[int]:
    """Give the largest group of players in which wins or ties lead from each to every other.

    Only such a group has finite ratings. By player and opponent, `took_points` says who ever won or
    tied, and `met` counts the games. Between groups of one size, the most games decide, and then
    the lowest player number.
    """

    def size_of(group: list[int]) -> tuple[int, float, int]:
        games = met[np.ix_(group, group)].sum()
        return len(group), games, -group[0]

    return max(_groups(took_points), key=size_of, default=[])


def _groups(took_points: Mask) -> list[list[int]]:
    """Give each group of two or more players in which wins or ties lead from each to every other.

    `took_points` says, by player and opponent, who ever won or tied. These are its strongly
    connected components: each is all who both reach one player and are reached from them.
    """
    gave_points = np.ascontiguousarray(took_points.T)
    groups = []
    pending = [np.ones(len(took_points), bool)]
    while pending:
        part = pending.pop()
        members = np.flatnonzero(part)
        if len(members) < 2:
            continue
        pivot = [int(members[len(members) // 2])]
        below = _reached(took_points, pivot, part)
        above = _reached(gave_points, pivot, part)
        group = np.flatnonzero(below & above).tolist()
        if len(group) > 1:
            groups.append(group)
        # Any other group lies wholly within one of these three.
        pending += [below & ~above, above & ~below, part & ~below & ~above]
    return groups


def reasons_outside(group: list[int], took_points: Mask) -> dict[int, str]:
    """Give the words for why each player outside the rated `group` has no finite rating.

    `took_points` says, by player and opponent, who ever won or tied.
    """
    everyone = np.ones(len(took_points), bool)
    below = _reached(took_points, group, everyone)
    above = _reached(took_points.T, group, everyone)
    linked = _reached(took_points | took_points.T, group, everyone)
    unbeaten = ~np.any(took_points, axis=0)
    winless = ~np.any(took_points, axis=1)

    def reason(entrant: int) -> str:
        if unbeaten[entrant]:
            return "unbeaten, with no loss or tie"
        if winless[entrant]:
            return "winless, with no win or tie"
        if above[entrant]:
            return "its group never lost to or tied with the rated group"
        if below[entrant]:
            return "its group never beat or tied with the rated group"
        if linked[entrant] or not group:
            return "no chain of wins and losses ties it to a rated group"
        return "its group never met the rated group"

    outside = np.flatnonzero(~(above & below)).tolist()
    return {entrant: reason(entrant) for entrant in outside}


def _reached(edges: Mask, start: list[int], allowed: Mask) -> Mask:
    """Mark the players in `start`, and all to whom a chain of `allowed` players leads from them.

    `edges[a, b]` says whether a chain may go from a to b.
    """
    reached = np.zeros(len(edges), bool)
    frontier = np.array(start, int)
    while len(frontier):
        reached[frontier] = True
        neighbours = edges[frontier].any(axis=0)
        frontier = np.flatnonzero(neighbours & allowed & ~reached)
    return reached
