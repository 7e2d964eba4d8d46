"""The words that a log uses for results and statuses, for the menus that say what they mean."""

from collections import Counter
from collections.abc import Collection, Mapping

from elo_xl.app.protocol.parts import WordView
from elo_xl.cells.vocabulary import plain
from elo_xl.core.players import names
from elo_xl.logs import Layout, Reading
from elo_xl.values.results import BLANK_WORD, MEANINGS
from elo_xl.values.score_lines import score_line

_MOST_LOOKED_UP = 500
_MOST_SHOWN = 24
_STATUS_MEANINGS = {"rated": "played", "not rated": "skip"}  # as the rule results spells them


def counted_words(cells: Mapping[str, int], counts_blanks: bool) -> Counter[str]:
    """Merge the counts of cells that differ only in case, accents or spaces.

    {"Won": 2, "won": 1} gives {"Won": 3}. Blanks are dropped or, with `counts_blanks`, counted
    under a word that stands for them.
    """
    spellings = {"": BLANK_WORD} if counts_blanks else {}
    counts = Counter[str]()
    for cell, count in cells.items():
        word = spellings.setdefault(plain(cell), names.tidy(cell))
        counts[word] += count
    del counts[""]
    return counts


def result_words(
    counts: Counter[str], players: Collection[str], layout: Layout | None
) -> list[WordView]:
    """Give the words of a column of results, such as "won", each with its meaning and count.

    Points and the names in `players` are left out. Unknown words come first, then the commonest.
    """
    words = [word for word in counts if plain(word) not in players][:_MOST_LOOKED_UP]
    meanings = {word: layout.meaning_of(word) if layout else "" for word in words}
    # 1-0 may be a word for a win, but beside a score line that is no word it is points too.
    score_lines = {word for word in words if score_line(plain(word))}
    if any(not meanings[word] for word in score_lines):
        words = [word for word in words if word not in score_lines]
    words.sort(key=lambda word: (bool(meanings[word]), -counts[word]))
    return [
        {"word": word, "meaning": meanings[word], "count": counts[word], "choices": list(MEANINGS)}
        for word in words[:_MOST_SHOWN]
    ]


def status_words(reading: Reading) -> list[WordView]:
    """Give the words that were taken to say whether a game is rated."""
    choices = list(_STATUS_MEANINGS.values())
    return [
        {"word": word, "meaning": _STATUS_MEANINGS[meaning], "count": count, "choices": choices}
        for (_, word, meaning), count in reading.assumed.meanings.items()
        if meaning in _STATUS_MEANINGS
    ]
