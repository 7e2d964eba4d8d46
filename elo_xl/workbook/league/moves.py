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
    """One way to fill a board, and the state that it leaves for the next board."""

    state: int  # by its position among the states, of which 0 has nobody passed over
    places: tuple[int, ...]  # by seat
    next_state: int


@cache
def moves_for(seats: int) -> list[Move]:
    """Give the moves in order of state. Within one, nearer players come first, and win a tie."""
    moves = _all_moves(seats)
    can_end = _states_that_can_end(moves)
    renumbered = {state: position for position, state in enumerate(sorted(can_end))}
    return [
        Move(renumbered[move.state], move.places, renumbered[move.next_state])
        for move in moves
        if move.next_state in can_end
    ]


def _all_moves(seats: int) -> list[Move]:
    """Give every move from every state that can be reached from the first."""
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
    """Give the states from which some moves lead back to state 0, with nobody passed over."""
    can_end = {0}
    while True:
        one_move_away = {move.state for move in moves if move.next_state in can_end}
        if one_move_away <= can_end:
            return can_end
        can_end |= one_move_away


def states_for(seats: int) -> range:
    """Give the numbers of all states."""
    return range(moves_for(seats)[-1].state + 1)


def _boards(state: State, seats: int) -> Iterator[tuple[int, ...]]:
    """Give each way to seat a board with the best free player, as places by seat."""
    first, *others = state
    for chosen in combinations(others, seats - 1):
        if seats == 2:
            yield first, *chosen
        else:
            for partner in reversed(chosen):
                opponent, their_partner = (place for place in chosen if place != partner)
                yield first, opponent, partner, their_partner


def _after(state: State, taken: tuple[int, ...]) -> State:
    """Give the state that the next board finds, when this one has taken some places."""

    def is_free(place: int) -> bool:
        was_free = place in state or place > state[0] + REACH
        return was_free and place not in taken

    first = next(place for place in count(state[0]) if is_free(place))
    in_reach = range(first, first + REACH + 1)
    return tuple(place - len(taken) for place in in_reach if is_free(place))
