"""Set-ups: the rules of plain logs, kept by name. Which one fits, and what is to be stored.

A set-up changes only while its own log is open, or when the user asks. Any other log just borrows
its rules, and gets a set-up of its own at the first change.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath

from elo_xl.app import known_logs
from elo_xl.app.known_logs import Likeness
from elo_xl.app.leaderboard import Rated
from elo_xl.app.open_files import OpenFiles, is_about_reading
from elo_xl.app.protocol.parts import FormRules, LogTraits, Setup
from elo_xl.app.reading import Log
from elo_xl.app.voice import OPTIONS
from elo_xl.core.problems import or_none_if_refused
from elo_xl.core.rules import read_values, used_in
from elo_xl.core.rules.groups import Group
from elo_xl.inputs.rule_tables import pairs_from

PRIVACY_RULES = ("short names", "listed players")
_OF_ONE_DAY = ("as of", "since")  # next week they would hide the new games
_OF_FINDING_ROWS = (*OPTIONS, "header row")
_MOST_SHEETS_TRIED = 10
_LONGEST_NAME = 60


@dataclass(frozen=True)
class Match:
    """A set-up, how like its log the open one is, and its rules as they would act on that."""

    setup: Setup
    likeness: Likeness
    rules: FormRules
    has_columns: bool  # whether the open log has the headers of the set-up's own


def match(setup: Setup, opened: OpenFiles) -> Match:
    """Compare the open log with a set-up's own. If its sheet is gone, the new sheets are tried."""
    matches = []
    for rules in _rules_for_each_sheet(setup, opened):
        log = _log_under(rules, opened)
        known = setup["log"]
        likeness = known_logs.likeness(known, log, opened.main_log) if log else Likeness.NONE
        has_columns = log is not None and known_logs.has_the_columns(known, log)
        matches.append(Match(setup, likeness, rules, has_columns))
    return max(matches, key=lambda each: each.likeness)


def _rules_for_each_sheet(setup: Setup, opened: OpenFiles) -> Iterator[FormRules]:
    """Give a set-up's rules, once for each sheet that may now hold its log."""
    rules = setup["rules"]
    if "sheet" not in rules or rules["sheet"] in opened.sheets:
        yield rules
        return
    for sheet in new_sheets(setup, opened)[:_MOST_SHEETS_TRIED]:
        yield rules | {"sheet": sheet}
    yield {name: value for name, value in rules.items() if name != "sheet"}


def new_sheets(setup: Setup, opened: OpenFiles) -> list[str]:
    """Give the sheets of the open workbook that a set-up's own did not have."""
    return [sheet for sheet in opened.sheets if sheet not in setup["log"]["sheets"]]


def _log_under(rules: FormRules, opened: OpenFiles) -> Log | None:
    """Give the rows that these rules would read. Most set-ups share one opening of the file."""
    if len(opened.sheets) > 1:  # any rule on reading may decide which sheet holds the games
        return opened.first_log(rules)
    return opened.first_log(only(rules, _OF_FINDING_ROWS))


def only(rules: FormRules, names: Sequence[str]) -> FormRules:
    """Give those of the rules that have one of these names."""
    return {name: value for name, value in rules.items() if name in names}


def rules_to_apply(found: Match, opened: OpenFiles, is_asked_for: bool) -> FormRules:
    """Give the rules that a set-up brings. Unasked, it only says how to read a league's new logs.

    A league's Settings and Tonight always come first.
    """
    source = or_none_if_refused(opened.source, found.rules)
    if not source or not source.has_league:
        return found.rules
    if is_asked_for:
        set_by_league = {*used_in(Group.SETTINGS), *source.tonight, *source.rules.changed()}
        return only(found.rules, [name for name in found.rules if name not in set_by_league])
    return on_reading(found.rules)


def on_reading(rules: FormRules) -> FormRules:
    """Give those of the rules that say how to open and read a log."""
    return only(rules, [*filter(is_about_reading, rules), *OPTIONS])


