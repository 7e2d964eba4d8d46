"""A round robin or a knockout that a league has drawn already: its games that are still to come."""

from collections import Counter

from elo_xl.core import model
from elo_xl.core.competition.systems.games import Scheduled
from elo_xl.core.cures import UseJob
from elo_xl.core.forecast.predictions import Fixture
from elo_xl.core.forecast.schedule import Schedule
from elo_xl.core.problems import InputError
from elo_xl.jobs.evening import Evening
from elo_xl.values.non_names import is_somebody


def is_drawn(schedule: Schedule, evening: Evening) -> bool:
    """Say whether these are the rows of a competition that a league's Settings lists."""
    return any((row.log, row.row) in evening.reading.competition_rows for row in schedule.rows())


def games_to_come(schedule: Schedule, evening: Evening) -> list[Scheduled]:
    """Give the games with no result, on the boards that they were drawn on. Refuse if none is."""
    if not schedule.fixtures:
        cure = UseJob("points", when="for its table")
        raise InputError("every game of this competition has its result", cures=[cure])
    games = [row for row in schedule.rows() if not (isinstance(row, Fixture) and row.is_bye)]
    in_order = sorted({(_number_in(game.round), _number_in(game.number)) for game in games})
    boards_so_far = Counter[int]()
    boards = {}
    for round_number, number in in_order:
        boards_so_far[round_number] += 1
        boards[round_number, number] = boards_so_far[round_number]
    rows = []
    for game in schedule.fixtures:
        board = boards[_number_in(game.round), _number_in(game.number)]
        rows.append(_row_of(game, board, evening))
    return sorted(rows, key=lambda row: (row.round, row.board))


def _number_in(label: str) -> int:
    return int(label) if label.isdecimal() and len(label) < 10 else 0


def _row_of(game: Fixture, board: int, evening: Evening) -> Scheduled:
    def rating_of(name: str) -> float | None:
        if not is_somebody(name):
            return None
        return evening.standings.rating_in(season=0, player=evening.roster.number(name))

    player, opponent = (" & ".join(side) for side in game.sides[:2])
    player_rating = rating_of(player)
    opponent_rating = rating_of(opponent)
    expected = None
    if player_rating is not None and opponent_rating is not None:
        lead = evening.rules.lead(player_rating, opponent_rating, game.neutral)
        expected = model.expectation(lead)
    return Scheduled(
        board=board,
        player=player,
        opponent=opponent,
        partner=None,
        opponent_partner=None,
        player_rating=player_rating,
        opponent_rating=opponent_rating,
        expected=expected,
        note=game.remark,
        round=_number_in(game.round),
        game=_number_in(game.number) or None,
    )
