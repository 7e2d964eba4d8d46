"""Logs as people keep them give the clean answer, or a message that names the cause."""

from datetime import datetime

import pytest

from elo_xl.udfs import ELO_HISTORY, ELO_LEADERBOARD
from tests.support.leagues import grid, obvious_elo, ratings_in

GAMES = [("Ann", "Ben", 1), ("Ben", "Cy", 0.5), ("Cy", "Ann", 1), ("Ben", "Ann", 0)]
CLEAN = pytest.approx(obvious_elo(GAMES))
POINTS = [(4, 3), (2, 2), (10, 9), (0, 1)]


def log(header, row, results=("1", "0.5", "1", "0")):
    """The four games: {a} and {b} are names, {r} the result, {p} and {q} points, {n} a count."""
    rows = [
        row.format(a=a, b=b, r=r, p=p, q=q, n=n, w={1: a, 0: b}.get(score, "draw"))
        for n, ((a, b, score), r, (p, q)) in enumerate(zip(GAMES, results, POINTS, strict=True), 1)
    ]
    return grid(" / ".join([header] * bool(header) + rows))


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("RESULT,OPPONENT,PLAYER", "{r},{b},{a}"),
        ("Black,White,Result,WhiteElo,BlackElo", "{b},{a},{r},1700,1800"),
        ("player1,player2,result", "{a},{b},{r}"),
        ("Team A,Team B,Score A,Score B", "{a},{b},{p},{q}"),
        ("away_score,away_team,home_team,home_score", "{q},{b},{a},{p}"),
        ("Team,Score,Team,Score", "{a},{p},{b},{q}"),
        ("Home,Home goals,Away goals,Away", "{a},{p},{q},{b}"),
        ("HomeTeam,AwayTeam,HTHG,HTAG,FTHG,FTAG,B365H,B365A", "{a},{b},0,1,{p},{q},1.5,2.5"),
        (
            "home_id,away_id,home,away,home_ht_score,away_ht_score,score",
            "{n},9,{a},{b},0,1,{p}:{q}",
        ),
        ("Player,Player rating,Opponent,Opponent rating,Result", "{a},1500,{b},1600,{r}"),
        ("Player,Opponent,Score,Opponent score", "{a},{b},{p},{q}"),
        ("Team,Opponent,GF,GA", "{a},{b},{p},{q}"),
        ("Fighter 1,Fighter 2,Winner,Round", "{a},{b},{w},{n}"),
        ("match id,left,right,score,venue", "{n},{a},{b},{p} – {q},Hall"),
        ("Datum,Weiß,Schwarz,Ergebnis", "1{n}.03.2024,{a},{b},{r}"),
        ("Fecha,Local,Visitante,Goles local,Goles visitante", "2024-03-0{n},{a},{b},{p},{q}"),
        ("Nr,Heim,Gast,Ergebnis,Ort", "{n},{a},{b},{p}:{q},Halle"),
        ("日付,先手,後手,結果", "2024年3月{n}日,{a},{b},{r}"),
        ("", "{a},{b},{r}"),
        ("", "2024-03-0{n},{a},{p},{q},{b}"),
        ("", ",,{a},{b},{p}-{q}"),
        ("Club ladder / Kept by,Dana /  / Player,Opponent,Score", "{a},{b},{r} / ,,"),
    ],
)
def test_columns(header, row):
    assert ratings_in(ELO_LEADERBOARD(log(header, row))) == CLEAN


@pytest.mark.parametrize(
    ("header", "results"),
    [
        ("Player,Opponent,Result", "W D w L"),
        ("Player,Opponent,Result", "Won Tie WIN lost"),
        ("Player,Opponent,Score", '1.0 "0,5" 1.00 0.0'),
        ("White,Black,Result", "1-0 ½-½ 1:0 0–1"),
        ("White,Black,Result", "1-0 1/2-1/2 1-0 0-1"),
        ("Player,Opponent,Score", "１ ０．５ Ｗ ０－１"),
        ("White,Black,Winner", "white draw White black"),
        ("Home,Away,Result", "H D H A"),
        ("Home,Away,Result", "1 X 1 2"),
        ("model_a,model_b,winner", "model_a tie_(bothbad) model_a model_b"),
        ("Player A,Player B,Winner", "A tie A B"),
        ("Player 1,Player 2,Winner", "1 0 1 2"),
        ("Player 1,Player 2,Result", "ann draw CY Ann"),
    ],
)
def test_results(header, results):
    assert ratings_in(ELO_LEADERBOARD(log(header, "{a},{b},{r}", results.split()))) == CLEAN


