"""The order of a table: by points, and then by each tie-break in turn."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, NamedTuple

from elo_xl.core.competition.cards import Card, Kind
from elo_xl.core.competition.tie_breaks import Figures
from elo_xl.core.forecast.schedule import Entry
from elo_xl.core.rules import SWISS, Rules
from elo_xl.core.rules.tie_breaks import TieBreak

Level = list[Entry]  # players whom nothing has parted so far
MayBeUsed = Callable[[TieBreak, Level], bool]


class Tier(NamedTuple):
    """Players who share a rank."""

    entries: Level
    ahead_on: TieBreak | None = None  # what parts them from the next tier, if that is level


class _MiniTable(NamedTuple):
    """The games that some level players had among themselves."""

    points: dict[Entry, float]
    unmet: dict[Entry, int]  # how many of the others each has not played
    for_a_win: float  # the most that a player can get from one opponent


def parted_by(entries: Collection[Entry], figure: Callable[[Entry], Any]) -> list[Level]:
    """Group players by a figure, from the highest down."""
    by_figure = defaultdict(list)
    for entry in entries:
        by_figure[figure(entry)].append(entry)
    return [by_figure[value] for value in sorted(by_figure, reverse=True)]


class TieBreaker:
    """Orders players who are level, and knows the figures by which it does so."""

    def __init__(self, cards: Mapping[Entry, Card], rules: Rules) -> None:
        self._cards = cards
        self._rules = rules
        self._figures = Figures(cards, rules)
        self._head_to_head: dict[Entry, float] = {}
        # Only where the pairings were fixed beforehand is a forfeit a meeting (FIDE's 6.1.1).
        self._meetings = [Kind.PLAYED] if rules.system == SWISS else [Kind.PLAYED, Kind.FORFEIT]

    def figure(self, tie_break: TieBreak, entry: Entry) -> float | None:
        """Give a player's figure. There is one for head to head only once `tiers` has used it."""
        if tie_break is TieBreak.HEAD_TO_HEAD:
            return self._head_to_head.get(entry)
        return self._figures.of(tie_break, entry)

    def tiers(
        self, level: Level, tie_breaks: Sequence[TieBreak], may_be_used: MayBeUsed | None = None
    ) -> list[Tier]:
        """Order level players by these tie-breaks, from the best down.

        They stay level from the first tie-break that `may_be_used` denies for them.
        """
        if len(level) == 1 or not tie_breaks:
            return [Tier(level)]
        tie_break = tie_breaks[0]
        if may_be_used and not may_be_used(tie_break, level):
            return [Tier(level)]
        if tie_break is TieBreak.HEAD_TO_HEAD:
            parts = self._by_head_to_head(level)
        else:
            parts = parted_by(level, lambda entry: self._figures.of(tie_break, entry))
        tiers: list[Tier] = []
        for part in parts:
            if tiers:
                tiers[-1] = tiers[-1]._replace(ahead_on=tie_break)
            tiers += self.tiers(part, tie_breaks[1:], may_be_used)
        return tiers

    def _by_head_to_head(self, level: Level) -> list[Level]:
        """Order players by their games among themselves, and again among any who stay level.

        If they have not all met, a player goes first only when no missing game could change that.
        """
        if len(level) == 1:
            return [level]
        table = self._mini_table(level)
        if any(table.unmet.values()):
            parts = _with_sure_leaders_first(table)
            is_used = len(parts) > 1
        else:
            parts = parted_by(level, table.points.__getitem__)
            is_used = True
        if is_used:
            for entry in level:
                self._head_to_head.setdefault(entry, table.points[entry])
        if len(parts) == 1:
            return parts
        return [inner for part in parts for inner in self._by_head_to_head(part)]

    def _mini_table(self, level: Level) -> _MiniTable:
        """Add up the points that level players took from each other.

        If some pairs met more often than others, each pair's games count by their mean.
        """
        members = set(level)
        taken: defaultdict[tuple[Entry, Entry], float] = defaultdict(float)
        games = Counter[tuple[Entry, Entry]]()
        for entry in level:
            for outing in self._cards[entry].of_kind(*self._meetings):
                for opponent in members.intersection(outing.opponents):
                    taken[entry, opponent] += outing.points
                    games[entry, opponent] += max(sum(outing.record), 1)
        counts = set(games.values())
        games_a_pair = counts.pop() if len(counts) == 1 else 1
        points = dict.fromkeys(level, 0.0)
        unmet = dict.fromkeys(level, len(level) - 1)
        for (entry, opponent), count in games.items():
            points[entry] += taken[entry, opponent] * games_a_pair / count
            unmet[entry] -= 1
        rounded = {entry: round(total, 6) for entry, total in points.items()}
        return _MiniTable(rounded, unmet, self._rules.points[0] * games_a_pair)


def _with_sure_leaders_first(table: _MiniTable) -> list[Level]:
    """Set apart, in order, each player whom none of the rest could catch by the missing games."""
    at_best = {
        entry: points + table.unmet[entry] * table.for_a_win
        for entry, points in table.points.items()
    }
    leader, *rest = sorted(table.points, key=table.points.__getitem__, reverse=True)
    parts = []
    while rest and all(at_best[entry] < table.points[leader] for entry in rest):
        parts.append([leader])
        leader, *rest = rest
    return [*parts, [leader, *rest]]
