"""Logs that can be read in two ways: a warning names the doubt, and its cure gives the table."""

import pytest

import elo_xl
from tests.support.leagues import grid, obvious_elo

ANN_WINS = {"Ann": 1516, "Ben": 1484}
IN_ORDER = ANN_WINS | {"Ben": 1500, "Cy": 1484}
TWO_TABLES = ANN_WINS | {"Cy": 1516, "Di": 1484}
ONE_DRAW = ANN_WINS | {"Cy": 1500, "Di": 1500}
ELI_WINS = {"Eli": 1516, "Fay": 1484}
SETS = ",".join(f"Set {n} {side}" for n in "123" for side in ("For", "Against"))
LONG = " / Eli,Fay,1-1," * 1_100


def rated(log, **rules):
    result = elo_xl.rate(grid(log), rules=rules)
    return result.ratings, " ".join(result.warnings)


@pytest.mark.parametrize(
    ("log", "right"),
    [
        ("Player 1,Player 2,Score 1,Score 2,Score 3 / Ann,Ben,5-11,11-3,11-9", ANN_WINS),
        ("Player 1,Player 2,Score 1,Score 2,Score 3 / Ann,Ben,11,3,", ANN_WINS),
        (
            "White,Black,White wins,Draw,Black wins / Ann,Ben,x,, / Di,Cy,,,x / Eli,Fay,,x,",
            TWO_TABLES | {"Eli": 1500, "Fay": 1500},
        ),
        (
            "Player,Opponent,W,D,L / Ann,Ben,1,0,0 / Di,Cy,0,0,1 / Eli,Fay,0,1,0",
            TWO_TABLES | {"Eli": 1500, "Fay": 1500},
        ),
        ("Date,Home,Away,Win,Draw,Loss / 2025-03-01,Ben,Ann,FALSE,FALSE,TRUE", ANN_WINS),
        (f"Player,Opponent,{SETS} / Ann,Ben,4,6,6,2,6,3", ANN_WINS),
        ("Game,Player,Winner / 1,Ben, / 1,Ann,x / 2,Ann, / 2,Ben,", ANN_WINS),
        ("Game,Player,Score,Total / 1,Ann,9,19 / 1,Ben,7,8 / 1,Cy,5,5", IN_ORDER),
        ("Home,Away,Tulos,Wins / Ann,Ben,1-0,", ANN_WINS),
        ("Home,Away,Score,status_short / Ann,Ben,2-1,FT / Ben,Ann,0-0,NS", ANN_WINS),
        ("Play,Game,Player,Score / 1,Go,Ann,9 / 1,Go,Ben,7 / 2,Go,Cy,9 / 2,Go,Di,8", TWO_TABLES),
        ("Game,Player,Place,Score / 1,Ann,1,70 / 1,Ben,2,72 / 1,Cy,3,75", IN_ORDER),
        ("Player 1,Player 2,White,Result / Ann,Ben,Ann,1-0", ANN_WINS),
        ("Player,Opponent,Colour,Result / Ann,Ben,B,W / Di,Cy,W,L", TWO_TABLES),
        ("Player 1,Won,Player 2,Won / Ann,x,Ben, / Di,,Cy,x", TWO_TABLES),
        (
            "Player 1,Won,Player 2,Won / Ann,1,Ben,0 / Di,0,Cy,1 / Eli,0,Fay,0",
            TWO_TABLES | {"Eli": 1500, "Fay": 1500},
        ),
        ("Home,Away,Result,Result / Ann,Ben,W,W / Di,Cy,L,L", TWO_TABLES),
        ("Home,Away,Score,Notes / Ann,Ben,1-0,Ben offered a draw", ANN_WINS),
        ("Player 1,Winner,Player 2,Winner / Ann,x,Ben, / Di,,Cy,x", TWO_TABLES),
        ("Player 1,Result,Player 2,Result / Ann,x,Ben,", ANN_WINS),
        ("Player 1,Winner,Player 2,Winner / Ben,FALSE,Ann,TRUE", ANN_WINS),
        (
            "Home,Away,Win,Draw,Loss / Ann,Ben,TRUE,FALSE,FALSE / Ben,Ann,FALSE,FALSE,FALSE",
            ANN_WINS,
        ),
        ("Game,Player,Place,Won / 1,Ann,1,x / 1,Ben,2, / 1,Cy,3,", IN_ORDER),
        ("1st,2nd,3rd,Notes / Ann,Ben,Cy,draw for second broken by age", IN_ORDER),
        ("Home,Away,W,D,L / Ann,Ben,x,, / Cy,Di,,x, / Fay,Eli,,,x / Al,Bo,,,", ONE_DRAW | ELI_WINS),
        ("Player,Opponent,Won,Drew / Ann,Ben,✅,❌ / Cy,Di,❌,✅", ONE_DRAW),
        ("Player,Opponent,Won,Online / Ann,Ben,yes,yes / Di,Cy,no,yes", TWO_TABLES),
        ("Player 1,Won,Player 2,Won / Ann,x,Ben,- / Di,-,Cy,x / Eli,-,Fay,-", TWO_TABLES),
        ("Player 1,Won,Player 2,Won / Ann,yes,Ben,no / Di,no,Cy,yes", TWO_TABLES),
        ("Home,Away,Result / Ann,Ben,1 / Cy,Di,X", ONE_DRAW),
        ("Game,Player,Score / 1,Ann,1 / 1,Ben,0 / 2,Cy,0 / 2,Di,0", ONE_DRAW),
        ("Black,White,Black won / Ann,Ben,yes / Di,Cy,no", TWO_TABLES),
        ("Winner,Loser,D / Ann,Ben,x", ANN_WINS),
        ("Player,Opponent,Won / Ann,Ben,x / Ann,TBD,", ANN_WINS),
        ("Home,Away,Winner,Home win / Ann,Ben,Ann,x / Di,Cy,Cy,", TWO_TABLES),
        ("Game,Player,Suit,Score / 1,Ann,red,9 / 1,Ben,blue,7 / 1,Cy,blue,5", IN_ORDER),
        (
            "Game,Player,Suit,Score / 1,Ann,red,9 / 1,Ben,blue,9 / 1,Cy,tan,5 / 1,Di,tan,5",
            {"Ann": 1500 + 32 / 3, "Ben": 1500 + 32 / 3, "Cy": 1500 - 32 / 3, "Di": 1500 - 32 / 3},
        ),
        ("Winner,Loser / gpt-4,gpt-3", {"gpt-4": 1516, "gpt-3": 1484}),
    ],
)
def test_no_doubt(log, right):
    ratings, warned = rated(log)
    assert ratings == pytest.approx(right) and ("Tulos" in log or not warned)


