"""The rules that shape the table and the steps of K, against arithmetic written out here."""

from datetime import date

import pytest

import elo_xl
from elo_xl.udfs import ELO_LEADERBOARD
from tests.support.leagues import grid, obvious_elo, seeded_games

GAMES = list(seeded_games(80, 7, days=40))
LOG = [("Date", "Player", "Opponent", "Score"), *GAMES]
ALL = "change;move;form;last played;win rate;performance"


def expected(lead):
    return 1 / (1 + 10 ** (-lead / 400))


def table_at(day):
    ratings = obvious_elo(game[1:] for game in GAMES if game[0] <= day)
    return ratings, {p: sum(other > r for other in ratings.values()) for p, r in ratings.items()}


@pytest.mark.parametrize(("since", "day"), [(None, "2020-02-02"), ("2020-01-01", "2020-01-01")])
def test_the_columns_of_show(since, day):
    result = elo_xl.rate(LOG, show=ALL, since=since)
    (now, order), (then, old_order) = table_at("2021"), table_at(day)
    for row in result.leaderboard:
        name = row.player
        own = [(g.score, g.opponent_before, g.date) for g in result.history if g.player == name]
        own += [
            (1 - g.score, g.player_before, g.date) for g in result.history if g.opponent == name
        ]
        scores = [abs((name == other) - s) for _, one, other, s in GAMES if name in (one, other)]
        assert row.change == pytest.approx(now[name] - then.get(name, 1500))
        assert row.move == (old_order[name] - order[name] if name in then else None)
        assert row.form == "".join("LDW"[int(2 * score)] for score in scores[-5:])
        assert row.last_played == max(day for *_, day in own).date()
        assert row.win_rate == scores.count(1) / len(scores)
        assert sum(expected(row.performance - g[1]) for g in own) == pytest.approx(sum(scores))


def test_no_performance_after_all_wins_or_all_losses():
    rows = elo_xl.rate(grid("Winner,Loser / A,B / B,C"), show=["performance"]).leaderboard
    assert [row.performance for row in rows] == [None, pytest.approx(1500), None]


def test_notices_stay_in_the_note_of_a_wider_spill():
    rows = grid("Date,Player,Opponent,Score / 2025-01-02,A,B,1 / 2025-01-03,A,B,")
    header, first, _ = ELO_LEADERBOARD(rows, [["show", "last played; move"]])
    assert header[8:] == ["Note", "Last played", "Move"]
    assert first[8].startswith("Whole log") and first[9:] == ["2025-01-02", ""]


@pytest.mark.parametrize(("days", "ranks"), [(10, [1, 2, 3, 4]), (9, [1, 2, None, None])])
def test_inactive_players_are_listed_last(days, ranks):
    rows = grid("Date,Winner,Loser / 2025-01-01,A,B / 2025-01-11,C,D")
    table = elo_xl.rate(rows, {"A": 2000}, inactive_days=days).leaderboard
    assert [row.rank for row in table] == ranks
    assert {row.player for row in table if row.note == "inactive"} == set("AB" * (days == 9))


def test_steps_of_k_and_the_top():
    rows = [["Player", "Opponent", "Score"], *(["A", f"B{n}", 1] for n in range(7))]
    rules = {"provisional games": [2, 4], "provisional k": "40;24", "k": 16}
    history = elo_xl.rate(rows, rules=rules, top_rating=1562, top_k=10).history
    factors = [(game.player_after - game.player_before) / (1 - game.expected) for game in history]
    assert history[4].player_before < 1562 <= history[5].player_before
    assert factors == pytest.approx([40, 40, 24, 24, 16, 10, 10])


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ({"provisional_games": "6;15"}, "one provisional k for each"),
        ({"provisional_games": "15;6", "provisional_k": "40;24"}, "must rise"),
        ({"top_k": 10}, "without top rating"),
        ({"top_rating": 2400}, "without top k"),
        ({"show": "colour"}, "performance, average place"),
        ({"show": "move"}, "needs dates"),
        ({"inactive_days": 30}, "needs dates"),
        ({"since": 2025}, "a date such as"),
    ],
)
def test_a_rule_that_cannot_act(rules, words):
    with pytest.raises(elo_xl.InputError, match=words):
        elo_xl.rate(grid("Winner,Loser / A,B"), **rules)


def test_since_needs_something_to_compare(run, tmp_path):
    with pytest.raises(elo_xl.InputError, match="after the table's day"):
        elo_xl.rate(LOG, since=date(2021, 1, 5), show="move")
    (tmp_path / "log.csv").write_text("\n".join(",".join(map(str, row)) for row in LOG))
    assert "unless the rule show" in run("rate", "log.csv", "--since", "2020-01-05").err
    assert run("rate", "log.csv", "--since", "2020-01-05", "-o", "report.xlsx").status == 0
