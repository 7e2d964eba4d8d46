"""Ann Smith as "Ann S.". The first to come gets the plainest name, so that none ever changes."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import count

from elo_xl.core.players.name_parts import parts_of
from elo_xl.core.players.names import key
from elo_xl.core.problems import first_few, quoted

_SHORT = re.compile(r"\S+ [^\W\d_]{1,2}\.(?: \(\d+\))?")
_MOST_LISTED = 20


def looks_short(name: str) -> bool:
    """Say whether a name has the form of a short one, as Ann S., Ann Sm. and Ann S. (2) have."""
    return bool(_SHORT.fullmatch(name))


def can_be_shortened(name: str) -> bool:
    """Say whether a name has a surname that an initial would hide."""
    return len(_surname_letters(name)) > 1 and not looks_short(name)


def stem_of(name: str) -> str:
    """Give what a whole name and all its possible short names share, as "ann s"."""
    parts = parts_of(name)
    if not parts:
        return key(name)
    initial = _surname_letters(name)[:1]
    return key(f"{parts.first} {initial}")


def may_stand_for(short: str, whole: str) -> bool:
    """Say whether a short name fits a whole one, as Ann Sm. fits Ann Smith."""
    if stem_of(short) != stem_of(whole):
        return False
    surname = key(_surname_letters(whole))
    return surname.startswith(key(_surname_letters(short)))


def _surname_letters(name: str) -> str:
    """Give only the letters of a name's surname, as OBrien, or "" for a name of one word."""
    parts = parts_of(name)
    return "".join(filter(str.isalpha, parts.surname)) if parts else ""


class ShortNames:
    """The name under which each player is shown. With nobody added, every name stays whole."""

    def __init__(self, chosen: Mapping[str, str] | None = None) -> None:
        """`chosen` has what a list of players says under Shown as, by the key of the name."""
        self._chosen = chosen or {}
        self._reserved = {key(short) for short in self._chosen.values()}
        self._shown: dict[str, str] = {}  # by the whole name
        self._by_key: dict[str, str] = {}  # the same, by the key of the whole name
        self._owners: dict[str, str] = {}  # whole names, by the key of the short one
        self._two_letters: defaultdict[str, set[str]] = defaultdict(set)  # of surnames, by stem

    def __bool__(self) -> bool:
        return bool(self._shown)

    def __contains__(self, name: str) -> bool:
        return key(name) in self._by_key

    def __iter__(self) -> Iterator[str]:
        """Give the whole names."""
        return iter(self._shown)

    def __call__(self, name: str) -> str:
        """Give the name under which a player is shown."""
        return self._by_key.get(key(name), name) if self else name

    def owner_of(self, short: str) -> str | None:
        """Give the whole name of the player who has this short one, if anybody has."""
        return self._owners.get(key(short))

    def add(self, name: str) -> None:
        """Give a player a short name that nobody else has, unless they have one already.

        It is the one chosen for them in the list of players, or else the first that is free of Ann
        S., Ann Sm., Ann S. (2) and so on.
        """
        if name in self:
            return
        chosen = self._chosen.get(key(name), "")
        # A chosen name leaves the usual one taken too, or the choice would rename others.
        for short in self._options(name):
            is_reserved = key(short) in self._reserved and key(short) != key(chosen)
            if key(short) not in self._owners and not is_reserved:
                break
        self._owners[key(short)] = name
        if chosen:
            options = _numbered(chosen)
            short = next(option for option in options if self.owner_of(option) in (None, name))
            self._owners[key(short)] = name
        self._shown[name] = short
        self._by_key[key(name)] = short
        self._two_letters[stem_of(name)].add(key(_surname_letters(name)[:2]))
        vars(self).pop("_whole_names", None)  # that pattern is out of date

    def _options(self, name: str) -> Iterator[str]:
        """Give the short names to try for a name such as Ann Smith, plainest first, without end.

        They are Ann S., then Ann Sm. if no earlier Ann's surname starts so, then Ann S. (2) and on.
        A name that cannot be shortened is only numbered.
        """
        parts = parts_of(name)
        if not parts or not can_be_shortened(name):
            yield from _numbered(name)
            return
        letters = _surname_letters(name)
        initial = letters[0] if name.islower() else letters[0].upper()
        with_initial = _numbered(f"{parts.first} {initial}.")
        yield next(with_initial)
        is_telling = key(letters[:2]) not in self._two_letters[stem_of(name)]
        if is_telling and len(letters) > 2:
            yield f"{parts.first} {initial}{letters[1].lower()}."
        yield from with_initial

    def in_text(self, text: str) -> str:
        """Shorten every name in a text, such as "newcomer: Ann Smith, Ben Okafor"."""
        if not self or not text or text in self:
            return self(text)
        return self._whole_names.sub(lambda found: self(found[0]), text)

    @cached_property
    def _whole_names(self) -> re.Pattern[str]:
        """A pattern that finds any player's whole name, but not within a longer word."""
        longest_first = sorted(self._shown, key=len, reverse=True)
        any_name = "|".join(re.escape(name) for name in longest_first)
        return re.compile(rf"(?<!\w)(?:{any_name})(?!\w)")

    @property
    def namesakes(self) -> list[list[str]]:
        """Give the players who share a first name and an initial, and have no chosen name."""
        by_stem = defaultdict(list)
        for name in self._shown:
            if can_be_shortened(name) and key(name) not in self._chosen:
                by_stem[stem_of(name)].append(name)
        return [group for group in by_stem.values() if len(group) > 1]

    @property
    def notices(self) -> list[str]:
        """What to check before sharing: how names were shortened, which were not, and namesakes."""
        automatic = [name for name in self._shown if key(name) not in self._chosen]
        shortened = [name for name in automatic if can_be_shortened(name)]
        whole = [name for name in automatic if not (can_be_shortened(name) or looks_short(name))]
        with_initials = [
            name for name in self if can_be_shortened(name) and looks_short(self(name))
        ]
        namesakes = [name for name in with_initials if key(self(name)) != f"{stem_of(name)}."]
        notices = []
        if shortened:
            notices.append(
                f"Names are shortened, so that {quoted(shortened[0])} is {self(shortened[0])} "
                'If that shows a surname, write names as "Smith, Ann", or give a list of players '
                "with a column Shown as."
            )
        if whole:
            listed = first_few([quoted(name) for name in whole], ", ", _MOST_LISTED)
            notices.append(
                f"These names stand as typed, so check that none is a surname: {listed}."
            )
        if namesakes:
            pairs = [f"{self(name)} is {quoted(name)}" for name in namesakes]
            notices.append(f"Among namesakes, {first_few(pairs, '; ', _MOST_LISTED)}.")
        return notices


def _numbered(short: str) -> Iterator[str]:
    """Give Ann S., Ann S. (2), Ann S. (3) and so on without end."""
    yield short
    for number in count(2):
        yield f"{short} ({number})"
