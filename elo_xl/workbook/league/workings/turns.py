"""The games in the order of rating, and what each player brings from their previous one.

The order is a merge: games in date order cost one binary search, and only backdated ones a sort.
"""

from elo_xl.core.model import DRAW, LOSS, WIN
from elo_xl.workbook.league.blocks import TURNS
from elo_xl.workbook.league.columns import SEED
from elo_xl.workbook.league.plan import NUMBER, ROWS_A_SECOND, SEAT_NAMES, Plan, seats_of

# A record packs a player's games, wins and draws into one number, in which a draw counts 1.
_GAME_MARK = "1E+10"
_WIN_MARK = 100_000
# A slot is remembered as characters, since digits would take twice the time. From _ZERO on, over
# 20,000 characters have no case.
_ZERO = 0x4E00
_BASE = 20_000
_NEVER = "1E+15"  # a sort key that is later than any game's


def games_in(record: object) -> str:
    """Give the formula for the number of games in a packed record."""
    return f"INT({record}/{_GAME_MARK})"


def wins_in(record: object) -> str:
    """Give the formula for the number of wins in a packed record."""
    return f"MOD(INT({record}/{_WIN_MARK}),{_WIN_MARK})"


def draws_in(record: object) -> str:
    """Give the formula for the number of draws in a packed record."""
    return f"MOD({record},{_WIN_MARK})"


def ongoing(plan: Plan, formula: str, seat: int = 0) -> str:
    """Wrap a formula so that it is blank below the last game, and for an empty partner's seat."""
    if seat >= 2:
        formula = f'IF({plan.ids[seat]}=0,"",{formula})'
    return f'IF({plan.turn}="","",{formula})'


@TURNS.column("Key", "The smallest key not yet rated.", 0)
def turn(plan: Plan) -> str:
    latest = plan.latest.used(SEED)
    in_order = f"IFERROR(INDEX({latest},MATCH({plan.turn.above},{latest},1)+1),{_NEVER})"
    return f'IF({NUMBER}>Games_rated,"",MIN({in_order},{plan.next_late.above}))'


@TURNS.column("Backdated done", "Backdated games rated so far.", 0)
def lates_done(plan: Plan) -> str:
    return ongoing(plan, f"{plan.lates_done.above}+IF({plan.turn}={plan.next_late.above},1,0)")


def _late_after(plan: Plan, done: object = 0) -> str:
    """Give the formula for the key of the next backdated game, when `done` of them are rated."""
    return f"IFERROR(SMALL({plan.late.used()},{done}+1),{_NEVER})"


@TURNS.column("Next backdated", "The earliest backdated game still to come.", _late_after)
def next_late(plan: Plan) -> str:
    done = plan.lates_done
    return ongoing(
        plan, f"IF({done}={done.above},{plan.next_late.above},{_late_after(plan, done)})"
    )


@TURNS.column("{}", "The player's number.", each=seats_of)
def ids(plan: Plan, seat: int) -> str:
    return ongoing(plan, plan.typed_ids[seat].nth(f"MOD({plan.turn},{ROWS_A_SECOND})-1"))


def _slot_length(plan: Plan) -> int:
    """Give the number of characters that a slot takes in the memory."""
    return 1 if plan.seated + plan.seats <= _BASE else 2


def _blank_memory(plan: Plan) -> str:
    """Give the formula for the memory before any game, in which every player's slot is 0."""
    return f"REPT(_xlfn.UNICHAR({_ZERO}),{_slot_length(plan)}*(Players_known+1))"


@TURNS.column("Memory", "Each player's last slot, as one character or two.", _blank_memory)
def memory(plan: Plan) -> str:
    text = plan.memory.above
    length = _slot_length(plan)
    for seat, player in enumerate(plan.ids):
        slot = f"{plan.seats}*{NUMBER}+{seat}"
        digits = [slot] if length == 1 else [f"MOD({slot},{_BASE})", f"INT(({slot})/{_BASE})"]
        written = "&".join(f"_xlfn.UNICHAR({_ZERO}+{digit})" for digit in digits)
        text = f"REPLACE({text},{length}*{player}+1,{length},{written})"
    return ongoing(plan, text)


def slot_in(plan: Plan, memory: str, player: object) -> str:
    """Give the formula that reads a player's last slot out of a memory."""
    length = _slot_length(plan)
    digits = [
        f"(_xlfn.UNICODE(MID({memory},{length}*{player}+{place + 1},1))-{_ZERO})"
        for place in range(length)
    ]
    return f"+{_BASE}*".join(digits)


@TURNS.column("{} slot", "Their previous game times the seats, plus their seat.", each=seats_of)
def slots(plan: Plan, seat: int) -> str:
    return ongoing(plan, slot_in(plan, plan.memory.above, plan.ids[seat]), seat)


@TURNS.column("{} mark", "100,000 for a win and 1 for a draw.", each=lambda _: SEAT_NAMES[:2])
def marks(plan: Plan, side: int) -> str:
    winning_result = LOSS if side else WIN
    return ongoing(
        plan, f"IF({plan.result}={winning_result:g},{_WIN_MARK},IF({plan.result}={DRAW},1,0))"
    )


@TURNS.column("{} record", "Their marks so far, and 10,000,000,000 a game.", each=seats_of)
def records(plan: Plan, seat: int) -> str:
    so_far = plan.last_time(plan.records, seat, 0)
    return ongoing(plan, f"{so_far}+{_GAME_MARK}+{plan.marks[seat % 2]}", seat)


@TURNS.column("{} peak", "Their highest rating so far, the first included.", each=seats_of)
def peaks(plan: Plan, seat: int) -> str:
    so_far = plan.last_time(plan.peaks, seat, plan.before[seat])
    return ongoing(plan, f"MAX({so_far},{plan.after[seat]})", seat)
