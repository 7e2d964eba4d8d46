"""Columns that tell which of two sides won, and how one such reading is checked by another."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from elo_xl.cells.vocabulary import plain
from elo_xl.core.problems import Code, InputError, or_none_if_refused
from elo_xl.values import results
from elo_xl.values.codes import negatives_in
from elo_xl.values.column import Column
from elo_xl.values.results import BLANK, DRAWN, Outcome, add_meaning

NEITHER_TICKED = DRAWN.doubted(
    "has no tick, which was rated as a draw",
    cures=[
        add_meaning("blank=draw", when="if it is one"),
        add_meaning("blank=skip", when="if the game is to come"),
    ],
)


@dataclass(frozen=True)
class Evidence:
    """Some columns, and a way to read the first side's result from them."""

    role: str  # "result", "winner", "points" or "sets"
    columns: tuple[Column, ...]
    read: Callable[..., Outcome]  # takes a cell of each column
    label: str  # names the columns in a message
    stated: Mapping[str, Sequence[Column]] = field(default_factory=dict)  # by the rule to name them
    word: Column | None = None  # the column whose words decide
    lacks_draws: bool = False  # so that a column of draws may stand beside it
    is_reversed: bool = False  # its columns tell the second side's result

    @classmethod
    def of(cls, role: str, rule: str, column: Column, read: Callable[[str], Outcome]) -> "Evidence":
        """Make a reading of results from one column, whose cells `read` turns into outcomes.

        `rule` is "score" if the user would name the column in the rule "score column", and so on.
        """
        return cls(role, (column,), read, str(column), {f"{rule} column": [column]}, column)

    def __str__(self) -> str:
        return f"{self.role} {self.label}"

    @cached_property
    def outcomes(self) -> list[Outcome | None]:
        """The outcome of each of the log's first rows, or None where it cannot be read."""
        rows = list(zip(*(column.cells for column in self.columns), strict=True))
        known = {row: or_none_if_refused(self.read, *row) for row in set(rows)}
        return [known[row] for row in rows]

    @property
    def scores(self) -> list[float | None]:
        """The first side's score in each of the log's first rows, or None where there is none."""
        return [outcome.score if outcome else None for outcome in self.outcomes]

    @property
    def has_results(self) -> bool:
        """Whether any of the log's first rows has a score.

        A reading with no columns counts as having one, as when the winner is simply named first.
        """
        return not self.columns or any(score is not None for score in self.scores)

    @property
    def is_mostly_read(self) -> bool:
        """Whether, of the log's first rows, more have a score than cannot be read."""
        scored = sum(score is not None for score in self.scores)
        return scored > self.outcomes.count(None)

    @property
    def has_points(self) -> bool:
        """Whether the columns give each side's points, and not only who won."""
        has_margins = any(outcome and outcome.margin is not None for outcome in self.outcomes)
        return has_margins or (self.role == "points" and self.has_results)

    def extended(
        self, columns: Sequence[Column], read: Callable[..., Outcome], remark: str
    ) -> "Evidence":
        """Give a copy that also uses these columns, with a new `read` that takes their cells first.

        `remark` is added to the label by which messages name it.
        """
        label = f"{self.label} {remark}"
        return replace(self, columns=(*columns, *self.columns), read=read, label=label)

    def for_other_side(self) -> "Evidence":
        """Give a copy that reverses each result, for columns that tell how the second side did."""
        turned = self.extended((), lambda *cells: self.read(*cells).for_other_side(), "reversed")
        return replace(turned, is_reversed=True)


NO_RESULTS = Evidence("result", (), lambda: BLANK, "")


def judge(evidence: Sequence[Evidence], cells: Sequence[str], needs_points: bool) -> Outcome:
    """Give a row's result by the first way of reading it in `evidence`, checked by any second.

    The `cells` are those of the first's columns, and then those of the second's. A cell that cannot
    be read is refused, but one of the second's only if the first is blank, or lacks points that are
    needed.
    """
    main = evidence[0]
    check = evidence[1] if len(evidence) > 1 else NO_RESULTS
    outcome = main.read(*cells[: len(main.columns)])
    is_blank = outcome.unrated == BLANK.unrated
    try:
        second = check.read(*cells[len(main.columns) :])
    except InputError:
        if is_blank or (needs_points and outcome.margin is None):
            raise
        return outcome
    if is_blank and second.score is not None:
        return second.doubted(f"is blank, so the {check} decided", Code.CONTRADICTION)
    if second.unrated == BLANK.unrated or second == NEITHER_TICKED:
        return outcome
    if second == results.MEANINGS["skip"] and negatives_in(map(plain, cells)):
        return second
    return _reconciled(outcome, second, check)


def _reconciled(outcome: Outcome, second: Outcome, check: Evidence) -> Outcome:
    """Merge two readings of a row's result: `outcome` decides, and `second` is from `check`.

    The second may add a forfeit, the points or a warning, and is warned of if it contradicts the
    first.
    """
    if outcome.is_forfeit or second.is_forfeit:
        return results.forfeited(outcome, second)
    if outcome.margin is None:
        outcome = outcome._replace(margin=second.margin, points=second.points, ties=second.ties)
    if second.doubt:
        # A player who was ahead may well retire, and the first evidence has settled who won.
        is_retirement = second.doubt == results.RETIRED
        return outcome._replace(doubt=None if is_retirement else second.doubt)
    if outcome.score not in (None, second.score):
        return outcome.doubted(f"was followed, but the {check} contradicts it", Code.CONTRADICTION)
    return outcome
