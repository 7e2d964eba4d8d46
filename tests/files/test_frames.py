"""Python objects and Parquet files, as rows of text."""

import io
import subprocess
import sys
from collections import namedtuple
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from zoneinfo import ZoneInfo

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

from elo_xl import files
from elo_xl.core.problems import InputError
from elo_xl.files import frames
from elo_xl.files.objects import table_from

COLUMNS = {
    "Player": ["Zoë", "007", None],
    "Opponent": ["Bo", "Zoë", "Bo"],
    "Score": [1.0, 0.5, None],
}
GAMES = list(zip(*COLUMNS.values(), strict=True))
HEADER = list(COLUMNS)
TEXT = [["Zoë", "Bo", "1"], ["007", "Zoë", "0.5"], ["", "Bo", ""]]
FRAMES = [pd.DataFrame, pl.DataFrame, pl.LazyFrame, pa.table, pa.record_batch, dict]
EAST = ZoneInfo("Africa/Johannesburg")


@pytest.fixture(autouse=True)
def short_chunks(monkeypatch):
    monkeypatch.setattr(frames, "_CHUNK", 2)


def rows(games):
    return [list(row) for row in table_from(games).rows]


def column(games):
    return [cell for [cell] in rows(games)[1:]]


@pytest.mark.parametrize(
    "games",
    [
        *(make(COLUMNS) for make in FRAMES),
        pd.DataFrame(COLUMNS).convert_dtypes(),
        pd.DataFrame(COLUMNS).convert_dtypes(dtype_backend="pyarrow"),
        pd.DataFrame(COLUMNS).astype("category"),
        pd.DataFrame(COLUMNS).astype(object),
        pd.DataFrame(COLUMNS, index=[9, 9, 2]),
        pd.DataFrame(COLUMNS).set_index(["Player", "Opponent"]),
        pd.DataFrame(COLUMNS).set_index("Player", drop=False),
        pd.DataFrame(COLUMNS).to_records(index=False),
        pd.DataFrame(COLUMNS).to_dict("records"),
        pd.DataFrame(COLUMNS).to_dict("series"),
        pl.DataFrame(COLUMNS).cast({"Player": pl.Categorical}),
        pa.table({**COLUMNS, "Player": pa.array(COLUMNS["Player"], pa.string_view())}),
        {name: pa.chunked_array([cells]) for name, cells in COLUMNS.items()},
        [namedtuple("Game", HEADER)(*game) for game in GAMES],
    ],
    ids=lambda games: type(games).__name__,
)
def test_named_columns_give_a_header_in_row_0(games):
    assert rows(games) == [HEADER, *TEXT]
    assert (table_from(games).first_row, table_from(games).size) == (0, 3)


@pytest.mark.parametrize("make", [list, iter, np.array, pd.DataFrame])
def test_bare_rows_start_at_row_1(make):
    assert rows(make(GAMES)) == TEXT and table_from(make(GAMES)).first_row == 1


@pytest.mark.parametrize("make", FRAMES)
@pytest.mark.parametrize(
    ("values", "texts"),
    [
        ([7.0, float("nan"), 1234567890123456.0], ["7", "", "1234567890123456"]),
        ([True, None, False], ["TRUE", "", "FALSE"]),
        ([date(2024, 3, 1), None], ["2024-03-01", ""]),
        ([time(19, 30), None], ["19:30:00", ""]),
        ([datetime(2024, 3, 1, 9, 0, 0, 600_000), None], ["2024-03-01 09:00:01", ""]),
        ([datetime(2024, 3, 1, 1, tzinfo=EAST), None], ["2024-03-01 01:00:00+0200", ""]),
        ([timedelta(minutes=90), None], ["1:30:00", ""]),
        ([Decimal("0.5"), None], ["0.5", ""]),
        ([None, None], ["", ""]),
        (np.array([0.1, 2], "float32"), ["0.1", "2"]),
        (np.array(["2024-03-01T09:00", "NaT"], "M8[ns]"), ["2024-03-01 09:00:00", ""]),
    ],
)
def test_each_type_of_column(make, values, texts):
    assert column(make({"x": values})) == texts


def test_long_ids_beside_a_blank_keep_every_digit():
    ids = {"x": [2**60 + 1, None]}
    for frame in (pd.DataFrame(ids, dtype="Int64"), pl.DataFrame(ids), pa.table(ids)):
        assert column(frame) == ["1152921504606846977", ""]
    assert column(pl.DataFrame(ids, {"x": pl.Int128})) == ["1152921504606846977", ""]


