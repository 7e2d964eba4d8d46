"""The evidence of the columns that the user named for the result."""

from collections.abc import Iterator, Sequence

from elo_xl.logs.guess.results.one_cell import from_one_cell, from_winner
from elo_xl.logs.guess.results.points import from_sets, from_two_cells
from elo_xl.logs.guess.results.ticks import Ticks
from elo_xl.logs.guess.results.titles import Titles
from elo_xl.logs.guess.sample import Sample
from elo_xl.logs.guess.sides import loser_beside_sides
from elo_xl.logs.layout.evidence import Evidence
from elo_xl.logs.layout.layout import POINTS_RULES
from elo_xl.logs.layout.two_sides import TwoSides
from elo_xl.values.column import Column


class StatedResults:
    """Reads the rules winner column, loser column, score column and opponent score column."""

    def __init__(self, sample: Sample, sides: TwoSides, titles: Titles, ticks: Ticks) -> None:
        self._sample = sample
        self._sides = sides
        self._titles = titles
        self._ticks = ticks

    def evidence(self, by_headers: Sequence[Evidence]) -> Iterator[Evidence]:
        """Give a way to read results from each column that the user named, the deciding one first.

        `by_headers` are the readings that the headers suggest, by which further columns are
        recognised.
        """
        sample = self._sample
        winners = sample.stated("winner")
        if winners and winners[0] not in self._sides.seats:
            yield from_winner(winners[0], self._sides, sample)
        if loser := loser_beside_sides(sample):
            yield from_winner(loser, self._sides, sample, role="loser")
        scores, opponent_scores = (sample.named(rule) for rule in POINTS_RULES)
        check = None if opponent_scores else self._check_among(scores, by_headers)
        if check:
            yield self._of_one_score(scores[0])
            yield check
        elif opponent_scores:
            yield self._of_both_sides(scores, opponent_scores)
        elif len(scores) == 1:
            yield self._of_one_score(scores[0])
        elif scores:
            yield self._of_several_scores(scores)

    def _check_among(self, scores: list[Column], by_headers: Sequence[Evidence]) -> Evidence | None:
        """Find the reading in `by_headers` that uses just the score columns after the first.

        So with "Result;Home goals;Away goals", Result decides, and the goals are a check on it.
        """
        is_a_pair = len(scores) == 2 and all(column.is_numbers for column in scores)
        are_ticks = all(column in self._ticks.scores for column in scores)
        if is_a_pair or are_ticks:
            return None
        for evidence in by_headers:
            its_columns = {column for columns in evidence.stated.values() for column in columns}
            if its_columns == set(scores[1:]):
                return evidence
        return None

    def _of_both_sides(self, scores: list[Column], opponent_scores: list[Column]) -> Evidence:
        """Give a way to read results from each side's column of points, or one for each set.

        Refuse unequal numbers of columns.
        """
        if len(scores) != len(opponent_scores):
            raise self._sample.unclear("each side needs as many columns of points", *POINTS_RULES)
        if len(scores) == 1:
            return from_two_cells(scores[0], opponent_scores[0])
        return from_sets(list(zip(scores, opponent_scores, strict=True)), self._titles)

    def _of_several_scores(self, scores: list[Column]) -> Evidence:
        """Give a way to read several score columns: as ticks, two sides' points, or sets."""
        if flags := self._ticks.of_all(scores):
            return flags
        has_times = any(column.is_one_sides_time for column in scores)
        is_a_race = self._sample.rules.best_score == "lowest" or has_times
        if len(scores) == 2 and (scores[0].is_numbers or is_a_race):
            return from_two_cells(*scores)
        return from_sets([(column,) for column in scores], self._titles)

    def _of_one_score(self, score: Column) -> Evidence:
        """Give a way to read results from the one column that the rule "score column" names.

        If it is the first of a pair of columns of points, such as Home goals, both are read.
        """
        for pair in self._sample.pairs:
            if pair.first is not score:
                continue
            if score.is_numbers or any(column.is_one_sides_time for column in pair.both):
                return from_two_cells(score, pair.second)
        # In a column of ticks, an x is no draw.
        is_a_flag = score.is_ticks or (score.is_yes_or_no and not score.is_numbers)
        flag = self._ticks.evidence([score]) if is_a_flag else None
        if flag:
            return flag
        title = None if self._sides.winner_first else self._titles.get(score)
        return from_one_cell(score, self._sides, self._sample, title.side if title else None)
