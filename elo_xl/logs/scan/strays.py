"""Rows among the games that are not games: headers, totals, other tables and placeholders.

A cell that hints at one is noticed once, when it is first met, and only its rows are examined.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

from elo_xl.cells.vocabulary import cells, either, plain
from elo_xl.core.players import names
from elo_xl.core.problems import Code, Problem, listed_rows, quoted
from elo_xl.logs.layout.layout import Layout
from elo_xl.logs.scan.rows import PLACEHOLDER
from elo_xl.values.column import is_date, is_number, is_result
from elo_xl.values.header import Header
from elo_xl.values.non_names import ANY_BYE, NOBODY, TOTAL, is_placeholder
from elo_xl.values.team_cells import members_in

REPEATED_HEADER, _OTHER_TABLE, _DOUBTFUL = "repeated header", "another table", "doubtful"
_TOTAL = "total"
_UNITS = re.compile(
    rf"\(.*\)|\[.*\]|<.*>|{either('for example')} .*|{either('unit')}"
    r"|[ymdjta]{2,4}(?:[-./][ymdjta]{2,4}){2}"
)


class Strays:
    def __init__(self, layout: Layout) -> None:
        self._layout, seats = layout, layout.shape.seats
        self._seats = [seat.index for seat in seats]
        self._told_by = [column.index for column in layout.shape.told_by]
        self._winner_first = layout.shape.winner_first
        self._header = dict(enumerate(map(plain, layout.titles)))
        self._titles = {self._header.get(seat, "") for seat in self._seats}
        self._sides = {plain(cell) for seat in seats[:2] for cell in set(seat.cells)}
        named = [cell for seat in seats[:2] for cell in seat.cells if cell.strip()]
        self._names_are_words = sum(map(_is_figure, named)) * 3 < max(len(named), 1)
        # Only the first row can hold units, and only with names that never come again.
        first = {plain(seat.cells[0]) for seat in seats if seat.cells}
        self._only_first = first - {plain(cell) for seat in seats for cell in {*seat.cells[1:]}}
        self._heading: tuple[int, str] | None = None
        self._named: defaultdict[object, dict[int, str]] = defaultdict(dict)  # by kind and row
        self.hints = lru_cache(30_000)(self._hints)

    def _keys_in(self, cell: str) -> set[str]:
        """Give the keys of the players whom a cell names."""
        members = members_in(cell, self._layout.rules.team_separator)
        return {self._layout.context.roster.key(names.unescaped(name)) for name in members}

    def _hints(self, cell: str) -> bool:
        """Whether the rows that have this cell for a name need a closer look."""
        parts = self._keys_in(cell) if self._layout.rules.team_separator else ()
        return not self._layout.is_fixed and any(
            key in self._titles
            or key in cells("heading")
            or self._is_doubtful(key)
            or is_placeholder(key)
            or (key in self._only_first and _UNITS.fullmatch(key))
            or ANY_BYE.fullmatch(key)
            or TOTAL.fullmatch(key)
            or (self._names_are_words and _is_figure(key))
            for key in map(plain, [cell, *parts])
        )

    def examine(self, row: list[str], number: int) -> tuple[str, list[str], dict[object, str]]:
        """Why it is no game, if so; the row as it was meant; and its odd names."""
        named, titles = [row[seat] for seat in self._seats], [*self._layout.titles]
        if titles and row[: len(titles)] == titles:
            return REPEATED_HEADER, row, {}
        has_sides = named and all(map(str.strip, named[:2]))
        if self._layout.is_fixed or (has_sides and not any(map(self.hints, filter(None, named)))):
            return "", row, {}
        return (
            self._why_no_game(row, number),
            (meant := self._as_meant(row)),
            self._odd_names(meant),
        )

    def _why_no_game(self, row: list[str], number: int) -> str:
        keys = [*map(plain, row)]
        filled, sides = [*filter(None, keys)], [keys[seat] for seat in self._seats[:2]]
        named = [key for key in sides if key and not _is_figure(key)]
        headed = (keys[at] == self._header.get(at) for at in (*self._seats[:2], *self._told_by))
        if all(sides) and all(headed):
            return REPEATED_HEADER
        if self._only_first.issuperset(filter(None, sides)) and all(map(_UNITS.fullmatch, filled)):
            return "units"
        if any(map(TOTAL.fullmatch, filled)) and not self._has_players(sides, named):
            return self._total(row, keys, number)
        is_one_word = len(filled) == 1 and re.fullmatch(r"\w+ \d+:?", filled[0])
        if is_one_word and Header(filled[0]).has("round", "day"):
            return "heading"
        if self._is_heading(keys, filled, sides):
            self._heading = self._heading or (number, ", ".join(filter(None, row)))
            return _OTHER_TABLE
        return _OTHER_TABLE * bool(self._heading and self._names_are_words and len(named) < 2)

    def _total(self, row: list[str], keys: list[str], number: int) -> str:
        """With a row a player, one that lacks nothing may be that of someone called Suma."""
        shape = self._layout.shape
        if len(self._seats) != 1 or not all(keys[column.index] for column in shape.columns):
            return _TOTAL
        [seat] = self._seats
        if shape.has_points and keys[seat] not in cells("total") - cells("total or name"):
            self._named[_TOTAL][number] = row[seat]
        return _TOTAL * shape.has_points

    def _has_players(self, sides: list[str], named: list[str]) -> bool:
        """Two clubs may be called Total this and Total that."""
        go_by_figures = not self._names_are_words and all(map(_is_figure, sides))
        return go_by_figures or len(set(named)) == 2 or not all(map(TOTAL.fullmatch, named))

    def _is_heading(self, keys: list[str], filled: list[str], sides: list[str]) -> bool:
        titles = [key for key in filled if key in cells("heading") or key in self._titles]
        if len(titles) < min(2, len(filled)) or any(map(_is_figure, filled)):
            return False
        if all(sides) and not all(key in titles for key in sides):
            return False
        told = (keys[at] for at in self._told_by if keys[at] and keys[at] not in titles)
        return self._winner_first or not any(key in sides or is_result(key) for key in told)

    def _as_meant(self, row: list[str]) -> list[str]:
        """The row with a bye, and the lack of a partner, written in the usual way."""
        meant = row.copy()
        is_unseated = not any(row[seat].strip() for seat in self._seats)
        for at in (*self._seats, *self._told_by):
            key = plain(row[at])
            is_zero = key == "0" and self._names_are_words  # what a formula makes of a blank cell
            is_spare_box = is_unseated and key in cells("false")  # check boxes are filled down
            if ANY_BYE.fullmatch(key):
                meant[at] = row[at] if key == names.BYE else names.BYE
            elif is_spare_box or (at in self._seats[2:] and (NOBODY.fullmatch(key) or is_zero)):
                meant[at] = ""
        return meant

    def _odd_names(self, row: list[str]) -> dict[object, str]:
        """By kind. A figure's kind is its seat."""
        found: dict[object, str] = {}
        for seat in self._seats:
            for key in map(plain, self._keys_in(row[seat])):
                if is_placeholder(key) or self._is_doubtful(key):
                    found[PLACEHOLDER if is_placeholder(key) else _DOUBTFUL] = row[seat]
                elif self._names_are_words and _is_figure(key):
                    found[seat] = row[seat]
        return found

    def note(self, odd_names: dict[object, str], number: int) -> None:
        """For a row that has a result."""
        for kind in [PLACEHOLDER] if PLACEHOLDER in odd_names else odd_names:
            self._named[kind][number] = odd_names[kind]

    def _is_doubtful(self, key: str) -> bool:
        only_a_partner = len(self._seats) > 2 and key not in self._sides
        no_names = cells("perhaps nobody", "called off", "forfeit", "draw")
        return key in no_names or (only_a_partner and key in cells("no partner"))

    def problems(self) -> Iterator[Problem]:
        if self._heading:
            row, titles = self._heading
            text = (
                f"Another table seems to start at row {row} ({quoted(titles)}). Its rows were "
                "rated only if they fit the first header. Move it out of the log or, if it holds "
                "games, give it the same columns and header."
            )
            yield Problem(Code.STRAY_ROWS, text, [row])
        if found := self._named.pop(PLACEHOLDER, None):
            cure = "If the game was played, type the name; for a bye, type BYE."
            yield _about(found, "is not a name, so the result was not rated", cure)
        if found := self._named.pop(_TOTAL, None):
            cure = "If it is a player, put a full stop after the name; if not, write Total."
            yield _about(found, "was taken for a total, and not rated", cure)
        doubtful, figures = self._named.pop(_DOUBTFUL, None), [*self._named.values()]
        # A player called 42 turns up on both sides. A column of totals stays on one.
        for found in filter(None, [doubtful, *(figures if len(figures) == 1 else [])]):
            cure = "If it is nobody, delete the row, or leave a partner's cell blank."
            yield _about(found, "was rated as a player, but does not look like one", cure)


def _is_figure(text: str) -> bool:
    """A count, a share or a date. No count is written like 007."""
    if not text[:1].isdigit() or (text.isdigit() and text[0] == "0" and len(text) > 1):
        return False
    return is_number(text.removesuffix("%")) or is_date(text)


def _about(found: dict[int, str], cause: str, cure: str) -> Problem:
    shown = [*map(quoted, dict.fromkeys(found.values()))][:3]
    also = f" The same goes for {' and '.join(shown[1:])}." if shown[1:] else ""
    text = f"{shown[0]} {cause}.{also} See {listed_rows([*found])}. {cure}"
    return Problem(Code.NO_PLAYER, text, [*found])
