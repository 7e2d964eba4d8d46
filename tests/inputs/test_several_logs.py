"""What can go wrong only between logs."""

from pathlib import Path

import pytest

import elo_xl
from elo_xl.core.problems import Code

GAMES = [f"{one},{other}" for one in "ABCD" for other in "EFG"]


def saved(name, header, rows):
    Path(name).write_text("\n".join([header, *rows]), "utf-8")
    return name


@pytest.fixture(autouse=True)
def in_a_folder(run):
    pass


@pytest.mark.parametrize("has_dates", [True, False])
def test_games_in_two_logs_are_named_and_none_is_dropped(has_dates):
    header = "Winner,Loser" + ",Date" * has_dates
    rows = [game + f",2025-01-{day:02}" * has_dates for day, game in enumerate(GAMES, 1)]
    result = elo_xl.rate([saved("a.csv", header, rows[:9]), saved("b.csv", header, rows[3:])])
    [doubt] = [each for each in result.problems if each.code is Code.LISTED_TWICE]
    assert (doubt.rows, len(result.history)) == ([2, 3, 4, 5, 6, 7], 18)
    assert not elo_xl.rate(["a.csv", saved("c.csv", header, rows[9:])]).warnings


def test_a_league_and_its_new_season(run):
    saved("a.csv", "Winner,Loser,Date", ["Ann,Ben,2025-01-01"])
    assert run("league", "a.csv", "--capacity", 5, "-o", "old.xlsx").status == 0
    assert run("league", "old.xlsx", "--new-season", "-o", "new.xlsx").status == 0
    assert (
        "row 2 of a.csv, which then count twice" in elo_xl.rate(["a.csv", "new.xlsx"]).warnings[0]
    )
    assert "count twice" in elo_xl.rate(["new.xlsx", "old.xlsx"]).warnings[0]


def test_time_zones_order_the_logs():
    west = saved("a.csv", "Winner,Loser,Date", ["Ann,Ben,2025-01-01T10:00-05:00"])
    east = saved("b.csv", "Winner,Loser,Date", ["Cy,Di,2025-01-01T12:00+01:00"])
    history = elo_xl.rate([west, east]).history
    assert [(game.player, game.date.hour) for game in history] == [("Cy", 11), ("Ann", 15)]


def test_too_many_logs_are_refused_before_any_is_opened():
    with pytest.raises(elo_xl.InputError, match="limit of 1,000"):
        elo_xl.rate([f"{number}.csv" for number in range(1001)])


def test_copies_are_found_across_midnight():
    times = " 19:30 EST", ""
    rows = [[f"{g},2025-01-{day:02}{at}" for day, g in enumerate(GAMES, 1)] for at in times]
    logs = [saved(f"{at}.csv", "Winner,Loser,Date", own) for at, own in enumerate(rows)]
    assert "12 games of 0.csv may be here too" in str(elo_xl.rate(logs).warnings)


def test_a_letter_with_two_meanings_is_named():
    header = "Joueur,Adversaire,Résultat"
    logs = [saved("a.csv", header, ["Al,Bo,V", "Al,Cy,D"]), saved("b.csv", header, ["Bo,Cy,D"])]
    assert '"D" was read one way' in elo_xl.rate(logs).warnings[-1]
    assert not elo_xl.rate(logs, results="V=win;D=loss").warnings


def test_a_code_page_leaves_unicode_alone():
    Path("a.csv").write_text("Winner,Loser\nJiří,Ann", "cp1250")
    Path("b.csv").write_text("Winner,Loser\nJiří,Ben", "utf-8")
    assert {*elo_xl.rate(["a.csv", "b.csv"], encoding="cp1250").ratings} == {"Jiří", "Ann", "Ben"}


@pytest.mark.parametrize("columns", ["A:D", "Ann;Ben;Cy;Dee"])
def test_a_newcomer_may_join_a_grid(columns):
    logs = [saved("a.csv", "Ann,Ben,Cy", ["3,2,1"]), saved("b.csv", "Ann,Ben,Cy,Dee", ["1,,2,9"])]
    result = elo_xl.rate(logs, grid_columns=columns)
    assert (len(result.ratings), result.warnings) == (4, [])


@pytest.mark.parametrize(
    ("second", "rows"),
    [
        (GAMES[:1], [2]),
        (GAMES[-2:], [2, 3]),
        (GAMES[4:7], [2, 3, 4]),
        (GAMES[4:6], []),
        (GAMES[-1:] + ["E,A"] * 7, []),
    ],
)
def test_a_short_log_without_dates_that_repeats_another(second, rows):
    logs = [saved("a.csv", "Winner,Loser", GAMES), saved("b.csv", "Winner,Loser", second)]
    logs.append(saved("c.csv", "Winner,Loser", ["X,Y"]))
    assert [row for each in elo_xl.rate(logs).problems for row in each.rows] == rows
    assert len(elo_xl.rate(logs[::-1]).warnings) == bool(rows)


