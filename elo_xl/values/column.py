"""A column of the first rows of a log: its header, and a profile of its contents."""

from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache

from elo_xl.cells.addresses import letter
from elo_xl.cells.vocabulary import plain, side_marks
from elo_xl.core.moments import UNDATED
from elo_xl.core.numbers import number_from_text
from elo_xl.core.problems import first_few, or_none_if_refused, quoted
from elo_xl.values import results
from elo_xl.values.clocks import runs_within_a_game, seconds_since_midnight
from elo_xl.values.dates import DateColumn
from elo_xl.values.header import Header, words_for
from elo_xl.values.score_lines import is_time

# Under a header that does not say "date", only these numbers are taken for dates.
_DATE_NUMBERS = ((25_000, 60_000), (18_000_101, 21_991_231), (1e9, 4e9), (1e12, 4e12))
_PROBED = 40  # cells are enough to tell what a column holds


def is_number(text: str) -> bool:
    return number_from_text(text) is not None


def is_points(text: str) -> bool:
    """Tell whether a text is a number, which may have a half, as 2½ does."""
    return is_number(text.replace("½", ".5"))


@lru_cache(4_096)
def is_date(text: str) -> bool:
    """Tell whether a text would pass for a date even under a header that does not say so."""
    number = number_from_text(text)
    if number is not None and not any(least <= number <= most for least, most in _DATE_NUMBERS):
        return False
    if not any(map(str.isdigit, text)):
        return False
    moment = or_none_if_refused(DateColumn().read, text)
    return moment not in (None, UNDATED)


def is_figure(text: str) -> bool:
    """Tell whether a text is a number or a date."""
    return is_number(text) or is_date(text)


def is_result(text: str) -> bool:
    """Tell whether a text can be read as a result, or as the lack of one."""
    return or_none_if_refused(results.in_one_cell, text, {}) is not None


class Column(Header):
    """A column of the sample: its place, its header and its cells, and what those look like."""

    def __init__(self, index: int, header: str, cells: list[str]) -> None:
        super().__init__(header)
        self.index = index
        self.cells = cells
        self.name = self.header or letter(index)  # as a rule would name it

    def __str__(self) -> str:
        return quoted(self.header) if self.header else f"column {letter(self.index)}"

    @cached_property
    def plain(self) -> list[str]:
        """Each cell without case, accents or stray spaces."""
        return [plain(cell) for cell in self.cells]

    @cached_property
    def keys(self) -> set[str]:
        """The distinct plain cells, but for blanks and words such as "postponed" or "bye"."""
        return {key for key in self.plain if results.WORDS.get(key) not in results.NO_OUTCOMES}

    @cached_property
    def values(self) -> list[str]:
        """The cells that have one of those keys, as they were typed."""
        return [cell for cell, key in zip(self.cells, self.plain, strict=True) if key in self.keys]

    def mostly(self, test: Callable[[str], object]) -> bool:
        """Tell whether over half of the values pass a test, so that one bad row changes nothing."""
        step = len(self.values) // _PROBED + 1
        probed = self.values[::step]
        passed = failed = 0
        for value in probed:
            if test(value):
                passed += 1
            else:
                failed += 1
            # Stop once it is settled, as a log can have thousands of columns.
            if failed * 2 >= len(probed) or passed * 2 > len(probed):
                break
        return passed * 2 > len(probed)

    @cached_property
    def is_text(self) -> bool:
        """Whether most values are neither numbers, dates nor results."""
        return self.mostly(lambda text: not (is_figure(text) or is_result(text)))

    @cached_property
    def is_numbers(self) -> bool:
        return self.mostly(is_number)

    @cached_property
    def is_dates(self) -> bool:
        return self.mostly(is_date)

    @property
    def is_times(self) -> bool:
        """Whether most values are times of day."""
        return self.mostly(lambda text: seconds_since_midnight(text) is not None)

    @cached_property
    def is_a_game_clock(self) -> bool:
        """Whether it tells how long a game took, or when something happened in it."""
        if self.has_word_for("length"):
            return True
        return not self.heads_a_time_of_day and runs_within_a_game(self.values)

    @property
    def heads_a_time_of_day(self) -> bool:
        return self.has_word_for("start", "time of day")

    @cached_property
    def has_times(self) -> bool:
        """Whether any cell is a time such as 1:17.5, be it of a race or of day."""
        return any(map(is_time, self.keys))

    @property
    def is_one_sides_time(self) -> bool:
        """Whether it holds times under a header such as "Time 2"."""
        if not self.numbered.number:
            return False
        return self.numbered.stem <= words_for("time") and self.has_times

    @cached_property
    def sides(self) -> set[str]:
        """Which of home, away and neutral, or white and black, it says, if it says nothing else."""
        # A mark for away, such as v, may also be a sign for no result, which the keys leave out.
        keys = self.keys | side_marks("away").intersection(self.plain)
        for choices in (("home", "away", "neutral"), ("white", "black")):
            marks = set().union(*map(side_marks, choices))
            if keys <= marks:
                return {side for side in choices if keys & side_marks(side)}
        return set()

    @property
    def is_yes_or_no(self) -> bool:
        return bool(self.keys) and self.keys <= results.YES_OR_NO.keys()

    @property
    def is_ticks(self) -> bool:
        """Whether every cell says yes or nothing."""
        return self.is_yes_or_no and all(map(results.YES_OR_NO.get, self.keys))

    @property
    def may_be_names(self) -> bool:
        """Whether it may hold players, even ones that go by letters such as W, D and L."""
        if self.is_text:
            return True
        return len(self.keys) > 3 and self.mostly(str.isalpha)  # there are only three results

    @property
    def has_no_duplicates(self) -> bool:
        """Whether no value comes twice."""
        return len(self.keys) == len(self.values)

    def shares_names(self, other: "Column") -> bool:
        """Tell whether half the keys of the column that has fewer are in the other too."""
        fewest = min(len(self.keys), len(other.keys))
        shared = len(self.keys & other.keys)
        return fewest > 0 and shared * 2 >= fewest

    def repeats(self, *others: "Column") -> int:
        """Count the values that stand again in their row in those columns, as a winner's does."""
        rows = zip(self.plain, *(other.plain for other in others), strict=True)
        return sum(key in beside and key in self.keys for key, *beside in rows)

    def mostly_repeats(self, *others: "Column") -> bool:
        """Tell whether most values stand again in their row in those columns."""
        return self.repeats(*others) * 2 > len(self.values)

    def may_be_opponents_of(self, other: "Column") -> bool:
        """Tell whether two columns may be opposite sides, since they seldom agree in a row.

        A column of winners repeats a side in about half the rows.
        """
        return self.repeats(other) * 5 <= max(len(self.cells) - 5, 0)


def listed(columns: Iterable[Column], between: str = " and ", most: int = 8) -> str:
    """Name columns in a message."""
    return first_few(list(columns), between, most)


def as_rule_value(columns: Iterable[Column]) -> str:
    """Name columns as the value of a rule does."""
    return ";".join(column.name for column in columns)
