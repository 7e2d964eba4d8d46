"""Dates as people write them, to seconds. Day or month first is settled for a whole column."""

import re
import warnings
from contextlib import suppress
from datetime import datetime, timedelta
from functools import cache
from typing import Any, NamedTuple

from elo_xl.cells import vocabulary
from elo_xl.cells.contents import FIRST_TRUE_SERIAL, moment_of
from elo_xl.cells.table import refuse_broken
from elo_xl.cells.vocabulary import either
from elo_xl.core.cures import Mend, SetRule, Suggestion
from elo_xl.core.moments import SECONDS_A_DAY, UNDATED, seconds_of
from elo_xl.core.numbers import general, number_from_text
from elo_xl.core.problems import Code, InputError, quoted
from elo_xl.values.times.clocks import Zone, padded, read_clock, split_clock, tidy

SET_DATE_FORMAT = SetRule("date format", to="dmy or mdy")

FIRST_SECOND = seconds_of(datetime.min)
LAST_SECOND = seconds_of(datetime.max)
# The numbers that are taken for a count since 1970: from the first of each pair, up to the second.
UNIX_SECONDS = (1e8, 1e10)
UNIX_MILLISECONDS = (1e11, 1e13)

_SEPARATOR = r"\s*[-/. ]\s*"
_YEAR_FIRST = re.compile(rf"(\d{{4}}){_SEPARATOR}(\d\d?){_SEPARATOR}(\d\d?)\.?")
_YEAR_LAST = re.compile(rf"(\d\d?){_SEPARATOR}(\d\d?){_SEPARATOR}(\d{{4}}|\d\d)\.?")
_ISO = re.compile(r"\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d.*)?")
_WEEKDAY = re.compile(rf"^{either('weekday')}[^\W\d]*\.?,?\s+", re.IGNORECASE)
_UNKNOWN = re.compile(rf"|{either('no date')}|.*\?.*", re.IGNORECASE)
_LAST_SERIAL = 2_958_465
_LONGEST_DATE = 60  # characters


class Proof(NamedTuple):
    """A date that shows whether a column has the day or the month first."""

    date_format: str
    date: str


class DateColumn:
    """Reads the dates of one column, and remembers what they show of its format and its zones."""

    def __init__(self, date_format: str | None = None) -> None:
        self._format = date_format
        self._proofs: dict[str, str] = {}  # for each format, the first date that fits only it
        self.ambiguous: str | None = None  # the first date whose day and month could swap
        self.zones: set[Zone] = set()

    def read(self, text: str, if_unsure: str = "dmy", clock: str = "") -> int:
        """Read a cell as a date in seconds, in UTC if it has a zone. Refuse an unreadable one.

        A blank or unknown date gives UNDATED. `if_unsure` is "dmy" or "mdy", for a date such as
        1/3/2024 whose day and month could swap. `clock` is the time of day, if that has its own
        cell.
        """
        refuse_broken(text)
        text = tidy(text)
        if _UNKNOWN.fullmatch(text):
            return UNDATED
        try:
            seconds, zone = self._as_written(text, if_unsure)
        except (ValueError, OverflowError):
            as_set = f" as {self._format}" if self._format else ""
            cause = f"the date {quoted(text)} cannot be read{as_set}"
            cures = [Mend("write it like 2024-03-01")]
            raise InputError(cause, Code.BAD_DATE, cures=cures) from None
        if clock:
            seconds, zone = _at_time_of_day(seconds, zone, tidy(clock))
        self.zones.add(zone)
        if zone and isinstance(zone, int):
            in_utc = seconds - zone
            return min(max(in_utc, FIRST_SECOND), LAST_SECOND)
        return seconds

    def formats(self) -> list[str]:
        """List which of "dmy" and "mdy" fit all dates read so far. Refuse a mix of the two."""
        self.refuse_mixed_formats()
        return list(self._proofs) or ["dmy", "mdy"]

    def refuse_mixed_formats(self) -> None:
        """Refuse a column in which one date has the day first, and another the month."""
        if len(self._proofs) == 2:
            raise InputError(
                f"the date {quoted(self._proofs['dmy'])} has the day first, but "
                f"{quoted(self._proofs['mdy'])} has the month first",
                cures=[Mend("write them one way"), Suggestion(SET_DATE_FORMAT)],
            )

    @property
    def proof(self) -> Proof | None:
        """The first date that shows the order of day and month, as 13/1/2024 does.

        It is None if no date read so far shows the order, or if two contradict each other.
        """
        if len(self._proofs) != 1:
            return None
        [(date_format, date)] = self._proofs.items()
        return Proof(date_format, date)

    def _as_written(self, text: str, if_unsure: str) -> tuple[int, Zone]:
        """Give a date in seconds by its own clock, and its zone. Raise ValueError for no date."""
        if len(text) > _LONGEST_DATE:
            raise ValueError(text)
        if _ISO.fullmatch(text):  # as in most logs, and much the fastest to read
            with suppress(ValueError):
                return _seconds_and_zone(datetime.fromisoformat(text))
        text = _without_ornaments(text)
        day, time, zone = split_clock(text)
        if match := _YEAR_LAST.fullmatch(day):
            return self._day_and_month(match, if_unsure) + time, zone
        try:
            seconds, zone_of_day = _seconds_and_zone(_unambiguous(day))
        except ValueError:  # what looked like a time was part of the date, or a time came first
            return _seconds_and_zone(_unambiguous(text))
        return seconds + time, zone_of_day if zone is None else zone

    def _day_and_month(self, match: re.Match[str], if_unsure: str) -> int:
        """Give, in seconds, the midnight that starts a matched date such as 1/3/2024.

        Also record whether the date shows the order of day and month, or could be read both ways.
        """
        first, second, year = map(int, match.groups())
        if len(match[3]) == 2:
            year = _full_year(year)
        certain_format = self._format or _only_format(first, second)
        if (certain_format or if_unsure) == "mdy":
            midnight = datetime(year, month=first, day=second)
        else:
            midnight = datetime(year, month=second, day=first)
        if certain_format:
            self._proofs.setdefault(certain_format, match[0])
        elif first != second and not self.ambiguous:
            self.ambiguous = match[0]
        return seconds_of(midnight)


