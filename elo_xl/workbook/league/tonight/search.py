"""The best boards within reach, by a dynamic programme over `moves`.

Costs are summed from the last board up, and the cheapest moves then followed from the first down.
"""

from itertools import combinations

from elo_xl.league_format.tonight import MOST_PRESENT
from elo_xl.workbook import formulas
from elo_xl.workbook.league.blocks import BOARDS, MOVES, SEEDED
from elo_xl.workbook.league.columns import TOP, Column
from elo_xl.workbook.league.moves import REACH, Move, moves_for, states_for
from elo_xl.workbook.league.plan import POSITION, Plan, seats_of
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
    """Give the formula for where Tonight lists the nth best player. Those who sit out are last."""
    return f'IF({POSITION}>Draw_playing+Draw_byes,"",MATCH({POSITION},{plan.here_place.span()},0))'


@SEEDED.column("Player", "Their number, or 0.")
def seed_id(plan: Plan) -> str:
    return _seeded(plan, plan.here_id)


@SEEDED.column("Rating", "When the round was drawn.")
def seed_rating(plan: Plan) -> str:
    return _seeded(plan, plan.here_rating)


@SEEDED.column("Met", "Whom they should not get again.")
def seed_met(plan: Plan) -> str:
    """Give the formula for the recent opponents, or partners, of the nth best player present."""
    return _seeded(plan, plan.here_met)


@SEEDED.column("Again +{}", "1 for a rematch that far down.", each=lambda _: range(1, REACH + 1))
def is_rematch(plan: Plan, at: int) -> str:
    """Give the formula that is 1 if a player lately met the one `at` + 1 places lower by rating."""
    lower_row = TOP + at + 1
    upper = plan.seed_id.at(TOP)
    lower = plan.seed_id.at(lower_row)
    # Either may still have the other among their last games.
    upper_has_met = f'ISNUMBER(FIND("|"&{lower}&"|",{plan.seed_met.at(TOP)}))'
    lower_has_met = f'ISNUMBER(FIND("|"&{upper}&"|",{plan.seed_met.at(lower_row)}))'
    return f'IF({lower}="",0,IF({upper}*{lower}*({upper_has_met}+{lower_has_met})>0,1,0))'


@MOVES.column("{}", "Places after the board's usual first.", each=seats_of)
def move_places(plan: Plan, seat: int) -> list[int]:
    """List, for each way to choose a game's players, how far down the list one of them stands.

    `seat` says which: 0 the player, 1 the opponent, 2 and 3 their partners.
    """
    return [move.places[seat] for move in moves_for(plan.seats)]


@MOVES.column("Next state", "A state is a pattern of players passed over. 1 has none.")
def move_state(plan: Plan) -> list[int]:
    """List, for each way to choose a game's players, the pattern of free players that it leaves."""
    return [move.next_state + 1 for move in moves_for(plan.seats)]


