"""A pass over a log's rows, in batches and column by column.

Only a row with something odd in it is looked at by itself.
"""

import marshal
from array import array
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import compress
from typing import Any

from elo_xl.cells.table import Row, cell_at, refuse_past_limit
from elo_xl.cells.vocabulary import plain
from elo_xl.core.cures import Cure, Mend, SetRule, SetRules
from elo_xl.core.games import column_like
from elo_xl.core.players import names
from elo_xl.core.problems import Code, InputError, Problem, counted, listed_rows
from elo_xl.logs.assumptions import Tally
from elo_xl.logs.layout.layout import Layout
from elo_xl.logs.layout.two_sides import TwoSides
from elo_xl.logs.reading import Unrated
from elo_xl.logs.scan.batch import Batch, Fact
from elo_xl.logs.scan.faults import ENOUGH_TO_JUDGE, Faults
from elo_xl.logs.scan.players import Players
from elo_xl.logs.scan.rows import PLACEHOLDER, Found
from elo_xl.logs.scan.shapes import reader_for
from elo_xl.logs.scan.strays import Strays
from elo_xl.logs.stated_words import WordSearch
from elo_xl.values import awards
from elo_xl.values.non_names import ANY_BYE
from elo_xl.values.results import BYE, FEWEST_WIN, YES_OR_NO, Doubt, in_a_remark
from elo_xl.values.scoring import NO_GAMES

_QUOTE_THE_SEPARATOR = Mend(
    "put quotation marks around a name or number that contains the separator"
)
_STATE_THE_MEANING = SetRule("results", to="what such a result means")
_TICKS = {word for word, is_yes in YES_OR_NO.items() if is_yes}


def _of_game_rows(values: Sequence[Any], is_game: bytearray) -> Sequence[Any]:
    """Give the values of those rows that are games."""
    if False not in is_game:
        return values
    return column_like(values, compress(values, is_game))