def test_mixed_values_and_every_kind_of_blank():
    blanks = [None, np.nan, pd.NA, pd.NaT, np.float32("nan"), np.datetime64("NaT"), Decimal("NaN")]
    values = [
        1,
        True,
        np.int8(3),
        np.True_,
        np.str_("Bo"),
        b"Al",
        pd.Timestamp(2024, 3, 1),
        *blanks,
    ]
    texts = ["1", "TRUE", "3", "TRUE", "Bo", "Al", "2024-03-01 00:00:00", *[""] * len(blanks)]
    assert rows([values]) == [texts]
    assert column([{"x": value} for value in values]) == texts
    assert column(pd.DataFrame({"x": ["Cy"] * 200 + values}))[200:] == texts
    assert rows(np.ma.array([[1, 2]], mask=[[0, 1]])) == [["1", ""]]
    assert list(files.table_in(b'[{"x": NaN}]', None).rows) == [["x"], [""]]


@pytest.mark.parametrize("make", [*FRAMES, lambda columns: pa.table(columns).to_pandas()])
def test_lists_and_structs_spread_as_in_json(make):
    columns = {"team": [["A", "B"], None, ["C"]], "by": [{"n": 1}, {"n": 2}, None]}
    assert rows(make(columns)) == [
        ["team 1", "team 2", "by n"],
        ["A", "B", "1"],
        ["", "", "2"],
        ["C", "", ""],
    ]


def test_odd_column_names_and_a_datetime_index():
    frame = pd.DataFrame([[1, 2, 3]], pd.to_datetime(["2024-03-01"]), ["a", "a", 2024])
    before = frame.copy()
    assert rows(frame) == [["date", "a", "a", "2024"], ["2024-03-01 00:00:00", "1", "2", "3"]]
    assert frame.equals(before)
    assert rows(pa.table([[1], [2]], names=["a", "a"])) == [["a", "a"], ["1", "2"]]
    assert rows(pd.DataFrame({("home", "goals"): [1]})) == [["home goals"], ["1"]]


@pytest.mark.parametrize(
    ("games", "words"),
    [
        *(
            (games, "a list of rows")
            for games in (None, 7, b"a,b", {("A", "B")}, ["A,B,1"], {"A": 1}, {"A": "Bo"})
        ),
        *((games, "a list of rows") for games in (np.array(1), np.zeros((1, 1, 1)), np.zeros(2))),
        *((series(["A"]), "a list of rows") for series in (pd.Series, pl.Series)),
        ([["A", "B"], 5], "row 2 is of type int"),
        ([["A", "B"], {"x": 1}], "row 2 has named cells"),
        ({"a": [1, 2], "b": [1]}, "equally long"),
    ],
)
def test_anything_else_is_refused(games, words):
    with pytest.raises(InputError, match=words):
        rows(games)


def parquet():
    stream = io.BytesIO()
    pd.DataFrame(COLUMNS).to_parquet(stream)
    return stream.getvalue()


@pytest.mark.parametrize("missing", [[], ["polars"]])
def test_parquet(monkeypatch, missing):
    for name in missing:
        monkeypatch.setitem(sys.modules, name, None)
    assert list(map(list, files.table_in(parquet(), None).rows)) == [HEADER, *TEXT]
    with pytest.raises(InputError, match="damaged"):
        files.table_in(parquet()[:-9], None)
    assert list(files.table_in(b"PAR1,PAR2,1", None).rows) == [["PAR1", "PAR2", "1"]]


@pytest.mark.parametrize(
    ("missing", "words"), [("pyarrow pandas", "Opponent"), ("pyarrow polars", "pip install polars")]
)
def test_parquet_without_some_libraries(request, missing, words):
    code = (
        f"import sys; sys.modules.update(dict.fromkeys({missing.split()}));"
        "from elo_xl import files;"
        "print(ascii(list(files.table_in(sys.stdin.buffer.read(), None).rows)))"
    )
    done = subprocess.run(
        [sys.executable, "-c", code],
        input=parquet(),
        capture_output=True,
        cwd=request.config.rootpath,
    )
    assert words.encode() in done.stdout + done.stderr
