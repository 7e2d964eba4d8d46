"""The choice among the columns that could tell who won: stated, by headers, or by contents."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from elo_xl.core.cures import ChangeRule, Cure, Mend, NameColumns, Suggestion
from elo_xl.core.model import DRAW
from elo_xl.core.numbers import number_from_text
from elo_xl.core.problems import InputError
from elo_xl.logs.guess.results import refinements
from elo_xl.logs.guess.results.doubtful_points import wary_of_codes, wary_of_kick_offs
from elo_xl.logs.guess.results.look_alikes import is_for_something_else
from elo_xl.logs.guess.results.one_cell import from_one_cell, from_order_of_names, from_winner
from elo_xl.logs.guess.results.points import (
    from_two_cells,
    from_wins,
    is_a_count_of,
    points_by_headers,
)
from elo_xl.logs.guess.results.stated import StatedResults
from elo_xl.logs.guess.results.ticks import Ticks, is_a_sides_flag
from elo_xl.logs.guess.results.titles import beside_their_sides, titles_of
from elo_xl.logs.guess.sample import Candidate, Sample
from elo_xl.logs.layout.evidence import NO_RESULTS, Evidence
from elo_xl.logs.layout.shape import Basis
from elo_xl.logs.layout.two_sides import TwoSides
from elo_xl.values.column import Column, is_points, is_result

Offer = Candidate[Evidence]
_MOST_POINTS = 400  # under an unknown header, larger numbers are ratings, ids or years
_SLIPS = 0.1  # the share of a column's results that may be mistyped
# The ranks of what headers offer. Columns such as "Home win" come last, as they may lack draws.
_COUNTS_OF_WINS, _ONE_COLUMN, _POINTS, _FLAGS = range(4)


def with_results(sample: Sample, sides: TwoSides) -> TwoSides:
    """Find which columns tell who won, and give the two sides with those added.

    A second source, as goals beside a Winner column, is kept to check the first. Refuse a log that
    has none, unless it is a list of fixtures, or in which several are equally likely.
    """
    finder = _Finder(sample, sides)
    offers = finder.stated_or_by_headers()
    may_lack_results = sample.context.is_of_fixtures and not offers
    if may_lack_results and not any(map(finder.may_be_result, finder.titles)):
        return replace(sides, evidence=[NO_RESULTS], titles=finder.titles)
    offers = offers or finder.by_contents()
    rules_to_name = dict.fromkeys(rule for offer in offers for rule in offer.value.stated)
    if sides.sides_basis is Basis.CONTENTS:
        rules_to_name = {}  # where even the sides are a guess, the whole shape may be another
    chosen = sample.choose(offers, "result", *rules_to_name)
    if not chosen:
        raise finder.no_result()
    others = [
        offer for offer in offers if offer is not chosen and _is_sure_enough_to_compare(offer)
    ]
    others.sort(key=lambda offer: (offer.basis, offer.rank))
    return replace(
        sides,
        evidence=finder.completed([chosen.value, *_checks_of(chosen.value, others, sample)]),
        result_basis=chosen.basis,
        passed_over=[offer.value for offer in others],
        wins=finder.wins,
        titles=finder.titles,
    )


def _is_sure_enough_to_compare(offer: Offer) -> bool:
    """Say whether columns of results that were not chosen can be used to check those that were.

    They must be named by the user or known by their headers, and not be a mere count.
    """
    if offer.basis is Basis.HEADER:
        return not _is_a_count(offer.value)
    return offer.basis is Basis.STATED


def _is_a_count(evidence: Evidence) -> bool:
    """Say whether a column read as results of 0 and 1 is really a count, as it often holds more."""
    column = evidence.word
    if column is None or not column.is_numbers or not evidence.has_results:
        return False
    cells = zip(column.cells, evidence.outcomes, strict=True)
    unread = [cell for cell, outcome in cells if outcome is None and is_points(cell)]
    return len(unread) > _SLIPS * len(column.values)


def _checks_of(main: Evidence, others: Sequence[Offer], sample: Sample) -> list[Evidence]:
    """Choose among `others` the columns of results against which the `main` ones are checked.

    They are those that the user listed too, or else the best other, for which points are preferred.
    If the main columns hold points or sets, there is no check.
    """
    if main.role in ("points", "sets"):
        return []
    checks = []
    if len(sample.stated("score")) > 1:
        checks = [offer.value for offer in others if offer.basis is Basis.STATED]
    if not checks:
        rivals = [o.value for o in others if o.value.has_results or not main.has_results]
        checks = sorted(rivals, key=lambda rival: not rival.has_points)[:1]
    return [
        refinements.turned_if_winner_first(check, main)
        for check in checks
        if (check.columns, check.label) != (main.columns, main.label)
    ]


class _Finder:
    """Finds the ways to read who won from a log's columns, once those of the sides are known."""

    def __init__(self, sample: Sample, sides: TwoSides) -> None:
        self._sample = sample
        self._sides = sides
        self._rules = sample.rules
        self.titles = titles_of(sample, sides)
        self.wins = from_wins(sample, sides, self.titles)
        self._ticks = Ticks(sample, sides, self.titles)

    def _offer(self, evidence: Evidence, basis: Basis, *rank: object) -> Offer:
        """Make a candidate of one way to read results, adapted to the rules and to ticked draws.

        `basis` is why it was found, and the lowest `rank` wins. Among those found by their headers,
        one with no results as yet comes last.
        """
        evidence = refinements.under_rules(evidence, self._rules)
        evidence = refinements.unless_drawn(evidence, self._ticks.draws)
        is_empty = basis is Basis.HEADER and not evidence.has_results
        free_columns = [column for column in evidence.columns if column in self.titles]
        return Candidate(evidence, free_columns, basis, (is_empty, *rank), evidence.scores)

    def stated_or_by_headers(self) -> list[Offer]:
        """List the ways to read who won that the user's rules name, or that the headers suggest."""
        sides = self._sides
        ranked_points = list(points_by_headers(self._sample, sides, self.titles))
        points = [evidence for _, evidence in ranked_points]
        singles = list(self._in_one_column({c for evidence in points for c in evidence.columns}))
        ticked = None if sides.winner_first else self._ticks.evidence(list(self.titles))
        flags = [ticked] if ticked else []
        by_rules = StatedResults(self._sample, sides, self.titles, self._ticks)
        stated = by_rules.evidence([*singles, *points, *flags])
        offers = [self._offer(evidence, Basis.STATED, at) for at, evidence in enumerate(stated)]
        if not offers and sides.winner_first:
            by_order = from_order_of_names(singles[0] if singles else None)
            offers.append(self._offer(replace(by_order, lacks_draws=True), Basis.STATED))
        elif not offers and self.wins and self._rules.scoring != "result":
            offers.append(self._offer(self.wins, Basis.HEADER, _COUNTS_OF_WINS))
        for position, evidence in enumerate(singles):
            offers.append(self._offer(evidence, Basis.HEADER, _ONE_COLUMN, position))
        for rank, evidence in ranked_points:
            offers.append(self._offer(evidence, Basis.HEADER, _POINTS, rank))
        return offers + [self._offer(evidence, Basis.HEADER, _FLAGS) for evidence in flags]

    def _in_one_column(self, paired: set[Column]) -> Iterator[Evidence]:
        """Give a reading of each column headed like Winner or Result, the likeliest first.

        The `paired` columns are left out, as they hold one side's points.
        """
        titles = self.titles
        columns = [c for c in titles if c not in paired and not is_a_sides_flag(titles[c])]
        columns.sort(key=lambda column: titles[column].side == 1)
        for column in columns:
            if column.means("winner"):
                yield from_winner(column, self._sides, self._sample)
        for concept in ("result", "sets", "score"):
            headed = [column for column in columns if titles[column].means(concept)]
            yield from self._whole_results(headed, concept)
        if not self._sides.winner_first:
            for column in columns:
                if column.means("loser") and column.is_text:
                    yield from_winner(column, self._sides, self._sample, role="loser")

    def _whole_results(self, columns: Sequence[Column], concept: str) -> Iterator[Evidence]:
        """Give a reading of each column that holds a game's whole result, not one side's points.

        `concept` is what the columns are headed like: "result", "sets" or "score".
        """
        for column in columns:
            side = self.titles[column].side
            evidence = from_one_cell(column, self._sides, self._sample, side)
            if side == 1:
                is_whole = not self._sides.winner_first and evidence.is_mostly_read
            elif concept == "sets":
                is_whole = evidence.has_points and evidence.is_mostly_read
            else:
                is_whole = True
            if is_whole:
                yield evidence

    def by_contents(self) -> list[Offer]:
        """List the ways to read who won that the cells suggest, whatever the columns' headers."""
        free = [c for c in self.titles if c.values and not is_for_something_else(c)]
        singles = [from_one_cell(column, self._sides, self._sample, side=None) for column in free]
        found = [e for e in singles if refinements.under_rules(e, self._rules).is_mostly_read]
        # Only a result is written 1-0, W or 0.5. A column of 0 and 1 could be one side's points.
        sure = [e for e in found if not e.columns[0].is_numbers or DRAW in e.scores]
        found = sure or [*found, *self._points_side_by_side(free)]
        # Where two columns read as points in every row, one with a 2 in it is not 1 or 0.
        are_points = any(e.role == "points" and None not in e.outcomes for e in found)
        return [
            self._offer(evidence, Basis.CONTENTS, are_points and None in evidence.outcomes)
            for evidence in found
        ]

    def _points_side_by_side(self, free: Sequence[Column]) -> Iterator[Evidence]:
        """Give a reading as points of each two columns of small numbers that belong together.

        They do if they stand next to each other, or if each follows a column of names.
        """
        numbers = [column for column in free if _holds_small_numbers(column)]
        seats = {seat.index for seat in self._sides.seats}
        for one, other in pairwise(numbers):
            follow_seats = one.index - 1 in seats and other.index - 1 in seats
            if other.index - one.index == 1 or follow_seats:
                yield from_two_cells(*beside_their_sides(one, other, self._sides))

    def may_be_result(self, column: Column) -> bool:
        """Say whether a column could tell who won: it holds players' names, numbers or results."""
        has_names = any(map(column.shares_names, self._sides.seats))
        looks_so = has_names or column.is_numbers or column.mostly(is_result)
        return looks_so and not is_for_something_else(column)

    def no_result(self) -> InputError:
        """Give the error to raise for a log in which no column was found to tell the result."""
        free = [column for column in self.titles if column.values and not column.is_dates]
        if free and self._sides.sides_basis is not Basis.CONTENTS:
            cause = "it is not clear which column holds the result"
            also = Suggestion(
                ChangeRule("also set", "opponent score column"), when="for points in two"
            )
            return self._sample.unclear(cause, "score column", columns=free, or_else=[also])
        cure: Cure = Mend("add one, headed Result")
        if not self._sides.markers:
            by_order = NameColumns(["winner column", "loser column"])
            cure = Suggestion(by_order, when="if one side has the winners")
        return self._sample.unclear("no column seems to hold a result", or_else=[cure])

    def completed(self, used: Sequence[Evidence]) -> list[Evidence]:
        """Give the chosen readings of results, the deciding one first, with their last additions.

        They then also read any columns of ties and of a game's status, and warn of scores that may
        be codes or start times.
        """
        if self._rules.scoring != "result":
            used = [refinements.with_ties(evidence, self._ties(evidence)) for evidence in used]
        main, *checks = used
        for column, title in self.titles.items():
            if title.means("status", "status or region") and column not in main.columns:
                main = refinements.unless_called_off(main, column, self._rules)
        if self._rules.best_score:  # which says that the numbers are points
            return [main, *checks]
        return [wary_of_codes(evidence) for evidence in (wary_of_kick_offs(main), *checks)]

    def _ties(self, points: Evidence) -> list[Column]:
        """Find the columns that count drawn games, beside those of each side's points or wins."""
        if points.role != "points":
            return []
        concepts = ["ties"]
        if self.wins and self.wins.columns == points.columns:
            concepts.append("draw")  # beside counts of wins, Draw is a count too, and no yes or no
        ties = []
        for column, title in self.titles.items():
            is_headed_so = is_a_count_of(title.words, *concepts) and title.side != 1
            is_free = column not in points.columns
            if is_headed_so and is_free and (column.is_numbers or not column.values):
                ties.append(column)
        return ties


def _holds_small_numbers(column: Column) -> bool:
    """Say whether a column's numbers could all be one side's points."""
    if not column.mostly(is_points):
        return False
    return all(0 <= (number_from_text(value) or 0) < _MOST_POINTS for value in column.values)
