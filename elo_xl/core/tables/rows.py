"""Ratings as the rows that a sheet, a spill or a terminal shows. None is an empty cell."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from datetime import date
from typing import Annotated, NamedTuple

from elo_xl.core.model import side_rating
from elo_xl.core.moments import UNDATED, datetime_of
from elo_xl.core.numbers import excel_round
from elo_xl.core.rating.engine import Move, Standings, Step
from elo_xl.core.tables import columns
from elo_xl.core.tables.columns import (
    Format,
    Note,
    Rating,
    RatingOrNone,
    Text,
    When,
    Whole,
    WholeOrNone,
)

RANK_STEPS = 1_000_000  # ratings within a millionth of a point share a rank
TOO_FEW_GAMES, PROVISIONAL = "too few games", "provisional"
_NAMED = 11  # opponents in a row of history


class Standing(NamedTuple):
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
    rank: WholeOrNone
    player: Text
    rating: RatingOrNone
    lower: RatingOrNone
    upper: RatingOrNone
    games: Whole
    note: Note


def titles(fields: Iterable[str]) -> list[str]:
    return [*map(columns.title_of, fields)]


def date_text(moment: date) -> str:
    return str(moment).removesuffix(" 00:00:00")


def ranking(ratings: Mapping[int, float], unranked: set[int]) -> dict[int, int | None]:
    """Players from best to worst, with their ranks. Equals keep their order and share a rank."""
    steps = {player: excel_round(rating * RANK_STEPS, 0) for player, rating in ratings.items()}
    ranks: dict[int, int | None] = {}
    first_at: dict[float, int] = {}
    ordered = sorted(steps, key=lambda player: (player in unranked, -steps[player]))
    for place, player in enumerate(ordered, 1):
        ranks[player] = None if player in unranked else first_at.setdefault(steps[player], place)
    return ranks


def history(standings: Standings, players: Collection[int] | None = None) -> Iterator[Played]:
    """A row a game or, for more than two sides, a row a side. `players` chooses their games."""
    for step in standings.steps():
        if players is not None and not any(p in players for side in step.game.sides for p in side):
            continue
        for side in range(len(step.moves) if step.game.others else 1):
            yield played(step, standings.names, side)


def opponents(sides: Sequence[str]) -> str:
    return ", ".join(sides) if len(sides) <= _NAMED else f"{len(sides)} others"


def played(step: Step, names: Sequence[str], side: int = 0) -> Played:
    """A game as one of its sides saw it, against the mean of the others."""
    game, own, others = step.game, step.moves[side], [*step.moves[:side], *step.moves[side + 1 :]]

    def shown(moves: Sequence[Move]) -> str:
        return " & ".join([names[move.player] for move in moves])

    concerned = own if game.others else [*own, *others[0]]
    provisional = [names[move.player] for move in concerned if move.is_provisional]
    notes = [game.log] * bool(game.log)
    notes += [f"{game.count:,} games"] * (game.count != 1)
    notes += [f"{PROVISIONAL}: {', '.join(provisional)}"] * bool(provisional)
    return Played(
        game.side_rows[side][0] if game.side_rows else game.row,
        None if game.moment == UNDATED else datetime_of(game.moment),
        shown(own),
        opponents([*map(shown, others)]),
        step.scores[side],
        step.expected[side],
        side_rating([move.before for move in own]),
        side_rating([side_rating([move.before for move in other]) for other in others]),
        side_rating([move.after for move in own]),
        side_rating([side_rating([move.after for move in other]) for other in others]),
        "; ".join(notes),
    )
