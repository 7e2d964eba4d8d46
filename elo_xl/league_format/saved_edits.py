"""Which of the app's edits a league holds, so that one which a browser still has is not made twice.

Their ids are the text of a hidden defined name, which Excel and LibreOffice keep.
"""

import re
import textwrap
from collections.abc import Mapping, Sequence

NAME = "elo_xl_saved_edits"
ID_DIGITS = 8
_ID = re.compile(f"[0-9a-f]{{{ID_DIGITS}}}")
_MOST_IDS = 600  # a formula has at most 8,192 characters
_LONGEST_TEXT = 250  # and a text in it at most 255


def ids_in(defined_names: Mapping[str, str]) -> tuple[str, ...]:
    """Give the ids that a workbook has, the oldest first, from the formulas of its names."""
    return tuple(_ID.findall(defined_names.get(NAME, "")))


def formula_for(ids: Sequence[str]) -> str:
    """Give the formula that holds the latest of these ids."""
    latest = [each for each in dict.fromkeys(ids) if _ID.fullmatch(each)][-_MOST_IDS:]
    texts = textwrap.wrap(" ".join(latest), _LONGEST_TEXT) or [""]
    return "&".join(f'"{text} "' for text in texts)
