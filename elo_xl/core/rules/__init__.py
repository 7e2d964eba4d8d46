"""Every rule, declared once."""

from bisect import bisect
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, fields, replace
from datetime import date
from functools import cached_property
from typing import Any

from elo_xl.core import model
from elo_xl.core.model import DEFAULT_K
from elo_xl.core.numbers import excel_round
from elo_xl.core.problems import InputError, quoted
from elo_xl.core.rules.conditions import Condition, conditions_in
from elo_xl.core.rules.rule import OF_ONE_JOB, Rule, Topic, Use, named, nearest, plain_name
from elo_xl.core.rules.rule_values import (
    COUNT,
    K_FACTOR,
    RATING,
    Choice,
    Day,
    Number,
    Several,
    Share,
    Switch,
    Text,
)

MORE_COLUMNS = ("change", "move", "form", "last played", "win rate", "performance")
SHOWN_BY = {"rate": (*MORE_COLUMNS, "average place"), "fit": ("best rank", "worst rank")}
_SHOWN = (*SHOWN_BY["rate"], *SHOWN_BY["fit"])
_ANY_READING = Use.FIT | Use.FILLING
_EVENING, _NAMES = Use.PAIR | Use.TEAMS, Several(Text("NAME", "a name"))
_CONDITION = r"[^=]*[^\s!=][^=]*=.*"
_COMPETITION = Text("HEADER=VALUE|all", "like Competition=League, or all", f"(?i)all|{_CONDITION}")
_MEANING = Text(
    "WORD=MEANING",
    "like V=win; or draw, loss, skip or played",
    r"(?i).+=\s*(win|draw|loss|skip|played)",
)


def _column(of: str, uses: Use = Use.RATE) -> Any:
    return Rule(None, Text(), Topic.COLUMNS, f"The column of {of}", uses, "by header").field()


