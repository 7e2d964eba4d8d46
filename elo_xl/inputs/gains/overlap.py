"""Which rows of a log a league already has, and which give the results of its fixtures.

A row of the league stands for at most one row of the log, so a second game of the same players on
the same day is new. Without dates, only the order of the games can show that a log is a copy.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from operator import attrgetter

from elo_xl.core.model import DRAW
from elo_xl.core.moments import SECONDS_A_DAY
from elo_xl.inputs.gains.copied_runs import copied_games
from elo_xl.inputs.gains.entry import Entry, Fits, Pairs, by_game, paired


class Overlap:
    """A log compared with a league. `held` has the league's rows, and `given` the log's."""

    def __init__(self, held: Sequence[Entry], given: Sequence[Entry]) -> None:
        self._held = held
        self._given = given
        self._taken: set[Entry] = set()
        self._seats_count = _shows_seats(held) and _shows_seats(given)
        self.known: Pairs = {}  # the league has it already
        self.disputed: Pairs = {}  # the same game with another result
        self.played: Pairs = {}  # the league has it as a game to come
        self.doubtful: list[Entry] = []  # those of the known that may well be further games
        # Each step sees only the rows that the earlier ones left, so their order matters.
        self._match_postponements()
        self._match_by_date()
        self._match_by_order()
        self._match_unrated()
        self._match_fixtures()
        self._match_corrections()

    @property
    def new(self) -> list[Entry]:
        """The log's rows that belong with none of the league's."""
        return self._unpaired(self._given)

    @property
    def look_alikes(self) -> list[Entry]:
        """The new games that could be taken for a game of the league which the log lacks."""
        held = [entry for entry in self._unpaired(self._held) if entry.is_rated]
        given = [entry for entry in self.new if entry.is_rated]
        pairs = paired(held, given, _by_day_and_meeting, _may_be_one_game)
        pairs |= paired(_undated(held), given, by_game)
        pairs |= paired(held, _undated(given), by_game)
        return [entry for entry in given if entry in pairs]

    def _unpaired(self, entries: Iterable[Entry]) -> list[Entry]:
        return [entry for entry in entries if entry not in self._taken]

    def _take(self, pairs: Pairs) -> Pairs:
        """Note that these rows are paired, and give the same pairs."""
        self._taken.update(pairs.keys(), pairs.values())
        return pairs

    def _pair(self, held: Iterable[Entry], key: Callable[[Entry], Hashable], fits: Fits) -> Pairs:
        """Pair these rows of the league with the log's, leaving out all that are paired already."""
        pairs = paired(self._unpaired(held), self._unpaired(self._given), key, fits)
        return self._take(pairs)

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
        held = [entry for entry in self._unpaired(self._held) if entry.is_rated]
        given = [entry for entry in self._unpaired(self._given) if entry.is_rated]
        if all(entry.is_dated for entry in given):
            held = _undated(held)
        elif all(entry.is_dated for entry in held):
            given = _undated(given)
        if not held or not given:
            return
        pairs, is_sure = copied_games(held, given)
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
        self.known |= self._pair(unrated, by_game, is_repeated)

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
        self.played |= self._pair(fixtures, _by_day_and_meeting, is_played_on_the_day)
        self.played |= self._pair(fixtures, attrgetter("sides"), is_played_some_day)
        self.played |= self._pair(fixtures, attrgetter("meeting"), is_played_some_day)
        self.known |= self._pair(self._held, _by_day_and_meeting, is_listed_again)

    def _match_corrections(self) -> None:
        """Find the games whose result differs, on days of which the log is otherwise a copy."""
        if not self._has_known_games():
            return

        def is_corrected(held: Entry, given: Entry) -> bool:
            is_return_game = self._seats_count and held.sides != given.sides
            return _are_at_one_time(held, given) and not is_return_game

        held = [entry for entry in self._unpaired(self._held) if not entry.is_to_come]
        pairs = paired(held, self.new, _by_day_and_meeting, is_corrected)
        other_games = set(held) - set(pairs.values())
        days_with_other_games = {entry.day for entry in other_games}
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

    return paired(settled, fixtures, attrgetter("day", "sides"), is_the_same)


def _undated(entries: Iterable[Entry]) -> list[Entry]:
    return [entry for entry in entries if not entry.is_dated]


def _by_day_and_meeting(entry: Entry) -> Hashable:
    return entry.day, entry.meeting


def _are_dated(held: Entry, given: Entry) -> bool:
    return held.is_dated and given.is_dated


def _either_is_undated(held: Entry, given: Entry) -> bool:
    return not _are_dated(held, given)


def _are_at_one_time(held: Entry, given: Entry) -> bool:
    """Compare two times of one day to the minute, since a spreadsheet may drop the seconds."""
    if _either_is_undated(held, given):
        return False
    lacks_a_time = held.moment % SECONDS_A_DAY == 0 or given.moment % SECONDS_A_DAY == 0
    if lacks_a_time:
        return True
    return held.moment // 60 == given.moment // 60


def _may_be_one_game(held: Entry, given: Entry) -> bool:
    """Say whether two games of a day may be one, with a corrected result or another time zone."""
    if _either_is_undated(held, given):
        return False
    return held.result == given.result or _are_at_one_time(held, given)


def _shows_seats(entries: Sequence[Entry]) -> bool:
    """Say whether a loser is ever named first. If not, the order of names may mean nothing."""
    return any(entry.score is not None and entry.score < DRAW for entry in entries)
