"""Which columns tell who won, from the most direct to the least."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, pairwise, repeat

from elo_xl.core.model import DRAW
from elo_xl.core.numbers import number_from_text
from elo_xl.core.problems import InputError
from elo_xl.core.rules.rule import named
from elo_xl.logs.guess.one_cell import from_one_cell, from_winner
from elo_xl.logs.guess.points import (
    as_sets,
    beside_their_sides,
    counts,
    from_wins,
    points_by_headers,
    titles_of,
)
from elo_xl.logs.guess.sample import Candidate, Sample
from elo_xl.logs.guess.sides import loser_beside_sides
from elo_xl.logs.guess.ticks import Ticks, is_a_sides_flag
from elo_xl.logs.layout import evidence as tell
from elo_xl.logs.layout.evidence import Evidence
from elo_xl.logs.layout.layout import POINTS_RULES
from elo_xl.logs.layout.shape import Basis
from elo_xl.logs.layout.two_sides import TwoSides
from elo_xl.values.column import Column, is_points, is_result

_MOST_POINTS = 400  # under an unknown header, larger numbers are ratings, ids or years
_SLIPS = 0.1  # the share of a column's results that may be mistyped
_RISING = 8  # numbers that never go down in this many rows count the rounds


def with_results(sample: Sample, sides: TwoSides) -> TwoSides:
    """With what decides a game and then, if the log has it, what that is checked against."""
    finder = _Finder(sample, sides)
    offered = finder.candidates()
    may_lack_them = sample.context.is_of_fixtures and not offered
    if may_lack_them and not any(map(finder.may_be_result, finder.titles)):
        return replace(sides, evidence=[tell.NO_RESULTS], titles=finder.titles)
    offered = offered or finder.by_contents()
    # Where even the sides are a guess, the whole shape may be another.
    rules = {rule: "" for each in offered for rule in each.value.stated}
    rules = {} if sides.sides_basis is Basis.CONTENTS else rules
    if not (chosen := sample.choose(offered, "result", *rules)):
        raise finder.no_result()
    others = [each for each in offered if each is not chosen and each.basis is not Basis.CONTENTS]
    others = [each for each in others if each.basis is Basis.STATED or not _is_a_count(each.value)]
    others.sort(key=lambda each: (each.basis, each.rank))
    return replace(
        sides,
        evidence=finder.completed([chosen.value, *_check_of(chosen.value, others, sample)]),
        result_basis=chosen.basis,
        passed_over=[each.value for each in others],
        wins=finder.wins,
        titles=finder.titles,
    )


def _is_a_count(evidence: Evidence) -> bool:
    """Tell whether a column's 0 and 1 are no results, as it also counts to 2 and beyond."""
    column = evidence.word
    if column is None or not column.is_numbers or not evidence.has_results:
        return False
    cells = zip(column.cells, evidence.outcomes, strict=True)
    counts = [cell for cell, outcome in cells if outcome is None and is_points(cell)]
    return len(counts) > _SLIPS * len(column.values)


def _check_of(main: Evidence, others: list[Candidate[Evidence]], sample: Sample) -> list[Evidence]:
    """One at most: that which is listed with it, or else the best with points."""
    listed = [c.value for c in others if c.basis is Basis.STATED and sample.stated("score")[1:]]
    rivals = [c.value for c in others if c.value.has_results or not main.has_results]
    best = listed or sorted(rivals, key=lambda other: not other.has_points)[:1]
    checks = (c for c in best if (c.columns, c.label) != (main.columns, main.label))
    return [c.turned_if_winner_first(main) for c in checks if main.role not in ("points", "sets")]


def tells_the_venue(column: Column) -> bool:
    return column.has_only("venue") and "away" in column.sides


def is_for_something_else(column: Column) -> bool:
    """A kick-off at 15:00, a venue of H or A, a round and a division look like results."""
    is_time = column.is_about(["time"], "time filler", "of") or column.is_one_sides_time
    if is_time or column.is_look_alike or column.has("round", "board", "court"):
        return True
    if column.has("division", "competition", "tournament", "occasion"):
        return True
    numbers = [number for value in column.values if (number := number_from_text(value))]
    is_long = len(numbers) == len(column.values) >= _RISING
    rises = is_long and numbers[0] < numbers[-1] and numbers == sorted(numbers)
    return rises or tells_the_venue(column)


