"""Dates, times, rounds, K, venues and starting ratings: read whole, or named."""

from datetime import datetime
from pathlib import Path

import pytest

import elo_xl
from elo_xl.core.moments import datetime_of
from elo_xl.values.times.dates import DateColumn

# Ann beats Ben and then loses to him, with K 32. The other order swaps the two ratings.
BEN_LAST = pytest.approx({"Ann": 1498.5305, "Ben": 1501.4695}, abs=1e-3)


def saved(*lines, name="log.csv"):
    Path(name).write_text("\n".join(lines), "utf-8")
    return name


def warnings(run, *arguments):
    done = run("rate", *arguments)
    assert done.status == 0, done.err
    return " ".join(line for line in done.err.splitlines() if line.startswith("Warning:"))


@pytest.mark.parametrize(
    "text",
    [
        "13/03/2025 7.30pm",
        "13.03.2025 19.30 Uhr",
        "13 mars 2025 à 19h30",
        "13 March 2025 21:30 UTC+2",
        "03/13/2025 2:30 PM EST",
        "2025-03-14 01:00 GMT+5:30",
        "Thu Mar 13 16:30:00 GMT-3 2025",
        "2025/03/13 8:30:00 p. m. CET",
    ],
)
def test_a_moment_is_read_whole(text):
    assert datetime_of(DateColumn().read(text)) == datetime(2025, 3, 13, 19, 30)


@pytest.mark.parametrize(
    ("header", "late", "early"),
    [("Time", "1pm", "11am"), ("Heure", "20h", "9h30"), ("Uhrzeit", "19.3", "19.15")],
)
def test_times_order_a_day(ratings, header, late, early):
    rows = f"2025-03-01,{late},Ben,Ann", f"2025-03-01,{early},Ann,Ben"
    assert ratings(saved(f"Date,{header},Winner,Loser", *rows)) == BEN_LAST


@pytest.mark.parametrize(
    ("zone", "day", "said"), [("+02:00", "2025-03-02", False), ("+03:00", "2025-03-01", True)]
)
def test_one_offset_keeps_the_local_day(run, zone, day, said):
    log = saved(
        "Date,Winner,Loser", "2025-03-02T00:30+02:00,Ann,Ben", f"2025-03-02T01:45{zone},Ben,Ann"
    )
    err = run("rate", log).err
    assert ("shown in UTC" in err) == said
    assert str(elo_xl.rate(log).history[0].date).startswith(day)


@pytest.mark.parametrize(
    ("header", "late", "early", "naming"),
    [
        ("Fecha", "2 del 3", "1 del 3", '"2 del 3"'),
        ("Date,Time", "2025-03-01,about 9", "2025-03-01,about 8", '"about 9"'),
        ("Date,Godzina", "2025-03-01,20:45", "2025-03-01,19:30", '"Godzina"'),
        ("Time", "9pm", "8pm", "add a Date"),
        ("Date", "2025-03-01 9:00 XYT", "2025-03-01 8:00 UTC", '"XYT"'),
        ("Timestamp,On", "2025-03-05,2025-03-02", "2025-03-06,2025-03-01", '"On"'),
        ("Spieltag", "3", "2", '"Spieltag"'),
    ],
)
def test_what_could_change_the_order_is_named(run, header, late, early, naming):
    log = saved(f"{header},Winner,Loser", f"{late},Ben,Ann", f"{early},Ann,Ben")
    assert naming in warnings(run, log)


def test_a_form_is_dated_by_its_completion(ratings):
    log = saved(
        "Heure de début,Heure de fin,Winner,Loser",
        "2025-03-01 9:00,2025-03-01 9:30,Ben,Ann",
        "2025-03-01 9:10,2025-03-01 9:11,Ann,Ben",
    )
    assert ratings(log) == BEN_LAST


@pytest.mark.parametrize("rounds", ["1 2 3 1 2 3", "R32 R16 R8", "1 1 2 2"])
def test_rounds_that_start_again_or_count_down_are_sound(run, rounds):
    log = saved("Round,Winner,Loser", *(f"{each},Ann,Ben" for each in rounds.split()))
    assert "Round" not in warnings(run, log)