class Scan:
    """What became of each row so far. Its columns have a value for every row, game or not."""

    def __init__(
        self, layout: Layout, facts: dict[str, Fact], is_csv: bool, made_rows: Sequence[int] = ()
    ) -> None:
        self._made_rows = made_rows
        self._layout = layout
        self._is_csv = is_csv
        self._strays = Strays(layout)
        separator = layout.rules.team_separator
        self.players = Players(layout.context, is_csv, separator, self._strays.is_suspect)
        self.shape = reader_for(layout.shape, layout.rules, self.players)
        self.first_row = layout.first_row + layout.start

        # What is collected from the rows.
        self.facts = {**facts, **self.shape.labels}
        self.columns: dict[str, list[Any]] = {name: [] for name in self.shape.fields}
        self.tallies = {column: Tally() for column in layout.watched}
        self.stated_words = WordSearch(layout)
        self.ids = array("q")  # hashed: a million as text would take more room than the games
        self.unrated: list[Unrated] = []
        self.faults = Faults(layout)
        self._is_game = bytearray()
        self._rows_by_doubt: dict[Doubt, list[int]] = {}

        # What it takes to follow a side such as "Winner of game 3", once all the rows are known.
        self.waiting: dict[int, list[str]] = {}  # the cells of such rows, by their numbers
        self._numbering = [column for columns in layout.numbering.values() for column in columns]
        self._packed_labels: list[bytes] = []  # by batch; as texts they would fill the memory
        self._packed_hidden_rows: list[bytes] = []

        # Which columns are read.
        self._notes = [column for column in layout.available if column not in layout.shape.seats]
        self._game_id = layout.game_id if isinstance(layout.shape, TwoSides) else None
        needed = [*layout.columns, *layout.scheduled_by, *self._numbering, *self.tallies]
        if self._game_id:
            needed.append(self._game_id)
        self._width = 1 + max(column.index for column in needed)

    def add(self, rows: list[Row], hidden: dict[int, Row]) -> None:
        """Read the next rows of the log: the ordinary ones by column, and the odd ones one by one.

        `hidden` has, by number, the cells of rows that were blanked because the rule where leaves
        them out. Those still give their facts, such as a date that fills down. Refuse a log that is
        too long, or has very many bad rows.
        """
        first_row = self.first_row + len(self._is_game)
        numbers = self._numbers(len(self._is_game), len(rows))
        refuse_past_limit(numbers[-1])
        batch = Batch(rows, self._width)
        overlong = self._overlong(rows, batch.longest)
        if split := self._layout.shape.split:
            rows = [split.widened(row) for row in rows]
            batch = Batch(rows, self._width)
        with_hidden = batch
        if hidden:
            if self._numbering:
                of_batch = {number: list(hidden[number]) for number in numbers if number in hidden}
                self._packed_hidden_rows.append(marshal.dumps(of_batch))
            restored = [hidden.pop(number, row) for number, row in enumerate(rows, first_row)]
            with_hidden = Batch(restored, self._width)

        if self._numbering:
            labels = [with_hidden.columns[column.index] for column in self._numbering]
            self._packed_labels.append(marshal.dumps(labels))
        self.stated_words.add(with_hidden.columns)
        columns, odd = self.shape.read_plain(batch)
        for fact in self.facts.values():
            odd.update(fact.add(with_hidden))
        odd.update(overlong)
        values_of_odd = {
            at: self._read_odd_row(self._padded(rows[at]), numbers[at], at in overlong)
            for at in sorted(odd)
        }
        self._keep(columns, values_of_odd, batch, numbers)
        if len(self.faults.rows) > ENOUGH_TO_JUDGE:
            self.faults.refuse(self._is_game.count(True))

    def _keep(
        self,
        columns: Sequence[Any],
        values_of_odd: dict[int, Sequence[object]],
        batch: Batch,
        numbers: Sequence[int],
    ) -> None:
        """Add a batch's `columns` to those collected so far, and count its results and statuses.

        `values_of_odd` has, by position, the values of the rows that were read one by one. A row
        with no values there is no game. `numbers` are the batch's row numbers.
        """
        is_game = bytearray([True]) * batch.size
        if values_of_odd:
            columns = [list(column) for column in columns]
        for at, values in values_of_odd.items():
            is_game[at] = bool(values)
            for column, value in zip(columns, values, strict=False):
                column[at] = value
        self._is_game += is_game
        for so_far, column in zip(self.columns.values(), columns, strict=True):
            so_far += column
        game_numbers = _of_game_rows(numbers, is_game)
        for watched, tally in self.tallies.items():
            tally.add(_of_game_rows(batch.columns[watched.index], is_game), game_numbers)
        if self._game_id:
            self.ids.extend(map(hash, batch.columns[self._game_id.index]))

    def _padded(self, row: Row) -> list[str]:
        """Give a row with a cell for every column that is read."""
        missing = self._width - len(row)
        return list(row) + [""] * missing

    def _overlong(self, rows: list[Row], longest: int) -> set[int]:
        """Give the positions of the rows of a CSV file that have something beyond the header."""
        width = self._layout.width
        if not self._is_csv or longest <= width:
            return set()
        return {at for at, row in enumerate(rows) if any(map(str.strip, row[width:]))}

    def labels(self) -> Iterator[tuple[str, ...]]:
        """Give each row's cells in the columns of the layout's `numbering`, if it has any."""
        for packed in self._packed_labels:
            yield from zip(*marshal.loads(packed), strict=True)

    def hidden_rows(self) -> Iterator[tuple[int, list[str]]]:
        """In a log with game numbers, give the number and cells of each row that where left out."""
        split = self._layout.shape.split
        for packed in self._packed_hidden_rows:
            for number, row in marshal.loads(packed).items():
                yield number, self._padded(split.widened(row) if split else row)

    def is_game(self, number: int) -> bool:
        return bool(self._is_game[number - self.first_row])

    def read_late(self, number: int, cells: list[str]) -> None:
        """Read a row that was left `waiting`, from cells that have the names known by now."""
        values = self._read_odd_row(cells, number, may_wait=False)
        if not values:
            return
        self._is_game[number - self.first_row] = True
        for column, value in zip(self.columns.values(), values, strict=True):
            column[number - self.first_row] = value
        for watched, tally in self.tallies.items():
            tally.add([cells[watched.index]], [number])

    def _read_odd_row(
        self, typed: list[str], number: int, is_overlong: bool = False, may_wait: bool = True
    ) -> Sequence[object]:
        """Read by itself a row that could not be read with the rest, and give its game's values.

        If it is no game to rate, as with a total, a bye or a bad row, record why and give no
        values. `is_overlong` is whether it has more cells than the header. If it `may_wait`, a row
        with a placeholder is put aside until the end.
        """
        if not any(map(names.tidy, typed)):
            return ()
        why_no_game, cells, odd_names = self._strays.examine(typed, number)
        if why_no_game:
            self.unrated.append(Unrated(number, why_no_game))
            return ()
        if is_overlong:
            cause = "the row has more cells than the header"
            self.add_bad_row(number, InputError(cause, cures=[_QUOTE_THE_SEPARATOR]), "row")
            return ()
        has_placeholder = PLACEHOLDER in odd_names
        if has_placeholder and may_wait and (self._numbering or self._layout.is_fixed):
            self.waiting[number] = typed
            return ()
        found = self._read_row(cells, number, has_placeholder)
        if not found:
            return ()
        if found.unrated in ("", PLACEHOLDER):
            self._strays.note(odd_names, number)
        if found.doubt:
            self._rows_by_doubt.setdefault(found.doubt, []).append(number)
        if found.unrated == BYE.unrated:
            byes = [cell for cell in typed if ANY_BYE.fullmatch(plain(cell))]
            found = found._replace(award=awards.by_kind_of_bye(byes) or found.award)
        if found.unrated:
            self.unrated.append(self._unplayed(number, found, cells, has_placeholder))
        return found.values

    def _read_row(self, cells: list[str], number: int, has_placeholder: bool) -> Found | None:
        """Read a row's game, and check its date, K and so on.

        If it is bad, record that and give None.
        """
        try:
            if self._layout.shape.split:
                self._layout.shape.split.refuse_bad_cell(cells)
            found = self.shape.read(cells, has_placeholder)
        except InputError as fault:
            self.add_bad_row(number, fault, "game")
            return None
        if found.unrated:
            return found
        for name, fact in self.facts.items():
            try:
                value = fact.check(cells)
            except InputError as fault:
                self.add_bad_row(number, fault, name)
                return None
            if name == "times" and not value:
                found = Found(unrated=NO_GAMES)
        return found

    def add_bad_row(self, number: int, fault: InputError, part: str) -> None:
        """Record that a row cannot be read. `part` is what was being read, as "game" or "k"."""
        self.unrated.append(self.faults.add(number, fault, part))

    def _unplayed(
        self, number: int, found: Found, cells: list[str], has_placeholder: bool
    ) -> Unrated:
        """Describe a row that is not rated, and count its result and status among the unplayed.

        One that names its sides may be a game to come, so it keeps what a forecast needs.
        """
        if not found.written or found.unrated == PLACEHOLDER:
            return Unrated(number, found.unrated)
        if found.unrated != BYE.unrated:
            for watched, tally in self.tallies.items():
                tally.unplayed[cells[watched.index]] += 1
        remarks = self._remarks(cells)
        row = Unrated.not_played(number, found.unrated, found.written, remarks, found.award)
        try:
            for name in ("neutral", "season", "competition"):  # which a forecast needs
                if name in self.facts:
                    self.facts[name].check(cells)
        except InputError as fault:
            row = replace(row, fault=fault.problem)
        return replace(row, has_placeholder=has_placeholder)

    def _remarks(self, cells: list[str]) -> Iterator[str]:
        """Give the texts of a row that may call its game off."""
        for column in self._layout.shape.result_columns:
            yield cells[column.index]
        for column in self._notes:
            cell = cell_at(cells, column.index)
            # A tick under a header such as Cancelled calls the game off.
            strikes_out = column.is_status and column.has_word_for("struck out")
            if strikes_out and plain(cell) in _TICKS:
                yield column.header
            elif column.is_status or in_a_remark(cell):
                yield cell

    def of_games(self, by_row: Sequence[Any]) -> Sequence[Any]:
        """Given a value for every row, give the values of only those rows that are games."""
        return _of_game_rows(by_row, self._is_game)

    def game_rows(self) -> Sequence[int]:
        """Give the numbers of the rows that are games."""
        return self.of_games(self._numbers(0, len(self._is_game)))

    def _numbers(self, start: int, count: int) -> Sequence[int]:
        """Give the numbers of `count` rows, from the position `start` below the header."""
        if self._made_rows:
            return self._made_rows[start : start + count]
        return range(self.first_row + start, self.first_row + start + count)

    def problems(self) -> Iterator[Problem]:
        """Refuse a log with bad rows, or else warn of all that is in doubt in its rows."""
        games = self._is_game.count(True)
        self.faults.refuse(games)
        yield from self.faults.problems(games)
        yield from self._strays.problems()
        for doubt, rows in self._rows_by_doubt.items():
            yield self._warning(doubt, rows, games)

    def _warning(self, doubt: Doubt, rows: list[int], games: int) -> Problem:
        """Give one warning for all the rows whose results raise the same doubt.

        `games` is how many the log has, since the advice differs if most are in doubt.
        """
        shape = self._layout.shape
        subject = f"the {shape.evidence[0]} " if isinstance(shape, TwoSides) else ""
        cause = f"In {counted(len(rows), 'row')} {subject}{doubt.text}; see {listed_rows(rows)}."
        columns = list(dict.fromkeys(column.name for column in shape.result_columns))
        cures = list(doubt.cures)
        if doubt.code is Code.CONTRADICTION:
            cures = self._cures_of_contradiction(in_most_games=len(rows) * 2 > games)
        elif not any(cure.rules for cure in cures):
            cures.append(_STATE_THE_MEANING)
        return Problem(doubt.code, cause, rows, columns, cures=cures)

    def _cures_of_contradiction(self, in_most_games: bool) -> list[Cure]:
        """Give the advice where a second column, such as Winner, contradicts the result's own."""
        layout = self._layout
        if not layout.shape.checked_by or layout.is_fixed:
            return []
        ignoring = layout.ignoring(layout.shape.checked_by)
        cures = [Mend("correct the cells"), SetRules(ignoring, when="to go by the former alone")]
        if in_most_games and layout.shape.has_points and not layout.rules.best_score:
            cures.append(FEWEST_WIN)
        return cures
