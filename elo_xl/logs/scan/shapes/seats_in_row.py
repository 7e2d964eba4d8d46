"""Read a row that holds any number of sides."""

from functools import lru_cache
from math import inf, nextafter
from typing import Any

from elo_xl.cells.table import refuse_broken
from elo_xl.cells.vocabulary import plain
from elo_xl.core.games import MOST_SIDES
from elo_xl.core.model import DRAW
from elo_xl.core.players import names
from elo_xl.core.problems import Code, InputError, or_none_if_refused, quoted
from elo_xl.core.rules import Rules
from elo_xl.logs.layout.seats_in_row import SeatsInRow
from elo_xl.logs.scan.players import Players
from elo_xl.logs.scan.rows import PLACEHOLDER, Found, RowReader, lacking_names
from elo_xl.values import results
from elo_xl.values.marks import Mark, as_stated, is_left_out
from elo_xl.values.scoring import NO_GAMES

_OVERRULED = results.Doubt(
    Code.CONTRADICTION, "the winner does not have the best score, but was put first"
)


class SeatsReader(RowReader):
    def __init__(self, shape: SeatsInRow, rules: Rules, players: Players) -> None:
        super().__init__(rules, players)
        self._shape, self._mark = shape, as_stated(shape.read_mark, rules)
        self._side = lru_cache(30_000)(lambda cell: players.side([cell]))

    def read(self, cells: list[str], has_placeholder: bool) -> Found:
        shape, marks = self._shape, [self._mark(cells[c.index]) for c in self._shape.marks]
        if not shape.seats:
            return self._in_a_grid(cells, marks)
        seats = [cells[seat.index] for seat in shape.seats]
        taken = [at for at, cell in enumerate(seats) if self._side(cell)]
        written = [self.players.members(seats[at]) for at in taken]
        if len(taken) < 2:
            told, cause = [cells[c.index] for c in shape.told_by], "a game needs two sides, and "
            return Found(
                unrated=lacking_names([*map(names.tidy, seats)], told, cause), written=written
            )
        for at, column in (each for each in enumerate(shape.marks) if each[0] not in taken):
            # What a formula makes of a blank cell is 0.
            if not isinstance(marks[at], str) and cells[column.index].strip() not in ("", "0"):
                cause = f"{column} is filled in, but {shape.seats[at]} has no name; type it"
                raise InputError(cause, Code.NO_NAME)
        taken = self._started(taken, cells, marks)
        found = self._in_order(taken) if shape.winner_first else self._placed(cells, taken, marks)
        if found.unrated or has_placeholder:
            return Found(unrated=found.unrated or PLACEHOLDER, written=written)
        return Found(
            self.finished([self._side(seats[at]) for at in taken], found.values), found.doubt
        )

    def _started(self, taken: list[int], cells: list[str], marks: list[Mark]) -> list[int]:
        """Without those whom the rule results skips, as long as two are left."""
        if not marks or not self.rules.results:
            return taken
        told = self._shape.marks
        started = [at for at in taken if not is_left_out(marks[at], cells[told[at].index])]
        return started if started[1:] else taken

    def _in_a_grid(self, cells: list[str], marks: list[Mark]) -> Found:
        told = [m for c, m in zip(self._shape.marks, marks, strict=True) if cells[c.index].strip()]
        both = zip(self._shape.marks, marks, strict=True)  # the rule results may give blanks one
        played = {column.header: mark for column, mark in both if not isinstance(mark, str)}
        if reason := self.why_unrated(told) if told else "no players":
            return Found(unrated=reason)
        if not 2 <= len(played) <= MOST_SIDES:
            cause = f"a game needs the points of 2 to {MOST_SIDES} players, not {len(played)}"
            raise InputError(f"{cause}; type 0 for one who played and scored none", Code.NO_NAME)
        return Found(self.finished([*map(self._side, played)], [*played.values()]))

    def _in_order(self, taken: list[int]) -> Found:
        seats = self._shape.seats
        is_last = self._shape.ends_with_last and taken[-1] == len(seats) - 1
        for at in sorted({*range(len(taken) - is_last)} - {*taken}):
            cause = f"{seats[at]} has no name, but a later place has"
            raise InputError(f"{cause}; type it, or move the rest up", Code.NO_NAME)
        return Found(taken)

    def _placed(self, cells: list[str], taken: list[int], marks: list[Mark]) -> Found:
        """Its values are the places."""
        places: list[Any] = [marks[at] for at in taken if marks]
        winner, by_points = self._winner(taken, cells), self.rules.scoring != "result"
        if unplayed := self.why_unrated(places):
            if isinstance(winner, str) or unplayed == NO_GAMES:
                return Found(unrated=self.why_unrated([unplayed, str(winner)]))
            if by_points:
                raise InputError("the rule scoring needs this game's points; add them")
            places = [0.0] * len(taken)
        for at in (at for at, mark in zip(taken, places, strict=True) if isinstance(mark, str)):
            cause = f"{self._shape.marks[at]} has no result, but others in the game have"
            raise InputError(f"{cause}; fill it in", Code.BAD_RESULT)
        is_behind = isinstance(winner, int) and places[winner] > min(places)
        if is_behind and by_points:
            raise InputError("the winner does not have the most points; correct one of them")
        if (
            isinstance(winner, int)
            and not by_points
            and (is_behind or places.count(min(places)) > 1)
        ):
            places[winner] = nextafter(min(places), -inf)  # first, by no margin
        return Found(places, _OVERRULED if is_behind else None)

    def _winner(self, taken: list[int], cells: list[str]) -> int | str | None:
        """Which of the sides won, or why none did, or None for a draw."""
        cell = "".join(cells[column.index] for column in self._shape.winner)
        seated = [cells[self._shape.seats[at].index] for at in taken if cell]
        for key in (self.players.roster.key, plain):
            if (keys := [*map(key, seated)]).count(key(cell)) == 1:
                return keys.index(key(cell))
        refuse_broken(cell)
        outcome = or_none_if_refused(results.winner, cell, results.stated_words(self.rules))
        if outcome and outcome.score in (None, DRAW):
            return outcome.unrated or None
        cause = f"the winner {quoted(cell)} is none of the game's players"
        raise InputError(f"{cause}; type one of their names, or draw", Code.BAD_RESULT)
