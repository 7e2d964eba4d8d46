"""Writing a file so that nothing is lost: whole or not at all, and never over an input."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from elo_xl.errors import InputError


@contextmanager
def new_file(
    path: Path,
    suffixes: Sequence[str],
    force: bool,
    cure: str = "Mend that, or choose another place with -o.",
    inputs: Sequence[str | None] = (),
) -> Iterator[BinaryIO]:
    """Check the path before any long work, then give it the content only once that is complete."""
    draft = path.parent / f".elo-xl-{os.urandom(6).hex()}.tmp"
    try:
        _check(path, suffixes, force, inputs)
        with draft.open("xb") as stream:
            yield stream
        _check(path, suffixes, force, inputs)
        draft.replace(path)
    except OSError as error:
        cause = error.strerror
        if isinstance(error, PermissionError):
            cause = "it is open in another program, or protected"
        elif isinstance(error, FileNotFoundError | NotADirectoryError):
            cause = f"there is no folder {path.parent}"
        raise InputError(f"cannot write {path}: {cause}. {cure}") from None
    finally:
        with suppress(OSError):
            draft.unlink()


def _check(path: Path, suffixes: Sequence[str], force: bool, inputs: Sequence[str | None]) -> None:
    if path.is_dir():
        raise InputError(f"{path} is a folder. Give -o a file name that ends in {suffixes[0]}.")
    if path.suffix.lower() not in suffixes:
        raise InputError(f"cannot write {path}: the name must end in {' or '.join(suffixes)}.")
    if not path.exists():
        return
    if any(name and os.path.exists(name) and path.samefile(name) for name in inputs):
        raise InputError(f"{path} is an input, which is never changed. Choose a new name with -o.")
    if not force:
        raise InputError(f"{path} exists. Choose another name with -o, or replace it with --force.")
    path.open("r+b").close()  # a rename alone would replace a read-only file
