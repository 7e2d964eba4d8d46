"""Repairing a league, filling one and starting a season: nothing of the organiser's is lost."""

from datetime import datetime
from pathlib import Path
from zipfile import ZipFile

import openpyxl
import pytest
from openpyxl.chart import BarChart, Reference
from openpyxl.comments import Comment
from openpyxl.formatting.rule import CellIsRule
from openpyxl.styles import PatternFill
from openpyxl.workbook.defined_name import DefinedName
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.table import Table
from openxml_audit import OpenXmlValidator

from tests.support.excel_limits import faults
from tests.support.leagues import obvious_elo
from tests.support.needs import DATA

pytestmark = pytest.mark.slow

FORMAT_1 = DATA / "league_format_1.xlsx"
GAMES = [("Ann", "007", 1), ("007", "=Bo", 0.5), ("=Bo", "Ann", 1)]
RATINGS = {**obvious_elo(GAMES, k=24, start=1200), "Idle": 1750}
PINK = PatternFill("solid", "FFFFAACC", "FFFFAACC")


@pytest.fixture(autouse=True)
def small_books(monkeypatch):
    monkeypatch.setattr("elo_xl.workbook.league.filling.room.DEFAULT_PLAYERS", 6)


def edited(change, source=FORMAT_1):
    book = openpyxl.load_workbook(source)
    book["Settings"]["B13"] = 6
    change(book)
    book.save("old.xlsx")
    return "old.xlsx"


def parts(path):
    with ZipFile(path) as package:
        return {name: package.read(name) for name in package.namelist()}


def patch(path, *changes, added=None):
    content = parts(path) | (added or {})
    for part, old, new in changes:
        assert old in content[part]
        content[part] = content[part].replace(old, new, 1)
    with ZipFile(path, "w") as package:
        for name, data in content.items():
            package.writestr(name, data)


def repaired(run, old, *options, new="new.xlsx"):
    done = run("league", old, "-o", new, "--capacity", 12, *options)
    assert done.status == 0, done.err
    assert not faults(new)
    return done.err, openpyxl.load_workbook(new)


def schema_errors(path):
    return {error.description for error in OpenXmlValidator().validate(path).errors}


def furnish(book):
    games, prizes = book["Games"], book.create_sheet("Prizes", 2)
    games["B2"].comment, games["B2"].fill = Comment("late", "Sec"), PINK
    games["E2"].hyperlink = "https://example.org/report"
    games.conditional_formatting.add("E2:E9", CellIsRule("equal", ["1"], fill=PINK))
    games.add_data_validation(DataValidation("list", "Player_names", sqref="E2:E9"))
    for row in (["Who", "Cash"], ["Ann", 5], ["=Leaderboard!B5", "=K_factor"]):
        prizes.append(row)
    prizes.add_table(Table(displayName="Ready_money", ref="A1:B3"))
    prizes.add_chart(chart := BarChart(), "D2")
    chart.add_data(Reference(prizes, 2, 2, 2, 3))
    prizes.print_area = "A1:B3"
    book["Settings"]["A16"].fill = PINK
    book["Players"]["C1"], book["Players"]["C2"] = "Has left", "boots"
    book.create_sheet("Poster")["A1"] = "Summer party"
    book["Poster"].print_area = "A1:C9"
    book.defined_names["League_name"] = DefinedName("League_name", attr_text="Poster!$A$1")
    book["Profile"]["B2"], book["Preview"]["B3"] = "007", "Idle"


def test_the_organisers_things_survive_an_upgrade(run, ratings):
    old = edited(furnish)
    said, new = repaired(run, old)
    assert "Warning" not in said and not schema_errors("new.xlsx")
    assert ratings("new.xlsx") == pytest.approx(RATINGS)
    theirs = [data for name, data in parts(old).items() if "table" in name or "comment" in name]
    theirs += [parts(old)[f"xl/worksheets/sheet{number}.xml"] for number in (3, 11)]
    assert len(theirs) == 5 and set(theirs) <= set(parts("new.xlsx").values())
    games, before = new["Games"], openpyxl.load_workbook(old).sheetnames
    assert [name for name in new.sheetnames if name in before] == before
    assert (games["B2"].comment.text, games["B2"].fill) == ("late", PINK)
    assert games["E2"].hyperlink.target == "https://example.org/report"
    assert games["D2"].value == openpyxl.load_workbook(old)["Games"]["D2"].value
    assert games["D2"].number_format == games.column_dimensions["D"].number_format == "@"
    rules = [rule for group in games.conditional_formatting for rule in group.rules]
    assert sum("Game_states" in rule.formula[0] for rule in rules) == 1
    assert [rule.dxf.fill for rule in rules if rule.type == "cellIs"] == [PINK]
    for cell in ("E5", "B5", "D5", "A1"):
        assert sum(cell in each for each in games.data_validations.dataValidation) == 1
    assert len(new["Prizes"]._charts) == len(new["Profile"]._charts) == 1
    assert "$B$3" in new["Prizes"].print_area and "$C$9" in new["Poster"].print_area
    assert new.defined_names["League_name"].value == "Poster!$A$1"
    assert new["Poster"]["A1"].value == "Summer party"
    assert "League_name_league" in new["Poster (league)"]["A1"].value
    assert (new["Profile"]["B2"].value, new["Preview"]["B3"].value) == ("007", "Idle")
    assert (new["Settings"]["B11"].value, new["Settings"]["A16"].value) == (3, "league name")
    assert "has left" not in run("rate", "new.xlsx").out

    sizes = []
    for source, target in (("new.xlsx", "2.xlsx"), ("2.xlsx", "3.xlsx")):
        said, again = repaired(run, source, new=target)
        assert "Warning" not in said and again.sheetnames == new.sheetnames
        assert again.defined_names["League_name"].value == "Poster!$A$1"
        sizes.append(sum(map(len, parts(target).values())))
    assert sizes[1] <= sizes[0] <= sum(map(len, parts("new.xlsx").values())) + 20


