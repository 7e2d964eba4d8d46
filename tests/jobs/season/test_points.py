"""The table by points, against published answers and arithmetic by hand."""

import csv
import io

import openpyxl
import pytest

import elo_xl
from elo_xl.udfs import ELO_POINTS
from tests.support import needs


def log(text):
    """Give a log as a file, from rows with " / " between them."""
    return io.StringIO(text.replace(" / ", "\n"))


def table(text, *fields, **rules):
    """Give each line of a log's table as its rank, its player and these fields."""
    rows = elo_xl.points(log(text), **rules).standings
    return [(row.rank, row.player, *(getattr(row, field) for field in fields)) for row in rows]


def published(name):
    text = needs.shared(f"data/tournaments/{name}").read_text("utf-8")
    return list(csv.DictReader(text.splitlines()))


def fide_exercise():
    """Give FIDE's example as a log. Its cells are a result, a colour or F, and an opponent."""
    rows = [["Round", "White", "Black", "Result"]]
    for number in "12345":
        for line in published("fide_exercise_swiss.csv"):
            player = f"P{line['#']}"
            result, seat, opponent = line[number][0], line[number][1], f"P{line[number][2:]}"
            score = {"+": "1-0", "=": "1/2-1/2", "-": "0-1"}[result]
            if line[number].endswith("BYE"):
                rows.append([number, player, "BYE", "" if result == "+" else "0.5"])
            elif seat == "W":
                rows.append([number, player, opponent, score])
            elif seat == "F" and result == "+":
                rows.append([number, player, opponent, "+/-"])
    return rows


def test_fide_s_swiss_with_byes_forfeits_and_a_withdrawal():
    result = elo_xl.points(fide_exercise(), system="swiss")
    lines = {row.player: row for row in result.standings}
    fields = {
        "Pts": "points",
        "BH": "buchholz",
        "BH-C1": "buchholz_cut_1",
        "SB": "sonneborn_berger",
    }
    for answer in published("fide_exercise_swiss.answers.csv"):
        for title, field in fields.items():
            if answer[title]:
                assert getattr(lines[f"P{answer['No']}"], field) == float(answer[title]), answer
    assert list(lines)[:5] == ["P2", "P3", "P4", "P1", "P16"]
    assert lines["P1"].note == "ahead of P16 on Sonneborn-Berger"
    assert not result.warnings


def test_a_published_round_robin():
    rows = elo_xl.points(needs.shared("data/tournaments/round_robin.csv")).standings
    answers = published("round_robin.answers.csv")

    def order(answer):
        return -float(answer["Pts"]), float(answer["Direct encounter rank"]), -float(answer["SB"])

    assert [(row.player, row.points, row.sonneborn_berger, row.wins) for row in rows] == [
        (answer["Player"], float(answer["Pts"]), float(answer["SB"]), float(answer["Wins"]))
        for answer in sorted(answers, key=order)
    ]


FOOTBALL = "Home,Away,Score / Ann,Cy,1-0 / Ben,Di,9-0 / Cy,Di,"


def test_goals_break_a_tie_and_the_note_says_so():
    assert table(FOOTBALL, "points", "goal_difference", "goals_for", "note", points="3;1;0") == [
        (1, "Ben", 3, 9, 9, "ahead of Ann on goal difference"),
        (2, "Ann", 3, 1, 1, "behind Ben on goal difference"),
        (3, "Cy", 0, -1, 0, "ahead of Di on goal difference"),
        (4, "Di", 0, -9, 0, "behind Cy on goal difference"),
    ]
    assert table(FOOTBALL, tie_breaks="none") == [(1, "Ann"), (1, "Ben"), (3, "Cy"), (3, "Di")]


def test_a_forfeit_has_its_points_and_its_goals():
    text = "Home,Away,Score / Ann,Cy,2-1 / Ben,Di,3-0 w/o"
    assert table(text, "games", "goals_for")[:2] == [(1, "Ben", 1, 3), (2, "Ann", 1, 2)]


def test_a_circle_of_wins_shares_a_rank():
    text = "White,Black,Result / Cy,Ann,1-0 / Ann,Ben,1-0 / Ben,Cy,1-0"
    assert table(text, "head_to_head", "note") == [
        (1, name, 1, "level on every tie-break") for name in ("Ann", "Ben", "Cy")
    ]


def test_head_to_head_waits_for_a_game_that_could_change_it():
    text = "White,Black,Result / Zoe,Ann,1-0 / Ann,Xi,1-0 / Ben,Yan,1-0"
    lines = table(text, "head_to_head", tie_breaks="Head-to-head")
    assert lines[:3] == [(1, "Ann", None), (1, "Ben", None), (1, "Zoe", None)]


@pytest.mark.parametrize(("system", "points"), [("swiss", 1), ("round robin", 0)])
def test_a_bare_bye_is_a_win_only_in_a_swiss(system, points):
    lines = table("White,Black,Result / Ann,Ben,0.5 / Cy,BYE,", "points", system=system)
    assert {name: total for _, name, total in lines}["Cy"] == points


