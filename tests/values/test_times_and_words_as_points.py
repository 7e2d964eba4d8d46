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
        tuple(timedelta(hours=23.999, seconds=more) for more in (0.25, 0.5, 60)),
        ("1:17", "9:00", "DNF"),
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


def race(*times):
    return grid("Race,Driver,Time / 1,Ann,{} / 1,Ben,{} / 1,Cy,{}".format(*times))


@pytest.mark.parametrize("none", ["0", "0:00.000", "00:00:00", "-1"])
def test_no_time_does_not_win_in_silence(none):
    [doubt] = elo_xl.rate(race("1:17.5", "1:18", none), rules=FASTEST).problems
    cured = elo_xl.rate(race("1:17.5", "1:18", none), rules=FASTEST | doubt.cure)
    assert (doubt.rows, cured.ratings, cured.warnings) == ((2,), IN_ORDER, [])
    assert not elo_xl.rate(
        race("1:17", "1:18", none), rules=FASTEST, results=f"{none}=played"
    ).warnings


@pytest.mark.parametrize(
    ("odd", "other"), [("+12.3", "+15.1"), ("1.18", "1:19"), ("1:18:00", "1:19")]
)
def test_a_gap_or_another_unit_is_named(odd, other):
    [doubt] = elo_xl.rate(race("1:17.5", odd, other), rules=FASTEST).warnings
    assert f'"{odd}" was rated as a time' in doubt


@pytest.mark.parametrize(
    ("log", "rules"),
    [
        ("Race,Driver,Time / 1,Cy,DNS / 1,Ben,1:20 / 1,Ann,1:17", {"score column": "Time"}),
        ("p,q,r,s,t,u / Cy,DNS,Ben,1:20,Ann,1:17",
            {"player column": "p;r;t", "score column": "q;s;u", "header row": 1}),
        ("Home,Away,Time 1,Time 2 / Ben,Ann,DNF,1:20", {"score column": "Time 1"}),
        ("Home,Away,Time 1,Time 2 / Ann,Ben,1:20,0:00", {"score column": "Time 1"}),
        ("Home,Away,HG,AG / Ann,Ben,80,DNF", {}),
        ("Home,Away,Strokes / Ann,Ben,70-72", {}),
    ],
)  # fmt: skip
def test_the_lowest_of_those_who_finished_wins(log, rules):
    words = "DNS=skip;DNF=loss;0=loss"
    result = elo_xl.rate(grid(log), rules=rules, best_score="lowest", results=words)
    assert result.ratings == {"Ann": 1516, "Ben": 1484}


def test_a_time_for_each_side_is_no_score():
    with pytest.raises(elo_xl.InputError, match="which column holds the result"):
        elo_xl.rate(grid("Home,Away,Time 1,Time 2 / Ann,Ben,1:17,1:20 / Ann,Cy,DNF,1:20"))


def test_a_longer_grid_of_words_has_no_sums():
    log = grid("Ann,Ben,Cy / W,L,L / L,W,L / L,L,W")
    assert not elo_xl.rate(log, rules=GRID, results="W=win;L=loss").warnings


def test_race_times_are_not_taken_for_the_hour_in_silence():
    races = "1,Ann,1,12:17 / 1,Ben,2,12:19 / 2,Ben,1,11:19 / 2,Ann,2,11:25"
    assert not elo_xl.rate(grid(f"Race,Driver,Place,Time / {races}")).warnings
    dated = grid("Date,Race,Driver,Place,Time" + f" / {races}".replace("/ ", "/ 2025-03-01,"))
    [doubt] = (each for each in elo_xl.rate(dated).problems if not each.code.is_notice)
    cured = elo_xl.rate(dated, rules=doubt.cure)
    assert (cured.leaderboard[0].player, cured.warnings) == ("Ben", [])
    assert not elo_xl.rate(dated, date_column="Date;Time").warnings


