"""The Results sheet: what this game did, and what each result would have done."""

from elo_xl.core import model
from elo_xl.workbook import formulas
from elo_xl.workbook.template import inputs
from elo_xl.workbook.template.inputs import (
    EXPECTED,
    FIRST_EXPECTED,
    FIRST_K,
    FIRST_NEW_RATING,
    FIRST_OPPONENT,
    FIRST_RATING,
    NEW_RATING,
    OPPONENT,
    RATING,
    K,
    charted,
    guarded,
    sentence,
    shown,
)
from elo_xl.xlsx import charts, style
from elo_xl.xlsx.sheet import Book, Formula, Sheet

_PERCENT = shown(f"100*{EXPECTED}", 100 * FIRST_EXPECTED, digits=1)


def add_to(book: Book) -> None:
    """Add the sheet Results: what the calculator's game did, and what each result would do."""
    sheet = book.add("Results", [26, 17, 17, 17, 23], "Results")
    inputs.echo(sheet, "A2")
    sheet.put("A3", _summary(), style.MESSAGE)
    sheet.height(3, 30)
    change = FIRST_NEW_RATING - FIRST_RATING
    figures = [
        ("New rating", NEW_RATING, FIRST_NEW_RATING, style.FINE_RATING),
        ("Change", f"B4-{RATING}", change, style.FINE_CHANGE),
        ("Expected score", EXPECTED, FIRST_EXPECTED, "0.000%"),
        ("Opponent's new rating", f"{OPPONENT}-B5", FIRST_OPPONENT - change, style.FINE_RATING),
    ]
    for row, (label, text, value, number_format) in enumerate(figures, 4):
        sheet.entry(row, label, guarded(text, value), style.RESULT.showing(number_format))
    _add_outcomes(sheet)
    _add_chart(sheet)


def _add_chart(sheet: Sheet) -> None:
    """Add a chart of the possible results, whose title follows the inputs."""
    title = sentence("Rating now and after each result (expected score ", _PERCENT, "%)")
    sheet.put("A16", title, style.SECTION)
    chart = charts.columns(
        sheet,
        charts.Labels("", "Result of the game", "Rating"),
        charts.Line("C10", "A11:A14", "C11:C14"),
        style.FINE_RATING,
    )
    charts.live_title(chart, sheet, "A16")
    charts.place(sheet, chart, "A16:E34")  # over the cell that holds its title


def _summary() -> Formula:
    """Give a formula for a sentence that says what the game did to the player's rating."""
    outcome = Formula(f'IF({inputs.SCORE}=1,"win",IF({inputs.SCORE}=0,"loss","draw"))', "win")
    return sentence(
        "A ",
        outcome,
        " against ",
        shown(OPPONENT, FIRST_OPPONENT),
        " takes the player from ",
        shown(RATING, FIRST_RATING),
        " to ",
        shown(NEW_RATING, FIRST_NEW_RATING, digits=1),
        "; the expected score was ",
        _PERCENT,
        "%.",
    )


def _add_outcomes(sheet: Sheet) -> None:
    """Add a table of both ratings now, and after a win, a draw and a loss."""
    rating = style.FIGURE.showing(style.FINE_RATING)
    looks = [style.LABEL, style.FIGURE, rating, style.FIGURE.showing(style.FINE_CHANGE), rating]
    sheet.section(9, "Each possible result")
    sheet.header(10, ["Result", "Score", "Rating", "Change", "Opponent's rating"], looks)
    now = ["Now", None, charted(RATING, FIRST_RATING), None, charted(OPPONENT, FIRST_OPPONENT)]
    sheet.row(11, now, looks)
    for row, (outcome, score) in enumerate(inputs.OUTCOMES.items(), 12):
        change = model.change(FIRST_K, score, FIRST_EXPECTED)
        cells = [
            f"After a {outcome}",
            score,
            charted(f"{RATING}+D{row}", FIRST_RATING + change),
            charted(formulas.change(K, f"B{row}", EXPECTED), change),
            charted(f"{OPPONENT}-D{row}", FIRST_OPPONENT - change),
        ]
        sheet.row(row, cells, looks)
