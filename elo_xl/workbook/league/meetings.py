"""Head-to-head records, as formula text and as Python counts them."""

from collections import Counter
from collections.abc import Sequence
from itertools import permutations, product

from elo_xl.core.model import DRAW, WIN
from elo_xl.core.rating.engine import Standings
from elo_xl.workbook.league.plan import Plan


def marks(plan: Plan, own: Sequence[str], other: Sequence[str]) -> str:
    """The sum of one side's marks in games against another. A lone player has any partner."""
    sums = []
    for side in (0, 1):
        seats = (permutations([*plan.ids][at::2], len(own)) for at in (side, 1 - side))
        for ours, theirs in product(*seats):
            seated = zip((*ours, *theirs), (*own, *other), strict=True)
            tests = ",".join(f"{ids.used()},{player}" for ids, player in seated)
            sums.append(f"SUMIFS({plan.marks[side].used()},{tests})")
    return "+".join(sums)


class Records:
    """Wins, draws and losses between any two players, with any partners."""

    def __init__(self, standings: Standings) -> None:
        self._counts = Counter(
            (*pair, game.score) for game in standings.games for pair in product(*game.sides)
        )

    def between(self, own: int, other: int) -> list[int]:
        return [
            self._counts[own, other, score] + self._counts[other, own, WIN - score]
            for score in (WIN, DRAW, 0)
        ]
