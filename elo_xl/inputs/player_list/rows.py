"""One row of a list of players."""

import re
from collections.abc import Collection, Mapping
from typing import cast

from elo_xl.cells.table import refuse_broken
from elo_xl.cells.vocabulary import unaccented
from elo_xl.core.cures import Mend
from elo_xl.core.players import names
from elo_xl.core.players.entrants import Entrant
from elo_xl.core.problems import InputError, quoted
from elo_xl.core.rules.rule_values import COUNT, RATING
from elo_xl.inputs.player_list.layout import ALIASES, EARLIER, HAS_LEFT
from elo_xl.values.non_names import refuse_list

_GROUPED_OR_DECIMAL = re.compile(r"\s*\d[.,]\d{3}\s*")  # 1.500 is 1500 in much of Europe
# The marks that can only be between thousands: as in 1 500, 1'500, 1,500.5 and 1.500,5.
_THOUSANDS_MARK = re.compile(r"(?<=\d)([\s'’](?=\d{3}\b)|,(?=\d{3}\.)|\.(?=\d{3},))")


def read_entrant(
    texts: Mapping[str, str], is_csv: bool, words_for_staying: Collection[str]
) -> Entrant:
    """Give the player in one row of a list of players, or refuse a cell that cannot be read.

    `texts` has the cells by role, as "name" or "rating". `words_for_staying` are those that mean no
    under Has left. A row that lists nobody gives a blank name.
    """
    for text in texts.values():
        refuse_broken(text)
    refuse_list(texts["name"])
    refuse_list(texts.get(ALIASES, ""))

    name = _name(texts["name"], is_csv)
    rating = _rating(texts.get("rating", ""))
    aliases = _aliases(texts.get(ALIASES, ""), is_csv)
    earlier_games = _earlier_games(texts.get(EARLIER, "").strip())
    has_left = unaccented(names.key(texts.get(HAS_LEFT, ""))) not in words_for_staying

    if not name and rating is not None:
        raise InputError("the rating has no name beside it", cures=[Mend("type one")])
    if not name and (aliases or earlier_games or has_left):
        raise InputError("the row has no name", cures=[Mend("type one")])
    return Entrant(name, rating, aliases, earlier_games, has_left)


def _name(text: str, is_csv: bool) -> str:
    """Give a cell's name, tidied and, from CSV, without any apostrophe that stops a formula."""
    name = names.tidy(text)
    return names.unescaped(name) if is_csv else name


def _aliases(text: str, is_csv: bool) -> tuple[str, ...]:
    """Give the names in a cell under Also known as, which semicolons separate. Refuse BYE."""
    parts = [_name(part, is_csv) for part in text.split(";")]
    if any(names.key(part) == names.BYE for part in parts):
        cause = "BYE marks a bye, so it cannot be another name"
        raise InputError(cause, cures=[Mend("take it out")])
    return tuple(part for part in parts if part)


def _rating(text: str) -> float | None:
    """Read a starting rating, as 1500 or 1 500. A blank gives None, and a bad one is refused."""
    if not text.strip():
        return None
    if _GROUPED_OR_DECIMAL.fullmatch(text):
        cause = f"the rating {quoted(text)} can be read in two ways"
        raise InputError(cause, cures=[Mend("write it like 1500")])
    try:
        return cast(float, RATING.read(_THOUSANDS_MARK.sub("", text)))
    except InputError:
        cause = f"the rating is {quoted(text)}; it must be {RATING.described}."
        cure = Mend("head the column of whole names Player", when="if it is no rating")
        raise InputError(cause, cures=[cure]) from None


def _earlier_games(text: str) -> int:
    """Read the count under Earlier games. A blank gives 0, and a bad one is refused."""
    if not text:
        return 0
    try:
        return cast(int, COUNT.read(text))
    except InputError:
        cause = f"Earlier games is {quoted(text)}; it must be {COUNT.described}"
        raise InputError(cause) from None
