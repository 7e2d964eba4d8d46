"""Pairs of headers that differ only by side, by known words or by the log's own."""

from collections import defaultdict
from collections.abc import Sequence

from elo_xl.values.column import Column
from elo_xl.values.header import Markers, Pair, Words, is_name, pairs_in, words_for

_MOST_CONTRASTS = 20  # each costs a pass over the headers


def find_pairs(columns: Sequence[Column]) -> list[Pair[Column]]:
    """Find the pairs of columns whose headers differ only by side, as Home goals and Away goals.

    If no such pair holds names, try the log's own words for the sides, as in red_1 and yellow_1.
    """
    known = list(pairs_in(columns))
    if any(is_name(pair.stem, "seats") and pair.first.is_text for pair in known):
        return known
    for markers in _contrasts(columns)[:_MOST_CONTRASTS]:
        if found := _marked_by(markers, columns, known):
            return [*known, *found]
    return known


def _contrasts(columns: Sequence[Column]) -> list[Markers]:
    """List the pairs of unknown words that alone tell two headers apart, and so may name sides.

    Bibs score and Shirts score give ("bibs", "shirts").
    """
    known = words_for(
        "people", "teams", "filler", "seats", "look alike", "bystander", "circumstance"
    )
    known |= {"score", "points", "goals", "set"}
    by_rest: defaultdict[tuple[Words, Words], list[str]] = defaultdict(list)
    for words in dict.fromkeys(column.words for column in columns):
        for place, word in enumerate(words):
            if len(words) > 1 and word.isalpha() and word not in known:
                by_rest[words[:place], words[place + 1 :]].append(word)
    contrasts = [(min(words), max(words)) for words in by_rest.values() if len(words) == 2]
    return list(dict.fromkeys(contrasts))


def _marked_by(
    markers: Markers, columns: Sequence[Column], known: Sequence[Pair[Column]]
) -> list[Pair[Column]]:
    """Give the pairs of columns that two words tell apart, if those words name the sides.

    They do in red_1, yellow_1, red_score and yellow_score. `known` are the pairs that the usual
    words, such as home and away, tell apart. The side that stands further left comes first.
    """
    pairs = list(pairs_in(columns, [markers]))
    seats = [
        pair
        for pair in pairs
        if is_name(pair.stem, "seats") and pair.first.is_text and pair.second.is_text
    ]
    if not seats:
        return []
    # In Striker 1, Keeper 1, Striker 2, Keeper 2 the numbers are the sides. Points show which it
    # is; without them, partners stand together.
    firsts = [pair.first.index for pair in seats]
    seconds = [pair.second.index for pair in seats]
    stand_together = max(firsts) < min(seconds) or max(seconds) < min(firsts)
    look_like_sides = stand_together and all(p.first.shares_names(p.second) for p in seats)
    if not _have_points(pairs) and (_have_points(known) or not look_like_sides):
        return []
    if firsts[0] < seconds[0]:
        return pairs
    return list(pairs_in(columns, [markers[::-1]]))


def _have_points(pairs: Sequence[Pair[Column]]) -> bool:
    """Say whether any of the pairs has whole numbers in both columns."""
    return any(_holds_points(pair.first) and _holds_points(pair.second) for pair in pairs)


def _holds_points(column: Column) -> bool:
    return column.mostly(str.isdigit) and not column.has_word_for_other_figures
