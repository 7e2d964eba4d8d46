"""What a cell of a sheet holds: an error, a serial date, or a value that has a text."""

import re
import sys
from datetime import date, datetime, time, timedelta
from decimal import Decimal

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
    """The Excel error that a cell holds, if any."""
    if isinstance(cell, str):
        return cell if _ERROR_TEXT.fullmatch(cell) else None
    if isinstance(cell, int) and 2000 <= cell - _COM_ERROR_BASE < 2100:
        return _ERROR_NAMES.get(cell - _COM_ERROR_BASE, "#UNKNOWN!")
    return None


def serial_of(moment: date | time) -> float:
    if isinstance(moment, time):
        moment = datetime.combine(DAY_ZERO, moment)
    elif not isinstance(moment, datetime):
        moment = datetime.combine(moment, time())
    return (moment.replace(tzinfo=None) - DAY_ZERO) / timedelta(days=1)


def moment_of(serial: float) -> datetime:
    return DAY_ZERO + timedelta(seconds=excel_round(serial * SECONDS_A_DAY, 0))


def text_of(cell: object) -> str:
    """A cell as a CSV file would hold it, so that one reader serves ranges and files."""
    if isinstance(cell, str):
        return cell
    if cell is None:
        return ""
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, datetime | float) and cell != cell:  # NaT and NaN
        return ""
    if isinstance(cell, datetime):
        moment = min(cell.replace(tzinfo=None), _LAST_SECOND) + _HALF_SECOND
        return moment.isoformat(" ", "seconds") + (cell.strftime("%z") if cell.utcoffset() else "")
    if isinstance(cell, timedelta):
        minutes, seconds = divmod(round(cell.total_seconds(), 3), 60)
        return "{}:{:02}:".format(*divmod(int(minutes), 60)) + f"{seconds:06.3f}".removesuffix(
            ".000"
        )
    if isinstance(cell, float):
        return general(cell)
    if isinstance(cell, int):
        return error_in(cell) or str(cell)
    return _text_of_other(cell)


def _text_of_other(cell: object) -> str:
    """Values that only a Python program passes. Their library is loaded if there are any."""
    numpy, pandas = sys.modules.get("numpy"), sys.modules.get("pandas")
    if (pandas and cell is pandas.NA) or (isinstance(cell, Decimal) and cell.is_nan()):
        return ""
    if numpy and isinstance(cell, numpy.generic):
        if cell.dtype.kind == "f":
            return text_of(float(str(cell)))  # 0.1 in 32 bits is not 0.100000001490116
        if cell.dtype.kind in "mM" and cell.dtype.name.endswith("[ns]"):
            cell = cell.astype(f"{cell.dtype.kind}8[us]")  # or item() gives a count
        return text_of(cell.item())
    if numpy and isinstance(cell, numpy.ndarray) and cell is numpy.ma.masked:
        return ""
    if isinstance(cell, bytes):
        return cell.decode("utf-8", "backslashreplace")
    return str(cell)
