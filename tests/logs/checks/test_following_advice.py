"""Whoever knows their own log, and does what each message says, ends with the right table."""

import random
import re

import pytest

import elo_xl
from tests.support.leagues import obvious_elo

NAMES = ["Ann", "Ben", "Cara", "Dev", "Eli", "Fay", "Gus"]
SIDES = [("Koti", "Vieras"), ("mc1", "mc2"), ("Home", "Away"), ("Oyuncu", "Rakip")]
WORDS = ["W D L", "voitto tasan tappio", "V N D", "G B M", "Z R P", "1 X 2"]
MOST_STEPS = 5


def words(dice, games):
    title, spelt = dice.choice(["Result", "Tulos"]), dice.choice(WORDS).split()
    meant = ";".join(map("=".join, zip(spelt, ("win", "draw", "loss"), strict=True)))
    cells = [spelt[int(2 - 2 * score)] for *_, score in games]
    return {title: cells}, {"score column": title, "results": meant}


def points(dice, games):
    titles = dice.choice([("maalit", "vastaan"), ("for", "against"), ("m1", "m2")])
    own = [dice.randrange(3, 9) for _ in games]
    other = [each + 1 - int(2 * score) for each, (*_, score) in zip(own, games, strict=True)]
    rules = dict(zip(("score column", "opponent score column"), titles, strict=True))
    return dict(zip(titles, (own, other), strict=True)), rules


def a_name(dice, games):
    role, title = dice.choice([("winner", "Voittaja"), ("loser", "Häviäjä")])
    cells = ["draw" if g[2] == 0.5 else g[g[2] == (role == "loser")] for g in games]
    return {title: cells}, {f"{role} column": title}


def a_row_a_game(dice, games):
    sides = dice.choice(SIDES)
    columns, truth = dice.choice([words, points, a_name])(dice, games)
    columns = {title: [game[at] for game in games] for at, title in enumerate(sides)} | columns
    return columns, truth | {"player column": sides[0], "opponent column": sides[1]}


def winner_first(dice, games):
    games[:] = [(one, other, 1) for one, other, _ in games]
    columns = {"Häviäjä": [game[1] for game in games], "Voittaja": [game[0] for game in games]}
    return columns, {"winner column": "Voittaja", "loser column": "Häviäjä"}


def a_row_a_player(dice, games):
    titles = [
        dice.choice(each) for each in (["Peli", "Game"], ["Nimi", "Player"], ["Sija", "Place"])
    ]
    rows = [
        (number, name, 1 + (score == at))
        for number, (*sides, score) in enumerate(games, 1)
        for at, name in enumerate(sides)
    ]
    rules = dict(zip(("game column", "player column", "place column"), titles, strict=True))
    return dict(zip(titles, zip(*rows, strict=True), strict=True)), rules


def a_grid(dice, games):
    scored = [{one: 10 + 2 * score, other: 11} for one, other, score in games]
    columns = {name: [each.get(name, "") for each in scored] for name in NAMES}
    return columns, {"grid columns": ";".join(NAMES)}


def odd_log(seed):
    dice = random.Random(seed)
    games = [(*dice.sample(NAMES, 2), dice.choice([1, 1, 0.5, 0, 0])) for _ in range(24)]
    shape = dice.choice([*[a_row_a_game] * 4, winner_first, a_row_a_player, a_grid])
    columns, truth = shape(dice, games)
    decoys = {"Tuomari": NAMES, "Sää": ["sade", "pouta"], "Kenttä": [1, 2, 3], "Ulkona": [0, 1]}
    unused = dice.sample([*decoys], dice.randrange(3))
    size = len(next(iter(columns.values())))
    columns |= {title: dice.choices(decoys[title], k=size) for title in unused}
    rows = [[*columns], *zip(*columns.values(), strict=True)]
    return rows, truth | {"ignore columns": ";".join(unused)}, obvious_elo(games)


def advised(text, truth):
    """The rules that a message names and that fit the log. Of a list of shapes, the user's own."""
    keywords = [re.findall(r"[a-z]+_[a-z_]+|(?<=set )results", line) for line in text.splitlines()]
    lines = [{keyword.replace("_", " ") for keyword in line} for line in keywords]
    if "These shapes can be read" in text:
        lines = [max(lines, key=lambda line: len(line & truth.keys()))]
    return {rule: truth[rule] for line in lines for rule in line if truth.get(rule)}


@pytest.mark.parametrize(
    "seeds", [range(100), pytest.param(range(100, 300), marks=pytest.mark.slow)]
)
def test_advice_ends_at_the_right_table(seeds):
    for seed in seeds:
        (rows, truth, wanted), rules = odd_log(seed), {}
        for _ in range(MOST_STEPS):
            try:
                result = elo_xl.rate(rows, rules=rules)
                said = "\n".join(result.warnings)
            except elo_xl.InputError as refusal:
                said = str(refusal)
            if not said:
                break
            more = rules | advised(said, truth)
            assert more != rules, f"a circle at seed {seed}: {rows[:3]} {rules} {said}"
            rules = more
        assert not said, seed
        assert result.ratings == pytest.approx(wanted), (seed, rows[:3], rules)
