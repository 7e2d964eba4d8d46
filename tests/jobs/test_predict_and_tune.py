"""predict and tune, against arithmetic written out here and against public results."""

import math
import random
import shlex

import openpyxl
import pytest

import elo_xl
from elo_xl.udfs import ELO_PREDICT
from tests.support.cases import read_csv
from tests.support.leagues import grid, obvious_elo, write_log
from tests.support.needs import mostly_slow, shared

HEADER = ["Player", "Opponent", "Score"]


def expected(lead):
    return 1 / (1 + 10 ** (-lead / 400))


def test_only_unplayed_games_are_forecast_from_the_final_ratings():
    rows = "A,B,1 / A,C, / A,BYE, / B,C,forfeit / B,A,0 / B,A,postponed / A,TBD,"
    result = elo_xl.predict([HEADER, *grid(rows)])
    now = obvious_elo([("A", "B", 1), ("B", "A", 0)])
    first, second = result.predictions
    assert (first.row, first.note, second.row, second.note) == (3, "newcomer: C", 7, "postponed")
    assert first.win == first.expected == pytest.approx(expected(now["A"] - 1500))
    assert second.expected == pytest.approx(expected(now["B"] - now["A"])) and second.draw == 0
    assert "No forecast for row 8" in " ".join(result.notices)
    assert ELO_PREDICT([HEADER, *grid(rows)])[2][6] == second.expected


@pytest.mark.parametrize("draws", [1, 5, 9, 10])
def test_the_chances_add_up_and_the_draw_falls_with_the_gap(draws):
    played = [["A", "B", 0.5 if n < draws else n % 2] for n in range(10)]
    gaps = {f"P{gap}": 1500 + gap for gap in (0, 100, 400, 1000, 200_000)}
    rows = elo_xl.predict([HEADER, *played, *(["A", p, ""] for p in gaps)], gaps, k=0).predictions
    assert rows[0].draw == pytest.approx((draws + 0.5) / 12, abs=1e-6)  # two more games, at 25%
    assert [row.draw for row in rows] == sorted({row.draw for row in rows}, reverse=True)
    for row in rows:
        assert min(row.win, row.loss) >= 0 and row.win + row.draw + row.loss == pytest.approx(1)
        assert row.win + row.draw / 2 == pytest.approx(row.expected)


def test_predict_gives_the_brier_score_of_the_games_played(run):
    # With K 400, A's win at even odds puts A 400 ahead: (0.5² + (0.5 - 10/11)²) / 2.
    log = write_log("log.csv", grid("A,B,1 / A,B,0.5 / A,B,"), HEADER)
    assert "Brier score 0.2087" in run("predict", log, "--k", 400, "-o", "report.xlsx").err
    assert "Brier score 0.2087" in str(list(openpyxl.load_workbook("report.xlsx")["Rules"].values))


def test_before_any_game_there_is_no_brier_score():
    assert "Brier" not in str(elo_xl.predict([HEADER, ["A", "B", ""]], {"A": 1600}).notices)


def test_venue_and_season_in_a_list_of_fixtures(tmp_path):
    (tmp_path / "log.csv").write_text("Season,Home,Away,Score\n2024,A,B,2-1\n")
    (tmp_path / "next.csv").write_text("Season,Home,Away,Neutral\n2024,A,B,no\n2025,A,B,yes\n")
    logs = [tmp_path / "log.csv", tmp_path / "next.csv"]
    rules = {"k": 0, "margin": "on", "home advantage": 50, "season regression": 0.25}
    rows = elo_xl.predict(logs, {"A": 1900}, rules).predictions
    assert [row.expected for row in rows] == pytest.approx([expected(450), expected(300)])


def test_more_sides_get_only_their_expected_scores():
    log = grid("Player 1,Player 2,Player 3,Winner / A,B,C,A / A,B,C,")
    rows = elo_xl.predict(log, {"A": 1900}, k=0).predictions
    weak = (0.5 + 1 / 11) / 2
    assert [row.expected for row in rows] == pytest.approx([10 / 11, weak, weak])
    assert {row.win for row in rows} == {None}


@pytest.mark.parametrize(
    ("rows", "rules", "words"),
    [
        ("A,B,1", {}, "add a row with the two names"),
        ("A,B,1 / A,a,", {}, "row 3: .* plays against itself"),
        ("A,B,1 / A,B,", {"show": "form"}, "shapes a leaderboard"),
    ],
)
def test_what_predict_refuses(rows, rules, words):
    with pytest.raises(elo_xl.InputError, match=words):
        elo_xl.predict([HEADER, *grid(rows)], **rules)


