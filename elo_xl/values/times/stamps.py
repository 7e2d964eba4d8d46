"""The quick reading of a column of dates that has a different time in nearly every row.

`DateColumn.read` takes several microseconds for a cell, which is too long for a million of them.
This gives the same moments, and leaves to it every cell that is not plainly a time stamp.

- ISO stamps and Unix times are converted many at once, by the standard library.
- Of any other stamp, such as 3/13/2025 7:30:05 PM, the general reading gets only one for each half
  of a day: the same text with the clock at its last, here 11:59:59. Each row is counted back from
  that. By halves, since 12 AM comes before 11 AM.
"""

import re
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from functools import lru_cache
from itertools import compress, repeat
from operator import attrgetter, sub

from elo_xl.core.moments import SECONDS_A_DAY
from elo_xl.core.problems import or_none_if_refused
from elo_xl.values.times.dates import (
    FIRST_SECOND,
    LAST_SECOND,
    UNIX_MILLISECONDS,
    UNIX_SECONDS,
    DateColumn,
    zone_of,
)

Hour = str | tuple[str, str]  # a stamp up to its first colon, or a day's cell and the hour

_UNIX_EPOCH = datetime(1970, 1, 1).toordinal() * SECONDS_A_DAY
_MOST_REMEMBERED = 30_000  # as many hours are over three years of play round the clock
_SAMPLE_STEP = 50  # one cell in so many shows which shape a batch has

# A cell's shape is its text with a 0 for every digit. A column has few, so each is checked once.
_DIGITS_AS_ZEROS = str.maketrans("123456789", "000000000")
_ISO = r"0000-00-00[T ]00:00(?::00(?:\.0{1,9})?)?"
_LOCAL_ISO_SHAPE = re.compile(_ISO)
_ZONED_ISO_SHAPE = re.compile(rf"{_ISO}(?:Z|[-+]00(?::?00)?)")
_UNIX_SECONDS_SHAPE = re.compile(r"0{9,10}(?:\.0{1,9})?")
_UNIX_MILLISECONDS_SHAPE = re.compile(r"0{12,13}")

# What stands before and after the first colon, in a stamp that can be read by its hour.
_DAY_AND_HOUR = re.compile(r"(?P<before>.{5,24}\w,? )(?P<hour>[01]?[0-9]|2[0-3])")
_HOUR_ALONE = re.compile(r"(?P<before>)(?P<hour>[01]?[0-9]|2[0-3])")
_REST_OF_THE_CLOCK = re.compile(
    r"(?P<minute>[0-5][0-9])(?::(?P<second>[0-5][0-9])(?:\.[0-9]{1,6})?)?"
    r"(?P<ending>(?: ?[AaPp][Mm])?(?: [A-Z]{3,4})?(?:Z| ?[-+][0-9:]{1,5})?)"
)


class _Clocks:
    """The hours of the stamps whose clocks are spelt alike, as with seconds and PM."""

    def __init__(self, last_clock: str) -> None:
        self.last_clock = last_clock  # what follows the colon at the end of an hour, as "59:59 PM"
        self.ends_of_hours: dict[Hour, int] = {}


