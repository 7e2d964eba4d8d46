"""Several logs share one order of day and month, where one proves it and the others fit."""

import io
from datetime import date
from itertools import permutations
from pathlib import Path

import pandas as pd
import pytest

import elo_xl
from tests.support.needs import DATA

pytestmark = pytest.mark.usefixtures("run")  # for its empty folder

FAULTS = DATA / "faults"
MONTH_FIRST = "Date,Winner,Loser\n1/20/2025,Ada,Bo\n"
DAY_FIRST = "Date,Winner,Loser\n21/1/2025,Cy,Di\n"
# By itself this is refused, since the order of its two games depends on the reading.
UNSURE = "Date,Winner,Loser\n3/4/2025,Ed,Fay\n4/3/2025,Fay,Ed\n"


def written(**logs):
    for name, text in logs.items():
        Path(f"{name}.csv").write_text(text)
    return [f"{name}.csv" for name in logs]


def days_of(result, player):
    return [str(row.date)[:10] for row in result.history if row.player == player]


@pytest.mark.parametrize("logs", [*permutations(["month-first.csv", "month-first-fixtures.csv"])])
def test_a_fixture_takes_the_order_of_the_results(logs):
    result = elo_xl.predict([FAULTS / log for log in logs])
    [fixture] = result.predictions
    assert str(fixture.date).startswith(str(date(2025, 9, 6)))
    assert not any("could have" in notice for notice in result.notices)


@pytest.mark.parametrize(("proof", "day"), [(MONTH_FIRST, "2025-03-04"), (DAY_FIRST, "2025-04-03")])
def test_a_log_that_alone_is_refused(proof, day):
    logs = written(proof=proof, unsure=UNSURE)
    with pytest.raises(elo_xl.InputError, match="day or the month first"):
        elo_xl.rate("unsure.csv")
    for given in permutations(logs):
        result = elo_xl.rate([*given])
        assert days_of(result, "Ed") == [day]
        assert any("first, like" in each and "proof.csv" in each for each in result.notices)


def test_frames_and_open_files_are_read_again_too():
    logs = [pd.read_csv(io.StringIO(UNSURE)), io.StringIO(UNSURE.replace("Ed", "Gus"))]
    result = elo_xl.rate([*logs, io.StringIO(MONTH_FIRST)])
    assert days_of(result, "Ed") == days_of(result, "Gus") == ["2025-03-04"]


def test_logs_that_prove_different_orders_keep_their_own():
    logs = written(us=MONTH_FIRST + "2/3/2025,Ada,Bo\n", uk=DAY_FIRST + "2/3/2025,Cy,Di\n")
    result = elo_xl.rate(logs)
    assert days_of(result, "Ada") == ["2025-01-20", "2025-02-03"]
    assert days_of(result, "Cy") == ["2025-01-21", "2025-03-02"]
    with pytest.raises(elo_xl.InputError, match=r"unsure\.csv: .* day or the month first"):
        elo_xl.rate([*logs, *written(unsure=UNSURE)])


def test_dates_with_the_year_first_prove_nothing():
    logs = written(iso="Date,Winner,Loser\n2025-01-20,Ada,Bo\n", unsure=UNSURE)
    with pytest.raises(elo_xl.InputError, match="day or the month first"):
        elo_xl.rate(logs)
