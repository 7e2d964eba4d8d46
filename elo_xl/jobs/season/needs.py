"""The least that a job needs a season to have."""

from enum import Enum, auto


class Needs(Enum):
    """What a season is refused for lacking."""

    FIXTURES = auto()  # to play out
    ROWS = auto()  # played, awarded or to come, to make a table of
    NOTHING = auto()  # a competition may be about to start
