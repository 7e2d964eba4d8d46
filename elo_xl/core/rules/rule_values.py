"""The kinds of value that a rule can have: how each is typed, and what it allows."""

import re
from abc import ABC, abstractmethod
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Any

from elo_xl.core.model import as_finite
from elo_xl.core.moments import DAY_ZERO
from elo_xl.core.numbers import general, number_from_text
from elo_xl.core.problems import InputError

LARGEST = 1_000_000  # for a rating or a K, so that no sum of them overflows


class Values(ABC):
    """The values that a rule can have."""

    @property
    @abstractmethod
    def hint(self) -> str:
        """What stands for the value in the command's help."""

    @property
    @abstractmethod
    def described(self) -> str:
        """The end of the sentence "it must be"."""

    @abstractmethod
    def allows(self, value: object) -> bool:
        """Say whether a rule may have this value."""

    def from_text(self, text: str) -> object:
        """Give the value that a text stands for, whether or not it is allowed."""
        return text

    def to_cell(self, value: object) -> float | str:
        """Give a value as a cell would hold it."""
        return value if isinstance(value, int | float) else str(value)

    def read(self, text: str) -> object:
        """Give the value that a text stands for, or refuse it."""
        value = self.from_text(text)
        if not self.allows(value):
            raise InputError(self.described)
        return value


@dataclass(frozen=True)
class Number(Values):
    """A number within limits."""

    least: int
    most: int = LARGEST
    whole: bool = False
    hint = "N"

    @property
    def described(self) -> str:
        kind = "a whole number" if self.whole else "a number"
        return f"{kind} from {general(self.least)} to {general(self.most)}, in plain digits"

    def allows(self, value: object) -> bool:
        number = as_finite(value)
        in_range = number is not None and self.least <= number <= self.most
        return in_range and (isinstance(value, int) or not self.whole)

    def from_text(self, text: str) -> float | None:
        """Read a typed number, as an int if it must be whole and is. Other text gives None."""
        number = number_from_text(text)
        if self.whole and number is not None and number % 1 == 0:
            return int(number)
        return number


@dataclass(frozen=True)
class Share(Number):
    """A part of a whole, as a decimal, a percentage or a fraction."""

    least: int = 0
    most: int = 1
    hint = "SHARE"
    described = "a share from 0 to 1, such as 0.25, 25% or 1/3"

    def from_text(self, text: str) -> float | None:
        """Read 0.25, 25% or 1/4 as 0.25. Other text gives None."""
        top, _, bottom = text.replace("%", "/100").partition("/")
        part = number_from_text(top)
        whole = number_from_text(bottom or "1")
        return part / whole if part is not None and whole else None


class Choice(Values):
    """One of a few words."""

    def __init__(self, *choices: str) -> None:
        self.choices = choices

    @property
    def hint(self) -> str:
        return "|".join(self.choices)

    @property
    def described(self) -> str:
        return f"{', '.join(self.choices[:-1])} or {self.choices[-1]}"

    def allows(self, value: object) -> bool:
        return value in self.choices

    def from_text(self, text: str) -> str:
        """Spell a text as the choices are spelt, so that Win_Rate gives "win rate"."""
        words = re.split("[ _-]+", text.lower())
        alike = (choice for choice in self.choices if re.split("[ -]", choice) == words)
        return next(alike, " ".join(words))


class Switch(Values):
    """On or off."""

    hint = "on|off"
    described = "on or off"

    def allows(self, value: object) -> bool:
        return isinstance(value, bool)

    def from_text(self, text: str) -> bool | None:
        if text.lower() in ("on", "true", "yes", "1"):
            return True
        if text.lower() in ("off", "false", "no", "0"):
            return False
        return None

    def to_cell(self, value: object) -> str:
        return "on" if value else "off"


@dataclass(frozen=True)
class Text(Values):
    """Any text that fits a pattern; by default, the name of a column."""

    hint: str = "HEADER"
    described: str = "a header or a letter"
    pattern: str = ".+"

    def allows(self, value: object) -> bool:
        return isinstance(value, str) and bool(re.fullmatch(self.pattern, value, re.DOTALL))


class Day(Values):
    """A date, with the year first or as Excel's serial number."""

    hint = "DATE"
    described = "a date such as 2025-03-01"

    def allows(self, value: object) -> bool:
        return type(value) is date

    def from_text(self, text: str) -> date | None:
        """Read a date such as 2025-03-01 or 2025/03/01, or Excel's number for one, or give None."""
        serial = number_from_text(text)
        if serial is not None and 10_000 <= serial < LARGEST:  # a smaller one may be a year
            return DAY_ZERO.date() + timedelta(int(serial))
        with_dashes = re.sub(r"^(\d{4})[/.](\d\d)[/.]", r"\1-\2-", text)
        try:
            return datetime.fromisoformat(with_dashes).date()
        except ValueError:
            return None


@dataclass(frozen=True)
class Several(Values):
    """Values with a semicolon between them, as a tuple."""

    each: Values

    @property
    def hint(self) -> str:
        """What stands for the values in the command's help: "N;...", or "LIST" if that is long."""
        is_short = len(self.each.hint) < 9
        return f"{self.each.hint};..." if is_short else "LIST"

    @property
    def described(self) -> str:
        return f"{self.each.described}, or several with ; between them"

    def allows(self, value: object) -> bool:
        return isinstance(value, tuple) and bool(value) and all(map(self.each.allows, value))

    def from_text(self, text: str) -> tuple[object, ...]:
        parts = (part.strip() for part in text.split(";"))
        return tuple(self.each.from_text(part) for part in parts if part)

    def to_cell(self, value: Any) -> float | str:
        """Give the values as one cell would hold them: a lone one as it is, several as "6;15"."""
        cells = [self.each.to_cell(part) for part in value]
        if len(cells) == 1:
            return cells[0]
        return ";".join(cell if isinstance(cell, str) else general(cell) for cell in cells)


class InOrder(Several):
    """Several values whose order matters, so that they are typed and not ticked."""


RATING = Number(-LARGEST)
K_FACTOR = Number(0)
COUNT = Number(0, whole=True)
