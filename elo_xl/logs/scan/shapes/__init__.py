"""A reader of rows for each shape of log."""

from elo_xl.core.rules import Rules
from elo_xl.logs.layout.row_per_player import RowPerPlayer
from elo_xl.logs.layout.seats_in_row import SeatsInRow
from elo_xl.logs.layout.shape import Shape
from elo_xl.logs.layout.two_sides import TwoSides
from elo_xl.logs.scan.players import Players
from elo_xl.logs.scan.rows import RowReader
from elo_xl.logs.scan.shapes.row_per_player import PlayerRowReader
from elo_xl.logs.scan.shapes.seats_in_row import SeatsReader
from elo_xl.logs.scan.shapes.two_sides import TwoSidesReader


def reader_for(shape: Shape, rules: Rules, players: Players) -> RowReader:
    """Give the reader that turns rows of this shape into games."""
    if isinstance(shape, TwoSides) and shape.further:
        from elo_xl.logs.scan.shapes.more_sides import MoreSidesReader  # only leagues need it

        return MoreSidesReader(shape, rules, players)
    if isinstance(shape, TwoSides):
        return TwoSidesReader(shape, rules, players)
    if isinstance(shape, SeatsInRow):
        return SeatsReader(shape, rules, players)
    assert isinstance(shape, RowPerPlayer)
    return PlayerRowReader(shape, rules, players)
