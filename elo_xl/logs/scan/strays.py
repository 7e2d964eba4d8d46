"""Rows among the games that are not games: headers, totals, other tables and placeholders.

A cell that hints at one is noticed once, when it is first met, and only its rows are examined.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from elo_xl.cells.vocabulary import cells, either, plain
from elo_xl.core.cures import Cure, Mend
from elo_xl.core.players import names
from elo_xl.core.problems import Code, Problem, listed_rows, quoted
from elo_xl.logs.layout.layout import Layout
from elo_xl.logs.layout.two_sides import TwoSides
from elo_xl.logs.scan.rows import PLACEHOLDER
from elo_xl.values.column import Column, is_date, is_number, is_result
from elo_xl.values.header import Header
from elo_xl.values.non_names import ANY_BYE, NOBODY, TOTAL, is_placeholder, waits_in_a_league
from elo_xl.values.team_cells import members_in

# What is odd about a name: PLACEHOLDER, _DOUBTFUL or _TOTAL or, for a figure, the seat it is in.
Oddity = str | int

REPEATED_HEADER = "repeated header"
_OTHER_TABLE = "another table"
_DOUBTFUL = "doubtful"
_TOTAL = "total"
# A cell of a row that explains the header, as "(name)", "e.g. Ann" or "dd/mm/yyyy".
_UNITS = re.compile(
    rf"\(.*\)|\[.*\]|<.*>|{either('for example')} .*|{either('unit')}"
    r"|[ymdjta]{2,4}(?:[-./][ymdjta]{2,4}){2}"
)


class Examined(NamedTuple):
    """What a closer look at a row found."""

    why_no_game: str  # empty if it may be a game
    cells: list[str]  # with a bye, or the lack of a partner, written in the usual way
    odd_names: Mapping[Oddity, str]


class Strays:
    """Tells the rows of one log that are no games, and warns of the names that are no players.

    A seat is the position of a column of names. The first two are the sides, and the rest partners.
    """

    def __init__(self, layout: Layout) -> None:
        seats = layout.shape.seats
        self._layout = layout
        self._seats = [seat.index for seat in seats]
        self._result_columns = [column.index for column in layout.shape.result_columns]
        self._header = dict(enumerate(map(plain, layout.titles)))
        self._seat_titles = {self._header.get(seat, "") for seat in self._seats}
        side_cells = [cell for seat in seats[:2] for cell in seat.cells]
        self._keys_of_sides = set(map(plain, set(side_cells)))
        self._names_are_words = _are_words(side_cells)
        self._may_be_units = _only_in_first_row(seats)
        self._other_table: tuple[int, str] | None = None  # the number and the text of its header
        self._odd_names: defaultdict[Oddity, dict[int, str]] = defaultdict(dict)  # each by its row
        self.is_suspect = lru_cache(30_000)(self._is_suspect)

    def examine(self, row: list[str], number: int) -> Examined:
        """Look at one row for signs that it is no game, such as a repeated header or a total.

        Give that reason or "", its cells with byes spelt alike, and any names that look like no
        players.
        """
        titles = list(self._layout.titles)
        if titles and row[: len(titles)] == titles:
            return Examined(REPEATED_HEADER, row, {})
        if self._layout.is_fixed:
            return Examined("", row, self._league_placeholder_in(row))
        if self._has_ordinary_names(row):
            return Examined("", row, {})
        why_no_game = self._why_no_game(row, number)
        usual = self._in_usual_spelling(row)
        return Examined(why_no_game, usual, self._odd_names_in(usual))

    def _league_placeholder_in(self, row: list[str]) -> dict[Oddity, str]:
        """Give a cell such as "Winner of game 3", which is the only odd name in a league."""
        shape = self._layout.shape
        further = shape.further if isinstance(shape, TwoSides) else ()
        name_cells = [row[column.index] for column in (*shape.seats, *further)]
        placeholders = list(filter(waits_in_a_league, name_cells))
        return {PLACEHOLDER: placeholders[0]} if placeholders else {}

    def note(self, odd_names: Mapping[Oddity, str], number: int) -> None:
        """Remember a row's names that look like no players, such as TBD, so as to warn of them."""
        if PLACEHOLDER in odd_names:  # the row is not rated, so its other names do no harm
            odd_names = {PLACEHOLDER: odd_names[PLACEHOLDER]}
        for oddity, name in odd_names.items():
            self._odd_names[oddity][number] = name

    def problems(self) -> Iterator[Problem]:
        """Warn of another table among the games, and of the odd names that were noted."""
        if self._other_table:
            yield _about_other_table(*self._other_table)
        if placeholders := self._odd_names.get(PLACEHOLDER):
            cures = [
                Mend("type the name", when="if the game was played"),
                Mend("type BYE", when="for a bye"),
            ]
            yield _about_names(placeholders, "is not a name, so the result was not rated", cures)
        if totals := self._odd_names.get(_TOTAL):
            cures = [
                Mend("put a full stop after the name", when="if it is a player"),
                Mend("write Total", when="if not"),
            ]
            yield _about_names(totals, "was taken for a total, and not rated", cures)
        if doubtful := self._odd_names.get(_DOUBTFUL):
            yield _about_doubtful(doubtful)
        figures = [found for oddity, found in self._odd_names.items() if isinstance(oddity, int)]
        # A player called 42 turns up on both sides. A column of totals stays on one.
        if len(figures) == 1:
            yield _about_doubtful(figures[0])

    def _keys_in(self, cell: str) -> set[str]:
        """Give the names in a cell, each in the form by which the roster knows its player."""
        members = members_in(cell, self._layout.rules.team_separator)
        return {self._layout.context.roster.key(names.unescaped(name)) for name in members}

    def _is_suspect(self, cell: str) -> bool:
        """Tell whether a cell of names holds something that may be no player, as Total or TBD."""
        if self._layout.is_fixed:
            return waits_in_a_league(cell)
        members = self._keys_in(cell) if self._layout.rules.team_separator else ()
        return any(self._may_be_no_player(plain(name)) for name in (cell, *members))

    def _may_be_no_player(self, key: str) -> bool:
        """Tell whether a name, in lower case, may be a header, a total, a bye or the like."""
        if self._is_title(key) or self._is_doubtful(key) or is_placeholder(key):
            return True
        if key in self._may_be_units and _UNITS.fullmatch(key):
            return True
        if ANY_BYE.fullmatch(key) or TOTAL.fullmatch(key):
            return True
        return self._names_are_words and _is_figure(key)

    def _is_title(self, key: str) -> bool:
        """Tell whether a lower-case cell is the header of a column of names, or a usual header."""
        return key in self._seat_titles or key in cells("heading")

    def _is_doubtful(self, key: str) -> bool:
        """Tell whether a name is a word such as "none" or "cancelled", which may be nobody."""
        if key in cells("perhaps nobody", "called off", "forfeit", "draw"):
            return True
        is_only_a_partner = len(self._seats) > 2 and key not in self._keys_of_sides
        return is_only_a_partner and key in cells("no partner")

    def _has_ordinary_names(self, row: list[str]) -> bool:
        """Tell whether a row names both its sides, and has no name such as Total or TBD."""
        name_cells = [row[seat] for seat in self._seats]
        if not name_cells or not all(map(str.strip, name_cells[:2])):
            return False
        return not any(map(self.is_suspect, filter(None, name_cells)))

    def _why_no_game(self, row: list[str], number: int) -> str:
        """Give the kind of a row that is no game, such as "total", or else an empty text."""
        keys = [plain(cell) for cell in row]
        filled = [key for key in keys if key]
        sides = [keys[seat] for seat in self._seats[:2]]
        worded_sides = [key for key in sides if key and not _is_figure(key)]
        if all(sides) and self._repeats_the_header(keys):
            return REPEATED_HEADER
        if self._is_row_of_units(filled, sides):
            return "units"
        if any(map(TOTAL.fullmatch, filled)) and not self._has_players(sides, worded_sides):
            return _TOTAL if self._is_total(row, keys, number) else ""
        if len(filled) == 1 and _names_a_round(filled[0]):
            return "heading"
        if self._is_another_header(keys, filled, sides):
            if not self._other_table:
                self._other_table = number, ", ".join(filter(None, row))
            return _OTHER_TABLE
        lacks_names = self._names_are_words and len(worded_sides) < 2
        return _OTHER_TABLE if self._other_table and lacks_names else ""

    def _repeats_the_header(self, keys: list[str]) -> bool:
        """Tell whether a row has the header's words for the sides and the result."""
        columns = (*self._seats[:2], *self._result_columns)
        return all(keys[at] == self._header.get(at) for at in columns)

    def _is_row_of_units(self, filled: list[str], sides: list[str]) -> bool:
        """Tell whether a row only explains the header, with cells like "(name)" or "dd/mm/yyyy".

        `filled` has all its filled cells, and `sides` those in the two columns of names.
        """
        may_be = all(key in self._may_be_units for key in sides if key)
        return may_be and all(map(_UNITS.fullmatch, filled))

    def _has_players(self, sides: list[str], worded_sides: list[str]) -> bool:
        """Tell whether a row that has a word such as Total names real players all the same.

        `sides` are its two cells of names, and `worded_sides` those that are no blanks or figures.
        """
        if not self._names_are_words and all(map(_is_figure, sides)):
            return True
        if len(set(worded_sides)) == 2:  # two clubs may be called Total this and Total that
            return True
        return not all(map(TOTAL.fullmatch, worded_sides))

    def _is_total(self, row: list[str], keys: list[str], number: int) -> bool:
        """Tell whether a row with a word such as Total is one, and note its name if in doubt.

        With a row for each player, one that lacks nothing may be that of someone called Suma.
        `keys` are the row's cells in lower case.
        """
        shape = self._layout.shape
        is_complete = all(keys[column.index] for column in shape.columns)
        if len(self._seats) != 1 or not is_complete:
            return True
        if not shape.has_points:
            return False
        [seat] = self._seats
        never_names = cells("total") - cells("total or name")
        if keys[seat] not in never_names:
            self._odd_names[_TOTAL][number] = row[seat]
        return True

    def _is_another_header(self, keys: list[str], filled: list[str], sides: list[str]) -> bool:
        """Tell whether a row has titles in place of names, and neither figures nor a result.

        `keys` are its cells in lower case, `filled` those that are not blank, and `sides` its two
        names.
        """
        titles = [key for key in filled if self._is_title(key)]
        if len(titles) < min(2, len(filled)) or any(map(_is_figure, filled)):
            return False
        if all(sides) and not all(key in titles for key in sides):
            return False
        if self._layout.shape.winner_first:
            return True
        for at in self._result_columns:
            key = keys[at]
            if key and key not in titles and (key in sides or is_result(key)):
                return False
        return True

    def _in_usual_spelling(self, row: list[str]) -> list[str]:
        """Give the row with any kind of bye as BYE, and with a blank for a missing partner."""
        usual = row.copy()
        has_no_names = not any(row[seat].strip() for seat in self._seats)
        for at in (*self._seats, *self._result_columns):
            key = plain(row[at])
            is_zero = key == "0" and self._names_are_words  # what a formula makes of a blank cell
            is_no_partner = at in self._seats[2:] and (is_zero or NOBODY.fullmatch(key))
            is_spare_box = has_no_names and key in cells("false")  # check boxes are filled down
            if ANY_BYE.fullmatch(key):
                usual[at] = row[at] if key == names.BYE else names.BYE
            elif is_no_partner or is_spare_box:
                usual[at] = ""
        return usual

    def _odd_names_in(self, row: list[str]) -> dict[Oddity, str]:
        """Give the cells of a row that do not look like players, by what is odd about them."""
        found: dict[Oddity, str] = {}
        for seat in self._seats:
            for key in map(plain, self._keys_in(row[seat])):
                if is_placeholder(key):
                    found[PLACEHOLDER] = row[seat]
                elif self._is_doubtful(key):
                    found[_DOUBTFUL] = row[seat]
                elif self._names_are_words and _is_figure(key):
                    found[seat] = row[seat]
        return found


