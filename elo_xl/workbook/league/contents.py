"""All that a league workbook is built from."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, datetime, time

from elo_xl.cells.contents import FIRST_TRUE_SERIAL, serial_of, text_of
from elo_xl.core import rules
from elo_xl.core.cures import SetRule, UseJob
from elo_xl.core.moments import UNDATED, datetime_of
from elo_xl.core.numbers import general
from elo_xl.core.players import names
from elo_xl.core.problems import Code, InputError, Problem
from elo_xl.core.rating.engine import Standings
from elo_xl.league_format import stored_rules
from elo_xl.league_format.book import (
    PARTNER_HEADERS,
    PLAYER_HEADERS,
    LeagueBook,
    Typed,
    game_headers,
)
from elo_xl.league_format.players import FURTHER_HEADERS
from elo_xl.league_format.sheets import LeagueSheets

END_OF_DATES = 109_575  # 1 January 2200: later dates would not fit a sort key of 15 digits
_DATE = re.compile(r"\d{4}-\d\d-\d\d( \d\d:\d\d:\d\d)?")
_NUMBER = re.compile(r"-?[\d.]{1,11}")


class Loss(Problem):
    """Says that a league is written without something that the organiser's file has."""


@dataclass(frozen=True)
class Contents(LeagueBook):
    """A league's typed sheets and rules, and what was learnt while they were gathered."""

    problems: Sequence[Problem] = ()  # the notices and warnings so far
    origin: LeagueSheets | None = None  # the file that is being repaired
    moved_sheets: Sequence[str] = ()  # those of its typed sheets that cannot stay as they are
    given: Standings | None = None  # what its inputs rate to, which the written file must match
    made_on: date | None = None  # the day that a book of values names; None is today
    saved_edits: Sequence[str] = ()  # the ids of the app's edits that it holds

    def saying(self, problems: Sequence[Problem]) -> "Contents":
        """Give the same contents with more notices or warnings."""
        return replace(self, problems=[*self.problems, *problems])


def empty(chosen: rules.Rules, seats: int = 2) -> Contents:
    """Give a league with only its headers and rules. `seats` is 2 for singles or 4 for doubles."""
    games = list(game_headers(seats))
    players = [*PLAYER_HEADERS, *FURTHER_HEADERS]
    return Contents(Typed([games]), Typed([players]), stored_rules.kept(chosen), seats)


def with_partners(contents: Contents) -> Contents:
    """Give a singles league as a doubles league, with partner columns added to Games.

    They go after the organiser's own columns, so that nothing moves. A column that already has a
    partner's header is read as one from now on, with a notice.
    """
    header, *rows = contents.games.rows
    present = {names.key(text_of(cell)) for cell in header}
    added = [title for title in PARTNER_HEADERS if names.key(title) not in present]
    notices = [
        Problem(Code.NOTE, f"Your column {title} is now read as one of the players.")
        for title in PARTNER_HEADERS
        if title not in added
    ]
    blanks = [None] * len(added)
    widened = [[*row, *blanks] for row in rows]
    games = Typed([[*header, *added], *widened])
    return replace(contents, games=games, seats=4).saying(notices)


def date_cell(place: str, moment: int) -> date | None:
    """Give a game's moment as the date, or date and time, for its cell. None if it is undated.

    Raise InputError if a league cannot hold that date. `place` names the row in that message.
    """
    if moment == UNDATED:
        return None
    day: datetime = datetime_of(moment)
    if not FIRST_TRUE_SERIAL <= serial_of(day) < END_OF_DATES:
        raise InputError(
            f"{place} is dated {day.date()}, and a league holds only dates from March 1900 to 2199",
            cures=[SetRule("date column", "none", when="to leave the dates out"), UseJob("rate")],
        )
    return day.date() if day.time() == time() else day


def typed_value(text: str) -> object:
    """Give a text as a number or a date if it would be shown as written, so 007 stays text."""
    with suppress(ValueError):
        if _DATE.fullmatch(text):
            day = datetime.fromisoformat(text)
            if serial_of(day) >= FIRST_TRUE_SERIAL:
                return day if " " in text else day.date()
        if _NUMBER.fullmatch(text) and general(float(text)) == text:
            return float(text)
    return text
