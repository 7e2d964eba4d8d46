"""Each player's card in a competition: their rounds, their record and their points."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from elo_xl.core.forecast.predictions import Fixture
from elo_xl.core.forecast.schedule import Entry, records_awarded
from elo_xl.core.games import Game, Goals, Record, records_of
from elo_xl.core.model import WIN
from elo_xl.core.outcomes import Award
from elo_xl.core.rules import SWISS, Rules

Row = Game | Fixture
Sides = Sequence[Sequence[Entry]]

NO_RECORD: Record = (0, 0, 0)
_FULL_BYE = Award(WIN, WIN)  # for whichever side has the bye
_NUMBERED_ROUND = re.compile(r"(?:\w*[^\W\d]\.? ?)?(\d{1,4})\.?")  # 3, R3 or Round 3


class Kind(Enum):
    """What became of a player's game."""

    PLAYED = auto()
    FORFEIT = auto()
    BYE = auto()
    TO_COME = auto()


class Outing(NamedTuple):
    """One row of a schedule, as one of its players sees it."""

    round: int  # from 1
    kind: Kind
    seat: int  # 0 for the first side, and 1 for the second
    opponents: tuple[Entry, ...]  # none in a bye, or while the other side is not known
    record: Record  # the player's wins, draws and losses in it
    points: float
    goals: Goals  # for the player and against, if the log has them
    row: Row


@dataclass(frozen=True)
class Card:
    """All of one player's games in a competition, in the order of its rounds."""

    outings: list[Outing] = field(default_factory=list)

    @cached_property
    def points(self) -> float:
        return round(sum((outing.points for outing in self._counted), 0.0), 6)

    @cached_property
    def record(self) -> Record:
        """The wins, draws and losses, with those that were awarded. Nobody loses a bye."""
        wins = sum(outing.record[0] for outing in self._counted)
        draws = sum(outing.record[1] for outing in self._counted)
        losses = sum(outing.record[2] for outing in self._counted if outing.kind is not Kind.BYE)
        return wins, draws, losses

    @cached_property
    def _counted(self) -> list[Outing]:
        """The outings, without the awards that only say who went through from a level game."""
        level = {
            (outing.round, outing.row.number, outing.opponents)
            for outing in self.of_kind(Kind.PLAYED)
            if outing.row.number and outing.record[0] == outing.record[2]
        }
        return [
            outing
            for outing in self.outings
            if outing.kind is not Kind.FORFEIT
            or (outing.round, outing.row.number, outing.opponents) not in level
        ]

    @cached_property
    def is_finished(self) -> bool:
        """Whether the player has no game to come."""
        return not self.of_kind(Kind.TO_COME)

    def of_kind(self, *kinds: Kind) -> list[Outing]:
        """Give the outings that are of any of these kinds."""
        return [outing for outing in self.outings if outing.kind in kinds]


class Cards(NamedTuple):
    """Every player's card in a competition."""

    by_entry: dict[Entry, Card]
    round_names: list[str]  # as the log has them, or else "1", "2" and so on


def cards_from(rows: Sequence[Row], sides_of: Callable[[Row], Sides], rules: Rules) -> Cards:
    """Fill in a card for each player of these rows, which are in the order of play.

    `sides_of` gives the players on each side of a row. A player who has only games to come has a
    card too.
    """
    sides_by_row = [sides_of(row) for row in rows]
    numbers, names = _named_rounds(rows, sides_by_row) or _counted_rounds(sides_by_row)
    cards: dict[Entry, Card] = {}
    for row, sides, number in zip(rows, sides_by_row, numbers, strict=True):
        for side, outing in zip(sides, _outings_in(row, sides, number, rules), strict=False):
            for entry in side:
                if entry not in cards:
                    cards[entry] = Card()
                cards[entry].outings.append(outing)
    for card in cards.values():
        card.outings.sort(key=lambda outing: outing.round)
    return Cards(cards, names)


def _named_rounds(
    rows: Sequence[Row], sides_by_row: Sequence[Sides]
) -> tuple[list[int], list[str]] | None:
    """Give each row's round by the log's column of rounds, and the names of those in order.

    Give None if a row names none, or if a player has two opponents in one, as where each night
    starts again from round 1.
    """
    if not all(row.round for row in rows):
        return None
    keys = [_round_key(row.round) for row in rows]
    met: dict[tuple[int | str, Entry], set[Entry]] = {}
    for key, sides in zip(keys, sides_by_row, strict=True):
        everyone = {entry for side in sides for entry in side}
        for entry in everyone:
            if met.setdefault((key, entry), everyone) != everyone:
                return None
    names: dict[int | str, str] = {}
    for key, row in zip(keys, rows, strict=True):
        names.setdefault(key, row.round)
    are_numbered = all(isinstance(key, int) for key in names)
    in_order = sorted(names) if are_numbered else list(names)
    number_of = {key: number for number, key in enumerate(in_order, 1)}
    return [number_of[key] for key in keys], [names[key] for key in in_order]


def _round_key(name: str) -> int | str:
    """Give what tells a round from others: 3 for "Round 3", and "final" for "Final"."""
    numbered = _NUMBERED_ROUND.fullmatch(name)
    return int(numbered[1]) if numbered else name.casefold()


def _counted_rounds(sides_by_row: Sequence[Sides]) -> tuple[list[int], list[str]]:
    """Put each row in the round after its players' last, and name the rounds by their numbers."""
    latest: dict[Entry, int] = {}
    numbers = []
    for sides in sides_by_row:
        everyone = [entry for side in sides for entry in side]
        number = 1 + max((latest.get(entry, 0) for entry in everyone), default=0)
        latest.update(dict.fromkeys(everyone, number))
        numbers.append(number)
    names = [str(number) for number in range(1, max(numbers, default=0) + 1)]
    return numbers, names


def _outings_in(row: Row, sides: Sides, number: int, rules: Rules) -> Iterator[Outing]:
    """Give a row of the round `number` as its first side sees it, and then as its second does."""
    kind = _kind_of(row)
    records = _records_in(row, rules)
    goals = _goals_in(row)
    for seat, record in enumerate(records):
        has_opponents = kind is not Kind.BYE and len(sides) > 1
        opponents = tuple(sides[1 - seat]) if has_opponents else ()
        points = sum(count * worth for count, worth in zip(record, rules.points, strict=True))
        own_goals = goals[::-1] if seat else goals
        yield Outing(number, kind, seat, opponents, record, points, own_goals, row)


def _kind_of(row: Row) -> Kind:
    if isinstance(row, Game):
        return Kind.PLAYED
    if row.is_open:
        return Kind.TO_COME
    return Kind.BYE if row.is_bye else Kind.FORFEIT


def _records_in(row: Row, rules: Rules) -> Sequence[Record]:
    """Give each side's wins, draws and losses in a row. In a Swiss, a bare bye is a win."""
    if isinstance(row, Game):
        return records_of(row.score, (), row.count, row.record)
    if row.award:
        return records_awarded(row.award, rules.scoring)
    if row.is_bye and rules.system == SWISS:
        return records_awarded(_FULL_BYE, rules.scoring)
    return NO_RECORD, NO_RECORD


def _goals_in(row: Row) -> Goals:
    """Give the goals of a row's two sides. A forfeit has those that were awarded, as 3-0."""
    if isinstance(row, Game):
        times = 1 if row.record else row.count  # a series has its games for goals already
        return tuple(goals * times for goals in row.goals)
    if row.award and row.award.points and not row.is_bye:
        return row.award.points
    return ()
