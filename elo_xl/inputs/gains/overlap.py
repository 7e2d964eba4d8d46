"""Which rows of a log a league already has, and which give the results of its fixtures.

A row of the league stands for at most one row of the log, so a second game of the same players on
the same day is new. Without dates, only the order of the games can show that a log is a copy.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from operator import attrgetter

from elo_xl.core.model import DRAW
from elo_xl.core.moments import SECONDS_A_DAY, is_off_the_clock
from elo_xl.inputs.gains import listings
from elo_xl.inputs.gains.copied_runs import copied_games
from elo_xl.inputs.gains.entry import Entry, Fits, Pairs, by_game, may_be_same, paired


class Overlap:
    """A log's rows, sorted by whether a league has them already, as games or as fixtures."""

    def __init__(self, league_rows: Sequence[Entry], log_rows: Sequence[Entry]) -> None:
        self._league_rows = league_rows
        self._log_rows = log_rows
        self._paired_rows: set[Entry] = set()
        # If so, Ann against Ben and Ben against Ann may be two games.
        self._name_order_matters = _names_a_loser_first(league_rows) and _names_a_loser_first(
            log_rows
        )
        self.known: Pairs = {}  # the league has it already
        self.disputed: Pairs = {}  # the same game with another result
        self.played: Pairs = {}  # the league has it as a game to come
        self.doubtful: list[Entry] = []  # those of the known that may well be further games
        # The league has these too, but the log's row says more, and takes the place of its own.
        self.redated: Pairs = {}
        self.adopted: Pairs = {}  # the league's row names no competition
        # Each step sees only the rows that the earlier ones left, so their order matters.
        self._match_postponements()
        self._match_by_date()
        self._match_by_listing()
        self._match_by_order()
        self._match_unrated()
        self._match_fixtures()
        self._match_corrections()

    @property
    def new(self) -> list[Entry]:
        """The log's rows that belong with none of the league's."""
        return self._unpaired(self._log_rows)

    @property
    def lacking(self) -> list[Entry]:
        """The league's rows that belong with none of the log's."""
        return self._unpaired(self._league_rows)

    @property
    def look_alikes(self) -> list[Entry]:
        """The new games that could be taken for a game of the league which the log lacks."""
        league_rows = [entry for entry in self._unpaired(self._league_rows) if entry.is_rated]
        log_rows = [entry for entry in self.new if entry.is_rated]
        pairs = paired(league_rows, log_rows, _by_day_and_meeting, _may_be_one_game)
        pairs |= paired(_undated(league_rows), log_rows, by_game)
        pairs |= paired(league_rows, _undated(log_rows), by_game)
        return [entry for entry in log_rows if entry in pairs]

    def _unpaired(self, entries: Iterable[Entry]) -> list[Entry]:
        return [entry for entry in entries if entry not in self._paired_rows]

    def _mark_paired(self, pairs: Pairs) -> Pairs:
        """Note that these rows are paired, so that no later step uses them. Give the same pairs."""
        self._paired_rows.update(pairs.keys(), pairs.values())
        return pairs

    def _pair(
        self, league_rows: Iterable[Entry], key: Callable[[Entry], Hashable], fits: Fits
    ) -> Pairs:
        """Pair these rows of the league with the log's, and note that they are now paired.

        Two rows pair if they have the same `key`, pass the test `fits` and are not paired already.
        """

        def is_one_game(league_row: Entry, log_row: Entry) -> bool:
            return may_be_same(league_row, log_row) and fits(league_row, log_row)

        log_rows = self._unpaired(self._log_rows)
        pairs = paired(self._unpaired(league_rows), log_rows, key, is_one_game)
        return self._mark_paired(pairs)

    def _match_by_date(self) -> None:
        """Find the rows with the same day, sides and result. The closest pairs are made first."""
        dated = [entry for entry in self._league_rows if entry.is_dated]
        listed = [entry for entry in dated if entry.is_listed]
        self.known |= self._pair(listed, _by_listing_and_ending, _are_at_one_time)
        self.known |= self._pair(dated, attrgetter("moment", "sides", "result"), _are_dated)
        self.known |= self._pair(dated, attrgetter("day", "game"), _are_at_one_time)
        for entry, twin in list(self.known.items()):
            if entry.competition and entry.round and not twin.competition:
                self.adopted[entry] = self.known.pop(entry)
            elif self._name_order_matters and entry.is_rated and entry.sides != twin.sides:
                self.doubtful.append(entry)  # it may be the return game

    def _match_by_listing(self) -> None:
        """Find the rows with the same competition, round, number and sides, on whatever date."""
        listed = [entry for entry in self._league_rows if entry.is_listed]
        # A competition of which the log repeats a row is surely the league's own.
        repeated = {entry.competition for entry in self.known}
        others = listings.drawn_anew(listed, self._log_rows) - repeated
        over = [row for row in listed if not row.is_to_come and row.competition not in others]
        over = [row for row in over if row.round]  # a number alone may start again each night
        fixtures = [row for row in listed if row.is_to_come]

        def is_repeated(twin: Entry, entry: Entry) -> bool:
            return twin.result == entry.result and listings.may_share_a_season(twin, entry)

        def is_played(fixture: Entry, entry: Entry) -> bool:
            is_news = not entry.is_to_come or (entry.is_postponed and not fixture.is_postponed)
            if fixture.competition in others:
                return False
            return is_news and listings.may_share_a_season(fixture, entry)

        def is_still_listed(twin: Entry, entry: Entry) -> bool:
            if not entry.is_to_come or entry.competition in others:
                return False
            if twin.is_to_come:
                return listings.may_share_a_season(twin, entry)
            return listings.may_answer(twin, entry)

        def is_corrected(twin: Entry, entry: Entry) -> bool:
            is_replay = listings.may_be_replay(twin, entry) and twin.day != entry.day
            is_over = not entry.is_to_come
            return is_over and not is_replay and listings.may_share_a_season(twin, entry)

        for entry, twin in self._pair(over, listings.by_listing, is_repeated).items():
            # A date that has a draw's time is from before the correction.
            is_older = is_off_the_clock(entry.moment) and entry.moment < twin.moment
            if entry.is_dated and not is_older:
                self.redated[entry] = twin
            else:
                self.known[entry] = twin
        self.played |= self._pair(fixtures, listings.by_listing, is_played)
        self.known |= self._pair([*fixtures, *over], listings.by_listing, is_still_listed)
        self.disputed |= self._pair(over, listings.by_listing, is_corrected)

    def _match_by_order(self) -> None:
        """Find the games that are copies, where the log or the league has no dates for them."""
        league_rows = [entry for entry in self._unpaired(self._league_rows) if entry.is_rated]
        log_rows = [entry for entry in self._unpaired(self._log_rows) if entry.is_rated]
        if all(entry.is_dated for entry in log_rows):
            league_rows = _undated(league_rows)
        elif all(entry.is_dated for entry in league_rows):
            log_rows = _undated(log_rows)
        if not league_rows or not log_rows:
            return
        pairs, is_sure = copied_games(league_rows, log_rows)
        for entry, twin in self._mark_paired(pairs).items():
            if entry.result != twin.result:
                self.disputed[entry] = twin
                continue
            self.known[entry] = twin
            if not is_sure:
                self.doubtful.append(entry)

    def _match_postponements(self) -> None:
        """Find the league's fixtures that the log postpones. Their rows must come to say so."""

        def is_postponed_now(league_row: Entry, log_row: Entry) -> bool:
            is_that_day = league_row.day == log_row.day or not league_row.is_dated
            return log_row.is_postponed and is_that_day

        postponed = [entry for entry in self._league_rows if entry.is_postponed]
        self.known |= self._pair(postponed, attrgetter("day", "sides"), is_postponed_now)
        fixtures = [
            entry for entry in self._league_rows if entry.is_to_come and not entry.is_postponed
        ]
        self.played |= self._pair(fixtures, attrgetter("sides"), is_postponed_now)

    def _match_unrated(self) -> None:
        """Find the log's fixtures, byes and forfeits that the league has, where a date is lacking.

        Byes and forfeits are matched only if the log also repeats some of the league's games.
        """
        is_a_copy = self._has_known_games()

        def is_repeated(league_row: Entry, log_row: Entry) -> bool:
            return _either_is_undated(league_row, log_row) and (log_row.is_to_come or is_a_copy)

        unrated = [entry for entry in self._league_rows if not entry.is_rated]
        self.known |= self._pair(unrated, by_game, is_repeated)

    def _match_fixtures(self) -> None:
        """Find the league's fixtures that the log has results for, and the other way round."""
        undated_rows = (
            entry.row for entry in self._league_rows if entry.is_rated and not entry.is_dated
        )
        last_undated_row = max(undated_rows, default=0)

        def is_played_on_the_day(league_row: Entry, log_row: Entry) -> bool:
            return not log_row.is_to_come and _are_dated(league_row, log_row)

        def is_played_some_day(league_row: Entry, log_row: Entry) -> bool:
            # A date in the fixture's row would pass to the undated games below it.
            can_be_dated = not league_row.is_dated and league_row.row > last_undated_row
            return not log_row.is_to_come and (can_be_dated or not log_row.is_dated)

        def is_listed_again(league_row: Entry, log_row: Entry) -> bool:
            if league_row.is_to_come:  # its time may have changed
                return log_row.is_to_come and _are_dated(league_row, log_row)
            return log_row.is_to_come and _are_at_one_time(league_row, log_row)

        fixtures = [entry for entry in self._league_rows if entry.is_to_come]
        self.played |= self._pair(fixtures, attrgetter("moment", "sides"), is_played_on_the_day)
        self.played |= self._pair(fixtures, attrgetter("day", "sides"), is_played_on_the_day)
        self.played |= self._pair(fixtures, _by_day_and_meeting, is_played_on_the_day)
        self.played |= self._pair(fixtures, attrgetter("sides"), is_played_some_day)
        self.played |= self._pair(fixtures, attrgetter("meeting"), is_played_some_day)
        self.known |= self._pair(self._league_rows, _by_day_and_meeting, is_listed_again)

    def _match_corrections(self) -> None:
        """Find the games whose result differs, on days of which the log is otherwise a copy."""
        if not self._has_known_games():
            return

        def is_corrected(league_row: Entry, log_row: Entry) -> bool:
            is_return_game = self._name_order_matters and league_row.sides != log_row.sides
            is_other_game = is_return_game or not may_be_same(league_row, log_row)
            return _are_at_one_time(league_row, log_row) and not is_other_game

        league_rows = [entry for entry in self._unpaired(self._league_rows) if not entry.is_to_come]
        pairs = paired(league_rows, self.new, _by_day_and_meeting, is_corrected)
        other_games = set(league_rows) - set(pairs.values())
        days_with_other_games = {entry.day for entry in other_games}
        for entry, twin in pairs.items():
            if entry.day not in days_with_other_games:
                self.disputed |= self._mark_paired({entry: twin})

    def _has_known_games(self) -> bool:
        """Say whether any rated game of the log has been found in the league so far."""
        return any(entry.is_rated for entry in self.known)


