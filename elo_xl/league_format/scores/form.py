"""What the Score of a game of two sides means under a league's rules.

A live league knows only the forms that its formulas do. A book of values also knows those that
margins and shares need.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from math import isclose

from elo_xl.core.model import DRAW, LOSS, WIN, result_of
from elo_xl.core.numbers import general
from elo_xl.core.players import names
from elo_xl.core.problems import or_none_if_refused
from elo_xl.core.rules import DEFAULTS, Rules
from elo_xl.league_format import scores
from elo_xl.values import results
from elo_xl.values.results import Outcome
from elo_xl.values.scoring import scored
from elo_xl.values.team_cells import members_in

LETTERS = {WIN: "W", DRAW: "D", LOSS: "L"}
_BY_LETTER = {letter.lower(): score for score, letter in LETTERS.items()}
_NUMBER = r"-?[0-9]{1,15}(?:\.[0-9]{1,30})?(?:e[+-][0-9]{1,2})?"
_POINTS = re.compile(rf"(?:([wdl]) )?({_NUMBER}) ?[-:] ?({_NUMBER})")
_SHARE = re.compile(rf"({_NUMBER}) ?(%?)")
_TALLY = re.compile(r"([0-9]{1,10})w,? ([0-9]{1,10})d,? ([0-9]{1,10})l")


@dataclass(frozen=True)
class ScoreForm:
    """How one league reads a Score. The default is that of a live league."""

    rules: Rules = DEFAULTS
    is_wide: bool = False  # whether it takes more than the formulas do, as 2.5-1.5 or 0.7
    team_separator: str = ""

    @property
    def fewest_win(self) -> bool:
        return self.rules.best_score == "lowest"

    def outcome_of(self, text: str) -> Outcome | None:
        """Give what a Score of points or a word means for the first side, or None if unknown."""
        outcome = scores.outcome_of(text)
        if outcome is None and self.is_wide:
            key = scores.with_plain_dashes(names.key(text))
            return self._of_any_points(key) or _of_share(key) or _of_tally(key)
        if outcome and outcome.points and self.fewest_win:
            return outcome.for_other_side()
        return outcome

    def _of_any_points(self, key: str) -> Outcome | None:
        """Read points such as 2.5-1.5 or -3-2. A letter before them, as in W 2-2, says who won."""
        match = _POINTS.fullmatch(key)
        if not match:
            return None
        outcome = results.compared(float(match[2]), float(match[3]))
        if self.fewest_win:
            outcome = outcome.for_other_side()
        if not match[1]:
            return outcome
        score = _BY_LETTER[match[1]]
        if score == outcome.for_other_side().score:  # L 3-1 has the winner's points first
            outcome = outcome.for_other_side()
        return outcome._replace(score=score)

    def side_named(self, text: str, sides: Sequence[Sequence[str]]) -> int | None:
        """Give the position of the side whose member or members a Score names, or None."""
        if names.key(text) in scores.NEVER_A_WINNER or scores.outcome_of(text):
            return None
        named = {names.key(name) for name in members_in(text, self.team_separator)}
        for position, side in enumerate(sides):
            if named and named <= {names.key(name) for name in side}:
                return position
        return None

    def outcome_in(self, text: str, sides: Sequence[Sequence[str]]) -> Outcome | None:
        """Give what a Score means for the first of two sides. It may be the winner's name."""
        winner = self.side_named(text, sides)
        if winner is None:
            return self.outcome_of(text)
        return results.WON if winner == 0 else results.LOST

    def with_points(self, outcome: Outcome) -> Outcome:
        """Give a bare result, as W, what the league's rules need: it is one game, won narrowly."""
        if outcome.score is None or outcome.points:
            return outcome
        if self.rules.scoring == "each":
            return outcome._replace(points=(outcome.score, WIN - outcome.score), margin=0.0)
        return outcome._replace(margin=0.0) if self.rules.margin else outcome

    def rates_alike(self, one: Outcome, other: Outcome) -> bool:
        """Say whether two results would move the ratings in the same way under the rules."""
        first = or_none_if_refused(scored, self.with_points(one), self.rules.scoring)
        second = or_none_if_refused(scored, self.with_points(other), self.rules.scoring)
        if not first or not second or first.score is None or second.score is None:
            return False
        if self.rules.margin and not isclose(first.margin or 0, second.margin or 0):
            return False
        return first.record == second.record and isclose(first.score, second.score, abs_tol=1e-12)

    def text_for(self, outcome: Outcome) -> str:
        """Write a result that has points, so that a wide form reads it again: 3-1, or W 2-2."""
        assert outcome.points
        assert outcome.score is not None
        own, other = outcome.points
        if outcome.ties:
            return f"{general(own)}W {outcome.ties}D {general(other)}L"
        first, second = (other, own) if self.fewest_win else (own, other)
        between = " : " if min(own, other) < 0 else "-"
        points = f"{general(first)}{between}{general(second)}"
        if result_of(own, other) == outcome.score:
            return points
        return f"{LETTERS[outcome.score]} {points}"


def _of_share(key: str) -> Outcome | None:
    """Read the first side's share of one point, as 0.7 or 70%."""
    match = _SHARE.fullmatch(key)
    if not match:
        return None
    share = float(match[1]) / 100 if match[2] else float(match[1])
    return results.compared(share, WIN - share) if LOSS <= share <= WIN else None


def _of_tally(key: str) -> Outcome | None:
    """Read the first side's wins, draws and losses in a series, as 3W 2D 1L."""
    match = _TALLY.fullmatch(key)
    if not match:
        return None
    return results.compared(float(match[1]), float(match[3]))._replace(ties=int(match[2]))
