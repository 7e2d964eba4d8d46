"""Sides such as "Winner of game 3", and whom they stand for once that game has a result."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from elo_xl.core.cures import Mend
from elo_xl.core.model import DRAW
from elo_xl.core.outcomes import Award, Status
from elo_xl.core.players import names
from elo_xl.core.problems import Code, InputError, Problem


class Placeholder(NamedTuple):
    """The winner or the loser of the game with this number."""

    number: str
    is_winner: bool = True

    def __str__(self) -> str:
        return f"{'Winner' if self.is_winner else 'Loser'} of game {self.number}"


Slot = list[str] | Placeholder  # a side's names, or what stands for them
_Key = tuple[Hashable, str]  # a competition, and the number of a game in it


class Ending(Enum):
    """How a game stands, as far as a bracket cares."""

    FIRST_WON = auto()
    SECOND_WON = auto()
    DRAWN = auto()
    NO_WINNER = auto()  # a forfeit that both sides lost, or that does not say who won
    OPEN = auto()
    SET_ASIDE = auto()  # postponed or off, so another row may have its number

    @classmethod
    def of_score(cls, score: float) -> "Ending":
        """Give the ending of a played game from its first side's score."""
        if score == DRAW:
            return cls.DRAWN
        return cls.FIRST_WON if score > DRAW else cls.SECOND_WON

    @classmethod
    def of_award(cls, award: Award | None) -> "Ending":
        """Give the ending of a forfeit."""
        if not award or award.first == award.second:
            return cls.NO_WINNER
        return cls.FIRST_WON if award.first > award.second else cls.SECOND_WON

    @classmethod
    def of_unplayed(cls, status: Status | None, award: Award | None, remark: str) -> "Ending":
        """Give the ending of a row that is not rated. A `remark` is a word such as "postponed"."""
        if status is Status.AWARDED:
            return cls.of_award(award)
        return cls.SET_ASIDE if status is Status.OFF or remark else cls.OPEN

    @property
    def has_winner(self) -> bool:
        return self in (Ending.FIRST_WON, Ending.SECOND_WON)


class NumberedGame(NamedTuple):
    """One row of a bracket. A side that is BYE, or has no names, makes it a bye."""

    number: str
    sides: Sequence[Slot]
    ending: Ending = Ending.OPEN
    competition: Hashable = ""  # a placeholder names a game with the same one
    place: str = ""  # for messages, as "row 4"
    fault: Problem | None = None  # why a placeholder of it can never be known


# Takes a game's position in the list, and its sides as far as they are known.
Judge = Callable[[int, Sequence[Slot]], Ending]


def resolved(games: Sequence[NumberedGame], judge: Judge | None = None) -> list[NumberedGame]:
    """Give the same games, with names in place of each placeholder whose game has a winner.

    The games may be in any order. A placeholder that is not known yet stays, and one that can never
    be known gives its game a `fault`. `judge` gives each game's ending in place of its own, for a
    result that can be read only once the sides are known, as a winner's name is.
    """
    done = list(games)
    rows_of = _positions_by_number(games)
    waiting = set(range(len(games)))
    for at in feeders_first(games):
        waiting.remove(at)
        game = games[at]
        sides = list(game.sides)
        for seat, slot in enumerate(sides):
            if not isinstance(slot, Placeholder):
                continue
            feeders = [done[row] for row in rows_of.get((game.competition, slot.number), ())]
            try:
                sides[seat] = _side_for(slot, feeders)
            except InputError as error:
                game = game._replace(fault=error.problem)
        ending = judge(at, sides) if judge else game.ending
        done[at] = game._replace(sides=sides, ending=ending)
    for at in waiting:
        done[at] = games[at]._replace(fault=_never_known(games[at]))
    return done


def _placeholders_of(game: NumberedGame) -> list[Placeholder]:
    return [slot for slot in game.sides if isinstance(slot, Placeholder)]


def _positions_by_number(games: Sequence[NumberedGame]) -> dict[_Key, list[int]]:
    positions = defaultdict(list)
    for at, game in enumerate(games):
        positions[game.competition, game.number].append(at)
    return positions


def feeders_first(games: Sequence[NumberedGame]) -> Iterator[int]:
    """Give the positions of the games, each after those that its placeholders name.

    A game that waits for itself, however indirectly, is left out, as are those that wait for it.
    """
    rows_left = {key: len(rows) for key, rows in _positions_by_number(games).items()}
    followers: defaultdict[_Key, list[int]] = defaultdict(list)
    numbers_awaited = []
    for at, game in enumerate(games):
        keys = {(game.competition, slot.number) for slot in _placeholders_of(game)}
        awaited = [key for key in keys if key in rows_left]
        numbers_awaited.append(len(awaited))
        for key in awaited:
            followers[key].append(at)

    ready = deque(at for at, count in enumerate(numbers_awaited) if not count)
    while ready:
        at = ready.popleft()
        yield at
        key = games[at].competition, games[at].number
        rows_left[key] -= 1
        if rows_left[key]:
            continue
        for follower in followers[key]:
            numbers_awaited[follower] -= 1
            if not numbers_awaited[follower]:
                ready.append(follower)


