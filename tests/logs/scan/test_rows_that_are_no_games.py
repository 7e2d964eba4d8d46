"""Rows that are no games are left out or named, and games that resemble them are rated."""

import json

import pytest

from elo_xl.udfs import ELO_LEADERBOARD
from tests.support.leagues import grid, obvious_elo

WINS = ["Ida Jon", "Kai Ida", "Jon Lea", "Lea Kai", "Ida Lea", "Kai Jon", "Jon Ida", "Max Kai"]
GAMES = [(*pair.split(), 1) for pair in WINS]
RIGHT = pytest.approx(obvious_elo(GAMES))
WON = [f"{a},{b}" for a, b, _ in GAMES]
SCORED = [f"{a},{b},1" if n % 2 else f"{b},{a},0" for n, (a, b, _) in enumerate(GAMES)]
TWICE = [(n, row) for n, (a, b, _) in enumerate(GAMES, 1) for row in (f"{a},{b},W", f"{b},{a},L")]
HEADER = "Player,Opponent,Result"


@pytest.fixture
def rate(run, tmp_path):
    def rate(rows, *flags):
        path = tmp_path / "log.csv"
        path.write_bytes(rows if isinstance(rows, bytes) else "\n".join(rows).encode())
        done = run("rate", path, "--format", "json", *flags)
        ratings = {row["player"]: row["rating"] for row in json.loads(done.out or "[]")}
        warned = " ".join(line for line in done.err.splitlines() if line.startswith("Warning:"))
        return ratings, warned, done.err

    return rate


@pytest.mark.parametrize(
    ("header", "games", "stray"),
    [
        ("Winner,Loser", WON, " WINNER,loser"),
        ("Winner,Loser", WON, "Gesamt:,8"),
        ("Winner,Loser", WON, "Jornada 2,"),
        ("Winner,Loser", WON, "Ida,Freilos"),
        (HEADER, SCORED, "PLAYER,OPPONENT,RESULT"),
        (HEADER, SCORED, "Totaal,,4"),
        (HEADER, SCORED, "Ida,[half-point bye],0.5"),
        (HEADER, SCORED, "TBD,TBD,"),
        (HEADER, SCORED, ",,(points)"),
    ],
)
def test_a_stray_row_is_left_out_with_a_notice(rate, header, games, stray):
    ratings, warned, said = rate([header, *games[:4], stray, *games[4:]])
    assert ratings == RIGHT and not warned and "see row 6" in said


@pytest.mark.parametrize("name", ["TBD", "?", "–", "n/a", "Winner of game 3", "Sieger Spiel 2"])
def test_a_result_against_a_placeholder_is_named(rate, name):
    ratings, warned, _ = rate([HEADER, *SCORED, f"Ida,{name},1"])
    assert ratings == RIGHT and name in warned and "row 10" in warned


@pytest.mark.parametrize("name", ["NA", "007", "42", "Total", "Winner", "Bye Bye Birdie", "Nan"])
def test_an_odd_name_stays_a_player(rate, name):
    ratings, warned, _ = rate([HEADER, *(row.replace("Kai", name) for row in SCORED)])
    assert ratings[name] == pytest.approx(obvious_elo(GAMES)["Kai"]) and not warned


def test_a_row_of_units_is_no_game_but_names_in_brackets_are(rate):
    assert rate(["Winner,Loser", "(who won),(who lost)", *WON])[:2] == (RIGHT, "")
    assert "Rated 2 games" in rate(["Winner,Loser", "[a],[b]", "[b],[a]"])[2]


def test_games_above_the_header_are_named(rate):
    assert "rows 1, 2" in rate([*WON[:2], "Winner,Loser", *WON[2:]])[1]


def test_a_table_below(rate):
    ratings, warned, _ = rate(["Winner,Loser", *WON, "", "Joueur,Victoires", "Ida,2", "Jon,2"])
    assert ratings == RIGHT and "row 11" in warned
    assert "rows 11, 12" in rate(["Winner,Loser", *WON, "Pelaaja,Voitot", "Ida,2", "Jon,3"])[1]


@pytest.mark.parametrize("nobody", ["-", "n/a", "0"])
def test_no_partner(rate, nobody):
    rows = [f"{row},{nobody},{nobody}" for row in SCORED]
    flags = "--partner-column", "D", "--opponent-partner-column", "E"
    assert rate([f"{HEADER},Partner,Opponent partner", *rows], *flags)[:2] == (RIGHT, "")


