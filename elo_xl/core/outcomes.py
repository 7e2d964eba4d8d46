"""What became of a game that a log lists."""

from enum import Enum
from typing import NamedTuple

from elo_xl.core.model import LOSS, WIN


class Status(Enum):
    PLAYED = "played"
    AWARDED = "awarded"  # a forfeit or a bye, which earns points and moves no rating
    TO_COME = "to come"  # its result is blank, or it is postponed
    OFF = "off"  # it is cancelled, void or abandoned


class Award(NamedTuple):
    """The result that was given to a game that nobody played."""

    first: float  # the first side's score, from 0 to 1
    second: float  # both sides may lose, so this does not follow from the first
    points: tuple[float, float] | None = None  # as the 3-0 of a forfeit in football

    def for_other_side(self) -> "Award":
        """Give the same award with the two sides exchanged."""
        points = (self.points[1], self.points[0]) if self.points else None
        return Award(self.second, self.first, points)


TO_FIRST = Award(WIN, LOSS)
TO_SECOND = Award(LOSS, WIN)
TO_NEITHER = Award(LOSS, LOSS)
