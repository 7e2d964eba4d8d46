"""Every reading can be stated, and what was assumed is shown."""

import re
from pathlib import Path

import pytest

import elo_xl
from elo_xl.cells import vocabulary
from elo_xl.udfs import ELO_LEADERBOARD
from tests.support.leagues import grid
from tests.support.needs import ROOT

ANN_WON = {"Ann": 1516, "Ben": 1484}
PAIR_WON = ANN_WON | {"Cy": 1516, "Di": 1484}
IN_ORDER = {"Ann": 1516, "Ben": 1500, "Cy": 1484}
STATED = [
    ("x,y,z / Ann,Ben,1", {"header row": 1, "player column": "x", "score column": "z"}, ANN_WON),
    ("Ann,Ben,W", {"header row": "none"}, ANN_WON),
    ("Home,Away,Result / Ann,Ben,l / Cy,Di,W", {"results": "L=win;w=skip"}, ANN_WON),
    ("Home,Away,Winner / Ann,Ben,ours", {"results": "ours=win"}, ANN_WON),
    ("Home,Away,Away result / Ann,Ben,zz", {"results": "zz=win"}, ANN_WON),
    (
        "Home,Away,HG,AG / Ann,Ben,70,72 / Cy,Di,-1,-1",
        {"best score": "lowest", "results": "-1=skip"},
        ANN_WON,
    ),
    ("Home,Away,Score / Ann,Ben,70-72", {"best score": "lowest"}, ANN_WON),
    ("Home,Away,Winner,Result / Ann,Ben,Ben,W", {"ignore columns": "Winner"}, ANN_WON),
    (
        "p,q,r,s / Ann,Cy,Ben,Di",
        {"header row": 1, "winner column": "A:B", "loser column": "r;s"},
        PAIR_WON,
    ),
    ("p;q,r / Ann,Ben", {"header row": 1, "winner column": "p;q", "loser column": "r"}, ANN_WON),
    ("p,q,r / Ann,Ben,Cy", {"header row": 1, "place column": "p:r"}, IN_ORDER),
    (
        "p,q,r,s,t,u / Cy,9,Ann,3,Ben,5",
        {"player column": "p;r;t", "score column": "q;s;u", "best score": "lowest"},
        IN_ORDER,
    ),
    (
        "p,q,r,s / 1,Ben,2,x / 1,Ann,1,x / 1,Cy,3,x",
        {"game column": "p", "player column": "q", "place column": "r"},
        IN_ORDER,
    ),
    ("Night,Cy,Di,Ann,Ben / 1,0,,9,4", {"grid columns": "B:E"}, IN_ORDER),
    (
        "Winner,Loser,Event,Hall / Ann,Ben,Cup;A,E / Cy,Di,Cup;A,W / Cy,Di,Cup,E",
        {"where": "Event=Cup;A;Hall!=W"},
        ANN_WON,
    ),
]


def saved(text, name="log.csv", encoding="utf-8"):
    Path(name).write_text(text.replace(" / ", "\n"), encoding)
    return name


@pytest.mark.parametrize(("log", "rules", "wanted"), STATED)
def test_in_python_the_command_and_a_range(ratings, log, rules, wanted):
    result = elo_xl.rate(grid(log), rules=rules)
    assert (result.ratings, result.warnings) == (wanted, [])
    assert elo_xl.rate(grid(log), rules=result.stated_rules).ratings == wanted
    flags = [f"--{name.replace(' ', '-')}={value}" for name, value in rules.items()]
    assert (
        ratings(saved('"' + log.replace(",", '","').replace(" / ", '" / "') + '"'), *flags)
        == wanted
    )
    spill = ELO_LEADERBOARD(grid(log), [[*pair] for pair in rules.items()])
    assert {row[1]: row[2] for row in spill[1:]} == wanted


def test_what_was_assumed_is_shown():
    log = (
        "Joueur,Adversaire,Résultat,Arbitre / A,B,V,Z / B,C,v,Z / C,A,D,Z / A,B,N,Z / A,C,reporté,Z"
    )
    assert elo_xl.rate(grid(log)).notices[1:] == [
        "Row 2 was read as: A beat B. "
        'In "Résultat", V: win, 2; D: loss, 1; N: draw, 1; reporté: not played, 1.',
        "Rated 4 games among 3 players. With no dates, rows were rated from the top.",
        '1 row not rated (not played: 1); see row 6. Not used: "Arbitre".',
    ]
    assert "from the bottom" in str(elo_xl.rate(grid(log), order="reverse").notices)


def test_a_word_or_a_status_far_down_is_counted():
    rows = [["Home", "Away", "Result", "Status"], *[["Ann", "Ben", "W", "Final"]] * 1500]
    result = elo_xl.rate([*rows, ["Ann", "Ben", "remis", "Disputed"]])
    assert 'In "Result", W: win, 1,500; remis: draw, 1.' in result.notices[1]
    [doubt] = result.problems
    assert (doubt.rows, doubt.columns, doubt.cure) == (
        (1502,),
        ["Status"],
        {"where": "Status!=Disputed"},
    )


