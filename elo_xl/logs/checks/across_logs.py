"""What may be wrong where several logs are rated together: their order, and games in two."""

import re
from collections.abc import Container, Iterable, Iterator, Mapping
from itertools import chain, islice, pairwise
from typing import NamedTuple

from elo_xl.cells import vocabulary
from elo_xl.core.cures import Mend, SetRule
from elo_xl.core.games import Game, Games
from elo_xl.core.moments import SECONDS_A_DAY, UNDATED, day_of
from elo_xl.core.players import names
from elo_xl.core.players.entrants import Entrant
from elo_xl.core.problems import Code, Problem, counted, listed_rows, quoted
from elo_xl.logs.checks.repeats import meeting_key, result_key

_HALF_A_YEAR = 6  # months
_STRETCH = 6  # without dates, it takes this many games in a row to show a copy
_MOST_WARNINGS = 5

# The hash of some games in a row, their start and their length, and whether two logs that share
# this are sure to hold a copy. These are plain tuples, since there are several for every game.
Fingerprint = tuple[int, int, int, bool]
Sighting = tuple[str, int, bool]  # of a fingerprint: the log, the moment, and whether it is sure


class _FileName(NamedTuple):
    """What a log's name says about its place in a series."""

    stem: str | None  # the text before its numbers, or None if it names a month
    numbers: tuple[int, ...]  # with a month, they are the year, the month and then the others


def given_out_of_order(logs: list[str]) -> Iterator[Problem]:
    """Warn where logs' names run backwards, as when a folder lists round10 before round2."""
    for first, second in pairwise(logs):
        if _is_later(_file_name(first), _file_name(second)):
            cause = f"{first} was rated before {second}, as they were given."
            cures = [
                Mend("give the logs in the order of play"),
                # The value is left to the user, because to confirm the order cures nothing.
                SetRule("order", to="file", when="if they are in it"),
            ]
            yield Problem(Code.BACKWARDS, cause, cures=cures)
            return


def _file_name(log: str) -> _FileName:
    """Take from a log's name the numbers, and any month, that give its place in a series."""
    text = vocabulary.plain(log)
    numbers = [int(digits) for digits in re.findall(r"\d{1,18}", text)]
    month_numbers = vocabulary.numbers("month")
    words = re.findall(r"[^\W\d]+", text)
    months = [month_numbers[word] for word in words if word in month_numbers]
    if not months:
        return _FileName(re.split(r"\d", text)[0], tuple(numbers))
    years = [number for number in numbers if number > 999]
    others = [number for number in numbers if number <= 999]
    return _FileName(None, (max(years, default=0), months[-1], *others))


def _is_later(one: _FileName, other: _FileName) -> bool:
    """Say whether two logs' names are of one series, and the first is clearly the later."""
    if one.stem != other.stem or len(one.numbers) != len(other.numbers):
        return False
    if one.numbers <= other.numbers:
        return False
    if one.stem is None:
        year, month = one.numbers[:2]
        other_year, other_month = other.numbers[:2]
        may_cross_new_year = year == other_year and month - other_month > _HALF_A_YEAR
        return not may_cross_new_year
    changes = sum(a != b for a, b in zip(one.numbers, other.numbers, strict=True))
    return changes == 1


def games_in_two_logs(played: Mapping[str, Games], rounds: Container[str]) -> Iterator[Problem]:
    """Warn of games that are in two logs. All are rated, since two may meet twice in a day.

    `played` has each log's games by its name. `rounds` names the logs that are sheets of pairings,
    which have no game from before they were made.
    """
    copies = _copied_rows(played, rounds)
    for (log, earlier_log), found in islice(copies.items(), _MOST_WARNINGS):
        rows = sorted(found)
        cause = (
            f"{counted(len(rows), 'game')} of {earlier_log} may be here too, and so count twice; "
            f"see {listed_rows(rows)}."
        )
        delete = Mend("delete them from one log", when="if so")
        yield Problem(Code.LISTED_TWICE, cause, rows, cures=[delete]).at(log)


def _copied_rows(
    played: Mapping[str, Games], rounds: Container[str]
) -> dict[tuple[str, str], set[int]]:
    """Find games that two logs seem to share, as {(log, earlier log): rows of the later log}.

    `played` has each log's games by its name, and `rounds` names the sheets of pairings.
    """
    has_dates = all(any(games.moment) for games in played.values())
    short_logs = {len(games) for games in played.values() if len(games) < _STRETCH}
    lengths = {_STRETCH, *short_logs}
    first_seen: dict[int, Sighting] = {}
    copies: dict[tuple[str, str], set[int]] = {}
    for log, games in played.items():
        moments = games.moment or [UNDATED] * len(games)
        for key, start, length, is_sure in _fingerprints(games, lengths, has_dates):
            sighting = (log, moments[start], is_sure)
            first = first_seen.setdefault(key, sighting)
            earlier_log = first[0]
            if earlier_log != log and _is_a_copy(sighting, first, rounds, has_dates):
                rows = games.row[start : start + length]
                copies.setdefault((log, earlier_log), set()).update(rows)
    return copies


