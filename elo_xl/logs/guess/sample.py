"""The first rows of a log as columns, those that the rules name, and the one rule that chooses."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto
from functools import cached_property
from typing import Generic, TypeVar

from elo_xl.cells.addresses import column_at, letter
from elo_xl.cells.table import Row
from elo_xl.cells.vocabulary import plain
from elo_xl.core.players.names import unescaped
from elo_xl.core.problems import Code, InputError, Problem, quoted
from elo_xl.core.rules import DEFAULTS, Rules
from elo_xl.core.rules.rule import named
from elo_xl.logs.context import Context
from elo_xl.values.column import Column, listed
from elo_xl.values.header import Markers, Pair, Words, is_name, kind, pairs_in
from elo_xl.values.team_cells import members_in

T = TypeVar("T")
_MOST_CONTRASTS = 20  # each costs a pass over the headers
NOT_OF_NAMES = ("score", "opponent score", "place", "date", "k", "count")
PARTNER_RULES = ("partner column", "opponent partner column")
POINTS_RULES = ("score column", "opponent score column")
SHAPES = """These shapes can be read:
a row a game: Player, Opponent, Result; or --player-column, --opponent-column, --score-column
the winner first: Winner, Loser; or --winner-column, --loser-column
a finishing order: 1st, 2nd, 3rd; or --place-column with them all, as B:D
players and points: Player 1, Score 1, ...; or --player-column and --score-column with several
a row a player: Game, Player, Place; or --game-column, --player-column, --place-column \
(or --score-column, for points or times)
a column a player, holding points or results: Ann, Ben, Cy; or --grid-columns
sides in one cell: "Ann v Ben", Result; or --side-separator, with --player-column \
(or --place-column, for a finishing order)"""


class Basis(IntEnum):
    STATED = auto()
    HEADER = auto()
    CONTENTS = auto()  # such a choice is warned of


@dataclass(frozen=True)
class Candidate(Generic[T]):
    value: T
    columns: Sequence[Column]
    basis: Basis = Basis.HEADER
    rank: tuple[object, ...] = ()  # the least wins
    reads: object = None  # equals that read alike are no tie


class Sample:
    def __init__(
        self,
        header: Row,
        rows: Sequence[Row],
        rules: Rules = DEFAULTS,
        first_row: int = 1,
        context: Context | None = None,
    ) -> None:
        self.context = context or Context()
        kept = {n: r for n, r in enumerate(rows, first_row) if r != header and "".join(r).strip()}
        if [*filter(None, header)] == [*map(str, range(sum(map(bool, header))))]:
            header = []  # 0, 1, 2 only counts the columns, as pandas does
        self.rules, self.has_header, self.numbers = rules, bool(header), [*kept]
        width = max(map(len, [header, *kept.values()]))
        padded = ([*row, *[""] * (width - len(row))] for row in (header, *kept.values()))
        by_column = enumerate(zip(*padded, strict=True))
        self.all = [Column(at, title, cells) for at, (title, *cells) in by_column]
        self._headed = {plain(each.header): each for each in reversed(self.all) if each.header}
        for each in self.all:
            its = letter(each.index)  # which may be another column's header
            usable = (s for s in (each.header, its) if re.fullmatch("(?i)(?!none$)[^;=]{1,40}", s))
            each.name = next((s for s in usable if self.find(s) == [each]), f"{its}:{its}")
        ignored = set(self.named("ignore columns"))
        self.columns = [column for column in self.all if column not in ignored]
        self.split_off: Sequence[Column] = ()  # the sides, where one cell holds them all

    def set_aside(self, column: Column, sides: Sequence[Column]) -> None:
        """Note that a column was split into these, and so is free for nothing else."""
        self.columns = [each for each in self.columns if each is not column]
        self.split_off = sides

    def find(self, name: str) -> list[Column]:
        """By its header or, failing that, by its letter. C:E is all from one to the other."""
        if column := self._headed.get(plain(name)):
            return [column]
        ends = [end.strip() for end in name.split(":", 1)]
        headed = [self._headed.get(plain(end)) for end in ends]
        are_letters = all(re.fullmatch("[A-Za-z]{1,3}", end) for end in ends)
        if are_letters and (None in headed or ends[0] == ends[-1]):
            return self.all[column_at(ends[0].upper()) : column_at(ends[-1].upper()) + 1]
        if headed[0] and headed[-1]:
            return self.all[headed[0].index : headed[-1].index + 1]
        return []

    def named(self, rule: str) -> list[Column]:
        """The columns that a rule names."""
        text = self.rules.value(rule) or "none"
        if text.lower() == "none":
            return []
        parts = [text] if plain(text) in self._headed else [*filter(str.strip, text.split(";"))]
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

    @property
    def headers_found(self) -> str:
        titled = [column for column in self.all if column.header]
        return f"Headers found: {listed(titled, ', ', 30)}." if titled else "No header was found."

    def unclear(self, cause: str, *rules: str, columns: Sequence[Column] = ()) -> InputError:
        """With no rules to name, it lists those of every shape."""
        if not rules:
            text = f"{cause}. {self.headers_found} {SHAPES}"
            return InputError(text, Code.NO_SHAPE, "player column")
        cure = (
            f"Set {' and '.join(map(named, rules))} to a header or a letter (or several, with ;)."
        )
        text, names = f"{cause}. {cure} {self.headers_found}", [each.name for each in columns]
        open_rules = dict.fromkeys(rules, "")
        return InputError.of(Problem(Code.UNCLEAR_COLUMN, text, (), names, open_rules))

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
