"""JSON, JSON Lines and dictionaries as rows. An object's keys are the headers."""

import json
import sys
from collections.abc import Collection, Iterable, Iterator, Mapping, Set
from functools import cache
from itertools import islice
from typing import Any, TextIO
from zlib import crc32

from elo_xl.cells.contents import text_of
from elo_xl.cells.table import LEFT_OUT, MOST_COLUMNS, Row, Table, refuse_past_limit
from elo_xl.core.cures import Mend
from elo_xl.core.games import MOST_SIDES
from elo_xl.core.problems import InputError
from elo_xl.values.header import lists_people

_LONGEST_VALUE = 200  # arenas keep whole conversations beside their votes
_ONE_OBJECT_A_GAME = Mend("give one object a game")


def table_in(lines: TextIO) -> Table:
    """Give the table of a file of JSON or of JSON Lines."""
    try:
        return table_of_records(_items(lines), "the JSON")
    except RecursionError:
        cure = Mend("give one flat object a game")
        raise InputError("the JSON is nested too deeply", cures=[cure]) from None


def _items(lines: TextIO) -> Iterable[Any]:
    """Give the JSON values that stand for games: one a line, or those of the file's one list.

    Refuse a file that is not valid JSON, or that has several lists of which any might be the games.
    """
    if _has_a_value_a_line(lines):
        # A blank line is an empty row, so that rows keep the numbers of their lines.
        numbered = enumerate(lines, 1)
        return (_parsed(line, number) if line.strip() else {} for number, line in numbered)
    document = _parsed(lines.read(), 1)
    if isinstance(document, list):
        return document
    lists = [value for value in document.values() if _is_list_of_rows(value)]
    if len(lists) > 1:
        cure = Mend("save the list of games by itself")
        raise InputError("the JSON holds several lists", cures=[cure])
    return lists[0] if lists else [document]


def _has_a_value_a_line(lines: TextIO) -> bool:
    """Tell whether the first of several lines is JSON by itself, and go back to the start."""
    filled = (line for line in lines if line.strip())
    first = next(filled)
    second = next(filled, None)
    lines.seek(0)
    try:
        return second is not None and json.loads(first) is not None
    except ValueError:
        return False


def _is_list_of_rows(value: object) -> bool:
    return isinstance(value, list) and len(value) > 0 and isinstance(value[0], dict | list)


def _parsed(text: str, first_line: int) -> Any:
    """Parse JSON that starts at this line of its file, and refuse it if it is not valid."""
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        before_the_fault = error.doc.rstrip()[: error.pos]
        line = first_line + before_the_fault.count("\n")
        cause = f"line {line} is not valid JSON ({error.msg})"
        raise InputError(cause, cures=[Mend("mend it")]) from None
    except ValueError as error:
        raise InputError(f"the JSON cannot be read ({error})", cures=[Mend("mend it")]) from None


def table_of_records(items: Iterable[Any], source: str) -> Table:
    """Turn dictionaries into rows of text, under a header row of their keys.

    All are read at once, because any of them may bring a new key. A list is taken as a row, and any
    other item is refused, in a message that calls the items `source`, such as "the JSON".
    """
    columns: dict[str, int] = {}
    rows: list[Row] = []
    for number, item in enumerate(items, 1):
        refuse_past_limit(number)
        if isinstance(item, Mapping):
            cells = {}
            for header, text in flat(item):
                column = columns.setdefault(header, len(columns))
                cells[column] = text
            if len(columns) > MOST_COLUMNS:
                cause = f"{source} has over {MOST_COLUMNS:,} keys"
                raise InputError(cause, cures=[_ONE_OBJECT_A_GAME])
            rows.append([cells.get(column, "") for column in range(len(columns))])
        elif isinstance(item, list):
            rows.append([value_text(value) for value in item])
        else:
            cause = f"row {number} of {source} is not an object"
            raise InputError(cause, cures=[_ONE_OBJECT_A_GAME])
    return Table([list(columns), *rows], len(rows), first_row=0)


def flat(item: Mapping[Any, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    """Give the (header, text) pairs of a dictionary, with what is nested in it spread out.

    {"white": {"name": "Ann"}} gives ("white name", "Ann"), and {"team": ["Ann", "Ben"]} gives
    ("team 1", "Ann") and ("team 2", "Ben"). Each header starts with `prefix`.
    """
    for key, value in item.items():
        header = prefix + text_of(key)
        value_type: type = type(value)
        if not is_nested(value_type):
            text = value_text(value)
            is_too_long = len(text) > _LONGEST_VALUE and not lists_people(header)
            yield header, _shortened(text) if is_too_long else text
        elif isinstance(value, Mapping):
            yield from flat(value, f"{header} ")
        elif _is_names(header, value):
            names = sorted(value) if isinstance(value, Set) else islice(value, MOST_SIDES + 1)
            for number, name in enumerate(names, 1):
                yield f"{header} {number}", value_text(name)
        else:
            yield header, value_text(value)


def _shortened(text: str) -> str:
    """Cut a long text, and add a checksum so that texts which start alike still differ."""
    checksum = crc32(text.encode(errors="replace"))
    return f"{text[:_LONGEST_VALUE]} {checksum:x}{LEFT_OUT}"


def _is_names(header: str, values: Any) -> bool:
    """Tell whether a list holds the names of players."""
    if len(values) == 0:
        return False
    if len(values) > 3 and not lists_people(header):  # a game's moves, or a conversation
        return False
    return all(isinstance(name, str) for name in values)


@cache
def is_nested(kind: type) -> bool:
    """Say whether values of this type hold other values, as lists, arrays and series do."""
    if issubclass(kind, str | bytes | bytearray) or kind.__name__ == "MaskedConstant":
        return False  # the last is numpy's blank
    return issubclass(kind, Collection) or kind.__name__ == "Series"


def value_text(value: object) -> str:
    """Give any value of JSON or Python as a cell's text. A list or dictionary gives "[...]".

    Equal texts are one object, to save memory.
    """
    value_type: type = type(value)
    if is_nested(value_type):
        return LEFT_OUT
    if isinstance(value, float) and 1e15 <= value <= 2**53 and value.is_integer():
        value = int(value)  # cut to 15 digits, two ids could become one player
    text = str.__str__(text_of(value))  # a subclass of str, as numpy has, cannot be interned
    return sys.intern(text)