def settled_elsewhere(entries: Sequence[Entry]) -> Pairs:
    """Give each fixture that another log has played, awarded, postponed or called off.

    Its value is that other log's row, which has the same sides, and the same listing or else day.
    """
    fixtures = [entry for entry in entries if entry.is_to_come and not entry.is_postponed]
    settled = [entry for entry in entries if not entry.is_to_come or entry.is_postponed]

    def is_the_same(result: Entry, fixture: Entry) -> bool:
        is_elsewhere = result.log != fixture.log
        return is_elsewhere and _are_at_one_time(result, fixture) and may_be_same(result, fixture)

    def is_its_result(result: Entry, fixture: Entry) -> bool:
        return result.log != fixture.log and listings.may_answer(result, fixture)

    listed = [entry for entry in settled if entry.is_listed]
    pairs = paired(listed, fixtures, listings.by_listing, is_its_result)
    taken = {*pairs, *pairs.values()}
    settled = [entry for entry in settled if entry not in taken]
    fixtures = [entry for entry in fixtures if entry not in taken]
    return pairs | paired(settled, fixtures, attrgetter("day", "sides"), is_the_same)


def _by_listing_and_ending(entry: Entry) -> Hashable:
    return listings.by_listing(entry), entry.day, entry.result


def _undated(entries: Iterable[Entry]) -> list[Entry]:
    return [entry for entry in entries if not entry.is_dated]


