"""The moment of each row, from its date and any time of day."""

from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from elo_xl.core.cures import Mend
from elo_xl.core.moments import UNDATED
from elo_xl.core.problems import Code, InputError, Problem, or_none_if_refused, quoted
from elo_xl.logs.layout.layout import Layout
from elo_xl.logs.scan.batch import MOST_REMEMBERED, Batch, Fact
from elo_xl.values.times.dates import DateColumn

if TYPE_CHECKING:
    from elo_xl.values.times.stamps import StampReader

_MANY_STAMPS = 200  # with fewer new ones in a batch, the quick reading is not worth loading
_UNIX_DIGITS = 9  # at least; a date such as 20240301 has eight


class Dates(Fact):
    """Each row's moment, which is its date and time as whole seconds.

    Dates are read day first. From the first one that could be either, they are also read month
    first, until a date shows which is right.
    """

    def __init__(self, layout: Layout, dates_matter: bool) -> None:
        columns = [column.index for column in layout.dated_by]
        super().__init__(columns, partial(self._moment, "dmy"))
        self.column = DateColumn(layout.rules.date_format)
        self._dates_matter = dates_matter
        self._first_unread: Problem | None = None
        self.values = array("q")
        self._by_format = {"dmy": self._reading("dmy", self.values)}
        self._has_tried_both = False

    def add(self, batch: Batch) -> Iterable[int]:
        """Read the dates of more rows, and give the positions of those that cannot be read.

        After a date such as 01/02/2024, rows are read both day first and month first, until one
        such as 13/02/2024 shows which is right.
        """
        rows_before = len(self.values)
        unread: Iterable[int] = ()
        for reading in self._by_format.values():
            unread = reading.add(batch)  # the same rows in either format
        if self.column.ambiguous and not self._has_tried_both:
            self._has_tried_both = True
            self._by_format["mdy"] = self._reading("mdy", self.values[:rows_before])
            self._by_format["mdy"].add(batch)
        proof = self.column.proof
        if proof and len(self._by_format) > 1:
            proven = self._by_format[proof.date_format]
            self._by_format = {proof.date_format: proven}
            self.values = proven.values
        return unread

    def readings(self) -> list[Sequence[int]]:
        """List all rows' dates: twice, day first and then month first, if both ways fit.

        Where all times have one offset from UTC, they are as written. Refuse a mix of the two
        formats.
        """
        self.column.refuse_mixed_formats()
        return [shifted(reading.values, self.zone) for reading in self._by_format.values()]

    @property
    def zone(self) -> int:
        """The seconds by which the times are ahead of UTC, if they all agree on that, or else 0."""
        if len(self.column.zones) != 1:
            return 0
        [zone] = self.column.zones
        return zone if isinstance(zone, int) else 0

    def remarks(self) -> Iterator[Problem]:
        """Tell of dates that were not read, and of time zones that differ or are not known."""
        if unread := self._first_unread:
            cause = f"Some games were given the date of the row above, since {unread.cause}."
            yield replace(unread, code=Code.DATES, cause=cause)
        zones = self.column.zones
        unknown = sorted(zone for zone in zones if isinstance(zone, str))
        offsets = {zone or 0 for zone in zones}
        if unknown and len(zones) > 1:
            cause = f"The time zone {quoted(unknown[0])} is not known, and was taken for UTC."
            yield Problem(Code.GUESS, cause, cures=[Mend("write it like UTC+2")])
        elif len(offsets) > 1:
            cause = "The dates are not all in one time zone, so they are ordered and shown in UTC."
            yield Problem(Code.DATES, cause)

    def _reading(self, if_unsure: str, moments_so_far: Any) -> "_Moments":
        """Start a list of the rows' dates that reads one such as 01/02/2024 as `if_unsure` says.

        That is "dmy" or "mdy". `moments_so_far` has the dates of the rows that were already read.
        """
        reading = _Moments(self.columns, partial(self._moment, if_unsure), self.column, if_unsure)
        reading.values = moments_so_far
        return reading

    def _moment(self, if_unsure: str, day: str, clock: str = "") -> int:
        """Read one row's date and time of day as whole seconds, or refuse them.

        `if_unsure` is "dmy" or "mdy". Where dates decide nothing, a bad one counts as blank
        instead.
        """
        try:
            return self.column.read(day, if_unsure, clock)
        except InputError as fault:
            if self._dates_matter:
                raise
            self._first_unread = self._first_unread or fault.problem
            return UNDATED


class _Moments(Fact):
    """The moments of the rows in one format. Where many have a time, they are read quickly."""

    def __init__(
        self, columns: Sequence[int], read: Callable[..., int], column: DateColumn, if_unsure: str
    ) -> None:
        super().__init__(columns, read, fills_down=True)
        self._column = column
        self._if_unsure = if_unsure

    def _values_of(self, cells: Sequence[Any]) -> Sequence[Any]:
        """Give each cell's date and time, without remembering them if too many have differed."""
        # Once so many stamps have differed, remembering more costs time and saves none.
        if len(self.known) > MOST_REMEMBERED and self._are_stamps(cells):
            return self._read_stamps(cells)
        return super()._values_of(cells)

    def _learn(self, new_cells: Iterable[Any]) -> None:
        """Read and remember dates that are not known yet, in bulk if many have a time of day."""
        distinct = list(dict.fromkeys(new_cells))
        if len(distinct) >= _MANY_STAMPS and self._are_stamps(distinct):
            self.known.update(zip(distinct, self._read_stamps(distinct), strict=True))
        else:
            super()._learn(distinct)

    def _are_stamps(self, cells: Sequence[Any]) -> bool:
        """Tell from a few cells whether they have times of day."""
        if len(self.columns) > 1:  # the second holds the time
            return True
        return any(":" in cell or _is_like_unix_time(cell) for cell in cells[::100])

    def _read_stamps(self, cells: Sequence[Any]) -> list[int | None]:
        """Read many cells of a date and a time, as seconds. One that is refused gives None."""
        if len(self.columns) > 1:
            moments = self._stamp_reader.read_days_and_times(cells)
        else:
            moments = self._stamp_reader.read(cells)
        if not all(moments):
            self._has_gaps = True
        return moments

    @cached_property
    def _stamp_reader(self) -> "StampReader":
        from elo_xl.values.times.stamps import StampReader

        read_generally: Callable[..., Any] = partial(or_none_if_refused, self.read)
        return StampReader(self._column, self._if_unsure, read_generally)


def _is_like_unix_time(cell: str) -> bool:
    return len(cell) >= _UNIX_DIGITS and cell[:_UNIX_DIGITS].isdigit()


def shifted(moments: Sequence[int], seconds: int) -> Sequence[int]:
    """Move every date and time by so many seconds. One that is undated stays so."""
    if not seconds:
        return moments
    return array("q", (moment + seconds if moment else UNDATED for moment in moments))
