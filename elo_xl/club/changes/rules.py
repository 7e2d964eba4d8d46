"""The changes to Settings: the rules that a league stores, and the kinds of game that it holds."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from elo_xl.club import edits
from elo_xl.club.state import Club
from elo_xl.core.cures import Mend
from elo_xl.core.problems import InputError, or_none_if_refused
from elo_xl.core.rules import DEFAULTS, RULES, read_values
from elo_xl.league_format import stored_rules
from elo_xl.league_format.columns import kinds
from elo_xl.league_format.tonight import REMATCH_GAMES
from elo_xl.workbook.league.contents import Contents
from elo_xl.workbook.league.filling import choosing, following, widening
from elo_xl.workbook.league.filling.game_row import GameRow


def value_of(name: str, text: str) -> Any:
    """Read a rule's value, or refuse it. A blank is the default."""
    return read_values([(name, text)]).get(name, DEFAULTS.value(name))


def change(club: Club, change: edits.ChangeRules) -> Club:
    """Change some rules, unless one has become another than the edit found."""
    new = {}
    for name, text in change["after"].items():
        present = club.settings.get(name, "")
        value = or_none_if_refused(value_of, name, present)
        if value == value_of(name, text):
            continue
        if present and value != or_none_if_refused(value_of, name, change["before"][name]):
            raise InputError(f"the book now has {present} for the rule {name}")
        new[name] = text
    return _with_rules(club, {**club.waiting_rules, **new}) if new else club


def _with_rules(club: Club, texts: Mapping[str, str]) -> Club:
    """Give the club with these rules. One that cannot act without another waits for that."""
    old = club.contents
    values = {name: value_of(name, text) for name, text in texts.items()}
    contents = old
    if "title" in values:
        contents = replace(contents, name=values["title"] or "")
        values["title"] = None
    if REMATCH_GAMES in values:
        contents = choosing.with_rematch_games(contents, values[REMATCH_GAMES])
        values[REMATCH_GAMES] = contents.rules.rematch_games

    chosen = old.rules.with_values(values)
    rules = stored_rules.kept(chosen)
    waiting = {}
    for name, text in texts.items():
        if rules.value(name) != values[name] and RULES[name].needs:
            waiting[name] = text
    contents = _with_what_rules_need(replace(contents, rules=rules), has_games=bool(club.lines))
    contents = following.with_results_kept(contents, old.score_form, keeps_winners=False)
    return replace(club.with_contents(contents), waiting_rules=waiting)


def _with_what_rules_need(contents: Contents, has_games: bool) -> Contents:
    """Give a league with no games any column of periods that it needs. Refuse what cannot act."""
    rules = contents.rules
    if rules.order == "reverse":
        cause = "the order reverse would turn the league's own games round"
        raise InputError(cause, cures=[Mend("choose date or file")])
    if rules.season_regression and "season" not in contents.fact_columns:
        cause = "season regression needs a column of seasons, and the league has none"
        raise InputError(cause, cures=[Mend("set the pull when you start a new season")])
    if rules.period != "column" or "period" in contents.fact_columns:
        return contents
    if has_games:
        cause = "the period column needs a column of periods, and the league has none"
        raise InputError(cause, cures=[Mend("choose day, week or month")])
    return widening.with_fact(contents, "period", kinds.FACT_HEADERS["period"])


def make_room(club: Club, change: edits.MakeRoom) -> Club:
    """Give Games the columns for doubles, or a sign between the names of a team."""
    side = ["x"] * (2 if change["play"] == "doubles" else 3)
    contents = widening.with_columns_for(club.contents, [GameRow([side, side], None)])
    return club if contents is club.contents else club.with_contents(contents)
