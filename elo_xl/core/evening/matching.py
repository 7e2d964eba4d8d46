"""Boards with the fewest repeats, and then the closest ratings.

Players go by their places in a list of ratings, which runs from the highest down.
"""

from collections.abc import Collection, Iterator, Sequence
from functools import cache, partial
from itertools import chain, combinations
from typing import NamedTuple

from elo_xl.core.games import Side
from elo_xl.core.tables.rows import RANK_STEPS

Board = tuple[Side, Side]
Repeats = Collection[tuple[int, int]]  # two who have met lately, the earlier place first
_Four = tuple[int, ...]  # the players of a foursome, in order

MOST_EXACT = 60  # players; the time of a full matching is nearly cubic
_BLOCK = 20  # boards that are matched together in a larger field
_SEAM = 5  # boards on each side of the join of two blocks, which are then matched again
_REACH = 3  # foursomes this far apart may exchange players


def pairs(ratings: Sequence[float], repeats: Repeats) -> list[Board]:
    """Give the best pairs there are or, in a large field, the best among near neighbours."""
    boards = [(place, place + 1) for place in range(0, len(ratings), 2)]
    block_size = len(boards) if len(ratings) <= MOST_EXACT else _BLOCK
    starts = range(0, len(boards), block_size)
    blocks = [slice(start, start + block_size) for start in starts]
    seams = [slice(start - _SEAM, start + _SEAM) for start in starts[1:]]
    for part in blocks + seams:
        players = sorted(chain.from_iterable(boards[part]))
        boards[part] = _best_pairs(players, ratings, repeats)
    return [((one,), (other,)) for one, other in boards]


def _best_pairs(
    players: list[int], ratings: Sequence[float], repeats: Repeats
) -> list[tuple[int, int]]:
    """Pair these players with the fewest repeats, and then the least sum of squared gaps."""
    neighbours = list(zip(players[::2], players[1::2], strict=True))
    if not any(pair in repeats for pair in neighbours):  # no other pairs have smaller squares
        return neighbours
    import networkx

    # In whole numbers the matching is exact, and one repeat can outweigh all the gaps.
    steps = {player: round(ratings[player] * RANK_STEPS) for player in players}
    above_any_square = (steps[players[0]] - steps[players[-1]]) ** 2 + 1
    worth_of_fresh_pair = above_any_square * len(players)
    graph: networkx.Graph[int] = networkx.Graph()
    for one, other in combinations(players, 2):
        weight = above_any_square - (steps[one] - steps[other]) ** 2
        if (one, other) not in repeats:
            weight += worth_of_fresh_pair
        graph.add_edge(one, other, weight=weight)
    matched = networkx.max_weight_matching(graph, maxcardinality=True)
    return sorted((min(pair), max(pair)) for pair in matched)


class _Seating(NamedTuple):
    """Four players as two sides. Of two seatings, the one that compares as less is better."""

    repeats: int  # sides that were partners lately
    unevenness: float  # the squared gap between the sides, plus the variance of the four
    board: Board


def foursomes(ratings: Sequence[float], repeats: Repeats) -> list[Board]:
    """Make boards of doubles, with few repeated partners, even sides and players of a level.

    It starts from neighbours, and deals two foursomes at a time again until nothing is gained.
    """
    seating_of = cache(partial(_best_seating, ratings, repeats))

    def cost(deal: tuple[_Four, _Four]) -> tuple[int, float]:
        one = seating_of(deal[0])
        other = seating_of(deal[1])
        return one.repeats + other.repeats, round(one.unevenness + other.unevenness, 6)

    fours = [tuple(range(place, place + 4)) for place in range(0, len(ratings), 4)]
    near = [
        (one, other) for one, other in combinations(range(len(fours)), 2) if other - one <= _REACH
    ]
    has_changed = True
    while has_changed:
        has_changed = False
        for one, other in near:
            best_deal = min(_deals(fours[one] + fours[other]), key=cost)
            if cost(best_deal) < cost((fours[one], fours[other])):
                fours[one], fours[other] = best_deal
                has_changed = True
    return [seating_of(four).board for four in fours]


def _deals(eight: Sequence[int]) -> Iterator[tuple[_Four, _Four]]:
    """Give every way to make two foursomes of eight players."""
    strongest, *rest = sorted(eight)
    for three in combinations(rest, 3):
        others = [player for player in rest if player not in three]
        yield (strongest, *three), tuple(others)


def _best_seating(ratings: Sequence[float], repeats: Repeats, four: _Four) -> _Seating:
    """Choose among the three ways in which four players can be partners."""
    a, b, c, d = four
    mean = sum(ratings[player] for player in four) / 4
    variance = sum((ratings[player] - mean) ** 2 for player in four) / 4
    seatings = []
    for board in ((a, d), (b, c)), ((a, c), (b, d)), ((a, b), (c, d)):
        first_total, second_total = (ratings[one] + ratings[partner] for one, partner in board)
        gap = (first_total - second_total) / 2
        repeated = sum(side in repeats for side in board)
        seatings.append(_Seating(repeated, gap**2 + variance, board))
    return min(seatings)
