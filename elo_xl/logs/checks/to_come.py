"""Games still to come that were rated, because their results are not blank.

A formula gives 0 for a row that is not filled in, and an empty check box says no. There are three
signs of it: the last games all end so, a status is blank beside such a result, or the date is
in the future. Each sign gives the same warning, under a code of its own.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import takewhile

from elo_xl.cells.vocabulary import cells, plain
from elo_xl.core.cures import Cure, Mend, SetRule
from elo_xl.core.games import Games
from elo_xl.core.model import DRAW
from elo_xl.core.moments import UNDATED, day_of
from elo_xl.core.problems import Code, Problem, listed_rows
from elo_xl.core.rules import Rules
from elo_xl.logs.checks.case import Case
from elo_xl.logs.layout.shape import Basis
from elo_xl.values.column import Column

_BY_CHANCE = 1 / 1_000  # of a run of one result, at the end of a sound log
_MOSTLY = 0.8  # a made-up season has mixed results, and one game may have been played early


def _rated_too_soon(
    code: Code, rows: Sequence[int], sign: str, columns: Sequence[Column], cures: Sequence[Cure]
) -> Problem:
    """Give the warning that the games in these rows were rated, but may be still to come.

    `sign` says what shows it, such as "they are dated in the future".
    """
    cause = f"Games to come may have been rated, as in {listed_rows(rows)}: {sign}."
    clear = Mend("clear their results", when="if they are to come")
    names = [column.name for column in columns]
    return Problem(code, cause, rows, names, cures=[clear, *cures])


def _unfilled_score(case: Case) -> float | None:
    """Give the score that a row seems to have before its result is filled in, or None.

    Formulas that give 0 and 0 make a draw, and an empty check box says no.
    """
    shape = case.two_sides
    if not shape or shape.winner_first:
        return None
    words = shape.word_column
    if words and words.is_yes_or_no and not words.is_numbers:
        unticked = shape.meaning("false", case.rules)
        return unticked.score if unticked else None
    return DRAW if shape.has_points or not words else None


def unfilled_last_results(case: Case) -> Iterator[Problem]:
    """Warn where the last games all end 0-0 or unticked, and may just be still to come.

    They must be too many for chance, going by how often earlier games ended so.
    """
    shape = case.two_sides
    games = case.games
    if not shape or shape.result_basis is Basis.STATED or not games:
        return
    unfilled = _unfilled_score(case)
    run = list(takewhile(lambda at: games.score[at] == unfilled, _newest_first(case)))
    earlier_games = len(games) - len(run)
    if len(run) < 2 or not earlier_games:
        return
    earlier_alike = games.score.count(unfilled) - len(run)
    chance_of_one = (earlier_alike + 1) / (earlier_games + 2)  # Laplace's rule of succession
    if chance_of_one ** len(run) < _BY_CHANCE:
        rows = sorted(games.row[at] for at in run)
        columns = shape.evidence[0].columns
        sign = "the last results may only be unfilled, still 0 or not ticked"
        confirm = case.confirm(columns, when="if they were played")
        yield _rated_too_soon(Code.GUESS, rows, sign, columns, [confirm])


def _newest_first(case: Case) -> range:
    """Give the positions of the games, starting at that end of the log which is the latest."""
    positions = range(len(case.games))
    if case.rules.order == "reverse" or case.games[0].moment > case.games[-1].moment:
        return positions
    return positions[::-1]


def has_blank_status(case: Case, column: Column) -> bool:
    """Say whether a blank in a status column seems to mark a game that is still to come.

    Other rows must say "played" or yes, and the first blank be beside a result such as 0-0.
    """
    if not case.two_sides or column.has_word_for("struck out"):
        return False
    tally = case.tallies[column]
    statuses = {plain(status) for status in tally.rated}
    if statuses.isdisjoint(cells("played", "yes", "true")):
        return False
    row = tally.first_rows.get("")
    return row is not None and case.game_in(row).score == _unfilled_score(case)


def of_blank_status(column: Column, row: int, cures: Sequence[Cure]) -> Problem:
    """Give the warning that a row's status is blank, so that its game may be still to come."""
    sign = f"{column} is blank, and the result may only be unfilled"
    return _rated_too_soon(Code.MAY_NOT_COUNT, [row], sign, [column], cures)


def dated_in_the_future(games: Games, order: str, rules: Rules) -> Iterator[Problem]:
    """Warn of games dated after tomorrow, if most have one result and so may be unplayed.

    `games` are in the order of rating, and `order` is "date" if that is by their dates.
    """
    if rules.as_of:
        return
    today = date.today()
    last_day = today.toordinal() + 1  # in any time zone
    may_be_latest = games.moment[-1:] if order == "date" else games.moment
    if day_of(max(may_be_latest, default=UNDATED)) <= last_day:
        return
    ahead = [game for game in games if day_of(game.moment) > last_day]
    results = Counter(game.score for game in ahead)
    if max(results.values()) >= _MOSTLY * len(ahead):
        rows = sorted(game.row for game in ahead)
        cures = [
            SetRule("as of", str(today), to="the last day that counts"),
            Mend("correct their dates", when="if they were played"),
        ]
        yield _rated_too_soon(Code.MAY_NOT_COUNT, rows, "they are dated in the future", [], cures)
