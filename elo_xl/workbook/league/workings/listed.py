"""Row by row of Players: what is typed there, and what is wrong with it."""

from elo_xl.cells.addresses import letter
from elo_xl.core.rules.rule_values import COUNT, LARGEST
from elo_xl.inputs.player_list import NOT_LEFT
from elo_xl.league_format.players import ALIASES, EARLIER, HAS_LEFT
from elo_xl.workbook import formulas
from elo_xl.workbook.league.blocks import LISTED, PLAYER_HEADERS
from elo_xl.workbook.league.columns import Column
from elo_xl.workbook.league.keys import key_for, key_of, tidy
from elo_xl.workbook.league.plan import BLANK, BYE, POSITION, TYPED_ROW, Plan
from elo_xl.workbook.league.workings import aliases
from elo_xl.workbook.league.workings.games import player_number

COLUMNS = {ALIASES: "Aliases_column", EARLIER: "Earlier_column", HAS_LEFT: "Left_column"}
_BAD = '"?"'  # in place of a value that cannot be read


def _on_players(plan: Plan, row: str, column: str) -> str:
    """Give the formula for a cell of Players, by its row and its column's number."""
    return f"INDEX(Players!$A:${letter(plan.players_width - 1)},{row},{column})"


@PLAYER_HEADERS.column("Row 1", "As keys, from right to left.")
def players_header(plan: Plan) -> str:
    """Give the formula for one header of Players, from the right, in a form for matching."""
    cell = _on_players(plan, "1", f"{plan.players_width + 1}-{POSITION}")
    return f'IFERROR(IF(ISBLANK({cell}),"",{key_of(cell)}),"")'


def named_cells(plan: Plan) -> dict[str, str]:
    """Give the formulas, by cell name, for the numbers of the optional columns of Players.

    Each is the last column that has the header, such as "Has left", or 0 if none has.
    """
    keys = plan.players_header.span()
    return {
        name: f'IFERROR({plan.players_width + 1}-MATCH("{key_for(title)}",{keys},0),0)'
        for title, name in COLUMNS.items()
    }


@LISTED.column("Listed player", "The player's number.")
def listed_id(plan: Plan) -> str:
    """Give the formula for the number of the player in a row of Players."""
    return player_number(plan, f"{plan.name_cells}+{POSITION}")


@LISTED.column("Listed rating", "Their starting rating, or ? if it is no number.")
def listed_rating(_: Plan) -> str:
    cell = f"INDEX(Players!$B:$B,{TYPED_ROW})"
    kinds = [
        (f"{TYPED_ROW}>Rows_of_players", '""'),
        (f"ISNUMBER({cell})", f"IF(ABS({cell})>{LARGEST},{_BAD},{cell})"),
        (f'IFERROR(TRIM({cell})="",FALSE)', '""'),
    ]
    return formulas.first_of(kinds, _BAD)


def _under(plan: Plan, title: str) -> str:
    """Give the formula for this row's cell of Players under a header."""
    return _on_players(plan, TYPED_ROW, COLUMNS[title])


def _if_filled(plan: Plan, title: str, formula: str, blank: str = "0", broken: str = _BAD) -> str:
    """Wrap a formula so that it is used only if this row of Players has a value under `title`.

    It gives `blank` for an empty cell or a missing column, and `broken` for an error.
    """
    kinds = [
        (f"OR({COLUMNS[title]}=0,{TYPED_ROW}>Rows_of_players)", blank),
        (f"ISBLANK({_under(plan, title)})", blank),
        (f"ISERROR({_under(plan, title)})", broken),
    ]
    return formulas.first_of(kinds, formula)


@LISTED.column(ALIASES, "Their other names, or 0 for an error.")
def listed_aliases(plan: Plan) -> str:
    """Give the formula for the other names in a row of Players, as "Bob;Rob", or 0 for an error."""
    names = formulas.replaced(tidy(_under(plan, ALIASES)), {" ;": ";", "; ": ";"})
    if_any = f'IF(SUBSTITUTE({names},";","")="","",{names})'
    return _if_filled(plan, ALIASES, if_any, blank='""', broken="0")


@LISTED.column(EARLIER, "Their earlier games, or ? if that is no count.")
def listed_earlier(plan: Plan) -> str:
    count = _under(plan, EARLIER)
    is_count = f"AND({count}>={COUNT.least},{count}<={COUNT.most},{count}=INT({count}))"
    read = f'IF(ISNUMBER({count}),IF({is_count},{count},{_BAD}),IF(TRIM({count})="",0,{_BAD}))'
    return _if_filled(plan, EARLIER, read)


@LISTED.column(HAS_LEFT, "1 if they have left, or ? for an error.")
def listed_left(plan: Plan) -> str:
    mark = _under(plan, HAS_LEFT)
    stays = ",".join(f'LOWER({tidy(mark)})="{word}"' for word in NOT_LEFT)
    # FALSE as text is another word in each language of Excel.
    return _if_filled(plan, HAS_LEFT, f"IF(ISLOGICAL({mark}),IF({mark},1,0),IF(OR({stays}),0,1))")


@LISTED.column("Fault", "0, or what is wrong.")
def listed_fault(plan: Plan) -> str:
    """Give the formula for the message about what is wrong in a row of Players, or 0."""
    player = plan.listed_id
    rating = plan.listed_rating
    others = plan.listed_aliases
    earlier = plan.listed_earlier
    left = plan.listed_left
    first_listing = f"MATCH({player},{player.span()},0)"

    def differs(column: Column) -> str:
        return f"{column}<>{column.nth(first_listing)}"

    details_differ = ",".join(differs(column) for column in (others, earlier, left))

    faults = [
        (f'AND({player}={BLANK},{rating}="",{others}="",{earlier}=0,{left}=0)', "0"),
        (f"OR({player}={BLANK},{player}<{BYE})", '"the name is missing or cannot be read"'),
        (f"{rating}={_BAD}", '"the starting rating must be a number"'),
        (f"{earlier}={_BAD}", f'"{EARLIER} must be a whole number, 0 or more"'),
        (f"OR(ISNUMBER({others}),{left}={_BAD})", '"a cell holds an error. Mend its formula"'),
        (differs(rating), '"the player is listed twice, with two ratings"'),
        (
            f"OR({details_differ})",
            '"the player is listed twice, with different details. Keep one row"',
        ),
        (f'{others}=""', "0"),
    ]
    return formulas.first_of(faults, aliases.fault(plan))
