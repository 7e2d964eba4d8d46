"""Writing a file so that nothing is lost: whole or not at all, and never over an input."""

import errno
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from elo_xl.core.cures import ChangeRule, Cure, Mend, Suggestion
from elo_xl.core.problems import InputError

_USUAL_CURES = (Mend("mend that"), Mend("choose another place"))


@contextmanager
def new_file(
    path: Path,
    suffixes: Sequence[str],
    force: bool,
    cures: Sequence[Cure] = _USUAL_CURES,
    inputs: Sequence[str | None] = (),
) -> Iterator[BinaryIO]:
    """Give a stream to write to, which becomes the file at `path` only if the block ends well.

    The path is refused at the start, before any long work, if it does not end in one of the
    `suffixes`, is one of the `inputs`, or exists and `force` is off. The `cures` are the advice to
    give if the system refuses to write.
    """
    draft = path.parent / f".elo-xl-{os.urandom(6).hex()}.tmp"
    try:
        _check_path(path, suffixes, force, inputs)
        with draft.open("xb") as stream, _lxml_failures_as_os_errors():
            yield stream
        _check_path(path, suffixes, force, inputs)  # a file may have appeared in the meantime
        draft.replace(path)
    except OSError as error:
        raise InputError(f"cannot write {path}: {_cause_of(error, path)}.", cures=cures) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def _cause_of(error: OSError, path: Path) -> str | None:
    """Say in a user's words why the system refused to write."""
    if isinstance(error, PermissionError):
        return "it is open in another program, or protected"
    if isinstance(error, FileNotFoundError | NotADirectoryError):
        return f"there is no folder {path.parent}"
    return error.strerror


@contextmanager
def _lxml_failures_as_os_errors() -> Iterator[None]:
    """Turn lxml's failures to write, such as "IO_ENOSPC", into the usual OSError.

    openpyxl writes through lxml if that is installed.
    """
    try:
        yield
    except Exception as error:
        class_name = type(error).__name__
        if class_name == "ParseError":  # lxml does not report that its last write failed
            raise OSError(errno.EIO, "a temporary file was cut short, as on a full disk") from error
        if class_name != "SerialisationError" or not str(error).startswith("IO_"):
            raise
        errno_name = str(error).removeprefix("IO_")
        number = getattr(errno, errno_name, errno.EIO)
        raise OSError(number, os.strerror(number)) from error


def _check_path(
    path: Path, suffixes: Sequence[str], force: bool, inputs: Sequence[str | None]
) -> None:
    """Refuse a path that cannot be written, or whose file must not be replaced."""
    if path.is_dir():
        cure = Mend(f"give a file name that ends in {suffixes[0]}")
        raise InputError(f"{path} is a folder.", cures=[cure])
    if path.suffix.lower() not in suffixes:
        raise InputError(f"cannot write {path}: the name must end in {' or '.join(suffixes)}.")
    if not path.exists():
        return
    if any(_is_same_file(name, path) for name in inputs if name):
        cure = Mend("choose a new name")
        raise InputError(f"{path} is an input, which is never changed.", cures=[cure])
    if not force:
        cures = [Mend("choose another name"), Suggestion(ChangeRule("replace it with", "force"))]
        raise InputError(f"{path} exists.", cures=cures)
    path.open("r+b").close()  # a rename alone would replace a read-only file


def _is_same_file(input_name: str, path: Path) -> bool:
    """Say whether an input is the file at this path. The name "-" is the standard input."""
    is_standard_input = input_name == "-"
    if is_standard_input and sys.stdin is None:
        return False
    try:
        source = sys.stdin.fileno() if is_standard_input else input_name
        return os.path.samestat(os.stat(source), path.stat())
    except OSError:  # the reader explains an input that is not there
        return False