@pytest.mark.parametrize("games", [1, 2, 9])
def test_a_copy_of_a_whole_log(games):
    logs = [saved(name, "Winner,Loser", ["Ann,Ben"] * games) for name in ("a.csv", "b.csv")]
    [doubt] = elo_xl.rate(logs).problems
    assert doubt.rows == [*range(2, games + 2)]


def test_a_game_whose_result_one_log_has_corrected():
    header = "Date,Home,Away,Score"
    first = saved("a.csv", header, ["2025-01-01,Ann,Cy,1-0", "2025-01-02,Ann,Ben,2-1"])
    second = saved("b.csv", header, ["2025-01-02,Ann,Ben,2-2", "2025-01-03,Ann,Cy,0-1"])
    [doubt] = elo_xl.rate([first, second]).problems
    assert (doubt.code, doubt.rows) == (Code.LISTED_TWICE, [2])


def test_a_copy_in_another_order():
    logs = [saved("a.csv", "Winner,Loser", GAMES), saved("b.csv", "Winner,Loser", GAMES[::-1])]
    assert "12 games of a.csv may be here too" in elo_xl.rate(logs).warnings[0]


def test_a_win_in_one_log_and_a_game_to_come_in_another():
    header = "Home,Away,Result"
    logs = [saved("a.csv", header, ["Al,Bo,V", "Al,Cy,D"]), saved("b.csv", header, ["Bo,Cy,V"])]
    assert '"V" was read one way' in elo_xl.rate(logs).warnings[0]


@pytest.mark.parametrize("rule", [{"where": "Rated!=no"}, {"k column": "Rated"}])
def test_a_rule_for_a_column_that_one_log_lacks(rule):
    logs = [
        saved("a.csv", "Winner,Loser,Rated", ["Al,Bo,20"]),
        saved("b.csv", "Winner,Loser", GAMES),
    ]
    with pytest.raises(elo_xl.InputError, match=r"b\.csv: .* give them the same headers"):
        elo_xl.rate(logs, rules=rule)


def test_logs_that_are_rated_upwards_say_so():
    logs = [saved("a.csv", "Winner,Loser", ["X,Y"]), saved("b.csv", "Winner,Loser", GAMES)]
    assert "from the bottom" in str(elo_xl.rate(logs, order="reverse").notices)
    assert "from the top" in str(elo_xl.rate(logs).notices)


@pytest.mark.parametrize(
    ("names", "is_doubted"),
    [
        ("round1 round10 round2", True),
        ("2025_April 2025_März", True),
        ("round1 round2 round10", False),
        ("Jan_2026 Nov_2025", True),
        ("11_Feb 28_Jan", True),
        ("w10_York w9_Leeds", True),
        ("December January", False),
        ("Dec_2025 Jan_2026", False),
        ("14.02 07.03", False),
        ("open2 juniors1", False),
    ],
)
def test_undated_logs_whose_names_run_backwards(names, is_doubted):
    games = zip(names.split(), GAMES, strict=False)
    logs = [saved(f"{name}.csv", "Winner,Loser", [game]) for name, game in games]
    result = elo_xl.rate(logs)
    assert [f"before {logs[-1]}" in text for text in result.warnings] == [True] * is_doubted
    assert f"log after log: {', '.join(logs)}." in str(result.notices)
    assert not elo_xl.rate(logs, order="file").warnings


def test_dates_outrank_the_names_of_logs():
    logs = [
        saved(f"r{at}.csv", "Winner,Loser,Date", [f"{GAMES[at]},2025-01-0{at}"]) for at in (2, 1)
    ]
    assert not elo_xl.rate(logs).warnings


def test_only_a_missing_column_is_blamed_on_the_other_logs():
    logs = [saved(name, "Winner,Loser", GAMES[:2]) for name in ("a.csv", "b.csv")]
    with pytest.raises(elo_xl.InputError, match="named twice") as refusal:
        elo_xl.rate(logs, player_column="A", opponent_column="A")
    assert "same headers" not in str(refusal.value)


def test_games_above_the_first_date_of_a_later_log():
    first = saved("a.csv", "Winner,Loser,Date", ["Al,Bo,2025-01-01"])
    later = saved("b.csv", "Winner,Loser,Date", ["Bo,Al,", "Cy,Di,2025-02-01"])
    assert "b.csv: games with no date, in row 2," in elo_xl.rate([first, later]).warnings[0]
    cured = elo_xl.rate([first, later], order="file")
    assert ([game.player for game in cured.history], cured.warnings) == (["Al", "Bo", "Cy"], [])
    assert not elo_xl.rate([later, first]).warnings
