"""A school's season, from several logs to a league, odds and pages with short names."""

import io
import json
import re
from pathlib import Path

import openpyxl
import pytest

import elo_xl
from elo_xl.app.entry import answer
from tests.support.leagues import obvious_elo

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

    for job in ("rate", "simulate"):
        assert run(job, "later.xlsx", *short, "-o", f"{job}.html").status == 0
        page = Path(f"{job}.html").read_text("utf-8")
        assert "Mia C. (2)" in page and not SURNAMES.search(page)


def test_in_the_app():
    def ask(job, files, rules=None, **more):
        uploads = [{"name": name, "data": data} for name, data in files.items()]
        rules = {"short names": "on", **(rules or {})}
        reply = answer({"job": job, "files": uploads, "rules": rules, **more})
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