# fmt: off
@dataclass(frozen=True)
class Rules:
    k: float = Rule(DEFAULT_K, K_FACTOR, Topic.RATINGS,
        "The most that one game can move a rating", Use.SETTINGS).field()
    start_rating: float = Rule(1500.0, RATING, Topic.RATINGS,
        "The rating of a player with no starting rating of their own",
        Use.SETTINGS | Use.FIT).field()
    provisional_games: tuple[int, ...] = Rule((0,), Several(COUNT), Topic.RATINGS,
        "A player's first games, this many, use provisional k", Use.SETTINGS).field()
    provisional_k: tuple[float, ...] = Rule((40.0,), Several(K_FACTOR), Topic.RATINGS,
        "The K of a player's provisional games", Use.SETTINGS, needs="provisional games").field()
    min_games: int = Rule(0, COUNT, Topic.TABLE,
        "Players with fewer games are listed last, with no rank", Use.SETTINGS | Use.FIT).field()
    rounding: int | None = Rule(None, Number(0, 10, whole=True), Topic.RATINGS,
        "Decimal places kept after every game (0 for whole numbers), or none",
        Use.SETTINGS, unset="none").field()
    period: str = Rule("game", Choice("game", "day", "week", "month", "column"), Topic.RATINGS,
        "Ratings stay fixed within a game, day, week, month or column value").field()
    top_rating: float | None = Rule(None, RATING, Topic.RATINGS,
        "From this rating up, a player who is not provisional uses top k",
        unset="none", needs="top k").field()
    top_k: float | None = Rule(None, K_FACTOR, Topic.RATINGS,
        "The K from top rating up", unset="none", needs="top rating").field()
    scoring: str = Rule("result", Choice("result", "share", "each"), Topic.RATINGS,
        "Points give a result, or a share of the game, or each is a game won", Use.FIT).field()

    as_of: date | None = Rule(None, Day(), Topic.TABLE,
        "Games played after this day are left out", unset="last game").field()
    inactive_days: int = Rule(0, COUNT, Topic.TABLE,
        "Players with no game in this many days are listed last, with no rank",
        Use.SETTINGS | _EVENING).field()
    show: tuple[str, ...] = Rule((), Several(Choice(*_SHOWN)), Topic.TABLE,
        f"More columns: {'; '.join(SHOWN_BY['rate'])}; in a fit, {'; '.join(SHOWN_BY['fit'])}",
        Use.FIT, unset="none").field()
    since: date | None = Rule(None, Day(), Topic.TABLE,
        "Change and move compare with the table at the end of this day",
        Use.SETTINGS, unset="a week before").field()

    by: str | None = Rule(None, Text("HEADER", "a header, or team size"), Topic.SHARING,
        "A table for each value of this column of the log or of the players, or each team size",
        Use.RATE | Use.FIT | Use.SIMULATE, unset="none").field()
    title: str | None = Rule(None, Text("TEXT", "at most 200 characters", ".{1,200}"),
        Topic.SHARING, "Heads a page or a report", Use.RATE | Use.FIT | Use.FORECAST,
        unset="a league's name").field()
    short_names: bool = Rule(False, Switch(), Topic.SHARING,
        "on shows Ann Smith as Ann S. in what is printed or written",
        Use.RATE | Use.FIT | Use.FORECAST).field()
    listed_players: int | None = Rule(None, Number(1, whole=True), Topic.SHARING,
        "A page or report shows the ratings of only the first so many",
        Use.RATE | Use.FIT | Use.FORECAST, unset="all").field()

    home_advantage: float = Rule(0.0, RATING, Topic.SPORTS,
        "Added to the first side's rating, except at a neutral venue").field()
    margin: bool = Rule(False, Switch(), Topic.SPORTS,
        "on scales K by the margin of points").field()
    season_regression: float = Rule(0.0, Share(), Topic.SPORTS,
        "The share pulled to the season mean in each new season", Use.NEW_SEASON).field()
    season_mean: float | None = Rule(None, RATING, Topic.SPORTS,
        "The rating that season regression pulls towards", Use.NEW_SEASON,
        unset="start rating", needs="season regression").field()

    present: tuple[str, ...] = Rule((), _NAMES, Topic.EVENING,
        "Who is here, as Ann;Ben;Cy", _EVENING, unset="all but leavers and the inactive").field()
    absent: tuple[str, ...] = Rule((), _NAMES, Topic.EVENING,
        "Who is not here", _EVENING, unset="nobody named").field()
    rematch_games: int = Rule(3, COUNT, Topic.EVENING,
        "It is a rematch if two met within either's last this many games", Use.PAIR).field()
    doubles: bool = Rule(False, Switch(), Topic.EVENING,
        "Foursomes, with changing partners", Use.PAIR, is_bare_flag=True).field()
    teams: int = Rule(2, Number(2, whole=True), Topic.EVENING,
        "How many teams; their sizes differ by one at most", Use.TEAMS).field()
    apart: tuple[str, ...] = Rule((), _NAMES, Topic.EVENING,
        "Players who go into different teams", Use.TEAMS, unset="nobody named").field()

    points: tuple[float, ...] = Rule((1.0, 0.5, 0.0), Several(RATING), Topic.SEASON,
        "The points for a win, a draw and a loss, as 3;1;0", Use.SIMULATE).field()
    season_start: date | None = Rule(None, Day(), Topic.SEASON,
        "Games from this day count in the table", Use.SIMULATE,
        unset="the last fixture's season").field()
    competition: str | None = Rule(None, _COMPETITION, Topic.SEASON,
        "Only games that meet this, or HEADER!=VALUE, earn points; all are still rated",
        Use.SIMULATE, unset="the fixtures'").field()
    top_places: int = Rule(3, Number(1, whole=True), Topic.SEASON,
        "How many places are the top", Use.SIMULATE).field()
    bottom_places: int = Rule(3, Number(1, whole=True), Topic.SEASON,
        "How many places are the bottom", Use.SIMULATE).field()
    runs: int = Rule(10_000, Number(1, whole=True), Topic.SEASON,
        "How often the fixtures are played out", Use.SIMULATE).field()
    seed: int = Rule(1, Number(0, 2**32 - 1, whole=True), Topic.SEASON,
        "Another number gives other runs", Use.SIMULATE).field()

    prior: float = Rule(0.0, K_FACTOR, Topic.FIT,
        "Each entrant also has this many draws against one fixed opponent", Use.FIT).field()
    cluster_column: str | None = Rule(None, Text(), Topic.FIT,
        "Games with the same value in this column are not independent, as votes on one prompt",
        Use.FIT, unset="none").field()

    # Unset, it is by date unless the kind of file has an order of its own.
    order: str | None = Rule(None, Choice("date", "file", "reverse"), Topic.READING,
        "The order of rating", unset="date").field()
    bad_rows: str = Rule("refuse", Choice("refuse", "skip"), Topic.READING,
        "Whether a bad row stops the job, or is left out and reported", _ANY_READING).field()
    date_format: str | None = Rule(None, Choice("dmy", "mdy"), Topic.READING,
        "Day or month first, for dates such as 01/02/2024",
        Use.FILLING, unset="from the data").field()
    where: str | None = Rule(None, Text("HEADER=VALUE", "like Event=Cup", _CONDITION),
        Topic.READING, "Only rows that meet this, or HEADER!=VALUE, are rated; several add up",
        _ANY_READING, unset="none", adds_up=True).field()
    header_row: str | None = Rule(None, Text("N|none", "a number, or none", r"(?i)\d{1,7}|none"),
        Topic.READING, "The row of the headers", _ANY_READING, unset="found").field()
    results: tuple[str, ...] = Rule((), Several(_MEANING), Topic.READING,
        "What words mean for the first side, as V=win;N=draw;D=loss;P=skip",
        _ANY_READING, unset="our own").field()
    # Unset, it is the highest. Once it is stated, no points are doubted.
    best_score: str | None = Rule(None, Choice("highest", "lowest"), Topic.READING,
        "Whether the most points win, or the fewest", _ANY_READING, unset="highest").field()
    team_separator: str | None = Rule(None, Text("TEXT", "a sign such as , or &"), Topic.READING,
        "Splits a cell into the members of a side", Use.FILLING, unset="none").field()
    side_separator: str | None = Rule(None, Text("TEXT", "a sign such as - or ,"), Topic.READING,
        "Splits a cell into the two sides, or into a finishing order",
        Use.FILLING, unset="v or vs").field()

    player_column: str | None = _column("the first side; several for a team", _ANY_READING)
    opponent_column: str | None = _column("the second side", _ANY_READING)
    partner_column: str | None = _column("the first side's partner", Use.FILLING)
    opponent_partner_column: str | None = _column("the second side's partner", Use.FILLING)
    score_column: str | None = _column("the first side's result or points", _ANY_READING)
    opponent_score_column: str | None = _column("the second side's points", _ANY_READING)
    winner_column: str | None = _column("the winner", _ANY_READING)
    loser_column: str | None = _column("the loser", _ANY_READING)
    date_column: str | None = _column("the date", Use.FILLING)
    k_column: str | None = _column("each game's K", Use.FILLING)
    neutral_column: str | None = _column("the mark of a neutral venue")
    season_column: str | None = _column("the season")
    period_column: str | None = _column("the rating period")
    count_column: str | None = _column("the number of games that a row stands for", Use.FIT)
    game_column: str | None = _column("the game, where each player has a row", Use.FIT)
    place_column: str | None = _column("the place, where each player has a row", Use.FIT)
    team_column: str | None = _column("the team, where each player has a row", Use.FIT)
    grid_columns: str | None = Rule(None, Text("C:L"), Topic.COLUMNS,
        "The columns of points, where each player has one", _ANY_READING, "by header").field()
    ignore_columns: str | None = Rule(None, Text("A;B"), Topic.COLUMNS,
        "Columns that are never used, and never warned of", _ANY_READING, "none").field()
    # fmt: on

    def __post_init__(self) -> None:
        for name, rule in RULES.items():
            rule.check(self.value(name))
        limits = self.provisional_games
        if limits != (0,) and (
            len(limits) != len(self.provisional_k) or sorted(set(limits)) != list(limits)
        ):
            raise InputError(
                "provisional games must rise, with one provisional k for each, as 6;15 with 40;24",
                rule="provisional games",
            )
        if len(self.points) != 3 or sorted(self.points, reverse=True) != [*self.points]:
            cause = "points must be three numbers, for a win, a draw and a loss, as 3;1;0"
            raise InputError(cause, rule="points")
        if len(set(self.show)) < len(self.show):
            raise InputError("show names a column twice; keep one", rule="show")
        if self.side_separator and self.side_separator == self.team_separator:
            cause = "side separator and team separator are the same, so a side cannot be told"
            raise InputError(f"{cause} from a team; change one", rule="side separator")
        if self.margin and self.scoring != "result":
            cause = f"margin cannot go with scoring {self.scoring}, which also counts the points"
            raise InputError(f"{cause}; leave one out", rule="margin")

    @cached_property
    def columns(self) -> Mapping[str, str]:
        """The columns that were named, by role."""
        given = (name for name in RULES if name.endswith(" column") and self.value(name))
        return {name.removesuffix(" column"): self.value(name) for name in given}

    @cached_property
    def conditions(self) -> list[Condition]:
        """Those of the rule where."""
        return conditions_in(self.where or "")

    @cached_property
    def competition_conditions(self) -> list[Condition]:
        """Those of the rule competition, which has none where it is all."""
        return conditions_in(self.competition or "")

    def value(self, name: str) -> Any:
        return getattr(self, name.replace(" ", "_"))

    def shown(self, name: str) -> float | str:
        return RULES[name].shown(self.value(name))

    def with_values(self, values: Mapping[str, Any]) -> "Rules":
        return replace(self, **{name.replace(" ", "_"): value for name, value in values.items()})

    def only(self, names: Iterable[str]) -> "Rules":
        """With every other rule at its default."""
        return DEFAULTS.with_values({name: self.value(name) for name in names})

    @property
    def provisional_until(self) -> int:
        return self.provisional_games[-1]

    def k_for(self, games_played: int, rating: float) -> float:
        if games_played < self.provisional_games[-1]:
            return self.provisional_k[bisect(self.provisional_games, games_played)]
        if self.top_k is not None and self.top_rating is not None and rating >= self.top_rating:
            return self.top_k
        return self.k

    def lead(self, first: float, second: float, neutral: bool) -> float:
        return first - second + (0.0 if neutral else self.home_advantage)

    @property
    def regression_mean(self) -> float:
        return self.start_rating if self.season_mean is None else self.season_mean

    def regressed(self, rating: float) -> float:
        return model.regressed(rating, self.regression_mean, self.season_regression)

    def rounded(self, rating: float) -> float:
        return rating if self.rounding is None else excel_round(rating, self.rounding)

    def changed(self) -> list[str]:
        """The names of the rules that differ from their defaults."""
        return [name for name in RULES if self.shown(name) != DEFAULTS.shown(name)]

    def refuse(self, names: Collection[str], why: str) -> None:
        """A rule that cannot act is an error, never ignored."""
        for name in self.changed():
            if name in names:
                raise InputError(f"the rule {name} {why}", rule=name)


