"""Rules that were given as a table or a dictionary, to names and values as text."""

from collections.abc import Collection, Iterable, Mapping, Set

from elo_xl.cells.contents import text_of
from elo_xl.cells.table import Row
from elo_xl.core.problems import InputError
from elo_xl.core.rules.rule import plain_name
from elo_xl.values.header import kind

HEADERS = kind("rule")


def pairs_from(rules: object) -> list[tuple[str, str]]:
    """Give the rules in a dictionary, or in rows of two cells."""
    if rules is None:
        return []
    if isinstance(rules, Mapping):
        return [(str(name), _text(value)) for name, value in rules.items()]
    if isinstance(rules, list | tuple) and all(isinstance(row, list | tuple) for row in rules):
        return pairs_in([[*map(text_of, row)] for row in rules])
    raise InputError('rules must be a dictionary such as {"k": 20}, rows of two cells, or a path')


def pairs_in(rows: Iterable[Row]) -> list[tuple[str, str]]:
    padded = [[*row, "", ""] for row in rows]
    if any(any(map(str.strip, row[2:])) for row in padded):
        raise InputError(
            "rules has more than two columns of names and values; put quotation marks around a "
            "value that holds the separator"
        )
    return [(name, value) for name, value, *_ in padded if plain_name(name) not in HEADERS]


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
