"""The names that the Poster prints under the rule short names, in hidden columns after the page.

Python gives each player's short name when the book is written. Formulas shorten a name that is
typed later by a plainer rule, which shows less wherever it cannot tell which word is the surname.
"""

from collections.abc import Sequence

from elo_xl.cells.addresses import letter
from elo_xl.core.players.short_names import ShortNames
from elo_xl.workbook import formulas
from elo_xl.workbook.league.blocks import ON_POSTER
from elo_xl.workbook.league.columns import HEADER_ROW, TOP
from elo_xl.xlsx import style
from elo_xl.xlsx.sheet import Formula, Sheet

_TITLES = ("Printed as", "If new", "Whole name", "Short name")
_NO_WILDCARDS = {"~": "~~", "*": "~*", "?": "~?"}
_NAME = f"$C{TOP}"  # in the Poster's table


def add_to(sheet: Sheet, first_column: int, shown: ShortNames, players: Sequence[str]) -> str:
    """Add the hidden columns, and give the letter of that with each row's name for print.

    `players` are the whole names in the Poster's table today.
    """
    columns = range(first_column, first_column + len(_TITLES))
    printed, if_new, whole, short = map(letter, columns)
    for column, title in zip(columns, _TITLES, strict=True):
        sheet.put(f"{letter(column)}{HEADER_ROW}", title, style.HEADER)
    everyone = list(shown)
    for row, name in enumerate(everyone, TOP):
        # As formulas, a repair does not take them for the organiser's typing.
        sheet.put(f"{whole}{row}", Formula(formulas.text(name), name), style.PLAIN)
        sheet.put(f"{short}{row}", Formula(formulas.text(shown(name)), shown(name)), style.PLAIN)

    last = TOP + len(everyone)
    shorts = f"${short}${TOP}:${short}${last}"
    position = _position(_NAME, f"${whole}${TOP}:${whole}${last}")
    rows = range(TOP, TOP + ON_POSTER)
    plain = f'IF({_NAME}="","",IF(ISNUMBER({position}),"",{_plainly_shortened(_NAME)}))'
    sheet.fill_down(if_new, rows, plain, values=[])
    new = f"${if_new}{TOP}"
    told_apart = f'{new}&IF(ISNUMBER({_position(new, shorts)})," (new)","")'
    formula = f'IF({_NAME}="","",IF({new}="",INDEX({shorts},{position}),{told_apart}))'
    sheet.fill_down(printed, rows, formula, values=[shown(name) for name in players])
    sheet.hide_columns(columns)
    return printed


def _position(name: str, span: str) -> str:
    """Give the formula that finds a name in a column, even one with a * or a ? in it."""
    return f"MATCH({formulas.replaced(name, _NO_WILDCARDS)},{span},0)"


def _plainly_shortened(name: str) -> str:
    """Give the formula for a first word and the next one's initial, as Ann S.

    Of "Smith, Ann", SMITH Ann and ann.smith@school.org it gives only the first letter.
    """
    space = f'FIND(" ",{name}&" ")'
    first_word = f"LEFT({name},{space}-1)"
    signs = [f'ISNUMBER(FIND("{sign}",{name}))' for sign in ",@._"]
    is_unclear = f"OR({','.join(signs)},EXACT({first_word},UPPER({first_word})))"
    cases = [(is_unclear, f'LEFT({name},1)&"."'), (f"{space}>LEN({name})", name)]
    return formulas.first_of(cases, f'LEFT({name},{space}+1)&"."')
