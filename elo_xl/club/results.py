"""A line's result: what its score means, the score for what the user chose, and words for it."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from elo_xl.club.actions import Verdict
from elo_xl.club.lines import Line
from elo_xl.core.cures import Mend
from elo_xl.core.model import DRAW
from elo_xl.core.outcomes import Status
from elo_xl.core.players import names
from elo_xl.core.problems import InputError, first_few, or_none_if_refused, quoted
from elo_xl.core.tables.careers import ordinal
from elo_xl.league_format.scores import places as league_places
from elo_xl.league_format.scores.form import ScoreForm
from elo_xl.values import called_off
from elo_xl.values.results import Outcome

# The ways to write a win, a draw and a loss. A club keeps to the one that it has used.
_STYLES = [("W", "D", "L"), ("1", "0.5", "0"), ("1-0", "½-½", "0-1")]
_PLAYED: tuple[Verdict, ...] = ("first", "draw", "second")
_FORFEITS: dict[Verdict, str] = {
    "first by forfeit": "+/-",
    "second by forfeit": "-/+",
    "both forfeit": "-/-",
}
_NO_POINTS = (None, (1, 0), (0, 1), (0.5, 0.5))  # as chess writes a bare result
_BARE_NUMBERS = re.compile(r"[-\d.,;/ ]+")
_MOST_NAMED = 4  # players of a side, or sides of a race, in a summary


class Result(NamedTuple):
    """What a line's score says."""

    status: Literal["played", "forfeit", "bye", "to come", "off", "bad"]
    verdict: Verdict = "none"
    points: tuple[float, float] | None = None
    places: Sequence[int] = ()  # of three or more sides

    @property
    def winners(self) -> list[int]:
        """The positions of the sides that won."""
        if self.places:
            return [side for side, place in enumerate(self.places) if place == 1]
        sides = enumerate(("first", "second"))
        return [side for side, word in sides if self.verdict.startswith(word)]


def result_of(line: Line, form: ScoreForm) -> Result:
    """Read a line's score as its league does."""
    if line.is_bye:
        return Result("bye")
    if len(line.sides) > 2:
        return _of_race(line, form)
    outcome = line.game_row.outcome(form)
    if outcome is None:
        return Result("bad", "typed")
    if outcome.score is None:
        return _of_unrated(outcome, line.score)
    points = None if outcome.points in _NO_POINTS else outcome.points
    if outcome.score == DRAW:
        return Result("played", "draw", points)
    return Result("played", "first" if outcome.score > DRAW else "second", points)


def _of_race(line: Line, form: ScoreForm) -> Result:
    """Read the score of a game of three or more sides."""
    sides = len(line.sides)
    winner = form.side_named(line.score, line.sides)
    if winner is not None:
        return Result("played", "places", places=league_places.after_winner(winner, sides))
    found = or_none_if_refused(league_places.read, line.score, sides, form.fewest_win)
    if found is None:
        return Result("bad", "typed")
    if isinstance(found, Outcome):
        return _of_unrated(found, line.score)
    return Result("played", "places", places=list(found))


def _of_unrated(outcome: Outcome, score: str) -> Result:
    """Tell a forfeit, a game that is off and one that is to come."""
    if not outcome.is_forfeit:
        status, _ = called_off.status_in([score])
        return Result("off", "typed") if status is Status.OFF else Result("to come")
    award = outcome.award
    if award is None:
        return Result("forfeit", "typed")
    if award.first == award.second:
        return Result("forfeit", "both forfeit")
    is_to_first = award.first > award.second
    return Result("forfeit", "first by forfeit" if is_to_first else "second by forfeit")


def style_of(recent: Sequence[Line], form: ScoreForm) -> Sequence[str]:
    """Give the scores for a win, a draw and a loss that most of a club's latest games use."""
    if form.rules.margin or form.rules.scoring != "result" or form.fewest_win:
        return _STYLES[0]  # the others would be taken for points
    counts = Counter(line.score for line in recent)
    for style in _STYLES:
        if 2 * sum(counts[score] for score in style) > len(recent):
            return style
    return _STYLES[0]


def score_for(
    verdict: Verdict, sides: int, style: Sequence[str], typed: str, places: Sequence[int] = ()
) -> str:
    """Give the text for Score that says what the user chose, in a game with this many `sides`."""
    if verdict == "none":
        return ""
    if verdict == "typed":
        return _typed_score(typed, sides)
    if verdict == "places":
        return _score_of_places(places, sides, style)
    if verdict in _FORFEITS:
        return _FORFEITS[verdict]
    if sides == 2:
        return style[_PLAYED.index(verdict)]
    if verdict == "draw":
        return league_places.text_of_places([1] * sides)
    winner = 0 if verdict == "first" else 1
    return league_places.text_of_places(league_places.after_winner(winner, sides))


def _typed_score(typed: str, sides: int) -> str:
    """Tidy typed points. Two numbers need no dash, and more are points and never places."""
    text = names.tidy(typed)
    if not text:
        raise InputError("no points were typed", cures=[Mend("type them, such as 11-7")])
    if sides > 2:
        return f"{text} points" if _BARE_NUMBERS.fullmatch(text) else text
    two_numbers = re.fullmatch(r"(\d+),? (\d+)", text)
    return "-".join(two_numbers.groups()) if two_numbers else text


def _score_of_places(places: Sequence[int], sides: int, style: Sequence[str]) -> str:
    if len(places) != sides or min(places) < 1:
        raise InputError("a side has no place", cures=[Mend("give each a place, from 1")])
    if sides > 2:
        return league_places.text_of_places(places)
    win, draw, loss = style
    if places[0] == places[1]:
        return draw
    return win if places[0] < places[1] else loss


def name_of_side(side: Sequence[str]) -> str:
    """Join a side's names, as "Ann & Ben"."""
    return " & ".join(side)


def _briefly(side: Sequence[str]) -> str:
    return first_few(side, " & ", _MOST_NAMED) or "nobody"


def pairing_in_words(line: Line) -> str:
    """Name a line without its result, as "Ann v Ben"."""
    if line.is_bye:
        return f"the bye of {_briefly(line.players)}"
    return first_few([_briefly(side) for side in line.sides], " v ", _MOST_NAMED)


def in_words(line: Line, form: ScoreForm) -> str:
    """Say what a line holds, as "Ann beat Ben 11-7"."""
    result = result_of(line, form)
    if result.status == "bye":
        return f"{_briefly(line.players)} sat out"
    if result.places:
        ranked = sorted(zip(result.places, line.sides, strict=True))
        finishers = [f"{ordinal(place)} {_briefly(side)}" for place, side in ranked]
        return first_few(finishers, ", ", _MOST_NAMED)
    if result.verdict == "none":
        return pairing_in_words(line)
    if result.verdict == "typed":
        return f"{pairing_in_words(line)}: {quoted(line.score)}"
    if result.winners == [1]:
        line = line.turned_round(form)
    first, second = (_briefly(side) for side in line.sides[:2])
    points = f" {line.score}" if result.points else ""
    if result.verdict == "both forfeit":
        return f"{first} and {second} both forfeited"
    if result.verdict == "draw":
        return f"{first} drew with {second}{points}"
    ending = " by forfeit" if result.status == "forfeit" else points
    return f"{first} beat {second}{ending}"
