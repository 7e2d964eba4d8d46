"""Tonight in older, damaged and repaired books, and as Python reads it."""

from pathlib import Path

import openpyxl
import pytest

import elo_xl
from elo_xl.files.workbooks import Workbook
from elo_xl.league_format.source import league_in
from tests.support.engines import assert_stored_values_are_right
from tests.support.excel_limits import faults
from tests.support.needs import DATA

pytestmark = pytest.mark.slow

TYPED = {"A13": "007", "A15": " Ann", "A52": "Zoë", "B6": 2, "B7": "Zoë", "B8": 5}


@pytest.fixture(autouse=True)
def small_books(monkeypatch):
    monkeypatch.setattr("elo_xl.workbook.league.filling.room.DEFAULT_PLAYERS", 6)


def evening_in(path):
    rules = league_in(Workbook(Path(path).read_bytes()), None, {}).tonight
    return [*rules.get("present", ())], rules.get("rematch games")


def remade(run, old, *options, new="new.xlsx"):
    done = run("league", old, "-o", new, "--capacity", 30, *options)
    assert done.status == 0 and "Warning" not in done.err, done.err
    return openpyxl.load_workbook(new)


@pytest.fixture
def filled(run):
    Path("log.csv").write_text("player,opponent,score\nAnn,007,1\n")
    book = remade(run, "log.csv", new="old.xlsx")
    for cell, value in TYPED.items():
        book["Tonight"][cell] = value
    book.save("old.xlsx")
    return book


@pytest.mark.parametrize("options", [[], ["--doubles"]])
def test_a_repair_keeps_what_is_typed(run, filled, options):
    filled["Tonight"]["F13"] = None
    filled.save("old.xlsx")
    sheet = remade(run, "old.xlsx", *options)["Tonight"]
    assert {cell: sheet[cell].value for cell in TYPED} == TYPED and sheet["F13"].data_type == "f"
    assert evening_in("new.xlsx") == (["007", " Ann", "Zoë"], "5")
    stored = openpyxl.load_workbook("new.xlsx", data_only=True)["Tonight"]
    assert stored["A9"].value is None  # rather than a request to pick names


def test_a_new_season_lets_go_of_the_round(run, filled):
    sheet = remade(run, "old.xlsx", "--new-season")["Tonight"]
    assert [sheet[cell].value for cell in ("A13", "B6", "B7", "B8")] == ["007", None, None, 5]


def test_names_come_through_an_ods_file(run, filled, libreoffice, tmp_path):
    libreoffice.open(tmp_path / "old.xlsx")
    assert evening_in(libreoffice.save(tmp_path / "old.ods", "calc8")) == evening_in("old.xlsx")


def _put(cell, value):
    return lambda book: book["Tonight"].__setitem__(cell, value)


@pytest.mark.parametrize(
    ("damage", "evening"),
    [
        (_put("XFD1048576", "far out"), ([], None)),
        (lambda book: book.remove(book["Tonight"]), ([], None)),
        (lambda book: book["Tonight"].delete_rows(1, 60), ([], None)),
        (lambda book: book["Tonight"].insert_rows(2, 3), (["007", " Ann", "Zoë"], "5")),
        (_put("A12", "Wer ist da"), (["007", " Ann", "Zoë"], "5")),
        (_put("A13", "#REF!"), ([" Ann", "Zoë"], "5")),
        (_put("B8", "many"), (["007", " Ann", "Zoë"], "many")),
    ],
)
def test_damage_does_not_stop_rate(filled, ratings, damage, evening):
    damage(filled)
    filled.save("old.xlsx")
    assert ratings("old.xlsx") == {"Ann": 1516, "007": 1484}
    assert evening_in("old.xlsx") == evening


@pytest.mark.parametrize(("version", "has_own"), [(2, True), (2, False), (1, True), (1, False)])
def test_an_upgrade_adds_the_sheet(run, libreoffice, tmp_path, version, has_own):
    book = openpyxl.load_workbook(DATA / f"league_format_{version}.xlsx")
    book["Settings"]["B13"] = 6
    own = [["Tonight"], ["Who is here"], ["Caterer"]]
    for row in own * has_own:
        (book["Tonight"] if "Tonight" in book else book.create_sheet("Tonight")).append(row)
    book.save("old.xlsx")
    assert evening_in("old.xlsx") == ([], None)
    new, ours = remade(run, "old.xlsx"), "Tonight (league)" if has_own else "Tonight"
    assert not has_own or [*map(list, new["Tonight"].values)] == own
    assert not faults("new.xlsx") and evening_in("new.xlsx") == ([], None)
    assert_stored_values_are_right(libreoffice, tmp_path / "new.xlsx", [ours])
    leaders = libreoffice.column("Leaderboard", "B5:B6")
    libreoffice.set_column(ours, "A", 13, leaders)
    assert sorted(libreoffice.read(ours, "F13:G13")[0]) == sorted(leaders)
    assert evening_in(libreoffice.save(tmp_path / "saved.xlsx")) == (leaders, None)


def test_pair_and_teams_take_who_is_here(run, filled):
    done = run("pair", "old.xlsx", "--format", "csv")
    assert "Tonight sheet: the 3 names present and rematch games 5, and nothing else" in done.err
    assert [line.split(",")[1:3] for line in done.out.splitlines()[1:]] == [
        ["Zoë", "Ann"],
        ["007", "BYE"],
    ]
    assert {row.player for row in elo_xl.teams("old.xlsx").teams} == {"007", "Ann", "Zoë"}
    told = elo_xl.pair("old.xlsx", present=["Ann", "007"], rematch_games=0)
    assert [row.note for row in told.pairings] == [""] and "Tonight" not in str(told.notices)


@pytest.mark.parametrize(("cell", "value"), [("B8", "many"), ("A14", "ANN")])
def test_a_fault_on_tonight_is_placed_there(run, filled, cell, value):
    filled["Tonight"][cell] = value
    filled.save("old.xlsx")
    done = run("pair", "old.xlsx")
    assert done.status and value in done.err and "Tonight sheet has" in done.err


def test_a_league_that_rates_a_bye_as_a_player_is_warned_of(run):
    assert run("league", "-o", "club.xlsx", "--capacity", 10).status == 0
    book = openpyxl.load_workbook("club.xlsx")
    for column, cell in enumerate(["Ann", "(bye)", "1"], 2):
        book["Games"].cell(2, column, cell)
    book.save("club.xlsx")
    assert 'Warning: A league rates "(bye)" as a player' in run("rate", "club.xlsx").err
