"""Each job as a function."""

from collections.abc import Sized
from dataclasses import replace
from importlib import import_module
from typing import TYPE_CHECKING, Any, cast

from elo_xl.core.problems import InputError
from elo_xl.core.rules import shared_rules
from elo_xl.files.held import held, held_logs
from elo_xl.inputs.rule_tables import pairs_from
from elo_xl.jobs import JOBS
from elo_xl.jobs.job import Job
from elo_xl.jobs.keywords import KeywordVoice, for_python
from elo_xl.jobs.sharing import completed

if TYPE_CHECKING:
    from elo_xl.jobs.fit import FitResult
    from elo_xl.jobs.pair import PairResult
    from elo_xl.jobs.predict import PredictResult
    from elo_xl.jobs.rate import RateResult
    from elo_xl.jobs.result import Result
    from elo_xl.jobs.simulate import SimulateResult
    from elo_xl.jobs.teams import TeamsResult
    from elo_xl.jobs.tune import TuneResult


def rate(
    games: object, ratings: object = None, rules: object = None, **options: Any
) -> "RateResult":
    """Elo ratings, game by game.

    `games` is a path, an open file, a pandas, Polars or Arrow frame, or a list of any of those;
    or a list of rows or dictionaries.
    `ratings` gives starting ratings: a dictionary by name, or a table in any of those forms.
    Rules are keywords, as in `k=20`, or a dictionary or path in `rules`. `sheet` and `encoding` say
    how to open a file. Raises InputError for bad input.
    """
    return cast("RateResult", _run("rate", games, ratings, rules, **options))


def fit(games: object, ratings: object = None, rules: object = None, **options: Any) -> "FitResult":
    """Ratings that ignore the order of the games, with 95% intervals. See `rate` for arguments."""
    return cast("FitResult", _run("fit", games, ratings, rules, **options))


def predict(
    games: object, ratings: object = None, rules: object = None, **options: Any
) -> "PredictResult":
    """Forecasts of the games that have no result yet. See `rate` for arguments."""
    return cast("PredictResult", _run("predict", games, ratings, rules, **options))


def simulate(
    games: object, ratings: object = None, rules: object = None, **options: Any
) -> "SimulateResult":
    """Each side's chances when the fixtures are played out. See `rate` for arguments."""
    return cast("SimulateResult", _run("simulate", games, ratings, rules, **options))


def tune(
    games: object, ratings: object = None, rules: object = None, **options: Any
) -> "TuneResult":
    """The rules that forecast best; those that are given stay fixed. See `rate` for arguments."""
    return cast("TuneResult", _run("tune", games, ratings, rules, **options))


def pair(
    games: object, ratings: object = None, rules: object = None, **options: Any
) -> "PairResult":
    """Who plays whom next, among those `present`. See `rate` for arguments."""
    return cast("PairResult", _run("pair", games, ratings, rules, **options))


def teams(
    games: object, ratings: object = None, rules: object = None, **options: Any
) -> "TeamsResult":
    """Those `present`, in teams of even mean rating. See `rate` for arguments."""
    return cast("TeamsResult", _run("teams", games, ratings, rules, **options))


def run(name: str, job: Job) -> "Result":
    """Every way of using elo_xl comes here. Only the job that is asked for is loaded."""
    job = job.serving(name, JOBS[name].uses)
    result: Result = import_module(f"elo_xl.jobs.{name}").run(job)
    problems = shared_rules.about(job.passed_over, name)
    if result.rules.short_names:
        result = result.showing(completed(job.naming.shown, result))
        problems += [*job.naming.clashes, *job.naming.unsettled()]
    return replace(result, reading=result.reading.saying(problems)) if problems else result


def _run(
    name: str,
    games: object,
    ratings: object,
    rules: object,
    /,
    sheet: str | None = None,
    encoding: str | None = None,
    **keywords: object,
) -> "Result":
    with for_python():
        present = keywords.get("present")
        if isinstance(present, Sized) and not len(present):  # a blank rule would mean everybody
            raise InputError("nobody is present; name at least two players", rule="present")
        games, ratings, rules = held_logs(games), held(ratings, "ratings"), held(rules, "rules")
        job = Job(games, ratings, [pairs_from(keywords)], sheet, encoding, saved_as=".html")
        job = job.with_rules_file(rules)
        return run(name, job).in_voice(KeywordVoice())
