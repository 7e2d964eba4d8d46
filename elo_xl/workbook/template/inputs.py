"""The four inputs that drive the template: their cells, first values and checks.

A formula is stored with its value, so each sheet also works out what the first values give.
"""

from elo_xl.core import model
from elo_xl.core.numbers import excel_round, general
from elo_xl.workbook import formulas
from elo_xl.xlsx import style
from elo_xl.xlsx.sheet import Formula, Sheet

RATING = "Calculator!$B$2"
OPPONENT = "Calculator!$B$3"
K = "Calculator!$B$4"
SCORE = "Calculator!$B$5"
NEW_RATING = "Calculator!$B$10"
EXPECTED = "Calculator!$B$11"
VALID = f"ISNUMBER({NEW_RATING})"
# A range, because the 0.5 in a typed list is text where the decimal mark is a comma.
SCORE_CHOICES = "Score_choices"

FIRST_RATING = 1600
FIRST_OPPONENT = 1800
FIRST_K = 32
FIRST_SCORE = 1
FIRST_EXPECTED = model.expected_score(FIRST_RATING, FIRST_OPPONENT)
FIRST_NEW_RATING = model.updated_rating(FIRST_RATING, FIRST_OPPONENT, FIRST_K, FIRST_SCORE)

K_PRESETS = {10: "master", 20: "standard", 32: "common online", 40: "rapid, provisional"}
OUTCOMES = {"win": model.WIN, "draw": model.DRAW, "loss": model.LOSS}


def guarded(text: str, value: float | str, otherwise: str = formulas.INVALID_TEXT) -> Formula:
    """Give a cell with the formula `text`, or `otherwise` while the calculator's inputs are bad.

    `value` is stored as its result, to show until Excel calculates.
    """
    return Formula(f"IF({VALID},{text},{otherwise})", value)


def charted(text: str, value: float | str) -> Formula:
    """Give a cell with the formula `text`, left empty for a chart's sake while the inputs are bad.

    `value` is stored as its result, to show until Excel calculates.
    """
    return guarded(text, value, '""')


def sentence(*parts: str | Formula) -> Formula:
    """Give a formula that joins words and other formulas' results into a sentence.

    It gives "Invalid inputs" while the calculator's inputs are bad.
    """
    texts = [formulas.text(part) if isinstance(part, str) else part.text for part in parts]
    values = [part if isinstance(part, str) else str(part.value) for part in parts]
    return guarded("&".join(texts), "".join(values))


def shown(text: str, value: float, digits: int = 3) -> Formula:
    """Give the formula `text` rounded, to go in a sentence. `value` is its result at first.

    TEXT is no use, since its format codes depend on the user's language.
    """
    return Formula(f"ROUND({text},{digits})", general(excel_round(value, digits)))


def echo(sheet: Sheet, address: str) -> None:
    """Put a line in a cell that repeats the Calculator sheet's inputs, or says they are bad."""
    line = sentence(
        "From the Calculator sheet: rating ",
        shown(RATING, FIRST_RATING),
        ", opponent ",
        shown(OPPONENT, FIRST_OPPONENT),
        ", K ",
        shown(K, FIRST_K),
        ", score ",
        shown(SCORE, FIRST_SCORE),
        ".",
    )
    sheet.put(address, line, style.NOTE)
    sheet.highlight(address, f"{address}={formulas.INVALID_TEXT}", style.ALARM)


def validate_ratings(sheet: Sheet, addresses: str) -> None:
    """Make these cells accept only numbers."""
    sheet.accept_numbers(addresses, "A rating is a number, such as 1600.")


def validate_k(sheet: Sheet, addresses: str) -> None:
    """Give these cells a dropdown of the usual values of K, which accepts any other too."""
    presets = ",".join(str(k) for k in K_PRESETS)
    sheet.offer(addresses, formulas.text(presets))


def validate_scores(sheet: Sheet, addresses: str) -> None:
    """Give these cells a dropdown that accepts only 1, 0.5 and 0."""
    sheet.offer(addresses, SCORE_CHOICES, "Type 1 for a win, 0.5 for a draw or 0 for a loss.")


def needs_number(address: str, name: str) -> tuple[str, str]:
    """Give a test that a cell has no number, and the message for that."""
    return f"NOT(ISNUMBER({address}))", formulas.text(f"{name} ({address}) needs a number.")


def needs_k(address: str) -> list[tuple[str, str]]:
    """Give the tests that a cell has no usable K, each with its message."""
    negative = formulas.text(f"K ({address}) must be 0 or more.")
    return [needs_number(address, "K"), (f"{address}<0", negative)]


def check_line(sheet: Sheet, row: int, faults: list[tuple[str, str]], last_column: str) -> None:
    """Add a row "Input check" that says OK, or gives the first of `faults` whose test holds.

    Each fault is a test and a message, both as formulas. A message is coloured up to `last_column`.
    """
    check = Formula(formulas.first_of(faults, '"OK"'), "OK")
    sheet.entry(row, "Input check", check, style.LABEL)
    sheet.highlight(f"B{row}:{last_column}{row}", f'$B${row}<>"OK"', style.ALARM)
