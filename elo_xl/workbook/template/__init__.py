"""The calculator workbook."""

from elo_xl.workbook.lambdas import names
from elo_xl.workbook.template import (
    backwards,
    calculator,
    inputs,
    period,
    results,
    scenarios,
    what_if,
)
from elo_xl.xlsx.sheet import Book


def build() -> Book:
    """Make the workbook. Each module here adds one sheet to it."""
    book = Book("Elo calculator")
    for module in (calculator, results, what_if, scenarios, period, backwards):
        module.add_to(book)
    book.define(inputs.SCORE_CHOICES, "Results!$B$12:$B$14")
    # No cell uses these names, so the sheets work where there is no LAMBDA.
    names.define(book, "ELO.EXPECTED", "ELO.UPDATE")
    return book
