"""Which sheets and names in the organiser's file are ours, and what ours must be called there."""

from collections.abc import Iterable
from functools import cached_property
from itertools import count
from typing import Any

from elo_xl.core.problems import quoted
from elo_xl.league_format import book as league_book
from elo_xl.league_format import tonight
from elo_xl.league_format.sheets import TYPED
from elo_xl.workbook.league.contents import Contents
from elo_xl.workbook.league.repair import earlier
from elo_xl.xlsx.package.parts import WORKBOOK, Element, Package
from elo_xl.xlsx.package.renaming import formulas_in, rename, words_in
from elo_xl.xlsx.package.tree import parsed
from elo_xl.xlsx.sheet import Book

_OUR_SUFFIX = "_league"


class Pairing:
    """A role is the usual name of one of our sheets."""

    def __init__(self, own: Package, fresh: Package, book: Book, contents: Contents) -> None:
        assert contents.origin
        self.own, self.fresh, self.book, self.contents = own, fresh, book, contents
        self.origin = contents.origin
        self.is_format_1 = self.origin.fact(league_book.VERSION) == "1"
        self.gains_partners = self.origin.fact(league_book.SEATS) != str(contents.seats)
        self.present = dict(self.origin.found)  # by role, the sheet that the old file has for it
        self.sheet: dict[str, str] = {}  # by role, its name in the new file
        for is_renamed in (False, True):
            for role in book.sheets:
                if role not in (*TYPED, *self.present) and (found := self._find(role, is_renamed)):
                    self.present[role] = found

    def old_values(self, role: str) -> list[list[Any]]:
        return self.origin.book.cells(self.present[role])

    def _find(self, role: str, is_renamed: bool) -> str | None:
        """A sheet of the organiser's may have one of our names, so a name is not enough."""
        if role == tonight.SHEET:
            return self.origin.tonight_sheet
        if role not in earlier.TITLES and self.is_format_1:
            return None
        free = [name for name in self.origin.book.names if name not in self.present.values()]
        titles = {earlier.TITLES.get(role), self.book.sheets[role].value("A1")} - {None, ""}
        marked = self.origin.marked(role)
        for name in free if is_renamed else {marked or role}.intersection(free):
            xml = self.own.read(self.own.part_of(name))
            is_locked = b"sheetProtection " in xml and b"Workings" in xml
            if not is_renamed and is_locked:
                return name
            is_like_ours = not is_renamed or b"sheetProtection " in xml or role == "Help"
            if is_like_ours and titles & {*[*self.origin.book.cells(name), []][0][:1]}:
                return name
        return marked if marked in free and role != "Help" else None

    def settle_names(self) -> list[str]:
        """Ours give way, so that none of the organiser's formulas has to change."""
        notices = [*self._set_aside_moved_sheets()]
        for role in self.book.sheets:
            self.sheet[role] = self.present.get(role) or self._free_sheet_name(role, "league")
            if role not in self.present and self.sheet[role] != role:
                ours = quoted(self.sheet[role])
                notices.append(f"You have a sheet {quoted(role)}, so the league's is {ours}.")
        tables = (
            parsed(self.own.read(part)).get("displayName", "")
            for kind, part in self.own.reached(WORKBOOK)
            if kind == "table"
        )
        theirs = {each.get("name") for each in _global(self.own) if not self._was_ours(each)}
        taken = set(map(str.lower, [*theirs, *tables]))
        wanted = [each.get("name") for each in _global(self.fresh)]
        moved = {name: name + _OUR_SUFFIX for name in wanted if name.lower() in taken}
        rename(self.fresh, self.sheet, moved)
        return notices

    def _set_aside_moved_sheets(self) -> Iterable[str]:
        """Cells cannot be moved back under formulas, tables and comments that point at them."""
        for role in self.contents.moved_sheets:
            name, aside = self.present.pop(role), self._free_sheet_name(role, "old")
            rename(self.own, {name: aside}, {})
            yield (
                f"The headers of {role} had moved, so it was made anew from its values. Your sheet "
                f"is now {quoted(aside)}; your formulas still read it, and the league does not."
            )

    def _free_sheet_name(self, role: str, word: str) -> str:
        taken = set(map(str.lower, self.own.sheets))
        for number in count():
            name = f"{role} ({word}{f' {number}' * (number > 1)})" if number else role
            if name.lower() not in taken:
                break
        return name

    def _was_ours(self, name: Element) -> bool:
        if name.get("name") + _OUR_SUFFIX in self.origin.defined:
            return False
        if not self.is_format_1:
            return True
        gone = "#REF!" in (name.text or "")
        return gone or not self.workings.isdisjoint(words_in(name.text or ""))

    @cached_property
    def workings(self) -> set[str]:
        """How formulas begin that point there."""
        return {"workings!", f"{self.present.get('Workings', 'Workings').lower()}!"}

    @cached_property
    def our_names(self) -> set[str]:
        return {each.get("name").lower() for each in _global(self.fresh)}

    @cached_property
    def retired_names(self) -> list[Element]:
        """Named cells that Workings listed, and lists no more."""
        rows = self.old_values("Workings") if "Workings" in self.present else []
        listed = {row[0] for row in rows if row}
        return [
            each
            for each in _global(self.own)
            if each.get("name").lower() not in self.our_names
            and each.get("name") in listed
            and self.workings & words_in(each.text or "")
        ]

    @cached_property
    def words_used(self) -> dict[str, set[str]]:
        """For each sheet that stays, the sheets and names in its formulas and its charts."""
        replaced = {name for role, name in self.present.items() if role not in TYPED}
        used = {}
        for name in (name for name in self.own.sheets if name not in replaced):
            part = self.own.part_of(name)
            parts = [part, *(each for _, each in self.own.reached(part) if each.endswith(".xml"))]
            formulas = {text for each in parts for text in formulas_in(self.own.read(each))}
            used[name] = {word for formula in formulas for word in words_in(formula)}
        return used


def _global(package: Package) -> list[Element]:
    return [each for each in package.names if each.get("localSheetId") is None]
