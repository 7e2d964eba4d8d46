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
from elo_xl.core.cures import SetRule
from elo_xl.core.moments import SECONDS_A_DAY, UNDATED, seconds_of
from elo_xl.core.numbers import general, number_from_text
from elo_xl.core.problems import Code, InputError, quoted
from elo_xl.core.rules.rule import named
from elo_xl.values.clocks import Zone, padded, read_clock, split_clock, tidy

SET_DATE_FORMAT = SetRule("date format", to="dmy or mdy")
SET_THE_FORMAT = f"set {named('date format')} to dmy or mdy"

_SEPARATOR = r"\s*[-/. ]\s*"
_YEAR_FIRST = re.compile(rf"(\d{{4}}){_SEPARATOR}(\d\d?){_SEPARATOR}(\d\d?)\.?")
_YEAR_LAST = re.compile(rf"(\d\d?){_SEPARATOR}(\d\d?){_SEPARATOR}(\d{{4}}|\d\d)\.?")
_ISO = re.compile(r"\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d.*)?")
_WEEKDAY = re.compile(rf"^{either('weekday')}[^\W\d]*\.?,?\s+", re.IGNORECASE)
_UNKNOWN = re.compile(rf"|{either('no date')}|.*\?.*", re.IGNORECASE)
_LAST_SERIAL = 2_958_465
_LAST_SECOND = seconds_of(datetime.max)
_UNIX_SECONDS, _UNIX_MILLISECONDS = (1e8, 1e10), (1e11, 1e13)


class Proof(NamedTuple):
    """A date that shows whether a column has the day or the month first."""

    date_format: str
    date: str


class DateColumn:
    def __init__(self, date_format: str | None = None) -> None:
        self._format = date_format
        self._evidence: dict[str, str] = {}  # a date that fits only this format
        self.ambiguous: str | None = None
        self.zones: set[Zone] = set()

    def read(self, text: str, if_unsure: str = "dmy", clock: str = "") -> int:
        """Seconds, in UTC if zoned. `if_unsure` is the format where day and month could swap."""
        refuse_broken(text)
        text = tidy(text)
        if _UNKNOWN.fullmatch(text):
            return UNDATED
        try:
            seconds, zone = self._as_written(text, if_unsure)
        except (ValueError, OverflowError):
            as_set = f" as {self._format}" if self._format else ""
            raise InputError(
                f"the date {quoted(text)} cannot be read{as_set}; write it like 2024-03-01",
                Code.BAD_DATE,
            ) from None
        if clock and not _UNKNOWN.fullmatch(clock := tidy(clock)):
            if not (found := read_clock(padded(clock))):
                cause = f"the time {quoted(clock)} cannot be read; write it like 19:30"
                raise InputError(cause, Code.BAD_DATE)
            time, own_zone = found
            seconds += time - seconds % SECONDS_A_DAY
            zone = zone if own_zone is None else own_zone
        self.zones.add(zone)
        if zone and isinstance(zone, int):
            seconds = min(max(seconds - zone, SECONDS_A_DAY), _LAST_SECOND)
        return seconds

    def _as_written(self, text: str, if_unsure: str) -> tuple[int, Zone]:
        if len(text) > 60:
            raise ValueError(text)
        if _ISO.fullmatch(text):
            with suppress(ValueError):
                return _with_zone(datetime.fromisoformat(text))  # most logs, and much the fastest
        plain = re.sub(either("after a year or month"), "-", vocabulary.unaccented(text))
        plain = _WEEKDAY.sub("", re.sub(either("after a day"), "", plain))
        day, time, zone = split_clock(plain)
        if match := _YEAR_LAST.fullmatch(day):
            return self._day_and_month(match, if_unsure) + time, zone
        try:
            seconds, own_zone = _with_zone(_unambiguous(day))
        except ValueError:  # what looked like a time was part of the date, or a time came first
            return _with_zone(_unambiguous(plain))
        return seconds + time, own_zone if zone is None else zone

    def formats(self) -> list[str]:
        """The readings that fit the whole column."""
        if len(self._evidence) == 2:
            day_first, month_first = (quoted(self._evidence[name]) for name in ("dmy", "mdy"))
            raise InputError(
                f"the date {day_first} has the day first, but {month_first} has the month first; "
                f"write them one way, or {SET_THE_FORMAT}"
            )
        return list(self._evidence) or ["dmy", "mdy"]

    @property
    def proof(self) -> Proof | None:
        """The first date that fits only one order, unless another fits only the other."""
        proofs = [Proof(*each) for each in self._evidence.items()]
        return proofs[0] if len(proofs) == 1 else None

    def _day_and_month(self, match: re.Match[str], if_unsure: str) -> int:
        first, second, year = map(int, match.groups()[:3])
        year = _full_year(year) if len(match[3]) == 2 else year
        only = self._format or ("dmy" if first > 12 else "mdy" if second > 12 else None)
        month, day = (first, second) if (only or if_unsure) == "mdy" else (second, first)
        seconds = seconds_of(datetime(year, month, day))
        if only:
            self._evidence.setdefault(only, match[0])
        elif first != second:
            self.ambiguous = self.ambiguous or match[0]
        return seconds


def _with_zone(moment: datetime) -> tuple[int, Zone]:
    ahead = moment.utcoffset()
    return seconds_of(moment), None if ahead is None else round(ahead.total_seconds())


def _unambiguous(text: str) -> datetime:
    if (number := number_from_text(text)) is not None:
        if FIRST_TRUE_SERIAL <= number <= _LAST_SERIAL:
            return moment_of(number)
        for (least, most), per_second in ((_UNIX_SECONDS, 1), (_UNIX_MILLISECONDS, 1000)):
            if least <= number < most:
                return datetime(1970, 1, 1) + timedelta(seconds=number / per_second)
        return datetime.fromisoformat(general(number))  # 20240301
    if match := _YEAR_FIRST.fullmatch(text):
        return datetime(*map(int, match.groups()))  # type: ignore[arg-type]
    with suppress(ValueError):
        return datetime.fromisoformat(text)
    return _with_words(text)


def _with_words(text: str) -> datetime:
    if vocabulary.numbers("month").keys().isdisjoint(re.findall(r"[^\W\d_]+", text.lower())):
        raise ValueError(text)  # dateutil would guess at the order of bare numbers
    text = re.sub(rf"(?<=\w)\.(?=\s|-)|\b{either('of the')}\b", " ", text)
    text = re.sub(rf"(?<=\d){either('ordinal ending')}\b", "", text)
    text = re.sub(r"\b(?:UTC|GMT) ?(?=[-+]\d)", "", text)  # dateutil turns this sign around
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # a time zone that it does not know is left out
        one, other = (
            _parser().parse(text, datetime(year, year % 9, year % 9)) for year in (2000, 2004)
        )
    if one != other:  # a part was missing, and came from the default
        raise ValueError(text)
    return one  # type: ignore[no-any-return]


@cache
def _parser() -> Any:
    from dateutil import parser

    months = vocabulary.numbers("month")
    spellings: Any = [tuple(name for name in months if months[name] == n) for n in range(1, 13)]

    class Vocabulary(parser.parserinfo):
        MONTHS = spellings

        def convertyear(self, year: int, century_specified: bool = False) -> int:
            return year if century_specified or year > 99 else _full_year(year)

    return parser.parser(Vocabulary())


def _full_year(year: int) -> int:
    return year + (2000 if year < 30 else 1900)  # as Excel does
