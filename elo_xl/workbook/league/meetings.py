"""Head-to-head records, as formula text and as Python counts them."""

from collections import Counter
from collections.abc import Sequence
from itertools import permutations, product

from elo_xl.core.model import DRAW, LOSS, WIN
from elo_xl.core.rating.engine import Standings
from elo_xl.workbook.league.plan import Plan


def marks(plan: Plan, players: Sequence[str], opponents: Sequence[str]) -> str:
    """Give the formula for some players' wins and draws against others, packed into one number.

    `wins_in` and `draws_in` unpack it. `players` and `opponents` are equally many formulas for
    players' numbers. They may have been on either side, in any order, and a lone player may have
    had any partner.
    """
    seats = list(plan.ids)
    sums = []
    for side in (0, 1):
        our_seatings = permutations(seats[side::2], len(players))
        their_seatings = permutations(seats[1 - side :: 2], len(players))
        for ours, theirs in product(our_seatings, their_seatings):
            seated = zip((*ours, *theirs), (*players, *opponents), strict=True)
            tests = ",".join(f"{ids.used()},{player}" for ids, player in seated)
            sums.append(f"SUMIFS({plan.marks[side].used()},{tests})")
    return "+".join(sums)


class Records:
    """Wins, draws and losses between any two players, with any partners."""

    def __init__(self, standings: Standings) -> None:
        self._counts: Counter[tuple[int, int, float]] = Counter()
        for game in standings.games:
            for player, opponent in product(*game.sides):
                self._counts[player, opponent, game.score] += 1

    def between(self, player: int, opponent: int) -> list[int]:
        """Give a player's wins, draws and losses against an opponent, from either side."""
        return [
            self._counts[player, opponent, score] + self._counts[opponent, player, WIN - score]
            for score in (WIN, DRAW, LOSS)
        ]
