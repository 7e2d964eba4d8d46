"""The Solve sheet: the value of each input that would reach a target rating."""

from collections.abc import Callable

from elo_xl.core import model
from elo_xl.core.rating import solve
from elo_xl.workbook import formulas
from elo_xl.workbook.template import inputs
from elo_xl.workbook.template.inputs import (
    EXPECTED,
    FIRST_EXPECTED,
    FIRST_K,
    FIRST_OPPONENT,
    FIRST_RATING,
    FIRST_SCORE,
    OPPONENT,
    RATING,
    SCORE,
    K,
)
from elo_xl.xlsx import style
from elo_xl.xlsx.sheet import Book, Formula, Sheet

_FIRST_TARGET = 1620
_FIRST_SHARE = 0.75
_TARGET, _GAIN, _NEEDED_EXPECTED, _NEEDED_SCORE, _TURN = "$B$3", "$B$20", "$B$21", "$B$22", "$B$23"
_LADDER = 26
_LADDER_END = _LADDER + solve.LADDER_STEPS
_READY = '$B$4="OK"'
_TOLERANCE = f"{solve.TOLERANCE:.9f}"
_ALREADY_THERE = f"ABS({_GAIN})<={_TOLERANCE}"


def add_to(book: Book) -> None:
    sheet = book.add("Solve", [30, 16, 16, 60], "Solve backwards")
    sheet.worksheet.print_area = f"A1:D{_LADDER - 2}"  # with the ladder, too small to read
    sheet.fit_one_page()
    inputs.echo(sheet, "A2")
    sheet.entry(3, "Target new rating", _FIRST_TARGET, style.INPUT)
    inputs.validate_ratings(sheet, "B3")
    faults = [(f"NOT({inputs.VALID})", '"On the Calculator sheet: "&Calculator!$B$9')]
    inputs.check_line(sheet, 4, [*faults, inputs.needs_number("B3", "The target")], "D")
    _add_answers(sheet)
    _add_difference(sheet)
    _add_workings(sheet)


def _when_ready(text: str, value: float | str, otherwise: str = '""') -> Formula:
    return Formula(f"IF({_READY},{text},{otherwise})", value)


def _say(reason: str) -> str:
    return formulas.text(f"{reason[0].upper()}{reason[1:]}.")


def _any_or_none(any_value: str, no_value: str) -> str:
    return f"IF({_ALREADY_THERE},{_say(any_value)},{_say(no_value)})"


def _add_answers(sheet: Sheet) -> None:
    sheet.section(6, "Change one input, and keep the other three")
    looks = [style.LABEL, style.FIGURE, style.RESULT.showing(style.FINE_RATING), style.REMARK]
    sheet.header(7, ["Input", "Now", "Needed", "Remark"], looks)
    peak, trough = (
        formulas.rating_after(f"({OPPONENT}{sign}{_TURN})", OPPONENT, K, SCORE) for sign in "-+"
    )
    several = f"AND({_TURN}>0,{_TARGET}<={peak},{_TARGET}>={trough})"
    surprise = f"({SCORE}-{EXPECTED})"
    out_of_reach = f"MIN({_NEEDED_EXPECTED},1-{_NEEDED_EXPECTED})*{K}<={_TOLERANCE}"
    answers: list[tuple[str, Callable[..., float], list[tuple[str, str]], str]] = [
        (
            "Player's rating",
            solve.for_rating,
            [(several, _say(solve.SEVERAL_RATINGS))],
            f"B{_LADDER_END}",
        ),
        (
            "Opponent's rating",
            solve.for_opponent_rating,
            [
                (f"{K}=0", _any_or_none(solve.ANY_OPPONENT, solve.NO_OPPONENT)),
                (out_of_reach, _say(solve.NO_OPPONENT)),
            ],
            f"{RATING}-{formulas.lead_for(_NEEDED_EXPECTED)}",
        ),
        (
            "K factor",
            solve.for_k,
            [
                (f"{surprise}=0", _any_or_none(solve.ANY_K, solve.NO_K)),
                (f"AND(NOT({_ALREADY_THERE}),{_GAIN}/{surprise}<0)", _say(solve.NO_K)),
            ],
            f"IF({_ALREADY_THERE},0,{_GAIN}/{surprise})",
        ),
        (
            "Score",
            solve.for_score,
            [
                (f"{K}=0", _any_or_none(solve.ANY_SCORE, solve.NO_SCORE)),
                (f"MAX(-{_NEEDED_SCORE},{_NEEDED_SCORE}-1)*{K}>{_TOLERANCE}", _say(solve.NO_SCORE)),
            ],
            f"MAX(0,MIN(1,{_NEEDED_SCORE}))",
        ),
    ]
    cells = (RATING, OPPONENT, K, SCORE)
    values = (FIRST_RATING, FIRST_OPPONENT, FIRST_K, FIRST_SCORE)
    for index, (label, solver, obstacles, text) in enumerate(answers):
        row = 8 + index
        needed = solver(_FIRST_TARGET, *values[:index], *values[index + 1 :])
        verdict = f'IF(LEFT(D{row},3)="No ","None","Many")'
        answer = _when_ready(f'IF(D{row}="",{text},{verdict})', needed, formulas.INVALID_TEXT)
        why_not = _when_ready(formulas.first_of(obstacles, '""'), "")
        sheet.row(row, [label, inputs.charted(cells[index], values[index]), answer, why_not], looks)
    sheet.put("A12", _results_that_reach(), style.MESSAGE)
    sheet.height(12, 24)


