"""One file or range of rules serves every job."""

from pathlib import Path

import pytest

import elo_xl
from elo_xl.udfs import ELO_FIT, ELO_LEADERBOARD, ELO_PREDICT
from tests.support.leagues import grid, write_log

LOG = grid(
    "Date,Player,Opponent,Score / 2025-01-01,A,B,1 / 2025-01-02,B,A,1 / 2025-01-03,A,B,0.5"
    " / 2025-01-04,A,B,1 / 2025-01-05,B,A,0 / 2025-02-01,A,B,"
)
RULES = {"k": 20, "min games": 1, "rematch games": 1, "teams": 2, "since": "2025-01-02"}


@pytest.mark.parametrize(
    ("job", "unused"),
    [
        ("rate", "rematch games, teams"),
        ("fit", "k, rematch games, teams, since"),
        ("predict", "min games, rematch games, teams, since"),
        ("pair", "min games, teams, since"),
        ("teams", "min games, rematch games, since"),
        ("tune", "min games, rematch games, teams, since"),
    ],
)
def test_a_rule_that_a_job_does_not_use_gets_a_notice(run, job, unused):
    write_log("log.csv", LOG[1:], LOG[0])
    write_log("rules.csv", RULES.items(), ["rule", "value"])
    done = run(job, "log.csv", "--rules", "rules.csv")
    assert f"Rules that {job} does not use were passed over: {unused}" in done.err
    assert "Warning: Rules" not in done.err and done.status == 0


def test_one_that_would_have_changed_the_table_gets_a_warning(run):
    result = elo_xl.fit(LOG, rules={"as of": "2025-01-02"})
    assert result.warnings[0].endswith(": as of.") and result.ratings == elo_xl.fit(LOG).ratings
    Path("rules.csv").write_text("as of,2025-01-02\n")
    assert (
        "Warning: Rules that league" in run("league", "--rules", "rules.csv", "--capacity", 3).err
    )


def test_a_rule_that_is_typed_is_still_refused_and_a_bad_one_always():
    for rules in ({"k": 20}, {"rules": {"k": "fast"}}):
        with pytest.raises(elo_xl.InputError):
            elo_xl.fit(LOG, **rules)


def test_a_range():
    rules = [[*pair] for pair in RULES.items()]
    for function in (ELO_FIT, ELO_PREDICT, ELO_LEADERBOARD):
        assert "passed over" in function(LOG, rules)[1][-1]
    assert ELO_PREDICT(LOG, rules)[1][:-1] == ELO_PREDICT(LOG, 20)[1][:-1]


def test_tune_hands_them_on():
    assert elo_xl.tune(LOG, rules={"min games": 3}).recommended["min games"] == 3
