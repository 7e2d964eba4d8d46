"""What a book of values says about itself: that it is one, why, since when, and if it is stale."""

from datetime import date

from elo_xl.core.numbers import general
from elo_xl.core.problems import first_few
from elo_xl.core.rating.engine import Standings
from elo_xl.logs import Reading
from elo_xl.workbook import formulas
from elo_xl.workbook.league import checks
from elo_xl.workbook.league.contents import Contents

WHEN_MADE = "Status_when_made"  # a named cell, which only a book of values has
OUT_OF_DATE = "OUT OF DATE"
ON_TONIGHT = (
    "To pair a round, open this file in the app (elo.html) and go to its Tonight view.",
    "This book's tables are values, so this sheet cannot draw the boards.",
    "The yellow cells are kept. You can list who is here below, or tick them in the app.",
)
_RENEW = "To renew this table, open the file in the app (elo.html) and press Save."
_MOST_REASONS = 3  # in a line above a table; Help has them all


def made_on(contents: Contents) -> str:
    """Give the day on which the values are made, as 2025-03-09."""
    return str(contents.made_on or date.today())


def reasons(contents: Contents, most: int | None = None) -> str:
    """List what formulas cannot follow, as "margin and teams". Any past the `most` are counted."""
    *others, last = contents.not_followed
    if most is not None and len(others) >= most:
        return first_few(contents.not_followed, ", ", most)
    return f"{', '.join(others)} and {last}" if others else last


def note(contents: Contents) -> str:
    """Give the line with which each table says that it is values, since when, and why."""
    why = reasons(contents, _MOST_REASONS)
    return f"These are values, made on {made_on(contents)}, since formulas cannot follow {why}."


def short_note(contents: Contents) -> str:
    """Give the line with which Preview says where its ratings are from."""
    return f"The ratings are the values on Leaderboard, made on {made_on(contents)}."


def status_when_made(reading: Reading) -> str:
    """Give what the status line says for as long as nothing is typed."""
    if not len(reading.games) and not reading.unrated:
        return f"{checks.ALL_WELL}. Add the first game in the app (elo.html), or on Games."
    return checks.about_games(reading, faults={})


def status_formula(changed_sheet: str) -> str:
    """Give the formula of the status line. The cell `changed_sheet` names a sheet, or is blank."""
    changed = f'"{OUT_OF_DATE}: "&{changed_sheet}&{formulas.text(f" has changed. {_RENEW}")}'
    damaged = formulas.text(f"{OUT_OF_DATE}: a sheet was deleted. {_RENEW}")
    return f'IFERROR(IF({changed_sheet}="",{WHEN_MADE},{changed}),{damaged})'


def is_out_of_date(cell: str) -> str:
    """Give the test that a cell says that the values are out of date."""
    return f'LEFT({cell},{len(OUT_OF_DATE)})="{OUT_OF_DATE}"'


def on_history(standings: Standings) -> str:
    """Give the line that explains History."""
    games = standings.games
    sentences = ["Every game in the order of rating. Row is where it stood on Games."]
    if any(games.others):
        sentences.append("Among three or more sides, each has a row, against the mean of the rest.")
        sentences.append("Score is then the share of them beaten.")
    if games.has_teams:
        sentences.append("A team in one column has the mean of its players.")
    if standings.rules.margin:
        sentences.append("K includes the margin.")
    return " ".join(sentences)


def on_preview(standings: Standings) -> list[str]:
    """Give remarks on what Preview assumes, and on what it cannot show."""
    rules = standings.rules
    remarks = []
    if rules.home_advantage:
        remarks.append(
            f"The player is at home, with {general(rules.home_advantage)} points for it."
        )
    if rules.margin:
        remarks.append("What a result does depends on its margin, so those rows are blank.")
    if rules.season_regression:
        remarks.append("A player's first game of a season also moves them towards the mean.")
    if any(standings.games.others):
        remarks.append("To finish ahead of someone counts as a win against them.")
    if standings.games.has_teams:
        remarks.append("For the chances of whole teams, open this file in the app (elo.html).")
    return remarks
