"""Which tie-breaks a table uses, and each player's figures for them.

Articles are those of FIDE's Play-Off and Tie-Break Regulations (C.07) of September 2023.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from elo_xl.core.competition.cards import Card, Kind, Outing
from elo_xl.core.cures import ChangeRule, Mend
from elo_xl.core.forecast.fixtures import place_of
from elo_xl.core.forecast.schedule import Entry
from elo_xl.core.problems import InputError
from elo_xl.core.rules import KNOCKOUT, SWISS, Rules
from elo_xl.core.rules.tie_breaks import TieBreak

_OF_SWISS = (TieBreak.BUCHHOLZ_CUT_1, TieBreak.BUCHHOLZ, TieBreak.SONNEBORN_BERGER)
_OF_GOALS = (TieBreak.GOAL_DIFFERENCE, TieBreak.GOALS_FOR)
_OF_RESULTS = (TieBreak.HEAD_TO_HEAD, TieBreak.SONNEBORN_BERGER, TieBreak.WINS)
BY_OPPONENTS_POINTS = _OF_SWISS
_MERE_RESULTS = {(1, 0), (0, 1), (0.5, 0.5)}  # as chess writes them
_OWN_UNPLAYED = (
    "In the tie-breaks, a bye, a forfeit or a missed round counts as a game against an opponent "
    "who has the player's own points."
)
_CUT_FIRST = (
    "If a player missed a round, lost one by forfeit or took a bye for less than a win, Buchholz "
    "cut 1 leaves out that round instead of the lowest."
)
_AFTER_LEAVING = "An opponent who stopped playing counts as having drawn each round since."


def tie_breaks_for(cards: Mapping[Entry, Card], rules: Rules) -> list[TieBreak]:
    """Give the rule tie breaks or its default. Refuse one that these games cannot give."""
    played = [outing for card in cards.values() for outing in card.of_kind(Kind.PLAYED)]
    without_goals = [outing for outing in played if not outing.goals]
    in_teams = [outing for outing in played if len(outing.opponents) > 1]
    if rules.tie_breaks:
        stated = [TieBreak(name) for name in rules.tie_breaks if name != "none"]
        _refuse_unfit(stated, without_goals, in_teams)
        return list(dict.fromkeys(stated))
    if rules.system == KNOCKOUT:
        return []
    if rules.system == SWISS and not in_teams:
        return list(_OF_SWISS)
    if has_goals(cards):
        return list(_OF_GOALS)
    return [TieBreak.WINS] if in_teams else list(_OF_RESULTS)


def has_goals(cards: Mapping[Entry, Card]) -> bool:
    """Say whether every played game has goals, and they are more than a way to write who won."""
    scores = {outing.goals for card in cards.values() for outing in card.of_kind(Kind.PLAYED)}
    return all(scores) and not scores <= _MERE_RESULTS


def _refuse_unfit(
    stated: Sequence[TieBreak], without_goals: Sequence[Outing], in_teams: Sequence[Outing]
) -> None:
    """Refuse a tie-break by goals if a game has none, and one by opponents if a game has teams."""
    for tie_break in stated:
        leave_out = ChangeRule("take it out of", "tie breaks")
        if tie_break in _OF_GOALS and without_goals:
            place = place_of(without_goals[0].row)
            cause = f"the tie-break {tie_break} needs both sides' goals, and {place} has none"
            raise InputError(cause, cures=[Mend("write its score, as 3-1"), leave_out])
        if tie_break not in (*_OF_GOALS, TieBreak.WINS) and in_teams:
            place = place_of(in_teams[0].row)
            cause = f"the tie-break {tie_break} needs one opponent a game, and {place} has a team"
            raise InputError(cause, cures=[leave_out])


class _Contribution(NamedTuple):
    """What one round gives to a player's Buchholz and Sonneborn-Berger."""

    opponents_points: float
    own_points: float
    is_given_up: bool = False  # the player chose not to play it


