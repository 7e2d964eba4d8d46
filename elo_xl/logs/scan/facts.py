"""What a row says besides who played and who won: its date, K, count, venue and so on."""

import re
from array import array
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from zlib import adler32, crc32

from elo_xl.cells.table import LEFT_OUT, refuse_broken
from elo_xl.cells.vocabulary import cells, plain, side_marks
from elo_xl.core.moments import UNDATED
from elo_xl.core.players import names
from elo_xl.core.problems import Code, InputError, Problem, quoted
from elo_xl.core.rules import Rules
from elo_xl.core.rules.rule_values import K_FACTOR
from elo_xl.logs.layout.layout import Layout
from elo_xl.logs.scan.batch import Batch, Fact
from elo_xl.values import results
from elo_xl.values.dates import DateColumn
from elo_xl.values.scoring import count_in

_TWO_YEARS = re.compile(r"^(\d{4}) ?[-–/] ?(?:19|20)?(\d\d)$")  # 2025-26 is 2025/2026


class Dates(Fact):
    """Read day first and, from the first date that could be either, also month first."""

    def __init__(self, layout: Layout, matter: bool) -> None:
        super().__init__([c.index for c in layout.dated_by], partial(self._moment, "dmy"), True)
        self.values, self.column = array("q"), DateColumn(layout.rules.date_format)
        self._month_first: Fact | None = None
        self._matter, self._unread = matter, ""

    def add(self, batch: Batch) -> Iterable[int]:
        known = len(self.values)
        unread = super().add(batch)
        if self.column.ambiguous and not self._month_first:
            self._month_first = Fact(self.columns, partial(self._moment, "mdy"), True)
            self._month_first.values = self.values[:known]
        if self._month_first:
            self._month_first.add(batch)
        return unread

    def readings(self) -> list[Sequence[int]]:
        """Those that fit the whole column, day first before month first.

        Where all times have one offset from UTC, they are as written.
        """
        found = {"dmy": self.values, "mdy": (self._month_first or self).values}
        fitting = self.column.formats()[: 2 if self._month_first else 1]
        return [shifted(found[each], self.zone) for each in fitting]

    @property
    def zone(self) -> int:
        zone, *others = self.column.zones or [0]
        return zone if isinstance(zone, int) and not others else 0

    def remarks(self) -> Iterable[Problem]:
        if self._unread:
            text = f"Some games were given the date of the row above, since {self._unread}."
            yield Problem(Code.DATES, text)
        zones = self.column.zones
        unknown = sorted(zone for zone in zones if isinstance(zone, str))
        if unknown and len(zones) > 1:
            text = f"The time zone {quoted(unknown[0])} is not known, and was taken for UTC."
            yield Problem(Code.GUESS, f"{text} Write it like UTC+2.")
        elif len({zone or 0 for zone in zones}) > 1:
            text = "The dates are not all in one time zone, so they are ordered and shown in UTC."
            yield Problem(Code.DATES, text)

    def _moment(self, if_unsure: str, day: str, clock: str = "") -> int:
        try:
            return self.column.read(day, if_unsure, clock)
        except InputError as fault:
            if self._matter:
                raise
            self._unread = self._unread or str(fault)
            return UNDATED


def shifted(moments: Sequence[int], seconds: int) -> Sequence[int]:
    return array("q", (at and at + seconds for at in moments)) if seconds else moments


def facts_in(layout: Layout, dates_matter: bool) -> dict[str, Fact]:
    """By their names in a Game, but a count is "times", since the points may have one too."""
    labels = layout.context.labels

    def label(text: str) -> int:
        key = _TWO_YEARS.sub(r"\1/\2", names.key(text))
        return labels.setdefault(key, len(labels) + 1) if key else 0

    def is_neutral(text: str) -> bool:
        if "home" in layout.facts["neutral"].sides or plain(text) in cells("neutral") - {"n"}:
            return plain(text) in cells("neutral")  # only beside "home" is N not "no"
        return plain(text) not in side_marks("home") and results.yes_or_no(text, "neutral")

    readers: dict[str, Callable[..., object]] = {
        "k": _game_k,
        "neutral": is_neutral,
        "season": label,
        "period": label,
        "count": lambda text: count_in(text) or None,  # a row of no games needs a look
        "group": names.tidy,
        "cluster": _cluster,
        "competition": partial(_competition, layout.rules),
    }

    def read(role: str, *texts: str) -> object:
        for text in texts:
            refuse_broken(text)
        return readers[role](*texts)

    facts = {
        "times" if role == "count" else role: Fact(
            [column.index], partial(read, role), fills_down=readers[role] is label
        )
        for role, column in layout.facts.items()
        if role in readers
    }
    for role, columns in layout.schedule.items():
        indices = [column.index for column in columns]
        if role in readers:
            facts[role] = Fact(indices, partial(read, role), fills_down=role == "season")
        else:
            facts[role] = Fact(indices, names.tidy, fills_down=role == "round", blank="")
    return {**facts, "moment": Dates(layout, dates_matter)} if layout.dated_by else facts


def _competition(rules: Rules, *texts: str) -> str:
    """Give a row's competition. Where a row meets the rule competition, it is that rule's text."""
    if rules.competition:
        tested = zip(rules.competition_conditions, texts, strict=True)
        if all(condition.is_met_by(text) for condition, text in tested):
            return rules.competition
        return ", ".join(map(names.tidy, texts))
    # A league that was filled from several logs has a column for each of their headers.
    return next(filter(None, map(names.tidy, texts)), "")


def _cluster(text: str) -> int:
    """Two checksums, since prompts are long and many, and hash() differs from run to run."""
    if text == LEFT_OUT:
        raise InputError("the cluster column holds a list; name a column with a text or a number")
    key = text.strip().casefold().encode(errors="replace")
    return crc32(key) << 31 ^ adler32(key) if key else 0


def _game_k(text: str) -> object:
    try:
        return K_FACTOR.read(text) if text.strip() else None
    except InputError as needed:
        raise InputError(f"k is {quoted(text)}; it must be blank or {needed}") from None
