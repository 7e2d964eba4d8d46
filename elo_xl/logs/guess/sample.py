"""The first rows of a log as columns, those that the rules name, and the one rule that chooses."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, TypeVar

from elo_xl.cells.table import Row
from elo_xl.core.cures import ChooseShape, NameColumns
from elo_xl.core.players.names import unescaped
from elo_xl.core.problems import Code, InputError, Problem, quoted
from elo_xl.core.rules import DEFAULTS, Rules
from elo_xl.logs.context import Context
from elo_xl.logs.layout.shape import Basis
from elo_xl.values.column import Column, listed
from elo_xl.values.headed_columns import HeadedColumns
from elo_xl.values.header import Markers, Pair, Words, is_name, kind, pairs_in
from elo_xl.values.team_cells import members_in

T = TypeVar("T")
_MOST_CONTRASTS = 20  # each costs a pass over the headers
NOT_OF_NAMES = ("score", "opponent score", "place", "date", "k", "count")


@dataclass(frozen=True)
class Candidate(Generic[T]):
    value: T
    columns: Sequence[Column]
    basis: Basis = Basis.HEADER
    rank: tuple[object, ...] = ()  # the least wins
    reads: object = None  # equals that read alike are no tie


class Sample(HeadedColumns):
    def __init__(
        self,
        header: Row,
        rows: Sequence[Row],
        rules: Rules = DEFAULTS,
        first_row: int = 1,
        context: Context | None = None,
    ) -> None:
        super().__init__(header, rows, first_row)
        self.rules = rules
        self.context = context or Context()
        ignored = set(self.named("ignore columns"))
        self.columns = [column for column in self.all if column not in ignored]
        self.split_off: Sequence[Column] = ()  # the sides, where one cell holds them all

    def set_aside(self, column: Column, sides: Sequence[Column]) -> None:
        """Note that a column was split into these, and so is free for nothing else."""
        self.columns = [each for each in self.columns if each is not column]
        self.split_off = sides

    def named(self, rule: str) -> list[Column]:
        """The columns that a rule names."""
        text = self.rules.value(rule) or "none"
        if text.lower() == "none":
            return []
        parts = [text] if self.is_a_header(text) else [*filter(str.strip, text.split(";"))]
        is_of_players = self.context.is_one_of_several and rule.endswith("columns")
        for part in parts:  # each log need not have every player
            if not (self.find(part) or is_of_players or self.context.is_of_fixtures):
                raise self.unclear(self.lacking(part.strip()), rule)
        return [column for part in parts for column in self.find(part)]

    def lacking(self, title: str) -> str:
        why = "; a rule holds for every log, so give them the same headers"
        return f"there is no column {quoted(title)}{why * self.context.is_one_of_several}"

    def stated(self, role: str) -> list[Column]:
        return self.named(f"{role} column")

    def is_stated(self, role: str) -> bool:
        """Also as none."""
        return role in self.rules.columns

    def keys_in(self, cell: str) -> set[str]:
        """Of the players whom it names."""
        members = members_in(cell, self.rules.team_separator)
        return {self.context.roster.key(unescaped(name)) for name in members}

    @cached_property
    def not_players(self) -> set[Column]:
        """Those that the rules name for something else."""
        return {column for role in NOT_OF_NAMES for column in self.stated(role)}

    def choose(
        self, candidates: Iterable[Candidate[T]], what: str, *rules: str
    ) -> Candidate[T] | None:
        """A stated column beats a known header, which beats contents. Then the best rank wins."""
        ranked = sorted(candidates, key=lambda each: (each.basis, each.rank))
        best = [c for c in ranked if (c.basis, c.rank) == (ranked[0].basis, ranked[0].rank)]
        if any(each.reads != best[0].reads for each in best):
            options = ", or ".join(listed(each.columns) for each in best[:4])
            tied = [column for each in best for column in each.columns]
            raise self.unclear(f"the {what} could be {options}", *rules, columns=tied)
        return best[0] if best else None

    def unclear(self, cause: str, *rules: str, columns: Sequence[Column] = ()) -> InputError:
        """Give a refusal that these rules would end. With none, it offers every shape of log."""
        if not rules:
            cause = f"{cause}. {self.headers_found}"
            return InputError(cause, Code.NO_SHAPE, cures=[ChooseShape()])
        problem = Problem(
            Code.UNCLEAR_COLUMN,
            f"{cause}.",
            columns=[column.name for column in columns],
            cures=[NameColumns(rules)],
            evidence=self.headers_found,
        )
        return InputError.of(problem)

    @cached_property
    def pairs(self) -> list[Pair[Column]]:
        known = list(pairs_in(self.columns))
        if any(is_name(pair.stem, "seats") and pair.first.is_text for pair in known):
            return known
        tried = (self._marked(markers, known) for markers in self._contrasts()[:_MOST_CONTRASTS])
        return [*known, *next(filter(None, tried), [])]

    def _contrasts(self) -> list[Markers]:
        """Two of the log's own words that are all that tells two headers apart."""
        known = kind("people", "teams", "filler", "seats", "look alike", "bystander")
        known |= kind("circumstance") | {"score", "points", "goals", "set"}
        by_rest: defaultdict[tuple[Words, Words], list[str]] = defaultdict(list)
        for words in dict.fromkeys(column.words for column in self.columns):
            for place, word in enumerate(words):
                if len(words) > 1 and word.isalpha() and word not in known:
                    by_rest[words[:place], words[place + 1 :]].append(word)
        return [*dict.fromkeys((min(two), max(two)) for two in by_rest.values() if len(two) == 2)]

    def _marked(self, markers: Markers, known: list[Pair[Column]]) -> list[Pair[Column]]:
        """The pairs of such words, if they mark the sides, as in red_1, yellow_1, red_score."""
        pairs = list(pairs_in(self.columns, [markers]))
        seats = [p for p in pairs if is_name(p.stem, "seats") and all(c.is_text for c in p.both)]
        if not seats:
            return []
        # In Striker 1, Keeper 1, Striker 2, Keeper 2 the numbers are the sides. Points show which
        # it is; without them, partners stand together.
        ones, others = zip(*((pair.first.index, pair.second.index) for pair in seats), strict=True)
        is_grouped = max(ones) < min(others) or max(others) < min(ones)
        meet = is_grouped and all(pair.first.shares_names(pair.second) for pair in seats)
        if not _have_points(pairs) and (_have_points(known) or not meet):
            return []
        return pairs if ones[0] < others[0] else list(pairs_in(self.columns, [markers[::-1]]))


def _have_points(pairs: list[Pair[Column]]) -> bool:
    return any(all(c.mostly(str.isdigit) and not c.is_look_alike for c in p.both) for p in pairs)
