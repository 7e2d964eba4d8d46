"""The commands that read a log: arguments to a job, and its result to the terminal or a file."""

from argparse import Namespace
from contextlib import nullcontext

from elo_xl import api
from elo_xl.cli import console
from elo_xl.core.problems import InputError
from elo_xl.core.rules import RULES
from elo_xl.core.rules.rule import flag
from elo_xl.jobs.job import Job
from elo_xl.output import WRITERS, text
from elo_xl.output.files import new_file


def run(name: str, arguments: Namespace) -> None:
    job, path, form = _job(arguments), arguments.output, arguments.format
    if path and form not in (None, path.suffix[1:].lower()):
        raise InputError(f"--format {form} does not fit {path}; with -o, leave it out")
    # The place to write to is checked before any long work.
    place = path and new_file(path, [*WRITERS], arguments.force, inputs=job.inputs)
    with place or nullcontext() as stream:
        result = api.run(name, job)
        table = result.tables[1] if getattr(arguments, "history", False) else result.table
        console.report(result.notices, result.warnings)
        if result.rules.listed_players and job.saved_as not in (".html", ".xlsx"):
            console.say("The rule listed players acts only on a page or a report, and not here.")
        if stream:
            console.say(*result.written(job.saved_as, table, stream))
        else:
            console.say(*result.sharing.shown.notices)
            write = text.PRINTERS[form] if form else result.print
            with console.results() as out:
                write(result.sharing.with_short_names(table), out)
    if path:
        console.say(f"Wrote {path}.")


def league(arguments: Namespace) -> None:
    from elo_xl.workbook.league.writing import Wishes, write_league

    job = _job(arguments)
    wishes = Wishes(arguments.capacity, arguments.has_partners, arguments.new_season)
    with new_file(arguments.output, [".xlsx"], arguments.force, inputs=job.inputs) as stream:
        written = write_league(job, wishes, stream)
        notices = [notice.text for notice in written.notices]
        warnings = [warning.text for warning in written.warnings]
        console.report(notices, warnings)
    console.say(f"Wrote {arguments.output}, with {written.room}.", written.status)


def _job(arguments: Namespace) -> Job:
    given, flags = vars(arguments), []
    for name, rule in RULES.items():
        texts = given.get(name) or [""]
        flags += [(name, each) for each in (texts if rule.adds_up else texts[-1:])]
        if len(set(texts)) > 1 and not rule.adds_up:
            console.say(f"{flag(name)} is given more than once, and only the last counts.")
    job = Job(
        arguments.log,
        given.get("ratings") or None,
        [flags],
        arguments.sheet,
        arguments.encoding,
        console.Bar(),
        saved_as=arguments.output.suffix.lower() if arguments.output else "",
    )
    return job.with_rules_file(arguments.rules or None)