def test_formulas_keep_their_values_and_the_book_stays_live(run, ratings, libreoffice, tmp_path):
    def change(book):
        furnish(book)
        book["Games"]["D2"], book["Games"]["A3"] = "=2-1", "2 March 2031"
        book["Profile"]["B2"] = "Ann"
        book["Games"].insert_cols(2)

    libreoffice.open(tmp_path / edited(change))
    libreoffice.save(tmp_path / "saved.xlsx")
    said, new = repaired(run, "saved.xlsx")
    assert "Warning" not in said
    assert (new["Games"]["E2"].value, new["Games"]["A3"].value) == ("=2-1", datetime(2031, 3, 2))
    assert ratings("new.xlsx") == ratings("saved.xlsx")
    libreoffice.open(tmp_path / "new.xlsx")
    assert libreoffice.get("Leaderboard", "A2").startswith("All is well")
    assert libreoffice.get("Prizes", "B3") == 24
    assert libreoffice.get("Profile", "C5") == pytest.approx(ratings("saved.xlsx")["Ann"])


def test_what_only_excel_writes(run):
    dropdown = (
        b'<extLst><ext uri="{CCE6A557-97BC-4b89-ADB6-D9C93CAAB3DF}"><x14:dataValidations count="1">'
        b'<x14:dataValidation type="list"><x14:formula1><xm:f>Workings!$AL$5:$AL$9</xm:f>'
        b"</x14:formula1><xm:sqref>B2:C99</xm:sqref></x14:dataValidation></x14:dataValidations>"
        b"</ext></extLst></worksheet>"
    )
    spaces = b'xmlns:x14="urn:a" xmlns:xm="urn:b" xmlns:unused="urn:c" '
    link = b'<Relationship Id="c" Target="calcChain.xml" Type="http://a/calcChain"/></Rel'
    patch(
        old := edited(id),
        ("xl/worksheets/sheet2.xml", b"<worksheet ", b"<worksheet " + spaces),
        ("xl/worksheets/sheet2.xml", b"</worksheet>", dropdown),
        ("xl/_rels/workbook.xml.rels", b"</Rel", link),
        added={"xl/calcChain.xml": b"<calcChain/>"},
    )
    assert "Warning" not in repaired(run, old)[0]
    new = parts("new.xlsx")
    games = new["xl/worksheets/sheet2.xml"]
    assert b"xmlns:unused" in games and b"extLst" not in games
    assert "xl/calcChain.xml" not in new and b"calcChain" not in new["xl/_rels/workbook.xml.rels"]


def test_what_cannot_stay_is_named(run):
    def change(book):
        book["Leaderboard"]["K7"], book["Leaderboard"]["C6"] = "paid", 1999
        book["History"]["T5"] = "=A5"
        book["History"]["A4"].comment = Comment("why", "Sec")
        book["Settings"].append(["bad rows", "skip"])
        book.create_sheet("Sums")["A1"] = "=SUM(Workings!R:R)"

    link = b'<Relationship Id="m" Target="vbaProject.bin" Type="http://a/vbaProject"/>'
    patch(
        old := edited(change),
        ("xl/_rels/workbook.xml.rels", b"</Relationships>", link + b"</Relationships>"),
        added={"xl/vbaProject.bin": b"code"},
    )
    said, new = repaired(run, old)
    assert '"bad rows" was not kept' in said and new["Settings"]["A15"].value is None
    for words in ("typed in C6, K7.", "typed in T5; comments", '"Sums" read', "macros were not"):
        assert words in said
    assert not [name for name in parts("new.xlsx") if "vba" in name or "comment" in name]


