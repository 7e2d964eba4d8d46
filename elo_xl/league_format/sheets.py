"""Knowing a league, and its typed sheets, after some were deleted or renamed.

A role is the usual name of one of our sheets.
"""

import io
import re
from functools import cached_property
from typing import TYPE_CHECKING
from xml.etree import ElementTree
from zipfile import ZipFile

from elo_xl.cells.contents import text_of
from elo_xl.core.cures import ChangeRule, Mend, Suggestion
from elo_xl.core.players import names
from elo_xl.core.problems import Code, InputError, Problem, quoted
from elo_xl.core.rules.rule import plain_name
from elo_xl.league_format import book as league_book
from elo_xl.league_format import tonight as league_tonight
from elo_xl.league_format.book import Grid
from elo_xl.league_format.traits import PRESENT, Traits
from elo_xl.league_format.versions import format_1, format_2

if TYPE_CHECKING:
    from elo_xl.files.workbooks import Workbook

TYPED = ("Games", "Players", "Settings")
_ENOUGH_USUAL_NAMES = 3  # of sheets, for a workbook to be a likely league
# The sheet at the start of a reference, in quotation marks or without.
_SHEET_OF = re.compile(r"'((?:[^']|'')+)'!|([^'#!]+)!")
# By role, the headers or labels by which a renamed sheet is known.
_TELLING_HEADERS = {
    "Games": league_book.GAME_HEADERS,
    "Players": league_book.PLAYER_HEADERS,
    "Settings": (league_book.VERSION, league_book.CAPACITY),
}
_TAKE_IT_BACK = Mend("take it back from an earlier copy")
_IF_LOST = {
    "Settings": Problem(
        Code.LEAGUE_PART,
        "The league's Settings sheet is gone, so K and the other settings are the defaults.",
        cures=[_TAKE_IT_BACK, Suggestion(ChangeRule("give them again as rules, such as", "k"))],
    ),
    "Players": Problem(
        Code.LEAGUE_PART,
        "The league's Players sheet is gone, so everyone starts from the start rating.",
        cures=[
            _TAKE_IT_BACK,
            Suggestion(ChangeRule("give any starting ratings again with", "ratings")),
        ],
    ),
}


def mark_of(role: str) -> str:
    """Give the hidden defined name that points at one of our sheets, such as elo_xl_Games.

    `role` is the sheet's usual name. The defined name still leads to it after it is renamed.
    """
    return f"elo_xl_{role.replace('-', '_')}"