class Figures:
    """Each player's figure for any tie-break but head to head, which depends on who is level."""

    def __init__(self, cards: Mapping[Entry, Card], rules: Rules) -> None:
        self._cards = cards
        self._is_swiss = rules.system == SWISS
        self._for_a_draw = rules.points[1]
        self._known: dict[tuple[TieBreak, Entry], float] = {}

    def of(self, tie_break: TieBreak, entry: Entry) -> float:
        """Give a player's figure, of which more is better."""
        if (tie_break, entry) not in self._known:
            self._known[tie_break, entry] = round(float(self._figure(tie_break, entry)), 6)
        return self._known[tie_break, entry]

    def about_unplayed_rounds(self, tie_breaks: Sequence[TieBreak]) -> str:
        """Say how a Swiss's unplayed rounds count in these tie-breaks, or nothing if none does."""
        if not self._is_swiss or set(tie_breaks).isdisjoint(BY_OPPONENTS_POINTS):
            return ""
        has_missed = any(self._missed_rounds(entry) for entry in self._cards)
        has_awards = any(card.of_kind(Kind.FORFEIT, Kind.BYE) for card in self._cards.values())
        if not has_missed and not has_awards:
            return ""
        sentences = [_OWN_UNPLAYED]
        if TieBreak.BUCHHOLZ_CUT_1 in tie_breaks:
            sentences.append(_CUT_FIRST)
        if any(self._points_as_opponent[key] != card.points for key, card in self._cards.items()):
            sentences.append(_AFTER_LEAVING)
        return " ".join(sentences)

    def _figure(self, tie_break: TieBreak, entry: Entry) -> float:
        card = self._cards[entry]
        if tie_break is TieBreak.WINS:
            return card.record[0]
        if tie_break in _OF_GOALS:
            scores = [outing.goals for outing in card.outings if outing.goals]
            scored = sum(own for own, _ in scores)
            conceded = sum(other for _, other in scores)
            return scored if tie_break is TieBreak.GOALS_FOR else scored - conceded
        rounds = self._contributions(entry)
        if tie_break is TieBreak.SONNEBORN_BERGER:
            return sum(part.opponents_points * part.own_points for part in rounds)
        buchholz = sum(part.opponents_points for part in rounds)
        if tie_break is TieBreak.BUCHHOLZ:
            return buchholz
        # Article 16.5: a round that was given up is cut before any other.
        may_be_cut = [part for part in rounds if part.is_given_up] or rounds
        return buchholz - min((part.opponents_points for part in may_be_cut), default=0)

    def _contributions(self, entry: Entry) -> list[_Contribution]:
        """Give what each of a player's rounds contributes.

        In a Swiss, an unplayed round is a game against someone with the player's own points
        (article 16.4). Elsewhere a forfeit is a game like any other (article 15), and a bye none.
        """
        card = self._cards[entry]
        as_games = [Kind.PLAYED] if self._is_swiss else [Kind.PLAYED, Kind.FORFEIT]
        rounds = []
        for outing in card.of_kind(*as_games):
            for opponent in outing.opponents:
                rounds.append(_Contribution(self._points_as_opponent[opponent], outing.points))
        if self._is_swiss:
            for outing in card.of_kind(Kind.FORFEIT, Kind.BYE):
                rounds.append(_Contribution(card.points, outing.points, _is_given_up(outing)))
            missed = _Contribution(card.points, own_points=0, is_given_up=True)
            rounds += [missed] * len(self._missed_rounds(entry))
        return rounds

    @cached_property
    def _points_as_opponent(self) -> dict[Entry, float]:
        """Each player's points as they count in the tie-breaks of those who met them."""
        if not self._is_swiss:
            return {entry: card.points for entry, card in self._cards.items()}
        return {entry: self._with_withdrawal_drawn(entry) for entry in self._cards}

    def _with_withdrawal_drawn(self, entry: Entry) -> float:
        """Give a player's points, with a draw for each round after they left (article 16.3).

        Those are the rounds that they missed or asked a bye for, and did not come back after.
        """
        card = self._cards[entry]
        available = (outing.round for outing in card.outings if not _is_given_up(outing))
        last_available = max(available, default=0)
        byes = [outing for outing in card.of_kind(Kind.BYE) if outing.round > last_available]
        missed = [number for number in self._missed_rounds(entry) if number > last_available]
        from_byes = sum(outing.points for outing in byes)
        return card.points - from_byes + (len(byes) + len(missed)) * self._for_a_draw

    def _missed_rounds(self, entry: Entry) -> set[int]:
        """Give the rounds that were held in a player's table, and in which they have no row."""
        own = {outing.round for outing in self._cards[entry].outings}
        return self._rounds_held[entry.table] - own

    @cached_property
    def _rounds_held(self) -> Mapping[str, set[int]]:
        """For each table, the rounds in which a game has a result."""
        held: defaultdict[str, set[int]] = defaultdict(set)
        for entry, card in self._cards.items():
            decided = card.of_kind(Kind.PLAYED, Kind.FORFEIT)
            held[entry.table].update(outing.round for outing in decided)
        return held


def _is_given_up(outing: Outing) -> bool:
    """Say whether a round was lost by forfeit, or was a bye for less than a win."""
    wins = outing.record[0]
    return outing.kind in (Kind.FORFEIT, Kind.BYE) and not wins
