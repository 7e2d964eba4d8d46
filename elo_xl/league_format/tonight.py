"""What is typed on a league's Tonight sheet. No damage there stops the league from being read."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from elo_xl.cells.contents import error_in, text_of
from elo_xl.cells.table import NO_STORED_VALUE
from elo_xl.core.players import names
from elo_xl.core.rules import DEFAULTS

SHEET = "Tonight"
HELD_ROW, SITS_OUT, REMATCH_GAMES = "drawn up to row", "sits out", "rematch games"
WHO_IS_HERE = "Who is here"
# The labels of column A, with their rows. A value stands beside its label, and names under theirs.
ROWS = {HELD_ROW: 6, SITS_OUT: 7, REMATCH_GAMES: 8, WHO_IS_HERE: 12}
MOST_PRESENT = 40
USUAL_REMATCH_GAMES = DEFAULTS.rematch_games


@dataclass(frozen=True)
class Tonight:
    """The cells as they are, right or wrong, so that a repair can hand them on."""

    listed: Sequence[str] = ()  # with the blanks among them
    held_row: object = None
    sits_out: str = ""
    rematch: object = USUAL_REMATCH_GAMES

    @property
    def present(self) -> tuple[str, ...]:
        return tuple(name for name in self.listed if names.tidy(name))

    @property
    def rules(self) -> dict[str, Any]:
        """What it says to `pair` and `teams`. A count is still text, as only one job reads it."""
        count = text_of(self.rematch).strip()
        typed = {"present": self.present, REMATCH_GAMES: count}
        return {name: v for name, v in typed.items() if v and v != str(USUAL_REMATCH_GAMES)}


def has_labels(rows: list[list[Any]]) -> bool:
    return len(_labelled(rows)) == len(ROWS)


def read(rows: list[list[Any]]) -> Tonight:
    at = ROWS | _labelled(rows)

    def cell(row: int, column: int) -> object:
        value = rows[row - 1][column] if row <= len(rows) and column < len(rows[row - 1]) else ""
        return "" if value == NO_STORED_VALUE or error_in(value) else value

    listed = [text_of(cell(at[WHO_IS_HERE] + 1 + place, 0)) for place in range(MOST_PRESENT)]
    held_row, sits_out, rematch = (
        cell(at[each], 1) for each in (HELD_ROW, SITS_OUT, REMATCH_GAMES)
    )
    return Tonight(listed, held_row, text_of(sits_out), rematch)


def _labelled(rows: list[list[Any]]) -> dict[str, int]:
    keys = [names.key(text_of(row[0])) if row else "" for row in rows]
    return {label: keys.index(label.lower()) + 1 for label in ROWS if label.lower() in keys}
