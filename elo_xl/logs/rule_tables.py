"""Rules that were given as a file, a table or a dictionary, to names and values as text."""

import os
import re
from collections.abc import Collection, Iterable, Mapping, Set

from elo_xl.core.names import unescaped
from elo_xl.core.problems import InputError, Problem
from elo_xl.core.rule import plain_name
from elo_xl.core.rules import RULES, read_values
from elo_xl.logs import files
from elo_xl.logs.checks.names import of_code_page
from elo_xl.logs.guess.column import is_number
from elo_xl.logs.guess.header import kind
from elo_xl.logs.table import Row
from elo_xl.logs.values.cells import text_of

_HEADERS = kind("rule")


def pairs_from(rules: object) -> list[tuple[str, str]]:
    """Give the rules in a dictionary, or in rows of two cells."""
    if rules is None:
        return []
    if isinstance(rules, Mapping):
        return [(str(name), _text(value)) for name, value in rules.items()]
    if isinstance(rules, list | tuple) and all(isinstance(row, list | tuple) for row in rules):
        return pairs_in([[*map(text_of, row)] for row in rules])
    raise InputError('rules must be a dictionary such as {"k": 20}, rows of two cells, or a path')


def path_of(rules: object) -> str | None:
    """Give the path of a file of rules, or None if the rules came in another form."""
    is_typed_out = type(rules) is str and "=" in rules and not os.path.exists(rules)
    if isinstance(rules, str | os.PathLike) and not is_typed_out:
        return os.fspath(rules)
    return None


def pairs_in_file(
    name: str, encoding: str | None, problems: list[Problem]
) -> list[tuple[str, str]]:
    """Give the rules in a file, and add to `problems` what there is to say about it."""
    try:
        table = files.first_table(name, encoding, _HEADERS)[0]
        rows = list(table.rows)
        is_a_record = table.first_row == 0 and len(rows) == 2
        if is_a_record and _HEADERS.isdisjoint(map(plain_name, rows[0])):
            rows = list(zip(*rows, strict=False))  # one record, whose keys are the rules
        pairs = pairs_in(map(_without_note, _bare(rows)))
        pairs = [(rule, unescaped(value) if table.is_csv else value) for rule, value in pairs]
        for rule, value in pairs if table.is_csv else ():
            if re.fullmatch(r"[1-9]\.\d{3}", value.strip()):  # 1.500 is 1500 in much of Europe
                raise InputError(
                    f"{rule} is {value}, which can be read in two ways; write it like 1500 or 1.5"
                )
        if not read_values(pairs):
            raise InputError("no rule has a value; give each a row, with its name and its value")
    except InputError as fault:
        raise InputError(f"the rules in {name}: {fault}", rule=fault.problem.rule) from None
    if table.assumed_encoding:
        values = [value for _, value in pairs]
        problems.append(of_code_page(values, table.assumed_encoding, "file of rules"))
    return pairs


def _bare(rows: list[Row]) -> list[Row]:
    """Without empty columns, or the title above a header."""
    filled = [[cell for cell in row if cell.strip()] for row in rows]
    headed = (at for at, row in enumerate(filled) if row[1:] and plain_name(row[0]) in _HEADERS)
    top = next(headed, 0)
    if not any(row and plain_name(row[0]) in RULES for row in filled[:top]):
        rows = rows[top:]
    used = sorted({at for row in rows for at, cell in enumerate(row) if cell.strip()})
    return [[row[at] for at in used if at < len(row)] for row in rows]


def _without_note(row: Row) -> Row:
    """A number or a condition is no note, but the rest of a value that a separator has cut."""
    is_cut = any(is_number(cell) or re.fullmatch(r"\S+=\S+", cell) for cell in row[2:3])
    return row if is_cut else row[:2]


def pairs_in(rows: Iterable[Row]) -> list[tuple[str, str]]:
    padded = [[*row, "", ""] for row in rows]
    if any(any(map(str.strip, row[2:])) for row in padded):
        raise InputError(
            "rules has more than two columns of names and values; put quotation marks around a "
            "value that holds the separator"
        )
    return [(name, value) for name, value, *_ in padded if plain_name(name) not in _HEADERS]


def as_one_part(text: str) -> str:
    """Of a list. The Greek question mark parts nothing, and is a ; again once it is tidied."""
    return text.replace(";", "\u037e")


def _text(value: object) -> str:
    if isinstance(value, Mapping) and all(isinstance(meant, str) for meant in value.values()):
        value = [f"{_text(word)}={meant}" for word, meant in value.items()]  # as for results
    if isinstance(value, Collection) and not isinstance(value, str | bytes):
        parts = sorted(map(_text, value)) if isinstance(value, Set) else map(_text, value)
        return ";".join(map(as_one_part, parts))
    return repr(float(value)) if isinstance(value, float) else text_of(value)  # with every digit
