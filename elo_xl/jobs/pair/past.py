"""What the rounds of a Swiss so far mean for the next."""

from collections.abc import Iterator, Sequence

from elo_xl.core.competition.cards import Card, Kind, Row, cards_from
from elo_xl.core.competition.systems import swiss
from elo_xl.core.cures import Mend
from elo_xl.core.forecast.fixtures import place_of, places_of
from elo_xl.core.forecast.schedule import Entry, Schedule
from elo_xl.core.games import Game
from elo_xl.core.players.names import Roster
from elo_xl.core.problems import Code, InputError, Problem, counted
from elo_xl.core.rules import Rules
from elo_xl.jobs.pair.event import NAME_A_NEW_ONE


def refuse_unfit(schedule: Schedule) -> None:
    """Refuse a Swiss that has a result still open, or a game that is not one against one."""
    for game in schedule.rows():
        if len(game.sides) > 2 or any(len(side) > 1 for side in game.sides):
            cause = f"{place_of(game)} is not one player against another, as a Swiss needs"
            raise InputError(cause, cures=[NAME_A_NEW_ONE])
    if schedule.fixtures:
        cause = (
            f"the next round needs every result, and the competition has "
            f"{counted(len(schedule.fixtures), 'game')} with none: {places_of(schedule.fixtures)}"
        )
        cures = [
            Mend("type each result"),
            Mend("type +/- or -/+ for a forfeit, or cancelled", when="if a game is not played"),
        ]
        raise InputError(cause, cures=cures)


class Past:
    """Each player's points, opponents, seats and byes in one competition."""

    def __init__(self, schedule: Schedule, roster: Roster, rules: Rules, has_seats: bool) -> None:
        """`has_seats` is false if the order of a game's names does not tell who had White."""

        def sides_of(row: Row) -> list[list[Entry]]:
            if isinstance(row, Game):
                return [[Entry("", player) for player in side] for side in row.sides]
            return [[Entry("", roster.number(name)) for name in side] for side in row.sides]

        cards = cards_from(list(schedule.rows()), sides_of, rules)
        self._cards = {entry.player: card for entry, card in cards.by_entry.items()}
        self._round_names = cards.round_names
        self._schedule = schedule
        self._has_seats = has_seats

    def players(self, seeded: Sequence[int]) -> list[swiss.Player]:
        """Give these players' records, in which an opponent goes by their place in the list."""
        seed_of = {player: seed for seed, player in enumerate(seeded)}
        players = []
        for player in seeded:
            card = self._cards.get(player, Card())
            met = {seed_of[other] for other in _opponents(card) if other in seed_of}
            games = card.of_kind(Kind.PLAYED) if self._has_seats else []
            seats = [swiss.SECOND if game.seat else swiss.FIRST for game in games]
            players.append(swiss.Player(card.points, met, seats, len(card.of_kind(Kind.BYE))))
        return players

    @property
    def rounds(self) -> int:
        """The number of the last round so far."""
        return max([len(self._round_names), *_numbers_in(self._round_names)])

    @property
    def games(self) -> int:
        """The highest number that a game has, or how many games there are if that is more."""
        listed = [game for game in self._schedule.listed if not game.is_bye]
        labels = [*self._schedule.games.number, *(game.number for game in listed)]
        return max([len(self._schedule.games) + len(listed), *_numbers_in(labels)])

    def missed_last_round(self, player: int) -> bool:
        """Say whether an entrant neither played in the last round nor was awarded anything."""
        if player not in self._cards:
            return False
        outings = self._cards[player].outings
        last = [outing for outing in outings if outing.round == len(self._round_names)]
        return not any(outing.kind is Kind.PLAYED or any(outing.record[:2]) for outing in last)

    def doubts(self) -> Iterator[Problem]:
        """Warn if the games that were taken for the Swiss so far hardly are one."""
        if any(len(set(met)) < len(met) for met in map(_opponents, self._cards.values())):
            games = counted(len(self._schedule.games), "game")
            cause = f"{games} were taken for the Swiss so far, but some players meet twice in them."
            yield Problem(Code.DOUBTFUL_FIXTURE, cause, cures=[NAME_A_NEW_ONE])


def _opponents(card: Card) -> list[int]:
    """Give everyone whom a player was paired with, also in a game that was forfeited."""
    return [entry.player for outing in card.outings for entry in outing.opponents]


def _numbers_in(labels: Sequence[str]) -> list[int]:
    """Give the numbers of those labels that are like "3" or "Round 3"."""
    last_words = (label.rpartition(" ")[2] for label in labels)
    return [int(word) for word in last_words if word.isdecimal() and len(word) < 10]
