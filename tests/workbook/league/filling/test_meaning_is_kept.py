"""A league keeps what the organiser meant: results, lists of players, settings and seasons."""

from datetime import date
from pathlib import Path

import openpyxl
import pytest

import elo_xl
from elo_xl.workbook.league.workings import turns
from tests.support.engines import assert_stored_values_are_right
from tests.support.leagues import grid, obvious_elo, seeded_games, write_log
from tests.support.needs import DATA

pytestmark = pytest.mark.slow

NOTES = "Note from the log"
# A log, then the headers and the cells of Games from Score on.
FILLINGS = {
    "bye and forfeit": (
        "White,Black,Result / Ann,Bo,1-0 / Cy,BYE,1-0 / Bo,Cy,+/- / Ann,Cy,½-½ / Bo,Ann,0-1 ff",
        [["Score", NOTES], ["1-0"], ["1-0"], ["+/-"], ["½-½"], ["-/+", "Result: 0-1 ff"]],
    ),
    "winner": (
        "Player,Opponent,Winner,Hall / Ann,Bo,Bo,A / Bo,Cy,bo,B / Ann,Cy,draw,A / Cy,Bo,,B",
        [["Score", "Hall"], ["Bo", "A"], ["bo", "B"], ["draw", "A"], [None, "B"]],
    ),
    "winner and points": (
        "Player,Opponent,Winner,Score / Ann,Bo,Ann,11-7 / Bo,Cy,Cy,4–11 / Ann,Cy,Cy,9-3 ret.",
        [["Score", NOTES], ["11-7"], ["4–11"], ["Cy", "Score: 9-3 ret."]],
    ),
    "the winner's points first": (
        "Player,Opponent,Result,Score / Ann,Bo,W,6-4 6-3 / Bo,Cy,L,6-1 7-6(5) / Ann,Cy,L,6-0 6-2",
        [["Score", NOTES], ["6-4 6-3"], ["1-6 6-7", "Score: 6-1 7-6(5)"], ["0-6 2-6"]],
    ),
    "two columns": (
        "Home,Away,Home goals,Away goals / Ann,Bo,2,1 / Bo,Cy,0,0 / Ann,Cy,forfeit,",
        [["Score"], ["2-1"], ["0-0"], ["forfeit"]],
    ),
    "sides by role": (
        "model_a,model_b,winner / x,y,model_b / y,z,model_a / x,z,tie",
        [["Score"], ["y"], ["y"], ["tie"]],
    ),
    "French, where D is a defeat": (
        "Joueur,Adversaire,Résultat / Ann,Bo,V / Bo,Cy,D / Ann,Cy,N",
        [["Score"], [1], [0], [0.5]],
    ),
    "winner, loser and a third telling": (
        "Player,Opponent,Score,Winner,Loser / Ann,Bo,3-1,Ann,Bo / Bo,Cy,0-2,Cy,Bo",
        [["Score"], ["3-1"], ["0-2"]],
    ),
    "winner and loser": (
        "Winner,Loser,Score / Ann,Bo,6-4 6-3 / Bo,Cy,7-6(5) 6-3 / Ann,Cy,4-6 1-2 ret. / Cy,Bo,ok",
        [
            ["Score", NOTES],
            ["6-4 6-3"],
            ["7-6 6-3", "Score: 7-6(5) 6-3"],
            [1, "Score: 4-6 1-2 ret."],
            [1, "Score: ok"],
        ],
    ),
    "winner, loser and sets": (
        "Winner,Loser,Set 1,Set 2 / Ann,Bo,6-4,6-3 / Bo,Cy,6-0,7-5",
        [["Score"], ["6-4 6-3"], ["6-0 7-5"]],
    ),
    "sets and points": (
        "Player,Opponent,Sets,Player points,Opponent points / A,B,2-1,30,31 / B,C,0-2,9,22",
        [
            ["Score", NOTES],
            ["2-1", "Player points: 30; Opponent points: 31"],
            ["0-2", "Player points: 9; Opponent points: 22"],
        ],
    ),
    "a row a player": (
        "Game,Player,Points / 1,Ann,10 / 1,Bo,12 / 2,Bo,7 / 2,Cy,3",
        [["Score", "Game"], ["10-12", 1], ["7-3", 2]],
    ),
}


