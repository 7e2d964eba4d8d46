"""A cell words a cure by rules and functions, and never by the command or its flags."""

import csv
import re

from elo_xl.core.cures import LeaveOut, SetRule, UseJob
from elo_xl.excel.functions.voice import VOICE
from elo_xl.udfs import ELO_FIT, ELO_HISTORY, ELO_LEADERBOARD, ELO_RATING
from tests.support.needs import DATA

LOGS = sorted(
    path for folder in ("hard-logs", "misread-logs") for path in (DATA / folder).glob("*.csv")
)


def test_a_rule_is_a_row_of_the_rules_and_a_job_is_a_function():
    assert VOICE.cure(SetRule("date format", "dmy")) == "set the rule date format to dmy"
    assert VOICE.cure(LeaveOut("ratings")) == "leave out ratings"
    assert VOICE.advice([UseJob("rate"), UseJob("fit")]) == "use ELO_LEADERBOARD, or use ELO_FIT"


def test_no_log_brings_a_flag_or_a_command_into_a_cell():
    assert len(LOGS) > 30
    for log in LOGS:
        rows = list(csv.reader(log.read_text("utf-8-sig", errors="replace").splitlines()))
        answers = [ELO_LEADERBOARD(rows), ELO_HISTORY(rows), ELO_FIT(rows), ELO_RATING(rows, "Ann")]
        assert not re.search(r"--[a-z]|elo-xl", str(answers)), log.name
