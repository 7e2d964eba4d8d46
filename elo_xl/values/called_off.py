"""Whether a row with no result says that its game is postponed, or off for good."""

import re
from collections.abc import Iterable

from elo_xl.cells.vocabulary import cells, either, plain
from elo_xl.core.outcomes import Status

POSTPONED = "postponed"
_CALLED_OFF = re.compile(rf"\b{either('called off')}\b(?![- ]?{either('undoes a remark')})")


def status_in(remarks: Iterable[str]) -> tuple[Status, str]:
    """Tell from the remarks beside a game with no result whether it is to come, or off for good.

    Give the status and the word that shows it, such as "postponed", or "" if no remark has one. A
    game that was postponed and then cancelled is off.
    """
    words = []
    for remark in map(plain, remarks):
        words += _CALLED_OFF.findall(remark)
        if remark in cells("postponed sign"):
            words.append(POSTPONED)
    for word in words:
        if word not in cells("put off"):
            return Status.OFF, word
    first_word = words[0] if words else ""
    return Status.TO_COME, first_word
