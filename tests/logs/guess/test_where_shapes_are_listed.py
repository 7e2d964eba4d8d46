"""The list of shapes helps where a log is refused, and is noise where it was rated."""

import openpyxl
import pytest

import elo_xl

LISTED = "shapes can be read"


@pytest.mark.parametrize(
    "log",
    [
        [["Ada", "Bo", "Cy"], [3, 5, 1], [4, 2, 6]],
        [["Koti", "Vieras", "Tulos"], ["Ada", "Bo", "1-0"], ["Bo", "Ada", "0-1"]],
    ],
)
def test_a_guess_is_warned_of_without_it(log):
    result = elo_xl.rate(log)
    assert any("guess" in warning for warning in result.warnings)
    assert LISTED not in " ".join([*result.warnings, *result.notices])


def test_a_warning_that_quotes_a_refusal_leaves_it_out(tmp_path):
    book = openpyxl.Workbook()
    book.active.title = "Games"
    for row in [("Name", "Age"), ("Ada", 31), ("Bo", 40)]:
        book.active.append(row)
    other = book.create_sheet("Other")
    for row in [("Winner", "Loser"), ("Ada", "Bo")]:
        other.append(row)
    book.save(tmp_path / "log.xlsx")
    [warning] = elo_xl.rate(tmp_path / "log.xlsx").warnings
    assert '"Games" cannot be read' in warning
    assert LISTED not in warning
    with pytest.raises(elo_xl.InputError, match=LISTED):
        elo_xl.rate(tmp_path / "log.xlsx", sheet="Games")
