"""What a job says about its result agrees with that result."""

import openpyxl
import pytest

import elo_xl
from elo_xl.app.entry import answer
from tests.support.needs import DATA

WORSE = DATA / "faults/tune-check-is-worse.csv"
DATED = DATA / "faults/month-first.csv"


def advice_in_the_app(text, **rules):
    files = [{"name": "log.csv", "data": text.encode()}]
    return answer({"wants": "tuning", "files": files, "rules": rules})["advice"]


def test_a_fit_says_nothing_of_dates_or_order(run):
    assert run("fit", DATED, "--by", "Home", "-o", "fit.xlsx").status == 0
    cells = [[*sheet.values] for sheet in openpyxl.load_workbook("fit.xlsx")]
    assert "no dates" not in (str(cells) + run("fit", DATED).err).lower()


def test_dates_that_are_turned_off_are_not_said_to_be_missing(run):
    assert "With dates turned off, rows" in run("rate", DATED, "--date-column", "none").err


def test_tune_claims_no_gain_beside_a_loss(run):
    result = elo_xl.tune(WORSE)
    usual, tuned = result.scores
    assert tuned.log_loss > usual.log_loss
    done = run("tune", WORSE, "-o", "tune.xlsx")
    verdict = openpyxl.load_workbook("tune.xlsx")["Summary"]["A2"].value
    for text in (done.err, verdict, repr(result)):
        assert "The gain" not in text and "the higher log loss" in text


def test_tune_claims_no_gain_where_the_check_changed_nothing():
    even = [("Ann", "Ben", 0.5)] * 160
    result = elo_xl.tune(
        [("Player", "Opponent", "Score"), *even, *[("Cy", "Di", 1)] * 40], home_advantage=0
    )
    usual, tuned = result.scores
    assert result.is_better and usual.log_loss == tuned.log_loss
    assert "no reason to change" in result.verdict


def test_the_app_offers_only_rules_that_would_change():
    assert advice_in_the_app("Player,Opponent,Score\n" + "Ann,Ben,0.5\n" * 10) == {}
    assert advice_in_the_app(WORSE.read_text()) == {"k": "96"}


@pytest.mark.parametrize(("present", "is_even"), [("A;B;C;D", True), ("A;B;C;D;E", False)])
def test_teams_of_two_sizes_are_not_called_even(run, tmp_path, present, is_even):
    done = run("teams", DATED, "--present", present, "-o", "teams.html")
    page = (tmp_path / "teams.html").read_text("utf-8")
    assert ("0.500" in done.err) == ("expects 50%" in page) == is_even
    assert ("3 and 2 players" in done.err) == ("3 and 2 players" in page) == (not is_even)


def test_where_and_a_group_differ_only_in_those_who_have_not_played():
    games = [("Winner", "Loser", "Event"), ("Ann", "Ben", "Cup"), ("Cy", "Ann", "League")]
    listed = {"Cy": 1800}
    chosen = elo_xl.rate(games, listed, where="Event=Cup")
    group = elo_xl.rate(games, listed, by="Event").groups["Cup"]
    assert [row[:3] for row in group.leaderboard] == [(1, "Ann", 1516), (2, "Ben", 1484)]
    assert chosen.ratings == {"Cy": 1800, **group.ratings}


def test_too_many_groups_times_entrants_are_refused_before_any_fit(monkeypatch):
    monkeypatch.setattr("elo_xl.core.rating.bradley_terry.fit", None)
    games = [(f"A{n}", f"B{n}", f"G{group}") for group in range(101) for n in range(100)]
    with pytest.raises(elo_xl.InputError, match=r"101 groups have 20,200 entrants.*20,000"):
        elo_xl.fit([("Winner", "Loser", "Event"), *games], by="Event")
