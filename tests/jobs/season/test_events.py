"""A competition's table, where its games stand among a club's and no rule says what it is."""

import csv
import io

import lxml.html
import pytest

import elo_xl
from elo_xl.cli.arguments import main

CLUB = "Date,White,Black,Result / 2020-01-01,Ann,Ben,1-0 / 2099-01-01,Cy,Ann,1-0"
SPRING = (
    "Date,Event,Round,White,Black,Result / 2025-01-01,Spring,1,Ann,Ben,1-0 / "
    "2025-01-01,Spring,1,Cy,Di,1-0 / 2025-01-01,Spring,1,Eli,BYE,"
)
CROSSTABLE = "Rk.,Name,1.Rd,2.Rd / 1,Ann,2w1,3b1 / 2,Ben,1b0,-0 / 3,Cy,4w1,1w0 / 4,Di,3b0,-1"


def log(text):
    return io.StringIO(text.replace(" / ", "\n"))


def points_of(result):
    return {row.player: row.points for row in result.standings}


def page_of(result, folder):
    result.save(folder / "page.html")
    return lxml.html.parse(folder / "page.html")


@pytest.mark.parametrize("in_a_league", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_a_saved_swiss_is_ranked_as_one(tmp_path, in_a_league):
    club = tmp_path / "club.csv"
    club.write_text(log(CLUB).read())
    saved = tmp_path / "round.csv"
    field = "Ann;Ben;Cy;Di;Eli"
    elo_xl.pair(club, system="swiss", competition="Competition=Spring", present=field).save(saved)
    rows = list(csv.DictReader(saved.read_text("utf-8-sig").splitlines()))
    with saved.open("w", newline="") as stream:
        writer = csv.DictWriter(stream, list(rows[0]))
        writer.writeheader()
        writer.writerows({**row, "result": "1-0" if row["board"] else ""} for row in rows)
    logs = [club, saved]
    if in_a_league:
        first, logs = tmp_path / "first.xlsx", tmp_path / "league.xlsx"
        assert main(["league", str(club), "-o", str(first), "--capacity", "50"]) == 0
        assert main(["league", str(first), str(saved), "-o", str(logs)]) == 0
    result = elo_xl.points(logs, competition="Competition=Spring")
    assert [row.points for row in result.standings] == [1, 1, 1, 0, 0]
    assert result.table.fields[-3] == "buchholz_cut_1"


def test_a_crosstable_is_a_swiss_and_a_bye_for_no_points_is_no_game():
    result = elo_xl.points(log(CROSSTABLE))
    assert result.table.fields[-3] == "buchholz_cut_1"
    assert result.standings[-1][1:6] == ("Ben", 1, 0, 0, 1)
    assert elo_xl.points(log(CROSSTABLE), system="round robin").rules.system == "round robin"


def test_rows_that_come_only_once_keep_their_system():
    assert elo_xl.points(csv.reader(log(CROSSTABLE))).rules.system == "swiss"


def test_what_may_be_a_swiss_is_warned_of():
    [warning] = elo_xl.points(log(SPRING)).warnings
    assert "may be a Swiss" in warning
    assert not elo_xl.points(log(SPRING), system="round robin").warnings


def test_an_event_among_a_clubs_games_has_only_its_own():
    event = "Date,Event,White,Black,Result / 2025-01-01,Spring,Di,Ann,1-0"
    result = elo_xl.points([log(CLUB), log(event)], competition="Event=Spring")
    assert points_of(result) == {"Di": 1, "Ann": 0}


def test_a_later_casual_game_does_not_change_the_table_or_its_heading(tmp_path):
    result = elo_xl.points([log(CLUB), log(SPRING)], system="swiss")
    assert points_of(result) == {"Ann": 1, "Cy": 1, "Eli": 1, "Ben": 0, "Di": 0}
    page = page_of(result, tmp_path)
    assert page.xpath("string(//h1)") == "Spring"
    assert page.xpath("string(//p[@class='dateline'])").startswith("After 2 games")


def test_whoever_missed_the_last_round_is_named_when_paired_again():
    games = f"{SPRING} / 2025-01-08,Spring,2,Ann,Cy,1-0 / 2025-01-08,Spring,2,Ben,Eli,1-0"
    [warning] = elo_xl.pair(log(games), system="swiss").warnings
    assert "missing round 2: Di." in warning
    assert not elo_xl.pair(log(games), system="swiss", absent="Di").warnings


CUP = (
    "Date,Round,Game,White,Black,Result / 2025-02-01,1,1,Ann,Ben,0.5 / 2025-02-01,1,1,Ann,Ben,+/- "
    "/ 2025-02-02,1,2,Cy,Di,1-0 / 2025-01-01,2,3,Winner of game 1,Winner of game 2,"
)


def test_going_through_after_a_draw_is_no_further_game():
    rows = {row.player: row for row in elo_xl.points(log(CUP), system="knockout").standings}
    assert rows["Ann"][2:7] == rows["Ben"][2:7] == (1, 0, 1, 0, 0.5)
    assert (rows["Ann"].note, rows["Ben"].note) == ("still in", "lost in the semi-finals")


def test_a_cups_page_has_its_name_and_counts_its_games(tmp_path):
    named = CUP.replace("Date,", "Event,Date,").replace("/ 2025", "/ Plate,2025")
    page = page_of(elo_xl.simulate([log(CLUB), log(named)], runs=10), tmp_path)
    assert page.xpath("string(//h1)") == "Plate"
    assert page.xpath("string(//p[@class='dateline'])").startswith("After 2 games")


def test_a_bracket_tells_of_a_draw_and_has_no_date_before_an_earlier_rounds(tmp_path):
    page = page_of(elo_xl.simulate(log(CUP), runs=10), tmp_path)
    labels = [label.text_content() for label in page.xpath("//p[@class='label']")]
    assert labels[0].startswith("Game 1, after a draw")
    assert "2025" in labels[1]
    assert labels[2] == "Game 3"


@pytest.mark.parametrize(("round_to_come", "is_doubted"), [(1, True), (2, False)])
def test_a_rematch_in_another_round_of_the_day_is_no_copy(round_to_come, is_doubted):
    night = (
        "Date,Round,White,Black,Result / 2025-01-01,1,Ann,Ben,1-0 / "
        f"2025-01-01,{round_to_come},Ben,Ann,"
    )
    warnings = elo_xl.points(log(night)).warnings
    assert any("taken for second games" in text for text in warnings) == is_doubted
