"""Each code of problem, from a log that has that problem."""

from pathlib import Path

import openpyxl
import pytest

import elo_xl
from elo_xl.core.problems import Code

DUEL, RESULT = "Winner,Loser", "Home,Away,Result"
MIRRORED = "A,B,W / B,A,L / A,C,W / C,A,L / B,C,W / C,B,L"
LOGS = {
    Code.NOT_RATED: f"{DUEL} / Ann,Ben / Cy,BYE",
    Code.ORDER: f"{DUEL},Date / Ann,Ben,2025-01-02 / Ann,Cy,2025-01-01",
    Code.DATES: f"{DUEL},Date / Ann,Ben,1/2/2025",
    Code.CODE_PAGE: f"{DUEL} / José,Ben",
    Code.RATED_ONCE: f"{RESULT},Game ID / Ann,Ben,W,7 / Ben,Ann,L,7",
    Code.NOTE: "Date,Game,Player,Place / 2025-01-01,1,A,1 / ,1,B,2 / 2025-01-02,1,A,1 / ,1,B,2",
    Code.GUESS: "Koti,Vieras,Result / Ann,Ben,W / Ben,Ann,W",
    Code.UNUSED_PLAYERS: f"{DUEL},Also / Ann,Ben,Cy / Cy,Ann,Ben",
    Code.UNUSED_RESULT: "Player 1,Player 2,Player 3,Winner,Runner-up / Ann,Ben,Cy,Ann,Cy",
    Code.UNUSED_VENUE: "Player,Opponent,Result,Colour / Ann,Ben,1-0,White / Ann,Cy,1-0,Black",
    Code.UNUSED_COUNT: f"{DUEL},Count / Ann,Ben,3",
    Code.UNUSED_DATE: f"{DUEL},When / Ann,Ben,2 days ago / Ann,Cy,3 days ago",
    Code.MAY_NOT_COUNT: f"{DUEL},Void / Ann,Ben,x",
    Code.CONTRADICTION: f"{RESULT},HG,AG / Ann,Ben,W,0,2",
    Code.DOUBTFUL_RESULT: f"{RESULT} / Ann,Ben,2-1 abd",
    Code.BACKWARDS: f"{DUEL},Round / Ann,Ben,2 / Ann,Cy,1",
    Code.LISTED_TWICE: f"{RESULT} / {MIRRORED}",
    Code.SPLIT_GAME: "Game,Player,Place / 1,A,1 / 1,B,2 / 2,A,1 / 2,B,2 / 1,C,1 / 1,D,2",
    Code.STRAY_ROWS: f"Cy,Ann,W / {RESULT} / Ann,Ben,W",
    Code.MANY_BAD_ROWS: (f"{RESULT} / A,B,W / A,B,zz / A,C,zz", {"bad rows": "skip"}),
    Code.NO_PLAYER: f"{DUEL} / Ann,Ben / Ann,TBD",
    Code.ALIKE_NAMES: f"{DUEL} / O'Neil,ONeil",
    Code.SEVERAL_IN_A_NAME: f"{DUEL} / Ann & Ben,Cy & Di / Ann & Cy,Ben & Di",
    Code.GARBLED_NAME: f"{DUEL} / JosÃƒÂ©,Ben",  # in UTF-8, this is JosÃ©
    Code.OVERSHOOT: (f"{DUEL},Count / Ann,Ben,51", {"count column": "Count"}),
    Code.UNKNOWN_NAME: (f"{DUEL} / Ann,Ben", {"absent": "Anne"}),
    Code.NO_GAMES: DUEL,
    Code.NO_SHAPE: "Name,Age / Ann,31 / Ben,40",
    Code.UNCLEAR_COLUMN: (f"{DUEL} / Ann,Ben", {"date column": "When"}),
    Code.ERROR_CELL: f"{DUEL} / Ann,Ben / Ann,#REF!",
    Code.LONG_NAME: f"{DUEL} / Ann,Ben / Ann,{'n' * 121}",
    Code.NO_NAME: f"{RESULT} / Ann,Ben,W / Ann,,W",
    Code.PLAYS_ITSELF: f"{DUEL} / Ann,Ben / Ann,ann",
    Code.BAD_RESULT: f"{RESULT} / Ann,Ben,W / Ann,Cy,zz",
    Code.BAD_DATE: f"{DUEL},Date / Ann,Ben,2025-13-45",
    Code.BAD_INPUT: (f"{DUEL} / Ann,Ben", {"k": "much"}),
}
OF_OTHER_JOBS = (
    Code.TOO_FEW_GAMES,
    Code.LEAGUE_PART,
    Code.PASSED_OVER,
    Code.NO_FINITE_RATING,
    Code.FEW_CLUSTERS,
    Code.DOUBTFUL_FIXTURE,
)


@pytest.mark.parametrize("code", [code for code in Code if code not in OF_OTHER_JOBS])
def test_a_log_has_it(tmp_path, code):
    text, rules = LOGS[code] if isinstance(LOGS[code], tuple) else (LOGS[code], {})
    (tmp_path / "log.csv").write_text(text.replace(" / ", "\n"), "cp1252")
    try:
        job = elo_xl.pair if "absent" in rules else elo_xl.rate
        problems = job(tmp_path / "log.csv", rules=rules).problems
    except elo_xl.InputError as refusal:
        problems = [refusal.problem]
    assert code in [problem.code for problem in problems]


def test_a_fit_or_a_simulation_has_it():
    log = [("Date", "Winner", "Loser"), ("2025-01-01", "Ann", "Ben")]
    problems = elo_xl.fit(log, rules={"as of": "2025-01-01"}, cluster_column="Date").problems
    problems += elo_xl.simulate([["Ann", "Ben", "W"], ["Cy", "Di", ""]]).problems
    assert {problem.code for problem in problems} >= {*OF_OTHER_JOBS[2:]}


@pytest.mark.parametrize("job", [elo_xl.predict, elo_xl.tune])
def test_a_job_that_needs_more_games_has_it(job):
    with pytest.raises(elo_xl.InputError) as refusal:
        job([("Winner", "Loser"), ("Ann", "Ben")])
    assert refusal.value.problem.code is Code.TOO_FEW_GAMES


def test_a_league_has_it(run):
    Path("log.csv").write_text(f"{DUEL}\nAnn,Ben")
    assert run("league", "log.csv", "--capacity", 5).status == 0
    book = openpyxl.load_workbook("elo_league.xlsx")
    book["Players"]["E1"] = "Gone"
    book.save("changed.xlsx")
    assert Code.LEAGUE_PART in [problem.code for problem in elo_xl.rate("changed.xlsx").problems]


def test_a_refusal_has_its_rows_and_its_cure():
    with pytest.raises(elo_xl.InputError) as refusal:
        elo_xl.rate([RESULT.split(","), *[["Ann", "Ben", "zz"]] * 3])
    problem = refusal.value.problem
    assert (problem.rows, problem.columns, problem.rule) == ([2, 3, 4], ["Result"], "results")