@pytest.mark.parametrize(
    "dates",
    [
        "28/02/2024|1/3/2024|2/3/24|13/03/2024",
        "2/28/2024|3/1/2024|3/2/2024 9:00 PM|3/13/2024",
        "28 Feb 2024|March 1, 2024|2-Mar-24|Wed 13th March 2024",
        "28. Februar 2024|1. März 2024|2 mars 2024|13 de marzo de 2024",
        "45350|45352|45352.5|45364",
        "20240228|20240301|20240302|20240313",
        "1872-11-30|1899-12-31|1900-01-01|2024.03.13",
        "2024-03-01T09:00:00Z|2024-03-01T12:00:00+02:00|2024-03-01 10:00:01|2024-03-01 23:59",
        "1709251200|1709251201|1709251202|1709251203",
        [datetime(2024, 3, 1, hour) for hour in range(4)],
    ],
)
def test_games_are_rated_by_date_and_that_is_said(dates):
    dates = dates.split("|") if isinstance(dates, str) else dates
    rows = [[dates[index], *GAMES[index]] for index in (2, 0, 3, 1)]
    table = ELO_LEADERBOARD([["Date", "Player", "Opponent", "Score"], *rows])
    assert ratings_in(table) == CLEAN and "date order" in table[1][-1]


def test_a_row_with_no_date_takes_the_one_above():
    rows = "Date,Player,Opponent,Score / 2024-03-02,Cy,Ann,1 / ,Ben,Ann,0"
    rows += " / 2024-03-01,Ann,Ben,1 / ,Ben,Cy,0.5"
    assert ratings_in(ELO_LEADERBOARD(grid(rows))) == CLEAN


def test_day_or_month_first_is_asked_only_when_it_matters():
    def dated(*days):
        return log(
            "Date,Player,Opponent,Score",
            "{r}",
            [f"{day}/2024,{a},{b},{score}" for day, (a, b, score) in zip(days, GAMES, strict=True)],
        )

    assert ratings_in(ELO_LEADERBOARD(dated("01/03", "02/03", "03/03", "04/03"))) == CLEAN
    unsure = dated("01/02", "02/02", "01/03", "02/03")
    assert "date format" in ELO_LEADERBOARD(unsure)
    assert ratings_in(ELO_LEADERBOARD(unsure, [["date format", "dmy"]])) == CLEAN
    assert "day first" in ELO_LEADERBOARD(dated("13/02", "02/14", "02/15", "02/16"))


@pytest.mark.parametrize(
    "rows",
    [
        "Player,Partner,Opponent,Opponent partner,Score / A,B,C,D,1 / A,,C,C,0",
        "Team 1 player 1,Team 1 player 2,Team 2 player 1,Team 2 player 2,Score 1,Score 2"
        " / A,B,C,D,10,3 / A,A,C,,9,10",
        "A1,A2,B1,B2,Winner / A,B,C,D,A / A,,C,,C",
        "Winner 1,Winner 2,Loser 1,Loser 2 / A,B,C,D / C,,A,",
        "Red defence,Red attack,Blue defence,Blue attack,Red goals,Blue goals"
        " / A,B,C,D,10,3 / A,A,C,C,9,10",
    ],
)
def test_doubles(rows):
    upset = 32 / (1 + 10 ** (-32 / 400))
    wanted = {"A": 1516 - upset, "B": 1516, "C": 1484 + upset, "D": 1484}
    assert ratings_in(ELO_LEADERBOARD(grid(rows))) == pytest.approx(wanted)


def test_a_doubles_side_plays_at_its_mean():
    rows = grid("Player,Partner,Opponent,Opponent partner,Score / A,B,C,D,1")
    game = ELO_HISTORY(rows, 22, [["A", 2300]])[1]
    assert game[2:10] == pytest.approx(["A & B", "C & D", 1, 10 / 11, 1900, 1500, 1902, 1498])


