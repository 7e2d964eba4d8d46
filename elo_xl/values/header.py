"""What a column's header says about it."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from itertools import pairwise
from typing import Generic, NamedTuple, TypeVar

from elo_xl.cells import vocabulary
from elo_xl.core.players import names

Words = tuple[str, ...]
Markers = tuple[str, str]  # the words that tell the first side's columns from the second's

PLAYER_AND_OPPONENT, WINNER_AND_LOSER = ("player", "opponent"), ("winner", "loser")
BY_CUSTOM = (("white", "black"), ("home", "away"))  # a bare 1-0 has the first of these first
COLOURS = ("red", "blue")  # neither comes first by custom
WORD_MARKERS = (
    PLAYER_AND_OPPONENT,
    *BY_CUSTOM,
    ("left", "right"),
    ("challenger", "defender"),
    ("for", "against"),
    COLOURS,
    WINNER_AND_LOSER,
)
MARKERS = (*WORD_MARKERS, ("a", "b"), ("1", "2"), ("x", "y"), ("w", "l"))
MARKER_WORDS = frozenset(word for pair in MARKERS for word in pair)
DECIDER = 99  # the number of a set that is played only when the others leave a match level

_SLOT, _LONGEST = "_", 200
_SAME = vocabulary.meanings("same")
_WHOLE = {text.replace(" ", ""): words for text, words in vocabulary.meanings("whole").items()}
_PHRASES = vocabulary.meanings("phrase")
_PHRASE = re.compile(rf"\b(?:{'|'.join(map(re.escape, _PHRASES))})\b")
_ORDINALS, _ENDING = vocabulary.numbers("ordinal"), vocabulary.either("ordinal ending")
_ORDINAL = re.compile(rf"\b(\d{{1,4}}) ?(?:{_ENDING}\b|°|\.)")


@cache
def kind(*concepts: str) -> frozenset[str]:
    """The English words, or phrases, of those kinds of header."""
    listed = (each for concept in concepts for each in vocabulary.spellings("header", concept))
    return frozenset(" ".join(_SAME.get(word, word) for word in each.split()) for each in listed)


@cache
def _run_together() -> dict[str, Words]:
    """As in homegoals, teama and gameid."""
    known = kind("people", "teams", "points", "goals", "look alike", "partner") - {"p", "t", "k"}
    games = [*vocabulary.spellings("same", "game"), *kind("game")]
    pairs = [(marker, word) for pair in WORD_MARKERS for marker in pair for word in known]
    pairs += ((word, marker) for word in known for marker in "ab")
    pairs += ((game, word) for game in games for word in kind("id", "number") if len(word) > 1)
    return {one + other: (one, other) for one, other in pairs}


# As in "Set 2" or "G2", and else "2nd set".
_PART = "|".join(sorted(kind("part")))
_NTH = "|".join([r"\d+", *_ORDINALS])
_PARTS = (
    re.compile(rf"\b(?:{_PART}|g|s) (\d+)"),
    re.compile(rf"\b({_NTH}) (?:{_ENDING} )?(?:{_PART})\b"),
)


def _words_of(text: str) -> Words:
    found = re.findall(r"[^\W\d_]+|\d+", text)
    whole = _WHOLE.get("".join(found), " ".join(found)).split()
    parts = (part for word in whole for part in _run_together().get(word, [word]))
    return tuple(_SAME.get(word, word) for word in parts)


def _number_of(word: str) -> int | None:
    counters = vocabulary.numbers("counter")
    return int(word) if word.isdecimal() else _ORDINALS.get(word) or counters.get(word)


def core(words: Iterable[str]) -> Words:
    """Without the words that only pad a header, as in "Full time result"."""
    return tuple(word for word in words if word not in kind("people", "teams", "filler"))


def is_name(words: Iterable[str], *also: str) -> bool:
    return kind("people", "teams", *also).issuperset(word for word in words if word != _SLOT)


class Title(NamedTuple):
    """A header that may be about the result."""

    words: Words  # as "goals"
    side: int | None  # 0 or 1, if the header names one
    part: int | None  # the number of a set

    def means(self, *concepts: str) -> bool:
        return " ".join(self.words) in kind(*concepts)


class Numbered(NamedTuple):
    """The header "2nd place" is {place} and 2. One with two numbers keeps them in its stem."""

    stem: frozenset[str]
    number: int | None = None
    is_ordinal: bool = False


class Header:
    def __init__(self, text: str) -> None:
        self.header = names.tidy(text)
        letters = pairwise(" " + re.sub(r"['’]s\b", " ", self.header[:_LONGEST]))
        spaced = "".join(" " * (last.islower() and own.isupper()) + own for last, own in letters)
        self._plain = _PHRASE.sub(lambda found: _PHRASES[found[0]], vocabulary.plain(spaced))
        self.words = _words_of(self._plain)

    def has(self, *concepts: str) -> bool:
        return not kind(*concepts).isdisjoint(self.words)

    def has_only(self, *concepts: str) -> bool:
        return bool(self.words) and kind(*concepts).issuperset(self.words)

    def reads(self, *concepts: str) -> bool:
        return " ".join(self.words) in kind(*concepts)

    def means(self, *concepts: str) -> bool:
        return " ".join(core(self.words)) in kind(*concepts)

    @property
    def is_look_alike(self) -> bool:
        return self.has("look alike")

    @property
    def is_harmless(self) -> bool:
        return self.has("bystander", "circumstance")

    def is_about(self, needed: Iterable[str], *allowed: str) -> bool:
        """It has a word of the needed kinds, and none but those and the allowed."""
        return self.has(*needed) and self.has_only(*needed, *allowed)

    @property
    def is_part_of_a_name(self) -> bool:
        joined = re.sub("[- ]", "", self._plain), "".join(self.words)
        return any(p.replace(" ", "") in each for p in kind("part of a name") for each in joined)

    @property
    def is_status(self) -> bool:
        """Whether it may say that a game does not count."""
        is_a_flag = self.is_about(["counts", "struck out"], "flag filler")
        return is_a_flag or self.means("status", "status or region")

    @property
    def numbers_games(self) -> bool:
        """Whether it is like Game, Match no. or #."""
        return self.header == "#" or self.has_only("game", "id", "number", "of")

    @property
    def heads_a_time(self) -> bool:
        return self.is_about(["time", "start", "end"], "time filler", "of")

    @cached_property
    def numbered(self) -> Numbered:
        text, endings = _ORDINAL.subn(r"\1 ", self._plain)
        is_ordinal = bool(endings or _ORDINALS.keys() & re.findall(r"[^\W\d]+", text))
        words = _words_of(text)
        numbers = [(word, number) for word in words if (number := _number_of(word))]
        stem = frozenset(words) - kind("place filler")
        if len(numbers) != 1:
            return Numbered(stem)
        return Numbered(stem - {numbers[0][0]}, numbers[0][1], is_ordinal)

    def title(self, sides: Mapping[str, int]) -> Title:
        """`sides` has the words by which a header may name a side."""
        text = " ".join(self.words)
        found = next(filter(None, (pattern.search(text) for pattern in _PARTS)), None)
        rest = (text.replace(found[0], "") if found else text).split()
        part = _number_of(found[1]) if found else None
        named = [word for word in rest if word in sides]
        named = [word for word in core(named) if word not in kind("mine")] or named
        if len({sides[word] for word in named}) > 1:  # as in "Home-away score"
            return Title(core(rest), None, part)
        subject = tuple(word for word in core(rest) if word not in sides)
        if not kind("asking").isdisjoint(subject[:1]):
            subject = tuple(word for word in subject if word not in kind("asking"))
        if " ".join(subject) in kind("decider"):
            subject, part = (), DECIDER
        return Title(subject, sides[named[0]] if named else None, part)


