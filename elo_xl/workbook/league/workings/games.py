"""From what is typed on Games to numbers: players, date and state, row by row."""

from itertools import product

from elo_xl.cells.contents import FIRST_TRUE_SERIAL
from elo_xl.core.model import LOSS
from elo_xl.core.moments import SECONDS_A_DAY
from elo_xl.core.players import names
from elo_xl.core.problems import Code
from elo_xl.league_format import scores as league_scores
from elo_xl.values.non_names import LEAGUE_PLACEHOLDERS
from elo_xl.workbook import formulas
from elo_xl.workbook.league.blocks import NAMES, TYPED
from elo_xl.workbook.league.columns import TOP, Filled
from elo_xl.workbook.league.contents import END_OF_DATES
from elo_xl.workbook.league.keys import key_for, key_of
from elo_xl.workbook.league.plan import (
    BLANK,
    BROKEN,
    BYE,
    NOT_RATED,
    PLACEHOLDER,
    POSITION,
    RATED,
    ROWS_A_SECOND,
    TOO_LONG,
    TYPED_ROW,
    UNUSED,
    Plan,
    on_games,
    seats_of,
)
from elo_xl.workbook.league.workings import aliases, numbers
from elo_xl.workbook.league.workings.scores import UNKNOWN

FAULTS = {
    Code.ERROR_CELL: "a cell holds an error. Mend its formula",
    Code.LONG_NAME: "a name is too long. Shorten it",
    Code.NO_NAME: "a name is missing. Type it, or BYE",
    Code.NO_PLAYER: "a side is still the winner or loser of a game. Type its name",
    Code.BAD_RESULT: f"the score is not known. Type {league_scores.FORMS}",
    Code.CONTRADICTION: league_scores.AGAINST_THE_WINNER,
    Code.PLAYS_ITSELF: "a player is on both sides. Correct a name",
    Code.BAD_DATE: "the date is text, or not from 1900 to 2199. Type it again",
    Code.BAD_INPUT: "there is no room for another player",
}


@NAMES.column("Name key", "The name without case, stray spaces or wildcards.")
def name_key(plan: Plan) -> tuple[Filled, ...]:
    """Give the formulas that list every name on Games, then on Players, in a form for matching.

    A blank cell gives "", and an error "#".
    """

    def key_unless(is_unused: str, cell: str) -> str:
        return f'IF({is_unused},"",IFERROR(IF(ISBLANK({cell}),"",{key_of(cell)}),"#"))'

    seated = key_unless("ROW()>Last_seat", plan.name_at(f"(ROW()-{TOP})"))
    first_listed = TOP + plan.name_cells
    row = f"ROW()-{first_listed - 2}"
    # Google Sheets has only as many rows as it shows, and INDEX fails beyond them.
    listed = key_unless(f"{row}>Rows_of_players", f"INDEX(Players!$A:$A,{row})")
    return Filled(seated), Filled(listed, first_listed)


@NAMES.column(
    "First seen", "Where it first stands. 0 blank, -1 bye, -2 error, -3 too long, -4 not known yet."
)
def first_seen(plan: Plan) -> str:
    """Give the formula for where a name's player first stands, among all names typed.

    It is 0 or a negative code for a blank, a bye, an error, a name that is too long or one such as
    "Winner of game 3".
    """
    starts = [key_for(words) for words in LEAGUE_PLACEHOLDERS]
    is_placeholder = ",".join(f'LEFT({plan.name_key},{len(start)})="{start}"' for start in starts)
    kinds = [
        (f"LEN({plan.name_key})<2", f'IF({plan.name_key}="#",{BROKEN},{BLANK})'),
        (f'{plan.name_key}="{key_for(names.BYE)}"', str(BYE)),
        (f"LEN({plan.name_key})>{names.LONGEST_NAME + 1}", str(TOO_LONG)),
        (f"OR({is_placeholder})", str(PLACEHOLDER)),
    ]
    seen = f"MATCH({plan.name_key},{plan.name_key.span()},0)"
    return formulas.first_of(kinds, aliases.first_seen(plan, str(plan.name_key), seen))


@NAMES.column(
    "Names so far", "Different ones. A new name takes this as its player number.", initial=0
)
def names_so_far(plan: Plan) -> tuple[Filled, ...]:
    """Give the formulas for a running count of different players, down all names typed."""

    def in_row(row: int) -> str:
        return f"{plan.names_so_far.at(row - 1)}+IF({plan.first_seen.at(row)}={POSITION},1,0)"

    # Unused rows break the chain, so that the rows of Players need not wait for them.
    seated = f"IF(ROW()>Last_seat,Names_on_games,{in_row(TOP)})"
    first_listed = TOP + plan.name_cells
    return Filled(seated), Filled(in_row(first_listed), first_listed)


def player_number(plan: Plan, position: str) -> str:
    """Give the formula for the number of the player at a position among all names typed.

    Where no player stands, it is 0 or a negative code: blank, bye, error or too long.
    """
    first = plan.first_seen.nth(position)
    return f"IF({first}>0,{plan.names_so_far.nth(first)},{first})"


