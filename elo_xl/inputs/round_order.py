"""Where a round of pairings stands among the other logs: its time, season and groups."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime, time
from itertools import chain

from elo_xl.core.moments import UNDATED, datetime_of, seconds_of
from elo_xl.core.players import names
from elo_xl.core.rules import Rules
from elo_xl.inputs.rounds import RoundReading
from elo_xl.logs import Reading

_AN_HOUR = 3_600  # a row that is further ahead is a fixture, and no earlier round


def time_of_next_round(reading: Reading, rules: Rules) -> datetime:
    """Give the date and time to write on a new round of pairings.

    That is now, or this time on the day `as of` if that rule is set. It is put later if need be, so
    that the round sorts after the log's games and earlier rounds.
    """
    now = datetime.now()
    if rules.as_of:
        now = datetime.combine(rules.as_of, now.time())
    moment = seconds_of(now)
    # An earlier round may have no results yet.
    earlier = [row.moment for row in reading.unrated if row.moment <= moment + _AN_HOUR]
    if not reading.timing.may_be_misread:  # or the last game may only seem to be months ahead
        earlier += reading.games.moment
    # A whole minute later, since the sheet shows no seconds, and a copy of it may drop them.
    next_minute = (max(earlier, default=UNDATED) // 60 + 1) * 60
    end_of_last_day = seconds_of(datetime.combine(rules.as_of or date.max, time.max))
    moment = max(moment, next_minute)
    return datetime_of(min(moment, end_of_last_day))


def times_of(parts: Mapping[str, Reading]) -> dict[str, int]:
    """Give the time of each of these logs that is a dated round from `pair`, by the log's name."""
    return {
        name: part.moment
        for name, part in parts.items()
        if isinstance(part, RoundReading) and part.moment
    }


def among_logs(parts: Mapping[str, Reading]) -> dict[str, Reading]:
    """Give the readings of several logs, by name, with the rounds from `pair` put in order.

    Each round also gets what its sheet does not say from the other logs: the time zone, the season,
    and each game's group under the rule by.
    """
    logs = [part for part in parts.values() if not isinstance(part, RoundReading)]
    has_rounds = len(logs) < len(parts)
    groups = _groups_by_player(logs) if has_rounds else {}
    placed = {}
    for name in _in_order(parts):
        part = parts[name]
        if isinstance(part, RoundReading):
            part = _in_zone_of(logs, part)
            part = _in_season_of(logs, part)
            part = _in_groups(groups, part)
        placed[name] = part
    return placed


def _in_order(parts: Mapping[str, Reading]) -> list[str]:
    """Give the names of the logs in the order of rating, for where dates cannot decide.

    A round from `pair` follows the log that it was paired from, and rounds follow each other by
    their times.
    """
    moments = times_of(parts)
    given = list(parts)
    # Rounds that were given before every log go to the end.
    first_log = next((at for at, name in enumerate(given) if name not in moments), 0)
    given = given[first_log:] + given[:first_log]
    # The logs keep their places, and the rounds fill the others from the earliest on.
    rounds_by_time = iter(sorted(moments, key=lambda name: moments[name]))
    return [next(rounds_by_time) if name in moments else name for name in given]


def _in_zone_of(logs: Sequence[Reading], paired_round: RoundReading) -> RoundReading:
    """Give a round the time zone of the dated logs, if they all have the same."""
    zones = {log.timing.zone for log in logs if any(log.games.moment)}
    if len(zones) != 1:
        return paired_round
    return replace(paired_round, timing=replace(paired_round.timing, zone=zones.pop()))


def _in_season_of(logs: Sequence[Reading], paired_round: RoundReading) -> RoundReading:
    """Give a round of pairings that names no season the season of the logs' last game before it."""
    if paired_round.games.season or any(row.season for row in paired_round.unrated):
        return paired_round
    season = _season_at(paired_round.moment, logs)
    if not season:
        return paired_round
    games = replace(paired_round.games, season=[season] * len(paired_round.games))
    unrated = [replace(row, season=season) for row in paired_round.unrated]
    return replace(paired_round, games=games, unrated=unrated)


def _season_at(round_moment: int, logs: Sequence[Reading]) -> int:
    """Give the season of the logs' last game up to a round's time, or else of their first game.

    A season is given by its number, which is 0 if no log has seasons.
    """
    latest = UNDATED
    season = 0
    for log in logs:
        if not log.games.season:
            continue
        moments = log.games.moment or [UNDATED] * len(log.games)
        for moment, game_season in zip(moments, log.games.season, strict=True):
            is_after_the_round = UNDATED < round_moment < moment
            if not season or (moment >= latest and not is_after_the_round):
                latest = moment
                season = game_season
    return season


def _groups_by_player(logs: Sequence[Reading]) -> dict[str, set[str]]:
    """Give the groups, such as divisions, in which each player has played, by the name's key."""
    groups = defaultdict(set)
    for log in logs:
        if not log.games.group:
            continue
        for game in log.games:
            for player in chain(*game.sides):
                name = log.games.roster.names[player]
                groups[names.key(name)].add(game.group)
    return groups


def _in_groups(groups: Mapping[str, set[str]], paired_round: RoundReading) -> RoundReading:
    """Put each game of a round in the group, such as a division, of its players' earlier games.

    `groups` has those by the key of each name. A game gets none if its players have several.
    """
    has_own_groups = paired_round.layout and "group" in paired_round.layout.facts
    if not groups or has_own_groups:
        return paired_round
    roster = paired_round.games.roster

    def group_of(players: Iterable[str]) -> str:
        found = {group for name in players for group in groups.get(roster.key(name), ())}
        is_one_group = len({names.key(group) for group in found}) == 1  # however it is spelt
        return min(found) if is_one_group else ""

    of_games = []
    for game in paired_round.games:
        of_games.append(group_of(roster.names[player] for player in chain(*game.sides)))
    unrated = [replace(row, group=group_of(chain(*row.sides))) for row in paired_round.unrated]
    return replace(paired_round, games=replace(paired_round.games, group=of_games), unrated=unrated)
