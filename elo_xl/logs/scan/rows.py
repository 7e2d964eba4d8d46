"""What the shapes share in turning a row into a game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any, NamedTuple

from elo_xl.core.cures import Mend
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

    values: Sequence[object] = ()  # one for each of the reader's fields
    doubt: results.Doubt | None = None
    unrated: str = ""
    written: Sequence[Sequence[str]] = ()  # the names of each side, if it is not rated
    award: Award | None = None


class RowReader(ABC):
    """Reads the rows of one shape of log: the plain ones a batch at a time, the rest one by one."""

    has_teams = False
    blank_beside_a_mark: Sequence[Mark] = ()  # the mark of a blank where others have one, if any

    def __init__(self, rules: Rules, players: Players) -> None:
        self.rules = rules
        self.players = players
        self.outcome_fields = fields_for(rules, players.reads_schedule)
        self.fields = ["first", "second", "others", "places", *self.outcome_fields]  # of a Game
        self.labels: Mapping[str, Fact] = {}  # which say what game a player's row belongs to

    def read_plain(self, batch: Batch) -> tuple[list[Sequence[Any]], set[int]]:
        """Read the ordinary rows of a batch all at once, and give a column for each of `fields`.

        Give also the positions of the other rows, which `read` must take one by one. Here, that is
        all.
        """
        return [[None] * batch.size for _ in self.fields], set(range(batch.size))

    @abstractmethod
    def read(self, cells: list[str], has_placeholder: bool) -> Found:
        """Read one row, or refuse it. With a placeholder for a name, as TBD, it is not rated."""

    def why_unrated(self, marks: Sequence[Mark]) -> str:
        """Give the reason why a game is not rated, or an empty text if it is.

        `marks` has each side's result as a number, or a text that says why there is none.
        """
        reasons = [mark for mark in marks if isinstance(mark, str)]
        if len(reasons) == len(marks):
            # One "postponed" speaks for the blanks beside it.
            blank = results.BLANK.unrated
            return next((reason for reason in reasons if reason != blank), blank)
        is_nil_all = len(marks) == 2 and not any(marks)
        return NO_GAMES if is_nil_all and self.rules.scoring == "each" else ""

    def finished(self, sides: Sequence[Side], marks: Sequence[Any]) -> list[object]:
        """Give a played game's values for `fields`: its sides, their places and its outcome.

        `marks` has each side's result as a number, of which lower is better. Refuse a player who is
        in the game twice.
        """
        everyone = list(chain(*sides))
        self.players.refuse_repeats(everyone)
        if len(everyone) > len(sides):
            self.has_teams = True
        others = tuple(sides[2:])
        scoring = "result" if others else self.rules.scoring
        outcome = scored(results.compared(*self._points(marks)), scoring)
        places = tuple(marks) if others else ()
        outcome_values = [getattr(outcome, field) for field in self.outcome_fields]
        return [sides[0], sides[1], others, places, *outcome_values]

    def _points(self, marks: Sequence[float]) -> tuple[float, float]:
        """Give the points of the first two sides, of which more are better.

        `marks` are their results, of which lower is better. Refuse a side with no points, as after
        DNF, if the rules need them.
        """
        if self.rules.best_score == "lowest":  # each side's points count for the other
            points = marks[1], marks[0]
        else:
            points = -marks[0], -marks[1]
        needs_points = self.rules.margin or self.rules.scoring != "result"
        if needs_points and LAST in map(abs, points):
            cause = "the rules margin and scoring need both sides' points"
            raise InputError(cause, cures=[Mend("add them")])
        return points


def lacking_names(
    written_names: Sequence[str], result_cells: Sequence[str], preface: str = ""
) -> str:
    """Give the reason why a row with too few players is not rated: it is empty, or a bye.

    Otherwise refuse it, with a message that starts with `preface`. `written_names` has its names,
    blank ones too.
    """
    result_keys = [names.key(cell) for cell in result_cells]
    if not any(written_names) and not any(result_keys):
        return "no players"
    if names.BYE in result_keys or names.BYE in map(str.lower, written_names):
        return results.BYE.unrated
    cause = f"{preface}a name is missing"
    if present := next(filter(None, written_names), ""):
        cause += f" beside {quoted(present)}"
    raise InputError(cause, Code.NO_NAME, cures=[Mend("type it, or BYE for a bye")])
