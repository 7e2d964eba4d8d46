"""Rows that a schedule lists as one game: those with the same competition, round and number.

Such a row keeps its identity when its date is corrected. Without a column of seasons, the dates
and the other rows must show whether a competition of the same name is another season's.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import replace

from elo_xl.core.model import DRAW
from elo_xl.core.moments import is_off_the_clock
from elo_xl.inputs.gains.entry import Entry, Pairs, paired

_LONGEST_SEASON = 330  # days from a draw to its last game; next year's draw is later than that
_AGREEING_PER_CORRECTION = 3


def with_draws_marked(entries: Sequence[Entry]) -> list[Entry]:
    """Give the same entries, with the fixtures marked whose date is that of their draw.

    That shows where several rounds have one moment, or where the time is none that people fix.
    """
    rounds: defaultdict[Hashable, set[Hashable]] = defaultdict(set)
    for entry in entries:
        if entry.is_listed:
            rounds[entry.log, entry.competition, entry.moment].add(entry.stage)

    def has_date_of_draw(entry: Entry) -> bool:
        if not (entry.is_to_come and entry.is_listed and entry.is_dated):
            return False
        is_shared = len(rounds[entry.log, entry.competition, entry.moment]) > 1
        return is_shared or is_off_the_clock(entry.moment)

    return [
        replace(row, has_date_of_draw=True) if has_date_of_draw(row) else row for row in entries
    ]


def by_listing(entry: Entry) -> Hashable:
    """Give the key that pairs rows with the same competition, round, number and sides."""
    return _by_number(entry), entry.meeting


def _by_number(entry: Entry) -> Hashable:
    return entry.competition, entry.round, entry.number


def may_share_a_season(one: Entry, other: Entry) -> bool:
    """Say whether two rows may be of one season: by its name, or else by their dates."""
    if one.season and other.season:
        return one.season == other.season
    if not one.is_dated or not other.is_dated:
        return True
    return abs(one.day - other.day) <= _LONGEST_SEASON


def may_answer(result: Entry, fixture: Entry) -> bool:
    """Say whether a result may be that of a fixture with its listing, which is drawn before it."""
    if result.season and fixture.season:
        return result.season == fixture.season
    is_drawn_later = result.is_dated and fixture.has_date_of_draw and fixture.day > result.day
    return may_share_a_season(result, fixture) and not is_drawn_later


def drawn_anew(league_rows: Iterable[Entry], log_rows: Iterable[Entry]) -> set[str]:
    """Give the competitions whose numbers stand for other games in the log than in the league."""
    agreeing: Counter[str] = Counter()
    differing: Counter[str] = Counter()
    for entry, twin in paired(league_rows, log_rows, _by_number, may_share_a_season).items():
        if entry.has_placeholder or twin.has_placeholder or may_be_replay(twin, entry):
            continue
        is_open = entry.is_to_come or twin.is_to_come
        if entry.meeting == twin.meeting and (is_open or entry.result == twin.result):
            agreeing[entry.competition] += 1
        elif entry.meeting != twin.meeting or entry.day != twin.day:
            differing[entry.competition] += 1
    return {
        name
        for name, count in differing.items()
        if count * _AGREEING_PER_CORRECTION > agreeing[name]
    }


def may_be_replay(earlier: Entry, later: Entry) -> bool:
    """Say whether a row may be the replay of a drawn or cancelled game that has its listing."""
    return earlier.may_be_replayed and later.score != DRAW and later.result != earlier.result


def listed_twice(league_rows: Iterable[Entry], log_rows: Iterable[Entry]) -> Pairs:
    """Pair the played games that have one listing, unless one may be the replay of the other."""

    def may_be_one(twin: Entry, entry: Entry) -> bool:
        is_of_both = twin.log != entry.log and may_share_a_season(twin, entry)
        return is_of_both and not may_be_replay(twin, entry)

    def played(entries: Iterable[Entry]) -> list[Entry]:
        return [entry for entry in entries if entry.is_rated and entry.is_listed and entry.round]

    return paired(played(league_rows), played(log_rows), by_listing, may_be_one)
