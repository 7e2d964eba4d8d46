"""Times, numbers and parts of dates that run against the order in which the games were rated."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator
from itertools import chain, pairwise
from statistics import median_low
from typing import NamedTuple

from elo_xl.cells import vocabulary
from elo_xl.core.cures import Mend, SetRule
from elo_xl.core.problems import Code, Problem, quoted
from elo_xl.logs.checks.case import Case, warning
from elo_xl.logs.checks.unused.facts import has_unread_dates
from elo_xl.values.column import Column, is_date, listed
from elo_xl.values.times.clocks import seconds_since_midnight

_ROUND_TIME = re.compile(r"\d\d?:[0-5][05](:00)?")
_DAY_AND_MONTH = re.compile(r"\d\d?(?:[/-]\d\d?|\.\d\d?\.)")
_FEW_STEPS = 4  # past these, one step the other way is a slip
_MONTHS = 12

Position = tuple[int, ...]  # of a row in a sequence, with the most significant number first


class _Sequence(NamedTuple):
    """Columns that together may tell when each game was played."""

    columns: list[Column]
    is_sure: bool  # they surely do, so one step back is enough for a warning


class _Steps(NamedTuple):
    """How often a sequence goes each way from one row to the next."""

    ups: int
    downs: int


def running_backwards(case: Case) -> Iterator[Problem]:
    """Warn where games were rated in row order, but a column of times or numbers runs backwards."""
    if not case.order_is_open:
        return
    for sequence in _sequences(case):
        if _runs_back(case, sequence):
            yield _backwards(case, sequence.columns)
            return


def _backwards(case: Case, columns: list[Column]) -> Problem:
    """Give the warning that the values in these columns run against the order of rating."""
    cause = (
        f"Games were rated in the order of the rows, but the values in {listed(columns)}, "
        f"such as {quoted(columns[0].values[0])}, run backwards."
    )
    add_dates = "write times like 19:30 under Time" if case.layout.dated_by else "add a Date column"
    cures = [
        Mend(f"sort the rows or {add_dates}"),
        SetRule("order", to="reverse if the newest is first, or to file if the order is right"),
    ]
    return warning(Code.BACKWARDS, columns, cause, cures)


def _sequences(case: Case) -> Iterator[_Sequence]:
    """Give the columns that may tell the order of play, besides any date and time in use."""
    has_time_of_day = len(case.layout.dated_by) > 1
    if not has_time_of_day:
        for column in case.unused:
            if _tells_times(column) and not case.differs_within_games(column):
                yield _Sequence([column], is_sure=True)
    if case.layout.dated_by:
        return
    # Dates that cannot be read have a warning of their own.
    if not any(has_unread_dates(case, column) for column in case.unused):
        yield from _parts_of_dates(case)
        yield from _counters(case)


def _tells_times(column: Column) -> bool:
    """Say whether a column holds times of day."""
    if column.has_word_for_other_figures or column.is_a_game_clock or column.means("decider"):
        return False
    if column.heads_a_time and column.has_word_for("time") and not column.is_dates:
        return True
    # Under another header, 3.25 and 21:18 may be odds and points.
    are_round = all(_ROUND_TIME.fullmatch(key) for key in column.keys)
    return (column.heads_a_time or column.is_text or are_round) and column.is_times


def _parts_of_dates(case: Case) -> Iterator[_Sequence]:
    """Give the columns Year, Month and Day, if there is a month and one of the others."""
    parts: dict[str, Column] = {}
    for part in ("year", "month", "day"):
        headed = [column for column in case.unused if column.has_only_words_for(part)]
        if headed:
            parts[part] = headed[0]
    if "month" in parts and len(parts) > 1:
        yield _Sequence(list(parts.values()), is_sure="year" in parts)


def _counters(case: Case) -> Iterator[_Sequence]:
    """Give each column of seasons, of the games' numbers, or of dates without a year."""
    for column in case.sample.columns:
        if not column.values:
            continue
        if column.is_phrase_for("season"):
            ends_earlier = _sort_key(column.values[0]) > _sort_key(column.values[-1])
            yield _Sequence([column], is_sure=ends_earlier)
        elif column in case.unused:
            is_headed_as_number = column.header == "#" or column.has_only_words_for(
                "number", "id", "game"
            )
            if column.mostly(_is_a_number if is_headed_as_number else _is_date_without_year):
                yield _Sequence([column], is_sure=False)


