"""Which columns hold each side's points or wins, or the score of each set."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from elo_xl.logs.guess.results.titles import Titles, beside_their_sides, is_set_score
from elo_xl.logs.guess.sample import Sample
from elo_xl.logs.layout.evidence import Evidence
from elo_xl.logs.layout.two_sides import TwoSides
from elo_xl.values import results
from elo_xl.values.column import Column, is_points, listed
from elo_xl.values.header import (
    DECIDER,
    PLAYER_AND_OPPONENT,
    WINNER_AND_LOSER,
    Words,
    without_padding,
    words_for,
)
from elo_xl.values.results import DRAWN, Outcome

OneSet = tuple[Column, ...]  # the column of a set's score, or the two of its points
# What decides a match, if a log has several of these. The least rank is taken.
_SETS_WON, _SCORES_OF_SETS, _LEGS, _POINTS, _GOALS = range(5)
_BETWEEN_NUMBERS = re.compile(r"(?<=\d) ?[-/] ?(?=\d)")


class _Paired(NamedTuple):
    """Two columns that are about the same thing, one for each side."""

    subject: Words
    first: Column
    second: Column


def points_by_headers(
    sample: Sample, sides: TwoSides, titles: Titles
) -> Iterator[tuple[int, Evidence]]:
    """Give each way to read points that the headers suggest, with a rank of which the lowest wins.

    Sets won come first, and then the scores of sets, legs, points and goals.
    """
    pairs = [pair for pair in _paired(sample, sides, titles) if _holds_points(pair)]
    subjects = [set(pair.subject) for pair in pairs]
    has_score = any(
        subject <= words_for("points") and subject != {"points"} for subject in subjects
    )
    for pair, subject in zip(pairs, subjects, strict=True):
        if subject & words_for("sets"):
            rank = _SETS_WON
        elif subject & words_for("legs") and not has_score:
            rank = _LEGS
        else:
            rank = _POINTS if subject <= words_for("points") else _GOALS
        yield rank, from_two_cells(pair.first, pair.second)
    sets = [] if sides.winner_first else _set_columns(titles)
    if sets:
        yield _SCORES_OF_SETS, from_sets(sets, titles)


def _holds_points(pair: _Paired) -> bool:
    """Say whether two columns are headed like points or goals, and hold numbers or nothing yet."""
    is_headed_so = bool(pair.subject) and set(pair.subject) <= words_for("points", "goals")
    return is_headed_so and (pair.first.mostly(is_points) or not pair.first.values)


def from_two_cells(first: Column, second: Column) -> Evidence:
    """Give a way to read results from the columns of the first side's points and the second's."""
    stated = {"score column": [first], "opponent score column": [second]}
    label = listed([first, second])
    return Evidence("points", (first, second), results.in_two_cells, label, stated)


def from_sets(sets: Sequence[OneSet], titles: Titles) -> Evidence:
    """Give a way to read a match's result from its sets, each of which has one column or two.

    A last set that is headed like a decider counts only if the others leave the match level.
    """
    last_title = titles.get(sets[-1][0])
    has_decider = last_title is not None and last_title.part == DECIDER

    def read(*cells: str) -> Outcome:
        # pandas saves 6.0 in a column that has gaps.
        unread = (cell.strip().removesuffix(".0") for cell in cells)
        scores = ["-".join(next(unread) for _ in one_set) for one_set in sets]
        is_decided = has_decider and _outcome_of_sets(scores[:-1]).score != DRAWN.score
        return _outcome_of_sets(scores[:-1] if is_decided else scores)

    columns = tuple(column for one_set in sets for column in one_set)
    stated = {
        "score column": [one_set[0] for one_set in sets],
        "opponent score column": [one_set[1] for one_set in sets if len(one_set) > 1],
    }
    return Evidence("sets", columns, read, listed(columns), stated)


def _outcome_of_sets(scores: Sequence[str]) -> Outcome:
    """Read a match's result from the scores of its sets, as ["6-4", "6/2", ""], or refuse them."""
    played = [_BETWEEN_NUMBERS.sub("-", score) for score in scores if score.strip("-")]
    return results.in_one_cell(" ".join(played), {})


