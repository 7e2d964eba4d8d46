"""A school's season, from several logs to a league, odds and pages with short names."""

import io
import json
import re
from pathlib import Path

import openpyxl
import pytest

import elo_xl
from elo_xl.app.entry import answer
from tests.support.app_requests import request_for
from tests.support.leagues import obvious_elo

pytestmark = pytest.mark.usefixtures("small_leagues")

AUTUMN = """Date,White,Black,Result,Competition
2025-09-04,Mia Clarke,O'BRIEN Sean,1-0,League
2025-09-04,Mia Clark,LI Wei,½-½,League
2025-09-04,Zoe Parker,BYE,1-0,League
2025-09-11,LI Wei,Mia Clarke,+/-,League
2025-09-11,Zoe Parker,Mia Clark,postponed,League
2025-09-18,O'BRIEN Sean,Mia Clarke,1-0,Cup
"""
# Another teacher's file, with other headers, separator and dates.
WINTER = """Datum;Weiß;Schwarz;Ergebnis;Wettbewerb
27.11.2025;Zoe Parker;Mia Clark;0-1;League
04.12.2025;O'BRIEN Sean;LI Wei;abgesagt;League
04.12.2025;Mia Clarke;Zoe Parker;1-0;League
15.01.2026;Mia Clark;Mia Clarke;;League
15.01.2026;Zoe Parker;O'BRIEN Sean;;League
"""
RATED = [
    ("Mia Clarke", "O'BRIEN Sean", 1),
    ("Mia Clark", "LI Wei", 0.5),
    ("O'BRIEN Sean", "Mia Clarke", 1),
    ("Zoe Parker", "Mia Clark", 0),
    ("Mia Clarke", "Zoe Parker", 1),
]
POINTS = {"Mia C.": 2, "Mia C. (2)": 1.5, "Wei L.": 1.5, "Zoe P.": 1, "Sean O.": 0}
WHOLE = {"Mia C.": "Mia Clarke", "Mia C. (2)": "Mia Clark"}
SURNAMES = re.compile("Clark|BRIEN|LI Wei|Parker")


def filled(round_of_pairings):
    """Give the workbook with a win for White on its one board, and that game."""
    book = openpyxl.load_workbook(io.BytesIO(round_of_pairings))
    _, white, result, black, *_ = book["Pairings"][5]
    result.value = "1-0"
    book.save(stream := io.BytesIO())
    return stream.getvalue(), (WHOLE[white.value], WHOLE[black.value], 1)


def test_in_the_command(run):
    Path("autumn.csv").write_text(AUTUMN, "utf-8")
    Path("winter.csv").write_text(WINTER, "utf-8")
    short = ("--short-names", "on")
    assert run("league", "winter.csv", "autumn.csv", "-o", "club.xlsx").status == 0
    assert elo_xl.rate("club.xlsx").ratings == pytest.approx(obvious_elo(RATED))

    for logs in (["club.xlsx"], ["autumn.csv", "winter.csv"], ["club.xlsx", "winter.csv"]):
        done = run("simulate", *logs, *short, "--format", "json")
        assert "Warning" not in done.err and "and 2 fixtures" in done.err
        assert {row["player"]: row["points"] for row in json.loads(done.out)} == POINTS

    run("pair", "club.xlsx", "--present", "Mia Clark;Mia Clarke", *short, "-o", "round.xlsx")
    workbook, game = filled(Path("round.xlsx").read_bytes())
    Path("round.xlsx").write_bytes(workbook)
    assert run("league", "club.xlsx", "round.xlsx", "autumn.csv", "-o", "later.xlsx").status == 0
    assert elo_xl.rate("later.xlsx").ratings == pytest.approx(obvious_elo([*RATED, game]))

    headers = [cell.value for cell in openpyxl.load_workbook("later.xlsx")["Games"][1]]
    assert "Board" in headers and "Expected" not in headers

    for job in ("rate", "simulate"):
        assert run(job, "later.xlsx", *short, "-o", f"{job}.html").status == 0
        page = Path(f"{job}.html").read_text("utf-8")
        assert "Mia C. (2)" in page and not SURNAMES.search(page)


