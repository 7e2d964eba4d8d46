"""The lines of a table by points, each with its rank and a note of what broke its tie."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from elo_xl.core.competition.cards import Card, Cards
from elo_xl.core.competition.ranking import TieBreaker, Tier, parted_by
from elo_xl.core.competition.stages import Stage, stages_of
from elo_xl.core.competition.tie_breaks import Figures, tie_breaks_for
from elo_xl.core.forecast.schedule import Entry
from elo_xl.core.rules import KNOCKOUT, Rules

# By the number of rounds that follow the one that was lost.
_DEFEATS = {0: "lost the final", 1: "lost in the semi-finals", 2: "lost in the quarter-finals"}


class Line(NamedTuple):
    """A player's place in a table."""

    rank: int
    entry: Entry
    card: Card
    note: str
    figures: list[float | None]  # one for each tie-break


class PointsTables:
    """The tables of a competition: by points or, in a knockout, by how far each player got."""

    def __init__(
        self, cards: Cards, names: Sequence[str], rules: Rules, steps_to_final: Mapping[int, int]
    ) -> None:
        """`steps_to_final` says how many rounds follow each round of a bracket, if there is one."""
        self.tie_breaks = tie_breaks_for(cards.by_entry, rules)
        self.about_unplayed = Figures(cards.by_entry, rules).about_unplayed_rounds(self.tie_breaks)
        self._defeats = {number: _DEFEATS.get(steps) for number, steps in steps_to_final.items()}
        self._cards = cards.by_entry
        self._round_names = cards.round_names
        self._names = names
        self._breaker = TieBreaker(self._cards, rules)
        self._stages = stages_of(self._cards) if rules.system == KNOCKOUT else {}

    def lines(self, table: str) -> list[Line]:
        """Give the lines of the table of this name. Those who share a rank go by their names."""
        entries = [entry for entry in self._cards if entry.table == table]
        lines: list[Line] = []
        for level in parted_by(entries, self._merit):
            tiers = self._breaker.tiers(level, self.tie_breaks)
            for at, tier in enumerate(tiers):
                rank = len(lines) + 1
                notes = [self._about_stage(level), self._about_tie(tiers, at)]
                note = "; ".join(filter(None, notes))
                for entry in sorted(tier.entries, key=self._name_to_sort_by):
                    figures = [self._breaker.figure(kind, entry) for kind in self.tie_breaks]
                    lines.append(Line(rank, entry, self._cards[entry], note, figures))
        return lines

    def _merit(self, entry: Entry) -> Stage | float:
        return self._stages[entry] if self._stages else self._cards[entry].points

    def _name_to_sort_by(self, entry: Entry) -> str:
        return self._names[entry.player].casefold()

    def _about_stage(self, level: Sequence[Entry]) -> str:
        """Say how far these players of a knockout got, as "lost the final" or "out in round 2"."""
        if not self._stages:
            return ""
        stage = self._stages[level[0]]
        if stage.is_out:
            if defeat := self._defeats.get(int(stage.out_in)):
                return defeat
            name = self._round_names[int(stage.out_in) - 1]
            return f"out in round {name}" if name.isdecimal() else f"out in {name}"
        cards = [self._cards[entry] for entry in level]
        last_games = {(card.outings[-1].row.log, card.outings[-1].row.row) for card in cards}
        is_decided = len(last_games) == 1 and cards[0].is_finished  # partners win together
        return "winner" if is_decided else "still in"

    def _about_tie(self, tiers: Sequence[Tier], at: int) -> str:
        """Say what broke the tie of the tier at this position, among tiers that were level."""
        tier = tiers[at]
        notes = []
        has_results = any(sum(self._cards[entry].record) for entry in tier.entries)
        if len(tier.entries) > 1 and self.tie_breaks and has_results:
            # Beside "ahead of", it must be clear that other players are meant.
            notes.append("shares this place" if len(tiers) > 1 else "level on every tie-break")
        if tier.ahead_on:
            notes.append(f"ahead of {self._named(tiers[at + 1])} on {tier.ahead_on.in_words}")
        elif at > 0 and (behind_on := tiers[at - 1].ahead_on):
            notes.append(f"behind {self._named(tiers[at - 1])} on {behind_on.in_words}")
        return "; ".join(notes)

    def _named(self, tier: Tier) -> str:
        """Give the name of a tier's player, or a count of them if there are several."""
        if len(tier.entries) > 1:
            return f"{len(tier.entries):,} others"
        return self._names[tier.entries[0].player]
