"""Bradley-Terry ratings on the Elo scale: the order of the games does not matter."""

import math
from dataclasses import dataclass
from operator import itemgetter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from elo_xl.core import model
from elo_xl.core.games import Games
from elo_xl.core.players import names
from elo_xl.core.problems import InputError, counted
from elo_xl.core.rating import intervals
from elo_xl.core.rating.intervals import Matrix, Votes, laplacian, log_chances_of
from elo_xl.core.rules import Rules
from elo_xl.core.tables import rows as tables
from elo_xl.core.tables.rows import Fitted

MOST_ENTRANTS = 2_000  # time grows with the cube of this, and memory with its square
_POINTS = model.SCALE / math.log(10)  # rating points to a unit of log odds


@dataclass(frozen=True)
class Fit:
    rows: list[Fitted]
    is_above: NDArray[np.bool_]  # for two rated rows, by more than the interval of their difference

    def rank_limits(self, ranked: list[int]) -> dict[int, tuple[int, int]]:
        """The best and the worst rank among these rows."""
        above = self.is_above[np.ix_(ranked, ranked)]
        limits = zip(
            (1 + above.sum(axis=0)).tolist(),
            (len(ranked) - above.sum(axis=1)).tolist(),
            strict=True,
        )
        return dict(zip(ranked, limits, strict=True))


def fit(games: Games, rules: Rules) -> Fit:
    if any(games.others):
        raise InputError("a fit needs two sides a game, and this log has more; rate it instead")
    if games.has_teams:
        raise InputError("a fit needs one name a side, and this log has partners; rate it instead")
    if rules.scoring == "share":
        cause = "a fit counts whole games, so scoring cannot be share"
        raise InputError(f"{cause}; set it to each, or rate the log instead", rule="scoring")
    entrants, votes = _votes(games)
    wins, ties = votes.tallies(len(entrants))
    met = wins + wins.T + ties
    scored = wins + ties / 2
    group = [*range(len(entrants))] if rules.prior else _largest_group(scored > 0, met)
    within = np.ix_(group, group)
    points, spread = np.zeros(0), np.zeros((0, 0))
    if group:
        strengths = _maximum_likelihood(_with_prior(scored[within], rules.prior))
        clustered = votes.among(group, len(entrants)) if games.cluster else None
        prior_wins = _with_prior(wins[within], rules.prior)
        spread = _POINTS * intervals.reaches(strengths, prior_wins, ties[within], clustered)
        points = rules.start_rating + _POINTS * (
            strengths[: len(group)] - strengths[: len(group)].mean()
        )
    ratings = dict(zip(group, points.tolist(), strict=True))
    margins = dict(zip(group, spread.diagonal().tolist(), strict=True))
    played = met.sum(axis=1).astype(int).tolist()
    left_out = played - met[:, group].sum(axis=1).astype(int)
    rows = []
    too_few = {entrant for entrant in group if played[entrant] < rules.min_games}
    ranks = tables.ranking(ratings, too_few)
    for entrant, rank in ranks.items():
        rating, margin = ratings[entrant], margins[entrant]
        notes = [tables.TOO_FEW_GAMES] if rank is None else []
        if left_out[entrant]:
            notes.append(f"{counted(left_out[entrant], 'game')} with the unrated not counted")
        bounds = rating - margin, rating + margin
        rows.append(
            Fitted(rank, entrants[entrant], rating, *bounds, played[entrant], "; ".join(notes))
        )
    for entrant, why in _reasons(scored > 0, group).items() if not rules.prior else ():
        note = f"no finite rating: {why}"
        rows.append(Fitted(None, entrants[entrant], None, None, None, played[entrant], note))
    order = np.searchsorted(group, [*ranks])
    return Fit(rows, (points[:, None] - points[None, :] > spread)[np.ix_(order, order)])


def _with_prior(scored: Matrix, draws: float) -> Matrix:
    """A last row and column for the fixed opponent."""
    if not draws:
        return scored
    wider = np.pad(scored, (0, 1), constant_values=draws / 2)
    wider[-1, -1] = 0
    return wider


