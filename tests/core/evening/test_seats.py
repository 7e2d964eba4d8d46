"""Who has the first seat, when two have had it equally often."""

import pytest

import elo_xl


@pytest.mark.parametrize(("due", "other"), [("Ann", "Ben"), ("Ben", "Ann")])
def test_it_goes_to_whoever_last_had_the_second_seat_even_if_weaker(due, other):
    games = [("White", "Black", "Score"), (due, other, 0), (other, due, 1)]
    [board] = elo_xl.pair(games).pairings
    assert (board.player, board.opponent) == (due, other)
    assert board.player_rating < board.opponent_rating
