"""What a check has to go by."""

from collections.abc import Iterable, Mapping
from itertools import chain, islice

from elo_xl.core.games import Games
from elo_xl.core.model import WIN
from elo_xl.core.problems import Code, Problem
from elo_xl.core.rule import named
from elo_xl.logs.assumptions import Tally
from elo_xl.logs.guess.column import Column
from elo_xl.logs.shapes.layout import Layout
from elo_xl.logs.shapes.two_sides import TwoSides


class Case:
    """The games are in the order of their rows."""

    def __init__(self, layout: Layout, games: Games, tallies: Mapping[Column, Tally]) -> None:
        self.layout, self.games, self.tallies = layout, games, tallies
        self.shape, self.sample, self.rules = layout.shape, layout.sample, layout.rules
        self.seats, self.unused = layout.shape.seats, [c for c in layout.unused if c.values]
        self.two_sides = self.shape if isinstance(self.shape, TwoSides) else None
        self.names = set().union(*(seat.keys for seat in self.seats))
        rated = {
            row: WIN if game.others else game.score
            for game in islice(games, len(self.sample.numbers))
            for row in (game.row, *chain(*game.side_rows))
        }
        self.scores = [*map(rated.get, self.sample.numbers)]  # None for a row that was not rated
        has_no_dates = self.sample.is_stated("date") and not layout.dated_by
        self.order_is_open = self.rules.order not in ("file", "reverse") and not has_no_dates


def warning(
    code: Code, columns: Iterable[Column], text: str, cure: Mapping[str, str], *rows: int
) -> Problem:
    return Problem(code, text, rows, [column.name for column in columns], cure)


def setting(cure: Mapping[str, str]) -> str:
    return "set " + " and ".join(f'{named(rule)} to "{value}"' for rule, value in cure.items())
