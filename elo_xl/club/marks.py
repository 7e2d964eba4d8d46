"""Knowing a book again after it was renamed, sorted or typed in. A mark holds no name or game."""

import json
import zlib
from collections.abc import Iterable
from typing import NamedTuple

from elo_xl.club.state import Club
from elo_xl.core.players import names

_SAMPLE = 32  # checksums of games, and of players
_ENOUGH_GAMES = 4  # with fewer, a correction or two would make it seem another book


class _Checksums(NamedTuple):
    games: list[int]
    players: list[int]  # with their starting ratings, by which one season differs from the next
    title: int
    file: int


def mark_of(club: Club, file: str) -> str:
    """Give a short text that stands for a club with no edits, whose file has this name."""
    sums = _checksums_of(club, file)
    return json.dumps(sums._replace(games=sums.games[:_SAMPLE], players=sums.players[:_SAMPLE]))


def is_of(mark: str, club: Club, file: str) -> bool:
    """Say whether a mark was made of this club's book, as that was earlier."""
    try:
        old = _Checksums(*json.loads(mark))
    except (ValueError, TypeError):  # as for a new club, which had no book
        return False
    new = _checksums_of(club, file)
    if len(old.games) >= _ENOUGH_GAMES:
        return _are_mostly_in(old.games, new.games)
    has_same_title = old.title == new.title
    if not old.players:
        return has_same_title and (old.file == new.file or bool(club.contents.name))
    return _are_mostly_in(old.players, new.players) and (has_same_title or old.file == new.file)


def _are_mostly_in(sample: list[int], checksums: list[int]) -> bool:
    return 3 * len(set(sample).intersection(checksums)) >= 2 * len(sample)


def _checksums_of(club: Club, file: str) -> _Checksums:
    """Give the checksums of all the games and players. Sorted, the first few are a sample."""
    lines = [club.lines[row] for row in club.reading.games.row]
    games = [f"{line.date} {line.sides} {line.score}" for line in lines]
    players = [f"{name} {club.entrant(name).rating}" for name in club.people.values()]
    return _Checksums(
        _sorted_checksums(games),
        _sorted_checksums(players),
        _checksum(club.contents.name),
        _checksum(file),
    )


def _sorted_checksums(texts: Iterable[str]) -> list[int]:
    return sorted(set(map(_checksum, texts)))


def _checksum(text: str) -> int:
    return zlib.crc32(names.key(text).encode())
