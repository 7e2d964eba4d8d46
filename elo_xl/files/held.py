"""An input that is already in memory, under a name, so that it goes wherever a path does."""

import os
from collections import Counter
from collections.abc import Sequence
from typing import Any, Self

from elo_xl.core.cures import Mend
from elo_xl.core.problems import InputError


class Held(str):
    """The name of an input, which carries its content."""

    content: object  # a file's bytes, or a frame
    is_text: bool  # whose bytes are our own UTF-8

    def __new__(cls, name: str, content: object, is_text: bool = False) -> Self:
        instance = super().__new__(cls, name)
        instance.content = content
        instance.is_text = is_text
        return instance

    def __reduce__(self) -> tuple[type, tuple[str]]:
        """Pickle only the name, so that a result that names its input stays small."""
        return str, (f"{self}",)


def held(given: Any, what: str) -> Any:
    """Read an open file from where it stands, and give it as a Held: a name with its content.

    The file is left open. Anything that is no open file is given back as it is. `what` it holds,
    such as "games", names a nameless file.
    """
    is_open_file = callable(getattr(given, "read", None)) and not _is_frame(given)
    if not is_open_file:
        return given
    path = getattr(given, "name", None)
    name = os.fspath(path) if isinstance(path, str | os.PathLike) else f"the file of {what}"
    try:
        data = given.read()
    except (OSError, ValueError) as error:
        cure = Mend("give its path instead")
        raise InputError(f"cannot read {name}: {error}", cures=[cure]) from None
    if isinstance(data, str):
        return Held(name, data.encode(errors="replace"), is_text=True)
    if isinstance(data, bytes | bytearray):
        return Held(name, bytes(data))
    return data  # as the frame that pandas' reader of chunks gives


def held_logs(games: object) -> object:
    """Give the games that a program passed, with any open file read into memory.

    A list of paths, open files and data frames is several logs, and each of those in memory gets a
    name of its own. Anything else is one log.
    """
    if not isinstance(games, list | tuple) or not games or not all(map(_is_log, games)):
        return held(games, "games")
    logs = []
    for number, given in enumerate(games, 1):
        log = held(given, "games")
        logs.append(Held(f"frame {number}", log) if _is_frame(log) else log)
    return each_named(logs)


def each_named(logs: Sequence[Any]) -> list[Any]:
    """Give the logs, with a number added to the names of those in memory that share a name.

    Two called "a.csv" become "a.csv (1)" and "a.csv (2)", so that a message can tell them apart.
    """
    counts = Counter(map(str, logs))
    named = []
    for number, log in enumerate(logs, 1):
        if isinstance(log, Held) and counts[log] > 1:
            named.append(Held(f"{log} ({number})", log.content, log.is_text))
        else:
            named.append(log)
    return named


def _is_frame(given: object) -> bool:
    return hasattr(type(given), "columns")


def _is_log(given: object) -> bool:
    """Tell whether a value is a whole log, and not a row: a path, a frame or an open file."""
    return isinstance(given, str | os.PathLike) or _is_frame(given) or hasattr(type(given), "read")
