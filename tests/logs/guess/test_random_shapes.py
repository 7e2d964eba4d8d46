"""A known season, written in random shapes, gives its own ratings or says that it may not."""

import random
from datetime import date, timedelta

import pytest

import elo_xl
from elo_xl.core.problems import or_none_if_refused
from tests.support.leagues import obvious_elo

NAMES = ["Ann", "Ben", "Cara", "Dev", "Eli", "Fay", "Gus"]
SIDES = [
    ("Player", "Opponent"),
    ("White", "Black"),
    ("Home", "Away"),
    ("Player 1", "Player 2"),
    ("team_a", "team_b"),
    ("Heim", "Gast"),
    ("Joueur", "Adversaire"),
    ("Local", "Visitante"),
    ("Green", "Purple"),
    ("Koti", "Vieras"),
]
SPELLINGS = [
    ("1", "0.5", "0"),
    ("W", "D", "L"),
    ("won", "draw", "lost"),
    ("1-0", "½-½", "0-1"),
    ("V", "N", "D"),
    ("Sieg", "Remis", "Niederlage"),
    ("3-1", "2-2", "0-2"),
    ("6-7(5) 6-3 7-6(2)", "6-3 3-6", "7-6(3) 4-6 6-7(4)"),
]
POINTS = {1: (3, 1), 0.5: (2, 2), 0: (0, 2)}


def spelt(dice, scores):
    words = dict(zip((1, 0.5, 0), dice.choice(SPELLINGS), strict=True))
    return [words[score] for score in scores]


def one_sides_result(dice, sides, games):
    side = dice.randrange(2)
    header = f"{sides[side]} {dice.choice(['result', 'score'])}"
    return {header: spelt(dice, [abs(side - score) for *_, score in games])}


def plain_result(dice, sides, games):
    header = dice.choice(["Result", "Score", "Résultat", "Ergebnis", "Tulos"])
    return {header: spelt(dice, [score for *_, score in games])}


def both_sides_points(dice, sides, games):
    shape = dice.choice(["{} score", "{} goals", "Tore {}", "Points {}", "{} maalit"])
    return {shape.format(sides[at]): [POINTS[game[2]][at] for game in games] for at in (0, 1)}


def a_name(dice, sides, games):
    header, score = dice.choice([("Winner", 1), ("Who won?", 1), ("Loser", 0), ("Häviäjä", 0)])
    return {header: ["draw" if game[2] == 0.5 else game[game[2] != score] for game in games]}


def decoys(dice, count):
    def drawn(options):
        return dice.choices(options, k=count)

    return {
        "Referee": drawn(NAMES),
        "Venue": drawn(["Club", "Online"]),
        "Board": drawn([1, 2, 3]),
        "Id": list(range(1, count + 1)),
        "Notes": drawn(["", "", "close game"]),
        "Old rating": drawn(range(1400, 1600)),
        "Minutes": drawn(range(20, 90)),
        "Sää": drawn(["sade", "pouta"]),
    }


def season_in_some_shape(seed):
    dice = random.Random(seed)
    games = [(*dice.sample(NAMES, 2), dice.choice([1, 1, 0.5, 0, 0])) for _ in range(24)]
    sides, tell = dice.choice(SIDES), dice.choice([one_sides_result, both_sides_points, a_name])
    tell = dice.choice([tell, tell, plain_result])
    columns = {sides[at]: [game[at] for game in games] for at in (0, 1)}
    columns |= tell(dice, sides, games)
    columns |= dice.sample(list(decoys(dice, len(games)).items()), dice.randrange(4))
    if dice.random() < 0.5:
        columns["Date"] = [str(date(2025, 1, 13) + timedelta(day)) for day in range(len(games))]
    header = dice.sample(list(columns), len(columns))
    if tell is plain_result:  # only its place says whose result it is
        places = sorted(map(header.index, sides))
        header[places[0]], header[places[1]] = sides
    rows = [list(row) for row in zip(*map(columns.get, header), strict=True)]
    strays = [
        [],
        [cell.upper() for cell in header],
        ["Total", *[len(games)] * (len(header) - 1)],
        [{sides[0]: "Ann", sides[1]: "(bye)"}.get(h, columns[h][0]) for h in header],
    ]
    for stray in dice.sample(strays, dice.choice([0, 0, 1, 2])):
        rows.insert(dice.randrange(1, len(rows) + 1), stray)
    return [*[["Our season"]] * dice.randrange(2), header, *rows], obvious_elo(games)


def test_the_right_ratings_or_a_word_of_doubt():
    quietly_right = 0
    for seed in range(400):
        rows, wanted = season_in_some_shape(seed)
        try:
            result = elo_xl.rate(rows)
        except elo_xl.InputError:
            continue
        if not result.warnings:
            assert result.ratings == pytest.approx(wanted), (seed, rows[:4])
            quietly_right += 1
    assert quietly_right > 100  # or doubting everything would pass


def test_any_reading_can_be_stated():
    logs = (season_in_some_shape(seed)[0] for seed in range(60))
    for rows in (each for log in logs for each in (log, log[2:])):  # also with no header
        if guessed := or_none_if_refused(elo_xl.rate, rows):
            assert elo_xl.rate(rows, rules=guessed.stated_rules).history == guessed.history, rows[
                :3
            ]
