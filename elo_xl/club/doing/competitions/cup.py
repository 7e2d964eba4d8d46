"""Who goes on in a knockout.

A league's formulas cannot follow "Winner of game 3", so the winner's name is written in its place.
A game with no winner keeps its result, and is rated by it. A second row with the same number then
awards it to whoever went through.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from elo_xl.club.contest import Contest, number_in
from elo_xl.club.doing.competitions.draft import Draft
from elo_xl.club.lines import with_names


class Link(NamedTuple):
    """Where the winner of a game plays next."""

    game: str  # the number of that later game
    name: str  # what stands there for the winner now


def winner_of_game(number: object) -> str:
    return f"Winner of game {number}"


def links_in(contest: Contest) -> dict[str, Link]:
    """Give the link of each game but the final, by its number."""
    club = contest.club
    seats = {}
    for board in contest.boards:
        for name in board.players:
            seats[number_in(board.round), club.key(name)] = Link(board.game, name)
    links = {}
    for board in contest.boards:
        for name in (*board.players, winner_of_game(board.game)):
            link = seats.get((number_in(board.round) + 1, club.key(name)))
            if link and board.game:
                links[board.game] = link
    return links


def follow(draft: Draft, game: str, links: Mapping[str, Link]) -> list[str]:
    """Make the later games follow a game's result. Give, in words, the results that this clears.

    `links` are from before the result changed.
    """
    cleared = []
    while game in links:
        link = links[game]
        name = draft.contest.winner(game) or winner_of_game(game)
        if draft.club.key(name) == draft.club.key(link.name):
            break
        board, *deciders = draft.contest.rows_of(link.game)
        if not draft.club.is_open(board):
            cleared.append(draft.club.in_words(board))
        for row in deciders:
            draft.clear(row)
        seated = with_names(board, {draft.club.key(link.name): name}, draft.club.key)
        draft.replace(board, replace(seated, score=""))
        award_walkover(draft, link.game)
        game = link.game
    return cleared


def award_walkover(draft: Draft, game: str) -> None:
    """Award an open game whose sides are known, if one of them has withdrawn."""
    board = draft.contest.rows_of(game)[-1]
    gone = [name for name in board.players if draft.club.spelt(name) in draft.contest.withdrawn]
    if gone and draft.club.is_open(board) and not board.is_waiting:
        draft.forfeit(board, gone[0])
