"""Ratings as the rows that a sheet, a spill or a terminal shows. None is an empty cell."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from datetime import date
from itertools import chain
from typing import Annotated, NamedTuple

from elo_xl.core.games import Game
from elo_xl.core.model import side_rating
from elo_xl.core.moments import UNDATED, datetime_of
from elo_xl.core.numbers import excel_round
from elo_xl.core.problems import users_row
from elo_xl.core.rating.engine import RatingUpdate, Standings, Step
from elo_xl.core.tables.columns import (
    Format,
    Note,
    Rating,
    RatingOrNone,
    Text,
    When,
    Whole,
    WholeOrNone,
    title_of,
)

RANK_STEPS = 1_000_000  # ratings within a millionth of a point share a rank
TOO_FEW_GAMES, PROVISIONAL = "too few games", "provisional"
_MOST_NAMED = 11  # opponents in a row of history


class Standing(NamedTuple):
    """A row of the leaderboard."""

    rank: WholeOrNone
    player: Text
    rating: Rating
    games: Whole
    wins: Whole
    draws: Whole
    losses: Whole
    peak: Rating
    note: Note


class Played(NamedTuple):
    """A row of the history: a game, as one of its sides saw it."""

    row: Whole
    date: When
    player: Text
    opponent: Text
    score: Annotated[float, Format.NUMBER]
    expected: Annotated[float, Format.EXPECTED]
    player_before: Rating
    opponent_before: Rating
    player_after: Rating
    opponent_after: Rating
    note: Note


class Fitted(NamedTuple):
    """A row of a fit's table. Lower and upper are the ends of the rating's 95% interval."""

    rank: WholeOrNone
    player: Text
    rating: RatingOrNone
    lower: RatingOrNone
    upper: RatingOrNone
    games: Whole
    note: Note


def titles(fields: Iterable[str]) -> list[str]:
    """Give the headers of these fields, as "Player before" for player_before."""
    return [title_of(field) for field in fields]


def date_text(moment: date) -> str:
    """Write a date as 2024-03-09, with its time unless that is midnight."""
    return str(moment).removesuffix(" 00:00:00")


def ranking(ratings: Mapping[int, float], unranked: set[int]) -> dict[int, int | None]:
    """Give each player's rank, from the highest rating down, and then None for each of `unranked`.

    Ratings that agree to a millionth of a point keep their order and share a rank, as in 1, 2, 2,
    4.
    """
    millionths = {
        player: excel_round(rating * RANK_STEPS, digits=0) for player, rating in ratings.items()
    }
    ordered = sorted(millionths, key=lambda player: (player in unranked, -millionths[player]))
    ranks: dict[int, int | None] = {}
    rank_of_rating: dict[float, int] = {}
    for place, player in enumerate(ordered, 1):
        if player in unranked:
            ranks[player] = None
        else:
            ranks[player] = rank_of_rating.setdefault(millionths[player], place)
    return ranks


def history(standings: Standings, players: Collection[int] | None = None) -> Iterator[Played]:
    """Give the history's rows: one for each game or, where it has more than two sides, each side.

    With `players`, only the games in which one of them played are given.
    """
    for step in standings.steps():
        if players is not None:
            in_game = chain.from_iterable(step.game.sides)
            if not any(player in players for player in in_game):
                continue
        rows = len(step.updates) if step.game.others else 1
        for side in range(rows):
            yield played(step, standings.names, side)


def opponents(sides: Sequence[str]) -> str:
    """List the other sides of a game, or count them if they are too many."""
    return ", ".join(sides) if len(sides) <= _MOST_NAMED else f"{len(sides)} others"


def played(step: Step, names: Sequence[str], side: int = 0) -> Played:
    """Make a row of the history: a rated game, as the side with the index `side` saw it.

    Where there are several other sides, the opponent's rating is their mean. `names` goes by player
    number.
    """
    game = step.game
    updates = step.updates[side]
    others = [*step.updates[:side], *step.updates[side + 1 :]]
    # A game of two sides has only one row, so its note speaks of both.
    noted = updates if game.others else [*updates, *others[0]]
    row = game.side_rows[side][0] if game.side_rows else game.row
    when = None if game.moment == UNDATED else datetime_of(game.moment)
    return Played(
        row=users_row(row),
        date=when,
        player=_name_of_side(updates, names),
        opponent=opponents([_name_of_side(other, names) for other in others]),
        score=step.scores[side],
        expected=step.expected[side],
        player_before=rating_before(updates),
        opponent_before=side_rating([rating_before(other) for other in others]),
        player_after=_rating_after(updates),
        opponent_after=side_rating([_rating_after(other) for other in others]),
        note=_note(game, noted, names),
    )


def rating_before(side: Sequence[RatingUpdate]) -> float:
    """Give the mean rating that a side's players had before a game."""
    return side_rating([update.before for update in side])


def _rating_after(side: Sequence[RatingUpdate]) -> float:
    """Give the mean rating that a side's players had after a game."""
    return side_rating([update.after for update in side])


def _name_of_side(side: Sequence[RatingUpdate], names: Sequence[str]) -> str:
    """Join the names of a side's players, as "Ann & Ben"."""
    return " & ".join([names[update.player] for update in side])


def _note(game: Game, updates: Sequence[RatingUpdate], names: Sequence[str]) -> str:
    """Say which log a game is from, how many games it stands for, and who was provisional."""
    notes = []
    if game.log:
        notes.append(game.log)
    if game.count != 1:
        notes.append(f"{game.count:,} games")
    provisional = [names[update.player] for update in updates if update.is_provisional]
    if provisional:
        notes.append(f"{PROVISIONAL}: {', '.join(provisional)}")
    return "; ".join(notes)