def cells(path, sheet):
    return [list(row) for row in openpyxl.load_workbook(path)[sheet].values]


def made(run, *arguments, to="league.xlsx"):
    done = run("league", *arguments, "--capacity", 12, "-o", to, "--force")
    assert done.status == 0, done.err
    return done


def logged(text, name="log.csv"):
    header, *rows = grid(text)
    return write_log(name, rows, header)


def edit(path, sheet, **changes):
    book = openpyxl.load_workbook(path)
    for cell, value in changes.items():
        book[sheet][cell] = value
    book.save(path)


def table(office):
    return {row[0]: row[1] for row in office.read("Leaderboard", "B5:C30") if row[0]}


@pytest.mark.parametrize("name", [*FILLINGS])
def test_one_cell_decides_a_game_as_it_was_written(libreoffice, run, ratings, tmp_path, name):
    text, wanted = FILLINGS[name]
    done = made(run, log := logged(text))
    width = len(wanted[0])
    # The last column is that of the numbers.
    assert [row[3:-1] for row in cells("league.xlsx", "Games")] == [
        [*row, None][:width] for row in wanted
    ]
    assert (NOTES in done.err) == (NOTES in wanted[0])
    libreoffice.open(tmp_path / "league.xlsx")
    assert table(libreoffice) == pytest.approx(ratings(log))
    assert libreoffice.get("Leaderboard", "A2").startswith("All is well")


def test_an_older_books_dead_result_is_pointed_out(libreoffice, run, tmp_path):
    made(run, logged("Player,Opponent,Score / A,B,1 / B,C,0 / A,BYE,bye / C,A, / B,A,0.5"))
    edit("league.xlsx", "Games", E1="Result", E2="1-0", E3="0-1", E4="1-0", E6="-")
    edit("league.xlsx", "Games", F1="Winner (log)", F2="a", F3="C", G1="Points", G2=0)
    assert "Warning" not in made(run, "league.xlsx", to="new.xlsx").err
    libreoffice.open(tmp_path / "new.xlsx")
    assert libreoffice.get("Leaderboard", "A3") == ""
    for cell, typed, was in [
        ("E3", "1–0", "0-1"),
        ("E5", "W", None),
        ("E2", "forfeit", "1-0"),
        ("F6", "A", None),
    ]:
        libreoffice.set("Games", cell, typed)
        header = "Result" if cell < "F" else "Winner (log)"
        hint = libreoffice.get("Leaderboard", "A3")
        assert hint.startswith(f'Games row {cell[1]}: "{header}" differs from the score')
        assert elo_xl.rate(libreoffice.save(tmp_path / "saved.xlsx")).warnings == [hint]
        libreoffice.set("Games", cell, was)
    libreoffice.set("Games", "D3", "W")
    libreoffice.delete("Games", "Columns", 4, 1)
    assert '3: "Winner (log)"' in libreoffice.get("Leaderboard", "A3")
    assert hint in made(run, "saved.xlsx").err
    assert_stored_values_are_right(libreoffice, tmp_path / "league.xlsx", ["Leaderboard"])


def test_columns_that_only_seem_to_disagree_and_a_status(libreoffice, run, tmp_path):
    made(run, logged("Player,Opponent,Score,Status / A,B,0.5,played / B,C,0, / A,C,forfeit,"))
    edit("league.xlsx", "Games", F1="Home score", F2=1, G1="Sets", G3="2-0", H1="Winner", H4="C")
    assert "Warning" not in made(run, "league.xlsx", to="new.xlsx").err
    libreoffice.open(tmp_path / "new.xlsx")
    assert libreoffice.get("Leaderboard", "A3") == ""
    libreoffice.set("Games", "E3", "Forfeit")
    assert 'row 3: "Status" differs' in libreoffice.get("Leaderboard", "A3")


def test_next_years_list_keeps_the_ratings_that_it_leaves_blank(run, ratings):
    made(run, logged("Player,Opponent,Score / A,B,1"))
    for text in ("Player,Rating,Old rating / A,,9 / C,1400,", "Player,Year / A,7 / C,8"):
        made(run, "league.xlsx", "--new-season", "--ratings", logged(text), to="next.xlsx")
        assert ratings("next.xlsx") == {"A": 1516, "B": 1484, "C": 1400 if "Old" in text else 1500}
    said = made(run, "--ratings", logged("Player,Points / A,7")).err
    assert 'Warning: In the list of players, "Points" was read as the starting ratings' in said


