"""The league workbook as the user's data: read back, carried over and refused."""

import re
from datetime import datetime
from pathlib import Path

import openpyxl
import pytest

import elo_xl
from tests.support.engines import formula_cells
from tests.support.leagues import obvious_elo, seeded_games, write_log
from tests.support.needs import DATA

pytestmark = pytest.mark.slow

CLEAN = DATA / "logs/clean.csv"
# Never regenerate this file: it stands for the books that users have filled.
FORMAT_1 = DATA / "league_format_1.xlsx"
IN_EXCEL_2016_LIBREOFFICE_AND_GOOGLE_SHEETS = """
ABS AND CHAR CHOOSE COLUMN COUNT COUNTA COUNTIF COUNTIFS FIND IF IFERROR INDEX INT ISBLANK
ISERROR ISLOGICAL ISNUMBER ISTEXT LEFT NOT YEAR
LEN LOWER MATCH MAX MID MIN MOD N OR RANK REPLACE REPT ROUND ROW ROWS SMALL SUBSTITUTE SUM
AVERAGE FIXED ISNA SEARCH SIGN TODAY
SUMIF SUMIFS SUMPRODUCT TRIM VALUE VLOOKUP _xlfn.ISFORMULA _xlfn.UNICHAR _xlfn.UNICODE
"""


def typed(path, sheet):
    return list(openpyxl.load_workbook(path)[sheet].values)


def assert_games_gained_only_dates_and_numbers(old, new):
    """Each blank date is now that of the row above, and the last column numbers the rows."""
    header, *rows = typed(old, "Games")
    wanted = [(*header, "No.")]
    numbers = iter(row[-1] for row in typed(new, "Games")[1:] if any(row))
    day = None
    for row in rows:
        day = row[0] or day
        wanted.append((day, *row[1:], next(numbers)) if any(row) else (*row, None))
    assert typed(new, "Games") == wanted
    given = sorted(row[-1] for row in wanted[1:] if any(row))
    assert given == list(range(1, len(given) + 1))


def edited(run, change, *options):
    assert run("league", CLEAN, "-o", "old.xlsx", "--capacity", 20, *options).status == 0
    book = openpyxl.load_workbook("old.xlsx")
    change(book)
    book.save("old.xlsx")  # which drops every stored value
    return Path("old.xlsx")


def test_format_1_keeps_opening(run, ratings):
    games = [("Ann", "007", 1), ("007", "=Bo", 0.5), ("=Bo", "Ann", 1)]
    wanted = {**obvious_elo(games, k=24, start=1200), "Idle": 1750}
    assert ratings(FORMAT_1) == pytest.approx(wanted)
    assert run("league", FORMAT_1, "-o", "new.xlsx").status == 0
    assert ratings("new.xlsx") == pytest.approx(wanted)
    assert_games_gained_only_dates_and_numbers(FORMAT_1, "new.xlsx")
    assert [row[:2] for row in typed("new.xlsx", "Players")] == typed(FORMAT_1, "Players")


def test_format_2_keeps_opening(run):
    old = FORMAT_1.with_name("league_format_2.xlsx")
    assert run("league", old, "-o", "new.xlsx").status == 0
    games = [("Ann", "Robert", 1), ("Robert", "Cy", 0), ("Robert", "Ann", 1)]
    wanted = obvious_elo(games, k=24, start=1200, starting={"Robert": 1300})
    for path in (old, "new.xlsx"):
        result = elo_xl.rate(path)
        assert result.ratings == pytest.approx(wanted)
        notes = {row.player: row.note for row in result.leaderboard}
        assert notes == {"Robert": "", "Ann": "too few games", "Cy": "has left"}
    assert_games_gained_only_dates_and_numbers(old, "new.xlsx")
    assert ("league name", "Tuesday club") in [row[:2] for row in typed("new.xlsx", "Settings")]


def test_format_3_keeps_opening():
    """At K 20 among equals, it has a game of teams, a race, and a Swiss round with a bye."""
    book = FORMAT_1.with_name("league_format_3.xlsx")
    winners = dict.fromkeys(["Ann", "Ben", "Cy", "Gus", "Jo"], 1510)
    losers = dict.fromkeys(["Dee", "Eve", "Flo", "Ivy", "Kit"], 1490)
    assert elo_xl.rate(book).ratings == pytest.approx(
        {**winners, **losers, "Hal": 1500, "Lu": 1500}
    )
    table = elo_xl.points(book, competition="Competition=Spring").standings
    assert {row.player: row.points for row in table} == {"Jo": 1, "Kit": 0, "Lu": 1}


def test_only_functions_that_every_program_has(run):
    run("league", "--capacity", 3, "--doubles")
    used = set()
    for sheet, cell in formula_cells("elo_league.xlsx"):
        assert sheet.title not in ("Games", "Players", "Settings")
        text = getattr(cell.value, "text", cell.value)
        assert len(text) < 8192 and all(len(words) <= 257 for words in re.findall('"[^"]*"', text))
        used |= set(re.findall(r"([\w.]+)\(", re.sub('"[^"]*"', "", text)))
    assert used == set(IN_EXCEL_2016_LIBREOFFICE_AND_GOOGLE_SHEETS.split())


