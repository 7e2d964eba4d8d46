"""Where everything stands in a league workbook, so that sheets can refer to each other.

The columns of Workings follow from their declarations. Those of Leaderboard and History are fixed
here, since users' formulas read them.
"""

from elo_xl.cells.addresses import MAX_ROWS
from elo_xl.core.rating.engine import Standings
from elo_xl.core.tables import rows as tables
from elo_xl.league_format.book import ratings_in
from elo_xl.league_format.columns.roles import SEATS
from elo_xl.workbook.league import blocks
from elo_xl.workbook.league.columns import ABOVE_TOP, Column
from elo_xl.workbook.league.contents import Contents
from elo_xl.workbook.league.picks import picks_in
from elo_xl.workbook.league.trails import Trails

POSITION = f"(ROW()-{ABOVE_TOP})"  # of a row among the rows of data, from 1
TYPED_ROW = f"(ROW()-{ABOVE_TOP - 1})"  # the row of Games or Players that a row stands for
UNUSED = "ROW()>Last_used"  # of a row of Workings that stands for a row of Games
AS_OF = "Last_day"
# No edit moves the whole sheet. INDEX reads one cell of it, so other cells may look up the table.
GAMES = f"Games!$1:${MAX_ROWS}"
ROWS_A_SECOND = 25_000  # a sort key is seconds times this, plus the turn of the row
CHOICES = ("W", "D", "L", 1, 0.5, 0)
SEAT_NAMES = ("Player", "Opponent", "Partner", "Opponent partner")

BLANK, BYE, BROKEN, TOO_LONG = 0, -1, -2, -3  # in place of a player's number
PLACEHOLDER = -4  # likewise, for a name such as "Winner of game 3"
RATED, NOT_RATED = 1, 2  # a row's state, where it is not empty (0) or a fault in words

_HISTORY = "row date first_side second_side result expected before after k change as_typed"
_HISTORY_BY_SEAT = ("before", "after", "k")
_SPARE_COLUMNS = 100  # that the organiser may insert on Players
_NAMED_CELLS = 2  # columns at the left of Workings