def _is_a_number(text: str) -> bool:
    return text.strip("# ").isdecimal()


def _is_date_without_year(text: str) -> bool:
    return bool(_DAY_AND_MONTH.fullmatch(text)) or (" " in text and is_date(f"{text} 2000"))


def _sort_key(cell: str) -> Position:
    """Give numbers by which a cell sorts: its time of day, or else its month and its numbers."""
    clock = seconds_since_midnight(cell)
    if clock is not None:
        return (clock,)
    month_numbers = vocabulary.numbers("month")
    words = re.findall(r"\d{1,18}|\w+", vocabulary.plain(cell))
    months = [month_numbers[word] for word in words if word in month_numbers]
    numbers = [int(word) for word in words if word.isdecimal()]
    return (*months, *numbers)


def _runs_back(case: Case, sequence: _Sequence) -> bool:
    """Say whether some columns' values fall from row to row, as if the newest game were first.

    If they surely tell when games were played, one fall is enough. Otherwise nearly all steps must
    fall.
    """
    readings = [
        _ups_and_downs(case, positions) for positions in _possible_sort_keys(sequence.columns)
    ]
    if sequence.is_sure:
        return any(steps.downs for steps in readings)
    # January follows December, so one step may go the other way.
    if any(steps.ups > steps.downs and steps.downs < 2 for steps in readings):
        return False
    few_steps = _FEW_STEPS if len(sequence.columns) == 1 else 1
    for steps in readings:
        slips_allowed = 1 if steps.downs > few_steps else 0
        if steps.downs > 1 and steps.ups <= slips_allowed:
            return True
    return False


def _possible_sort_keys(columns: list[Column]) -> list[list[Position]]:
    """Give a list with a sort key for each row, made from its cells in these columns.

    For cells such as 3/4, give a list for each of month first and day first that is possible.
    """
    as_written: list[Position] = []
    for cells in zip(*(column.cells for column in columns), strict=True):
        parts = [_sort_key(cell) for cell in cells]
        as_written.append(tuple(chain(*parts)) if all(parts) else ())
    if not columns[0].mostly(_DAY_AND_MONTH.fullmatch):
        return [as_written]
    turned = [position[::-1] for position in as_written]
    # A reading is possible only if its first numbers can all be months.
    return [reading for reading in (as_written, turned) if max(reading) < (_MONTHS + 1,)]


def _ups_and_downs(case: Case, positions: list[Position]) -> _Steps:
    """Count how often the rows' sort keys rise and fall, from one row to the next of its date.

    A key with fewer numbers than most is passed over.
    """
    usual_length = max(median_low(len(position) for position in positions), 1)
    by_occasion: defaultdict[Hashable, list[Position]] = defaultdict(list)
    for occasion, position in zip(occasions(case), positions, strict=True):
        if len(position) >= usual_length:
            by_occasion[occasion].append(position)
    pairs = [pair for sequence in by_occasion.values() for pair in pairwise(sequence)]
    ups = sum(above < below for above, below in pairs)
    downs = sum(above > below for above, below in pairs)
    return _Steps(ups, downs)


def occasions(case: Case, *events: Column) -> list[Hashable]:
    """Give each sampled row its cells of date, time and the `events` columns, as a tuple.

    Times or rounds can be compared only between rows in which those are equal.
    """
    columns = [column.cells for column in (*case.layout.dated_by, *events)]
    if not columns:
        return [()] * len(case.row_scores)
    return list(zip(*columns, strict=True))


def places_that_start_again(case: Case) -> Iterator[Problem]:
    """Warn where one game has the places 1, 2, 1, 2, which may be two games, or two teams."""
    if case.sample.is_stated("game") or case.sample.is_stated("team"):
        return
    for game in case.first_games:
        starts = list(pairwise(game.places)).count((1, 2))
        if game.side_rows and starts > 1:
            cause = (
                f"The places start again in the game from row {game.row}, which was rated as one."
            )
            cures = [
                SetRule("game column", to="all that tells games apart", when="if it is two"),
                SetRule("team column", to="the teams, or to none", when="if not"),
            ]
            yield Problem(Code.SPLIT_GAME, cause, [game.row], cures=cures)
            return
