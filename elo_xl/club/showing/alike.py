"""Names that are a letter or two apart, or of which one is the other cut short."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations, islice

from elo_xl.cells.vocabulary import plain

_SHORTEST = 3  # letters of a name in which one may be wrong
_SHORTEST_FOR_TWO = 8
_INDEXED_LETTERS = 16  # at the start of a name
_LARGEST_GROUP = 40  # of names that start alike. More are a series, as Team Red 1 to Team Red 99
# A number, an initial or a mark such as Jr is there to tell two people apart.
_TELLING_WORD = re.compile(r"\d+|\b(?:[^\W\d]|jr|sr|ii|iii|iv)\b")
_MOST_OFFERED = 4  # players who may be meant by one name
_WORD = re.compile(r"[^\s.,]+")
_NO_LETTER = re.compile(r"[\W_]")


@lru_cache(4_096)
def _parts_of(name: str) -> tuple[str, tuple[str, ...]]:
    """Give a name's letters with no case or accents, and the words that tell it from others."""
    text = plain(name)
    return _NO_LETTER.sub("", text), tuple(_TELLING_WORD.findall(text))


def _slips_allowed(letters: str) -> int:
    if len(letters) < _SHORTEST:
        return 0
    return 1 if len(letters) < _SHORTEST_FOR_TWO else 2


def are_alike(name: str, other: str) -> bool:
    """Say whether two names may have been typed for one person."""
    return _is_misspelt(name, other) or _is_cut_short(name, other) or _is_cut_short(other, name)


@lru_cache(4_096)
def _words_of(name: str) -> tuple[str, ...]:
    return tuple(_WORD.findall(plain(name)))


def _is_cut_short(short: str, whole: str) -> bool:
    """Say whether a name is only part of another, as Grace, Grace T and Thompson are."""
    words = _words_of(short)
    whole_words = _words_of(whole)
    is_numbered = any(map(str.isdigit, whole))  # as Player 12 is, beside Player 1
    if not words or len(whole_words) < 2 or is_numbered:
        return False
    if len(words) == 1:
        return len(words[0]) > 1 and words[0] in (whole_words[0], whole_words[-1])
    if len(words) > 2 or words[0] != whole_words[0]:
        return False
    return any(word.startswith(words[1]) and word != words[1] for word in whole_words[1:])


def _is_misspelt(name: str, other: str) -> bool:
    """Say whether one name may be a misspelling of another."""
    letters, telling = _parts_of(name)
    other_letters, other_telling = _parts_of(other)
    if letters == other_letters:
        return bool(letters)
    slips = min(_slips_allowed(letters), _slips_allowed(other_letters))
    if telling != other_telling or not _are_within(letters, other_letters, slips):
        return False
    # Ann Smith and Ian Smith differ in most of one word.
    words = plain(name).split()
    other_words = plain(other).split()
    if len(words) != len(other_words):
        return True
    pairs = zip(words, other_words, strict=True)
    return all(_are_within(one, two, max(len(one), len(two)) // 3 or 1) for one, two in pairs)


def _are_within(one: str, other: str, slips: int) -> bool:
    """Say whether so many slips turn one text into another.

    A slip adds, drops or changes a letter, or exchanges two neighbours.
    """
    if one == other:
        return True
    if not slips or abs(len(one) - len(other)) > slips:
        return False
    while one[:1] == other[:1]:
        one = one[1:]
        other = other[1:]
    rests = [(one[1:], other), (one, other[1:]), (one[1:], other[1:])]
    if one[:2] == other[1::-1]:
        rests.append((one[2:], other[2:]))
    return any(_are_within(rest, other_rest, slips - 1) for rest, other_rest in rests)


def all_like(name: str, known: Iterable[str]) -> list[str]:
    """Give the first few of the known names that may be meant by this one."""
    return list(islice((other for other in known if are_alike(name, other)), _MOST_OFFERED))


def pairs_among(names: Sequence[str]) -> list[tuple[str, str]]:
    """Give each two names that are alike.

    Only those are compared that share a word, or are the same once a few letters are dropped.
    """
    groups = defaultdict(list)
    for name in names:
        letters, _ = _parts_of(name)
        digits = "".join(filter(str.isdigit, letters))
        stubs = {letters[:_INDEXED_LETTERS]}
        for _ in range(_slips_allowed(letters)):
            stubs |= {stub[:at] + stub[at + 1 :] for stub in stubs for at in range(len(stub))}
        for stub in stubs.union(_words_of(name)):
            groups[stub, digits].append(name)
    candidates: set[tuple[str, str]] = set()
    for group in groups.values():
        if 1 < len(group) <= _LARGEST_GROUP:
            candidates.update(combinations(group, 2))
    return sorted(pair for pair in candidates if are_alike(*pair))
