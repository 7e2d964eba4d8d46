"""Rules that were given as a table or a dictionary, to names and values as text."""

from collections.abc import Collection, Iterable, Mapping, Set

from elo_xl.cells.contents import text_of
from elo_xl.cells.table import Row
from elo_xl.core.cures import Mend
from elo_xl.core.problems import InputError
from elo_xl.core.rules.rule import plain_name
from elo_xl.values.header import words_for

HEADERS = words_for("rule")


def pairs_from(rules: object) -> list[tuple[str, str]]:
    """Give each rule's name and value as text, from a dictionary or from rows of two cells.

    None gives no rules, and anything else is refused.
    """
    if rules is None:
        return []
    if isinstance(rules, Mapping):
        return [
            (str(name), _text(_with_groups_parted(str(name), value)))
            for name, value in rules.items()
        ]
    if isinstance(rules, list | tuple) and all(isinstance(row, list | tuple) for row in rules):
        return pairs_in([text_of(cell) for cell in row] for row in rules)
    raise InputError('rules must be a dictionary such as {"k": 20}, rows of two cells, or a path')


def pairs_in(rows: Iterable[Row]) -> list[tuple[str, str]]:
    """Give the name and the value in each row, but for a header. Refuse a third column."""
    pairs = []
    for row in rows:
        name, value, *others = [*row, "", ""]
        if any(cell.strip() for cell in others):
            cure = Mend("put quotation marks around a value that holds the separator")
            raise InputError("rules has more than two columns of names and values", cures=[cure])
        if plain_name(name) not in HEADERS:
            pairs.append((name, value))
    return pairs


def as_one_part(text: str) -> str:
    """Give a text, such as a name, so that it stays one item in a list separated by semicolons.

    Each ; becomes a Greek question mark, which looks the same but separates nothing. It turns back
    into a ; when the item is tidied.
    """
    return text.replace(";", "\u037e")


def _with_groups_parted(rule: str, value: object) -> object:
    """Give groups such as [["Ann", "Ben"], ["Cy", "Di"]] as one list, with a | after each.

    Any other value stays as it is, and so does a column of names, whose rows have one each.
    """
    if plain_name(rule) not in ("apart", "together") or not isinstance(value, list | tuple):
        return value
    groups = [part for part in value if isinstance(part, list | tuple | Set)]
    if len(groups) < len(value) or all(len(group) < 2 for group in groups):
        return value
    return [name for group in groups for name in (*sorted(map(_text, group)), "|")]


def _text(value: object) -> str:
    """Give a Python value as it would be typed for a rule: ["Ann", "Ben"] gives "Ann;Ben"."""
    if isinstance(value, Mapping) and all(isinstance(meaning, str) for meaning in value.values()):
        value = [f"{_text(word)}={meaning}" for word, meaning in value.items()]  # as for results
    if isinstance(value, Collection) and not isinstance(value, str | bytes):
        parts = [_text(part) for part in value]
        if isinstance(value, Set):
            parts.sort()
        return ";".join(as_one_part(part) for part in parts)
    if isinstance(value, float):
        return repr(float(value))  # with every digit
    return text_of(value)
