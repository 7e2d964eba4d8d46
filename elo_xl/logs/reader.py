"""Rows to games.

Rows are read in batches, column by column, and each distinct cell is interpreted once. Only a row
with something odd in it is looked at by itself.
"""

from array import array
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, combinations, compress, islice, zip_longest
from operator import eq
from typing import Any

from elo_xl import names
from elo_xl.cells import SECONDS_A_DAY
from elo_xl.errors import InputError, counted, quoted
from elo_xl.games import NO_K, UNDATED, Games, Unrated, listed_rows
from elo_xl.logs import results
from elo_xl.logs.dates import DateColumn, seconds_in_day
from elo_xl.logs.layout import SAMPLE_ROWS, Layout, find_layout
from elo_xl.logs.order import CALENDAR_PERIODS, arrange
from elo_xl.logs.results import Outcome
from elo_xl.logs.table import MOST_COLUMNS, Row, Table, refuse_broken, refuse_past_limit
from elo_xl.rules import Rules, named, read_k

NAME_MISSING = "a name is missing"
PLAYS_ITSELF = "plays against itself"

_BATCH = 500
_FAULTS_SHOWN = 5
_BLANK, _BYE, _BROKEN = -1, -2, -3  # in place of a player's number
_ODD = -9  # in place of any value that needs a closer look
_TYPES = {"moment": "q", "k": "d", "margin": "d", "neutral": "b", "season": "i", "period": "i"}


class _Memo(dict[Any, Any]):
    """A reader's answers by cell, with _ODD where it refuses. Bounded, for unique timestamps."""

    def __init__(self, read: Callable[[Any], object]) -> None:
        self.read = read

    def __missing__(self, cell: object) -> object:
        if len(self) > 30_000:
            self.clear()
        try:
            self[cell] = self.read(cell)
        except InputError:
            self[cell] = _ODD
        return self[cell]


def read_games(
    table: Table,
    rules: Rules,
    progress: Callable[[int], object] = int,
    layout: Layout | None = None,
) -> Games:
    refuse_past_limit(table.size)
    rows = iter(table.rows)
    top = _first_rows(rows)
    layout = layout or find_layout(top, rules)
    reader = _Reader(table, layout, rules)
    rows, row = chain(top[layout.start :], rows), table.first_row + layout.start
    if layout.header is not None:
        reader.header, reader.games.header_row = top[layout.header], table.first_row + layout.header
    while batch := list(islice(rows, _BATCH)):
        reader.add(batch, row)
        row += len(batch)
        refuse_past_limit(row - 1)
        progress(len(batch))
    return reader.finish()


def _first_rows(rows: Iterator[Row]) -> list[Row]:
    top: list[Row] = []
    filled = 0
    for row in rows:
        top.append(row[:MOST_COLUMNS])
        filled += any(row)
        if filled == SAMPLE_ROWS:
            break
    return top


