"""An option's value may start with a minus."""

from pathlib import Path

import pytest


@pytest.fixture
def log(run):
    Path("log.csv").write_text("Player,Opponent,Result\nAnn,Ben,1\nAnn,Cy,-1\n")
    return "log.csv"


def test_a_word_of_results(ratings, log):
    assert ratings(log, "--results", "-1=skip") == {"Ann": 1516, "Ben": 1484}


@pytest.mark.parametrize("title", ["-- Final --", "-open"])
def test_any_other_value(run, log, title):
    assert run("rate", log, "--results=-1=skip", "--title", title, "-o", "-a.html").status == 0
    assert f"<title>{title}" in Path("-a.html").read_text("utf-8")


@pytest.mark.parametrize("option", ["--k", "-o"])
def test_an_option_is_not_taken_for_a_missing_value(run, log, option):
    assert "expected one argument" in run("rate", log, "--title", option, "20").err
