"""Logs in shapes that are easy to misread, and sound ones that resemble them."""

import json

import pytest

import elo_xl
from elo_xl.core.problems import or_none_if_refused
from tests.support.needs import DATA

ANSWERS = {
    f"{folder}/{name}": answer
    for folder in ("hard-logs", "misread-logs")
    for name, answer in json.loads((DATA / folder / "answers.json").read_text("utf-8")).items()
}
_LISTS = ("Headers found:", "Columns used:")  # these name every column, and so no cause


@pytest.mark.parametrize("name", ANSWERS)
def test_read_rightly_or_named(run, name):
    answer = ANSWERS[name]
    done = run("rate", DATA / name, *answer.get("args", []), "--format", "json")
    found = {row["player"]: row["rating"] for row in json.loads(done.out or "[]")}
    is_right = done.status == 0 and found == pytest.approx(answer.get("ratings") or {}, abs=1e-4)
    said = [line for line in done.err.splitlines() if done.status or line.startswith("Warning:")]
    if answer["must"] == "said" and not is_right:
        for start in _LISTS:
            said = [line.partition(start)[0] for line in said]
        assert any(words in " ".join(said).lower() for words in answer["naming"]), done.err
    else:
        assert is_right, done.err
    assert not (answer["must"] == "quiet" and said)


@pytest.mark.parametrize("folder", ["logs", "hard-logs", "misread-logs"])
def test_a_reading_can_be_stated_and_is_then_not_doubted(folder):
    logs = sorted((DATA / folder).glob("*.csv"))
    results = {log: result for log in logs if (result := or_none_if_refused(elo_xl.rate, log))}
    assert len(results) > len(logs) / 2
    for log, guessed in results.items():
        stated = elo_xl.rate(log, rules=guessed.stated_rules)
        assert stated.history == guessed.history, log.name
        doubts = [each for each in stated.problems if each.code.startswith(("guess", "unused"))]
        assert not doubts, log.name
