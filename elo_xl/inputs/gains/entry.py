"""A row of a league or a log, in the form in which the two are compared."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from elo_xl.core.model import DRAW
from elo_xl.core.moments import UNDATED, day_of
from elo_xl.core.outcomes import Status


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
    names: Sequence[Sequence[str]] = ()  # of each side, for messages
    # Its place in a schedule, as it is compared. Each is blank where the row does not say.
    season: int = 0
    competition: str = ""
    round: str = ""
    number: str = ""
    has_placeholder: bool = False
    has_date_of_draw: bool = False  # a fixture whose date does not say when it is played

    @property
    def title(self) -> str:
        """Who met, in words."""
        return " against ".join(" & ".join(filter(None, side)) for side in self.names)

    @property
    def is_listed(self) -> bool:
        """Whether it has a number in a competition, by which it is known on any date."""
        return bool(self.competition and self.number)

    @property
    def stage(self) -> Hashable:
        """Its round. Where none is given, a game that waits for a winner is in a later one."""
        return self.round or self.has_placeholder

    @property
    def may_be_replayed(self) -> bool:
        """Whether it ended so that another row may take its number."""
        return self.score == DRAW or self.result is Status.OFF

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


def may_be_same(one: Entry, other: Entry) -> bool:
    """Say whether two rows' places in a schedule allow them to be one game.

    A row that names no competition fits any, but for a fixture with the date of its draw. That
    date says nothing of when it is played, so the other row must say which game it is.
    """
    if one.competition and other.competition:
        if one.competition != other.competition:
            return False
        if one.is_listed and other.is_listed and one.round and other.round:
            return one.round == other.round or one.number == other.number
        return True
    if one.has_date_of_draw or other.has_date_of_draw:
        return (one.round, one.number) == (other.round, other.number)
    return True


def by_game(entry: Entry) -> Hashable:
    """Give the key that pairs rows with the same sides and the same result."""
    return entry.game