def privacy_for(rated: Rated, setups: Sequence[Setup]) -> FormRules:
    """Give the rules that last hid or shortened these players' names, in whichever file.

    `setups` has the latest first. A rule that the form or a league sets is left out. One that
    is switched off does not follow the players, since another log may still hide them.
    """
    players = known_logs.sample_of(rated.players)
    already_set = {*rated.reply["rules"], *rated.reply["settings"]}
    missing = [name for name in PRIVACY_RULES if name not in already_set]
    private: FormRules = {}
    for setup in setups:
        if known_logs.one_is_mostly_in_the_other(players, setup["log"]["players"]):
            hiding = [name for name in missing if _is_switched_on(name, setup["rules"])]
            private = only(setup["rules"], hiding) | private
    return private


def _is_switched_on(name: str, rules: FormRules) -> bool:
    """Say whether a rule such as short names is among these, and is not set to off or all."""
    values = or_none_if_refused(read_values, pairs_from(only(rules, [name]))) or {}
    return any(values.values())


def lasting(rules: FormRules, is_league: bool, opened: OpenFiles) -> FormRules:
    """Give the rules that are worth storing.

    A league has its own, so with one that is privacy, and how to read any log beside it.
    """
    if is_league:
        of_logs = on_reading(rules) if opened.plain_logs else {}
        rules = of_logs | only(rules, PRIVACY_RULES)
    return {name: value for name, value in rules.items() if name not in _OF_ONE_DAY}


def is_of_league_alone(rated: Rated, opened: OpenFiles) -> bool:
    """Say whether what was rated is a league with no log beside it."""
    return rated.reply["is_league"] and not opened.plain_logs


def players_of_log(rated: Rated, opened: OpenFiles) -> Sequence[str]:
    """Give the players who were rated, without those whom only a league beside the log has."""
    log = opened.first_log(rated.reply["rules"])
    if log and rated.reply["is_league"]:
        return known_logs.players_named(rated.players, log)
    return rated.players


def is_own(setup: Setup, rated: Rated, opened: OpenFiles) -> bool:
    """Say whether the log that was rated is the very one for which a set-up was made."""
    known = setup["log"]
    if is_of_league_alone(rated, opened):
        players = known_logs.sample_of(rated.players)
        return not known["columns"] and known_logs.are_mostly_the_same(players, known["players"])
    # Another encoding or header row gives the same log, but another sheet does not.
    rules = rated.reply["rules"]
    as_stored = only(setup["rules"], ["encoding", "header row"]) | only(rules, ["sheet"])
    logs = (opened.first_log(each) for each in (rules, as_stored))
    return any(log and known_logs.has_the_old_rows(known, log) for log in logs)


def traits_of(rated: Rated, opened: OpenFiles) -> LogTraits | None:
    """Give what is needed to know the open log again, or None as long as it is refused."""
    reply = rated.reply
    if is_of_league_alone(rated, opened) and rated.players:
        return known_logs.traits_of_league(rated.players)
    log = opened.first_log(reply["rules"])
    if not log or "refusal" in reply or "reading" not in reply:
        return None
    file = str(opened.main_log)
    players = players_of_log(rated, opened)
    return known_logs.traits_of(log, reply["reading"], players, opened.sheets, file)


def with_changes(stored: FormRules, before: FormRules, after: FormRules) -> FormRules:
    """Make in the stored rules only the changes from `before` to `after`.

    So what another tab has stored meanwhile stays, and so does a rule that could not act today.
    """
    removed = before.keys() - after.keys()
    kept = {name: value for name, value in stored.items() if name not in removed}
    changed = {name: value for name, value in after.items() if before.get(name) != value}
    return kept | changed | only(after, ["sheet"])  # which may have been renamed


def proposed_name(title: str, file: str, setups: Sequence[Setup]) -> str:
    """Give a name for a new set-up that no other has: the title, or else the file's name."""
    stem = (title or PurePosixPath(file).stem)[:_LONGEST_NAME]
    taken = {setup["name"] for setup in setups}
    name = stem
    number = 1
    while name in taken:
        number += 1
        name = f"{stem} ({number})"
    return name
