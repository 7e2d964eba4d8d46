"""What pairing and teams both start from: the ratings, who has had a bye, and who is here."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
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
from elo_xl.core.rules import Rules, read_values
from elo_xl.core.tables.leaderboard import Leaderboard
from elo_xl.jobs.job import Job
from elo_xl.logs import Reading, Unrated, listed_games
from elo_xl.values.results import BYE


@dataclass(frozen=True)
class Evening:
    reading: Reading
    rules: Rules
    standings: Standings
    here: Attendance
    byes: dict[int, list[int]]  # by player, how many games were rated before each
    unfinished: dict[frozenset[str], Fixture]  # by their players


def evening_of(job: Job) -> Evening:
    attendance.refuse_crowd(len(job.given.get("present", ())))
    reading, standings = job.rated(may_be_empty=True)
    unsaid = {name for name in job.source.tonight if job.uses(name) and name not in job.given}
    on_sheet = {name: value for name, value in job.source.tonight.items() if name in unsaid}
    try:
        return _evening(reading, standings, on_sheet)
    except InputError as fault:
        if (rule := fault.problem.rule) not in on_sheet:
            raise
        text = f"{fault}. Here {rule} is what the league's Tonight sheet has, so mend it there."
        raise InputError(text, rule=rule) from None


def _evening(reading: Reading, standings: Standings, on_sheet: dict[str, Any]) -> Evening:
    texts = [(name, value) for name, value in on_sheet.items() if isinstance(value, str)]
    rules = standings.rules.with_values({**on_sheet, **read_values(texts)})
    if on_sheet:
        present = f"the {counted(len(rules.present), 'name')} present"
        taken = [present if name == "present" else f"{name} {v}" for name, v in on_sheet.items()]
        text = f"From the league's Tonight sheet: {' and '.join(taken)}, and nothing else."
        reading = reading.saying([Problem(Code.NOTE, text)])
    roster = standings.roster()
    byes, unfinished = _waiting(reading, rules, roster)
    here = attendance.of(standings, rules, roster, chain(byes, *unfinished))
    by_names = {frozenset(roster.names[p] for p in who): game for who, game in unfinished.items()}
    return Evening(reading.saying(here.problems), rules, standings, here, byes, by_names)


def usual_attendance(
    reading: Reading, standings: Standings, on_sheet: Sequence[str]
) -> dict[str, bool]:
    """Everyone, from the top of the table down, with whether they are here unless it is said."""
    roster, board = standings.roster(), Leaderboard(standings)
    byes, unfinished = _waiting(reading, standings.rules, roster)
    usual = attendance.usual(board, chain(byes, *unfinished))
    here = {*map(roster.number, on_sheet)} or usual
    return {roster.names[player]: player in here for player in chain(board.ranks, usual, here)}


def _waiting(
    reading: Reading, rules: Rules, roster: names.Roster
) -> tuple[dict[int, list[int]], dict[frozenset[int], Fixture]]:
    byes: dict[int, list[int]] = {}
    for before, name in sorted(_byes(reading, rules)):
        byes.setdefault(roster.number(name), []).append(before)
    return byes, {
        frozenset(map(roster.number, chain(*game.sides))): game
        for game in open_games(listed_games(reading))[0]
        if not game.remark and (not rules.as_of or day_of(game.moment) <= rules.as_of.toordinal())
    }


def _byes(reading: Reading, rules: Rules) -> Iterator[tuple[int, str]]:
    """Each name that has one, with its place among the rated games."""
    games, logs = reading.games, {log: at for at, log in enumerate(reading.logs)}
    by_date = rules.order != "file" and all(a <= b for a, b in pairwise(games.moment))

    def when(row: Game | Unrated) -> tuple[int, int, int]:
        number = -row.row if rules.order == "reverse" else row.row
        return row.moment * by_date, logs.get(row.log, 0), number

    for row in (row for row in reading.unrated if row.reason == BYE.unrated):
        if not rules.as_of or day_of(row.moment) <= rules.as_of.toordinal():
            before = bisect(range(len(games)), when(row), key=lambda at: when(games[at]))
            seated = (name for name in chain(*row.sides) if names.key(name) not in ("", names.BYE))
            yield from ((before, name) for name in seated)
