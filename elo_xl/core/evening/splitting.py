"""Teams whose mean ratings are as near as can be, and whose sizes differ by one at most.

Players go by their places in a list of ratings, which runs from the highest down.
"""

from bisect import bisect
from collections.abc import Sequence, Set
from itertools import combinations

Teams = list[list[int]]

EXACT_IN_TWO, EXACT_IN_MORE = 20, 12  # players
_NEGLIGIBLE = 1e-9


def even_teams(ratings: Sequence[float], count: int, apart: Set[int]) -> Teams:
    """No two of `apart` are in one team. The first has the strongest player."""
    teams = _dealt(ratings, count, apart)
    while _exchanged(teams, ratings, apart):
        pass
    if len(ratings) <= (EXACT_IN_TWO if count == 2 else EXACT_IN_MORE):
        teams = _best(teams, ratings, apart)
    return sorted(map(sorted, teams))


def _mean(team: Sequence[int], ratings: Sequence[float]) -> float:
    return sum([ratings[player] for player in team]) / len(team)


def _dealt(ratings: Sequence[float], count: int, apart: Set[int]) -> Teams:
    """A round at a time, with the strongest to the team that is weakest so far."""
    order = sorted(range(len(ratings)), key=lambda player: player not in apart)
    teams = [[player] for player in order[:count]]
    for start in range(count, len(order), count):
        teams.sort(key=lambda team: _mean(team, ratings))
        for team, player in zip(teams, order[start : start + count], strict=False):
            team.append(player)
    return teams


def _exchanged(teams: Teams, ratings: Sequence[float], apart: Set[int]) -> bool:
    """Whether an exchange of two players brought the best or the worst team nearer to another."""
    teams.sort(key=lambda team: _mean(team, ratings))
    choices = [(teams[-1], other) for other in teams[:-1]]
    choices += ((other, teams[0]) for other in teams[-2:0:-1])
    return any(_exchange(stronger, weaker, ratings, apart) for stronger, weaker in choices)


def _exchange(high: list[int], low: list[int], ratings: Sequence[float], apart: Set[int]) -> bool:
    gap = _mean(high, ratings) - _mean(low, ratings)
    ideal = gap / (1 / len(high) + 1 / len(low))  # the difference between the two who change
    low.sort(reverse=True)
    heights, offers = [ratings[player] for player in low], []
    for out in high:
        at = bisect(heights, ratings[out] - ideal)
        for back in low[max(at - 2, 0) : at + 2]:
            is_even = (out in apart) == (back in apart)
            if is_even or apart.isdisjoint(low if out in apart else high):
                offers.append((abs(ratings[out] - ratings[back] - ideal), out, back))
    miss, out, back = min(offers, default=(ideal, 0, 0))
    if miss >= ideal - _NEGLIGIBLE:
        return False
    high[high.index(out)], low[low.index(back)] = back, out
    return True


def _best(good: Teams, ratings: Sequence[float], apart: Set[int]) -> Teams:
    """Every split is tried that may still beat the best so far."""
    means = [_mean(team, ratings) for team in good]
    best, least = good, max(means) - min(means)

    def extend(teams: Teams, means: list[float], left: list[int], sizes: list[int]) -> None:
        nonlocal best, least
        if len(sizes) == 1:
            means = [*means, _mean(left, ratings)]
            best, least = [*teams, left], max(means) - min(means)
            return
        total = sum(ratings[player] for player in left)
        for size in sorted({*sizes}):
            later = sizes.copy()
            later.remove(size)
            for mates in combinations(left[1:], size - 1):
                mean = _mean(team := [left[0], *mates], ratings)
                # The teams to come cannot all be on one side of their joint mean.
                known = [*means, mean, (total - mean * size) / (len(left) - size)]
                if max(known) - min(known) < least - _NEGLIGIBLE and len(apart & {*team}) < 2:
                    rest = [player for player in left if player not in team]
                    if len(apart & {*rest}) <= len(later):
                        extend([*teams, team], [*means, mean], rest, later)

    extend([], [], [*range(len(ratings))], [*map(len, good)])
    return best