def test_a_partner_numbered_zero_is_a_player(rate):
    assert "0" in rate([f"{HEADER},Partner,Opponent partner", "5,6,W,0,7", "7,5,L,6,0"])[0]
    rows = [f"{HEADER},Partner,Opponent partner", "5,6,W,0,-", "7,5,L,6,8"]
    assert "0" in rate(rows)[0]


@pytest.mark.parametrize("title", ["Game ID", "Spielnummer", "match_no"])
@pytest.mark.parametrize("rows", [TWICE, TWICE[::2] + TWICE[1::2]])
def test_an_id_proves_that_a_game_is_listed_twice(rate, title, rows):
    assert rate([f"{title},{HEADER}", *(f"{n},{row}" for n, row in rows)])[:2] == (RIGHT, "")


@pytest.mark.parametrize(
    "rows",
    [
        [HEADER, *(row for _, row in TWICE)],
        [HEADER, *sorted(row for _, row in TWICE)],
        ["Winner,Loser", *(row for row in WON for _ in range(2))],
    ],
)
def test_without_an_id_it_is_a_warning(rate, rows):
    _, warned, said = rate(rows)
    assert "twice" in warned and "Rated 16 games" in said


@pytest.mark.parametrize(("slips", "rated"), [(1, "Rated 9 games"), (2, "Rated 16 games")])
def test_listings_that_disagree_are_named(rate, slips, rated):
    rows = [f"{n},{row.replace(',L', ',W') if n <= slips else row}" for n, row in TWICE]
    _, warned, said = rate([f"Game ID,{HEADER}", *rows])
    assert "different results" in warned and "see rows 2, 3" in warned and rated in said
    _, warned, said = rate([f"Game ID,{HEADER}", *rows], "--ignore-columns", "Game ID")
    assert "different results" not in warned and "Rated 16 games" in said


def test_two_games_of_a_match_are_both_rated(rate):
    rows = [f"{n},{row.replace(',L', ',W') if n % 2 else row}" for n, row in TWICE]
    _, warned, said = rate([f"Match,{HEADER}", *rows])
    assert "Rated 16 games" in said and not warned


@pytest.mark.parametrize("header", ["Koti,Vieras,Tulos,2025", "0,1,2"])
def test_a_header_with_a_number_is_no_game(rate, header):
    assert rate([header, *SCORED])[0] == RIGHT


def test_one_game_is_read_back_but_not_in_a_spill(rate):
    rows = ["Date,Player,Opponent,Result", "2025-02-20,Ida,Jon,D", "2025-02-21,Ida,Kai,L"]
    assert rate(rows)[2].splitlines()[1] == "Row 3 was read as: Kai beat Ida on 2025-02-21."
    assert "read as" not in str(ELO_LEADERBOARD(grid(" / ".join(rows))))


def test_skipping_is_advised_only_for_a_few_rows(rate):
    assert "--bad-rows" in rate([HEADER, *SCORED, "Ida,Jon,oops"])[2]
    rows = [f"Date,{HEADER}", *(f"week {n},{row}" for n, row in enumerate(SCORED))]
    rows[1:4] = [f"2025-01-1{n + 3},{row}" for n, row in enumerate(SCORED[:3])]
    said = rate(rows)[2]
    assert "--bad-rows" not in said and "--date-column" in said
    assert rate(rows, "--date-column", "none")[0] == RIGHT
    assert "5 of 8 rows" in rate(rows, "--bad-rows", "skip")[1]


def test_encodings(rate):
    western = f"{HEADER}\nJosé,Jon,W\nJörg,RENÉ’s,L\n".encode("cp1252")
    _, warned, said = rate(western)
    assert "not Unicode" in said and not warned
    assert '"José"' in rate(western + "José,Jon,L\n".encode())[1]


def test_a_short_log_with_no_header_may_have_a_bad_row(rate):
    ratings, _, said = rate(["Ida,Jon,1", "Jon,jon,1"], "--bad-rows", "skip")
    assert ratings == {"Ida": 1516, "Jon": 1484} and "Skipped row 2" in said


def test_a_bye_is_not_counted_among_the_results(rate):
    rows = ["Ida,Jon,won", "Kai,BYE,won", "Kai,TBD,won", "Jon,Kai,lost", "Kai,Ida,won"]
    assert "won: win, 2; lost: loss, 1" in rate([HEADER, *rows])[2]


def test_games_whose_rows_are_sorted_by_player_are_rated_by_number(rate):
    rows = ["2,Ida,2", "1,Ida,1", "2,Jon,1", "1,Jon,2"]
    ratings, warned, said = rate(["Game,Player,Place", *rows])
    assert ratings == pytest.approx(obvious_elo([("Ida", "Jon", 1), ("Jon", "Ida", 1)]))
    assert not warned and "rated by date and number" in said
