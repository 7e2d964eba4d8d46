"""The Scenarios sheet: named games side by side, and the usual values of K."""

from collections.abc import Sequence

from elo_xl.core import model
from elo_xl.workbook import formulas
from elo_xl.workbook.template import inputs
from elo_xl.xlsx import style
from elo_xl.xlsx.sheet import Book, Formula, Sheet

_SCENARIOS = (
    ("Beating a stronger player", 1650, 1780, 32, 1),
    ("Winning as the favourite", 1815, 1780, 32, 1),
    ("Masters draw", 2450, 2520, 10, 0.5),
    ("A loss in a standard game", 1900, 1750, 20, 0),
    ("A newcomer's upset", 1200, 1500, 40, 1),
)
_LINKED_ROW = 5  # it follows the Calculator sheet
_FIRST_ROW = 6
_LAST_ROW = 17
_TITLES = (
    "Scenario",
    "Player's rating",
    "Opponent's rating",
    "K factor",
    "Score",
    "Expected score",
    "Change",
    "New rating",
    "Opponent's new rating",
)
_RESULT_LOOKS = (
    style.FIGURE.showing("0.000%"),
    style.FIGURE.showing(style.FINE_CHANGE),
    style.RESULT.showing(style.FINE_RATING),
    style.FIGURE.showing(style.FINE_RATING),
)
_LOOKS = (style.TEXT_INPUT, style.INPUT, style.INPUT, style.INPUT, style.INPUT, *_RESULT_LOOKS)


def add_to(book: Book) -> None:
    """Add the sheet Scenarios: a row for each of several games, and the usual values of K."""
    sheet = book.add("Scenarios", [28, 15, 15, 15, 15, 15, 15, 15, 15], "Scenarios")
    sheet.notes(2, ["The first row follows the Calculator sheet. Change the others, or add yours."])
    sheet.header(4, _TITLES, _LOOKS)
    sheet.height(4, 34)
    _add_linked_game(sheet)
    for row, (name, *game) in enumerate(_SCENARIOS, _FIRST_ROW):
        sheet.row(row, [name, *game, *_results(row, game)], _LOOKS)
    for row in range(_FIRST_ROW + len(_SCENARIOS), _LAST_ROW + 1):
        sheet.row(row, [None, None, None, None, None, *_results(row, [])], _LOOKS)
    inputs.validate_ratings(sheet, f"B{_FIRST_ROW}:C{_LAST_ROW}")
    inputs.validate_k(sheet, f"D{_FIRST_ROW}:D{_LAST_ROW}")
    inputs.validate_scores(sheet, f"E{_FIRST_ROW}:E{_LAST_ROW}")
    first_result = f"F{_LINKED_ROW}"
    is_invalid = f"{first_result}={formulas.INVALID_TEXT}"
    sheet.highlight(f"{first_result}:I{_LAST_ROW}", is_invalid, style.ALARM)

    sheet.section(_LAST_ROW + 2, "Usual values of K")
    for row, (k, use) in enumerate(inputs.K_PRESETS.items(), _LAST_ROW + 3):
        sheet.entry(row, use.capitalize(), k, style.FIGURE)


def _add_linked_game(sheet: Sheet) -> None:
    """Add the row that shows the inputs of the Calculator sheet."""
    cells = (inputs.RATING, inputs.OPPONENT, inputs.K, inputs.SCORE)
    game = (inputs.FIRST_RATING, inputs.FIRST_OPPONENT, inputs.FIRST_K, inputs.FIRST_SCORE)
    links = [inputs.guarded(cell, value) for cell, value in zip(cells, game, strict=True)]
    link_looks = [style.FIGURE] * len(links)
    contents = ["The Calculator's game", *links, *_results(_LINKED_ROW, game)]
    sheet.row(_LINKED_ROW, contents, [style.LABEL, *link_looks, *_RESULT_LOOKS])


def _results(row: int, game: Sequence[float]) -> list[Formula]:
    """Give a row's cells for the expected score, the change and both new ratings.

    `game` is the rating, the opponent's rating, K and the score, from which the formulas' stored
    results are worked out. It is empty for a blank row.
    """
    values: list[float | str] = ["", "", "", ""]
    if game:
        rating, opponent, k, score = game
        expected = model.expected_score(rating, opponent)
        change = model.change(k, score, expected)
        values = [expected, change, rating + change, opponent - change]
    return [Formula(text, value) for text, value in zip(_result_texts(row), values, strict=True)]


def _result_texts(row: int) -> list[str]:
    """Give the formulas of a row's expected score, its change and both new ratings."""
    rating, opponent, k, score, expected, change = [f"{column}{row}" for column in "BCDEFG"]
    typed = f"{rating}:{score}"
    checked = formulas.checked(typed, k, score, formulas.bounded_expected(rating, opponent))
    texts = [f'IF(COUNTA({typed})=0,"",{checked})']
    following = (formulas.change(k, score, expected), f"{rating}+{change}", f"{opponent}-{change}")
    # Where the expected score is blank or a refusal, the others repeat that.
    texts += [f"IF(ISNUMBER({expected}),{text},{expected})" for text in following]
    return texts
