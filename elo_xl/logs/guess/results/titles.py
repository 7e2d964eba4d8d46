"""What the header of each free column says: what it is about, whose it is, and of which set."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from elo_xl.logs.guess.sample import Sample
from elo_xl.logs.layout.two_sides import TwoSides
from elo_xl.values.column import Column, is_points, is_result
from elo_xl.values.header import Title, without_padding, words_for

Titles = dict[Column, Title]


def titles_of(sample: Sample, sides: TwoSides) -> Titles:
    """Take apart the header of each column that may tell the result: its subject, side and set.

    The columns of the sides' names, and of a count of games, are left out.
    """
    first_header = sides.seats[0].words
    headed_alike = [c for c in sample.columns if c.words and c.words == first_header]
    taken = {*sides.seats, *headed_alike, *sample.stated("count")}
    free = [column for column in sample.columns if column not in taken]
    side_of_word = _words_for_sides(sides)
    titles = {column: column.title(side_of_word) for column in free}
    return titles | _headed_twice(titles, sides) | _scores_of_sets(free)


def _words_for_sides(sides: TwoSides) -> dict[str, int]:
    """Give the words by which a header may name a side, each with 0 or 1 for that side."""
    first, second = sides.seats[:2]
    words: dict[str, int] = {}
    for side, seat, other_seat in ((0, first, second), (1, second, first)):
        if len(seat.words) <= 2:  # a longer header is a question
            distinctive = set(without_padding(seat.words)) - set(other_seat.words)
            words |= dict.fromkeys(distinctive, side)
    if not sides.markers or "opponent" in sides.markers:
        my_side = 1 if sides.markers and sides.markers[0] == "opponent" else 0
        words |= dict.fromkeys(words_for("mine"), my_side)
        words |= dict.fromkeys(words_for("theirs"), 1 - my_side)
    return words | {marker: side for side, marker in enumerate(sides.markers or ())}


def _headed_twice(titles: Titles, sides: TwoSides) -> Titles:
    """Give each side one of two columns that are headed alike, as in Team, Score, Team, Score.

    Give the titles of just those columns, now with their sides.
    """
    found = {}
    for one, other in _alike_in_twos(titles):
        is_a_copy = not one.is_numbers and one.plain == other.plain
        if is_a_copy:
            continue
        title = titles[one]
        are_ticks = all(column.is_ticks or not column.keys for column in (one, other))
        if title.means("winner", "result") and are_ticks:
            title = title._replace(words=("won",))  # an x there is no draw
        for side, column in enumerate(beside_their_sides(one, other, sides)):
            found[column] = title._replace(side=side)
    return found


def _alike_in_twos(titles: Titles) -> list[list[Column]]:
    """List each two columns that have the same header, where that header names no side."""
    by_header = defaultdict(list)
    for column, title in titles.items():
        if column.words and title.side is None:
            by_header[column.words].append(column)
    for left, right in pairwise(titles):
        # A set's header is often merged over its two columns.
        is_merged = titles[left].part and not right.header and not left.mostly(is_set_score)
        if is_merged and left.words in by_header:
            by_header[left.words].append(right)
    return [columns for columns in by_header.values() if len(columns) == 2]


def _scores_of_sets(columns: Sequence[Column]) -> Titles:
    """Give the columns Score 1, Score 2 and so on the titles of sets, if there is a Score 3.

    Without a third, the two may be the sides' points, and none is given.
    """
    by_number = {
        column.numbered.number: column
        for column in columns
        if column.numbered.number and column.numbered.stem in ({"score"}, {"result"})
    }
    if 3 not in by_number:
        return {}
    return {column: Title(words=(), side=None, part=number) for number, column in by_number.items()}


def is_set_score(text: str) -> bool:
    """Say whether a cell holds both sides' points, as 6-4 and 6/4 do."""
    return not is_points(text) and is_result(text.replace("/", "-"))


def beside_their_sides(one: Column, other: Column, sides: TwoSides) -> tuple[Column, Column]:
    """Give two columns, one for each side, with the first side's first.

    They are taken to stand in the same order from left to right as the sides' names do.
    """
    first, second = sides.seats[:2]
    is_in_order = (one.index < other.index) == (first.index < second.index)
    return (one, other) if is_in_order else (other, one)
