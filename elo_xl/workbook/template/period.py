"""The Rating period sheet: up to 50 games, all rated from one starting rating."""

from elo_xl.core import model
from elo_xl.workbook import formulas
from elo_xl.workbook.template import inputs
from elo_xl.xlsx import style
from elo_xl.xlsx.sheet import Book, Formula, Sheet

_RATING = 2000
_K = 20
_GAMES = ((2000, 1), (2000, 0.5))  # the opponent's rating, and the score
_MOST_GAMES = 50
_FIRST_ROW = 16
_LAST_ROW = _FIRST_ROW + _MOST_GAMES - 1
_NOTES = (
    "Every game is rated from the starting rating, and the change is K × (points scored − points "
    "expected). Rating game by game would use each new rating for the next game, so the order "
    "would matter. Here it does not.",
    "No caps, floors or federation tables apply. Blank rows are ignored.",
)
_LOOKS = (style.FIGURE, style.INPUT, style.INPUT, style.FIGURE.showing(style.SHARE), style.LABEL)


def add_to(book: Book) -> None:
    """Add the sheet Rating period, which rates several games from one starting rating."""
    sheet = book.add("Rating period", [20, 20, 12, 17, 36], "Rating period")
    sheet.fit_one_page()
    sheet.entry(2, "Starting rating", _RATING, style.INPUT, "This sheet has its own inputs")
    sheet.entry(3, "K factor", _K, style.INPUT)
    inputs.validate_ratings(sheet, f"B2 B{_FIRST_ROW}:B{_LAST_ROW}")
    inputs.validate_k(sheet, "B3")
    inputs.validate_scores(sheet, f"C{_FIRST_ROW}:C{_LAST_ROW}")
    _add_totals(sheet)
    _add_check(sheet)
    sheet.notes(11, _NOTES)
    sheet.header(
        _FIRST_ROW - 1, ["Game", "Opponent's rating", "Score", "Expected", "Check"], _LOOKS
    )
    for index in range(_MOST_GAMES):
        _add_game(sheet, index)
    sheet.highlight(f"E{_FIRST_ROW}:E{_LAST_ROW}", f'E{_FIRST_ROW}<>""', style.ALARM)


def _column(letter: str) -> str:
    """Give the range of one column of the games."""
    return f"{letter}{_FIRST_ROW}:{letter}{_LAST_ROW}"


def _add_totals(sheet: Sheet) -> None:
    """Add the period's points, and the change and new rating that follow from them."""
    scored = sum(score for _, score in _GAMES)
    expected = sum(model.expected_score(_RATING, opponent) for opponent, _ in _GAMES)
    change = model.change(_K, scored, expected)
    totals = [
        ("Points scored", f"SUM({_column('C')})", scored, style.FIGURE.showing("0.0")),
        ("Points expected", f"SUM({_column('D')})", expected, style.FIGURE.showing(style.SHARE)),
        (
            "Change",
            formulas.change("B3", "B5", "B6"),
            change,
            style.FIGURE.showing(style.FINE_CHANGE),
        ),
        ("New rating", "B2+B7", _RATING + change, style.RESULT.showing(style.FINE_RATING)),
    ]
    sheet.section(4, "Result")
    for row, (label, text, value, look) in enumerate(totals, 5):
        formula = Formula(f'IF(B9="OK",{text},{formulas.INVALID_TEXT})', value)
        sheet.entry(row, label, formula, look)


def _add_check(sheet: Sheet) -> None:
    """Add the line that names the first wrong input, or repeats the first game's fault."""
    # "?*" matches the first cell that has any text.
    first_fault = f'MATCH("?*",{_column("E")},0)'
    faults = [
        inputs.needs_number("B2", "The starting rating"),
        *inputs.needs_k("B3"),
        (f"ISNUMBER({first_fault})", f"INDEX({_column('E')},{first_fault})"),
    ]
    inputs.check_line(sheet, 9, faults, "E")


def _add_game(sheet: Sheet, index: int) -> None:
    """Add the row of one game. The first few are filled in as an example."""
    row = _FIRST_ROW + index
    opponent, score = _GAMES[index] if index < len(_GAMES) else (None, None)
    opponent_cell = f"B{row}"
    can_be_rated = f'AND(ISNUMBER($B$2),ISNUMBER({opponent_cell}),E{row}="")'
    expected = Formula(
        f'IF({can_be_rated},{formulas.bounded_expected("$B$2", opponent_cell)},"")',
        "" if opponent is None else model.expected_score(_RATING, opponent),
    )
    check = Formula(_fault_in(row), "")
    sheet.row(row, [index + 1, opponent, score, expected, check], _LOOKS)


def _fault_in(row: int) -> str:
    """Give a formula that says what is wrong with a game's row. It is empty if nothing is."""
    opponent_cell = f"B{row}"
    score_cell = f"C{row}"

    def message(cause: str) -> str:
        return '"Row "&ROW()&' + formulas.text(f": {cause}")

    cases = [
        (f'IFERROR(TRIM({opponent_cell}&{score_cell})="",FALSE)', '""'),
        (f"NOT(ISNUMBER({opponent_cell}))", message("the rating needs a number.")),
        (f"NOT(ISNUMBER({score_cell}))", message("the score needs a number.")),
        (formulas.bad_score(score_cell), message("the score must be 1, 0.5 or 0.")),
    ]
    return formulas.first_of(cases, '""')
