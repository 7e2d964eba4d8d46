"""When two spellings are the same player."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping

LONGEST_NAME = 120  # a worksheet's MATCH fails past 255 characters, and escapes can double a name
BYE = "bye"

# Also the marks that turn text round, with which a name could garble the rest of its line.
_INVISIBLE = re.compile("[\u200b\ufeff\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_ACCENT_OR_PUNCTUATION = re.compile("[\u0300-\u036f .,;:'_-]")
# A true É’ or ÓŹ also decodes as UTF-8, but to one of these letters. They go by the code page.
_UNLIKELY = {
    "cp1252": re.compile("[\u0250-\u02ff\u0700-\u07ff]"),
    "cp1250": re.compile("[\u0250-\u07ff]"),
}
_FORMULA_START = re.compile(r"'*[=+\-@]")


def tidy(text: str) -> str:
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    visible = _CONTROL.sub(" ", _INVISIBLE.sub("", text))
    return " ".join(unicodedata.normalize("NFC", visible).split())


def key(text: str) -> str:
    return tidy(text).casefold().replace("’", "'")


def look_alikes(names: Iterable[str]) -> list[list[str]]:
    """Names that differ only in accents, punctuation or width. They may well be two players."""
    groups = defaultdict(list)
    for name in names:
        bare = unicodedata.normalize("NFKD", key(name))
        groups[_ACCENT_OR_PUNCTUATION.sub("", bare)].append(name)
    return [group for group in groups.values() if len(group) > 1]


def ungarbled(name: str) -> str | None:
    """Give the name that was meant, if this one is its UTF-8 taken for a European code page."""
    if name.isascii():
        return None
    for code_page, unlikely in _UNLIKELY.items():
        try:
            meant = name.encode(code_page).decode("utf-8")
        except UnicodeError:
            continue
        if not unlikely.search(meant):
            return meant
    return None


def escaped(text: str) -> str:
    """For CSV, where a spreadsheet would run a name such as =1+1."""
    return f"'{text}" if _FORMULA_START.match(text) else text


def unescaped(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA_START.match(text) else text


class Roster:
    """Players numbered in order of appearance, and shown as first written."""

    def __init__(self, aliases: Mapping[str, str] | None = None) -> None:
        self.aliases = aliases or {}  # the listed name, by the key of each name that it goes by
        self.names: list[str] = []
        self._numbers: dict[str, int] = {}

    def copy(self) -> "Roster":
        twin = Roster(self.aliases)
        twin.names, twin._numbers = self.names.copy(), self._numbers.copy()
        return twin

    def __contains__(self, name: str) -> bool:
        return key(name) in self._numbers

    def key(self, name: str) -> str:
        """The same for all of a player's names."""
        return key(self.aliases.get(key(name), name))

    def number(self, name: str) -> int:
        name = self.aliases.get(key(name), name) if self.aliases else name
        number = self._numbers.setdefault(key(name), len(self.names))
        if number == len(self.names):
            self.names.append(tidy(name))
        return number