@pytest.mark.parametrize(
    ("log", "given", "right"),
    [
        (
            "ID,Game,Player,Score / 1,Go,Ann,9 / 1,Go,Ben,7 / 2,Go,Cy,9 / 2,Go,Di,8",
            {},
            TWO_TABLES,
        ),
        ("Game,Player,Position,Score / 1,Ben,1,7 / 1,Cy,2,5 / 1,Ann,3,9", {}, IN_ORDER),
        (
            "Ann,Ben,Cy,Di / 9,7,0,0 / 0,0,6,5",
            {"grid columns": "A:D"},
            TWO_TABLES,
        ),
        (
            "Ann,Ben,Cy,Di / 7,9,0,0 / 0,0,5,6",
            {"grid columns": "A:D", "best score": "lowest"},
            TWO_TABLES,
        ),
        ("Race,Driver,Result,Points / 1,Ann,1,9 / 1,Ben,2,0 / 1,Cy,3,0", {}, IN_ORDER),
        ("Game,Player,Score,Total / 1,Ben,9,9 / 1,Ann,8,12 / 1,Cy,7,7", {}, IN_ORDER),
        (
            "Round,Pod,Player,Points / 1,1,Ann,9 / 1,1,Ben,7 / 1,2,Cy,9 / 1,2,Di,8"
            " / 2,1,Ann,5 / 2,1,Cy,5",
            {},
            TWO_TABLES,
        ),
        ("White,Black,Pts,Result,Pts / Ann,Ben,2,1-0,3", {}, ANN_WINS),
        ("Player,Opponent,Won,Halved / Ann,Ben,TRUE,FALSE / Cy,Di,FALSE,TRUE", {}, ONE_DRAW),
        ("Winner,Loser,Was it a draw? / Ann,Ben,No / Cy,Di,Yes", {}, ONE_DRAW),
        (
            "Game,Player,Bib,Score / 1,Ann,red,5 / 1,Cy,red,5 / 1,Ben,blue,3 / 1,Di,blue,3",
            {},
            TWO_TABLES,
        ),
        ("1st,2nd,3rd,Status / Ann,Ben,Cy,played / Cy,Ben,Ann,cancelled", {}, IN_ORDER),
        ("1st,2nd,3rd,State / Ann,Ben,Cy, / Cy,Ben,Ann,scheduled", {}, IN_ORDER),
        (
            "Ann,Ben,Status / 2,1, / 1,3,closed",
            {"grid columns": "A:B", "results": "closed=skip"},
            ANN_WINS,
        ),
        ("Ann,Ben,Status / 2,1,ok / 1,3,forfeit", {"grid columns": "A:B"}, ANN_WINS),
        (
            "Game,Player,Place,Status / 1,Ann,1, / 1,Ben,2, / 2,Ben,1,off / 2,Ann,2,off",
            {"results": "off=skip"},
            ANN_WINS,
        ),
        (
            "Away,Home,Score / Ann,Ben,2-2",
            {"player column": "Away", "opponent column": "Home", "home advantage": 400},
            {"Ann": 1500 + 32 * (0.5 - 1 / 11), "Ben": 1500 - 32 * (0.5 - 1 / 11)},
        ),
        (
            f"Home,Away,Score,Void{LONG} / Ann,Ben,1-0, / Ben,Ann,1-0,x",
            {},
            ANN_WINS | {"Eli": 1500, "Fay": 1500},
        ),
    ],
    ids=lambda each: str(each)[:30],
)
def test_the_cure_gives_the_table(log, given, right):
    problems = elo_xl.rate(grid(log), rules=given).problems
    [cure] = [problem.cure for problem in problems if not problem.code.is_notice]
    assert rated(log, **given | cure) == (pytest.approx(right), "")


