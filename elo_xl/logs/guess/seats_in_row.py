"""The columns of a log in which a row may hold more than two sides."""

from elo_xl.cells.vocabulary import cells, plain
from elo_xl.core.games import MOST_SIDES
from elo_xl.core.problems import InputError, or_none_if_refused
from elo_xl.logs.guess.line_ups import pairs_of_names
from elo_xl.logs.guess.results import is_for_something_else
from elo_xl.logs.guess.sample import Sample
from elo_xl.logs.layout.seats_in_row import Grid, SeatsInRow
from elo_xl.values import marks, results
from elo_xl.values.column import Column, is_number, is_points, is_result
from elo_xl.values.header import WINNER_AND_LOSER, WORD_MARKERS, is_name, kind

_NAMES = ("people", "competitors", "teams")
# A header with one of these is no player's name.
_NO_NAME = (*_NAMES, "points", "goals", "place", "game", "count")


def stated_seats(sample: Sample) -> SeatsInRow | Grid | None:
    if columns := sample.named("grid columns"):
        return _grid(columns, is_guessed=False)
    seats, places, scores = map(sample.stated, ("player", "place", "score"))
    if not seats and places[1:]:
        return SeatsInRow(places, ends_with_last=_is_last(places[-1]))
    if not seats[1:] or sample.stated("opponent"):
        return None
    told, winner = places or scores, sample.stated("winner")
    if len(told) != len(seats) and (told or not winner):
        cause = f"each of the {len(seats)} players needs a column of points, or else the two sides"
        raise sample.unclear(f"{cause} need their own rules", "score column", "opponent column")
    return SeatsInRow(seats, told, marks.points if scores else marks.place, winner[:1])


def find_seats(sample: Sample, is_whole: bool) -> SeatsInRow | None:
    """`is_whole` is whether the sample has all of the log's rows."""
    # Beside Home and Away, 1st to 3rd are periods or the stars of the match.
    of_two = (pair for pair in sample.pairs if pair.markers in WORD_MARKERS and is_name(pair.stem))
    if any(pair.markers != WINNER_AND_LOSER for pair in of_two):
        return None
    shape = _finishing_order(sample) or _players_in_a_row(sample)
    if shape and len(shape.seats) > MOST_SIDES:
        raise InputError(
            f"the log has columns for {len(shape.seats):,} sides, and a game can have at most "
            f"{MOST_SIDES}; remove the columns after {shape.seats[MOST_SIDES - 1]}"
        )
    has_two = is_whole and shape and not any(seat.values for seat in shape.seats[2:])
    return None if shape and has_two and not shape.winner_first else shape


def _numbered(sample: Sample, needed: frozenset[str], *allowed: str) -> list[Column]:
    known = needed | kind(*allowed)
    found = (column for column in sample.columns if column.numbered.number)
    return [each for each in found if each.numbered.stem & needed and each.numbered.stem <= known]


def _ordinals(sample: Sample) -> list[Column]:
    return [each for each in sample.columns if each.numbered.is_ordinal and not each.numbered.stem]


def _in_order(columns: list[Column]) -> list[Column]:
    """None unless they count from 1 to 3 or more."""
    columns = sorted(columns, key=lambda column: column.numbered.number or 1)
    numbers = [column.numbered.number or 1 for column in columns]
    return columns if len(columns) > 2 and numbers == [*range(1, len(columns) + 1)] else []


def _winners(sample: Sample) -> list[Column]:
    numbered = _numbered(sample, frozenset({"winner"}), *_NAMES)
    return [column for column in sample.columns if column.means("winner") or column in numbered]


def _is_last(column: Column) -> bool:
    stem = column.numbered.stem - kind("place")
    return len(stem) == 1 and stem <= kind("last")


