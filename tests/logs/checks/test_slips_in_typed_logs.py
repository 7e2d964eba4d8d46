"""Logs as they are kept by hand: values typed once, slips, and rows that wait for a result."""

from datetime import date, timedelta

import pytest

import elo_xl
from elo_xl.core.problems import Code
from tests.support.leagues import grid

PAIRS = [("Ann", "Ben"), ("Cy", "Ann"), ("Ben", "Cy")]


def log(header, rests):
    rows = (",".join([*PAIRS[at % 3], rest]) for at, rest in enumerate(rests))
    return grid(" / ".join([f"Home,Away,{header}", *rows]))


def doubts(rows, **rules):
    problems = elo_xl.rate(rows, **rules).problems
    return [each for each in problems if not each.code.is_notice]


@pytest.mark.parametrize(
    ("header", "cells", "is_doubted"),
    [
        ("Event", "Cup,,,League,,", True),
        ("Event", ",,Cup,,,", False),
        ("Event", "Cup,Cup,,,,", False),
        ("Event", "Cup,League,Cup,League,Cup,", False),
        ("Void", "Cup,,,,,", False),
    ],
)
def test_a_condition_on_a_column_that_is_typed_once(header, cells, is_doubted):
    rows = log(f"Result,{header}", (f"W,{cell}" for cell in cells.split(",")))
    assert [each.rows for each in doubts(rows, where=f"{header}!=Cup")] == [[3]] * is_doubted


def test_a_column_is_not_called_blank_for_the_rows_that_it_left_out():
    seasons = ["2024", *[""] * 1_100, "spring"]
    rows = log("Result,Season", (f"{'WL'[at % 2]},{each}" for at, each in enumerate(seasons)))
    assert [each.code for each in doubts(rows, where="Season!=2024")] == [Code.MAY_NOT_COUNT]


@pytest.mark.parametrize("step", [1, -1])
@pytest.mark.parametrize(("slip", "is_doubted"), [(365, True), (-365, True), (-90, False)])
def test_a_mistyped_year(slip, is_doubted, step):
    days = [date(2024, 1, 1) + timedelta(at + slip * (at == 6)) for at in range(13)]
    rows = log("Result,Date", (f"{'WL'[at % 2]},{day}" for at, day in enumerate(days[::step])))
    assert [each.rows for each in doubts(rows)] == [[8]] * is_doubted
    assert not doubts(rows, order="date")


@pytest.mark.parametrize(("repeats", "sorted_after"), [(1, 0), (30, 600)])
def test_shuffled_years_are_no_slip(repeats, sorted_after):
    days = [f"{2000 + at % 2 * 9}-01-{at + 1:02}" for at in range(8)] * repeats
    days += [date(2020, 1, 1) + timedelta(at) for at in range(sorted_after)]
    assert not doubts(log("Result,Date", (f"{'WL'[at % 2]},{d}" for at, d in enumerate(days))))


def test_a_long_break_is_no_slip():
    days = [*(f"2020-01-0{at}" for at in (1, 2, 3, 5, 4, 6, 7)), "2021-01-01", "2022-01-01"]
    assert not doubts(log("Result,Date", (f"{'WL'[at % 2]},{d}" for at, d in enumerate(days))))


@pytest.mark.parametrize(
    ("header", "played", "unfilled", "waiting"),
    [
        ("HG,AG", ["2,1", "0,3"], "0,0", 3),
        ("Score", ["2-1", "0-3"], "0-0", 3),
        ("Home won,Away won", ["1,0", "0,1"], "0,0", 3),
        ("Won", ["TRUE", "FALSE"], "FALSE", 11),
        ("Lost", ["TRUE", "FALSE"], "FALSE", 11),
    ],
)
def test_a_log_that_ends_in_unfilled_results(header, played, unfilled, waiting):
    rests = [*played * 10, played[0], *[unfilled] * waiting]
    [doubt] = doubts(log(header, rests))
    assert doubt.rows == [*range(23, 23 + waiting)]
    assert not doubts(log(header, rests), rules=doubt.cure)
    assert not doubts(log(header, rests[:23]))
    assert not doubts(log(header, rests[::-1]))
    assert doubts(log(header, rests[::-1]), order="reverse")[0].rows == [*range(2, 2 + waiting)]


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("Home,Away,Won,Date / Cy,Di,FALSE,{0} / Ann,Ben,TRUE,{1}", {}),
        ("Home,Away,Winner,Date / Cy,Di,Di,{0} / Ann,Ben,Ann,{1}", {"order": "file"}),
        ("Home,Away,Mål,Date / Cy,Di,0-0,{0} / Ann,Ben,2-1,{1}", {"score column": "Mål"}),
        ("Game,Name,Points,Date / 2,Cy,0,{0} / 2,Di,0,{0} / 1,Ann,2,{1} / 1,Ben,1,{1}", {}),
    ],
)
def test_results_in_the_future(text, rules):
    rows = grid(text.format(date.today() + timedelta(7), "2024-01-01"))
    [doubt] = [each for each in doubts(rows, rules=rules) if each.code is Code.MAY_NOT_COUNT]
    cured = elo_xl.rate(rows, rules={**rules, **doubt.cure})
    assert (doubt.rows, cured.ratings, cured.warnings) == ([2], {"Ann": 1516, "Ben": 1484}, [])
    assert not doubts(grid(text.format(date.today(), "2024-01-01")), rules=rules)