def test_when_no_shape_fits_they_are_listed():
    with pytest.raises(elo_xl.InputError) as refusal:
        elo_xl.rate(grid("Name,Town / Ann,Ayr / Ben,Ely / Cy,Rye"))
    assert len(str(refusal.value).splitlines()) == 8
    assert "a column a player" in str(refusal.value)


@pytest.mark.parametrize("score", [1, "W"])
def test_one_game_needs_no_header(score):
    assert elo_xl.rate([["Ann", "Ben", score]]).ratings == ANN_WON


def test_true_and_false_are_results():
    log = [["Player", "Opponent", "Score"], ["Ann", "Ben", True], ["Di", "Cy", False]]
    assert elo_xl.rate(log).ratings == PAIR_WON


def test_repeated_flags(run):
    log = saved("Winner,Loser,Event,Hall / Ann,Ben,Cup,E / Cy,Di,Cup,W / Cy,Di,Open,E")
    done = run("rate", log, "--where", "Event=Cup", "--where", "Hall=E", "--k", 8, "--k", 20)
    assert "1510" in done.out and "Cy" not in done.out
    assert "--k is given more than once" in done.err and "--where is" not in done.err


@pytest.mark.parametrize(
    "listed", ["Cy / Ann", "Name / Cy / Ann", "Player,Class / Cy,4 / Ann,5", "Player / Cy / Total"]
)
def test_a_list_of_players_needs_no_ratings(ratings, listed):
    found = ratings(saved("Winner,Loser / Ann,Ben"), "--ratings", saved(listed, "list.csv"))
    assert found == ANN_WON | {"Cy": 1500}


def test_a_file_of_rules_may_have_notes(ratings):
    rules = saved("Rule,Value,Why / k,20,agreed in May", "rules.csv")
    assert ratings(saved("Winner,Loser / Ann,Ben"), "--rules", rules)["Ann"] == 1510


def test_a_pgn_result_may_follow_the_moves(ratings):
    log = saved('[White "Ben"] / [Black "Ann"] /  / 1. f3 {not 1-0} e5 2. g4 Qh4# 0-1', "log.pgn")
    assert ratings(log) == ANN_WON


@pytest.mark.parametrize("odd", ["\x1b[2J", "\x9b", "\u202e", "\u2066"])
def test_no_control_character_reaches_the_terminal(run, odd):
    log = saved(f"Winner,Loser,N{odd},Status / A{odd}nn,Ben,x{odd},y{odd} / A{odd}nn,Cy,,")
    for done in run("rate", log), run("rate", log, "--where", f"Loser=x{odd}"):
        assert done.err and odd[0] not in done.out + done.err


def test_western_names_are_read_and_the_code_page_said(run):
    done = run("rate", saved("Winner,Loser / Søren,José", encoding="cp1252"))
    assert "Søren" in done.out and "--encoding" in done.err and "Warning" not in done.err


def test_wide_and_joined_letters_keep_the_columns_straight():
    lines = repr(elo_xl.rate([["Winner", "Loser"], ["李明", "ตั้ม"]])).splitlines()
    assert [line.index("1" + end) for line, end in zip(lines[1:], ("516", "484"), strict=True)] == [
        12,
        16,
    ]


def test_every_concept_that_the_code_asks_for_has_words():
    source = " ".join(path.read_text("utf-8") for path in ROOT.glob("elo_xl/**/*.py"))
    for group, calls in ("header", "kind|has|has_only|means|reads"), ("cell", "cells|either"):
        for asked in re.findall(rf'\b(?:{calls})\(("[a-z ", ]+")\)', source):
            for concept in re.findall('"(.*?)"', asked):
                assert vocabulary.spellings(group, concept)


def test_an_unknown_status_is_accepted_without_the_postponed():
    log = grid("Home,Away,Score,Status / Ann,Ben,2-0,Signed off / Cy,Di,0-0,Postponed")
    result = elo_xl.rate(log)
    assert '"Signed off=played"' in result.warnings[0]
    for rules in {"results": "Signed off=played"}, result.stated_rules:
        stated = elo_xl.rate(log, rules=rules)
        assert (stated.ratings, stated.warnings) == (ANN_WON, [])


@pytest.mark.parametrize(
    ("value", "is_warned"), [("Freindly", True), ("Cup,Friendly", True), ("Open", False)]
)
def test_a_condition_that_leaves_nothing_out_is_named(value, is_warned):
    log = grid("Winner,Loser,Event / Ann,Ben,Cup / Cy,Di,Friendly")
    result = elo_xl.rate(log, where=f"Event!={value}")
    assert f'No row has "{value}"' in str(result.warnings if is_warned else result.notices)
    assert "Not used" not in str(result.notices)


