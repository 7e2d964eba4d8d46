"""Read a row that holds any number of sides."""

from functools import lru_cache
from math import inf, nextafter
from typing import Any

from elo_xl.cells.table import refuse_broken
from elo_xl.cells.vocabulary import plain
from elo_xl.core.cures import Mend
from elo_xl.core.games import MOST_SIDES, Side
from elo_xl.core.model import DRAW
from elo_xl.core.players import names
from elo_xl.core.problems import Code, InputError, or_none_if_refused, quoted
from elo_xl.core.rules import Rules
from elo_xl.logs.layout.seats_in_row import SeatsInRow
from elo_xl.logs.scan.players import Players
from elo_xl.logs.scan.rows import PLACEHOLDER, Found, RowReader, lacking_names
from elo_xl.values import results
from elo_xl.values.marks import Mark, is_left_out, reader_under_rules
from elo_xl.values.scoring import NO_GAMES

_OVERRULED = results.Doubt(
    Code.CONTRADICTION, "the winner does not have the best score, but was put first"
)


class SeatsReader(RowReader):
    """Reads a finishing order, sides with their results, or a grid with a column per player.

    A seat is a column of names, and `taken` lists the positions of those that a row fills. A mark
    is a side's result as a number, of which lower is better, or a text that says why there is none.
    """

    def __init__(self, shape: SeatsInRow, rules: Rules, players: Players) -> None:
        super().__init__(rules, players)
        self._shape = shape
        self._read_mark = reader_under_rules(shape.read_mark, rules)
        self._side = lru_cache(30_000)(self._read_side)

    def read(self, cells: list[str], has_placeholder: bool) -> Found:
        """Read a row of any number of sides as a game, or say why it is not rated, or refuse it.

        With a placeholder such as TBD for a name, it is never rated.
        """
        shape = self._shape
        marks = [self._read_mark(cells[column.index]) for column in shape.marks]
        if not shape.seats:
            return self._in_a_grid(cells, marks)
        name_cells = [cells[seat.index] for seat in shape.seats]
        taken = [at for at, cell in enumerate(name_cells) if self._side(cell)]
        if len(taken) < 2:
            tidied = [names.tidy(cell) for cell in name_cells]
            result_cells = [cells[column.index] for column in shape.result_columns]
            reason = lacking_names(tidied, result_cells, "a game needs two sides, and ")
            return Found(unrated=reason, written=self._written(name_cells, taken))
        self._refuse_nameless_marks(cells, taken, marks)
        starters = self._starters(cells, taken, marks)
        if shape.winner_first:
            found = self._places_from_order(starters)
        else:
            found = self._places_from_results(cells, starters, marks)
        if found.unrated or has_placeholder:
            written = self._written(name_cells, taken)
            return Found(unrated=found.unrated or PLACEHOLDER, written=written)
        sides = [self._side(name_cells[at]) for at in starters]
        return Found(self.finished(sides, found.values), found.doubt)

    def _read_side(self, cell: str) -> Side:
        return self.players.side([cell])

    def _written(self, name_cells: list[str], taken: list[int]) -> list[list[str]]:
        """List the names of each side."""
        return [self.players.members(name_cells[at]) for at in taken]

    def _refuse_nameless_marks(self, cells: list[str], taken: list[int], marks: list[Mark]) -> None:
        """Refuse a row that has a place or points beside a blank name.

        `taken` has the positions of the names that are filled in, and `marks` the result beside
        each.
        """
        for at, column in enumerate(self._shape.marks):
            if at in taken or isinstance(marks[at], str):
                continue
            if cells[column.index].strip() not in ("", "0"):  # a formula makes 0 of a blank cell
                cause = f"{column} is filled in, but {self._shape.seats[at]} has no name"
                raise InputError(cause, Code.NO_NAME, cures=[Mend("type it")])

    def _starters(self, cells: list[str], taken: list[int], marks: list[Mark]) -> list[int]:
        """Give those sides in `taken` that the rule results does not skip, as with "DNS=skip".

        If fewer than two would be left, give them all.
        """
        if not marks or not self.rules.results:
            return taken
        columns = self._shape.marks
        starters = [at for at in taken if not is_left_out(marks[at], cells[columns[at].index])]
        return starters if len(starters) > 1 else taken

    def _in_a_grid(self, cells: list[str], marks: list[Mark]) -> Found:
        """Read a row of a grid, in which each column is headed by a player and holds their points.

        `marks` has each column's cell as a number, or a text if it has none. Refuse a row with too
        few players or too many.
        """
        typed_marks = []
        marks_by_name = {}
        for column, mark in zip(self._shape.marks, marks, strict=True):
            if cells[column.index].strip():
                typed_marks.append(mark)
            if not isinstance(mark, str):  # the rule results may give a blank a mark too
                marks_by_name[column.header] = mark
        if not typed_marks:
            return Found(unrated="no players")
        if reason := self.why_unrated(typed_marks):
            return Found(unrated=reason)
        if not 2 <= len(marks_by_name) <= MOST_SIDES:
            cause = (
                f"a game needs the points of 2 to {MOST_SIDES} players, not {len(marks_by_name)}"
            )
            cure = Mend("type 0 for one who played and scored none")
            raise InputError(cause, Code.NO_NAME, cures=[cure])
        sides = [self._side(name) for name in marks_by_name]
        return Found(self.finished(sides, list(marks_by_name.values())))

    def _places_from_order(self, taken: list[int]) -> Found:
        """Give the places of names that stand in finishing order, and refuse a gap among them.

        `taken` has the positions of the names that are filled in, and those serve as the places.
        """
        seats = self._shape.seats
        # A seat headed Last may follow empty ones.
        ends_in_last_seat = self._shape.ends_with_last and taken[-1] == len(seats) - 1
        in_a_row = taken[:-1] if ends_in_last_seat else taken
        for place, at in enumerate(in_a_row):
            if at != place:
                cause = f"{seats[place]} has no name, but a later place has"
                cures = [Mend("type it"), Mend("move the rest up")]
                raise InputError(cause, Code.NO_NAME, cures=cures)
        return Found(taken)

    def _places_from_results(self, cells: list[str], taken: list[int], marks: list[Mark]) -> Found:
        """Give each side's place (lower is better), from its result and any cell naming the winner.

        `taken` has the positions of the names that are filled in, and `marks` the result beside
        each. With no result at all, say why the row is not rated. Refuse one in which only some
        sides have one.
        """
        places: list[Any] = [marks[at] for at in taken] if marks else []
        winner = self._winner(cells, taken)
        if reason := self.why_unrated(places):
            if reason == NO_GAMES:
                return Found(unrated=reason)
            if isinstance(winner, str):
                return Found(unrated=self.why_unrated([reason, winner]))
            if self.rules.scoring != "result":
                cause = "the rule scoring needs this game's points"
                raise InputError(cause, cures=[Mend("add them")])
            places = [0.0] * len(taken)  # all are level, but for any winner
        for at, place in zip(taken, places, strict=True):
            if isinstance(place, str):
                cause = f"{self._shape.marks[at]} has no result, but others in the game have"
                raise InputError(cause, Code.BAD_RESULT, cures=[Mend("fill it in")])
        if isinstance(winner, int):
            return self._with_winner_first(places, winner)
        return Found(places)

    def _with_winner_first(self, places: list[float], winner: int) -> Found:
        """Put the side at position `winner` ahead of all others in `places`, where lower is better.

        If the rule scoring goes by the points, change nothing, and refuse a winner who is behind.
        """
        best = min(places)
        is_behind = places[winner] > best
        if self.rules.scoring != "result":
            if is_behind:
                cause = "the winner does not have the most points"
                raise InputError(cause, cures=[Mend("correct one of them")])
        elif is_behind or places.count(best) > 1:
            places[winner] = nextafter(best, -inf)  # first, by no margin
        return Found(places, _OVERRULED if is_behind else None)

    def _winner(self, cells: list[str], taken: list[int]) -> int | str | None:
        """Give the position among the row's sides of the one whom its Winner cell names.

        Give None for a draw, or a text that says why the game is not rated. Refuse any other name.
        """
        cell = "".join(cells[column.index] for column in self._shape.winner)  # one at most
        name_cells = [cells[self._shape.seats[at].index] for at in taken] if cell else []
        for key_of in (self.players.roster.key, plain):  # the second overlooks accents
            keys = list(map(key_of, name_cells))
            if keys.count(key_of(cell)) == 1:
                return keys.index(key_of(cell))
        refuse_broken(cell)
        outcome = or_none_if_refused(results.winner, cell, results.stated_words(self.rules))
        if outcome and outcome.score in (None, DRAW):
            return outcome.unrated or None
        cause = f"the winner {quoted(cell)} is none of the game's players"
        raise InputError(cause, Code.BAD_RESULT, cures=[Mend("type one of their names, or draw")])
