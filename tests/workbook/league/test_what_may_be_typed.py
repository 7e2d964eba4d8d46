"""What may be typed on Games, and where: the formulas and the reader against written answers."""

import openpyxl
import pytest

import elo_xl
from elo_xl.cli import main
from tests.support.cases import Error
from tests.support.needs import ROOT

pytestmark = pytest.mark.slow

BAD, UNRATED = "bad", "not rated"
SCORES = [
    *((typed, 1) for typed in ("11-7", "3:1", "1 - 0", "10-9", "6-4 3-6 7-5", "1", 1, " ANN ")),
    *((typed, 0) for typed in ("7-11", "09 :10", "6-0 6-7 6-7", "1-0 1-0 0-1 0-1 0-1", "b*")),
    *((typed, 0.5) for typed in ("2-2", "0-0", "6-0\u00a0 4-6", "0.5", "1/2-1/2", "d")),
    ("999999-999998", 1),
    *((typed, 1) for typed in ("9-11, 11-7, 11-5", "6-4,6-3", "6–4 ; 4 — 6 , 7−5", "1‑0")),
    *((typed, 0) for typed in ("4–10", "4 – 10", "11-9, 7-11, 5-11,")),
    *((typed, 0.5) for typed in ("½–½", "0:0", "12:0, 0:12")),
    *((typed, UNRATED) for typed in ("–", "+/–")),
    *((typed, UNRATED) for typed in ("+:-", "-", None, "forfeit")),
    *(
        (typed, BAD)
        for typed in ("1000000-1", "1-0 " * 6, "0,5-1,5", "7-6(5)", "1,000-2", "2.5-1.5")
    ),
    *((typed, BAD) for typed in ("6-4-3", "6-44-3", "-4", "4-", "6-4 3", "11", "1e1-2", "٣-١")),
    *((typed, BAD) for typed in (True, False, "Bo", "An", ":", "+--", Error("#N/A"))),
]
TWO_SCORES = [
    ("11", "7", 1),
    (9, 10, 0),
    (" 2", 2, 0.5),
    (0, 1, 0),
    ("W", None, 1),
    ("forfeit", " ", UNRATED),
    (None, None, UNRATED),
    *((*cells, BAD) for cells in ((1, None), ("0", None), (None, 3), ("W", 3), (3, True))),
    (3, Error("#N/A"), BAD),
]
BESIDE_A_WINNER = [
    *((typed, 1) for typed in (None, "11-7", "Ann")),
    *((typed, 0.5) for typed in ("draw", "2-2")),
    ("forfeit", UNRATED),
    *((typed, BAD) for typed in ("7-11", "L", "B*", "easily")),
]


@pytest.fixture(scope="module")
def empty(tmp_path_factory):
    path = tmp_path_factory.mktemp("typing") / "league.xlsx"
    assert main(["league", "-o", str(path), "--capacity", "70"]) == 0
    return path


@pytest.fixture
def office(libreoffice, empty):
    libreoffice.call("open", empty)
    return libreoffice


def type_games(office, rows):
    for number, row in enumerate(rows, 2):
        for column, cell in zip("BCDEF", row, strict=False):
            office.set("Games", f"{column}{number}", cell)


def assert_read_as(office, folder, wanted):
    """Row by row, in the sheet and in `rate`."""
    saved = office.save(folder / "saved.xlsx")
    result = elo_xl.rate(saved, bad_rows="skip")
    read = {game.row: game.score for game in result.history}
    read |= {row.row: BAD if row.is_bad else UNRATED for row in result.reading.unrated}
    assert read == dict(enumerate(wanted, 2))
    [states] = [
        place.replace("$", "")
        for _, place in openpyxl.load_workbook(saved, read_only=True)
        .defined_names["Game_states"]
        .destinations
    ]
    scores = {row[0]: row[4] for row in office.read("History", "A5:E74")}
    shown = [
        BAD if isinstance(state, str) else scores.get(row, UNRATED)
        for row, state in enumerate(office.column("Workings", states)[: len(wanted)], 2)
    ]
    assert shown == wanted
    assert "CHECK FAILED" not in office.get("Leaderboard", "A2")
    return saved


