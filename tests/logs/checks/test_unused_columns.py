"""Columns and names that could change a table are used or named, and each cure works."""

import pytest

PAIRS = ["Ann,Ben", "Ben,Cy", "Cy,Dee", "Dee,Ann"]


@pytest.mark.parametrize(
    "header, cells, scores",
    [
        ("Score,Status", "1-0,FT|0-0,NS|0-0,Scheduled|0-2,Finished", [1, 0]),
        ("Result,State", "W,Ohio|L,Utah|W,Ohio|W,Iowa", [1, 0, 1, 1]),
        ("Result,Rated,Void", "W,yes,|L,yes,no|,no,x|W,yes,", [1, 0, 1]),
        ("Score,Penalties", "1-0,4|1-1,2|0-2,6|3-0,2", [1, 0.5, 0, 1]),
        ("Result,Month,Day", "W,11,3|L,12,1|W,1,5|W,1,9", [1, 0, 1, 1]),
        ("Result", "beat|lost to|drew with|beats", [1, 0, 0.5, 1]),
        ("W/L,Score", "W,11-3|L,11-8|L,11-9|W,11-0", [1, 0, 0, 1]),
        ("G1 Home,G1 Away,G2 Home,G2 Away", "9,1,9,2|1,9,2,9|9,1,1,9|9,0,9,0", [1, 0, 0.5, 1]),
    ],
)
def test_read_with_no_warning(read, header, cells, scores):
    assert read(f"Home,Away,{header}", cells) == (scores, "")


@pytest.mark.parametrize(
    "header, cells",
    [
        ("Status", "Confirmed|Disputed|Confirmed|Confirmed"),
        ("Status", "Done|Pending|Done|Done"),
        ("Gespielt", "ja|nein|ja|ja"),
        ("is_rated", "1|0|1|1"),
        ("Void", "|x||"),
        ("deleted_at", "|2025-06-01||"),
        ("Rigori", "|5-4||"),
    ],
)
def test_a_mark_beside_a_rated_game_is_named(read, header, cells):
    cells = "|".join(map(",".join, zip("WDLW", cells.split("|"), strict=True)))
    said = read(f"Home,Away,Result,{header}", cells)[1]
    assert f'"{header}" says' in said and '"Ben" against "Cy"' in said
    assert read("Home,Away,Result,Other", cells) == ([1, 0.5, 0, 1], "")


@pytest.mark.parametrize("name", ["Ann (1509)", "[2] Ann", "<b>Ann</b>", "**Ann**"])
def test_a_name_with_an_addition_is_named(read, name):
    said = read("Home,Away,Result", "W|L", pairs=["Ann,Ben", f"{name},Cy"])[1]
    assert f'rated apart: "Ann" and "{name}"' in said


@pytest.mark.parametrize(
    "header, cells",
    [
        ("Jahr,Monat,Tag", "2025,1,9|2025,1,2|2024,12,30|2024,3,1"),
        ("Monat,Tag", "1,9|1,2|12,30|12,1"),
        ("Year,Month", "2025,May|2025,April|2025,March|2025,January"),
        ("Match no", "40|39|37|36"),
        ("Termin", "02.05.|28.04.|24.04.|20.04."),
        ("Termin", "2 May|28 April|24 April|20 April"),
        ("When", "2 days ago|3 days ago|4 days ago|5 days ago"),
    ],
)
def test_newest_first_is_named_and_cured(read, header, cells):
    rows = list(map(",".join, zip("WWDL", cells.split("|"), strict=True)))
    header = f"Home,Away,Result,{header}"
    assert "to reverse" in read(header, "|".join(rows))[1]
    assert read(header, "|".join(rows), "--order", "reverse") == ([0, 0.5, 1, 1], "")
    assert "backwards" not in read(header, "|".join(rows[::-1]))[1]


def test_black_before_white(read):
    log = "Black,White,Result", "1-0|1-0|0-1|1-0"
    assert '"Black" stands first' in read(*log)[1]
    assert read(*log, "--player-column", "Black") == ([1, 1, 0, 1], "")


def test_a_column_that_names_the_loser(read):
    log = "Oyuncu 1,Oyuncu 2,Kaybeden", "Ann|Cy|Dee|Dee"
    assert "--loser-column" in read(*log)[1]
    assert read(*log, "--loser-column", "Kaybeden") == ([0, 1, 1, 0], "")


def test_winner_and_loser_under_unknown_headers(read):
    log = "Häviäjä,Voittaja,Pvm", "2025-03-01|2025-03-02|2025-03-03|2025-03-04"
    cure = "set winner column (--winner-column) and loser column (--loser-column)"
    assert cure in read(*log)[1]
    assert read(*log, "--winner-column", "B", "--loser-column", "A") == ([1] * 4, "")


def test_p_is_a_loss_unless_one_player_may_be_unbeaten(read):
    log = "Giocatore,Avversario,Esito", "|".join("VVP" * 4)
    assert read(*log, pairs=PAIRS * 3) == ([1, 1, 0] * 4, "")
    assert "different things" in read(*log, pairs=["Ann,Ben"] * 12)[1]
