"""The games of a bracket as a page or a table shows them, with or without odds."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from elo_xl.core.competition.bracket import UNNUMBERED, Bracket, Tie
from elo_xl.core.competition.placeholders import Placeholder, is_bye, side_key
from elo_xl.core.moments import UNDATED, day_of

_Chances = Mapping[Placeholder, Sequence[float]]  # of being each game's winner or loser, by entrant


class Seat(NamedTuple):
    """One side of a game."""

    name: str  # or words such as "Winner of game 3" and "Bye"
    is_known: bool
    has_won: bool = False
    chance: float | None = None  # of winning, in a game to come whose sides are both known
    likeliest: str = ""  # who will most often fill a seat that is not known yet
    chance_of_likeliest: float = 0.0


class GameView(NamedTuple):
    number: str  # blank for a row that has none
    stage: str  # as "Semi-final"
    moment: int
    seats: Sequence[Seat]
    is_over: bool
    was_drawn: bool  # before a replay or an award settled it


def views_of(
    bracket: Bracket, chances: _Chances | None = None, entrant_names: Sequence[str] = ()
) -> dict[str, GameView]:
    """Give a view of each game of a bracket, by its number.

    `chances` are from a simulation, if there was one. `entrant_names` may spell the bracket's
    entrants otherwise than its rows do.
    """
    sides = [side for side, _ in bracket.entrants]
    spelt = entrant_names or [" & ".join(side) for side in sides]
    positions = {side_key(side): at for at, side in enumerate(sides)}

    def seat_of(tie: Tie, seat: int) -> Seat:
        side = tie.game.sides[seat]
        if isinstance(side, Placeholder):
            return _unknown_seat(side, chances, spelt)
        if is_bye(side):
            return Seat("Bye", is_known=False)
        entrant = positions[side_key(side)]
        is_next = tie.winner is None and not isinstance(tie.game.sides[1 - seat], Placeholder)
        chance = chances[Placeholder(tie.number)][entrant] if chances and is_next else None
        return Seat(spelt[entrant], is_known=True, has_won=tie.winner == seat, chance=chance)

    views = {}
    last_days: dict[str, int] = {}  # of each game and all that lead to it
    for number, tie in bracket.ties.items():
        seats = [seat_of(tie, 0), seat_of(tie, 1)]
        shown = "" if number.startswith(UNNUMBERED) else number
        is_over = tie.winner is not None
        day = day_of(tie.moment)
        last_days[number] = max([day, *(last_days[feeder] for feeder in tie.feeders)])
        # A date before that of an earlier round is only the day of the draw.
        moment = UNDATED if day < last_days[number] else tie.moment
        was_drawn = is_over and tie.was_drawn
        views[number] = GameView(shown, bracket.stage_of(tie), moment, seats, is_over, was_drawn)
    return views


def _unknown_seat(side: Placeholder, chances: _Chances | None, spelt: Sequence[str]) -> Seat:
    """Give the seat of a side that is not known yet, with any odds of its likeliest entrant."""
    seat = Seat(str(side), is_known=False)
    if not chances or not any(chances[side]):
        return seat
    best = max(chances[side])
    return seat._replace(likeliest=spelt[chances[side].index(best)], chance_of_likeliest=best)
