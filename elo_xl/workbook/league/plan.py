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

NUMBER = f"(ROW()-{SEED})"
TYPED_ROW = f"(ROW()-{SEED - 1})"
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
_SPARE_COLUMNS = 100  # that the organiser may insert on Players
_NAMED_CELLS = 2  # columns at the left of Workings


class Plan:
    def __init__(self, contents: Contents, standings: Standings) -> None:
        self.contents, self.standings = contents, standings
        self.seats: int = contents.seats
        self.games: int = contents.capacity
        self.players: int = contents.player_capacity
        self.seated: int = self.seats * self.games
        self.players_width: int = len(contents.players.rows[0]) + _SPARE_COLUMNS
        several = [1 + len(each.aliases) for each in ratings_in(contents) if each.aliases]
        self.alias_room: int = self.players + sum(several)
        self.shown = {
            field: Column("Leaderboard", at, self.players)
            for at, field in enumerate(tables.Standing._fields)
        }

        at = 0
        for name in _HISTORY.split():
            width = self.seats if name in ("before", "after", "k") else 1
            at += self._place(name, Column("History", at, self.games, width))
        at = _NAMED_CELLS
        for block in blocks.IN_ORDER:
            at += 1
            for each in block.declared:
                width = len(each.each(self)) if each.each else 1
                at += self._place(each.name, Column("Workings", at, each.length(self), width))

    def _place(self, name: str, column: Column) -> int:
        if hasattr(self, name):
            raise ValueError(f"the name {name} is declared twice")
        setattr(self, name, column)
        return column.width

    def __getattr__(self, name: str) -> Column:
        raise AttributeError(f"no column of Workings or History is declared as {name}")

    def name_at(self, seat_index: str) -> str:
        """The cell of Games that holds a seat, counted from 0 through all games."""
        columns = ",".join(map(column_name, SEATS[: self.seats]))
        column = f"CHOOSE(MOD({seat_index},{self.seats})+1,{columns})"
        return on_games(f"INT({seat_index}/{self.seats})+2", column)

    def seat_number(self, seat: int) -> str:
        """Among all names, for a row that stands for a row of Games."""
        return f"{self.seats}*{NUMBER}-{self.seats - 1 - seat}"

    # A slot is a seat in a rated game: the game's number times the seats, plus the seat. 0 is none.

    def game_of(self, slot: object) -> str:
        return f"INT({slot}/{self.seats})"

    def at_slot(self, by_seat: Column, slot: object) -> str:
        return f"INDEX({by_seat.span()},{self.game_of(slot)},MOD({slot},{self.seats})+1)"

    def last_time(self, by_seat: Column, seat: int, first_time: object) -> str:
        """For a game's own row: the cell that the seat's player had in their previous game."""
        slot = self.slots[seat]
        cell = f"INDEX({by_seat.all_above},{self.game_of(slot)}+1,MOD({slot},{self.seats})+1)"
        return f"IF({slot}=0,{first_time},{cell})"


def seats_of(plan: Plan) -> tuple[str, ...]:
    return SEAT_NAMES[: plan.seats]


def column_name(role: str) -> str:
    """The named cell with the number of a role's column on Games."""
    return f"{role} column".capitalize().replace(" ", "_")


def on_games(row: str, column: str) -> str:
    return f"INDEX({GAMES},{row},{column})"


def typed_setting(name: str) -> str:
    return f'VLOOKUP("{name}",Settings!$A$1:$B$99,2,FALSE)'


def k_after(plan: Plan, player: str, games: str) -> str:
    is_new = f"{games}+{plan.earlier.nth(player)}<Provisional_games"
    return f"IF(Provisional_games=0,K_factor,IF({is_new},Provisional_k,K_factor))"


def rounded(rating: str) -> str:
    return f"IF(ISNUMBER(Rounding),ROUND({rating},Rounding),{rating})"


def local(formula: str, sheet: str) -> str:
    """Without the sheet's own name, which Excel would not show."""
    return formula.replace(f"{sheet}!", "")
