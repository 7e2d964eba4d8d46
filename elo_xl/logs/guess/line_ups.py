"""Which pairs of headers could be the sides, and which columns hold each side's other members."""

from typing import NamedTuple

from elo_xl.logs.guess.sample import Sample
from elo_xl.logs.layout.two_sides import LineUps
from elo_xl.values.column import Column
from elo_xl.values.header import WINNER_AND_LOSER, WORD_MARKERS, Pair, is_name, kind

_OTHER_MARKERS = {word for pair in WORD_MARKERS for word in pair} - {"player"}


class _Merit(NamedTuple):
    """How unlikely a pair of columns is to be the sides. The least is taken."""

    holds_ids: bool
    has_unknown_words: bool
    tells_result: bool  # as Winner and Loser do, beside other sides
    are_teams: bool
    # The rest only orders the members of a side.
    is_only_numbered: bool
    number_is_a_members: bool  # of two in a header, the side's is after "team", or else the earlier
    are_partners: bool
    place: tuple[int, int]


def merit_of(pair: Pair[Column]) -> _Merit:
    stem, first = set(pair.stem) - kind("seats"), pair.first
    return _Merit(
        holds_ids=bool(first.values) and not first.is_text and not first.mostly(str.isalpha),
        has_unknown_words=not is_name(stem),
        tells_result=pair.markers == WINNER_AND_LOSER,
        are_teams=bool(stem) and stem <= kind("teams"),
        is_only_numbered=pair.markers not in WORD_MARKERS,
        number_is_a_members=kind("teams").isdisjoint(pair.stem[: pair.position][-1:]),
        are_partners=not kind("partner").isdisjoint(pair.stem),
        place=(pair.position, first.index),
    )


def pairs_of_names(sample: Sample) -> list[Pair[Column]]:
    """The likeliest first."""

    def could_be_names(pair: Pair[Column]) -> bool:
        if not sample.not_players.isdisjoint(pair.both):
            return False
        if is_name(set(pair.stem) - {"id"}, "seats"):
            are_points = pair.markers == ("for", "against") and pair.first.is_numbers
            return pair.markers != ("w", "l") and not are_points
        if pair.first.is_harmless and pair.first.keys.isdisjoint(pair.second.keys):
            return False  # but countries do play
        not_names = kind("look alike", "points", "goals") | _OTHER_MARKERS
        return not_names.isdisjoint(pair.stem) and pair.first.is_text

    return sorted(filter(could_be_names, sample.pairs), key=merit_of)


def line_ups(sample: Sample, main: Pair[Column]) -> LineUps:
    own, other = (_numbered_like(sample, head, main) for head in main.both)
    if not (own and other) and not any(map(_is_numeral, main.stem)):
        own, other = [], []  # a lone Winner 2 could be anything
    if len(own) == len(other) < 2:
        pairs = [pair for pair in pairs_of_names(sample) if _are_partners(pair, main)]
        # A captain who stands in the row again is no further player.
        seats = [*main.both, *own, *other]
        for pair in (p for p in pairs if not (p.first.is_harmless and p.first.repeats(*seats))):
            own, other = [*own, pair.first], [*other, pair.second]
    return [*dict.fromkeys([main.first, *own])], [*dict.fromkeys([main.second, *other])]


def _is_numeral(word: str) -> bool:
    return word.isdecimal() or word in set("abcdefghijk")


def _numbered_like(sample: Sample, head: Column, main: Pair[Column]) -> list[Column]:
    """As A2 to A5 are like A1, and Team 1 player 3 is like Team 1 player 1."""

    def stem(column: Column) -> list[str]:
        return [w for at, w in enumerate(column.words) if at == main.position or not _is_numeral(w)]

    others = (
        c for c in sample.columns if c.words != head.words and len(c.words) >= len(head.words)
    )
    found = [column for column in others if stem(column) == stem(head)]
    # Winner goes on with Winner 2. But Home may be a club, and Home 1 its player or its first set.
    goes_on = all(c.words[-1] != "1" and (c.is_text or not c.values) for c in found)
    return found if goes_on or any(map(_is_numeral, main.stem)) else []


def _are_partners(pair: Pair[Column], main: Pair[Column]) -> bool:
    """By their headers, as Red attack is beside Red defence, or as others from the same pool."""
    if pair.markers != main.markers or {*pair.both} & {*main.both} or pair.first.is_part_of_a_name:
        return False
    # A partner's id or country is no third player. In Team 3 player 1, the 1 is not a side.
    is_alike = merit_of(pair).holds_ids == merit_of(main).holds_ids
    is_alike &= pair.position - main.position in (0, len(pair.stem) - len(main.stem))
    further = set(pair.stem) - set(main.stem)
    pool, keys = main.first.keys | main.second.keys, pair.first.keys | pair.second.keys
    is_pooled = pair.first.is_text and len(keys & pool) * 2 > len(keys) and "id" not in pair.stem
    is_a_seat = bool(further & kind("seats")) and is_name(further, "seats")
    return is_alike and (is_a_seat or (is_pooled and pair.first.cells != main.first.cells))
