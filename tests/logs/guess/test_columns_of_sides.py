"""Which columns are the players, and what is said of the columns that are left."""

import json
import random

import pytest

NAMES = ["Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gil", "Hal"]


def _games():
    """a (with c) meets b (with d), and scores p to q; w won and l lost."""
    chance = random.Random(5)
    for number in range(24):
        a, b, c, d, e = chance.sample(NAMES, 5)
        p, q = chance.sample(range(9), 2)
        x, y = chance.sample(["Uma", "Vic", "Wyn", "Xia", "Yan"], 2)
        winner, loser = (a, b) if p > q else (b, a)
        told = {"r": int(p > q), "w": winner, "l": loser, "yes": ("Yes", "No")[number % 2]}
        yield dict(zip("abcdepqxy", (a, b, c, d, e, p, q, x, y), strict=True)) | told


@pytest.fixture
def rate(run, tmp_path):
    def rate(header, row, *flags):
        lines = [header, *(row.format(**game) for game in _games())]
        (tmp_path / "log.csv").write_text("\n".join(filter(None, lines)), "utf-8")
        done = run("rate", "log.csv", *flags, "--format", "json")
        said = [line for line in done.err.splitlines() if done.status or line.startswith("Warn")]
        table = {row["player"]: row["rating"] for row in json.loads(done.out or "[]")}
        return pytest.approx(table), " ".join(said)

    return rate


SINGLES = "player,opponent,score", "{a},{b},{r}"
DOUBLES = "player,partner,opponent,opponent partner,score", "{a},{c},{b},{d},{r}"


@pytest.mark.parametrize(
    ("header", "row", "plain"),
    [
        ("", "{a},{b},{r}", SINGLES),
        ("Uit,Thuis,Score thuis,Score uit", "{b},{a},{p},{q}", SINGLES),
        ("North,South,South points,North points", "{a},{b},{q},{p}", SINGLES),
        ("Ton nom,Qui a perdu ?,Qui a gagné ?", "{e},{l},{w}", SINGLES),
        ("Your opponent's name,Your name,Your score,Opponent's score", "{b},{a},{p},{q}", SINGLES),
        ("Adversaire,Joueur,Result,Arbitre", "{b},{a},{r},{e}", SINGLES),
        ("Player 1,Player 2,Deck 1,Deck 2,Result,Served", "{a},{b},{x},{y},{r},{w}", SINGLES),
        ("Home,Home coach,Away,Away coach,Result", "{a},{x},{b},{y},{r}", SINGLES),
        ("oak 1,oak 2,elm 1,elm 2,elm goals,oak goals", "{a},{c},{b},{d},{q},{p}", DOUBLES),
        ("tip 1,tail 1,tip 2,tail 2,result", "{a},{c},{b},{d},{r}", DOUBLES),
        ("oak 1,oak 2,elm 1,elm 2,result", "{a},{c},{b},{d},{r}", DOUBLES),
        ("tip 1,tip 2,tail 1,tail 2,score 1,score 2", "{a},{b},{c},{d},{p},{q}", DOUBLES),
        ("tip 1,tail 1,tip 2,tail 2,score 1,score 2", "{a},{c},{b},{d},{p},{q}", DOUBLES),
    ],
)
def test_read_without_a_warning(rate, header, row, plain):
    assert rate(header, row) == (rate(*plain)[0].expected, "")


@pytest.mark.parametrize(
    ("header", "row", "cause"),
    [
        ("Lieu,Adversaire,Result", "{x},{b},{r}", '"Lieu" holds'),
        ("Side,Opponent,Result", "{yes},{b},{r}", "do not look like names"),
        ("", "{x},{b},{r}", "no name is in both"),
        ("Home,Away,Result,Home,Away,Result", "{a},{b},{r},{x},{y},{r}", "again in column D"),
        ("Winner,Loser,Also there", "{w},{l},{e}", '"Also there" was not rated'),
        ("Winner,Loser,Winner,Loser", "{w},{l},{x},{y}", "again in column C"),
        ("A first name,A surname,B first name,B surname,Score", "{a},{x},{b},{y},{r}", "whole"),
        ("Winner,Loser,Winner 2", "{w},{l},{x}", '"Winner 2" was not rated'),
        (
            "Vorname 1,Nachname 1,Vorname 2,Nachname 2,Result",
            "{a},{x},{b},{y},{r}",
            '"Nachname 1", "Nachname 2" were not used',
        ),
    ],
)
def test_the_cause_is_named(rate, header, row, cause):
    assert cause in rate(header, row)[1]


def test_clubs_between_the_pairs_leave_them_whole(rate):
    header = "Player 1,Partner 1,Club 1,Player 2,Partner 2,Club 2,Result"
    assert rate(header, "{a},{c},{x},{b},{d},{y},{r}")[0] == rate(*DOUBLES)[0].expected


def test_a_guess_can_be_confirmed(rate):
    log = "Gracz,Rywal,Result", "{a},{b},{r}"
    assert "is a guess" in rate(*log)[1]
    confirmed = rate(*log, "--player-column", "Gracz", "--opponent-column", "Rywal")
    assert confirmed == (rate(*SINGLES)[0].expected, "")


@pytest.mark.parametrize("mates", ["{c},{d}", "{x},{y}"])
def test_partners_left_out_by_flags_can_be_added(rate, mates):
    row, flags = "{a},{b}," + mates + ",{r}", ["--player-column", "A", "--opponent-column", "B"]
    assert '"Hm", "Vm" were not rated' in rate("Hs,Vs,Hm,Vm,Result", row, *flags)[1]
    flags += ["--partner-column", "Hm", "--opponent-partner-column", "Vm"]
    plain = rate("player,opponent,partner,opponent partner,score", row)[0].expected
    assert rate("Hs,Vs,Hm,Vm,Result", row, *flags) == (plain, "")


def test_two_columns_of_players_are_found_among_many_of_text(rate):
    header = "".join(f",remark {number}" for number in range(300))
    row = "".join(f",text {number} {{x}}" for number in range(300))
    assert rate("Gracz,Rywal,Result" + header, SINGLES[1] + row)[0] == rate(*SINGLES)[0].expected
