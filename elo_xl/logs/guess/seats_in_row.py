"""The columns of a log in which a row may name more than two sides."""

from collections.abc import Sequence, Set

from elo_xl.cells.vocabulary import plain
from elo_xl.core.cures import Mend
from elo_xl.core.games import MOST_SIDES
from elo_xl.core.problems import InputError, or_none_if_refused
from elo_xl.logs.guess.sample import Sample
from elo_xl.logs.layout.seats_in_row import SeatsInRow
from elo_xl.values import marks, results
from elo_xl.values.column import Column, is_number, is_result
from elo_xl.values.header import WINNER_AND_LOSER, WORD_MARKERS, is_name, words_for

_NAMES = ("people", "competitors", "teams")


def stated_seats(sample: Sample) -> SeatsInRow | None:
    """Give the shape with many sides in a row, if the rules name several player or place columns.

    Refuse players' columns that have neither a column of points or places each, nor a winner
    column.
    """
    seats = sample.stated("player")
    places = sample.stated("place")
    scores = sample.stated("score")
    if not seats and len(places) > 1:
        return SeatsInRow(places, ends_with_last=_is_last_place(places[-1]))
    if len(seats) < 2 or sample.stated("opponent"):
        return None
    mark_columns = places or scores
    winners = sample.stated("winner")
    goes_by_winner_alone = bool(winners) and not mark_columns
    if len(mark_columns) != len(seats) and not goes_by_winner_alone:
        cause = (
            f"each of the {len(seats)} players needs a column of points, or else the two sides "
            "need their own rules"
        )
        raise sample.unclear(cause, "score column", "opponent column")
    return SeatsInRow(seats, mark_columns, marks.points if scores else marks.place, winners[:1])


def find_seats(sample: Sample, is_whole: bool) -> SeatsInRow | None:
    """Give the shape with many sides in a row, if names stand under Player 1 to 3, or 1st to 3rd.

    Refuse more columns than a game can have sides. `is_whole` is whether the sample has all the
    log's rows, so that an empty third column shows that all games have two sides.
    """
    # Beside Home and Away, 1st to 3rd are periods or the stars of the match.
    of_two = (pair for pair in sample.pairs if pair.markers in WORD_MARKERS and is_name(pair.stem))
    if any(pair.markers != WINNER_AND_LOSER for pair in of_two):
        return None
    shape = _finishing_order(sample) or _players_in_a_row(sample)
    if not shape:
        return None
    if len(shape.seats) > MOST_SIDES:
        raise InputError(
            f"the log has columns for {len(shape.seats):,} sides, and a game can have at most "
            f"{MOST_SIDES}",
            cures=[Mend(f"remove the columns after {shape.seats[MOST_SIDES - 1]}")],
        )
    has_only_two = is_whole and not any(seat.values for seat in shape.seats[2:])
    return None if has_only_two and not shape.winner_first else shape


def _numbered(sample: Sample, needed: Set[str], *allowed: str) -> list[Column]:
    """Find the columns with a numbered header, such as Player 3, that has a `needed` word.

    Any other words in it must be of the `allowed` concepts of `words.toml`.
    """
    known = needed | words_for(*allowed)
    numbered = [column for column in sample.columns if column.numbered.number]
    return [c for c in numbered if c.numbered.stem & needed and c.numbered.stem <= known]


def _ordinals(sample: Sample) -> list[Column]:
    """Find the columns that are headed just 1st, 2nd and so on."""
    return [c for c in sample.columns if c.numbered.is_ordinal and not c.numbered.stem]


def _in_order(columns: Sequence[Column]) -> list[Column]:
    """Sort columns by their headers' numbers. Give none unless those run from 1 to 3 or more."""
    ordered = sorted(columns, key=lambda column: column.numbered.number or 1)
    numbers = [column.numbered.number or 1 for column in ordered]
    has_no_gap = numbers == list(range(1, len(ordered) + 1))
    return ordered if len(ordered) > 2 and has_no_gap else []


def _winners(sample: Sample) -> list[Column]:
    """Find the columns that are headed like Winner or Winner 2."""
    numbered = _numbered(sample, {"winner"}, *_NAMES)
    return [column for column in sample.columns if column.means("winner") or column in numbered]


def _is_last_place(column: Column) -> bool:
    """Say whether a column is headed like Last or Last place."""
    stem = column.numbered.stem - words_for("place")
    return len(stem) == 1 and stem <= words_for("last")


