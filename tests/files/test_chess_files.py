"""Crosstables and FIDE's TRF, read as files of games."""

import csv
import io
import pickle
from pathlib import Path

import openpyxl
import pytest

import elo_xl
from elo_xl.app.uploads import kind_of
from elo_xl.core.outcomes import Status
from elo_xl.core.problems import InputError

DATA = Path(__file__).parents[1] / "data"
SQUARE = DATA / "square-crosstable.csv"
SWISS = DATA / "swiss-crosstable.csv"
TRF = DATA / "report.trf"
BY_ROUND = {"Ada": 1529.8035, "Cy": 1516.7363, "Bo": 1499.2637, "Di": 1454.1965}
BY_ROW = {"Ada": 1530.5612, "Cy": 1500.0341, "Bo": 1500.0307, "Di": 1469.3739}
SAMPLES = [(SQUARE, BY_ROW), (SWISS, BY_ROUND), (TRF, BY_ROUND)]
UNFINISHED = """From the Tournament-Database of Chess-Results
Herbstopen

Rg.;;Name;Land;1.Rd;2.Rd;3.Rd;Pkt.
1;FM;Alt, Ada;XYZ;2w1;3s+;;2
2;;Berg, Bo;XYZ;1s0;4w;;0
;;Carl, Cy;XYZ;-1;1w-;-½;1
4;;Dorn, Di;XYZ;-½;2s;;0,5
5;;Eck, Ed;XYZ;-0;0;;0

Anmerkung:
"""


def ratings(games, **rules):
    return {row.player: row.rating for row in elo_xl.rate(games, **rules).table.rows}


