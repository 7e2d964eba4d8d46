"""Running a job by its name. Every way of using elo_xl comes here."""

from dataclasses import replace
from importlib import import_module
from typing import TYPE_CHECKING

from elo_xl.core.problems import InputError
from elo_xl.core.rules import shared_rules
from elo_xl.jobs import JOBS
from elo_xl.jobs.job import Job

if TYPE_CHECKING:
    from elo_xl.jobs.result import Result


def run(name: str, job: Job) -> "Result":
    """Run the job of this name, as "rate", on these inputs, and give its result.

    A typed rule that has no meaning in it is refused. Under the rule short names, the result shows
    those.
    """
    declared = JOBS[name]
    job = job.serving(name, declared.groups, declared.more_columns)
    if not declared.allows_unused_defaults:
        job.given_rules.refuse_unused_typed(declared.work)
    result = _result_of(name, job)

    problems = shared_rules.about(job.passed_over, name)
    if result.rules.short_names:
        result = result.with_short_names(job.naming.shown)
        problems += [*job.naming.clashes, *job.naming.unsettled()]
    if problems:
        result = replace(result, reading=result.reading.saying(problems))
    return result


def _result_of(name: str, job: Job) -> "Result":
    """Run a job. Where a league keeps the rule by, and has no groups so far, do without it."""
    try:
        result: Result = import_module(f"elo_xl.jobs.{name}").run(job)
    except InputError as fault:
        if fault.problem.rule != "by" or "by" not in job.only_stored:
            raise
        return _result_of(name, replace(job, typed_rules=[*job.typed_rules, ("by", "none")]))
    return result
