"""A file of rules as Excel saves it, and the columns of a list of players."""

from datetime import date
from pathlib import Path

import pytest

import elo_xl
from elo_xl.app.entry import answer
from tests.support.needs import DATA

ISO = "Date,Winner,Loser\n2025-01-02,Ann,Ben\n2025-01-13,Cy,Dev\n2025-06-20,Fay,Gus\n"
MONTH_FIRST = "Date,Winner,Loser\n1/2/2025,Ann,Ben\n1/13/2025,Cy,Dev\n"
DAY_FIRST = "Date,Winner,Loser\n2/1/2025,Ann,Ben\n13/1/2025,Cy,Dev\n"


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def rules_read(job, rules, log=ISO, **typed):
    Path("log.csv").write_text(log)
    Path("rules.csv").write_text(rules)
    return job("log.csv", rules="rules.csv", **typed).rules


@pytest.mark.parametrize(
    ("rules", "log", "month", "day"),
    [
        ("as of,3/15/2025", ISO, 3, 15),
        ("as of,15/03/2025 00:00", ISO, 3, 15),
        ("as of;04.03.2025", ISO, 3, 4),
        ("as of,4-Mar-25", ISO, 3, 4),
        ("as of,2025/3/4", ISO, 3, 4),
        ("as of,3/4/2025", MONTH_FIRST, 3, 4),
        ("as of,3/4/2025", DAY_FIRST, 4, 3),
        ("as of,3/4/2025\ndate format,mdy", ISO, 3, 4),
        ("as of,3/4/2025\nsince,1/31/2025\nshow,change", ISO, 3, 4),
    ],
)
def test_a_date_as_excel_saves_it(rules, log, month, day):
    assert rules_read(elo_xl.rate, rules, log).as_of == date(2025, month, day)


def test_a_date_that_fits_both_orders_needs_the_date_format():
    with pytest.raises(elo_xl.InputError, match="day or the month first; set date format"):
        rules_read(elo_xl.rate, "as of,3/4/2025")
    assert rules_read(elo_xl.rate, "as of,3/4/2025", date_format="mdy").as_of == date(2025, 3, 4)


def test_what_is_no_date_is_refused():
    with pytest.raises(elo_xl.InputError, match="a date such as"):
        rules_read(elo_xl.rate, "as of,31/31/2025")


@pytest.mark.parametrize(
    ("row", "rule", "value"),
    [
        ("absent,Dev,Fay", "absent", ("Dev", "Fay")),
        ("absent;Dev;Fay;Gus", "absent", ("Dev", "Fay", "Gus")),
        ("absent,Dev,on holiday", "absent", ("Dev",)),
        ("rule,value,note\nabsent,Dev;Fay,on holiday", "absent", ("Dev", "Fay")),
        ("present,Ann,Newcomer", "present", ("Ann", "Newcomer")),
        ("rule,value,note\npresent,Ann;Ben,who came", "present", ("Ann", "Ben")),
    ],
)
def test_names_may_have_a_cell_each_and_a_note_is_no_name(row, rule, value):
    assert rules_read(elo_xl.pair, row).value(rule) == value


@pytest.mark.parametrize(("last", "shown"), [("move", ("form", "move")), ("for us", ("form",))])
def test_another_list_may_have_a_cell_for_each_value(last, shown):
    assert rules_read(elo_xl.rate, f"show,form,{last}").show == shown


def test_the_app_reads_such_a_file():
    texts = {"log.csv": MONTH_FIRST, "rules.csv": "as of,3/4/2025\npresent,Ann,Ben,Cy,Dev\n"}
    files = [{"name": name, "data": text.encode()} for name, text in texts.items()]
    rules = answer({"wants": "ratings", "files": files})["rules"]
    assert rules == {"as of": "2025-03-04", "present": "Ann;Ben;Cy;Dev"}


def test_the_app_tells_a_note_from_a_name_before_it_has_a_log():
    text = "absent,Dev,Those who are away tonight\napart,Ann,Ben\n"
    files = [{"name": "rules.csv", "data": text.encode()}]
    assert answer({"wants": "ratings", "files": files})["rules"] == {
        "absent": "Dev",
        "apart": "Ann;Ben",
    }


def test_a_list_names_the_columns_that_it_did_not_use():
    log, players = DATA / "faults/month-first.csv", DATA / "faults/near-headers.csv"

    def notice(**rules):
        notices = elo_xl.rate(log, players, **rules).notices
        return next(each for each in notices if each.startswith("Not used in the list"))

    assert '"Alias", "Left".' in notice()
    assert "Also known as" in notice() and "Has left" in notice()
    assert '"Left"' not in notice(by="left")