class _Reader:
    def __init__(self, table: Table, layout: Layout, rules: Rules) -> None:
        self.header: Row = ()
        self._layout, self._rules, self._is_csv = layout, rules, table.is_csv
        self._order = rules.order or table.order
        self._dates = DateColumn(rules.date_format)
        self._dates_matter = self._order == "date" or rules.period in CALENDAR_PERIODS
        self._seats = [seat.index for seat in layout.sides.seats]
        self._told_by = [column.index for each in layout.evidence for column in each.columns]
        self._numbers: dict[str, int] = {}
        self._labels: dict[str, int] = {"": UNDATED}
        self._above = {"moment": UNDATED, "season": UNDATED, "period": UNDATED}
        self._doubts: dict[str, list[int]] = {}
        self._faults: list[Unrated] = []
        self._half_points = _Memo(self._plain_half_points)
        self._extras = self._extra_readers()
        self._width = 1 + max(
            *self._seats, *self._told_by, *(c.index for c in layout.others.values())
        )
        self.games = Games(
            names.Roster(),
            [array("i") for _ in self._seats],
            array("b"),
            array("i"),
            {name: array(_TYPES[name]) for name in self._extras},
            columns_used=str(layout),
            warnings=list(layout.warnings),
        )

    def _extra_readers(self) -> dict[str, tuple[list[int], _Memo]]:
        others = {role: column.index for role, column in self._layout.others.items()}
        readers: dict[str, Callable[[Any], object]] = {
            "k": _game_k,
            "neutral": lambda text: results.yes_or_no(text, "neutral"),
            "season": self._label,
            "period": self._label,
        }
        extras = {
            role: ([others[role]], _Memo(read)) for role, read in readers.items() if role in others
        }
        if "date" in others:
            columns = [others[role] for role in ("date", "time") if role in others]
            extras["moment"] = columns, _Memo(self._moment)
        if self._rules.margin:
            extras["margin"] = self._told_by, _Memo(self._margin)
        return extras

    def add(self, batch: list[Row], first_row: int) -> None:
        odd: set[int] = set()
        longest = max(map(len, batch))
        if self._is_csv and longest > self._layout.width:
            odd.update(index for index, row in enumerate(batch) if len(row) > self._layout.width)
        columns = list(islice(zip_longest(*batch, fillvalue=""), self._width))
        columns += [("",) * len(batch)] * (self._width - longest)

        def cells(indices: list[int]) -> Any:
            if len(indices) == 1:
                return columns[indices[0]]
            return (
                zip(*(columns[index] for index in indices), strict=True)
                if indices
                else [()] * len(batch)
            )

        seats = self._players([columns[index] for index in self._seats])
        half_points = list(map(self._half_points.__getitem__, cells(self._told_by)))
        extras = {
            name: list(map(memo.__getitem__, cells(indices)))
            for name, (indices, memo) in self._extras.items()
        }
        if self._layout.sides.winner_first:  # elsewhere a repeated header has no known result
            odd.update(index for index, row in enumerate(batch) if row == self.header)
        for values in (*seats, half_points):
            if min(values) < 0:
                odd.update(index for index, value in enumerate(values) if value < 0)
        for (one, own), (other, rival) in combinations(enumerate(seats), 2):
            if (one + other) % 2 and any(map(eq, own, rival)):
                odd.update(compress(range(len(batch)), map(eq, own, rival)))
        for name, values in extras.items():
            if _ODD in values:
                odd.update(index for index, value in enumerate(values) if value == _ODD)
            if name in self._above:
                self._fill_down(name, values)

        keep = [True] * len(batch)
        for index in sorted(odd):
            moment = extras["moment"][index] if "moment" in extras else UNDATED
            players = [seat[index] for seat in seats]
            half_points[index] = self._settle(batch[index], first_row + index, players, moment)
            keep[index] = half_points[index] != _ODD
        games = self.games
        for target, source in zip(
            (*games.seats, games.half_points, games.rows, *games.extras.values()),
            (*seats, half_points, list(range(first_row, first_row + len(batch))), *extras.values()),
            strict=True,
        ):
            target.fromlist(list(compress(source, keep)) if odd else source)

    def finish(self) -> Games:
        self._refuse_faults()
        games = self.games
        for doubt, rows in self._doubts.items():
            games.warnings.append(
                f"In {counted(len(rows), 'row')} {doubt}; see {listed_rows(rows)}."
            )
        one_sided = len(games) >= 10 and min(games.half_points) == max(games.half_points) != 1
        if one_sided and not self._layout.sides.winner_first:
            games.warnings.append("The same side won every game. Check the columns that were used.")
        arrange(games, self._dates, self._order, self._rules.period)
        return games

    def _players(self, columns: list[Sequence[str]]) -> list[list[int]]:
        try:
            seats = [list(map(self._numbers.__getitem__, column)) for column in columns]
        except KeyError:
            for cell in dict.fromkeys(chain.from_iterable(zip(*columns, strict=True))):
                if cell not in self._numbers:
                    self._numbers[cell] = self._player(cell)
            return self._players(columns)
        for seat in range(2, len(seats)):
            pairs = zip(seats[seat - 2], seats[seat], strict=True)
            seats[seat] = [main if partner == _BLANK else partner for main, partner in pairs]
        return seats

    def _player(self, cell: str) -> int:
        try:
            name = self._name(cell)
        except InputError:
            return _BROKEN
        return {"": _BLANK, names.BYE: _BYE}.get(name.lower()) or self.games.roster.number(name)

    def _name(self, cell: str) -> str:
        refuse_broken(cell)
        name = names.tidy(cell)
        if len(name) > names.LONGEST_NAME:
            raise InputError(
                f"the name {quoted(name)} is over {names.LONGEST_NAME} characters long; shorten it"
            )
        if self._is_csv and "\n" in cell.strip() and not set(cell).isdisjoint(",;\t"):
            raise InputError(
                f"the name {quoted(name)} runs over several rows; close its quotation mark"
            )
        return names.unescaped(name) if self._is_csv else name

    def _fill_down(self, name: str, values: list[int]) -> None:
        if UNDATED in values or _ODD in values:
            above = self._above[name]
            for index, value in enumerate(values):
                values[index] = above = above if value in (UNDATED, _ODD) else value
        self._above[name] = values[-1]

    def _label(self, text: str) -> int:
        refuse_broken(text)
        return self._labels.setdefault(names.key(text), len(self._labels))

    def _moment(self, cells: str | tuple[str, str]) -> int:
        day, clock = (cells, "") if isinstance(cells, str) else cells
        try:
            moment = self._dates.read(day)
            if moment != UNDATED and clock.strip():
                seconds = abs(moment) - abs(moment) % SECONDS_A_DAY + _time_of_day(clock)
                return seconds if moment > 0 else -seconds
        except InputError:
            if self._dates_matter:
                raise
            return UNDATED
        return moment

    def _judge(self, told: str | tuple[str, ...]) -> tuple[Outcome, str]:
        """A row's outcome, and anything about it that the user should check."""
        cells = (told,) if isinstance(told, str) else told
        main, *checks = self._layout.evidence
        outcome = main.read(*cells[: len(main.columns)])
        if not checks:
            return outcome, ""
        try:
            second = checks[0].read(*cells[len(main.columns) :])
        except InputError:
            if outcome == results.BLANK or (self._rules.margin and outcome.margin is None):
                raise
            return outcome, ""
        if outcome == results.BLANK and second.score is not None:
            return second, f"the {main} is blank, so the {checks[0]} decided"
        if second == results.FORFEIT:
            return second, ""
        if outcome.margin is None:
            outcome = outcome._replace(margin=second.margin)
        if None not in (outcome.score, second.score) and outcome.score != second.score:
            return outcome, f"the {main} contradicts the {checks[0]}, and was followed"
        return outcome, ""

    def _plain_half_points(self, told: str | tuple[str, ...]) -> int:
        outcome, doubt = self._judge(told)
        return _ODD if doubt or outcome.score is None else int(outcome.score * 2)

    def _margin(self, told: str | tuple[str, ...]) -> float:
        margin = self._judge(told)[0].margin
        if margin is None:
            raise InputError("the rule margin needs this game's points; add them")
        return margin

    def _settle(self, row: Row, number: int, players: list[int], moment: int) -> int:
        """An odd row's half points, or _ODD once it is recorded as not rated."""
        if not any(map(names.tidy, row)):
            return _ODD
        cells = [*row, *[""] * (self._width - len(row))]
        try:
            outcome, doubt = self._examine(cells, players)
        except InputError as fault:
            self._faults.append(Unrated(number, str(fault), bad=True))
            self.games.unrated.append(self._faults[-1])
            if len(self._faults) > _FAULTS_SHOWN:
                self._refuse_faults()
            return _ODD
        if outcome.score is None:
            written = tuple(self._name(cells[seat]) for seat in self._seats)
            self.games.unrated.append(Unrated(number, outcome.unrated, False, written, moment))
            return _ODD
        if doubt:
            self._doubts.setdefault(doubt, []).append(number)
        return int(outcome.score * 2)

    def _examine(self, cells: list[str], players: list[int]) -> tuple[Outcome, str]:
        """The live league's workings make the same checks in the same order."""
        if self.header and cells[: len(self.header)] == list(self.header):
            return Outcome(None, unrated="repeated header"), ""
        if self._is_csv and any(map(str.strip, cells[self._layout.width :])):
            raise InputError(
                "the row has more cells than the header; put quotation marks around a name or "
                "number that contains the separator"
            )
        written = [self._name(cells[seat]) for seat in self._seats]
        if _BYE in players:
            return results.BYE, ""
        told = tuple(cells[index] for index in self._told_by)
        if max(players) == _BLANK and not any(map(names.tidy, told)):
            return Outcome(None, unrated="no players"), ""
        if _BLANK in players and results.BYE not in map(results.WORDS.get, map(names.key, told)):
            beside = "".join(f" beside {quoted(name)}" for name in written[:2] if name)
            raise InputError(f"{NAME_MISSING}{beside}; type it, or BYE for a bye")
        outcome, doubt = self._judge(told)
        if outcome.score is None:
            return outcome, ""
        for player in set(players[0::2]) & set(players[1::2]):
            name = quoted(self.games.roster.names[player])
            raise InputError(f"{name} {PLAYS_ITSELF}; correct one of the names")
        for indices, memo in self._extras.values():
            memo.read(cells[indices[0]] if len(indices) == 1 else tuple(cells[i] for i in indices))
        return outcome, doubt

    def _refuse_faults(self) -> None:
        if self._faults and self._rules.bad_rows == "refuse":
            lines = [f"row {fault.row}: {fault.reason}." for fault in self._faults[:_FAULTS_SHOWN]]
            more = "There are more. " if len(self._faults) > _FAULTS_SHOWN else ""
            cure = f"{more}To rate the other rows anyway, set {named('bad rows')} to skip."
            raise InputError("\n".join([*lines, cure, f"Columns used: {self._layout}."]))


def _game_k(text: str) -> float:
    refuse_broken(text)
    try:
        return read_k(text) if text.strip() else NO_K
    except InputError as needed:
        raise InputError(f"k is {quoted(text)}; it must be blank or {needed}") from None


def _time_of_day(text: str) -> int:
    try:
        return seconds_in_day(text)
    except ValueError:
        raise InputError(f"the time {quoted(text)} cannot be read; write it like 19:30") from None
