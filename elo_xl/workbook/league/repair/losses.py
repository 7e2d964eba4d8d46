"""What the organiser put on our calculated sheets, or made to depend on our bookkeeping."""

import re
from collections import Counter
from collections.abc import Iterator

from openpyxl.worksheet.cell_range import CellRange

from elo_xl.cells.contents import text_of
from elo_xl.core.problems import quoted
from elo_xl.league_format.sheets import TYPED
from elo_xl.workbook.league.columns import SEED
from elo_xl.workbook.league.repair import earlier
from elo_xl.workbook.league.repair.graft import PICKING, picks_on
from elo_xl.workbook.league.repair.pairing import Pairing
from elo_xl.xlsx.grid import Formula
from elo_xl.xlsx.package.cells import Cells, areas
from elo_xl.xlsx.package.renaming import words_in
from elo_xl.xlsx.package.tree import parsed

# Where we now have formulas, an older book may have the organiser's. Ours are under our headers.
_TABLES_THAT_GROW = ("History", "Poster")
_KINDS = {
    "comments": "comments",
    "chart": "a chart",
    "chartEx": "a chart",
    "image": "a picture",
    "table": "a table",
    "pivotTable": "a pivot table",
    "ctrlProp": "a control",
    "oleObject": "an embedded object",
    "package": "an embedded file",
}


def of_sheets(pair: Pairing) -> Iterator[str]:
    for role, name in pair.present.items():
        if role in TYPED:
            continue
        part = pair.own.part_of(name)
        old = Counter(kind for kind, _ in pair.own.reached(part))
        new = Counter(kind for kind, _ in pair.fresh.reached(pair.fresh.part_of(name)))
        lost = [*dict.fromkeys(_KINDS[kind] for kind in old - new if kind in _KINDS)]
        lost += ["links"] * (b"hyperlinks>" in pair.own.read(part))
        drawings = map(pair.own.read, pair.own.linked(part, "drawing"))
        lost += ["a shape"] * any(parsed(each).findall(".//{*}sp") for each in drawings)
        if role != "Workings" and (cells := [*_typed_cells(pair, role)]):
            more = f" and {len(cells) - 8:,} more" * (len(cells) > 8)
            lost.insert(0, f"what was typed in {', '.join(cells[:8])}{more}")
        if lost:
            yield (
                f"The sheet {quoted(name)} was made anew, without {'; '.join(lost)}. "
                "Copy what you need from the old file to a sheet of your own."
            )


def _typed_cells(pair: Pairing, role: str) -> Iterator[str]:
    old = Cells(parsed(pair.own.read(pair.own.part_of(pair.present[role]))))
    grid = pair.book.sheets[role].grid
    ours = {(y, x): each for y, row in grid.cells.items() for x, (each, _) in row.items()}
    tops = {x: down.rows[0] for x, down in grid.filled}
    labels = {_wording(each) for each in ours.values() if not isinstance(each, Formula)}
    labels |= {"", _wording(earlier.TITLES.get(role))}
    older = areas((earlier.LABELS if pair.is_format_1 else earlier.FORMAT_2_LABELS).get(role, ""))
    is_reworded = role == "Help" or pair.gains_partners
    picks = picks_on(old) if role in PICKING else {}
    rows = enumerate(pair.old_values(role), 1)
    values = {(y, x): value for y, row in rows for x, value in enumerate(row)}

    def is_older(y: int, x: int) -> bool:
        return any(area.issuperset(CellRange(None, x + 1, y, x + 1, y)) for area in older)

    for (y, x), cell in old.at.items():
        if old.has_formula(y, x) and role in _TABLES_THAT_GROW:
            is_ours = _wording(values.get((SEED, x))) in labels - {""} or is_older(SEED, x)
        elif old.has_formula(y, x):
            is_ours = isinstance(ours.get((y, x)), Formula) or y >= tops.get(x, y + 1)
        else:
            is_ours = _wording(values.get((y, x))) in labels or (is_reworded and (y, x) in ours)
        if not (is_ours or (y, x) in picks or is_older(y, x)):
            yield cell.get("r")


def _wording(value: object) -> str:
    """A label may quote a count, which differs from book to book."""
    return re.sub(r"(?<= )\d[\d,]*", "0", text_of(value))


def of_formulas(pair: Pairing) -> Iterator[str]:
    """Only Workings changes its places from one book to the next."""
    unsure = set(pair.workings)
    for each in pair.own.names:
        name = each.get("name").lower()
        if name not in pair.our_names and pair.workings & words_in(each.text or ""):
            unsure.add(name)
    for sheet, words in pair.words_used.items():
        if words & unsure:
            yield (
                f"Formulas on {quoted(sheet)} read the hidden sheet Workings, whose cells may have "
                "moved. Check them, and point them at Leaderboard or History."
            )
