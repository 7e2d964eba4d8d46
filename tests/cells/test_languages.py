"""A language that is added to words.toml alone is read as English is."""

import json
import re
import shutil
import subprocess
import sys
import tomllib
from string import ascii_letters

import pytest

import elo_xl
from elo_xl.cells.table import table_of
from elo_xl.inputs.player_list import ListLayout, read_ratings
from tests.support.leagues import grid
from tests.support.needs import DATA, ROOT

ALPHABET = "абцдефгхижклмнопщрстувшчыз"
CIPHER = str.maketrans(ascii_letters, ALPHABET + ALPHABET.upper())
LOGS = [
    "White,Black,Result / Ann,Ben,White wins / Ben,Cy,team black / Cy,Ann,tie (both bad)",
    "Home,Away,Result / Ann,Ben,W ff / Ben,Cy,win by forfeit / Cy,Ann,both good / Ann,,bye",
    "Winner,Loser,Notes / Ann,Ben,tie-break / Ben,Cy,postponed from May / Ann,TBD,",
    "Home,Away,Result,Status / Ann,Ben,W,Done / Ben,Cy,D,Pending",
    "Player,Opponent,1st set,2nd set,Third set / Ann,Ben,6-1,2-6,3-6 / Ben,Cy,6-0,6-0,",
    "Winner,Runner-up,Third place / Ann,Ben,Cy",
    "1st,2nd,3rd,State / Ann,Ben,Cy, / Cy,Ben,Ann,scheduled",
    "Game,Player,Place / 1,Ann,2nd place / 1,Ben,1st place / 1,Cy,DNF / 2,Cy,cancelled / 2,Ben,",
    "Date,Winner,Loser / Wed 13th March 2024,Ann,Ben / 1 of May 2023 8pm,Ben,Cy / TBC,Cy,Ann",
    "Player,Partner,Opponent,Opponent partner,Winner / Ann,Ben,Cy,Di,Di and Cy",
]
READ_ALL = """
import json, sys, elo_xl
def read(path):
    try:
        result = elo_xl.rate(path)
    except elo_xl.InputError:
        return None
    return [each.rating for each in result.leaderboard], [each.code for each in result.problems]
print(json.dumps([read(path) for path in sys.argv[1:]]))
"""


def translated(text):
    """Word for word, into another alphabet. A single letter is a sign, and stays."""
    return re.sub("(?<![#A-Z])[A-Za-z]{2,}", lambda word: word[0].translate(CIPHER), text)


def with_the_language(words):
    same = words["same"].items()
    known = {word: its for its, each in same for word in "|".join(each.values()).split("|")}
    in_headers = [*words["same"], *known, *words["whole"], *words["phrase"]]
    in_headers += [" ".join(each.values()) for each in words["header"].values()]
    for group in ("whole", "phrase", "sequence", "cell", "zone"):
        for each in words[group].values():
            each |= {f"new_{language}": translated(spelt) for language, spelt in each.items()}
    for word in re.findall("[a-z]{2,}", " ".join([*in_headers, "left right red blue"])):
        words["same"].setdefault(known.get(word, word), {})[f"new_{word}"] = translated(word)
    return "\n".join(
        f"{group}.{json.dumps(concept)}.{language} = {json.dumps(spelt, ensure_ascii=False)}"
        for group, concepts in words.items()
        for concept, each in concepts.items()
        for language, spelt in each.items()
    )


def test_the_same_logs_give_the_same_tables_and_problems(tmp_path):
    kept = (path.read_bytes() for path in sorted(DATA.glob("*logs/*.csv")))
    english = [log.decode() for log in kept if log.isascii()]
    english += [log.replace(" / ", "\n") for log in LOGS]
    shutil.copytree(ROOT / "elo_xl", tmp_path / "elo_xl")
    words = tmp_path / "elo_xl/cells/words.toml"
    words.write_text(with_the_language(tomllib.loads(words.read_text("utf-8"))), "utf-8")
    paths = [tmp_path / f"{at}.csv" for at in range(2 * len(english))]
    for path, log in zip(paths, [*english, *map(translated, english)], strict=True):
        path.write_text(log, "utf-8")
    command = [sys.executable, "-c", READ_ALL, *(path.name for path in paths)]
    read = json.loads(subprocess.check_output(command, cwd=tmp_path))
    assert all(read[len(english) - len(LOGS) : len(english)])
    for log, own, other in zip(english, read, read[len(english) :], strict=False):
        assert other == own, log