def _results_that_reach() -> Formula:
    verdicts = {
        model.LOSS: "Every result reaches the target or better, even a loss.",
        model.DRAW: "A win or a draw reaches the target or better.",
        model.WIN: "Only a win reaches the target or better.",
    }
    cases = [
        (
            f"{formulas.change(K, f'{score:g}', EXPECTED)}>={_GAIN}-{_TOLERANCE}",
            formulas.text(words),
        )
        for score, words in verdicts.items()
    ]
    value = next(
        words
        for score, words in verdicts.items()
        if model.rating_after(FIRST_RATING, FIRST_OPPONENT, FIRST_K, score) >= _FIRST_TARGET
    )
    return _when_ready(
        formulas.first_of(cases, '"No result reaches the target, not even a win."'), value
    )


def _add_difference(sheet: Sheet) -> None:
    sheet.section(14, "From an expected score to a rating lead")
    sheet.entry(15, "Expected score", _FIRST_SHARE, style.INPUT, "Above 0 and below 1")
    sheet.accept_numbers("B15", "Type a number above 0 and below 1, such as 0.75.", "0", "1")
    faults = [(test, formulas.INVALID_TEXT) for test in ("NOT(ISNUMBER(B15))", "OR(B15<=0,B15>=1)")]
    lead = Formula(
        formulas.first_of(faults, formulas.lead_for("B15")), model.lead_for(_FIRST_SHARE)
    )
    sheet.entry(16, "Rating lead", lead, style.RESULT.showing("0.0000"))


def _add_workings(sheet: Sheet) -> None:
    sheet.section(19, "Workings")
    fine = style.FIGURE.showing("0.000000")
    gain = _FIRST_TARGET - FIRST_RATING
    per_k = f"IF({K}=0,0,{_GAIN}/{K})"
    scale = f"{model.SCALE:g}"
    turn = f"2*{scale}*ACOSH(SQRT(MAX(1,{K}*LN(10)/(4*{scale}))))/LN(10)"
    workings = [
        ("Points to gain", f"{_TARGET}-{RATING}", gain, ""),
        ("Expected score needed", f"{SCORE}-{per_k}", FIRST_SCORE - gain / FIRST_K, ""),
        ("Score needed", f"{EXPECTED}+{per_k}", FIRST_EXPECTED + gain / FIRST_K, ""),
        (
            "Lead at which the curve turns",
            turn,
            0,
            "0 unless K is above 695, where a higher rating can end lower",
        ),
    ]
    for row, (label, text, value, hint) in enumerate(workings, 20):
        sheet.entry(row, label, _when_ready(text, value), fine, hint)

    looks = [style.FIGURE, fine, fine]
    sheet.header(_LADDER - 1, ["Step towards the rating", "Guess", "New rating"], looks)
    sheet.put(f"D{_LADDER - 1}", "Each step moves half as far as the one before.", style.HINT)
    guesses = solve.ladder(_FIRST_TARGET, FIRST_OPPONENT, FIRST_K, FIRST_SCORE)
    text = f"{_TARGET}-{formulas.change(K, SCORE, f'{model.DRAW:g}')}"
    for step, guess in enumerate(guesses):
        row = _LADDER + step
        outcome = _when_ready(
            formulas.rating_after(f"B{row}", OPPONENT, K, SCORE),
            model.rating_after(guess, FIRST_OPPONENT, FIRST_K, FIRST_SCORE),
        )
        sheet.row(row, [step, _when_ready(text, guess), outcome], looks)
        text = f"B{row}+SIGN({_TARGET}-C{row})*{K}/2^(A{row}+2)"
