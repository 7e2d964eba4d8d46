"""What the shapes share in turning a row into a game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any, NamedTuple

from elo_xl.core.games import Side
from elo_xl.core.outcomes import Award
from elo_xl.core.players import names
from elo_xl.core.problems import Code, InputError, quoted
from elo_xl.core.rules import Rules
from elo_xl.logs.scan.batch import Batch, Fact
from elo_xl.logs.scan.players import Players
from elo_xl.values import results
from elo_xl.values.marks import LAST, Mark
from elo_xl.values.scoring import NO_GAMES, fields_for, scored

PLACEHOLDER = "placeholder for a name"


class Found(NamedTuple):
    """What a row turned out to be: a game's values, or the reason why it is not rated."""

    values: Sequence[object] = ()
    doubt: results.Doubt | None = None
    unrated: str = ""
    written: Sequence[Sequence[str]] = ()
    award: Award | None = None


class RowReader(ABC):
    has_teams = False
    blank_beside_a_mark: Sequence[Mark] = ()

    def __init__(self, rules: Rules, players: Players) -> None:
        self.rules, self.players, self.worth = rules, players, fields_for(rules)
        self.fields = ["first", "second", "others", "places", *self.worth]  # of a Game
        self.labels: Mapping[str, Fact] = {}

    def read_plain(self, batch: Batch) -> tuple[list[Sequence[Any]], set[int]]:
        """A column for each field, and the positions of the rows that `read` must fill in."""
        return [[None] * batch.size for _ in self.fields], set(range(batch.size))

    @abstractmethod
    def read(self, cells: list[str], has_placeholder: bool) -> Found: ...

    def why_unrated(self, marks: Sequence[Mark]) -> str:
        """Empty if any side has a mark. One "postponed" speaks for the blanks beside it."""
        reasons = [mark for mark in marks if isinstance(mark, str)]
        if len(reasons) == len(marks):
            return min(reasons, key=results.BLANK.unrated.__eq__, default=results.BLANK.unrated)
        return NO_GAMES * (self.rules.scoring == "each" and len(marks) == 2 and not any(marks))

    def finished(self, sides: Sequence[Side], places: Sequence[Any]) -> list[object]:
        """The values of a game of any number of sides."""
        everyone, others = [*chain(*sides)], tuple(sides[2:])
        self.players.refuse_repeats(everyone)
        self.has_teams |= len(everyone) > len(sides)
        # Points, wherever a rule asks for them. Where the lowest wins, they count for the other.
        points = places[1::-1] if self.rules.best_score == "lowest" else (-places[0], -places[1])
        if (self.rules.margin or self.rules.scoring != "result") and LAST in map(abs, points):
            raise InputError("the rules margin and scoring need both sides' points; add them")
        worth = scored(results.compared(*points), "result" if others else self.rules.scoring)
        told = [getattr(worth, field) for field in self.worth]
        return [sides[0], sides[1], others, tuple(places) if others else (), *told]


def lacking_names(seated: Sequence[str], told: Sequence[str], cause: str = "") -> str:
    """Why a row with too few players is not rated, unless it is a bad one."""
    said = [*map(names.key, told)]
    if not any(seated) and not any(said):
        return "no players"
    if names.BYE in (*map(str.lower, seated), *said):
        return results.BYE.unrated
    beside = "".join(f" beside {quoted(name)}" for name in [*filter(None, seated)][:1])
    raise InputError(f"{cause}a name is missing{beside}; type it, or BYE for a bye", Code.NO_NAME)
