"""The functions that take a whole log and spill a table."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from typing import cast

from elo_xl.core.cures import Mend, UseJob
from elo_xl.core.players.names import Roster
from elo_xl.core.problems import Code, InputError, MadeRow, as_warning
from elo_xl.core.rating.engine import Standings
from elo_xl.core.rules.rule import plain_name
from elo_xl.core.tables import rows as tables
from elo_xl.excel import cells
from elo_xl.excel.functions.arguments import explaining, shortened
from elo_xl.excel.functions.present import names_in
from elo_xl.excel.functions.ranges import job_for, result_of
from elo_xl.jobs import JOBS
from elo_xl.jobs.rate import RateResult
from elo_xl.jobs.result import Result
from elo_xl.logs import Reading

Spill = list[list[object]]


@explaining
def main_table(name: str, games: object, rules: object, ratings: object) -> Spill:
    """Run a job, such as "rate", on a function's ranges, and give its table as rows of cells."""
    return _spill(result_of(name, job_for(games, rules, ratings)))


@explaining
def history(games: object, rules: object, ratings: object) -> Spill:
    """Calculate ELO_HISTORY: what each game did to the ratings, as rows of cells.

    There is a row for each row of `games`, rated or not, so that the answer lines up beside it.
    """
    result = cast(RateResult, result_of("rate", job_for(games, rules, ratings)))
    reading = result.reading
    rows = [*reading.games.row[:1], *(row.row for row in reading.unrated[:1])]
    if any(isinstance(row, MadeRow) for row in rows):
        cause = "a crosstable has several games in a row, which cannot be lined up with it"
        raise InputError(cause, cures=[Mend("give each game a row")])
    width = len(tables.Played._fields)
    spill: Spill = [[""] * width for _ in cells.grid_of(games)]
    _fill_rated_rows(spill, result.standings)
    blanks = [""] * (width - 2)
    for row in reading.unrated:
        spill[row.row - 1] = _cells([row.row, *blanks, f"not rated: {row.reason}"])
    if reading.layout and reading.layout.header_row:
        spill[reading.layout.header_row - 1] = list(tables.titles(tables.Played._fields))
    if len(reading.games):
        first_game = spill[min(reading.games.row) - 1]
        _add_notes(first_game, -1, _without_count_of_unrated(reading))
    return spill


def _fill_rated_rows(spill: Spill, standings: Standings) -> None:
    """Write each game's ratings into `spill`, which has a row for each row of the log.

    Where each side of a game has rows of its own, those get that side's figures. A row with more
    than two sides is refused.
    """
    for step in standings.steps():
        game = step.game
        if game.others and not game.side_rows:
            raise InputError(
                f"row {game.row} holds more than two sides, which cannot be lined up with it",
                cures=[Mend("give each player a row"), UseJob("rate", when="for the table alone")],
            )
        rows_by_side = game.side_rows or [(game.row,)]
        for side, rows in enumerate(rows_by_side):
            played = tables.played(step, standings.names, side)
            for number in rows:
                spill[number - 1] = _cells(played._replace(row=number))


@explaining
def predict(games: object, rules: object, ratings: object) -> Spill:
    """Calculate ELO_PREDICT: a forecast of each game that has no result yet, as rows of cells."""
    result = result_of("predict", job_for(games, rules, ratings))
    return _spill(replace(result, reading=_without_count_of_unrated(result.reading)))


@explaining
def evening(name: str, games: object, present: object, rules: object, ratings: object) -> Spill:
    """Calculate ELO_PAIR or ELO_TEAMS, as `name` is "pair" or "teams", for the players present.

    Refuse if both the argument `present` and the rules say who those are.
    """

    def players() -> Roster:
        trial = job_for(games, rules, ratings).serving(name, JOBS[name].groups)
        _, standings = trial.rated(may_be_empty=True)
        return standings.roster()

    job = job_for(games, rules, ratings)
    if present is not cells.OMITTED:
        here = names_in(present, players)
        if any(plain_name(rule) == "present" and text for rule, text in job.shared_rules):
            raise InputError("present is given twice", cures=[Mend("take it out of rules")])
        job = replace(job, shared_rules=[("present", here), *job.shared_rules])
    result = result_of(name, job)
    return _spill(replace(result, reading=_without_count_of_unrated(result.reading)))


def _without_count_of_unrated(reading: Reading) -> Reading:
    """Drop the notice that counts the rows that were not rated, for a spill that shows those."""
    problems = [problem for problem in reading.problems if problem.code is not Code.NOT_RATED]
    return replace(reading, problems=problems)


def _spill(result: Result) -> Spill:
    """Give a result's table as rows of cells under their titles. Refuse one with no rows.

    Warnings go in the first row's note or, if there is no column of notes, in rows at the end.
    """
    table = result.table
    rows = [_cells(row) for row in table.rows]
    if not rows:
        raise InputError(f"no game could be rated: {' '.join(result.reading.remarks)}")
    if "note" in table.fields:
        _add_notes(rows[0], table.fields.index("note"), result.reading)
    else:
        blanks = [""] * (len(table.columns) - 1)
        rows += [_cells([as_warning(text), *blanks]) for text in result.warnings]
    return [list(table.titles), *rows]


def _cells(row: Iterable[object]) -> list[object]:
    return [_cell(value) for value in row]


def _cell(value: object) -> object:
    """Give a value as a cell can take it."""
    if value is None:
        return ""
    if isinstance(value, str):
        return shortened(value)
    # A date is text, because a spill has no number format and Excel no dates before 1900.
    return tables.date_text(value) if isinstance(value, date) else value


def _add_notes(row: list[object], at: int, reading: Reading) -> None:
    """Add the whole log's warnings and notices to the note in `row[at]`.

    A worksheet function has no other place to show them.
    """
    warnings = " ".join(as_warning(text) for text in reading.warnings)
    notices = f"Whole log: {' '.join(reading.notices)}" if reading.notices else ""
    parts = [warnings, str(row[at]), notices]
    row[at] = shortened("; ".join(part for part in parts if part))
