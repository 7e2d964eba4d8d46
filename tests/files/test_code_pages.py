"""Text files that are not Unicode: their code page is found, shared and said."""

import io
import sys
from pathlib import Path

import pytest

import elo_xl
from elo_xl.app.entry import answer

POLISH_LOG = "Winner,Loser\nMałgorzata Wiśniewska,Michał Dąbrowski\nŁukasz Zając,Paweł Król\n"
POLISH_LOG += "Michał Dąbrowski,Ćwik\n"
# Alone, the short log and rules are taken for Windows-1252, in which the name is Æwik.
SHORT_LOG = "Winner,Loser\nĆwik,Ben\n"
SHORT_LIST = "Player,Rating\nĆwik,1900\nBen,1900\n"
SHORT_RULES = "rule,value\nabsent,Ćwik\n"


def saved(name, text, encoding="cp1250"):
    Path(name).write_text(text, encoding)
    return name


def ask(rules=None, **texts):
    files = [{"name": name, "data": text.encode("cp1250")} for name, text in texts.items()]
    return answer({"wants": "ratings", "files": files, "rules": rules or {}})


@pytest.mark.parametrize(
    ("code_page", "said", "winner", "loser"),
    [
        ("cp1250", "1250", "Jiří Dvořák", "Tomáš Černý"),
        ("cp1251", "1251", "Дмитрий Волков", "Елена Зайцева"),
        ("cp1252", "1252", "Søren Møller", "Bjørn Åberg"),
        ("cp1253", "1253", "Γιώργος Νικολάου", "Ελένη Οικονόμου"),
        ("cp1257", "1257", "Jānis Bērziņš", "Līga Kalniņa"),
        ("cp1255", "1255", "משה כהן", "רחל מזרחי"),
        ("cp932", "932", "佐藤さくら", "鈴木ゆき"),
    ],
)
def test_a_code_page_is_found_and_said_with_a_name(run, code_page, said, winner, loser):
    text = "Winner,Loser\nAnn,Ben\n" + f"{winner},{loser}\n" * 5
    result = elo_xl.rate(saved("log.csv", text, code_page))
    assert set(result.ratings) == {"Ann", "Ben", winner, loser}
    [notice] = [each for each in result.notices if "not Unicode" in each]
    assert f'{said}, as in "{winner}"' in notice


def test_names_that_come_late_in_a_long_log_decide(run):
    text = "Winner,Loser\n" + "Ann,Ben\n" * 40_000 + "Γιώργος Νικολάου,Ελένη Οικονόμου\n"
    assert "Ελένη Οικονόμου" in elo_xl.rate(saved("log.csv", text, "cp1253")).ratings


def test_the_short_log_alone_is_misread(ratings):
    """Otherwise the tests of sharing would prove nothing."""
    assert "Ćwik" not in ratings(saved("log.csv", SHORT_LOG))


def test_logs_share_a_code_page(ratings):
    logs = [saved("a.csv", SHORT_LOG), saved("b.csv", POLISH_LOG)]
    for found in (ratings(*logs), elo_xl.rate(logs).ratings):
        assert [name for name in found if name.endswith("wik")] == ["Ćwik"]


def test_a_log_on_standard_input_shares_it_with_the_list(ratings, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(SHORT_LOG.encode("cp1250"))))
    players = saved("list.csv", SHORT_LIST + "Małgorzata Wiśniewska,1900\nŁukasz Zając,1900\n")
    assert ratings("-", "--ratings", players)["Ćwik"] == 1916


def test_a_file_of_rules_shares_it(run):
    log, rules = saved("log.csv", POLISH_LOG), saved("rules.csv", SHORT_RULES)
    done = run("pair", log, "--rules", rules)
    assert done.status == 0 and "wik" not in done.out
    assert (
        'The file of rules is not Unicode, and was read as Windows-1250, as in "Ćwik"' in done.err
    )


def test_a_named_code_page_holds_for_the_rules_and_not_for_a_log_in_unicode(run):
    log, rules = saved("log.csv", POLISH_LOG, "utf-8"), saved("rules.csv", SHORT_RULES)
    done = run("pair", log, "--rules", rules, "--encoding", "cp1250")
    assert "Paweł Król" in done.out and "wik" not in done.out and "Unicode" not in done.err


@pytest.mark.parametrize("unicode", ["utf-8", "utf-16"])
def test_a_file_in_unicode_is_left_alone_and_gives_no_example(run, unicode):
    logs = [saved("a.csv", "Winner,Loser\nΝίκος,Ćwik\n", unicode), saved("b.csv", POLISH_LOG)]
    result = elo_xl.rate(logs)
    assert "Νίκος" in result.ratings and len(result.ratings) == 6
    [notice] = [each for each in result.notices if "not Unicode" in each]
    assert notice.startswith("b.csv") and "Νίκος" not in notice


def test_a_word_is_the_example_where_no_name_depends_on_it(run):
    log = saved("log.csv", "Winner,Loser,Note\nAnn,Ben,très serré\n", "cp1252")
    assert 'as in "très"' in run("rate", log).err


def test_a_table_of_wins_says_its_code_page(run):
    log = saved("log.csv", ",Søren,Bjørn,Cy\nSøren,,2,1\nBjørn,1,,3\nCy,1,1,\n", "cp1252")
    assert 'Windows-1252, as in "Søren"' in run("fit", log).err


def test_the_app_shares_it():
    found = ask(a=SHORT_LOG, b=POLISH_LOG, players=SHORT_LIST)
    assert "Ćwik" in str(found["table"]) and "Æwik" not in str(found)


def test_the_app_keeps_the_code_page_that_a_file_of_rules_decided():
    rules = "rule,value\ntitle,Mistrzostwa Łodzi: Małgorzata Wiśniewska i Michał Dąbrowski\n"
    first = ask(log=SHORT_LOG, file_of_rules=rules)
    assert "file of rules is not Unicode" in str(first["notices"])
    assert "Ćwik" in str(ask(rules=first["rules"], log=SHORT_LOG)["table"])
