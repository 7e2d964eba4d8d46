"""What pairing and teams both start from: the ratings, who has had a bye, and who is here."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, pairwise
from typing import Any

from elo_xl.core.evening import attendance
from elo_xl.core.evening.attendance import Attendance
from elo_xl.core.forecast.fixtures import open_games
from elo_xl.core.forecast.predictions import Fixture
from elo_xl.core.games import Game
from elo_xl.core.moments import day_of
from elo_xl.core.players import names
from elo_xl.core.problems import Code, InputError, Problem, counted
from elo_xl.core.rating.engine import Standings
from elo_xl.core.rules import RULES, Rules, read_values, used_in
from elo_xl.core.rules.groups import Group
from elo_xl.core.tables.leaderboard import Leaderboard
from elo_xl.jobs.job import Job
from elo_xl.logs import Reading, Unrated, listed_games
from elo_xl.values.results import BYE


@dataclass(frozen=True)
class Evening:
    """How things stand before a round."""

    reading: Reading
    rules: Rules
    standings: Standings
    here: Attendance
    byes: dict[int, list[int]]  # by player, how many games were rated before each
    unfinished: dict[frozenset[str], Fixture]  # the games with no result, by their players
    roster: names.Roster  # of everyone who is known or here

    @property
    def has_seats(self) -> bool:
        """Whether the log tells who had White. One that names the winner first does not."""
        layout = self.reading.layout
        return not (layout and layout.shape.winner_first)


def evening_of(job: Job) -> Evening:
    """Rate the games so far, and find who is here for the next round."""
    attendance.refuse_crowd(len(job.given.get("present", ())))
    reading, standings = job.rated(may_be_empty=True)
    return evening_after(job, reading, standings)


def evening_after(
    job: Job,
    reading: Reading,
    standings: Standings,
    entrants: Sequence[str] = (),
    idle: Group | None = None,
) -> Evening:
    """Find who is here after these games. In a competition that has begun, its `entrants` are.

    Otherwise a league's Tonight sheet supplies any rule that was not given, as who is present. A
    refusal of such a rule says that it is to be mended on that sheet. The rules of the `idle`
    groups go back to their defaults.
    """
    idle_rules = used_in(idle) if idle else []
    rules = standings.rules.only(RULES.keys() - idle_rules)
    standings = replace(standings, rules=rules)
    on_sheet = {
        name: value
        for name, value in job.source.tonight.items()
        if job.uses(name) and name not in (*job.given, *idle_rules) and not entrants
    }
    try:
        return _evening(reading, standings, on_sheet, entrants)
    except InputError as error:
        rule = error.problem.rule
        if rule not in on_sheet:
            raise
        evidence = f"Here {rule} is what the league's Tonight sheet has, so mend it there."
        evidence = f"{error.problem.evidence} {evidence}".lstrip()
        raise InputError.of(replace(error.problem, evidence=evidence)) from None


def _evening(
    reading: Reading, standings: Standings, on_sheet: dict[str, Any], entrants: Sequence[str]
) -> Evening:
    """Gather what a round is made from: who is here, who has had byes, and the unfinished games.

    `on_sheet` has the rules from a league's Tonight sheet, which overrule those of `standings`.
    """
    # A value that is still text has yet to be read and checked.
    texts = [(name, value) for name, value in on_sheet.items() if isinstance(value, str)]
    rules = standings.rules.with_values({**on_sheet, **read_values(texts)})
    if on_sheet:
        reading = reading.saying([_taken_from_sheet(on_sheet, rules)])

    roster = standings.roster()
    byes = _byes_by_player(reading, rules, roster)
    unfinished = _unfinished(reading, rules, roster)
    entered = [roster.number(name) for name in entrants]
    here = attendance.who_is_here(standings, rules, roster, chain(byes, *unfinished), entered)
    by_names = {}
    for players, game in unfinished.items():
        by_names[frozenset(roster.names[player] for player in players)] = game
    return Evening(reading.saying(here.problems), rules, standings, here, byes, by_names, roster)


def _taken_from_sheet(on_sheet: dict[str, Any], rules: Rules) -> Problem:
    """Give the notice that says which rules came from a league's Tonight sheet."""
    taken = []
    for name, value in on_sheet.items():
        if name == "present":
            taken.append(f"the {counted(len(rules.present), 'name')} present")
        else:
            taken.append(f"{name} {value}")
    text = f"From the league's Tonight sheet: {' and '.join(taken)}, and nothing else."
    return Problem(Code.NOTE, text)


def usual_attendance(
    reading: Reading, standings: Standings, on_sheet: Sequence[str]
) -> dict[str, bool]:
    """Give everyone, from the top of the table down, with whether they count as here by default.

    `on_sheet` has the names on a league's Tonight sheet, which decide if there are any.
    """
    roster = standings.roster()
    board = Leaderboard(standings)
    byes = _byes_by_player(reading, standings.rules, roster)
    unfinished = _unfinished(reading, standings.rules, roster)
    usual = attendance.usual_players(board, chain(byes, *unfinished))
    here = {roster.number(name) for name in on_sheet} or usual
    return {roster.names[player]: player in here for player in chain(board.ranks, usual, here)}


def _unfinished(
    reading: Reading, rules: Rules, roster: names.Roster
) -> dict[frozenset[int], Fixture]:
    """Give the games that have no result and are not postponed, by their players."""
    games, _ = open_games(listed_games(reading))
    unfinished = {}
    for game in games:
        if not game.remark and not _is_after_as_of(game.moment, rules):
            players = frozenset(roster.number(name) for name in chain(*game.sides))
            unfinished[players] = game
    return unfinished


def _byes_by_player(reading: Reading, rules: Rules, roster: names.Roster) -> dict[int, list[int]]:
    """Give, for each player who has had byes, how many games were rated before each."""
    byes: dict[int, list[int]] = {}
    for games_before, name in sorted(_byes(reading, rules)):
        byes.setdefault(roster.number(name), []).append(games_before)
    return byes


def _byes(reading: Reading, rules: Rules) -> Iterator[tuple[int, str]]:
    """Give each bye as the number of games that were rated before it, and the player's name."""
    games = reading.games
    log_numbers = {log: number for number, log in enumerate(reading.logs)}
    is_by_date = rules.order != "file" and all(a <= b for a, b in pairwise(games.moment))

    def order(row: Game | Unrated) -> tuple[int, int, int]:
        moment = row.moment if is_by_date else 0
        turn = reading.turn_of(row.log, row.row)
        number = -turn if rules.order == "reverse" else turn
        return moment, log_numbers.get(row.log, 0), number

    for row in reading.unrated:
        if row.reason != BYE.unrated or _is_after_as_of(row.moment, rules):
            continue
        # This is where the bye's row would stand among the games, in their order of rating.
        games_before = bisect(range(len(games)), order(row), key=lambda index: order(games[index]))
        for name in chain(*row.sides):
            if names.key(name) not in ("", names.BYE):
                yield games_before, name


def _is_after_as_of(moment: int, rules: Rules) -> bool:
    """Say whether a moment is on a later day than the rule as of, if that is set."""
    return rules.as_of is not None and day_of(moment) > rules.as_of.toordinal()
