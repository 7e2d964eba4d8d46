"""What a check has to go by, and the warnings and cures that several checks share."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import NamedTuple

from elo_xl.core.cures import Cure, Mend, SetRules
from elo_xl.core.games import Game, Games
from elo_xl.core.model import WIN
from elo_xl.core.problems import Code, Problem
from elo_xl.logs.assumptions import Tally
from elo_xl.logs.guess.sample import Sample
from elo_xl.logs.layout.layout import Layout
from elo_xl.logs.layout.two_sides import TwoSides
from elo_xl.values.column import Column, as_rule_value


class Cell(NamedTuple):
    """A cell of some column, with the number of its row."""

    row: int
    text: str


class Case:
    """What the checks look at: a log's columns, its first rows, and its games in row order.

    Most checks look only at the first rows, the `sample`. The `tallies` count the cells of the
    columns of results, statuses and notes in all rows.
    """

    def __init__(
        self, layout: Layout, sample: Sample, games: Games, tallies: Mapping[Column, Tally]
    ) -> None:
        self.layout = layout
        self.sample = sample
        self.games = games
        self.tallies = tallies
        self.shape = layout.shape
        self.rules = layout.rules
        self.seats = layout.shape.seats
        self.two_sides = self.shape if isinstance(self.shape, TwoSides) else None
        self.unused = [column for column in layout.unused if column.values]
        self.name_keys = {key for seat in self.seats for key in seat.keys}
        # These are all the games of the sample, and may go a little further.
        self.first_games = list(islice(games, len(sample.row_numbers)))
        self.row_scores = self._row_scores()

    def _row_scores(self) -> list[float | None]:
        """Give the first side's score in each of the log's first rows, or None if it was not rated.

        A game of more than two sides has no one score, and counts as a win.
        """
        by_row = {}
        for game in self.first_games:
            for row in (game.row, *chain(*game.side_rows)):
                by_row[row] = WIN if game.others else game.score
        return [by_row.get(row) for row in self.sample.row_numbers]

    @property
    def order_is_open(self) -> bool:
        """Whether the user has neither confirmed the rows' order nor turned the dates off."""
        dates_are_off = self.sample.is_stated("date") and not self.layout.dated_by
        return self.rules.order not in ("file", "reverse") and not dates_are_off

    def game_in(self, row: int) -> Game:
        """Give the game that starts in a row."""
        return self.games[bisect_left(self.games.row, row)]

    def cells_by_row(self, column: Column) -> dict[int, str]:
        """Give a column's cells in the sample, by the numbers of their rows."""
        return dict(zip(self.sample.row_numbers, column.cells, strict=True))

    def new_below_sample(self, column: Column) -> Iterator[Cell]:
        """Give each text of a column that first appears after the sampled rows, with its row.

        It gives nothing unless the column is one of those whose cells were counted in all rows.
        """
        if column not in self.tallies:
            return
        last_sampled = max(self.sample.row_numbers, default=0)
        for text, row in self.tallies[column].first_rows.items():
            if row > last_sampled and text.strip():
                yield Cell(row, text)

    def by_side(self, column: Column) -> Iterator[list[tuple[float, str]]]:
        """Give for each of the first games its sides' places and cells in a column, best first.

        It gives nothing unless each player has a row.
        """
        cells = self.cells_by_row(column)
        for game in self.first_games:
            is_sampled_whole = game.side_rows and game.side_rows[-1][-1] in cells
            if is_sampled_whole:
                ranked = sorted(zip(places_in(game), game.side_rows, strict=True))
                yield [(place, cells.get(rows[0], "")) for place, rows in ranked]

    def differs_within_games(self, column: Column) -> bool:
        """Say whether, in most games, the sides' rows have different cells in a column."""
        games = list(self.by_side(column))
        differing = 0
        for sides in games:
            cells = {cell for _, cell in sides if cell}
            if len(cells) > 1:
                differing += 1
        return differing * 2 > len(games)

    def ignore(self, columns: Sequence[Column], when: str) -> Cure:
        """Give the advice to add columns to the rule ignore columns. `when` is like "if not"."""
        return SetRules(self.layout.ignoring(columns), when=when)

    def give_meaning(self, word: str, meaning: str, when: str) -> Cure:
        """Give the advice to add "word=meaning" to the rule results. `when` is like "if so"."""
        results = ";".join([*self.rules.results, f"{word}={meaning}"])
        return SetRules({"results": results}, when=when)

    def settle_code(self, number: str, meaning: str, when: str) -> list[Cure]:
        """Give the advice for a number that may be a code, as 0 for absent, in the rule results.

        The user may give it this `meaning`, or say that it is a real score.
        """
        confirm = Mend(f'write "{number}=played" there', when="otherwise")
        return [self.give_meaning(number, meaning, when), confirm]

    def confirm(self, columns: Sequence[Column], when: str) -> Cure:
        """Give the advice to set the rules that name these columns as they were guessed.

        That ends the warning about them. `when` is like "if it was read rightly".
        """
        rules = {
            rule: as_rule_value(named)
            for rule, named in self.shape.stated().items()
            if any(column in named for column in columns)
        }
        return SetRules(rules, when=when)


def places_in(game: Game) -> Sequence[float]:
    """Give a number for each side that is lower for a better finish, and equal for a tie."""
    # With two sides, each one's score is negated, and rounded so that 1 - 0.7 equals 0.3.
    return game.places or (round(-game.score, 9), round(game.score - 1, 9))


def warning(
    code: Code,
    columns: Iterable[Column],
    cause: str,
    cures: Sequence[Cure],
    rows: Sequence[int] = (),
) -> Problem:
    """Give a problem that is about some columns of a log."""
    return Problem(code, cause, tuple(rows), [column.name for column in columns], cures=cures)
