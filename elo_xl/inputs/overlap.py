"""Which rows of a log a league already has, and which give the results of its fixtures.

A row of the league stands for at most one row of the log, so a second game of the same players on
the same day is new. Without dates, only the order of the games can show that a log is a copy.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter

from elo_xl.core.model import DRAW
from elo_xl.core.moments import SECONDS_A_DAY, UNDATED, day_of

_LONG_RUN = 6  # this many games in a row are not in two logs by chance
_FEWEST_TO_BE_SURE = 3  # different games, where a log takes up from the league's last ones
_GAMES_PER_CORRECTION = 4
_MOST_CORRECTIONS = 3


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
        return frozenset(self.sides)

    @cached_property
    def game(self) -> Hashable:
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


class Overlap:
    """A log compared with a league. `held` has the league's rows, and `given` the log's."""

    def __init__(self, held: Sequence[Entry], given: Sequence[Entry]) -> None:
        self._held = held
        self._given = given
        self._taken: set[Entry] = set()
        self._seats_count = _shows_seats(held) and _shows_seats(given)
        self.known: Pairs = {}
        self.disputed: Pairs = {}  # the same game with another result
        self.played: Pairs = {}  # the league has it as a game to come
        self.doubtful: list[Entry] = []  # those of the known that may well be further games
        self._match_postponements()
        self._match_by_date()
        self._match_by_order()
        self._match_unrated()
        self._match_fixtures()
        self._match_corrections()

    @property
    def new(self) -> list[Entry]:
        return self._free(self._given)

    @property
    def look_alikes(self) -> list[Entry]:
        """The new games that could be taken for a game of the league which the log lacks."""
        held = [entry for entry in self._free(self._held) if entry.is_rated]
        given = [entry for entry in self.new if entry.is_rated]
        pairs = _paired(held, given, _day_and_meeting, _may_be_one_game)
        pairs |= _paired(_undated(held), given, _game)
        pairs |= _paired(held, _undated(given), _game)
        return [entry for entry in given if entry in pairs]

    def _free(self, entries: Iterable[Entry]) -> list[Entry]:
        return [entry for entry in entries if entry not in self._taken]

    def _take(self, pairs: Pairs) -> Pairs:
        self._taken.update(pairs.keys(), pairs.values())
        return pairs

    def _pair(self, held: Iterable[Entry], key: Callable[[Entry], Hashable], fits: Fits) -> Pairs:
        """Pair these rows of the league with the log's, leaving out all that are paired already."""
        return self._take(_paired(self._free(held), self._free(self._given), key, fits))

    def _match_by_date(self) -> None:
        """Find the rows with the same day, sides and result. The closest pairs are made first."""
        dated = [entry for entry in self._held if entry.is_dated]
        self.known |= self._pair(dated, attrgetter("moment", "sides", "result"), _are_dated)
        self.known |= self._pair(dated, attrgetter("day", "game"), _are_at_one_time)
        for entry, twin in self.known.items():
            if self._seats_count and entry.is_rated and entry.sides != twin.sides:
                self.doubtful.append(entry)  # it may be the return game

    def _match_by_order(self) -> None:
        """Find the games that are copies, where the log or the league has no dates for them."""
        held = [entry for entry in self._free(self._held) if entry.is_rated]
        given = [entry for entry in self._free(self._given) if entry.is_rated]
        if all(entry.is_dated for entry in given):
            held = _undated(held)
        elif all(entry.is_dated for entry in held):
            given = _undated(given)
        if not held or not given:
            return
        pairs, is_sure = _copied_games(held, given)
        for entry, twin in self._take(pairs).items():
            if entry.result != twin.result:
                self.disputed[entry] = twin
                continue
            self.known[entry] = twin
            if not is_sure:
                self.doubtful.append(entry)

    def _match_postponements(self) -> None:
        """Find the league's fixtures that the log postpones. Their rows must come to say so."""

        def is_postponed_now(held: Entry, given: Entry) -> bool:
            is_that_day = held.day == given.day or not held.is_dated
            return given.is_postponed and is_that_day

        postponed = [entry for entry in self._held if entry.is_postponed]
        self.known |= self._pair(postponed, attrgetter("day", "sides"), is_postponed_now)
        fixtures = [entry for entry in self._held if entry.is_to_come and not entry.is_postponed]
        self.played |= self._pair(fixtures, attrgetter("sides"), is_postponed_now)

    def _match_unrated(self) -> None:
        """Find the undated fixtures that the league has and, in a copy, the byes and forfeits."""
        is_a_copy = self._has_known_games()

        def is_repeated(held: Entry, given: Entry) -> bool:
            return _either_is_undated(held, given) and (given.is_to_come or is_a_copy)

        unrated = [entry for entry in self._held if not entry.is_rated]
        self.known |= self._pair(unrated, _game, is_repeated)

    def _match_fixtures(self) -> None:
        """Find the league's fixtures that the log has results for, and the other way round."""
        undated_rows = (entry.row for entry in self._held if entry.is_rated and not entry.is_dated)
        last_undated_row = max(undated_rows, default=0)

        def is_played_on_the_day(held: Entry, given: Entry) -> bool:
            return not given.is_to_come and _are_dated(held, given)

        def is_played_some_day(held: Entry, given: Entry) -> bool:
            # A date in the fixture's row would pass to the undated games below it.
            can_be_dated = not held.is_dated and held.row > last_undated_row
            return not given.is_to_come and (can_be_dated or not given.is_dated)

        def is_listed_again(held: Entry, given: Entry) -> bool:
            if held.is_to_come:  # its time may have changed
                return given.is_to_come and _are_dated(held, given)
            return given.is_to_come and _are_at_one_time(held, given)

        fixtures = [entry for entry in self._held if entry.is_to_come]
        self.played |= self._pair(fixtures, attrgetter("moment", "sides"), is_played_on_the_day)
        self.played |= self._pair(fixtures, attrgetter("day", "sides"), is_played_on_the_day)
        self.played |= self._pair(fixtures, _day_and_meeting, is_played_on_the_day)
        self.played |= self._pair(fixtures, attrgetter("sides"), is_played_some_day)
        self.played |= self._pair(fixtures, attrgetter("meeting"), is_played_some_day)
        self.known |= self._pair(self._held, _day_and_meeting, is_listed_again)

    def _match_corrections(self) -> None:
        """Find the games whose result differs, on days of which the log is otherwise a copy."""
        if not self._has_known_games():
            return

        def is_corrected(held: Entry, given: Entry) -> bool:
            is_return_game = self._seats_count and held.sides != given.sides
            return _are_at_one_time(held, given) and not is_return_game

        held = [entry for entry in self._free(self._held) if not entry.is_to_come]
        pairs = _paired(held, self.new, _day_and_meeting, is_corrected)
        days_with_other_games = {entry.day for entry in {*held} - {*pairs.values()}}
        for entry, twin in pairs.items():
            if entry.day not in days_with_other_games:
                self.disputed |= self._take({entry: twin})

    def _has_known_games(self) -> bool:
        return any(entry.is_rated for entry in self.known)


