"""A filled-down formula, written out for another of its cells."""

import pytest

from elo_xl.xlsx.package.shifting import shifted


@pytest.mark.parametrize(
    ("formula", "two_down_one_across"),
    [
        ("A2+$A2+A$2+$A$2", "B4+$A4+B$2+$A$2"),
        ("SUM(Games!A2:Games!B2)", "SUM(Games!B4:Games!C4)"),
        ("SUM('Al''s A1'!A2:'Al''s A1'!Z2)", "SUM('Al''s A1'!B4:'Al''s A1'!AA4)"),
        ("SUM(G2:INDEX(G:$G,ROW()),2:$3)", "SUM(H4:INDEX(H:$G,ROW()),4:$3)"),
        ("IF(A2,#SPILL!,IF(A3,#CALC!,#DIV/0!))", "IF(B4,#SPILL!,IF(B5,#CALC!,#DIV/0!))"),
        ('A2&"A2 ""B2"" it\'s"&A2', 'B4&"A2 ""B2"" it\'s"&B4'),
        ("LOG10(A2)*1E5*1.5E+3", "LOG10(B4)*1E5*1.5E+3"),
        ("Games!K_factor+Round1+ZZZ1+A1.b+A2", "Games!K_factor+Round1+ZZZ1+A1.b+B4"),
        (
            "Fees[[#This Row],[Q1]]+Fees[Al''s '[Q2']]+A2",
            "Fees[[#This Row],[Q1]]+Fees[Al''s '[Q2']]+B4",
        ),
        ("SUM(Jan:Mar!A2,[1]Games!A2)", "SUM(Jan:Mar!B4,[1]Games!B4)"),
        ("XFD1048576", "A2"),
    ],
)
def test_only_references_without_a_dollar_move(formula, two_down_one_across):
    assert shifted(formula, rows=2, columns=1) == two_down_one_across
