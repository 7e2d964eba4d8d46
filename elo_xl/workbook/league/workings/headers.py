"""Finding the columns of Games by their headers: `league_format.columns` as formulas."""

from collections.abc import Callable

from elo_xl.league_format.columns import roles as league_columns
from elo_xl.league_format.columns.numbers import MOST_COLUMNS
from elo_xl.league_format.columns.roles import LOOK_ALIKES, SEATS, USUAL, roles, uses
from elo_xl.workbook import formulas
from elo_xl.workbook.league.blocks import GAME_HEADERS, LISTS, READ, ROLES, TYPED
from elo_xl.workbook.league.columns import ABOVE_TOP, TOP, Column, part_sizes
from elo_xl.workbook.league.keys import key_of, tidy
from elo_xl.workbook.league.plan import (
    POSITION,
    TYPED_ROW,
    Plan,
    column_name,
    on_games,
    typed_setting,
)
from elo_xl.xlsx.sheet import Formula

COLUMNS = "Game_columns"  # the named range with the number of each column that is read
FAULT = "Header_fault"  # the named cell that says what is wrong with the headers, or is blank

LISTS.constants(
    "look_alike", "Look-alike", "Headers like partners, then like an opponent's score.", LOOK_ALIKES
)


@ROLES.column("Role", "What a column of Games can hold.")
def role(plan: Plan) -> list[str]:
    """List what a column of Games can hold, such as "date", "player" or "winner"."""
    return roles(plan.seats)


@ROLES.column("Header", "The header that Settings gives it.")
def role_header(plan: Plan) -> list[Formula]:
    """Give a formula for each role of a column, such as "date": the header that it has on Games."""
    return [Formula(_header_on_settings(role)) for role in roles(plan.seats)]


def _header_on_settings(role: str) -> str:
    """Give the formula for a column's header as typed on Settings, or else its usual header.

    `role` is what the column holds: for "player", it reads the row "player column".
    """
    cell = tidy(typed_setting(f"{role} column"))
    unset = f'{cell}=""' if USUAL[role] else f'OR({cell}="",{cell}="{league_columns.NONE}")'
    usual = formulas.text(USUAL[role])
    has_no_row = f'COUNTIF(Settings!$A$1:$A$99,"{role} column")=0'
    return f'IF({has_no_row},{usual},IFERROR(IF({unset},{usual},{cell}),"#ERROR!"))'


def _header_of(plan: Plan, role: str) -> str:
    """Give the cell of Workings with the header of the Games column for a role, such as "date"."""
    return plan.role_header.at(TOP + roles(plan.seats).index(role))


@READ.column("Read", "Each thing that a game needs.")
def use(plan: Plan) -> list[str]:
    """List what is read of each game, such as "date", "player", "opponent" and "score"."""
    return uses(plan.seats)


@READ.column("From role", "Winner and loser stand in for the sides, a winner alone for the score.")
def acting_role(plan: Plan) -> list[Formula]:
    """Give a formula for each thing that is read of a game: which column of Games supplies it.

    In a league with Winner and Loser columns, for example, "player" comes from "winner".
    """
    only_winner = f'AND({_header_of(plan, "winner")}<>"",Winner_first=0)'
    stand_ins = {
        "player": 'IF(Winner_first=1,"winner","player")',
        "opponent": 'IF(Winner_first=1,"loser","opponent")',
        "score": f'IF({only_winner},"winner","score")',
        "opponent score": f'IF({only_winner},"","opponent score")',
    }
    return [Formula(stand_ins.get(name, f'"{name}"')) for name in uses(plan.seats)]


@READ.column("Under header", "Blank: there is no such column.")
def header(plan: Plan) -> str:
    """Give the formula for the header on Games under which one thing, such as the date, is read."""
    table = plan.role.to(plan.role_header).span()
    return f'IF({plan.acting_role}="","",VLOOKUP({plan.acting_role},{table},2,FALSE))'


@READ.column("Header key", "Its key.")
def wanted_key(plan: Plan) -> str:
    """Give the formula for a header to be found on Games, without case or stray spaces."""
    return f'IF({plan.header}="","",{key_of(str(plan.header))})'


