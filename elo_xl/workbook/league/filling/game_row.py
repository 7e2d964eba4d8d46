"""One row of a league's Games as typed data, whatever columns the sheet has."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from elo_xl.cells.contents import text_of
from elo_xl.core.moments import UNDATED
from elo_xl.league_format.scores import HALF_TYPED
from elo_xl.league_format.scores.form import LETTERS, ScoreForm
from elo_xl.values import results

_POINTS = re.compile(r"(\d+)(\s*[^\d\s,;.]\s*)(\d+)")


@dataclass(frozen=True)
class GameRow:
    """A game, a fixture or a bye, as it is typed.

    `score` is what an organiser would put under Score for the first side: W, 11-7, the winner's
    name, +/- for a forfeit, "2nd, 1st, 3rd", or None for a game to come. A bye has BYE for a side.
    """

    sides: Sequence[Sequence[str]]  # two or more, each with its names
    score: float | str | None
    moment: int = UNDATED  # which is a blank date, and so that of the row above
    facts: Mapping[str, object] = field(default_factory=dict)  # by role: k, count, neutral, ...
    further: Sequence[tuple[str, object]] = ()  # the headers of other columns, with their cells
    number: int = 0  # of its row, on Games or in a log
    log: str = ""  # where there are several

    @property
    def place(self) -> str:
        """Where it is, for a message."""
        if not self.number:
            return "the game"
        return f"row {self.number} of {self.log}" if self.log else f"row {self.number}"

    @property
    def largest_side(self) -> int:
        return max(len(side) for side in self.sides)

    def outcome(self, form: ScoreForm) -> results.Outcome | None:
        """Give what a league makes of the score, with the winner of a forfeit.

        Give None if the league does not know it, or if the game has more than two sides.
        """
        if len(self.sides) > 2:
            return None
        text = text_of(self.score)
        outcome = form.outcome_in(text, self.sides)
        return results.with_award(outcome, text, {}) if outcome else None

    def turned_round(self, form: ScoreForm) -> "GameRow":
        """Give a game of two sides with the other first, so that 11-7 is 7-11 and W is L."""
        turned = replace(self, sides=self.sides[::-1])
        outcome = self.outcome(form)
        if not outcome:
            return turned
        wanted = outcome.for_other_side()
        # The first text that a league reads rightly is taken, so the game's own stays if it can.
        texts = [_POINTS.sub(r"\3\2\1", text_of(self.score))]
        if wanted.award:
            texts += ["+/-", "-/+"]
        elif isinstance(self.score, str):
            texts += LETTERS.values()
        for text in texts:
            candidate = replace(turned, score=text)
            if candidate.outcome(form) == wanted:
                return candidate
        if wanted.score is None:
            return turned
        keeps_points = wanted.points and form.is_wide
        return replace(turned, score=form.text_for(wanted) if keeps_points else wanted.score)

    def in_two_cells(self, form: ScoreForm) -> tuple[object, object]:
        """Give the cells for the score and the opponent's score, as 11 and 7 for 11-7.

        Any other result stands in the first, and the second is blank. A bare 1 or 0 becomes W or L,
        since it would look like points that are half typed.
        """
        points = _POINTS.fullmatch(text_of(self.score))
        outcome = self.outcome(form)
        if points and outcome and outcome.points:
            return float(points[1]), float(points[3])
        if outcome and outcome.score is not None and text_of(self.score) in HALF_TYPED:
            return LETTERS[outcome.score], ""
        return self.score, ""
