"""A seeded bracket, with byes for the top seeds."""

from collections import defaultdict
from collections.abc import Collection

from elo_xl.core.competition.systems.games import Drawn, WinnerOf

MOST_PLAYERS = 512


def bracket(players: int, apart: Collection[tuple[int, int]] = ()) -> list[Drawn]:
    """Give every game, round by round. A seed with a bye first appears in the second round.

    `apart` has the pairs of seeds who should meet as late as their seeding allows.
    """
    seeds = _Lines(players, apart).parted()
    sides: list[int | WinnerOf | None] = [seed if seed < players else None for seed in seeds]
    drawn: list[Drawn] = []
    round_number = 0
    while len(sides) > 1:
        round_number += 1
        going_on: list[int | WinnerOf | None] = []
        for first, second in zip(sides[::2], sides[1::2], strict=True):
            assert first is not None  # the better seed has the upper line
            if second is None:
                going_on.append(first)
            else:
                drawn.append(Drawn(round_number, first, second))
                going_on.append(WinnerOf(len(drawn)))
        sides = going_on
    return drawn


def _seeds_by_line(players: int) -> list[int]:
    """Give the seeds from the top of a full bracket down: for eight, 0, 7, 3, 4, 1, 6, 2, 5."""
    seeds = [0]
    while len(seeds) < players:
        last = 2 * len(seeds) - 1
        seeds = [either for seed in seeds for either in (seed, last - seed)]
    return seeds


class _Lines:
    """The line of the bracket on which each seed stands, while some are moved to keep them apart.

    A seed only changes lines with one of the same band (3 and 4, 5 to 8, 9 to 16 and so on), and
    never gains or loses a bye by it.
    """

    def __init__(self, players: int, apart: Collection[tuple[int, int]]) -> None:
        self._players = players
        self._line = {seed: line for line, seed in enumerate(_seeds_by_line(players))}
        self._avoided: defaultdict[int, set[int]] = defaultdict(set)
        for one, other in apart:
            self._avoided[one].add(other)
            self._avoided[other].add(one)
        # One meeting in a round is worse than any number of them in later rounds.
        rounds = (len(self._line) - 1).bit_length()
        self._cost_in_round = [(len(apart) + 1) ** (rounds - at) for at in range(rounds + 1)]

    def parted(self) -> list[int]:
        """Exchange seeds, the weakest first, until that puts no meeting off. Give them by line."""
        movable = sorted(self._avoided, reverse=True)
        has_changed = True
        while has_changed:
            moves = [self._move(seed) for seed in movable]
            has_changed = any(moves)
        return sorted(self._line, key=lambda seed: self._line[seed])

    def _move(self, seed: int) -> bool:
        """Exchange a seed with the nearest of those that help most, and say whether any helps."""
        peers = [other for other in range(self._players) if self._band(other) == self._band(seed)]
        peers.sort(key=lambda other: abs(other - seed))
        best = max(peers, key=lambda other: self._gain(seed, other))
        self._exchange(seed, best)
        return best != seed

    def _band(self, seed: int) -> tuple[int, bool]:
        has_bye = seed < len(self._line) - self._players
        return seed.bit_length(), has_bye

    def _gain(self, one: int, other: int) -> int:
        """Give how much the cost of early meetings would fall if two seeds changed lines."""
        if self._avoided[one] - {other} == self._avoided[other] - {one}:
            return 0
        before = self._cost(one) + self._cost(other)
        self._exchange(one, other)
        after = self._cost(one) + self._cost(other)
        self._exchange(one, other)
        return before - after

    def _cost(self, seed: int) -> int:
        # Two lines join in the round of the highest binary digit in which they differ.
        line = self._line[seed]
        rounds = ((line ^ self._line[other]).bit_length() for other in self._avoided[seed])
        return sum(self._cost_in_round[number] for number in rounds)

    def _exchange(self, one: int, other: int) -> None:
        self._line[one], self._line[other] = self._line[other], self._line[one]
