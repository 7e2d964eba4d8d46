"""The times of a race, which are easily mistyped, or taken for times of day."""

from collections.abc import Iterator, Set
from itertools import chain, pairwise
from typing import NamedTuple

from elo_xl.cells.vocabulary import plain
from elo_xl.core.cures import Mend, SetRules
from elo_xl.core.numbers import number_from_text
from elo_xl.core.problems import Code, Problem, quoted
from elo_xl.logs.checks.case import Case, warning
from elo_xl.values.column import Column, as_rule_value
from elo_xl.values.results import stated_meanings
from elo_xl.values.score_lines import as_seconds

_FAR_APART = 10  # times; a minute that was taken for an hour is 60


class _Time(NamedTuple):
    seconds: float
    cell: str


def odd_times(case: Case) -> Iterator[Problem]:
    """Warn of the first race time that is unlike the others of its game.

    A 0 may stand for no time, and +2.3 for the gap to the leader.
    """
    columns = _columns_of_times(case) if case.rules.best_score else []
    if not columns:
        return
    explained = {as_seconds(word) for word in stated_meanings(case.rules)}
    for row, cells in _cells_by_game(case, columns):
        odd = _odd_one(_times_in(cells, explained))
        if odd:
            cause = (
                f"In the game from row {row}, {quoted(odd)} was rated as a time, but is unlike "
                "the others."
            )
            cures = [
                Mend("write it in full, as 0:01:17.5", when="if it is a gap or cut short"),
                *case.settle_code(odd, "loss", when="if it stands for no time"),
            ]
            yield warning(Code.DOUBTFUL_RESULT, columns, cause, cures, [row])
            return


def _columns_of_times(case: Case) -> list[Column]:
    """Give the columns of the result if they hold times, or else none."""
    columns = case.shape.result_columns
    if case.two_sides:  # a set of 25:20 is no time, so only columns of points count
        columns = []
        for evidence in case.two_sides.evidence:
            if evidence.role == "points":
                columns.extend(chain(*evidence.stated.values()))
    for column in columns:
        # Full time goals are no times.
        is_headed_as_time = column.has_word_for("time") and not column.has_word_for(
            "points", "goals"
        )
        if is_headed_as_time or column.has_times:
            return columns
    return []


def _cells_by_game(case: Case, columns: list[Column]) -> Iterator[tuple[int, list[str]]]:
    """Give each sampled game's first row, and all its cells in these columns."""
    position_of = {row: at for at, row in enumerate(case.sample.row_numbers)}
    for game in case.first_games:
        rows = list(chain(*game.side_rows)) or [game.row]
        sampled = [position_of[row] for row in rows if row in position_of]
        yield game.row, [column.cells[at] for column in columns for at in sampled]


def _times_in(cells: list[str], explained: Set[str]) -> list[_Time]:
    """Give the different times in some cells, from the least, but for those in `explained`.

    Those are the numbers to which the rule results gives a meaning.
    """
    times = []
    for cell in {plain(cell) for cell in cells}:
        as_text = as_seconds(cell)
        seconds = number_from_text(as_text)
        if seconds is not None and as_text not in explained:
            times.append(_Time(seconds, cell))
    return sorted(times)


def _odd_one(times: list[_Time]) -> str:
    """Of a race's sorted times, give the cell that is like +2.3 or far from the rest, or ""."""
    for time in times:
        if time.cell.startswith("+"):
            return time.cell
    if len(times) < 2:
        return ""
    fastest = times[0]
    slowest = times[-1]
    if fastest.seconds * _FAR_APART >= slowest.seconds:
        return ""
    # The odd one is further from the middle time, by ratio.
    middle = times[len(times) // 2].seconds
    slowest_is_further = fastest.seconds * slowest.seconds > middle * middle
    return slowest.cell if slowest_is_further else fastest.cell


def duration_as_time_of_day(case: Case) -> Iterator[Problem]:
    """Warn where the time of day changed the order of games, but differs within each game."""
    column = case.layout.facts.get("time")
    is_stated = len(case.sample.stated("date")) > 1
    if not column or len(case.layout.dated_by) < 2 or is_stated:
        return
    if not case.differs_within_games(column) or not case.order_is_open:
        return
    if any(later < earlier for earlier, later in pairwise(case.games.moment)):
        cause = (
            f"{column} was taken for the time of day, and ordered the games, but it differs "
            "within a game."
        )
        cures = [
            case.ignore([column], when="if it is how long each took"),
            SetRules({"date column": as_rule_value(case.layout.dated_by)}, when="if not"),
        ]
        yield warning(Code.GUESS, [column], cause, cures)
