"""Knowing a league, and its typed sheets, after some were deleted or renamed."""

import io
import re
from functools import cached_property
from typing import TYPE_CHECKING, Any
from xml.etree import ElementTree
from zipfile import ZipFile

from elo_xl.cells.contents import text_of
from elo_xl.core.players import names
from elo_xl.core.problems import Code, InputError, Problem, quoted
from elo_xl.core.rules.rule import plain_name
from elo_xl.league_format import book as league_book
from elo_xl.league_format import tonight as league_tonight

if TYPE_CHECKING:
    from elo_xl.files.workbooks import Workbook

TYPED = ("Games", "Players", "Settings")
_FORMAT_1_NAMES = {"K_factor", "Game_states", "Player_faults"}
_SHEET_OF = re.compile(r"'((?:[^']|'')+)'!|([^'#!]+)!")
_SIGNS = {
    "Games": league_book.GAME_HEADERS,
    "Players": league_book.PLAYER_HEADERS,
    "Settings": (league_book.VERSION, league_book.CAPACITY),
}
_LOST = {
    "Settings": "K and the other settings are the defaults. Take it back from an earlier copy, "
    "or give them again, as with --k",
    "Players": "everyone starts from the start rating. Take it back from an earlier copy, or "
    "give any starting ratings again with --ratings",
}


def mark_of(role: str) -> str:
    """A hidden name for a cell of each of our sheets, which follows it when it is renamed."""
    return f"elo_xl_{role.replace('-', '_')}"


class LeagueSheets:
    """A workbook in which the typed sheets go by their usual names, and a lost one is as new."""

    def __init__(self, book: "Workbook") -> None:
        self.book, self.found, self.defined = book, dict[str, str](), _defined_names(book)
        self.has_marks = mark_of("Workings") in self.defined
        usual = {names.key(name): name for name in book.names}
        for role in TYPED:
            if sheet := usual.get(names.key(role)) or self.marked(role):
                self.found[role] = sheet
        self._guessed: list[str] = []
        is_marked = self.has_marks or self.defined.keys() >= _FORMAT_1_NAMES
        # Reading every sheet is slow, and only a likely league is worth it.
        if is_marked or len(usual.keys() & set(map(names.key, league_book.SHEETS))) >= 3:
            self._search("Settings")
        settings = self.found.get("Settings")
        has_facts = bool(settings and self._is_like("Settings", settings))
        if is_marked or has_facts:
            self._search("Games")
            self._search("Players")
        is_whole = bool(settings) and "workings" in usual
        self.is_league = has_facts or ("Games" in self.found and (is_marked or is_whole))

    def _search(self, role: str) -> None:
        """By its headers, unless its mark shows that it was deleted."""
        if role in self.found or self.defined.get(mark_of(role), "").startswith("#REF!"):
            return
        others = (name for name in self.book.names if name not in self.found.values())
        likely = [name for name in others if self._is_like(role, name)]
        if len(likely) > 1:
            raise InputError(
                f"the league has no sheet {role}, and {' and '.join(map(quoted, likely))} look "
                f"like it; rename the right one to {role}"
            )
        if likely:
            self.found[role] = likely[0]
            self._guessed.append(
                f"The sheet {quoted(likely[0])} was taken for the league's {role}."
            )

    def marked(self, role: str) -> str | None:
        found = _SHEET_OF.match(self.defined.get(mark_of(role), ""))
        sheet = found and (found[1] or found[2]).replace("''", "'")
        return sheet if sheet in self.book.names else None

    @cached_property
    def tonight_sheet(self) -> str | None:
        """Ours, and never the organiser's own of that name. An .ods file shows no marks."""
        role = league_tonight.SHEET
        likely = (name for name in self.book.names if name.startswith(role))
        labelled = (name for name in likely if league_tonight.has_labels(self._readable(name)))
        return self.marked(role) or next(labelled, None)

    def tonight(self) -> league_tonight.Tonight:
        sheet = self.tonight_sheet
        rows = self._readable(sheet) if sheet else []
        return league_tonight.read(rows) if rows else league_tonight.Tonight()

    def _readable(self, sheet: str) -> list[list[Any]]:
        try:
            return self.book.cells(sheet)
        except InputError:  # such as a stray cell far out, on a sheet that we may not need
            return []

    def fact(self, name: str) -> str:
        facts = {plain_name(text_of(row[0])): row[1] for row in self.cells("Settings") if row[1:]}
        return text_of(facts.get(name))

    @property
    def problems(self) -> list[Problem]:
        return [
            Problem(Code.LEAGUE_PART, f"The league's {role} sheet is gone, so {result}.")
            for role, result in _LOST.items()
            if role not in self.found
        ] + [Problem(Code.NOTE, text) for text in self._guessed]

    def _is_like(self, role: str, sheet: str) -> bool:
        rows = self._readable(sheet)
        titles = [row[0] for row in rows if row] if role == "Settings" else [*rows, []][0]
        found = {plain_name(text_of(cell)) for cell in titles}
        return found.issuperset(map(plain_name, _SIGNS[role]))

    def named(self, role: str) -> str:
        return role

    def cells(self, role: str) -> list[list[Any]]:
        if role in self.found:
            return self.book.cells(self.found[role])
        if role == "Games":
            raise InputError("the league's Games sheet is gone; take it back from an earlier copy")
        if role == "Players":
            return [[*league_book.PLAYER_HEADERS]]
        header = {names.key(text_of(cell)) for cell in [*self.cells("Games"), []][0]}
        is_doubles = set(map(names.key, league_book.PARTNER_HEADERS)) <= header
        version = league_book.FORMAT_VERSION if self.has_marks else 1
        return [[league_book.VERSION, version], [league_book.SEATS, 4 if is_doubles else 2]]


def _defined_names(book: "Workbook") -> dict[str, str]:
    if not book.is_xlsx:
        return {}
    with ZipFile(io.BytesIO(book.data)) as package:
        found = ElementTree.fromstring(package.read("xl/workbook.xml")).findall(".//{*}definedName")
    return {each.get("name", ""): each.text or "" for each in found if not each.get("localSheetId")}
