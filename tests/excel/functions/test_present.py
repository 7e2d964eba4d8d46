"""The range of those who are present may have their ratings beside them."""

import pytest

from elo_xl.udfs import ELO_PAIR, ELO_TEAMS

GAMES = [["Winner", "Loser"], ["Ann", "Ben"], ["Cy", "Di"]]
RATED = [["Ann", 1600.0], ["Ben", 1500.0], ["Cy", None], ["Eve", 1412.5]]


@pytest.mark.parametrize(
    "present",
    [
        RATED,
        [["Player", "Rating"], *RATED, [None, None]],
        [[rank, *row] for rank, row in enumerate(RATED, 1)],
        [list(line) for line in zip(*RATED, strict=True)],
        [["Ann", "Ben"], ["Cy", "Eve"]],
    ],
)
def test_only_the_names_are_seated(present):
    everyone = ["Ann", "Ben", "Cy", "Eve"]
    assert sorted(row[1] for row in ELO_TEAMS(GAMES, present)[1:]) == everyone
    assert sorted(name for row in ELO_PAIR(GAMES, present)[1:] for name in row[1:3]) == everyone


@pytest.mark.parametrize(
    "present", [[[11, 12], [13, 14]], [[11, 1600], [12, 1500], [13, 1400], [14, 1300]]]
)
def test_players_may_have_numbers_for_names(present):
    games = [["Winner", "Loser"], [11, 12], [13, 14]]
    assert sorted(row[1] for row in ELO_TEAMS(games, present)[1:]) == ["11", "12", "13", "14"]
