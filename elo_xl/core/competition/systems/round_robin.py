"""All play all, by Berger's tables."""

from collections.abc import Iterator

from elo_xl.core.competition.systems.games import Drawn

MOST_GAMES = 10_000


def game_count(players: int, legs: int) -> int:
    return players * (players - 1) // 2 * legs


def all_rounds(players: int, legs: int) -> list[Drawn]:
    """Give every round, each with its games and then any bye. Each leg exchanges the seats."""
    size = players + players % 2  # in an odd field, whoever meets the last number has a bye
    drawn = []
    for at in range(legs * (size - 1)):
        leg, round_of_leg = divmod(at, size - 1)
        byes = []
        for first, second in _berger_round(size, round_of_leg):
            if players in (first, second):
                byes.append(Drawn(at + 1, min(first, second), None))
            elif leg % 2:
                drawn.append(Drawn(at + 1, second, first))
            else:
                drawn.append(Drawn(at + 1, first, second))
        drawn += byes
    return drawn


def _berger_round(size: int, number: int) -> Iterator[tuple[int, int]]:
    """Give the games of one round, counted from 0, of the table for an even number of players.

    All but the last stand in a circle, which turns by half the field each round. The last meets the
    player at its head, and the others meet across it.
    """
    last = size - 1
    head = number * (size // 2) % last
    yield (last, head) if number % 2 else (head, last)
    for distance in range(1, size // 2):
        yield (head + distance) % last, (head - distance) % last
