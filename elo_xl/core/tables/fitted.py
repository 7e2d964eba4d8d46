"""The table of a fit: its ratings with their ranks, intervals and notes. This loads numpy."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from elo_xl.core.games import Games
from elo_xl.core.problems import counted
from elo_xl.core.rating import bradley_terry
from elo_xl.core.rules import Rules
from elo_xl.core.tables.rows import TOO_FEW_GAMES, Fitted, ranking


@dataclass(frozen=True)
class Fit:
    rows: list[Fitted]  # from the top down, and last those with no finite rating
    # For two rated rows: whether the first leads by more than the interval of their difference.
    is_above: NDArray[np.bool_]

    def rank_limits(self, ranked: list[int]) -> dict[int, tuple[int, int]]:
        """Give the best and worst rank that each of these rows, by index, may have among them.

        A row is surely above another only if it leads by more than the 95% interval of their gap.
        """
        is_above = self.is_above[np.ix_(ranked, ranked)]
        best = 1 + is_above.sum(axis=0)
        worst = len(ranked) - is_above.sum(axis=1)
        limits = zip(best.tolist(), worst.tolist(), strict=True)
        return dict(zip(ranked, limits, strict=True))


def fit_table(games: Games, rules: Rules) -> Fit:
    """Fit ratings to all the games at once, and give a ranked row for each player.

    The result also says which rows are above which others by more than chance would explain.
    """
    found = bradley_terry.fit(games, rules)
    ratings = dict(zip(found.rated, found.ratings.tolist(), strict=True))
    half_widths = dict(zip(found.rated, found.half_widths.diagonal().tolist(), strict=True))
    with_too_few = {entrant for entrant in found.rated if found.games[entrant] < rules.min_games}
    ranks = ranking(ratings, with_too_few)

    rows = []
    for entrant, rank in ranks.items():
        rating = ratings[entrant]
        lower = rating - half_widths[entrant]
        upper = rating + half_widths[entrant]
        note = _note(rank, found.games_not_counted[entrant])
        name = found.names[entrant]
        rows.append(Fitted(rank, name, rating, lower, upper, found.games[entrant], note))
    for entrant, why in found.why_unrated.items():
        note = f"no finite rating: {why}"
        name = found.names[entrant]
        rows.append(
            Fitted(
                rank=None,
                player=name,
                rating=None,
                lower=None,
                upper=None,
                games=found.games[entrant],
                note=note,
            )
        )

    leads = found.ratings[:, None] - found.ratings[None, :]
    is_above = leads > found.half_widths
    # The matrix goes by position in `found.rated`, and must go by row of the table.
    order_of_rows = np.searchsorted(found.rated, list(ranks))
    return Fit(rows, is_above[np.ix_(order_of_rows, order_of_rows)])


def _note(rank: int | None, games_not_counted: int) -> str:
    """Give a player's note: that they have too few games for a rank, and any games left out."""
    notes = []
    if rank is None:
        notes.append(TOO_FEW_GAMES)
    if games_not_counted:
        notes.append(f"{counted(games_not_counted, 'game')} with the unrated not counted")
    return "; ".join(notes)
