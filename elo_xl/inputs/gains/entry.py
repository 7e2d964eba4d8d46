"""A row of a league or a log, in the form in which the two are compared."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import cached_property

from elo_xl.core.moments import UNDATED, day_of


@dataclass(frozen=True, eq=False)
class Entry:
    """A row that names the sides of a game, whether or not that was played."""

    log: str
    row: int
    moment: int
    sides: tuple[frozenset[str], ...]  # the keys of their players' names
    result: Hashable  # the same whichever side is named first; None for a game to come
    score: float | None = None  # the first side's, in a game that is rated
    is_postponed: bool = False

    @cached_property
    def meeting(self) -> Hashable:
        """Who met, whichever side is named first."""
        return frozenset(self.sides)

    @cached_property
    def game(self) -> Hashable:
        """Who met and how it ended, whichever side is named first."""
        return self.meeting, self.result

    @property
    def day(self) -> int:
        return day_of(self.moment)

    @property
    def is_dated(self) -> bool:
        return self.moment != UNDATED

    @property
    def is_rated(self) -> bool:
        return self.score is not None

    @property
    def is_to_come(self) -> bool:
        return self.result is None


Pairs = dict[Entry, Entry]  # for rows of the log, the row of the league that each belongs with
Fits = Callable[[Entry, Entry], bool]  # is given a row of the league, and then one of the log


def paired(
    league_rows: Iterable[Entry],
    log_rows: Iterable[Entry],
    key: Callable[[Entry], Hashable],
    fits: Fits = lambda league_row, log_row: True,
) -> Pairs:
    """Match rows of a log with rows of a league, one to one, and give the league's row for each.

    A log's row gets the first unmatched row of the league that has the same `key` and passes the
    test `fits`. One that gets none is left out.
    """
    waiting = defaultdict(list)
    for entry in league_rows:
        waiting[key(entry)].append(entry)
    pairs = {}
    for entry in log_rows:
        candidates = waiting.get(key(entry), [])
        twin = next((candidate for candidate in candidates if fits(candidate, entry)), None)
        if twin:
            candidates.remove(twin)
            pairs[entry] = twin
    return pairs


def by_game(entry: Entry) -> Hashable:
    """Give the key that pairs rows with the same sides and the same result."""
    return entry.game
