"""Times and words where points would stand, which only a rule lets in."""

from datetime import time, timedelta

import pytest

import elo_xl
from tests.support.leagues import grid

IN_ORDER = {"Ann": 1516, "Ben": 1500, "Cy": 1484}
FASTEST = {"score column": "Time", "best score": "lowest"}
GRID = {"grid columns": "A:C"}


@pytest.mark.parametrize(
    "times",
    [
        ("58.3", "1:17,25", "1:17,5"),
        ("9:59", "59:30", "1:00:01"),
        (time(0, 1, 17, 250_000), time(0, 1, 17, 500_000), time(0, 1, 18)),
        (timedelta(seconds=77.25), timedelta(seconds=77.5), timedelta(hours=25)),
        ("1:17", "99:00:00", "DNF"),
    ],
)
def test_the_fastest_wins(times):
    rows = [(1, name, own) for name, own in zip(IN_ORDER, times, strict=True)]
    rules = FASTEST | {"results": "DNF=loss"}
    result = elo_xl.rate([("Race", "Driver", "Time"), *rows[::-1]], rules=rules)
    assert (result.ratings, result.warnings) == (IN_ORDER, [])


@pytest.mark.parametrize(
    ("log", "rules", "cure", "wanted"),
    [
        ("Ann,Ben,Cy / 0:59,1:17,2:01", GRID, {"best score": "lowest"}, IN_ORDER),
        ("Ann,Ben,Cy / 2:01,1:17,0:59", GRID, {"best score": "highest"}, IN_ORDER),
        ("Ann,Ben,Cy / V,N,D", GRID, {"results": "V=win;N=draw;D=loss"}, IN_ORDER),
        ("Ann,Ben,Cy / W,L,L", GRID, {"results": "W=win;L=loss"},
            {"Ann": 1516, "Ben": 1492, "Cy": 1492}),
        ("Home,Away,p,q / Ann,Ben,9:59,10:00", {"score column": "p", "opponent score column": "q"},
            {"best score": "lowest"}, {"Ann": 1516, "Ben": 1484}),
    ],
)  # fmt: skip
def test_the_refusal_names_the_rule_that_reads_them(log, rules, cure, wanted):
    with pytest.raises(elo_xl.InputError, match=f"row 2: .*{next(iter(cure))}"):
        elo_xl.rate(grid(log), rules=rules)
    result = elo_xl.rate(grid(log), rules=rules | cure)
    assert (result.ratings, result.warnings) == (wanted, [])
    assert elo_xl.rate(grid(log), rules=result.stated_rules).ratings == wanted


@pytest.mark.parametrize("rule", [{"margin": "on"}, {"scoring": "share"}])
def test_a_word_has_no_margin(rule):
    with pytest.raises(elo_xl.InputError, match=r"row 2: .* need both sides' points"):
        elo_xl.rate(grid("Ann,Ben / 5,DNF"), rules=rule, grid_columns="A:B", results="DNF=loss")
