"""The next round of a Swiss: what each possible board costs. `blossom` finds the cheapest round.

It is not FIDE's Dutch system.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from elo_xl.core.blossom import cheapest_pairs
from elo_xl.core.competition.systems.games import Drawn

MOST_PLAYERS = 500
FIRST, SECOND = 1, -1  # the seats
_TOO_MANY = 3  # games running in one seat, or more in one seat than in the other
_STEPS_IN_A_POINT = 1_000  # costs are whole numbers


class Player(NamedTuple):
    """What a player has done in the competition so far."""

    points: float = 0.0
    met: Collection[int] = ()  # the seeds of their opponents
    seats: Sequence[int] = ()  # in each game that they played; a bye is no game
    byes: int = 0


class Costs(NamedTuple):
    """What speaks against one board, or one bye. A round is judged by each sum, in this order."""

    rematch: int = 0
    bye: int = 0  # how many players have a better claim to it
    kept_apart: int = 0
    seat_too_often: int = 0  # players with one seat three times running, or three more of it
    points_gap: int = 0  # squared
    seat_not_due: int = 0  # players
    places_across_groups: int = 0  # squared; the last on some points meets the first on fewer
    within_a_half: int = 0  # on equal points, the top half meets the bottom half
    out_of_order: int = 0  # and does so in order: how far from half the group apart, squared


def next_round(
    players: Sequence[Player], apart: Collection[tuple[int, int]] = ()
) -> list[Drawn] | None:
    """Give the boards, the leaders' first, and then any bye. Give None if two must meet again.

    `players` go by seed. `apart` has the pairs of seeds who should not meet, the lower first.
    """
    field = _Field(players, apart)
    count = len(players)
    # In an odd field, whoever is paired with the place after the last has the bye.
    pairs = cheapest_pairs(count + count % 2, field.costs)
    if any(field.costs(*pair).rematch for pair in pairs):
        return None
    boards = [(higher, lower) for higher, lower in pairs if lower < count]
    drawn = [field.seated(higher, lower, at) for at, (higher, lower) in enumerate(boards)]
    byes = [Drawn(1, field.seeds[place], None) for place, other in pairs if other == count]
    return drawn + byes


class _SeatCosts(NamedTuple):
    """What speaks against one player having one seat."""

    too_often: int
    not_due: int
    lead: int  # their games in that seat, less those in the other


def _seat_costs(seats: Sequence[int], seat: int) -> _SeatCosts:
    """Judge a seat for a player who has had `seats`.

    They are due the one that they have had less often, or else the one that they did not have last.
    """
    lead = seat * sum(seats)
    is_third_running = [*seats[1 - _TOO_MANY :], seat] == [seat] * _TOO_MANY
    had_it_last = bool(seats) and seats[-1] == seat
    is_too_often = is_third_running or lead + 1 >= _TOO_MANY
    is_not_due = lead > 0 or (lead == 0 and had_it_last)
    return _SeatCosts(is_too_often, is_not_due, lead)


class _Field:
    """The players by their places: by points, and then by seed."""

    def __init__(self, players: Sequence[Player], apart: Collection[tuple[int, int]]) -> None:
        points = [round(player.points * _STEPS_IN_A_POINT) for player in players]
        self.seeds = sorted(range(len(players)), key=lambda seed: -points[seed])
        self._players = [players[seed] for seed in self.seeds]
        self._points = [points[seed] for seed in self.seeds]
        self._group_sizes = Counter(points)
        self._half = [self._half_of(place) for place in range(len(players))]
        self._apart = apart
        self._as_first = [_seat_costs(player.seats, FIRST) for player in self._players]
        self._as_second = [_seat_costs(player.seats, SECOND) for player in self._players]
        from_the_bottom = reversed(range(len(players)))
        self._bye_queue = sorted(from_the_bottom, key=lambda place: self._players[place].byes)

    def _half_of(self, place: int) -> int:
        """Give -1 for the top half of those on equal points, 1 for the bottom, 0 for the middle."""
        points = self._points[place]
        above = place - self._points.index(points)
        below = self._group_sizes[points] - 1 - above
        return (above > below) - (above < below)

    def costs(self, higher: int, lower: int) -> Costs:
        """Give the costs of a board between two places. The place after the last is the bye."""
        if lower == len(self.seeds):
            return Costs(bye=self._bye_queue.index(higher))
        one, other = self.seeds[higher], self.seeds[lower]
        too_often, not_due = min(self._seating(higher, lower), self._seating(lower, higher))
        gap = self._points[higher] - self._points[lower]
        distance = lower - higher
        group_size = self._group_sizes[self._points[higher]]
        return Costs(
            rematch=other in self._players[higher].met,
            kept_apart=(min(one, other), max(one, other)) in self._apart,
            seat_too_often=too_often,
            points_gap=gap**2,
            seat_not_due=not_due,
            places_across_groups=distance**2 if gap else 0,
            within_a_half=not gap and self._half[higher] * self._half[lower] > 0,
            out_of_order=0 if gap else (2 * distance - group_size) ** 2,
        )

    def _seating(self, first: int, second: int) -> tuple[int, int]:
        """Count who has a seat too often, and who has one that is not due, if two sit this way."""
        one = self._as_first[first]
        other = self._as_second[second]
        return one.too_often + other.too_often, one.not_due + other.not_due

    def seated(self, higher: int, lower: int, board: int) -> Drawn:
        """Give the game between two places, on a board that is counted from 0, with its seats.

        Where both are due one seat, it goes to whoever is more short of it, and then to the higher.
        Where neither is due any, the higher is first on every other board.
        """

        def drawbacks(seating: tuple[int, int]) -> tuple[object, ...]:
            first, second = seating
            leads = self._as_first[first].lead + self._as_second[second].lead
            of_higher = self._as_first[higher] if first == higher else self._as_second[higher]
            return self._seating(first, second), leads, of_higher.not_due

        seatings = [(higher, lower), (lower, higher)]
        if board % 2:
            seatings.reverse()
        first, second = min(seatings, key=drawbacks)
        return Drawn(1, self.seeds[first], self.seeds[second])
