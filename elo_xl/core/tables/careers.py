"""Each player's own games: how they ended, against whom and beside whom. No ratings are needed."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, repeat
from operator import itemgetter
from typing import NamedTuple

from elo_xl.core.games import Games, Record, Side, records_of
from elo_xl.core.moments import day_of

FORM_LENGTH = 5
_ENDINGS = {1: "st", 2: "nd", 3: "rd"}


class Finish(NamedTuple):
    """How a game, or a series, ended for one side."""

    record: Record
    place: int = 0  # only among three or more sides
    is_shared: bool = False

    @property
    def letters(self) -> str:
        """A series has no order of its own, so it ends with its commonest result."""
        counts = sorted(zip("LDW", self.record[::-1], strict=True), key=itemgetter(1))
        return "".join([letter * min(count, FORM_LENGTH) for letter, count in counts])

    @property
    def marks(self) -> list[str]:
        """Places where there are any, since a loss says too little of a second place."""
        if not self.place:
            return [*self.letters]
        return [ordinal(self.place) + "=" * self.is_shared] * len(self.letters)

    @property
    def result(self) -> str:
        """W, D or L, for a series as a whole."""
        wins, _, losses = self.record
        return "W" if wins > losses else "L" if wins < losses else "D"


def ordinal(place: int) -> str:
    return f"{place}{'th' if 11 <= place % 100 <= 13 else _ENDINGS.get(place % 10, 'th')}"


def places_of(marks: Sequence[float]) -> list[int]:
    """Equals share the better place, as in 1, 2, 2, 4."""
    order = sorted(marks)
    return [order.index(mark) + 1 for mark in marks]


@lru_cache(4_096)
def _finishes(
    score: float, marks: tuple[float, ...], count: int, record: Record | None
) -> tuple[Finish, ...]:
    records, places = records_of(score, marks, count, record), places_of(marks)
    if not places:
        return tuple(map(Finish, records))
    return tuple(map(Finish, records, places, [places.count(place) > 1 for place in places]))


def streaks(finishes: Sequence[Finish]) -> Iterator[tuple[str, int]]:
    """Each run of one result, with its games. A series of mixed results is no part of any."""

    def letter(finish: Finish) -> str:
        return finish.result if finish.record.count(0) == 2 else ""

    letters = {finish: letter(finish) for finish in {*finishes}}
    for result, run in groupby(finishes, letters.__getitem__):
        yield result, sum(map(sum, map(itemgetter(0), run)))


class Careers:
    def __init__(self, games: Games, players: int) -> None:
        self.games = games
        self.positions = [array("i") for _ in range(players)]  # of each player's games
        self.seats = [array("B") for _ in range(players)]  # which side they were in each
        for at, sides in enumerate(map(games.sides_at, range(len(games)))):
            for seat, side in enumerate(sides):
                for player in side:
                    self.positions[player].append(at)
                    self.seats[player].append(seat)
        facts = games.places or repeat(()), games.count or repeat(1), games.record or repeat(None)
        self.ends = [*map(_finishes, games.score, *facts)]  # by game and side

    def finishes(self, player: int, start: int = 0) -> list[Finish]:
        own = zip(self.positions[player][start:], self.seats[player][start:], strict=True)
        return [self.ends[at][seat] for at, seat in own]

    def letters(self, player: int) -> str:
        latest = self.finishes(player, -FORM_LENGTH)
        return "".join(finish.letters for finish in latest)[-FORM_LENGTH:]

    def form(self, player: int) -> list[str]:
        latest = self.finishes(player, -FORM_LENGTH)
        return [mark for finish in latest for mark in finish.marks][-FORM_LENGTH:]

    def last_day(self, player: int) -> int:
        moments, own = self.games.moment, self.positions[player]
        return day_of(max(map(moments.__getitem__, own))) if moments and own else 0

    def average_place(self, player: int) -> float | None:
        """Of two sides, only the loser is second."""
        games = places = 0
        for (record, place, _), times in Counter(self.finishes(player)).items():
            games += times * sum(record)
            places += times * (place * sum(record) or sum(record) + record[2])
        return places / games if games else None

    def rivals(self, player: int) -> dict[int, list[int]]:
        """The wins, draws and losses against each. In a race, to finish ahead is to win."""
        met: list[tuple[Side, Record]] = []
        facing = self.games.second, self.games.first
        for at, seat in zip(self.positions[player], self.seats[player], strict=True):
            record, place, _ = self.ends[at][seat]
            if not place:
                met.append((facing[seat][at], record))
                continue
            count = sum(record)
            for side, (_, other, _) in zip(self.games.sides_at(at), self.ends[at], strict=True):
                against = count * (place < other), count * (place == other), count * (place > other)
                met += [(side, against)] * (player not in side)
        return _added_up(met, player)

    def partners(self, player: int) -> dict[int, list[int]]:
        if not self.games.has_teams:
            return {}
        own = zip(self.positions[player], self.seats[player], strict=True)
        met = [(self.games.sides_at(at)[seat], self.ends[at][seat].record) for at, seat in own]
        return _added_up(met, player)


def _added_up(met: list[tuple[Side, Record]], but: int) -> dict[int, list[int]]:
    totals: defaultdict[int, list[int]] = defaultdict(lambda: [0, 0, 0])
    for (side, (wins, draws, losses)), times in Counter(met).items():
        for player in side:
            total = totals[player]
            total[0] += wins * times
            total[1] += draws * times
            total[2] += losses * times
    totals.pop(but, None)
    return totals
