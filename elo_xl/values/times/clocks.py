"""Times of day and their zones, as people write them."""

import re
from collections.abc import Sequence

from elo_xl.cells import vocabulary
from elo_xl.cells.vocabulary import either
from elo_xl.core.numbers import AS_ASCII

Zone = int | str | None  # seconds ahead of UTC, or the name of a zone that we do not know

_SECONDS_AHEAD = {
    zone.upper(): round(float(hours) * 3600) for zone, hours in vocabulary.meanings("zone").items()
}
_CLOCK = (
    r"(?P<hour>\d\d?)"
    r"(?:(?:[:.]|\ ?[hu]\ ?)(?P<minute>\d\d)(?:[:.](?P<second>\d\d)(?:[.,]\d+)?)?)?"
    rf"\ ?(?:(?P<half>{either('am')}|(?P<pm>{either('pm')}))|(?P<unit>{either('hours')}))?"
    r"(?(minute)|(?(half)|(?(unit)|(?!))))"  # a bare number is no time
    rf"\ ?\(?(?P<zone>{'|'.join(_SECONDS_AHEAD)}|(?-i:[A-Z]{{1,4}}T|[A-Z][a-z]+/[\w/]+))?"
    r"(?:\ ?(?P<sign>[-+])(?P<hours>0?\d|1[0-4])(?::?(?P<minutes>[0-5]\d))?)?\)?"
)
_ALONE = re.compile(_CLOCK, re.IGNORECASE)
_AFTER_A_DATE = re.compile(
    rf"(?P<day>.{{6,}}?)(?:,? {either('at')} |[, ]+|(?<=\d)T){_CLOCK}",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"(\d\d?)(?:\.(\d))?")
# A time with no am, pm or zone: 4:35, 1:04:35.2, or a whole number of minutes.
_BARE = re.compile(r"(\d{1,3}):([0-5]\d)(?::[0-5]\d)?(?:[.,]\d+)?|(\d\d?)")
EARLIEST_HOUR = 7  # at which people play
_LONGEST_PERIOD = (20, 0)  # of a game whose clock starts again, as in ice hockey
_SLIPS = 0.1  # the share of a column's times that may be mistyped


def tidy(text: str) -> str:
    """Give a text with plain digits and dashes, and with single spaces."""
    return " ".join(text.translate(AS_ASCII).split())


def read_clock(text: str) -> tuple[int, Zone] | None:
    """Give the seconds since midnight and the zone, or None if the text is no time of day."""
    match = _ALONE.fullmatch(tidy(text))
    return _time(match) if match else None


def seconds_since_midnight(text: str) -> int | None:
    """Give the seconds since midnight, or None if the text is no time of day."""
    clock = read_clock(text)
    return clock[0] if clock else None


def runs_within_a_game(cells: Sequence[str]) -> bool:
    """Tell whether a column's cells, such as 4:35, are lengths of time and not times of day.

    They are if many are over 24:00, or if none is over 20:00 and some would be in the night.
    """
    times = []
    for cell in cells:
        if match := _BARE.fullmatch(cell.strip()):
            hour = int(match[1] or match[3])
            minute = int(match[2] or 0)
            times.append((hour, minute))
    if len(times) * 2 <= len(cells):  # most have am, pm or a zone, or are no times
        return False
    past_midnight = [time for time in times if time > (24, 0)]
    if len(past_midnight) > _SLIPS * len(times):
        return True
    # Play that goes on into the night shows in the late evening too.
    if max(times) > _LONGEST_PERIOD:
        return False
    return any(_is_no_hour_of_play(*time) for time in times)


def _is_no_hour_of_play(hour: int, minute: int) -> bool:
    """Tell whether a time of day is too early for a game, as 3:47 is.

    A round one, such as 2:30, is not, since it may mean the afternoon.
    """
    if hour == 0:
        return minute > 0  # a spreadsheet shows a missing time as 0:00
    return hour < EARLIEST_HOUR and minute % 5 != 0


def padded(text: str) -> str:
    """Turn 19.3 back into 19.30, and 19 into 19.00: a spreadsheet takes those for numbers."""
    match = _NUMBER.fullmatch(text)
    return f"{match[1]}.{match[2] or 0}0" if match else text


def split_clock(text: str) -> tuple[str, int, Zone]:
    """Split "1/3/2024 19:30 UTC" into the day's text, the seconds since midnight and the zone.

    A text that does not end in a time of day is given back whole, with 0 and None.
    """
    match = _AFTER_A_DATE.fullmatch(text) if len(text) > len("2024-03-01") else None
    clock = _time(match) if match else None
    if not match or not clock:
        return text, 0, None
    seconds, zone = clock
    return match["day"], seconds, zone


def _time(match: re.Match[str]) -> tuple[int, Zone] | None:
    """Give the seconds since midnight and the zone from a match of the pattern for a time of day.

    Give None for an impossible time such as 25:00, and for a span such as 7.30-9.
    """
    hour = int(match["hour"])
    minute = int(match["minute"] or 0)
    second = int(match["second"] or 0)
    has_short_offset = len(match["hours"] or "") == 1 and not match["minutes"]
    is_a_span = has_short_offset and not match["zone"]  # as 7.30-9
    if hour > 23 or minute > 59 or second > 59 or is_a_span:
        return None
    if match["half"]:  # am or pm
        hour %= 12
        if match["pm"]:
            hour += 12
    return hour * 3600 + minute * 60 + second, _zone(match)


def _zone(match: re.Match[str]) -> Zone:
    """Give a matched time's zone as seconds ahead of UTC, or as its name if we do not know it.

    Give None if it has no zone. An offset, as in UTC+2, overrules the name before it.
    """
    if match["sign"]:
        offset = int(match["hours"]) * 3600 + int(match["minutes"] or 0) * 60
        return offset if match["sign"] == "+" else -offset
    name = match["zone"]
    return _SECONDS_AHEAD.get(name.upper(), name) if name else None
