"""The rules as typed keywords, so that an editor can complete and check them.

There is a class for each group of rules, and a job's function joins those of its groups. A test
holds them to the declaration of Rules. Any rule also takes its value as text, as a flag does, and
None leaves it unset.
"""

from collections.abc import Collection
from datetime import date
from typing import Literal, TypedDict

Number = float | str | None
Whole = int | str | None
Numbers = float | Collection[float] | str | None
Switch = bool | str | None
Day = date | str | None
Texts = str | Collection[object] | None  # one, or several with ; between them, or a list


class KFactor(TypedDict, total=False):
    k: Number
    provisional_games: Numbers
    provisional_k: Numbers
    rounding: Whole


class Start(TypedDict, total=False):
    start_rating: Number


class Scoring(TypedDict, total=False):
    scoring: Literal["result", "share", "each"] | None


class Adjustments(TypedDict, total=False):
    period: Literal["game", "day", "week", "month", "column"] | None
    top_rating: Number
    top_k: Number
    home_advantage: Number
    margin: Switch


class Cutoff(TypedDict, total=False):
    as_of: Day


class NewSeason(TypedDict, total=False):
    season_regression: Number
    season_mean: Number


class Results(TypedDict, total=False):
    bad_rows: Literal["refuse", "skip"] | None
    where: Texts
    header_row: Whole
    results: Texts  # or a dictionary of each word with its meaning
    best_score: Literal["highest", "lowest"] | None
    player_column: Texts
    opponent_column: Texts
    score_column: Texts
    opponent_score_column: Texts
    winner_column: Texts
    loser_column: Texts
    grid_columns: Texts
    ignore_columns: Texts


class Partners(TypedDict, total=False):
    team_separator: str | None
    side_separator: str | None
    partner_column: Texts
    opponent_partner_column: Texts


class DatesAndK(TypedDict, total=False):
    date_format: Literal["dmy", "mdy"] | None
    date_column: Texts
    k_column: Texts


class Order(TypedDict, total=False):
    order: Literal["date", "file", "reverse"] | None


class Circumstances(TypedDict, total=False):
    neutral_column: Texts
    season_column: Texts
    period_column: Texts


class OtherShapes(TypedDict, total=False):
    count_column: Texts
    game_column: Texts
    place_column: Texts
    team_column: Texts


class Ranking(TypedDict, total=False):
    min_games: Whole


class Activity(TypedDict, total=False):
    inactive_days: Whole


class Change(TypedDict, total=False):
    since: Day


class MoreColumns(TypedDict, total=False):
    show: Texts


class Divisions(TypedDict, total=False):
    by: str | None


class Sharing(TypedDict, total=False):
    title: str | None
    short_names: Switch
    listed_players: Whole


class Attendance(TypedDict, total=False):
    present: Texts
    absent: Texts


class Pairing(TypedDict, total=False):
    rematch_games: Whole
    doubles: Switch


class TeamMaking(TypedDict, total=False):
    teams: Whole
    together: Texts


class Apart(TypedDict, total=False):
    apart: Texts


class System(TypedDict, total=False):
    system: Literal["ladder", "swiss", "round robin", "knockout"] | None


class Legs(TypedDict, total=False):
    legs: Whole


class Season(TypedDict, total=False):
    points: Numbers
    season_start: Day
    competition: Texts


class TieBreaks(TypedDict, total=False):
    tie_breaks: Texts


class Simulation(TypedDict, total=False):
    top_places: Whole
    bottom_places: Whole
    runs: Whole
    seed: Whole


class BradleyTerry(TypedDict, total=False):
    prior: Number
    cluster_column: Texts


class Reading(Results, Partners, DatesAndK, Order, Circumstances, OtherShapes):
    """Every rule about reading a log."""


class Elo(Reading, KFactor, Start, Scoring, Adjustments, Cutoff, NewSeason):
    """Every rule that can change an Elo rating."""


class Leaderboard(Ranking, Activity, Change, MoreColumns, Divisions):
    """Every rule that shapes a leaderboard."""
