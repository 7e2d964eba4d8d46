"""The notice that a file was read in a code page which it does not state."""

import re
from collections.abc import Sequence
from itertools import chain

from elo_xl.cells.table import AssumedCodePage
from elo_xl.core.cures import SetRule
from elo_xl.core.problems import Code, Problem, quoted

_WORD_BEYOND_ASCII = re.compile(r"\w{0,20}[^\x00-\x7f]\w*")


def of_code_page(roster: Sequence[str], assumed: AssumedCodePage, what: str = "file") -> Problem:
    """Give the notice that a file's code page was guessed, with an example to check it by.

    The example is one of the players' names in `roster` that a wrong guess would garble, or else
    any word beyond ASCII. `what` is the notice's word for the file.
    """
    other = "cp1250" if assumed == "Windows-1252" else "cp1252"
    depending = [name for name in roster if not name.isascii() and name in assumed.text]
    # Many accents are the same in two code pages, and a name with only those would prove nothing.
    differing = (
        name
        for name in depending
        if name.encode(assumed, "replace").decode(other, "replace") != name
    )
    words = (found[0] for found in _WORD_BEYOND_ASCII.finditer(assumed.text))
    example = next(chain(differing, depending, words), "")
    cause = f"The {what} is not Unicode, and was read as {assumed}, as in {quoted(example)}."
    cure = SetRule("encoding", to=f"its code page, such as {other}", when="if that is wrong")
    return Problem(Code.CODE_PAGE, cause, cures=[cure])
