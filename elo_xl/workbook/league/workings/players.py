"""Player by player: name, starting rating, record and rank."""

from elo_xl.core.tables.leaderboard import HAS_LEFT, INACTIVE, NO_GAMES
from elo_xl.core.tables.rows import RANK_STEPS, TOO_FEW_GAMES
from elo_xl.workbook import formulas
from elo_xl.workbook.league.blocks import LISTS, PLACES, PLAYERS
from elo_xl.workbook.league.columns import SEED, Column
from elo_xl.workbook.league.keys import ODD_LETTERS, key_of, tidy
from elo_xl.workbook.league.plan import AS_OF, NUMBER, Plan
from elo_xl.workbook.league.workings import aliases, turns
from elo_xl.workbook.league.workings.games import player_number

_UNRANKED = "1E+14"  # is taken from the merit of a player with no rank, to put them last

LISTS.constants("odd_letter", "Odd character", "Makes names look alike but differ.", ODD_LETTERS)


def reasons_unranked(
    plan: Plan, player: str, games: str, last_day: str, as_of: str
) -> list[tuple[str, str]]:
    """Give the tests for a player to have no rank, each with its note. The first true one shows."""
    experience = f"{games}+{plan.earlier.nth(player)}"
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
    """Give the formula for the number of the player with this key: 0 or an error if none."""
    seat = aliases.first_seen(plan, key, f"MATCH({key},{plan.key.span()},0)")
    number = player_number(plan, seat)
    return f"IF({number}>Players_known,0,MAX(0,{number}))"


def picked(plan: Plan, cell: str, place: int) -> str:
    """Give the formula for the player whom a cell names or, if it is blank, who is in `place`."""
    found = number_of(plan, key_of(cell))
    return f'IF(Ready=1,IFERROR(IF(TRIM({cell})="",N({plan.who.nth(str(place))}),{found}),0),0)'


def known(plan: Plan, formula: str) -> str:
    """Wrap a formula so that it is blank in rows that hold no player."""
    return f'IF({plan.seat}="","",{formula})'


def since_start(plan: Plan, by_seat: Column, slot: Column, start: object) -> str:
    """Give the formula for a player's figure after the game in a slot, or `start` with no game."""
    return known(plan, f"IF({slot}=0,{start},{plan.at_slot(by_seat, slot)})")


def day_at(plan: Plan, slot: Column) -> str:
    """Give the formula for the day of the game in a slot, or 0."""
    return known(plan, f"IF({slot}=0,0,INT(N({plan.date.nth(plan.game_of(slot))})))")


def merit_of(plan: Plan, games: object, rating: Column, last_day: Column, as_of: str) -> str:
    """Give the formula for the number that players are sorted by, on the day `as_of`."""
    unranked = is_unranked(plan, NUMBER, str(games), str(last_day), as_of)
    steps = f"ROUND({rating}*{RANK_STEPS},0)-IF({unranked},{_UNRANKED},0)"
    return known(plan, f'IF(Ready=1,IF({games}+{plan.listed_at}>0,{steps},""),"")')


@PLAYERS.column("Listed", "Their place on Players, or 0.")
def listed_at(plan: Plan) -> str:
    return f'IF({NUMBER}>Players_known,"",IFERROR(MATCH({NUMBER},{plan.listed_id.span()},0),0))'


@PLAYERS.column("Seat", "Where their name first stands or, with several, is listed.")
def seat(plan: Plan) -> str:
    row = plan.listed_at
    first = f"MATCH({NUMBER}-0.5,{plan.count.span(SEED)},1)"
    cases = [
        (f'{row}=""', '""'),
        (f"{row}=0", first),
        (f'{plan.listed_aliases.nth(str(row))}=""', first),
    ]
    return formulas.first_of(cases, f"{plan.seated}+{row}")


@PLAYERS.column("Name", "As first written.")
def name(plan: Plan) -> str:
    listed = f"INDEX(Players!$A:$A,{plan.seat}-{plan.seated - 1})"
    on_games = plan.name_at(f"({plan.seat}-1)")
    return known(plan, tidy(f"IF({plan.seat}>{plan.seated},{listed},{on_games})"))


@PLAYERS.column("Odd", "1 if it holds an odd character.")
def is_odd(plan: Plan) -> str:
    return known(plan, f"MIN(1,SUMPRODUCT(--ISNUMBER(FIND({plan.odd_letter.span()},{plan.name}))))")


def _as_listed(plan: Plan, column: Column, otherwise: str) -> str:
    """Give the formula for a number that Players gives this player, or else `otherwise`."""
    cell = column.nth(str(plan.listed_at))
    number = f"IF(ISNUMBER({cell}),{cell},{otherwise})"
    return known(plan, f"IF({plan.listed_at}=0,{otherwise},{number})")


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
    """Give the formula for the slot of this player's last game among the league's first `games`."""
    memory = f"INDEX({plan.memory.span(SEED)},{games}+1)"
    return known(plan, turns.slot_in(plan, memory, NUMBER))


@PLAYERS.column("Slot", "That of their last game.")
def slot(plan: Plan) -> str:
    return slot_after(plan, "Games_done")


@PLAYERS.column("Record", "After their last game.")
def record(plan: Plan) -> str:
    return since_start(plan, plan.records, plan.slot, 0)


@PLAYERS.column("Games", "Games played.")
def played(plan: Plan) -> str:
    return known(plan, turns.games_in(plan.record))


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
    return merit_of(plan, plan.played, plan.rating, plan.last_day, AS_OF)


@PLAYERS.column("Rank", "Equals share it.")
def rank(plan: Plan) -> str:
    return f'IF({plan.merit}="","",RANK({plan.merit},{plan.merit.span()}))'


@PLAYERS.column("Place", "Their row of the leaderboard.")
def place(plan: Plan) -> str:
    return f'IF({plan.rank}="","",{plan.rank}+COUNTIF({plan.rank.all_above},{plan.rank}))'


@PLACES.column("Who", "The player's number.")
def who(plan: Plan) -> str:
    return f'IF({NUMBER}>Players_listed,"",MATCH({NUMBER},{plan.place.span()},0))'