class LeagueSheets:
    """Finds Games, Players and Settings in a workbook, even if they were renamed.

    They are asked for by their usual names. A lost Players or Settings reads as in a new league.
    """

    def __init__(self, book: "Workbook") -> None:
        self.book = book
        self.defined = _defined_names(book)
        self.found: dict[str, str] = {}  # by role, the name of each typed sheet that is there
        self._has_marks = mark_of("Workings") in self.defined
        self._guesses: list[Problem] = []
        self.is_league = self._find_typed_sheets()

    def _find_typed_sheets(self) -> bool:
        """Note in `found` which sheets are Games, Players and Settings. Say if this is a league."""
        sheets_by_key = {names.key(name): name for name in self.book.names}
        for role in TYPED:
            sheet = sheets_by_key.get(names.key(role)) or self.marked(role)
            if sheet:
                self.found[role] = sheet

        has_our_names = self._has_marks or self.defined.keys() >= format_1.DEFINED_NAMES
        usual_sheets = [role for role in league_book.SHEETS if names.key(role) in sheets_by_key]
        # Reading every sheet is slow, and only a likely league is worth it.
        if has_our_names or len(usual_sheets) >= _ENOUGH_USUAL_NAMES:
            self._search_for("Settings")
        settings = self.found.get("Settings")
        has_our_settings = settings is not None and self._is_like("Settings", settings)
        if has_our_names or has_our_settings:
            self._search_for("Games")
            self._search_for("Players")

        has_settings_and_workings = settings is not None and "Workings" in usual_sheets
        looks_like_ours = has_our_names or has_settings_and_workings
        return has_our_settings or (looks_like_ours and "Games" in self.found)

    def _search_for(self, role: str) -> None:
        """Look by its headers for a sheet that is not yet found, and note it in `found`.

        `role` is Games, Players or Settings. One whose hidden defined name shows that it was
        deleted is not looked for. Refuse the workbook if several sheets look like it.
        """
        was_deleted = self.defined.get(mark_of(role), "").startswith("#REF!")
        if role in self.found or was_deleted:
            return
        others = [name for name in self.book.names if name not in self.found.values()]
        likely = [name for name in others if self._is_like(role, name)]
        if len(likely) > 1:
            listed = " and ".join(quoted(name) for name in likely)
            cause = f"the league has no sheet {role}, and {listed} look like it"
            raise InputError(cause, cures=[Mend(f"rename the right one to {role}")])
        if likely:
            self.found[role] = likely[0]
            text = f"The sheet {quoted(likely[0])} was taken for the league's {role}."
            self._guesses.append(Problem(Code.NOTE, text))

    def _is_like(self, role: str, sheet: str) -> bool:
        """Say whether a sheet has the headers or labels of `role`: Games, Players or Settings."""
        rows = self._rows_unless_damaged(sheet)
        first_column = [row[0] for row in rows if row]
        first_row = rows[0] if rows else []
        titles = first_column if role == "Settings" else first_row
        found = {plain_name(text_of(cell)) for cell in titles}
        return all(plain_name(sign) in found for sign in _TELLING_HEADERS[role])

    def _rows_unless_damaged(self, sheet: str) -> Grid:
        """Give a sheet's rows, or no rows if it cannot be read."""
        try:
            return self.book.cells(sheet)
        except InputError:  # such as a stray cell far out, on a sheet that we may not need
            return []

    def marked(self, role: str) -> str | None:
        """Give the present name of the sheet whose usual name is `role`, such as Games.

        It is found by the hidden defined name that points at it. Give None if that leads nowhere.
        """
        reference = _SHEET_OF.match(self.defined.get(mark_of(role), ""))
        if not reference:
            return None
        sheet = (reference[1] or reference[2]).replace("''", "'")
        return sheet if sheet in self.book.names else None

    @cached_property
    def tonight_sheet(self) -> str | None:
        """The name of our Tonight sheet, and never of the organiser's own of that name."""
        marked = self.marked(league_tonight.SHEET)
        if marked:
            return marked
        for name in self.book.names:  # an .ods file shows no marks
            is_named_so = name.startswith(league_tonight.SHEET)
            if is_named_so and league_tonight.has_labels(self._rows_unless_damaged(name)):
                return name
        return None

    def tonight(self) -> league_tonight.Tonight:
        """Give what is typed on Tonight, which is nothing if that sheet is gone or damaged."""
        rows = self._rows_unless_damaged(self.tonight_sheet) if self.tonight_sheet else []
        return league_tonight.read(rows) if rows else league_tonight.Tonight()

    def fact(self, name: str) -> str:
        """Give the text beside a name on Settings, or "" if there is none."""
        rows = [row for row in self.cells("Settings") if len(row) > 1]
        facts = {plain_name(text_of(row[0])): row[1] for row in rows}
        return text_of(facts.get(name))

    @property
    def is_format_1(self) -> bool:
        return self.fact(league_book.VERSION) == str(format_1.VERSION)

    @property
    def is_format_2(self) -> bool:
        return self.fact(league_book.VERSION) == str(format_2.VERSION)

    @property
    def traits(self) -> Traits:
        """What is special about the version of the league format that the file has."""
        if self.is_format_1:
            return format_1.TRAITS
        return format_2.TRAITS if self.is_format_2 else PRESENT

    @property
    def problems(self) -> list[Problem]:
        """A warning for each sheet that is gone, and a notice for each that was guessed."""
        lost = [warning for role, warning in _IF_LOST.items() if role not in self.found]
        return [*lost, *self._guesses]

    def cells(self, role: str) -> Grid:
        """Give the rows of `role`, which is Games, Players or Settings, whatever its name is now.

        A lost Players or Settings is as in a new league, and a lost Games is refused.
        """
        if role in self.found:
            return self.book.cells(self.found[role])
        if role == "Games":
            raise InputError("the league's Games sheet is gone", cures=[_TAKE_IT_BACK])
        if role == "Players":
            return [list(league_book.PLAYER_HEADERS)]
        return self._stand_in_settings()

    def _stand_in_settings(self) -> Grid:
        """Give rows to stand for a lost Settings: the format's version, and the players in a game.

        Both are inferred from the rest of the file.
        """
        games = self.cells("Games")
        header = games[0] if games else []
        keys = {names.key(text_of(cell)) for cell in header}
        is_doubles = all(names.key(title) in keys for title in league_book.PARTNER_HEADERS)
        seats = 4 if is_doubles else 2
        version = league_book.FORMAT_VERSION if self._has_marks else format_1.VERSION
        return [[league_book.VERSION, version], [league_book.SEATS, seats]]


def _defined_names(book: "Workbook") -> dict[str, str]:
    """Give what each name refers to that holds for the whole of an .xlsx workbook."""
    if not book.is_xlsx:
        return {}
    with ZipFile(io.BytesIO(book.data)) as package:
        root = ElementTree.fromstring(package.read("xl/workbook.xml"))
    return {
        defined_name.get("name", ""): defined_name.text or ""
        for defined_name in root.findall(".//{*}definedName")
        if not defined_name.get("localSheetId")
    }
