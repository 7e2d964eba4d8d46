"""Both sides of a game, or a whole finishing order, in one cell."""

import json
from pathlib import Path

import openpyxl
import pytest

import elo_xl
from elo_xl.logs.guess.layout import SAMPLE_ROWS
from elo_xl.udfs import ELO_LEADERBOARD
from tests.support.needs import DATA

pytestmark = pytest.mark.usefixtures("run")  # for its empty folder

FAULTS = DATA / "faults"
# Ada beats Bo, and then Cy beats Bo, worked by hand with K 32.
TWO_GAMES = {"Ada": 1516, "Cy": 1515.2637, "Bo": 1468.7363}


def rows(text):
    """Make a log from lines that " / " parts, whose cells "|" parts."""
    return [line.split("|") for line in text.split(" / ")]


def near(ratings):
    return pytest.approx(ratings, abs=1e-4)


def test_both_sides_are_found_unasked():
    result = elo_xl.rate(FAULTS / "sides-in-one-cell.csv")
    assert result.ratings == near(TWO_GAMES)
    assert not result.warnings
    assert result.notices[0] == 'Columns used: both sides "Match", result "Result", date "Date".'
    assert not any("Not used" in notice for notice in result.notices)


def test_a_finishing_order_in_the_command(run):
    log = FAULTS / "order-in-one-cell.csv"
    ran = run("rate", log, "--place-column", "Finish", "--side-separator", ",", "-o", "out.json")
    assert ran.status == 0
    written = Path("out.json").read_text()
    for rating in ("1501.469", "1498.530"):
        assert rating in written


@pytest.mark.parametrize(
    ("log", "rules"),
    [
        ("Match|Result / Ada vs Bo|W / Bo vs. Cy|L", {}),
        ("Match|Result / Ada VS Bo|1-0 / Bo V Cy|0-1", {}),
        ("Ada v Bo|2-1 / Bo v Cy|0-1", {}),
        ("Fixture|Winner / Ada v Bo|Ada / Bo v Cy|Cy", {}),
        ("Fixture|Loser / Ada v Bo|Bo / Bo v Cy|Bo", {"loser_column": "Loser"}),
        ("Game|Home score|Away score / Ada v Bo|3|1 / Bo v Cy|0|2", {}),
        ("Game|Away score|Home score / Ada v Bo|1|3 / Bo v Cy|2|0", {}),
        ("Date|Players|Score / 2025-01-01|Ada v Bo|2-1 / 2025-01-01|Bo v Cy|0-1", {}),
        ("Game|Score 1|Score 2 / Ada v Bo|3|1 / Bo v Cy|0|2", {}),
        ("Players|Venue|Result / Ada v Bo|Hall|H / Bo v Cy|Park|A", {}),
        ("Who|Result / Ada v Bo|W / Bo v Cy|L", {"player_column": "A"}),
        ("Match|Score / Ada - Bo|2-1 / Bo-Cy|0-1", {"side_separator": "-"}),
        ("Partie|Ergebnis / Ada gegen Bo|1:0 / Bo gegen Cy|0:1", {"side_separator": "gegen"}),
        ("Match|Result / Ada v Bo|W / Match|Result / Di v BYE| / Bo v Cy|L / Total|2", {}),
        ("Event|Match|Result / a|Ada v Bo|W / b|Di v Ed|W / a|Bo v Cy|L", {"where": "Event=a"}),
        ("Finish / Ada > Bo / Cy > Bo", {"side_separator": ">"}),
        ("Ada, Bo / Cy, Bo,", {"side_separator": ",", "place_column": "A"}),
    ],
)
def test_spellings_of_two_games(log, rules):
    result = elo_xl.rate(rows(log), **rules)
    assert result.ratings == near(TWO_GAMES)
    assert not result.warnings
    assert elo_xl.rate(rows(log), rules=result.stated_rules).ratings == near(TWO_GAMES)


@pytest.mark.parametrize(
    ("cell", "separator", "winner"),
    [
        ("Jan V v Bo", None, "Jan V"),
        ("Jan V. VS Bo", None, "Jan V."),
        ("Jean-Luc - Bo", "-", "Jean-Luc"),
        ("Olav v Bo", "v", "Olav"),
    ],
)
def test_a_name_is_not_cut(cell, separator, winner):
    result = elo_xl.rate([["Match", "Result"], [cell, "W"]], side_separator=separator)
    assert result.ratings == {winner: 1516, "Bo": 1484}


@pytest.mark.parametrize("header", ["", "Player|Opponent|Result / "])
def test_a_v_in_names_that_have_their_columns(header):
    log = rows(f"{header}Jan v Dijk|Piet v Berg|W / Piet v Berg|Jan v Dijk|D")
    assert elo_xl.rate(log).ratings.keys() == {"Jan v Dijk", "Piet v Berg"}
    if header:
        assert "Jan v Dijk" in elo_xl.rate(log, player_column="Player").ratings