def test_places_that_were_named_as_points():
    log, grid_columns = "Ann,Ben,Cy / 1,2,3 / 1,2,3", {"grid columns": "A:C"}
    assert "as with places" in rated(log, **grid_columns)[1]
    ratings, warned = rated(log, **grid_columns | {"best score": "lowest"})
    assert ratings["Ann"] > ratings["Ben"] > ratings["Cy"] and not warned
    assert not rated("Ann,Ben,Cy / 1,2,3 / 1,2,4", **grid_columns)[1]


@pytest.mark.parametrize(
    ("log", "given", "cause"),
    [
        (f"Home,Away,Score,Notes{LONG} / Ann,Ben,3-0,forfeit", {}, '"forfeit" in row 1102'),
        (f"Home,Away,Score,Notes{LONG}rain / Ann,Ben,3-0,draw", {}, '"draw" in row 1102'),
        (f"Home,Away,Score,Winner{LONG} / Ann,Ben,1-1,Ann", {}, "blank until row 1102"),
        ("Player 1,Player 2,White,Result / Ann,Ben,Ben,1-0", {}, "whose result is given"),
        ("Player 1,Player 2,Black,Result / Ann,Ben,Ann,1-0", {}, "whose result is given"),
        ("Player,Opponent,White?,Result / Ann,Ben,N,0-1", {}, "whose result is given"),
        (
            "Player,Opponent,Colour,Winner / Ann,Ben,White,White / Ann,Ben,Black,Black",
            {"results": "White=win;Black=loss"},
            "whose result is given",
        ),
        ("Team,Opponent,Venue,Result / Ann,Ben,H,H / Ann,Cy,A,A", {}, "whose result is given"),
        ("Home,Away,Score,Notes / Ann,Ben Li,3-0,Ben Li: no show", {}, "no show"),
        ("Winner,Loser / Ann-Ben,Cy-Di / Ben-Cy,Di-Ann", {}, "seem to hold several"),
        (f"Player,Opponent,Result,Colour{LONG} / Ann,Ben,0-1,B", {}, "blank until row 1102"),
        ("Game,Player,Place / 1,A,1 / 1,B,2 / 1,C,1 / 1,D,2", {}, "places start again"),
        ("Joueur,Adversaire,Couleur,Résultat / Ann,Ben,B,1-0 / Ann,Cy,N,0-1", {}, "whose result"),
        ("Equipo,Rival,Campo,Resultado / Ann,Ben,L,1-0 / Ann,Cy,V,0-1", {}, "whose result"),
        ("Team,Gegner,Heimspiel,Ergebnis / Ann,Ben,nein,1:0", {}, "whose result"),
        ("1st,2nd,3rd,Notes / Ann,Ben,Cy,abandoned", {}, '"abandoned" in row 2'),
        ("Player 1,Player 2,Place 1,Place 2 / Ann,Ben,1,2", {"score column": "C"}, "lowest"),
        ("Game,Player,Position,Won / 1,Ben,1, / 1,Ann,2,x", {}, "who won"),
        ("Game,Player,Position,Result / 1,Ben,1,L / 1,Ann,2,W", {}, "who won"),
        ("Game,Player,Score,Won / 1,Ben,9,x / 1,Ann,9,", {"score column": "Score"}, "who won"),
        ("Home,Away,Score,Won / A,B,11-7,Yes / A,B,,Yes", {"score column": "C"}, "the result"),
        ("Black,White,Won / Ann,Ben,Yes", {}, "stands first"),
        ("Ann,Ben,x / Ben,Cy, / Cy,Ann,x", {}, 'as "draw", which is a guess'),
        ("Player,Opponent,Won / Ann,Ben,✓ / Ben,Cy,x", {}, 'as "win", which is a guess'),
        ("Home,Away,Score,Won / A,B,11-7,x / A,B,,", {"results": "blank=loss"}, "is blank, so"),
        ("Game,Player,Won / 1,Ann, / 1,Ben, / 2,Cy,x / 2,Di,", {"results": "blank=loss"}, "nobody"),
        ("Home,Away,Score,Kampflos / Ann,Ben,3-0,ja", {}, '"Kampflos" says'),
        (
            "Game,Players,Winner / Go,Ann+Ben,Ben",
            {"player column": "Players", "team separator": "+"},
            "is a guess",
        ),
    ],
    ids=lambda each: str(each)[:30],
)
def test_the_doubt_is_named(log, given, cause):
    assert cause in rated(log, **given)[1]


