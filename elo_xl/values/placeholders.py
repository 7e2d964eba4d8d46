"""Cells such as "Winner of game 3", and the numbers of games that they name."""

import re
from functools import lru_cache

from elo_xl.cells.vocabulary import cells, either, plain
from elo_xl.core.competition.placeholders import Placeholder

_NUMBER = re.compile(rf"(?:{either('numbered game')}|[mg])? ?#? ?0*(\d+)(?:\.0*)?")
_PLACEHOLDER = re.compile(
    rf"[(\[<]?({either('goes on', 'goes out')}) (?:{either('of the')} ){{0,2}}"
    rf"((?:{either('numbered game')}|[mg#]) ?#?\d+)[)\]>]?"
)


@lru_cache(4_096)
def game_number(cell: str) -> str:
    """Give a game's number as it is compared: 3 for "3", "03", "#3" and "Game 3"."""
    match = _NUMBER.fullmatch(plain(cell))
    return match[1] if match else plain(cell)


def placeholder_in(cell: str) -> Placeholder | None:
    """Read a cell such as "Winner of game 3" or "Verlierer Spiel 3". Any other gives None."""
    match = _PLACEHOLDER.fullmatch(plain(cell))
    if not match:
        return None
    return Placeholder(game_number(match[2]), is_winner=match[1] in cells("goes on"))
