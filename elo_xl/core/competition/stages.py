"""How far each player of a knockout got."""

import math
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from elo_xl.core.competition.cards import Card, Kind, Outing
from elo_xl.core.cures import Mend
from elo_xl.core.forecast.fixtures import place_of
from elo_xl.core.forecast.schedule import Entry
from elo_xl.core.problems import InputError

Tie = list[Outing]  # a player's games in a row against one side: one game, two legs, or a replay


class Stage(NamedTuple):
    """How far a player got. A greater one is further."""

    out_in: float  # the round, or infinity for a player who is not out
    later_wins: int = 0  # as in a game for third place

    @property
    def is_out(self) -> bool:
        return self.out_in < math.inf


def stages_of(cards: Mapping[Entry, Card]) -> dict[Entry, Stage]:
    """Find the round in which each player went out. Refuse a draw after which nobody went on."""
    ties = {entry: _ties_of(card) for entry, card in cards.items()}
    stages = {}
    for entry, own_ties in ties.items():
        stages[entry] = Stage(math.inf)
        for at, tie in enumerate(own_ties):
            if _is_lost(entry, tie, ties):
                later_wins = sum(_lead(later) > 0 for later in own_ties[at + 1 :])
                stages[entry] = Stage(tie[-1].round, later_wins)
                break
    return stages


def _ties_of(card: Card) -> list[Tie]:
    return [list(tie) for _, tie in groupby(card.outings, lambda outing: outing.opponents)]


def _lead(tie: Tie) -> float:
    """Give a player's lead in a tie: in games won or, if those are level, in goals."""
    in_games = sum(outing.record[0] - outing.record[2] for outing in tie)
    in_goals = sum(outing.goals[0] - outing.goals[1] for outing in tie if outing.goals)
    return in_games or in_goals


def _is_lost(entry: Entry, tie: Tie, ties: Mapping[Entry, Sequence[Tie]]) -> bool:
    """Say whether a player lost a tie. If it was drawn, the later games tell who went on."""
    last = tie[-1]
    if not last.opponents or any(outing.kind is Kind.TO_COME for outing in tie):
        return False
    if _lead(tie):
        return _lead(tie) < 0
    goes_on = _goes_on(entry, last.round, ties)
    if goes_on == _goes_on(last.opponents[0], last.round, ties):
        cause = f"the knockout game in {place_of(last.row)} has no winner"
        cures = [Mend("add the replay"), Mend("name who went through in a column headed Winner")]
        raise InputError(cause, cures=cures)
    return not goes_on


def _goes_on(entry: Entry, after_round: int, ties: Mapping[Entry, Sequence[Tie]]) -> bool:
    """Say whether a player has a later game, other than one against a side that is out."""
    later = [tie[0] for tie in ties[entry] if tie[0].round > after_round]
    if not later:
        return False
    rivals_ties = [tie for rival in later[0].opponents for tie in ties[rival]]
    return not any(_lead(tie) < 0 and tie[-1].round < later[0].round for tie in rivals_ties)
