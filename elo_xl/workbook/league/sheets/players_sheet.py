"""The Players sheet, on which the organiser says what is known of each player."""

from elo_xl.cells.addresses import MAX_ROWS, letter
from elo_xl.core.rules.rule_values import COUNT
from elo_xl.league_format.players import ALIASES, EARLIER, HAS_LEFT, further_columns
from elo_xl.workbook.league.plan import Plan
from elo_xl.workbook.league.sheets import typed
from elo_xl.xlsx.sheet import Book

_TIPS = {
    ALIASES: "Other names that this player has on Games, separated by ; as in Bob; Robert.",
    EARLIER: "Games played before this league. They count towards provisional and min games.",
    HAS_LEFT: "Type yes to take the player off the Poster and the ranks. Their games still count.",
}


def add_to(book: Book, plan: Plan) -> None:
    """Add the Players sheet, with the players so far, and tips and checks for typing more."""
    rows = plan.contents.players.rows
    columns = further_columns(rows[0])
    looks = {
        0: (typed.NAME, 28),
        1: (typed.TYPED, 17),
        columns[ALIASES]: (typed.NAME.aligned("center"), 32),
        columns[EARLIER]: (typed.TYPED, 16),
        columns[HAS_LEFT]: (typed.TYPED.aligned("center"), 12),
    }
    sheet = typed.add_list(book, "Players", rows, looks)
    sheet.number_pages("Only those with a starting rating or a note need to be listed.")
    typed.mark_faults(sheet, len(rows[0]), "Player_faults", plan.max_players)
    sheet.explain("A1:B1", "Optional. List a player here to give them their own starting rating.")
    for title, tip in _TIPS.items():
        sheet.explain(f"{letter(columns[title])}1", tip)
    sheet.accept_numbers(f"B2:B{MAX_ROWS}", "A starting rating is a number, such as 1600.")
    earlier = letter(columns[EARLIER])
    sheet.accept_numbers(
        f"{earlier}2:{earlier}{MAX_ROWS}",
        "Type a whole number of games, such as 12.",
        least=str(COUNT.least),
        most=str(COUNT.most),
        kind="whole",
    )