class Plan:
    """The sizes of a league, and an attribute for each column of Workings and History.

    `plan.rating`, say, is the `Column` whose formula the function `rating` gives. A seat is a
    player's position in a game: 0 player, 1 opponent, 2 partner, 3 opponent's partner.
    """

    def __init__(self, contents: Contents, standings: Standings) -> None:
        self.contents = contents
        self.standings = standings
        self.trails = Trails(standings)
        self.picks = picks_in(contents.origin)
        self.seats: int = contents.seats  # players in a game: 2 or 4
        self.max_games: int = contents.capacity
        self.max_players: int = contents.player_capacity
        self.name_cells: int = self.seats * self.max_games  # the names that Games has room for
        self.players_width: int = len(contents.players.rows[0]) + _SPARE_COLUMNS
        with_aliases = [entrant for entrant in ratings_in(contents) if entrant.aliases]
        their_names = sum(1 + len(entrant.aliases) for entrant in with_aliases)
        self.alias_room: int = self.max_players + their_names
        self.shown = {
            field: Column("Leaderboard", index, self.max_players)
            for index, field in enumerate(tables.Standing._fields)
        }
        self._place_history()
        self._place_workings()

    def _place_history(self) -> None:
        """Give each column of History its position, as an attribute of the plan."""
        index = 0
        for name in _HISTORY.split():
            width = self.seats if name in _HISTORY_BY_SEAT else 1
            self._place(name, Column("History", index, self.max_games, width))
            index += width

    def _place_workings(self) -> None:
        """Give each declared column of Workings its position, as an attribute of the plan."""
        index = _NAMED_CELLS
        for block in blocks.IN_ORDER:
            index += 1  # an empty column before each block
            for declared in block.declared:
                width = len(declared.each(self)) if declared.each else 1
                self._place(declared.name, Column("Workings", index, declared.length(self), width))
                index += width

    def _place(self, name: str, column: Column) -> None:
        """Make a column an attribute of the plan. Raise ValueError if the name is taken."""
        if hasattr(self, name):
            raise ValueError(f"the name {name} is declared twice")
        setattr(self, name, column)

    def __getattr__(self, name: str) -> Column:
        """Raise for a misspelt column. This also tells mypy that the others are Columns."""
        raise AttributeError(f"no column of Workings or History is declared as {name}")

    def name_at(self, seat_index: str) -> str:
        """Give the formula for the cell of Games that holds the nth name, counted from 0.

        Names are counted row by row: in singles, 0 and 1 are the player and the opponent in row 2.
        """
        columns = ",".join(map(column_name, SEATS[: self.seats]))
        column = f"CHOOSE(MOD({seat_index},{self.seats})+1,{columns})"
        return on_games(f"INT({seat_index}/{self.seats})+2", column)

    def seat_number(self, seat: int) -> str:
        """Give the formula for the position, from 1, of one of this row's names among all names.

        It is for a row of Workings that stands for a row of Games. `seat` is 0 for the player, 1
        for the opponent, and 2 and 3 for their partners.
        """
        return f"{self.seats}*{POSITION}-{self.seats - 1 - seat}"

    # A slot is a seat in a rated game: the game's number times the seats, plus the seat. 0 is none.

    def game_of(self, slot: object) -> str:
        """Give the formula for the number of the rated game that a slot points to.

        A slot is a game's number times the players in a game, plus which of them is meant, from 0.
        """
        return f"INT({slot}/{self.seats})"

    def at_slot(self, by_seat: Column, slot: object) -> str:
        """Give the formula for one player's figure in one game, such as their rating after it.

        `by_seat` has a row for each game and a column for each of its players. `slot` is the game's
        number times the number of those columns, plus the column, from 0.
        """
        return f"INDEX({by_seat.span()},{self.game_of(slot)},MOD({slot},{self.seats})+1)"

    def last_time(self, by_seat: Column, seat: int, first_time: object) -> str:
        """Give the formula for a figure that one of this game's players had in their last game.

        `by_seat` has that figure for each player of each game, and `seat` says which player is
        meant, from 0. The formula gives `first_time` if they had not played before.
        """
        slot = self.slots[seat]
        cell = f"INDEX({by_seat.all_above},{self.game_of(slot)}+1,MOD({slot},{self.seats})+1)"
        return f"IF({slot}=0,{first_time},{cell})"


def seats_of(plan: Plan) -> tuple[str, ...]:
    """Give the titles of a game's players: Player, Opponent, and in doubles their partners."""
    return SEAT_NAMES[: plan.seats]


def column_name(role: str) -> str:
    """Give the name of the cell with a Games column's number, as Date_column for "date"."""
    return f"{role} column".capitalize().replace(" ", "_")


def on_games(row: str, column: str) -> str:
    """Give the formula for a cell of Games or, with row 0, for a whole column."""
    return f"INDEX({GAMES},{row},{column})"


def typed_setting(name: str) -> str:
    """Give the formula for what is typed beside a name on Settings."""
    return f'VLOOKUP("{name}",Settings!$A$1:$B$99,2,FALSE)'


def k_after(plan: Plan, player: str, games: str) -> str:
    """Give the formula for a player's K factor after a number of games in this league."""
    is_new = f"{games}+{plan.earlier.nth(player)}<Provisional_games"
    return f"IF(Provisional_games=0,K_factor,IF({is_new},Provisional_k,K_factor))"


def rounded(rating: str) -> str:
    """Wrap a rating so that it is rounded as Settings asks."""
    return f"IF(ISNUMBER(Rounding),ROUND({rating},Rounding),{rating})"


def without_sheet(formula: str, sheet: str) -> str:
    """Give a formula without the name of the sheet that it stands on, as Excel would show it."""
    return formula.replace(f"{sheet}!", "")
