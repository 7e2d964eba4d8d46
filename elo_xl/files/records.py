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
from elo_xl.core.games import MOST_SIDES
from elo_xl.core.problems import InputError
from elo_xl.values.header import lists_people

_LONGEST_VALUE = 200  # arenas keep whole conversations beside their votes


def table_in(lines: TextIO) -> Table:
    try:
        return table_of_records(_items(lines), "the JSON")
    except RecursionError:
        raise InputError("the JSON is nested too deeply; give one flat object a game") from None


def _items(lines: TextIO) -> Iterable[Any]:
    filled = (line for line in lines if line.strip())
    first, second = next(filled), next(filled, None)
    lines.seek(0)
    try:
        one_a_line = second is not None and json.loads(first) is not None
    except ValueError:
        one_a_line = False
    if one_a_line:
        return (
            _parsed(line, number) if line.strip() else {} for number, line in enumerate(lines, 1)
        )
    document = _parsed(lines.read(), 1)
    if isinstance(document, list):
        return document
    filled_lists = (value for value in document.values() if value and isinstance(value, list))
    lists = [v for v in filled_lists if isinstance(v[0], dict | list)]
    if len(lists) > 1:
        raise InputError("the JSON holds several lists; save the list of games by itself")
    return lists[0] if lists else [document]


def _parsed(text: str, first_line: int) -> Any:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        line = first_line + error.doc.rstrip()[: error.pos].count("\n")
        raise InputError(f"line {line} is not valid JSON ({error.msg}); mend it") from None
    except ValueError as error:
        raise InputError(f"the JSON cannot be read ({error}); mend it") from None


def table_of_records(items: Iterable[Any], source: str) -> Table:
    """All items are read first, because any of them may bring a new key."""
    columns: dict[str, int] = {}
    rows: list[Row] = []
    for number, item in enumerate(items, 1):
        refuse_past_limit(number)
        if isinstance(item, Mapping):
            cells = {columns.setdefault(key, len(columns)): text for key, text in flat(item)}
            if len(columns) > MOST_COLUMNS:
                raise InputError(f"{source} has over {MOST_COLUMNS:,} keys; give one object a game")
            rows.append([cells.get(column, "") for column in range(len(columns))])
        elif isinstance(item, list):
            rows.append([value_text(value) for value in item])
        else:
            raise InputError(f"row {number} of {source} is not an object; give one object a game")
    return Table([list(columns), *rows], len(rows), first_row=0)


def flat(item: Mapping[Any, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    """Headers and cells. A nested object, or a list of names, takes several columns."""
    for key, value in item.items():
        header = prefix + text_of(key)
        kind: type = type(value)
        if not is_nested(kind):
            text = value_text(value)
            is_cut = len(text) > _LONGEST_VALUE and not lists_people(header)
            # With a sum of the whole, so that prompts which start alike still differ.
            end = f" {crc32(text.encode(errors='replace')):x}{LEFT_OUT}" if is_cut else ""
            yield header, text[:_LONGEST_VALUE] + end if is_cut else text
        elif isinstance(value, Mapping):
            yield from flat(value, f"{header} ")
        elif _is_names(header, value):
            names = sorted(value) if isinstance(value, Set) else islice(value, MOST_SIDES + 1)
            yield from ((f"{header} {at}", value_text(name)) for at, name in enumerate(names, 1))
        else:
            yield header, value_text(value)


def _is_names(header: str, values: Any) -> bool:
    """Under another header, a long list is a game's moves or a conversation."""
    may_be = len(values) and (len(values) <= 3 or lists_people(header))
    return bool(may_be) and all(isinstance(name, str) for name in values)


@cache
def is_nested(kind: type) -> bool:
    """Say whether values of this type hold other values, as lists, arrays and series do."""
    if issubclass(kind, str | bytes | bytearray) or kind.__name__ == "MaskedConstant":
        return False  # the last is numpy's blank
    return issubclass(kind, Collection) or kind.__name__ == "Series"


def value_text(value: object) -> str:
    kind: type = type(value)
    if is_nested(kind):
        return LEFT_OUT
    if isinstance(value, float) and 1e15 <= value <= 2**53 and value.is_integer():
        value = int(value)  # cut to 15 digits, two ids could become one player
    return sys.intern(str.__str__(text_of(value)))