def test_with_no_fixtures_the_last_game_names_the_season_and_the_competition():
    text = (
        "Date,Season,Event,White,Black,Result / 2024-03-01,2024,Open,Old,Ann,1-0 / "
        "2025-03-01,2025,Blitz,Cy,Ann,1-0 / 2025-03-02,2025,Open,Ann,Ben,1-0"
    )
    listed = {"Di": 2000}
    assert table(text, "points", ratings=listed) == [(1, "Ann", 1), (2, "Ben", 0)]
    assert table(text, competition="Event=Blitz") == [(1, "Cy"), (2, "Ann")]
    assert table(text, season_start="2024-01-01")[0] == (1, "Old")
    assert table(text, "points", as_of="2025-03-01", competition="all")[0] == (1, "Cy", 1)


def test_under_a_system_a_club_s_other_games_are_no_part_of_the_event():
    club = log("Date,White,Black,Result / 2025-01-01,Cy,Ann,1-0")
    event = log("Date,Event,White,Black,Result / 2025-02-01,Open,Ann,Ben,1-0")
    rows = elo_xl.points([club, event], system="swiss").standings
    assert [(row.player, row.games) for row in rows] == [("Ann", 1), ("Ben", 1)]


def test_each_division_has_its_own_ranks(tmp_path):
    text = "Division,Home,Away,Score / N/E,Ann,Ben,2-0 / S,Cy,Di,0-1"
    result = elo_xl.points(log(text), by="Division")
    lines = [(row[0], row[1], row[-1]) for row in result.table.rows]
    assert lines == [(1, "Ann", "N/E"), (2, "Ben", "N/E"), (1, "Di", "S"), (2, "Cy", "S")]
    result.save(tmp_path / "table.xlsx")
    sheet = openpyxl.load_workbook(tmp_path / "table.xlsx")["Cross-table 2"]
    assert list(sheet.values)[-2:] == [(1, "Di", 1, "×", "1–0"), (2, "Cy", 0, "0–1", "×")]


def test_the_page_of_a_swiss_has_its_rounds(tmp_path):
    text = "Round,White,Black,Result / 1,Ann <b>,Ben,1-0 / 1,Cy,BYE, / 2,Cy,Ann <b>,0.5"
    elo_xl.points(log(text), system="swiss").save(tmp_path / "table.html")
    page = (tmp_path / "table.html").read_text("utf-8")
    assert "1 bye" in page and "½ v 2" in page and "Round 2" in page
    assert "Ann &lt;b&gt;" in page and "Ann <b>" not in page


CUP = "Round,Home,Away,Score / First,Di,Eve,5-0 / Semi,Ann,Di,1-1 / Semi,Ben,Cy,0-1"


def test_a_knockout_goes_by_how_far_each_got():
    text = f"{CUP} / Third place,Di,Ben,2-0 / Final,Ann,Cy,0-1"
    assert table(text, "note", system="knockout") == [
        (1, "Cy", "winner"),
        (2, "Ann", "out in Final"),
        (3, "Di", "out in Semi"),
        (4, "Ben", "out in Semi"),
        (5, "Eve", "out in First"),
    ]


def test_a_side_that_is_not_known_yet_has_no_line():
    text = "Home,Away,Score / Ben,Cy,2-0 / Ann,TBD,"
    lines = [(1, "Ann", "still in"), (1, "Ben", "still in"), (3, "Cy", "out in round 1")]
    assert table(text, "note", system="knockout") == lines


@pytest.mark.parametrize(
    ("text", "rules", "message"),
    [
        (CUP, {"system": "knockout"}, "game in row 3 has no winner"),
        ("Player,Opponent,Result / Ann,Ben,W", {"tie_breaks": "goals for"}, "row 2 has none"),
        (
            "Player,Partner,Opponent,Opponent partner,Result / Ann,Ben,Cy,Di,W",
            {"tie_breaks": ["wins", "buchholz"]},
            "buchholz needs one opponent a game, and row 2 has a team",
        ),
        (FOOTBALL, {"tie_breaks": "koya"}, "sonneborn-berger"),
    ],
)
def test_what_is_refused(text, rules, message):
    with pytest.raises(elo_xl.InputError, match=message):
        elo_xl.points(log(text), **rules)


def test_the_worksheet_function():
    header, first, _ = ELO_POINTS([["Player", "Opponent", "Score"], ["Ann", "Ben", 1]])
    assert header[-3:] == ["Note", "Head to head", "Sonneborn-Berger"]
    assert first[:8] == [1, "Ann", 1, 1, 0, 0, 1, 1516]


def title_odds(text, **rules):
    return {row.player: row.first for row in elo_xl.simulate(log(text), k=0, **rules).outlook}


def test_simulate_parts_level_sides_by_goals_that_are_settled():
    # Ann and Ben are finished on one point, and either Cy or Di joins them, with unknown goals.
    odds = title_odds(FOOTBALL)
    assert odds["Ann"] == 0 and odds["Ben"] == pytest.approx(2 / 3)
    assert odds["Cy"] + odds["Di"] == pytest.approx(1 / 3)
    assert title_odds(FOOTBALL, tie_breaks="none")["Ann"] == pytest.approx(1 / 3)


def test_simulate_uses_a_head_to_head_only_when_no_return_game_is_left():
    text = "White,Black,Result / Ann,Ben,1-0 / Ben,Cy,1-0 / Ben,Cy,1-0 / Ann,Cy,"
    assert title_odds(text)["Ann"] == pytest.approx(0.5, abs=0.02)
    text = "White,Black,Result / Ann,Ben,1-0 / Ben,Cy,1-0 / Ann,Cy,1-0 / Ben,Ann,"
    assert title_odds(text)["Ben"] == pytest.approx(0.25, abs=0.02)
