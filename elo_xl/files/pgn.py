"""A chess file's tags as rows, one a game.

The PGN libraries are under the GPL, or need moves or an Event tag to tell games apart.
"""

import re
from collections.abc import Iterable, Iterator

from elo_xl.cells.table import Row, Table

_TAGS = ("White", "Black", "Result", "Date", "Round")
_TAG = re.compile(r'\[\s*(\w+)\s*"((?:\\.|[^\\])*?)"\s*\]')
_RATED = re.compile(r'\[\s*(White|Black)Elo\s*"[1-9]')
_RATINGS_UNUSED = (
    "The tags WhiteElo and BlackElo were not used; to start from them, list them as the starting "
    "ratings."
)
_COMMENT_MARK = re.compile("[{};]")
_MARK_OR_RESULT = re.compile(r"[{};]|(?<![^\s}).])(?:1-0|0-1|1/2-1/2|½-½)(?![^\s{;])")


def table_in(lines: Iterable[str], start: str) -> Table:
    notices = [_RATINGS_UNUSED] if _RATED.search(start) else []
    return Table(_rows(lines), first_row=0, order="file", notices=notices)


def _rows(lines: Iterable[str]) -> Iterator[Row]:
    yield list(_TAGS)
    for tags in _games(lines):
        tags["Round"] = tags.get("Round", "").partition(".")[0]  # 3.12 is round 3, board 12
        # A server's games have no rounds, and only their times show which is the newest.
        day, time = tags.get("UTCDate"), tags.get("UTCTime")
        if day and time and not tags["Round"].isdigit() and tags.get("Date", day) == day:
            tags["Date"] = f"{day} {time}"
        if tags.get("Termination", "").lower() in ("unplayed", "forfeit"):
            tags["Result"] = "forfeit"
        # PGN's "?" for an unknown player would make one player of them all.
        yield ["" if tags.get(tag) == "?" else tags.get(tag, "") for tag in _TAGS]


def _games(lines: Iterable[str]) -> Iterator[dict[str, str]]:
    tags: dict[str, str] = {}
    in_comment = past_tags = False
    for line in lines:
        line = line.lstrip("\ufeff \t")
        found = _TAG.findall(line[:4000]) if line.startswith("[") else []
        if in_comment and line.startswith("[Event "):  # a comment that was never closed
            in_comment = False
        if found and not in_comment:
            for name, value in found:
                if tags and (past_tags or name in tags):
                    yield tags
                    tags = {}
                tags[name], past_tags = re.sub(r"\\(.)", r"\1", value), False
        elif not line.startswith("%"):
            past_tags |= bool(line.strip()) or {"White", "Black", "Result"} <= tags.keys()
            in_comment = _read_moves(line, in_comment, tags)
    if tags:
        yield tags


def _read_moves(line: str, in_comment: bool, tags: dict[str, str]) -> bool:
    """Takes the result that ends them, for want of its tag. Gives whether a comment goes on."""
    for mark in (_COMMENT_MARK if tags.get("Result") else _MARK_OR_RESULT).findall(line):
        if mark == ";" and not in_comment:
            break
        if mark not in "{};" and not in_comment and tags:
            tags["Result"] = mark
        in_comment = mark == "{" or (in_comment and mark != "}")
    return in_comment
