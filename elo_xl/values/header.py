"""What a column's header says about it."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from itertools import chain, pairwise, product
from typing import Generic, NamedTuple, TypeVar

from elo_xl.cells import vocabulary
from elo_xl.core.players import names

Words = tuple[str, ...]
Markers = tuple[str, str]  # the words that tell the first side's columns from the second's

PLAYER_AND_OPPONENT = ("player", "opponent")
WINNER_AND_LOSER = ("winner", "loser")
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

_SLOT = "_"  # stands in a header's words where the marker of its side was
_LONGEST = 200  # characters of a header are read
_SAME = vocabulary.meanings("same")  # the English word that each other word stands for
# Headers that are known only as a whole, by their letters without spaces.
_WHOLE = {text.replace(" ", ""): words for text, words in vocabulary.meanings("whole").items()}
_PHRASES = vocabulary.meanings("phrase")
_PHRASE = re.compile(rf"\b(?:{'|'.join(map(re.escape, _PHRASES))})\b")
_ORDINALS = vocabulary.numbers("ordinal")
_ENDING = vocabulary.either("ordinal ending")
_ORDINAL = re.compile(rf"\b(\d{{1,4}}) ?(?:{_ENDING}\b|°|\.)")


@cache
def words_for(*concepts: str) -> frozenset[str]:
    """Give the header words that `words.toml` lists under these concepts, in English.

    For example, "people" gives "player" among others. Some entries are phrases of several words.
    """
    phrases = set()
    for concept in concepts:
        for spelling in vocabulary.spellings("header", concept):
            phrases.add(" ".join(_in_english(spelling.split())))
    return frozenset(phrases)


def _in_english(words: Iterable[str]) -> Words:
    """Replace each word by the standard English one that it stands for, if there is one."""
    return tuple(_SAME.get(word, word) for word in words)


@cache
def _run_together() -> dict[str, Words]:
    """Map each header that may be typed without its space, as "homegoals", to its two words."""
    subjects = words_for("people", "teams", "points", "goals", "look alike", "partner") - {
        "p",
        "t",
        "k",
    }
    games = [*vocabulary.spellings("same", "game"), *words_for("game")]
    ids = [word for word in words_for("id", "number") if len(word) > 1]
    pairs = chain(
        product(chain.from_iterable(WORD_MARKERS), subjects),
        product(subjects, ("a", "b")),
        product(games, ids),
    )
    return {first + second: (first, second) for first, second in pairs}


# As in "Set 2" or "G2", and else "2nd set".
_PART = "|".join(sorted(words_for("part")))
_NTH = "|".join([r"\d+", *_ORDINALS])
_PARTS = (
    re.compile(rf"\b(?:{_PART}|g|s) (\d+)"),
    re.compile(rf"\b({_NTH}) (?:{_ENDING} )?(?:{_PART})\b"),
)


def _words_of(text: str) -> Words:
    """Split a lower-case header into words and numbers, and put the words into English."""
    typed = re.findall(r"[^\W\d_]+|\d+", text)
    spelt_out = _WHOLE.get("".join(typed), " ".join(typed))
    words: list[str] = []
    for word in spelt_out.split():
        words += _run_together().get(word, [word])
    return _in_english(words)


def _with_spaces(header: str) -> str:
    """Turn "HomeGoals" into "Home Goals", and drop the 's of "Winner's score"."""
    header = re.sub(r"['’]s\b", " ", header)
    letters = []
    for previous, letter in pairwise(f" {header}"):
        if previous.islower() and letter.isupper():
            letters.append(" ")
        letters.append(letter)
    return "".join(letters)


def _number_of(word: str) -> int | None:
    """Give the number of a word such as 2, "second" or "two"."""
    if word.isdecimal():
        return int(word)
    return _ORDINALS.get(word) or vocabulary.numbers("counter").get(word)


def without_padding(words: Iterable[str]) -> Words:
    """Drop the words that only pad a header, so that "Full time result" is "result"."""
    return tuple(word for word in words if word not in words_for("people", "teams", "filler"))


def is_name(words: Iterable[str], *also: str) -> bool:
    """Tell whether a header's words are all for people or teams, as in "Player name".

    `also` names further concepts of `words.toml` whose words are allowed. No words at all pass too.
    """
    return words_for("people", "teams", *also).issuperset(word for word in words if word != _SLOT)


class Title(NamedTuple):
    """A header taken apart: "Home goals, set 2" is about goals, of side 0, in set 2."""

    words: Words  # as "goals"
    side: int | None  # 0 or 1, if the header names one
    part: int | None  # the number of a set

    def means(self, *concepts: str) -> bool:
        """Tell whether its words are a phrase that `words.toml` lists under these concepts."""
        return " ".join(self.words) in words_for(*concepts)