def test_teams_in_a_side():
    doubles = rows("Match|Result / Ada & Bo v Cy & Di|W")
    wanted = {"Ada": 1516, "Bo": 1516, "Cy": 1484, "Di": 1484}
    assert elo_xl.rate(doubles, team_separator="&").ratings == wanted
    race = rows("Finish / Ada & Bo, Cy & Di")
    assert elo_xl.rate(race, team_separator="&", side_separator=",").ratings == wanted


@pytest.mark.parametrize(
    "log",
    [
        "Match|Home|Away|Result / X v Y|Ada|Bo|W / Y v Z|Bo|Cy|L",
        "Match|Winner|Loser / X v Y|Ada|Bo / Y v Z|Cy|Bo",
        "Match|Player|Place / X v Y|Ada|1 / X v Y|Bo|2 / Y v Z|Cy|1 / Y v Z|Bo|2",
    ],
)
def test_beside_columns_of_players_it_is_only_a_label(log):
    assert elo_xl.rate(rows(log)).ratings == near(TWO_GAMES)


def test_a_larger_race_below_the_sample_is_read_whole():
    races = [["Ada", "Bo"]] * SAMPLE_ROWS + [["Di", "Cy", "Bo", "Ada"]]
    in_cells = [["Finish"], *([", ".join(race)] for race in races)]
    in_columns = [["1st", "2nd", "3rd", "4th"], *races]
    assert elo_xl.rate(in_cells, side_separator=",").ratings == elo_xl.rate(in_columns).ratings


@pytest.mark.parametrize("fixtures", ["Match / Ada v Cy", "Match|Result / Ada v Cy|"])
def test_fixtures_without_a_result(fixtures):
    Path("next.csv").write_text("\n".join(map(",".join, rows(fixtures))))
    [forecast] = elo_xl.predict([FAULTS / "sides-in-one-cell.csv", "next.csv"]).predictions
    assert (forecast.player, forecast.opponent) == ("Ada", "Cy")
    assert forecast.expected == pytest.approx(1 / (1 + 10 ** (-0.7363 / 400)))


def test_the_rule_need_not_act_on_every_log():
    Path("a.csv").write_text("Match,Result\nAda - Bo,W\n")
    Path("b.csv").write_text("Home,Away,Result,Note\nBo,Cy,L,wet - windy\n")
    assert elo_xl.rate(["a.csv", "b.csv"], side_separator="-").ratings == near(TWO_GAMES)


@pytest.mark.parametrize(
    ("log", "rules", "cause"),
    [
        ("Match|Result / Ada v Bo|W / Ada v Bo v Cy|W", {}, 'row 3: "Ada v Bo v Cy" has 3 sides'),
        ("Match|Result / Ada v Bo|W / Ada v|W", {}, 'row 3: a name is missing beside "Ada"'),
        ("Match|Result / Ada v Bo|W / Ada v ada|W", {}, "row 3: .* plays against itself"),
        ("Finish / Ada,,Bo", {"side_separator": ","}, 'row 2: side 2 of "Finish" has no name'),
        ("Home|Away|Result / Ada|Bo|W", {"side_separator": ","}, "parts no sides"),
        ("Finish / Ada, Bo", {"side_separator": ",", "team_separator": ","}, "are the same"),
    ],
)
def test_refusals(log, rules, cause):
    with pytest.raises(elo_xl.InputError, match=cause):
        elo_xl.rate(rows(log), **rules)


def test_a_row_with_a_cell_too_many_is_still_refused():
    Path("log.csv").write_text("Match,Result\nAda v Bo,W\nBo v Cy,L,Di\n")
    with pytest.raises(elo_xl.InputError, match="row 3: the row has more cells"):
        elo_xl.rate("log.csv")


def test_a_long_order_in_json_is_not_cut_in_silence():
    order = ", ".join(f"Runner {number}" for number in range(40))
    Path("log.json").write_text(json.dumps([{"finish": order, "venue": "Park"}]))
    with pytest.raises(elo_xl.InputError, match="not read to its end"):
        elo_xl.rate("log.json", side_separator=",")


def test_in_a_sheet():
    log = rows("Match|Result / Ada - Bo|W / Bo - Cy|L")
    spill = ELO_LEADERBOARD(log, [["side separator", "-"]])
    assert {row[1]: row[2] for row in spill[1:]} == near(TWO_GAMES)


def test_a_league_gives_each_side_its_column(run):
    Path("log.csv").write_text("Match,Winner\nAda v Bo,Ada\nBo v Cy,Cy\nAda v Cy,\n")
    assert run("league", "log.csv", "-o", "league.xlsx").status == 0
    games = openpyxl.load_workbook("league.xlsx")["Games"]
    assert [[cell.value for cell in row] for row in games["B2:C4"]] == [
        ["Ada", "Bo"],
        ["Bo", "Cy"],
        ["Ada", "Cy"],
    ]
    assert "Match" not in [cell.value for cell in games[1]]
    assert elo_xl.rate("league.xlsx").ratings == near(TWO_GAMES)