def test_new_players_go_under_the_last_among_filled_down_formulas(run):
    made(run, "--ratings", logged("Player,Rating / A,1600"))
    book = openpyxl.load_workbook("league.xlsx")
    sheet = book["Players"]
    sheet["F1"], sheet.auto_filter.ref = "Initial", "A1:F2"
    for row in range(2, 30):
        sheet[f"F{row}"] = f"=LEFT(A{row})"
    book.save("league.xlsx")
    done = made(run, "league.xlsx", "--ratings", logged("Player,Rating / Zoe,1400"), to="new.xlsx")
    assert cells("new.xlsx", "Players")[2] == ["Zoe", 1400, None, None, None, "=LEFT(A3)"]
    assert openpyxl.load_workbook("new.xlsx")["Players"].auto_filter.ref == "A1:F3"
    assert "Warning" not in done.err


@pytest.mark.parametrize("ratings", ["Rating,", ""])
def test_a_lists_own_columns_stay_on_players(libreoffice, run, tmp_path, ratings):
    ann, bo = ("1600,", ",") if ratings else ("", "")
    listed = f"Class,Player,{ratings}Email,Phone / 4B,Ann,{ann}=a@x.org,0171 / 5,Bo,{bo},"
    made(run, "--ratings", logged(listed))
    start = 1600 if ratings else None
    wanted = [["Class", "Email", "Phone"], ["4B", "=a@x.org", "0171"], [5, None, None]]
    assert [row[5:] for row in cells("league.xlsx", "Players")] == wanted
    assert cells("league.xlsx", "Players")[1][:2] == ["Ann", start]

    later = logged("Player,Rating,class,Club / Bo,1400,6A,North / Cy,1450,,")
    made(run, "league.xlsx", "--ratings", later, to="later.xlsx")
    made(run, "--ratings", "later.xlsx", to="other.xlsx")
    made(run, "later.xlsx", "--new-season", to="next.xlsx")
    for path in ("later.xlsx", "other.xlsx", "next.xlsx"):
        libreoffice.open(tmp_path / path)
        assert libreoffice.read("Players", "F1:I3") == [
            ["Class", "Email", "Phone", "Club"],
            ["4B", "=a@x.org", "0171", ""],
            ["6A", "", "", "North"],
        ]
        assert table(libreoffice) == {"Ann": start or 1500, "Bo": 1400, "Cy": 1450}


def test_a_leaderboard_as_a_list_brings_no_stale_figures(run):
    assert run("rate", DATA / "logs/clean.csv", "-o", "table.csv").status == 0
    made(run, "--ratings", "table.csv")
    assert len(cells("league.xlsx", "Players")[0]) == 5


@pytest.mark.parametrize("cell", ["1500?", "ca. 1500", "1.500", "25"])
def test_what_may_be_a_rating_is_never_taken_for_a_detail(run, cell):
    done = run("rate", DATA / "logs/clean.csv", "--ratings", logged(f"Player,DWZ / Zed,{cell}"))
    assert done.status == 1 or f"Zed {cell}.0" in " ".join(done.out.split())


def test_under_inactive_days_one_who_never_played_has_no_rank(libreoffice, run, tmp_path):
    listed = logged("Player,Rating,Earlier games / Never,2000, / Veteran,1900,30", "listed.csv")
    log = logged("Date,Player,Opponent,Score / 2024-01-01,A,B,1 / 2024-01-21,A,B,1")
    made(run, log, "--ratings", listed, "--inactive-days", 20)
    assert_stored_values_are_right(libreoffice, tmp_path / "league.xlsx", ["Leaderboard", "Poster"])
    for days, ranks, note in [
        (20, {"Veteran": 1, "A": 2, "B": 3, "Never": ""}, "no games yet"),
        (19, {"A": 1, "B": 2, "Never": "", "Veteran": ""}, "inactive"),
        (0, {"Never": 1, "Veteran": 2, "A": 3, "B": 4}, "no games yet"),
    ]:
        libreoffice.set("Settings", "B18", days)
        rows = libreoffice.read("Leaderboard", "A5:I8")
        assert [(row[1], row[0]) for row in rows] == [*ranks.items()]
        assert {row[1]: row[8] for row in rows}["Veteran"] == note
        rated = elo_xl.rate(log, listed, inactive_days=days).leaderboard
        assert [[row.rank or "", row.player, row.note] for row in rated] == [
            [*row[:2], row[8]] for row in rows
        ]


