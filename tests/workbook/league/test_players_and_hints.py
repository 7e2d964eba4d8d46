"""Players who are renamed, come with a past or leave, and the hint line, in LibreOffice."""

import json
import random
from dataclasses import replace
from datetime import date, datetime, timedelta
from itertools import combinations

import openpyxl
import pytest

import elo_xl
from elo_xl.cli import main
from elo_xl.core import rules
from elo_xl.workbook.league import build
from elo_xl.workbook.league.contents import empty
from tests.support.cases import Error, serial
from tests.support.engines import assert_stored_values_are_right
from tests.support.leagues import obvious_elo, write_log

pytestmark = pytest.mark.slow

PEOPLE = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo"]
ROUNDS = ["01 23 45", "02 14 35", "03 15 24", "04 13 25", "05 12 34"]
START = date(2024, 9, 2)
SEASON = [
    [START + timedelta(7 * week), PEOPLE[int(one)], PEOPLE[int(other)], (week + board) % 3 / 2]
    for week, pairs in enumerate(ROUNDS)
    for board, (one, other) in enumerate(pairs.split())
]  # rows 2 to 16 of Games
LISTED = [[name] for name in PEOPLE]
ROOM = 40


def make(folder, games=SEASON, *options):
    log, path = write_log(folder / "log.csv", games), folder / "league.xlsx"
    arguments = ["league", log, "--capacity", ROOM, "-o", path, "--force", *options]
    assert main([*map(str, arguments)]) == 0
    return path


@pytest.fixture(scope="module")
def season(tmp_path_factory):
    return make(tmp_path_factory.mktemp("people"))


@pytest.fixture
def office(libreoffice, season):
    libreoffice.open(season)
    return libreoffice


def retype(office, sheet, rows):
    width = 4 if sheet == "Games" else 5
    cells = [
        [serial(datetime.fromisoformat(str(c))) if isinstance(c, date) else c for c in row]
        + [""] * (width - len(row))
        for row in rows
    ]
    office.clear(sheet, f"A2:E{ROOM}")
    if cells:
        office.fill(sheet, f"A2:{'DE'[width - 4]}{len(cells) + 1}", cells)
    for y, row in enumerate(cells, 2):
        if row[0] == "":
            office.set(sheet, f"A{y}", None)


def board(office):
    return [row for row in office.read("Leaderboard", "A5:I30") if any(row)]


def status(office):
    return office.get("Leaderboard", "A2")


def test_a_list_fills_players_and_the_sheet_follows_it(libreoffice, tmp_path):
    listed = tmp_path / "players.csv"
    listed.write_text(
        "Player,Rating,Also known as,Earlier games,Has left\n"
        "Anna,,Ann; Annie,,no\nBob,,,20,FALSE\nCy,,,,moved away\n"
    )
    games = [[START, "Ann", "Bob", 1], [START, "Cy", "Di", 0.5], ["2024-09-12", "Annie", "Ed", 0]]
    options = ["--provisional-games", 5, "--provisional-k", 64, "--inactive-days", 10]
    path = make(tmp_path, games, "--ratings", listed, *options)
    assert [*openpyxl.load_workbook(path)["Players"].values][1:] == [
        ("Anna", None, "Ann; Annie", None, None),
        ("Bob", None, None, 20, None),
        ("Cy", None, None, None, "yes"),
    ]
    assert_stored_values_are_right(libreoffice, path, ["Leaderboard", "History", "Preview"])
    lost = 64 / (1 + 10 ** (-32 / 400))
    assert [[*row[:3], row[8]] for row in board(libreoffice)] == [
        [1, "Ed", pytest.approx(1500 + lost), "provisional"],
        [2, "Di", 1500, "provisional"],
        [3, "Anna", pytest.approx(1532 - lost), "provisional"],
        [4, "Bob", 1484, ""],
        ["", "Cy", 1500, "has left"],
    ]
    libreoffice.set("Settings", "B18", 9)
    unranked = {row[1]: row[8] for row in board(libreoffice) if row[0] == ""}
    assert unranked == {"Di": "inactive", "Bob": "inactive", "Cy": "has left"}


def test_a_renamed_player_keeps_their_games(office):
    retype(office, "Players", [["Robert", "", " x*;; BOB ;"]])
    wanted = obvious_elo(game[1:] for game in SEASON)
    wanted["Robert"] = wanted.pop("Bob")
    assert {row[1]: row[2] for row in board(office)} == pytest.approx(wanted)
    assert status(office).startswith("All is well")


def test_only_the_last_column_with_a_header_acts(office, tmp_path):
    office.insert("Players", "Columns", 2, 1)
    office.fill("Players", "A1:C2", [["Player", "Starting rating", "Has left"], ["Ann", "", "x"]])
    office.fill("Players", "A3:F3", [["Bob", "", "", "", "", "x"]])
    assert [row[1] for row in board(office) if row[8] == "has left"] == ["Bob"]
    saved = office.save(tmp_path / "saved.xlsx")
    for result in elo_xl.rate(saved), elo_xl.rate(write_log(tmp_path / "a.csv", SEASON), saved):
        assert [row.player for row in result.leaderboard if row.note == "has left"] == ["Bob"]


