"""Tests of whether an unused column holds the result, or a part of it."""

from collections.abc import Iterator
from itertools import chain, pairwise
from typing import NamedTuple

from elo_xl.cells.vocabulary import plain, side_marks
from elo_xl.core.model import DRAW
from elo_xl.core.problems import or_none_if_refused
from elo_xl.logs.checks.case import Case
from elo_xl.logs.layout.evidence import Evidence
from elo_xl.logs.layout.seats_in_row import SeatsInRow
from elo_xl.values import marks
from elo_xl.values.column import Column, is_points
from elo_xl.values.header import BY_CUSTOM, without_padding, words_for
from elo_xl.values.results import BLANK, YES_OR_NO
from elo_xl.values.score_lines import score_line

SIDE_MARKS = {mark for side in chain(*BY_CUSTOM) for mark in side_marks(side)}


class _Neighbours(NamedTuple):
    """The marks of a side and of the next one in the order of finishing, where lower is better."""

    ahead: float
    behind: float
    were_level: bool  # as they were rated


def tells_whose_result(case: Case, column: Column) -> bool:
    """Say whether a column gives a colour or H/A, so that 1-0 or "White" may be the opponent's."""
    shape = case.two_sides
    if not shape or shape.winner_first or shape.markers in BY_CUSTOM or not shape.word_column:
        return False
    return _gives_the_side(case, column) and _depends_on_the_side(shape.word_column)


def _gives_the_side(case: Case, column: Column) -> bool:
    """Say whether a column marks the player's side, or names who had White or was at home."""
    if column.keys == {"@"} or any(column.sides >= set(pair) for pair in BY_CUSTOM):
        return True
    for pair in BY_CUSTOM:
        for side, seat in zip(pair, case.seats, strict=False):
            if without_padding(column.words) == (side,) and column.plain != seat.plain:
                return True
    return False


def _depends_on_the_side(results: Column) -> bool:
    """Say whether a result is a score with no W or L before it, or names a side."""
    for key in results.keys:
        line = score_line(key)
        if line and line.own != line.other and not line.before:
            return True
        # Other letters than H, A and B may be results by themselves, as W is.
        for word in SIDE_MARKS.intersection(key.split()):
            if len(word) > 1 or word in ("h", "a", "b"):
                return True
    return False


def is_another_result(case: Case, column: Column) -> bool:
    """Say whether an unused column is headed as a result, and so may be the true one.

    It must be unreadable or, where the user named a score column, disagree with that.
    """
    if not case.two_sides:
        return False
    other_results = [
        other_result
        for other_result in case.two_sides.passed_over
        if column in other_result.columns
    ]
    if not other_results:
        return False
    other_result = other_results[0]
    if case.sample.is_stated("score"):
        return _differs_from_rated(case, other_result, case.two_sides.evidence[0])
    return (
        not case.sample.is_stated("winner")
        and other_result.word is not None
        and not other_result.has_results
    )


def _differs_from_rated(case: Case, other_result: Evidence, used: Evidence) -> bool:
    """Say whether unused columns of results disagree with those `used`, or fill in their blanks."""
    rows = zip(other_result.scores, case.row_scores, used.outcomes, strict=True)
    for other_score, rated_score, outcome in rows:
        is_comparable = rated_score is not None or outcome == BLANK
        if is_comparable and other_score is not None and other_score != rated_score:
            return True
    return False


def decides_draws(case: Case, column: Column) -> bool:
    """Say whether a column has points beside draws alone, as a tie-break does."""
    if not (case.two_sides and case.shape.has_points and column.mostly(_holds_points)):
        return False
    all_were_drawn = set(case.row_scores) <= {DRAW, None}
    if all_were_drawn or column.has_word_for("shoot out"):  # shoot-outs have a warning of their own
        return False
    scores_beside = [score for key, score in zip(column.plain, case.row_scores, strict=True) if key]
    return len(scores_beside) > 1 and set(scores_beside) == {DRAW}


def _holds_points(cell: str) -> bool:
    return is_points(cell) or score_line(plain(cell)) is not None


def times_a_race(case: Case, column: Column) -> bool:
    """Say whether the lowest score wins, and a column of times that differ was passed over."""
    if case.rules.best_score != "lowest" or case.sample.stated("score"):
        return False
    return case.shape.has_points and column.heads_a_time and case.differs_within_games(column)


def marks_draws(case: Case, column: Column) -> bool:
    """Say whether a column of ticks marks draws, where the result's own column cannot show one.

    It must be headed so, or be ticked only where the result's column is not.
    """
    result = case.two_sides.evidence[0] if case.two_sides else None
    if not result or not result.lacks_draws or not column.is_yes_or_no or column.is_status:
        return False
    ticked = [at for at, key in enumerate(column.plain) if YES_OR_NO.get(key)]
    if not ticked:
        return False
    if column.has_word_for("draw"):
        return True
    keys_beside = (other.plain[at] for other in result.columns for at in ticked)
    return not case.shape.winner_first and not any(YES_OR_NO.get(key) for key in keys_beside)


def ranks_the_losers(case: Case, column: Column) -> bool:
    """Say whether a column has places or points in games of many sides, read only for who won."""
    shape = case.shape
    stem = column.numbered.stem
    if isinstance(shape, SeatsInRow):
        is_headed_as_place = bool(column.numbered.is_ordinal or stem & words_for("place", "last"))
        has_only_winner = bool(shape.winner) and not shape.marks
        return has_only_winner and is_headed_as_place and column.is_text
    are_points = bool(stem & words_for("own points", "goals")) and column.is_numbers
    if not shape.word_column or not are_points:
        return False
    return any(case.games.others) and not case.games.has_teams


def holds_places(case: Case, column: Column) -> bool:
    """Say whether a column headed Result holds each player's place, where points were used."""
    if not (case.games.side_rows and case.shape.has_points) or case.sample.stated("score"):
        return False
    return column.means("result") and column.mostly(_is_a_place)


def _is_a_place(cell: str) -> bool:
    return bool(or_none_if_refused(marks.place, cell))


def goes_against_places(case: Case, column: Column) -> bool:
    """Say whether a column's points neither always rise nor always fall with the places."""
    header_kind = "sum" if case.shape.has_points else "own points"
    if not (column.is_numbers and column.has_word_for(header_kind)):
        return False
    if case.sample.stated("place") or case.sample.stated("score"):
        return False
    pairs = list(_neighbours(case, column, marks.points))
    rises = any(pair.ahead < pair.behind for pair in pairs)
    falls = any(pair.ahead > pair.behind for pair in pairs)
    return rises and falls


def names_other_winners(case: Case, column: Column) -> bool:
    """Say whether a column such as Won orders two players otherwise than they were rated."""
    if not column.means("won", "result"):
        return False
    for pair in _neighbours(case, column, marks.result):
        if pair.ahead > pair.behind or (pair.were_level and pair.ahead != pair.behind):
            return True
    return False


def _neighbours(case: Case, column: Column, read: marks.ReadMark) -> Iterator[_Neighbours]:
    """Give a column's cells, as numbers, for each side of a game and the one that finished next.

    `read` makes a number of a cell, of which lower is better. Cells that it refuses are passed
    over.
    """
    blank = "no" if column.is_ticks else ""
    for sides in case.by_side(column):
        marked = []
        for place, cell in sides:
            mark = or_none_if_refused(read, cell.strip() or blank)
            if isinstance(mark, int | float):
                marked.append((place, mark))
        for (place, mark), (next_place, next_mark) in pairwise(marked):
            yield _Neighbours(mark, next_mark, were_level=place == next_place)