class _Finder:
    def __init__(self, sample: Sample, sides: TwoSides) -> None:
        self._sample, self._sides, self._rules = sample, sides, sample.rules
        self.titles = titles_of(sample, sides)
        self.wins = from_wins(sample, sides, self.titles)
        self._ticks = Ticks(sample, sides, self.titles)

    def _offered(self, evidence: Evidence, basis: Basis, *rank: object) -> Candidate[Evidence]:
        evidence = evidence.as_stated(self._rules).unless_drawn(self._ticks.draws)
        is_empty = basis is Basis.HEADER and not evidence.has_results
        told = [column for column in evidence.columns if column in self.titles]
        return Candidate(evidence, told, basis, (is_empty, *rank), evidence.scores)

    def candidates(self) -> list[Candidate[Evidence]]:
        points = [*points_by_headers(self._sample, self._sides, self.titles)]
        direct = [*self._direct({column for _, each in points for column in each.columns})]
        flags = None if self._sides.winner_first else self._ticks.evidence([*self.titles])
        stated = self._stated([*direct, *(each for _, each in points), *filter(None, [flags])])
        found = [self._offered(each, Basis.STATED, at) for at, each in enumerate(stated)]
        if not found and self._sides.winner_first:
            first = tell.from_order_of_names(next(iter(direct), None))
            found = [self._offered(replace(first, lacks_draws=True), Basis.STATED)]
        elif not found and self.wins and self._rules.scoring != "result":
            found = [self._offered(self.wins, Basis.HEADER, 0)]
        found += (self._offered(each, Basis.HEADER, 1, at) for at, each in enumerate(direct))
        found += (self._offered(each, Basis.HEADER, 2, rank) for rank, each in points)
        # Columns such as "Home win" come last, because they may not tell a draw.
        return found + [self._offered(each, Basis.HEADER, 3) for each in filter(None, [flags])]

    def _stated(self, headed: list[Evidence]) -> Iterator[Evidence]:
        sample, sides = self._sample, self._sides
        for winner in (each for each in sample.stated("winner")[:1] if each not in sides.seats):
            yield from_winner(winner, sides, self._sample)
        if loser := loser_beside_sides(sample):
            yield from_winner(loser, sides, self._sample, "loser")
        own, other = map(sample.named, POINTS_RULES)
        # A whole result may be followed by the columns that check it.
        checks = [each for each in headed if {*chain(*each.stated.values())} == {*own[1:]}]
        is_a_pair = len(own) == 2 and all(column.is_numbers for column in own)
        if checks and not (other or is_a_pair or self._ticks.scores.keys() >= {*own}):
            yield from (self._named_score(own[0], []), checks[0])
        elif own or other:
            yield self._named_scores(own, other)

    def _named_scores(self, own: list[Column], other: list[Column]) -> Evidence:
        if other and len(own) != len(other):
            raise self._sample.unclear("each side needs as many columns of points", *POINTS_RULES)
        if len(own) == 1:
            return self._named_score(own[0], other)
        if other:
            return as_sets([*zip(own, other, strict=True)], self.titles)
        if flags := self._ticks.of_all(own):
            return flags
        is_a_race = self._rules.best_score == "lowest" or any(c.is_one_sides_time for c in own)
        are_points = len(own) == 2 and (own[0].is_numbers or is_a_race)
        return tell.from_two_cells(*own) if are_points else as_sets([*zip(own)], self.titles)

    def _named_score(self, own: Column, other: list[Column]) -> Evidence:
        """Naming one of a pair of points columns names both."""
        pairs = (pair for pair in self._sample.pairs if pair.first is own)
        pairs = (p for p in pairs if own.is_numbers or any(c.is_one_sides_time for c in p.both))
        if other := other or [pair.second for pair in pairs]:
            return tell.from_two_cells(own, other[0])
        is_a_flag = own.is_ticks or (own.is_yes_or_no and not own.is_numbers)  # so x is no draw
        if is_a_flag and (flag := self._ticks.evidence([own])):
            return flag
        title = None if self._sides.winner_first else self.titles.get(own)
        return self._one_cell(own, title.side if title else None)

    def _one_cell(self, column: Column, side: int | None = None) -> Evidence:
        return from_one_cell(column, self._sides, self._sample, side)

    def _direct(self, paired: set[Column]) -> Iterator[Evidence]:
        sides, titles = self._sides, self.titles
        free = (c for c in titles if c not in paired and not is_a_sides_flag(titles[c]))
        single = sorted(free, key=lambda c: titles[c].side == 1)
        yield from (from_winner(c, sides, self._sample) for c in single if c.means("winner"))
        for concept in ("result", "sets", "score"):
            for column in (column for column in single if titles[column].means(concept)):
                side = titles[column].side
                evidence = self._one_cell(column, side)
                if side == 1 or concept == "sets":
                    is_whole = not sides.winner_first if side == 1 else evidence.has_points
                    yield from [evidence] * (is_whole and evidence.is_mostly_read)
                else:
                    yield evidence
        for column in () if sides.winner_first else single:
            if column.means("loser") and column.is_text:
                yield from_winner(column, sides, self._sample, "loser")

    def by_contents(self) -> list[Candidate[Evidence]]:
        free = [c for c in self.titles if c.values and not is_for_something_else(c)]
        singles = map(self._one_cell, free)
        readings = [each for each in singles if each.as_stated(self._rules).is_mostly_read]
        # Only a result is written 1-0, W or 0.5. A column of 0 and 1 could be one side's points.
        sure = [each for each in readings if not each.columns[0].is_numbers or DRAW in each.scores]
        readings = sure or [*readings, *self._points_side_by_side(free)]
        # And one with a 2 in it is not 1 or 0.
        are_points = any(each.role == "points" and None not in each.outcomes for each in readings)
        unread = [are_points and None in each.outcomes for each in readings]
        return [*map(self._offered, readings, repeat(Basis.CONTENTS), unread)]

    def _points_side_by_side(self, free: list[Column]) -> Iterator[Evidence]:
        numbers = [
            column
            for column in free
            if column.mostly(is_points)
            and all(0 <= (number_from_text(value) or 0) < _MOST_POINTS for value in column.values)
        ]
        seats = {seat.index for seat in self._sides.seats}
        for one, other in pairwise(numbers):
            if other.index - one.index == 1 or {one.index - 1, other.index - 1} <= seats:
                yield tell.from_two_cells(*beside_their_sides(one, other, self._sides))

    def may_be_result(self, column: Column) -> bool:
        has_names = any(map(column.shares_names, self._sides.seats))
        looks_so = has_names or column.is_numbers or column.mostly(is_result)
        return looks_so and not is_for_something_else(column)

    def no_result(self) -> InputError:
        free = [column for column in self.titles if column.values and not column.is_dates]
        if free and self._sides.sides_basis is not Basis.CONTENTS:
            cause = "it is not clear which column holds the result"
            cause += f" (for points in two, also set {named('opponent score column')})"
            return self._sample.unclear(cause, "score column", columns=free)
        cure = "if one side has the winners, name the winner column and loser column"
        cure = "add one, headed Result" if self._sides.markers else cure
        return self._sample.unclear(f"no column seems to hold a result; {cure}")

    def completed(self, used: list[Evidence]) -> list[Evidence]:
        """With the columns that count ties, and those that say whether a game was played."""
        if self._rules.scoring != "result":
            used = [each.with_ties(self._ties(each)) for each in used]
        for column, title in self.titles.items():
            if title.means("status", "status or region") and column not in used[0].columns:
                used[0] = used[0].unless_called_off(column, self._rules)
        if self._rules.best_score:
            return used
        used[0] = used[0].wary_of_kick_offs()
        return [each.wary_of_codes() for each in used]

    def _ties(self, points: Evidence) -> list[Column]:
        # Beside counts of wins, Draw is a count too, and no yes or no.
        concepts = ["ties", *["draw"] * bool(self.wins and self.wins.columns == points.columns)]
        return [
            column
            for column, title in self.titles.items()
            if counts(title.words, *concepts) and title.side != 1 and column not in points.columns
            if points.role == "points" and (column.is_numbers or not column.values)
        ]
