"""Bringing Games, Players and Settings up to date where they stand, cell by cell."""

from elo_xl.core.cures import Mend
from elo_xl.core.problems import Code, Problem, first_few, quoted
from elo_xl.workbook.league.contents import Loss
from elo_xl.workbook.league.repair.book_pair import BookPair
from elo_xl.workbook.league.repair.guards import Guards
from elo_xl.workbook.league.repair.lists import renew_list
from elo_xl.workbook.league.repair.settings import renew_settings
from elo_xl.workbook.league.repair.sheet_pair import SheetPair
from elo_xl.xlsx.package.shared import Shared

_MOST_CELLS_NAMED = 8


def renew(pair: BookPair, shared: Shared, role: str) -> list[Problem]:
    """Bring the organiser's Games, Players or Settings up to date, and give any warnings.

    `role` says which. Its cells, validations and conditional formats are renewed in place, and
    `shared` copies the styles and texts that they need.
    """
    sheet = SheetPair(pair, shared, role)
    if role == "Settings":
        placing, warnings = renew_settings(sheet)
    else:
        placing, warnings = renew_list(sheet)

    guards = Guards(pair, sheet.old.root, sheet.fresh.root, placing)
    guards.renew_validations()
    guards.renew_conditional_formats(shared)

    for area in sheet.old.lost_arrays:
        cause = (
            f"The array formula in {area} on {quoted(sheet.name)} was replaced by its values, "
            "since one of its cells had to change."
        )
        cure = Mend("make that change in its source", when="to keep it")
        warnings.append(Loss(Code.LEAGUE_PART, cause, cures=[cure]))
    if role == "Games" and sheet.lost_formulas and not sheet.old.lost_arrays:
        cells = first_few(sheet.lost_formulas, ", ", _MOST_CELLS_NAMED)
        text = f"On {quoted(sheet.name)}, a new value replaced the formula in {cells}."
        warnings.append(Loss(Code.LEAGUE_PART, text))
    return warnings
