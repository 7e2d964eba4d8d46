"""Names, figures, days and addresses, as a page shows them."""

from datetime import date
from typing import NamedTuple
from urllib.parse import quote

from elo_xl.core.numbers import excel_round


class Person(NamedTuple):
    name: str
    address: str = ""  # of their page, if they have one


class Figures:
    """Ratings have the one decimal that `rate` prints, unless they are kept whole."""

    def __init__(self, rounding: int | None) -> None:
        self.digits = 0 if rounding == 0 else 1

    def __call__(self, value: float, is_signed: bool = False) -> str:
        shown = excel_round(value, self.digits)
        sign = "−" if shown < 0 else "+" * (is_signed and shown > 0)
        return f"{sign}{abs(shown):.{self.digits}f}"


def day_text(ordinal: int) -> str:
    day = date.fromordinal(ordinal)
    return f"{day.day} {day.ctime()[4:7]} {day.year}"  # ctime is English in every locale


def address(table: str, player: str = "") -> str:
    """By name, so that it still works when the page is written again."""
    parts = {"table": table, "player": player} if table or player else {}
    pairs = (f"{name}={quote(value, safe='')}" for name, value in parts.items() if value)
    return "#" + ("&".join(pairs) or "table=")