def _by_day_and_meeting(entry: Entry) -> Hashable:
    return entry.day, entry.meeting


def _are_dated(league_row: Entry, log_row: Entry) -> bool:
    return league_row.is_dated and log_row.is_dated


def _either_is_undated(league_row: Entry, log_row: Entry) -> bool:
    return not _are_dated(league_row, log_row)


def _are_at_one_time(league_row: Entry, log_row: Entry) -> bool:
    """Say whether two rows of one day may be at the same time. Undated rows never are.

    Times are compared to the minute, since a spreadsheet may drop the seconds.
    """
    if _either_is_undated(league_row, log_row):
        return False
    lacks_a_time = league_row.moment % SECONDS_A_DAY == 0 or log_row.moment % SECONDS_A_DAY == 0
    if lacks_a_time:  # a date alone is midnight, and fits any time of that day
        return True
    return league_row.moment // 60 == log_row.moment // 60


def _may_be_one_game(league_row: Entry, log_row: Entry) -> bool:
    """Say whether two games of a day may be one, with a corrected result or another time zone."""
    if _either_is_undated(league_row, log_row):
        return False
    return league_row.result == log_row.result or _are_at_one_time(league_row, log_row)


def _names_a_loser_first(entries: Sequence[Entry]) -> bool:
    """Say whether the order of a game's names may mean something, as who was at home.

    It does if a loser is ever named first. Otherwise the log may just put the winner first.
    """
    return any(entry.score is not None and entry.score < DRAW for entry in entries)
