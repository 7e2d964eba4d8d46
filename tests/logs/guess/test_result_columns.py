"""Whose result a column holds, all that a cell says, and the columns that are left over."""

import pytest

from elo_xl.values import results

PAIRS = ["Ann,Ben", "Ben,Cy", "Cy,Ann"]


@pytest.mark.parametrize(
    "header, cells, scores",
    [
        ("Home,Away,Away result", "W|D|L", [0, 0.5, 1]),
        ("Home,Away,Away won", "yes|no|no", [0, 1, 1]),
        ("Player,Opponent,Lost", "1|0|0", [0, 1, 1]),
        ("Thuis,Uit,Doelpunten uit,Doelpunten thuis", "2,0|1,1|0,3", [0, 0.5, 1]),
        ("Player,Opponent,Their score,My score", "2,0|1,1|0,3", [0, 0.5, 1]),
        ("Player,Opponent,Did you lose?", "Yes|No|No", [0, 1, 1]),
        ("Player,Opponent,Winner", "Moi|Mon adversaire|Moi", [1, 0, 1]),
        ("Player,Opponent,Gewonnen,Remis,Verloren", "x,,|,x,|,,x", [1, 0.5, 0]),
        ("Player,Opponent,Resultado", "G|E|P", [1, 0.5, 0]),
        ("Player,Opponent,Risultato", "V|P|S", [1, 0.5, 0]),
        ("Player,Opponent,Uitslag", "W|G|V", [1, 0.5, 0]),
        ("Player,Opponent,Result", "V 2-0|D 2-1|N 0-0", [1, 0, 0.5]),
        ("Player,Opponent,Result", "L|D|v", [0, 0.5]),
        ("Player,Opponent,Result", "Défaite|Sieg|Empate", [0, 1, 0.5]),
        ("Player,Opponent,Score", "6-4 3-6 (7-10)|6-7(5-7) 6-1 6-0|W 1-6 0-1 ret.", [0, 1, 1]),
        ("Player,Opponent,Score", "0-1 (won)|2-1 (0-1)|1-0 (abandoned)", [1, 1]),
        ("Player,Opponent,1st set,2nd set,3rd set", "6/1,2/6,3/6|6-0,6-0,|1-6,6-4,6-4", [0, 1, 1]),
        ("P1,P2,P1 set 1,P2 set 1,P1 set 2,P2 set 2", "6,1,6,2|1,6,2,6|6,0,4,6", [1, 0, 0.5]),
        (
            "Home,Away,Home points,Away points,Home sets,Away sets",
            "9,5,1,2|1,2,2,1|3,1,2,0",
            [0, 1, 1],
        ),
        ("Home,Away,Score,Statut", "0-0,Reporté|1-0,Joué|0-1,", [1, 0]),
        ("Winner,Loser,Status", "|agreed draw|", [1, 0.5, 1]),
        ("Winner,Loser,Notes", "tie-break|main draw|postponed from May", [1, 1, 1]),
        ("Player,Opponent,H/A,Result", "H,W 2-0|A,L 2-0|A,D 1-1", [1, 0, 0.5]),
    ],
)
def test_read_without_a_warning(read, header, cells, scores):
    assert read(header, cells) == (scores, "")


@pytest.mark.parametrize(
    "header, cells, flags, cause",
    [
        ("Player,Opponent,Result", "V|P|V", [], '"P" means different things'),
        ("Player,Opponent,Score", "6-1 2-0 ret.|6-0 6-0|0-6 0-6", [], "retirement"),
        ("Player,Opponent,Score", "2-1 (Ben)|1-0|0-1", [], "remark"),
        ("Player,Opponent,Score", "1-1 (4-3)|1-0|0-1", [], "1-1 (4-3)"),
        ("Player,Opponent,Farbe,Result", "Weiß,1-0|Schwarz,1-0|Weiß,0-1", [], '"Farbe"'),
        ("Player,Opponent,White score,Black score", "1,0|0,1|1,0", [], '"White score"'),
        ("Winner,Loser,Notes", "|agreed draw|", [], '"Status"'),
        ("Player,Opponent,Score,Info", "0-0,abgesagt|1-0,|0-1,", [], "abgesagt"),
        (
            "Player,Opponent,Wynik",
            "1|0|0.5",
            [],
            'guess that the first side has the result "Wynik"',
        ),
        ("Player,Opponent,Runde,Brett", "1,2|1,3|2,1", [], "which column holds the result"),
        (
            "Player,Opponent,Set 1,Set 2",
            "6-1,2-6|1-6,2-6|6-0,6-0",
            ["--score-column", "Set 1"],
            "Set 2",
        ),
        (
            "Home,Away,Home points,Away points,Home sets,Away sets",
            "9,5,1,2|1,2,2,1|3,1,2,0",
            ["--score-column", "Home points"],
            "Home sets",
        ),
    ],
)
def test_a_doubt_names_its_cause(read, header, cells, flags, cause):
    assert cause in read(header, cells, *flags)[1]


def test_naming_a_guessed_column_settles_it(read):
    assert read("Player,Opponent,Wynik", "1|0|0.5", "--score-column", "Wynik") == ([1, 0, 0.5], "")


@pytest.mark.parametrize(
    "cell, points", [("4-3", (4, 3)), ("L 3-1", (1, 3)), ("6-4 3-6 [8-10]", (1, 2)), ("W", None)]
)
def test_each_side_keeps_its_points(cell, points):
    assert results.in_one_cell(cell, {}).points == points
