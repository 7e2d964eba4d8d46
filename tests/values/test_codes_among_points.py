"""Numbers that stand for an absence or for no game, and the words of the rule results."""

import re

import pytest

import elo_xl
from tests.support.leagues import grid
from tests.support.needs import DATA

FAULTS = DATA / "faults"


def doubts_of(result):
    return [problem for problem in result.problems if not problem.code.is_notice]


def advised_results(warning):
    return re.search(r'"([^"]*=skip)"', warning)[1]


def test_negative_codes_get_one_warning_whose_advice_leaves_them_out():
    [doubt] = doubts_of(elo_xl.rate(FAULTS / "score-codes.csv"))
    assert list(doubt.rows) == [4, 5]
    cured = elo_xl.rate(FAULTS / "score-codes.csv", results=advised_results(doubt.text))
    assert cured.ratings == {"Ada": 1516, "Di": 1516, "Bo": 1484, "Cy": 1484}
    assert cured.warnings == []


@pytest.mark.parametrize("code", ["-1", "-9", "-999", "-1.0", "−2"])
@pytest.mark.parametrize(
    "log",
    [
        "Home,Away,HG,AG / Ann,Ben,2,1 / Ben,Ann,0,{}",
        "Winner,Loser,Winner score,Loser score / Ann,Ben,2,1 / Ben,Ann,0,{}",
        "Home,Away,Result,HG,AG / Ann,Ben,H,2,1 / Ben,Ann,H,0,{}",
    ],
)
def test_any_negative_score_may_be_a_code(log, code):
    log = grid(log.format(code))
    [warning] = elo_xl.rate(log).warnings
    cured = elo_xl.rate(log, results=advised_results(warning))
    assert (cured.ratings, cured.warnings) == ({"Ann": 1516, "Ben": 1484}, [])
    assert not elo_xl.rate(log, best_score="highest").warnings


def test_a_code_far_down_a_log_is_doubted():
    rows = ["Ann,Ben,2,1", "Ann,Ben,0,3"] * 600
    log = grid(" / ".join(["Home,Away,HG,AG", *rows, "Ann,Ben,-7,-7"]))
    [doubt] = doubts_of(elo_xl.rate(log))
    assert (list(doubt.rows), advised_results(doubt.text)) == ([1202], "-7=skip")


def test_a_game_with_many_negative_scores_has_no_codes():
    log = grid("Home,Away,HG,AG / Ann,Ben,-48,96 / Ann,Ben,-1,-120 / Ann,Ben,24,-36")
    result = elo_xl.rate(log)
    assert [game.score for game in result.history] == [0, 1, 1]
    assert result.warnings == []


@pytest.mark.parametrize("rules", [{}, {"grid columns": "A:C"}, {"best score": "highest"}])
def test_all_the_advice_on_a_grid_leads_to_the_right_table(rules):
    log = FAULTS / "grid-with-a-code.csv"
    for doubt in doubts_of(elo_xl.rate(log, rules=rules)):
        rules = rules | doubt.cure
    cured = elo_xl.rate(log, rules=rules)
    assert rules["results"] == "9=skip"
    assert cured.ratings == pytest.approx({"Ada": 1516, "Bo": 1500.74, "Cy": 1483.26}, abs=0.01)
    assert cured.warnings == []


@pytest.mark.parametrize(
    ("rows", "code"),
    [
        ("3,1,99 / 2,5,4 / 1,2,3", "99"),
        ("3,1,-1 / 2,5,4 / 1,2,3", "-1"),
        ("3,1,-5 / -5,5,4 / 1,2,3", "-5"),
        ("3,1,50 / 50,5,4 / 1,2,3", "50"),
        ("3,1,0.0 / 0.0,5,4 / 1,2,3", "0.0"),
    ],
)
def test_a_number_that_stands_apart_in_a_grid_is_doubted_until_it_is_explained(rows, code):
    log = grid(f"Ann,Ben,Cy / {rows}")
    result = elo_xl.rate(log, grid_columns="A:C")
    [doubt] = doubts_of(result)
    assert doubt.cure == {"results": f"{code}=skip"}
    assert not elo_xl.rate(log, grid_columns="A:C", results=f"{code}=played").warnings
    assert not elo_xl.rate(log, rules=result.stated_rules).warnings


