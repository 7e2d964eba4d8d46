"""Elo ratings for people who keep results in Excel."""

# Nothing is imported here, so that the command can take charge of Ctrl-C at once.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from elo_xl.api import fit, pair, predict, rate, simulate, teams, tune
    from elo_xl.core.model import expected_score, updated_rating
    from elo_xl.core.problems import InputError
    from elo_xl.jobs.fit import FitResult
    from elo_xl.jobs.pair import PairResult
    from elo_xl.jobs.predict import PredictResult
    from elo_xl.jobs.rate import RateResult
    from elo_xl.jobs.simulate import SimulateResult
    from elo_xl.jobs.teams import TeamsResult
    from elo_xl.jobs.tune import TuneResult

__all__ = [
    "FitResult",
    "InputError",
    "PairResult",
    "PredictResult",
    "RateResult",
    "SimulateResult",
    "TeamsResult",
    "TuneResult",
    "expected_score",
    "fit",
    "pair",
    "predict",
    "rate",
    "simulate",
    "teams",
    "tune",
    "updated_rating",
]
_HOMES = {
    "InputError": "core.problems",
    "expected_score": "core.model",
    "updated_rating": "core.model",
    **{name: f"jobs.{name[:-6].lower()}" for name in __all__ if name.endswith("Result")},
}


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from importlib import import_module

    return getattr(import_module(f"elo_xl.{_HOMES.get(name, 'api')}"), name)


def __dir__() -> list[str]:
    return [*globals(), *__all__]