def settled_elsewhere(entries: Sequence[Entry]) -> Pairs:
    """Give the plain fixtures that another log has played, awarded, postponed or called off."""
    fixtures = [entry for entry in entries if entry.is_to_come and not entry.is_postponed]
    settled = [entry for entry in entries if not entry.is_to_come or entry.is_postponed]

    def is_the_same(result: Entry, fixture: Entry) -> bool:
        return result.log != fixture.log and _are_at_one_time(result, fixture)

    return _paired(settled, fixtures, attrgetter("day", "sides"), is_the_same)


def _paired(
    held: Iterable[Entry],
    given: Iterable[Entry],
    key: Callable[[Entry], Hashable],
    fits: Fits = lambda held, given: True,
) -> Pairs:
    """Give each row of the log the first row of the league that is left, has its key and fits."""
    waiting = defaultdict(list)
    for entry in held:
        waiting[key(entry)].append(entry)
    pairs = {}
    for entry in given:
        candidates = waiting.get(key(entry), [])
        twin = next((each for each in candidates if fits(each, entry)), None)
        if twin:
            candidates.remove(twin)
            pairs[entry] = twin
    return pairs


def _undated(entries: Iterable[Entry]) -> list[Entry]:
    return [entry for entry in entries if not entry.is_dated]


