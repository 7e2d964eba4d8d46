"""Each job as a typed function. `elo_xl` exports the functions and their results from here."""

from collections.abc import Iterable, Mapping, Sized
from os import PathLike
from typing import IO, TYPE_CHECKING, Any, Protocol, TypedDict, Unpack, cast

from elo_xl.core.cures import ChangeRule
from elo_xl.core.problems import InputError
from elo_xl.core.rules import keywords as kw
from elo_xl.files.held import held, held_logs
from elo_xl.inputs.rule_tables import pairs_from
from elo_xl.jobs.job import Job
from elo_xl.jobs.keywords import KeywordVoice, for_python
from elo_xl.jobs.running import run as run

if TYPE_CHECKING:
    from elo_xl.jobs.fit import FitResult
    from elo_xl.jobs.pair import PairResult
    from elo_xl.jobs.points import PointsResult
    from elo_xl.jobs.predict import PredictResult
    from elo_xl.jobs.rate import RateResult
    from elo_xl.jobs.simulate import SimulateResult
    from elo_xl.jobs.teams import TeamsResult
    from elo_xl.jobs.tune import TuneResult

__all__ = [
    "FitResult",
    "PairResult",
    "PointsResult",
    "PredictResult",
    "RateResult",
    "SimulateResult",
    "TeamsResult",
    "TuneResult",
    "fit",
    "pair",
    "points",
    "predict",
    "rate",
    "simulate",
    "teams",
    "tune",
]


class Frame(Protocol):
    """A pandas, Polars or Arrow frame."""

    @property
    def columns(self) -> Any: ...


class ByName(Protocol):
    """A dictionary or a pandas Series."""

    def items(self) -> Iterable[tuple[Any, Any]]: ...


File = str | PathLike[str] | IO[str] | IO[bytes]
Rows = Iterable[Iterable[Any]]  # as lists, tuples or dictionaries, or a 2-D array
Games = File | Frame | Rows | Mapping[str, Iterable[Any]] | Iterable[File | Frame]
Ratings = File | Frame | Rows | ByName | None
SharedRules = File | Rows | Mapping[str, Any] | None


class Opening(TypedDict, total=False):
    """How to open a file."""

    sheet: str | None
    encoding: str | None


class RateKeywords(Opening, kw.Elo, kw.Leaderboard, kw.Sharing):
    """The keywords of `rate`."""


def rate(
    games: Games,
    ratings: Ratings = None,
    rules: SharedRules = None,
    **options: Unpack[RateKeywords],
) -> "RateResult":
    """Give Elo ratings, game by game.

    `games` is a path, an open file, a pandas, Polars or Arrow frame, or a list of any of those;
    or a list of rows or dictionaries.
    `ratings` gives starting ratings: a dictionary by name, or a table in any of those forms.
    Rules are keywords, as in `k=20`, or a dictionary or path in `rules`. `sheet` and `encoding` say
    how to open a file. Raises InputError for bad input.
    """
    return cast("RateResult", _call("rate", games, ratings, rules, options))


class FitKeywords(
    Opening,
    kw.BradleyTerry,
    kw.Results,
    kw.OtherShapes,
    kw.Start,
    kw.Scoring,
    kw.Ranking,
    kw.MoreColumns,
    kw.Divisions,
    kw.Sharing,
):
    """The keywords of `fit`."""


def fit(
    games: Games, ratings: Ratings = None, rules: SharedRules = None, **options: Unpack[FitKeywords]
) -> "FitResult":
    """Give ratings that ignore the order of the games, with 95% intervals.

    See `rate` for the arguments.
    """
    return cast("FitResult", _call("fit", games, ratings, rules, options))


class PredictKeywords(Opening, kw.Elo, kw.Sharing):
    """The keywords of `predict`."""


def predict(
    games: Games,
    ratings: Ratings = None,
    rules: SharedRules = None,
    **options: Unpack[PredictKeywords],
) -> "PredictResult":
    """Forecast the games that have no result yet. See `rate` for the arguments."""
    return cast("PredictResult", _call("predict", games, ratings, rules, options))


class PointsKeywords(Opening, kw.Elo, kw.Sharing, kw.Divisions, kw.Season, kw.System, kw.TieBreaks):
    """The keywords of `points`."""


def points(
    games: Games,
    ratings: Ratings = None,
    rules: SharedRules = None,
    **options: Unpack[PointsKeywords],
) -> "PointsResult":
    """Give the table of a season or an event, by points and tie-breaks.

    See `rate` for the arguments.
    """
    return cast("PointsResult", _call("points", games, ratings, rules, options))


class SimulateKeywords(PointsKeywords, kw.Simulation):
    """The keywords of `simulate`."""


def simulate(
    games: Games,
    ratings: Ratings = None,
    rules: SharedRules = None,
    **options: Unpack[SimulateKeywords],
) -> "SimulateResult":
    """Play the fixtures out many times, and give each side's chances.

    See `rate` for the arguments.
    """
    return cast("SimulateResult", _call("simulate", games, ratings, rules, options))


class TuneKeywords(Opening, kw.Elo, kw.Sharing):
    """The keywords of `tune`."""


def tune(
    games: Games,
    ratings: Ratings = None,
    rules: SharedRules = None,
    **options: Unpack[TuneKeywords],
) -> "TuneResult":
    """Find the rules that forecast best. Those that are given stay fixed.

    See `rate` for the arguments.
    """
    return cast("TuneResult", _call("tune", games, ratings, rules, options))


class PairKeywords(
    Opening,
    kw.Elo,
    kw.Sharing,
    kw.Activity,
    kw.Attendance,
    kw.Apart,
    kw.Pairing,
    kw.System,
    kw.Legs,
    kw.Season,
):
    """The keywords of `pair`."""


def pair(
    games: Games,
    ratings: Ratings = None,
    rules: SharedRules = None,
    **options: Unpack[PairKeywords],
) -> "PairResult":
    """Say who plays whom next, among those `present`. See `rate` for the arguments."""
    return cast("PairResult", _call("pair", games, ratings, rules, options))


class TeamsKeywords(
    Opening, kw.Elo, kw.Sharing, kw.Activity, kw.Attendance, kw.Apart, kw.TeamMaking
):
    """The keywords of `teams`."""


def teams(
    games: Games,
    ratings: Ratings = None,
    rules: SharedRules = None,
    **options: Unpack[TeamsKeywords],
) -> "TeamsResult":
    """Split those `present` into teams of even mean rating. See `rate` for the arguments."""
    return cast("TeamsResult", _call("teams", games, ratings, rules, options))


def _call(
    name: str, games: object, ratings: object, rules: object, options: Mapping[str, Any]
) -> object:
    """Run a job on a function's arguments, and word its problems for Python."""
    keywords = dict(options)
    sheet = keywords.pop("sheet", None)
    encoding = keywords.pop("encoding", None)
    with for_python():
        _refuse_nobody_present(keywords.get("present"))
        logs = held_logs(games)
        players = held(ratings, "ratings")
        shared_rules = held(rules, "rules")
        job = Job(
            logs,
            players,
            typed_rules=pairs_from(keywords),
            sheet=sheet,
            encoding=encoding,
            saved_as=".html",
        )
        return run(name, job.with_rules_file(shared_rules)).in_voice(KeywordVoice())


def _refuse_nobody_present(present: object) -> None:
    """Refuse an empty list, which as a blank rule would mean everybody."""
    if isinstance(present, Sized) and len(present) == 0:
        cure = ChangeRule("name at least two players in", "present")
        raise InputError("nobody is present", cures=[cure])
