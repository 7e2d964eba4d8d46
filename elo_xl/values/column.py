"""A column of the first rows of a log: its header, and a profile of its contents."""

from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache

from elo_xl.cells.addresses import letter
from elo_xl.cells.vocabulary import plain, side_marks
from elo_xl.core.moments import UNDATED
from elo_xl.core.numbers import number_from_text
from elo_xl.core.problems import first_few, or_none_if_refused, quoted
from elo_xl.values import results
from elo_xl.values.clocks import clock_in, runs_within_a_game
from elo_xl.values.dates import DateColumn
from elo_xl.values.header import Header, kind
from elo_xl.values.score_lines import is_time

# Under a header that does not say "date", only these numbers are taken for dates.
_DATE_NUMBERS = ((25_000, 60_000), (18_000_101, 21_991_231), (1e9, 4e9), (1e12, 4e12))
_PROBED = 40  # cells are enough to tell what a column holds


def is_number(text: str) -> bool:
    return number_from_text(text) is not None


def is_points(text: str) -> bool:
    return is_number(text.replace("½", ".5"))


@lru_cache(4_096)
def is_date(text: str) -> bool:
    number = number_from_text(text)
    if number is not None and not any(least <= number <= most for least, most in _DATE_NUMBERS):
        return False
    return any(map(str.isdigit, text)) and or_none_if_refused(DateColumn().read, text) not in (
        None,
        UNDATED,
    )


def is_figure(text: str) -> bool:
    return is_number(text) or is_date(text)


def is_result(text: str) -> bool:
    return or_none_if_refused(results.in_one_cell, text, {}) is not None


class Column(Header):
    def __init__(self, index: int, header: str, cells: list[str]) -> None:
        super().__init__(header)
        self.index, self.cells = index, cells
        self.name = self.header or letter(index)  # for a rule

    def __str__(self) -> str:
        return quoted(self.header) if self.header else f"column {letter(self.index)}"

    @cached_property
    def plain(self) -> list[str]:
        return [*map(plain, self.cells)]

    @cached_property
    def keys(self) -> set[str]:
        """Of the cells that say something."""
        return {key for key in self.plain if results.WORDS.get(key) not in results.NO_OUTCOMES}

    @cached_property
    def values(self) -> list[str]:
        return [cell for cell, key in zip(self.cells, self.plain, strict=True) if key in self.keys]

    def mostly(self, test: Callable[[str], object]) -> bool:
        """One bad row must not change how a column is read."""
        probe = self.values[:: len(self.values) // _PROBED + 1]
        votes = [0, 0]
        for value in probe:  # stops once it is settled, as a log can have thousands of columns
            votes[bool(test(value))] += 1
            if votes[False] * 2 >= len(probe) or votes[True] * 2 > len(probe):
                break
        return votes[True] * 2 > len(probe)

    @cached_property
    def is_text(self) -> bool:
        return self.mostly(lambda text: not (is_figure(text) or is_result(text)))

    @cached_property
    def is_numbers(self) -> bool:
        return self.mostly(is_number)

    @cached_property
    def is_dates(self) -> bool:
        return self.mostly(is_date)

    @property
    def is_times(self) -> bool:
        return self.mostly(lambda text: clock_in(text) is not None)

    @cached_property
    def is_a_game_clock(self) -> bool:
        """Whether it tells how long a game took, or when something happened in it."""
        if self.has("length"):
            return True
        return not self.heads_a_time_of_day and runs_within_a_game(self.values)

    @property
    def heads_a_time_of_day(self) -> bool:
        return self.has("start", "time of day")

    @cached_property
    def has_times(self) -> bool:
        """Such as 1:17.5, whether of a race or of day."""
        return any(map(is_time, self.keys))

    @property
    def is_one_sides_time(self) -> bool:
        return bool(self.numbered.number) and self.numbered.stem <= kind("time") and self.has_times

    @cached_property
    def sides(self) -> set[str]:
        """Which of home, away and neutral, or white and black, it says, if it says nothing else."""
        keys = self.keys | {key for key in self.plain if key in side_marks("away")}  # as v is
        for choices in (("home", "away", "neutral"), ("white", "black")):
            if keys <= set().union(*map(side_marks, choices)):
                return {side for side in choices if keys & side_marks(side)}
        return set()

    @property
    def is_yes_or_no(self) -> bool:
        return bool(self.keys) and self.keys <= results.YES_OR_NO.keys()

    @property
    def is_ticks(self) -> bool:
        """It says yes or nothing."""
        return self.is_yes_or_no and all(map(results.YES_OR_NO.get, self.keys))

    @property
    def may_be_names(self) -> bool:
        """Players may go by letters that are results too, but there are only three results."""
        return self.is_text or (len(self.keys) > 3 and self.mostly(str.isalpha))

    @property
    def is_each_once(self) -> bool:
        return len(self.keys) == len(self.values)

    def shares_names(self, other: "Column") -> bool:
        return len(self.keys & other.keys) * 2 >= min(len(self.keys), len(other.keys)) > 0

    def repeats(self, *others: "Column") -> int:
        """How many of its values stand again in their row, as a winner's name does."""
        rows = zip(self.plain, *(other.plain for other in others), strict=True)
        return sum(own in rest and own in self.keys for own, *rest in rows)

    def mostly_repeats(self, *others: "Column") -> bool:
        return self.repeats(*others) * 2 > len(self.values)

    def rivals(self, other: "Column") -> bool:
        """A column of winners repeats a side in about half the rows. A side never does."""
        return self.repeats(other) * 5 <= max(len(self.cells) - 5, 0)


def listed(columns: Iterable[Column], between: str = " and ", most: int = 8) -> str:
    return first_few([*columns], between, most)


def for_a_rule(columns: Iterable[Column]) -> str:
    return ";".join(column.name for column in columns)
