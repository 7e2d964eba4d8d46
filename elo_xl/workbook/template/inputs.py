"""The four inputs that drive the template: their cells, first values and checks."""

from elo_xl.core import model
from elo_xl.core.numbers import excel_round, general
from elo_xl.workbook import formulas
from elo_xl.xlsx import style
from elo_xl.xlsx.sheet import Formula, Sheet

RATING, OPPONENT, K, SCORE = (f"Calculator!$B${row}" for row in range(2, 6))
NEW_RATING, EXPECTED = "Calculator!$B$10", "Calculator!$B$11"
VALID = f"ISNUMBER({NEW_RATING})"
# A range, because the 0.5 in a typed list is text where the decimal mark is a comma.
SCORE_CHOICES = "Score_choices"

FIRST_RATING, FIRST_OPPONENT, FIRST_K, FIRST_SCORE = 1600, 1800, 32, 1
FIRST_EXPECTED = model.expected_score(FIRST_RATING, FIRST_OPPONENT)
FIRST_NEW_RATING = model.updated_rating(FIRST_RATING, FIRST_OPPONENT, FIRST_K, FIRST_SCORE)

K_PRESETS = {10: "master", 20: "standard", 32: "common online", 40: "rapid, provisional"}
OUTCOMES = {"win": model.WIN, "draw": model.DRAW, "loss": model.LOSS}


def guarded(text: str, value: float | str, otherwise: str = formulas.INVALID_TEXT) -> Formula:
    return Formula(f"IF({VALID},{text},{otherwise})", value)


def charted(text: str, value: float | str) -> Formula:
    """A cell of a chart's data, which bad inputs leave empty."""
    return guarded(text, value, '""')


def sentence(*parts: str | Formula) -> Formula:
    """Words and live values, joined."""
    return Formula(
        "&".join(formulas.text(part) if isinstance(part, str) else part.text for part in parts),
        "".join(part if isinstance(part, str) else str(part.value) for part in parts),
    )


def shown(text: str, value: float, digits: int = 3) -> Formula:
    """A number for a sentence. TEXT is no use: its format codes depend on the user's language."""
    return Formula(f"ROUND({text},{digits})", general(excel_round(value, digits)))


def echo(sheet: Sheet, address: str) -> None:
    """Say which inputs a sheet is showing, or that they are wrong."""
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
    sheet.put(address, guarded(line.text, str(line.value)), style.NOTE)
    sheet.highlight(address, f"{address}={formulas.INVALID_TEXT}", style.ALARM)


def validate_ratings(sheet: Sheet, addresses: str) -> None:
    sheet.accept_numbers(addresses, "A rating is a number, such as 1600.")


def validate_k(sheet: Sheet, addresses: str) -> None:
    sheet.offer(addresses, formulas.text(",".join(map(str, K_PRESETS))))


def validate_scores(sheet: Sheet, addresses: str) -> None:
    sheet.offer(addresses, SCORE_CHOICES, "Type 1 for a win, 0.5 for a draw or 0 for a loss.")


def needs_number(address: str, name: str) -> tuple[str, str]:
    return f"NOT(ISNUMBER({address}))", formulas.text(f"{name} ({address}) needs a number.")


def needs_k(address: str) -> list[tuple[str, str]]:
    negative = formulas.text(f"K ({address}) must be 0 or more.")
    return [needs_number(address, "K"), (f"{address}<0", negative)]


def check_line(sheet: Sheet, row: int, faults: list[tuple[str, str]], last_column: str) -> None:
    """A cell in column B that names the first wrong input."""
    check = Formula(formulas.first_of(faults, '"OK"'), "OK")
    sheet.entry(row, "Input check", check, style.LABEL)
    sheet.highlight(f"B{row}:{last_column}{row}", f'$B${row}<>"OK"', style.ALARM)