def test_what_is_stated_is_read_so():
    assert rated("Player,Opponent,Won / Ann,Ben,x", score_column="Won") == (ANN_WINS, "")
    assert rated("Home,Away,Won / Ann,Ben,✓ / Di,Cy,x", results="x=loss") == (TWO_TABLES, "")
    assert rated("Home,Away,1,2 / Ann,Ben,1,0 / Cy,Di,0,0", score_column="C:D") == (ONE_DRAW, "")
    assert not rated("Ann,Ben,Cy / 9,0,0", grid_columns="A:C", results="0=played")[1]
    assert not rated("Game,Player,Place / 1,A,1 / 1,B,2 / 1,C,1 / 1,D,2", team_column="none")[1]


@pytest.mark.parametrize(
    ("log", "meant", "score"),
    [
        ("Player,Opponent,Won / Ann,Ben,x / Cy,Ann,", "loss", 0),
        ("Player,Opponent,Won / Ann,Ben,x / Cy,Ann,-", "loss", 0),
        ("Player 1,Won,Player 2,Won / Ann,☑,Ben,☐ / Cy,☐,Ann,☐", "skip", None),
        ("Game,Player,Won / 1,Ann,1 / 1,Ben,0 / 2,Cy,0 / 2,Ann,0", "skip", None),
        ("Player,Opponent,Lost / Ben,Ann,x / Cy,Ann,-", "win", 1),
        ("Game,Player,Won / 1,Ann,TRUE / 1,Ben,FALSE / 2,Cy,FALSE / 2,Ann,FALSE", "draw", 0.5),
        ("Game,Player,Won / 1,Ann,yes / 1,Ben,no / 2,Cy,no / 2,Ann,no", "skip", None),
        ("Player,Opponent,Lost / Ben,Ann,x / Cy,Ann,", "win", 1),
        ("Player,Opponent,Won,Draw / Ann,Ben,x, / Cy,Ann,,", "loss", 0),
        ("Player 1,Won,Player 2,Won / Ann,TRUE,Ben,FALSE / Cy,FALSE,Ann,FALSE", "draw", 0.5),
        ("Player 1,Won,Player 2,Won / Ann,TRUE,Ben,FALSE / Cy,FALSE,Ann,FALSE", "skip", None),
    ],
)
def test_a_row_with_no_tick_is_doubted_until_it_is_stated(log, meant, score):
    assert f'"blank={meant}"' in rated(log)[1]
    right = obvious_elo([("Ann", "Ben", 1), *[("Cy", "Ann", score)] * (score is not None)])
    rules = elo_xl.rate(grid(log), results=f"blank={meant}").stated_rules
    assert rated(log, results=f"blank={meant}") == rated(log, **rules) == (pytest.approx(right), "")


