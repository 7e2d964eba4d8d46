"""The sides and the result in one row of a league's Games, whatever columns the league has."""

from collections.abc import Sequence

from elo_xl.cells.table import Row
from elo_xl.core.players import names
from elo_xl.league_format import scores
from elo_xl.league_format.book import LeagueBook
from elo_xl.league_format.scores import places
from elo_xl.values.results import Outcome
from elo_xl.values.team_cells import members_in


class GameCells:
    """Reads the cells of names and scores in the rows of one league, which must be texts."""

    def __init__(self, league: LeagueBook) -> None:
        self._columns = league.columns
        self._seats = league.seat_columns
        self._further_sides = league.side_columns
        self._winner_first = league.winner_first
        self._form = league.score_form

    def sides_in(self, row: Row) -> list[list[str]]:
        """Give the names on each side. The first two sides are always there, but may be empty."""
        sides = [self._names_in(row, self._seats[0::2]), self._names_in(row, self._seats[1::2])]
        further = [self._names_in(row, [column]) for column in self._further_sides]
        return sides + [side for side in further if side]

    def _names_in(self, row: Row, columns: Sequence[int]) -> list[str]:
        separator = self._form.team_separator
        return [name for column in columns for name in members_in(row[column], separator)]

    def has_further_sides(self, row: Row) -> bool:
        return any(names.tidy(row[column]) for column in self._further_sides)

    def as_typed(self, row: Row) -> str:
        """Give a row's result as it was typed, with two scores joined as 11-7.

        Beside a winner and a loser, a blank is W.
        """
        return scores.joined(row, self._columns, self._seats[0], self._winner_first)

    def result_in(self, row: Row) -> str:
        """Give a row's result as one text, in which a winner's name is W, L or the places."""
        if self._further_sides and self.has_further_sides(row):
            text = self.as_typed(row)
            sides = self.sides_in(row)
            winner = self._form.side_named(text, sides)
            if winner is None:
                return text
            return places.text_of_places(places.after_winner(winner, len(sides)))
        text = scores.written(row, self._columns, self._seats, self._winner_first)
        if not self._form.team_separator or scores.outcome_of(text):
            return text
        winner = self._form.side_named(text, self.sides_in(row))
        return text if winner is None else "WL"[winner]

    def read_result(self, text: str) -> Outcome:
        """Read a result of two sides from `result_in`, and refuse one that is not known."""
        outcome = scores.read(text, self._form.outcome_of, self._winner_first)
        return self._form.with_points(outcome)

    def read_places(self, text: str, sides: int) -> Sequence[int] | Outcome:
        """Read a result of three or more `sides` from `result_in`, as a place for each."""
        return places.read(text, sides, self._form.fewest_win)
