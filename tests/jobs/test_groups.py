"""The rule by, against a plain Elo loop on each group's own games."""

import csv
import json
import random
from pathlib import Path

import openpyxl
import pytest

import elo_xl
from elo_xl.udfs import ELO_LEADERBOARD
from tests.support.leagues import grid, obvious_elo, seeded_games, write_log

DICE = random.Random(3)
GAMES = [(*game, DICE.choice(["Rapid", "blitz", "Blitz "])) for game in seeded_games(90, 7)]
HEADER = ("Date", "Player", "Opponent", "Score", "Event")
LOG = [HEADER, *GAMES]
CLASSES = [("Player", "Class"), *((f"Player {n}", ["10A", "7B"][n % 2]) for n in range(7))]


def own(value):
    return [game[1:4] for game in GAMES if game[4].strip().lower() == value.lower()]


def refusal(*arguments, **rules):
    with pytest.raises(elo_xl.InputError) as caught:
        elo_xl.rate(*arguments, **rules)
    return str(caught.value)


def test_each_value_of_a_column_is_also_rated_by_itself():
    starts = {"Player 1": 1900, "Idle": 1700}
    result = elo_xl.rate(LOG, starts, by="event")
    assert result.ratings == pytest.approx(obvious_elo([g[1:4] for g in GAMES], starting=starts))
    assert [value.lower() for value in result.groups] == ["blitz", "rapid"]
    for value, group in result.groups.items():
        assert group.ratings == pytest.approx(obvious_elo(own(value), starting={"Player 1": 1900}))
        assert len(group.history) == len(own(value))
    assert not result.warnings and "Not used" not in " ".join(result.notices)


def test_a_column_of_the_players_ranks_one_rating_within_each_value():
    result = elo_xl.rate(LOG, CLASSES, by="class", show="move", since="2021-06-01")
    assert [*result.groups] == ["7B", "10A"]
    early = obvious_elo([game[1:4] for game in GAMES if game[0] <= "2021-06-01"])
    for value, group in result.groups.items():
        members = [name for name, its in CLASSES if its == value]
        now, then = (sorted(members, key=r.get, reverse=True) for r in (result.ratings, early))
        assert [(r.rank, r.player, r.rating, r.move) for r in group.leaderboard] == [
            (at + 1, name, result.ratings[name], then.index(name) - at)
            for at, name in enumerate(now)
        ]


def test_team_size():
    log = grid("Winner,Loser / A+B,C+D / A,C / C,B / A+B+C,D+E+F / A+B,C")
    groups = elo_xl.rate(log, team_separator="+", by="Team-size").groups
    assert [*groups] == ["singles", "1 against 2", "doubles", "3 a side"]
    assert groups["singles"].ratings == pytest.approx(obvious_elo([("A", "C", 1), ("C", "B", 1)]))
    assert groups["doubles"].ratings == {"A": 1516, "B": 1516, "C": 1484, "D": 1484}


def test_the_column_that_names_the_game_can_also_part_them():
    log = grid(
        "Date,Game,Player,Place / 2025-01-01,Caves,A,1 / 2025-01-01,Caves,B,2"
        " / 2025-01-01,Caves,C,3 / 2025-01-01,Harbour,C,1 / 2025-01-01,Harbour,A,2"
    )
    result = elo_xl.rate(log, by="Game", show="average place")
    assert {row.player: row.average_place for row in result.leaderboard} == {
        "A": 1.5,
        "B": 2,
        "C": 2,
    }
    assert result.groups["Harbour"].ratings == {"C": 1516, "A": 1484}


