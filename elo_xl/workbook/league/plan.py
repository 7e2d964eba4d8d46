"""Where everything stands in a league workbook, so that sheets can refer to each other.

The columns of Workings follow from their declarations. Those of Leaderboard and History are fixed
here, since users' formulas read them.
"""

from elo_xl.cells.addresses import MAX_ROWS
from elo_xl.core.rating.engine import Standings
from elo_xl.core.tables import rows as tables
from elo_xl.league_format.book import ratings_in
from elo_xl.league_format.columns import SEATS
from elo_xl.workbook.league import blocks
from elo_xl.workbook.league.columns import SEED, Column
from elo_xl.workbook.league.contents import Contents

NUMBER = f"(ROW()-{SEED})"  # of a row among the rows of data, from 1
TYPED_ROW = f"(ROW()-{SEED - 1})"  # the row of Games or Players that a row stands for
UNUSED = "ROW()>Last_used"  # of a row of Workings that stands for a row of Games
AS_OF = "Last_day"
# No edit moves the whole sheet. INDEX reads one cell of it, so other cells may look up the table.
GAMES = f"Games!$1:${MAX_ROWS}"
ROWS_A_SECOND = 25_000  # a sort key is seconds times this, plus the row
CHOICES = ("W", "D", "L", 1, 0.5, 0)
SEAT_NAMES = ("Player", "Opponent", "Partner", "Opponent partner")

BLANK, BYE, BROKEN, TOO_LONG = 0, -1, -2, -3  # in place of a player's number
RATED, NOT_RATED = 1, 2  # a row's state, where it is not empty (0) or a fault in words

_HISTORY = "row date own other result expected before after k change as_typed"
_HISTORY_BY_SEAT = ("before", "after", "k")
_SPARE_COLUMNS = 100  # that the organiser may insert on Players
_NAMED_CELLS = 2  # columns at the left of Workings


class Plan:
    """The sizes of a league, and an attribute for each column of Workings and History."""

    def __init__(self, contents: Contents, standings: Standings) -> None:
        self.contents = contents
        self.standings = standings
        self.seats: int = contents.seats
        self.games: int = contents.capacity
        self.players: int = contents.player_capacity
        self.seated: int = self.seats * self.games  # the names that Games has room for
        self.players_width: int = len(contents.players.rows[0]) + _SPARE_COLUMNS
        with_aliases = [entrant for entrant in ratings_in(contents) if entrant.aliases]
        their_names = sum(1 + len(entrant.aliases) for entrant in with_aliases)
        self.alias_room: int = self.players + their_names
        self.shown = {
            field: Column("Leaderboard", index, self.players)
            for index, field in enumerate(tables.Standing._fields)
        }
        self._place_history()
        self._place_workings()

    def _place_history(self) -> None:
        index = 0
        for name in _HISTORY.split():
            width = self.seats if name in _HISTORY_BY_SEAT else 1
            self._place(name, Column("History", index, self.games, width))
            index += width

    def _place_workings(self) -> None:
        index = _NAMED_CELLS
        for block in blocks.IN_ORDER:
            index += 1  # an empty column before each block
            for declared in block.declared:
                width = len(declared.each(self)) if declared.each else 1
                self._place(declared.name, Column("Workings", index, declared.length(self), width))
                index += width

    def _place(self, name: str, column: Column) -> None:
        """Make a column an attribute of the plan."""
        if hasattr(self, name):
            raise ValueError(f"the name {name} is declared twice")
        setattr(self, name, column)

    def __getattr__(self, name: str) -> Column:
        raise AttributeError(f"no column of Workings or History is declared as {name}")

    def name_at(self, seat_index: str) -> str:
        """Give the formula for the cell of Games with a seat, counted from 0 through all games."""
        columns = ",".join(map(column_name, SEATS[: self.seats]))
        column = f"CHOOSE(MOD({seat_index},{self.seats})+1,{columns})"
        return on_games(f"INT({seat_index}/{self.seats})+2", column)

    def seat_number(self, seat: int) -> str:
        """Give the formula for a seat's place among all names, in a row that stands for a game."""
        return f"{self.seats}*{NUMBER}-{self.seats - 1 - seat}"

    # A slot is a seat in a rated game: the game's number times the seats, plus the seat. 0 is none.

    def game_of(self, slot: object) -> str:
        """Give the formula for the number of the game that a slot is in."""
        return f"INT({slot}/{self.seats})"

    def at_slot(self, by_seat: Column, slot: object) -> str:
        """Give the formula for a slot's cell, among columns that stand for the seats."""
        return f"INDEX({by_seat.span()},{self.game_of(slot)},MOD({slot},{self.seats})+1)"

    def last_time(self, by_seat: Column, seat: int, first_time: object) -> str:
        """Give the formula for the cell that a seat's player had in their previous game.

        It is for the game's own row, and gives `first_time` if there was no game before.
        """
        slot = self.slots[seat]
        cell = f"INDEX({by_seat.all_above},{self.game_of(slot)}+1,MOD({slot},{self.seats})+1)"
        return f"IF({slot}=0,{first_time},{cell})"


def seats_of(plan: Plan) -> tuple[str, ...]:
    """Give the titles of the seats in this league's games."""
    return SEAT_NAMES[: plan.seats]


def column_name(role: str) -> str:
    """Give the name of the cell with the number of a role's column on Games."""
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


def local(formula: str, sheet: str) -> str:
    """Give a formula without its own sheet's name, which Excel would not show."""
    return formula.replace(f"{sheet}!", "")