def test_an_own_column_may_look_up_the_leaderboard(office):
    retype(office, "Players", [["Anna", "", "Ann"]])
    office.set("Players", "F2", {"formula": "=VLOOKUP(A2;$Leaderboard.B5:D20;3;0)"})
    office.recalculate()
    assert office.get("Players", "F2") == 5
    assert status(office).startswith("All is well")


def test_a_further_list_adds_to_what_the_league_knows(tmp_path):
    (tmp_path / "old.csv").write_text("Player,Also known as,Has left\nRobert,Bob,x\n")
    path = make(tmp_path, SEASON, "--ratings", tmp_path / "old.csv")
    (tmp_path / "new.csv").write_text("Player,Rating\nRobert,1700\n")
    new = tmp_path / "new.xlsx"
    assert main(["league", str(path), "--ratings", str(tmp_path / "new.csv"), "-o", str(new)]) == 0
    assert [*openpyxl.load_workbook(new)["Players"].values][1] == (
        "Robert",
        1700,
        "Bob",
        None,
        "yes",
    )
    assert elo_xl.rate(path, tmp_path / "new.csv").leaderboard == elo_xl.rate(new).leaderboard


FAULTS = [
    ([["Ann", "", "Bob"], ["Bob"]], "row 2: Bob also has a row of their own"),
    ([["Ann", "", "X;Y"], ["Bob", "", "x;Z"]], "row 3: x is under Also known as in row 2 too"),
    ([["Ann", "", "bye"]], "row 2: BYE marks a bye"),
    ([["Ann"], ["Bob", "", "", 2.5]], "row 3: Earlier games must be a whole number"),
    ([["Bob", "", "", -1]], "row 2: Earlier games must be a whole number"),
    ([["Bob", "", "", "many"]], "row 2: Earlier games must be a whole number"),
    ([["", "", "", "", "x"]], "row 2: the name is missing"),
    ([["Ann", "", "", "", "x"], ["ann"]], "row 3: the player is listed twice"),
]


def test_a_fault_on_players_is_one_for_the_sheet_and_for_rate(office, tmp_path):
    for rows, words in FAULTS:
        retype(office, "Players", rows)
        assert status(office).startswith(f"Players {words}")
        book = openpyxl.Workbook()
        for row in [["Player", "Rating", "Also known as", "Earlier games", "Has left"], *rows]:
            book.active.append(row)
        with pytest.raises(elo_xl.InputError):
            elo_xl.rate(write_log(tmp_path / "a.csv", SEASON), [*book.active.values])
    for cell in "C2", "D2", "E2":
        retype(office, "Players", [["Ann"]])
        office.set("Players", cell, Error("#N/A"))
        assert status(office).startswith("Players row 2: ")
    retype(office, "Players", [["Ann", "", ";".join(map(str, range(300)))]])
    assert status(office).startswith("Players row 2: Also known as has no room")


def stored_hint(games, players):
    contents = empty(rules.DEFAULTS)
    contents.games.rows.extend(games)
    contents.players.rows.extend([*row, *[""] * (5 - len(row))] for row in players)
    book, _ = build(replace(contents, capacity=ROOM, player_capacity=12))
    return book.sheets["Leaderboard"].value("A3")


def redated(day, *rows):
    return [[day, *game[1:]] if row in rows else game for row, game in enumerate(SEASON, 2)]


