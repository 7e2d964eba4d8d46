"""The What if sheet: three charts of other ratings, each beside its data."""

from elo_xl.core import model
from elo_xl.workbook import formulas
from elo_xl.workbook.template import inputs
from elo_xl.workbook.template.inputs import (
    FIRST_K,
    FIRST_OPPONENT,
    FIRST_RATING,
    FIRST_SCORE,
    OPPONENT,
    RATING,
    SCORE,
    K,
    charted,
)
from elo_xl.xlsx import charts, style
from elo_xl.xlsx.charts import Labels, Line
from elo_xl.xlsx.sheet import Book, Formula, Sheet

_SHARES_OF_RATING = (0.4, 0.6, 0.8, 1, 1.2, 1.4, 1.6)
_SHIFTS_OF_RATING = (-0.3, -0.15, 0, 0.15, 0.3)
_SHARES_OF_OPPONENT = {"C": 0.75, "D": 1.25}
_LEADS = range(-600, 601, 100)

_RATING_LOOK = style.FIGURE.showing(style.FINE_RATING)


def add_to(book: Book) -> None:
    """Add the sheet What if, whose charts show the calculator's game with other ratings."""
    sheet = book.add("What if", [16, 16, 19, 19, 3, 62], "What if the ratings were different?")
    inputs.echo(sheet, "A2")
    _add_other_ratings(sheet)
    _add_other_opponents(sheet)
    _add_changes(sheet)
    sheet.worksheet.page_setup.orientation = "portrait"


def _new_rating(row: int, rating: float, opponent_text: str, opponent: float) -> Formula:
    """Give a cell for the rating after the game, of a player rated as in column B of a row.

    `opponent_text` is the address of the opponent's rating. `rating` and `opponent` are the values
    that the two cells start with, from which the stored result is worked out.
    """
    return charted(
        formulas.rating_after(f"$B{row}", opponent_text, K, SCORE),
        model.rating_after(rating, opponent, FIRST_K, FIRST_SCORE),
    )


def _add_other_ratings(sheet: Sheet) -> None:
    """Add a table and a chart of the new rating, had the player's rating been another."""
    looks = [style.FIGURE.showing("0%"), _RATING_LOOK, _RATING_LOOK, style.LABEL]
    sheet.section(4, "Another rating for the player")
    sheet.header(5, ["Share of rating", "Player's rating", "New rating", None], looks)
    for row, share in enumerate(_SHARES_OF_RATING, 6):
        rating = FIRST_RATING * share
        cells = [
            share,
            charted(f"{RATING}*A{row}", rating),
            _new_rating(row, rating, OPPONENT, FIRST_OPPONENT),
            "Current rating" if share == 1 else None,
        ]
        sheet.row(row, cells, looks)
    lines = [
        Line("C5", "B6:B12", "C6:C12", marker=5),
        Line("D9", "B9", "C9", style.ORANGE, stroke=None, marker=11),
    ]
    labels = Labels("New rating by the player's rating", "Player's rating", "New rating")
    charts.place(sheet, charts.scatter(sheet, labels, lines), "F4:F19")


def _add_other_opponents(sheet: Sheet) -> None:
    """Add a table and a chart of the new rating against a weaker and a stronger opponent."""
    looks = [style.FIGURE.showing("+0%;-0%;0%"), _RATING_LOOK, _RATING_LOOK, _RATING_LOOK]
    sheet.section(21, "A weaker or a stronger opponent")
    names = [f"Opponent at {share:.0%}" for share in _SHARES_OF_OPPONENT.values()]
    sheet.header(22, ["Shift of rating", "Player's rating", *names], looks)
    sheet.put("A29", "Share of the opponent's rating", style.HINT)
    sheet.put("A30", "Opponent's rating", style.HINT)
    for column, share in _SHARES_OF_OPPONENT.items():
        sheet.put(f"{column}29", share, style.FIGURE.showing("0%"))
        sheet.put(
            f"{column}30", charted(f"{OPPONENT}*{column}29", FIRST_OPPONENT * share), _RATING_LOOK
        )
    for row, shift in enumerate(_SHIFTS_OF_RATING, 23):
        rating = FIRST_RATING * (1 + shift)
        new_ratings = [
            _new_rating(row, rating, f"{column}$30", FIRST_OPPONENT * share)
            for column, share in _SHARES_OF_OPPONENT.items()
        ]
        sheet.row(row, [shift, charted(f"{RATING}*(1+A{row})", rating), *new_ratings], looks)
    lines = [
        Line("D22", "B23:B27", "D23:D27"),
        Line("C22", "B23:B27", "C23:C27", style.ORANGE, "dash"),  # last, so its gaps show the other
    ]
    labels = Labels("New rating against two opponents", "Player's rating", "New rating")
    charts.place(sheet, charts.scatter(sheet, labels, lines), "F21:F36")


def _add_changes(sheet: Sheet) -> None:
    """Add a table and a chart of the points that each result brings, by the player's lead."""
    change_look = style.FIGURE.showing(style.FINE_CHANGE)
    looks = [style.FIGURE.showing("+0;-0;0"), change_look, change_look, change_look]
    sheet.section(38, "The change, by the gap between the ratings")
    outcomes = [outcome.capitalize() for outcome in inputs.OUTCOMES]
    sheet.header(39, ["Player's lead", *outcomes], looks)
    for row, lead in enumerate(_LEADS, 40):
        changes = [
            charted(
                formulas.change(K, f"{score:g}", formulas.expected(f"$A{row}", "0")),
                model.change(FIRST_K, score, model.expectation(lead)),
            )
            for score in inputs.OUTCOMES.values()
        ]
        sheet.row(row, [lead, *changes], looks)
    lines = [
        Line("B39", "A40:A52", "B40:B52", style.GREEN),
        Line("C39", "A40:A52", "C40:C52", style.BLUE, "dash"),
        Line("D39", "A40:A52", "D40:D52", style.RED, "sysDot"),
    ]
    labels = Labels("Points won or lost", "Player's rating minus the opponent's", "Change")
    charts.place(sheet, charts.scatter(sheet, labels, lines), "F38:F53")
