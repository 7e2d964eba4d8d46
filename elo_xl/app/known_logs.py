"""Knowing a log again, without keeping any of its games.

Headers and players only show that two logs are alike, as a club's league and its cup are. What
shows that a log is the very same is that it still has its old rows. So a few runs of rows are kept
as checksums, and of each row only the cells that were read, which a note or a new column is not.
"""

import re
import zlib
from collections.abc import Collection, Iterable, Sequence
from enum import IntEnum

from elo_xl.app.protocol.parts import LogTraits, ReadingView
from elo_xl.app.reading import Log
from elo_xl.cells.table import Row, cell_at
from elo_xl.core.players import names

_MOST_PLAYERS = 500
_ROWS_IN_A_RUN = 3
_RUNS_AT_EACH_END = 4
_ROWS_SEARCHED = 1_000  # at each end, since a log may grow at the bottom or at the top
_WORD = re.compile(r"\w+")


class Likeness(IntEnum):
    """How like a known log another one is."""

    NONE = 0
    SOME = 1  # enough to offer its set-up
    CLOSE = 2  # its columns and most of its players, but other games
    SAME = 3


def sample_of(players: Iterable[str]) -> list[str]:
    """Give the first names in the alphabet, which are much the same for much the same players."""
    return sorted(names.key(player) for player in players)[:_MOST_PLAYERS]


def traits_of(
    log: Log, view: ReadingView, players: Iterable[str], sheets: list[str], file: str
) -> LogTraits:
    """Give what is needed to know a log again. `view` says which of its columns were read."""
    unread = ("", "ignore columns")
    positions = [at for at, column in enumerate(view["columns"]) if column["role"] not in unread]
    rows = _cells_at(_ends(log.body), positions)
    run_length = min(_ROWS_IN_A_RUN, len(rows))
    runs = _checksums(rows, run_length)
    from_top = runs[::_ROWS_IN_A_RUN][:_RUNS_AT_EACH_END]
    from_bottom = runs[::-_ROWS_IN_A_RUN][:_RUNS_AT_EACH_END]
    headers = log.headers
    return {
        "columns": [(at, headers[at]) for at in positions],
        "players": sample_of(players),
        "checksums": sorted({*from_top, *from_bottom}),
        "run_length": run_length,
        "sheets": sheets,
        "file": file,
    }


def traits_of_league(players: Iterable[str]) -> LogTraits:
    """Give what is kept of a league, which is known by its players alone."""
    return {
        "columns": [],
        "players": sample_of(players),
        "checksums": [],
        "run_length": 0,
        "sheets": [],
        "file": "",
    }


def likeness(known: LogTraits, log: Log, file: str) -> Likeness:
    """Say how like a known log this one is. It is not rated, so it may be one that is refused."""
    if has_the_old_rows(known, log):
        return Likeness.SAME
    has_columns = has_the_columns(known, log)
    named = len(players_named(known["players"], log))
    has_most_players = 2 * named > len(known["players"])
    if has_columns and has_most_players:
        return Likeness.CLOSE
    signs = [has_columns, named > 0, has_most_players, file == known["file"]]
    return Likeness.SOME if sum(signs) > 1 else Likeness.NONE


def has_the_columns(known: LogTraits, log: Log) -> bool:
    """Say whether a log has the headers of all the columns that were read in a known one."""
    headers = {header for _, header in known["columns"]}
    return bool(headers) and headers <= set(log.headers)


def has_the_old_rows(known: LogTraits, log: Log) -> bool:
    """Say whether a log has over a third of a known log's runs. Others may have been corrected."""
    checksums = set(known["checksums"])
    if not checksums:
        return False
    headers = log.headers
    # A column may have moved under the same header, or have a new header in the same place.
    as_before = [at for at, _ in known["columns"]]
    by_header = [
        headers.index(header) if header and headers.count(header) == 1 else at
        for at, header in known["columns"]
    ]
    ends = _ends(log.body)
    for positions in (by_header, as_before):
        runs = _checksums(_cells_at(ends, positions), known["run_length"])
        if 3 * len(checksums.intersection(runs)) > len(checksums):
            return True
    return False


def are_mostly_the_same(players: Collection[str], others: Collection[str]) -> bool:
    """Say whether two samples of players share over half of the longer one."""
    return 2 * len(set(players).intersection(others)) > max(len(players), len(others))


def one_is_mostly_in_the_other(players: Collection[str], others: Collection[str]) -> bool:
    """Say whether two samples of players share over half of the shorter one."""
    return 2 * len(set(players).intersection(others)) > min(len(players), len(others))


def _ends(rows: Sequence[Row]) -> Sequence[Row]:
    """Give the rows at the top and at the bottom, which are all those of a short log."""
    if len(rows) <= 2 * _ROWS_SEARCHED:
        return rows
    return [*rows[:_ROWS_SEARCHED], *rows[-_ROWS_SEARCHED:]]


def _cells_at(rows: Iterable[Row], positions: Sequence[int]) -> list[str]:
    """Give each row's cells at these positions as one text. A row that has none is left out."""
    texts = []
    for row in rows:
        cells = [cell_at(row, at).strip() for at in positions]
        if any(cells):
            texts.append("\t".join(cells).casefold())
    return texts


def _checksums(rows: Sequence[str], run_length: int) -> list[int]:
    """Give a checksum for each run of rows. It is the same if the log is turned upside down."""
    checksums = []
    for start in range(len(rows) - run_length + 1):
        run = "\n".join(sorted(rows[start : start + run_length]))
        checksums.append(zlib.crc32(run.encode(errors="replace")))
    return checksums


def players_named(players: Iterable[str], log: Log) -> list[str]:
    """Give the players who have every word of their name in a log, so Joanna is not Ann."""
    cells = {cell for row in _ends(log.rows) for cell in row}
    words = set(_WORD.findall(names.key(" ".join(cells))))
    return [player for player in players if words.issuperset(_WORD.findall(names.key(player)))]
