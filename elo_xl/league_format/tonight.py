"""What is typed on a league's Tonight sheet. No damage there stops the league from being read."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from elo_xl.cells.contents import error_in, text_of
from elo_xl.cells.table import NO_STORED_VALUE
from elo_xl.core.players import names
from elo_xl.core.rules import DEFAULTS, Rules

SHEET = "Tonight"
HELD_ROW = "drawn up to row"
SITS_OUT = "sits out"
REMATCH_GAMES = "rematch games"
WHO_IS_HERE = "Who is here"
# The labels of column A, with their rows. A value stands beside its label, and names under theirs.
ROWS = {HELD_ROW: 6, SITS_OUT: 7, REMATCH_GAMES: 8, WHO_IS_HERE: 12}
MOST_PRESENT = 40
MOST_REMATCH_GAMES = 10  # each is a column of the formulas
USUAL_REMATCH_GAMES = DEFAULTS.rematch_games


@dataclass(frozen=True)
class Tonight:
    """What is typed on the Tonight sheet, right or wrong, so that a repair can hand it on."""

    listed: Sequence[str] = ()  # with the blanks among them
    held_row: object = None
    sits_out: str = ""
    rematch: object = USUAL_REMATCH_GAMES

    @property
    def present(self) -> tuple[str, ...]:
        """The names that are typed under Who is here, without the blanks."""
        return tuple(name for name in self.listed if names.tidy(name))

    def rules_over(self, settings: Rules) -> dict[str, Any]:
        """Give the sheet's rules for `pair` and `teams`: who is present, and rematch games.

        The number of rematch games is left out if it is that of `settings`. It is still text, as
        only one job reads it.
        """
        rules: dict[str, Any] = {}
        if self.present:
            rules["present"] = self.present
        count = text_of(self.rematch).strip()
        if count and count != str(settings.rematch_games):
            rules[REMATCH_GAMES] = count
        return rules


def has_labels(rows: list[list[Any]]) -> bool:
    """Say whether a sheet has all the labels of Tonight in its column A."""
    return len(_rows_of_labels(rows)) == len(ROWS)


def read(rows: list[list[Any]]) -> Tonight:
    """Give what is typed on the Tonight sheet, finding each entry by its label in column A.

    A label that is gone is taken to be in its usual row.
    """
    row_of = ROWS | _rows_of_labels(rows)
    first_name_row = row_of[WHO_IS_HERE] + 1
    name_rows = range(first_name_row, first_name_row + MOST_PRESENT)
    return Tonight(
        listed=[text_of(_value_at(rows, row, 0)) for row in name_rows],
        held_row=_value_at(rows, row_of[HELD_ROW], 1),
        sits_out=text_of(_value_at(rows, row_of[SITS_OUT], 1)),
        rematch=_value_at(rows, row_of[REMATCH_GAMES], 1),
    )


def _value_at(rows: list[list[Any]], row: int, column: int) -> object:
    """Give a cell's value, or "" if it has none or an error. Rows count from 1, columns from 0."""
    if row > len(rows) or column >= len(rows[row - 1]):
        return ""
    value = rows[row - 1][column]
    return "" if value == NO_STORED_VALUE or error_in(value) else value


def _rows_of_labels(rows: list[list[Any]]) -> dict[str, int]:
    """Give the row, from 1, of each label that is in column A."""
    keys = [names.key(text_of(row[0])) if row else "" for row in rows]
    return {label: keys.index(label.lower()) + 1 for label in ROWS if label.lower() in keys}
