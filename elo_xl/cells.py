"""Excel's ways with values: what COUNT counts, ROUND, comparison, dates and broadcasting."""

import re
from collections.abc import Callable, Sequence
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from typing import Any

from elo_xl.model import as_finite

Grid = Sequence[Sequence[Any]]

MAX_ROWS = 1_048_576
NOT_AVAILABLE = "#N/A"
OVERFLOW = "#NUM!"
SECONDS_A_DAY = 86_400
# Dashes as word processors set them, and the wide digits and letters of East Asian keyboards.
AS_ASCII = str.maketrans("‐‑–—−", "-----") | {0xFEE0 + code: code for code in range(0x21, 0x7F)}

# COM delivers an error cell as this integer plus Excel's error number. Real numbers are floats.
_COM_ERROR_BASE = -2146828288
_ERROR_NAMES = {
    2000: "#NULL!",
    2007: "#DIV/0!",
    2015: "#VALUE!",
    2023: "#REF!",
    2029: "#NAME?",
    2036: OVERFLOW,
    2042: NOT_AVAILABLE,
    2045: "#SPILL!",
    2050: "#CALC!",
}
_ERROR_TEXT = re.compile(
    r"#(N/A|NV|NAME\?|DIV/0!|GETTING_DATA|"
    r"(NULL|VALUE|REF|NUM|SPILL|CALC|FIELD|BLOCKED|CONNECT|BUSY|UNKNOWN|PYTHON|ERROR)!)|Err:5\d\d"
)

_DAY_ZERO = datetime(1899, 12, 30)
# Excel believes in 29 February 1900, so its serial numbers are off by one before this one.
FIRST_TRUE_SERIAL = 61
_LAST_SECOND = datetime.max.replace(microsecond=0)
_HALF_SECOND = timedelta(seconds=0.5)
_TYPED_NUMBER = re.compile(r"[+-]?(\d+([.,]\d*)?|[.,]\d+)([eE][+-]?\d+)?", re.ASCII)
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")
_HALF_AWAY = Context(prec=20, rounding=ROUND_HALF_UP)


class Omitted:
    """An argument that was left out, which is not the same as a blank cell."""

    def __repr__(self) -> str:
        return "OMITTED"


OMITTED = Omitted()


def error_in(cell: object) -> str | None:
    """The Excel error that a cell holds, if any."""
    if isinstance(cell, str):
        return cell if _ERROR_TEXT.fullmatch(cell) else None
    if isinstance(cell, int) and 2000 <= cell - _COM_ERROR_BASE < 2100:
        return _ERROR_NAMES.get(cell - _COM_ERROR_BASE, "#UNKNOWN!")
    return None


def is_blank(cell: object) -> bool:
    return cell is None or (isinstance(cell, str) and not cell.strip())


def number_in(cell: object) -> float | None:
    """The number that COUNT would count in a cell: dates do, text and booleans do not."""
    if isinstance(cell, date | time):
        return serial_of(cell)
    return None if error_in(cell) else as_finite(cell)


def serial_of(moment: date | time) -> float:
    if isinstance(moment, time):
        moment = datetime.combine(_DAY_ZERO, moment)
    elif not isinstance(moment, datetime):
        moment = datetime.combine(moment, time())
    return (moment.replace(tzinfo=None) - _DAY_ZERO) / timedelta(days=1)


def moment_of(serial: float) -> datetime:
    return _DAY_ZERO + timedelta(seconds=excel_round(serial * SECONDS_A_DAY, 0))


def general(number: float) -> str:
    """The 15 significant digits that Excel shows, compares and rounds."""
    return f"{number + 0.0:.15g}"


def as_compared(number: float) -> float:
    return float(general(number))


def excel_round(number: float, digits: float) -> float:
    """ROUND: 15 significant digits first, then half away from zero, and no negative zero."""
    shown = Decimal(general(number))
    places = int(max(-400, min(400, digits)))
    if shown.is_finite() and shown.adjusted() + places < 15:
        shown = shown.quantize(Decimal(1).scaleb(-places), context=_HALF_AWAY)
    return float(shown) + 0.0


def grid_of(argument: object) -> Grid:
    """Any argument as rows of cells. A flat list is a column."""
    if not isinstance(argument, list | tuple):
        return [[argument]]
    return [(row if isinstance(row, list | tuple) else [row]) or [None] for row in argument or [[]]]


def broadcast(function: Callable[..., object], *arguments: object) -> Any:
    """Apply a function of cells to ranges, as Excel does.

    A single row or column repeats to fill the result, and a range that is too short is padded
    with #N/A.
    """
    grids = [grid_of(argument) for argument in arguments]
    height = max(map(len, grids))
    width = max(len(row) for grid in grids for row in grid)
    stretched = [_stretch(grid, height, [NOT_AVAILABLE]) for grid in grids]
    result = [
        list(map(function, *(_stretch(row, width, NOT_AVAILABLE) for row in rows)))
        for rows in zip(*stretched, strict=True)
    ]
    return result[0][0] if height == width == 1 else result


def _stretch(items: Sequence[Any], length: int, padding: object) -> Sequence[Any]:
    if len(items) == length:
        return items
    if len(items) == 1:
        return [items[0]] * length
    return [*items, *[padding] * (length - len(items))]


def text_of(cell: object) -> str:
    """A cell as a CSV file would hold it, so that one reader serves ranges and files."""
    if isinstance(cell, str):
        return cell
    if cell is None:
        return ""
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, datetime):
        return (min(cell.replace(tzinfo=None), _LAST_SECOND) + _HALF_SECOND).isoformat(
            " ", "seconds"
        )
    if isinstance(cell, timedelta):
        return "{}:{:02}:00".format(*divmod(round(cell / timedelta(minutes=1)), 60))
    if isinstance(cell, float):
        return general(cell)
    return error_in(cell) or str(cell)


def number_from_text(text: str) -> float | None:
    """A typed number, with a point or a comma as its decimal mark. 1,500 could be two numbers."""
    text = text.strip().translate(AS_ASCII)
    if not _TYPED_NUMBER.fullmatch(text) or _THOUSANDS.fullmatch(text):
        return None
    return as_finite(float(text.replace(",", ".")))


def letter(column: int) -> str:
    return (letter(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def column_at(letters: str) -> int:
    return (column_at(letters[:-1]) + 1) * 26 + ord(letters[-1]) - ord("A") if letters else -1
