"""Teams, against brute force."""

import random
from collections import defaultdict
from itertools import combinations, product
from statistics import fmean

import openpyxl
import pytest

import elo_xl
from elo_xl.udfs import ELO_TEAMS
from tests.support.leagues import grid, write_log


def seeded(seed, size):
    dice = random.Random(seed)
    return dice, {f"P{number}": dice.gauss(1500, 200) for number in range(size)}


def split(start, count, apart=()):
    teams = defaultdict(list)
    rows = elo_xl.teams([], start, teams=count, apart=apart).teams
    for row in rows:
        teams[row.team].append(row.player)
    assert sorted(row.player for row in rows) == sorted(start)
    assert is_allowed(teams.values(), apart) and len(teams) == count
    for row in rows:
        assert row.team_rating == pytest.approx(fmean(map(start.get, teams[row.team])))
    return teams.values()


def is_allowed(teams, apart):
    sizes = [*map(len, teams)]
    return max(sizes) - min(sizes) <= 1 and all(len({*team} & {*apart}) < 2 for team in teams)


def gap(teams, start):
    means = [fmean(map(start.get, team)) for team in teams]
    return max(means) - min(means)


@pytest.mark.parametrize("seed", range(24))
def test_no_split_is_more_even(seed):
    count = 2 + seed % 3
    dice, start = seeded(seed, random.Random(seed).randrange(count, {2: 12, 3: 9, 4: 8}[count]))
    apart = dice.sample([*start], dice.randrange(count + 1))
    splits = (
        [[name for name, its in zip(start, places, strict=True) if its == t] for t in range(count)]
        for places in product([0], *[range(count)] * (len(start) - 1))
    )
    least = min(gap(teams, start) for teams in splits if is_allowed(teams, apart))
    assert gap(split(start, count, apart), start) == pytest.approx(least, abs=1e-6)


def test_twenty_in_two_teams():
    _, start = seeded(1, 20)
    total = sum(start.values())
    least = min(abs(2 * sum(ten) - total) / 10 for ten in combinations(start.values(), 10))
    assert gap(split(start, 2), start) == pytest.approx(least, abs=1e-6)


@pytest.mark.parametrize(
    ("size", "count", "most"), [(21, 2, 3), (30, 3, 5), (31, 6, 15), (300, 7, 1)]
)
def test_larger_splits_are_near_even(size, count, most):
    for seed in range(5):
        dice, start = seeded(seed, size)
        assert gap(split(start, count, dice.sample([*start], count)), start) < most


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ({"teams": 4}, "4 teams need more than the 3 players"),
        ({"apart": "Ann;Ben;Cy"}, "3 players cannot be kept apart in 2 teams"),
        ({"apart": "Ann;Bem"}, r'"Bem" is to be kept apart, but is not present \(is it "Ben"'),
        ({"apart": "Ann;Ben", "absent": "Ben"}, "not present"),
        ({"teams": 1}, "from 2"),
    ],
)
def test_what_is_refused(rules, words):
    with pytest.raises(elo_xl.InputError, match=words):
        elo_xl.teams(grid("Winner,Loser / Ann,Ben / Ann,Cy"), **rules)


def test_the_expected_scores_and_the_report(run):
    log = write_log("log.csv", [("Ann", "Ben", 1)], ["Player", "Opponent", "Score"])
    done = run("teams", log, "--k", 400, "-o", "teams.xlsx")
    assert "Expected score against the others: team 1 0.909, team 2 0.091." in done.err
    assert [*openpyxl.load_workbook("teams.xlsx")["Teams"].values][3:] == [
        ("Team", "Player", "Rating", "Team rating"),
        (1, "Ann", 1700, 1700),
        (2, "Ben", 1300, 1300),
    ]


def test_a_spill_ends_with_any_warning():
    log = grid("Winner,Loser / Ann,Ben")
    assert ELO_TEAMS(log)[1:] == [[1, "Ann", 1516, 1516], [2, "Ben", 1484, 1484]]
    assert ELO_TEAMS(log, [["Ann", "Bem"]])[3][0].startswith('Warning: "Bem" is not known')
