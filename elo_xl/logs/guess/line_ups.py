"""Which pairs of headers could be the sides, and which columns hold each side's other members."""

from typing import NamedTuple

from elo_xl.logs.guess.sample import Sample
from elo_xl.logs.layout.two_sides import LineUps
from elo_xl.values.column import Column
from elo_xl.values.header import WINNER_AND_LOSER, WORD_MARKERS, Pair, is_name, words_for

_OTHER_MARKERS = {word for pair in WORD_MARKERS for word in pair} - {"player"}
_LETTERS_THAT_COUNT = set("abcdefghijk")


class Unlikeliness(NamedTuple):
    """What speaks against a pair of columns as the sides, the weightiest first. The least wins."""

    holds_ids: bool
    has_unknown_words: bool
    tells_result: bool  # as Winner and Loser do, beside other sides
    are_teams: bool


def unlikeliness_of(pair: Pair[Column]) -> Unlikeliness:
    """Say what speaks against a pair of columns, such as Home id and Away id, as the two sides."""
    stem = set(pair.stem) - words_for("seats")
    column = pair.first
    return Unlikeliness(
        holds_ids=bool(column.values) and not column.is_text and not column.mostly(str.isalpha),
        has_unknown_words=not is_name(stem),
        tells_result=pair.markers == WINNER_AND_LOSER,
        are_teams=bool(stem) and stem <= words_for("teams"),
    )


def _order_in_a_side(pair: Pair[Column]) -> tuple[bool, bool, bool, int, int]:
    """Give a sort key that puts the columns of each side's first player before their partners'."""
    is_only_numbered = pair.markers not in WORD_MARKERS
    # Of two numbers in a header, the side's is the one after "team", or else the earlier.
    word_before_marker = pair.stem[: pair.position][-1:]
    numbers_a_member = words_for("teams").isdisjoint(word_before_marker)
    are_partners = not words_for("partner").isdisjoint(pair.stem)
    return is_only_numbered, numbers_a_member, are_partners, pair.position, pair.first.index


def pairs_of_names(sample: Sample) -> list[Pair[Column]]:
    """List the pairs of columns that could hold the sides' names, the likeliest first."""
    pairs = [pair for pair in sample.pairs if _could_be_names(sample, pair)]
    return sorted(pairs, key=lambda pair: (unlikeliness_of(pair), _order_in_a_side(pair)))


def _could_be_names(sample: Sample, pair: Pair[Column]) -> bool:
    """Say whether a pair of columns, such as Home and Away, could hold the two sides' names.

    The two headers differ only in their `markers`, as "home" and "away", and the `stem` has the
    words that they share, as "team". The stem must be empty, or be about players or teams. Under a
    stem that we do not know, the cells must be text.
    """
    if any(column in sample.not_players for column in pair.both):
        return False
    if is_name(set(pair.stem) - {"id"}, "seats"):  # "seats" allows words such as partner
        are_points = pair.markers == ("for", "against") and pair.first.is_numbers
        are_wins_and_losses = pair.markers == ("w", "l")
        return not are_points and not are_wins_and_losses
    # Countries and the like are sides only if the same ones turn up in both columns.
    if pair.first.is_background_detail and pair.first.keys.isdisjoint(pair.second.keys):
        return False
    # A stem such as "rating" or "goals" is about figures, and one such as "white" about a seat.
    not_of_names = words_for("look alike", "points", "goals") | _OTHER_MARKERS
    return not_of_names.isdisjoint(pair.stem) and pair.first.is_text


def line_ups(sample: Sample, main: Pair[Column]) -> LineUps:
    """List each side's columns of names, given the `main` pair that has their first players.

    In doubles, A1 and B1 give [A1, A2] and [B1, B2].
    """
    of_first = _numbered_like(sample, main.first, main)
    of_second = _numbered_like(sample, main.second, main)
    if not (of_first and of_second) and not _has_a_numeral(main):
        of_first, of_second = [], []  # a lone Winner 2 could be anything
    if len(of_first) == len(of_second) < 2:
        seats = [*main.both, *of_first, *of_second]
        for pair in pairs_of_names(sample):
            if not _are_partners(pair, main):
                continue
            # A captain who stands in the row again is no further player.
            is_named_again = pair.first.is_background_detail and pair.first.repeats(*seats)
            if not is_named_again:
                of_first.append(pair.first)
                of_second.append(pair.second)
    first_team = dict.fromkeys([main.first, *of_first])
    second_team = dict.fromkeys([main.second, *of_second])
    return list(first_team), list(second_team)


def _is_numeral(word: str) -> bool:
    """Say whether a header's word may number a player, as 2 and b do."""
    return word.isdecimal() or word in _LETTERS_THAT_COUNT


def _has_a_numeral(pair: Pair[Column]) -> bool:
    """Say whether a pair's headers have a number besides what names the side, as A1 and B1 have."""
    return any(map(_is_numeral, pair.stem))


def _numbered_like(sample: Sample, head: Column, main: Pair[Column]) -> list[Column]:
    """Find the columns that differ from `head` only by a number, and so hold its team-mates.

    So A1 gives A2 to A5. `head` is one of `main`, the pair of columns of the sides' first players.
    """

    def words_without_numbers(column: Column) -> list[str]:
        """List a header's words without its numbers, except one that names the side."""
        words = enumerate(column.words)
        return [word for at, word in words if at == main.position or not _is_numeral(word)]

    others = [c for c in sample.columns if c.words != head.words]
    long_enough = [c for c in others if len(c.words) >= len(head.words)]
    found = [c for c in long_enough if words_without_numbers(c) == words_without_numbers(head)]
    # Winner goes on with Winner 2. But Home may be a club, and Home 1 its player or its first set.
    goes_on = all(c.words[-1] != "1" and (c.is_text or not c.values) for c in found)
    return found if goes_on or _has_a_numeral(main) else []


def _are_partners(pair: Pair[Column], main: Pair[Column]) -> bool:
    """Say whether a pair of columns holds the team-mates of the players in the `main` pair.

    Either its headers say so, or most of its names are also found in the main pair.
    """
    if pair.markers != main.markers or pair.first.is_part_of_a_name:
        return False
    if not set(pair.both).isdisjoint(main.both):
        return False
    # A partner's id or country is no third player.
    if unlikeliness_of(pair).holds_ids != unlikeliness_of(main).holds_ids:
        return False
    # The marker stands as far from the start or the end. In Team 3 player 1, the 1 is not a side.
    if pair.position - main.position not in (0, len(pair.stem) - len(main.stem)):
        return False
    further_words = set(pair.stem) - set(main.stem)
    if further_words & words_for("seats") and is_name(further_words, "seats"):
        return True  # as Red attack is beside Red defence
    pool = main.first.keys | main.second.keys
    names = pair.first.keys | pair.second.keys
    is_pooled = pair.first.is_text and len(names & pool) * 2 > len(names) and "id" not in pair.stem
    return is_pooled and pair.first.cells != main.first.cells
