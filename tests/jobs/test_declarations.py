"""A job's declaration decides which rules act in it."""

import subprocess
import sys

import pytest

import elo_xl
from elo_xl.core.rules import RULES
from elo_xl.core.rules.given import GivenRules
from elo_xl.core.rules.groups import Group
from elo_xl.jobs import JOBS
from tests.support.needs import DATA, ROOT


def test_each_rule_is_in_one_group_and_each_group_has_a_rule():
    assert {rule.group for rule in RULES.values()} == set(Group)


def test_each_group_acts_in_some_job():
    assert {group for job in JOBS.values() for group in job.groups} == set(Group)


@pytest.mark.parametrize("name", JOBS)
def test_a_result_knows_its_declaration(name):
    assert getattr(elo_xl, f"{name.title()}Result").DECLARED is JOBS[name]


def test_an_unused_rule_is_passed_over_if_shared_and_refused_if_typed():
    pairs = [("k", "20"), ("runs", "5")]
    shared = GivenRules(shared_pairs=pairs, groups=Group.K_FACTOR)
    assert (shared.values, shared.passed_over) == ({"k": 20}, {"runs": 5})
    typed = GivenRules(typed_pairs=pairs, groups=Group.K_FACTOR)
    with pytest.raises(elo_xl.InputError, match="runs has no meaning in a test") as caught:
        typed.refuse_unused_typed("a test")
    assert caught.value.problem.rule == "runs"


def test_only_the_job_that_is_asked_for_is_loaded():
    code = "import sys, elo_xl; elo_xl.rate(sys.argv[1]); print(*sys.modules)"
    line = [sys.executable, "-c", code, DATA / "logs/clean.csv"]
    loaded = subprocess.check_output(line, cwd=ROOT, text=True).split()
    assert [name for name in JOBS if f"elo_xl.jobs.{name}" in loaded] == ["rate"]
