"""The ways in which columns tell which of two sides won."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from statistics import median

from elo_xl.cells.vocabulary import cells, plain
from elo_xl.core.model import result_of
from elo_xl.core.outcomes import TO_FIRST, TO_NEITHER
from elo_xl.core.problems import Code, InputError, or_none_if_refused
from elo_xl.core.rules import Rules
from elo_xl.core.rules.rule import named
from elo_xl.values import marks, results
from elo_xl.values.codes import are_ordinary, negatives_in
from elo_xl.values.column import Column, is_points, listed
from elo_xl.values.results import BLANK, DRAWN, LOST, WON, Outcome, adding
from elo_xl.values.score_lines import as_seconds
from elo_xl.values.scoring import count_in

_KICK_OFF = re.compile(r"(1\d|2[0-3]):([0-5][05])")
_FAR_ABOVE = 3  # times the usual sum of points
_IF_POINTS = f"if they are points, set {named('best score')} to highest"
_NEITHER_TICKED = DRAWN.doubted(
    f"has no tick, which was rated as a draw. If it is one, {adding('blank=draw')}; if the game "
    'is to come, "blank=skip"'
)


@dataclass(frozen=True)
class Evidence:
    role: str
    columns: tuple[Column, ...]
    read: Callable[..., Outcome]  # of a cell of each
    label: str
    stated: Mapping[str, Sequence[Column]] = field(default_factory=dict)  # by rule
    word: Column | None = None  # the column whose words decide
    lacks_draws: bool = False  # so that a column of them may stand beside it

    @classmethod
    def of(cls, role: str, rule: str, column: Column, read: Callable[[str], Outcome]) -> "Evidence":
        return cls(role, (column,), read, str(column), {f"{rule} column": [column]}, column)

    def __str__(self) -> str:
        return f"{self.role} {self.label}"

    @cached_property
    def outcomes(self) -> list[Outcome | None]:
        """For the rows of the sample; None where a row cannot be read."""
        rows = list(zip(*(column.cells for column in self.columns), strict=True))
        known = {row: or_none_if_refused(self.read, *row) for row in set(rows)}
        return [known[row] for row in rows]

    @property
    def scores(self) -> list[float | None]:
        return [outcome and outcome.score for outcome in self.outcomes]

    @property
    def has_results(self) -> bool:
        return self.scores.count(None) < len(self.scores) or not self.columns

    @property
    def is_mostly_read(self) -> bool:
        return len(self.scores) - self.scores.count(None) > self.outcomes.count(None)

    @property
    def has_points(self) -> bool:
        has_margins = any(outcome and outcome.margin is not None for outcome in self.outcomes)
        return has_margins or (self.role == "points" and self.has_results)

    def _with(self, more: Sequence[Column], read: Callable[..., Outcome], said: str) -> "Evidence":
        """Whose cells come first."""
        label = f"{self.label} {said}"
        return replace(self, columns=(*more, *self.columns), read=read, label=label)

    def for_other_side(self) -> "Evidence":
        return self._with((), lambda *told: self.read(*told).for_other_side(), "reversed")

    def as_stated(self, rules: Rules) -> "Evidence":
        """Under the rules results and best score. Any cell may say skip."""
        words, is_lowest = results.stated_words(rules), rules.best_score == "lowest"
        if not words and not rules.best_score:
            return self
        in_cells = self._as_marks(rules) if self.role == "points" else self.read
        may_be_blank = self.word if words and not self.has_points else None

        def read(*told: str) -> Outcome:
            for column, cell in zip(self.columns, told, strict=True):
                said = words.get(plain(cell) or results.BLANK_WORD * (column is may_be_blank))
                if said and (column is self.word or said.score is None):
                    return said
            outcome = in_cells(*told)
            by_points = outcome.points and not outcome.has_a_word
            return outcome.for_other_side() if is_lowest and by_points else outcome

        return replace(self, read=read)

    def _as_marks(self, rules: Rules) -> Callable[..., Outcome]:
        """Each side's cell may hold a time, or a word that puts it first or last."""
        mark = marks.as_stated(marks.points, rules)
        has_times = any(column.has_times for column in self.columns)

        def read(*told: str) -> Outcome:
            # Beside plain points, "0=loss" is meant for a column of results.
            may_be_words = has_times or not all(map(is_points, told))
            found = (or_none_if_refused(mark, cell) for cell in told if may_be_words)
            places = [each for each in found if isinstance(each, float)]
            if places[1:] and marks.LAST in map(abs, places):
                return Outcome(result_of(places[1], places[0]))
            return self.read(*(map(as_seconds, told) if rules.best_score else told))

        return read

    def wary_of_codes(self) -> "Evidence":
        """Doubt a negative score, which may mark a game not played, unless such are ordinary."""
        if not self.has_points:
            return self
        rows = zip(self.outcomes, *(column.plain for column in self.columns), strict=True)
        rated = [cell for outcome, *told in rows if outcome and outcome.points for cell in told]
        known_codes = negatives_in(rated)
        if are_ordinary(known_codes):
            return self

        def read(*told: str) -> Outcome:
            outcome = self.read(*told)
            if outcome.score is None or min(outcome.points or [0]) >= 0:
                return outcome
            # All are advised at once, so that they share one warning and one cure.
            codes = negatives_in([*known_codes, *map(plain, told)])
            cure = adding(";".join(f"{code}=skip" for code in codes))
            return outcome.doubted(
                "came with a negative score, which was rated. "
                f"If that marks a game not played, {cure}; {_IF_POINTS}"
            )

        return replace(self, read=read)

    def wary_of_kick_offs(self) -> "Evidence":
        """Doubt a score that may be the time of a game to come."""
        if not self.has_points:
            return self
        rows = zip(self.outcomes, *(column.cells for column in self.columns), strict=True)
        totals = [
            sum(outcome.points)
            for outcome, *told in rows
            if outcome and outcome.points and not _may_be_a_kick_off(outcome.points, told)
        ]
        usual = median(totals or [0])

        def read(*told: str) -> Outcome:
            outcome = self.read(*told)
            points = outcome.points
            if outcome.score is None or not points or not _may_be_a_kick_off(points, told):
                return outcome
            if min(points) >= 10 and sum(points) <= _FAR_ABOVE * usual:
                return outcome
            cause = "looks like a kick-off time, and was rated. Clear such cells"
            return outcome.doubted(f"{cause}; {_IF_POINTS}")

        return replace(self, read=read)

    def turned_if_winner_first(self, main: "Evidence") -> "Evidence":
        """Beside W and L, a first number that is always the higher is the winner's."""
        if not main.columns or len(self.columns) > 1 or not self.has_points:
            return self
        both = list(zip(main.scores, self.scores, strict=True))
        is_turned = both.count((LOST.score, WON.score)) > 1 and (WON.score, WON.score) in both
        if not is_turned or LOST.score in self.scores:
            return self

        def read(*told: str) -> Outcome:
            outcome = self.read(told[-1])
            has_lost = main.read(*told[:-1]).score == LOST.score and outcome.score == WON.score
            return outcome.for_other_side() if has_lost else outcome

        return self._with(main.columns, read, "with the winner's points first")

    def unless_drawn(self, marks: Column | None) -> "Evidence":
        def read(drawn: str, *told: str) -> Outcome:
            return DRAWN if results.yes_or_no(drawn, "draw") else self.read(*told)

        if not marks or not self.lacks_draws:
            return self
        stated = {rule: [*columns, marks] for rule, columns in self.stated.items()}
        # No word decides by itself any longer.
        return replace(self._with([marks], read, f"unless {marks}"), stated=stated, word=None)

    def unless_called_off(self, status: Column, rules: Rules) -> "Evidence":
        stated = results.stated_meanings(rules)

        def read(remark: str, *told: str) -> Outcome:
            if meaning := stated.get(plain(remark)):
                return results.MEANINGS.get(meaning) or self.read(*told)
            if plain(remark) in cells("to come"):
                return results.UNPLAYED
            said = results.in_a_remark(remark)
            if said == results.FORFEIT:
                return results.forfeited(or_none_if_refused(self.read, *told))
            outcome = said if said and said.score is None else self.read(*told)
            if said != DRAWN or outcome.score == DRAWN.score:
                return outcome
            doubt = "has a winner, which was followed, and a draw"
            return outcome.doubted(doubt) if outcome.margin else DRAWN

        return self._with([status], read, f"unless {status}")

    def with_ties(self, ties: Sequence[Column]) -> "Evidence":
        def read(*told: str) -> Outcome:
            drawn = sum(count_in(c, "the number of ties") for c in told[: len(ties)] if c.strip())
            outcome = self.read(*told[len(ties) :])
            outcome = self.read("0", "0") if drawn and outcome == BLANK else outcome
            return outcome._replace(ties=drawn)

        return self._with(ties, read, f"with ties {listed(ties)}") if ties else self


