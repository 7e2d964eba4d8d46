"""Reading the cells of a saved sheet, in the forms that Excel, LibreOffice and openpyxl write."""

import pytest

from elo_xl.xlsx.package.cells import Cells, value_in, without_formula_cells
from elo_xl.xlsx.package.parts import MAIN_NAMESPACE
from elo_xl.xlsx.package.tree import parsed

STRINGS = parsed(
    f'<sst xmlns="{MAIN_NAMESPACE}"><si><t>_x005F_x0041_</t></si>'
    "<si><r><t>An</t></r><r><t>n</t></r><rPh><t>an</t></rPh></si></sst>".encode()
)


def sheet_with(cells):
    rows = f'<sheetData><row r="5">{cells}</row></sheetData>'
    return f'<worksheet xmlns="{MAIN_NAMESPACE}">{rows}</worksheet>'.encode()


def test_formulas_are_taken_out_but_values_and_arrays_stay():
    sheet = sheet_with(
        '<c r="A5" s="1"/>'
        '<c r="B5" s="1" t="str"><f aca="false">A5&amp;"/"</f><v>/</v></c>'
        '<c r="C5"><f t="shared" ref="C5:D5" si="0">A5</f><v>0</v></c>'
        '<c r="D5"><f t="shared" si="0"/><v>0</v></c>'
        '<c r="E5"><f aca="false" t="array" ref="E5:F5">A5:B5</f><v>0</v></c>'
        '<c r="F5"><v>7</v></c>'
        '<c r="AA5"><f>A5</f><v/></c>'
    )
    left, taken = without_formula_cells(sheet, below=4)
    assert taken == [(5, 1), (5, 2), (5, 3), (5, 26)]
    assert list(Cells(parsed(left)).at) == [(5, 0), (5, 4), (5, 5)]
    assert without_formula_cells(sheet, below=5) == (sheet, [])


@pytest.mark.parametrize(
    ("cell", "value"),
    [
        ('<c t="s"><v>0</v></c>', "_x0041_"),
        ('<c t="s"><v>1</v></c>', "Ann"),
        ('<c t="inlineStr"><is><t>Bo</t></is></c>', "Bo"),
        ('<c t="str"><f>A1</f><v>007</v></c>', "007"),
        ('<c t="e"><v>#N/A</v></c>', "#N/A"),
        ('<c t="b"><v>0</v></c>', False),
        ("<c><v>1.5E+3</v></c>", 1500.0),
        ('<c s="3"/>', ""),
    ],
)
def test_a_cell_gives_what_it_stores(cell, value):
    found = value_in(Cells(parsed(sheet_with(cell))).at[5, 0], list(STRINGS))
    assert (found, type(found)) == (value, type(value))
