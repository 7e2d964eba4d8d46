"""The quick reading of a column of dates that has a different time in nearly every row.

`DateColumn.read` takes several microseconds for a cell, which is too long for a million of them.
This gives the same moments, and leaves to it every cell that is not plainly a time stamp.

- ISO stamps and Unix times are converted many at once, by the standard library.
- Of any other stamp, such as 3/13/2025 7:30:05 PM, only the hour gets the general reading. That is
  done once, and the minutes and seconds of each row are added to it.
"""

import re
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from functools import lru_cache
from itertools import compress

from elo_xl.core.moments import SECONDS_A_DAY
from elo_xl.core.problems import or_none_if_refused
from elo_xl.values.dates import (
    FIRST_SECOND,
    LAST_SECOND,
    UNIX_MILLISECONDS,
    UNIX_SECONDS,
    DateColumn,
    zone_of,
)

_UNIX_EPOCH = datetime(1970, 1, 1).toordinal() * SECONDS_A_DAY
_REMEMBERED = 30_000  # hours, which is over three years of play round the clock

# A cell's shape is its text with a 0 for every digit. A column has few, so each is checked once.
_DIGITS_AS_ZEROS = str.maketrans("123456789", "000000000")
_ISO = r"0000-00-00[T ]00:00(?::00(?:\.0{1,9})?)?"
_LOCAL_ISO_SHAPE = re.compile(_ISO)
_ZONED_ISO_SHAPE = re.compile(rf"{_ISO}(?:Z|[-+]00(?::?00)?)")
_UNIX_SECONDS_SHAPE = re.compile(r"0{9,10}(?:\.0{1,9})?")
_UNIX_MILLISECONDS_SHAPE = re.compile(r"0{12,13}")

# What stands before and after the first colon, in a stamp that can be read by its hour.
_DAY_AND_HOUR = re.compile(r".{5,24}\w,? [0-9]{1,2}")
_HOUR_ALONE = re.compile(r"[0-9]{1,2}")
_REST_OF_THE_CLOCK = re.compile(
    r"(?P<minute>[0-5][0-9])(?::(?P<second>[0-5][0-9])(?:\.[0-9]{1,6})?)?"
    r"(?P<ending>(?: ?[AaPp][Mm])?(?: [A-Z]{3,4})?(?: ?[-+][0-9:]{1,5})?)"
)


