"""The cheapest way to put an even number of players into pairs, by Edmonds' blossom method.

It knows nothing of what the costs mean. Each player has a price, and the slack of two players is
the cost of their pair less both prices. No slack is ever negative, and only pairs with no slack are
made, which proves that no other pairs cost less. All numbers are whole, so the answer is exact.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from math import inf
from operator import mul

Link = tuple[int, int]  # two players
_OUTER, _FREE, _INNER = 1, 0, -1  # where a player is in the tree, and so how their price moves
_NOBODY = -1


def cheapest_pairs(count: int, costs_of: Callable[[int, int], Sequence[int]]) -> list[Link]:
    """Pair the players from 0 to `count` - 1, an even number, at the least cost.

    `costs_of` gives the costs of a pair, whose lower player comes first. None is negative, and the
    gravest is first: the sum of a later cost only decides where the sums of all earlier ones tie.
    """
    costs = {pair: costs_of(*pair) for pair in combinations(range(count), 2)}
    weights = _weights(list(costs.values()), count // 2)
    table = [[0] * count for _ in range(count)]
    for (one, other), of_pair in costs.items():
        # Doubled, so that half of a slack is whole too.
        table[one][other] = table[other][one] = 2 * sum(map(mul, of_pair, weights))
    matching = _Matching(table)
    for player in range(count):
        if matching.mate[player] == _NOBODY:
            _Tree(matching, player).grow_until_paired()
    return [(one, other) for one, other in enumerate(matching.mate) if one < other]


def _weights(costs: Sequence[Sequence[int]], pairs: int) -> list[int]:
    """Give each kind of cost a weight that is above all that the later kinds can add up to."""
    weights = []
    weight = 1
    for of_one_kind in reversed(list(zip(*costs, strict=True))):
        weights.append(weight)
        weight *= max(of_one_kind) * pairs + 1
    return weights[::-1]


@dataclass(eq=False)
class _Blossom:
    """One player, or an odd ring of smaller blossoms that is treated as one player.

    Link i leads from part i to the next part. The links with odd indexes are pairs, so that only
    the base, which is in the first part, is left to be paired outside.
    """

    base: int
    players: list[int]
    parts: list["_Blossom"] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    price: int = 0  # the share of each of its players' prices that is the ring's own

    def index_of_part_with(self, player: int) -> int:
        return next(at for at, part in enumerate(self.parts) if player in part.players)


class _Matching:
    """The pairs so far, with the prices and the blossoms that prove them the cheapest."""

    def __init__(self, costs: list[list[int]]) -> None:
        self.costs = costs
        self.mate = [_NOBODY] * len(costs)
        self.prices = [0] * len(costs)
        self.blossom_of = [_Blossom(player, [player]) for player in range(len(costs))]  # outermost

    def pair(self, link: Link, first: _Blossom, second: _Blossom) -> None:
        """Pair two players, of these two blossoms, and pair the rest of each among themselves."""
        one, other = link
        self._move_base(first, one)
        self._move_base(second, other)
        self.mate[one] = other
        self.mate[other] = one

    def _move_base(self, blossom: _Blossom, player: int) -> None:
        """Pair a blossom's players anew, so that this one is left over."""
        if not blossom.parts:
            return
        parts = blossom.parts
        links = blossom.links
        start = blossom.index_of_part_with(player)
        self._move_base(parts[start], player)
        # One way round the ring to the old base has an even number of links, which change roles.
        new_pairs = range(start + 1, len(parts), 2) if start % 2 else range(0, start, 2)
        for at in new_pairs:
            self.pair(links[at], parts[at], parts[(at + 1) % len(parts)])
        blossom.parts = parts[start:] + parts[:start]
        blossom.links = links[start:] + links[:start]
        blossom.base = player

    def make_outermost(self, blossom: _Blossom) -> None:
        for player in blossom.players:
            self.blossom_of[player] = blossom


