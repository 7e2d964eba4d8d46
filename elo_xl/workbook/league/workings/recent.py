"""What the Poster adds to the table: who is on it, the ranks as they were, and the last results."""

from elo_xl.core.tables.careers import FORM_LENGTH
from elo_xl.core.tables.leaderboard import DAYS_COMPARED
from elo_xl.workbook.league.blocks import PLACES, PLAYERS, POSTED
from elo_xl.workbook.league.columns import SEED
from elo_xl.workbook.league.plan import AS_OF, NUMBER, Plan
from elo_xl.workbook.league.workings import players, turns

SINCE = "Since_day"  # the named cell with the day that the Poster compares with
POSTED_PLAYERS = "Players_staying"  # the named cell that counts the players who have not left


def named_cells(plan: Plan) -> dict[str, str]:
    """Give the formulas of the named cells that the Poster needs."""
    return {
        SINCE: f"IF(Since_setting>0,Since_setting,MAX({AS_OF}-{DAYS_COMPARED},0))",
        "Games_then": f'Games_done-COUNTIF({plan.date.used()},">="&({SINCE}+1))',
        POSTED_PLAYERS: plan.staying.last,
    }


@PLAYERS.column("Slot then", f"That of their last game up to the end of {SINCE}.")
def slot_then(plan: Plan) -> str:
    return players.slot_after(plan, "Games_then")


@PLAYERS.column("Record then", "After that game.")
def record_then(plan: Plan) -> str:
    return players.since_start(plan, plan.records, plan.slot_then, 0)


@PLAYERS.column("Rating then", "After that game.")
def rating_then(plan: Plan) -> str:
    return players.since_start(plan, plan.after, plan.slot_then, plan.start)


@PLAYERS.column("Last day then", "The day of that game.")
def last_day_then(plan: Plan) -> str:
    return players.day_at(plan, plan.slot_then)


@PLAYERS.column("Merit then", "Their merit on that day.")
def merit_then(plan: Plan) -> str:
    games = turns.games_in(plan.record_then)
    return players.merit_of(plan, games, plan.rating_then, plan.last_day_then, SINCE)


def rank_then(plan: Plan, player: str) -> str:
    """Give the formula for a player's rank on the day compared with, or "" if they had none."""
    games = turns.games_in(plan.record_then.nth(player))
    merit = plan.merit_then.nth(player)
    unranked = players.is_unranked(plan, player, games, plan.last_day_then.nth(player), SINCE)
    return f'IF(OR({merit}="",{unranked}),"",RANK({merit},{plan.merit_then.span()}))'


@PLACES.column("Staying", "Players so far who have not left.", 0)
def staying(plan: Plan) -> str:
    return f'{plan.staying.above}+IF({plan.who}="",0,1-{plan.has_left.nth(str(plan.who))})'


@POSTED.column("Who", "The player's number. Leavers are passed over.")
def posted(plan: Plan) -> str:
    place = f"MATCH({NUMBER}-0.5,{plan.staying.span(SEED)},1)"
    return f'IF({NUMBER}>{POSTED_PLAYERS},"",{plan.who.nth(place)})'


@POSTED.column("Game -{}", "Its slot, from the last.", each=lambda _: range(1, FORM_LENGTH + 1))
def form_slots(plan: Plan, back: int) -> str:
    if back == 0:
        return f'IF({plan.posted}="",0,{plan.slot.nth(str(plan.posted))})'
    later = plan.form_slots[back - 1]
    return f"IF({later}=0,0,{plan.at_slot(plan.slots, later)})"


def form(plan: Plan) -> str:
    """Give the formula for the last results as letters, oldest first, in a row of the Poster."""
    letters = [
        f'IF({slot}=0,"",MID("LDW",1+2*{own_score(plan, slot)},1))' for slot in plan.form_slots
    ]
    return "&".join(reversed(letters))


def own_score(plan: Plan, slot: object) -> str:
    """Give the formula for the score of the player in a slot, whichever side they were on."""
    return f"ABS(MOD({slot},2)-{plan.result.nth(plan.game_of(slot))})"