@lru_cache(256)
def lists_people(text: str) -> bool:
    """As team_a, Winners and Home players do."""
    words = Header(text).words
    is_known = (kind("people", "teams", "groups") | MARKER_WORDS).issuperset(words)
    # A log's own word for a side may stand beside it, as in bibs_players.
    return is_known or words[-1] in kind("line up")


H = TypeVar("H", bound=Header)


class Pair(NamedTuple, Generic[H]):
    """Two columns whose headers differ only by side, such as Home goals and Away goals."""

    first: H
    second: H
    markers: Markers
    stem: Words
    position: int  # of the marker among the words

    @property
    def both(self) -> tuple[H, H]:
        return self.first, self.second


def pairs_in(headers: Sequence[H], marked_by: Sequence[Markers] = MARKERS) -> Iterator[Pair[H]]:
    for markers in marked_by:
        firsts, seconds = (_marked(headers, marker) for marker in markers)
        if markers == PLAYER_AND_OPPONENT:  # as in Score and Opponent score, or Team and Opponent
            unmarked = {(_SLOT, *each.words): each for each in headers if each.words}
            unmarked |= {(*each.words, _SLOT): each for each in headers if each.words}
            firsts = {**unmarked, **_marked(headers, "team"), **firsts}
        matched = [(shape, shape) for shape in seconds if shape in firsts]
        if not any(is_name(shape) for shape, _ in matched):  # as in Home team and Away
            own, other = ([*filter(is_name, side)] for side in (firsts, seconds))
            matched += zip(own[:1], other[:1], strict=False)
        for own_shape, shape in matched:
            place = shape.index(_SLOT)
            stem = (*shape[:place], *shape[place + 1 :])
            if firsts[own_shape] is not seconds[shape]:
                yield Pair(firsts[own_shape], seconds[shape], markers, stem, place)


def _marked(headers: Sequence[H], marker: str) -> dict[Words, H]:
    """Those that hold a marker, by their words with a slot in its place."""
    return {
        (*each.words[:place], _SLOT, *each.words[place + 1 :]): each
        for each in reversed(headers)
        for place, word in enumerate(each.words)
        if word == marker
    }
