"""A row of the table that says how a season may end."""

from typing import Annotated, NamedTuple

from elo_xl.core.tables.columns import Format, Rating, Text, Whole

Points = Annotated[float, Format.NUMBER]
Odds = Annotated[float, Format.CHANCE]


class Outlook(NamedTuple):
    player: Text
    rating: Rating
    games: Whole
    points: Points
    mean_points: Rating
    lower: Points
    upper: Points
    first: Odds
    top: Odds
    bottom: Odds
