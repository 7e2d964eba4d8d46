"""The functions that take a whole log and spill a table."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from typing import cast

from elo_xl import api
from elo_xl.cells.contents import text_of
from elo_xl.cells.table import table_of
from elo_xl.core.players.names import Roster
from elo_xl.core.problems import Code, InputError, as_warning
from elo_xl.core.rules.rule import plain_name
from elo_xl.core.tables import rows as tables
from elo_xl.excel import cells
from elo_xl.excel.functions.arguments import explaining, shortened
from elo_xl.excel.functions.present import names_in
from elo_xl.inputs.rule_tables import pairs_from
from elo_xl.jobs import JOBS
from elo_xl.jobs.job import Job
from elo_xl.jobs.rate import RateResult
from elo_xl.jobs.result import Result
from elo_xl.logs import Reading

Spill = list[list[object]]


@explaining
def main_table(name: str, games: object, rules: object, ratings: object) -> Spill:
    """Spill the main table of any job."""
    return _spill(api.run(name, job_for(games, rules, ratings)))


@explaining
def history(games: object, rules: object, ratings: object) -> Spill:
    result = cast(RateResult, api.run("rate", job_for(games, rules, ratings)))
    reading, width = result.reading, len(tables.Played._fields)
    spill: Spill = [[""] * width for _ in cells.grid_of(games)]
    for step in result.standings.steps():
        game = step.game
        if game.others and not game.side_rows:
            raise InputError(
                f"row {game.row} holds more than two sides, which cannot be lined up with it; "
                "use elo-xl rate --history"
            )
        for side, rows in enumerate(game.side_rows or [(game.row,)]):
            played = tables.played(step, result.standings.names, side)
            for number in rows:
                spill[number - 1] = _cells(played._replace(row=number))
    for row in reading.unrated:
        spill[row.row - 1] = _cells([row.row, *[""] * (width - 2), f"not rated: {row.reason}"])
    if header_row := reading.layout and reading.layout.header_row:
        spill[header_row - 1] = [*tables.titles(tables.Played._fields)]
    if len(reading.games):
        _add_notes(spill[min(reading.games.row) - 1], -1, _about_the_log(reading))
    return spill


@explaining
def predict(games: object, rules: object, ratings: object) -> Spill:
    result = api.run("predict", job_for(games, rules, ratings))
    return _spill(replace(result, reading=_about_the_log(result.reading)))


@explaining
def evening(name: str, games: object, present: object, rules: object, ratings: object) -> Spill:
    def players() -> Roster:
        trial = job_for(games, rules, ratings).serving(name, JOBS[name].groups)
        return trial.rated(may_be_empty=True)[1].roster()

    job = job_for(games, rules, ratings)
    if present is not cells.OMITTED:
        here = names_in(present, players)
        if any(plain_name(rule) == "present" and text for rule, text in job.shared_rules):
            raise InputError("present is given twice; take it out of rules")
        job = replace(job, shared_rules=[("present", here), *job.shared_rules])
    result = api.run(name, job)
    return _spill(replace(result, reading=_about_the_log(result.reading)))


def _about_the_log(reading: Reading) -> Reading:
    """Without the count of rows not rated, for a spill that shows those rows."""
    problems = [each for each in reading.problems if each.code is not Code.NOT_RATED]
    return replace(reading, problems=problems)


def job_for(games: object, rules: object, ratings: object) -> Job:
    players = None if ratings is cells.OMITTED else table_of(_range("ratings", ratings))
    return Job(table_of(cells.grid_of(games)), players, shared_rules=_rules(rules))


def _range(name: str, argument: object) -> cells.Grid:
    grid = cells.grid_of(argument)
    if max(map(len, grid)) < 2 and (name == "rules" or len(grid) < 2):
        found = "blank" if cells.is_blank(grid[0][0]) else "one column"
        raise InputError(f"{name} is {found}; give a range of two columns, or leave it out")
    return grid


def _rules(argument: object) -> list[tuple[str, str]]:
    if argument is cells.OMITTED:
        return []
    grid = cells.grid_of(argument)
    if len(grid) == len(grid[0]) == 1 and cells.number_in(grid[0][0]) is not None:
        return [("k", text_of(grid[0][0]))]
    return pairs_from(_range("rules", argument))


def _spill(result: Result) -> Spill:
    table = result.table
    spill: Spill = [[*table.titles], *map(_cells, table.rows)]
    if len(spill) == 1:
        raise InputError(f"no game could be rated: {' '.join(result.reading.remarks)}")
    if "note" in table.fields:
        _add_notes(spill[1], table.fields.index("note"), result.reading)
    else:
        blanks = [""] * (len(table.columns) - 1)
        spill += (_cells([as_warning(text), *blanks]) for text in result.warnings)
    return spill


def _cells(row: Iterable[object]) -> list[object]:
    # A date is text, because a spill has no number format and Excel no dates before 1900.
    texts = (tables.date_text(cell) if isinstance(cell, date) else cell for cell in row)
    return [
        "" if cell is None else shortened(cell) if isinstance(cell, str) else cell for cell in texts
    ]


def _add_notes(row: list[object], at: int, reading: Reading) -> None:
    """A spill has no other place for what the command says on standard error."""
    notices = reading.notices and f"Whole log: {' '.join(reading.notices)}"
    parts = [" ".join(map(as_warning, reading.warnings)), str(row[at]), notices or ""]
    row[at] = shortened("; ".join(filter(None, parts)))
