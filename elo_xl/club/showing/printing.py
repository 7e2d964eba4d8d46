"""A round that is on Games as the result of `pair` or `teams`, to be written in any format."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from elo_xl.club.lines import BYE_SIDE, Line
from elo_xl.club.night import Round, play_in
from elo_xl.club.showing.cards import Cards
from elo_xl.club.showing.tonight import rematch_notes
from elo_xl.club.state import Club
from elo_xl.core.evening.pairing import Pairing
from elo_xl.jobs.pair import PairResult
from elo_xl.jobs.result import Result
from elo_xl.jobs.sharing import sharing_of
from elo_xl.jobs.teams import Member, TeamsResult
from elo_xl.values.non_names import is_placeholder

_LONGEST_NAME = 150  # of a club, in a title


def result_of(club: Club, typed: Round, title: str = "", by_game_number: bool = False) -> Result:
    """Give a round as a result that follows the rules short names and listed players."""
    sound = [club.respelt(line) for line in typed.lines if line.row not in club.faults]
    shown = Round(typed.label, sound)
    cards = Cards(club, shown.lines)
    play = play_in(club, shown)
    name = club.contents.name[:_LONGEST_NAME]
    title = title or (f"{name}: {shown.title[:40]}" if name else shown.title)
    rules = replace(club.contents.rules, title=title, doubles=play == "doubles")
    reading = replace(club.reading, problems=[])
    sharing = sharing_of(club.standings, passed_over={})

    board_numbers = typed.board_numbers(club)
    # A cup's games keep the numbers that the screen and "Winner of game 4" give them.
    if by_game_number and all(board.game.isdecimal() for board in shown.boards):
        board_numbers = {board.row: int(board.game) for board in shown.boards}

    result: Result
    if play == "teams" or any(len(board.sides) > 2 for board in shown.boards):
        games = _games_of_teams(shown, board_numbers)
        result = TeamsResult(reading, rules, [], _members(shown, cards), games, sharing=sharing)
    else:
        pairings = _pairings(club, shown, cards, board_numbers)
        result = PairResult(reading, rules, [], pairings, sharing=sharing)
    if not rules.short_names:
        return result
    return result.with_short_names(club.short_names)


def _members(shown: Round, cards: Cards) -> list[Member]:
    """Give a row for each player of each team, with the ratings before its first game."""
    # By number, each team with any latecomer, and its first board.
    teams: dict[int, tuple[tuple[str, ...], Line]] = {}
    numbers = shown.team_numbers
    for board in shown.boards:
        for side in board.sides:
            earlier_side, first_board = teams.get(numbers[side], ((), board))
            teams[numbers[side]] = max(earlier_side, side, key=len), first_board
    members = []
    for number, (side, board) in teams.items():
        team_rating = cards.side_rating(board, side)
        for name in side:
            members.append(Member(number, name, cards.rating_before(board, name), team_rating))
    return members


def _games_of_teams(shown: Round, board_numbers: Mapping[int, int]) -> dict[int, list[int]]:
    """Give the teams on each board, by its number. A lone game of all the teams needs no list."""
    if len(shown.boards) < 2:
        return {}
    numbers = shown.team_numbers
    return {
        board_numbers[board.row]: [numbers[side] for side in board.sides] for board in shown.boards
    }


def _pairings(
    club: Club, shown: Round, cards: Cards, board_numbers: Mapping[int, int]
) -> list[Pairing]:
    is_of_night = not any(line.competition for line in shown.lines)
    notes = rematch_notes(club, shown) if is_of_night else {}
    rows = [
        _row_of_board(board_numbers[board.row], board, cards, notes.get(board.row, ""))
        for board in shown.boards
    ]
    for bye in shown.byes:
        for name in bye.players:
            rating = club.rating(name)
            rows.append(
                Pairing(None, name, BYE_SIDE[0], None, None, rating, None, None, "sits out")
            )
    return rows


def _row_of_board(number: int, board: Line, cards: Cards, note: str) -> Pairing:
    first, second = board.sides

    def rating_of(side: Sequence[str]) -> Any:
        """Give a side's rating. As in a schedule from `pair`, one that is not known has none."""
        return None if is_placeholder(side[0]) else cards.side_rating(board, side)

    return Pairing(
        board=number,
        player=first[0],
        opponent=second[0],
        partner=first[1] if len(first) > 1 else None,
        opponent_partner=second[1] if len(second) > 1 else None,
        player_rating=rating_of(first),
        opponent_rating=rating_of(second),
        expected=None if board.is_waiting else cards.expected(board),
        note=note,
    )
