"""The rules that leave rows out: where, before they are read, and as of, after."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from itertools import chain, islice, pairwise

from elo_xl.cells.table import Row, Table, cell_at, refuse_past_limit
from elo_xl.core.cures import ChangeRule, Mend
from elo_xl.core.games import Game
from elo_xl.core.moments import datetime_of, day_of
from elo_xl.core.outcomes import Status
from elo_xl.core.players import names
from elo_xl.core.problems import Code, InputError, Problem, first_few, quoted
from elo_xl.core.rules import Rules
from elo_xl.core.rules.conditions import bare
from elo_xl.logs.context import Context
from elo_xl.logs.guess.header_row import find_header
from elo_xl.logs.guess.sample import Sample
from elo_xl.logs.reading import SHARED_FACTS, Reading, Unrated
from elo_xl.values.column import Column

_TOP_ROWS = 200  # in which the header is looked for
_VALUES_SHOWN = 30
_VALUES_KEPT = 1_000
_CORRECT_WHERE = ChangeRule("correct", "where")


class NoRowMatches(InputError):
    """No row of a log meets the rule where. Among several logs, it is enough that one has any."""

    def __init__(self, cause: str, evidence: str, rows: list[Unrated]) -> None:
        super().__init__(cause, cures=[_CORRECT_WHERE], evidence=evidence)
        self.rows = rows


class Where:
    """A log's rows under the rule where. Those that fail become blank, to keep the numbering.

    `hidden`, `left_out` and `problems` fill up as `rows` is read.
    """

    def __init__(self, table: Table, rules: Rules, context: Context) -> None:
        self.hidden: dict[int, Row] = {}  # such a row still gives its date to the rows below it
        self.left_out: list[Unrated] = []
        self.problems: list[Problem] = []
        self.rows = (
            self._rows_with_failures_blank(table, rules, context)
            if rules.where
            else iter(table.rows)
        )

    def _rows_with_failures_blank(
        self, table: Table, rules: Rules, context: Context
    ) -> Iterator[Row]:
        """Give every row of the table, but an empty one for each that fails the rule where.

        Those are recorded in `hidden` and `left_out`. At the end, raise NoRowMatches if all failed.
        """
        rows = iter(table.rows)
        top = list(islice(rows, _TOP_ROWS))
        header = find_header(top, rules.only(["header row"]), table.first_row)
        titles = [] if header is None else top[header]
        start = 0 if header is None else header + 1
        first_number = table.first_row + start
        sample = Sample(titles, top[start:], rules.only(["ignore columns"]), first_number, context)
        conditions = [_Condition(sample, *condition) for condition in rules.conditions]
        yield from top[:start]
        any_matched = False
        for number, row in enumerate(chain(top[start:], rows), first_number):
            if not "".join(row).strip():
                yield row
                continue
            # Every condition sees the row, since each notes the values that it meets.
            failed = [condition for condition in conditions if condition.is_failed_by(row)]
            if failed:
                refuse_past_limit(number)
                self.left_out.append(Unrated(number, failed[0].reason))
                self.hidden[number] = row
                yield []
            else:
                any_matched = True
                yield row
        if not any_matched:
            cause = f"no row has {names.tidy(rules.where or '')}"
            raise NoRowMatches(cause, f"Values found: {_values_found(conditions)}.", self.left_out)
        for condition in conditions:
            self.problems += condition.doubts()


class _Condition:
    """One condition of the rule where, which also notes the values that it has met."""

    def __init__(self, sample: Sample, title: str, must_differ: bool, value: str) -> None:
        """`title` is the column's header. Its cell must equal `value` or, if asked, differ."""
        self._sample = sample
        self._column = _column_headed(sample, title)
        self._must_differ = must_differ
        self._value = value
        self._has_met_value = False
        self.found: dict[str, str] = {}  # values as they were written, by their bare form
        verb = "is" if must_differ else "is not"
        self.reason = f"{title} {verb} {quoted(value)}"  # why a row is left out

    def is_failed_by(self, row: Row) -> bool:
        """Say whether this condition leaves a row out, and remember its value for messages."""
        cell = cell_at(row, self._column.index)
        key = bare(cell)
        if len(self.found) <= _VALUES_KEPT:
            self.found.setdefault(key, names.tidy(cell))
        is_same = key == bare(self._value)
        if is_same:
            self._has_met_value = True
        return is_same == self._must_differ

    def doubts(self) -> Iterator[Problem]:
        """Warn if blanks in the column seem to mean "as above", or if no row had the value.

        Call it once the condition has seen all rows.
        """
        column = self._column
        if column in self._sample.columns and _is_filled_only_at_changes(column):
            row = self._sample.row_numbers[column.plain.index("")]
            cause = (
                f"{column} seems to be filled only where it changes, but the rule where took a "
                f"blank for a blank, as in row {row}."
            )
            cures = [
                Mend("type a value in every row"),
                ChangeRule("add the column to", "ignore columns", when="if that was right"),
            ]
            yield Problem(Code.MAY_NOT_COUNT, cause, [row], [column.name], cures=cures)
        if not self._has_met_value:
            yield self._about_value_not_found()

    def _about_value_not_found(self) -> Problem:
        """Say that no row has the value. It is a warning if that is likely to be a slip."""
        cause = (
            f"No row has {quoted(self._value)} under {self._column}, so the rule where left out "
            f"none for it; the values found are {_values_found([self])}."
        )
        cure = ChangeRule("give each value a condition of its own in", "where")
        code = Code.MAY_NOT_COUNT if self._resembles_a_found_value() else Code.NOTE
        return Problem(code, cause, (), [self._column.name], cures=[cure])

    def _resembles_a_found_value(self) -> bool:
        """Say whether the wanted value is spelt much like one in the column, or contains one."""
        import difflib

        wanted = bare(self._value)
        found = [value for value in self.found if value]
        if difflib.get_close_matches(wanted, found, cutoff=0.8):
            return True
        return any(value in wanted for value in found if len(value) > 2)


