"""Reaching the functions as the add-in does: through xlwings' DLL and COM server. Windows only."""

import ctypes
import struct
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from typing import Any

from elo_xl.excel.addin import FUNCTIONS_MODULE

# What the DLL is asked to do with the server.
_START = 1
_STOP = -1


class _Variant(ctypes.Structure):
    """COM's VARIANT, in which the DLL gives the server, or else an error's text."""

    _fields_ = (("kind", ctypes.c_ushort * 4), ("value", ctypes.c_void_p * 2))


def dll_name(bits: int) -> str:
    return f"xlwings{bits}-{version('xlwings')}.dll"


def find_dll(bits: int) -> Path | None:
    """Look for the DLL where the VBA does: beside the interpreter, and one folder up."""
    places = (folder / dll_name(bits) for folder in Path(sys.executable).parents[:2])
    return next((place for place in places if place.exists()), None)


@contextmanager
def connected(command: str | None = None) -> Iterator[Any]:
    """Start the COM server, give it, and stop it afterwards. `command` replaces the usual one."""
    import pythoncom
    from win32com.client import dynamic

    serve = "import xlwings; xlwings.serve('$(CLSID)')"
    command = command or f'cmd.exe /K ""{sys.executable}" -B -c "{serve}""'
    line = command.encode("mbcs")
    bits = struct.calcsize("P") * 8
    load_dll = vars(ctypes)["WinDLL"]  # which mypy knows only on Windows
    dll = load_dll(str(find_dll(bits)))
    result = _Variant()
    if dll.XLPyDLLActivateAuto(ctypes.byref(result), line, _START):
        raise OSError(ctypes.wstring_at(result.value[0]))
    try:
        com_object = pythoncom.ObjectFromAddress(result.value[0], pythoncom.IID_IDispatch)
        yield dynamic.Dispatch(com_object)
    finally:
        dll.XLPyDLLActivateAuto(ctypes.byref(_Variant()), line, _STOP)


if __name__ == "__main__":
    with connected() as server:
        print(server.CallUDF(FUNCTIONS_MODULE, "ELO_UPDATE", (1600.0, 1800.0, 32.0, 1.0)))
