"""The three systems and the matching, against brute force, published tables and their promises."""

import random
from itertools import combinations, product

import networkx
import pytest

from elo_xl.core.blossom import cheapest_pairs
from elo_xl.core.competition.systems import knockout, round_robin, swiss
from elo_xl.core.competition.systems.games import WinnerOf


def test_the_matching_costs_as_little_as_another_library_finds():
    for seed in range(60):
        chance = random.Random(seed)
        count = chance.choice([2, 8, 16, 24])
        most = chance.choice([3, 30, 1_000])
        costs = {pair: chance.randrange(most) for pair in combinations(range(count), 2)}
        graph = networkx.Graph()
        graph.add_weighted_edges_from((*pair, most - cost) for pair, cost in costs.items())
        theirs = networkx.max_weight_matching(graph, maxcardinality=True)
        ours = cheapest_pairs(count, lambda *pair, costs=costs: [costs[pair]])
        assert sorted(player for pair in ours for player in pair) == list(range(count))
        assert sum(costs[pair] for pair in ours) == sum(costs[min(p), max(p)] for p in theirs)


def every_round(seeds):
    """Give every way to pair these, in which None is the bye."""
    if not seeds:
        yield []
        return
    first, *others = seeds
    for other in others:
        for rest in every_round([seed for seed in others if seed != other]):
            yield [(first, other), *rest]


def seat_faults(players, first, second):
    """Count those who get a seat too often, and those who get one that is not due."""
    too_often = not_due = 0
    for seed, seat in ((first, 1), (second, -1)):
        had = list(players[seed].seats)
        too_often += had[-2:] == [seat, seat] or had.count(seat) + 1 - had.count(-seat) >= 3
        if had:
            due = -had[-1] if sum(had) == 0 else (1 if sum(had) < 0 else -1)
            not_due += seat != due
    return too_often, not_due


def judged(players, apart, pairs, may_turn):
    """Give a round's faults, the gravest first. With `may_turn`, each board has its best seats."""
    games = [pair for pair in pairs if pair[1] is not None]
    byes = [(players[one].byes, players[one].points, -one) for one, other in pairs if other is None]
    seats = []
    for one, other in games:
        ways = [(one, other), (other, one)] if may_turn else [(one, other)]
        seats.append(min(seat_faults(players, *way) for way in ways))
    return (
        sum(other in players[one].met for one, other in games),
        byes,
        sum(tuple(sorted(game)) in apart for game in games),
        sum(too_often for too_often, _ in seats),
        sum((players[one].points - players[other].points) ** 2 for one, other in games),
        sum(not_due for _, not_due in seats),
    )


def play(players, drawn, chance):
    for _, first, second in drawn:
        if second is None:
            had = players[first]
            players[first] = had._replace(points=had.points + 1, byes=had.byes + 1)
            continue
        score = chance.choice([0, 0, 0.5, 1, 1])
        for seed, other, gain, seat in ((first, second, score, 1), (second, first, 1 - score, -1)):
            had = players[seed]
            met = {*had.met, other}
            players[seed] = swiss.Player(had.points + gain, met, [*had.seats, seat], had.byes)


def test_each_swiss_round_is_the_best_of_all_and_is_refused_only_if_all_have_a_rematch():
    refused = 0
    for seed in range(50):
        chance = random.Random(seed)
        count = chance.randint(3, 8)
        players = [swiss.Player()] * count
        apart = set(combinations(sorted(chance.sample(range(count), seed % 4)), 2))
        while True:
            rounds = every_round([*range(count), *[None] * (count % 2)])
            best = min(judged(players, apart, pairs, may_turn=True) for pairs in rounds)
            drawn = swiss.next_round(players, apart)
            if best[0]:
                assert drawn is None
                refused += 1
                break
            assert judged(players, apart, [game[1:] for game in drawn], may_turn=False) == best
            play(players, drawn, chance)
    assert refused == 50


@pytest.mark.parametrize("count", [16, 21, 40])
def test_seeded_events_keep_every_promise(count):
    for seed in range(5):
        chance = random.Random(seed)
        players = [swiss.Player()] * count
        for _ in range(6):
            play(players, swiss.next_round(players), chance)
            for player in players:
                assert len(player.met) == len(player.seats)
                assert player.byes <= 1
                assert abs(sum(player.seats)) < 3
                assert abs(sum(player.seats[-3:])) < 3


def test_the_top_half_meets_the_bottom_half_in_order():
    first_round = swiss.next_round([swiss.Player()] * 9)
    assert [game[1:] for game in first_round] == [(0, 4), (5, 1), (2, 6), (7, 3), (8, None)]
    # The last of five leaders meets the first of the rest.
    later = swiss.next_round([swiss.Player(1)] * 5 + [swiss.Player(0)] * 5)
    assert [sorted(game[1:]) for game in later] == [[0, 2], [1, 3], [4, 5], [6, 8], [7, 9]]


def rounds_in_words(drawn):
    rounds = {}
    for number, first, second in drawn:
        game = f"{first + 1}-{'bye' if second is None else second + 1}"
        rounds[number] = f"{rounds.get(number, '')} {game}".strip()
    return list(rounds.values())


def test_bergers_tables():
    assert rounds_in_words(round_robin.all_rounds(6, 1)) == [
        "1-6 2-5 3-4",
        "6-4 5-3 1-2",
        "2-6 3-1 4-5",
        "6-5 1-4 2-3",
        "3-6 4-2 5-1",
    ]
    first_leg = ["2-3 1-bye", "1-2 3-bye", "3-1 2-bye"]
    second_leg = ["3-2 1-bye", "2-1 3-bye", "1-3 2-bye"]
    assert rounds_in_words(round_robin.all_rounds(3, 2)) == first_leg + second_leg


def test_two_legs_have_each_meeting_once_each_way():
    for count in range(2, 14):
        games = [game[1:] for game in round_robin.all_rounds(count, 2) if game.second is not None]
        assert sorted(games) == [(a, b) for a, b in product(range(count), repeat=2) if a != b]


def test_a_bracket_is_seeded_and_gives_byes_to_the_top():
    assert rounds_in_words(knockout.bracket(8)[:4]) == ["1-8 4-5 2-7 3-6"]
    assert knockout.bracket(6) == [
        (1, 3, 4),
        (1, 2, 5),
        (2, 0, WinnerOf(1)),
        (2, 1, WinnerOf(2)),
        (3, WinnerOf(3), WinnerOf(4)),
    ]


def test_those_kept_apart_change_lines_within_their_band():
    # 8 goes to the other half, so that it can meet 1 only in the final.
    assert rounds_in_words(knockout.bracket(8, {(0, 7)})[:4]) == ["1-7 4-5 2-8 3-6"]
    # Nobody gives up a bye for it.
    assert knockout.bracket(5, {(3, 4)}) == knockout.bracket(5)
