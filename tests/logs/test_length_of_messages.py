"""A sound log prints a few short lines, and a warning is its cause and its cure."""

import json
import re

import pytest

import elo_xl
from tests.support.leagues import grid
from tests.support.needs import DATA

MOST_LINES = 5
LONGEST_LINE = 180
END_OF_SENTENCE = re.compile(r"[.?](?: |$)")
QUOTED = re.compile(r'"[^"]*"')


def logs_in(folder):
    """Give each log of a folder, with the flags that it is meant to be rated with."""
    answers_file = DATA / folder / "answers.json"
    answers = json.loads(answers_file.read_text("utf-8")) if answers_file.exists() else {}
    for log in sorted((DATA / folder).glob("*.*")):
        if log != answers_file and log.suffix != ".md":
            yield log, answers.get(log.name, {}).get("args", [])


@pytest.mark.parametrize("folder", ["logs", "faults", "hard-logs", "misread-logs"])
def test_a_log_prints_five_short_lines_and_warnings_of_two_sentences(run, folder):
    sound_logs = 0
    for log, flags in logs_in(folder):
        done = run("rate", log, *flags)
        if done.status:
            continue
        lines = done.err.splitlines()
        warnings = [line for line in lines if line.startswith("Warning:")]
        for warning in warnings:
            assert len(END_OF_SENTENCE.findall(QUOTED.sub("name", warning))) <= 2, warning
        if not warnings:
            sound_logs += 1
            assert len(lines) <= MOST_LINES, done.err
            assert max(len(line) for line in lines) <= LONGEST_LINE, done.err
    assert sound_logs >= 5


def test_a_log_with_something_to_say_on_every_topic_takes_five_lines(run, tmp_path):
    log = tmp_path / "log.csv"
    rows = [
        "Datum,Spieler,Gegner,Ergebnis,Brett",
        "03/03/2025,Jörg,Änne,S,1",
        "01/01/2025,Änne,Björn,N,1",
        "01/02/2025,Björn,Jörg,,1",
    ]
    log.write_text("\n".join(rows), "cp1252")
    lines = run("rate", log, "--results", "Absage=skip").err.splitlines()
    assert len(lines) == MOST_LINES
    topics = ["S: win", "in date order", "1 row not rated", '"Brett"', "Windows-1252", '"Absage"']
    for words in topics:
        assert words in " ".join(lines)


@pytest.mark.parametrize(
    ("header", "results", "are_listed"),
    [
        ("Result", "W D L", False),
        ("Result", "1-0 ½-½ 0-1", False),
        ("Result", "1 0.5 0", False),
        ("Result", "1 0 1", True),
        ("Result", "1 X 2", True),
        ("Result", "V N D", True),
        ("Result", "W D postponed", True),
        ("Black score", "1 0.5 0", True),
    ],
)
def test_words_are_listed_unless_they_explain_themselves(header, results, are_listed):
    rows = [f"Ann,Ben,{result}" for result in results.split()]
    result = elo_xl.rate(grid(" / ".join([f"White,Black,{header}", *rows])))
    assert (f'In "{header}"' in result.notices[1]) == are_listed


def test_a_wide_log_names_only_its_first_unused_columns():
    extra = [f"Stat {letter}" for letter in "abcdefghij"]
    result = elo_xl.rate([["Winner", "Loser", *extra], ["Ann", "Ben", *range(10)]])
    assert result.notices[-1].endswith('"Stat f" and 4 more.')
