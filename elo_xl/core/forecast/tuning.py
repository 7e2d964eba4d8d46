"""Choosing the rules that forecast a log best, and checking that way of choosing on its end."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import combinations
from typing import Any

from elo_xl.core.forecast.judging import Forecasts
from elo_xl.core.games import Games
from elo_xl.core.model import DRAW
from elo_xl.core.problems import InputError, counted
from elo_xl.core.progress import Progress
from elo_xl.core.rating import engine
from elo_xl.core.rules import Rules

CHOICES: dict[str, Sequence[Any]] = {
    "k": [2.0, 4.0, 6.0, *map(float, range(8, 40, 4)), 40.0, 48.0, 56.0, 64.0, 80.0, 96.0, 128.0],
    "home advantage": [*map(float, range(-200, 301, 10))],
    "season regression": [share / 20 for share in range(21)],
    "margin": [False, True],
}
FEWEST_GAMES = 5
# In summed log loss. By luck alone, a rule that means nothing gains this once in forty logs.
PRICE = 2.5
_ONE_SIDED = 0.95  # of the decided games; no venue gives that
_rate = partial(engine.rate, keeps_expected=True)


@dataclass(frozen=True)
class Tuning:
    games: Games
    starting: engine.Starting
    free: Sequence[str]  # the rules that were chosen
    split: int  # the first game of the last fifth
    recommended: Rules  # from all the games
    usual: Forecasts  # of the last fifth
    tuned: Forecasts  # the same, by the rules that the earlier games alone would recommend

    @property
    def is_better(self) -> bool:
        return self.recommended != self.usual.standings.rules

    def losses_by_k(self) -> Iterator[tuple[float, float, float]]:
        """K, and the log loss on the earlier and on the later games, with the other rules tuned."""
        rules = self.tuned.standings.rules
        for k in sorted({*CHOICES["k"], rules.k}):
            standings = _rate(self.games, rules.with_values({"k": k}), self.starting)
            earlier, later = Forecasts(standings, 0, self.split), Forecasts(standings, self.split)
            yield k, earlier.log_loss, later.log_loss


def lists_a_winner_first(games: Games) -> bool:
    """Or every loser. Either way, the order of the names is no venue."""
    wins, losses = sum(s > DRAW for s in games.score), sum(s < DRAW for s in games.score)
    return max(wins, losses) >= _ONE_SIDED * (wins + losses)


def tune(
    games: Games, usual: Rules, starting: engine.Starting, free: Collection[str], progress: Progress
) -> Tuning:
    if len(games) < FEWEST_GAMES:
        cause = f"the log has {counted(len(games), 'game')}, and tuning needs {FEWEST_GAMES}"
        raise InputError(f"{cause}, or hundreds to tell much; keep the default rules until then")
    split = len(games) * 4 // 5
    with progress.stage("Trying rules", 0):
        early = _Search(games.taken(range(split)), usual, starting, free, progress).best(usual)
        best = _Search(games, usual, starting, free, progress).best(early)
    judged = (Forecasts(_rate(games, rules, starting), split) for rules in (usual, early))
    return Tuning(games, starting, [name for name in CHOICES if name in free], split, best, *judged)


class _Search:
    """Each game is forecast before it is rated, so only the choice of rules flatters the loss."""

    def __init__(
        self,
        games: Games,
        usual: Rules,
        starting: engine.Starting,
        free: Collection[str],
        progress: Progress,
    ) -> None:
        self._games, self._usual, self._starting = games, usual, starting
        self._free, self._progress, self._loss = free, progress, cache(self._total_loss)

    def best(self, start: Rules) -> Rules:
        """A rule leaves its default only if that pays its price."""
        found = [self._descend(start, self._free)]
        if "margin" in self._free:  # it needs another K, so one step to it would not show its worth
            found.append(
                self._descend(found[0].with_values({"margin": not found[0].margin}), self._free)
            )
        reverted = (
            rules.with_values({name: self._usual.value(name) for name in names})
            for rules in found
            for size in range(len(self._changed(rules)), -1, -1)
            for names in combinations(self._changed(rules), size)
        )
        chosen = min(
            reverted, key=lambda rules: self._loss(rules) + PRICE * len(self._changed(rules))
        )
        return self._descend(chosen, self._changed(chosen))

    def _changed(self, rules: Rules) -> list[str]:
        return [name for name in self._free if rules.value(name) != self._usual.value(name)]

    def _total_loss(self, rules: Rules) -> float:
        self._progress.advance(1)
        return sum(Forecasts(_rate(self._games, rules, self._starting)).losses)

    def _descend(self, rules: Rules, free: Collection[str]) -> Rules:
        """One rule at a time, by long steps and short, until no step helps."""
        for name in (name for name in free if name != "margin"):
            values = CHOICES[name]
            at = min(range(len(values)), key=lambda at: abs(values[at] - rules.value(name)))
            for near in (at + step for step in (4, -4, 1, -1) if 0 <= at + step < len(values)):
                if self._loss(trial := rules.with_values({name: values[near]})) < self._loss(rules):
                    return self._descend(trial, free)
        return rules
