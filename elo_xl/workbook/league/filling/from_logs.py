"""Adding the games of one log or several to a league, which may be a new one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from elo_xl.core import rules
from elo_xl.core.moments import UNDATED
from elo_xl.core.problems import Code, Problem
from elo_xl.core.progress import SILENT, Progress
from elo_xl.core.rules.groups import Group
from elo_xl.inputs.gains import GainedReading
from elo_xl.inputs.several import Several
from elo_xl.inputs.source import LogSource, Source
from elo_xl.league_format.source import LeagueSource
from elo_xl.logs import Context, Reading
from elo_xl.workbook.league.contents import Contents
from elo_xl.workbook.league.filling import refusals, widening
from elo_xl.workbook.league.filling.entering import GamesSheet
from elo_xl.workbook.league.filling.game_row import GameRow
from elo_xl.workbook.league.filling.one_log import FillingLog, about_notes


@dataclass(frozen=True)
class LeagueAsTyped(LeagueSource):
    """A league as its formulas read it. Its bad rows stay in it, for its status line to name."""

    def read(self, rules: rules.Rules, progress: Progress, context: Context) -> Reading:
        """Read the games by the league's own rules, not `rules`, and skip bad rows silently."""
        reading = super().read(replace(self.rules, bad_rows="skip"), progress, context)
        sound_rows = [row for row in reading.unrated if not row.is_bad]
        return replace(reading, problems=[], unrated=sound_rows)


def with_logs(
    contents: Contents,
    league_name: str | None,
    logs: Mapping[str, LogSource],
    chosen: rules.Rules,
    progress: Progress,
    context: Context,
) -> tuple[Contents, Reading]:
    """Give the league with the games of the logs, and the reading of all its games.

    `league_name` is that of the file that `contents` came from, if any. A log that stands alone has
    a blank name. The logs are read by the `chosen` rules on reading, and the league's own others.

    Refuse logs that a league cannot hold, such as too many games.
    """
    filling = {name: FillingLog(log) for name, log in logs.items()}
    sources: dict[str, Source] = {}
    if league_name is not None:
        sources[league_name] = LeagueAsTyped(contents)
    sources |= filling
    source = Several(sources) if len(sources) > 1 else sources[""]
    context = replace(context, reads_schedule=True)  # the league keeps those columns, and uses them
    reading = source.read(_rules_for(logs, contents, chosen), progress, context)
    refusals.refuse_unsure_dates(reading)

    rows: list[GameRow] = []
    for name in reading.logs or filling:  # the reading's order, where there are several
        if name in filling:
            rows += _rows_of(filling[name], name, reading, contents, chosen)
    refusals.refuse_long_log(len(rows))

    sheet = GamesSheet(widening.with_separator_of_log(contents, rows, chosen.team_separator))
    headers = {role: title for log in filling.values() for role, title in log.fact_headers.items()}
    sheet.make_room_for(rows, headers)
    if league_name is not None and isinstance(reading, GainedReading):
        _enter_in_existing_league(sheet, rows, reading, league_name, contents)
    else:
        _enter_in_new_league(sheet, _in_turn(rows, reading))

    filled = sheet.contents
    notices = about_notes(rows)
    usual_separator = contents.kinds.team_separator or chosen.team_separator
    notices += widening.about_new_separator(usual_separator, filled)
    if league_name is not None and filled.seats > contents.seats:
        text = "The league now has columns for partners, since a log has doubles."
        notices.append(Problem(Code.NOTE, text))
    return filled.saying([*_about_reading(reading), *notices]), reading


def _rules_for(
    logs: Mapping[str, LogSource], contents: Contents, chosen: rules.Rules
) -> rules.Rules:
    """Give the rules by which to read the logs that fill a league."""
    of_league = rules.used_in(Group.SCORING | Group.ADJUSTMENTS | Group.NEW_SEASON)
    of_logs = chosen.only(rules.used_in(Group.READING))
    reading_rules = of_logs.with_values({name: contents.rules.value(name) for name in of_league})
    has_own_order = any(log.table.order != "date" for log in logs.values())
    if chosen.order or has_own_order:
        return reading_rules
    return replace(reading_rules, order="date")  # the league's own hint doubts a mistyped date


def _rows_of(
    log: FillingLog, name: str, reading: Reading, contents: Contents, chosen: rules.Rules
) -> list[GameRow]:
    """Give one log's rows for Games, with the oldest first."""
    rows = log.game_rows(reading, name, contents.score_form)
    return rows[::-1] if chosen.order == "reverse" else rows


def goes_by_date(reading: Reading) -> bool:
    """Say whether no game is rated before one that has an earlier date."""
    dated = filter(None, reading.games.moment)
    return all(earlier <= later for earlier, later in pairwise(dated))


def _in_turn(rows: Sequence[GameRow], reading: Reading) -> list[GameRow]:
    """Give the rows for a new league in an order in which it rates them as the `reading` has them.

    That is their own, if sorting them by date would do. Otherwise the played games change places.
    """
    turns = {(game.log, game.row): turn for turn, game in enumerate(reading.games)}
    played = [row for row in rows if (row.log, row.number) in turns]
    in_turn = sorted(played, key=lambda row: turns[row.log, row.number])
    if in_turn == sorted(played, key=lambda row: row.moment):
        return list(rows)
    waiting = iter(in_turn)
    return [next(waiting) if (row.log, row.number) in turns else row for row in rows]


def _about_reading(reading: Reading) -> list[Problem]:
    """Give the notices and warnings on how the logs were read and which rows were skipped."""
    how_read = [Problem(Code.NOTE, text) for text in reading.how_read]
    skipped = []
    for row in reading.unrated:
        if row.problem:
            fault = row.problem.at(f"Skipped row {row.row}{row.of_log}")
            skipped.append(Problem(Code.NOTE, "", parts=[fault]))
    return [*how_read, *reading.problems, *skipped]


def _enter_in_new_league(sheet: GamesSheet, rows: list[GameRow]) -> None:
    """Type the logs' rows into Games in their order.

    The played games of a log with no dates take the date of the latest game before them.
    """
    dated_logs = {row.log for row in rows if row.moment != UNDATED}
    latest = UNDATED
    for row in rows:
        if row.score is not None:
            latest = max(latest, row.moment)
            if row.log not in dated_logs:
                row = replace(row, moment=latest)
        sheet.append(row)


def _enter_in_existing_league(
    sheet: GamesSheet, rows: list[GameRow], reading: GainedReading, league: str, contents: Contents
) -> None:
    """Type the logs' rows into Games. A result goes into the row that lists it as to be played.

    All other rows go at the end. `reading` has the league and the logs together, and `league` is
    the league's name in it. `contents` is the league before these rows.
    """

    def place_of(row: GameRow) -> tuple[int, int]:
        """Give the position of a row's file and its number there, or those of its fixture."""
        own_place = row.log, row.number
        log, number = reading.fixtures_played.get(own_place, own_place)
        return reading.logs.index(log), number

    before = LeagueAsTyped(contents).read(contents.rules, SILENT, Context())
    fixture_moments = {row.row: row.moment for row in before.unrated}
    fixture_moments |= {game.row: game.moment for game in before.games}  # a log may amend these
    # From the top down, so that a row's date is settled before a row below can take it.
    for row in sorted(rows, key=place_of):
        log_index, number = place_of(row)
        if reading.logs[log_index] == league:
            sheet.fill(number, row, reading.games.roster, fixture_moments[number])
        else:
            sheet.append(row)
