"""What a league's Games holds beyond singles and doubles: teams, more sides, and a game's facts.

Each is read only where a row of Settings says so. An organiser's own column headed K or Side 3,
or a name with a plus in it, therefore means nothing by itself.
"""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from elo_xl.cells.contents import text_of
from elo_xl.core.cures import Mend
from elo_xl.core.players import names
from elo_xl.core.problems import InputError, quoted
from elo_xl.league_format.columns.roles import HEADER_CURE, NAMED_TWICE, NONE

TEAM_SEPARATOR = "team separator"
FURTHER_SIDES = "further sides"
FIRST_FURTHER_SIDE = 3
# By role, the header that a new column of a game's facts gets.
FACT_HEADERS = {
    "k": "K",
    "count": "Count",
    "neutral": "Neutral",
    "season": "Season",
    "period": "Period",
}
FACT_LABELS = [f"{role} column" for role in FACT_HEADERS]
# By their labels, the rows of Settings that say what Games holds, with their meanings.
MEANINGS = {
    TEAM_SEPARATOR: "Stands between the names of a team in one cell. No name may hold it",
    FURTHER_SIDES: "The columns headed with this word and 3, 4 and so on name more sides",
    "k column": "The header of a game's own K. Blank goes by the rules",
    "count column": "The header of the number of games that a row stands for. Blank is 1",
    "neutral column": "The header under which yes marks a neutral venue",
    "season column": "The header of the season. Blank is that of the row above",
    "period column": "The header of the rating period. Blank is that of the row above",
}
# These change no rating without a rule, such as home advantage, that has a row of its own.
HARMLESS = ("neutral column", "season column", "period column")
_NOT_FOLLOWED = {
    TEAM_SEPARATOR: "teams",
    FURTHER_SIDES: "games of three or more sides",
    "k column": "a column of K",
    "count column": "a column of counts",
}


@dataclass(frozen=True)
class Kinds:
    """The kinds of game that a league's Settings lets its Games hold. By default there are none."""

    team_separator: str = ""
    side_header: str = ""  # "Side" has the columns Side 3, Side 4 and so on read
    fact_headers: Mapping[str, str] = field(default_factory=dict)  # by role, as {"k": "K"}

    @property
    def settings(self) -> dict[str, str]:
        """The labels and values of the rows that Settings needs for these kinds."""
        rows = {TEAM_SEPARATOR: self.team_separator, FURTHER_SIDES: self.side_header}
        rows |= {f"{role} column": self.fact_headers.get(role, "") for role in FACT_HEADERS}
        return {label: value for label, value in rows.items() if value}

    @property
    def not_followed(self) -> list[str]:
        """Those of the kinds that formulas cannot follow, in words such as "teams"."""
        return [words for label, words in _NOT_FOLLOWED.items() if label in self.settings]

    def only_followed(self) -> "Kinds":
        """Give these kinds without those that formulas cannot follow."""
        return read({label: self.settings.get(label, "") for label in HARMLESS})

    def side_columns(self, header: Sequence[object]) -> list[int]:
        """Give the columns, from 0, of the third and later sides, in the order of their numbers."""
        numbered = numbered_columns(header, self.side_header) if self.side_header else {}
        return [numbered[number] for number in sorted(numbered)]

    def fact_columns(self, header: Sequence[object], taken: Collection[int]) -> dict[str, int]:
        """Give the column, from 0, of each fact, as {"k": 4}, by the header row of Games.

        Refuse a header that is missing, or one of the `taken` columns, which hold something else.
        """
        keys = [names.key(text_of(cell)) for cell in header]
        found = {}
        for role, title in self.fact_headers.items():
            if names.key(title) not in keys:
                cause = f"Games has no header {quoted(title)}."
                raise InputError(cause, cures=[Mend(HEADER_CURE.format(role))])
            found[role] = keys.index(names.key(title))
            if found[role] in taken:
                raise InputError(NAMED_TWICE)
        return found


def numbered_columns(header: Sequence[object], word: str) -> dict[int, int]:
    """Give, by their numbers, the columns that are headed with a word and 3 or more, as Side 3."""
    pattern = re.compile(re.escape(names.key(word)) + r" ?([0-9]{1,3})")
    numbered: dict[int, int] = {}
    for column, cell in enumerate(header):
        match = pattern.fullmatch(names.key(text_of(cell)))
        if match and int(match[1]) >= FIRST_FURTHER_SIDE:
            numbered.setdefault(int(match[1]), column)
    return numbered


def read(settings: Mapping[str, Any]) -> Kinds:
    """Give the kinds that some rows of Settings, by their labels, ask for. None turns one off."""
    values = {}
    for label in MEANINGS:
        value = names.tidy(settings.get(label) or "")
        values[label] = "" if value.lower() == NONE else value
    headers = {role: values[f"{role} column"] for role in FACT_HEADERS}
    named = {role: header for role, header in headers.items() if header}
    return Kinds(values[TEAM_SEPARATOR], values[FURTHER_SIDES], named)