@TYPED.column("{}", "The player's number.", each=seats_of)
def typed_ids(plan: Plan, seat: int) -> str:
    """Give the formula for the number of one player in a row of Games.

    `seat` is 0 for the player, 1 for the opponent, and 2 and 3 for their partners.
    """
    number = player_number(plan, plan.seat_number(seat))
    if seat >= 2:  # a player who is typed as their own partner played alone
        number = f"IF({number}={plan.typed_ids[seat - 2]},{BLANK},{number})"
    return f"IF({UNUSED},{BLANK},{number})"


@TYPED.column("Date", "In seconds. 0 blank, -2 error, -5 no date.")
def typed_moment(_: Plan) -> str:
    """Give the formula for the date typed in a row of Games, in seconds, or a code if none is."""
    cell = on_games(TYPED_ROW, "Date_column")
    in_range = f"AND({cell}>={FIRST_TRUE_SERIAL},{cell}<{END_OF_DATES})"
    kinds = [
        (UNUSED, "0"),
        (f"ISNUMBER({cell})", f"IF({in_range},ROUND({cell}*{SECONDS_A_DAY},0),{UNKNOWN})"),
        (f"ISERROR({cell})", str(BROKEN)),
        (f'TRIM({cell})=""', "0"),
    ]
    return formulas.first_of(kinds, str(UNKNOWN))


@TYPED.column(
    "Date used", "That date, or else the one above. 0 if numbered before all dates.", initial=0
)
def moment(plan: Plan) -> str:
    """Give the formula for a game's date in seconds: as typed, or else that of the row above."""
    kinds = [
        (f"{plan.typed_moment}>0", str(plan.typed_moment)),
        (numbers.is_before_all_dates(plan), "0"),
    ]
    return formulas.first_of(kinds, plan.moment.above)


def anyone(plan: Plan, comparison: str) -> str:
    """Give the test that any player's number in this row meets a comparison, such as "=0"."""
    tests = ",".join(f"{column}{comparison}" for column in plan.typed_ids)
    return f"OR({tests})"


@TYPED.column("State", "0 empty, 1 rated, 2 not rated, or what is wrong.")
def row_state(plan: Plan) -> str:
    """Give the formula that judges a row of Games: empty, rated, not rated, or an error message."""
    # These are the same checks, in the same order, as the reader of logs makes.
    ids = list(plan.typed_ids)
    score = plan.score
    day = plan.typed_moment
    opposed = product(ids[0::2], ids[1::2])
    self_meetings = ",".join(f"AND({one}>0,{one}={other})" for one, other in opposed)
    has_bye = anyone(plan, f"={BYE}")
    has_placeholder = anyone(plan, f"={PLACEHOLDER}")
    has_result = f'OR(AND({score}<>"",N({score})>=0),{score}={UNKNOWN},{score}={BROKEN})'
    nobody = ",".join(f"{column}={BLANK}" for column in ids)
    fault = {code: formulas.text(words) for code, words in FAULTS.items()}
    cases = [
        (UNUSED, "0"),
        (f'AND({nobody},{score}="")', f"IF({day}=0,0,{NOT_RATED})"),
        (anyone(plan, f"={BROKEN}"), fault[Code.ERROR_CELL]),
        (anyone(plan, f"={TOO_LONG}"), fault[Code.LONG_NAME]),
        (f"OR({has_bye},{score}={BYE})", str(NOT_RATED)),
        (f"OR({ids[0]}={BLANK},{ids[1]}={BLANK})", fault[Code.NO_NAME]),
        (f"AND({has_placeholder},{has_result})", fault[Code.NO_PLAYER]),
        (f"{score}={BROKEN}", fault[Code.ERROR_CELL]),
        (f"{score}={UNKNOWN}", fault[Code.BAD_RESULT]),
        (f"AND(Winner_first=1,{score}={LOSS:g})", fault[Code.CONTRADICTION]),
        (f'OR({score}="",N({score})<0)', str(NOT_RATED)),
        (f"OR({self_meetings})", fault[Code.PLAYS_ITSELF]),
        (f"{day}={BROKEN}", fault[Code.ERROR_CELL]),
        (f"{day}={UNKNOWN}", fault[Code.BAD_DATE]),
        (anyone(plan, f">{plan.max_players}"), fault[Code.BAD_INPUT]),
    ]
    return formulas.first_of(cases, str(RATED))


def _sort_key(plan: Plan) -> str:
    """Give the formula for the number that orders games by date, and then by number."""
    return f"{plan.moment}*{ROWS_A_SECOND}+{plan.turn}"


@TYPED.column(
    "Latest key", "The largest sort key so far. A key is the date and then the turn.", initial=0
)
def latest_key(plan: Plan) -> str:
    """Give the formula for the sort key of the latest-dated rated game so far, down Games."""
    above = plan.latest_key.above
    return f"IF({plan.row_state}={RATED},MAX({above},{_sort_key(plan)}),{above})"


@TYPED.column("Backdated key", "The key of a game that is out of date order.")
def backdated_key(plan: Plan) -> str:
    """Give the formula for a game's sort key if it is dated before a game above it, or else ""."""
    is_late = f"{plan.latest_key}={plan.latest_key.above}"
    return f'IF({plan.row_state}={RATED},IF({is_late},{_sort_key(plan)},""),"")'
