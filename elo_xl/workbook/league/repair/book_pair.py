"""The organiser's file beside a fresh league, and which of its sheets and names are ours."""

from functools import cached_property
from typing import Any

from elo_xl.league_format import book as league_book
from elo_xl.league_format import tonight
from elo_xl.league_format.columns import roles as league_columns
from elo_xl.league_format.sheets import TYPED
from elo_xl.workbook.league.contents import Contents
from elo_xl.workbook.league.plan import column_name
from elo_xl.workbook.league.values.wording import WHEN_MADE
from elo_xl.xlsx.package.parts import WORKBOOK, Element, Package
from elo_xl.xlsx.package.renaming import formulas_in, words_in
from elo_xl.xlsx.sheet import Book

# By role, what earlier books have in cell A1.
EARLIER_TITLES = {
    "Leaderboard": "Leaderboard",
    "Profile": "A player's page",
    "Preview": "Match preview",
    "History": "History",
    "Help": "How this league works",
    "Workings": "Workings",
}


class BookPair:
    """The `old` file, which is edited in place, and the `fresh` one, which was saved from `book`.

    A role is the usual name of one of our sheets. The organiser may have renamed the sheet.
    """

    def __init__(self, old: Package, fresh: Package, book: Book, contents: Contents) -> None:
        assert contents.origin
        self.old = old
        self.fresh = fresh
        self.book = book
        self.contents = contents
        self.origin = contents.origin
        self.old_traits = self.origin.traits
        self.gains_partners = self.origin.fact(league_book.SEATS) != str(contents.seats)
        self.had_values = any(name.startswith(WHEN_MADE) for name in self.origin.defined)
        self.old_sheets = dict(self.origin.found)  # by role, the sheet that the old file has for it
        self.new_sheets: dict[str, str] = {}  # by role, its name in the repaired file
        # Every sheet that is where we expect it is found before any is looked for elsewhere.
        self._find_calculated_sheets(is_renamed=False)
        self._find_calculated_sheets(is_renamed=True)

    @property
    def kept_roles(self) -> list[str]:
        """Those of Games, Players and Settings that are edited in place, and not made anew."""
        return [role for role in TYPED if role in self.old_sheets]

    def old_values(self, role: str) -> list[list[Any]]:
        """Give the values on the old file's sheet whose usual name is `role`, such as Games."""
        return self.origin.book.cells(self.old_sheets[role])

    @cached_property
    def old_strings(self) -> list[Element]:
        """The old file's shared strings, by their numbers."""
        parts = self.old.linked(WORKBOOK, "sharedStrings")
        return list(self.old.edit(parts[0])) if parts else []

    def _find_calculated_sheets(self, is_renamed: bool) -> None:
        """Note in `old_sheets` what the old file calls Leaderboard and our other calculated sheets.

        With `is_renamed`, those that are still missing are looked for under any name.
        """
        for role in self.book.sheets:
            if role in TYPED or role in self.old_sheets:
                continue
            name = self._old_sheet_for(role, is_renamed=is_renamed)
            if name:
                self.old_sheets[role] = name

    def _old_sheet_for(self, role: str, is_renamed: bool) -> str | None:
        """Give the old file's name for the calculated sheet that is usually called `role`, if any.

        It is looked for where our hidden defined name points or under its usual name or, if
        `is_renamed`, under any name. A sheet of the organiser's may have one of our names, so a
        name is not enough.
        """
        if role == tonight.SHEET:
            return self.origin.tonight_sheet
        if role in self.old_traits.lacks_sheets:
            return None
        free = [name for name in self.origin.book.names if name not in self.old_sheets.values()]
        marked = self.origin.marked(role)
        if marked in free and role != "Help":
            return marked
        expected = marked or role
        if is_renamed:
            for name in free:
                if self._may_be_renamed(role, name):
                    return name
        elif expected in free and self._is_still_ours(role, expected):
            return expected
        return None

    def _is_still_ours(self, role: str, name: str) -> bool:
        """Say whether the old file's sheet `name` is our sheet `role`, and not the organiser's.

        It is if it is protected and reads the hidden sheet Workings, or else has our title.
        """
        xml = self._xml_of(name)
        if _is_protected(xml) and b"Workings" in xml:
            return True
        return self._has_title_of(role, name)

    def _may_be_renamed(self, role: str, name: str) -> bool:
        """Say whether the old file's sheet `name` looks like our sheet `role` under another name.

        It must have our title and be protected, which Help need not be.
        """
        is_like_ours = _is_protected(self._xml_of(name)) or role == "Help"
        return is_like_ours and self._has_title_of(role, name)

    def _xml_of(self, name: str) -> bytes:
        """Give the XML of the old file's sheet of this name."""
        return self.old.read(self.old.part_of(name))

    def _has_title_of(self, role: str, name: str) -> bool:
        """Say whether A1 of the old file's sheet `name` is a title that our `role` has had."""
        titles = {EARLIER_TITLES.get(role), self.book.sheets[role].value("A1")} - {None, ""}
        rows = self.origin.book.cells(name)
        return bool(rows and rows[0] and rows[0][0] in titles)

    @cached_property
    def workings_prefixes(self) -> set[str]:
        """How a reference to Workings begins, in lower case."""
        old_name = self.old_sheets.get("Workings", "Workings")
        return {"workings!", f"{old_name.lower()}!"}

    def points_at_workings(self, defined_name: Element) -> bool:
        """Say whether a defined name of the old file refers to Workings."""
        return not self.workings_prefixes.isdisjoint(words_in(defined_name.text or ""))

    @cached_property
    def our_names(self) -> set[str]:
        """The fresh league's defined names, in lower case."""
        return {name.get("name").lower() for name in global_names(self.fresh)}

    @cached_property
    def retired_names(self) -> list[Element]:
        """The defined names that we made in the old file, and that a fresh league no longer has.

        They are known by pointing at the sheet Workings, and being listed in its column A or
        standing for a column of Games.
        """
        unknown = [
            defined_name
            for defined_name in global_names(self.old)
            if defined_name.get("name").lower() not in self.our_names
            and self.points_at_workings(defined_name)
        ]
        # Reading Workings takes seconds, and there is seldom a name to look for.
        if not unknown or "Workings" not in self.old_sheets:
            return []
        listed = {row[0] for row in self.old_values("Workings") if row}
        listed.update(map(column_name, league_columns.uses(seats=4)))
        return [defined_name for defined_name in unknown if defined_name.get("name") in listed]

    @cached_property
    def words_used(self) -> dict[str, set[str]]:
        """For each sheet that stays, the sheets and names in its formulas and its charts."""
        replaced = {name for role, name in self.old_sheets.items() if role not in TYPED}
        return {name: self._words_on(name) for name in self.old.sheets if name not in replaced}

    def _words_on(self, sheet: str) -> set[str]:
        """Give the sheets, names and texts in the formulas of an old sheet and of its charts."""
        sheet_part = self.old.part_of(sheet)
        attached = [part for _, part in self.old.reached(sheet_part) if part.endswith(".xml")]
        formulas: set[str] = set()
        for part in [sheet_part, *attached]:
            formulas.update(formulas_in(self.old.read(part)))
        return {word for formula in formulas for word in words_in(formula)}


def global_names(package: Package) -> list[Element]:
    """Give the defined names that hold for a whole workbook, and not for one sheet."""
    return [name for name in package.names if name.get("localSheetId") is None]


def _is_protected(sheet_xml: bytes) -> bool:
    return b"sheetProtection " in sheet_xml
