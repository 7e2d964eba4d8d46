"""Lists of players, the rules that leave rows out, files of rules, and several logs in a run."""

import openpyxl
import pytest

import elo_xl
from elo_xl import InputError
from elo_xl.udfs import ELO_HISTORY
from tests.support.leagues import obvious_elo

HEAD = "Date,Player,Opponent,Score\n"
CUP = """Date,Event,Player,Opponent,Score
2024-01-01,League,Zed,Zed,oops
,Spring Cup,Ann,Bob,1
2024-01-09,League,Cy,Ann,1
"""


def rows(text):
    return [line.split(",") for line in text.splitlines()]


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return name

    return write


def sheet(path, name):
    return [*openpyxl.load_workbook(path)[name].values]


def test_an_alias_counts_in_a_seat_and_as_the_winner():
    log = rows("Player 1,Player 2,Winner\nbob,Ann,Robert\nCy,ROBERT,Bobby\n7,Di,Di")
    result = elo_xl.rate(log, rows("Player,ALSO KNOWN AS\nRobert,Bob; Bobby;7"))
    records = {row.player: (row.wins, row.losses) for row in result.leaderboard}
    assert records == {"Robert": (2, 1), "Ann": (0, 1), "Cy": (0, 1), "Di": (1, 0)}


@pytest.mark.parametrize(
    ("listed", "words"),
    [
        ("Player,Also known as\nAnn,Al\nBob,al", 'for "Bob" and for "Ann"'),
        ("Player,Also known as\nAnn,Bob\nBob,", "row of its own"),
        ("Player,Earlier games\nAnn,many", "row 2: Earlier games"),
        ("Player,Wertung,Has left\nAnn,1700,", '"Wertung" may hold the starting ratings'),
    ],
)
def test_unclear_lists_are_refused(listed, words):
    with pytest.raises(InputError, match=words):
        elo_xl.rate(rows(HEAD + ",Ann,Bob,1"), rows(listed))


def test_earlier_games_leavers_and_a_total():
    listed = "Name,Rating,Earlier games,Has left\nAnn,1500,5,x\nBob,1500,,FALSE\nTotal,3000,5,"
    result = elo_xl.rate(rows(HEAD + ",Ann,Bob,1"), rows(listed), k=20, provisional_games=5)
    assert [row[:4] for row in result.leaderboard] == [(1, "Bob", 1480, 1), (None, "Ann", 1510, 1)]


def test_own_columns_are_inert_in_a_league_of_format_1(write, run):
    log = write("a.csv", HEAD + "2024-01-01,Ann,Bob,1")
    assert run("league", log, "--capacity", 5, "-o", "l.xlsx").status == 0
    book = openpyxl.load_workbook("l.xlsx")
    for cell, text in {"E1": "Has left", "A2": "Ann", "E2": "x"}.items():
        book["Players"][cell] = text
    book["Settings"]["B11"] = 1
    book["Settings"].delete_rows(15, 20)  # which format 1 did not have
    book.save("l.xlsx")
    for result in elo_xl.rate("l.xlsx"), elo_xl.rate(log, "l.xlsx"):
        assert result.leaderboard[0][:2] == (1, "Ann")


def test_where_leaves_rows_out_but_takes_their_dates():
    result = elo_xl.rate(rows(CUP), where=" event = springCUP", k=20)
    assert (result.ratings, result.warnings) == ({"Ann": 1510, "Bob": 1490}, [])
    assert [(row.row, row.date.day) for row in result.history] == [(3, 1)]


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ({"where": "Event=Plate"}, 'Values found: "League", "Spring Cup"'),
        ({"where": "Kind=Cup"}, 'Headers found: "Date", "Event"'),
        ({"as_of": "2023-12-31", "bad_rows": "skip"}, "before the first game, on 2024-01-01"),
    ],
)
def test_a_rule_that_leaves_nothing_is_refused(rule, words):
    with pytest.raises(InputError, match=words):
        elo_xl.rate(rows(CUP), **rule)


