"""The Leaderboard sheet, with the status line."""

from dataclasses import replace

from elo_xl.core.rating.engine import Standings
from elo_xl.core.tables import rows as tables
from elo_xl.core.tables.leaderboard import NO_GAMES, Leaderboard
from elo_xl.workbook import formulas
from elo_xl.workbook.league import checks, hints
from elo_xl.workbook.league.columns import HEADER_ROW
from elo_xl.workbook.league.plan import AS_OF, Plan
from elo_xl.workbook.league.sheets import printing, ranked
from elo_xl.workbook.league.workings.players import is_unranked, reasons_unranked
from elo_xl.workbook.league.workings.turns import draws_in, wins_in
from elo_xl.xlsx import style
from elo_xl.xlsx.sheet import Book, Formula, Sheet


def name_width(standings: Standings) -> int:
    """Give the width of a column of the players' names."""
    longest = max(map(len, standings.names), default=0)
    return min(50, max(26, longest + 4))


def is_well(status: str) -> str:
    """Give a test that the status line in a cell says that all is well."""
    return f'LEFT({status},{len(checks.ALL_WELL)})="{checks.ALL_WELL}"'


def add_to(book: Book, plan: Plan, status: str) -> None:
    """Add the Leaderboard sheet. `status` is what its status line says as the book opens."""
    sheet = add_table(book, plan)
    add_lines(sheet, Formula(checks.status_formula(plan), status), hints.line(book, plan))


def add_lines(sheet: Sheet, status: Formula, hint: object) -> None:
    """Add the status line above the table, in green or red, and the grey line under that."""
    sheet.put("A2", status, replace(style.MESSAGE, size=10))
    sheet.highlight("A2:I2", is_well("$A$2"), style.ALL_WELL)
    sheet.highlight("A2:I2", "TRUE", style.ALARM)
    sheet.put("A3", hint, style.NOTE)


def add_table(book: Book, plan: Plan) -> Sheet:
    """Add the Leaderboard sheet with only its table, and give it."""
    standings = plan.standings
    widths = [7, name_width(standings), 11, 9, 9, 9, 9, 11, 22]
    sheet = book.add("Leaderboard", widths, "Leaderboard")
    sheet.height(2, 24)
    rows = Leaderboard(standings).rows()
    ranked.add_table(sheet, plan.id_in_place, figures(plan, str(plan.id_in_place)), rows)
    printing.set_print_area(
        sheet,
        plan.shown["note"],
        len(rows),
        rows_in_use="Players_listed",
        notice_at="C1",
        row_height=18,
    )
    sheet.freeze_header(HEADER_ROW)
    sheet.protect()
    return sheet


def figures(plan: Plan, player: str) -> dict[str, str]:
    """Give the formulas of a player's rank, name, rating and record, by the leaderboard's field.

    `player` is a formula for the player's number.
    """
    played = plan.played.nth(player)
    last_day = plan.last_day.nth(player)
    record = plan.record.nth(player)
    wins = wins_in(record)
    draws = draws_in(record)
    has_no_rank = is_unranked(plan, player, played, last_day, AS_OF)
    notes = [
        *reasons_unranked(plan, player, played, last_day, AS_OF),
        (f"{played}=0", NO_GAMES),
        (f"{played}+{plan.earlier.nth(player)}<Provisional_games", tables.PROVISIONAL),
    ]
    note_cases = [(test, formulas.text(note)) for test, note in notes]
    return {
        "rank": f'IF({has_no_rank},"",{plan.rank.nth(player)})',
        "player": plan.name.nth(player),
        "rating": plan.rating.nth(player),
        "games": played,
        "wins": wins,
        "draws": draws,
        "losses": f"{played}-{wins}-{draws}",
        "peak": plan.peak.nth(player),
        "note": formulas.first_of(note_cases, '""'),
    }
