"""Making a league's games safe to sort: each row gets its own number, and its own date."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain, count, groupby, pairwise

from elo_xl.cells.contents import text_of
from elo_xl.core.moments import UNDATED
from elo_xl.core.outcomes import Status
from elo_xl.core.players import names
from elo_xl.core.problems import Code, Problem, first_few, quoted
from elo_xl.core.progress import SILENT
from elo_xl.league_format.columns import numbers
from elo_xl.league_format.columns.numbers import AFTER_ALL, STEPS
from elo_xl.league_format.source import LeagueSource
from elo_xl.logs import Context, Reading
from elo_xl.workbook.league.contents import Contents, Loss, date_cell

_OTHER_HEADER = "Sort no."  # where the organiser or a log has a column with the usual one
_ROUND_STRIDES = (STEPS, 500, 100, 10, 1)  # between new numbers, in steps

ByRow = dict[int, int]  # by the number of a row on the sheet


def with_numbers(contents: Contents) -> Contents:
    """Give the league with a number in each row of Games, so that a sort changes no rating.

    The order of rating stays as it is, and so do the numbers that are there, where they can. Rows
    that were added under the last with no number come after all others, however those are sorted.
    A blank date becomes the date that it stood for. The column is added if the league lacks it.
    """
    contents = _with_column(contents)
    if contents.number_column is None:
        return contents  # Games is wider than the formulas look
    rules = replace(contents.rules, bad_rows="skip")
    reading = LeagueSource(contents).read(rules, SILENT, Context())
    moments = _moments_of_rows(contents, reading)
    new_numbers = _Numberer(contents, moments).new_numbers()

    rows = [list(row) for row in contents.games.rows]
    for row, steps in new_numbers.items():
        rows[row - contents.first_row][contents.number_column] = steps / STEPS
    date_column = contents.columns["date"]
    for row, moment in _dates_to_type(contents, reading, moments).items():
        rows[row - contents.first_row][date_column] = date_cell(f"row {row}", moment)
    numbered = replace(contents, games=replace(contents.games, rows=rows))
    return numbered.saying(_about_replaced_text(contents, new_numbers))


def _with_column(contents: Contents) -> Contents:
    """Add an empty column of numbers at the right of Games, unless there is one.

    Its header is one that no other column has, so that the organiser's own stay as they are.
    """
    header_row, *rows = contents.games.rows
    if contents.number_column is not None or len(header_row) >= numbers.MOST_COLUMNS:
        return contents
    taken = {names.key(text_of(cell)) for cell in header_row} | {""}
    further = (f"{_OTHER_HEADER} {number}" for number in count(2))
    headers = chain([contents.number_header, numbers.USUAL_HEADER, _OTHER_HEADER], further)
    header = next(header for header in headers if names.key(header) not in taken)
    widened = [[*header_row, header], *([*row, ""] for row in rows)]
    return replace(contents, games=replace(contents.games, rows=widened), number_header=header)


def _moments_of_rows(contents: Contents, reading: Reading) -> ByRow:
    """Give the date and time of each row that names somebody, whether or not it is rated."""
    moments = {game.row: game.moment for game in reading.games}
    for row in reading.unrated:
        cells = contents.games.rows[row.row - contents.first_row]
        if any(text_of(cells[seat]).strip() for seat in contents.seat_columns):
            moments[row.row] = row.moment or UNDATED
    return moments


def _dates_to_type(contents: Contents, reading: Reading, moments: ByRow) -> ByRow:
    """Give the date of each row that takes it from a row above, which a sort would change.

    A fixture keeps its blank, which says that it may be played on any day.
    """
    fixtures = {row.row for row in reading.unrated if row.status is Status.TO_COME}
    blank_rows = LeagueSource(contents).rows_without_date - fixtures
    return {row: moments[row] for row in blank_rows if moments.get(row, UNDATED) != UNDATED}


def _about_replaced_text(contents: Contents, new_numbers: ByRow) -> list[Problem]:
    """Give a notice that quotes what stood in the column of numbers, and has made way for one."""
    replaced = [
        f"{quoted(text)} in row {row}"
        for row, text in contents.numbering.unreadable.items()
        if row in new_numbers
    ]
    if not replaced:
        return []
    text = (
        f"On Games, {quoted(contents.number_header)} holds only the numbers that order the games, "
        f"so a number replaced {first_few(replaced, ', ', 5)}."
    )
    return [Loss(Code.NOTE, text)]


class _Numberer:
    """Finds numbers for the rows that have none, or that share one with a row of the same date."""

    def __init__(self, contents: Contents, moments: Mapping[int, int]) -> None:
        """`moments` has the date and time of each row that is to have a number."""
        self._typed = contents.numbering.typed
        self._moments = moments
        self._goes_by_date = contents.rules.order in (None, "", "date")
        self._rows = [row for row in contents.numbering.turns if row in moments]  # by number

    def new_numbers(self) -> ByRow:
        """Give the numbers to write, in steps. If those that are there cannot stay, all are new."""
        kept = self._kept_numbers()
        added = self._numbers_between(kept)
        if added is not None and self._has_undated_first(kept | added):
            return added
        in_order = self._in_order_of_rating(self._rows)
        return {row: number * STEPS for number, row in enumerate(in_order, 1)}

    def _kept_numbers(self) -> ByRow:
        """Give the typed numbers that can stay. Of equal ones on one date, that is the first."""
        kept = {}
        numbered = [row for row in self._rows if row in self._typed]
        has_blank_after = {row for row, after in pairwise(self._rows) if after not in self._typed}
        for steps, rows in groupby(numbered, self._typed.__getitem__):
            days_seen = set()
            for row in rows:
                # After a row that needs a higher number, the rest need one too, to stay after it.
                if self._day_of(row) in days_seen:
                    break
                kept[row] = steps
                days_seen.add(self._day_of(row))
                if row in has_blank_after:
                    break
        return kept

    def _numbers_between(self, kept: ByRow) -> ByRow | None:
        """Give each other row a number between the `kept` ones around it, or None if none fits."""
        added: ByRow = {}
        low = 0
        waiting: list[int] = []
        for row in self._rows:
            if row not in kept:
                waiting.append(row)
                continue
            if waiting:
                added |= _spread(waiting, low, kept[row])
            low = kept[row]
            waiting = []
        added |= _spread(self._in_order_of_rating(waiting), low, AFTER_ALL)
        return added if len(kept) + len(added) == len(self._rows) else None

    def _has_undated_first(self, steps_by_row: ByRow) -> bool:
        """Say whether rows with no date have the lowest numbers, which keeps them without one."""
        if not self._goes_by_date:
            return True
        undated = [steps for row, steps in steps_by_row.items() if self._moments[row] == UNDATED]
        dated = [steps for row, steps in steps_by_row.items() if self._moments[row] != UNDATED]
        return max(undated, default=-1) < min(dated, default=AFTER_ALL)

    def _in_order_of_rating(self, rows: Sequence[int]) -> list[int]:
        """Put rows, which are in the order of their numbers, in the order of rating."""
        return sorted(rows, key=self._day_of)

    def _day_of(self, row: int) -> int:
        """Give what orders a row before its number does: its date and time, if those count."""
        return self._moments[row] if self._goes_by_date else UNDATED


def _spread(rows: Sequence[int], low: int, high: int) -> ByRow:
    """Give the rows rising numbers between `low` and `high`, as round as fit, or else none."""
    for stride in _ROUND_STRIDES:
        first = low - low % stride + stride
        free = range(first, high, stride)
        if len(free) >= len(rows):
            return dict(zip(rows, free, strict=False))
    return {}
