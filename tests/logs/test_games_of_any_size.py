"""Games of every size, in every shape of log, against a slow twin and through every way."""

import csv
import json
from dataclasses import replace
from random import Random

import openpyxl
import pytest

import elo_xl
from elo_xl.udfs import ELO_HISTORY, ELO_LEADERBOARD
from tests.support import game_logs as logs
from tests.support import twin

SPLIT = {"team separator": "&"}
COUNTED = {"count column": "Times"}
# The shape of the log, the games in it, and the rules that it needs.
KINDS = {
    "singles": (logs.two_cells, {}, {}),
    "teams in cells": (logs.two_cells, {"members": (1, 5)}, SPLIT),
    "teams in columns": (logs.column_a_member, {"members": (2, 5)}, {}),
    "share": (logs.two_cells, {}, {"scoring": "share"}),
    "share in teams": (logs.column_a_member, {"members": (3, 3)}, {"scoring": "share"}),
    "each": (logs.two_cells, {"ties": False}, {"scoring": "each"}),
    "each in teams": (
        logs.two_cells,
        {"members": (1, 3), "ties": False},
        SPLIT | {"scoring": "each"},
    ),
    "each by rows": (logs.row_a_member, {"members": (1, 3), "ties": False}, {"scoring": "each"}),
    "counts": (logs.counted, {"most_count": 4}, COUNTED),
    "counted shares": (logs.counted, {"most_count": 4}, COUNTED | {"scoring": "share"}),
    "counted series": (
        logs.counted,
        {"most_count": 4, "ties": False},
        COUNTED | {"scoring": "each"},
    ),
    "finishing order": (logs.finishing_order, {"sides": (2, 6), "ties": False}, {}),
    "teams in order": (
        logs.finishing_order,
        {"sides": (3, 4), "members": (1, 3), "ties": False},
        SPLIT,
    ),
    "one winner": (logs.one_winner, {"sides": (2, 6), "ties": False}, {}),
    "points each": (logs.points_each, {"sides": (2, 6)}, {}),
    "a row a player": (logs.row_a_player, {"sides": (2, 6)}, {}),
    "a row a member": (logs.row_a_member, {"sides": (2, 4), "members": (1, 4)}, {}),
}
# As the package takes them, and as the twin does.
K_RULES = [
    ({"k": 20}, {"k": 20}),
    ({"provisional games": "2;5", "provisional k": "60;45"}, {"steps": [(2, 60), (5, 45)]}),
    ({"top rating": 1510, "top k": 10}, {"top": (1510, 10)}),
    *(({"period": period}, {"period": period}) for period in ("day", "week", "month")),
]
every_kind = pytest.mark.parametrize("kind", KINDS)


def seeded(kind, seed, **changes):
    shape, options, rules = KINDS[kind]
    games = logs.matches(Random(f"{kind} {seed}"), **options | changes)
    if shape is logs.one_winner:
        games = [replace(m, points=[int(p == max(m.points)) for p in m.points]) for m in games]
    return shape, games, rules


def figures(rows):
    return {row[1]: tuple(row[2:8]) for row in rows}


def close_to(table):
    return {name: pytest.approx(row, abs=1e-8) for name, row in table.items()}


def rated(log, rules):
    return figures(elo_xl.rate(log, rules=rules).leaderboard)


def test_the_twin_on_a_game_worked_by_hand():
    # At K 16 a pair, Ann and Ben draw, and each takes 8 from the side of Cy and Di.
    found = twin.table([twin.Match(None, [["Ann"], ["Ben"], ["Cy", "Di"]], [5, 5, 1])])
    assert found["Ann"] == found["Ben"] == (1508, 1, 0, 1, 0, 1508)
    assert found["Cy"] == found["Di"] == (1484, 1, 0, 0, 1, 1500)


@every_kind
def test_equals_the_twin(kind):
    for seed in range(10):
        shape, games, rules = seeded(kind, seed)
        for_twin = {"scoring": rules.get("scoring", "result")}
        for ours, its in Random(seed).sample(K_RULES, seed % 5):
            rules, for_twin = rules | ours, for_twin | its
        assert rated(shape(games), rules) == close_to(twin.table(games, **for_twin)), (seed, rules)


@pytest.mark.parametrize(
    "shape", [logs.two_cells, logs.points_each, logs.row_a_player, logs.row_a_member]
)
@pytest.mark.parametrize("rules", [{}, {"period": "week", "provisional games": 3}])
def test_two_sides_give_exactly_the_numbers_of_a_plain_log(shape, rules):
    games = logs.matches(Random(2), size=80)
    plain = [["Date", "Player", "Opponent", "Score"]]
    plain += [[str(m.day), *m.sides[0], *m.sides[1], twin.result(*m.points)] for m in games]
    assert rated(shape(games), rules) == rated(plain, rules)


