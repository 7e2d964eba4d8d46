"""In simulated seasons, the order of sides that end level, where a tie-break is already settled."""

from collections.abc import Iterator, Mapping, Sequence
from math import comb
from typing import Any

import numpy as np

from elo_xl.core.competition.cards import Card, Kind
from elo_xl.core.competition.ranking import Level, TieBreaker
from elo_xl.core.competition.tie_breaks import BY_OPPONENTS_POINTS, tie_breaks_for
from elo_xl.core.forecast.schedule import Entry
from elo_xl.core.rules import Rules
from elo_xl.core.rules.tie_breaks import TieBreak

_MOST_AT_ONCE = 1_000_000  # entries, to bound the memory of sorting


class SettledTies:
    """The tie-breaks that no game to come can change."""

    def __init__(self, cards: Mapping[Entry, Card], rules: Rules) -> None:
        self._cards = cards
        self._tie_breaks = tie_breaks_for(cards, rules)
        self._breaker = TieBreaker(cards, rules)
        self._met = _opponents(cards, Kind.PLAYED, Kind.FORFEIT)
        self._to_meet = _opponents(cards, Kind.TO_COME)

    def corrected(self, chances: Any, members: Sequence[Entry], points: Any) -> Any:
        """Give the chances of each place with the settled tie-breaks applied.

        `chances` is by member and place, with level sides sharing their places evenly. `points` is
        by member and run.
        """
        if not self._tie_breaks:
            return chances
        runs = points.shape[1]
        line_of = {entry: line for line, entry in enumerate(members)}
        shares_of: dict[tuple[int, ...], dict[Entry, Any]] = {}
        for lines, best, count in self._level_sets(members, points):
            if lines not in shares_of:
                shares_of[lines] = self._shares([members[line] for line in lines])
            for entry, shares in shares_of[lines].items():
                change = (shares - 1 / len(lines)) * count / runs
                chances[line_of[entry], best : best + len(lines)] += change
        return np.abs(chances.round(10))  # rounding can leave a negative zero

    def _level_sets(
        self, members: Sequence[Entry], points: Any
    ) -> Iterator[tuple[tuple[int, ...], int, int]]:
        """Give each set of level sides that may be parted, its best place, and a count of runs.

        The sides are positions in `members`, and the place counts from 0.
        """
        first = self._tie_breaks[0]
        is_settled = np.array([self._is_settled_for(first, entry) for entry in members])
        if is_settled.sum() < 2:
            return
        can_compare = self._comparable(members) if first is TieBreak.HEAD_TO_HEAD else None
        # The sum of its members' random tags tells one set from another.
        tags = np.random.default_rng(0).integers(2**63, size=len(members), dtype=np.uint64)
        runs_at_once = max(1, _MOST_AT_ONCE // len(members))
        for start in range(0, points.shape[1], runs_at_once):
            negated = -points[:, start : start + runs_at_once].T
            by_place = np.argsort(negated, axis=1, kind="stable")
            ranked = np.take_along_axis(negated, by_place, axis=1)
            opens_a_set = (np.diff(ranked, axis=1, prepend=-np.inf) > 0).ravel()
            starts = np.flatnonzero(opens_a_set)
            lines = by_place.ravel()
            may_part = np.add.reduceat(is_settled[lines], starts, dtype=np.intp) > 1
            if can_compare is not None:  # neighbours are enough to rule most sets out
                follows = opens_a_set | can_compare[np.roll(lines, 1), lines]
                may_part &= np.logical_and.reduceat(follows, starts)
            places = starts % len(members)
            keys = np.add.reduceat(tags[lines], starts) + places.astype(np.uint64)
            ends = np.append(starts[1:], len(lines))
            _, examples, counts = np.unique(keys[may_part], return_index=True, return_counts=True)
            for at, count in zip(np.flatnonzero(may_part)[examples], counts, strict=True):
                yield tuple(lines[starts[at] : ends[at]].tolist()), places[at], count

    def _comparable(self, members: Sequence[Entry]) -> Any:
        """Give an array that says, for each two members, whether their head to head is settled."""
        line_of = {entry: line for line, entry in enumerate(members)}
        is_finished = np.array([self._cards[entry].is_finished for entry in members])
        comparable = np.outer(is_finished, is_finished)
        for line, entry in enumerate(members):
            for opponent in (self._met[entry] - self._to_meet[entry]) & line_of.keys():
                comparable[line, line_of[opponent]] = True
        return comparable

    def _shares(self, level: Level) -> dict[Entry, Any]:
        """Give each side's share of each of the places that level sides hold, unless it is even.

        Those whose first tie-break is settled keep their order. Any other may fall anywhere.
        """
        settled = [entry for entry in level if self._is_settled_for(self._tie_breaks[0], entry)]
        tie_breaks = self._tie_breaks
        if len(settled) < len(level) and TieBreak.HEAD_TO_HEAD in tie_breaks:
            # It depends on whether the others are still level by then.
            tie_breaks = tie_breaks[: tie_breaks.index(TieBreak.HEAD_TO_HEAD)]
        tiers = self._breaker.tiers(settled, tie_breaks, self._is_settled)
        if len(tiers) == 1:
            return {}
        shares: dict[Entry, Any] = {}
        for tier in tiers:
            ranks = range(len(shares), len(shares) + len(tier.entries))
            by_rank = [_chances_among(rank, len(settled), len(level)) for rank in ranks]
            shares |= dict.fromkeys(tier.entries, np.mean(by_rank, axis=0))
        return shares

    def _is_settled(self, tie_break: TieBreak, level: Level) -> bool:
        """Say whether a tie-break's order of these sides is the same however the season goes."""
        if tie_break is not TieBreak.HEAD_TO_HEAD:
            return all(self._is_settled_for(tie_break, entry) for entry in level)
        if all(self._cards[entry].is_finished for entry in level):
            return True
        for entry in level:
            rivals = set(level) - {entry}
            if not rivals <= self._met[entry] - self._to_meet[entry]:
                return False
        return True

    def _is_settled_for(self, tie_break: TieBreak, entry: Entry) -> bool:
        """Say whether a side's own figure is final. Head to head is judged by the set."""
        if tie_break is TieBreak.HEAD_TO_HEAD:
            return True
        involved = [entry, *self._met[entry]] if tie_break in BY_OPPONENTS_POINTS else [entry]
        return all(self._cards[side].is_finished for side in involved)


def _opponents(cards: Mapping[Entry, Card], *kinds: Kind) -> dict[Entry, set[Entry]]:
    """Give each side's opponents in its games of these kinds."""
    opponents = {}
    for entry, card in cards.items():
        opponents[entry] = {rival for outing in card.of_kind(*kinds) for rival in outing.opponents}
    return opponents


def _chances_among(rank: int, ordered: int, places: int) -> list[float]:
    """Give the chance of each of so many `places` for the side of this `rank`, from 0.

    It is one of `ordered` sides that keep their order, and any set of places is as likely for them.
    """
    below = ordered - 1 - rank
    ways = [comb(place, rank) * comb(places - 1 - place, below) for place in range(places)]
    total = sum(ways)
    return [count / total for count in ways]