NO_RESULTS = Evidence("result", (), lambda: BLANK, "")


def _may_be_a_kick_off(points: tuple[float, float], told: Sequence[str]) -> bool:
    """Tell whether the whole score is a cell such as 15:00. One set among others is not."""
    for time in filter(None, (_KICK_OFF.fullmatch(cell.strip()) for cell in told)):
        hour, minute = map(int, time.groups())
        # A long tie-break ends two points apart, as in 12:10, but 17:15 is likelier a time.
        is_a_tie_break = abs(hour - minute) == 2 and minute % 15 != 0
        if {hour, minute} == set(points) and not is_a_tie_break:
            return True
    return False


def judge(evidence: Sequence[Evidence], told: Sequence[str], needs_points: bool) -> Outcome:
    """By the first evidence, checked against any second."""
    main, check = evidence[0], [*evidence, NO_RESULTS][1]
    outcome = main.read(*told[: len(main.columns)])
    is_blank = outcome.unrated == BLANK.unrated
    try:
        second = check.read(*told[len(main.columns) :])
    except InputError:
        if is_blank or (needs_points and outcome.margin is None):
            raise
        return outcome
    if is_blank and second.score is not None:
        return second.doubted(f"is blank, so the {check} decided", Code.CONTRADICTION)
    if second.unrated == BLANK.unrated or second == _NEITHER_TICKED:
        return outcome
    if second == results.MEANINGS["skip"] and negatives_in(map(plain, told)):
        return second
    if outcome.is_forfeit or second.is_forfeit:
        return results.forfeited(outcome, second)
    if outcome.margin is None:
        outcome = outcome._replace(margin=second.margin, points=second.points, ties=second.ties)
    if second.doubt:  # a player who was ahead may well retire
        return outcome._replace(
            doubt=None if second.doubt.text == results.RETIRED else second.doubt
        )
    if outcome.score not in (None, second.score):
        return outcome.doubted(f"was followed, but the {check} contradicts it", Code.CONTRADICTION)
    return outcome