def test_one_game_that_was_played_early_hides_none():
    assert doubts(log("Score,Date", [*["0-0,2999-01-01"] * 4, "2-1,2999-01-01"]))


def test_a_made_up_season_may_lie_in_the_future():
    assert not doubts(log("Result,Date", ["W,2999-01-01", "L,2999-01-02"]))
    assert not doubts(grid("Winner,Loser,Date / Ann,Ben,2999-01-01"))


def test_a_date_that_may_have_the_month_first_is_not_in_the_future():
    assert not doubts(log("Result,Date", ["W,01/12/2999"]))


def test_typed_losses_are_not_unfilled():
    assert not doubts(log("Score", ["1"] * 30 + ["0"] * 10))


def test_a_blank_status_beside_played():
    rows = log("Score,Status", ["2-1,Played", "0-0,"])
    [doubt] = doubts(rows)
    cured = elo_xl.rate(rows, rules=doubt.cure)
    assert (cured.ratings, cured.warnings) == ({"Ann": 1516, "Ben": 1484}, [])
    assert '"blank=played"' in doubt.text
    assert not doubts(rows, results="blank=played")
    assert not doubts(log("Score,Status", ["2-1,aet", "0-0,"]))


@pytest.mark.parametrize(("header", "cell"), [("Done", "FALSE"), ("Abgesagt", "x")])
def test_further_words_for_a_game_that_does_not_count(header, cell):
    assert doubts(log(f"Score,{header}", [f"2-1,{cell}"]))[0].code is Code.MAY_NOT_COUNT


def test_a_kick_off_time_is_not_doubted_in_a_game_to_come():
    assert not doubts(log("Score,Status", ["2-1,Played", "19:30,Scheduled"]))


def test_spare_check_boxes_are_no_games():
    rows = [*log("Won", ["TRUE"]), ["", "", "FALSE"]]
    assert "(no players: 1)" in str(elo_xl.rate(rows).notices)
    for last in ["", "", "TRUE"], ["Cy", "", "FALSE"]:
        with pytest.raises(elo_xl.InputError, match="a name is missing"):
            elo_xl.rate([*rows, last])


def test_sets_under_merged_headers():
    sets = ["25,20,20,25,10,15", "20,25,25,20,15.0,10.0", "25,9,25,9,,"]
    rows = log("Set 1,,Set 2,,Set 3,", sets)
    result = elo_xl.rate(rows)
    assert ([game.score for game in result.history], result.warnings) == ([0, 1, 1], [])
    [doubt] = doubts(rows, score_column="Set 1", opponent_score_column="D")
    cured = elo_xl.rate(rows, rules=doubt.cure)
    assert (cured.ratings, cured.warnings) == (result.ratings, [])


def test_a_race_with_nothing_but_times():
    rows = grid("Race,Runner,Time / 1,Ann,61.5 / 1,Ben,59.2 / 1,Cy,70")
    assert doubts(rows)[0].cure == {"best score": ""}
    result = elo_xl.rate(rows, best_score="lowest")
    assert (result.ratings, result.warnings) == ({"Ben": 1516, "Ann": 1500, "Cy": 1484}, [])


def test_a_note_that_the_fastest_did_not_finish():
    rows = grid("Race,Runner,Time,Notes / 1,Ann,20:10, / 1,Ben,8:10,DNF (lap 2) / 1,Cy,21:00,")
    assert doubts(rows, best_score="lowest")[0].rows == (3,)
    rows[2][2] = "DNF"
    assert not doubts(rows, best_score="lowest", results="DNF=loss")


def test_a_log_that_is_one_game():
    rows, stated = grid("Pos,Name / 2,Ann / 1,Ben / 3,Cy"), {"place column": "Pos"}
    with pytest.raises(elo_xl.InputError, match="if all do, write none"):
        elo_xl.rate(rows, rules=stated)
    result = elo_xl.rate(rows, rules=stated, game_column="none")
    assert result.ratings == {"Ben": 1516, "Ann": 1500, "Cy": 1484}
    assert elo_xl.rate(rows, rules=result.stated_rules).ratings == result.ratings