def _is_a_copy(one: Sighting, other: Sighting, rounds: Container[str], has_dates: bool) -> bool:
    """Say whether games that look the same in two logs are the same, and no rematch.

    Each sighting has the log's name, the date and time, and whether the likeness is enough to go
    by. `rounds` names the logs that are sheets of pairings.
    """
    log, moment, is_sure = one
    other_log, other_moment, other_is_sure = other
    if not (is_sure or other_is_sure):
        return False
    if log in rounds and _was_paired_after(moment, other_moment):
        return False
    if other_log in rounds and _was_paired_after(other_moment, moment):
        return False
    # They may be a day apart, since time zones may differ.
    return not has_dates or abs(day_of(moment) - day_of(other_moment)) < 2


def _was_paired_after(paired: int, played: int) -> bool:
    """Say whether a round's pairings were surely made after a game was played.

    Both are dates and times in seconds. A game at midnight has no time of day, so that is not
    known.
    """
    return played % SECONDS_A_DAY > 0 and paired > played


def _fingerprints(games: Games, lengths: Iterable[int], has_dates: bool) -> Iterator[Fingerprint]:
    """Give hashes by which a copy of a log's games can be recognised in another log.

    There is one for each game if all logs have dates, one for the whole log, and one for each run
    of games of these `lengths`. Each comes with its start, its length, and whether a match is sure.
    """
    if has_dates:  # whatever the result, which one log may have corrected
        for start, game in enumerate(games):
            yield hash(meeting_key(game)), start, 1, True
    keys = [hash(result_key(game)) for game in games]
    yield hash(tuple(sorted(keys))), 0, len(keys), True
    for length in lengths:
        last_start = len(keys) - length
        for start in range(last_start + 1):
            # One or two games turn up anywhere by chance, but logs overlap at their ends.
            if length <= 2 and start not in (0, last_start):
                continue
            run = tuple(keys[start : start + length])
            is_varied = len(set(run)) * 3 > length * 2
            if is_varied and length == _STRETCH:
                yield hash(run), start, length, True
            elif is_varied:  # a shorter run must be the whole of another log, in any order
                yield hash(tuple(sorted(run))), start, length, False


def games_in_starting_ratings(
    lists: Mapping[str, list[Entrant]], games: Games
) -> Iterator[Problem]:
    """Warn where a league's starting ratings may hold games that were rated before its own.

    That is so where a new season is rated together with the last. `lists` has each log's players.
    """
    league_of = _leagues_of_carried_ratings(lists, games)
    early = _games_before_their_league(games, league_of) if league_of else []
    if not early:
        return
    first_game, player = early[0]
    league = league_of[player]
    rows = [game.row for game, _ in early if game.log == first_game.log]
    cause = (
        f"The starting ratings of {league}, such as that of {quoted(games.roster.names[player])}, "
        f"may already hold the games in {listed_rows(rows)} of {first_game.log}, which then "
        "count twice."
    )
    rate_alone = Mend(f"rate {league} alone", when="for today's ratings")
    yield Problem(Code.LISTED_TWICE, cause, rows, cures=[rate_alone])


def _leagues_of_carried_ratings(lists: Mapping[str, list[Entrant]], games: Games) -> dict[int, str]:
    """Give, by player's number, the league whose starting rating for them rests on earlier games.

    `lists` has each log's players. Only the first log that lists a player counts.
    """
    first_listing = {}
    for log in reversed(list(lists)):
        for entrant in lists[log]:
            first_listing[names.key(entrant.name)] = (log, entrant)
    league_of = {}
    for log, entrant in first_listing.values():
        is_carried = entrant.earlier_games and entrant.rating is not None
        if is_carried and entrant.name in games.roster:
            league_of[games.roster.number(entrant.name)] = log
    return league_of


def _games_before_their_league(
    games: Games, league_of: Mapping[int, str]
) -> list[tuple[Game, int]]:
    """Give each game that is rated before the first game of a player's league, with that player.

    `league_of` has the name of each player's league, by the player's number.
    """
    begun = set()
    early = []
    for game in games:
        begun.add(game.log)
        for player in chain(*game.sides):
            if player in league_of and league_of[player] not in begun:
                early.append((game, player))
                break
    return early
