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

FORM_LENGTH = 5  # a player's form is their last so many results
_ENDINGS = {1: "st", 2: "nd", 3: "rd"}


class Finish(NamedTuple):
    """How a game, or a series, ended for one side."""

    record: Record
    place: int = 0  # only among three or more sides
    is_shared: bool = False  # whether another side has the same place

    @property
    def letters(self) -> str:
        """W, D or L for each game, as "LWW".

        A series has no order, so its commonest result comes last. No letter comes more often than a
        player's form has room for.
        """
        wins, draws, losses = self.record
        counts = [("L", losses), ("D", draws), ("W", wins)]
        counts.sort(key=itemgetter(1))
        return "".join([letter * min(count, FORM_LENGTH) for letter, count in counts])

    @property
    def marks(self) -> list[str]:
        """A mark for each game: W, D or L or, among three or more sides, a place such as 2nd=."""
        if not self.place:
            return list(self.letters)
        mark = ordinal(self.place)
        if self.is_shared:
            mark += "="
        return [mark] * len(self.letters)

    @property
    def result(self) -> str:
        """W, D or L, for a series as a whole."""
        wins, _, losses = self.record
        if wins == losses:
            return "D"
        return "W" if wins > losses else "L"


def ordinal(place: int) -> str:
    """Write a place as 1st, 2nd, 11th or 21st."""
    if 11 <= place % 100 <= 13:
        return f"{place}th"
    ending = _ENDINGS.get(place % 10, "th")
    return f"{place}{ending}"


def places_of(marks: Sequence[float]) -> list[int]:
    """Give the place of each mark, lowest first. Equals share the better one, as in 1, 2, 2, 4."""
    order = sorted(marks)
    return [order.index(mark) + 1 for mark in marks]


@lru_cache(4_096)
def _finishes(
    score: float, marks: tuple[float, ...], count: int, record: Record | None
) -> tuple[Finish, ...]:
    """Give how one row of a log ended for each side: its wins, draws and losses, and any place.

    The arguments are fields of its Game. `marks` is the field places, which ranks three or more
    sides, the lowest first, and is empty for two.
    """
    records = records_of(score, marks, count, record)
    if not marks:
        return tuple(Finish(of_side) for of_side in records)
    places = places_of(marks)
    return tuple(
        Finish(of_side, place, is_shared=places.count(place) > 1)
        for of_side, place in zip(records, places, strict=True)
    )


def streaks(finishes: Sequence[Finish]) -> Iterator[tuple[str, int]]:
    """Give each run of one result in a player's games, as ("W", 3) for three wins in a row.

    A series of mixed results ends any run, and has an empty letter.
    """
    letters = {}
    games = {}
    for finish in set(finishes):
        is_all_alike = finish.record.count(0) == 2  # only wins, only draws or only losses
        letters[finish] = finish.result if is_all_alike else ""
        games[finish] = sum(finish.record)
    for letter, run in groupby(finishes, letters.__getitem__):
        yield letter, sum(map(games.__getitem__, run))


class Careers:
    """An index from each player to their games."""

    def __init__(self, games: Games, players: int) -> None:
        """Note each player's games, and how every game ended. `players` is how many there are."""
        self.games = games
        self.positions = [array("i") for _ in range(players)]  # of each player's games
        self.side_indexes = [array("B") for _ in range(players)]  # which side they were in each
        for position in range(len(games)):
            for side_index, side in enumerate(games.sides_at(position)):
                for player in side:
                    self.positions[player].append(position)
                    self.side_indexes[player].append(side_index)
        places = games.places or repeat(())
        counts = games.count or repeat(1)
        records = games.record or repeat(None)
        # Each entry has a Finish for each side of its game.
        self.finishes_by_game = list(map(_finishes, games.score, places, counts, records))

    def _games_of(self, player: int, start: int = 0) -> Iterator[tuple[int, int]]:
        """Give the index of each of a player's games from `start` on, and of their side in it."""
        return zip(self.positions[player][start:], self.side_indexes[player][start:], strict=True)

    def finishes(self, player: int, start: int = 0) -> list[Finish]:
        """Give how each of a player's games ended. A negative `start` gives only the last ones."""
        return [
            self.finishes_by_game[position][side_index]
            for position, side_index in self._games_of(player, start)
        ]

    def letters(self, player: int) -> str:
        """Give a player's last results, as WWDLW."""
        latest = self.finishes(player, -FORM_LENGTH)
        letters = "".join(finish.letters for finish in latest)
        return letters[-FORM_LENGTH:]

    def form(self, player: int) -> list[str]:
        """Give a player's last results, with a place for each game of three or more sides."""
        marks = []
        for finish in self.finishes(player, -FORM_LENGTH):
            marks += finish.marks
        return marks[-FORM_LENGTH:]

    def last_day(self, player: int) -> int:
        """Give the last day on which a player played, numbered as by `date.toordinal`, or 0."""
        moments = self.games.moment
        positions = self.positions[player]
        if not moments or not positions:
            return 0
        return day_of(max(map(moments.__getitem__, positions)))

    def average_place(self, player: int) -> float | None:
        """Give a player's mean finishing place, or None if they have no games.

        In a game of two sides, a win or a draw is first place, and a loss is second.
        """
        all_games = 0
        sum_of_places = 0
        for finish, times in Counter(self.finishes(player)).items():
            wins, draws, losses = finish.record
            games = wins + draws + losses
            all_games += times * games
            if finish.place:
                sum_of_places += times * games * finish.place
            else:
                sum_of_places += times * (wins + draws + 2 * losses)
        return sum_of_places / all_games if all_games else None

    def records_by_opponent(self, player: int) -> dict[int, list[int]]:
        """Give a player's [wins, draws, losses] against each opponent, by the opponent's number.

        In a game of three or more sides, to finish ahead of someone is a win against them.
        """
        met: list[tuple[Side, Record]] = []
        opponents_by_side = self.games.second, self.games.first
        for position, side_index in self._games_of(player):
            finish = self.finishes_by_game[position][side_index]
            if not finish.place:
                met.append((opponents_by_side[side_index][position], finish.record))
                continue
            sides = self.games.sides_at(position)
            for side, other in zip(sides, self.finishes_by_game[position], strict=True):
                if player not in side:
                    met.append((side, _record_in_race(finish, other)))
        return _records_by_player(met, without=player)

    def records_by_partner(self, player: int) -> dict[int, list[int]]:
        """Give a player's [wins, draws, losses] beside each partner, by the partner's number."""
        if not self.games.has_teams:
            return {}
        met = []
        for position, side_index in self._games_of(player):
            side = self.games.sides_at(position)[side_index]
            met.append((side, self.finishes_by_game[position][side_index].record))
        return _records_by_player(met, without=player)


def _record_in_race(finish: Finish, other: Finish) -> Record:
    """Give one side's (wins, draws, losses) against another, where the better place wins."""
    games = sum(finish.record)
    if finish.place < other.place:
        return games, 0, 0
    if finish.place == other.place:
        return 0, games, 0
    return 0, 0, games


def _records_by_player(met: list[tuple[Side, Record]], without: int) -> dict[int, list[int]]:
    """Add up [wins, draws, losses] for each player, from pairs of a side and such a tally.

    A tally counts for every member of its side. The player `without` is left out.
    """
    totals: defaultdict[int, list[int]] = defaultdict(lambda: [0, 0, 0])
    for (side, record), times in Counter(met).items():
        wins, draws, losses = record
        for player in side:
            total = totals[player]
            total[0] += wins * times
            total[1] += draws * times
            total[2] += losses * times
    totals.pop(without, None)
    return totals
