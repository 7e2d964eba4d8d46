"""The club that a request's files, rules and edits make.

The last book and its last few clubs are kept, so that a tap need not open the file again or replay
every edit. They are found by comparing all that they were made from, so a reply is the same with
them as without.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property

from elo_xl.app.open_files import OpenFiles
from elo_xl.app.protocol.parts import ClubState, FormRules
from elo_xl.app.protocol.requests import Inputs
from elo_xl.club import marks
from elo_xl.club.changes import with_edit
from elo_xl.club.edits import Edit
from elo_xl.club.state import Club, settings_of
from elo_xl.core.rules import used_in
from elo_xl.core.rules.groups import Group
from elo_xl.inputs.rule_tables import pairs_from
from elo_xl.inputs.several import Several
from elo_xl.league_format.source import LeagueSource
from elo_xl.workbook.league.filling import following
from elo_xl.workbook.league.writing import Wishes, gathered

_OF_ONE_VIEW = used_in(Group.CUTOFF | Group.ATTENDANCE)  # these never reach a league
_MOST_KEPT = 6  # clubs, which is enough to undo the last few edits at once


@dataclass(eq=False)
class Book:
    """The league that some files make, before any edit."""

    made_from: object
    club: Club
    league: LeagueSource | None  # as its file has it, if one is open
    file: str  # the name of that file, or else of the first log or the list of players
    has_logs: bool
    has_list: bool
    _kept: list[tuple[list[Edit], Club]] = field(default_factory=list)

    @cached_property
    def mark(self) -> str:
        return marks.mark_of(self.club, self.file) if self.file else ""

    @cached_property
    def has_gains(self) -> bool:
        """Whether an open league gains games, players or rules from the other inputs."""
        if self.league is None:
            return False
        if self.has_logs or self.has_list:
            return True
        return settings_of(self.league.stored) != self.club.settings

    def edited(self, edits: Sequence[Edit]) -> Club:
        """Give the club after these edits, going on from the latest kept one that leads there."""
        wanted = list(edits)
        starts = [kept for kept in self._kept if kept[0] == wanted[: len(kept[0])]]
        done, club = max(starts, key=lambda kept: len(kept[0]), default=([], self.club))
        for edit in wanted[len(done) :]:
            club = with_edit(club, edit)
        if len(wanted) > len(done):
            self.keep(wanted, club)
        return club

    def keep(self, edits: Sequence[Edit], club: Club) -> None:
        """Note the club that these edits give."""
        self._kept.append((list(edits), club))
        del self._kept[:-_MOST_KEPT]

    def rules_left(self, rules: FormRules) -> FormRules:
        """Give those of the form's rules that the book has not used up, as those of one day."""
        left = (
            [*_OF_ONE_VIEW, "bad rows"] if self.has_logs else [*_OF_ONE_VIEW, "bad rows", "where"]
        )
        return {name: value for name, value in rules.items() if name in left}

    def state(self, club: Club, has_edits: bool) -> ClubState:
        """Say how things stand with a club that was made from this book."""
        return {
            "name": club.contents.name,
            "has_book": has_edits or self.league is not None,
            "is_new": self.league is None,
            "settings": dict(club.settings),
            "misfits": list(club.misfits),
            "already_there": list(club.already_there),
            "unsaved": len(club.applied),
            "has_gains": self.has_gains,
            "not_followed": club.contents.not_followed,
            "mark": self.mark,
        }


_last_book: list[Book] = []


def book_of(opened: OpenFiles, rules: FormRules) -> Book:
    """Give the league that the open files make under the form's rules. Refuse if they make none."""
    filling = {name: value for name, value in rules.items() if name not in _OF_ONE_VIEW}
    made_from = opened.contents, pairs_from(filling)
    if not _last_book or _last_book[0].made_from != made_from:
        _last_book[:] = [_new_book(opened, filling, made_from)]
    return _last_book[0]


def _new_book(opened: OpenFiles, rules: FormRules, made_from: object) -> Book:
    source = opened.source(rules)
    files = [*opened.logs, *opened.lists, ""]
    sources = source.sources if isinstance(source, Several) else {files[0]: source}
    file, first = next(iter(sources.items()))
    league = first if isinstance(first, LeagueSource) else None
    has_logs = bool(opened.logs) and not source.is_league
    if not has_logs:  # it then only chooses what is shown
        rules = {name: value for name, value in rules.items() if name != "where"}

    contents = gathered(opened.league_job(rules), Wishes())
    # An edit may yet change whether it is live, and saving says so again.
    about_values = following.about_values(contents)
    problems = [problem for problem in contents.problems if problem not in about_values]
    club = Club.of(replace(contents, problems=problems))
    return Book(made_from, club, league, str(file), has_logs, bool(opened.lists))


def now_of(request: Inputs) -> datetime:
    """Give the user's local time. A program that sends none has that of this machine."""
    return datetime.fromisoformat(request["now"]) if request.get("now") else datetime.now()