@pytest.mark.parametrize("kind", [k for k in KINDS if KINDS[k][0] is not logs.finishing_order])
def test_the_order_of_sides_and_members_does_not_matter(kind):
    shape, games, rules = seeded(kind, "order")
    random, shuffled = Random(3), []
    for match in games:
        order = random.sample(logs.entries(match), len(match.sides))
        sides = [random.sample(side, len(side)) for side, _ in order]
        shuffled.append(replace(match, sides=sides, points=[points for _, points in order]))
    assert rated(shape(shuffled), rules) == close_to(rated(shape(games), rules))


@every_kind
def test_the_sum_is_kept_where_sides_are_equal_in_size_and_k(kind):
    most = KINDS[kind][1].get("members", (1, 1))[1]
    shape, games, rules = seeded(kind, "sum", members=(most, most))
    for period in ("game", "week"):
        ratings = elo_xl.rate(shape(games), rules=rules, period=period).ratings.values()
        assert max(ratings) > 1510
        assert sum(ratings) == pytest.approx(1500 * len(ratings), abs=1e-8)


@every_kind
def test_every_way_gives_the_same_table(run, kind):
    shape, games, rules = seeded(kind, "ways")
    log = shape(games)
    rules = (
        rules | K_RULES[1][0] | K_RULES[2][0] | {"show": "change;move;form;win rate;performance"}
    )
    wanted = [
        pytest.approx([None if cell == "" else cell for cell in row], abs=1e-8)
        for row in elo_xl.rate(log, rules=rules).leaderboard
    ]
    with open("log.csv", "w", newline="") as file:
        csv.writer(file).writerows(log)
    command = ["rate", "log.csv", *(f"--{n.replace(' ', '-')}={v}" for n, v in rules.items())]
    done = run(*command, "--format", "json")
    assert "Warning:" not in done.err
    assert run(*command, "-o", "report.xlsx").status == 0
    sheet = openpyxl.load_workbook("report.xlsx")["Leaderboard"]
    reported = [[*row] for row in sheet.iter_rows(min_row=5, values_only=True)]
    for row, own in zip(reported, wanted, strict=True):
        if " " in row[11] or not row[11].isalpha():  # a report's form has places for letters
            assert len(row[11].split()) == len(own.expected[11])
            row[11] = own.expected[11]
    for rows in (
        [row.values() for row in json.loads(done.out)],
        ELO_LEADERBOARD(log, [list(rule) for rule in rules.items()])[1:],
        reported,
    ):
        found = [[None if cell == "" else cell for cell in row] for row in rows]
        assert found == wanted


@every_kind
def test_change_and_move_are_from_the_twins_earlier_table(kind):
    shape, games, rules = seeded(kind, "since")
    since, scoring = games[14].day, rules.get("scoring", "result")
    then = twin.table([match for match in games if match.day <= since], scoring=scoring)
    assert rated(shape(games), rules | {"as of": str(since)}) == close_to(then)
    result = elo_xl.rate(shape(games), rules=rules, show="change;move", since=str(since))
    for row in result.leaderboard:
        rating = then.get(row.player, [1500])[0]
        rank = 1 + sum(other[0] > rating + 1e-6 for other in then.values())
        assert row.change == pytest.approx(row.rating - rating, abs=1e-8)
        assert row.move == (rank - row.rank if row.player in then else None)


@pytest.mark.parametrize("kind", ["each", "counts", "counted series"])
def test_summed_votes_fit_as_one_row_a_vote(kind):
    shape, games, rules = seeded(kind, "fit", size=150)
    votes = [["Player", "Opponent", "Score"]] + [
        [*match.sides[0], *match.sides[1], score]
        for match in games
        for score in twin.scores(*match.points, rules.get("scoring")) * match.count
    ]
    summed = elo_xl.fit(shape(games), rules=rules).leaderboard
    assert summed == [pytest.approx(tuple(row), abs=1e-4) for row in elo_xl.fit(votes).leaderboard]


@pytest.mark.parametrize("kind", ["finishing order", "one winner", "points each"])
def test_elo_history_refuses_a_row_of_three_sides(kind):
    shape, games, _ = seeded(kind, "history", sides=(3, 3))
    refusal = str(ELO_HISTORY(shape(games)))
    assert "Invalid inputs: " in refusal and "give each player a row" in refusal
    assert len(elo_xl.rate(shape(games)).history) == 3 * len(games)


@pytest.mark.parametrize("kind", ["a row a player", "a row a member"])
def test_elo_history_lines_up_with_a_row_for_each_player(kind):
    shape, games, _ = seeded(kind, "history", size=12)
    log, spill = shape(games), ELO_HISTORY(shape(games))
    after = [twin.table(games[:played]) for played in range(len(games) + 1)]
    assert len(spill) == len(log)
    for row, ((game, _, name, *_), line) in enumerate(zip(log[1:], spill[1:], strict=True), 2):
        side = next(side for side in games[game - 1].sides if name in side)
        assert (line[0], line[2]) == (row, " & ".join(side))
        assert line[8] == pytest.approx(sum(after[game][each][0] for each in side) / len(side))