@pytest.mark.parametrize("version", [1, 2])
def test_a_league_is_known_with_sheets_deleted_or_renamed(run, ratings, version):
    def change(book):
        del book["Workings"], book["Help"]
        for name in ("Games", "Players", "Settings", "Leaderboard"):
            book[name].title = f"Jo's {name}"

    if version == 2:
        repaired(run, edited(id), new="2.xlsx")
    old = edited(change, "2.xlsx" if version == 2 else FORMAT_1)
    assert ratings(old) == pytest.approx(RATINGS)
    said, new = repaired(run, old)
    assert "Warning" not in said and not {"Games", "Leaderboard"} & set(new.sheetnames)
    assert ratings("new.xlsx") == pytest.approx(RATINGS)


def test_a_renamed_games_sheet_is_not_guessed_among_several(run):
    def change(book):
        book.copy_worksheet(book["Games"]).title = "Archive"
        book["Games"].title = "Results"

    assert '"Results" and "Archive" look like it' in run("rate", edited(change)).err


@pytest.mark.parametrize("sheet", ["Settings", "Players"])
def test_a_lost_typed_sheet_is_never_passed_over(run, sheet):
    old = edited(lambda book: book.remove(book[sheet]))
    said, new = repaired(run, old)
    assert sheet in new.sheetnames
    for text in (said, run("rate", old).err):
        assert f"Warning: The league's {sheet} sheet is gone" in text


def test_moved_players_are_set_aside_with_the_formulas_that_read_them(run, ratings):
    def change(book):
        book["Players"].insert_cols(1)
        book.create_sheet("Sums")["A1"] = '="Players!"&Players!C2'

    said, new = repaired(run, edited(change))
    assert "Players (old)" in said and new["Sums"]["A1"].value == "=\"Players!\"&'Players (old)'!C2"
    assert ratings("new.xlsx") == pytest.approx(RATINGS)


def test_doubles_moves_nothing(run, ratings):
    repaired(run, edited(id), new="singles.xlsx")
    said, new = repaired(run, "singles.xlsx", "--doubles", "--capacity", 13)
    assert "Warning" not in said
    assert [len(group.rules) for group in new["Games"].conditional_formatting] == [1]
    before = [*openpyxl.load_workbook(FORMAT_1)["Games"].values]
    before[4] = (before[2][0], *before[4][1:])  # the bye's blank date is filled in
    assert [row[:5] for row in new["Games"].values] == before
    assert next(new["Games"].values)[5:] == ("No.", "Partner", "Opponent partner")
    assert ratings("new.xlsx") == pytest.approx(RATINGS)


@pytest.mark.parametrize(
    ("log", "wanted"),
    [
        (
            "Round,Player,Opponent,Score,Code\n1,Al,Bo,11-7,007\n2,Bo,Al,2-2,=1+1",
            [("Score", "Round", "Code", "No."), ("11-7", 1, "007", 1), ("2-2", 2, "=1+1", 2)],
        ),
        ("Home,Away,Home goals,Away goals\nAl,Bo,0,3", [("Score", "No."), ("0-3", 1)]),
        (
            "Winner,Loser,Score\nAl,Bo,1-3",
            [("Score", "Note from the log", "No."), (1, "Score: 1-3", 1)],
        ),
    ],
)
def test_filling_keeps_other_columns_and_points(run, ratings, log, wanted):
    Path("log.csv").write_text(log)
    _, new = repaired(run, "log.csv")
    assert [row[3:] for row in new["Games"].values] == wanted
    assert ratings("new.xlsx") == ratings("log.csv")


def test_a_new_season_goes_on_where_the_last_ended(run, ratings):
    repaired(run, edited(id), "--since", "2024-01-01", new="first.xlsx")

    def change(book):
        book["Settings"]["B16"] = "Tuesdays"
        book["Players"].append(["Anne", 1200, "Ann", 10, "yes"])

    old = edited(change, "first.xlsx")
    _, new = repaired(run, old, "--new-season")
    assert [*new["Games"].values] == [next(openpyxl.load_workbook(old)["Games"].values)]
    assert [new["Settings"][cell].value for cell in ("B4", "B16", "B17")] == [24, "Tuesdays", None]
    players = {name: rest for name, *rest in new["Players"].values}
    assert players["Anne"] == [pytest.approx(RATINGS["Ann"], abs=1e-9), "Ann", 12, "yes"]
    assert players["007"] == [pytest.approx(RATINGS["007"], abs=1e-9), None, 2, None]
    assert players["Idle"] == [1750, None, None, None] and len(players) == 5
    assert "last season's league" in run("league", DATA / "logs/clean.csv", "--new-season").err
