"""The ways to fill one board after another, down a list of players sorted by rating.

A board takes the best player who is still free, and others at most `REACH` places further down.
So all that later boards need to know is which of the next few places are gone: a state. Places
count from 0 at the one where the board would start if nobody had been passed over.
"""

from collections.abc import Iterator
from functools import cache
from itertools import combinations, count
from typing import NamedTuple

REACH = 5

State = tuple[int, ...]  # the free places, as far as a board can reach


class Move(NamedTuple):
    """One way to choose the players of one game, from a list sorted by rating.

    A state is a pattern of nearby players who are still free: before this game, and after it.
    """

    state: int  # by its position among the states, of which 0 has nobody passed over
    places: tuple[int, ...]  # of the player, the opponent and any partners, down the list
    next_state: int


@cache
def moves_for(seats: int) -> list[Move]:
    """Give every way to choose the `seats` players of the next game, down a list by rating.

    Ways after which someone must be left over are dropped. They are in order of state, which is the
    pattern of players still free. Within one, nearer players come first, and win a tie.
    """
    moves = _all_moves(seats)
    can_end = _states_that_can_end(moves)
    renumbered = {state: position for position, state in enumerate(sorted(can_end))}
    return [
        Move(renumbered[move.state], move.places, renumbered[move.next_state])
        for move in moves
        if move.next_state in can_end
    ]


def _all_moves(seats: int) -> list[Move]:
    """Give every way to choose a game's `seats` players, for each pattern of players still free.

    It starts with everyone free, and follows each choice to the pattern, or state, that it leaves.
    """
    states = [tuple(range(REACH + 1))]
    moves = []
    for position, state in enumerate(states):  # the list grows as states are found
        for places in _boards(state, seats):
            next_state = _after(state, places)
            if next_state not in states:
                states.append(next_state)
            moves.append(Move(position, places, states.index(next_state)))
    return moves


def _states_that_can_end(moves: list[Move]) -> set[int]:
    """Give the patterns of free players, by number, from which everyone can still get a game.

    Those are the ones from which some `moves` lead back to pattern 0, with nobody passed over.
    """
    can_end = {0}
    while True:
        one_move_away = {move.state for move in moves if move.next_state in can_end}
        if one_move_away <= can_end:
            return can_end
        can_end |= one_move_away


def states_for(seats: int) -> range:
    """Give the numbers of the patterns of free players that can arise, with `seats` to a game."""
    return range(moves_for(seats)[-1].state + 1)


def _boards(state: State, seats: int) -> Iterator[tuple[int, ...]]:
    """Give each way to make a game of the best free player and others who are free.

    `state` has the free places in the list by rating. A way is the places of the player and the
    opponent, and in doubles of their partners: (0, 1, 2) gives (0, 1) and (0, 2) in singles.
    """
    first, *others = state
    for chosen in combinations(others, seats - 1):
        if seats == 2:
            yield first, *chosen
        else:
            for partner in reversed(chosen):
                opponent, their_partner = (place for place in chosen if place != partner)
                yield first, opponent, partner, their_partner


def _after(state: State, taken: tuple[int, ...]) -> State:
    """Give the places that are free for the next game, once this one has `taken` some.

    `state` has those that were free, in the list by rating. The result is counted from where the
    next game would usually start, so a player who was passed over has a place below 0.
    """

    def is_free(place: int) -> bool:
        was_free = place in state or place > state[0] + REACH
        return was_free and place not in taken

    first = next(place for place in count(state[0]) if is_free(place))
    in_reach = range(first, first + REACH + 1)
    return tuple(place - len(taken) for place in in_reach if is_free(place))