class StampReader:
    """Reads many cells of one column of dates.

    `read_generally` gives the moment of a row's cells, or None if it refuses them. `if_unsure` is
    the format that it takes where day and month could swap.
    """

    def __init__(
        self, column: DateColumn, if_unsure: str, read_generally: Callable[..., int | None]
    ) -> None:
        self._column = column
        self._if_unsure = if_unsure
        self._read_generally = lru_cache(1_000)(read_generally)  # blanks and the like recur
        self._end_of_hour = lru_cache(_REMEMBERED)(self._read_end_of_hour)

    def read(self, cells: Sequence[str]) -> list[int | None]:
        """Give the moment of each cell, or None where it is refused."""
        try:
            moments = self._read_by_shape(cells)
        except ValueError:  # a cell has the right shape but is no date, as 30 February
            moments = None
        return moments or self._read_by_hour(cells)

    def read_days_and_times(self, rows: Sequence[tuple[str, str]]) -> list[int | None]:
        """Give the moment of each row whose day and time are in two cells."""
        moments = []
        for day, clock in rows:
            hour, _, rest = clock.partition(":")
            last_clock, seconds_left = _time_left_in_hour(rest)
            end = self._end_of_hour(hour, last_clock, day)
            moments.append(end - seconds_left if end else self._read_generally(day, clock))
        return moments

    def _read_by_hour(self, cells: Sequence[str]) -> list[int | None]:
        # Cells are read in their order, since a message quotes the first that shows a format.
        moments = []
        for cell in cells:
            day_and_hour, _, rest = cell.partition(":")
            last_clock, seconds_left = _time_left_in_hour(rest)
            end = self._end_of_hour(day_and_hour, last_clock)
            moments.append(end - seconds_left if end else self._read_generally(cell))
        return moments

    def _read_end_of_hour(self, start: str, last_clock: str, day: str | None = None) -> int | None:
        """Give the last moment of an hour, or None if its stamps need the general reading.

        `start` is the text before the colon, and `day` is the day's cell if it has its own.
        """
        pattern = _DAY_AND_HOUR if day is None else _HOUR_ALONE
        if not last_clock or not pattern.fullmatch(start):
            return None
        stamp = f"{start}:{last_clock}"
        if day is None:
            end = or_none_if_refused(self._column.read, stamp, self._if_unsure)
        else:
            end = or_none_if_refused(self._column.read, day, self._if_unsure, stamp)
        # The general reading holds a moment within the calendar, so its ends are left to that.
        is_inside = end is not None and FIRST_SECOND + 3600 < end < LAST_SECOND
        return end if is_inside else None

    def _read_by_shape(self, cells: Sequence[str]) -> list[int | None] | None:
        """Convert the cells of one standard shape at once, and read the others one by one.

        Give None if no cell has such a shape.
        """
        shapes = "\n".join(cells).translate(_DIGITS_AS_ZEROS).split("\n")
        if len(shapes) != len(cells):  # a cell has several lines
            return None
        distinct = set(shapes)
        for pattern, convert in (
            (_LOCAL_ISO_SHAPE, self._from_local_iso),
            (_ZONED_ISO_SHAPE, self._from_zoned_iso),
            (_UNIX_SECONDS_SHAPE, self._from_unix_seconds),
            (_UNIX_MILLISECONDS_SHAPE, self._from_unix_milliseconds),
        ):
            fitting = set(filter(pattern.fullmatch, distinct))
            if fitting == distinct:
                return list(convert(cells))
            if fitting:
                return self._read_mixed(cells, [shape in fitting for shape in shapes], convert)
        return None

    def _read_mixed(
        self,
        cells: Sequence[str],
        fits: Sequence[bool],
        convert: Callable[[Sequence[str]], list[int]],
    ) -> list[int | None]:
        """Convert the cells that fit, and give the others the general reading."""
        converted = iter(convert(list(compress(cells, fits))))
        return [
            next(converted) if cell_fits else self._read_generally(cell)
            for cell, cell_fits in zip(cells, fits, strict=True)
        ]

    def _from_local_iso(self, cells: Sequence[str]) -> list[int]:
        moments = _seconds_since(datetime.min, list(map(datetime.fromisoformat, cells)))
        self._column.zones.add(None)
        return moments

    def _from_zoned_iso(self, cells: Sequence[str]) -> list[int]:
        stamps = list(map(datetime.fromisoformat, cells))
        moments = _seconds_since(datetime.min.replace(tzinfo=UTC), stamps)
        if min(moments) < FIRST_SECOND or max(moments) > LAST_SECOND:
            raise ValueError("in UTC, a moment is outside the calendar")
        for offset in set(map(datetime.utcoffset, stamps)):
            self._column.zones.add(zone_of(offset))
        return moments

    def _from_unix_seconds(self, cells: Sequence[str]) -> list[int]:
        if ".999999" in " ".join(cells):
            raise ValueError("the general reading may round such a fraction up to a second")
        counts = [int(float(cell)) for cell in cells]
        self._accept_unix_times(counts, *UNIX_SECONDS)
        return [_UNIX_EPOCH + count for count in counts]

    def _from_unix_milliseconds(self, cells: Sequence[str]) -> list[int]:
        counts = list(map(int, cells))
        self._accept_unix_times(counts, *UNIX_MILLISECONDS)
        return [_UNIX_EPOCH + count // 1000 for count in counts]

    def _accept_unix_times(self, counts: Sequence[int], least: float, limit: float) -> None:
        """Record that the column has times with no zone, or refuse counts that are out of range."""
        if min(counts) < least or max(counts) >= limit:
            raise ValueError("a number is no Unix time")
        self._column.zones.add(None)


def _seconds_since(first_day: datetime, stamps: Sequence[datetime]) -> list[int]:
    """Give what `seconds_of` does, in less time. `first_day` is the start of the calendar."""
    spans = (stamp - first_day for stamp in stamps)
    return [FIRST_SECOND + span.days * SECONDS_A_DAY + span.seconds for span in spans]


@lru_cache(16_384)  # an hour has 3,600 seconds, and each may end with AM or PM, in two zones
def _time_left_in_hour(rest: str) -> tuple[str, int]:
    """Give the last clock of the hour in the same spelling, and the seconds until then.

    `rest` follows the hour's colon. So "30:05 PM" gives "59:59 PM" and 1794, and "30" gives "59"
    and 1740. Anything that is no part of a clock gives an empty text.
    """
    match = _REST_OF_THE_CLOCK.fullmatch(rest)
    if not match:
        return "", 0
    seconds_left = (59 - int(match["minute"])) * 60
    if not match["second"]:
        return f"59{match['ending']}", seconds_left
    return f"59:59{match['ending']}", seconds_left + 59 - int(match["second"])
