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
    rf"{either('qualifier')} (?:{either('of the')} ){{0,2}}"
    rf"(?:{either('qualifying')}(?: ?#?\d+| [a-h])?|[mg#] ?\d+)"
)
_UNKNOWN = re.compile(rf"[(\[<]?(?:\?+|{either('not yet known')}\.?|{_QUALIFIER})[)\]>]?")
TOTAL = re.compile(rf"(?:\w+ )?{either('total')}(?: .*|:.*)?")


def is_placeholder(name: str) -> bool:
    """Say whether a name stands for nobody, or for a side that is not known yet."""
    return bool(NOBODY.fullmatch(plain(name)) or _UNKNOWN.fullmatch(plain(name)))


def is_somebody(name: str) -> bool:
    """Say whether a name is a real player's, and not a blank, a bye or a placeholder like TBD."""
    return names.key(name) not in ("", names.BYE) and not is_placeholder(name)


def refuse_list(cell: str) -> None:
    """Refuse a cell for a name that held a list or an object in its JSON or data frame."""
    if cell == LEFT_OUT:
        cause = "a cell holds a list or an object, which is no name"
        raise InputError(cause, Code.NO_NAME, cures=[Mend("give each player's name as a text")])
