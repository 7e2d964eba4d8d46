"""The times of a race, which are easily mistyped, or taken for times of day."""

from collections.abc import Iterator
from itertools import pairwise

from elo_xl.cells.vocabulary import plain
from elo_xl.core.numbers import number_from_text
from elo_xl.core.problems import Code, Problem, quoted
from elo_xl.logs.checks.case import Case, setting, warning
from elo_xl.values.column import Column, for_a_rule
from elo_xl.values.results import stated_meanings
from elo_xl.values.score_lines import as_seconds

_FAR_APART = 10  # times; a minute that was taken for an hour is 60


def out_of_line(case: Case) -> Iterator[Problem]:
    """A 0 may stand for no time, and +2.3 for the gap to the leader."""
    if not case.rules.best_score or not (told := _columns_of_times(case)):
        return
    stated = {*map(as_seconds, stated_meanings(case.rules))}
    for row, cells in _cells_by_game(case, told):
        typed = {cell: as_seconds(cell) for cell in map(plain, cells)}
        seconds = {c: number_from_text(its) for c, its in typed.items() if its not in stated}
        times = sorted((its, cell) for cell, its in seconds.items() if its is not None)
        if odd := _odd_one(times):
            cure = case.with_meaning(odd, "loss")
            text = (
                f"In the game from row {row}, {quoted(odd)} was rated as a time, but is unlike the "
                "others. Write each time in full, as 0:01:17.5, and none as a gap. If it stands "
                f'for no time, {setting(cure)}; if it is right, write "{odd}=played" there.'
            )
            yield warning(Code.DOUBTFUL_RESULT, told, text, cure, row)
            return


def _columns_of_times(case: Case) -> list[Column]:
    """A set of 25:20 is no time, and nor are Full time goals."""
    told = case.shape.told_by
    if case.two_sides:
        points = (each for each in case.two_sides.evidence if each.role == "points")
        told = [column for each in points for of in each.stated.values() for column in of]
    is_headed_so = any(c.has("time") and not c.has("points", "goals") for c in told)
    return told if is_headed_so or any(column.has_times for column in told) else []


def _odd_one(times: list[tuple[float, str]]) -> str:
    """Of a game's seconds and cells, from the least."""
    gaps = [cell for _, cell in times if cell.startswith("+")]
    if gaps or not times[1:]:
        return "".join(gaps[:1])
    (least, first), (middle, _), (most, last) = times[0], times[len(times) // 2], times[-1]
    return "" if least * _FAR_APART >= most else last if least * most > middle * middle else first


def _cells_by_game(case: Case, told: list[Column]) -> Iterator[tuple[int, list[str]]]:
    places = {number: at for at, number in enumerate(case.sample.numbers)}
    for game in case.first_games:
        rows = [row for side in game.side_rows for row in side] or [game.row]
        sampled = [places[row] for row in rows if row in places]
        yield game.row, [column.cells[at] for column in told for at in sampled]


def taken_for_the_hour(case: Case) -> Iterator[Problem]:
    for column in case.layout.dated_by[1:] if not case.sample.stated("date")[1:] else ():
        steps_back = (later < earlier for earlier, later in pairwise(case.games.moment))
        if case.differs_within_games(column) and case.order_is_open and any(steps_back):
            cure, both = case.layout.ignoring([column]), for_a_rule(case.layout.dated_by)
            text = (
                f"{column} was taken for the time of day, and ordered the games, but it differs "
                f"within a game. If it is how long each took, {setting(cure)}; if not, "
                f"{setting({'date column': both})}."
            )
            yield warning(Code.GUESS, [column], text, cure)
