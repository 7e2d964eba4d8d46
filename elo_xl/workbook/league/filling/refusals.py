"""What a league cannot hold."""

from collections.abc import Iterable, Iterator

from elo_xl.cells.table import Row
from elo_xl.core.cures import SetRule, UseJob
from elo_xl.core.players import names
from elo_xl.core.problems import InputError
from elo_xl.logs import Reading
from elo_xl.values.times.dates import SET_DATE_FORMAT

MOST_GAMES = 20_000
USE_RATE = UseJob("rate")
FOR_MORE_USE_RATE = UseJob("rate", when="for more")
_SPARE_ROWS = 1_000  # for a log's titles and repeated headers, which are not games


def while_there_is_room(rows: Iterable[Row]) -> Iterator[Row]:
    """Pass on a log's rows, and refuse it once it is far too long. The exact count comes later."""
    filled_rows = 0
    for row in rows:
        if any(names.tidy(cell) for cell in row):
            filled_rows += 1
        refuse_long_log(filled_rows - _SPARE_ROWS)
        yield row


def refuse_bad_room(capacity: int | None) -> None:
    """Refuse room for games that a league cannot have."""
    if capacity is None:
        return
    if capacity < 1:
        raise InputError(
            "a league needs room for games", cures=[SetRule("capacity", to="1 or more")]
        )
    refuse_long_log(capacity)


def refuse_long_log(games: int) -> None:
    """Refuse a number of games that is more than a league workbook can hold."""
    if games > MOST_GAMES:
        cause = f"a league holds at most {MOST_GAMES:,} games"
        raise InputError(cause, cures=[FOR_MORE_USE_RATE])


def refuse_unsure_dates(reading: Reading) -> None:
    """Refuse dates that fit two orders, since the league would hold our guess as a real date."""
    if any(problem.rule == "date format" for problem in reading.problems):
        raise InputError("the dates could have the day or the month first", cures=[SET_DATE_FORMAT])
