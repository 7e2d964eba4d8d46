"""How a log was read, or would be, in the form that the page's menus show and correct."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice

from elo_xl.app.protocol import ColumnView, ReadingView, WordView
from elo_xl.cells.table import Row, cell_at
from elo_xl.cells.vocabulary import plain
from elo_xl.core.players import names
from elo_xl.core.problems import or_none_if_refused
from elo_xl.core.rules import DEFAULTS, RULES, Rules
from elo_xl.core.rules.rule import Topic
from elo_xl.inputs.source import Source
from elo_xl.logs import Layout, Reading, find_header, find_layout
from elo_xl.values.column import Column
from elo_xl.values.headed_columns import HeadedColumns
from elo_xl.values.results import BLANK_WORD, MEANINGS
from elo_xl.values.score_lines import score_line

ROLES = [name for name, rule in RULES.items() if rule.topic is Topic.COLUMNS]
_TOP_ROWS = 1_000  # from which the layout is guessed
_MOST_COLUMNS, _CELLS, _LONGEST_CELL, _MOST_WORDS = 200, 4, 60, 24


class Log:
    """The first log's rows. It can be shown even where it cannot be read."""

    def __init__(self, source: Source, rules: Rules = DEFAULTS) -> None:
        table = source.first_table
        self.rows, self._first_row = [*table.rows], table.first_row
        self._rules, self._is_fixed = rules, source.is_league
        self._top = [row[:_MOST_COLUMNS] for row in self.rows[:_TOP_ROWS]]
        self._header = (
            0
            if self._is_fixed
            else or_none_if_refused(find_header, self._top, rules, table.first_row)
        )
        self._start = 0 if self._header is None else self._header + 1

    @cached_property
    def _sample(self) -> HeadedColumns:
        titles = [] if self._header is None else self._top[self._header]
        return HeadedColumns(titles, [*islice(filter(any, self._top[self._start :]), 50)])

    @property
    def headers(self) -> list[str]:
        return [plain(column.header) for column in self._sample.all]

    def cells(self, number: int) -> Row:
        row = self.rows[number - self._first_row : number - self._first_row + 1]
        return [names.tidy(cell)[:_LONGEST_CELL] for cells in row for cell in cells[:_MOST_COLUMNS]]

    def places_of(self, columns: Sequence[str]) -> list[int]:
        return [column.index for name in columns for column in self._sample.find(name)]

    def view(self, reading: Reading | None) -> ReadingView:
        layout = reading.layout if reading else None
        if not layout and not self._is_fixed:
            layout = or_none_if_refused(find_layout, self._top, self._rules, self._first_row)
        roles = self._league_roles(layout) if self._is_fixed else self._roles(layout)
        of_column = {at: role for role, places in roles.items() for at in places}
        columns: list[ColumnView] = [
            {
                "name": each.name,
                "header": each.header,
                "cells": [names.tidy(cell)[:_LONGEST_CELL] for cell in each.cells[:_CELLS]],
                "role": of_column.get(each.index, ""),
            }
            for each in self._sample.all
        ]
        named = {
            role: [columns[at]["name"] for at in own if at < len(columns)]
            for role, own in roles.items()
        }
        words = [] if self._is_fixed else [*self._words(layout, roles, reading)]
        return {"columns": columns, "roles": named, "words": words, "is_fixed": self._is_fixed}

    def _roles(self, layout: Layout | None) -> dict[str, list[int]]:
        """What is stated, and then what was guessed for the other columns."""
        stated = {role: self._stated(role) for role in ROLES}
        taken = {at for places in stated.values() for at in places}
        guessed: dict[str, Sequence[Column]] = {**layout.shape.stated()} if layout else {}
        for fact, column in layout.facts.items() if layout else ():
            role = "date column" if fact == "time" else f"{fact} column"
            guessed[role] = [*guessed.get(role, ()), column]
        free = {r: [c.index for c in own if c.index not in taken] for r, own in guessed.items()}
        return {role: places for role in ROLES if (places := stated[role] or free.get(role))}

    def _league_roles(self, layout: Layout | None) -> dict[str, list[int]]:
        """Its layout numbers the columns in an order of its own, so they go by their headers."""
        roles = {**layout.shape.stated()} if layout else {}
        others = (
            {"date": layout.facts.get("date"), "score": layout.shape.word_column} if layout else {}
        )
        roles |= {f"{role} column": [column] for role, column in others.items() if column}
        return {role: self.places_of([each.header for each in own]) for role, own in roles.items()}

    def _stated(self, role: str) -> list[int]:
        text = self._rules.value(role) or "none"
        return (
            []
            if text.lower() == "none"
            else self.places_of([text]) or self.places_of(text.split(";"))
        )

    def _words(
        self, layout: Layout | None, roles: dict[str, list[int]], reading: Reading | None
    ) -> Iterator[WordView]:
        """Those of the result column that are no points and no names, and then the statuses."""
        column = layout.shape.word_column if layout else None
        told = [*roles.get("score column", ()), *roles.get("winner column", ())]
        told = [column.index] if column else told[: not layout]
        seats = {
            plain(cell)
            for at in (*roles.get("player column", ()), *roles.get("opponent column", ()))
            if "winner column" in roles
            for cell in self._counted(at)
        }
        is_ticked = column and column.is_ticks and "opponent column" in roles
        counts, spelt = Counter[str](), {"": BLANK_WORD} if is_ticked else {}
        for cell, count in (pair for at in told for pair in self._counted(at).items()):
            counts[spelt.setdefault(plain(cell), names.tidy(cell))] += count
        title = self._sample.all[told[0]].header if told else ""
        found = [word for word in counts if word and word != title and plain(word) not in seats]
        meanings = {word: layout.meaning_of(word) if layout else "" for word in found[:500]}
        has_points = any(not said and score_line(plain(word)) for word, said in meanings.items())
        kept = [word for word in meanings if not (has_points and score_line(plain(word)))]
        for word in sorted(kept, key=lambda word: (bool(meanings[word]), -counts[word]))[
            :_MOST_WORDS
        ]:
            yield {
                "word": word,
                "meaning": meanings[word],
                "count": counts[word],
                "choices": [*MEANINGS],
            }
        for (_, word, said), count in reading.assumed.meanings.items() if reading else ():
            if said in ("rated", "not rated"):
                meaning = "played" if said == "rated" else "skip"
                yield {
                    "word": word,
                    "meaning": meaning,
                    "count": count,
                    "choices": ["played", "skip"],
                }

    def _counted(self, at: int) -> Counter[str]:
        return Counter(cell_at(row, at) for row in islice(self.rows, self._start, None) if any(row))