RULES: dict[str, Rule] = {
    plain_name(each.name): replace(each.metadata["rule"], name=plain_name(each.name))
    for each in fields(Rules)
}
DEFAULTS = Rules()


def used_in(uses: Use) -> list[str]:
    def all_of(rule: Rule) -> Use:
        if rule.topic in (*OF_ONE_JOB, Topic.SHARING):
            return rule.uses
        is_for_show = rule.topic is Topic.TABLE and rule.name != "as of"
        return rule.uses | (Use.RATE if is_for_show else Use.RATE | Use.FORECAST)

    return [name for name, rule in RULES.items() if all_of(rule) & uses]


def parse(pairs: Iterable[tuple[str, str]], base: Rules = DEFAULTS) -> Rules:
    """Rules from names and values as text. A blank value leaves the rule as it is in `base`."""
    return applied(read_values(pairs), base)


def applied(given: Mapping[str, Any], base: Rules = DEFAULTS) -> Rules:
    rules = base.with_values(given)
    for name in given:
        needed = RULES[name].needs
        unmet = needed and needed not in rules.changed()
        if unmet and (needed not in given or given[needed] is None):
            rules.refuse([name], f"does nothing without {named(needed)}; set that too")
    return rules


def read_values(pairs: Iterable[tuple[str, str]]) -> dict[str, Any]:
    given: dict[str, Any] = {}
    for written, text in pairs:
        name, text = plain_name(written), text.strip()
        if not name and not text:
            continue
        if not name:
            raise InputError(f"the value {quoted(text)} has no rule name beside it")
        if name not in RULES:
            guess = nearest(name, RULES)
            cure = f"the nearest is {guess}" if guess else "the manual's page Rules lists them all"
            raise InputError(f"there is no rule {quoted(written)}; {cure}")
        if text and RULES[name].adds_up and given.get(name) and RULES[name].read(text):
            text = f"{given.pop(name)};{text}"
        if text and given.setdefault(name, value := RULES[name].read(text)) != value:
            raise InputError(f"the rule {name} is given twice; keep one", rule=name)
    return given
