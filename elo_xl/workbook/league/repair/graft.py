"""Putting our sheets and names into the organiser's file."""

from copy import deepcopy

from elo_xl.core.cures import Mend
from elo_xl.core.problems import Code, Problem
from elo_xl.workbook.league.contents import Loss
from elo_xl.workbook.league.repair.book_pair import BookPair
from elo_xl.workbook.league.repair.sheet_pair import DAYS_TO_1904, counts_from_1904
from elo_xl.xlsx.package.cells import Cells, areas
from elo_xl.xlsx.package.parts import (
    LINK_ID,
    MAIN,
    WORKBOOK,
    Element,
    add,
    find_or_add,
    kind_of,
    remove,
)
from elo_xl.xlsx.package.shared import Shared
from elo_xl.xlsx.package.tree import parsed

Picks = dict[tuple[int, int], Element]  # cells in which something was chosen, by row and column

SHEETS_WITH_PICKS = ("Profile", "Preview")
# The order in which Excel needs the first children of a workbook's XML.
_WORKBOOK_ORDER = (
    "fileVersion fileSharing workbookPr workbookProtection bookViews sheets functionGroups "
    "externalReferences definedNames calcPr"
)
# By the kind of a part that has to go, the warning about it.
_CANNOT_STAY = {
    "vbaProject": Loss(
        Code.LEAGUE_PART, "The macros were not kept, since an .xlsx file cannot hold any."
    ),
    "origin": Loss(
        Code.LEAGUE_PART,
        "The digital signature was not kept, since the file has changed.",
        cures=[Mend("sign it again")],
    ),
}


def drop_outdated_parts(pair: BookPair) -> list[Problem]:
    """Take out of the organiser's file what would be wrong after a repair, and give any warnings.

    The order of calculation and the list of titles go silently, and macros and a digital signature
    with a warning. The file is marked as a plain .xlsx made by elo_xl.
    """
    old = pair.old
    warnings: list[Problem] = []
    for link, part in [*old.links(""), *old.links(WORKBOOK)]:
        kind = kind_of(link)
        if kind == "calcChain":
            old.drop(part)
        elif kind in _CANNOT_STAY:
            old.drop(part)
            warnings.append(_CANNOT_STAY[kind])
    old.forget_type("vbaProject")
    old.take_type(WORKBOOK, pair.fresh, WORKBOOK)
    old.sign()
    for part in old.linked("", "extended-properties"):
        properties = old.edit(part)
        remove(*properties.findall("{*}HeadingPairs"))
        remove(*properties.findall("{*}TitlesOfParts"))
    return warnings


def set_calculation(pair: BookPair) -> list[Problem]:
    """Have the file calculate on opening, automatically and with every digit. Warn of a change."""
    calculation = find_or_add(pair.old.edit(WORKBOOK), "calcPr", _WORKBOOK_ORDER)
    calculation.set("fullCalcOnLoad", "1")
    old_mode = calculation.attrib.pop("calcMode", "")
    had_full_precision = calculation.attrib.pop("fullPrecision", "") not in ("0", "false")
    warnings = []
    if old_mode == "manual":
        text = "Calculation was set to manual, and is now automatic, as a live league needs."
        warnings.append(Problem(Code.LEAGUE_PART, text))
    if not had_full_precision:
        text = "Precision as displayed was switched off, since it would round the ratings."
        warnings.append(Problem(Code.LEAGUE_PART, text))
    return warnings


def replace_sheet(pair: BookPair, shared: Shared, role: str) -> None:
    """Put the fresh league's sheet `role`, such as Leaderboard, into the organiser's file.

    It replaces any old one, and keeps what was chosen in that one's dropdowns. `shared` copies its
    styles and texts across.
    """
    old = pair.old
    name = pair.new_sheets[role]
    picks: Picks = {}
    if role in pair.old_sheets:
        old_part = old.part_of(name)
        if role in SHEETS_WITH_PICKS:
            picks = picks_on(Cells(parsed(old.read(old_part))))
        old.drop(old_part)
    else:
        _add_to_list_of_sheets(pair, role)
    part = old.adopt(pair.fresh, pair.fresh.part_of(name))
    xml = shared.renumbered(old.read(part))
    # With two tabs selected, typing would go into both.
    old.put(part, xml.replace(b' tabSelected="1"', b"", 1))
    old.sheets[name].set(LINK_ID, old.link(WORKBOOK, "worksheet", part))
    if picks:
        _restore_picks(Cells(old.edit(part)), picks, _has_values_for(picks, pair, role))
    if counts_from_1904(old):
        styles = {shared.style(str(number)) for number in pair.book.sheets[role].date_styles()}
        _shift_dates(Cells(old.edit(part)), styles)


