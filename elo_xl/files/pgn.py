"""A chess file's tags as rows, one a game.

The PGN libraries are under the GPL, or need moves or an Event tag to tell games apart.
"""

import re
from collections.abc import Iterable, Iterator

from elo_xl.cells.table import Row, Table

_TAGS = ("White", "Black", "Result", "Date", "Round")
_NEEDED_TAGS = {"White", "Black", "Result"}
_TAG = re.compile(r'\[\s*(\w+)\s*"((?:\\.|[^\\])*?)"\s*\]')
_RATED = re.compile(r'\[\s*(White|Black)Elo\s*"[1-9]')
_RATINGS_UNUSED = (
    "The tags WhiteElo and BlackElo were not used; to start from them, list them as the starting "
    "ratings."
)
_COMMENT_MARK = re.compile("[{};]")
_MARK_OR_RESULT = re.compile(r"[{};]|(?<![^\s}).])(?:1-0|0-1|1/2-1/2|½-½)(?![^\s{;])")


def table_in(lines: Iterable[str], start: str) -> Table:
    """Give a row for each game in the lines of a PGN file.

    `start` is the first part of its text. If that has the players' ratings, a notice says that they
    were not used.
    """
    notices = [_RATINGS_UNUSED] if _RATED.search(start) else []
    return Table(_rows(lines), first_row=0, order="file", notices=notices)


def _rows(lines: Iterable[str]) -> Iterator[Row]:
    """Give the header, and then a row for each game."""
    yield list(_TAGS)
    for tags in _games(lines):
        tags["Round"] = tags.get("Round", "").partition(".")[0]  # 3.12 is round 3, board 12
        # A server's games have no rounds, and only their times show which is the newest.
        day = tags.get("UTCDate")
        time = tags.get("UTCTime")
        has_round = tags["Round"].isdigit()
        is_same_day = tags.get("Date", day) == day
        if day and time and is_same_day and not has_round:
            tags["Date"] = f"{day} {time}"
        if tags.get("Termination", "").lower() in ("unplayed", "forfeit"):
            tags["Result"] = "forfeit"
        # PGN's "?" for an unknown player would make one player of them all.
        yield ["" if tags.get(tag) == "?" else tags.get(tag, "") for tag in _TAGS]


def _games(lines: Iterable[str]) -> Iterator[dict[str, str]]:
    """Give the tags of each game in a PGN file, as {"White": "Ann", "Result": "1-0", ...}.

    A new game starts at a tag that the last one already has, or that follows its chess moves.
    """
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
                tags[name] = re.sub(r"\\(.)", r"\1", value)  # without its escapes
                past_tags = False
        elif not line.startswith("%"):
            # A blank line ends the tags only once they make a game.
            past_tags = past_tags or bool(line.strip()) or tags.keys() >= _NEEDED_TAGS
            in_comment = _read_moves(line, in_comment, tags)
    if tags:
        yield tags


def _read_moves(line: str, in_comment: bool, tags: dict[str, str]) -> bool:
    """Pass over a line of chess moves, and tell whether it ends inside a {comment}.

    `in_comment` says whether it starts inside one. If the game's `tags` have no Result, the result
    that ends its moves, such as 1-0, is added to them.
    """
    pattern = _COMMENT_MARK if tags.get("Result") else _MARK_OR_RESULT
    for mark in pattern.findall(line):
        if in_comment:
            in_comment = mark != "}"
        elif mark == "{":
            in_comment = True
        elif mark == ";":  # the rest of the line is a comment
            break
        elif mark != "}" and tags:
            tags["Result"] = mark
    return in_comment
