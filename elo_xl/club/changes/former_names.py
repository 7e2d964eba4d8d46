"""Following a player back to a former name, where the edit that renamed them has been undone."""

from collections.abc import Callable, Sequence
from typing import Any

from elo_xl.club.edits import Change, Edit
from elo_xl.club.state import Club

# A score may be the winner's name.
_KEYS_OF_NAMES = ("player", "other", "into", "sides", "score", "entrants")


def used_in(club: Club, changes: Sequence[Change]) -> dict[str, list[str]]:
    """Give the other names of those players in some changes who have any."""
    found = {}

    def note(name: str) -> str:
        aliases = club.entrant(name).aliases
        if aliases:
            found[name] = list(aliases)
        return name

    _with_names(list(changes), note)
    return found


def changes_for(club: Club, edit: Edit) -> list[Change]:
    """Give an edit's changes. A name that the club lacks gives way to a former one that it has."""
    former_names = edit.get("former_names", {})

    def present_name(name: str) -> str:
        if name not in former_names or club.key(name) in club.people:
            return name
        latest_first = reversed(former_names[name])
        known = (former for former in latest_first if club.key(former) in club.people)
        return club.spelt(next(known, name))

    changes: list[Change] = _with_names(edit["changes"], present_name)
    return changes


def _with_names(part: Any, name_for: Callable[[str], str], holds_names: bool = False) -> Any:
    """Copy some changes, or a part of one, with `name_for` applied to each player's name."""
    if isinstance(part, dict):
        return {key: _with_names(part[key], name_for, key in _KEYS_OF_NAMES) for key in part}
    if isinstance(part, list):
        return [_with_names(each, name_for, holds_names) for each in part]
    return name_for(part) if holds_names and isinstance(part, str) else part