@pytest.mark.parametrize(
    "log",
    [
        "Weiß,Schwarz,Ergebnis / Ben,Ann,Schwarz gewinnt / Ann,,spielfrei",
        "Heimteam,Gastteam,Sieger / Ann,Ben,Heim",
        "Spieler,Gegner,Erster Satz,Zweiter Satz,Dritter Satz / Ann,Ben,1-6,6-2,6-3",
        "Spiel,Spieler,Platz / 1,Ben,2. Platz / 1,Ann,1. Platz / 2,Ann,abgesagt / 2,Ben,abgesagt",
        "Date,Gagnant,Perdant / samedi 1er mars 2025,Ann,Ben",
    ],
)
def test_other_languages(log):
    result = elo_xl.rate(grid(log))
    assert (result.ratings, result.warnings) == ({"Ann": 1516, "Ben": 1484}, [])


@pytest.mark.parametrize("error", ["#WERT!", "#NV", "#¡REF!", "#N/B", "#ÜBERLAUF!"])
def test_an_error_in_another_language_is_no_player(error):
    with pytest.raises(elo_xl.InputError, match="row 3: a cell holds the error"):
        elo_xl.rate(grid(f"Winner,Loser / Ann,Ben / Ann,{error}"))


def test_no_in_another_language_has_not_left():
    listed = grid("Player,Has left / Ann,nein / Ben,oui / Cy,Não")
    result = elo_xl.rate(grid("Winner,Loser / Ben,Ann / Ben,Cy"), ratings=listed)
    assert [each.player for each in result.leaderboard if each.rank is None] == ["Ben"]


@pytest.mark.parametrize("others", [["W", "L"], []])
def test_p_is_not_the_player_by_itself(others):
    log = [["Player", "Opponent", "Result"], *(["Ann", "Ben", word] for word in [*others, "P"])]
    with pytest.raises(elo_xl.InputError, match='"P" is not known'):
        elo_xl.rate(log)


@pytest.mark.parametrize(
    ("words", "cure", "scores"),
    [
        ("DD", "D=loss", [0, 0]),
        ("VV", "V=win", [1, 1]),
        ("+=-", "+=win;==draw;-=loss", [1, 0.5, 0]),
    ],
)
def test_signs_that_nothing_beside_them_explains(words, cure, scores):
    log = [["Joueur", "Adversaire", "Résultat"], *(["Ann", "Ben", word] for word in words)]
    assert "which is a guess" in elo_xl.rate(log).warnings[0]
    cured = elo_xl.rate(log, results=cure)
    assert ([game.score for game in cured.history], cured.warnings) == (scores, [])


def test_english_draws_are_not_doubted():
    assert not elo_xl.rate(grid("Players,Opp,Results / Ann,Ben,D")).warnings


def test_a_player_whose_name_means_total():
    log = "Game,Player,{} / 1,Ann,2 / 1,{},1 / 1,Ben,3"
    assert elo_xl.rate(grid(log.format("Place", "Suma"))).ratings["Suma"] == 1516
    assert "taken for a total" in elo_xl.rate(grid(log.format("Points", "Suma Rao"))).warnings[0]
    assert "taken for a total" in elo_xl.rate(grid(log.format("Points", "Soma"))).warnings[0]
    for name, players in ("Soma.", 3), ("Total", 2):
        result = elo_xl.rate(grid(log.format("Points", name)))
        assert (len(result.ratings), result.warnings) == (players, [])


@pytest.mark.parametrize(
    ("words", "given", "doubted"), [("GDD", "G=win", "D"), ("310", "3=win", "1")]
)
def test_one_word_of_another_code_puts_the_rest_in_doubt(words, given, doubted):
    log = [["Home", "Away", "Result"], *(["Ann", "Ben", word] for word in words)]
    assert elo_xl.rate(log, results=given).warnings[0].startswith(f'"{doubted}" in "Result"')


def test_a_league_reads_has_left_as_its_formulas_do():
    rows = table_of([["Player", "Has left"], ["Ann", "nein"]])
    assert read_ratings(rows, [], ListLayout(1, {"name": 0, "has left": 1}))[0].has_left


@pytest.mark.parametrize("status", ["Sieg kampflos", "Ann wins by forfeit", "ff", "adjourned"])
def test_a_status_that_may_take_a_game_out_is_named(status):
    result = elo_xl.rate(grid(f"Home,Away,Score,Status / Ann,Ben,3-0,{status}"))
    assert f'says "{status}" in row 2' in result.warnings[0]


@pytest.mark.parametrize("word", ["Freilos", "half-point bye", "bye (1)"])
def test_a_bye_may_stand_in_place_of_the_result(word):
    result = elo_xl.rate([["White", "Black", "Result"], ["Ann", "Ben", "1-0"], ["Cy", "", word]])
    assert (len(result.history), result.warnings) == (1, [])
    assert "(bye: 1)" in str(result.notices)
