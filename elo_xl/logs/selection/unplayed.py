"""The games that a log lists and that were not rated: to come, off, awarded or played later."""

from collections import Counter

from elo_xl.core.cures import Mend
from elo_xl.core.forecast.predictions import Fixture
from elo_xl.core.outcomes import Status
from elo_xl.core.players import names
from elo_xl.core.problems import Code, Problem, quoted
from elo_xl.logs.reading import SHARED_FACTS, Reading, Unrated
from elo_xl.values.non_names import is_somebody
from elo_xl.values.results import BYE


def listed_games(reading: Reading) -> list[Fixture]:
    """Give every game that the log lists and that was not rated, in the order of the rows.

    A league's rows go by their numbers.
    """
    roster = reading.games.roster.copy()
    fixtures = []
    log_numbers = {log: number for number, log in enumerate(reading.logs)}

    def place(row: Unrated) -> tuple[int, int]:
        return log_numbers.get(row.log, 0), reading.turn_of(row.log, row.row)

    for row in sorted(reading.unrated, key=place):
        sides = _sides_of(row)
        is_whole = len(sides) >= 2 or row.status is Status.AWARDED
        if not row.status or not is_whole:
            continue
        fixture = Fixture(
            row.row,
            sides,
            row.status,
            row.award,
            row.remark,
            is_bye=row.kind == BYE.unrated,
            has_placeholder=row.has_placeholder,
            fault=row.fault or _named_twice(sides, roster),
            log=row.log,
            **{fact: getattr(row, fact) for fact in SHARED_FACTS},
        )
        fixtures.append(fixture)
    return fixtures


def _sides_of(row: Unrated) -> list[list[str]]:
    """Give the names on each side of an unrated row, without blanks or empty sides.

    A forfeit or a bye keeps an empty side, since its points are awarded to a first and a second.
    """
    if row.status is Status.AWARDED:
        return [[name for name in side if is_somebody(name)] for side in row.sides]
    sides = [[name for name in side if name] for side in row.sides]
    return [side for side in sides if side]


def _named_twice(sides: list[list[str]], roster: names.Roster) -> Problem | None:
    """Give the fault of a game that has one player on two sides, or else None."""
    sides_of: Counter[int] = Counter()
    for side in sides:
        sides_of.update({roster.number(name) for name in side})
    for player, count in sides_of.items():
        if count > 1:
            cause = f"{quoted(roster.names[player])} plays against itself"
            return Problem(Code.PLAYS_ITSELF, cause, cures=[Mend("correct one of the names")])
    return None
