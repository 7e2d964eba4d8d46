"""Putting our sheets and names into the organiser's file."""

from collections.abc import Iterator
from copy import deepcopy

from elo_xl.league_format.sheets import TYPED
from elo_xl.workbook.league.repair.pairing import Pairing
from elo_xl.xlsx.package.cells import Cells, areas
from elo_xl.xlsx.package.parts import LINK_ID, MAIN, WORKBOOK, Element, add, child, kind_of, remove
from elo_xl.xlsx.package.shared import Shared
from elo_xl.xlsx.package.tree import parsed

PICKING = ("Profile", "Preview")
_ORDER = (
    "fileVersion fileSharing workbookPr workbookProtection bookViews sheets functionGroups "
    "externalReferences definedNames calcPr"
)
_CANNOT_STAY = {
    "vbaProject": "The macros were not kept, since an .xlsx file cannot hold any.",
    "origin": "The digital signature was not kept, since the file has changed; sign it again.",
}


def tidy(pair: Pairing) -> Iterator[str]:
    """Takes out what describes the old formulas, and says what else had to go."""
    own, root = pair.own, pair.own.edit(WORKBOOK)
    for link, part in [*own.links(""), *own.links(WORKBOOK)]:
        if kind_of(link) in ("calcChain", *_CANNOT_STAY):
            own.drop(part)
        if kind_of(link) in _CANNOT_STAY:
            yield _CANNOT_STAY[kind_of(link)]
    own.forget_type("vbaProject")
    own.take_type(WORKBOOK, pair.fresh, WORKBOOK)
    own.sign()
    for part in own.linked("", "extended-properties"):
        about = own.edit(part)
        remove(*about.findall("{*}HeadingPairs"), *about.findall("{*}TitlesOfParts"))
    calculation = child(root, "calcPr", _ORDER)
    calculation.set("fullCalcOnLoad", "1")
    if calculation.attrib.pop("calcMode", "") == "manual":
        yield "Calculation was set to manual, and is now automatic, as a live league needs."
    if calculation.attrib.pop("fullPrecision", "") in ("0", "false"):
        yield "Precision as displayed was switched off, since it would round the ratings."


def replace_sheet(pair: Pairing, shared: Shared, role: str) -> None:
    own, name = pair.own, pair.sheet[role]
    picks = {}
    if role in pair.present:
        old = own.part_of(name)
        picks = picks_on(Cells(parsed(own.read(old)))) if role in PICKING else {}
        own.drop(old)
    else:
        _insert_entry(pair, role)
    part = own.adopt(pair.fresh, pair.fresh.part_of(name))
    # With two tabs selected, typing would go into both.
    own.put(part, shared.renumbered(own.read(part)).replace(b' tabSelected="1"', b"", 1))
    own.sheets[name].set(LINK_ID, own.link(WORKBOOK, "worksheet", part))
    if picks:
        _restore(Cells(own.edit(part)), picks)


def picks_on(sheet: Cells) -> dict[tuple[int, int], Element]:
    """The cells with a dropdown in which something is typed."""
    lists = sheet.root.iterfind(f"{MAIN}dataValidations/*[@type='list']")
    ranges = [area for each in lists for area in areas(each.get("sqref"))]
    return {
        (row, column): cell
        for (row, column), cell in sheet.at.items()
        if len(cell) and any(area.issuperset(areas(cell.get("r"))[0]) for area in ranges)
    }


def _restore(sheet: Cells, picks: dict[tuple[int, int], Element]) -> None:
    for formula in sheet.root.iter(f"{MAIN}f"):  # their stored values are about the leaders
        formula.parent.set("t", "str")
        formula.parent.find(f"{MAIN}v").text = None
    for place, pick in picks.items():
        cell = sheet.write(*place, None, None)
        cell.extend(deepcopy(pick))
        cell.attrib.update({"t": pick.get("t")} if pick.get("t") else {})


def _insert_entry(pair: Pairing, role: str) -> None:
    """After the sheet that it follows in a new league."""
    root, roles = pair.own.edit(WORKBOOK), [*pair.book.workbook.sheetnames]
    entries, present = root.find(f"{MAIN}sheets"), [*pair.own.sheets]
    before = [pair.sheet[each] for each in roles[: roles.index(role)]]
    at = next((present.index(name) + 1 for name in reversed(before) if name in present), 0)
    for element in root.iter():
        for position in ("localSheetId", "activeTab"):
            if int(element.get(position, -1)) >= at:
                element.set(position, str(int(element.get(position)) + 1))
    number = 1 + max(int(each.get("sheetId")) for each in entries)
    state = pair.fresh.sheets[pair.sheet[role]].get("state")
    entry = add(entries, "sheet", name=pair.sheet[role], sheetId=str(number), state=state)
    entries.insert(at, entry)


def replace_names(pair: Pairing) -> None:
    own, ours = [*pair.own.sheets], [*pair.fresh.sheets]
    kept = {pair.sheet[role] for role in TYPED if role in pair.present}
    renewed = {str(own.index(name)) for name in ours if name not in kept}
    used = {word for words in pair.words_used.values() for word in words}
    remove(*(each for each in pair.retired_names if each.get("name").lower() not in used))
    for each in pair.own.names:
        name, sheet = each.get("name").lower(), each.get("localSheetId")
        if name in pair.our_names if sheet is None else sheet in renewed and "_xlnm." in name:
            remove(each)
    names = child(pair.own.edit(WORKBOOK), "definedNames", _ORDER)
    for each in map(deepcopy, pair.fresh.names):
        if sheet := each.get("localSheetId"):
            if ours[int(sheet)] in kept:  # how it prints is the organiser's to say
                continue
            each.set("localSheetId", str(own.index(ours[int(sheet)])))
        names.append(each)
