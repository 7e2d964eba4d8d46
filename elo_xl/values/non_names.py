"""Cells that stand where a name should, and name nobody: byes, placeholders and totals."""

import re

from elo_xl.cells.table import LEFT_OUT
from elo_xl.cells.vocabulary import either, plain
from elo_xl.core.cures import Mend
from elo_xl.core.players import names
from elo_xl.core.problems import Code, InputError

_KIND_OF_BYE = rf"(?:{either('kind of bye')}|[\d\W_½])*"
ANY_BYE = re.compile(f"{_KIND_OF_BYE}{either('bye')}{_KIND_OF_BYE}")
# For a side, nobody is known. For a partner, it means that there was none.
NOBODY = re.compile(rf"[-./ ]+|\(?{either('nobody')}\)?|{either('empty')}")
_QUALIFIER = (
    rf"{either('goes on', 'goes out', 'qualifier')} (?:{either('of the')} ){{0,2}}"
    rf"(?:{either('numbered game', 'qualifying')}(?: ?#?\d+| [a-h])?|[mg#] ?\d+)"
)
_UNKNOWN = re.compile(rf"[(\[<]?(?:\?+|{either('not yet known')}\.?|{_QUALIFIER})[)\]>]?")
TOTAL = re.compile(rf"(?:\w+ )?{either('total')}(?: .*|:.*)?")
# How a name starts that a league's formulas take for a side that is not known yet.
LEAGUE_PLACEHOLDERS = ("winner of game", "loser of game", "winner of match", "loser of match")


def is_placeholder(name: str) -> bool:
    """Say whether a name stands for nobody, or for a side that is not known yet."""
    return bool(NOBODY.fullmatch(plain(name)) or _UNKNOWN.fullmatch(plain(name)))


def is_qualifier(name: str) -> bool:
    """Say whether a name stands for a side that comes from another game, as its winner."""
    return is_placeholder(name) and bool(re.search(_QUALIFIER, plain(name)))


def waits_in_a_league(name: str) -> bool:
    """Say whether a league takes a name for a placeholder such as "Winner of game 3"."""
    return names.key(name).startswith(LEAGUE_PLACEHOLDERS)


def is_somebody(name: str) -> bool:
    """Say whether a name is a real player's, and not a blank, a bye or a placeholder like TBD."""
    is_nobody = names.key(name) in ("", names.BYE)
    return not (is_nobody or is_placeholder(name) or waits_in_a_league(name))


def refuse_list(cell: str) -> None:
    """Refuse a cell for a name that held a list or an object in its JSON or data frame."""
    if cell == LEFT_OUT:
        cause = "a cell holds a list or an object, which is no name"
        raise InputError(cause, Code.NO_NAME, cures=[Mend("give each player's name as a text")])
