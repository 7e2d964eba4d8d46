"""The Scenarios sheet: named games side by side, and the usual values of K."""

from elo_xl.core import model
from elo_xl.workbook import formulas
from elo_xl.workbook.template import inputs
from elo_xl.xlsx import style
from elo_xl.xlsx.sheet import Book, Formula

_SCENARIOS = (
    ("Beating a stronger player", 1650, 1780, 32, 1),
    ("Winning as the favourite", 1815, 1780, 32, 1),
    ("Masters draw", 2450, 2520, 10, 0.5),
    ("A loss in a standard game", 1900, 1750, 20, 0),
    ("A newcomer's upset", 1200, 1500, 40, 1),
)
_FIRST_ROW, _LAST_ROW = 6, 17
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
_LOOKS = (
    style.TEXT_INPUT,
    *[style.INPUT] * 4,
    style.FIGURE.showing("0.000%"),
    style.FIGURE.showing(style.FINE_CHANGE),
    style.RESULT.showing(style.FINE_RATING),
    style.FIGURE.showing(style.FINE_RATING),
)


def add_to(book: Book) -> None:
    sheet = book.add("Scenarios", [28, 15, 15, 15, 15, 15, 15, 15, 15], "Scenarios")
    sheet.notes(2, ["The first row follows the Calculator sheet. Change the others, or add yours."])
    sheet.header(4, _TITLES, _LOOKS)
    sheet.height(4, 34)
    cells = (inputs.RATING, inputs.OPPONENT, inputs.K, inputs.SCORE)
    values = (inputs.FIRST_RATING, inputs.FIRST_OPPONENT, inputs.FIRST_K, inputs.FIRST_SCORE)
    linked = ["The Calculator's game", *map(inputs.guarded, cells, values), *_results(5, values)]
    sheet.row(5, linked, [style.LABEL, *[style.FIGURE] * 4, *_LOOKS[5:]])
    for row, (name, *game) in enumerate(_SCENARIOS, _FIRST_ROW):
        sheet.row(row, [name, *game, *_results(row, tuple(game))], _LOOKS)
    for row in range(_FIRST_ROW + len(_SCENARIOS), _LAST_ROW + 1):
        sheet.row(row, [None] * 5 + _results(row, ()), _LOOKS)
    inputs.validate_ratings(sheet, f"B{_FIRST_ROW}:C{_LAST_ROW}")
    inputs.validate_k(sheet, f"D{_FIRST_ROW}:D{_LAST_ROW}")
    inputs.validate_scores(sheet, f"E{_FIRST_ROW}:E{_LAST_ROW}")
    sheet.highlight(f"F5:I{_LAST_ROW}", f"F5={formulas.INVALID_TEXT}", style.ALARM)

    sheet.section(_LAST_ROW + 2, "Usual values of K")
    for row, (k, use) in enumerate(inputs.K_PRESETS.items(), _LAST_ROW + 3):
        sheet.entry(row, use.capitalize(), k, style.FIGURE)


def _results(row: int, game: tuple[float, ...]) -> list[Formula | None]:
    values: list[float | str] = [""] * 4
    if game:
        rating, opponent, k, score = game
        expected = model.expected_score(rating, opponent)
        change = model.change(k, score, expected)
        values = [expected, change, rating + change, opponent - change]
    typed = f"B{row}:E{row}"
    live = formulas.checked(
        typed, f"D{row}", f"E{row}", formulas.bounded_expected(f"B{row}", f"C{row}")
    )
    following = (
        formulas.change(f"D{row}", f"E{row}", f"F{row}"),
        f"B{row}+G{row}",
        f"C{row}-G{row}",
    )
    texts = [
        f'IF(COUNTA({typed})=0,"",{live})',
        *(f"IF(ISNUMBER(F{row}),{text},F{row})" for text in following),
    ]
    return list(map(Formula, texts, values))
