"""The order in which players first appear in a job's logs."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import chain
from math import inf
from typing import NamedTuple

from elo_xl.core.players import names
from elo_xl.core.problems import or_none_if_refused
from elo_xl.core.progress import SILENT
from elo_xl.core.rules import Rules
from elo_xl.inputs.source import Source
from elo_xl.logs import Context, Reading
from elo_xl.values.non_names import is_somebody


class Appearance(NamedTuple):
    """A player's first row in one log."""

    name: str
    log: str  # empty where there is only one
    is_dated: bool  # so that its place among the other logs' rows is known


class _Row(NamedTuple):
    log: str
    number: int
    moment: int
    players: list[str]


def appearances_in(
    open_logs: Callable[[], Source], rules: Rules, roster: names.Roster
) -> list[Appearance]:
    """Give the players of the logs in the order in which they first appear.

    The order must not depend on the job, so the logs are read without the rule where. If that is
    refused they are read without dates too, and then with both. If every try is refused, there are
    no players. `open_logs` opens the logs afresh for each try.
    """
    lenient = replace(rules, bad_rows="skip")
    unfiltered = replace(lenient, where=None)
    undated = replace(unfiltered, date_column="none", order="file")  # a fit needs no dates
    for attempt in (unfiltered, undated, lenient):
        context = Context(roster.copy(), needs_order=False, reads_schedule=True)
        reading = or_none_if_refused(open_logs().read, attempt, SILENT, context)
        if reading:
            return _first_appearances(reading, is_reversed=rules.order == "reverse")
    return []


def _first_appearances(reading: Reading, is_reversed: bool) -> list[Appearance]:
    """Give each player once for each log that has them, by date and then by row.

    Byes and fixtures count, so that filling in a result changes nothing. `is_reversed` says that
    the newest rows are at the top.
    """
    rows = list(_rows_of(reading))
    dated_logs = {row.log for row in rows if row.moment}
    is_by_date = dated_logs.issuperset(reading.games.log) and bool(dated_logs)
    log_numbers = {log: number for number, log in enumerate(reading.logs)}

    def sort_key(row: _Row) -> tuple[float, float, str, int]:
        turn = reading.turn_of(row.log, row.number)
        number = -turn if is_reversed else turn
        if not is_by_date:
            return log_numbers.get(row.log, 0), row.moment, "", number
        # Logs go by their names here, so that it does not matter in which order they were given.
        moment = row.moment if row.log in dated_logs else inf
        return 0, moment, row.log, number

    found: dict[tuple[str, str], Appearance] = {}
    for row in sorted(rows, key=sort_key):
        for name in row.players:
            found.setdefault((names.key(name), row.log), Appearance(name, row.log, is_by_date))
    return list(found.values())


def _rows_of(reading: Reading) -> Iterator[_Row]:
    """Give every row, rated or not, with its players by the names that the roster gives them."""
    roster = reading.games.roster.copy()
    for game in reading.games:
        players = [roster.names[player] for player in chain(*game.sides)]
        yield _Row(game.log, game.row, game.moment, players)
    for row in reading.unrated:
        typed = [name for name in chain(*row.sides) if is_somebody(name)]
        players = [roster.names[roster.number(name)] for name in typed]
        yield _Row(row.log, row.row, row.moment, players)
