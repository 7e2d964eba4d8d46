"""Games that were pasted twice.

In the order of rating a copy follows its original, wherever it stands on Games. So it shows as a
stretch of games that comes again at once: the same dates, seats and scores, in the same order.
"""

from collections.abc import Iterator, Sequence
from itertools import islice

from elo_xl.core.games import Game
from elo_xl.workbook import formulas
from elo_xl.workbook.league import checks
from elo_xl.workbook.league.blocks import LATEST, LATEST_GAMES
from elo_xl.workbook.league.columns import SEED
from elo_xl.workbook.league.hints.hint import Hint
from elo_xl.workbook.league.plan import NUMBER, ROWS_A_SECOND, Plan
from elo_xl.xlsx.sheet import Book

_SKIPPED = "Games_before_latest"
_TURN = f"{_SKIPPED}+{NUMBER}"
_LEAST_COPIED = 3
# Rematches repeat by chance. A stretch counts only if it has more players than two sides and
# a third, or if its copy stands further off than a bye and a blank row would put it.
_MORE_PLAYERS, _ROWS_BETWEEN = 2, 3


def pasted_twice(book: Book, plan: Plan) -> Hint:
    games = plan.standings.games
    latest = [*islice(games, max(0, len(games) - LATEST_GAMES), None)]
    copies = [*_copies(latest, plan.seats)]
    found = None
    if (copied := sum(length for _, length in copies)) >= _LEAST_COPIED:
        start, length = copies[0]
        found = latest[start].row, latest[start - length].row, copied
    checks.add_name(book, _SKIPPED, f"MAX(0,Games_rated-{LATEST_GAMES})")
    end = f"MATCH(0.5,{plan.repeats_so_far.span(SEED)},1)"
    rows = [plan.row.nth(f"{_SKIPPED}+{end}+1-{back}*{plan.repeat.nth(end)}") for back in (1, 2)]
    parts = [*rows, plan.repeats_so_far.last]
    return Hint(
        "Games from row {} repeat those from row {}. If they were pasted twice, delete the copy "
        "({} games).",
        f"{parts[-1]}>={_LEAST_COPIED}",
        parts,
        found,
    )


def _copies(games: Sequence[Game], seats: int) -> Iterator[tuple[int, int]]:
    """Where each starts, and its length. The columns below do the same."""
    facts = [(game.moment, game.sides, game.score) for game in games]
    length = done = 0
    for at, fact in enumerate(facts):
        if not done or fact != facts[at - length]:
            length, done = at - facts.index(fact), 0
        done += length > 0
        if done and done == length:
            start, done = at + 1 - length, 0
            players = {each for game in games[start : at + 1] for each in game.first + game.second}
            between = games[at].row - games[at - length].row - length
            if len(players) >= seats + _MORE_PLAYERS or between >= _ROWS_BETWEEN:
                yield start, length


@LATEST.column("Facts", "For hints: the date, the players and the score.")
def facts(plan: Plan) -> str:
    moment = f"INT({plan.turn.nth(_TURN)}/{ROWS_A_SECOND})"
    joined = '&"x"&'.join([moment, *(column.nth(_TURN) for column in (*plan.ids, plan.result))])
    return f'IF({NUMBER}>Games_rated,"",{joined})'


def _goes_on(plan: Plan) -> str:
    back = plan.games_back.above
    return (
        f"IF({plan.repeated.above}={back},FALSE,{plan.facts}={plan.facts.nth(f'{NUMBER}-{back}')})"
    )


@LATEST.column("Repeats", "How many games back the same game stands, or 0.", 0)
def games_back(plan: Plan) -> str:
    cases = [(f'{plan.facts}=""', "0"), (_goes_on(plan), plan.games_back.above)]
    return formulas.first_of(cases, f"{NUMBER}-MATCH({plan.facts},{plan.facts.span()},0)")


@LATEST.column("Repeated", "Games in a row that repeat from that far back.", 0)
def repeated(plan: Plan) -> str:
    return f"IF({plan.games_back}=0,0,IF({_goes_on(plan)},{plan.repeated.above}+1,1))"


@LATEST.column("Copy", "Where a whole stretch has come again, and is no mere rematch: its length.")
def repeat(plan: Plan) -> str:
    seats, length = plan.ids.span(), plan.games_back
    stretch = f"INDEX({seats},{_TURN}+1-{length},1):INDEX({seats},{_TURN},{plan.seats})"
    players = f"ROUND(SUMPRODUCT(({stretch}>0)/COUNTIF({stretch},{stretch})),0)"
    between = f"{plan.row.nth(_TURN)}-{plan.row.nth(f'{_TURN}-{length}')}-{length}"
    cases = [
        (f"OR({length}=0,{plan.repeated}<{length})", "0"),
        (f"{between}>={_ROWS_BETWEEN}", str(length)),
        (f"IFERROR({players},0)>={plan.seats + _MORE_PLAYERS}", str(length)),
    ]
    return formulas.first_of(cases, "0")


@LATEST.column("Copied", "Games in copies so far.", 0)
def repeats_so_far(plan: Plan) -> str:
    return f"{plan.repeats_so_far.above}+{plan.repeat}"
