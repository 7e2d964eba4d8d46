"""The words of `words.toml`, and the one way in which a cell is compared with them."""

import re
import tomllib
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

from elo_xl.core.numbers import AS_ASCII
from elo_xl.core.players import names

_WORDS = tomllib.loads(Path(__file__).with_name("words.toml").read_text("utf-8"))


def unaccented(text: str) -> str:
    if text.isascii():
        return text
    return "".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))


@lru_cache(8_192)
def plain(text: str) -> str:
    """Without case, accents, stray spaces or fancy dashes."""
    key = names.key(names.unescaped(text.strip()))
    return unaccented(key.translate(AS_ASCII)).replace("_", " ")


def _split(listed: str) -> list[str]:
    return unaccented(listed.casefold()).replace("\n", "").split("|")


def spellings(group: str, concept: str, language: str | None = None) -> list[str]:
    lists = _WORDS[group][concept].items()
    return [word for its, listed in lists if language in (None, its) for word in _split(listed)]


@cache
def meanings(group: str) -> dict[str, str]:
    """The concept of each spelling."""
    return {word: concept for concept in _WORDS[group] for word in spellings(group, concept)}


@cache
def numbers(concept: str) -> dict[str, int]:
    """Each word of a sequence, with its place in it."""
    lists = map(_split, _WORDS["sequence"][concept].values())
    return {w: n for each in lists for n, words in enumerate(each, 1) for w in words.split("/")}


@cache
def cells(*concepts: str, language: str | None = None) -> frozenset[str]:
    return frozenset(word for each in concepts for word in spellings("cell", each, language))


@cache
def either(*concepts: str) -> str:
    """Those cells as a regular expression, in which the longest match first."""
    return f"(?:{'|'.join(map(re.escape, sorted(cells(*concepts), key=lambda w: (-len(w), w))))})"


@cache
def translations(word: str) -> frozenset[str]:
    """A header's English word, and all that stand for it."""
    return frozenset([word, *(other for other, its in meanings("same").items() if its == word)])


def is_foreign(word: str) -> bool:
    """Whether it stands for a header's English word in another language."""
    its = meanings("same").get(word)
    return its is not None and word not in spellings("same", its, "en")


def side_marks(side: str) -> frozenset[str]:
    """What a cell may hold to say that a player was home, away, neutral, white or black."""
    return cells(side) | translations(side)
