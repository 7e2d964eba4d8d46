"""The sheets that are there to be looked at: Poster, Cross-table, Preview and Profile."""

import json
import random
import re
from datetime import datetime
from itertools import product

import openpyxl
import pytest

from elo_xl.cli import main
from tests.support.cases import serial
from tests.support.engines import assert_stored_values_are_right
from tests.support.leagues import seeded_games, write_log

pytestmark = pytest.mark.slow

DAY = serial(datetime(2020, 1, 1))
NAMES = [f"Player {number}" for number in range(12)]
HEADER = ("Date", "Player", "Opponent", "Score", "Partner", "Opponent partner")
SHOWN = ("rank", "move", "player", "rating", "change", "games", "form", "last_played")


def games_of(seats):
    generator = random.Random(seats)
    for day, *_, score in seeded_games(45, 2, days=20):
        one, other, *partners = generator.sample(NAMES + [""] * (seats == 4), seats)
        if one and other:
            yield day, one, other, score, *partners


@pytest.fixture(scope="module")
def books(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    for seats in (2, 4):
        log = write_log(folder / "log.csv", games_of(seats), HEADER[: 2 + seats])
        path = folder / f"{seats}.xlsx"
        assert main(["league", str(log), "-o", str(path), "--capacity", "50"]) == 0
    return {seats: folder / f"{seats}.xlsx" for seats in (2, 4)}


def record(seats, own, other):
    """Wins, draws and losses in the games that had these players on opposite sides."""
    scores = []
    for _, one, two, score, *partners in games_of(seats):
        first, second = {one, *partners[:1]}, {two, *partners[1:]}
        scores += [score] * (own <= first and other <= second)
        scores += [1 - score] * (own <= second and other <= first)
    return [scores.count(score) for score in (1, 0.5, 0)]


@pytest.mark.parametrize("seats", [2, 4])
def test_stored_values_and_the_cross_table(libreoffice, books, seats):
    sheets = ["Poster", "Cross-table", "Profile", "Preview", "History"]
    assert_stored_values_are_right(libreoffice, books[seats], sheets)
    leaders = libreoffice.column("Leaderboard", "B5:B14")
    assert libreoffice.read("Cross-table", "D4:M4") == [leaders]
    cells = [cell for row in libreoffice.read("Cross-table", "D5:M14") for cell in row]
    for cell, (own, other) in zip(cells, product(leaders, leaders), strict=True):
        wanted = "–".join(map(str, record(seats, {own}, {other}))).replace("0–0–0", "")
        assert cell == ("×" if own == other else wanted)


@pytest.mark.parametrize("seats", [2, 4])
def test_the_poster_agrees_with_rate(libreoffice, books, run, tmp_path, seats):
    libreoffice.open(books[seats])
    libreoffice.fill("Games", "A48:D49", [[DAY + 19.9, "New", NAMES[0], 1], [DAY, *NAMES[:2], 0]])
    libreoffice.fill("Players", "A2:E3", [["Idle", 1510, "", 9, ""], [NAMES[3], "", "", "", "x"]])
    for since, inactive_days, min_games in [(None, 0, 0), (DAY + 8, 2, 3), (DAY + 30, 13, 0)]:
        libreoffice.set_column("Settings", "B", 17, [since, inactive_days])
        libreoffice.set("Settings", "B8", min_games)
        saved = libreoffice.save(tmp_path / "saved.xlsx")
        done = run("rate", saved, "--show", "move;change;form;last played", "--format", "json")
        wanted = json.loads(done.out)
        for row in wanted:
            day = row["last_played"]
            row["last_played"] = day and serial(datetime.fromisoformat(day))
        assert [row for row in libreoffice.read("Poster", "A5:H54") if any(row)] == [
            pytest.approx(["" if row[field] is None else row[field] for field in SHOWN], abs=1e-9)
            for row in wanted
            if row["player"] != NAMES[3]
        ]
        unranked = (row["rank"] is None for row in wanted if row["player"] != NAMES[3])
        assert libreoffice.get("Poster", "A55").startswith("No rank") == any(unranked)


def test_the_poster_speaks_only_of_trouble_and_of_players_left_off(libreoffice, books):
    libreoffice.open(books[2])
    libreoffice.set("Settings", "B16", "=Chess club")
    said = [libreoffice.get("Poster", cell) for cell in ("A1", "C2", "H2", "A3", "A55")]
    assert said == ["=Chess club", DAY + 19, DAY + 12, "", ""]
    libreoffice.fill("Players", "A2:A39", [[f"Guest {number}"] for number in range(38)])
    assert libreoffice.get("Poster", "A55") == ""
    libreoffice.set("Players", "A40", "One too many")
    assert "first 50 of 51 players" in libreoffice.get("Poster", "A55")
    libreoffice.set("Games", "D2", "gibberish")
    assert libreoffice.get("Poster", "A3").startswith("Games row 2: ")


def test_preview_and_profile_in_doubles(libreoffice, books):
    libreoffice.open(books[4])
    _, one, other, _, partner, other_partner = next(game for game in games_of(4) if all(game[4:]))
    libreoffice.set_column("Preview", "B", 2, [other_partner, one])
    libreoffice.set_column("Preview", "E", 2, [other, partner])
    pairs = [({other_partner}, {one}), ({other_partner, other}, {one, partner})]
    for column, sides in zip("BC", pairs, strict=True):
        wanted = record(4, *sides)
        assert libreoffice.column("Preview", f"{column}19:{column}22") == [*wanted, sum(wanted)]

    newcomers = [
        ["Ann", 1500, "", 5],
        ["Bo", 1900, "", 0],
        ["Cy", 1700, "", 0],
        ["Di", 2100, "", 0],
    ]
    libreoffice.fill("Players", "A2:D5", newcomers)
    libreoffice.set_column("Settings", "B", 6, [5, 44])
    libreoffice.set_column("Preview", "B", 2, ["Ann", "Bo"])
    libreoffice.set_column("Preview", "E", 2, ["Cy", "Di"])
    assert libreoffice.read("Preview", "B10:E10") == [pytest.approx([320 / 11, -40, 40, -40])]
    libreoffice.set("Preview", "E3", "Ann")
    assert "partners" in libreoffice.get("Preview", "A4")
    assert libreoffice.read("Preview", "B10:E10") == [[""] * 4]

    libreoffice.fill("Games", "A49:F49", [[DAY + 30, "Ann", "Bo", 1, "Cy", "Di"]])
    for name, partner in [("Ann", "Cy"), ("Bo", "Di"), ("Cy", "Ann"), ("Di", "Bo")]:
        libreoffice.set("Profile", "B2", name.lower())
        assert [libreoffice.get("Profile", cell) for cell in ("A1", "I27")] == [name, partner]
    changes = [cell for cell in libreoffice.column("History", "S5:S54") if cell != ""]
    assert changes[-1] == pytest.approx(320 / 11)


@pytest.mark.parametrize(
    ("sheet", "cell"),
    [("Poster", "E6"), ("Cross-table", "E5"), ("Preview", "B8"), ("Profile", "C5")],
)
def test_a_formula_typed_over_is_named_on_the_poster(libreoffice, books, sheet, cell):
    libreoffice.open(books[2])
    libreoffice.unprotect(sheet)
    libreoffice.set(sheet, cell, 1)
    assert libreoffice.get("Poster", "A3").startswith(f"CHECK FAILED: a formula on {sheet} ")


def test_a_list_prints_few_empty_rows_and_says_when_it_outgrows_them(libreoffice, run, tmp_path):
    assert run("league", "--capacity", 260).status == 0
    book = openpyxl.load_workbook("elo_league.xlsx")
    libreoffice.open(tmp_path / "elo_league.xlsx")
    for name, notice, typed_on, cells, most in [
        ("Leaderboard", "C1", "Players", "A{0}:A{1}", 50),
        ("History", "A3", "Games", "B{0}:D{1}", 250),
    ]:
        rows = int(re.search(r"\d+$", book[name].print_area)[0]) - 4
        assert rows <= most
        typed = [[f"P{n}"] if typed_on == "Players" else ["P0", "P1", 1] for n in range(rows + 1)]
        libreoffice.fill(typed_on, cells.format(2, rows + 1), typed[:-1])
        assert libreoffice.get(name, notice) == ""
        libreoffice.fill(typed_on, cells.format(rows + 2, rows + 2), typed[-1:])
        assert f"Printing stops at row {rows + 4}." in libreoffice.get(name, notice)
    assert book["Poster"].page_setup.orientation == "portrait"
    for name in ("Poster", "Cross-table", "Profile", "Preview"):
        assert book[name].page_setup.fitToHeight == 1
