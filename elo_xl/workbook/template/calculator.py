"""The first sheet: the inputs, the two documented formulas and a worked example."""

from typing import NamedTuple

from elo_xl.core import model
from elo_xl.core.numbers import excel_round, general
from elo_xl.excel.functions import game
from elo_xl.workbook import formulas
from elo_xl.workbook.template import inputs
from elo_xl.xlsx import style
from elo_xl.xlsx.sheet import Book, Formula, Sheet

_NOTES = (
    "An expected score is the chance of a win plus half the chance of a draw. It is not the "
    "probability of winning, unless the game has no draws.",
    "Every 400 points of lead multiply the odds of the expected score by ten.",
    "The new rating uses the unrounded expected score, not the four digits in B7.",
    "This is the textbook model. FIDE and online leaderboards add rules of their own, so their "
    "figures will differ.",
    "K = 32 is only an example. A larger K reacts faster; a smaller one is steadier.",
    "In Excel 365 you can also type =ELO.EXPECTED(B2,B3) or =ELO.UPDATE(B2,B3,B4,B5) in this "
    "workbook.",
)


class _Example(NamedTuple):
    column: str
    title: str
    rating: float
    opponent_rating: float
    k: float


_EXAMPLES = (
    _Example("C", "Underdog", 1600, 1800, 32),
    _Example("D", "Equal match", 1600, 1600, 32),
)


def add_to(book: Book) -> None:
    """Add the sheet Calculator: one game's inputs, its results and a worked example."""
    sheet = book.add("Calculator", [29, 35, 24, 24], "Elo calculator")
    sheet.put("C1", "Type in the yellow cells.", style.HINT)
    _add_inputs(sheet)
    _add_results(sheet)
    _add_check(sheet)
    _add_unrounded(sheet)
    _add_example(sheet)
    sheet.section(25, "Good to know")
    sheet.notes(26, _NOTES)
    selection = sheet.worksheet.sheet_view.selection[0]
    selection.activeCell = selection.sqref = "B2"


def _add_inputs(sheet: Sheet) -> None:
    """Add the four cells in which the user types both ratings, K and the score."""
    sheet.entry(2, "Player's rating", inputs.FIRST_RATING, style.INPUT, "Before the game")
    sheet.entry(3, "Opponent's rating", inputs.FIRST_OPPONENT, style.INPUT, "Before the game")
    presets = "10 master, 20 standard, 32 online, 40 rapid, or your own"
    sheet.entry(4, "K factor", inputs.FIRST_K, style.INPUT, presets)
    sheet.entry(5, "Score", inputs.FIRST_SCORE, style.INPUT, "1 win, 0.5 draw, 0 loss")
    inputs.validate_ratings(sheet, "B2:B3")
    inputs.validate_k(sheet, "B4")
    inputs.validate_scores(sheet, "B5")


def _add_results(sheet: Sheet) -> None:
    """Add the cells of the expected score and the new rating, with the manual's two formulas."""
    sheet.section(6, "Result")
    expected = excel_round(inputs.FIRST_EXPECTED, game.EXPECTED_DIGITS)
    new_rating = excel_round(inputs.FIRST_NEW_RATING, game.UPDATE_DIGITS)
    sheet.entry(
        7,
        "Expected score",
        Formula(formulas.DOCUMENTED_EXPECTED, expected),
        style.RESULT.showing(style.SHARE),
        "The average score against this opponent",
    )
    sheet.entry(
        8,
        "New rating",
        Formula(formulas.DOCUMENTED_UPDATE, new_rating),
        style.RESULT.showing(style.RATING),
        "The player's rating after the game",
    )