@pytest.mark.parametrize("twin", ["Émile.", "Emile", "Ｅ\u0301ｍｉｌｅ", "É-mile"])
def test_names_that_only_look_alike_stay_apart_with_a_warning(twin):
    table = ELO_LEADERBOARD(grid(f"Player,Opponent,Score / Émile,Bo,1 / {twin},Bo,1"))
    assert len(table) == 4 and 'look alike, but were rated apart: "Émile" and' in table[1][-1]


def test_names_are_matched_loosely_and_shown_as_first_written():
    rows = [
        ["Zoë  Ng ", "007", 1],
        ["ZOE\u0308\u00a0NG", "7", 1],
        ["NA", "=1+1", 1],
        [7.0, "na", 0],
    ]
    table = ELO_LEADERBOARD([["Player", "Opponent", "Score"], *rows])
    assert {row[1]: row[3] for row in table[1:]} == {
        "Zoë Ng": 2,
        "007": 1,
        "7": 2,
        "NA": 2,
        "=1+1": 1,
    }


@pytest.mark.parametrize(
    "row", ["Ann,BYE,1", "Ann,,bye", "Ann,Cy,", "Ann,Cy,*", "Ann,Cy,+/-", "Ann,Cy,postponed"]
)
def test_games_that_were_not_played_are_counted(row):
    table = ELO_LEADERBOARD(log("Player,Opponent,Score", "{a},{b},{r}") + grid(row))
    assert ratings_in(table) == CLEAN and "1 row not rated" in table[1][-1]


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ("2024-03-09,Ann,Cy,wn", '"wn" is not known'),
        ("2024-03-09,Ann,Cy,2", '"2" is not known'),
        ("2024-03-09,Ann,Cy,04-Mar", "what Excel makes of a score"),
        ("2024-03-09,Ann,Cy,45385", "what Excel makes of a score"),
        ("2024-03-09,Ann,Cy,#N/A", "#N/A"),
        ("2024-03-09,#REF!,Cy,1", "#REF!"),
        ("2024-03-09,Ann,,1", "a name is missing"),
        ("2024-03-09,Ann,ANN,1", "plays against itself"),
        ("2024-02-30,Ann,Cy,1", '"2024-02-30" cannot be read'),
    ],
)
def test_a_bad_row_is_named_or_on_request_skipped(row, words):
    rows = log("Date,Player,Opponent,Score", "2024-03-0{n},{a},{b},{r}") + grid(row)
    refusal = ELO_LEADERBOARD(rows)
    assert refusal.startswith("Invalid inputs: row 6: ") and words in refusal
    table = ELO_LEADERBOARD(rows, [["bad rows", "skip"]])
    assert ratings_in(table) == CLEAN and "bad row: 1" in table[1][-1]


def test_the_most_direct_evidence_wins_and_a_contradiction_is_reported():
    table = ELO_LEADERBOARD(log("Home,Away,Home goals,Away goals,Winner", "{a},{b},{q},{p},{w}"))
    assert ratings_in(table) == CLEAN and "contradicts" in table[1][-1]


@pytest.mark.parametrize(
    ("header", "row", "rule"),
    [
        ("Uno,Due,Tre,Quattro", "{a},{b},{r},{q}-{p}", "score column"),
        ("Player,Opponent,Venue", "{a},{b},Hall", "score column"),
        ("Player 1,Player 2,Player 3,Player 4,Score", "{a},{b},Di,Ed,{r}", "partner column"),
    ],
)
def test_unclear_columns_are_refused_with_the_rule_that_settles_them(header, row, rule):
    assert rule in ELO_LEADERBOARD(log(header, row))


def test_columns_are_named_by_header_or_letter():
    rows = log("Uno,Due,Tre,Quattro", "{b},{a},{r},{q}-{p}")
    rules = [["Player_Column", "B"], ["opponent column", "uno"], ["score-column", "Tre"]]
    assert ratings_in(ELO_LEADERBOARD(rows, rules)) == CLEAN
    assert 'no column "Cinque"' in ELO_LEADERBOARD(rows, [["score column", "Cinque"]])