class StampReader:
    """Reads many cells of one column of dates with times, as seconds, faster than one by one.

    `read_generally` is the slow reader of any date, which gives None for one that it refuses.
    `if_unsure` is "dmy" or "mdy", for a date whose day and month could swap.
    """

    def __init__(
        self, column: DateColumn, if_unsure: str, read_generally: Callable[..., int | None]
    ) -> None:
        self._column = column
        self._if_unsure = if_unsure
        self._read_generally = lru_cache(1_000)(read_generally)  # blanks and the like recur
        self._end_of_half_day = lru_cache(5_000)(self._read_end_of_half_day)
        # Plain dictionaries, since they are looked up for every row, and lru_cache is slower.
        self._clocks: dict[str, _Clocks] = {}  # by their last clock
        self._times_left: dict[str, tuple[_Clocks, int]] = {}  # by what follows the hour's colon

    def read(self, cells: Sequence[str]) -> list[int | None]:
        """Give each cell's date and time in seconds, or None for a cell that is no date."""
        try:
            moments = self._read_by_shape(cells)
        except ValueError:  # a cell has the right shape but is no date, as 30 February
            moments = None
        return moments or self._read_by_hour(cells)

    def read_days_and_times(self, rows: Sequence[tuple[str, str]]) -> list[int | None]:
        """Give each row's moment in seconds, from its date's cell and its time's, or None if bad.

        For speed, the end of each hour is remembered, and a row is counted back from that.
        """
        moments = []
        for day, clock in rows:
            hour, _, rest = clock.partition(":")
            clocks, seconds_left = self._times_left.get(rest) or self._remember_time_left(rest)
            end = clocks.ends_of_hours.get((day, hour)) or self._end_of_hour(clocks, (day, hour))
            moments.append(end - seconds_left if end else self._read_generally(day, clock))
        return moments

    def _read_by_hour(self, cells: Sequence[str]) -> list[int | None]:
        """Give each cell's date and time in seconds, or None for a cell that is no date.

        For speed, the end of each hour is remembered, and a cell is counted back from that. One
        that cannot be read so is left to the slow reader of any date.
        """
        # Cells are read in their order, since a message quotes the first that shows a format.
        moments = []
        for cell in cells:
            hour, _, rest = cell.partition(":")
            clocks, seconds_left = self._times_left.get(rest) or self._remember_time_left(rest)
            end = clocks.ends_of_hours.get(hour) or self._end_of_hour(clocks, hour)
            moments.append(end - seconds_left if end else self._read_generally(cell))
        return moments

    def _remember_time_left(self, rest: str) -> tuple[_Clocks, int]:
        """Work out, and remember, how many seconds of its hour a time has left.

        `rest` follows the hour's colon, as "30:05 PM". Give the known hours of times that are spelt
        the same way, and those seconds.
        """
        if len(self._times_left) > _MOST_REMEMBERED:
            self._times_left.clear()
        last_clock, seconds_left = _time_left_in_hour(rest)
        if last_clock not in self._clocks:
            self._clocks[last_clock] = _Clocks(last_clock)
        self._times_left[rest] = self._clocks[last_clock], seconds_left
        return self._times_left[rest]

    def _end_of_hour(self, clocks: _Clocks, hour: Hour) -> int | None:
        """Give, and remember, the last moment of an hour, in seconds.

        `hour` is a cell up to its first colon, as "3/13/2025 7", or a date's cell and the hour.
        `clocks` has how such times end, as "59:59 PM". Give None if the cell needs the slow reader.
        """
        if isinstance(hour, str):
            day_cell = None
            match = _DAY_AND_HOUR.fullmatch(hour)
        else:
            day_cell = hour[0]
            match = _HOUR_ALONE.fullmatch(hour[1])
        if not match or not clocks.last_clock:
            return None
        number = int(match["hour"])
        last_hour = 11 if number < 12 else 23
        last_stamp = f"{match['before']}{last_hour}:{clocks.last_clock}"
        end_of_half_day = self._end_of_half_day(last_stamp, day_cell)
        if not end_of_half_day:
            return None
        if len(clocks.ends_of_hours) > _MOST_REMEMBERED:
            clocks.ends_of_hours.clear()
        clocks.ends_of_hours[hour] = end_of_half_day - (last_hour - number) * 3600
        return clocks.ends_of_hours[hour]

    def _read_end_of_half_day(self, stamp: str, day_cell: str | None) -> int | None:
        """Read the last moment of a morning or an evening, as "3/13/2025 11:59:59 PM", in seconds.

        With a `day_cell`, the stamp is only the time. Give None if it is unreadable, or is at an
        end of the calendar.
        """
        if day_cell is None:
            end = or_none_if_refused(self._column.read, stamp, self._if_unsure)
        else:
            end = or_none_if_refused(self._column.read, day_cell, self._if_unsure, stamp)
        # A moment beyond the calendar is moved to its end, so counting back would go wrong.
        is_inside = end is not None and FIRST_SECOND + SECONDS_A_DAY < end < LAST_SECOND
        return end if is_inside else None

    def _read_by_shape(self, cells: Sequence[str]) -> list[int | None] | None:
        """Read cells as seconds in bulk, if they are ISO dates with times, or else Unix times.

        Give None if a sample of the cells has neither. Raise ValueError if a cell has such a form
        but cannot be converted in bulk.
        """
        sample = _shapes_of(cells[::_SAMPLE_STEP])
        for pattern, convert in (
            (_LOCAL_ISO_SHAPE, self._from_local_iso),
            (_ZONED_ISO_SHAPE, self._from_zoned_iso),
            (_UNIX_SECONDS_SHAPE, self._from_unix_seconds),
            (_UNIX_MILLISECONDS_SHAPE, self._from_unix_milliseconds),
        ):
            if any(map(pattern.fullmatch, sample)):
                return self._converted(cells, pattern, convert)
        return None

    def _converted(
        self,
        cells: Sequence[str],
        pattern: re.Pattern[str],
        convert: Callable[[Sequence[str]], list[int]],
    ) -> list[int | None]:
        """Read cells as seconds: in bulk with `convert` where they fit, and else one by one.

        A cell fits if its text, with a 0 for every digit, matches the pattern.
        """
        shapes = _shapes_of(cells)
        odd_shapes = {shape for shape in set(shapes) if not pattern.fullmatch(shape)}
        if not odd_shapes:
            return list(convert(cells))
        fits = [shape not in odd_shapes for shape in shapes]
        converted = iter(convert(list(compress(cells, fits))))
        return [
            next(converted) if cell_fits else self._read_generally(cell)
            for cell, cell_fits in zip(cells, fits, strict=True)
        ]

    def _from_local_iso(self, cells: Sequence[str]) -> list[int]:
        """Convert cells such as 2025-03-13T19:30 to seconds, and record that they have no zone."""
        moments = _seconds_since(datetime.min, list(map(datetime.fromisoformat, cells)))
        self._column.zones.add(None)
        return moments

    def _from_zoned_iso(self, cells: Sequence[str]) -> list[int]:
        """Convert cells such as 2025-03-13T19:30+01:00 to seconds in UTC, and record the zones."""
        stamps = list(map(datetime.fromisoformat, cells))
        moments = _seconds_since(datetime.min.replace(tzinfo=UTC), stamps)
        if min(moments) < FIRST_SECOND or max(moments) > LAST_SECOND:
            raise ValueError("in UTC, a moment is outside the calendar")
        for zone in set(map(attrgetter("tzinfo"), stamps)):
            self._column.zones.add(zone_of(zone.utcoffset(None)))
        return moments

    def _from_unix_seconds(self, cells: Sequence[str]) -> list[int]:
        """Convert counts of seconds since 1970 to our own count of seconds, without fractions."""
        if ".999999" in " ".join(cells):
            raise ValueError("the general reading may round such a fraction up to a second")
        counts = [int(cell.partition(".")[0]) for cell in cells]
        self._accept_unix_times(counts, *UNIX_SECONDS)
        return [_UNIX_EPOCH + count for count in counts]

    def _from_unix_milliseconds(self, cells: Sequence[str]) -> list[int]:
        """Convert counts of milliseconds since 1970 to our own count of seconds."""
        counts = list(map(int, cells))
        self._accept_unix_times(counts, *UNIX_MILLISECONDS)
        return [_UNIX_EPOCH + count // 1000 for count in counts]

    def _accept_unix_times(self, counts: Sequence[int], least: float, limit: float) -> None:
        """Record that the column has times with no zone. Raise ValueError for one out of range."""
        if min(counts) < least or max(counts) >= limit:
            raise ValueError("a number is no Unix time")
        self._column.zones.add(None)


def _shapes_of(cells: Sequence[str]) -> list[str]:
    """List each cell with a 0 for every digit, so that 2025-03-13 is 0000-00-00."""
    shapes = "\n".join(cells).translate(_DIGITS_AS_ZEROS).split("\n")  # all at once, for speed
    if len(shapes) == len(cells):
        return shapes
    return [cell.translate(_DIGITS_AS_ZEROS) for cell in cells]  # as some have several lines


def _seconds_since(first_day: datetime, stamps: Sequence[datetime]) -> list[int]:
    """Convert datetimes to our count of seconds, as `seconds_of` does, but faster.

    `first_day` is the start of the calendar, and has a zone if the datetimes have.
    """
    spans = map(sub, stamps, repeat(first_day))
    return [FIRST_SECOND + span.days * SECONDS_A_DAY + span.seconds for span in spans]


def _time_left_in_hour(rest: str) -> tuple[str, int]:
    """Give how the last time of an hour is spelt after its colon, and the seconds until then.

    `rest` follows the hour's colon in some time. So "30:05 PM" gives "59:59 PM" and 1794, and "30"
    gives "59" and 1740. Anything that is no part of a time gives an empty text.
    """
    match = _REST_OF_THE_CLOCK.fullmatch(rest)
    if not match:
        return "", 0
    seconds_left = (59 - int(match["minute"])) * 60
    if not match["second"]:
        return f"59{match['ending']}", seconds_left
    return f"59:59{match['ending']}", seconds_left + 59 - int(match["second"])