def test_score_forms(office, tmp_path):
    rows = [("Ann", "B*", *case) for case in SCORES]
    rows += [("L", "Bo", "L", 0), ("1-2", "Bo", "1-2", 0), ("TRUE", "Bo", "TRUE", BAD)]
    rows += [("A-B", "A–B", "a–b", 0), ("A, B", "Bo", "A, B", 1)]
    type_games(office, [row[:3] for row in rows])
    assert_read_as(office, tmp_path, [row[3] for row in rows])


def test_a_column_of_the_opponents_score_is_pointed_out_until_it_is_named(office, tmp_path):
    office.fill("Games", "E1:F1", [["Opp. points", "Round"]])
    type_games(office, [("Ann", "Bo", "W")])
    assert "Opp. points" in office.get("Leaderboard", "A3")
    [warning] = elo_xl.rate(office.save(tmp_path / "unnamed.xlsx")).warnings
    assert '"Opp. points" on Games is not read' in warning

    office.set("Settings", "B24", "opp. points")
    type_games(office, [("Ann", "Bo", *case[:2]) for case in TWO_SCORES])
    saved = assert_read_as(office, tmp_path, [case[2] for case in TWO_SCORES])
    assert "Opp. points" not in office.get("Leaderboard", "A3")
    assert "not read" not in str(elo_xl.rate(saved, bad_rows="skip").warnings)
    office.set("Games", "F1", "Team-mate")
    assert "Team-mate" in office.get("Leaderboard", "A3")


def test_a_forms_winner_and_loser(office, run, tmp_path):
    office.fill("Games", "A1:C1", [["Timestamp", "Winner", "Loser"]])
    office.set("Settings", "B20", "Timestamp")
    office.set_column("Settings", "B", 25, ["Winner", "Loser"])
    type_games(office, [("Ann", "B*", typed) for typed, _ in BESIDE_A_WINNER])
    assert_read_as(office, tmp_path, [wanted for _, wanted in BESIDE_A_WINNER])
    said = office.get("Leaderboard", "A2")
    assert "row 8: the score says that the winner lost" in said
    assert said in run("league", "saved.xlsx", "--capacity", 50).err

    office.delete("Games", "Columns", 3, 1)
    assert_read_as(office, tmp_path, [1] * len(BESIDE_A_WINNER))


def test_a_winner_alone_replaces_the_score(office, tmp_path):
    office.set("Games", "E1", "Won by")
    office.set("Settings", "B25", "Won by")
    type_games(office, [("Ann", "Bo", "W", typed) for typed in ("Bo", "ann", "draw", None, "Cy")])
    assert_read_as(office, tmp_path, [0, 1, 0.5, UNRATED, BAD])


def test_formulas_on_games_may_look_up_the_table(office):
    office.insert("Games", "Columns", 2, 1)
    type_games(office, [("Ann", {"formula": "=VLOOKUP(B2;Leaderboard.B5:C99;2;0)"}, "Bo", "3-1")])
    office.set("Games", "F1", {"formula": "=Leaderboard.A2"})
    office.set("Games", "F2", {"formula": "=History.J5"})
    office.set("Games", "E2", "1-3")
    for _ in range(2):
        assert office.get("Games", "F1") == "All is well. Games rated: 1."
        assert office.read("Games", "C2:F2") == [[1484, "Bo", "1-3", 1516]]
        office.recalculate()


def test_score_is_a_text_column(empty):
    assert openpyxl.load_workbook(empty)["Games"].column_dimensions["D"].number_format == "@"


@pytest.mark.parametrize("typed", ["11-7", True])
def test_format_1_takes_no_new_form(tmp_path, typed):
    book = openpyxl.load_workbook(ROOT / "tests/data/league_format_1.xlsx")
    book["Games"]["D2"] = typed
    book.save(tmp_path / "old.xlsx")
    with pytest.raises(elo_xl.InputError, match=r"row 2: the result .* is not known"):
        elo_xl.rate(tmp_path / "old.xlsx")