@pytest.mark.parametrize(
    ("log", "rules"),
    [
        ("Player,Opponent,Score / Ann,Ben,W 70-73", {}),
        ("Player,Opponent,Score / Ben,Ann,75-72 L", {}),
        ("Home,Away,p,q / Ann,Ben,23:10,24:12", {"score column": "C:D"}),
        ("Heat,Ann,Ben / 1,58.3, / 2,,", {"grid columns": "B:C", "results": "blank=loss"}),
        ("p,q,r,s,t,u / Ann,70,Ben,,,", {"player column": "p;r;t", "score column": "q;s;u",
            "results": "blank=loss", "header row": 1}),
        ("p,q,r,s / Ann,70,Ben,72 / Ann,70,Ben,DNS / Ann,DNS,Ben,DNS", {"player column": "p;r",
            "score column": "q;s", "results": "DNS=skip", "header row": 1, "bad rows": "skip"}),
        ("Race,Driver,Time / 1,Ann,70 / 1,Ben,72 / 2,Ann, / 2,Ben,",
            {"score column": "Time", "results": "blank=skip"}),
    ],
)  # fmt: skip
def test_lowest_turns_points_and_nothing_else(log, rules):
    result = elo_xl.rate(grid(log), rules=rules, best_score="lowest")
    assert result.ratings == {"Ann": 1516, "Ben": 1484}


def test_a_game_that_nobody_started_is_no_bad_row():
    rules = {"player column": "p;r", "score column": "q;s", "header row": 1}
    log = grid("p,q,r,s / Ann,72,Ben,70 / Ann,DNS,Ben,DNS")
    assert len(elo_xl.rate(log, rules=rules, results="DNS=skip").history) == 1


@pytest.mark.parametrize("marks", [("Points", "3", ""), ("Result", "W", "P")])
def test_one_row_that_is_skipped_does_not_make_a_smaller_game_in_silence(marks):
    log = "Game,Player,{0} / 1,Ann,{1} / 1,Ben,{1} / 1,Cy,{2}".format(*marks)
    with pytest.raises(elo_xl.InputError, match="no result in row 4"):
        elo_xl.rate(grid(log), results="blank=skip;P=skip")


@pytest.mark.parametrize(
    ("log", "rules", "words"),
    [
        ("Race,Driver,Time / 1,Ann,58.3 / 1,Ben,+12.3", FASTEST, '"+12.3" was rated as a time'),
        ("Ann,Ben,Cy / 1:10.1,1:12,1:15 / 1:13.2,1:11,1:16 / 2:23.3,2:23,2:31",
            GRID | {"best score": "lowest"}, "summary: row 4"),
        ("Ann,Ben,Cy,Winner / 70,75,80,Ann", GRID, "if the fewest points win"),
        ("Home,Away,Winner,HG,AG / Ann,Ben,Ann,70,75", {}, "if the fewest points win"),
        ("Race,Driver,Time,Status / 1,Ann,10:58,Finished / 1,Cy,4:10,DNF", FASTEST,
            'type it under "Time"'),
        ("Race,Driver,Time / 1,Ann,1:17 / 1,Ben,1:18", {"place column": "Time"}, "name times as"),
        ("Race,Driver,Pos / 1,Ann,1 / 1,Ben,2 / 1,Cy,DNS", {}, '"DNS=skip"'),
    ],
)  # fmt: skip
def test_the_cure_is_named(log, rules, words):
    try:
        said = " ".join(elo_xl.rate(grid(log), rules=rules).warnings)
    except elo_xl.InputError as refusal:
        said = str(refusal)
    assert words in said


def test_an_hour_that_changes_no_order_is_not_doubted():
    log = "Date,Race,Driver,Place,Time / 2025-03-01,1,Ann,1,12:17 / 2025-03-01,1,Ben,2,12:19"
    assert not elo_xl.rate(grid(log)).warnings


def test_words_for_a_result_leave_the_points_beside_it_alone():
    log = grid("Home,Away,Result,HG,AG / Ann,Ben,0,1,2")
    assert not elo_xl.rate(log, results="1=win;0=loss").warnings


def test_two_named_columns_of_numbers_are_points():
    log = grid("Home,Away,Runs,Result / Ann,Ben,0,1 / Ann,Ben,1,1")
    assert [game.score for game in elo_xl.rate(log, score_column="C:D").history] == [0, 0.5]


@pytest.mark.parametrize(
    "log",
    [
        "Home,Away,Set 1,Set 2 / Ann,Ben,25:20,1:25",
        "Home,Away,Result,HG,AG / Ann,Ben,3:10,3,10",
        "Home,Away,Full time home goals,Full time away goals / Ann,Ben,0,2",
    ],
)
def test_scores_are_not_doubted_as_times(log):
    assert not elo_xl.rate(grid(log), best_score="highest").warnings


def test_a_zero_time_of_one_of_two_sides_is_named():
    log = grid("Home,Away,Time 1,Time 2 / Ann,Ben,0:00,1:20")
    [doubt] = elo_xl.rate(log, score_column="Time 1", best_score="lowest").warnings
    assert '"0:00" was rated as a time' in doubt