def _set_columns(titles: Titles) -> list[OneSet]:
    """List each set's columns in order: one for a score such as 6-4, or one for each side.

    Give none unless there are two or more sets, and the first is filled in.
    """
    by_number: dict[int, dict[int | None, Column]] = defaultdict(dict)  # and then by side
    for column, title in titles.items():
        if title.part is None or (title.words and not title.means("result", "score")):
            continue
        is_fitting = is_set_score if title.side is None else is_points
        if column.mostly(is_fitting) or not column.values:
            by_number[title.part][title.side] = column
    sets: list[OneSet] = []
    for _, by_side in sorted(by_number.items()):
        if None in by_side:
            sets.append((by_side[None],))
        elif len(by_side) == 2:
            sets.append((by_side[0], by_side[1]))
    return sets if len(sets) > 1 and sets[0][0].values else []


def _paired(sample: Sample, sides: TwoSides, titles: Titles) -> list[_Paired]:
    """Find the pairs of columns that hold the same thing for each side, as Home and Away goals.

    Only the columns in `titles` count. Two that pair up in several ways are given once.
    """
    found: dict[frozenset[Column], _Paired] = {}
    for pair in [*_paired_by_titles(titles), *_paired_by_markers(sample, sides)]:
        if pair.first in titles and pair.second in titles:
            found.setdefault(frozenset([pair.first, pair.second]), pair)
    return list(found.values())


def _paired_by_titles(titles: Titles) -> Iterator[_Paired]:
    """Pair the columns whose headers name the two sides, and are otherwise alike."""
    by_title = {
        (title.words, title.side): column for column, title in titles.items() if title.part is None
    }
    for (subject, side), column in by_title.items():
        if side == 0 and subject and (subject, 1) in by_title:
            yield _Paired(subject, column, by_title[subject, 1])


def _paired_by_markers(sample: Sample, sides: TwoSides) -> Iterator[_Paired]:
    """Pair the columns whose headers differ by opposite words, such as For and Against.

    Each pair has the first side's column first. With no other word, they are taken for goals.
    """
    for pair in sample.pairs:
        markers = WINNER_AND_LOSER if pair.markers == ("w", "l") else pair.markers
        if sides.winner_first != (markers == WINNER_AND_LOSER):
            continue
        if sides.markers == markers[::-1]:
            first, second = pair.second, pair.first
        elif markers in (("for", "against"), PLAYER_AND_OPPONENT, sides.markers):
            first, second = pair.both
        else:
            first, second = beside_their_sides(*pair.both, sides)
        yield _Paired(without_padding(pair.stem) if pair.stem else ("goals",), first, second)


def is_a_count_of(words: Words, *concepts: str) -> bool:
    """Say whether a header's words count one of the `concepts`, as "Number of wins" does "wins"."""
    counted = set(words) - words_for("count", "number", "of", "count filler")
    return bool(counted) and counted <= words_for(*concepts)


def from_wins(sample: Sample, sides: TwoSides, titles: Titles) -> Evidence | None:
    """Give a way to read results from two columns that count each side's wins, or else None.

    They may be headed wins_a and wins_b, or Wins and Losses.
    """
    paired = _paired(sample, sides, titles)
    pairs = [(pair.first, pair.second) for pair in paired if is_a_count_of(pair.subject, "wins")]
    of_first_side = [column for column, title in titles.items() if title.side != 1]
    wins = [column for column in of_first_side if is_a_count_of(titles[column].words, "wins")]
    losses = [column for column in of_first_side if is_a_count_of(titles[column].words, "losses")]
    for first, second in [*pairs, *zip(wins, losses, strict=False)]:
        if first.mostly(is_points) and second.mostly(is_points):
            return from_two_cells(first, second)
    return None
