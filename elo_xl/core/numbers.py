"""Numbers as people type them, and as a spreadsheet shows, compares and rounds them."""

import re
from decimal import ROUND_HALF_UP, Context, Decimal

from elo_xl.core.model import as_finite

_DASHES = str.maketrans("‐‑–—−", "-----")  # as word processors set them
_WIDE = {0xFEE0 + code: code for code in range(0x21, 0x7F)}  # as East Asian keyboards type them
AS_ASCII = _DASHES | _WIDE  # a table for str.translate
_TYPED_NUMBER = re.compile(r"[+-]?(\d+([.,]\d*)?|[.,]\d+)([eE][+-]?\d+)?", re.ASCII)
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")
_HALF_AWAY = Context(prec=20, rounding=ROUND_HALF_UP)


def general(number: float) -> str:
    """Write a number to the 15 significant digits that Excel shows, compares and rounds."""
    return f"{number + 0.0:.15g}"  # adding zero ends a negative zero


def as_compared(number: float) -> float:
    """Give a number as Excel compares it: to 15 significant digits."""
    return float(general(number))


def excel_round(number: float, digits: float) -> float:
    """Round as ROUND does: to 15 significant digits, then half away from zero, never to -0."""
    shown = Decimal(general(number))
    places = int(max(-400, min(400, digits)))  # no float has digits beyond these
    has_digits_to_drop = shown.is_finite() and shown.adjusted() + places < 15
    if has_digits_to_drop:
        shown = shown.quantize(Decimal(1).scaleb(-places), context=_HALF_AWAY)
    return float(shown) + 0.0


def number_from_text(text: str) -> float | None:
    """Read a typed number, whose decimal mark is a point or a comma, or give None.

    Text such as 1,500 also gives None, as it could be either of two numbers.
    """
    text = text.strip().translate(AS_ASCII)
    if not _TYPED_NUMBER.fullmatch(text) or _THOUSANDS.fullmatch(text):
        return None
    return as_finite(float(text.replace(",", ".")))