class _Tree:
    """The search from one unpaired player for another, along links with no slack.

    Its root is outer. An outer blossom leads to inner ones, and each of those to its outer mate.
    """

    def __init__(self, matching: _Matching, root: int) -> None:
        count = len(matching.mate)
        self._matching = matching
        self._blossom_of = matching.blossom_of
        self._place = [_FREE] * count
        self._entry: dict[_Blossom, Link | None] = {}  # the link from each one's parent
        # For each player, the least slack to an outer player of another blossom, and who that is.
        self._slack: list[float] = [inf] * count
        self._nearest = [_NOBODY] * count
        self._add(self._blossom_of[root], _OUTER, None)

    def grow_until_paired(self) -> None:
        """Move the prices and take in links, until the matching has one more pair."""
        while True:
            step, player = self._next_link()
            ring = self._cheapest_inner_ring()
            if ring and ring.price < step:
                self._move_prices(ring.price)
                self._open(ring)
                continue
            self._move_prices(step)
            link = self._nearest[player], player
            if self._place[player] == _OUTER:
                self._close_ring(link)
            elif self._matching.mate[self._blossom_of[player].base] == _NOBODY:
                self._pair_back_to_root(link)
                return
            else:
                self._extend(link)

    def _next_link(self) -> tuple[int, int]:
        """Give how far the prices can move until a link has no slack, and the player it reaches."""
        while True:
            # Between two outer players, both prices rise.
            step, place, player = min(
                (slack // 2 if place == _OUTER else slack, place, player)
                for player, (slack, place) in enumerate(zip(self._slack, self._place, strict=True))
                if place != _INNER and slack != inf
            )
            nearest = self._nearest[player]
            if place == _FREE or self._blossom_of[nearest] is not self._blossom_of[player]:
                return int(step), player
            self._find_nearest(player)  # a ring has since taken in both

    def _find_nearest(self, player: int) -> None:
        """Find again the outer player of another blossom to whom this one has the least slack."""
        costs = self._matching.costs[player]
        prices = self._matching.prices
        own = self._blossom_of[player]
        offers = [
            (costs[other] - prices[other] - prices[player], other)
            for other, place in enumerate(self._place)
            if place == _OUTER and self._blossom_of[other] is not own
        ]
        self._slack[player], self._nearest[player] = min(offers, default=(inf, _NOBODY))

    def _cheapest_inner_ring(self) -> _Blossom | None:
        rings = [ring for ring in self._entry if ring.parts and self._place[ring.base] == _INNER]
        return min(rings, key=lambda ring: ring.price, default=None)

    def _move_prices(self, step: int) -> None:
        """Raise the prices of the outer blossoms by `step`, and lower those of the inner ones."""
        if not step:
            return
        for player, place in enumerate(self._place):
            self._matching.prices[player] += place * step
            self._slack[player] -= step + place * step
        for blossom in self._entry:
            blossom.price += self._place[blossom.base] * step

    def _add(self, blossom: _Blossom, place: int, entry: Link | None) -> None:
        """Put a blossom into the tree as outer or inner. `entry` is the link from its parent."""
        self._entry[blossom] = entry
        for player in blossom.players:
            is_newly_outer = place == _OUTER and self._place[player] != _OUTER
            self._place[player] = place
            if is_newly_outer:
                self._offer_links_of(player)

    def _offer_links_of(self, outer: int) -> None:
        """Note a new outer player as the nearest of everyone to whom they have the least slack."""
        prices = self._matching.prices
        own_price = prices[outer]
        own = self._blossom_of[outer]
        least = self._slack
        for other, cost in enumerate(self._matching.costs[outer]):
            slack = cost - own_price - prices[other]
            if slack < least[other] and self._blossom_of[other] is not own:
                least[other] = slack
                self._nearest[other] = outer

    def _extend(self, link: Link) -> None:
        """Take in the paired blossom that a link reaches, and its mate."""
        inner = self._blossom_of[link[1]]
        mate = self._matching.mate[inner.base]
        self._add(inner, _INNER, link)
        self._add(self._blossom_of[mate], _OUTER, (inner.base, mate))

    def _way_to_root(self, player: int) -> list[tuple[_Blossom, Link]]:
        """Give each blossom from a player's up to the root, which is left out, with its entry."""
        way = []
        blossom = self._blossom_of[player]
        while entry := self._entry[blossom]:
            way.append((blossom, entry))
            blossom = self._blossom_of[entry[0]]
        return way

    def _pair_back_to_root(self, link: Link) -> None:
        """Make a pair of a link to an unpaired player, and of every second link back from it."""
        into_inner = [entry for _, entry in self._way_to_root(link[0])[1::2]]
        for one, other in (link, *into_inner):
            self._matching.pair((one, other), self._blossom_of[one], self._blossom_of[other])

    def _close_ring(self, link: Link) -> None:
        """Make one outer blossom of the ring that a link between two outer players closes."""
        down = self._way_to_root(link[0])
        up = self._way_to_root(link[1])
        while down and up and down[-1] == up[-1]:
            down.pop()
            up.pop()
        down.reverse()
        links = [entry for _, entry in down] + [link] + [(own, above) for _, (above, own) in up]
        top = self._blossom_of[links[0][0]]
        parts = [top, *(blossom for blossom, _ in down + up)]
        players = [player for part in parts for player in part.players]
        ring = _Blossom(top.base, players, parts, links)
        entry = self._entry[top]
        for part in parts:
            del self._entry[part]
        self._matching.make_outermost(ring)
        self._add(ring, _OUTER, entry)

    def _open(self, ring: _Blossom) -> None:
        """Undo an inner ring whose price is spent. Its even way from entry to base stays in."""
        entry = self._entry.pop(ring)
        assert entry
        for part in ring.parts:
            self._matching.make_outermost(part)
        for player in ring.players:
            self._place[player] = _FREE
        start = ring.index_of_part_with(entry[1])
        if start % 2:
            way = ring.links[start:]
        else:
            way = [(later, earlier) for earlier, later in reversed(ring.links[:start])]
        for at, link in enumerate([entry, *way]):
            self._add(self._blossom_of[link[1]], _OUTER if at % 2 else _INNER, link)