@pytest.mark.slow
def test_the_last_1000_football_results():
    games = read_csv(shared("data/international_results.csv"))
    games = [game for game in games if game["home_score"].isdigit()]
    hidden = [{**game, "home_score": "", "away_score": ""} for game in games[-1000:]]
    rows = elo_xl.predict(games[:-1000] + hidden, home_advantage=100).predictions
    leads = (int(game["home_score"]) - int(game["away_score"]) for game in games[-1000:])
    chances = [
        row.win if lead > 0 else row.loss if lead < 0 else row.draw
        for row, lead in zip(rows, leads, strict=True)
    ]
    loss = -sum(map(math.log, chances)) / 1000
    print(f"log loss {loss:.5f}")
    assert loss <= 0.8575


@pytest.mark.slow
def test_tuning_on_football():
    result = elo_xl.tune(shared("data/international_results.csv"))
    usual, tuned = result.scores
    assert usual.log_loss == pytest.approx(0.564, abs=0.001) and tuned.log_loss <= 0.553
    assert result.is_better


def steady_league():
    """Strengths never change, and the first side has 150 points in hand."""
    dice = random.Random(3)
    for _ in range(1500):
        one, other = dice.sample(range(8), 2)
        yield f"P{one}", f"P{other}", int(dice.random() < expected(40 * (one - other) + 150))


def test_tuning_finds_what_made_the_results_and_is_judged_on_the_last_fifth():
    result = elo_xl.tune([HEADER, *steady_league()])
    assert result.recommended["k"] < 20 and 110 <= result.recommended["home advantage"] <= 190
    early = elo_xl.tune([HEADER, *[*steady_league()][:1200]]).recommended
    for score, rules in zip(result.scores, (None, early), strict=True):
        later = elo_xl.rate([HEADER, *steady_league()], rules=rules).history[1200:]
        misses = [abs(game.score - game.expected) for game in later]
        assert score.log_loss == pytest.approx(-sum(math.log(1 - m) for m in misses) / 300)
        assert score.brier_score == pytest.approx(sum(m * m for m in misses) / 300)


def test_the_last_fifth_has_no_part_in_the_rules_that_it_judges():
    games = list(steady_league())
    turned = [*games[:1200], *((one, other, 0) for one, other, _ in games[1200:])]
    usual, changed = (elo_xl.tune([HEADER, *log]) for log in (games, turned))
    assert next(line for line in changed.notices if line.startswith("As a check")) in usual.notices


@pytest.mark.parametrize("name", ["rules.csv", "rules.json", "rules.xlsx"])
def test_flags_and_files_give_rate_the_same_rules(run, ratings, name):
    log = write_log("log.csv", steady_league(), ["My side", "Their side", "Score"])
    given = ["--k", 10, "--player-column", "My side", "--opponent-column", "Their side"]
    flags = shlex.split(run("tune", log, *given).out)
    assert flags[:3] == ["--k", "10", "--home-advantage"]
    assert run("tune", log, *given, "-o", name).status == 0
    assert ratings(log, "--rules", name) == ratings(log, *flags) != ratings(log, *given)


@pytest.mark.parametrize("clubs", mostly_slow([14, 400]))
def test_few_small_clubs_with_nothing_to_find_are_told_to_change(clubs):
    def club(dice):
        strengths = [dice.gauss(0, 100) for _ in range(12)]
        for one, other in (dice.sample(range(12), 2) for _ in range(150)):
            won = dice.random() < expected(strengths[one] - strengths[other])
            yield f"P{one}", f"P{other}", int(won)

    told = [elo_xl.tune([HEADER, *club(random.Random(seed))]).is_better for seed in range(clubs)]
    print(f"told to change: {sum(told) / clubs:.3f}")
    assert sum(told) <= 0.15 * clubs


@pytest.mark.slow
def test_advice_from_three_seasons_forecasts_the_next():
    kept = ("date", "season", "neutral", "team1", "team2", "score1", "score2")
    games = [{name: game[name] for name in kept} for game in read_csv(shared("data/nfl_games.csv"))]
    losses = {"default": [], "advised": []}
    for year in range(1990, 2020):
        past = [game for game in games if year - 3 <= int(game["season"]) < year]
        season = [game for game in games if int(game["season"]) == year]
        for name, rules in zip(losses, (None, elo_xl.tune(past).recommended), strict=True):
            for game in elo_xl.rate(past + season, rules=rules).history[len(past) :]:
                won, lost = math.log(game.expected), math.log(1 - game.expected)
                losses[name].append(-game.score * won - (1 - game.score) * lost)
    means = {name: sum(own) / len(own) for name, own in losses.items()}
    print(means)
    assert means["advised"] <= 0.638


def test_one_draw_does_not_make_the_next_certain_and_none_forecasts_none():
    [drawn], [won] = (
        elo_xl.predict([HEADER, ["A", "B", s], ["A", "B", ""]]).predictions for s in (0.5, 1)
    )
    assert 0.3 < drawn.draw < 0.7 and won.draw == 0