class Numbered(NamedTuple):
    """A header as its number and its other words: "2nd place" has 2 and the stem {"place"}.

    A header with no number, or with several, has all its words in the stem.
    """

    stem: frozenset[str]
    number: int | None = None
    is_ordinal: bool = False


class Header:
    """A column's header as English words. A concept is a kind of header word in `words.toml`."""

    def __init__(self, text: str) -> None:
        self.header = names.tidy(text)
        plain = vocabulary.plain(_with_spaces(self.header[:_LONGEST]))
        self._plain = _PHRASE.sub(lambda found: _PHRASES[found[0]], plain)
        self.words = _words_of(self._plain)

    def has_word_for(self, *concepts: str) -> bool:
        """Tell whether any word of the header is listed in `words.toml` under these concepts."""
        return not words_for(*concepts).isdisjoint(self.words)

    def has_only_words_for(self, *concepts: str) -> bool:
        """Tell whether the header has words, and `words.toml` lists all under these concepts."""
        return bool(self.words) and words_for(*concepts).issuperset(self.words)

    def is_phrase_for(self, *concepts: str) -> bool:
        """Tell whether the whole header is listed in `words.toml` under one of these concepts."""
        return " ".join(self.words) in words_for(*concepts)

    def means(self, *concepts: str) -> bool:
        """Tell whether the header, without its padding, is listed under one of these concepts.

        So "Full time result" means "result". The concepts are those of `words.toml`.
        """
        return " ".join(without_padding(self.words)) in words_for(*concepts)

    @property
    def has_word_for_other_figures(self) -> bool:
        """Whether the header speaks of figures that are no result, as Rating, Odds and Age do."""
        return self.has_word_for("look alike")

    @property
    def is_background_detail(self) -> bool:
        """Whether the header is like Referee, Venue or Notes, which have no bearing on ratings."""
        return self.has_word_for("bystander", "circumstance")

    def is_about(self, needed: Iterable[str], *allowed: str) -> bool:
        """Tell whether the header has a word for a `needed` concept, and no unrelated word.

        Words for the `allowed` concepts may stand beside it: "Round no." is about ["round"] if
        "number" is allowed.
        """
        return self.has_word_for(*needed) and self.has_only_words_for(*needed, *allowed)

    @property
    def is_part_of_a_name(self) -> bool:
        """Whether the header is like First name or Surname."""
        as_typed = re.sub("[- ]", "", self._plain)
        in_english = "".join(self.words)
        parts = (phrase.replace(" ", "") for phrase in words_for("part of a name"))
        return any(part in as_typed or part in in_english for part in parts)

    @property
    def is_status(self) -> bool:
        """Whether the header is like Status, so that its cells may say a game does not count."""
        is_a_flag = self.is_about(["counts", "struck out"], "flag filler")
        return is_a_flag or self.means("status", "status or region")

    @property
    def numbers_games(self) -> bool:
        """Whether the header is that of a game's number or id, like Game, Match no. or #."""
        return self.header == "#" or self.has_only_words_for("game", "id", "number", "of")

    @property
    def heads_a_time(self) -> bool:
        """Whether the header is like Time, Start time or End."""
        return self.is_about(["time", "start", "end"], "time filler", "of")

    @cached_property
    def numbered(self) -> Numbered:
        """The header's number and its other words, as in "Player 3" or "2nd place"."""
        text, endings_dropped = _ORDINAL.subn(r"\1 ", self._plain)
        words = _words_of(text)
        stem = frozenset(words) - words_for("place filler")
        number_words = [word for word in words if _number_of(word)]
        if len(number_words) != 1:
            return Numbered(stem)
        [number_word] = number_words
        has_ordinal_word = any(word in _ORDINALS for word in re.findall(r"[^\W\d]+", text))
        is_ordinal = endings_dropped > 0 or has_ordinal_word
        return Numbered(stem - {number_word}, _number_of(number_word), is_ordinal)

    def title(self, sides: Mapping[str, int]) -> Title:
        """Split the header into its subject, its side and its set, as in "Home goals, set 2".

        `sides` gives 0 or 1 for each word that names a side, as {"home": 0, "away": 1}.
        """
        words, part = _without_part(self.words)
        named_sides = _sides_named(words, sides)
        if len(named_sides) > 1:  # as in "Home-away score"
            return Title(without_padding(words), None, part)
        side = named_sides.pop() if named_sides else None
        subject = tuple(word for word in without_padding(words) if word not in sides)
        if subject and subject[0] in words_for("asking"):  # a form's question, as "Who won?"
            subject = tuple(word for word in subject if word not in words_for("asking"))
        if " ".join(subject) in words_for("decider"):
            return Title((), side, DECIDER)
        return Title(subject, side, part)


