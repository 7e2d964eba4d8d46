"""The command and Python each word a cure for their own users."""

import openpyxl
import pytest

import elo_xl
from elo_xl.cli.voice import CommandVoice
from elo_xl.core.cures import LeaveOut, SetRule, UseJob
from elo_xl.jobs.keywords import KeywordVoice
from tests.support.needs import DATA

CLEAN = DATA / "logs/clean.csv"


@pytest.mark.parametrize(
    ("cure", "in_the_command", "in_python"),
    [
        (SetRule("order", "file"), "set order (--order) to file", "set order to file"),
        (LeaveOut("top k"), "leave out top k (--top-k)", "leave out top k (top_k)"),
        (LeaveOut("sheet"), "leave out --sheet", "leave out sheet"),
        (UseJob("fit"), "use elo-xl fit", "use elo_xl.fit"),
    ],
)
def test_the_words_for_a_cure(cure, in_the_command, in_python):
    assert CommandVoice().cure(cure) == in_the_command
    assert KeywordVoice().cure(cure) == in_python


def test_a_refusal_is_in_the_voice_of_its_way_in(run):
    assert "or set top k (--top-k)" in run("rate", CLEAN, "--top-rating", 2000).err
    with pytest.raises(elo_xl.InputError, match=r"or set top k \(top_k\)"):
        elo_xl.rate(CLEAN, top_rating=2000)


def test_the_commands_warnings_and_its_report_have_flags(run, tmp_path):
    log = tmp_path / "unbeaten.csv"
    log.write_text("Player,Opponent,Score\nAnn,Ben,1\nBen,Cy,0.5\n")
    done = run("fit", log, "-o", tmp_path / "fit.xlsx")
    assert "set prior (--prior) to 1" in done.err
    sheet = openpyxl.load_workbook(tmp_path / "fit.xlsx")["Rules"]
    assert "set prior (--prior) to 1" in " ".join(str(row[0]) for row in sheet.values)
