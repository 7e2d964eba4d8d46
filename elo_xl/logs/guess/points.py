"""Which columns hold each side's points or wins, or the score of each set."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from elo_xl.logs.guess.sample import Sample
from elo_xl.logs.layout.evidence import Evidence, from_sets, from_two_cells
from elo_xl.logs.layout.two_sides import TwoSides
from elo_xl.values.column import Column, is_points, is_result
from elo_xl.values.header import (
    DECIDER,
    PLAYER_AND_OPPONENT,
    WINNER_AND_LOSER,
    Title,
    Words,
    core,
    kind,
)

Titles = dict[Column, Title]


def titles_of(sample: Sample, sides: TwoSides) -> Titles:
    """Of the columns that are free to tell the result."""
    words: dict[str, int] = {}
    for side, (own, other) in enumerate((sides.seats[:2], sides.seats[1::-1])):
        if len(own.words) <= 2:  # a longer header is a question
            words |= dict.fromkeys(set(core(own.words)) - set(other.words), side)
    if not sides.markers or "opponent" in sides.markers:
        mine = int(sides.markers is not None and sides.markers[0] == "opponent")
        words |= dict.fromkeys(kind("mine"), mine) | dict.fromkeys(kind("theirs"), 1 - mine)
    words |= {marker: side for side, marker in enumerate(sides.markers or ())}
    again = (c for c in sample.columns if c.words and c.words == sides.seats[0].words)
    taken = {*sides.seats, *again, *sample.stated("count")}
    free = [column for column in sample.columns if column not in taken]
    titles = {column: column.title(words) for column in free}
    return titles | _headed_twice(titles, sides) | _scores_of_sets(free)


def _headed_twice(titles: Titles, sides: TwoSides) -> Titles:
    """As in Team, Score, Team, Score. A mere copy is not the other side's."""
    alike = defaultdict(list)
    for column in (c for c, title in titles.items() if c.words and title.side is None):
        alike[column.words].append(column)
    for one, other in pairwise(titles):  # a set's header is often merged over its two columns
        if titles[one].part and not other.header and not one.mostly(_is_set) and one.words in alike:
            alike[one.words].append(other)
    found = {}
    for one, other in (two for two in alike.values() if len(two) == 2):
        title = titles[one]
        if title.means("winner", "result") and all(c.is_ticks or not c.keys for c in (one, other)):
            title = title._replace(words=("won",))  # an x there is no draw
        for side, column in enumerate(beside_their_sides(one, other, sides)):
            if one.is_numbers or one.plain != other.plain:
                found[column] = title._replace(side=side)
    return found


def _scores_of_sets(columns: list[Column]) -> Titles:
    """Score 1 and Score 2 may be the sides', but with Score 3 they may be sets."""
    sets = {c.numbered.number: c for c in columns if c.numbered.stem in ({"score"}, {"result"})}
    return {column: Title((), None, at) for at, column in sets.items() if at and 3 in sets}


def points_by_headers(
    sample: Sample, sides: TwoSides, titles: Titles
) -> Iterator[tuple[int, Evidence]]:
    """With their ranks: sets decide a match before points, and those before goals."""
    numeric = [
        (set(stem), from_two_cells(own, other))
        for stem, own, other in _paired(sample, sides, titles)
        if stem
        and set(stem) <= kind("points", "goals")
        and (own.mostly(is_points) or not own.values)
    ]
    has_score = any(stem <= kind("points") and stem != {"points"} for stem, _ in numeric)
    for stem, evidence in numeric:
        if stem & kind("sets"):
            yield 0, evidence
        elif stem & kind("legs") and not has_score:
            yield 2, evidence
        else:
            yield 3 if stem <= kind("points") else 4, evidence
    if not sides.winner_first and (sets := _set_columns(titles)):
        yield 1, as_sets(sets, titles)


def as_sets(sets: list[tuple[Column, ...]], titles: Titles) -> Evidence:
    last = titles.get(sets[-1][0])
    return from_sets(sets, has_decider=bool(last and last.part == DECIDER))


def _set_columns(titles: Titles) -> list[tuple[Column, ...]]:
    """For each set, the column of its score or the two of its points."""
    parts: dict[int, dict[int | None, Column]] = defaultdict(dict)
    for column, title in titles.items():
        if title.part is not None and (not title.words or title.means("result", "score")):
            holds = _is_set if title.side is None else is_points
            if column.mostly(holds) or not column.values:
                parts[title.part][title.side] = column
    sets: list[tuple[Column, ...]] = [
        (part[None],) if None in part else (part[0], part[1])
        for _, part in sorted(parts.items())
        if None in part or len(part) == 2
    ]
    return sets if len(sets) > 1 and sets[0][0].values else []


def _is_set(text: str) -> bool:
    return not is_points(text) and is_result(text.replace("/", "-"))


def _paired(sample: Sample, sides: TwoSides, titles: Titles) -> list[tuple[Words, Column, Column]]:
    """What each pair of free columns is about, and the first side's and the second's."""
    by_side = {(t.words, t.side): column for column, t in titles.items() if t.part is None}
    found = [
        (words, column, by_side[words, 1])
        for (words, side), column in by_side.items()
        if side == 0 and words and (words, 1) in by_side
    ]
    for pair in sample.pairs:
        markers = WINNER_AND_LOSER if pair.markers == ("w", "l") else pair.markers
        is_own_first = markers in (("for", "against"), PLAYER_AND_OPPONENT, sides.markers)
        both = pair.both if is_own_first else beside_their_sides(*pair.both, sides)
        if sides.winner_first == (markers == WINNER_AND_LOSER):
            own, other = pair.both[::-1] if sides.markers == markers[::-1] else both
            found.append((core(pair.stem) if pair.stem else ("goals",), own, other))
    firsts = {frozenset(each[1:]): each for each in reversed(found) if titles.keys() >= {*each[1:]}}
    return sorted(firsts.values(), key=found.index)


def beside_their_sides(one: Column, other: Column, sides: TwoSides) -> tuple[Column, Column]:
    """Points whose headers do not name the sides stand in the same order as the sides."""
    in_order = (one.index < other.index) == (sides.seats[0].index < sides.seats[1].index)
    return (one, other) if in_order else (other, one)


def counts(words: Words, *concepts: str) -> bool:
    """As "Number of wins" counts wins."""
    rest = set(words) - kind("count", "number", "of", "count filler")
    return bool(rest) and rest <= kind(*concepts)


def from_wins(sample: Sample, sides: TwoSides, titles: Titles) -> Evidence | None:
    """Such as wins_a and wins_b, or Wins and Losses."""
    pairs = [(a, b) for stem, a, b in _paired(sample, sides, titles) if counts(stem, "wins")]
    won, lost = (
        [column for column, t in titles.items() if t.side != 1 and counts(t.words, concept)]
        for concept in ("wins", "losses")
    )
    for own, other in [*pairs, *zip(won, lost, strict=False)]:
        if own.mostly(is_points) and other.mostly(is_points):
            return from_two_cells(own, other)
    return None