@pytest.mark.parametrize(
    ("cell", "typed", "flag", "value"),
    [
        ("B4", "fast", "--k", 20),
        ("B4", "20", "--k", 20),
        ("B4", "#N/A", "--k", 20),
        ("B9", 0.5, "--rounding", "none"),
        ("B17", "soon", "--since", date(2024, 1, 1)),
        ("B21", "Weiss", "--player-column", "Player"),
        ("B25", "Victor", "--winner-column", "none"),
    ],
)
def test_a_flag_mends_a_bad_setting(libreoffice, run, ratings, tmp_path, cell, typed, flag, value):
    made(run, logged("Date,Player,Opponent,Score / 2024-01-02,A,B,1"), "--k", 20)
    edit("league.xlsx", "Settings", **{cell: typed})
    assert ratings("league.xlsx", flag, value, "--show", "move") == {"A": 1510, "B": 1490}
    made(run, "league.xlsx", flag, value, "--new-season", to="next.xlsx")
    made(run, "league.xlsx", flag, value, to="new.xlsx")
    for path in ("new.xlsx", "next.xlsx"):
        libreoffice.open(tmp_path / path)
        assert table(libreoffice) == {"A": 1510, "B": 1490}


def test_a_bad_setting_names_the_flag_that_mends_it(run):
    made(run)
    edit("league.xlsx", "Settings", B4="fast")
    assert "or set k (--k)" in run("league", "league.xlsx", "--min-games", 2).err


@pytest.mark.parametrize(
    ("flags", "wanted"),
    [
        ([], {"A": 1512, "B": 1488, "Idle": 1650, "New": 1500}),
        (["--season-mean", 1400, "--k", 10], {"A": 1487, "B": 1463, "Idle": 1625, "New": 1500}),
    ],
)
def test_a_new_season_moves_ratings_towards_the_mean(libreoffice, run, tmp_path, flags, wanted):
    listed = logged("Player,Rating / Idle,1700 / New,", "listed.csv")
    made(run, logged("Player,Opponent,Score / A,B,1"), "--ratings", listed)
    assert "--new-season" in run("league", "league.xlsx", "--season-regression", 0.25).err
    options = "--new-season", "--season-regression", 0.25, *flags
    assert "moved 25% of the way" in made(run, "league.xlsx", *options, to="next.xlsx").err
    libreoffice.open(tmp_path / "next.xlsx")
    assert table(libreoffice) == wanted


def test_the_lists_of_names_have_no_blanks_and_other_names_are_taken(libreoffice, run, tmp_path):
    listed = logged("Player,Also known as / Robert,Bob; Rob", "listed.csv")
    made(run, logged("Player,Opponent,Score / Ann,Bob,1"), "--ratings", listed, "--doubles")
    libreoffice.open(tmp_path / "league.xlsx")
    libreoffice.fill("Games", "B3:D3", [["Cy", "Bob", "W"]])
    for place in ("Games B9", "Games F9", "Preview B2", "Preview B3", "Preview E3", "Profile B2"):
        assert libreoffice.choices(*place.split()) == ["Ann", "Robert", "Cy"]
    for typed, shown in [("rob", "Robert"), ("Bob ", "Robert"), ("CY", "Cy"), ("Bo", "")]:
        libreoffice.set("Profile", "B2", typed)
        libreoffice.set_column("Preview", "B", 2, [typed, "Ann"])
        assert libreoffice.get("Preview", "B5") == shown
        assert libreoffice.get("Profile", "B5") == (shown or "No such player")


def test_slots_too_many_for_one_character(libreoffice, run, monkeypatch):
    monkeypatch.setattr(turns, "_BASE", 25)
    games = list(seeded_games(60, 9))
    assert run("league", write_log("log.csv", games), "--capacity", 61).status == 0
    libreoffice.open(Path("elo_league.xlsx").resolve())
    assert table(libreoffice) == pytest.approx(obvious_elo(game[1:] for game in games))
