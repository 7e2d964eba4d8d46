"""Runs calls through xlwings' own Windows code on any system, over a stand-in for pywin32.

Standard input holds pickled (function, arguments) pairs, and standard output gets the answers.
It is a program of its own, because it makes xlwings believe that this is Windows.
"""

import asyncio  # noqa: F401  these must load while the platform is still the real one
import ctypes
import datetime
import io
import pickle
import sys
import types
from unittest.mock import MagicMock

import numpy.linalg  # noqa: F401

PYWIN32 = (
    "pythoncom pywintypes win32api win32con win32event win32gui win32process win32timezone "
    "win32com win32com.client win32com.server win32com.server.dispatcher win32com.server.policy "
    "win32com.server.util"
)


def pretend_to_be_windows():
    for name in PYWIN32.split():
        sys.modules[name] = MagicMock(name=name)
    for name in ("pandas", "matplotlib", "PIL", "polars"):
        sys.modules[name] = None
    sys.modules["pywintypes"].TimeType = datetime.datetime
    sys.modules["win32com"].server.util.unwrap.side_effect = ValueError
    client = sys.modules["win32com"].client = sys.modules["win32com.client"]
    for name in ("CDispatch", "CoClassBaseClass", "DispatchBaseClass"):
        setattr(client, name, type(name, (), {}))
    sys.modules["pythoncom"].__file__ = "pythoncom.dll"
    ctypes.oledll = ctypes.windll = ctypes.PyDLL = MagicMock()
    sys.platform = "win32"


def main():
    calls = pickle.load(sys.stdin.buffer)
    if sys.platform != "win32":
        pretend_to_be_windows()
    from xlwings import com_server, udfs

    from elo_xl import udfs as ours

    def imported(_):
        vba = io.StringIO()
        udfs.generate_vba_wrapper("elo_xl.udfs", ours, vba, types.SimpleNamespace(Name="a.xlsm"))
        return vba.getvalue(), {n: f.__xlfunc__ for n, f in vars(ours).items() if n[:4] == "ELO_"}

    server = com_server.XLPython()
    answers = [
        imported(arguments) if name == "import" else server.CallUDF("elo_xl.udfs", name, arguments)
        for name, arguments in calls
    ]
    pickle.dump(answers, sys.stdout.buffer)


if __name__ == "__main__":
    main()
