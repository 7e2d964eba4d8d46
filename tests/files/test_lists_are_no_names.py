"""A list or an object where a name belongs is refused, and never rated as a player."""

from collections import deque

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

import elo_xl
from tests.support.needs import DATA

pytestmark = pytest.mark.usefixtures("run")  # for its empty folder

NESTED = DATA / "faults" / "nested.json"
NO_NAME = "a list or an object, which is no name"


def test_nested_json():
    with pytest.raises(elo_xl.InputError, match=f"row 1: .*{NO_NAME}"):
        elo_xl.rate(NESTED, winner_column="A", loser_column="B")


@pytest.mark.parametrize("cell", [[1, 2], deque([1]), range(2), np.ones(2), pd.Series([1]), {1}])
@pytest.mark.parametrize(
    "make", [dict, pd.DataFrame, lambda d: [[*d], *zip(*d.values(), strict=True)]]
)
def test_any_collection(make, cell):
    with pytest.raises(elo_xl.InputError, match=NO_NAME):
        elo_xl.rate(make({"Winner": ["Ada", "Bo"], "Loser": ["Cy", cell]}))


@pytest.mark.parametrize("cell", [[1, 2], [["Bo"]], [{"name": "Bo"}]])
def test_typed_frames_and_parquet(cell):
    columns = {"Winner": ["Ada"], "Loser": [cell]}
    pl.DataFrame(columns).write_parquet("log.parquet")
    for log in (pl.DataFrame(columns), pa.table(columns), "log.parquet"):
        with pytest.raises(elo_xl.InputError, match=NO_NAME):
            elo_xl.rate(log)


def test_in_a_list_of_players():
    with pytest.raises(elo_xl.InputError, match=NO_NAME):
        elo_xl.rate([["Winner", "Loser"], ["Ada", "Bo"]], [{"Player": [1, 2], "Rating": 1400}])


def test_its_row_can_be_skipped():
    log = [["Winner", "Loser"], ["Ada", "Bo"], ["Ada", [1]]]
    assert elo_xl.rate(log, bad_rows="skip").ratings == {"Ada": 1516, "Bo": 1484}
