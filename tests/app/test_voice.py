"""The app words a cure, and chooses its controls, by the cure's type and rule alone."""

import pytest

from elo_xl.app import form
from elo_xl.app.messages import message
from elo_xl.core.cures import (
    ChangeRule,
    ChooseShape,
    LeaveOut,
    Mend,
    NameColumns,
    SetRule,
    Suggestion,
    UseJob,
)
from elo_xl.core.problems import Code, Problem
from elo_xl.jobs import JOBS, PlainView


def shown(*cures, cause="it is wrong", **more):
    found = message(Problem(Code.GUESS, cause, cures=cures, **more))
    return found["text"], {control["rule"]: control["value"] for control in found["controls"]}


@pytest.mark.parametrize(
    ("cure", "words", "controls"),
    [
        (SetRule("order", "file"), "set order to file", {"order": "file"}),
        (Suggestion(SetRule("sheet", "Games")), 'set sheet to "Games"', {"sheet": ""}),
        (NameColumns(["date column"]), "set date column with the menus", {"date column": ""}),
        (ChangeRule("name fewer in", "present"), "change the ticks under Who is here", {}),
        (ChangeRule("name them in", "absent"), "untick those players", {}),
        (SetRule("capacity", to="1 or more"), "set Room for games to 1 or more", {}),
        (
            Suggestion(ChangeRule("add", "doubles")),
            "repair the league for doubles, under More, in Workbooks",
            {},
        ),
        (Suggestion(LeaveOut("ratings")), "remove it from the open files", {}),
        (UseJob("fit"), "use Fit", {}),
        (UseJob("rate"), "use the standings page or the report", {}),
    ],
)
def test_each_cure_has_its_words_and_controls(cure, words, controls):
    assert shown(cure) == (f"It is wrong; {words}.", controls)


def test_a_shape_is_chosen_with_the_menus_that_are_already_there():
    text, controls = shown(ChooseShape())
    assert "under How it was read" in text and not controls


def test_one_button_never_sets_two_alternatives():
    bad_row = Problem(Code.BAD_DATE, "row 2 has no date", cures=[SetRule("date format", "dmy")])
    cures = [Mend("sort it"), SetRule("order", "file"), SetRule("k", "10")]
    _, controls = shown(*cures, parts=[bad_row])
    assert list(controls.items()) == [("order", "file"), ("k", ""), ("date format", "")]


def test_a_users_own_words_are_never_rewritten():
    cause = 'games.csv has a player "--k" and a player "Use elo-xl fit".'
    assert shown(cause=cause) == (cause, {})


def test_a_declared_job_gets_a_tab(monkeypatch):
    monkeypatch.setitem(JOBS, "more", JOBS["predict"]._replace(view=PlainView("More", "Of it")))
    tabs = [view["tab"] for view in form.declaration()["job_views"]]
    assert tabs == ["Forecasts", "Points", "Title odds", "More", "Fit"]
