"""A league keeps its rules for every job, and is live where formulas can follow them."""

from dataclasses import replace

import pytest

from elo_xl.core.problems import InputError
from elo_xl.core.rules import RULES
from elo_xl.league_format.stored_rules import STORED
from tests.support.any_league import filled, log, run, stored_in, table, written

POINTS = log(
    "Date,Player,Opponent,Score // 2025-03-01,Ann Lee,Ben Ng,6-2 // 2025-03-02,Ben Ng,Cy Orr,5-4 "
    "// 2025-03-09,Cy Orr,Ann Lee,"
)
HARMLESS = {
    "short_names": "on",
    "listed_players": 2,
    "by": "Class",
    "show": "form;best rank",
    "doubles": "on",
    "teams": 3,
    "points": "3;1;0",
    "prior": 1,
    "cluster_column": "Prompt",
    "runs": 50,
}


def texts(problems):
    return " ".join(problem.text for problem in problems)


def test_only_rules_on_reading_and_those_of_one_run_are_not_stored():
    of_columns = {name for name, rule in RULES.items() if rule.names_columns} - {"cluster column"}
    assert RULES.keys() - STORED - of_columns == {
        *("where", "as of", "present", "absent"),
        *("bad rows", "date format", "header row", "results", "team separator", "side separator"),
    }
    with pytest.raises(InputError, match="holds for one run"):
        filled([POINTS], as_of="2025-03-01")


def test_each_job_takes_its_own_rules_and_says_nothing_of_the_others():
    league = filled(**{**HARMLESS, "show": "form"})
    assert league.is_live
    league = replace(filled([POINTS]), rules=replace(league.rules, show=("form", "best rank")))
    rated = run("rate", league)
    assert rated.rules.show == ("form",)
    assert run("fit", league).rules.show == ("best rank",)
    assert max(row.points for row in run("simulate", league).outlook) == 3
    assert len({row.team for row in run("teams", league).teams}) == 3
    for job in ("rate", "fit", "predict", "simulate", "teams"):
        result = run(job, league)
        assert result.rules.short_names
        assert "passed over" not in texts(result.reading.problems)


@pytest.mark.parametrize(
    "rules",
    [
        {"margin": "on"},
        {"scoring": "share"},
        {"scoring": "each"},
        {"best_score": "lowest"},
        {"period": "day"},
        {"inactive_days": 30, "show": "change;last played", "by": "Class"},
    ],
)
def test_a_rule_that_cannot_act_yet_waits(rules):
    league = filled()
    league = replace(league, rules=run("rate", [POINTS], **rules | {"by": "none"}).rules)
    league = replace(league, rules=replace(league.rules, by=rules.get("by")))
    assert run("rate", league).ratings == {}
    league.games.rows.append(["", "Ann", "Ben", "W", ""])
    league = replace(league)
    # Under margin a bare win is one by a single point, which multiplies K by ln 2.
    gain = 11.0904 if "margin" in rules else 16
    assert run("rate", league).ratings["Ann"] == pytest.approx(1500 + gain, abs=1e-4)
    league.games.rows.append(["", "Cy", "Di", "3-0", ""])
    assert run("rate", replace(league)).ratings["Ann"] == pytest.approx(1500 + gain, abs=1e-4)


def test_a_live_league_names_the_rules_that_it_goes_without():
    rules = {"k": 40, "scoring": "share", "provisional_games": "2;5", "provisional_k": "60;50"}
    assert "cannot follow scoring and steps of provisional k" in texts(
        filled([POINTS], **rules).problems
    )
    league = filled([POINTS], live=True, **rules)
    assert league.is_live
    assert "goes without scoring and steps of provisional k" in texts(league.problems)
    assert run("rate", league).ratings["Ann Lee"] == 1530
    with pytest.raises(InputError, match="row 2 of Games would have 3 sides"):
        filled([log("1st,2nd,3rd // Ann,Ben,Cy")], live=True)


@pytest.mark.slow
def test_rules_are_written_read_back_and_taken_off_again():
    book, said = written([POINTS], home_advantage=50, top_rating=1510, top_k=8, **HARMLESS)
    assert said.not_followed == ["top rating", "top k", "home advantage"]
    assert stored_in(book).rules.points == (3, 1, 0)
    assert stored_in(book).rules.show == ("form", "best rank")
    again, said = written([book], home_advantage=0, top_rating="none", by="none", teams=2)
    assert (said.not_followed, said.warnings) == ([], [])
    assert said.status.startswith("All is well")
    kept = {"show", "short names", "listed players", "doubles", "points", "runs", "prior"}
    assert set(stored_in(again).rules.changed()) == kept | {"cluster column"}


@pytest.mark.slow
def test_going_live_keeps_who_won():
    golf = log("Player,Opponent,Score,Opponent score // Ann,Ben,72,75 // Ben,Cy,70.5,70")
    book, _ = written([golf], best_score="lowest")
    live = filled([book], live=True)
    assert live.is_live
    assert table(run("rate", live)) == table(run("rate", [golf], best_score="lowest"))
    assert "70.5-70" in live.games.rows[2]


@pytest.mark.slow
def test_season_regression_is_kept_only_with_a_column_of_seasons():
    seasons = log("Season,Player,Opponent,Score // 1,Ann,Ben,W // 2,Cy,Di,W")
    book, _ = written([seasons], season_regression=0.5)
    following = filled([book], new_season=True)
    assert following.rules.season_regression == 0.5
    assert run("rate", following).ratings["Cy"] == 1508

    plain, said = written([POINTS], shared=[("season regression", "0.5")])
    assert "passed over" in texts(said.warnings)
    following = filled([plain], new_season=True, season_regression=0.5)
    assert following.is_live
    assert run("rate", following).ratings["Ann Lee"] == 1508


@pytest.mark.slow
def test_a_file_of_rules_for_a_form_serves_its_league_too():
    form = log("Who,Whom,How // Ann/Bo,Ben/Cy,V // Ann/Cy,Ben/Bo,P")
    shared = [
        *[("player column", "Who"), ("opponent column", "Whom"), ("score column", "How")],
        *[("results", "V=win;P=loss"), ("team separator", "/"), ("k", "20")],
    ]
    book, _ = written([form], shared=shared)
    result = run("rate", [book], shared=shared)
    assert table(result) == table(run("rate", [form], shared=shared))
    assert "A league is read as its Settings say" in texts(result.reading.problems)
    written([book], shared=shared)
    with pytest.raises(InputError, match='no header "Who"'):
        run("rate", [book], player_column="Who")


@pytest.mark.slow
def test_a_log_without_points_can_join_a_league_that_counts_them():
    book, _ = written([POINTS], scoring="share")
    tonight = log("Date,Player,Opponent,Score // 2025-03-16,Di,Ed,W")
    assert run("rate", [book, tonight]).ratings["Di"] == 1516
    assert table(run("rate", filled([book, tonight]))) == table(run("rate", [book, tonight]))