def from_two_cells(own: Column, other: Column) -> Evidence:
    stated = {"score column": [own], "opponent score column": [other]}
    return Evidence("points", (own, other), results.in_two_cells, listed([own, other]), stated)


def from_sets(sets: list[tuple[Column, ...]], has_decider: bool) -> Evidence:
    def of(scores: list[str]) -> Outcome:
        played = [re.sub(r"(?<=\d) ?[-/] ?(?=\d)", "-", one) for one in scores if one.strip("-")]
        return results.in_one_cell(" ".join(played), {})

    def read(*told: str) -> Outcome:
        rest = (cell.strip().removesuffix(".0") for cell in told)  # as pandas saves one with gaps
        scores = ["-".join(next(rest) for _ in columns) for columns in sets]
        is_decided = has_decider and of(scores[:-1]).score != DRAWN.score
        return of(scores[:-1] if is_decided else scores)

    columns = tuple(column for each in sets for column in each)
    own, other = [each[0] for each in sets], [column for each in sets for column in each[1:]]
    stated = {"score column": own, "opponent score column": other}
    return Evidence("sets", columns, read, listed(columns), stated)


def from_flags(
    won: Column | None,
    lost: Column | None,
    has_draws: bool,
    letters: Mapping[str, Outcome],
    blank: Outcome | None,
) -> Evidence:
    """Columns of yes and no, of which there is at least one. `blank` is stated for no tick."""
    columns = tuple(filter(None, (won, lost)))
    if not won or not lost:
        return replace(_from_one_flag(columns[0], bool(won), letters, blank), lacks_draws=True)
    if any(column.is_numbers and column.keys - {"0", "1"} for column in columns):
        return replace(from_two_cells(won, lost), lacks_draws=True)

    def read(*told: str) -> Outcome:
        marks = ["" if plain(cell) == "-" else cell.strip() for cell in told]
        has_won, has_lost = map(results.yes_or_no, marks, map(str, columns))
        if has_won and has_lost:
            raise InputError(f"both {won} and {lost} are marked; clear one", Code.BAD_RESULT)
        if has_won or has_lost:
            return WON if has_won else LOST
        if blank or has_draws or not all(marks):
            return blank or BLANK
        return DRAWN if won.is_numbers else _NEITHER_TICKED  # as check boxes are before a game

    stated = {"score column": columns}
    return Evidence("result", columns, read, listed(columns), stated, lacks_draws=True)


def _from_one_flag(
    column: Column, is_won: bool, letters: Mapping[str, Outcome], blank: Outcome | None
) -> Evidence:
    words = {**letters, **{w: WON if yes else LOST for w, yes in results.YES_OR_NO.items()}}
    if column.is_ticks:
        meant = "loss" if is_won else "win"
        doubt = f"has no tick, which was taken for a game to come. If it is a {meant} for the first"
        doubt += f' side, {adding(f"blank={meant}")}; if not, "blank=skip"'
        unticked = blank or BLANK.doubted(doubt)
        words |= dict.fromkeys(["", "-"], unticked if is_won else unticked.for_other_side())
    flag = Evidence.of("result", "score", column, partial(results.in_one_cell, sides=words))
    return flag if is_won else flag.for_other_side()


def from_order_of_names(beside: Evidence | None) -> Evidence:
    """Winner and Loser cannot say "draw" or "forfeit", so a result beside them may."""
    if not beside:
        return Evidence("winner", (), lambda: WON, "first")

    def read(*told: str) -> Outcome:
        result = or_none_if_refused(beside.read, *told)
        said = result, results.WORDS.get(plain(told[0]))
        if DRAWN in said:
            return DRAWN
        if any(each and each.is_forfeit for each in said):
            return results.forfeited(result if result and result.award == TO_NEITHER else WON)
        if results.UNPLAYED in said:
            return results.UNPLAYED
        return results.BYE._replace(award=TO_FIRST) if results.BYE in said else WON

    word = None if beside.has_points else beside.word
    return Evidence("winner", beside.columns, read, "first", word=word)
