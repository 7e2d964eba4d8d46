"""What a rule is. Flags, help, ranges, keywords and Settings all come from its declaration."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import Enum, Flag, auto
from typing import Any

from elo_xl.core.problems import InputError, quoted
from elo_xl.core.rules.rule_values import Values

_FLAG = re.compile(
    r"""(?P<before>(?:[a-z]+ ){0,3}\()?(?<![\w"'-])--(?P<flag>[a-z]+(?:-[a-z]+)*)(?(before)\))"""
)


class Topic(Enum):
    RATINGS = "ratings"
    SPORTS = "rules for sports"
    TABLE = "the table"
    SHARING = "tables to share"
    EVENING = "the evening"
    SEASON = "playing out the season"
    FIT = "the fit"
    READING = "reading the log"
    COLUMNS = "naming columns, by header or letter; several as A;B or C:E"


OF_ONE_JOB = (Topic.EVENING, Topic.SEASON, Topic.FIT)


class Use(Flag):
    """Where a rule acts. Every rule acts in `rate`, but for those with a topic in `OF_ONE_JOB`."""

    RATE = auto()
    FORECAST = auto()  # in predict and tune, as is any rule that changes ratings
    FIT = auto()
    SETTINGS = auto()  # a live league follows it
    FILLING = auto()  # it says how to read the log that fills a live league
    NEW_SEASON = auto()  # it acts on the ratings that a live league hands on
    PAIR = auto()
    TEAMS = auto()
    SIMULATE = auto()


@dataclass(frozen=True)
class Rule:
    default: Any
    values: Values
    topic: Topic
    meaning: str
    uses: Use = Use.RATE
    unset: str = ""  # the word for a default of None
    needs: str = ""  # another rule, without which this one cannot act
    adds_up: bool = False  # when it is given again
    is_bare_flag: bool = False  # on the command line, where it takes no value
    name: str = ""

    def field(self) -> Any:
        return field(default=self.default, metadata={"rule": self})

    def check(self, value: object) -> None:
        if value is not self.default and not self.values.allows(value):
            raise self._refusal(repr(value))

    def read(self, text: str) -> object:
        try:
            return self.values.read(text)
        except InputError:
            if text.lower() == self.unset:
                return self.default
            raise self._refusal(quoted(text)) from None

    def shown(self, value: object) -> float | str:
        return self.unset if value in (None, ()) else self.values.to_cell(value)

    def _refusal(self, value: str) -> InputError:
        text = f"{self.name} is {value}; it must be {self.values.described}"
        return InputError(text, rule=self.name)


def plain_name(name: str) -> str:
    return " ".join(name.lower().replace("-", " ").replace("_", " ").split())


def flag(name: str) -> str:
    return "--" + name.replace(" ", "-")


def named(name: str) -> str:
    """A rule for a message, which users of a range and of the command both read."""
    return f"{name} ({flag(name)})"


def respelt(text: str, spell: Callable[[str, bool], str | None]) -> str:
    """A message for those with no flags. `spell` gets each name, and whether the text has it too.

    It gives what is to stand for the flag, and for that name before it, or None to leave both.
    """

    def replaced(found: re.Match[str]) -> str:
        name = plain_name(found["flag"])
        before = found["before"] or ""
        spelt = spell(name, is_named := before.endswith(f"{name} ("))
        if spelt is None:
            return found[0]
        if is_named:
            return before.removesuffix(f"{name} (") + spelt
        return f"{before}{spelt}{')' * bool(before)}"

    return _FLAG.sub(replaced, text)


def nearest(name: str, known: Iterable[str]) -> str | None:
    """None unless one is near."""
    import difflib

    known = list(known)
    contained = [word for word in known if word in name.split() or name in word.split()]
    return next(iter(difflib.get_close_matches(name, known, 1, 0.7) or contained), None)