@READ.column("Column", "The first column with that header, or 0.")
def column_read(plan: Plan) -> str:
    """Give the formula for the number of the first column of Games with a wanted header, or 0."""
    return (
        f'IF({plan.wanted_key}="",0,IFERROR(MATCH({plan.wanted_key},{plan.header_key.span()},0),0))'
    )


@READ.column("Cells filled", "In that column, below its header.")
def cells_filled(plan: Plan) -> str:
    """Give the formula that counts the filled cells below the header of a Games column in use."""
    return f"IF({plan.column_read}=0,0,COUNTA({on_games('0', str(plan.column_read))})-1)"


@GAME_HEADERS.column("Row 1", "Only as far as needed: a formula beyond may look up the table.")
def header_key(plan: Plan) -> str:
    """Give the formula for one header of Games, without case or stray spaces.

    It is blank once all wanted headers have been found further left. The column of numbers may be
    far off or gone, so the search for it passes over formulas, which may look up the table.
    """
    has_read = f'{plan.headers_found.above}>=COUNTIF({plan.wanted_key.span()},"k*")'
    has_numbers = f"ISNUMBER(MATCH(Number_header_key,{plan.header_key.all_above},0))"
    cell = on_games("1", POSITION)
    is_no_use = f'OR(Number_header="",{has_numbers},IFERROR(_xlfn.ISFORMULA({cell}),FALSE))'
    return f'IF(IF({has_read},{is_no_use},FALSE),"",IFERROR({key_of(cell)},""))'


@GAME_HEADERS.column("Headers found", "Wanted headers so far.", initial=0)
def headers_found(plan: Plan) -> str:
    """Give the formula for a running count, along row 1 of Games, of the wanted headers found."""
    key = plan.header_key
    is_new = (
        f"ISNA(MATCH({key},{key.all_above},0))*ISNUMBER(MATCH({key},{plan.wanted_key.span()},0))"
    )
    return f'{plan.headers_found.above}+IF({key}="",0,{is_new})'


def unread_headers(plan: Plan, formula: Callable[[str], str]) -> list[Formula]:
    """Give a formula for each column of Games, which is 0 if the column is read or has no header.

    For any other column it is what `formula` makes of the header's cell. They are written cell by
    cell, which keeps them out of the audit and so out of the status line.
    """
    cells = []
    for number in range(1, MOST_COLUMNS + 1):
        cell = on_games("1", str(number))
        kinds = [(f"ISBLANK({cell})", "0"), (f"COUNTIF({plan.column_read.span()},{number})>0", "0")]
        cells.append(Formula(f"IFERROR({formulas.first_of(kinds, formula(cell))},0)"))
    return cells


@GAME_HEADERS.column("Unread", "1 for a header that is a look-alike, and is not read.")
def is_unread_look_alike(plan: Plan) -> list[Formula]:
    """Give a formula for each column of Games: 1 if it is not read, but looks as if it should be.

    That is, its header looks like a partner's or an opponent's score's. The latter does not count
    if Settings already names a column for the winner or for the opponent's score.
    """
    is_decided = f'{_header_of(plan, "winner")}&{_header_of(plan, "opponent score")}<>""'
    like_partners = plan.look_alike.first(len(league_columns.LIKE_PARTNERS))

    def matches(cell: str, look_alikes: Column) -> str:
        return f'SUMPRODUCT(--ISNUMBER(SEARCH({look_alikes.span()},"|"&{tidy(cell)}&"|")))'

    def is_alike(cell: str) -> str:
        among_partners = matches(cell, like_partners)
        among_all = matches(cell, plan.look_alike)
        return f"IF(IF({is_decided},{among_partners},{among_all})>0,1,0)"

    return unread_headers(plan, is_alike)


