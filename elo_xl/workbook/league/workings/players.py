"""Player by player: name, starting rating, record and rank."""

from elo_xl.core.tables.leaderboard import HAS_LEFT, INACTIVE, NO_GAMES
from elo_xl.core.tables.rows import RANK_STEPS, TOO_FEW_GAMES
from elo_xl.workbook import formulas
from elo_xl.workbook.league.blocks import LISTS, PLACES, PLAYERS
from elo_xl.workbook.league.columns import ABOVE_TOP, Column
from elo_xl.workbook.league.keys import ODD_LETTERS, key_of, tidy
from elo_xl.workbook.league.plan import AS_OF, POSITION, Plan
from elo_xl.workbook.league.workings import aliases, turns
from elo_xl.workbook.league.workings.games import player_number

_UNRANKED = "1E+14"  # is taken from the merit of a player with no rank, to put them last

LISTS.constants("odd_letter", "Odd character", "Makes names look alike but differ.", ODD_LETTERS)


def reasons_unranked(
    plan: Plan, player: str, games: str, last_day: str, as_of: str
) -> list[tuple[str, str]]:
    """Give (test formula, note) for each reason why a player may have no rank on the day `as_of`.

    The arguments are formulas: the player's number, their count of games in this league, and the
    day of the last. The first reason that holds is the one to show.
    """
    experience = f"{games}+{plan.earlier.nth(player)}"
    # Someone who has only games from before this league counts as seen on its first day.
    seen = f"IF({games}=0,IF({experience}=0,0,First_day),{last_day})"
    return [
        (f"{plan.has_left.nth(player)}=1", HAS_LEFT),
        (f"IF(Inactive_days>0,AND({seen}>0,{seen}<{as_of}-Inactive_days),FALSE)", INACTIVE),
        (f"{experience}<Min_games", TOO_FEW_GAMES),
        (f"AND(Inactive_days>0,{experience}=0)", NO_GAMES),
    ]


def is_unranked(plan: Plan, player: str, games: str, last_day: str, as_of: str) -> str:
    """Give the test that a player, by their number, has no rank on the day `as_of`.

    `games` is how many they have played in this league, and `last_day` is the day of the last.
    """
    reasons = reasons_unranked(plan, player, games, last_day, as_of)
    return f"OR({','.join(test for test, _ in reasons)})"


def number_of(plan: Plan, key: str) -> str:
    """Give the formula for a player's number, from their name as `key_of` spells it.

    It comes to 0 or an error if there is no such player.
    """
    position = aliases.first_seen(plan, key, f"MATCH({key},{plan.name_key.span()},0)")
    number = player_number(plan, position)
    return f"IF({number}>Players_known,0,MAX(0,{number}))"


def picked_player(plan: Plan, cell: str, place: int) -> str:
    """Give the formula for the number of the player whose name is typed in a cell, or 0.

    If the cell is blank, it is the player in row `place` of the leaderboard, counted from 1.
    """
    found = number_of(plan, key_of(cell))
    in_place = plan.id_in_place.nth(str(place))
    return f'IF(Ready=1,IFERROR(IF(TRIM({cell})="",N({in_place}),{found}),0),0)'


def if_player(plan: Plan, formula: str) -> str:
    """Wrap a formula so that it is blank in rows that hold no player."""
    return f'IF({plan.name_position}="","",{formula})'


def since_start(plan: Plan, by_seat: Column, slot: Column, start: object) -> str:
    """Give the formula for a player's figure, such as their rating, after one of their games.

    `by_seat` has that figure for each player of each game, and `slot` says which game and which of
    its players. A slot of 0 means that they have not played, and gives `start`.
    """
    return if_player(plan, f"IF({slot}=0,{start},{plan.at_slot(by_seat, slot)})")


def day_at(plan: Plan, slot: Column) -> str:
    """Give the formula for the date, without its time, of the game that `slot` points to, or 0."""
    return if_player(plan, f"IF({slot}=0,0,INT(N({plan.date.nth(plan.game_of(slot))})))")


def merit_of(plan: Plan, games: object, rating: Column, last_day: Column, as_of: str) -> str:
    """Give the formula for the number that players are sorted by, highest first, on day `as_of`.

    It is the rating as a whole number of tiny steps, made very low for a player with no rank. It is
    blank for someone who has no games and is not on Players.
    """
    unranked = is_unranked(plan, POSITION, str(games), str(last_day), as_of)
    steps = f"ROUND({rating}*{RANK_STEPS},0)-IF({unranked},{_UNRANKED},0)"
    return if_player(plan, f'IF(Ready=1,IF({games}+{plan.listed_at}>0,{steps},""),"")')


@PLAYERS.column("Listed", "Their place on Players, or 0.")
def listed_at(plan: Plan) -> str:
    """Give the formula for a player's position in the list on Players, or 0 if not listed."""
    return f'IF({POSITION}>Players_known,"",IFERROR(MATCH({POSITION},{plan.listed_id.span()},0),0))'


