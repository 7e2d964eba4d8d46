"""The rules that leave rows out: where, before they are read, and as of, after."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import date
from itertools import chain, islice, pairwise

from elo_xl.cells.table import Row, Table, cell_at, refuse_past_limit
from elo_xl.core.moments import datetime_of, day_of
from elo_xl.core.outcomes import Status
from elo_xl.core.players import names
from elo_xl.core.problems import Code, InputError, Problem, first_few, quoted
from elo_xl.core.rules import Rules
from elo_xl.core.rules.conditions import bare
from elo_xl.core.rules.rule import named
from elo_xl.logs.context import Context
from elo_xl.logs.guess.header_row import find_header
from elo_xl.logs.guess.sample import Sample
from elo_xl.logs.reading import SHARED_FACTS, Reading, Unrated

_TOP_ROWS = 200
_LISTED, _KEPT = 30, 1_000


class NoRowMatches(InputError):
    """Among several logs, it is enough that one has the value."""

    def __init__(self, text: str, rows: list[Unrated]) -> None:
        super().__init__(text, rule="where")
        self.rows = rows


class Where:
    """Rows that do not match become blank, so that the others keep their numbers."""

    def __init__(self, table: Table, rules: Rules, context: Context) -> None:
        self.hidden: dict[int, Row] = {}  # such a row still gives its date to the rows below it
        self.left_out: list[Unrated] = []
        self.problems: list[Problem] = []
        self.rows = self._matching(table, rules, context) if rules.where else iter(table.rows)

    def _matching(self, table: Table, rules: Rules, context: Context) -> Iterator[Row]:
        rows = iter(table.rows)
        top = list(islice(rows, _TOP_ROWS))
        header = find_header(top, rules.only(["header row"]), table.first_row)
        start = 0 if header is None else header + 1
        titles, ignoring = top[start - 1] if start else [], rules.only(["ignore columns"])
        sample = Sample(titles, top[start:], ignoring, table.first_row + start, context)
        tests = [_Test(sample, *condition) for condition in rules.conditions]
        yield from top[:start]
        matched = False
        for number, row in enumerate(chain(top[start:], rows), table.first_row + start):
            is_filled = bool("".join(row).strip())
            if failed := [test for test in tests if is_filled and test.is_failed_by(row)]:
                refuse_past_limit(number)
                self.left_out.append(Unrated(number, failed[0].reason))
                self.hidden[number] = row
            matched |= is_filled and not failed
            yield [] if failed else row
        if not matched:
            cause = f"no row has {names.tidy(rules.where or '')}; correct {named('where')}"
            raise NoRowMatches(f"{cause}. {_values_found(tests)}", self.left_out)
        self.problems += chain.from_iterable(test.doubts() for test in tests)


class _Test:
    def __init__(self, sample: Sample, title: str, must_differ: bool, value: str) -> None:
        columns = [c for c in sample.all if bare(c.header) == bare(title)] or sample.find(title)
        if len(columns) != 1:
            twice = f"there is more than one column {quoted(title)}"
            cause = twice if columns else sample.lacking(title)
            raise InputError(
                f"{cause}. Correct {named('where')}. {sample.headers_found}", rule="where"
            )
        self._column, self._must_differ, self._value = columns[0], must_differ, value
        self.reason = f"{title} is {'' if must_differ else 'not '}{quoted(value)}"
        self.found, self._has_met_value = dict[str, str](), False
        self._sample = sample

    def is_failed_by(self, row: Row) -> bool:
        cell = cell_at(row, self._column.index)
        if len(self.found) <= _KEPT:
            self.found.setdefault(bare(cell), names.tidy(cell))
        self._has_met_value |= (is_same := bare(cell) == bare(self._value))
        return is_same == self._must_differ

    def doubts(self) -> Iterator[Problem]:
        cells = self._column.plain
        is_repeated = any(cell and cell == below for cell, below in pairwise(cells))
        is_sparse = cells.count("") * 2 >= len(cells) > 0 and not self._column.is_status
        if is_sparse and cells[0] and not is_repeated and self._column in self._sample.columns:
            row = self._sample.numbers[cells.index("")]
            text = (
                f"{self._column} seems to be filled only where it changes, but {named('where')} "
                f"took a blank for a blank, as in row {row}. Type a value in every row or, if "
                f"that was right, add the column to {named('ignore columns')}."
            )
            yield Problem(
                Code.MAY_NOT_COUNT, text, [row], [self._column.name], {"ignore columns": ""}
            )
        if not self._has_met_value:
            yield self._idle()

    def _idle(self) -> Problem:
        """Only a value that is near one of the log's is likely to be a slip."""
        import difflib

        wanted, found = bare(self._value), [*filter(None, self.found)]
        is_near = difflib.get_close_matches(wanted, found, cutoff=0.8) or any(
            each in wanted for each in found if len(each) > 2
        )
        text = (
            f"No row has {quoted(self._value)} under {self._column}, so {named('where')} left out "
            f"none for it; each value needs a condition of its own. {_values_found([self])}"
        )
        code = Code.MAY_NOT_COUNT if is_near else Code.NOTE
        return Problem(code, text, (), [self._column.name], {"where": ""})


def _values_found(tests: Iterable[_Test]) -> str:
    shown = [quoted(value) for test in tests for value in test.found.values()]
    return f"Values found: {first_few(shown, ', ', _LISTED) or 'none'}."


def until(reading: Reading, as_of: date | None) -> Reading:
    games = reading.games
    if not as_of or day_of(max(games.moment, default=0)) <= (day := as_of.toordinal()):
        return reading
    earlier = games.until(day)
    if not earlier:
        first = datetime_of(min(games.moment)).date()
        cause = f"as of is {as_of}, which is before the first game, on {first}"
        raise InputError(f"{cause}; choose a later day", rule="as of")
    reason, players = f"played after {as_of}", games.roster.names
    later = [
        Unrated(
            row,
            reason,
            sides=[[players[p] for p in side] for side in game.sides if row == game.row],
            log=game.log,
            status=Status.PLAYED,
            **{fact: getattr(game, fact) for fact in SHARED_FACTS},
        )
        for game in games
        if day_of(game.moment) > day
        for row in sorted({game.row, *chain.from_iterable(game.side_rows)})
    ]
    return replace(reading, games=earlier).leaving_out(later)