def test_where_serves_fit_and_a_league(write, run):
    assert {row.player for row in elo_xl.fit(rows(CUP), where="Event=Spring Cup").leaderboard} == {
        "Ann",
        "Bob",
    }
    done = run("league", write("a.csv", CUP), "--where", "Event=Spring Cup", "--capacity", 5)
    assert done.status == 0, done.err
    assert [row[1] for row in sheet("elo_league.xlsx", "Games")[1:] if row[1]] == ["Ann"]
    assert (
        "acts only on a log"
        in run("league", "elo_league.xlsx", "--where", "Player=Ann", "-o", "b.xlsx").err
    )


def test_as_of_leaves_out_later_games_but_not_fixtures():
    log = rows(HEAD + "2024-01-01 20:00,Ann,Bob,1\n2024-01-02,Cy,Ann,1\n2024-01-03,Di,Ann,")
    assert [*elo_xl.rate(log, as_of="2024-01-01").ratings] == ["Ann", "Bob"]
    notes = [row[-1] for row in ELO_HISTORY(log, [["as of", "2024-01-01"]])[2:]]
    assert notes == ["not rated: played after 2024-01-01", "not rated: no result"]


@pytest.mark.parametrize(
    "rule",
    [
        {"as_of": "2024-01-20"},
        {"since": "2024-01-02", "show": "change"},
        {"inactive_days": 10},
        {"show": "move"},
        {"show": "last played"},
    ],
)
def test_dates_that_fit_either_way_are_refused_where_it_matters(rule):
    log = rows(HEAD + "01/01/2024,Ann,Bob,1\n02/01/2024,Cy,Ann,1")
    assert elo_xl.rate(log, as_of="2024-06-01", show="form").ratings
    with pytest.raises(InputError, match="day or the month first"):
        elo_xl.rate(log, **rule)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("r.csv", "Rule,Value\nk,10\nstart rating,1000\n"),
        ("r.csv", "k;10\nstart rating;1000\n"),
        ("r.csv", "k,10\nstart rating,1000\nshow,form;win rate\n"),
        ("r.json", '{"k": 10, "start_rating": 1000}'),
    ],
)
def test_a_file_of_rules_is_overruled_and_never_overwritten(write, run, ratings, name, text):
    log = write("a.csv", HEAD + ",Ann,Bob,1")
    assert elo_xl.rate(log, rules=write(name, text)).ratings["Ann"] == 1005
    assert ratings(log, "--rules", name, "--k", 40)["Ann"] == 1020
    assert run("rate", log, "--rules", name, "-o", name, "--force").status == 1
    with pytest.raises(InputError):
        elo_xl.rate(log, rules=name).save(name, force=True)


@pytest.fixture
def two(write):
    return [
        write("a.csv", HEAD + "2024-01-01,Ann,Bob,1\n2024-01-09,Ann,Cy,1\n2024-01-10,Ann,Cy,"),
        write("b.csv", "Loser;Winner;Date\nDi;ann;2024-01-01\nAnn;Bob;2024-01-05"),
    ]


def test_logs_merge_by_date_then_file(two):
    result = elo_xl.rate(two, period="week", k=20)
    places = [(row.note, row.row, row.opponent_before) for row in result.history]
    assert places == [
        ("a.csv", 2, 1500),
        ("b.csv", 2, 1500),
        ("b.csv", 3, 1500),
        ("a.csv", 3, 1500),
    ]
    assert result.history[-1].player_before == 1510
    assert elo_xl.fit(two).reading.games.total == 4


def test_flags_may_stand_between_logs_and_the_report_names_them(two, run):
    done = run("rate", two[0], "--k", 20, two[1], "-o", "r.xlsx")
    assert "Rated 4 games among 4 players" in done.err
    assert "row 4 of a.csv" in done.err
    assert sheet("r.xlsx", "Not rated")[-1] == (4, "Ann", "Cy", "a.csv: no result")


