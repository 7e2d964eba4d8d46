"""Cells in the forms that COM gives them to xlwings."""

import pickle
import subprocess
import sys
from pathlib import Path

from tests.support.cases import Error

MISSING = -2147352572
ERROR_CODES = {
    "#N/A": -2146826246,
    "#DIV/0!": -2146826281,
    "#VALUE!": -2146826273,
    "#SPILL!": -2146826243,
    "#CALC!": -2146826238,
}


def as_com(cell):
    if isinstance(cell, list | tuple):
        return tuple(map(as_com, cell))
    return ERROR_CODES[cell] if isinstance(cell, Error) else cell


def through_xlwings(calls):
    done = subprocess.run(
        [sys.executable, "-P", Path(__file__).with_name("com_standin.py")],
        input=pickle.dumps([(name, as_com(arguments)) for name, arguments in calls]),
        capture_output=True,
    )
    assert done.returncode == 0, done.stderr.decode()
    return pickle.loads(done.stdout)