def changed(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    return io.StringIO(text.replace(old, new, 1))


def rows_of(path):
    return list(csv.reader(path.read_text(encoding="utf-8").splitlines()))


def trf_line(number, name, *rounds):
    return f"001 {number:4}      {name}".ljust(91) + "  ".join(cell.rjust(8) for cell in rounds)


def awards(reading):
    awarded = (row for row in reading.unrated if row.status is Status.AWARDED)
    return [(row.sides[0][0], row.kind, row.award.first) for row in awarded]


@pytest.mark.parametrize(("path", "expected"), SAMPLES)
def test_each_sample_gives_its_known_ratings(path, expected):
    assert ratings(path) == pytest.approx(expected, abs=1e-4)
    result = elo_xl.rate(path)
    assert result.warnings == []
    assert any("no order" in notice for notice in result.notices) == (path is SQUARE)
    assert kind_of(str(path)) == "games"


@pytest.mark.parametrize(("path", "expected"), SAMPLES[:2])
def test_a_crosstable_is_read_from_rows_and_from_a_workbook(path, expected, tmp_path):
    book = openpyxl.Workbook()
    for row in rows_of(path):
        book.active.append([int(cell) if cell.isdigit() else cell for cell in row])
    book.create_sheet("Notes").append(["Thanks to all"])
    book.save(tmp_path / "event.xlsx")
    assert ratings(tmp_path / "event.xlsx") == pytest.approx(expected, abs=1e-4)
    assert ratings(rows_of(path)) == pytest.approx(expected, abs=1e-4)


def test_an_event_in_progress_has_awards_and_games_to_come_in_the_users_rows():
    reading = elo_xl.rate(io.StringIO(UNFINISHED)).reading
    assert len(reading.games) == 1
    assert awards(reading) == [
        ("Carl, Cy", "bye", 1),
        ("Dorn, Di", "bye", 0.5),
        ("Eck, Ed", "bye", 0),
        ("Carl, Cy", "forfeit", 0),
        ("Eck, Ed", "bye", 0),
    ]
    [to_come] = [row for row in reading.unrated if row.status is Status.TO_COME]
    assert f"{pickle.loads(pickle.dumps(to_come.row))}" == "6"
    assert any(notice.endswith("see rows 6, 7, 8, 9.") for notice in reading.notices)


def test_a_trf_has_dates_and_unrated_results():
    lines = [
        "132".ljust(91) + "24/03/01  24/03/08  24/03/15  24/03/22",
        trf_line(1, "Ada", "2 b 1", "2 w D", "0000 - H", "2 - -"),
        trf_line(2, "Bo", "1 w 0", "1 b d", "3 w W", "1 - -"),
        trf_line(3, "Cy", "0000 - U", "0000 - Z", "2 b L", "0000 - F"),
    ]
    result = elo_xl.rate(io.StringIO("\r".join(lines)))
    [game] = result.history
    assert (game.row, game.player, str(game.date)[:10]) == (3, "Bo", "2024-03-01")
    assert [award[2] for award in awards(result.reading)] == [1, 0.5, 0.5, 0, 0.5, 1, 0, 1]


@pytest.mark.parametrize(
    "text",
    [
        "No.,Name,1,2,3\n1,Ada,* *,1 ½,0\n2,Bo,0 ½,* *,\n3,Cy,1,,* *",
        "No.,Name,1,,2,,3,\n1,Ada,*,*,1,½,0,\n2,Bo,0,½,*,*,,\n3,Cy,1,,,,*,*",
    ],
)
def test_a_double_round_robin_has_two_games_for_each_pair(text):
    result = elo_xl.rate(io.StringIO(text))
    games = [(game.player, game.opponent, game.score) for game in result.history]
    assert games == [("Ada", "Bo", 1), ("Ada", "Cy", 0), ("Bo", "Ada", 0.5)]
    assert [row.status for row in result.reading.unrated] == [Status.TO_COME] * 3


@pytest.mark.parametrize(
    ("path", "old", "new", "message"),
    [
        (SQUARE, "XYZ,0,*", "XYZ,1,*", 'cell G3 has "1", but cell F4 has "1"'),
        (SQUARE, "XYZ,0,*", "XYZ,7,*", 'cell F4 has "7", which is no result'),
        (SQUARE, "4,,Di,1600,XYZ,0,½,0,*", "", "column I is of player 4, who has no row"),
        (SWISS, "1b0,4w1", "1b1,4w1", 'cell F3 has "3w1", but cell F5 has "1b1"'),
        (SWISS, "1b0,4w1", "1w0,4w1", 'cell F3 has "3w1", but cell F5 has "1w0"'),
        (SWISS, "1b0,4w1", "2b0,4w1", 'cell F3 has "3w1", but cell F5 has "2b0"'),
        (SQUARE, "2,,Bo", ",,Bo", "cell A4 has no player's number"),
        (SWISS, "3w1", "9w1", "no player has the number 9"),
        (SWISS, "Di", "Bo", 'rows 4 and 6 both have the name "Bo"'),
        (TRF, "1 b 0", "1 b =", 'line 4, round 1 has "3 w 1", but line 6, round 1 has "1 b ="'),
        (TRF, "Bo ", "Bo", "line 5, round 1 has"),
    ],
)
def test_a_fault_is_refused_with_its_places(path, old, new, message):
    with pytest.raises(InputError, match=message):
        elo_xl.rate(changed(path, old, new))


def test_several_files_keep_their_own_rows_and_columns(tmp_path):
    log = tmp_path / "log.csv"
    log.write_text("Me,You,Got\nEd,Flo,1\n")
    result = elo_xl.rate([log, TRF], player_column="Me", opponent_column="You", score_column="Got")
    assert [game.row for game in result.history] == [2, 4, 7, 5, 6, 4, 6]


def test_the_numbers_may_have_a_header_in_any_language():
    assert ratings(changed(SQUARE, "No.", "Č.")) == pytest.approx(BY_ROW, abs=1e-4)


def test_a_grid_of_points_is_no_crosstable():
    grid = [["No.", "Name", "1", "2", "3"], [1, "Ada", 3, "x", 1], [2, "Bo", 0, 2, "x"]]
    assert elo_xl.files.crosstable_heading([list(map(str, row)) for row in grid]) is None


def test_the_app_does_not_take_a_crosstable_for_a_list_of_players(tmp_path):
    text = "No.,Name,Rating,1.Rd\n1,Ada,1900,3w1\n2,Bo,1800,4b1\n3,Cy,1700,1b0\n4,Di,1600,2w0\n"
    (tmp_path / "event.csv").write_text(text)
    assert kind_of(str(tmp_path / "event.csv")) == "games"


def test_a_log_is_preferred_to_a_crosstable_in_its_workbook(tmp_path):
    book = openpyxl.Workbook()
    for row in rows_of(SQUARE):
        book.active.append(row)
    log = book.create_sheet("Games")
    log.append(["Winner", "Loser"])
    log.append(["Ed", "Flo"])
    book.save(tmp_path / "club.xlsx")
    assert ratings(tmp_path / "club.xlsx") == {"Ed": 1516, "Flo": 1484}