def _without_part(words: Words) -> tuple[Words, int | None]:
    """Take the words for a set, as "set 2", out of a header. Give the rest and the set's number."""
    text = " ".join(words)
    for pattern in _PARTS:
        if found := pattern.search(text):
            rest = text.replace(found[0], "").split()
            return tuple(rest), _number_of(found[1])
    return words, None


def _sides_named(words: Words, sides: Mapping[str, int]) -> set[int]:
    """Give the sides, as 0 and 1, that a header's words name. `sides` has each word's side.

    Vague words such as "player" and "my" count only if no other word names a side.
    """
    side_words = [word for word in words if word in sides]
    clear_words = [word for word in without_padding(side_words) if word not in words_for("mine")]
    return {sides[word] for word in clear_words or side_words}


@lru_cache(256)
def lists_people(text: str) -> bool:
    """Tell whether a header is of a list of players, as team_a, Winners and Home players are."""
    words = Header(text).words
    is_known = (words_for("people", "teams", "groups") | MARKER_WORDS).issuperset(words)
    # A log's own word for a side may stand beside it, as in bibs_players.
    return is_known or words[-1] in words_for("line up")


H = TypeVar("H", bound=Header)


class Pair(NamedTuple, Generic[H]):
    """Two columns whose headers differ only by side, such as Home goals and Away goals.

    Their `markers` are then ("home", "away"), and their `stem` is the rest: ("goals",).
    """

    first: H
    second: H
    markers: Markers
    stem: Words
    position: int  # of the marker among the words

    @property
    def both(self) -> tuple[H, H]:
        return self.first, self.second


def pairs_in(headers: Sequence[H], marked_by: Sequence[Markers] = MARKERS) -> Iterator[Pair[H]]:
    """Give the pairs of columns whose headers differ only by side, as Home goals and Away goals.

    `marked_by` has the pairs of words to try for the two sides, such as ("home", "away").
    """
    for markers in marked_by:
        firsts = _by_pattern(headers, markers[0])
        seconds = _by_pattern(headers, markers[1])
        if markers == PLAYER_AND_OPPONENT:  # as in Score and Opponent score, or Team and Opponent
            firsts = _unmarked_by_pattern(headers) | _by_pattern(headers, "team") | firsts
        for first_pattern, second_pattern in _matching_patterns(firsts, seconds):
            first = firsts[first_pattern]
            second = seconds[second_pattern]
            position = second_pattern.index(_SLOT)
            stem = (*second_pattern[:position], *second_pattern[position + 1 :])
            if first is not second:
                yield Pair(first, second, markers, stem, position)


def _matching_patterns(
    firsts: Mapping[Words, Header], seconds: Mapping[Words, Header]
) -> list[tuple[Words, Words]]:
    """Pair the first side's headers with the second side's, and give the keys of each pair.

    A key is a header's words with "_" for the side's word, so Home goals and Away goals both have
    ("_", "goals"). Equal keys pair up. Those of names may differ, as in Home team and Away.
    """
    matches = [(pattern, pattern) for pattern in seconds if pattern in firsts]
    if any(is_name(pattern) for pattern, _ in matches):
        return matches
    first_name = next(filter(is_name, firsts), None)
    second_name = next(filter(is_name, seconds), None)
    if first_name and second_name:
        matches.append((first_name, second_name))
    return matches


def _by_pattern(headers: Sequence[H], marker: str) -> dict[Words, H]:
    """Give the headers that have the word `marker`, each under its words with "_" for that one.

    With "home", the header Home goals is under ("_", "goals").
    """
    found = {}
    for header in reversed(headers):  # of two that are alike, the first stays
        for position, word in enumerate(header.words):
            if word == marker:
                pattern = (*header.words[:position], _SLOT, *header.words[position + 1 :])
                found[pattern] = header
    return found


def _unmarked_by_pattern(headers: Sequence[H]) -> dict[Words, H]:
    """Give each header under its words with "_", for a side's word, put before and after them.

    So a bare Score is under ("_", "score") and ("score", "_"), and can pair with Opponent score.
    """
    worded = [header for header in headers if header.words]
    marked_before = {(_SLOT, *header.words): header for header in worded}
    marked_after = {(*header.words, _SLOT): header for header in worded}
    return marked_before | marked_after
