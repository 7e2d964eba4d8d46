"""What each column of a log is for, whatever its shape."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, islice
from typing import ClassVar

from elo_xl.cells.table import Row
from elo_xl.cells.vocabulary import plain
from elo_xl.core.rules import RULES, Rules
from elo_xl.core.rules.rule import Topic
from elo_xl.logs.guess.sample import PARTNER_RULES, POINTS_RULES, Sample
from elo_xl.logs.layout.split import Split
from elo_xl.logs.scan.players import Players
from elo_xl.logs.scan.rows import RowReader
from elo_xl.values.column import Column, for_a_rule, listed
from elo_xl.values.results import Outcome

Named = Mapping[str, Sequence[Column]]  # by a rule
_MOST_WATCHED = 20  # each costs a pass over the log


class Shape(ABC):
    KIND: ClassVar[str]
    seats: Sequence[Column]
    winner_first = has_points = False
    word_column: Column | None = None  # whose words tell the result
    checked_by: Sequence[Column] = ()  # which tell it again
    split: Split | None = None  # where one cell holds all the sides

    @abstractmethod
    def stated(self) -> Named:
        """The rules that would give this shape."""

    def stated_in_full(self) -> Named:
        """With the columns that decide where the result is blank."""
        return self.stated()

    @abstractmethod
    def reader(self, rules: Rules, players: Players) -> RowReader: ...

    def meaning(self, word: str, rules: Rules) -> Outcome | None:
        """Of a cell of the `word_column`, by itself."""
        return None

    @property
    def columns(self) -> list[Column]:
        return [column for columns in self.stated().values() for column in columns]

    @property
    def told_by(self) -> list[Column]:
        """Those that tell the result. A round may be a game's label, and a period too."""
        labels = self.stated().get("game column", ())
        return [column for column in self.columns if column not in (*self.seats, *labels)]

    def in_words(self, *roles: str) -> str:
        found = ((role, of) for role, of in zip(roles, self.stated().values(), strict=True) if of)
        return ", ".join(
            f"{r} {f'{of[0]} to {of[-1]}' if of[8:] else listed(of)}" for r, of in found
        )


@dataclass(frozen=True)
class Layout:
    shape: Shape
    facts: Mapping[str, Column]  # date, time, k, count, neutral, season, period, group
    sample: Sample
    titles: Row  # empty where there is no header
    start: int  # the position of the first game among the rows
    width: int
    first_row: int = 1
    above: Sequence[Row] = ()  # the header
    is_fixed: bool = False  # by a live league, whose formulas guess nothing, so neither may we
    schedule: Named = field(default_factory=dict)  # season, competition, round and number

    @property
    def rules(self) -> Rules:
        return self.sample.rules

    @property
    def header_row(self) -> int | None:
        return self.first_row + self.start - 1 if self.titles else None

    @cached_property
    def columns(self) -> set[Column]:
        deciding = [*self.schedule.get("season", ()), *self.schedule.get("competition", ())]
        of_all_sides = [self.shape.split.column] if self.shape.split else []
        return {*self.shape.columns, *of_all_sides, *self.facts.values(), *deciding}

    @property
    def scheduled_by(self) -> list[Column]:
        return [column for columns in self.schedule.values() for column in columns]

    @property
    def dated_by(self) -> list[Column]:
        return [self.facts[role] for role in ("date", "time") if role in self.facts]

    @cached_property
    def unused(self) -> list[Column]:
        """Those that hold something, and that the rules do not ignore."""
        free = (column for column in self.sample.columns if column not in self.columns)
        return [column for column in free if any(map(str.strip, column.cells))]

    @cached_property
    def watched(self) -> list[Column]:
        """Those whose cells are counted in all rows: results, statuses, and what may be notes."""
        free = (c for c in self.sample.columns if c.header and c not in self.columns)
        notes = (c for c in free if len(c.keys) * 2 < len(c.cells) and (c.is_text or not c.keys))
        statuses = (column for column in self.sample.columns if column.is_status)
        return [*filter(None, [self.shape.word_column, *statuses, *islice(notes, _MOST_WATCHED)])]

    @cached_property
    def game_id(self) -> Column | None:
        """The unused column that says which game a row belongs to."""
        ids = [column for column in self.unused if column.numbers_games]
        # Beside a row's own number, the game's is the one that repeats.
        return min(ids, key=lambda c: (len(c.keys) * 3 < len(c.values), len(c.keys)), default=None)

    def is_tested(self, column: Column) -> bool:
        """By the rule where."""
        return plain(column.header) in (plain(title) for title, _, _ in self.rules.conditions)

    def ignoring(self, columns: Sequence[Column]) -> dict[str, str]:
        ignored = self.sample.named("ignore columns")
        rules = {"ignore columns": for_a_rule(dict.fromkeys([*ignored, *columns]))}
        for rule in POINTS_RULES:  # no column can be both
            if not {*(named := self.sample.named(rule))}.isdisjoint(columns):
                rules[rule] = for_a_rule(c for c in named if c not in columns) or "none"
        return rules

    def stated(self, order: str, unused: Sequence[Column]) -> dict[str, str]:
        header = {None: "none", 0: ""}.get(self.header_row, str(self.header_row))  # 0 is our own
        rules = {"header row": header, **self._columns_by_rule()}
        rules |= self.ignoring([column for column in unused if column is not self.game_id])
        rules["best score"] = "highest" * self.shape.has_points
        if "game column" not in rules:  # such games may go by their numbers
            rules["order"] = order if self.dated_by or order != "date" else "file"
        for rule in self.rules.changed():
            given, is_of_reading = str(self.rules.shown(rule)), RULES[rule].topic is Topic.READING
            is_off = given.lower() == "none" and not rules.get(rule)
            if is_of_reading or is_off or rule == "scoring":
                rules[rule] = given
        return rules

    def _columns_by_rule(self) -> dict[str, str]:
        facts = {f"{role} column": [column] for role, column in self.facts.items()}
        named = {**self.shape.stated_in_full(), **facts, "date column": self.dated_by}
        partners = {rule: self.sample.named(rule) for rule in PARTNER_RULES}  # stay as given
        rest = {r: [c for c in of if c not in chain(*partners.values())] for r, of in named.items()}
        return {rule: for_a_rule(of) for rule, of in (rest | partners).items() if rule in RULES}

    def __str__(self) -> str:
        parts = [str(self.shape)]
        parts += [f"{role} {column}" for role, column in self.facts.items()]
        for role in ("season", "competition"):
            if role in self.schedule and role not in self.facts:
                parts.append(f"{role} {listed(self.schedule[role])}")
        return ", ".join(parts)