def test_in_the_app():
    def ask(job, files, rules=None, **more):
        uploads = [{"name": name, "data": data} for name, data in files.items()]
        rules = {"short names": "on", **(rules or {})}
        reply = answer(request_for(job, files=uploads, rules=rules, **more))
        assert "refusal" not in reply, reply["refusal"]
        return reply

    logs = {"autumn.csv": AUTUMN.encode(), "winter.csv": WINTER.encode()}
    club = {"club.xlsx": ask("league", logs)["download"]["data"]}
    table = ask("simulate", club)["table"]
    points = table["titles"].index("Points")
    assert {row[0]: float(row[points]) for row in table["rows"]} == POINTS

    paired = ask("pair", club, {"present": ["Mia Clark", "Mia Clarke"]}, suffix=".xlsx")
    workbook, game = filled(paired["download"]["data"])
    later = ask("league", club | {"round.xlsx": workbook})["download"]["data"]
    assert elo_xl.rate(io.BytesIO(later)).ratings == pytest.approx(obvious_elo([*RATED, game]))

    page = ask("rate", {"later.xlsx": later}, suffix=".html")["download"]["data"].decode()
    assert "Mia C. (2)" in page and not SURNAMES.search(page)


FIXTURES = """Date,Home,Away,Score,Competition
2025-09-06,A,B,,League
2025-09-06,C,D,,League
2025-09-13,A,C,,League
2025-09-13,B,D,,League
2025-09-20,D,A,,League
"""
WEEKS = {
    "one.csv": "Date,Home,Away,Score,Competition\n2025-09-06,A,B,2-0,League\n"
    "2025-09-06,C,D,P-P,League\n2025-09-09,B,C,1-0,Cup\n",
    "two.csv": "Date,Home,Away,Score\n2025-09-13,A,C,3-0 w/o\n2025-09-13,B,D,cancelled\n"
    "2025-09-16,C,D,1-1\n",
}


@pytest.mark.parametrize("rules", [{}, {"competition": "Competition=League"}])
def test_an_unpruned_list_of_fixtures_gives_the_same_odds_in_files_and_in_a_league(run, rules):
    for name, text in {"fixtures.csv": FIXTURES, **WEEKS}.items():
        Path(name).write_text(text)
    small = ("--capacity", 50)
    run("league", "fixtures.csv", *WEEKS, *small, "-o", "at_once.xlsx")
    run("league", "fixtures.csv", *small, "-o", "week_0.xlsx")
    run("league", "week_0.xlsx", "one.csv", "-o", "week_1.xlsx")
    run("league", "week_1.xlsx", "one.csv", "two.csv", "-o", "week_2.xlsx")
    for logs in (["fixtures.csv", *WEEKS], ["week_0.xlsx", *WEEKS], "at_once.xlsx", "week_2.xlsx"):
        result = elo_xl.simulate(logs, rules=rules, points="3;1;0", runs=10)
        assert {row.player: row.points for row in result.outlook} == {
            "A": 6,
            "B": 0,
            "C": 1,
            "D": 1,
        }
        assert (result.fixtures, result.warnings) == (1, [])


def test_namesakes_from_a_class_list_keep_their_short_names_in_a_league(run):
    """The list has Clark first, and the first round has Clarke first."""
    Path("class.csv").write_text("Name\nMia Clark\nMia Clarke\n")
    Path("empty.csv").write_text("Date,White,Black,Result\n")
    Path("round.csv").write_text("Date,White,Black,Result\n2025-09-04,Mia C. (2),Mia C.,1-0\n")
    first_night = run("pair", "empty.csv", "--ratings", "class.csv", "--short-names", "on")
    assert "may still be swapped" in first_night.err
    expected = {"Mia Clarke": 1516, "Mia Clark": 1484}
    assert elo_xl.rate(["empty.csv", "round.csv"], "class.csv").ratings == expected

    run("league", "--ratings", "class.csv", "--capacity", 50, "-o", "new.xlsx")
    run("league", "new.xlsx", "round.csv", "-o", "later.xlsx")
    for logs in ("later.xlsx", ["later.xlsx", "round.csv"]):
        result = elo_xl.rate(logs, short_names=True)
        assert (result.ratings, result.warnings) == (expected, [])
        assert result.sharing.shown("Mia Clarke") == "Mia C. (2)"


def test_a_newcomers_whole_name_may_be_typed_into_a_round_of_short_names():
    rounds = "Date,White,Black,Result\n2025-09-04,Jack Taylor,Al B.,1\n2025-09-04,Jack T.,Bo E.,0"
    main = "Date,White,Black,Result\n2025-09-01,Al Bell,Bo Ek,0.5"
    ratings = elo_xl.rate([io.StringIO(main), io.StringIO(rounds)], ["Jack Turner"]).ratings
    assert (ratings["Jack Taylor"], ratings["Jack Turner"]) == (1516, 1484)