def _finishing_order(sample: Sample) -> SeatsInRow | None:
    placed = _numbered(sample, kind("place"), *_NAMES)
    seats = _in_order([*placed, *_ordinals(sample), *_winners(sample)])
    are_teams = _numbered(sample, frozenset({"loser"}), *_NAMES)  # as Loser 2 shows
    if not seats or are_teams or sample.stated("winner"):
        return None
    # Beside names, 1st to 4th are quarters, and Place 1 is the first player's.
    has_names = any(c not in seats and c.is_text and not c.is_harmless for c in sample.columns)
    holds_figures = any(
        seat.mostly(
            lambda cell: is_number(cell) or is_result(cell) or or_none_if_refused(marks.place, cell)
        )
        for seat in seats
    )
    if holds_figures and (has_names or seats[0].is_text):
        return None
    last = [*filter(_is_last, sample.columns)][:1]
    return SeatsInRow([*seats, *last], ends_with_last=bool(last))


def _numbered_seats(sample: Sample) -> list[Column]:
    people = _numbered(sample, kind("people", "competitors"))
    teams = _numbered(sample, kind("teams"), "people")
    teams = [column for column in teams if column.numbered.stem <= kind("teams") | {"name"}]
    return _in_order(people) or _in_order(teams) or _in_order(_ordinals(sample))


def _players_in_a_row(sample: Sample) -> SeatsInRow | None:
    seats = _numbered_seats(sample)
    winners = sample.stated("winner") if sample.is_stated("winner") else _winners(sample)
    # Two winners, or a winner who is none of the players, may be a pair in doubles.
    if not seats or winners[1:] or not all(_names_a_seat(sample, each, seats) for each in winners):
        return None
    if any(column.has("against") for column in sample.columns):
        return None
    if found := _marks(sample, seats):
        return SeatsInRow(seats, *found, winners)
    scores = [c for c in sample.columns if c.has("own points", "goals") and c.values]
    if scores[1:] or any(c.mostly(is_result) and not c.is_numbers for c in scores) or not winners:
        return None
    return SeatsInRow(seats, winner=winners)


def _marks(sample: Sample, seats: list[Column]) -> tuple[list[Column], marks.ReadMark] | None:
    beside = [c for seat in seats for c in sample.columns if c.index == seat.index + 1]
    for read, words in ((marks.place, kind("place")), (marks.points, kind("own points", "goals"))):
        told = _in_order(_numbered(sample, words, *_NAMES))
        told = told or [c for c in beside if c.numbered.stem & words and not c.numbered.number]
        if len(told) == len(seats):
            return told, read
    return None


def _names_a_seat(sample: Sample, winner: Column, seats: list[Column]) -> bool:
    key = sample.context.roster.key
    known = {plain(key(name)) for seat in seats for name in {*seat.values}}
    keys = map(plain, map(key, winner.values))
    named = [
        k for k in keys if k in known or or_none_if_refused(results.winner, k, {}) != results.DRAWN
    ]
    return sum(key in known for key in named) * 2 >= len(named)


def may_be_a_player(column: Column) -> bool:
    is_named = any(map(str.isalpha, column.header)) and plain(column.header) not in cells("total")
    is_known = column.has(*_NO_NAME) or column.is_harmless or column.is_dates
    is_known = is_known or is_for_something_else(column)
    return is_named and not is_known and (column.mostly(is_points) or not column.values)


def find_grid(sample: Sample) -> Grid | None:
    """Three or more columns of numbers, side by side under words that we do not know."""
    texts = [column for column in sample.columns if column.is_text][:MOST_SIDES]
    if pairs_of_names(sample) or any(a.shares_names(b) for a in texts for b in texts if a is not b):
        return None
    columns = [*filter(may_be_a_player, sample.columns)]
    is_a_block = columns[2:] and columns[-1].index - columns[0].index < len(columns) + 2
    has_numbers = sum(bool(column.values) for column in columns) > 2
    return _grid(columns, is_guessed=True) if is_a_block and has_numbers else None


def _grid(columns: list[Column], is_guessed: bool) -> Grid:
    if len(columns) < 2 or not all(column.header or not column.values for column in columns):
        cause = "grid columns needs two or more columns, each headed by a player's name"
        raise InputError(f"{cause}; correct it", rule="grid columns")
    return Grid((), [c for c in columns if c.header], marks.points, is_guessed=is_guessed)