def _votes(games: Games) -> tuple[list[str], Votes]:
    """Entrants by name, so that even the last digits do not depend on the order of the rows."""
    first, second = (
        np.fromiter(map(itemgetter(0), sides), np.int32, len(games))
        for sides in (games.first, games.second)
    )
    roster = games.roster.names
    present = np.zeros(len(roster), bool)
    present[first] = present[second] = True
    count = int(present.sum())
    if count > MOST_ENTRANTS:
        raise InputError(
            f"the log has {count:,} entrants, and a fit takes at most {MOST_ENTRANTS:,}; "
            "leave some out, or rate it instead"
        )
    players = sorted(np.flatnonzero(present).tolist(), key=lambda player: names.key(roster[player]))
    place = np.zeros(len(roster), np.int32)
    place[players] = np.arange(count)
    if games.record:
        ends = list(np.array(games.record, float).T)
    else:
        scores = np.fromiter(games.score, float, len(games))
        counts = np.array(games.count or 1, float)
        ends = [(scores == end) * counts for end in (model.WIN, model.DRAW, model.LOSS)]
    clusters = np.array(games.cluster, np.int64)
    return [roster[player] for player in players], Votes(
        place[first], place[second], np.array(ends), clusters
    )


def _reached(
    edges: NDArray[np.bool_], start: list[int], allowed: NDArray[np.bool_]
) -> NDArray[np.bool_]:
    reached = np.zeros(len(edges), bool)
    frontier = np.array(start, int)
    while len(frontier):
        reached[frontier] = True
        frontier = np.flatnonzero(edges[frontier].any(axis=0) & allowed & ~reached)
    return reached


def _largest_group(took_points: NDArray[np.bool_], met: Matrix) -> list[int]:
    """Ratings are finite only where a chain of wins or ties leads from each entrant to each."""
    gave_points = np.ascontiguousarray(took_points.T)
    pending, groups = [np.ones(len(met), bool)], []
    while pending:
        part = pending.pop()
        members = np.flatnonzero(part)
        if len(members) < 2:
            continue
        pivot = [int(members[len(members) // 2])]
        below, above = _reached(took_points, pivot, part), _reached(gave_points, pivot, part)
        groups.append(np.flatnonzero(below & above).tolist())
        pending += [below & ~above, above & ~below, part & ~below & ~above]
    return max(
        (group for group in groups if len(group) > 1),
        key=lambda group: (len(group), met[np.ix_(group, group)].sum(), -group[0]),
        default=[],
    )


def _reasons(took_points: NDArray[np.bool_], group: list[int]) -> dict[int, str]:
    everyone = np.ones(len(took_points), bool)
    below, above = (_reached(edges, group, everyone) for edges in (took_points, took_points.T))
    linked = _reached(took_points | took_points.T, group, everyone)
    reasons: tuple[tuple[Any, str], ...] = (
        (~took_points.any(axis=0), "unbeaten, with no loss or tie"),
        (~took_points.any(axis=1), "winless, with no win or tie"),
        (above, "its group never lost to or tied with the rated group"),
        (below, "its group never beat or tied with the rated group"),
        (linked | (not group), "no chain of wins and losses ties it to a rated group"),
        (everyone, "its group never met the rated group"),
    )
    return {
        entrant: next(reason for applies, reason in reasons if applies[entrant])
        for entrant in np.flatnonzero(~(above & below)).tolist()
    }


def _maximum_likelihood(scored: Matrix) -> Matrix:
    """Newton's method. Adding one to every entry of the system holds the mean at zero."""
    met = scored + scored.T
    strengths = np.zeros(len(scored))
    log_chances = log_chances_of(strengths)
    for _ in range(200):
        chances, likelihood = np.exp(log_chances), (scored * log_chances).sum()
        gradient = (scored - met * chances).sum(axis=1)
        step = np.linalg.solve(laplacian(met * chances * chances.T) + 1, gradient)
        if gradient @ step < 1e-14:
            return strengths + step - (strengths + step).mean()  # type: ignore[no-any-return]
        while True:
            log_chances = log_chances_of(strengths + step)
            if (scored * log_chances).sum() >= likelihood * (1 + 1e-12):
                break
            step /= 2
        strengths += step
    raise InputError("the fit did not settle, because the results are too one-sided; rate instead")
