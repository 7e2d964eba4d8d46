import json
from datetime import datetime

import openpyxl
import pytest

from tests.support.engines import formula_cells
from tests.support.leagues import obvious_elo, write_log

GAMES = [("=1+1", "007", 1), ("007", "<Bo> & Co", 0.5), ("<Bo> & Co", "=1+1", 1)]
DATES = ["1872-11-30", "2024-03-01", "2024-04-01"]


def below_header(sheet):
    return list(sheet.iter_rows(min_row=5, values_only=True))


@pytest.fixture
def log(run):
    rows = [(day, *game) for day, game in zip(DATES, GAMES, strict=True)]
    return write_log("log.csv", [*rows, ("", "007", "BYE", "")])


def test_the_rating_report_holds_plain_values(run, log):
    assert run("rate", log, "--k", 20, "-o", "report.xlsx").status == 0
    assert not list(formula_cells("report.xlsx"))
    book = openpyxl.load_workbook("report.xlsx")
    assert book.sheetnames == ["Leaderboard", "Chart", "History", "Rules", "Not rated"]
    wanted = obvious_elo(GAMES, k=20)
    assert {row[1]: row[2] for row in below_header(book["Leaderboard"])} == pytest.approx(wanted)
    assert [row[:5] for row in below_header(book["History"])[:2]] == [
        (2, "1872-11-30", "=1+1", "007", 1),
        (3, datetime(2024, 3, 1), "007", "<Bo> & Co", 0.5),
    ]
    *_, names, _, _, last = (row[1:4] for row in book["Chart"].values)
    assert dict(zip(names, last, strict=True)) == pytest.approx(wanted)
    assert ("k", 20) in [row[:2] for row in book["Rules"].values]
    assert below_header(book["Not rated"]) == [(5, "007", "BYE", "bye")]


def test_the_fit_report_draws_its_intervals(run, log):
    rows = json.loads(run("fit", log, "--format", "json").out)
    assert run("fit", log, "-o", "report.xlsx").status == 0
    book = openpyxl.load_workbook("report.xlsx")
    assert [row[:6] for row in below_header(book["Leaderboard"])] == [
        tuple(row.values())[:6] for row in rows
    ]
    bars = book["Chart"]._charts[0].series[0].errBars
    for reach in (bars.plus, bars.minus):
        assert [float(point.v) for point in reach.numRef.numCache.pt] == pytest.approx(
            [row["upper"] - row["rating"] for row in rows]
        )
