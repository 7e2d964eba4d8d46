"""What a check has to go by."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import chain, islice

from elo_xl.core.games import Game, Games
from elo_xl.core.model import DRAW, WIN
from elo_xl.core.problems import Code, Problem
from elo_xl.core.rules.rule import named
from elo_xl.logs.assumptions import Tally
from elo_xl.logs.guess.sample import Sample
from elo_xl.logs.layout.layout import Layout
from elo_xl.logs.layout.two_sides import TwoSides
from elo_xl.values.column import Column


class Case:
    """The games are in the order of their rows."""

    def __init__(
        self, layout: Layout, sample: Sample, games: Games, tallies: Mapping[Column, Tally]
    ) -> None:
        self.layout, self.games, self.tallies = layout, games, tallies
        self.shape, self.sample, self.rules = layout.shape, sample, layout.rules
        self.seats, self.unused = layout.shape.seats, [c for c in layout.unused if c.values]
        self.two_sides = self.shape if isinstance(self.shape, TwoSides) else None
        self.names = set().union(*(seat.keys for seat in self.seats))
        self.first_games = [*islice(games, len(self.sample.numbers))]  # all those of the sample
        rated = {
            row: WIN if game.others else game.score
            for game in self.first_games
            for row in (game.row, *chain(*game.side_rows))
        }
        self.scores = [*map(rated.get, self.sample.numbers)]  # None for a row that was not rated
        has_no_dates = self.sample.is_stated("date") and not layout.dated_by
        self.order_is_open = self.rules.order not in ("file", "reverse") and not has_no_dates

    @cached_property
    def unfilled(self) -> float | None:
        """The score of a game to come, where a formula gives 0 or a check box is empty."""
        word = self.shape.word_column
        if not self.two_sides or self.shape.winner_first:
            return None
        if word and word.is_yes_or_no and not word.is_numbers:
            unticked = self.shape.meaning("false", self.rules)
            return unticked and unticked.score
        return DRAW if self.shape.has_points or not word else None

    def game_in(self, row: int) -> Game:
        return self.games[bisect_left(self.games.row, row)]

    def with_meaning(self, word: str, meaning: str) -> dict[str, str]:
        """The rule results, with this too."""
        return {"results": ";".join([*self.rules.results, f"{word}={meaning}"])}

    def first_met_later(self, column: Column) -> Iterator[tuple[int, str]]:
        """The row and text of each cell that is new below the sample, if the column is watched."""
        first_rows = self.tallies[column].first_rows if column in self.tallies else {}
        last = max(self.sample.numbers, default=0)
        return ((row, cell) for cell, row in first_rows.items() if row > last and cell.strip())

    def differs_within_games(self, column: Column) -> bool:
        differ = [len({cell for _, cell in game if cell}) > 1 for game in self.by_side(column)]
        return sum(differ) * 2 > len(differ)

    def by_side(self, column: Column) -> Iterator[list[tuple[float, str]]]:
        """Where each player has a row: a game's places and cells, from the first to the last."""
        cells = dict(zip(self.sample.numbers, column.cells, strict=True))
        for game in self.first_games:
            if game.side_rows and game.side_rows[-1][-1] in cells:
                ranked = sorted(zip(places_in(game), game.side_rows, strict=True))
                yield [(place, cells.get(rows[0], "")) for place, rows in ranked]


def places_in(game: Game) -> Sequence[float]:
    return game.places or (round(-game.score, 9), round(game.score - 1, 9))


def warning(
    code: Code, columns: Iterable[Column], text: str, cure: Mapping[str, str], *rows: int
) -> Problem:
    return Problem(code, text, rows, [column.name for column in columns], cure)


def setting(cure: Mapping[str, str]) -> str:
    return "set " + " and ".join(f'{named(rule)} to "{value}"' for rule, value in cure.items())
