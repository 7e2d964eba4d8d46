"""Every kind of file, and the limits."""

import io
import json
import sys
import zipfile
from datetime import datetime
from pathlib import Path

import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from elo_xl import files
from elo_xl.cells import table
from elo_xl.files import workbooks
from tests.support.leagues import obvious_elo, seeded_games, write_log
from tests.support.needs import DATA

GAMES = [("Zoë", "Šimon, P", 1), ("Šimon, P", "007", 0.5), ("007", "Zoë", 0)]
HEADER = ("Player", "Opponent", "Score")
CLEAN = pytest.approx(obvious_elo(GAMES))
RECORDS = [dict(zip(HEADER, game, strict=True)) for game in GAMES]
PGN = """[White "Zoë"]
[Black "Šimon, P"]
[Result "1-0"]

1. e4 {a remark
[White "Nobody"]} e5 1-0

[Result "1/2-1/2"] [White "Šimon, P"] [Black "007"]

[Event "Last"]
[White "007"]
[Black "Zoë"]
[Result "0-1"]
0-1
"""


def text(separator=";", end="\r\n"):
    return "".join(separator.join(map(str, row)) + end for row in [HEADER, *GAMES])


def workbook(change=None):
    book = openpyxl.Workbook()
    book.active.title = "Results"
    book.active.append(["Date", *HEADER])
    for day, game in enumerate(GAMES, 1):
        book.active.append([datetime(2024, 3, day), *game])
    if change:
        change(book)
    book.save("log.xlsx")
    return Path("log.xlsx").resolve()


@pytest.mark.parametrize(
    "data",
    [
        text().encode("utf-8-sig"),
        text().encode("cp1252"),
        text("\t").encode("utf-16"),
        text("|", "\r").encode(),
        f"sep=;\n{text()}".encode(),
        json.dumps(RECORDS, indent=1).encode(),
        json.dumps({"club": "Ours", "games": RECORDS}).encode(),
        json.dumps([HEADER, *GAMES]).encode(),
        "\n\n".join(map(json.dumps, RECORDS)).encode(),
        PGN.encode(),
    ],
    ids=range(10),
)
def test_text_from_a_file_or_standard_input(ratings, monkeypatch, data):
    Path("log").write_bytes(data)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
    assert ratings("log") == CLEAN and ratings("-") == CLEAN


@settings(max_examples=500)
@given(st.text(st.characters(exclude_categories=["Cs"], exclude_characters='"\0\r\n'), min_size=1))
def test_valid_utf_8_is_read_as_utf_8(name):
    found = files.table_in(f'a,b\nAnn,"{name}"\n'.encode(), None)
    assert list(found.rows) == [["a", "b"], ["Ann", name]] and found.assumed_encoding is None


@pytest.mark.parametrize(
    ("saved_as", "named", "assumed"),
    [
        ("cp1252", None, "Windows-1252"),
        ("cp1252", "cp1252", None),
        ("utf-8", None, None),
        ("utf-16", None, None),
        ("utf-16-le", None, None),
    ],
)
def test_an_assumed_encoding_is_recorded_however_late_it_shows(saved_as, named, assumed):
    found = files.table_in(("Ann,Bo,1\n" * 30_000 + "Zoë,Bo,1\n").encode(saved_as), named)
    assert list(found.rows)[-1][0] == "Zoë" and found.assumed_encoding == assumed


def test_an_unusual_code_page(run, ratings):
    Path("log").write_bytes("Player,Opponent,Score\nЯна,Олег,1".encode("cp1251"))
    assert ratings("log", "--encoding", "cp1251") == {"Яна": 1516, "Олег": 1484}
    assert "not in utf-8" in run("rate", "log", "--encoding", "utf-8").err
    assert "no encoding" in run("rate", "log", "--encoding", "martian").err


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"", "no games"),
        (b"player,opponent,score\n", "no games"),
        (b'player,opponent,score\nA,B,1\n"A,B,1\nA,C,0\n', "quotation mark"),
        (b"player,opponent,score\nA,B,1\nA,B,0,5\n", "row 3: the row has more cells"),
        (b'{"player": "A", "opponent": "B", "score": 1}\n{"player": \n', "line 2"),
        (b'// votes\n{"player": "A", "opponent": "B", "score": 1}\n', "line 1 is not valid JSON"),
        (b"\xff\xfeA\0B", "--encoding"),
        (b"PK\x03\x04 and no more", "damaged"),
    ],
)
def test_broken_files(run, content, words):
    Path("log").write_bytes(content)
    done = run("rate", "log")
    assert done.status == 1 and words in done.err


def test_the_first_several_bad_rows_are_listed_at_once(run):
    rows = [("A", "B", 1), ("A", "B", "won?"), ("A", "", 1), ("B", "A", 0), ("C", "C", 0)]
    said = run("rate", write_log("log.csv", rows, HEADER)).err
    assert all(f"row {row}: " in said for row in (3, 4, 6))


