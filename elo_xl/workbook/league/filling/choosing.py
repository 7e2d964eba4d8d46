"""Which of a job's rules a league keeps, and which only say how to read the logs that fill it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from elo_xl.core.cures import ChangeRule, LeaveOut, Mend, SetRule
from elo_xl.core.problems import Code, InputError, Problem
from elo_xl.core.rules import DEFAULTS, OF_LOGS_ALONE, Rules, used_in
from elo_xl.core.rules.groups import Group
from elo_xl.jobs.job import Job
from elo_xl.league_format import stored_rules
from elo_xl.league_format.columns import kinds
from elo_xl.league_format.source import LeagueSource
from elo_xl.league_format.tonight import MOST_REMATCH_GAMES, REMATCH_GAMES
from elo_xl.logs import Reading
from elo_xl.workbook.league.contents import Contents
from elo_xl.workbook.league.filling import following, widening
from elo_xl.workbook.league.filling.entering import GamesSheet
from elo_xl.workbook.league.filling.from_logs import goes_by_date
from elo_xl.workbook.league.filling.refusals import USE_RATE

_REGRESSION = used_in(Group.NEW_SEASON)
_DAYS_OF_ONE_SEASON = ("since", "season start")


@dataclass(frozen=True)
class Choice:
    """The rules for writing one league, and what else decides which of them it keeps."""

    of_league: Rules  # for its Settings, and for reading its own Games
    of_logs: Rules  # for reading the logs
    given: Mapping[str, Any]  # the values that the user gave now, by name
    typed: Collection[str]  # those of them that were meant for this job alone, as flags are
    may_wait: Collection[str]  # the rules for which a log may lack what they need
    old: LeagueSource | None
    has_logs: bool
    is_new_season: bool
    must_be_live: bool
    problems: Sequence[Problem]


def choice_of(
    job: Job, old: LeagueSource | None, has_logs: bool, is_new_season: bool, must_be_live: bool
) -> Choice:
    """Lay the rules that a job was given over those of its `old` league, if it has one.

    Refuse a rule that can act neither on the league nor on a log.
    """
    stored = old.rules if old else DEFAULTS
    chosen = job.rules_over(stored)
    problems: list[Problem] = []
    if old:
        chosen, problems = job.without_rules_of_logs(chosen)
    _refuse_what_cannot_act(job, chosen, has_logs, old is not None)

    of_league = replace(
        chosen, team_separator=None, order=None if chosen.order == "reverse" else chosen.order
    )
    if old and has_logs:  # the rules on reading, and on which rows to keep, are for the logs alone
        of_league = of_league.with_values(
            {name: stored.value(name) for name in (*OF_LOGS_ALONE, "where")}
        )
    if is_new_season:
        of_league = stored_rules.without(of_league, set(_DAYS_OF_ONE_SEASON) - job.given.keys())
    if must_be_live:
        of_league, dropped = _for_live_league(of_league, is_new_season)
        problems += following.about_dropped_rules(dropped)
        chosen = chosen if chosen.order == "reverse" else replace(chosen, order="date")

    # Without a column of seasons, season regression is left for when a new season starts.
    may_wait = {*stored.changed()}.difference(job.given).union(_REGRESSION)
    typed = job.given_rules.typed
    return Choice(
        of_league,
        chosen,
        job.given,
        typed,
        may_wait,
        old,
        has_logs,
        is_new_season,
        must_be_live,
        problems,
    )


def _refuse_what_cannot_act(job: Job, chosen: Rules, has_logs: bool, has_league: bool) -> None:
    """Refuse rules that only choose a day or players, and those that need a log or a new league."""
    of_one_run = job.given_rules.typed.keys() & used_in(Group.CUTOFF | Group.ATTENDANCE)
    chosen.refuse(of_one_run, "holds for one run, so a league does not keep it", or_else=[USE_RATE])
    if not has_logs and "where" in job.given:
        chosen.refuse(["where"], "acts only on a log that fills a league", or_else=[USE_RATE])
    if has_league and chosen.order == "reverse":
        cures = [LeaveOut("order"), Mend("sort the log with its oldest game first")]
        raise InputError("the order reverse would turn the league's own games round", cures=cures)


def _for_live_league(rules: Rules, is_new_season: bool) -> tuple[Rules, list[str]]:
    """Give the rules without those that formulas cannot follow, and the names of those.

    A new season's regression stays for now, since it acts once on the starting ratings.
    """
    one_off = _REGRESSION if is_new_season else []
    dropped = stored_rules.not_followed(stored_rules.kept(stored_rules.without(rules, one_off)))
    followed = stored_rules.only_followed(rules)
    return followed.with_values({name: rules.value(name) for name in one_off}), dropped


def with_choice(contents: Contents, choice: Choice) -> Contents:
    """Put the given rules that have places of their own into a league, before any logs are added.

    Those are its title, the rematch games on Tonight, and what its Games may hold.
    """
    contents = contents.saying(choice.problems)
    title = choice.given.get("title")
    if title:
        contents = replace(contents, name=title, rules=replace(contents.rules, title=None))
    rematch = choice.given.get(REMATCH_GAMES)
    if rematch is not None:
        contents = with_rematch_games(contents, rematch)
    if not choice.has_logs:
        contents = _with_kinds_asked_for(contents, choice)
    if choice.must_be_live:
        contents = following.with_followed_games(contents)
    if choice.old:
        old_form = choice.old.stored.score_form
        contents = following.with_results_kept(contents, old_form, choice.must_be_live)
    return contents


def with_rematch_games(contents: Contents, count: int) -> Contents:
    """Put the rule rematch games in one place: on Tonight, or on Settings if it is too large."""
    fits_tonight = count <= MOST_REMATCH_GAMES
    tonight = replace(contents.tonight, rematch=count if fits_tonight else None)
    on_settings = DEFAULTS.rematch_games if fits_tonight else count
    rules = replace(contents.rules, rematch_games=on_settings)
    return replace(contents, tonight=tonight, rules=rules)


def _with_kinds_asked_for(contents: Contents, choice: Choice) -> Contents:
    """Let Games hold teams, or a game's K and so on, where there is no log to bring them.

    An older league's own columns were named as it was opened, so only a new one gets any here.
    """
    if kinds.TEAM_SEPARATOR in choice.typed:
        asked = kinds.read(choice.given)
        contents = replace(
            contents, kinds=replace(contents.kinds, team_separator=asked.team_separator)
        )
    if not choice.old:
        typed = {name: choice.given[name] for name in choice.typed}
        for role, header in kinds.read(typed).fact_headers.items():
            contents = widening.with_fact(contents, role, header)
    if contents.rules.period == "column" and "period" not in contents.fact_columns:
        if any(GamesSheet(contents).rows()):
            why = "needs a period column, and the league has none"
            contents.rules.refuse(["period"], why, or_else=[SetRule("period column")])
        contents = widening.with_fact(contents, "period", kinds.FACT_HEADERS["period"])
    return contents


def settled(contents: Contents, choice: Choice, reading: Reading) -> Contents:
    """Give a league, now with all its games, the rules that depend on those.

    `reading` has the games as its inputs rate them. The league goes by the order of its rows only
    if it did so before, or if its dates would give another order.
    """
    if contents.fact_columns:
        contents = GamesSheet(
            contents
        ).contents  # with blank seasons typed out, so it can be sorted
    had_row_order = choice.old is not None and choice.old.rules.order == "file"
    if not (had_row_order and contents.rules.order):
        order = None if goes_by_date(reading) else "file"
        contents = replace(contents, rules=replace(contents.rules, order=order))
    if "season" not in contents.fact_columns or choice.must_be_live:
        contents = _without_regression(contents, choice)
    if choice.must_be_live:
        contents = following.with_followed_games(contents)
        why = "cannot be followed by formulas, which go by the dates"
        choice.of_logs.refuse(["order"] if contents.rules.order else [], why)
    return contents


def _without_regression(contents: Contents, choice: Choice) -> Contents:
    """Take season regression off a league. Unless it has acted on a new season, refuse or warn."""
    rules = contents.rules
    contents = replace(contents, rules=stored_rules.without(rules, _REGRESSION))
    if choice.is_new_season or not rules.season_regression:
        return contents
    why = "acts on a league with no season column only when a new season starts"
    cures = [ChangeRule("ask for that with", "new season"), SetRule("season column")]
    if "season regression" in choice.typed:
        rules.refuse(["season regression"], why, or_else=cures)
    cause = f"The rule season regression was passed over, since it {why}."
    return contents.saying([Problem(Code.PASSED_OVER, cause, cures=cures)])
