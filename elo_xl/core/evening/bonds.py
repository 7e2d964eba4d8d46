"""Teams in which some players must be together and others apart.

Players go by their places in a list of ratings, which runs from the highest down.
"""

from collections.abc import Collection, Iterator, Sequence
from itertools import chain, product

Teams = list[list[int]]
Party = tuple[int, ...]  # players who go into a team together; often just one

_MOST_TRIES = 100_000  # of a party in a team, in the search for a first split
_NEGLIGIBLE = 1e-9


class Bonds:
    """Who must share a team, and who must not."""

    def __init__(
        self, count: int, together: Sequence[Collection[int]], apart: Sequence[Collection[int]]
    ) -> None:
        """Take groups among `count` players. Groups of `together` that share a player are one."""
        self.party_of: list[Party] = [(player,) for player in range(count)]
        for group in together:
            party = tuple(sorted({mate for player in group for mate in self.party_of[player]}))
            for player in party:
                self.party_of[player] = party
        self.avoided: list[set[int]] = [set() for _ in range(count)]
        for group in apart:
            for player in group:
                self.avoided[player] |= set(group) - {player}

    def allow(self, team: Collection[int]) -> bool:
        """Say whether a team has whole parties only, and no two who are to be apart."""
        members = set(team)
        return all(
            members.issuperset(self.party_of[player]) and members.isdisjoint(self.avoided[player])
            for player in members
        )

    def parties_in(self, players: Collection[int]) -> list[Party]:
        return sorted({self.party_of[player] for player in players})


def first_split(bonds: Bonds, count: int) -> Teams | None:
    """Find `count` teams that keep the bonds, and whose sizes differ by one at most, or give None.

    The parties that are hardest to place go first. One that fits nowhere sends the one before it on
    to its next team.
    """
    players = range(len(bonds.party_of))
    parties = bonds.parties_in(players)
    if not all(map(bonds.allow, parties)):  # two are to be both together and apart
        return None
    parties.sort(key=lambda party: (-len(party), -len(bonds.avoided[party[0]])))
    teams: Teams = [[] for _ in range(count)]
    taken: list[list[int]] = []  # the team of each party so far
    choices = [_teams_for(parties[0], teams, bonds)]
    for _ in range(_MOST_TRIES):
        if choices[-1]:
            team = choices[-1].pop(0)
            team += parties[len(taken)]
            taken.append(team)
            if len(taken) == len(parties):
                return teams
            choices.append(_teams_for(parties[len(taken)], teams, bonds))
        elif taken:
            choices.pop()
            team = taken.pop()
            del team[-len(parties[len(taken)]) :]
        else:
            break
    return None


def _teams_for(party: Party, teams: Teams, bonds: Bonds) -> Teams:
    """Give the teams that a party can join, the emptiest first. Of empty ones, one is enough."""
    size, larger_teams = divmod(len(bonds.party_of), len(teams))
    may_be_larger = sum(len(team) > size for team in teams) < larger_teams
    room = size + 1 if may_be_larger else size
    avoided = set(chain.from_iterable(bonds.avoided[player] for player in party))
    empty = [team for team in teams if not team]
    begun = sorted(filter(None, teams), key=len)
    return [
        team
        for team in (*empty[:1], *begun)
        if len(team) + len(party) <= room and avoided.isdisjoint(team)
    ]


def exchange(
    stronger: list[int], weaker: list[int], ratings: Sequence[float], bonds: Bonds
) -> bool:
    """Make the exchange that best evens out two teams and keeps the bonds, and say if one helped.

    Each team gives as many players as it gets, and is changed in place.
    """

    def total(players: Collection[int]) -> float:
        return sum(ratings[player] for player in players)

    gap = total(stronger) / len(stronger) - total(weaker) / len(weaker)
    # Players whose ratings differ by this much in all would make the teams level.
    ideal = gap / (1 / len(stronger) + 1 / len(weaker))
    sizes = {len(party) for party in bonds.parties_in([*stronger, *weaker])}
    offers = []
    for size in sizes:
        to_give = [(total(some), some) for some in _movable(stronger, size, bonds)]
        to_take = [(total(some), some) for some in _movable(weaker, size, bonds)]
        for (given_total, given), (taken_total, taken) in product(to_give, to_take):
            miss = abs(given_total - taken_total - ideal)
            if miss < ideal - _NEGLIGIBLE:
                offers.append((miss, given, taken))
    for _, given, taken in sorted(offers):
        one = [player for player in stronger if player not in given] + list(taken)
        other = [player for player in weaker if player not in taken] + list(given)
        if bonds.allow(one) and bonds.allow(other):
            stronger[:] = one
            weaker[:] = other
            return True
    return False


def _movable(team: Collection[int], size: int, bonds: Bonds) -> Iterator[Party]:
    """Give ways for so many to leave a team: as a party, or as lone players of like ratings."""
    parties = bonds.parties_in(team)
    alone = [party[0] for party in parties if len(party) == 1]
    if size > 1:
        yield from (party for party in parties if len(party) == size)
    for start in range(len(alone) - size + 1):
        yield tuple(alone[start : start + size])
