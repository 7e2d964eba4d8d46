"""The words of `words.toml`, and the one way in which a cell is compared with them.

That file has groups, such as "cell" and "header". A group has concepts, such as "win", and a
concept has a list of spellings for each language.
"""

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
    decomposed = unicodedata.normalize("NFD", text)
    return "".join(letter for letter in decomposed if not unicodedata.combining(letter))


@lru_cache(8_192)
def plain(text: str) -> str:
    """Give a text as it is compared: without case, accents, stray spaces or fancy dashes."""
    key = names.key(names.unescaped(text.strip()))
    return unaccented(key.translate(AS_ASCII)).replace("_", " ")


def _split(listed: str) -> list[str]:
    """Give the plain spellings in a list of `words.toml`, which has | between them."""
    return unaccented(listed.casefold()).replace("\n", "").split("|")


def spellings(group: str, concept: str, language: str | None = None) -> list[str]:
    """List the words for a concept in `words.toml`, in one language or, with None, in all.

    For example, the group "cell" and the concept "win" give the ways in which a cell says a win.
    """
    words = []
    for its_language, listed in _WORDS[group][concept].items():
        if language in (None, its_language):
            words += _split(listed)
    return words


@cache
def meanings(group: str) -> dict[str, str]:
    """Map each word in a group of `words.toml` to its concept: in "cell", "won" to "win"."""
    return {word: concept for concept in _WORDS[group] for word in spellings(group, concept)}


@cache
def numbers(concept: str) -> dict[str, int]:
    """Give each word of a sequence, such as the months, with its place in it, counting from 1."""
    places = {}
    for listed in _WORDS["sequence"][concept].values():
        for place, synonyms in enumerate(_split(listed), 1):
            for word in synonyms.split("/"):
                places[word] = place
    return places


@cache
def cells(*concepts: str, language: str | None = None) -> frozenset[str]:
    """Give the texts by which a cell may say any of these concepts, such as "win" or "draw".

    They have no capitals or accents, and are of one language or, with None, of all.
    """
    words: list[str] = []
    for concept in concepts:
        words += spellings("cell", concept, language)
    return frozenset(words)


@cache
def either(*concepts: str) -> str:
    """Give a regular expression for any word for these concepts, such as "win" or "draw".

    Longer words are tried first.
    """
    longest_first = sorted(cells(*concepts), key=lambda word: (-len(word), word))
    choices = "|".join(map(re.escape, longest_first))
    return f"(?:{choices})"


@cache
def translations(word: str) -> frozenset[str]:
    """Give an English word of a header with its synonyms in all languages.

    "home" gives "home", "host", "heim" and others.
    """
    others = [other for other, english in meanings("same").items() if english == word]
    return frozenset([word, *others])


def is_foreign(word: str) -> bool:
    """Tell whether a word of a header is the translation of an English one, as "heim" is."""
    english = meanings("same").get(word)
    return english is not None and word not in spellings("same", english, "en")


def side_marks(side: str) -> frozenset[str]:
    """Give what a cell may hold to say that a player was home, away, neutral, white or black."""
    return cells(side) | translations(side)