@pytest.mark.parametrize(
    ("more", "words"),
    [
        (",,7,5,3", "summary: row 4"),
        ("Total,,0,0,0 / Longest run,,2,1,0", "summary: row 5"),
        ("Handicap,,3,1,2", "summary: row 4"),
        ("Hearts,Cy,9,4,1", '"Winner" says "Cy" in row 4'),
    ],
)
def test_what_a_grid_may_hide(more, words):
    log = f"Game,Winner,Ann,Ben,Cy / Go,Ann,4,3,1 / Go,Ann,3,2,2 / {more}"
    [said] = elo_xl.rate(grid(log), grid_columns="C:E").warnings
    assert words in said


def test_a_player_beside_a_stated_grid_is_named():
    log = grid("C,A,B,Dee / 3,2,1,9")
    assert '"Dee" was not rated' in elo_xl.rate(log, grid_columns="C;A;B").warnings[0]
    assert [*elo_xl.rate(log, grid_columns="A:D").ratings] == ["Dee", "C", "A", "B"]


def test_stated_rules_keep_the_points():
    log = grid("Home,Away,Score / Ann,Ben,1-0 / Ben,Cy,3-1")
    for rules in {"margin": "on"}, {"scoring": "each"}:
        result = elo_xl.rate(log, rules=rules)
        assert elo_xl.rate(log, rules=result.stated_rules | rules).ratings == result.ratings


def test_strokes_are_doubted_as_points():
    log = grid("Game,Player,Strokes / 1,Ann,70 / 1,Ben,72")
    assert "lowest" in elo_xl.rate(log, score_column="Strokes").warnings[0]
    assert elo_xl.rate(log, score_column="Strokes", best_score="lowest").ratings == ANN_WON


def test_two_columns_of_points_in_one_rule():
    assert elo_xl.rate(grid("Home,Away,p,q / Ann,Ben,10,5"), score_column="p;q").ratings == ANN_WON


TOLD = {
    "Winner": "Ann / Ben / Ann",
    "Loser": "Ben / Ann / Ben",
    "Result": "W / L / W",
    "Score": "3-1 / 0-2 / 2-1",
    "Away result": "L / W / L",
    "HG,AG": "3,1 / 0,2 / 2,1",
    "Won": "yes / no / yes",
    "Home win,Away win": "x, / ,x / x,",
    "Set 1,Set 2": "6-1,6-2 / 1-6,2-6 / 6-3,6-4",
}


@pytest.mark.parametrize("gap", TOLD)
def test_a_row_that_a_second_column_decides_is_stated_too(gap):
    with_gap = [*TOLD[gap].split(" / ")[:2], "," * gap.count(",")]
    for other in TOLD.keys() - {gap}:
        rows = map("Ann,Ben,{},{}".format, with_gap, TOLD[other].split(" / "))
        log = grid(" / ".join([f"Home,Away,{gap},{other}", *rows]))
        guessed = elo_xl.rate(log)
        stated = elo_xl.rate(log, rules=guessed.stated_rules)
        assert [game.score for game in stated.history][:2] == [1, 0]
        assert stated.history == guessed.history, other


def test_a_result_that_is_named_alone_decides_alone():
    log = grid("Home,Away,Score,Won / Ann,Ben,11-7,yes / Ann,Ben,,yes")
    assert len(elo_xl.rate(log, score_column="Score").history) == 1
    assert len(elo_xl.rate(log, score_column="Score;Won").history) == 2


@pytest.mark.parametrize(
    ("log", "rules"),
    [
        ("p,q,r,s,Result / Ann,Ben,Cy,Di,W", {"player column": "p", "opponent column": "q",
            "partner column": "r", "opponent partner column": "s"}),
        ("Date,Game,Player,Place / 2025-1-14,1,Ann,1 / 2025-1-14,1,Ben,2", {"date column": "none"}),
        ("Game,Player,Strokes / 1,Ann,70 / 1,Ben,72", {"score column": "Strokes"}),
        ("Ann,Ben,Cy,Di / 9,7,0,0 / 0,0,6,5", {"grid columns": "A:D"}),
        ("Winner,Loser,Extra" + " / Ann,Ben," * 1100 + " / Ann,Ben,late", {}),
    ],
    ids=range(5),
)  # fmt: skip
def test_stated_rules_leave_no_doubt_alone_or_beside_those_given(log, rules):
    guessed = elo_xl.rate(grid(log), rules=rules)
    for stated in guessed.stated_rules, rules | guessed.stated_rules:
        again = elo_xl.rate(grid(log), rules=stated)
        assert (again.history, again.warnings) == (guessed.history, [])


@pytest.mark.parametrize(
    ("check", "cells"), [("Score", ("3-1", "3-2")), ("Winner", ("Ann", "Ben"))]
)
def test_a_named_check_can_be_ignored(check, cells):
    log = grid("Home,Away,Result,{} / Ann,Ben,W,{} / Ben,Cy,L,{}".format(check, *cells))
    [doubt] = elo_xl.rate(log, score_column=f"Result;{check}").problems
    assert doubt.cure == {"ignore columns": check, "score column": "Result"}
    cured = elo_xl.rate(log, rules=doubt.cure)
    assert ([game.score for game in cured.history], cured.warnings) == ([1, 0], [])