def _column_headed(sample: Sample, title: str) -> Column:
    """Give the column whose header is `title`, and refuse if there is none or more than one."""
    columns = [column for column in sample.all if bare(column.header) == bare(title)]
    columns = columns or sample.find(title)
    if len(columns) == 1:
        return columns[0]
    cause = f"there is more than one column {quoted(title)}" if columns else sample.lacking(title)
    raise InputError(f"{cause}.", cures=[_CORRECT_WHERE], evidence=sample.headers_found)


def _is_filled_only_at_changes(column: Column) -> bool:
    """Say whether a column starts filled, is mostly blank, and never repeats the cell above."""
    cells = column.plain
    if column.is_status or not cells or not cells[0]:
        return False
    is_repeated = any(cell and cell == below for cell, below in pairwise(cells))
    return cells.count("") * 2 >= len(cells) and not is_repeated


def _values_found(conditions: Iterable[_Condition]) -> str:
    """List the first few values that the conditions have met."""
    shown = [quoted(value) for condition in conditions for value in condition.found.values()]
    return first_few(shown, ", ", _VALUES_SHOWN) or "none"


def until(reading: Reading, as_of: date | None) -> Reading:
    """Give a reading without the games after the day `as_of`, whose rows count as not rated.

    Refuse a day that is before the first game.
    """
    if not as_of:
        return reading
    games = reading.games
    last_day = as_of.toordinal()
    if day_of(max(games.moment, default=0)) <= last_day:
        return reading
    earlier = games.until(last_day)
    if not earlier:
        first = datetime_of(min(games.moment)).date()
        cause = f"as of is {as_of}, which is before the first game, on {first}"
        raise InputError(cause, cures=[ChangeRule("choose a later day for", "as of")])
    reason = f"played after {as_of}"
    later: list[Unrated] = []
    for game in games:
        if day_of(game.moment) > last_day:
            later += _as_unrated(game, games.roster.names, reason)
    return replace(reading, games=earlier).leaving_out(later)


def _as_unrated(game: Game, roster: Sequence[str], reason: str) -> Iterator[Unrated]:
    """Give each row of a game as a row that was not rated. Only its first row has the sides."""
    sides = [[roster[player] for player in side] for side in game.sides]
    facts = {fact: getattr(game, fact) for fact in SHARED_FACTS}
    facts["score"] = game.score
    for row in sorted({game.row, *chain(*game.side_rows)}):
        its_sides = sides if row == game.row else []
        yield Unrated(row, reason, sides=its_sides, log=game.log, status=Status.PLAYED, **facts)