def test_a_name_with_the_surname_first():
    [doubt] = doubts([["Winner", "Loser"], ["Ann Lee", "Li Wei"], ["Lee, Ann", "Wei Li"]])
    assert 'apart: "Ann Lee" and "Lee, Ann".' in doubt.text


@pytest.mark.parametrize("headers", ["Name,Club,Time", "Runner,Bib,Time"])
def test_a_log_that_is_one_race(headers):
    rows = grid(f"{headers} / Ann,AC,19:10 / Ben,AC,18:33 / Cy,RC,21:00")
    result = elo_xl.rate(rows, game_column="none", best_score="lowest")
    assert (result.ratings, result.warnings) == ({"Ben": 1516, "Ann": 1500, "Cy": 1484}, [])


def test_no_game_column_leaves_two_sides_as_they_are():
    rows = grid("Player,Foe,Score / Ann,Ben,1 / Ann,Cy,0")
    assert len(elo_xl.rate(rows, game_column="none").history) == 2


def test_clubs_beside_names_are_doubted_as_opponents():
    rows = grid("Name,Team,Score / Ann,AC,3-1 / Ben,RC,1-2")
    assert "no name is in both" in doubts(rows, player_column="Name")[0].text


def test_times_beside_points_where_the_lowest_wins():
    rows = grid("Race,Name,Time,Points / 1,Ann,25:10,25 / 1,Ben,28:14,18")
    [doubt] = doubts(rows, best_score="lowest")
    cured = elo_xl.rate(rows, best_score="lowest", rules=doubt.cure)
    assert (cured.ratings, cured.warnings) == ({"Ann": 1516, "Ben": 1484}, [])
    assert not doubts(rows)


def test_a_deciding_set_under_an_unknown_header():
    sets = ["6-4,3-6,10-7", "6-1,6-2,", "3-6,6-4,8-10"]
    assert doubts(log("Set 1,Set 2,Extra", sets))[0].columns == ["Extra"]
    assert not doubts(log("Set 1,Set 2,Extra", [*sets, "6-0,6-0,11-9"]))
    result = elo_xl.rate(log("Set 1,Set 2,Super TB", sets))
    assert ([game.score for game in result.history], result.warnings) == ([1, 1, 0], [])


def test_a_whole_january_of_the_year_before():
    days = [date(2023, 11, 1) + timedelta(7 * at) for at in range(20)]
    typed = [day.replace(year=2023) if day.month == 1 else day for day in days]
    rows = log("Result,Date", (f"{'WL'[at % 2]},{day}" for at, day in enumerate(typed)))
    assert [each.rows for each in doubts(rows)] == [[11]]


def test_a_column_of_notes_may_start_with_one():
    rows = log("Result,Notes", ["W,friendly", "L,", "W,", "L,"])
    assert "ignore columns" in doubts(rows, where="Notes!=friendly")[0].text
    assert doubts(rows, where="Notes!=friendly")[0].cure == {"ignore columns": ""}
    assert not doubts(rows, where="Notes!=friendly", ignore_columns="Notes")


def test_unfilled_results_above_older_games():
    scores = ["0-0"] * 3 + ["2-1", "0-3"] * 11
    rests = (f"{score},2024-01-{30 - at:02}" for at, score in enumerate(scores))
    assert [each.rows for each in doubts(log("Score,Date", rests))] == [[2, 3, 4]]


def test_a_column_beside_nothing_but_draws_decides_none():
    assert not doubts(log("Score,Extra", ["1-1,30", "2-2,41"]))


def test_a_tee_time_is_no_race_time():
    rows = grid("Game,Name,Time,Points / 1,Ann,10:00,70 / 1,Ben,10:00,72")
    assert not doubts(rows, best_score="lowest")


def test_an_empty_box_beside_one_name_is_a_result():
    with pytest.raises(elo_xl.InputError, match="row 3: a name is missing"):
        elo_xl.rate(grid("Home,Away,Won / Ann,Ben,TRUE / Cy,,FALSE"))
    rows = grid("Home,Away,Won / Ann,Ben,TRUE / Cy,42,FALSE")
    assert [game.score for game in elo_xl.rate(rows).history] == [1, 0]


def test_a_gap_after_a_whole_set_is_no_merged_header():
    rows = log("Set 1,,Set 2,,Set 3", ["6-4,,3-6,,2-6", "6-1,,6-2,,"])
    assert [game.score for game in elo_xl.rate(rows).history] == [0, 1]


def test_one_time_for_all_is_no_result():
    with pytest.raises(elo_xl.InputError, match="These shapes can be read"):
        elo_xl.rate(grid("Game,Name,Time / 1,Ann,19.3 / 1,Ben,19.3"))
