"""What the rows of Workings stand for, from left to right. Its modules declare the columns."""

from elo_xl.league_format.columns import roles as league_columns
from elo_xl.league_format.columns.numbers import MOST_COLUMNS
from elo_xl.league_format.tonight import MOST_PRESENT
from elo_xl.workbook.league.columns import Block
from elo_xl.workbook.league.moves import moves_for

CHARTED_GAMES = 100  # on Profile
LEADERS = 10  # on Cross-table
ON_POSTER = 50
LATEST_GAMES = 300  # to look for repeats among all would add to the wait after every entry


def _most_lines(seats: int) -> int:
    """Give the most rows that Tonight needs: one for each game, and for each who sits out.

    `seats` is the number of players in a game, 2 or 4.
    """
    return max(present // seats + present % seats for present in range(MOST_PRESENT + 1))


IN_ORDER = (
    LISTS := Block("Fixed lists", lambda _: 0),
    ROLES := Block("Role by role", lambda plan: len(league_columns.roles(plan.seats))),
    READ := Block("What is read from Games", lambda plan: len(league_columns.uses(plan.seats))),
    GAME_HEADERS := Block("Column by column of Games", lambda _: MOST_COLUMNS),
    PLAYER_HEADERS := Block("Column by column of Players", lambda plan: plan.players_width),
    NAMES := Block(
        "Each name on Games, then on Players", lambda plan: plan.name_cells + plan.max_players
    ),
    TYPED := Block("Row by row of Games", lambda plan: plan.max_games),
    TURNS := Block("Game by game, in the order of rating", lambda plan: plan.max_games),
    LATEST := Block("The latest of those games", lambda plan: min(plan.max_games, LATEST_GAMES)),
    LISTED := Block("Row by row of Players", lambda plan: plan.max_players),
    ALIASES := Block("Name by name of those who have several", lambda plan: plan.alias_room),
    PLAYERS := Block("Player by player", lambda plan: plan.max_players),
    PLACES := Block("Row by row of Leaderboard", lambda plan: plan.max_players),
    POSTED := Block("Row by row of Poster", lambda _: ON_POSTER),
    CROSSED := Block("Row by row of Cross-table", lambda _: LEADERS),
    TRAIL := Block("The games on Profile, from the last backwards", lambda _: CHARTED_GAMES + 1),
    PRESENT := Block("Name by name on Tonight", lambda _: MOST_PRESENT),
    SEEDED := Block("Those players, in the order of rating", lambda _: MOST_PRESENT),
    MOVES := Block("Ways to fill a board", lambda plan: len(moves_for(plan.seats))),
    BOARDS := Block("Board by board of Tonight", lambda plan: _most_lines(plan.seats)),
)