LAST = SEASON[-1][0]
NEWCOMER = [*SEASON, [LAST, "Gus", "Ann", 1]]
ALL_PLAY_ALL = [[START, *pair, 1] for pair in combinations(PEOPLE[:4], 2)]
RETURN_GAMES = [[day, other, one, 0] for day, one, other, _ in ALL_PLAY_ALL]
DAILY = [[START + timedelta(days), *game[1:]] for days, game in enumerate(SEASON)]
HINTS = [
    ([], [], ""),
    ([], LISTED, ""),
    (SEASON, [], ""),
    (SEASON, [*LISTED, ["Gus"]], ""),
    (SEASON, [["Ann"], ["Gus", "", "", "", "yes"]], ""),
    (NEWCOMER, [["Gus"]], ""),
    (NEWCOMER, [], "Only one game so far, so check the spelling: Gus."),
    ([*NEWCOMER, [LAST, "Bob", "Anm", 1]], [], "check the spelling: Anm and 1 more."),
    (
        SEASON,
        [["Anna"], *LISTED[1:]],
        "Ann has games but is not on Players, and there are none for Anna.",
    ),
    (SEASON, [["Anna", "", "Ann"], *LISTED[1:]], ""),
    (NEWCOMER, [["Anna"]], "On Players with no games: Anna. Not on it: 7 who have games."),
    (SEASON, LISTED[1:], "Not on Players: Ann."),
    (SEASON, LISTED[3:], ""),
    (SEASON + SEASON[-3:], [], "Games from row 17 repeat those from row 14."),
    (
        [*SEASON, [], *SEASON[3:9]],
        [],
        "from row 18 repeat those from row 5. If they were pasted twice, delete the copy (6 games)",
    ),
    (DAILY + DAILY[-5:], [], "Games from row 17 repeat those from row 12."),
    (SEASON + [[LAST + timedelta(7), *game[1:]] for game in SEASON], [], ""),
    (ALL_PLAY_ALL + RETURN_GAMES, [], ""),
    (ALL_PLAY_ALL + ALL_PLAY_ALL[:5] + [[START, "Cy", "Di", 0]], [], ""),
    ([game for game in SEASON for _ in range(2)], [], ""),
    ([[START, "Ann", "Bob", score] for score in [1, 0, 0.5] * 4], [], ""),
    (redated(date(1905, 7, 16), 9), [], "Games row 9 is dated in 1905"),
    (redated(date(1905, 7, 16), *range(5, 11)), [], "Games row 5 is dated in 1905"),
    (redated(date(2025, 9, 16), 8, 9, 10), [], "Games row 10 is dated in 2025"),
    (redated(date(2025, 3, 1), 16), [], ""),
    ([[date(2020 + at // 3, 5, 1), *game[1:]] for at, game in enumerate(SEASON)], [], ""),
    (
        redated("", 6, 7),
        [],
        "Games row 6 has no date, so sorting can change its day. Type one. Undated games: 2.",
    ),
    (redated("", 2), [], "Games row 2 has no date"),
    (redated("", *range(2, 17)), [], ""),
]


def test_each_hint_is_given_live_and_stored_and_only_with_cause(office):
    for games, players, words in HINTS:
        retype(office, "Games", games)
        retype(office, "Players", players)
        hint = office.get("Leaderboard", "A3")
        assert words in hint if words else hint == "", (words, hint)
        assert status(office).startswith("All is well")
        assert stored_hint([game or [""] * 4 for game in games], players) == hint


def test_a_column_that_looks_like_partners_is_pointed_out(office, tmp_path):
    office.set("Games", "E1", "Venue")
    assert office.get("Leaderboard", "A3") == ""
    office.set("Games", "F1", "Partner")
    hint = office.get("Leaderboard", "A3")
    assert hint.startswith('The column "Partner" on Games is not read.')
    assert status(office).startswith("All is well")
    saved, new = office.save(tmp_path / "saved.xlsx"), tmp_path / "new.xlsx"
    assert main(["league", str(saved), "--capacity", str(ROOM), "-o", str(new)]) == 0
    assert openpyxl.load_workbook(new, data_only=True)["Leaderboard"]["A3"].value == hint


@pytest.mark.parametrize("seed", [0, pytest.param(1, marks=pytest.mark.slow)])
def test_seeded_edits_of_people(libreoffice, run, tmp_path, seed):
    generator, office = random.Random(seed), libreoffice
    office.open(make(tmp_path, SEASON, *["--doubles"] * seed))
    for _ in range(2):
        pool = generator.sample([*PEOPLE, "A*", "007", "Strauß", "Gus", "Hal", "=1"], 12)
        players = [
            [
                name,
                generator.choice(["", 1400, 1650.5]),
                generator.choice([";", " ; "]).join(other.upper() for other in others),
                generator.choice(["", 0, 3, 9]),
                generator.choice(["", "", "no", " No ", "false", "x", 0]),
            ]
            for name, others in (
                (pool[at], pool[at + 1 :][: generator.randrange(3)]) for at in range(0, 12, 3)
            )
        ]
        retype(office, "Players", players)
        office.set("Players", "E2", generator.random() < 0.5)
        for row in generator.sample(range(17, ROOM), 4):
            day = serial(datetime(2024, 9, 1)) + generator.randrange(50)
            office.fill("Games", f"A{row}:D{row}", [[day, *generator.sample(pool, 2), "W"]])
            if seed:
                office.set("Games", f"E{row}", generator.choice(pool))
        for cell, values in {"B6": (0, 6), "B8": (0, 5), "B18": (0, 3, 14)}.items():
            office.set("Settings", cell, generator.choice(values))
        office.sort("Players", "A2:E5", 0, generator.random() < 0.5)
        saved = office.save(tmp_path / "saved.xlsx")
        done = run("rate", saved, "--bad-rows", "skip", "--format", "json")
        assert done.status == 0, done.err
        wanted = [["" if c is None else c for c in row.values()] for row in json.loads(done.out)]
        assert board(office) == [pytest.approx(row, abs=1e-9) for row in wanted]
        assert status(office).startswith("All is well") == ("Skipped row" not in done.err)
