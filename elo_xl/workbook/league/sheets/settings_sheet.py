"""The Settings sheet: the rules, the size of the book, and the headers on Games."""

from elo_xl.core import rules
from elo_xl.league_format import book as league_book
from elo_xl.league_format import stored_rules
from elo_xl.league_format.columns import kinds, numbers
from elo_xl.league_format.columns import roles as league_columns
from elo_xl.workbook.league import checks
from elo_xl.workbook.league.plan import Plan
from elo_xl.workbook.league.sheets import typed
from elo_xl.xlsx import style
from elo_xl.xlsx.sheet import Book, Sheet

_FIRST_FURTHER_ROW = 32  # below the headers of Games, even in doubles
_NUMBERS_MEANING = "Optional: the header of the numbers that order the games of one date"
_ROLE_MEANINGS = {
    "date": "The header on Games of the date",
    "player": "The header of the first name, as White or Home",
    "opponent": "The header of the second name, as Black or Away",
    "score": "The header of the result, or of the first side's points",
    "opponent score": "Optional: the header of the second side's points",
    "winner": "Optional: the winner's name. Without a loser, it replaces the score",
    "loser": "Optional: with a winner, it replaces player and opponent",
    "partner": "The header of the first side's partner",
    "opponent partner": "The header of the second side's partner",
}


def add_to(book: Book, plan: Plan) -> None:
    """Add the Settings sheet. Its rows are fixed, since users' own formulas may point at them."""
    sheet = book.add("Settings", [24, 24, 66], "Settings")
    sheet.worksheet.sheet_properties.tabColor = typed.TAB_COLOUR
    _add_first_rules(sheet, plan)
    _add_facts(sheet, plan)
    _add_later_rules(sheet, plan)
    _add_headers(sheet, plan)
    _add_further_rules(sheet, plan)


def _add_first_rules(sheet: Sheet, plan: Plan) -> None:
    """Add the header of Settings and its first rules, such as k, each with value and meaning."""
    looks = [style.LABEL, style.INPUT, style.REMARK]
    sheet.header(3, ["Rule", "Value", "Meaning"], looks)
    for row, name in enumerate(league_book.FIRST_SETTINGS, 4):
        sheet.row(row, [name, plan.contents.rules.shown(name), rules.RULES[name].meaning], looks)
        sheet.height(row, 18)
        _validate(sheet, row, name)


def _add_facts(sheet: Sheet, plan: Plan) -> None:
    """Add the book's format and size, which the organiser must not change."""
    facts = (league_book.FORMAT_VERSION, plan.max_games, plan.max_players, plan.seats)
    remark = "Fixed when this file was made; do not change"
    looks = [style.REMARK, style.REMARK.aligned("right"), style.REMARK]
    for row, (name, value) in enumerate(zip(league_book.FACTS, facts, strict=True), 11):
        sheet.row(row, [name, value, remark], looks)


def _add_later_rules(sheet: Sheet, plan: Plan) -> None:
    """Add the rows of Settings for the league's name, "since" and "inactive days"."""
    chosen = plan.contents.rules
    later = [
        (league_book.LEAGUE_NAME, plan.contents.name, "The title of the Poster", style.TEXT_INPUT),
        ("since", chosen.since, rules.RULES["since"].meaning, style.INPUT.showing(style.DATE)),
        ("inactive days", chosen.inactive_days, rules.RULES["inactive days"].meaning, style.INPUT),
    ]
    for row, (*cells, look) in enumerate(later, 16):
        sheet.row(row, cells, [style.LABEL, look, style.REMARK])
        sheet.height(row, 18)
    _validate(sheet, 17, "since")
    _validate(sheet, 18, "inactive days")


def _add_headers(sheet: Sheet, plan: Plan) -> None:
    """Add a row for each column of Games that the league reads, with its header."""
    rows = []
    for role in league_columns.roles(plan.seats):
        header = plan.contents.headers.get(role, league_columns.USUAL[role])
        rows.append([f"{role} column", header, _ROLE_MEANINGS[role]])
    rows.append([numbers.SETTING, plan.contents.number_header, _NUMBERS_MEANING])
    for row, cells in enumerate(rows, 20):
        sheet.row(row, cells, [style.LABEL, style.TEXT_INPUT, style.REMARK])
        sheet.height(row, 18)


def _add_further_rules(sheet: Sheet, plan: Plan) -> None:
    """Add a row for each other rule that the league has, such as home advantage.

    Those that say what else Games holds, such as teams, come first, and competitions last.
    """
    chosen = plan.contents.rules
    rows: list[tuple[str, object, str]] = []
    for label, text in plan.contents.kinds.settings.items():
        rows.append((label, text, kinds.MEANINGS[label]))
    for name in stored_rules.further_rules(chosen):
        rows.append((name, chosen.shown(name), rules.RULES[name].meaning))
    for competition in plan.contents.competitions:
        rows += competition.settings
    for row, (name, value, meaning) in enumerate(rows, _FIRST_FURTHER_ROW):
        look = style.TEXT_INPUT if isinstance(value, str) else style.INPUT
        sheet.row(row, [name, value, meaning], [style.LABEL, look, style.REMARK])
        sheet.height(row, 18)


def _validate(sheet: Sheet, row: int, name: str) -> None:
    """Let the cell of a rule take only the values that the rule allows."""
    allowed = checks.bounds_of(name)
    least = str(allowed.least)
    most = str(allowed.most)
    if name == "rounding":
        sheet.offer(f"B{row}", '"none,0,1,2"')
    elif name == "since":
        needed = "Type a date, or leave it blank for a week before the last game."
        sheet.accept_numbers(f"B{row}", needed, least, most, "date")
    elif allowed.whole:
        needed = f"Type a whole number from {least} to {most}."
        sheet.accept_numbers(f"B{row}", needed, least, most, "whole")
    else:
        needed = f"Type a number from {least} to {most}."
        sheet.accept_numbers(f"B{row}", needed, least, most, "decimal")
