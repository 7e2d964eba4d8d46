"""The status line says "All is well" only above a table that is whole and right."""

import re
from dataclasses import replace
from itertools import islice
from pathlib import Path
from zipfile import ZipFile

import pytest
from openpyxl.utils import get_column_letter

from elo_xl.cli import main
from elo_xl.workbook.league import blocks
from tests.support.cases import read_csv
from tests.support.engines import IronCalc, formula_cells
from tests.support.leagues import seeded_games, write_log
from tests.support.needs import shared

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def league(tmp_path_factory):
    folder = tmp_path_factory.mktemp("audit")
    log, path = write_log(folder / "log.csv", seeded_games(30, 6)), folder / "league.xlsx"
    assert main(["league", str(log), "-o", str(path), "--capacity", "40"]) == 0
    return path


def status(engine):
    return engine.get("Leaderboard", "A2")


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (("remove_sheet", "History"), "a sheet deleted"),
        (("remove_sheet", "Workings"), "a sheet deleted"),
        (("clear", "History", "A34:L34"), "History is gone"),
        (("clear", "History", "A44:L44"), "History is gone"),
        (("delete", "History", "Rows", 40, 1), "History is gone"),
        (("set", "History", "F34", 0.5), "History is gone"),
        (("clear", "Leaderboard", "A7:I8"), "Leaderboard is gone"),
        (("delete", "Leaderboard", "Rows", 6, 1), "Leaderboard is gone"),
        (("set", "Leaderboard", "B5", "Me"), "Leaderboard is gone"),
        (("set", "Leaderboard", "C5", {"formula": "=1700"}), "the ratings do not"),
        (("set", "Leaderboard", "D5", {"formula": "=99"}), "the games played do not"),
        (("set", "History", "E34", {"formula": "=1-E33/2"}), "the wins and draws do not"),
        (("set", "History", "I34", {"formula": "=G34+50"}), "the changes on History do not"),
    ],
)
def test_damage_is_named(libreoffice, league, edit, words):
    libreoffice.open(league)
    assert status(libreoffice).startswith("All is well")
    libreoffice.unprotect(edit[1])
    libreoffice.call(*edit)
    assert words in status(libreoffice)


@pytest.mark.parametrize("typed", ["1", 1, "0.5", "w"])
def test_damage_to_workings_is_named(libreoffice, league, typed):
    libreoffice.call("open", league)
    titles = libreoffice.read("Workings", "A3:FZ3")[0]
    cell = f"{get_column_letter(titles.index('Score key') + 2)}34"
    libreoffice.unprotect("Workings")
    libreoffice.fill("Games", "D2:D31", [[typed]] * 30)
    assert status(libreoffice).startswith("All is well")
    libreoffice.set("Workings", cell, {"formula": '=""'})
    assert "was not counted" in status(libreoffice)
    libreoffice.clear("Workings", cell)
    assert "Workings is gone" in status(libreoffice)


def test_scores_that_excel_could_take_for_times_or_numbers(libreoffice, league):
    """Its COUNTIF finds 0 in the text 0:0, which LibreOffice's does not. So no criterion is one."""
    libreoffice.call("open", league)
    libreoffice.fill("Games", "D2:D5", [["0:0"], ["12:0"], ["24:0"], ["0:00"]])
    libreoffice.fill("Games", "C6:D7", [["BYE", "1.0"], ["BYE", "50%"]])
    assert status(libreoffice).startswith("All is well. Games rated: 28.")
    texts = {cell.value for _, cell in formula_cells(league) if "IF" in str(cell.value)}
    typed = r"(?:INDEX\((?:Games|Players)![^()]*\)|(?:Games|Players|Settings)![$\w:]+)"
    counted = rf"(?:COUNTIFS?\(|SUMIFS?\(|,(?=INDEX\(Games![^()]*,0,)){typed},([^,)]+)"
    criteria = {each for text in texts for each in re.findall(counted, text)}
    assert len(criteria) > 12
    assert not [c for c in criteria if not re.fullmatch(r'"[a-zA-Z ]+"|"[<>]="&.*|".*[*?]"', c)]


@pytest.mark.parametrize(
    ("name", "fault"), [("{plan.momnet}", AttributeError), ("Games_ratd+1", NameError)]
)
def test_a_misspelt_name_fails_when_the_book_is_built(run, monkeypatch, name, fault):
    last = blocks.LATEST.declared[-1]
    misspelt = replace(last, cells=lambda plan: name.format(plan=plan))
    monkeypatch.setattr(blocks.LATEST, "declared", [*blocks.LATEST.declared])
    blocks.LATEST.declared.append(replace(misspelt, name="added"))
    with pytest.raises(fault, match=r"momnet|Games_ratd"):
        run("league", "--capacity", 3)
    assert not Path("elo_league.xlsx").exists()


@pytest.mark.parametrize("part", ["sheet1", "sheet8", "sheet12"])  # with History and Workings
def test_a_program_that_does_not_advance_references_to_other_sheets(league, tmp_path, part):
    with ZipFile(league) as source, ZipFile(tmp_path / "stuck.xlsx", "w") as target:
        for name in source.namelist():
            xml = source.read(name)
            if name.endswith(f"/{part}.xml"):
                xml = re.sub(rb"(!\$[A-Z]+)\d+", rb"\g<1>5", xml)
            target.writestr(name, xml)
    engine = IronCalc()
    engine.open(tmp_path / "stuck.xlsx")
    assert status(engine).startswith("CHECK FAILED")


def test_5000_nfl_games_recalculate_to_the_ratings_of_rate(libreoffice, run, ratings, tmp_path):
    games = list(islice(read_csv(shared("data/nfl_games.csv")), 5000))
    log = write_log("log.csv", (game.values() for game in games), games[0])
    assert run("league", log, "--capacity", 5001).status == 0
    libreoffice.open(tmp_path / "elo_league.xlsx")
    found = dict(row for row in libreoffice.read("Leaderboard", "B5:C254") if row[0])
    assert found == pytest.approx(ratings(log), abs=1e-9)
    assert status(libreoffice) == "All is well. Games rated: 5000."


def test_only_a_rule_that_changes_ratings_trips_it(libreoffice, tmp_path):
    path = tmp_path / "league.xlsx"
    rules = [
        "--short-names",
        "on",
        "--by",
        "Class",
        "--points",
        "3;1;0",
        "--neutral-column",
        "Away",
    ]
    assert main(["league", "-o", str(path), "--capacity", "5", *rules]) == 0
    libreoffice.open(path)
    libreoffice.fill("Settings", "A50:B50", [["Teams", 3]])
    libreoffice.fill("Settings", "A51:B52", [["System of Cup", "swiss"], ["rounds of Cup", 3]])
    assert status(libreoffice).startswith("All is well")
    for row in (["home advantage", 50], ["team separator", "&"], ["further sides", "Side"]):
        libreoffice.fill("Settings", "A50:B50", [row])
        assert status(libreoffice).startswith("Settings has an added row")