def test_a_pgn_with_the_newest_first(run, ratings):
    game = '[ White"Ann" ]\n[Black  "Ben"]\n[Result "{}"]\n[WhiteElo "1900"]\n[Site "a\\\\"]\n'
    game += '[UTCDate "2025.03.01"]\n[UTCTime "{}:00:00"]\n\n1. e4\n'
    log = saved(game.format("0-1", 12), game.format("1-0", 11), name="log.pgn")
    assert "to reverse" in warnings(run, log)
    assert "WhiteElo" in run("rate", log).err
    assert ratings(log, "--order", "reverse") == BEN_LAST
    assert not warnings(run, log, "--order", "reverse")


def test_kills_are_no_k_factor(run, ratings):
    log = saved("Winner,Loser,K,Deaths", "Ann,Ben,12,3", "Ben,Ann,20,4")
    assert ratings(log) == BEN_LAST
    assert '"K"' in warnings(run, log)
    assert not warnings(run, log, "--k-column", "none")
    alone = saved("Winner,Loser,K", *(f"Ann,Ben,{kills}" for kills in (3, 7, 1, 12)))
    assert "kills" in warnings(run, alone)


@pytest.mark.parametrize(("home", "neutral"), [("Home", "Neutral"), ("H", "N")])
def test_a_location_tells_neutral_games(ratings, home, neutral):
    log = saved("Home,Away,Score,Location", f"Ann,Ben,2-1,{neutral}", f"Cy,Di,2-1,{home}")
    found = ratings(log, "--home-advantage", 400)
    assert (found["Ann"], found["Cy"]) == pytest.approx((1516, 1500 + 32 / 11))


def test_a_period_needs_dates(run):
    done = run("rate", saved("Date,Winner,Loser", ",Ann,Ben"), "--period", "day")
    assert done.status == 1
    assert "needs dates" in done.err


def test_a_long_cell_is_not_blamed_on_a_quotation_mark(run):
    err = run("rate", saved("Winner,Loser,Notes", "Ann,Ben," + "x" * 140_000)).err
    assert "131,072" in err
    assert "quotation" not in err


@pytest.mark.parametrize(
    ("lines", "cy"),
    [(",0|Cy,1600", 1600), ("Cy,|Di,", 1500), ("Name,Rating change,Elo|Cy,12,1600", 1600)],
)
def test_starting_ratings(ratings, lines, cy):
    start = saved(*lines.split("|"), name="start.csv")
    assert ratings(saved("Winner,Loser", "Ann,Ben"), "--ratings", start)["Cy"] == cy


def test_a_change_is_no_rating(run):
    start = saved("Player,Rating change", "Ann,12", name="start.csv")
    assert "not a rating" in run("rate", saved("Winner,Loser", "Ann,Ben"), "--ratings", start).err


def test_names_in_an_unnamed_index():
    frame = pytest.importorskip("pandas").DataFrame({"rating": [1600], "games": [3]}, ["Cy"])
    assert elo_xl.rate([("Winner", "Loser"), ("Ann", "Ben")], ratings=frame).ratings["Cy"] == 1600


def test_members_are_not_taken_for_games(run):
    book = pytest.importorskip("openpyxl").Workbook()
    for row in ("Who", "Whom", "How"), ("Ann", "Ben", "well"), ("Ben", "Ann", "badly"):
        book.active.append(row)
    members = book.create_sheet("Members")
    for row in ("Name", "Town", "Won"), ("Ann", "Ayr", 1), ("Ben", "Ely", 0), ("Cy", "Ayr", 1):
        members.append(row)
    book.save("club.xlsx")
    done = run("rate", "club.xlsx")
    assert done.status == 1
    assert 'On "Sheet"' in done.err


@pytest.mark.parametrize("odd", ["", "?", "2025-01-01"])
def test_many_games_a_day_keep_their_dates_from_batch_to_batch(odd):
    days = [datetime(2025, 1, 1 + at // 130) for at in range(2_500)]
    cells = [odd if at == 1_040 else f"{day:%Y-%m-%d}" for at, day in enumerate(days)]
    days[1_040] = datetime(2025, 1, 1) if odd[1:] else days[1_039]
    log = [["Winner", "Loser", "Date"], *(["Ann", "Ben", cell] for cell in cells)]
    assert [game.date for game in elo_xl.rate(log, order="file").history] == days
    log[2_050][2] = "soon"
    with pytest.raises(elo_xl.InputError, match='row 2051: the date "soon"'):
        elo_xl.rate(log)
