"""What may be wrong with a reading. A check warns, and never changes the reading.

The checks that are listed here look at one log's columns. The others need only games, and are
called where those are at hand: `names`, `repeats`, `across_logs`, and the dates in `to_come`.
"""

from collections.abc import Iterator

from elo_xl.core.problems import Problem
from elo_xl.logs.checks import (
    guesses,
    meanings,
    remarks,
    rounds,
    sequences,
    stray_rows,
    times,
    to_come,
    unused,
)
from elo_xl.logs.checks.case import Case as Case

_CHECKS = (
    guesses.guessed_grid,
    guesses.guessed_sides,
    guesses.guessed_result,
    guesses.result_of_the_second_side,
    guesses.one_side_always_won,
    guesses.points_of_a_named_side,
    to_come.unfilled_last_results,
    meanings.unsure_words,
    meanings.counts_of_wins,
    meanings.fewest_may_win,
    meanings.k_may_be_a_count,
    meanings.codes_for_absence,
    times.odd_times,
    times.duration_as_time_of_day,
    guesses.advantage_of_the_away_side,
    stray_rows.above_the_header,
    stray_rows.summaries_in_a_grid,
    unused.columns_that_may_matter,
    unused.columns_that_start_late,
    remarks.cells_against_a_game,
    sequences.running_backwards,
    rounds.out_of_order,
    sequences.places_that_start_again,
)


def problems_of(case: Case) -> Iterator[Problem]:
    """Run every check on a log, and give the warnings in the order in which they are shown."""
    for check in _CHECKS:
        yield from check(case)
