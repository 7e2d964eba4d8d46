"""A hint, whose words serve both the formula and its stored value."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from elo_xl.workbook import formulas


@dataclass(frozen=True)
class Hint:
    """A message about a likely slip in a league, and the test of when to show it."""

    words: str  # with {} for each part
    test: str  # a formula that is true while the hint holds
    parts: Sequence[str]  # as formulas
    parts_now: Sequence[object] | None  # their values in the new book, if the hint holds there

    @property
    def formula(self) -> str:
        """The formula that joins the words and the parts."""
        pieces = []
        for words, part in zip_longest(self.words.split("{}"), self.parts):
            if words:
                pieces.append(formulas.text(words))
            if part is not None:
                pieces.append(f"({part})")
        return "&".join(pieces)

    @property
    def value(self) -> str:
        """The text that the new book shows, which is blank if the hint does not hold."""
        return "" if self.parts_now is None else self.words.format(*self.parts_now)
