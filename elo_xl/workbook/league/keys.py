"""When two spellings are the same: `core.players.names` as formulas."""

from elo_xl.core.players import names
from elo_xl.workbook import formulas

_SPACES = ("CHAR(9)", "CHAR(10)", '"\u00a0"', '"\u3000"')
# The letters that Python's casefold changes and LOWER does not, and then MATCH's wildcards.
_FOLDS = {"ß": "ss", "ς": "σ", "’": "'", "~": "¦t", "*": "¦s", "?": "¦q"}
# Accents that stand apart from their letters, and spaces that cannot be seen. `names.tidy` evens
# these out, and no formula can.
ODD_LETTERS = (
    "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0323\u0327\u0328"
    "\u3099\u309a\u2002\u2003\u2009\u202f\u200b\ufeff"
    "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
)


def tidy(cell: str) -> str:
    """Give the formula for a cell's text with plain, single spaces, and none at its ends."""
    for space in _SPACES:
        cell = f'SUBSTITUTE({cell},{space}," ")'
    return f"TRIM({cell})"


def key_of(cell: str) -> str:
    """Give the formula for a cell's key: its text in a form for matching, as "kann" for " ANN".

    Spellings that count as one have the same key. The k in front keeps 007 apart from 7, and keeps
    COUNTIF and MATCH from seeing a number.
    """
    folded = formulas.replaced(f"LOWER({tidy(cell)})", _FOLDS)
    return f'"k"&{folded}'


def key_for(word: str) -> str:
    """Give a word in the form in which the workbook's formulas match it, as "kbye" for "BYE"."""
    return "k" + names.key(word).translate(str.maketrans(_FOLDS))
