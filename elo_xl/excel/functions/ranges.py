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
    """Give the inputs that three arguments hold. The last two may be omitted."""
    players = _players(ratings)
    return Job(table_of(cells.grid_of(games)), players, shared_rules=_rules(rules))


def result_of(name: str, job: Job) -> Result:
    """Run the job of this name, and give its result in the words of a cell."""
    return running.run(name, job).in_voice(VOICE)


def _players(argument: object) -> Table | None:
    """Read the argument ratings. One column will do, as a list of names, but not one cell."""
    if argument is cells.OMITTED:
        return None
    grid = cells.grid_of(argument)
    if cells.is_one_cell(grid):
        raise _too_narrow("ratings", grid)
    return table_of(grid)


def _rules(argument: object) -> list[tuple[str, str]]:
    """Read the argument rules: a number for K, or a range of names and values."""
    if argument is cells.OMITTED:
        return []
    grid = cells.grid_of(argument)
    if cells.is_one_cell(grid) and cells.number_in(grid[0][0]) is not None:
        return [("k", text_of(grid[0][0]))]
    if all(len(row) < 2 for row in grid):
        raise _too_narrow("rules", grid)
    return pairs_from(grid)


def _too_narrow(name: str, grid: cells.Grid) -> InputError:
    found = "blank" if cells.is_blank(grid[0][0]) else "one column"
    cures = [Mend("give a range of two columns"), Mend("leave it out")]
    return InputError(f"{name} is {found}", cures=cures)