def add_things(book):
    games = book["Games"]
    games.delete_cols(5)  # our column of numbers
    games["E1"], games["F1"], games["G1"] = "K", "Winner", "Next"
    games["E2"], games["F2"], games["G2"] = 99, "Reds", "=A2+7"
    games["G2"].number_format = "d mmm"
    games.append([])
    games.append([datetime(2024, 4, 1, 19, 30), "Reds", "BYE", None, None, "a note"])
    games.append([None, "Reds", "Greys", "wn"])
    book["Players"].append(["Reds", 1700, "captain"])
    book["Settings"]["B4"] = 20
    book.create_sheet("Prizes")


def test_everything_typed_is_carried_over(run, ratings):
    old = edited(run, add_things)
    before = old.read_bytes()
    done = run("league", old, "-o", "new.xlsx", "--capacity", 50)
    assert done.status == 0 and "Warning" not in done.err and old.read_bytes() == before
    assert_games_gained_only_dates_and_numbers(old, "new.xlsx")
    assert typed("new.xlsx", "Players") == typed(old, "Players")
    new = openpyxl.load_workbook("new.xlsx")
    assert new["Games"]["G2"].number_format == "d mmm" and new["Settings"]["B4"].value == 20
    Path("start.csv").write_text("Reds,1700")
    wanted = ratings(CLEAN, "--k", 20, "--ratings", "start.csv")
    assert ratings("new.xlsx", "--bad-rows", "skip") == wanted


@pytest.mark.parametrize(
    ("name", "kind"), [("a.xlsx", "Calc MS Excel 2007 XML"), ("a.ods", "calc8")]
)
def test_also_after_libreoffice_has_saved_it(run, ratings, libreoffice, tmp_path, name, kind):
    old = edited(run, add_things)
    libreoffice.open(tmp_path / old)
    libreoffice.save(tmp_path / name, kind)
    done = run("league", name, "-o", "new.xlsx", "--capacity", 20)
    assert done.status == 0 and ('"Prizes"' in done.err) == (name == "a.ods")
    assert ratings("new.xlsx", "--bad-rows", "skip") == ratings(old, "--bad-rows", "skip")
    wanted = [row[:6] for row in typed(old, "Games")]
    wanted[-1] = (wanted[-2][0], *wanted[-1][1:])  # its blank date is filled in
    assert [row[:6] for row in typed("new.xlsx", "Games")] == wanted


def test_a_repair_mends_text_dates_and_leaves_inserted_columns(run):
    def spoil(book):
        book["Games"]["A3"] = "2 March 2024"
        book["Games"].insert_cols(2)
        book["Games"]["B1"], book["Games"]["B2"] = "Venue", "Hall"

    assert "All is well" in run("league", edited(run, spoil), "-o", "new.xlsx", "--capacity", 9).err
    rows = typed("new.xlsx", "Games")
    assert rows[1] == (datetime(2024, 3, 1), "Hall", "Reds", "Blues", 1, 1)
    assert rows[2][0] == datetime(2024, 3, 2)


def test_a_later_format_is_refused(run):
    def upgrade(book):
        book["Settings"]["B11"] = 4

    assert "upgrade elo-xl" in run("rate", edited(run, upgrade)).err


def test_the_default_room_is_twice_the_log(run):
    done = run("league", write_log("log.csv", seeded_games(1100, 130)))
    assert "room for 2,200 games and 260 players" in done.err


@pytest.mark.parametrize(
    ("log", "options", "words"),
    [
        (None, ["--capacity", 20_001], "elo-xl rate"),
        (None, ["--as-of", "2025-01-01"], "elo-xl rate"),
        (None, ["--season-regression", 0.5], "--new-season"),
        ("player,opponent,score,k\nA,B,1,10", ["--live"], "leave out --live"),
        ("date,player,opponent,score\n1872-11-30,A,B,1", [], "row 2 is dated 1872-11-30"),
        ("date,player,opponent,score\n01/02/2024,A,B,1", [], "date format"),
        ("player,opponent,score\nA,B,1\nA,B,1", ["--capacity", 1], "need 2 rows"),
    ],
)
def test_refusals(run, log, options, words):
    Path("log.csv").write_text(log or "")
    done = run("league", *["log.csv"] * bool(log), *options)
    assert done.status == 1 and words in done.err and not Path("elo_league.xlsx").exists()


def test_its_input_is_never_replaced(run):
    assert "is an input" in run("league", edited(run, id), "-o", "old.xlsx", "--force").err


def test_a_renamed_header_on_players_is_pointed_out(run, libreoffice):
    def rename(book):
        book["Players"]["E1"] = "Left"

    old = edited(run, rename)
    assert "Warning: Players has no column headed Has left" in run("rate", old).err
    libreoffice.open(old.resolve())
    assert "no column headed Has left" in libreoffice.get("Leaderboard", "A3")
