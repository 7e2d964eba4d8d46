"""Columns whose cells look like results, and are something else."""

from elo_xl.core.numbers import number_from_text
from elo_xl.values.column import Column

_RISING = 8  # numbers that never go down in this many rows count the rounds


def tells_the_venue(column: Column) -> bool:
    """Say whether a column is headed like Venue, and holds words such as H and A."""
    return column.has_only_words_for("venue") and "away" in column.sides


def is_for_something_else(column: Column) -> bool:
    """Say whether a column is no result, though its cells may look like one.

    It may hold a kick-off at 15:00, a venue of H or A, a rating, a round or a division.
    """
    is_time = column.is_about(["time"], "time filler", "of") or column.is_one_sides_time
    if is_time or column.has_word_for_other_figures:
        return True
    if column.has_word_for("round", "board", "court"):
        return True
    if column.has_word_for("division", "competition", "tournament", "occasion"):
        return True
    return _counts_upwards(column) or tells_the_venue(column)


def _counts_upwards(column: Column) -> bool:
    """Say whether a column holds only numbers other than 0, which rise and never fall."""
    numbers = []
    for value in column.values:
        number = number_from_text(value)
        if not number:
            return False
        numbers.append(number)
    return len(numbers) >= _RISING and numbers[0] < numbers[-1] and numbers == sorted(numbers)
