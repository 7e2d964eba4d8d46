"""The best boards within reach, by a dynamic programme over `moves`.

Costs are summed from the last board up, and the cheapest moves then followed from the first down.
"""

from itertools import combinations

from elo_xl.league_format.tonight import MOST_PRESENT
from elo_xl.workbook import formulas
from elo_xl.workbook.league.blocks import BOARDS, MOVES, SEEDED
from elo_xl.workbook.league.columns import TOP, Column
from elo_xl.workbook.league.moves import REACH, Move, moves_for, states_for
from elo_xl.workbook.league.plan import NUMBER, Plan, seats_of
from elo_xl.xlsx.sheet import Formula

# Costs are whole numbers, so that every program breaks a tie alike. Each of these outweighs
# twenty boards of the one before.
_MOST_FOR_GAPS = "4E+10"
_REMATCH = "1E+12"
_IMPOSSIBLE = "1E+14"
_STEPS = 100  # to a squared point
_SPREAD_WEIGHT = 1 / 16  # of the squared gaps within a foursome, beside that between its sides


def _seeded(plan: Plan, column: Column) -> str:
    """Give the formula that brings a column of the list on Tonight into the order of rating."""
    return f'IF({plan.seed_row}="","",{column.nth(str(plan.seed_row))})'


@SEEDED.column("Listed", "Their place in the list on Tonight.")
def seed_row(plan: Plan) -> str:
    return f'IF({NUMBER}>Draw_playing+Draw_byes,"",MATCH({NUMBER},{plan.here_place.span()},0))'


@SEEDED.column("Player", "Their number, or 0.")
def seed_id(plan: Plan) -> str:
    return _seeded(plan, plan.here_id)


@SEEDED.column("Rating", "When the round was drawn.")
def seed_rating(plan: Plan) -> str:
    return _seeded(plan, plan.here_rating)


@SEEDED.column("Met", "Whom they should not get again.")
def seed_met(plan: Plan) -> str:
    return _seeded(plan, plan.here_met)


@SEEDED.column("Again +{}", "1 for a rematch that far down.", each=lambda _: range(1, REACH + 1))
def again(plan: Plan, at: int) -> str:
    lower_row = TOP + at + 1
    upper = plan.seed_id.at(TOP)
    lower = plan.seed_id.at(lower_row)
    # Either may still have the other among their last games.
    upper_has_met = f'ISNUMBER(FIND("|"&{lower}&"|",{plan.seed_met.at(TOP)}))'
    lower_has_met = f'ISNUMBER(FIND("|"&{upper}&"|",{plan.seed_met.at(lower_row)}))'
    return f'IF({lower}="",0,IF({upper}*{lower}*({upper_has_met}+{lower_has_met})>0,1,0))'


@MOVES.column("{}", "Places after the board's usual first.", each=seats_of)
def move_places(plan: Plan, seat: int) -> list[int]:
    return [move.places[seat] for move in moves_for(plan.seats)]


@MOVES.column("Next state", "A state is a pattern of players passed over. 1 has none.")
def move_state(plan: Plan) -> list[int]:
    return [move.next_state + 1 for move in moves_for(plan.seats)]


