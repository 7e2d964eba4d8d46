"""The names of a live league that a book of values defines too.

The typed sheets use them in their dropdowns and red marks, so those sheets are the same in both
kinds of book. Users' own formulas may use the names of the settings.
"""

from elo_xl.core.players import names
from elo_xl.core.tables.leaderboard import HAS_LEFT, Leaderboard
from elo_xl.logs import Reading
from elo_xl.workbook.league import checks
from elo_xl.workbook.league.columns import TOP, Column
from elo_xl.workbook.league.plan import CHOICES, Plan
from elo_xl.workbook.league.values.store import Store
from elo_xl.workbook.league.values.watch import Watched
from elo_xl.workbook.league.workings import headers
from elo_xl.workbook.league.workings.recent import POSTED_PLAYERS


def add_to(store: Store, plan: Plan, reading: Reading, watched: Watched, is_fresh: str) -> None:
    """Define the names. `is_fresh` is the test that nothing was typed since the book was made."""
    rules = plan.contents.rules
    for rule, name in checks.SETTING_NAMES.items():
        store.name(name, rules.shown(rule))
    store.name("League_name", plan.contents.name)
    store.name("Games_rated", plan.standings.games.total)
    staying = [row for row in Leaderboard(plan.standings).rows() if row.note != HAS_LEFT]
    store.name(POSTED_PLAYERS, len(staying))

    store.begin("Lists for the typed sheets")
    in_order = sorted(plan.standings.names, key=names.key)
    ranges = {
        checks.PLAYER_NAMES: store.values("Name", "For the dropdowns.", in_order),
        checks.SCORE_CHOICES: store.values("Score", "For the dropdown.", CHOICES),
        headers.COLUMNS: _add_game_columns(store, watched),
        "Game_states": _add_game_states(store, reading, is_fresh),
        "Player_faults": store.values("Fault", "A book is never made with one on Players.", []),
    }
    for name, column in ranges.items():
        store.book.define(name, column.span())


def _add_game_columns(store: Store, watched: Watched) -> Column:
    """Add a column with the present number of each column of Games that is read."""
    numbers = store.reserve("Column", "Those of Games that are read.", len(watched.game_columns))
    for row, (column, cell) in enumerate(watched.game_columns.items(), TOP):
        store.put(numbers, row, cell, column + 1)
    return numbers


def _add_game_states(store: Store, reading: Reading, is_fresh: str) -> Column:
    """Add a column with a text for each bad row of Games, which turns that row red.

    The texts go once anything is typed, since the rows may then be mended or elsewhere.
    """
    bad_rows = [row.row for row in reading.unrated if row.is_bad]
    states = store.reserve("State", "A text for each bad row of Games.", max(bad_rows, default=0))
    for row in bad_rows:
        first_row_of_games = 2
        store.put(states, TOP + row - first_row_of_games, f'IF({is_fresh},"bad",0)', "bad")
    return states