def _finishing_order(sample: Sample) -> SeatsInRow | None:
    """Give the shape of a log that lists names in finishing order, under 1st, 2nd, 3rd and so on.

    Give None if there are no such columns, or they hold something else.
    """
    placed = _numbered(sample, words_for("place"), *_NAMES)
    seats = _in_order([*placed, *_ordinals(sample), *_winners(sample)])
    are_teams = _numbered(sample, {"loser"}, *_NAMES)  # as Loser 2 shows
    if not seats or are_teams or sample.stated("winner"):
        return None
    # Beside names, 1st to 4th are quarters, and Place 1 is the first player's.
    has_names = any(
        c not in seats and c.is_text and not c.is_background_detail for c in sample.columns
    )
    holds_figures = any(seat.mostly(_is_figure_or_place) for seat in seats)
    if holds_figures and (has_names or seats[0].is_text):
        return None
    last = [column for column in sample.columns if _is_last_place(column)][:1]
    return SeatsInRow([*seats, *last], ends_with_last=bool(last))


def _is_figure_or_place(cell: str) -> bool:
    return is_number(cell) or is_result(cell) or bool(or_none_if_refused(marks.place, cell))


def _numbered_name_columns(sample: Sample) -> list[Column]:
    """Find the columns Player 1 to Player 3 and beyond, or else Team 1 and so on, or else 1st."""
    people = _numbered(sample, words_for("people", "competitors"))
    teams = _numbered(sample, words_for("teams"), "people")
    teams = [column for column in teams if column.numbered.stem <= words_for("teams") | {"name"}]
    return _in_order(people) or _in_order(teams) or _in_order(_ordinals(sample))


def _players_in_a_row(sample: Sample) -> SeatsInRow | None:
    """Give the shape of a log with Player 1, Player 2, Player 3 and so on, or else None.

    Each player needs a column of places or points, or else one column must name the winner.
    """
    seats = _numbered_name_columns(sample)
    winners = sample.stated("winner") if sample.is_stated("winner") else _winners(sample)
    # Two winners, or a winner who is none of the players, may be a pair in doubles.
    if not seats or len(winners) > 1:
        return None
    if winners and not _winners_are_players(sample, winners[0], seats):
        return None
    if any(column.has_word_for("against") for column in sample.columns):
        return None
    if found := _places_or_points(sample, seats):
        mark_columns, read_mark = found
        return SeatsInRow(seats, mark_columns, read_mark, winners)
    if not winners or _has_scores_of_two_sides(sample):
        return None
    return SeatsInRow(seats, winner=winners)


def _has_scores_of_two_sides(sample: Sample) -> bool:
    """Say whether there are two columns of points, or one with scores such as 6-4."""
    scores = [c for c in sample.columns if c.has_word_for("own points", "goals") and c.values]
    return len(scores) > 1 or any(c.mostly(is_result) and not c.is_numbers for c in scores)


def _places_or_points(
    sample: Sample, seats: Sequence[Column]
) -> tuple[list[Column], marks.ReadMark] | None:
    """Find a column of places or points for each of the `seats`, which are the columns of names.

    Each is numbered like its player's, or stands just after it. Give them with the function that
    reads their cells, or None if any is missing.
    """
    after_seats = [c for seat in seats for c in sample.columns if c.index == seat.index + 1]
    unnumbered = [column for column in after_seats if not column.numbered.number]
    for read, words in (
        (marks.place, words_for("place")),
        (marks.points, words_for("own points", "goals")),
    ):
        columns = _in_order(_numbered(sample, words, *_NAMES))
        columns = columns or [column for column in unnumbered if column.numbered.stem & words]
        if len(columns) == len(seats):
            return columns, read
    return None


def _winners_are_players(sample: Sample, winner: Column, seats: Sequence[Column]) -> bool:
    """Say whether half or more of the winners, draws apart, are among the names in `seats`."""

    def key_of(name: str) -> str:
        return plain(sample.context.roster.key(name))

    players = {key_of(name) for seat in seats for name in set(seat.values)}
    known = unknown = 0
    for key in map(key_of, winner.values):
        if key in players:
            known += 1
        elif or_none_if_refused(results.winner, key, {}) != results.DRAWN:
            unknown += 1
    return known >= unknown
