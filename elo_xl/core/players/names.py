"""When two spellings are the same player."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping

LONGEST_NAME = 120  # a worksheet's MATCH fails past 255 characters, and escapes can double a name
BYE = "bye"

# Spaces of no width, and marks that turn text round, which could garble the rest of a line.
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
    """Give a name as it is shown: with single spaces, and no invisible characters."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    visible = _CONTROL.sub(" ", _INVISIBLE.sub("", text))
    return " ".join(unicodedata.normalize("NFC", visible).split())


def key(text: str) -> str:
    """Give a name as it is compared: in lower case, with single spaces and plain apostrophes."""
    return tidy(text).casefold().replace("’", "'")


def look_alikes(names: Iterable[str]) -> list[list[str]]:
    """Group names that differ only in accents, punctuation or width. They may be two players."""
    groups = defaultdict(list)
    for name in names:
        bare = unicodedata.normalize("NFKD", key(name))
        groups[_ACCENT_OR_PUNCTUATION.sub("", bare)].append(name)
    return [group for group in groups.values() if len(group) > 1]


def ungarbled(name: str) -> str | None:
    """Mend a name whose UTF-8 was read in a European code page, as JosÃ© for José.

    A name that is not garbled in this way gives None.
    """
    if name.isascii():
        return None
    for code_page, unlikely in _UNLIKELY.items():
        try:
            original = name.encode(code_page).decode("utf-8")
        except UnicodeError:
            continue
        if not unlikely.search(original):
            return original
    return None


def escaped(text: str) -> str:
    """Put an apostrophe before a name such as =1+1, which a spreadsheet would run from a CSV."""
    return f"'{text}" if _FORMULA_START.match(text) else text


def unescaped(text: str) -> str:
    """Take away the apostrophe that keeps a name such as '=1+1 from being run as a formula."""
    return text.removeprefix("'") if _FORMULA_START.match(text) else text


class Roster:
    """Players numbered in order of appearance, and shown as first written."""

    def __init__(self, aliases: Mapping[str, str] | None = None) -> None:
        self.aliases = aliases or {}  # the listed name, by the key of each name that it goes by
        self.names: list[str] = []
        self._numbers: dict[str, int] = {}

    def copy(self) -> "Roster":
        twin = Roster(self.aliases)
        twin.names = self.names.copy()
        twin._numbers = self._numbers.copy()
        return twin

    def __contains__(self, name: str) -> bool:
        return key(name) in self._numbers

    def key(self, name: str) -> str:
        """Give a name as it is compared, which is the same for all of one player's names."""
        listed_name = self.aliases.get(key(name), name)
        return key(listed_name)

    def number(self, name: str) -> int:
        """Give a player's number. A name that is new gets the next one."""
        if self.aliases:
            name = self.aliases.get(key(name), name)
        number = self._numbers.setdefault(key(name), len(self.names))
        if number == len(self.names):
            self.names.append(tidy(name))
        return number
