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
    """Take apart Ann Smith, "Smith, Ann", SMITH Ann or ann.smith. One word has no parts."""
    words = _words_of(name)
    if len(words) < 2:
        return None
    shouted = [at for at, word in enumerate(words) if _is_shouted(word)]
    if not shouted or len(shouted) == len(words):
        return NameParts(words[0], words[-1])
    # Capitals mark the surname, wherever it stands.
    before = words[: shouted[0]]
    after = words[shouted[-1] + 1 :]
    if after and all(map(_is_particle, before)):
        return NameParts(after[0], words[0])
    if not before:
        return NameParts(words[0], words[-1])
    return NameParts(words[0], words[shouted[0]])


def _words_of(name: str) -> list[str]:
    """Give the words of the name itself, with any that follow a comma moved to the front."""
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


def _is_shouted(word: str) -> bool:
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