def zone_of(offset: timedelta | None) -> Zone:
    """Give an offset from UTC in seconds, or None for a time that has none."""
    return None if offset is None else round(offset.total_seconds())


def _seconds_and_zone(moment: datetime) -> tuple[int, Zone]:
    return seconds_of(moment), zone_of(moment.utcoffset())


def _at_time_of_day(seconds: int, zone: Zone, clock: str) -> tuple[int, Zone]:
    """Set a date, in seconds, to the time of day in the cell `clock`. Give it with its zone.

    A blank or unknown time changes nothing, and an unreadable one is refused.
    """
    if _UNKNOWN.fullmatch(clock):
        return seconds, zone
    found = read_clock(padded(clock))
    if not found:
        cause = f"the time {quoted(clock)} cannot be read"
        raise InputError(cause, Code.BAD_DATE, cures=[Mend("write it like 19:30")])
    time, zone_of_clock = found
    midnight = seconds - seconds % SECONDS_A_DAY
    return midnight + time, zone if zone_of_clock is None else zone_of_clock


def _without_ornaments(text: str) -> str:
    """Drop a date's accents and weekday, and turn 2024年3月1日 into 2024-3-1."""
    text = vocabulary.unaccented(text)
    text = re.sub(either("after a year or month"), "-", text)
    text = re.sub(either("after a day"), "", text)
    return _WEEKDAY.sub("", text)


def _only_format(first: int, second: int) -> str | None:
    """Give "dmy" for a date that starts like 13/1, "mdy" for 1/13, and None if it may be either."""
    if first > 12:
        return "dmy"
    return "mdy" if second > 12 else None


def _unambiguous(text: str) -> datetime:
    """Read a date whose day and month cannot swap, as 45352, 2024-3-1 or "1 March 2024".

    Raise ValueError for any other text.
    """
    number = number_from_text(text)
    if number is not None:
        return _from_number(number)
    if match := _YEAR_FIRST.fullmatch(text):
        year, month, day = map(int, match.groups())
        return datetime(year, month, day)
    with suppress(ValueError):
        return datetime.fromisoformat(text)
    return _with_month_name(text)


def _from_number(number: float) -> datetime:
    """Read a spreadsheet's serial date, a Unix time, or digits such as 20240301."""
    if FIRST_TRUE_SERIAL <= number <= _LAST_SERIAL:
        return moment_of(number)
    for (least, limit), per_second in ((UNIX_SECONDS, 1), (UNIX_MILLISECONDS, 1000)):
        if least <= number < limit:
            return datetime(1970, 1, 1) + timedelta(seconds=number / per_second)
    return datetime.fromisoformat(general(number))


def _with_month_name(text: str) -> datetime:
    """Read a date such as "1st of March 2024", in any language that we know.

    Raise ValueError if it names no month, or lacks the day or the year.
    """
    words = re.findall(r"[^\W\d_]+", text.lower())
    if vocabulary.numbers("month").keys().isdisjoint(words):
        raise ValueError(text)  # dateutil would guess at the order of bare numbers
    text = re.sub(rf"(?<=\w)\.(?=\s|-)|\b{either('of the')}\b", " ", text)
    text = re.sub(rf"(?<=\d){either('ordinal ending')}\b", "", text)
    text = re.sub(r"\b(?:UTC|GMT) ?(?=[-+]\d)", "", text)  # dateutil turns this sign around
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # a time zone that it does not know is left out
        # dateutil takes a missing part from a default, so two defaults show that one is missing.
        moment: datetime = _parser().parse(text, default=datetime(2000, 2, 2))
        with_other_default = _parser().parse(text, default=datetime(2004, 6, 6))
    if moment != with_other_default:
        raise ValueError(text)
    return moment


@cache
def _parser() -> Any:
    """Give a dateutil parser that knows our names of months, and reads short years as Excel."""
    from dateutil import parser

    months = vocabulary.numbers("month")
    names_by_month: Any = []
    for number in range(1, 13):
        names_by_month.append(tuple(name for name in months if months[name] == number))

    class Vocabulary(parser.parserinfo):
        MONTHS = names_by_month

        def convertyear(self, year: int, century_specified: bool = False) -> int:
            return year if century_specified or year > 99 else _full_year(year)

    return parser.parser(Vocabulary())


def _full_year(year: int) -> int:
    """Give a year of two digits its century, as Excel does."""
    return year + (2000 if year < 30 else 1900)
