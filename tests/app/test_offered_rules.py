"""A rule from a starting point or from memory gives way only where it cannot act."""

import pytest

from elo_xl.app.entry import answer
from tests.support.leagues import obvious_elo
from tests.support.needs import DATA

UNDATED = "Winner,Loser\nAnn,Ben\nAnn,Cy\n"
GAMES = [("Ann", "Ben", 1), ("Ann", "Cy", 1)]


def ask(rules, offered):
    files = [{"name": "log.csv", "data": UNDATED.encode()}]
    return answer({"wants": "ratings", "files": files, "rules": rules, "offered": offered})


def test_only_the_rule_that_cannot_act_is_dropped_and_it_is_named():
    reply = ask({"k": "10", "inactive days": "60"}, offered=["k", "inactive days"])
    assert reply["rules"] == {"k": "10"}
    [warning] = reply["warnings"]
    assert warning["text"] == "The rule inactive days cannot act on this log, and was left out."
    ratings = {row[1]: float(row[2]) for row in reply["table"]["rows"]}
    assert ratings == pytest.approx(obvious_elo(GAMES, k=10), abs=0.051)


def test_a_rule_that_the_user_set_is_never_dropped():
    rules = {"k": "10", "inactive days": "60"}
    reply = ask(rules, offered=["k"])
    assert reply["rules"] == rules
    assert reply["refusal"]["controls"][0]["rule"] == "inactive days"


@pytest.mark.parametrize("rules", [{"where": "Rated=yes"}, {"date column": "Played"}])
def test_an_offered_rule_that_reads_the_log_is_never_dropped(rules):
    """Without it other games would be rated, or the same in another order."""
    reply = ask(rules, offered=[*rules])
    assert reply["rules"] == rules
    assert reply["refusal"]["controls"][0]["rule"] in rules
    assert "table" not in reply


def test_a_rule_goes_with_the_one_that_it_needs():
    """A league has no seasons, and a season mean alone would be refused."""
    files = [{"name": "club.xlsx", "data": (DATA / "league_format_2.xlsx").read_bytes()}]
    rules = {"bad rows": "skip", "season regression": "25%", "season mean": "1400"}
    request = {"wants": "ratings", "files": files, "rules": rules, "offered": ["season regression"]}
    reply = answer(request)
    assert reply["rules"] == {"bad rows": "skip"}
    assert "table" in reply
