"""How a log was read, or would be, in the form that the page's menus show and correct."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import islice

from elo_xl.app import words
from elo_xl.app.protocol.parts import ColumnView, ReadingView, WordView
from elo_xl.cells.table import Row, cell_at
from elo_xl.cells.vocabulary import plain
from elo_xl.core.players import names
from elo_xl.core.problems import or_none_if_refused
from elo_xl.core.rules import RULES, Rules
from elo_xl.core.rules.rule import Topic
from elo_xl.inputs.source import Source
from elo_xl.logs import Layout, Reading, find_header, find_layout
from elo_xl.values.column import Column
from elo_xl.values.headed_columns import HeadedColumns

ROLES = [name for name, rule in RULES.items() if rule.topic is Topic.COLUMNS]
_TOP_ROWS = 1_000  # from which the layout is guessed
_SAMPLE_ROWS = 50
_MOST_COLUMNS = 200
_CELLS_SHOWN = 4  # under each column's menu
_LONGEST_CELL = 60

PositionsByRole = dict[str, list[int]]  # as {"date column": [0], "player column": [1]}


class Log:
    """The rows of a source's first log. They can be shown even where they cannot be read."""

    def __init__(self, source: Source, rules: Rules) -> None:
        table = source.first_table
        self.rows = list(table.rows)
        self._first_row = table.first_row
        self._rules = rules
        self._is_league = source.is_league
        self._top = [row[:_MOST_COLUMNS] for row in self.rows[:_TOP_ROWS]]
        self._header_at: int | None = 0
        if not self._is_league:
            self._header_at = or_none_if_refused(find_header, self._top, rules, table.first_row)
        self._first_game_at = 0 if self._header_at is None else self._header_at + 1

    @cached_property
    def _columns(self) -> HeadedColumns:
        """The log's columns, each with its header and its cells in the first few games."""
        titles = [] if self._header_at is None else self._top[self._header_at]
        filled_rows = [row for row in self._top[self._first_game_at :] if any(row)]
        return HeadedColumns(titles, filled_rows[:_SAMPLE_ROWS])

    @property
    def headers(self) -> list[str]:
        """The headers without case or accents, by which the log is known on a later visit."""
        return [plain(column.header) for column in self._columns.all]

    @property
    def body(self) -> list[Row]:
        """The rows below the header."""
        return self.rows[self._first_game_at :]

    def cells(self, row_number: int) -> list[str]:
        """Give a row's cells for showing. A row that the log does not have has none."""
        at = row_number - self._first_row
        return _shortened(self.rows[at][:_MOST_COLUMNS]) if 0 <= at < len(self.rows) else []

    def places_of(self, columns: Sequence[str]) -> list[int]:
        """Give the positions of the columns that these headers or letters name."""
        return [column.index for name in columns for column in self._columns.find(name)]

    def view(self, reading: Reading | None) -> ReadingView:
        """Say what each column holds and what each word for a result means, for the page's menus.

        `reading` is how the log was read. If it was refused, pass None, and this is guessed.
        """
        layout = reading.layout if reading else None
        if self._is_league:
            places = self._places_in_league(layout)
            word_views = []
        else:
            if not layout:
                layout = or_none_if_refused(find_layout, self._top, self._rules, self._first_row)
            places = self._places_in_log(layout)
            word_views = self._result_words(layout, places)
            if reading:
                word_views += words.status_words(reading)
        return {
            "columns": self._column_views(places),
            "roles": {role: self._names_at(positions) for role, positions in places.items()},
            "words": word_views,
            "is_fixed": self._is_league,
        }

    def _column_views(self, places: PositionsByRole) -> list[ColumnView]:
        """Describe each column: its header, its first cells, and what it is taken to hold."""
        role_at = {at: role for role, positions in places.items() for at in positions}
        return [
            {
                "name": column.name,
                "header": column.header,
                "cells": _shortened(column.cells[:_CELLS_SHOWN]),
                "role": role_at.get(column.index, ""),
            }
            for column in self._columns.all
        ]

    def _names_at(self, positions: list[int]) -> list[str]:
        """Give the names of columns, but for those that the reader made by splitting a cell."""
        columns = self._columns.all
        return [columns[at].name for at in positions if at < len(columns)]

    def _places_in_log(self, layout: Layout | None) -> PositionsByRole:
        """Give the columns' positions by what they hold, as {"date column": [0], ...}.

        Columns that the user named in a rule come before those that `layout` guessed.
        """
        stated = {role: self._stated_places(role) for role in ROLES}
        taken = {at for positions in stated.values() for at in positions}
        guessed = _columns_by_role(layout) if layout else {}
        places = {}
        for role in ROLES:
            free = [column.index for column in guessed.get(role, ()) if column.index not in taken]
            if stated[role] or free:
                places[role] = stated[role] or free
        return places

    def _stated_places(self, role: str) -> list[int]:
        """Give the positions of the columns that the user named in a rule such as "date column"."""
        text = self._rules.value(role)
        if not text or text.lower() == "none":
            return []
        return self.places_of([text]) or self.places_of(text.split(";"))  # a header may hold a ;

    def _places_in_league(self, layout: Layout | None) -> PositionsByRole:
        """Give the positions of a league's columns by what they hold, as {"date column": [0]}.

        They are found by header, since `layout` numbers a league's columns in its own order.
        """
        if not layout:
            return {}
        columns_by_role = dict(layout.shape.stated())
        if "date" in layout.facts:
            columns_by_role["date column"] = [layout.facts["date"]]
        if layout.shape.word_column:
            columns_by_role["score column"] = [layout.shape.word_column]
        return {
            role: self.places_of([column.header for column in columns])
            for role, columns in columns_by_role.items()
        }

    def _result_words(self, layout: Layout | None, places: PositionsByRole) -> list[WordView]:
        """Give the words in the column of results, such as "won", with their meanings and counts.

        A log with no such column gives none.
        """
        word_column = layout.shape.word_column if layout else None
        stated = [*places.get("score column", ()), *places.get("winner column", ())]
        if word_column:
            at = word_column.index
        elif stated and not layout:
            at = stated[0]
        else:
            return []

        # Where a tick is a win, a blank is a result too.
        has_ticks = bool(word_column and word_column.is_ticks) and "opponent column" in places
        counts = words.counted_words(self._cell_counts(at), counts_blanks=has_ticks)
        del counts[self._columns.all[at].header]  # the header may be repeated further down
        players = self._players(places) if "winner column" in places else set()
        return words.result_words(counts, players, layout)

    def _players(self, places: PositionsByRole) -> set[str]:
        """Give the names, without case or accents, in the columns of players and opponents."""
        sides = [*places.get("player column", ()), *places.get("opponent column", ())]
        return {plain(cell) for at in sides for cell in self._cell_counts(at)}

    def _cell_counts(self, at: int) -> Counter[str]:
        """Count how often each text occurs below the header in the column at this position."""
        games = islice(self.rows, self._first_game_at, None)
        return Counter(cell_at(row, at) for row in games if any(row))


def _columns_by_role(layout: Layout) -> dict[str, Sequence[Column]]:
    """Give the columns that a log is read from, each under its rule, such as "date column"."""
    columns: dict[str, Sequence[Column]] = dict(layout.shape.stated())
    for fact, column in layout.facts.items():
        role = "date column" if fact == "time" else f"{fact} column"
        columns[role] = [*columns.get(role, ()), column]
    return columns


def _shortened(cells: Sequence[str]) -> list[str]:
    """Give cells as the page shows them: tidied, and cut if they are long."""
    return [names.tidy(cell)[:_LONGEST_CELL] for cell in cells]
