"""What an outcome is worth under the rule scoring."""

import re

from elo_xl.cells.table import refuse_broken
from elo_xl.core.model import DRAW, result_of
from elo_xl.core.numbers import number_from_text
from elo_xl.core.problems import Code, InputError, quoted
from elo_xl.core.rules import Rules
from elo_xl.values.results import Outcome

NO_GAMES = "no games"
MOST_COUNTED = 10**9


def fields_for(rules: Rules) -> list[str]:
    return ["score", *["margin"] * rules.margin, *["count", "record"] * (rules.scoring == "each")]


def scored(outcome: Outcome, scoring: str) -> Outcome:
    if scoring == "each" and outcome.score is not None and outcome.points is None:
        raise InputError("scoring each needs this game's points, such as 2-1; add them")
    if scoring == "result" or outcome.score is None or outcome.points is None:
        return outcome
    own, other = outcome.points
    if min(own, other) < 0:
        raise InputError(f"scoring {scoring} cannot take negative points; correct them")
    if (ahead := result_of(own, other)) != outcome.score:
        if DRAW not in (ahead, outcome.score):
            raise InputError("the winner has fewer points than the loser; correct one of them")
        outcome = outcome.doubted("contradicts the points, which were followed", Code.CONTRADICTION)
    if scoring == "share":
        whole = own / 2 + other / 2 + outcome.ties / 2  # halved, or the largest would overflow
        return outcome._replace(score=(own / 2 + outcome.ties / 4) / whole if whole else DRAW)
    if own % 1 != other % 1 or own % 1 not in (0, DRAW) or own + other > MOST_COUNTED:
        raise InputError(
            f"the points {own:g} and {other:g} are not games won and drawn, as scoring each "
            f"needs; write whole numbers, or a half for both sides, up to {MOST_COUNTED:,} in all"
        )
    wins, draws, _ = record = int(own), outcome.ties + (own % 1 == DRAW), int(other)
    if not (count := sum(record)):
        return Outcome(None, unrated=NO_GAMES)
    return outcome._replace(score=(wins + draws * DRAW) / count, count=count, record=record)


def count_in(text: str, what: str = "the count") -> int:
    refuse_broken(text)
    if re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", text.strip()):  # 2.000 is 2000 in much of Europe
        raise InputError(f"{what} {quoted(text)} can be read in two ways; write it like 2000 or 2")
    number = number_from_text(text)
    if number is None or number % 1 or not 0 <= number <= MOST_COUNTED:
        shown = quoted(text) if text.strip() else "blank"
        cure = f"write a whole number from 0 to {MOST_COUNTED:,}"
        raise InputError(f"{what} is {shown}; {cure}", Code.BAD_INPUT)
    return int(number)