def test_what_a_blank_was_stated_to_mean_is_shown():
    result = elo_xl.rate(grid("Home,Away,Won / A,B,x / A,B, / A,B, / A,B,?"), results="blank=loss")
    assert 'In "Won", blank: loss, 2; x: win, 1; ?: no result, 1.' in result.notices[1]


@pytest.mark.parametrize(
    "log",
    [
        "White,Black,White won,Black won / Ben,Ann,,x / Ben,Ann,,",
        "Game,Player,Result / 1,Ann,W / 1,Ben,L / 2,Ann, / 2,Ben,",
    ],
)
def test_a_blank_may_be_a_draw(log):
    right = obvious_elo([("Ann", "Ben", 1), ("Ann", "Ben", 0.5)])
    assert rated(log, results="blank=draw") == (pytest.approx(right), "")


@pytest.mark.parametrize(
    ("headers", "meant"),
    [
        ("H,D,A", ""),
        ("1,X,2", ""),
        ("1-0,½-½,0-1", ""),
        ("V,N,D", ""),
        ("Koti,Tasan,Vieras", "Koti=win;Tasan=draw;Vieras=loss"),
        (",,", "C=win;D=draw;E=loss"),
    ],
)
@pytest.mark.parametrize(("yes", "no"), [("x", ""), ("TRUE", "FALSE"), ("1", "0")])
def test_the_header_of_a_ticked_column_is_the_result(headers, meant, yes, no):
    rows = "Ann,Ben,+,.,. / Cy,Di,.,+,. / Fay,Eli,.,.,+".replace("+", yes).replace(".", no)
    log, rules = f"Home,Away,{headers} / {rows}", {"score column": "C:E", "header row": 1}
    if meant and yes != "1":
        with pytest.raises(elo_xl.InputError, match="what a tick under"):
            rated(log, **rules)
    right = ONE_DRAW | ELI_WINS
    result = elo_xl.rate(grid(log), rules=rules, results=meant or None)
    assert (result.ratings, result.warnings) == (right, [])
    assert rated(log, **result.stated_rules) == (right, "")


def test_a_draw_is_not_shown_as_the_loss_beside_it():
    assert "loss" not in str(elo_xl.rate(grid("Home,Away,Home win,Draw / A,B,0,1")).notices)


def test_points_decide_where_there_is_no_tick():
    log = "Home,Away,Won,Home goals,Away goals / Ann,Ben,x,1,0 / Di,Cy,,0,1"
    ratings, warned = rated(log, score_column="Won")
    assert ratings == TWO_TABLES and "is blank, so the points" in warned


