"""What each column of a log is for, whatever its shape."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property

from elo_xl.cells.table import Row
from elo_xl.cells.vocabulary import plain
from elo_xl.core.rules import RULES, Rules
from elo_xl.core.rules.groups import Group
from elo_xl.logs.context import Context
from elo_xl.logs.layout.shape import Named, Shape
from elo_xl.values import results
from elo_xl.values.column import Column, as_rule_value, listed

PARTNER_RULES = ("partner column", "opponent partner column")
POINTS_RULES = ("score column", "opponent score column")
_MOST_WATCHED = 20  # each costs a pass over the log


@dataclass(frozen=True)
class Layout:
    """All that it takes to read a log's rows. Its columns hold the cells of the first rows."""

    shape: Shape
    facts: Mapping[str, Column]  # date, time, k, count, neutral, season, period, group, cluster
    _: KW_ONLY
    rules: Rules
    context: Context
    titles: Row  # the header, or empty where there is none
    start: int  # the position of the first game among the rows
    width: int
    first_row: int = 1  # the number of the table's first row
    above: Sequence[Row] = ()  # the rows above the header
    is_fixed: bool = False  # by a live league, whose formulas guess nothing, so neither may we
    # From a league's column of numbers: each row's place among the rows, and the rows that take
    # no date from the row above.
    turns: Mapping[int, int] = field(default_factory=dict)
    undated_rows: Collection[int] = ()
    schedule: Named = field(default_factory=dict)  # season, competition, round and number
    numbering: Named = field(default_factory=dict)  # number, competition and season, in any job
    all_columns: Sequence[Column] = ()  # every column of the log
    available: Sequence[Column] = ()  # without those that are ignored, or were split into sides
    row_numbers: Sequence[int] = ()  # of the rows whose cells the columns hold
    # What the user named under ignore columns, and under the rules of points and of partners.
    named: Named = field(default_factory=dict)

    @property
    def header_row(self) -> int | None:
        """The number of the header's row, if there is a header."""
        return self.first_row + self.start - 1 if self.titles else None

    @cached_property
    def columns(self) -> set[Column]:
        """The columns that are read: those of the sides, the result, the date and other facts."""
        used = {*self.shape.columns, *self.facts.values()}
        used.update(self.schedule.get("season", ()), self.schedule.get("competition", ()))
        if self.shape.split:
            used.add(self.shape.split.column)
        return used

    @property
    def scheduled_by(self) -> list[Column]:
        """The columns of a game's season, competition, round and number, if there are any."""
        return [column for columns in self.schedule.values() for column in columns]

    @property
    def dated_by(self) -> list[Column]:
        """The date's column and then the time's, as far as there are any."""
        return [self.facts[role] for role in ("date", "time") if role in self.facts]

    @cached_property
    def unused(self) -> list[Column]:
        """The columns that are not used, though they hold something and are not ignored."""
        free = [column for column in self.available if column not in self.columns]
        return [column for column in free if any(map(str.strip, column.cells))]

    @cached_property
    def watched(self) -> list[Column]:
        """The columns whose distinct cells are counted in all rows: results, statuses, notes."""
        words = [self.shape.word_column] if self.shape.word_column else []
        statuses = [column for column in self.available if column.is_status]
        notes = []
        for column in self.available:
            if column not in self.columns and _may_hold_notes(column):
                notes.append(column)
            if len(notes) == _MOST_WATCHED:
                break
        return [*words, *statuses, *notes]

    @cached_property
    def game_id(self) -> Column | None:
        """The unused column, headed like Match no., that says which game a row belongs to."""

        def rank(column: Column) -> tuple[bool, int]:
            # Beside a row's own number, the game's is the one that repeats, but not too often.
            repeats_too_often = len(column.keys) * 3 < len(column.values)
            return repeats_too_often, len(column.keys)

        ids = [column for column in self.unused if column.numbers_games]
        return min(ids, key=rank, default=None)

    def is_filtered_on(self, column: Column) -> bool:
        """Say whether the user's rule "where" filters the games by this column."""
        return any(plain(title) == plain(column.header) for title, _, _ in self.rules.conditions)

    def meaning_of(self, cell: str) -> str:
        """Give the word for what a cell of results means, such as "win".

        It is empty for points and names, which mean what they say.
        """
        outcome = self.shape.meaning(cell, self.rules)
        if not outcome or (outcome.points and plain(cell) not in results.WORDS):
            return ""
        if outcome.score is None:
            return outcome.unrated
        word_for_score = {meaning.score: word for word, meaning in results.MEANINGS.items()}
        return word_for_score.get(outcome.score, "")

    def ignoring(self, columns: Sequence[Column]) -> dict[str, str]:
        """Give the rules, by name and value, to set so that these columns are ignored too."""
        ignored = dict.fromkeys([*self.named.get("ignore columns", ()), *columns])
        rules = {"ignore columns": as_rule_value(ignored)}
        for rule in POINTS_RULES:  # no column can be both ignored and named
            named = self.named.get(rule, ())
            kept = [column for column in named if column not in columns]
            if len(kept) < len(named):
                rules[rule] = as_rule_value(kept) or "none"
        return rules

    def stated(self, order: str, unused: Sequence[Column]) -> dict[str, str]:
        """Give the rules, by name and value, that would read the log the same way with no guessing.

        `order` is the order in which the games were rated, such as "date". The `unused` columns are
        to be ignored.
        """
        rules = {"header row": self._header_rule(), **self._columns_by_rule()}
        rules |= self.ignoring([column for column in unused if column is not self.game_id])
        rules["best score"] = "highest" if self.shape.has_points else ""
        if "game column" not in rules:  # such games may go by their numbers
            lacks_dates = order == "date" and not self.dated_by
            rules["order"] = "file" if lacks_dates else order
        for rule in self.rules.changed():
            given = str(self.rules.shown(rule))
            is_turned_off = given.lower() == "none" and not rules.get(rule)
            is_about_reading = RULES[rule].group in Group.READING and not RULES[rule].names_columns
            if is_about_reading or is_turned_off or rule == "scoring":
                rules[rule] = given
        return rules

    def _header_rule(self) -> str:
        """Give the value of the rule "header row": the row's number, or "none" for no header.

        It is empty for row 0, which is a header that we made up.
        """
        if self.header_row is None:
            return "none"
        return str(self.header_row) if self.header_row else ""

    def _columns_by_rule(self) -> dict[str, str]:
        """Give the rules that would name each column that is read, as {"date column": "Date"}."""
        facts = {f"{role} column": [column] for role, column in self.facts.items()}
        used = {**self.shape.stated_in_full(), **facts, "date column": self.dated_by}
        # Partners that were named by their own rules stay there.
        partners = {rule: self.named.get(rule, ()) for rule in PARTNER_RULES}
        of_partners = [column for columns in partners.values() for column in columns]
        by_rule: dict[str, Sequence[Column]] = {}
        for rule, columns in used.items():
            by_rule[rule] = [column for column in columns if column not in of_partners]
        by_rule |= partners
        return {rule: as_rule_value(columns) for rule, columns in by_rule.items() if rule in RULES}

    def __str__(self) -> str:
        parts = [str(self.shape)]
        parts += [f"{role} {column}" for role, column in self.facts.items()]
        for role in ("season", "competition"):
            if role in self.schedule and role not in self.facts:
                parts.append(f"{role} {listed(self.schedule[role])}")
        return ", ".join(parts)


def _may_hold_notes(column: Column) -> bool:
    """Say whether a column may hold notes: it has a header, and few distinct texts or none yet."""
    if not column.header or len(column.keys) * 2 >= len(column.cells):
        return False
    return column.is_text or not column.keys
