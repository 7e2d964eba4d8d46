"""An input that is already in memory, under a name, so that it goes wherever a path does."""

import os
from collections import Counter
from collections.abc import Sequence
from typing import Any, Self

from elo_xl.core.problems import InputError


class Held(str):
    content: object  # a file's bytes, or a frame
    is_text: bool  # whose bytes are our own UTF-8

    def __new__(cls, name: str, content: object, is_text: bool = False) -> Self:
        made = super().__new__(cls, name)
        made.content, made.is_text = content, is_text
        return made

    def __reduce__(self) -> tuple[type, tuple[str]]:
        """A result that names it is pickled without the content."""
        return str, (f"{self}",)


def held(given: Any, what: str) -> Any:
    """An open file is read from where it stands, and left open. Anything else stays as it is."""
    if not callable(getattr(given, "read", None)) or _is_frame(given):
        return given
    name = getattr(given, "name", None)
    name = os.fspath(name) if isinstance(name, str | os.PathLike) else f"the file of {what}"
    try:
        data = given.read()
    except (OSError, ValueError) as error:
        raise InputError(f"cannot read {name}: {error}; give its path instead") from None
    if not isinstance(data, str | bytes | bytearray):  # as from pandas' reader of chunks
        return data
    if isinstance(data, str):
        return Held(name, data.encode(errors="replace"), is_text=True)
    return Held(name, bytes(data))


def held_logs(games: object) -> object:
    """A list of paths, open files and frames is several logs."""
    if not (isinstance(games, list | tuple) and games and all(map(_is_log, games))):
        return held(games, "games")
    logs = [held(each, "games") for each in games]
    return each_named(
        [Held(f"frame {n}", each) if _is_frame(each) else each for n, each in enumerate(logs, 1)]
    )


def each_named(logs: Sequence[Any]) -> list[Any]:
    """Those in memory that share a name are numbered."""
    counts = Counter(map(str, logs))
    return [
        Held(f"{log} ({number})", log.content, log.is_text)
        if isinstance(log, Held) and counts[log] > 1
        else log
        for number, log in enumerate(logs, 1)
    ]


def _is_frame(given: object) -> bool:
    return hasattr(type(given), "columns")


def _is_log(given: object) -> bool:
    return isinstance(given, str | os.PathLike) or _is_frame(given) or hasattr(type(given), "read")