def test_the_sheet_of_games_is_found_or_asked_for(run, ratings):
    assert ratings(workbook(lambda book: book.create_sheet("Notes", 0).append(["Hello"]))) == CLEAN
    twice = workbook(lambda book: book.copy_worksheet(book.active))
    assert "--sheet" in run("rate", twice).err
    assert ratings(twice, "--sheet", "results") == CLEAN
    assert '"Results"' in run("rate", twice, "--sheet", "Other").err


@pytest.mark.parametrize(("cell", "words"), [("#N/A", "#N/A"), ("=1-1", "no stored value")])
def test_a_broken_cell_is_no_blank_but_matters_only_where_it_is_used(run, ratings, cell, words):
    said = run("rate", workbook(lambda book: book.active.cell(4, 4, cell))).err
    assert "row 4: " in said and words in said
    assert ratings(workbook(lambda book: book.active.cell(4, 6, cell))) == CLEAN


@pytest.mark.parametrize(
    ("name", "kind"),
    [("a.ods", "calc8"), ("a.xls", "MS Excel 97"), ("a.xlsx", "Calc MS Excel 2007 XML")],
)
def test_workbooks_that_libreoffice_saved(run, ratings, libreoffice, tmp_path, name, kind):
    libreoffice.open(workbook(lambda book: book.active.cell(4, 4, "=1-1")))
    assert ratings(libreoffice.save(tmp_path / name, kind)) == CLEAN
    libreoffice.open(workbook(lambda book: book.active.cell(4, 4, "=1/0")))
    assert (
        "row 4: a cell holds the error" in run("rate", libreoffice.save(tmp_path / name, kind)).err
    )


def test_a_stray_cell_in_the_far_corner_is_named(run):
    assert (
        "XFD1048576" in run("rate", workbook(lambda b: b.active.cell(1_048_576, 16_384, "x"))).err
    )


def test_limits(run, monkeypatch):
    monkeypatch.setattr(table, "MOST_ROWS", 100)
    assert run("rate", write_log("log.csv", seeded_games(100, 5))).status == 0
    assert "limit" in run("rate", write_log("log.csv", seeded_games(101, 5))).err
    with zipfile.ZipFile(workbook()) as package:
        unpacked = sum(part.file_size for part in package.infolist())
    monkeypatch.setattr(workbooks, "MOST_UNPACKED_BYTES", unpacked - 1)
    assert "unpacks to over" in run("rate", "log.xlsx").err


def test_a_long_log_with_odd_rows_in_every_batch(ratings):
    games = list(seeded_games(3001, 700))
    rows = [
        row
        for index, game in enumerate(games)
        for row in [game, *[(), (game[0], game[1], "BYE", 1)] * (index % 499 == 498)]
    ]
    wanted = obvious_elo(game[1:] for game in games)
    assert ratings(write_log("log.csv", rows)) == pytest.approx(wanted)


@pytest.mark.parametrize(
    "content",
    [
        "Zoë,1700",
        "Members\n\nName;Club;Elo\nzoë;North;1700,0\n007;South;",
        'Zoë,"1,700.0"',
        "Zoë;1.700,0",
        "Zoë;1\u00a0700",
        "Spieler\tWertung\nZoë\t1700",
        '[{"player": "Zoë", "rating": 1700}]',
    ],
)
def test_starting_ratings(ratings, content):
    Path("start").write_text(content, "utf-8")
    found = ratings(workbook(), "--ratings", "start", "--k", 0)
    assert found == {"Zoë": 1700, "Šimon, P": 1500, "007": 1500}


@pytest.mark.parametrize("row", ["Bo,high", "Bo,1.500", 'Bo,"1,500"', "ann,1601", ",1600"])
def test_a_bad_starting_rating_is_named(run, row):
    Path("start").write_text(f"Player,Rating\nAnn,1600\n{row}")
    assert "starting ratings, row 3: " in run("rate", workbook(), "--ratings", "start").err


def test_an_empty_list_of_starting_ratings_is_refused(run):
    Path("start").write_text("Player,Rating\n")
    assert "lists no players" in run("rate", workbook(), "--ratings", "start").err


@st.composite
def spoilt_logs(draw):
    samples = [path.read_bytes() for path in sorted((DATA / "logs").iterdir())]
    data = draw(st.sampled_from([*samples, PGN.encode(), b""]))
    pieces = st.binary(max_size=6) | st.text(',;"\n{}[]:-/.019 ', max_size=6).map(str.encode)
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(data)))
        data = data[:at] + draw(pieces) + data[at + draw(st.integers(0, 9)) :]
    return data


@settings(max_examples=300, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(spoilt_logs(), st.sampled_from(["rate", "fit"]))
def test_no_bytes_give_a_traceback(run, data, command):
    Path("log").write_bytes(data)
    done = run(command, "log")
    assert done.status == 0 or (done.status == 1 and done.err.startswith("elo-xl: "))
