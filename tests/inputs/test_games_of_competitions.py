"""A row's competition, round and number say which game it is, after a league or among logs."""

from pathlib import Path

import pytest

import elo_xl
from elo_xl.cli import main

pytestmark = pytest.mark.usefixtures("small_leagues")

HEADER = "Date,Competition,Round,Game,Player,Opponent,Result"
PLAIN = "Date,Player,Opponent,Result"
EARLIER = "2025-01-05,,,,Cy,Di,W"
DRAW = ["2025-03-01,Spring,1,1,Ann,Ben,", "2025-03-01,Spring,2,2,Ben,Ann,"]
PLAYED = "2025-03-08,Spring,1,1,Ann,Ben,W"


@pytest.fixture(autouse=True)
def _in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def saved(name, *lines):
    Path(name).write_text("\n".join(lines))
    return name


def league_of(*lines):
    log = saved("first.csv", HEADER, EARLIER, *lines)
    main(["league", log, "-o", "club.xlsx"])
    return "club.xlsx"


@pytest.fixture(params=[pytest.param("league", marks=pytest.mark.slow), "log"])
def first_of(request):
    if request.param == "league":
        return league_of
    return lambda *lines: saved("club.csv", HEADER, EARLIER, *lines)


def counts(result):
    """Give Ann's games, and the fixtures that are still open."""
    games = sum(row.games for row in result.leaderboard if row.player == "Ann")
    return games, sum(row.kind == "no result" for row in result.reading.unrated)


def test_a_result_answers_its_fixture_on_any_date(first_of):
    result = elo_xl.rate([first_of(*DRAW), saved("new.csv", HEADER, PLAYED)])
    assert counts(result) == (1, 1)
    assert not result.warnings


def test_a_casual_game_on_the_day_of_the_draw_answers_no_fixture(first_of):
    result = elo_xl.rate([first_of(*DRAW), saved("new.csv", PLAIN, "2025-03-01,Ann,Ben,W")])
    assert counts(result) == (1, 2)
    assert "Ann against Ben, in row 2 of new.csv and row 3 of club" in result.warnings[0]


def test_a_plain_log_answers_fixtures_that_are_dated_by_match_day(first_of):
    first = first_of(DRAW[0], "2025-03-08,Spring,2,2,Ben,Ann,")
    result = elo_xl.rate([first, saved("new.csv", PLAIN, "2025-03-01,Ann,Ben,W")])
    assert counts(result) == (1, 1)
    assert not result.warnings


def test_next_years_competition_of_the_same_name_is_another(first_of):
    next_year = saved("new.csv", HEADER, PLAYED.replace("2025", "2026"))
    result = elo_xl.rate([first_of(PLAYED, DRAW[0]), next_year])
    assert counts(result) == (2, 1)


@pytest.mark.slow
def test_a_result_that_comes_again_corrects_its_date():
    first = league_of("2025-03-01,Spring,1,1,Ann,Ben,W")
    main(["league", first, saved("new.csv", HEADER, PLAYED), "-o", "next.xlsx"])
    [_, game] = elo_xl.rate("next.xlsx").history
    assert str(game.date).startswith("2025-03-08")


def test_a_result_that_two_logs_have_on_different_dates_is_named():
    first = saved("club.csv", HEADER, "2025-03-01,Spring,1,1,Ann,Ben,W")
    [warning] = elo_xl.rate([first, saved("new.csv", HEADER, PLAYED)]).warnings
    assert "both count: Ann against Ben, in row 2 of new.csv and row 2 of club.csv" in warning


def test_a_replay_is_a_game_of_its_own():
    first = league_of("2025-03-01,Spring,1,1,Ann,Ben,D")
    assert counts(elo_xl.rate([first, saved("new.csv", HEADER, PLAYED)])) == (2, 0)


@pytest.mark.slow
def test_a_competition_keeps_a_game_that_the_league_has_as_a_casual_one():
    first = league_of("2025-03-08,,,,Ann,Ben,W")
    main(["league", first, saved("new.csv", HEADER, PLAYED), "-o", "next.xlsx"])
    table = elo_xl.points("next.xlsx", system="swiss", competition="Competition=Spring")
    assert [(row.player, row.points) for row in table.standings] == [("Ann", 1), ("Ben", 0)]


def test_a_casual_game_knocks_nobody_out_of_a_cup(first_of):
    first = first_of("2025-03-01,Cup,1,1,Ann,Ben,", "2025-03-01,Cup,2,2,Winner of game 1,Cy,")
    result = elo_xl.rate([first, saved("new.csv", PLAIN, "2025-03-01,Ann,Ben,W")])
    assert result.reading.unrated[-1].has_placeholder


def test_a_draw_that_awaits_its_replay_stops_the_odds_but_not_the_ratings():
    rows = ["2025-03-01,Cup,1,1,Ann,Ben,D", "2025-03-01,Cup,2,2,Winner of game 1,Cy,"]
    cup = saved("cup.csv", HEADER, *rows)
    result = elo_xl.rate(cup)
    assert counts(result) == (1, 1)
    assert "game 1, in row 2, is a draw" in result.warnings[0]
    with pytest.raises(elo_xl.InputError, match="is a draw"):
        elo_xl.simulate(cup)
