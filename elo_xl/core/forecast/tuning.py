"""Choosing the rules that forecast a log best, and checking that way of choosing on its end."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import combinations
from typing import Any

from elo_xl.core.cures import Mend
from elo_xl.core.forecast.judging import Forecasts
from elo_xl.core.games import Games
from elo_xl.core.model import DRAW
from elo_xl.core.problems import Code, InputError, counted
from elo_xl.core.progress import Progress
from elo_xl.core.rating import engine
from elo_xl.core.rules import Rules

# The values that are tried for each rule.
CHOICES: dict[str, Sequence[Any]] = {
    "k": [float(k) for k in (2, 4, 6, 8, 12, 16, 20, 24, 28, 32, 36, 40, 48, 56, 64, 80, 96, 128)],
    "home advantage": [float(points) for points in range(-200, 301, 10)],
    "season regression": [share / 20 for share in range(21)],
    "margin": [False, True],
}
FEWEST_GAMES = 5
# What a rule must gain, in summed log loss, to leave its usual value. By luck alone, a rule that
# means nothing gains this once in forty logs.
PRICE = 2.5
_ONE_SIDED = 0.95  # of the decided games; no venue gives that
_STEPS = (4, -4, 1, -1)  # along a rule's choices, in the order that they are tried
_rate = partial(engine.rate, keeps_expected=True)


@dataclass(frozen=True)
class Tuning:
    """The rules that a log recommends, and how that way of choosing did on its last fifth."""

    games: Games
    starting: engine.Starting
    free: Sequence[str]  # the rules that were chosen
    split: int  # the first game of the last fifth
    recommended: Rules  # from all the games
    usual: Forecasts  # of the last fifth
    tuned: Forecasts  # the same, by the rules that the earlier games alone would recommend

    @property
    def is_better(self) -> bool:
        """Whether any rules were found that beat the usual ones."""
        return self.recommended != self.usual.standings.rules

    def losses_by_k(self) -> Iterator[tuple[float, float, float]]:
        """Give each K with its log loss on the first four fifths of the games, and on the rest.

        The other rules are those that the first four fifths recommend.
        """
        rules = self.tuned.standings.rules
        for k in sorted({*CHOICES["k"], rules.k}):
            standings = _rate(self.games, rules.with_values({"k": k}), self.starting)
            earlier = Forecasts(standings, stop=self.split)
            later = Forecasts(standings, start=self.split)
            yield k, earlier.log_loss, later.log_loss


def lists_a_winner_first(games: Games) -> bool:
    """Say whether the first side nearly always wins, or nearly always loses.

    If so, the names are in the order of the result, and do not tell who was at home.
    """
    wins = sum(score > DRAW for score in games.score)
    losses = sum(score < DRAW for score in games.score)
    return max(wins, losses) >= _ONE_SIDED * (wins + losses)


def tune(
    games: Games, usual: Rules, starting: engine.Starting, free: Collection[str], progress: Progress
) -> Tuning:
    """Find the values of the rules named in `free`, such as k, that forecast these games best.

    The other rules stay as in `usual`. As a check, it also tunes on the first four fifths alone,
    and forecasts the rest. `starting` is the list of players. Raises InputError for too few games.
    """
    if len(games) < FEWEST_GAMES:
        cause = (
            f"the log has {counted(len(games), 'game')}, and tuning needs {FEWEST_GAMES}, "
            "or hundreds to tell much"
        )
        cure = Mend("keep the default rules until then")
        raise InputError(cause, Code.TOO_FEW_GAMES, cures=[cure])
    split = len(games) * 4 // 5
    with progress.stage("Trying rules", total=0):
        earlier_games = games.taken(range(split))
        from_earlier = _Search(earlier_games, usual, starting, free, progress).best(usual)
        from_all = _Search(games, usual, starting, free, progress).best(from_earlier)
    return Tuning(
        games,
        starting,
        free=[name for name in CHOICES if name in free],
        split=split,
        recommended=from_all,
        usual=Forecasts(_rate(games, usual, starting), start=split),
        tuned=Forecasts(_rate(games, from_earlier, starting), start=split),
    )


class _Search:
    """A search for the rules with the least log loss on some games.

    Each game is forecast before it is rated, so only the choice of rules flatters the loss.
    """

    def __init__(
        self,
        games: Games,
        usual: Rules,
        starting: engine.Starting,
        free: Collection[str],
        progress: Progress,
    ) -> None:
        self._games = games
        self._usual = usual
        self._starting = starting
        self._free = free
        self._progress = progress
        self._loss = cache(self._total_loss)

    def best(self, start: Rules) -> Rules:
        """Search from `start` for the rules that forecast the games best.

        A rule leaves its usual value only if that lowers the total log loss by more than PRICE.
        """
        found = [self._descend(start, self._free)]
        if "margin" in self._free:  # it needs another K, so one step to it would not show its worth
            switched = found[0].with_values({"margin": not found[0].margin})
            found.append(self._descend(switched, self._free))
        candidates: list[Rules] = []
        for rules in found:
            candidates += self._with_changes_undone(rules)
        chosen = min(candidates, key=self._loss_with_price)
        return self._descend(chosen, self._changed(chosen))

    def _with_changes_undone(self, rules: Rules) -> Iterator[Rules]:
        """Give these rules with each subset of them put back to its usual values, largest first."""
        changed = self._changed(rules)
        for size in range(len(changed), -1, -1):
            for undone in combinations(changed, size):
                yield rules.with_values({name: self._usual.value(name) for name in undone})

    def _changed(self, rules: Rules) -> list[str]:
        """Name the rules that are being tuned and that differ here from their usual values."""
        return [name for name in self._free if rules.value(name) != self._usual.value(name)]

    def _loss_with_price(self, rules: Rules) -> float:
        """Give the total log loss, plus a penalty for each rule that has left its usual value."""
        return self._loss(rules) + PRICE * len(self._changed(rules))

    def _total_loss(self, rules: Rules) -> float:
        """Rate the games under these rules, and add up the log loss of all their forecasts."""
        self._progress.advance(1)
        standings = _rate(self._games, rules, self._starting)
        return sum(Forecasts(standings).losses)

    def _descend(self, rules: Rules, free: Collection[str]) -> Rules:
        """Change the rules in `free`, one at a time, until no nearby value forecasts better."""
        for trial in _one_step_away(rules, free):
            if self._loss(trial) < self._loss(rules):
                return self._descend(trial, free)
        return rules


def _one_step_away(rules: Rules, free: Collection[str]) -> Iterator[Rules]:
    """Give copies of `rules`, each with one rule of `free` moved to a nearby value in CHOICES.

    The rule margin is left alone, as it is only on or off.
    """
    for name in free:
        if name == "margin":
            continue
        values = CHOICES[name]
        distances = [abs(value - rules.value(name)) for value in values]
        nearest = distances.index(min(distances))
        for step in _STEPS:
            if 0 <= nearest + step < len(values):
                yield rules.with_values({name: values[nearest + step]})