def _never_known(game: NumberedGame) -> Problem:
    """Give the fault of a game that waits for itself, or for a circle of games."""
    placeholders = _placeholders_of(game)
    own = [slot for slot in placeholders if slot.number == game.number]
    if own:
        cause = f'"{own[0]}" names its own game'
    else:
        shown = " or ".join(f'"{slot}"' for slot in placeholders)
        cause = f"{shown} leads to games that wait for each other in a circle"
    return Problem(Code.NO_PLAYER, cause, cures=[Mend("give the number of an earlier game")])


def _side_for(placeholder: Placeholder, rows: Sequence[NumberedGame]) -> Slot:
    """Give the names that a placeholder stands for, or itself while they are not known.

    `rows` are those with its number. Refuse it if they can never give a winner.
    """
    if not rows:
        cause = f'"{placeholder}" names no game of its competition'
        cure = Mend("correct the number, or give both rows the same competition and season")
        raise InputError(cause, Code.NO_PLAYER, cures=[cure])
    game = deciding_row(rows)
    if game.fault or len(game.sides) != 2:
        return placeholder
    winner = winner_of(game)
    if winner is not None:
        side = game.sides[winner if placeholder.is_winner else 1 - winner]
        # The winner of a bye may itself be a placeholder, which is not this game's to show.
        return placeholder if isinstance(side, Placeholder) else side or [names.BYE.upper()]
    refuse_if_undecided(game)
    return placeholder


def is_bye(side: Slot) -> bool:
    """Say whether a side is nobody, so that the other goes on without a game."""
    if isinstance(side, Placeholder):
        return False
    return names.BYE in map(names.key, side) or not any(side)


def winner_of(game: NumberedGame) -> int | None:
    """Give 0 if the first of a game's two sides goes on, 1 if the second does, and else None."""
    first, second = game.sides
    if is_bye(first) or is_bye(second):
        return 0 if is_bye(second) else 1
    is_known = not _placeholders_of(game)
    if not is_known or not game.ending.has_winner:
        return None
    return 0 if game.ending is Ending.FIRST_WON else 1


def refuse_if_undecided(game: NumberedGame) -> None:
    """Refuse a game of a bracket that is over and has no winner."""
    if game.ending is Ending.DRAWN:
        cause = f"game {game.number}, in {game.place}, is a draw, and a knockout needs a winner"
        cures = [
            Mend("write W or L there for the first side", when="after a shoot-out"),
            Mend("add a row with the same game number and sides", when="for a replay"),
        ]
        raise InputError(cause, Code.NO_PLAYER, cures=cures)
    if game.ending is Ending.NO_WINNER:
        cause = f"game {game.number}, in {game.place}, is a forfeit with no winner"
        cures = [
            Mend("write +/- or -/+ there for who won"),
            Mend("type BYE for its winner", when="if nobody goes on"),
        ]
        raise InputError(cause, Code.NO_PLAYER, cures=cures)


def deciding_row(rows: Sequence[NumberedGame]) -> NumberedGame:
    """Of the rows that have one number, give that which says how the game stands.

    They may be a draw or a postponed game and its replay. Refuse rows that are different games.
    """
    first, *others = rows
    if not others:
        return first
    decided = [row for row in rows if row.ending.has_winner]
    still_open = [row for row in rows if row.ending is Ending.OPEN]
    winners = {side_key(row.sides[row.ending is Ending.SECOND_WON]) for row in decided}
    meetings = {frozenset(map(side_key, row.sides)) for row in rows}
    if len(meetings) > 1 or len(winners) + len(still_open) > 1:
        cause = f"the game number {first.number} is used twice, in {first.place} and "
        cure = Mend("give each game of a competition its own number")
        raise InputError(cause + others[-1].place, Code.NO_PLAYER, cures=[cure])
    set_aside = [row for row in rows if row.ending is Ending.SET_ASIDE]
    return (decided or still_open or set_aside or rows)[-1]


def side_key(side: Slot) -> Hashable:
    """Give a side as it is compared, whatever the order and the case of its names."""
    if isinstance(side, Placeholder):
        return side
    return frozenset(names.key(name) for name in side if name)