@TYPED.column("Cells seen", "The filled cells so far, which show where the last row is.", initial=0)
def cells_seen(plan: Plan) -> str:
    """Give the formula for a running count, down Games, of filled cells in the columns read."""
    # Nothing reads Games below its last row: that is slow, and in Google Sheets an error.
    above = plan.cells_seen.above
    counts = []
    for use in uses(plan.seats):
        count = f"COUNTA({on_games(TYPED_ROW, column_name(use))})"
        counts.append(f"IF({column_name(use)}=0,0,{count})" if use.endswith("score") else count)
    return f"IF({above}=Cells_typed,{above},{above}+{'+'.join(counts)})"


def named_ranges(plan: Plan) -> dict[str, str]:
    """Give the workbook's defined names through which formulas find the columns of Games.

    For each thing that a column can hold, such as the date or the score, a cell of Workings has
    that column's position. Each such cell gets a name, and so does the range of them all.
    """
    cells = {
        column_name(use): f"Workings!${plan.column_read.letter}${row}"
        for row, use in enumerate(uses(plan.seats), TOP)
    }
    return {**cells, COLUMNS: plan.column_read.span()}


def named_cells(plan: Plan) -> dict[str, str]:
    """Give the formulas of the named cells about the headers of Games, and where Games ends."""
    seat_rows = [TOP + uses(plan.seats).index(seat) for seat in SEATS[: plan.seats]]
    names = "+".join(plan.cells_filled.at(row) for row in seat_rows)
    parts_outgrown = "".join(f"+(Last_row>{size + 1})" for size in part_sizes(plan.max_games)[:-1])
    keys = f'COUNTIF({plan.name_key.first(plan.name_cells).span()},"?*")'
    unread = tidy(on_games("1", f"MATCH(1,{plan.is_unread_look_alike.span()},0)"))
    cells_seen = plan.cells_seen.span(ABOVE_TOP)
    return {
        "Winner_first": f'IF({_header_of(plan, "loser")}="",0,1)',
        FAULT: _fault(plan),
        "Games_headers": f'IF({FAULT}="",1,0)',
        "Cells_typed": f"Games_headers*SUM({plan.cells_filled.span()})",
        "Last_row": f"IFERROR(MATCH(Cells_typed,{cells_seen},0),{plan.max_games + 1})",
        "Part_used": f"1{parts_outgrown}",
        "Last_used": f"Last_row+{ABOVE_TOP - 1}",
        "Last_seat": f"{plan.seats}*(Last_row-1)+{ABOVE_TOP}",
        "Past_last_game": f"IF(Last_row<={plan.max_games},0,{names}-{keys})",
        "Unread_column": f'IF(Games_headers=1,IFERROR({unread},""),"")',
    }


def _fault(plan: Plan) -> str:
    """Give the formula for the first thing that is wrong with the headers of Games, or ""."""
    winner = _header_of(plan, "winner")
    faults = [(f'AND(Winner_first=1,{winner}="")', formulas.text(league_columns.LONE_LOSER))]
    for row, use in enumerate(uses(plan.seats), TOP):
        faults.append(_missing_header(plan, row, use))
    places = plan.column_read.span()
    is_read_twice = f"SUMPRODUCT(({places}>0)*(COUNTIF({places},{places})-1))>0"
    faults.append((is_read_twice, formulas.text(league_columns.NAMED_TWICE)))
    return formulas.first_of(faults, '""')


def _missing_header(plan: Plan, row: int, use: str) -> tuple[str, str]:
    """Give formulas (test, message) for Games lacking the column for a `use`, such as "date".

    `row` is the row of Workings in which that column is looked for.
    """
    tests = [f"{plan.column_read.at(row)}=0", f'{plan.header.at(row)}<>""']
    if use == "score":
        # With a winner and a loser, Games may do without the usual score column.
        score = _header_of(plan, "score")
        opponent_score = _header_of(plan, "opponent score")
        tests.append(f'NOT(AND(Winner_first=1,{score}="{USUAL["score"]}",{opponent_score}=""))')
    cure = league_columns.HEADER_CURE.format(f'"&{plan.acting_role.at(row)}&"')
    message = f'"Games has no header """&{plan.header.at(row)}&""". {cure}"'
    return f"AND({','.join(tests)})", message