def _game(entry: Entry) -> Hashable:
    return entry.game


def _day_and_meeting(entry: Entry) -> Hashable:
    return entry.day, entry.meeting


def _are_dated(held: Entry, given: Entry) -> bool:
    return held.is_dated and given.is_dated


def _either_is_undated(held: Entry, given: Entry) -> bool:
    return not _are_dated(held, given)


def _are_at_one_time(held: Entry, given: Entry) -> bool:
    """Compare two times of one day to the minute, since a spreadsheet may drop the seconds."""
    if _either_is_undated(held, given):
        return False
    if held.moment % SECONDS_A_DAY == 0 or given.moment % SECONDS_A_DAY == 0:
        return True
    return held.moment // 60 == given.moment // 60


def _may_be_one_game(held: Entry, given: Entry) -> bool:
    """Of two games on one day, one may have a corrected result, or a time in another zone."""
    if _either_is_undated(held, given):
        return False
    return held.result == given.result or _are_at_one_time(held, given)


def _shows_seats(entries: Sequence[Entry]) -> bool:
    """Whether a loser is ever named first. If not, the order of the names may mean nothing."""
    return any(entry.score is not None and entry.score < DRAW for entry in entries)


def _copied_games(held: Sequence[Entry], given: Sequence[Entry]) -> tuple[Pairs, bool]:
    """Pair the games that their order shows to be copies, and say whether that is beyond doubt."""
    opening = _copied_opening(held, given)
    copied_part = given[: _end_of_last_long_run(held, given)]
    if len(copied_part) > len(opening):
        return _paired(held, copied_part, _game), True
    in_any_order = _paired(held, given, _game)
    has_the_whole_league = len(in_any_order) == len(held)
    may_be_chance = len(given) > 2 * len(held)  # a long enough log has any game
    if has_the_whole_league and not may_be_chance and len(opening) < len(held):
        return in_any_order, False
    return opening, len({entry.game for entry in opening}) >= _FEWEST_TO_BE_SURE


def _copied_opening(held: Sequence[Entry], given: Sequence[Entry]) -> Pairs:
    """Pair the log's first games with a run of the league's that lasts until either of them ends.

    Of several such runs, the one with the most equal results is taken.
    """
    best: Pairs = {}
    best_agreeing = 0
    for start in range(len(held)):
        length = min(len(held) - start, len(given))
        if length <= best_agreeing:
            break
        is_at_an_end = start == 0 or start + length == len(held)
        if not is_at_an_end and length < _FEWEST_TO_BE_SURE:
            continue  # so few games turn up anywhere by chance
        agreeing = _agreeing_games(held, start, given, length)
        if agreeing > best_agreeing:
            best = dict(zip(given, held[start:], strict=False))
            best_agreeing = agreeing
    return best


def _agreeing_games(held: Sequence[Entry], start: int, given: Sequence[Entry], length: int) -> int:
    """Count the equal results in a run. Give 0 if any sides differ, or too many results."""
    allowed = min(length // _GAMES_PER_CORRECTION, _MOST_CORRECTIONS)
    corrections = 0
    for step in range(length):
        twin = held[start + step]
        if given[step].result != twin.result:
            corrections += 1
        if given[step].meeting != twin.meeting or corrections > allowed:
            return 0
    return length - corrections


def _end_of_last_long_run(held: Sequence[Entry], given: Sequence[Entry]) -> int:
    """Count the log's games up to the end of its last long run that the league has too."""
    held_runs = {_run_before(held, end) for end in range(_LONG_RUN, len(held) + 1)}
    for end in range(len(given), _LONG_RUN - 1, -1):
        run = _run_before(given, end)
        # Two or three players repeat their runs by chance.
        is_varied = len({*run}) >= _LONG_RUN - 1
        if is_varied and run in held_runs:
            return end
    return 0


def _run_before(entries: Sequence[Entry], end: int) -> tuple[Hashable, ...]:
    return tuple(entry.game for entry in entries[end - _LONG_RUN : end])