def _not_again(seats: int) -> list[tuple[int, int]]:
    """Give the pairs of seats that should not meet again: opponents, or in doubles partners."""
    return [(seat, seat + seats // 2) for seat in range(seats // 2)]


def _squared_gaps(ratings: list[str]) -> str:
    """Give the formula for how uneven a board is, from the ratings in its seats."""
    first_side = ratings[0::2]
    second_side = ratings[1::2]
    between_sides = f"({'+'.join(first_side)}-{'-'.join(second_side)})^2"
    if len(ratings) == 2:
        return between_sides
    spread = "+".join(f"({one}-{other})^2" for one, other in combinations(ratings, 2))
    return f"({between_sides}/4+{_SPREAD_WEIGHT}*({spread})/4)"


def _cost(plan: Plan, board: int, move: Move) -> object:
    """Give the cell with a move's cost on one board, and the least cost of the boards below.

    No formula can be filled down, since each board starts further down the list than its row.
    """
    rows = [TOP + plan.seats * board + place for place in move.places]
    if min(rows) < TOP or max(rows) >= TOP + MOST_PRESENT:
        return float(_IMPOSSIBLE)
    gaps = _squared_gaps([plan.seed_rating.at(row) for row in rows])
    rematches = "+".join(
        plan.again[rows[other] - rows[one] - 1].at(rows[one])
        for one, other in _not_again(plan.seats)
    )
    cost = f"MIN({_MOST_FOR_GAPS},ROUND({_STEPS}*{gaps},0))+{_REMATCH}*({rematches})"
    later = plan.least_cost[move.next_state].at(TOP + board + 1)
    return Formula(f"IF(Draw_playing<={max(rows) - TOP},{_IMPOSSIBLE},{cost}+{later})")


@BOARDS.column(
    "Move {}",
    "Its cost, with the least for the boards below.",
    each=lambda plan: range(1, len(moves_for(plan.seats)) + 1),
)
def move_cost(plan: Plan, at: int) -> list[object]:
    move = moves_for(plan.seats)[at]
    return [_cost(plan, board, move) for board in range(BOARDS.length(plan))]


def _moves_from(plan: Plan, state: int) -> tuple[int, str]:
    """Give how many moves come before a state's own, and the range of their costs in this row."""
    positions = [at for at, move in enumerate(moves_for(plan.seats)) if move.state == state]
    first_cost = plan.move_cost[positions[0]]
    last_cost = plan.move_cost[positions[-1]]
    return positions[0], f"{first_cost}:${last_cost.letter}{TOP}"


@BOARDS.column(
    "From state {}",
    "The least cost of this board and those below.",
    each=lambda plan: [state + 1 for state in states_for(plan.seats)],
)
def least_cost(plan: Plan, state: int) -> str:
    _, costs = _moves_from(plan, state)
    return f"IF({NUMBER}>Draw_boards,0,MIN({costs}))"


def _on_board(formula: str) -> str:
    """Give a formula that is blank below the last board."""
    return f'IF({NUMBER}>Draw_boards,"",{formula})'


@BOARDS.column("Move", "The cheapest from the state above.")
def board_move(plan: Plan) -> str:
    choices = []
    for state in states_for(plan.seats):
        before, costs = _moves_from(plan, state)
        choices.append(f"{before}+MATCH({plan.least_cost[state]},{costs},0)")
    return _on_board(f"CHOOSE({plan.board_state.above},{','.join(choices)})")


@BOARDS.column("State", "After that move.", 1)
def board_state(plan: Plan) -> str:
    return _on_board(plan.move_state.nth(str(plan.board_move)))


@BOARDS.column("{} place", "In the order of rating, before sides are chosen.", each=seats_of)
def board_places(plan: Plan, seat: int) -> str:
    offset = plan.move_places[seat].nth(str(plan.board_move))
    return _on_board(f"{plan.seats}*({NUMBER}-1)+1+{offset}")


@BOARDS.column("Rematches", "Those that remain.")
def board_rematches(plan: Plan) -> str:
    places = plan.board_places
    rematches = [
        f"INDEX({plan.again.span()},{places[one]},{places[other]}-{places[one]})"
        for one, other in _not_again(plan.seats)
    ]
    return _on_board("+".join(rematches))


@BOARDS.column("Turned", "1 if the second side is more due the first seat.")
def board_turned(plan: Plan) -> str:
    listed_at = [plan.seed_row.nth(str(place)) for place in plan.board_places]
    balances = [plan.here_seats.nth(position) for position in listed_at]
    first_side = "+".join(balances[0::2])
    second_side = "+".join(balances[1::2])
    return _on_board(f"IF({second_side}<{first_side},1,0)")


@BOARDS.column("{}", "Their place in the list on Tonight. Byes follow the boards.", each=seats_of)
def board_seats(plan: Plan, seat: int) -> str:
    places = plan.board_places
    facing_seat = seat + 1 if seat % 2 == 0 else seat - 1
    place = f"IF({plan.board_turned}=1,{places[facing_seat]},{places[seat]})"
    cases = [(f"{NUMBER}<=Draw_boards", plan.seed_row.nth(place))]
    if seat == 0:
        bye = f"{NUMBER}-Draw_boards"
        cases.append((f"{bye}<=Draw_byes", plan.seed_row.nth(f"Draw_playing+{bye}")))
    return formulas.first_of(cases, '""')
