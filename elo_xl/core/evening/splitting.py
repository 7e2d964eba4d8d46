"""Teams whose mean ratings are as near as can be, and whose sizes differ by one at most.

Players go by their places in a list of ratings, which runs from the highest down.
"""

from bisect import bisect
from collections.abc import Callable, Collection, Sequence, Set
from functools import partial
from itertools import chain, combinations

from elo_xl.core.evening.bonds import Bonds, Teams, exchange, first_split

# Up to this many players, the best split is found for certain: into two teams, and into more.
EXACT_IN_TWO, EXACT_IN_MORE = 20, 12
_NEGLIGIBLE = 1e-9


def even_teams(
    ratings: Sequence[float],
    count: int,
    apart: Sequence[Collection[int]],
    together: Sequence[Collection[int]] = (),
) -> Teams | None:
    """Split the players into `count` teams whose mean ratings are as near as can be found.

    `ratings` runs from the highest down, and players go by their indexes in it. No two of a group
    in `apart` share a team, and all of a group in `together` do; if no such teams are found, it
    gives None. The first team has the strongest player.
    """
    bonds = Bonds(len(ratings), together, apart)
    teams: Teams | None
    if together or len(apart) > 1:
        teams = first_split(bonds, count)
        swap = partial(exchange, ratings=ratings, bonds=bonds)
    else:  # the usual case needs no search
        one_group = set(chain(*apart))
        teams = _dealt(ratings, count, one_group)
        swap = partial(_exchange, ratings=ratings, apart=one_group)
    if teams is None:
        return None
    while _improve(teams, ratings, swap):
        pass
    most_exact = EXACT_IN_TWO if count == 2 else EXACT_IN_MORE
    if len(ratings) <= most_exact:
        teams = _best_split(teams, ratings, bonds)
    return sorted(sorted(team) for team in teams)


def _mean_rating(team: Sequence[int], ratings: Sequence[float]) -> float:
    return sum([ratings[player] for player in team]) / len(team)


def _dealt(ratings: Sequence[float], count: int, apart: Set[int]) -> Teams:
    """Make a rough first split into `count` teams, of players who are indexes into `ratings`.

    They are dealt a round at a time, the strongest to the team that is weakest so far.
    """
    # Those to be kept apart come first, so that the first round parts them.
    order = sorted(range(len(ratings)), key=lambda player: player not in apart)
    teams = [[player] for player in order[:count]]
    for start in range(count, len(order), count):
        teams.sort(key=lambda team: _mean_rating(team, ratings))
        for team, player in zip(teams, order[start : start + count], strict=False):
            team.append(player)
    return teams


def _improve(
    teams: Teams, ratings: Sequence[float], swap: Callable[[list[int], list[int]], bool]
) -> bool:
    """Swap players to bring the best or the worst team nearer to another, if any swap does.

    It changes `teams` in place, and says whether it made a swap. `swap` tries that for two teams.
    """
    teams.sort(key=lambda team: _mean_rating(team, ratings))
    weakest, *middle, strongest = teams
    choices = [(strongest, weaker) for weaker in (weakest, *middle)]
    choices += [(stronger, weakest) for stronger in reversed(middle)]
    return any(swap(stronger, weaker) for stronger, weaker in choices)


def _exchange(
    stronger: list[int], weaker: list[int], ratings: Sequence[float], apart: Set[int]
) -> bool:
    """Swap the two players who best even out two teams, and say whether any swap helped.

    The teams are lists of indexes into `ratings`, and are changed in place. No two of `apart` come
    together.
    """
    gap = _mean_rating(stronger, ratings) - _mean_rating(weaker, ratings)
    # Two players who differ by this much would make the teams level.
    ideal = gap / (1 / len(stronger) + 1 / len(weaker))
    weaker.sort(reverse=True)  # a higher index is a lower rating
    rising_ratings = [ratings[player] for player in weaker]
    offers = []
    for given in stronger:
        nearest = bisect(rising_ratings, ratings[given] - ideal)
        for taken in weaker[max(nearest - 2, 0) : nearest + 2]:
            is_like_for_like = (given in apart) == (taken in apart)
            gains_one_apart = weaker if given in apart else stronger
            if is_like_for_like or apart.isdisjoint(gains_one_apart):
                miss = abs(ratings[given] - ratings[taken] - ideal)
                offers.append((miss, given, taken))
    if not offers:
        return False
    miss, given, taken = min(offers)
    if miss >= ideal - _NEGLIGIBLE:
        return False
    stronger[stronger.index(given)] = taken
    weaker[weaker.index(taken)] = given
    return True


def _best_split(start: Teams, ratings: Sequence[float], bonds: Bonds) -> Teams:
    """Give the teams with the least gap between the highest mean rating and the lowest.

    They have the sizes of the teams in `start`, and they keep the `bonds`. Every split is
    tried that may still beat the best so far, which is `start` at first.
    """
    best = start
    least_spread = _spread([_mean_rating(team, ratings) for team in start])

    def complete(teams: Teams, means: list[float], left: list[int], sizes: list[int]) -> None:
        """Try each way to make teams of these sizes from the players `left`, and note the best.

        `teams` are those made already, and `means` their mean ratings.
        """
        nonlocal best, least_spread
        if len(sizes) == 1:  # the step before has checked that this split beats the best
            best = [*teams, left]
            least_spread = _spread([*means, _mean_rating(left, ratings)])
            return
        total = sum(ratings[player] for player in left)
        for size in sorted(set(sizes)):
            later_sizes = sizes.copy()
            later_sizes.remove(size)
            for mates in combinations(left[1:], size - 1):
                team = [left[0], *mates]
                mean = _mean_rating(team, ratings)
                # However the rest are split, the gap is at least as wide as with their one mean.
                mean_of_rest = (total - mean * size) / (len(left) - size)
                may_be_better = _spread([*means, mean, mean_of_rest]) < least_spread - _NEGLIGIBLE
                if not may_be_better or not bonds.allow(team):
                    continue
                rest = [player for player in left if player not in team]
                if len(later_sizes) > 1 or bonds.allow(rest):
                    complete([*teams, team], [*means, mean], rest, later_sizes)

    complete(
        teams=[], means=[], left=list(range(len(ratings))), sizes=[len(team) for team in start]
    )
    return best


def _spread(means: Sequence[float]) -> float:
    return max(means) - min(means)