def test_seasons_are_shared(write):
    head = "Season,Player,Opponent,Score\n"
    logs = [write("a.csv", head + "Old,Ann,Bob,1"), write("b.csv", head + "New,Ann,Bob,1")]
    assert elo_xl.rate(logs, k=20, season_regression=0.5).history[1].player_before == 1505


@pytest.mark.parametrize("end", ["", ",Home goals,Away goals"])
def test_a_further_log_may_hold_only_fixtures(write, end):
    played = write("a.csv", "Date,Home,Away,HG,AG\n2024-01-01,Ash,Elm,2,0")
    to_come = write("b.csv", f"Date,Round,Home,Away{end}\n2024-02-01,2,Elm,Oak")
    result = elo_xl.rate([played, to_come], margin="on")
    (row,) = result.reading.unrated
    assert (row.log, row.reason, [*map(list, row.sides)]) == (
        "b.csv",
        "no result",
        [["Elm"], ["Oak"]],
    )
    assert "Result" not in result.notices[0]
    assert row.moment > result.reading.games.moment[0]


def test_what_is_wrong_with_one_log_names_it(two, write):
    undated = write("c.csv", "Player,Opponent,Score\nAnn,Eve,3-1")
    unsure = write("d.csv", HEAD + "02/01/2024,Ann,Bob,1")
    assert "no dates in c.csv" in elo_xl.rate([two[0], undated]).warnings[0]
    for logs, rule, words in [
        ([undated, two[0]], {"margin": "on"}, "a.csv: the rule margin"),
        ([two[0], undated], {"inactive_days": 5}, "c.csv: the rule inactive days"),
        (two, {"score_column": "Score"}, 'b.csv: there is no column "Score"'),
        ([two[0], "./a.csv"], {}, "given twice"),
        ([two[0], unsure], {}, "d.csv: dates such as"),
    ]:
        with pytest.raises(InputError, match=words):
            elo_xl.rate(logs, **rule)


def test_where_needs_a_match_in_only_one_log(write):
    other = write("b.csv", "Event,Player,Opponent,Score\nPlate,Di,Ed,1")
    result = elo_xl.rate([write("a.csv", CUP), other], where="Event=Spring Cup")
    assert [*result.ratings] == ["Ann", "Bob"]


def test_an_alias_counts_in_a_split_cell():
    log = rows("Team 1,Team 2,Winner\nBob & Ann,Cy & Di,Robert & Ann")
    result = elo_xl.rate(log, rows("Player,Also known as\nRobert,Bob"), team_separator="&", k=20)
    assert result.ratings == {"Robert": 1510, "Ann": 1510, "Cy": 1490, "Di": 1490}


def test_a_file_of_rules_as_people_save_it(write):
    log = [["Winner", "Loser"], ["Ann", "Bob"]]
    titled = write("titled.csv", "Our club,2025\n,Rule,,Value\n,k,,20\n")
    assert elo_xl.rate(log, rules=titled).ratings == {"Ann": 1510, "Bob": 1490}
    with pytest.raises(elo_xl.InputError, match="two ways"):
        elo_xl.rate(log, rules=write("grouped.csv", "start rating;1.000\n"))


def test_a_row_that_where_leaves_out_of_a_league_still_dates_the_next(run, write):
    assert run("league", write("a.csv", "Winner,Loser\nAnn,Ben"), "--capacity", 5).status == 0
    book = openpyxl.load_workbook("elo_league.xlsx")
    typed = [
        ["Hall", "Player", "Opponent", "Score", "Date"],
        ["East", "Ann", "Ben", 1, "2025-03-02"],
        ["West", "Cy", "Di", 1, "2025-03-01"],
        ["East", "Ben", "Ann", 1, None],
    ]
    for row, cells in enumerate(typed, 1):
        for column, cell in enumerate(cells, 1):
            book["Games"].cell(row, column).value = cell
    book.save("moved.xlsx")
    right = obvious_elo([("Ben", "Ann", 1), ("Ann", "Ben", 1)])
    ratings = elo_xl.rate("moved.xlsx", where="Hall=East").ratings
    assert {name: ratings[name] for name in right} == pytest.approx(right)