def test_every_format_has_the_whole_and_then_each_group(run):
    write_log("log.csv", GAMES, HEADER)
    for suffix in ("csv", "json", "xlsx"):
        assert (
            run(
                "rate", "log.csv", "--by", "Event", "--title", "=Club", "-o", f"out.{suffix}"
            ).status
            == 0
        )
    sheet = openpyxl.load_workbook("out.xlsx")["Leaderboard"]
    assert (sheet["A1"].value, sheet["A1"].data_type) == ("=Club", "s")
    tables = [
        [*csv.reader(Path("out.csv").read_text("utf-8-sig").splitlines())],
        [["group"], *([*row.values()] for row in json.loads(Path("out.json").read_text()))],
        [*sheet.iter_rows(min_row=4, values_only=True)],
        ELO_LEADERBOARD([[*row] for row in LOG], [["by", "Event"]]),
    ]
    for table in tables:
        last = [(row[-1] or "").lower() for row in table]
        assert last == ["group", *[""] * 7, *["blitz"] * 7, *["rapid"] * 7]
    history = run("rate", "log.csv", "--by", "Event", "--history", "--format", "csv").out
    assert len(history.splitlines()) == 1 + 2 * len(GAMES)


def test_fit():
    for value, group in elo_xl.fit(LOG, by="Event").groups.items():
        assert group.leaderboard == elo_xl.fit([HEADER[1:4], *own(value)]).leaderboard
    result = elo_xl.fit(LOG, CLASSES, by="Class")
    odd = [name for name in result.ratings if int(name[-1]) % 2]
    assert [row[:3] for row in result.groups["7B"].leaderboard] == [
        (rank, name, result.ratings[name]) for rank, name in enumerate(odd, 1)
    ]


def test_a_league_by_its_own_columns_and_under_its_name(run):
    write_log("log.csv", GAMES, HEADER)
    write_log("list.csv", CLASSES[1:], CLASSES[0])
    assert (
        run(
            "league", "log.csv", "--ratings", "list.csv", "--capacity", 90, "-o", "club.xlsx"
        ).status
        == 0
    )
    book = openpyxl.load_workbook("club.xlsx")
    next(row for row in book["Settings"] if row[0].value == "league name")[1].value = "Rooks"
    book["Players"]["C2"] = "Zero"
    book["Games"].append([])
    book.save("club.xlsx")
    result = elo_xl.rate("club.xlsx", by="Event")
    assert result.groups["Rapid"].ratings == pytest.approx(obvious_elo(own("Rapid")))
    assert (result.title, elo_xl.rate("club.xlsx", title="Ours").title) == ("Rooks", "Ours")
    assert [*elo_xl.fit("club.xlsx", by="Class").groups] == ["7B", "10A"]


def test_fit_knows_other_names():
    log = grid("Winner,Loser / Ann,Ben / Benjamin,Ann")
    listed = grid("Player,Also known as,Class / Ann,,7 / Ben,Benjamin,7")
    assert elo_xl.fit(log, listed, by="Class").ratings == pytest.approx({"Ann": 1500, "Ben": 1500})


@pytest.mark.parametrize(
    ("log", "listed", "words"),
    [
        ("Winner,Loser,Class / A,B,7 / B,A,", None, '"Class" is blank in 1 game'),
        ("Winner,Loser,Class / A,B,7-B / B,A,7 B", None, "look alike, but have a table each"),
        ("Winner,Loser,Class / A,B,7", "Player,Class / A,7 / B,7", "both have"),
        ("Winner,Loser / A,B / B,C", "Player,Class / A,7 / B,", 'no "Class" for B, C'),
    ],
)
def test_what_may_leave_a_group_wrong_is_warned_of(log, listed, words):
    [warning] = elo_xl.rate(grid(log), listed and grid(listed), by="Class").warnings
    assert words in warning


def test_refusals():
    assert 'no column "Evnt"' in (text := refusal(LOG, CLASSES, by="Evnt"))
    assert '"Event" or "Class" or team size' in text
    many = [HEADER[1:], *(("A", "B", n % 2, f"Cup {n}") for n in range(501))]
    assert "501 values, and the limit is 500" in refusal(many, by="Event")
    with pytest.raises(elo_xl.InputError, match="by shapes a leaderboard"):
        elo_xl.pair(LOG, by="Event")
