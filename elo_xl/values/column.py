"""A column of the first rows of a log: its header, and a profile of its contents."""

from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache

from elo_xl.cells.addresses import letter
from elo_xl.cells.vocabulary import plain, side_marks
from elo_xl.core.moments import UNDATED
from elo_xl.core.numbers import number_from_text
from elo_xl.core.problems import first_few, or_none_if_refused, quoted
from elo_xl.values import results
from elo_xl.values.header import Header, words_for
from elo_xl.values.score_lines import is_time
from elo_xl.values.times.clocks import runs_within_a_game, seconds_since_midnight
from elo_xl.values.times.dates import DateColumn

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
    """Tell whether a text is a result such as W or 3-1, or a blank or a word like "postponed"."""
    return or_none_if_refused(results.in_one_cell, text, {}) is not None


class Column(Header):
    """One column of a log's first rows: its position, its header, its cells, and what they hold."""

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
        """The distinct cells in lower case, without blanks and words like "postponed" or "bye"."""
        return {key for key in self.plain if results.WORDS.get(key) not in results.NO_OUTCOMES}

    @cached_property
    def values(self) -> list[str]:
        """The cells as they were typed, without blanks and words such as "postponed" or "bye"."""
        return [cell for cell, key in zip(self.cells, self.plain, strict=True) if key in self.keys]

    def mostly(self, test: Callable[[str], object]) -> bool:
        """Tell whether over half of the filled cells pass a test, so that a bad row does no harm.

        Of a long column, only some evenly spaced cells are tried.
        """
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
        """Whether the column tells how long a game took, or at which minute something happened."""
        if self.has_word_for("length"):
            return True
        return not self.heads_a_time_of_day and runs_within_a_game(self.values)

    @property
    def heads_a_time_of_day(self) -> bool:
        """Whether the header has a word for a time of day, as Start has."""
        return self.has_word_for("start", "time of day")

    @cached_property
    def has_times(self) -> bool:
        """Whether any cell is a time such as 1:17.5, be it of a race or of day."""
        return any(map(is_time, self.keys))

    @property
    def is_one_sides_time(self) -> bool:
        """Whether the column holds one side's times in a race, under a header such as "Time 2"."""
        if not self.numbered.number:
            return False
        return self.numbered.stem <= words_for("time") and self.has_times

    @cached_property
    def sides(self) -> set[str]:
        """Which of "home", "away" and "neutral", or of "white" and "black", the cells stand for.

        A column of H and A gives {"home", "away"}. One with any other text gives an empty set.
        """
        # A mark for away, such as v, may also be a sign for no result, which the keys leave out.
        keys = self.keys | side_marks("away").intersection(self.plain)
        for choices in (("home", "away", "neutral"), ("white", "black")):
            marks = set().union(*map(side_marks, choices))
            if keys <= marks:
                return {side for side in choices if keys & side_marks(side)}
        return set()

    @property
    def is_yes_or_no(self) -> bool:
        """Whether there are filled cells, and each is a yes or a no, such as TRUE or 0."""
        return bool(self.keys) and self.keys <= results.YES_OR_NO.keys()

    @property
    def is_ticks(self) -> bool:
        """Whether some cells say yes, and all the others are blank."""
        return self.is_yes_or_no and all(map(results.YES_OR_NO.get, self.keys))

    @property
    def may_be_names(self) -> bool:
        """Whether the cells may be players' names, even if those are letters such as W, D and L."""
        if self.is_text:
            return True
        return len(self.keys) > 3 and self.mostly(str.isalpha)  # there are only three results

    @property
    def has_no_duplicates(self) -> bool:
        """Whether no value comes twice."""
        return len(self.keys) == len(self.values)

    def shares_names(self, other: "Column") -> bool:
        """Tell whether two columns hold much the same names: at least half of the smaller set."""
        fewest = min(len(self.keys), len(other.keys))
        shared = len(self.keys & other.keys)
        return fewest > 0 and shared * 2 >= fewest

    def repeats(self, *others: "Column") -> int:
        """Count the rows in which this column has the same value as one of the other columns.

        A Winner column, for example, repeats Home or Away in every row that has a winner.
        """
        rows = zip(self.plain, *(other.plain for other in others), strict=True)
        return sum(key in beside and key in self.keys for key, *beside in rows)

    def mostly_repeats(self, *others: "Column") -> bool:
        """Tell whether most filled cells equal a cell of the other columns in the same row."""
        return self.repeats(*others) * 2 > len(self.values)

    def may_be_opponents_of(self, other: "Column") -> bool:
        """Tell whether two columns of names may be the two sides, as they seldom agree in a row.

        Nobody plays themselves, whereas a column of winners repeats a side in about half the rows.
        """
        # Slips are allowed in one row in five, not counting the first five rows.
        return self.repeats(other) * 5 <= max(len(self.cells) - 5, 0)


def listed(columns: Iterable[Column], between: str = " and ", most: int = 8) -> str:
    """Name columns for a message, by their headers or letters. Only the first `most` are named."""
    return first_few(list(columns), between, most)


def as_rule_value(columns: Iterable[Column]) -> str:
    """Name columns as a user would in a rule such as "ignore columns": "Notes;Venue"."""
    return ";".join(column.name for column in columns)