def _add_check(sheet: Sheet) -> None:
    """Add the line that names the first wrong input."""
    faults = [
        inputs.needs_number("B2", "The player's rating"),
        inputs.needs_number("B3", "The opponent's rating"),
        *inputs.needs_k("B4"),
        inputs.needs_number("B5", "The score"),
        (formulas.bad_score("B5"), '"The score (B5) must be 1, 0.5 or 0."'),
        ("ISERROR(B8)", '"The ratings (B2, B3) are too large or too far apart."'),
    ]
    inputs.check_line(sheet, 9, faults, "D")


def _add_unrounded(sheet: Sheet) -> None:
    """Add the exact results, which the other sheets read."""
    unrounded = [
        ("New rating", formulas.update("B2", "B4", "B5", "B11"), inputs.FIRST_NEW_RATING),
        ("Expected score", formulas.expected("B2", "B3"), inputs.FIRST_EXPECTED),
    ]
    for row, (label, text, value) in enumerate(unrounded, 10):
        formula = Formula(f'IF(B9="OK",{text},{formulas.INVALID_TEXT})', value)
        look = style.FIGURE.showing("0.000000")
        sheet.entry(row, f"{label}, unrounded", formula, look, "For Goal Seek and the other sheets")


def _add_example(sheet: Sheet) -> None:
    """Add a table of each step's formula, with a column for each example."""
    sheet.section(13, "Worked example")
    titles = ["Metric", "Formula"] + [example.title for example in _EXAMPLES]
    sheet.header(14, titles, [style.LABEL, style.LABEL, style.FIGURE, style.FIGURE])
    labels = [
        ("Player's rating", "B2"),
        ("Opponent's rating", "B3"),
        ("K factor", "B4"),
        ("Expected score (E_A)", formulas.expected("B2", "B3")),
        ("Expected score, in percent", "E_A * 100%"),
    ]
    for outcome in ("win", "draw"):
        score = general(inputs.OUTCOMES[outcome])
        labels.append((f"New rating after a {outcome}", formulas.update("B2", "B4", score, "E_A")))
        labels.append((f"Change after a {outcome}", formulas.change("B4", score, "E_A")))
    for row, texts in enumerate(labels, 15):
        sheet.row(row, texts, [style.LABEL, style.REMARK])
    for example in _EXAMPLES:
        _add_example_column(sheet, example)
    inputs.validate_ratings(sheet, "C15:D16")
    inputs.validate_k(sheet, "C17:D17")


def _add_example_column(sheet: Sheet, example: _Example) -> None:
    """Add an example's three inputs, and below them the figures that follow from those."""
    column = example.column
    rating_cell = f"{column}15"
    opponent_cell = f"{column}16"
    k_cell = f"{column}17"
    sheet.put(rating_cell, example.rating, style.INPUT)
    sheet.put(opponent_cell, example.opponent_rating, style.INPUT)
    sheet.put(k_cell, example.k, style.INPUT)

    expected_text = formulas.expected(rating_cell, opponent_cell)
    expected = model.expected_score(example.rating, example.opponent_rating)
    figures = [
        (expected_text, expected, game.EXPECTED_DIGITS, style.SHARE),
        (expected_text, expected, game.EXPECTED_DIGITS, "0.00%"),
    ]
    for score in (model.WIN, model.DRAW):
        change_text = formulas.change(k_cell, general(score), expected_text)
        update_text = formulas.update(rating_cell, k_cell, general(score), expected_text)
        change = model.change(example.k, score, expected)
        figures.append((update_text, example.rating + change, game.UPDATE_DIGITS, style.RATING))
        figures.append((change_text, change, game.UPDATE_DIGITS, style.CHANGE))

    faults = [
        (f"COUNT({rating_cell}:{k_cell})<>3", formulas.INVALID_TEXT),
        (f"{k_cell}<0", formulas.INVALID_TEXT),
    ]
    for row, (text, value, digits, number_format) in enumerate(figures, 18):
        formula = formulas.first_of(faults, f"ROUND({text}, {digits})")
        look = style.FIGURE.showing(number_format)
        sheet.put(f"{column}{row}", Formula(formula, excel_round(value, digits)), look)
