"""Putting the add-in where Excel loads it, and taking it away. Only files are touched."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from elo_xl.core.cures import Mend
from elo_xl.core.problems import InputError
from elo_xl.excel.addin import ELSEWHERE, FILE_NAME
from elo_xl.excel.addin.build import build, settings_in
from elo_xl.output.files import new_file

_FOLDERS_MADE = "FOLDERS MADE BY INSTALL"


def installed_path() -> Path:
    """In XLSTART, which Excel loads and trusts with no registry entry."""
    if sys.platform != "win32":
        raise InputError(ELSEWHERE)
    else:
        return Path(os.environ["APPDATA"], "Microsoft", "Excel", "XLSTART", FILE_NAME)


def install(path: Path, force: bool) -> None:
    if path.exists() and not force:
        raise InputError(f"{path} exists. Close Excel, then replace it with --force.")
    made = _folders_made(path) if path.exists() else sum(not up.exists() for up in path.parents)
    with suppress(OSError):  # new_file explains a folder that is not there
        path.parent.mkdir(parents=True, exist_ok=True)
    with new_file(path, [".xlam"], force, [Mend("close Excel and try again")]) as stream:
        build(stream, {_FOLDERS_MADE: str(made)})


def remove(path: Path) -> bool:
    """Whether there was an add-in to remove."""
    if not path.exists():
        return False
    try:
        if not settings_in(path):
            raise InputError(f"{path} was not made by elo-xl, so it stays. Delete it yourself.")
        made = _folders_made(path)
        path.unlink()
    except OSError as error:
        raise InputError(f"cannot remove {path}: {error.strerror}. Close Excel first.") from None
    with suppress(OSError):  # a folder that has been put to other use stays
        for folder in path.parents[:made]:
            folder.rmdir()
    return True


def _folders_made(path: Path) -> int:
    return int(settings_in(path).get(_FOLDERS_MADE, 0))