@pytest.mark.parametrize(
    "log",
    [
        "Home,Away,Home win,Draw / Ann,Ben,1,0 / Ben,Cy,0,1 / Cy,Ann,0,0",
        "Winner,Loser,Status / Ann,Ben, / Ben,Cy,agreed draw / Cy,Ann,",
        "Home,Away,Winner,Status / Ann,Ben,Ann,played / Ben,Cy,Ben,draw",
        "2024-03-01,Ann,Ben,4-3 / 2024-03-02,Ben,Cy,1-1 / 2024-03-03,Cy,Ann,0-2",
        "2024-03-01,Ann,Ben,1 / 2024-03-02,Ben,Cy,0.5 / 2024-03-03,Cy,Ann,0",
    ],
)
def test_stated_rules_keep_draws_and_sides(log):
    guessed = elo_xl.rate(grid(log))
    assert rated(log, **guessed.stated_rules) == (guessed.ratings, "")
    assert [game.score for game in guessed.history][:2] == [1, 0.5]


def test_a_hyphen_between_spaces_spares_those_within_a_name():
    ratings, _ = rated("Winner,Loser / Jean-Luc - Ann,Cy-Di", team_separator="-")
    assert ratings == {"Jean-Luc": 1516, "Ann": 1516, "Cy": 1484, "Di": 1484}


@pytest.mark.parametrize(("grade", "start"), [("1800", 1800), ("7", 1500)])
def test_a_grade_may_be_a_rating(grade, start):
    players = [["Name", "Grade"], ["Cy", grade]]
    assert elo_xl.rate([["Ann", "Ben", 1]], ratings=players).ratings["Cy"] == start


def test_a_late_note_that_agrees_is_only_listed():
    result = elo_xl.rate(grid(f"Home,Away,Score,Notes{LONG} / Ann,Ben,1-1,draw agreed"))
    assert not result.warnings and 'Not used: "Notes".' in result.reading.how_read


@pytest.mark.parametrize(
    ("log", "given", "is_said"),
    [
        ("Game,Player,Score / 1,Ann,70 / 1,Ben,75", {}, True),
        ("Game,Player,Score / 1,Ann,70 / 1,Ben,75", {"best score": "highest"}, False),
        ("Game,Player,Place / 1,Ann,1 / 1,Ben,2", {}, False),
        ("Home,Away,p,q / Ann,Ben,70,75", {}, True),
        ("Home,Away,Home goals,Away goals / Ann,Ben,1,2", {}, False),
    ],
)
def test_that_the_most_points_win_is_said(log, given, is_said):
    lines = elo_xl.rate(grid(log), rules=given).reading.how_read
    assert any("The most points won." in line for line in lines) == is_said


def test_results_may_be_a_dictionary():
    log = "Home,Away,Result / Ann,Ben,kyllä / Ben,Cy,ei"
    right = obvious_elo([("Ann", "Ben", 1), ("Ben", "Cy", 0)])
    assert rated(log, results={"kyllä": "win", "ei": "loss"}) == (pytest.approx(right), "")


def test_a_list_of_players_in_a_code_page(tmp_path):
    log, players = tmp_path / "log.csv", tmp_path / "players.csv"
    log.write_text("Winner,Loser\nDvořák,Łukasz", "utf-8")
    players.write_text("Player,Rating\nDvořák,1900\nŁukasz,1900", "cp1250")
    notices = " ".join(elo_xl.rate(log, ratings=players).notices)
    assert "list of players is not Unicode, and was read as Windows-1250" in notices
    with pytest.raises(elo_xl.InputError, match=r"players\.csv: the file is not in ascii"):
        elo_xl.rate(log, ratings=players, encoding="ascii")
    right = {"Dvořák": 1916, "Łukasz": 1884}
    assert elo_xl.rate(log, ratings=players, encoding="cp1250").ratings == right


@pytest.mark.parametrize(("other", "is_doubted"), [(1600, True), (40, False), (0, False)])
def test_a_starting_rating_of_0_may_mean_unrated(other, is_doubted):
    result = elo_xl.rate([["Ann", "Ben", 1]], ratings={"Ann": other, "Ben": 0})
    assert bool(result.warnings) == is_doubted
