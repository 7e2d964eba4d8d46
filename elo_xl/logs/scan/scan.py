"""A pass over a log's rows, in batches and column by column.

Only a row with something odd in it is looked at by itself.
"""

from array import array
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import compress
from typing import Any

from elo_xl.cells.table import Row, cell_at, refuse_past_limit
from elo_xl.cells.vocabulary import plain
from elo_xl.core.cures import Cure, Mend, SetRule, SetRules
from elo_xl.core.games import like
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
from elo_xl.values.results import BYE, YES_OR_NO, Doubt, in_a_remark
from elo_xl.values.scoring import NO_GAMES

_EXTRA_CELLS = (
    "the row has more cells than the header; put quotation marks around a name or number that "
    "contains the separator"
)
_TICKS = {word for word, is_yes in YES_OR_NO.items() if is_yes}


def _kept(values: Sequence[Any], is_game: bytearray) -> Sequence[Any]:
    return like(values, compress(values, is_game)) if 0 in is_game else values


class Scan:
    """Its columns have a value for every row, whether or not that is a game."""

    def __init__(self, layout: Layout, facts: dict[str, Fact], is_csv: bool) -> None:
        self._layout, self._is_csv, self._strays = layout, is_csv, Strays(layout)
        roster, separator = layout.context.roster, layout.rules.team_separator
        self.players = Players(roster, is_csv, separator, self._strays.hints)
        self.shape = reader_for(layout.shape, layout.rules, self.players)
        self.facts = {**facts, **self.shape.labels}
        self.columns: dict[str, list[Any]] = {name: [] for name in self.shape.fields}
        self.tallies = {column: Tally() for column in layout.watched}
        self._notes = [c for c in layout.available if c not in layout.shape.seats]
        self.stated_words = WordSearch(layout)
        self._game_id = layout.game_id if isinstance(layout.shape, TwoSides) else None
        self.ids = array("q")  # hashed: a million as text would take more room than the games
        needed = filter(None, [*layout.columns, *layout.scheduled_by, *self.tallies, self._game_id])
        self._width = 1 + max(column.index for column in needed)
        self.first_row, self._is_game = layout.first_row + layout.start, bytearray()
        self.unrated, self.faults = list[Unrated](), Faults(layout)
        self._doubts: dict[Doubt, list[int]] = {}

    def add(self, rows: list[Row], hidden: dict[int, Row]) -> None:
        """`hidden` has the cells of rows that were blanked, which still give their facts."""
        first_row = self.first_row + len(self._is_game)
        refuse_past_limit(first_row + len(rows) - 1)
        batch = whole = Batch(rows, self._width)
        overlong = self._overlong(rows, batch.longest)
        if split := self._layout.shape.split:
            rows = [split.widened(row) for row in rows]
            batch = whole = Batch(rows, self._width)
        if hidden:
            whole = Batch([hidden.pop(*each) for each in enumerate(rows, first_row)], self._width)
        self.stated_words.add(whole.columns)
        columns, odd = self.shape.read_plain(batch)
        odd.update(*(fact.add(whole) for fact in self.facts.values()))
        odd.update(overlong)
        is_game = bytearray([True]) * len(rows)
        columns = [*map(list, columns)] if odd else columns
        for at in sorted(odd):
            padded = [*rows[at], *[""] * (self._width - len(rows[at]))]
            values = self._look_closer(padded, first_row + at, at in overlong)
            is_game[at] = bool(values)
            for column, value in zip(columns, values, strict=False):
                column[at] = value  # type: ignore[index]
        self._is_game += is_game
        for so_far, column in zip(self.columns.values(), columns, strict=True):
            so_far += column
        numbers = _kept(range(first_row, first_row + len(rows)), is_game)
        for words, tally in self.tallies.items():
            tally.add(_kept(batch.columns[words.index], is_game), numbers)
        if self._game_id:
            self.ids.extend(map(hash, batch.columns[self._game_id.index]))
        if len(self.faults.rows) > ENOUGH_TO_JUDGE:
            self.faults.refuse(self._is_game.count(True))

    def _overlong(self, rows: list[Row], longest: int) -> set[int]:
        """Give the positions of the rows of a CSV file that have something beyond the header."""
        width = self._layout.width
        if not self._is_csv or longest <= width:
            return set()
        return {at for at, row in enumerate(rows) if any(map(str.strip, row[width:]))}

    def _look_closer(self, cells: list[str], number: int, is_overlong: bool) -> Sequence[object]:
        """A game's values, or none once the row is recorded as not rated."""
        if not any(map(names.tidy, cells)):
            return ()
        typed = cells
        stray, cells, odd_names = self._strays.examine(typed, number)
        if stray:
            self.unrated.append(Unrated(number, stray))
            return ()
        part, is_open = "row", PLACEHOLDER in odd_names
        try:
            if is_overlong:
                raise InputError(_EXTRA_CELLS)
            part = "game"
            if self._layout.shape.split:
                self._layout.shape.split.refuse_bad_cell(cells)
            found = self.shape.read(cells, is_open)
            for part, fact in () if found.unrated else self.facts.items():
                if not fact.check(cells) and part == "times":
                    found = Found(unrated=NO_GAMES)
        except InputError as fault:
            self.unrated.append(self.faults.add(number, fault, part))
            return ()
        if found.unrated in ("", PLACEHOLDER):
            self._strays.note(odd_names, number)
        if found.doubt:
            self._doubts.setdefault(found.doubt, []).append(number)
        if found.unrated == BYE.unrated:
            byes = [cell for cell in typed if ANY_BYE.fullmatch(plain(cell))]
            found = found._replace(award=awards.by_kind_of_bye(byes) or found.award)
        if found.unrated:
            self.unrated.append(self._unplayed(number, found, cells, is_open))
        return found.values

    def _unplayed(self, number: int, found: Found, cells: list[str], is_open: bool) -> Unrated:
        if not found.written or found.unrated == PLACEHOLDER:
            return Unrated(number, found.unrated)
        for words, tally in self.tallies.items() if found.unrated != BYE.unrated else ():
            tally.unplayed[cells[words.index]] += 1
        row = Unrated.not_played(
            number, found.unrated, found.written, self._remarks(cells), found.award
        )
        try:
            for name in self.facts.keys() & {"neutral", "season", "competition"}:
                self.facts[name].check(cells)
        except InputError as fault:
            row = replace(row, fault=fault.problem)
        return replace(row, has_placeholder=is_open)

    def _remarks(self, cells: list[str]) -> Iterator[str]:
        """Give the texts of a row that may call its game off."""
        for column in self._layout.shape.told_by:
            yield cells[column.index]
        for column in self._notes:
            cell = cell_at(cells, column.index)
            if column.is_status and column.has("struck out") and plain(cell) in _TICKS:
                yield column.header
            elif column.is_status or in_a_remark(cell):
                yield cell

    def of_games(self, by_row: Sequence[Any]) -> Sequence[Any]:
        return _kept(by_row, self._is_game)

    def game_rows(self) -> Sequence[int]:
        return self.of_games(range(self.first_row, self.first_row + len(self._is_game)))

    def problems(self) -> Iterator[Problem]:
        self.faults.refuse(games := self._is_game.count(True))
        yield from self.faults.problems(games)
        yield from self._strays.problems()
        shape = self._layout.shape
        told = [*dict.fromkeys(column.name for column in shape.told_by)]
        subject = f"the {shape.evidence[0]} " if isinstance(shape, TwoSides) else ""
        for doubt, rows in self._doubts.items():
            text = f"In {counted(len(rows), 'row')} {subject}{doubt.text}. See {listed_rows(rows)}."
            code = doubt.code
            if code is Code.DOUBTFUL_RESULT:
                yield Problem(code, text, rows, told, {"results": ""}, cures=doubt.cures)
            elif code is Code.CONTRADICTION:
                cures = self._cures_of_contradiction(in_most_games=len(rows) * 2 > games)
                yield Problem(code, text, rows, told, cures=cures)
            else:
                yield Problem(code, text, rows, told)

    def _cures_of_contradiction(self, in_most_games: bool) -> list[Cure]:
        """Give the cures where a second column contradicts the one that decides."""
        layout = self._layout
        if not layout.shape.checked_by or layout.is_fixed:
            return []
        ignoring = layout.ignoring(layout.shape.checked_by)
        cures = [Mend("correct the cells"), SetRules(ignoring, when="to go by the former alone")]
        if in_most_games and layout.shape.has_points and not layout.rules.best_score:
            cures.append(SetRule("best score", "lowest", when="if the fewest points win"))
        return cures
