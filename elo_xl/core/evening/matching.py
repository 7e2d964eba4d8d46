"""Boards with the fewest repeats, and then the closest ratings.

Players go by their places in a list of ratings, which runs from the highest down.
"""

from collections.abc import Collection, Iterable, Sequence
from functools import cache
from itertools import chain, combinations

from elo_xl.core.games import Side
from elo_xl.core.tables.rows import RANK_STEPS

Board = tuple[Side, Side]
Repeats = Collection[tuple[int, int]]  # the earlier place first

MOST_EXACT = 60  # the time of a full matching is nearly cubic
_BLOCK, _SEAM = 20, 5  # boards that are matched together, and those on each side of a join
_REACH = 3  # foursomes this far apart may exchange players


def pairs(ratings: Sequence[float], repeats: Repeats) -> list[Board]:
    """The best there are or, for a large field, among near neighbours."""
    found = [(at, at + 1) for at in range(0, len(ratings), 2)]
    block = len(found) if len(ratings) <= MOST_EXACT else _BLOCK
    starts = range(0, len(found), block)
    seams = (slice(start - _SEAM, start + _SEAM) for start in starts[1:])
    for part in (*(slice(start, start + block) for start in starts), *seams):
        found[part] = _best_pairs(sorted(chain(*found[part])), ratings, repeats)
    return [((one,), (other,)) for one, other in found]


def _best_pairs(
    players: list[int], ratings: Sequence[float], repeats: Repeats
) -> list[tuple[int, int]]:
    neighbours = [*zip(players[::2], players[1::2], strict=True)]
    if not any(pair in repeats for pair in neighbours):  # no other pairs have smaller squares
        return neighbours
    import networkx

    # In whole numbers the matching is exact, and one repeat can outweigh all the gaps.
    steps = {player: round(ratings[player] * RANK_STEPS) for player in players}
    widest = (steps[players[0]] - steps[players[-1]]) ** 2 + 1
    graph: networkx.Graph[int] = networkx.Graph()
    for one, other in combinations(players, 2):
        is_fresh = (one, other) not in repeats
        closeness = widest - (steps[one] - steps[other]) ** 2
        graph.add_edge(one, other, weight=closeness + is_fresh * widest * len(players))
    return sorted((min(two), max(two)) for two in networkx.max_weight_matching(graph, True))


def foursomes(ratings: Sequence[float], repeats: Repeats) -> list[Board]:
    """From neighbours, two foursomes at a time are dealt again until none gains by it."""

    @cache
    def best(four: tuple[int, ...]) -> tuple[int, float, Board]:
        a, b, c, d = four
        mean = sum(ratings[player] for player in four) / 4
        spread = sum((ratings[player] - mean) ** 2 for player in four) / 4
        splits = ((a, d), (b, c)), ((a, c), (b, d)), ((a, b), (c, d))
        return min(
            (sum(s in repeats for s in each), gap(*each) ** 2 + spread, each) for each in splits
        )

    def gap(one: Side, other: Side) -> float:
        return (sum(ratings[p] for p in one) - sum(ratings[p] for p in other)) / 2

    def cost(groups: Iterable[tuple[int, ...]]) -> tuple[int, float]:
        counts, squares, _ = zip(*map(best, groups), strict=True)
        return sum(counts), round(sum(squares), 6)

    groups = [tuple(range(at, at + 4)) for at in range(0, len(ratings), 4)]
    near = [(a, b) for a in range(len(groups)) for b in range(a + 1, len(groups))[:_REACH]]
    has_changed = True
    while has_changed:
        has_changed = False
        for one, other in near:
            head, *rest = sorted(groups[one] + groups[other])
            deals = (
                ((head, *three), tuple(p for p in rest if p not in three))
                for three in combinations(rest, 3)
            )
            if cost(deal := min(deals, key=cost)) < cost((groups[one], groups[other])):
                (groups[one], groups[other]), has_changed = deal, True
    return [best(group)[2] for group in groups]
