"""Reading a league's typed sheets into a LeagueBook. This is where the formats part."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from elo_xl.cells.contents import text_of
from elo_xl.core import rules
from elo_xl.core.cures import Cure, Mend, SetRule, Suggestion
from elo_xl.core.problems import InputError, Problem
from elo_xl.core.rules.rule import plain_name
from elo_xl.league_format import book as league_book
from elo_xl.league_format import competitions
from elo_xl.league_format.book import FORMAT_VERSION, VERSION, LeagueBook, Typed
from elo_xl.league_format.columns import kinds, numbers
from elo_xl.league_format.columns import roles as league_columns
from elo_xl.league_format.headers import from_header_down, with_headers_first
from elo_xl.league_format.players import missing_headers, with_further_columns
from elo_xl.league_format.sheets import LeagueSheets
from elo_xl.league_format.versions import format_1, format_2

Pairs = list[tuple[str, str]]

# What column A of Settings holds besides rules.
_OTHER_LABELS = {
    *league_book.FACTS,
    league_book.LEAGUE_NAME,
    numbers.SETTING,
    *kinds.MEANINGS,
    "settings",
    "rule",
}


def read_league(sheets: LeagueSheets, given: Mapping[str, Any]) -> LeagueBook:
    """Read all that is typed in a league workbook, of any format that this version knows.

    The rules that the user has `given` name its columns, and stand in for unreadable settings.
    Refuse an unknown format, a missing header, or any other setting that cannot be read.
    """
    pairs = _labels_and_values(sheets)
    facts = {plain_name(label): value for label, value in pairs}
    _refuse_unknown_version(facts.get(VERSION, ""))
    of_league = [pair for pair in pairs if not competitions.term_in(pair[0])]
    rule_pairs = [pair for pair in of_league if plain_name(pair[0]) not in _OTHER_LABELS]
    settings = _read_settings(rule_pairs, given)
    seats = 4 if facts.get(league_book.SEATS) == "4" else 2

    if sheets.is_format_1:
        league = format_1.lifted(sheets.cells("Games"), sheets.cells("Players"), settings, seats)
    elif sheets.is_format_2:
        league = format_2.lifted(_in_present_format(sheets, settings, seats, given))
    else:
        league = _in_present_format(sheets, settings, seats, given)
    fact_headers = {label: given[label] for label in kinds.FACT_LABELS if given.get(label)}
    league = replace(
        league,
        kinds=kinds.read(facts | fact_headers),
        capacity=_count_or_zero(facts.get(league_book.CAPACITY, "")),
        player_capacity=_count_or_zero(facts.get(league_book.PLAYER_CAPACITY, "")),
        name=facts.get(league_book.LEAGUE_NAME, ""),
        tonight=sheets.tonight(),
        competitions=competitions.read(pairs),
        number_header=facts.get(numbers.SETTING, ""),
    )
    league.kinds.fact_columns(league.games.rows[0], league.columns.values())  # refuses a lost one
    return league


def read_players(sheets: LeagueSheets) -> Typed:
    """Read only Players, so that a league serves as a list of players whatever its Games holds."""
    if sheets.is_format_1:
        return format_1.lifted_players(sheets.cells("Players"))
    _, players = with_headers_first(sheets.cells("Players"), "Players", league_book.PLAYER_HEADERS)
    return players


def _in_present_format(
    sheets: LeagueSheets, settings: rules.Rules, seats: int, given: Mapping[str, Any]
) -> LeagueBook:
    """Read the sheets Games and Players of a league that has the current format.

    `settings` has the rules on the league's Settings sheet, and `given` those that the user has
    set now. Between them they name the headers of Games, and a Games sheet that lacks one is
    refused. `seats` is the number of players in a game.
    """
    headers = league_columns.named_in({**settings.columns, **_given_headers(given, seats)}, seats)
    first_row, games = from_header_down(sheets.cells("Games"))
    header_row = games.rows[0] if games.rows else []
    league_columns.find_columns(header_row, headers, seats)  # it refuses if one is missing
    players = read_players(sheets)
    # Players may have lost an optional column, such as Has left. It is then taken for blank.
    whole_players = replace(players, rows=with_further_columns(players.rows))
    # The rules that name columns are now in `headers`, so the book does not hold them twice.
    other_rules = settings.only(rules.RULES.keys() - set(league_columns.settings(seats)))
    return LeagueBook(
        games,
        whole_players,
        other_rules,
        seats,
        first_row=first_row,
        headers=headers,
        lost_headers=missing_headers(players.rows[0]),
    )


def _labels_and_values(sheets: LeagueSheets) -> Pairs:
    """Give columns A and B of Settings, as text."""
    pairs = []
    for row in sheets.cells("Settings"):
        if row:
            value = row[1] if len(row) > 1 else ""
            pairs.append((text_of(row[0]), text_of(value)))
    return pairs


def _refuse_unknown_version(version: str) -> None:
    known = [str(number) for number in range(1, FORMAT_VERSION + 1)]
    if version not in known:
        raise InputError(
            f"this league's {VERSION} is {version or 'missing'} on its Settings sheet, "
            f"and this elo-xl reads up to {FORMAT_VERSION}",
            cures=[Mend("upgrade elo-xl"), Mend("restore that row")],
        )


def _read_settings(pairs: Pairs, given: Mapping[str, Any]) -> rules.Rules:
    """Read the rules on Settings. One that cannot be read is refused, unless it is `given`."""
    try:
        return rules.parse(pairs)
    except InputError as fault:
        rule = fault.problem.rule
        others = [pair for pair in pairs if plain_name(pair[0]) != rule]
        if rule and rule in given and others != pairs:
            return _read_settings(others, given).with_values({rule: given[rule]})
        raise _refusal_of_settings(fault.problem) from None


def _refusal_of_settings(problem: Problem) -> InputError:
    """Give a rule's refusal as one about Settings, where the sheet is what needs mending."""
    cures: list[Cure]
    if problem.rule and problem.rule in league_book.SETTINGS:
        cures = [Mend("correct it there"), Suggestion(SetRule(problem.rule))]
    else:
        cures = [Suggestion(cure, when=cure.when) for cure in problem.cures]
    refusal = InputError(problem.cause, cures=cures, evidence=problem.evidence)
    return refusal.at("on the Settings sheet")


def _given_headers(given: Mapping[str, Any], seats: int) -> dict[str, str]:
    """Give the headers that the user's rules name, as {"player": "White"} for player column.

    The word none is no header, but it clears a column that a league can do without.
    """
    headers = {}
    for role in league_columns.roles(seats):
        title = given.get(f"{role} column")
        is_optional = not league_columns.USUAL[role]
        if title and (is_optional or title.lower() != league_columns.NONE):
            headers[role] = title
    return headers


def _count_or_zero(text: str) -> int:
    return int(text) if text.isdecimal() else 0