def _shift_dates(sheet: Cells, date_styles: set[str]) -> None:
    """Count a fresh sheet's dates from 1904, as the organiser's file does, and not from 1900."""
    for cell in sheet.at.values():
        value = cell.find(f"{MAIN}v")
        is_number = cell.get("t") is None and value is not None and value.text
        if is_number and cell.get("s") in date_styles:
            value.text = str(float(value.text) - DAYS_TO_1904)


def picks_on(sheet: Cells) -> Picks:
    """Give the cells that have a dropdown and are not empty, by row and column."""
    dropdowns = sheet.root.iterfind(f"{MAIN}dataValidations/*[@type='list']")
    ranges = [area for dropdown in dropdowns for area in areas(dropdown.get("sqref"))]
    picks = {}
    for place, cell in sheet.at.items():
        if sheet.is_filled(*place):
            address = areas(cell.get("r"))[0]
            if any(area.issuperset(address) for area in ranges):
                picks[place] = cell
    return picks


def _has_values_for(picks: Picks, pair: BookPair, role: str) -> bool:
    """Say whether the fresh sheet was built with these picks, so that its stored values are theirs.

    It was, unless the old sheet was found only by its looks.
    """
    grid = pair.book.sheets[role].grid
    return all(grid.value(row, column) for row, column in picks)


def _restore_picks(sheet: Cells, picks: Picks, keeps_values: bool) -> None:
    """Write into a fresh sheet the very cells in which the organiser had picked, even formulas.

    Unless it `keeps_values`, those stored with its formulas are cleared, as they are for others.
    """
    if not keeps_values:
        for formula in sheet.root.iter(f"{MAIN}f"):
            formula.parent.set("t", "str")
            formula.parent.find(f"{MAIN}v").text = None
    for (row, column), pick in picks.items():
        cell = sheet.write(row, column, value=None, kind=None)
        cell.extend(deepcopy(pick))
        if pick.get("t"):
            cell.set("t", pick.get("t"))


def _add_to_list_of_sheets(pair: BookPair, role: str) -> None:
    """Add a tab to the organiser's file for our sheet `role`, which it lacks. No cells come yet."""
    root = pair.old.edit(WORKBOOK)
    position = _position_for(pair, role)
    # These attributes name a sheet by its position, and the later sheets move up by one.
    for element in root.iter():
        for attribute in ("localSheetId", "activeTab"):
            named_position = int(element.get(attribute, -1))
            if named_position >= position:
                element.set(attribute, str(named_position + 1))
    entries = root.find(f"{MAIN}sheets")
    name = pair.new_sheets[role]
    number = 1 + max(int(entry.get("sheetId")) for entry in entries)
    state = pair.fresh.sheets[name].get("state")
    new_entry = add(entries, "sheet", name=name, sheetId=str(number), state=state)
    entries.insert(position, new_entry)


def _position_for(pair: BookPair, role: str) -> int:
    """Give the position among the old file's tabs, from 0, at which to add our sheet `role`.

    That is just after the sheet that it follows in a new league.
    """
    roles = list(pair.book.workbook.sheetnames)
    present = list(pair.old.sheets)
    for earlier_role in reversed(roles[: roles.index(role)]):
        name = pair.new_sheets[earlier_role]
        if name in present:
            return present.index(name) + 1
    return 0


def replace_names(pair: BookPair) -> None:
    """Put the fresh league's defined names in place of those that were ours."""
    sheets = list(pair.old.sheets)
    fresh_sheets = list(pair.fresh.sheets)
    kept_sheets = {pair.new_sheets[role] for role in pair.kept_roles}
    replaced_positions = {sheets.index(name) for name in fresh_sheets if name not in kept_sheets}
    _remove_our_names(pair, replaced_positions)

    defined_names = find_or_add(pair.old.edit(WORKBOOK), "definedNames", _WORKBOOK_ORDER)
    for fresh_name in pair.fresh.names:
        defined_name = deepcopy(fresh_name)
        position = defined_name.get("localSheetId")
        if position:
            sheet = fresh_sheets[int(position)]
            if sheet in kept_sheets:  # how it prints is the organiser's to say
                continue
            defined_name.set("localSheetId", str(sheets.index(sheet)))
        defined_names.append(defined_name)


def _remove_our_names(pair: BookPair, replaced_positions: set[int]) -> None:
    """Remove our defined names from the organiser's file, to make way for the fresh ones.

    One that a fresh league lacks stays if the organiser's formulas use it. The print areas and the
    like of the sheets at `replaced_positions` go too.
    """
    used = {word for words in pair.words_used.values() for word in words}
    for defined_name in pair.retired_names:
        if defined_name.get("name").lower() not in used:
            remove(defined_name)
    replaced = {str(position) for position in replaced_positions}
    for defined_name in pair.old.names:
        name = defined_name.get("name").lower()
        position = defined_name.get("localSheetId")
        if position is None:
            is_ours = name in pair.our_names
        else:
            is_built_in = "_xlnm." in name  # as a print area is
            is_ours = is_built_in and position in replaced
        if is_ours:
            remove(defined_name)