@pytest.mark.parametrize(
    "rows",
    [
        "10,6,3 / 3,10,6 / 6,3,10",
        "4,2,1 / 1,4,2 / 2,1,4",
        "10,8,7 / 5,10,9 / 6,7,10",
        "99,85,70 / 60,91,77 / 66,80,95",
        "-1,4,-3 / 2,-2,5 / 1,-1,3",
        "3,1,40 / 2,5,4 / 1,2,3",
    ],
)
def test_ordinary_points_in_a_grid_are_not_doubted(rows):
    assert not elo_xl.rate(grid(f"Ann,Ben,Cy / {rows}"), grid_columns="A:C").warnings


def unmatched(result):
    return [notice for notice in result.notices if "No result matches" in notice]


@pytest.mark.parametrize("word", ["pen", "pen.", "(Pen.)"])
def test_a_remark_is_matched_with_or_without_its_dots(word):
    result = elo_xl.rate(FAULTS / "remark.csv", results=f"{word}=draw")
    assert result.ratings == {"Ash": 1500, "Elm": 1500}
    assert unmatched(result) == []


def test_a_word_that_matches_nothing_is_named():
    [notice] = unmatched(elo_xl.rate(FAULTS / "remark.csv", results="Pne=draw;pen=draw;Ash=skip"))
    assert 'matches "Pne", "Ash".' in notice


@pytest.mark.parametrize(
    ("log", "rules"),
    [
        ("Home,Away,Score / Ann,Ben,Q 2-1", {"results": "Q=win"}),
        ("Home,Away,Result / Ann,Ben,W / Ann,Ben,", {"results": "blank=loss"}),
        ("Home,Away,Result,Status / Ann,Ben,W,Signed", {"results": "signed=played"}),
        ("Home,Away,Won,Halved / Ann,Ben,x, / Ann,Ben,,x", {"results": "Halved=draw"}),
        ("Game,Player,Points / 1,Ann,3 / 1,Ben,DNF", {"results": "DNF=loss"}),
        ("Race,Driver,Time / 1,Ann,1:17 / 1,Ben,0:00",
            {"results": "0=loss", "score column": "Time", "best score": "lowest"}),
        ("Home,Away,Result,Hall / Ann,Ben,W,East / Ann,Ben,Q,West",
            {"results": "Q=win", "where": "Hall=East"}),
        ("Home,Away,Result" + " / Ann,Ben,W" * 1500 + " / Ann,Ben,Q", {"results": "Q=loss"}),
    ],
    ids=range(8),
)  # fmt: skip
def test_a_word_that_acts_anywhere_is_not_named(log, rules):
    assert unmatched(elo_xl.rate(grid(log), rules=rules)) == []


def test_a_result_that_is_skipped_does_not_skip_games_by_the_points_beside_it():
    log = grid("Home,Away,Result,HG,AG / Ann,Ben,1,2,0 / Ann,Ben,1,2,1 / Ann,Ben,0,,")
    assert len(elo_xl.rate(log, results="0=skip").history) == 2


def test_words_are_looked_for_in_all_logs_together(tmp_path):
    texts = [
        "Home,Away,Result\nAnn,Ben,Up\n",
        "Home,Away,Result\nCy,Di,Down\n",
        "Winner,Loser\nAnn,Cy\n",
    ]
    logs = [tmp_path / f"{at}.csv" for at in range(3)]
    for log, text in zip(logs, texts, strict=True):
        log.write_text(text, "utf-8")
    [notice] = unmatched(elo_xl.rate(logs, results="Up=win;Down=loss;Level=draw"))
    assert 'matches "Level".' in notice
