"""What a row says besides who played and who won: its date, K, count, venue and so on."""

import re
from collections.abc import Callable
from functools import partial
from zlib import adler32, crc32

from elo_xl.cells.table import LEFT_OUT, refuse_broken
from elo_xl.cells.vocabulary import cells, plain, side_marks
from elo_xl.core.cures import Mend
from elo_xl.core.players import names
from elo_xl.core.problems import InputError, quoted
from elo_xl.core.rules import Rules
from elo_xl.core.rules.rule_values import K_FACTOR
from elo_xl.logs.layout.layout import Layout
from elo_xl.logs.scan.batch import Fact
from elo_xl.logs.scan.dates import Dates
from elo_xl.values import results
from elo_xl.values.scoring import count_in

_TWO_YEARS = re.compile(r"^(\d{4}) ?[-–/] ?(?:19|20)?(\d\d)$")  # 2025-26 is 2025/2026


def facts_in(layout: Layout, dates_matter: bool) -> dict[str, Fact]:
    """Give a Fact, with no rows yet, for each of date, K, season and so on that the log has.

    They go by the names of a Game's fields. Only the count column goes by another, "times", since a
    row's points may stand for a count of games too.
    """
    readers = _readers(layout)
    facts = {}
    for role, column in layout.facts.items():
        if role in readers:
            name = "times" if role == "count" else role
            read = partial(_unless_broken, readers[role])
            facts[name] = Fact([column.index], read, fills_down=role in ("season", "period"))
    for role, columns in layout.schedule.items():
        indices = [column.index for column in columns]
        if role in readers:
            read = partial(_unless_broken, readers[role])
            facts[role] = Fact(indices, read, fills_down=role == "season")
        else:
            facts[role] = Fact(indices, names.tidy, fills_down=role == "round", blank="")
    if layout.dated_by:
        facts["moment"] = Dates(layout, dates_matter)
    return facts


def _readers(layout: Layout) -> dict[str, Callable[..., object]]:
    """Give the function that reads a cell of each kind of column, such as "k" or "season"."""
    label_number = partial(number_of_label, layout.context.labels)
    return {
        "k": _game_k,
        "neutral": partial(_is_neutral, layout),
        "season": label_number,
        "period": label_number,
        "count": _count_or_one if layout.is_fixed else _count,
        "group": names.tidy,
        "cluster": _cluster_number,
        "competition": partial(_competition, layout.rules),
    }


def _unless_broken(read: Callable[..., object], *texts: str) -> object:
    """Give what `read` makes of a row's cells, but refuse any that holds an error, as #N/A."""
    for text in texts:
        refuse_broken(text)
    return read(*texts)


def number_of_label(numbers: dict[str, int], text: str) -> int:
    """Give a season or a period its number, counting from 1 as they are met. A blank has 0.

    `numbers` has those met so far, and a new one is added to it.
    """
    key = _TWO_YEARS.sub(r"\1/\2", names.key(text))
    if not key:
        return 0
    return numbers.setdefault(key, len(numbers) + 1)


def _is_neutral(layout: Layout, text: str) -> bool:
    """Say whether a cell such as "Neutral", "Home" or "yes" puts a game on neutral ground.

    In a column of yes and no, refuse any other word.
    """
    word = plain(text)
    # N is for neutral only in a column that also says "home". Elsewhere it is for no.
    if "home" in layout.facts["neutral"].sides:
        return word in cells("neutral")
    if word in cells("neutral") and word != "n":
        return True
    if word in side_marks("home"):
        return False
    return results.yes_or_no(text, "neutral")


def _count(text: str) -> int | None:
    """Read how many games a row stands for. 0 gives None, so that its row is read by itself."""
    return count_in(text) or None


def _count_or_one(text: str) -> int | None:
    """Read a count in a league, where a blank is one game."""
    return _count(text) if text.strip() else 1


def _competition(rules: Rules, *texts: str) -> str:
    """Give the name of a row's competition, from its cells in the columns that tell it.

    A row that meets all conditions of the rule competition gets that rule's text for a name.
    """
    if rules.competition:
        tested = zip(rules.competition_conditions, texts, strict=True)
        if all(condition.is_met_by(text) for condition, text in tested):
            return rules.competition
        return ", ".join(map(names.tidy, texts))
    # A league that was filled from several logs has a column for each of their headers.
    tidied = map(names.tidy, texts)
    return next(filter(None, tidied), "")


def _cluster_number(text: str) -> int:
    """Give a number that stands for a cell of the cluster column, or 0 for a blank.

    Games with the same number are not independent, as with votes on one prompt. Refuse a list.
    """
    if text == LEFT_OUT:
        cure = Mend("name a column with a text or a number")
        raise InputError("the cluster column holds a list", cures=[cure])
    key = text.strip().casefold().encode(errors="replace")
    # Two checksums, since prompts are long and many, and hash() differs from run to run.
    return (crc32(key) << 31) ^ adler32(key) if key else 0


def _game_k(text: str) -> object:
    """Read a game's own K factor, or give None for a blank. Refuse what is no valid K."""
    if not text.strip():
        return None
    try:
        return K_FACTOR.read(text)
    except InputError:
        cure = Mend(f"it must be blank or {K_FACTOR.described}")
        raise InputError(f"k is {quoted(text)}", cures=[cure]) from None
