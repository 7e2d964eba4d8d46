"""What an outcome is worth under the rule scoring."""

import re

from elo_xl.cells.table import refuse_broken
from elo_xl.core.cures import Mend
from elo_xl.core.model import DRAW, result_of
from elo_xl.core.numbers import number_from_text
from elo_xl.core.problems import Code, InputError, quoted
from elo_xl.core.rules import Rules
from elo_xl.values.results import Outcome

NO_GAMES = "no games"
MOST_COUNTED = 10**9


def fields_for(rules: Rules, reads_schedule: bool) -> list[str]:
    """List the names of the fields of `Outcome` that rating a game needs under these rules.

    A job that reads a schedule also needs the goals, to break ties.
    """
    fields = ["score"]
    if rules.margin:
        fields.append("margin")
    if rules.scoring == "each":
        fields += ["count", "record"]
    if reads_schedule:
        fields.append("goals")
    return fields


def scored(outcome: Outcome, scoring: str) -> Outcome:
    """Give a game's outcome with its score worked out as the rule "scoring" says.

    With "result" only who won counts, with "share" 3-1 scores 0.75, and with "each" 3-1 is four
    games. Points that the chosen way cannot use, such as negative ones, are refused.
    """
    if scoring == "result" or outcome.score is None:
        return outcome
    if outcome.points is None:
        if scoring == "each":
            cause = "scoring each needs this game's points, such as 2-1"
            raise InputError(cause, cures=[Mend("add them")])
        return outcome
    own, other = outcome.points
    if min(own, other) < 0:
        cause = f"scoring {scoring} cannot take negative points"
        raise InputError(cause, cures=[Mend("correct them")])
    by_points = result_of(own, other)
    if by_points != outcome.score:
        if DRAW not in (by_points, outcome.score):
            cause = "the winner has fewer points than the loser"
            raise InputError(cause, cures=[Mend("correct one of them")])
        outcome = outcome.doubted("contradicts the points, which were followed", Code.CONTRADICTION)
    if scoring == "share":
        return outcome._replace(score=_share(own, other, outcome.ties))
    return _as_several_games(outcome, own, other)


def _share(own: float, other: float, ties: int) -> float:
    """Give the first side's share of the points, in which a tie counts half for each side."""
    # All is halved, or the sum of the largest numbers would overflow.
    earned = own / 2 + ties / 4
    whole = own / 2 + other / 2 + ties / 2
    return earned / whole if whole else DRAW


def _as_several_games(outcome: Outcome, own: float, other: float) -> Outcome:
    """Turn a match's points into games won, drawn and lost: 2½-1½ is 2 wins, a draw and a loss.

    `own` and `other` are the two sides' points. Any that cannot be counts of games are refused.
    """
    fraction = own % 1
    are_games = fraction == other % 1 and fraction in (0, DRAW)
    if not are_games or own + other > MOST_COUNTED:
        cure = f"write whole numbers, or a half for both sides, up to {MOST_COUNTED:,} in all"
        raise InputError(
            f"the points {own:g} and {other:g} are not games won and drawn, as scoring each needs",
            cures=[Mend(cure)],
        )
    wins = int(own)
    losses = int(other)
    draws = outcome.ties + 1 if fraction == DRAW else outcome.ties
    count = wins + draws + losses
    if not count:
        return Outcome(None, unrated=NO_GAMES)
    score = (wins + draws * DRAW) / count
    return outcome._replace(score=score, count=count, record=(wins, draws, losses))


def count_in(text: str, what: str = "the count") -> int:
    """Read a cell as a whole number of games, or refuse it. `what` names it in the message."""
    refuse_broken(text)
    if re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", text.strip()):  # 2.000 is 2000 in much of Europe
        cause = f"{what} {quoted(text)} can be read in two ways"
        raise InputError(cause, cures=[Mend("write it like 2000 or 2")])
    number = number_from_text(text)
    if number is None or number % 1 or not 0 <= number <= MOST_COUNTED:
        shown = quoted(text) if text.strip() else "blank"
        cure = Mend(f"write a whole number from 0 to {MOST_COUNTED:,}")
        raise InputError(f"{what} is {shown}", cures=[cure])
    return int(number)