@PLAYERS.column("Seat", "Where their name first stands or, with several, is listed.")
def name_position(plan: Plan) -> str:
    """Give the formula for where to read a player's name, among all names on Games and Players.

    That is where it first stands or, for a player with other names, their row of Players.
    """
    row = plan.listed_at
    first = f"MATCH({POSITION}-0.5,{plan.names_so_far.span(ABOVE_TOP)},1)"
    cases = [
        (f'{row}=""', '""'),
        (f"{row}=0", first),
        (f'{plan.listed_aliases.nth(str(row))}=""', first),
    ]
    return formulas.first_of(cases, f"{plan.name_cells}+{row}")


@PLAYERS.column("Name", "As first written.")
def name(plan: Plan) -> str:
    """Give the formula for a player's name as it is shown, read from Games or from Players."""
    listed = f"INDEX(Players!$A:$A,{plan.name_position}-{plan.name_cells - 1})"
    on_games = plan.name_at(f"({plan.name_position}-1)")
    return if_player(plan, tidy(f"IF({plan.name_position}>{plan.name_cells},{listed},{on_games})"))


@PLAYERS.column("Odd", "1 if it holds an odd character.")
def is_odd(plan: Plan) -> str:
    """Give the formula that is 1 if a player's name has a hidden character or a loose accent."""
    return if_player(
        plan, f"MIN(1,SUMPRODUCT(--ISNUMBER(FIND({plan.odd_letter.span()},{plan.name}))))"
    )


def _as_listed(plan: Plan, column: Column, otherwise: str) -> str:
    """Give the formula for this row's player's number in a `column` that is read from Players.

    It is `otherwise` if they are not listed there, or have no number in that column.
    """
    cell = column.nth(str(plan.listed_at))
    number = f"IF(ISNUMBER({cell}),{cell},{otherwise})"
    return if_player(plan, f"IF({plan.listed_at}=0,{otherwise},{number})")


@PLAYERS.column("Start", "Their starting rating.")
def start(plan: Plan) -> str:
    return _as_listed(plan, plan.listed_rating, "Start_rating")


@PLAYERS.column("Earlier", "Games before this league.")
def earlier(plan: Plan) -> str:
    return _as_listed(plan, plan.listed_earlier, "0")


@PLAYERS.column("Left", "1 if they have left.")
def has_left(plan: Plan) -> str:
    return _as_listed(plan, plan.listed_left, "0")


def slot_after(plan: Plan, games: str) -> str:
    """Give the formula for the slot of this row's player's last game, among the first `games`.

    A slot is one number that says which rated game, and which of its players. 0 is no game.
    """
    memory = f"INDEX({plan.memory.span(ABOVE_TOP)},{games}+1)"
    return if_player(plan, turns.slot_in(plan, memory, POSITION))


@PLAYERS.column("Slot", "That of their last game.")
def slot(plan: Plan) -> str:
    """Give the formula for the number that points to a player's last game, or 0 if none."""
    return slot_after(plan, "Games_done")


@PLAYERS.column("Record", "After their last game.")
def record(plan: Plan) -> str:
    """Give the formula for a player's games, wins and draws, packed into one number."""
    return since_start(plan, plan.records, plan.slot, 0)


@PLAYERS.column("Games", "Games played.")
def played(plan: Plan) -> str:
    return if_player(plan, turns.games_in(plan.record))


@PLAYERS.column("Rating", "After their last game.")
def rating(plan: Plan) -> str:
    return since_start(plan, plan.after, plan.slot, plan.start)


@PLAYERS.column("Peak", "Their highest rating, the first included.")
def peak(plan: Plan) -> str:
    return since_start(plan, plan.peaks, plan.slot, plan.start)


@PLAYERS.column("Last day", "The day of their last game. 0 if none, or undated.")
def last_day(plan: Plan) -> str:
    return day_at(plan, plan.slot)


@PLAYERS.column("Merit", "The rating in millionths, put last if they have no rank.")
def merit(plan: Plan) -> str:
    """Give the formula for the number that the leaderboard is sorted by, highest first."""
    return merit_of(plan, plan.played, plan.rating, plan.last_day, AS_OF)


@PLAYERS.column("Rank", "Equals share it.")
def rank(plan: Plan) -> str:
    """Give the formula for a player's rank by rating, which equal ratings share."""
    return f'IF({plan.merit}="","",RANK({plan.merit},{plan.merit.span()}))'


@PLAYERS.column("Place", "Their row of the leaderboard.")
def place(plan: Plan) -> str:
    """Give the formula for a player's row of the leaderboard: their rank, with ties broken."""
    return f'IF({plan.rank}="","",{plan.rank}+COUNTIF({plan.rank.all_above},{plan.rank}))'


@PLACES.column("Who", "The player's number.")
def id_in_place(plan: Plan) -> str:
    """Give the formula for the number of the player in one row of the leaderboard."""
    return f'IF({POSITION}>Players_listed,"",MATCH({POSITION},{plan.place.span()},0))'