def test_a_fixture_that_was_played_or_has_no_season_is_warned_of(tmp_path):
    (tmp_path / "log.csv").write_text("Date,Season,Home,Away,Result\n2025-01-01,1,Ann,Ben,H\n")
    (tmp_path / "next.csv").write_text("Date,Home,Away\n2025-01-01,ben,Ann\n2025-01-02,Ann,Ben\n")
    logs = [tmp_path / "log.csv", tmp_path / "next.csv"]
    result = elo_xl.predict(logs, season_regression=0.5)
    again, no_season = result.warnings
    assert "row 2 of" in again and "row 3" not in again and len(result.predictions) == 2
    assert "No season is given for 2 fixtures" in no_season
    assert elo_xl.predict(logs).warnings == [again]


@pytest.mark.parametrize("header", [HEADER, ["Winner", "Loser", "Score"]])
def test_winners_listed_first_have_no_home_advantage(header):
    games = [(a, b, "2-1") if won else (b, a, "2-1") for a, b, won in steady_league()]
    assert "home advantage" not in elo_xl.tune([header, *games]).recommended


def test_margin_is_not_tried_where_it_would_drop_games():
    games = [(a, b, "3-1" if won else "L") for a, b, won in steady_league()]
    notices = " ".join(elo_xl.tune([HEADER, *games], bad_rows="skip").notices)
    assert "Rated 1,500 games" in notices and "margin" not in notices


@pytest.mark.parametrize(
    ("fixtures", "warned"),
    [
        ("Date,Time,Home,Away\n2025-02-01,15:00,Ann,Ben\n2025-02-01,17:30,Cy,Ben", False),
        ("Kick-off,Home,Away\n15:00,Ann,Ben\n17:30,Cy,Ben", False),
        ("Home,Away,Pitch\nAnn,Ben,1\nCy,Ben,2", False),
        ("Player,Opponent,H/A\nAnn,Ben,A\nCy,Ben,H", True),
        ("Player,Opponent,Venue,Result\nAnn,Ben,Away,\nCy,Ben,Home,", True),
    ],
)
def test_times_pitches_and_venues_are_not_results(tmp_path, fixtures, warned):
    (tmp_path / "log.csv").write_text("Date,Home,Away,Result\n2025-01-01,Ann,Ben,H\n")
    (tmp_path / "next.csv").write_text(fixtures)
    result = elo_xl.predict([tmp_path / "log.csv", tmp_path / "next.csv"], home_advantage=100)
    assert [row.player for row in result.predictions] == ["Ann", "Cy"]
    assert ("home advantage in every row" in " ".join(result.warnings)) == warned


def test_a_fixture_of_a_past_season_does_not_regress():
    log = grid("Season,Home,Away,Result / 1,A,B,W / 2,C,D,W / 1,A,E, / 2,A,E,")
    rows = elo_xl.predict(log, k=0, ratings={"A": 1900}, season_regression=0.5).predictions
    assert [row.player_rating for row in rows] == [1900, 1700]
    log = grid("Season,Home,Away,Result / 1,C,D,W / 2,A,B,W / 1,A,E,")
    [row] = elo_xl.predict(log, k=0, ratings={"A": 1900}, season_regression=0.5).predictions
    assert (
        row.player_rating == elo_xl.rate(log, {"A": 1900}, k=0, season_regression=0.5).ratings["A"]
    )


@pytest.mark.parametrize(
    ("log", "rules"),
    [
        ("Player,Opponent,Score,N / A,B,0.5,3 / A,B,1,7 / A,B,,1", {"count column": "N"}),
        ("Player,Opponent,Wins,Losses,Ties / A,B,4,3,3 / A,B,,,", {"scoring": "each"}),
    ],
)
def test_every_draw_of_a_row_is_counted(log, rules):
    [row] = elo_xl.predict(grid(log), rules=rules, k=0).predictions
    assert row.draw == pytest.approx(3.5 / 12, abs=1e-6)


def test_k_is_tuned_again_under_margin(monkeypatch):
    """Wide margins multiply K by about four, so the K that suits them is much lower."""
    monkeypatch.setattr("elo_xl.core.forecast.tuning.PRICE", 0)
    dice, log = random.Random(5), [HEADER]
    for _ in range(600):
        one, other = dice.sample(range(8), 2)
        lead = round(dice.gauss(12 * (one - other), 40)) or 1
        log.append([f"P{one}", f"P{other}", f"{max(lead, 0)}-{max(-lead, 0)}"])
    both, on, off = (elo_xl.tune(log, margin=each).recommended for each in (None, "on", "off"))
    assert both["margin"] == "on" and both["k"] == on["k"] < off["k"]


def test_partners_regress_in_a_new_season():
    log = grid("Season,Player,Partner,Opponent,Opponent partner,Result / 1,A,B,C,D,W / 2,A,B,C,D,W")
    found = elo_xl.rate(log, {"B": 1900, "D": 1300}, k=0, season_regression=0.5).ratings
    assert (found["B"], found["D"]) == (1700, 1400)
