"""Making the add-in from the installed xlwings, whose VBA names the DLL of its own version."""

import re
import sys
import tempfile
from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path
from typing import BinaryIO
from xml.etree import ElementTree
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from pyopenvba import ExcelFile

from elo_xl.core.cures import Mend
from elo_xl.core.problems import InputError
from elo_xl.excel.addin import FILE_NAME, FUNCTIONS_MODULE, PROJECT_NAME, wrappers

INTERPRETER = "INTERPRETER_WIN"
_SETTINGS_PART = "xl/worksheets/sheet1.xml"


def build(stream: BinaryIO, extra_settings: Mapping[str, str] | None = None) -> None:
    """Write xlwings' template for an add-in to the stream, with our code and settings."""
    with tempfile.TemporaryDirectory() as folder:
        draft = Path(folder, FILE_NAME)
        with _template() as addin:
            _add_code(addin)
            addin.save(draft)
        settings = {**_settings(), **(extra_settings or {})}
        with ZipFile(draft) as source, ZipFile(stream, "w", ZIP_DEFLATED) as target:
            for name in source.namelist():
                target.writestr(name, _with_settings(name, source.read(name), settings))


def settings_in(path: Path) -> dict[str, str]:
    """Give the settings of an add-in that `build` made. Any other file has none."""
    try:
        with ZipFile(path) as package:
            rows = ElementTree.fromstring(package.read(_SETTINGS_PART)).findall(".//{*}row")
    except (BadZipFile, KeyError, ElementTree.ParseError):
        return {}
    settings = {}
    for row in rows:
        if len(row) == 2:
            name, value = ("".join(cell.itertext()) for cell in row)
            settings[name] = value
    return settings if settings.get("UDF MODULES") == FUNCTIONS_MODULE else {}


def is_current(path: Path) -> bool:
    """Say whether an add-in has the code that `build` would give it now."""
    with (
        ExcelFile(path) as built,
        _template() as new,
    ):
        _add_code(new)
        return bool(built.vba_modules() == new.vba_modules())


def _template() -> ExcelFile:
    """Open the sample add-in that comes with xlwings."""
    return ExcelFile(str(files("xlwings") / "quickstart_addin.xlam"))


def _adapted_engine(engine: str) -> str:
    """Give xlwings' own VBA module, changed to serve this add-in."""
    # EloBridge has its own GetConfig, which reads the sheet named after the project.
    engine = _replaced(r"\nFunction GetConfig\(.*?\nEnd Function", "", engine)
    # There may be no active workbook, and its name would go into the command that starts Python.
    engine = engine.replace("ActiveWorkbook", "ThisWorkbook")
    # Without -P, a .py file in the working folder could be imported in place of a real module.
    engine = _replaced('(tail = " -B) -c', r"\1 -P -c", engine)
    engine = _replaced('(Const PROJECT_NAME As String = )"myaddin"', rf'\1"{PROJECT_NAME}"', engine)
    # Private, so that its procedures do not stand beside those of xlwings' own add-in.
    return _replaced('(Attribute VB_Name = "xlwings")', r"\1\nOption Private Module", engine)


def _add_code(addin: ExcelFile) -> None:
    """Put our VBA into the template, in place of its sample."""
    addin.set_module("xlwings", _crlf(_adapted_engine(addin.get_module("xlwings"))))
    here = files(__package__)
    events = (here / "ThisWorkbook.cls").read_text()
    addin.set_module("ThisWorkbook", _crlf(addin.get_module("ThisWorkbook") + events))
    project = addin.vba_project()
    project.delete_module("Module1")
    project.add_module("EloBridge", _crlf((here / "EloBridge.bas").read_text()))
    project.add_module("EloFunctions", _crlf(wrappers.functions_module()))
    project.add_module("EloHelp", _crlf(wrappers.help_module()))


def _settings() -> dict[str, str]:
    """Give the add-in's xlwings settings, which make it call our functions in this Python."""
    return {
        "DEBUG UDFS": "0",
        "SHOW CONSOLE": "0",
        "USE UDF SERVER": "0",
        "ADD_WORKBOOK_TO_PYTHONPATH": "false",
        "UDF MODULES": FUNCTIONS_MODULE,
        INTERPRETER: sys.executable,
    }


def _with_settings(name: str, part: bytes, settings: Mapping[str, str]) -> bytes:
    """Give the bytes of one file in the add-in's zip, with our settings written in.

    workbook.xml gets our name for the settings sheet, and that sheet gets a row for each setting.
    Any other file is given back as it is.
    """
    if name == "xl/workbook.xml":
        # The template's picture resolution is outside what the schema allows.
        xml = re.sub(' defaultImageDpi="32767"', "", part.decode())
        return _replaced('"_myaddin.conf"', f'"{PROJECT_NAME}.conf"', xml).encode()
    if name != _SETTINGS_PART:
        return part
    rows = "".join(
        f'<row r="{row}">{_text_cell(f"A{row}", key)}{_text_cell(f"B{row}", value)}</row>'
        for row, (key, value) in enumerate(settings.items(), 1)
    )
    dimension = f'<dimension ref="A1:B{len(settings)}"'
    xml = _replaced('<dimension ref="[^"]*"', dimension, part.decode())
    # A path's backslashes must not be taken for references to groups.
    data = f"<sheetData>{rows}</sheetData>".replace("\\", r"\\")
    return _replaced("<sheetData>.*</sheetData>", data, xml).encode()


def _text_cell(address: str, text: str) -> str:
    return f'<c r="{address}" t="inlineStr"><is><t>{escape(text)}</t></is></c>'


def _replaced(pattern: str, replacement: str, source: str) -> str:
    """Replace a pattern in text from xlwings' sample add-in. Refuse unless it is there once."""
    result, count = re.subn(pattern, replacement, source, flags=re.DOTALL)
    if count != 1:
        raise InputError(
            "this version of xlwings lays out its add-in in a way that elo_xl does not know.",
            cures=[Mend("install one that it does, with python -m pip install xlwings==0.37.8")],
        )
    return result


def _crlf(source: str) -> str:
    """Give VBA source with the Windows line endings that it is stored with."""
    return re.sub("\r?\n", "\r\n", source)
