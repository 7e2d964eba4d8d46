"""Games that were pasted twice.

In the order of rating a copy follows its original, wherever it stands on Games. So it shows as a
stretch of games that comes again at once: the same dates, seats and scores, in the same order.
"""

from collections.abc import Iterator, Sequence
from itertools import islice

from elo_xl.core.games import Game
from elo_xl.league_format.columns.numbers import STEPS, Numbering
from elo_xl.workbook import formulas
from elo_xl.workbook.league import checks
from elo_xl.workbook.league.blocks import LATEST, LATEST_GAMES
from elo_xl.workbook.league.columns import ABOVE_TOP
from elo_xl.workbook.league.hints.hint import Hint
from elo_xl.workbook.league.plan import POSITION, ROWS_A_SECOND, Plan
from elo_xl.xlsx.sheet import Book

_SKIPPED = "Games_before_latest"
_GAME = f"{_SKIPPED}+{POSITION}"
_LEAST_COPIED = 3
# Rematches repeat by chance. A stretch counts only if it has more players than two sides and
# a third, or if its copy stands further off than a bye and a blank row would put it.
_MORE_PLAYERS = 2
_ROWS_BETWEEN = 3


def pasted_twice(book: Book, plan: Plan) -> Hint:
    """Give the hint that some of the latest games are a copy of those before them."""
    checks.add_name(book, _SKIPPED, f"MAX(0,Games_rated-{LATEST_GAMES})")
    # The running count of copied games first leaves 0 at the end of the first copy.
    end = f"MATCH(0.5,{plan.repeats_so_far.span(ABOVE_TOP)},1)"
    length = plan.copy_length.nth(end)
    copy_row = plan.row.nth(f"{_SKIPPED}+{end}+1-1*{length}")
    original_row = plan.row.nth(f"{_SKIPPED}+{end}+1-2*{length}")
    copied = plan.repeats_so_far.last
    return Hint(
        "Games from row {} repeat those from row {}. If they were pasted twice, delete the copy "
        "({} games).",
        test=f"{copied}>={_LEAST_COPIED}",
        parts=[copy_row, original_row, copied],
        parts_now=_pasted_twice_now(plan),
    )


def _pasted_twice_now(plan: Plan) -> tuple[int, int, int] | None:
    """Give the rows of Games where the first pasted copy and its original start, or None.

    The third number counts the games in all copies. This is for the book as it is first opened.
    """
    games = plan.standings.games
    latest = list(islice(games, max(0, len(games) - LATEST_GAMES), None))
    copies = list(_copies(latest, plan.seats, plan.contents.numbering))
    copied = sum(length for _, length in copies)
    if copied < _LEAST_COPIED:
        return None
    start, length = copies[0]
    return latest[start].row, latest[start - length].row, copied


def _copies(games: Sequence[Game], seats: int, numbering: Numbering) -> Iterator[tuple[int, int]]:
    """Give the start and the length of each run of games that repeats the run just before it.

    `seats` is the number of players in a game. The columns below do the same in formulas.
    """
    facts = [(game.moment, game.sides, game.score) for game in games]
    games_back = 0  # to the same game, or 0 if there is none
    repeated = 0  # games in a row that repeat from that far back
    for at, fact in enumerate(facts):
        goes_on = repeated > 0 and fact == facts[at - games_back]
        if not goes_on:
            games_back = at - facts.index(fact)
            repeated = 0
        if not games_back:
            continue
        repeated += 1
        if repeated == games_back:
            repeated = 0
            start = at + 1 - games_back
            if _is_more_than_a_rematch(games[start : at + 1], games[start - 1], seats, numbering):
                yield start, games_back


def _is_more_than_a_rematch(
    copy: Sequence[Game], last_original: Game, seats: int, numbering: Numbering
) -> bool:
    """Tell whether a repeated run of games looks pasted twice, and not just played again.

    It does if it has many players, or stands some rows below `last_original`, the last game of the
    run that it repeats, or has that game's number. `seats` is the number of players in a game.
    """
    rows = copy[-1].row, last_original.row
    # A copy that came with its number may since have been given a fraction more.
    number, original_number = (numbering.typed.get(row, -1) // STEPS for row in rows)
    if number >= 0 and number == original_number:
        return True
    turn, original_turn = (numbering.turns.get(row, row) for row in rows)
    players = {player for game in copy for player in game.first + game.second}
    rows_between = turn - original_turn - len(copy)
    return len(players) >= seats + _MORE_PLAYERS or rows_between >= _ROWS_BETWEEN


@LATEST.column("Facts", "For hints: the date, the players and the score.")
def facts(plan: Plan) -> str:
    """Give the formula for a game's date, players and score as one text, to find copies by."""
    moment = f"INT({plan.turn_key.nth(_GAME)}/{ROWS_A_SECOND})"
    ids_and_result = [column.nth(_GAME) for column in (*plan.ids, plan.result)]
    joined = '&"x"&'.join([moment, *ids_and_result])
    return f'IF({POSITION}>Games_rated,"",{joined})'


def _goes_on(plan: Plan) -> str:
    """Give the test that this game is the next in an unfinished copy of an earlier run of games."""
    back = plan.games_back.above
    earlier_facts = plan.facts.nth(f"{POSITION}-{back}")
    return f"IF({plan.repeated.above}={back},FALSE,{plan.facts}={earlier_facts})"


@LATEST.column("Repeats", "How many games back the same game stands, or 0.", initial=0)
def games_back(plan: Plan) -> str:
    """Give the formula for how many games back an identical game stands, or 0 if none does."""
    cases = [(f'{plan.facts}=""', "0"), (_goes_on(plan), plan.games_back.above)]
    return formulas.first_of(cases, f"{POSITION}-MATCH({plan.facts},{plan.facts.span()},0)")


@LATEST.column("Repeated", "Games in a row that repeat from that far back.", initial=0)
def repeated(plan: Plan) -> str:
    """Give the formula that counts the games in a row, up to this one, that copy earlier ones."""
    return f"IF({plan.games_back}=0,0,IF({_goes_on(plan)},{plan.repeated.above}+1,1))"


@LATEST.column("Copy", "Where a whole stretch has come again, and is no mere rematch: its length.")
def copy_length(plan: Plan) -> str:
    """Give the formula for the length of a pasted copy of games that ends at this game, or 0."""
    seats = plan.ids.span()
    length = plan.games_back
    stretch = f"INDEX({seats},{_GAME}+1-{length},1):INDEX({seats},{_GAME},{plan.seats})"
    # A player who is there n times adds 1/n each time, so this counts the different players.
    players = f"ROUND(SUMPRODUCT(({stretch}>0)/COUNTIF({stretch},{stretch})),0)"
    positions = [f"{plan.row.nth(game)}-1" for game in (_GAME, f"{_GAME}-{length}")]
    turn, original_turn = (plan.turn.nth(position) for position in positions)
    number, original_number = (f"INT({plan.typed_number.nth(at)}/{STEPS})" for at in positions)
    between = f"{turn}-{original_turn}-{length}"
    cases = [
        (f"OR({length}=0,{plan.repeated}<{length})", "0"),
        (f"AND({number}>=0,{number}={original_number})", str(length)),
        (f"{between}>={_ROWS_BETWEEN}", str(length)),
        (f"IFERROR({players},0)>={plan.seats + _MORE_PLAYERS}", str(length)),
    ]
    return formulas.first_of(cases, "0")


@LATEST.column("Copied", "Games in copies so far.", initial=0)
def repeats_so_far(plan: Plan) -> str:
    return f"{plan.repeats_so_far.above}+{plan.copy_length}"
