"""The commands that read a log: arguments to a job, and its result to the terminal or a file."""

from argparse import Namespace
from collections.abc import Iterable
from pathlib import Path

from elo_xl.cli import console
from elo_xl.cli.rule_flags import typed_rules
from elo_xl.cli.voice import VOICE
from elo_xl.core.cures import Hint, LeaveOut
from elo_xl.core.problems import InputError, Problem
from elo_xl.core.tables.columns import Table
from elo_xl.jobs import running
from elo_xl.jobs.job import Job
from elo_xl.jobs.result import Result
from elo_xl.output import WRITERS, text
from elo_xl.output.files import new_file


def run(name: str, arguments: Namespace) -> None:
    """Run a job, and print its table or write its file."""
    job = _job(arguments)
    if arguments.output:
        _write(name, job, arguments)
    else:
        _print(name, job, arguments)


def _print(name: str, job: Job, arguments: Namespace) -> None:
    result, table = _run_and_report(name, job, arguments.history)
    console.say(*result.sharing.shown.notices)
    print_table = text.PRINTERS[arguments.format] if arguments.format else result.print
    with console.results() as out:
        print_table(result.sharing.with_short_names(table), out)


def _write(name: str, job: Job, arguments: Namespace) -> None:
    path: Path = arguments.output
    if arguments.format and f".{arguments.format}" != job.saved_as:
        cause = f"the format {arguments.format} does not fit {path}"
        raise InputError(cause, cures=[Hint(LeaveOut("format"))])
    # The place to write to is checked before any long work.
    with new_file(path, list(WRITERS), arguments.force, inputs=job.inputs) as stream:
        result, table = _run_and_report(name, job, arguments.history)
        console.say(*result.written(job.saved_as, table, stream))
    console.say(f"Wrote {path}.")


def _run_and_report(name: str, job: Job, wants_history: bool) -> tuple[Result, Table]:
    """Run a job and say its notices and warnings. Give its result, and the table that is wanted."""
    result = running.run(name, job).in_voice(VOICE)
    table = result.tables[1] if wants_history else result.table
    console.report(result.notices, result.warnings)
    if result.rules.listed_players and job.saved_as not in (".html", ".xlsx"):
        console.say("The rule listed players acts only on a page or a report, and not here.")
    return result, table


def league(arguments: Namespace) -> None:
    """Write a live league workbook."""
    from elo_xl.workbook.league.writing import Wishes, write_league

    job = _job(arguments)
    wishes = Wishes(arguments.capacity, arguments.has_partners, arguments.new_season)
    with new_file(arguments.output, [".xlsx"], arguments.force, inputs=job.inputs) as stream:
        written = write_league(job, wishes, stream)
        console.report(_worded(written.notices), _worded(written.warnings))
    console.say(f"Wrote {arguments.output}, with {written.room}.", written.status)


def _worded(problems: Iterable[Problem]) -> list[str]:
    return [problem.in_voice(VOICE).text for problem in problems]


def _job(arguments: Namespace) -> Job:
    job = Job(
        arguments.log,
        arguments.ratings or None,
        typed_rules=typed_rules(arguments),
        sheet=arguments.sheet,
        encoding=arguments.encoding,
        progress=console.Bar(),
        saved_as=arguments.output.suffix.lower() if arguments.output else "",
    )
    return job.with_rules_file(arguments.rules or None)
