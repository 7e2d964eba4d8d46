"""A function's ranges of games, rules and ratings, as the inputs of a job."""

from elo_xl.cells.contents import text_of
from elo_xl.cells.table import Table, table_of
from elo_xl.core.cures import Mend
from elo_xl.core.problems import InputError
from elo_xl.excel import cells
from elo_xl.excel.functions.voice import VOICE
from elo_xl.inputs.rule_tables import pairs_from
from elo_xl.jobs import running
from elo_xl.jobs.job import Job
from elo_xl.jobs.result import Result


def job_for(games: object, rules: object, ratings: object) -> Job:
    """Read a worksheet function's ranges of games, rules and starting ratings into a Job.

    The last two may be omitted. They are refused if their ranges are too small.
    """
    players = _players(ratings)
    return Job(table_of(cells.grid_of(games)), players, shared_rules=_rules(rules))


def result_of(name: str, job: Job) -> Result:
    """Run a job, such as "rate". Its messages name worksheet functions and their arguments."""
    return running.run(name, job).in_voice(VOICE)


def _players(argument: object) -> Table | None:
    """Give the range of players and starting ratings as a table, or None if it is omitted.

    One column will do, as a list of names, but a single cell is refused.
    """
    if argument is cells.OMITTED:
        return None
    grid = cells.grid_of(argument)
    if cells.is_one_cell(grid):
        raise _too_narrow("ratings", grid)
    return table_of(grid)


def _rules(argument: object) -> list[tuple[str, str]]:
    """Give the argument rules as (name, value) pairs.

    It may be omitted, a number for K, or a range of names and values. One column is refused.
    """
    if argument is cells.OMITTED:
        return []
    grid = cells.grid_of(argument)
    if cells.is_one_cell(grid) and cells.number_in(grid[0][0]) is not None:
        return [("k", text_of(grid[0][0]))]
    if all(len(row) < 2 for row in grid):
        raise _too_narrow("rules", grid)
    return pairs_from(grid)


def _too_narrow(name: str, grid: cells.Grid) -> InputError:
    """Give the error for the argument `name`, whose range needs two columns."""
    found = "blank" if cells.is_blank(grid[0][0]) else "one column"
    cures = [Mend("give a range of two columns"), Mend("leave it out")]
    return InputError(f"{name} is {found}", cures=cures)
