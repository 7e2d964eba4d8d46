"""What may be wrong with a reading. A check never changes it."""

from collections.abc import Iterator

from elo_xl.core.problems import Problem
from elo_xl.logs.checks import guesses, remarks, sequences, times, unused
from elo_xl.logs.checks.case import Case as Case

# Those of games listed twice and of names, in `repeats` and `names`, need no columns.
_CHECKS = (
    guesses.from_contents,
    guesses.whose_result,
    guesses.which_result,
    guesses.unfilled_results,
    guesses.unsure_words,
    guesses.counts_of_wins,
    guesses.whether_most_win,
    guesses.whether_k,
    guesses.codes_for_blanks,
    times.out_of_line,
    times.taken_for_the_hour,
    guesses.whose_advantage,
    guesses.rows_above,
    guesses.rows_below,
    unused.columns,
    unused.columns_that_start_late,
    remarks.cells_against_a_game,
    sequences.backwards,
    sequences.rounds,
    sequences.places,
)


def problems_of(case: Case) -> Iterator[Problem]:
    return (problem for check in _CHECKS for problem in check(case))