def _rematch_pairs(seats: int) -> list[tuple[int, int]]:
    """Give the pairs in a game who should not meet again: opponents, or in doubles partners.

    They are positions among its `seats` players: (0, 1) in singles, (0, 2) and (1, 3) in doubles.
    """
    return [(seat, seat + seats // 2) for seat in range(seats // 2)]


def _squared_gaps(ratings: list[str]) -> str:
    """Give the formula for how uneven a game is: the squared gap between its sides' ratings.

    `ratings` are the cells of the player, the opponent and any partners. Doubles compare the sides'
    means, and add a little for the gaps among all four.
    """
    first_side = ratings[0::2]
    second_side = ratings[1::2]
    between_sides = f"({'+'.join(first_side)}-{'-'.join(second_side)})^2"
    if len(ratings) == 2:
        return between_sides
    spread = "+".join(f"({one}-{other})^2" for one, other in combinations(ratings, 2))
    return f"({between_sides}/4+{_SPREAD_WEIGHT}*({spread})/4)"


def _cost(plan: Plan, board: int, move: Move) -> object:
    """Give the cell with the cost of one choice of players for a game, and of later games.

    `board` is the game, from 0, and `move` the choice. A rating gap costs, and a rematch far more.
    No formula can be filled down, since each board starts further down the list than its row.
    """
    rows = [TOP + plan.seats * board + place for place in move.places]
    if min(rows) < TOP or max(rows) >= TOP + MOST_PRESENT:
        return float(_IMPOSSIBLE)
    gaps = _squared_gaps([plan.seed_rating.at(row) for row in rows])
    rematches = "+".join(
        plan.is_rematch[rows[other] - rows[one] - 1].at(rows[one])
        for one, other in _rematch_pairs(plan.seats)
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
    """Give, game by game, the cost of the way number `at` to choose its players.

    That includes the least that the later games can then cost.
    """
    move = moves_for(plan.seats)[at]
    return [_cost(plan, board, move) for board in range(BOARDS.length(plan))]


def _moves_from(plan: Plan, state: int) -> tuple[int, str]:
    """Give where the ways to choose a game's players stand, for one pattern of free players.

    That is how many ways come before those of this `state`, and the range of their costs in this
    row.
    """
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
    """Give the formula for the least cost, in rating gaps and rematches, of the games from here.

    `state` is the pattern of players who are still free before this game.
    """
    _, costs = _moves_from(plan, state)
    return f"IF({POSITION}>Draw_boards,0,MIN({costs}))"


def _on_board(formula: str) -> str:
    """Wrap a formula so that it is blank below the last game that is paired on Tonight."""
    return f'IF({POSITION}>Draw_boards,"",{formula})'


@BOARDS.column("Move", "The cheapest from the state above.")
def board_move(plan: Plan) -> str:
    """Give the formula for the number of the cheapest way to choose this game's players.

    It chooses among those that the games above have left open.
    """
    choices = []
    for state in states_for(plan.seats):
        before, costs = _moves_from(plan, state)
        choices.append(f"{before}+MATCH({plan.least_cost[state]},{costs},0)")
    return _on_board(f"CHOOSE({plan.board_state.above},{','.join(choices)})")


@BOARDS.column("State", "After that move.", initial=1)
def board_state(plan: Plan) -> str:
    """Give the formula for the number of the pattern of players still free after this game."""
    return _on_board(plan.move_state.nth(str(plan.board_move)))


@BOARDS.column("{} place", "In the order of rating, before sides are chosen.", each=seats_of)
def board_places(plan: Plan, seat: int) -> str:
    """Give the formula for the place by rating, among those playing, of one player of this game."""
    offset = plan.move_places[seat].nth(str(plan.board_move))
    return _on_board(f"{plan.seats}*({POSITION}-1)+1+{offset}")


@BOARDS.column("Rematches", "Those that remain.")
def board_rematches(plan: Plan) -> str:
    """Give the formula that counts the pairs in this game who meet again after a recent game."""
    places = plan.board_places
    rematches = [
        f"INDEX({plan.is_rematch.span()},{places[one]},{places[other]}-{places[one]})"
        for one, other in _rematch_pairs(plan.seats)
    ]
    return _on_board("+".join(rematches))


@BOARDS.column("Turned", "1 if the second side is more due the first seat.")
def board_turned(plan: Plan) -> str:
    """Give the formula that is 1 if a game's sides should swap, to even out who is named first."""
    listed_at = [plan.seed_row.nth(str(place)) for place in plan.board_places]
    balances = [plan.here_side_balance.nth(position) for position in listed_at]
    first_side = "+".join(balances[0::2])
    second_side = "+".join(balances[1::2])
    return _on_board(f"IF({second_side}<{first_side},1,0)")


@BOARDS.column("{}", "Their place in the list on Tonight. Byes follow the boards.", each=seats_of)
def board_seats(plan: Plan, seat: int) -> str:
    """Give the formula for where Tonight's list has one player of this game, after any swap.

    `seat` is 0 for the player, 1 for the opponent, and 2 and 3 for their partners. Below the games,
    seat 0 has those who sit out.
    """
    places = plan.board_places
    facing_seat = seat + 1 if seat % 2 == 0 else seat - 1
    place = f"IF({plan.board_turned}=1,{places[facing_seat]},{places[seat]})"
    cases = [(f"{POSITION}<=Draw_boards", plan.seed_row.nth(place))]
    if seat == 0:
        bye = f"{POSITION}-Draw_boards"
        cases.append((f"{bye}<=Draw_byes", plan.seed_row.nth(f"Draw_playing+{bye}")))
    return formulas.first_of(cases, '""')
