"""Which part of a name is the first name, and which the surname."""

import re
from typing import NamedTuple

_CLASS_OR_YEAR = re.compile(r" ?\(.*?\)| \S*\d\S*")
_SUFFIXES = ("Jr", "Sr", "II", "III", "IV")
_MAIL_DOMAIN = re.compile(r"@[^@\s]+\.\w+$")


class NameParts(NamedTuple):
    first: str
    surname: str


def parts_of(name: str) -> NameParts | None:
    """Find the first name and surname in Ann Smith, "Smith, Ann", SMITH Ann or ann.smith.

    A name of one word gives None.
    """
    words = _words_of(name)
    if len(words) < 2:
        return None
    in_capitals = [at for at, word in enumerate(words) if _is_in_capitals(word)]
    if not in_capitals or len(in_capitals) == len(words):
        return NameParts(first=words[0], surname=words[-1])
    # Capitals mark the surname, wherever it stands.
    before = words[: in_capitals[0]]
    after = words[in_capitals[-1] + 1 :]
    if after and all(map(_is_particle, before)):  # as in SMITH Ann, or van DIJK Ann
        return NameParts(first=after[0], surname=words[0])
    if not before:
        return NameParts(first=words[0], surname=words[-1])
    return NameParts(first=words[0], surname=words[in_capitals[0]])


def _words_of(name: str) -> list[str]:
    """Split a name into words, with any after a comma moved to the front.

    Brackets, years, mail domains and endings such as Jr are dropped, so "Smith, Ann (7B)" gives Ann
    and Smith.
    """
    bare = _CLASS_OR_YEAR.sub("", name)
    bare = _MAIL_DOMAIN.sub("", bare)
    if " " not in bare:
        bare = re.sub(r"[._]", " ", bare)
    before_comma, _, after_comma = bare.partition(",")
    if _is_suffix(after_comma):
        after_comma = ""
    words = f"{after_comma} {before_comma}".replace(",", " ").split()
    later = [word for word in words[1:] if _has_letters(word) and not _is_suffix(word)]
    return words[:1] + later


def _has_letters(word: str) -> bool:
    return any(letter.isalpha() for letter in word)


def _is_suffix(word: str) -> bool:
    return word.strip(" .") in _SUFFIXES


def _is_particle(word: str) -> bool:
    """Say whether a word can open a surname, as van and ST. do."""
    return word.islower() or word.upper() == "ST."


def _is_in_capitals(word: str) -> bool:
    """Say whether a word is in capitals, as O'BRIEN, McDONALD and LI are, and initials are not."""
    if "." in word:
        return False
    if len(word) == 2:
        has_vowel = word == "NG" or any(letter in "AEIOUY" for letter in word)
        is_nickname = word.endswith("J")  # as AJ is
        return word.isupper() and has_vowel and not is_nickname
    for part in word.replace("ß", "SS").split("-"):
        ending = part[-2:]
        if len(part) > 2 and ending.isupper() and ending.isalpha():
            return True
    return False
