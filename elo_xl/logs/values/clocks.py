"""Times of day and their zones, as people write them."""

import re

from elo_xl.core.numbers import AS_ASCII
from elo_xl.logs import vocabulary
from elo_xl.logs.vocabulary import either

Zone = int | str | None  # seconds ahead of UTC, or the name of a zone that we do not know

_SECONDS_AHEAD = {n.upper(): round(float(h) * 3600) for n, h in vocabulary.meanings("zone").items()}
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


def tidy(text: str) -> str:
    return " ".join(text.translate(AS_ASCII).split())


def read_clock(text: str) -> tuple[int, Zone] | None:
    """Seconds since midnight, and the zone."""
    match = _ALONE.fullmatch(tidy(text))
    return _time(match) if match else None


def clock_in(text: str) -> int | None:
    return clock[0] if (clock := read_clock(text)) else None


def padded(text: str) -> str:
    """A spreadsheet takes 19.30 for a number, and keeps 19.3."""
    match = _NUMBER.fullmatch(text)
    return f"{match[1]}.{match[2] or 0}0" if match else text


def split_clock(text: str) -> tuple[str, int, Zone]:
    """The text without the time at its end, if it has one, and that time."""
    match = _AFTER_A_DATE.fullmatch(text) if len(text) > 10 else None
    return (match["day"], *clock) if match and (clock := _time(match)) else (text, 0, None)


def _time(match: re.Match[str]) -> tuple[int, Zone] | None:
    parts = match.group("hour", "minute", "second", "hours", "minutes")
    hour, minute, second, hours, minutes = (int(part or 0) for part in parts)
    zone: Zone = match["zone"] and _SECONDS_AHEAD.get(match["zone"].upper(), match["zone"])
    is_a_span = zone is None and len(match["hours"] or "") == 1 and not match["minutes"]  # 7.30-9
    if hour > 23 or minute > 59 or second > 59 or is_a_span:
        return None
    if match["half"]:
        hour = hour % 12 + 12 * bool(match["pm"])
    if match["sign"]:
        zone = (hours * 3600 + minutes * 60) * (1 if match["sign"] == "+" else -1)
    return hour * 3600 + minute * 60 + second, zone
