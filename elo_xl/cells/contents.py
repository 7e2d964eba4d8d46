"""What a cell of a sheet holds: an error, a serial date, or a value that has a text."""

import re
import sys
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import Any

from elo_xl.core.moments import DAY_ZERO, SECONDS_A_DAY
from elo_xl.core.numbers import excel_round, general

NOT_AVAILABLE = "#N/A"
OVERFLOW = "#NUM!"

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
    r"#(N/A|NAME\?|DIV/0!|GETTING_DATA|"
    r"(NULL|VALUE|REF|NUM|SPILL|CALC|FIELD|BLOCKED|CONNECT|BUSY|UNKNOWN|PYTHON|ERROR)!)|Err:5\d\d"
)

# Excel believes in 29 February 1900, so its serial numbers are off by one before this one.
FIRST_TRUE_SERIAL = 61
_LAST_SECOND = datetime.max.replace(microsecond=0)
_HALF_SECOND = timedelta(seconds=0.5)


def error_in(cell: object) -> str | None:
    """Give the Excel error that a cell holds, such as #N/A, or None."""
    if isinstance(cell, str):
        return cell if _ERROR_TEXT.fullmatch(cell) else None
    if isinstance(cell, int) and 2000 <= cell - _COM_ERROR_BASE < 2100:
        return _ERROR_NAMES.get(cell - _COM_ERROR_BASE, "#UNKNOWN!")
    return None


def serial_of(moment: date | time) -> float:
    """Give the number by which a spreadsheet stores a date or a time."""
    if isinstance(moment, time):
        moment = datetime.combine(DAY_ZERO, moment)
    elif not isinstance(moment, datetime):
        moment = datetime.combine(moment, time())
    return (moment.replace(tzinfo=None) - DAY_ZERO) / timedelta(days=1)


def moment_of(serial: float) -> datetime:
    """Give the date and time of a spreadsheet's serial number, to the second."""
    return DAY_ZERO + timedelta(seconds=excel_round(serial * SECONDS_A_DAY, 0))


def text_of(cell: object) -> str:
    """Give a cell as a CSV file would hold it, so that one reader serves ranges and files."""
    if isinstance(cell, str):
        return cell
    if cell is None:
        return ""
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, datetime | float) and cell != cell:  # NaT and NaN
        return ""
    if isinstance(cell, datetime):
        return _text_of_moment(cell)
    if isinstance(cell, timedelta):
        return _text_of_duration(cell)
    if isinstance(cell, float):
        return general(cell)
    if isinstance(cell, int):
        return error_in(cell) or str(cell)
    return _text_of_other(cell)


def _text_of_moment(moment: datetime) -> str:
    """Write a moment to the nearest second, with its offset from UTC if that is not zero."""
    without_zone = min(
        moment.replace(tzinfo=None), _LAST_SECOND
    )  # so that rounding cannot overflow
    text = (without_zone + _HALF_SECOND).isoformat(" ", "seconds")
    return text + moment.strftime("%z") if moment.utcoffset() else text


def _text_of_duration(duration: timedelta) -> str:
    """Write a length of time like 1:02:03, with thousandths of a second if it has any."""
    minutes, seconds = divmod(round(duration.total_seconds(), 3), 60)
    hours, minutes = divmod(int(minutes), 60)
    return f"{hours}:{minutes:02}:{seconds:06.3f}".removesuffix(".000")


def _text_of_other(cell: object) -> str:
    """Give the text of a less usual value, such as a date, bytes or a number of numpy's.

    The missing values of numpy, pandas and Decimal give a blank.
    """
    # If there are values of these libraries, they are loaded, so we never import them.
    numpy = sys.modules.get("numpy")
    pandas = sys.modules.get("pandas")
    if pandas and cell is pandas.NA:
        return ""
    if isinstance(cell, Decimal) and cell.is_nan():
        return ""
    if numpy and isinstance(cell, numpy.generic):
        return text_of(_from_numpy(cell))
    if numpy and isinstance(cell, numpy.ndarray) and cell is numpy.ma.masked:
        return ""
    if isinstance(cell, bytes):
        return cell.decode("utf-8", "backslashreplace")
    return str(cell)


def _from_numpy(scalar: Any) -> object:
    """Give Python's own value for one of numpy's."""
    kind = scalar.dtype.kind
    if kind == "f":
        return float(str(scalar))  # 0.1 in 32 bits is not 0.100000001490116
    is_a_time = kind in "mM"  # numpy's codes for timedelta64 and datetime64
    if is_a_time and scalar.dtype.name.endswith("[ns]"):
        scalar = scalar.astype(f"{kind}8[us]")  # of nanoseconds, item() would give a count
    return scalar.item()