def _are_words(name_cells: Sequence[str]) -> bool:
    """Tell whether under a third of these names are figures, such as the numbers of members."""
    filled = [cell for cell in name_cells if cell.strip()]
    figures = sum(map(_is_figure, filled))
    return not filled or figures * 3 < len(filled)


def _only_in_first_row(seats: Sequence[Column]) -> set[str]:
    """Give the names in the first row of these columns that never come again, in lower case.

    Only those can be notes that explain the header, such as "(name)".
    """
    first = set()
    later: set[str] = set()
    for seat in seats:
        if seat.cells:
            first.add(plain(seat.cells[0]))
        later.update(seat.cells[1:])
    return first - set(map(plain, later))


def _names_a_round(key: str) -> bool:
    """Tell whether a plain cell is like "round 3" or "day 2:"."""
    return bool(re.fullmatch(r"\w+ \d+:?", key)) and Header(key).has_word_for("round", "day")


def _is_figure(text: str) -> bool:
    """Tell whether a text is a count, a share or a date."""
    if not text[:1].isdigit():
        return False
    if text.isdigit() and text.startswith("0") and len(text) > 1:  # no count is written like 007
        return False
    return is_number(text.removesuffix("%")) or is_date(text)


def _about_other_table(row: int, titles: str) -> Problem:
    """Give the warning that a second table, with these `titles`, seems to start in a row."""
    cause = (
        f"Another table seems to start at row {row} ({quoted(titles)}), and its rows were rated "
        "only if they fit the first header."
    )
    cures = [
        Mend("move it out of the log"),
        Mend("give it the same columns and header", when="if it holds games"),
    ]
    return Problem(Code.STRAY_ROWS, cause, [row], cures=cures)


def _about_doubtful(names_by_row: dict[int, str]) -> Problem:
    """Give the warning that names such as "none" were rated, but may be nobody."""
    cure = Mend("delete the row, or leave a partner's cell blank", when="if it is nobody")
    return _about_names(names_by_row, "was rated as a player, but does not look like one", [cure])


def _about_names(names_by_row: dict[int, str], predicate: str, cures: Sequence[Cure]) -> Problem:
    """Give a warning about names, such as '"TBD" is not a name', with their rows.

    `predicate` follows the first name, and up to two more are listed.
    """
    first, *others = map(quoted, dict.fromkeys(names_by_row.values()))
    rows = list(names_by_row)
    cause = f"{first} {predicate}"
    if others:
        cause += f" (the same goes for {' and '.join(others[:2])})"
    return Problem(Code.NO_PLAYER, f"{cause}; see {listed_rows(rows)}.", rows, cures=cures)
