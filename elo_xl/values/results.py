"""Results as people write them, to the first side's score."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from elo_xl.cells import vocabulary
from elo_xl.cells.table import refuse_broken
from elo_xl.cells.vocabulary import cells, either, plain
from elo_xl.core.cures import ChangeRule, Cure, SetRule
from elo_xl.core.games import Record
from elo_xl.core.model import DRAW, LOSS, WIN, result_of
from elo_xl.core.numbers import as_compared, number_from_text
from elo_xl.core.outcomes import TO_NEITHER, Award
from elo_xl.core.players import names
from elo_xl.core.problems import Code, InputError, or_none_if_refused, quoted
from elo_xl.core.rules import Rules
from elo_xl.core.rules.rule import named
from elo_xl.values import awards
from elo_xl.values.score_lines import ScoreLine, is_time, points_in, score_line


@dataclass(frozen=True)
class Doubt:
    """What the user should check in a row that was rated."""

    code: Code
    text: str
    cures: tuple[Cure, ...] = ()

    def __iter__(self) -> Iterator[Any]:  # TRANSITIONAL
        return iter((self.code, self.text))


class Outcome(NamedTuple):
    score: float | None
    margin: float | None = None
    unrated: str = ""
    points: tuple[float, float] | None = None  # of the first side and the second
    doubt: Doubt | None = None
    ties: int = 0  # drawn games, counted beside the points
    count: int = 1  # type: ignore[assignment]  # the games that it stands for
    record: Record | None = None
    has_a_word: bool = False  # that says who won, whatever the points
    award: Award | None = None  # of a forfeit or a bye, if the log says who gets the points

    @property
    def is_forfeit(self) -> bool:
        return self.unrated == FORFEIT.unrated

    def doubted(
        self, text: str, code: Code = Code.DOUBTFUL_RESULT, cures: Sequence[Cure] = ()
    ) -> "Outcome":
        return self._replace(doubt=Doubt(code, text, tuple(cures)))

    def for_other_side(self) -> "Outcome":
        return self._replace(
            score=None if self.score is None else WIN - self.score,
            points=self.points and (self.points[1], self.points[0]),
            award=self.award and self.award.for_other_side(),
        )


WON, DRAWN, LOST = Outcome(WIN), Outcome(DRAW), Outcome(LOSS)
BLANK = Outcome(None, unrated="no result")
UNPLAYED = Outcome(None, unrated="not played")
FORFEIT = Outcome(None, unrated="forfeit")
BYE = Outcome(None, unrated="bye")
UNSETTLED = Outcome(None, unrated="a letter with two meanings")
NO_OUTCOMES = (BLANK, UNPLAYED, FORFEIT, BYE)

MEANINGS = {"win": WON, "draw": DRAWN, "loss": LOST, "skip": Outcome(None, unrated="skipped")}
BLANK_WORD = "blank"  # for an empty cell, in the rule results
FEWEST_WIN = SetRule("best score", "lowest", when="if the fewest points win")
IF_FEWEST = f"if the fewest points win, set {named('best score')} to lowest"
IF_TIMES = f"for times set {named('best score')} to lowest, or to highest"
_REMARK_AFTER = (
    "has a {} after the score, and only the score was read. To settle it, write W, D or L before it"
)
RETIRED = _REMARK_AFTER.format("retirement")


def _words(language: str | None) -> dict[str, Outcome]:
    concepts = {"win": WON, "draw": DRAWN, "draw sign": DRAWN, "loss": LOST, "blank": BLANK}
    concepts |= dict.fromkeys(["called off", "unplayed sign"], UNPLAYED)
    concepts |= dict.fromkeys(["forfeit", "forfeit sign"], FORFEIT)
    found = {w: o for c, o in concepts.items() for w in vocabulary.spellings("cell", c, language)}
    return {**found, "": BLANK, **dict.fromkeys(cells("bye", language=language), BYE)}


WORDS, LEAGUE_WORDS = _words(None), _words("league")
YES_OR_NO = dict.fromkeys(cells("yes", "true"), True) | dict.fromkeys(cells("no", "false"), False)

_FORFEITED = re.compile(
    rf".*\b{either('forfeit', 'forfeited by')}\b.*"
    r"|[01]f? ?- ?[01] ?\(?f\)?|[01]f-[01]|-{1,2}[+-]{1,2}|\+--"
)
_TIE = re.compile(rf"{either('draw with a remark')}\b(?!.*\b{either('undoes a draw')}).*")
_REMARK = re.compile(
    rf"(?:{either('remark filler')} ){{0,5}}({either('called off', 'forfeit', 'draw')})"
    rf"\b(?![- ]?{either('undoes a remark')})"
)
_SHOOT_OUT = re.compile(rf"\b{either('shoot out')}\b|\dp")
_CONVERTED = re.compile(r"\d+[-/.]\d+[-/.]\d+( .*)?|\d+:\d\d:\d\d.*|[34]\d{4}")
_DAY_AND_MONTH = re.compile(r"(?:\d+[-. ]+)?([^\W\d]+)(?:[- ]\d+)?")
_BETWEEN_NAMES = re.compile(f" ?[&/+,;] ?| {either('and')} ")


def add_meaning(meaning: str, when: str = "") -> Cure:
    """Give the cure that adds a meaning, as "DNS=skip", to what the rule results already says."""
    return ChangeRule(f'add "{meaning}" to', "results", when=when)


def adding(meaning: str) -> str:
    """As advice, which must not drop what the rule already says."""
    return f'add "{meaning}" to {named("results")}'


def stated_meanings(rules: Rules) -> dict[str, str]:
    parts = (each.rpartition("=") for each in rules.results)
    return {plain(word): meaning.strip().lower() for word, _, meaning in parts}


def stated_words(rules: Rules) -> dict[str, Outcome]:
    parts = stated_meanings(rules).items()
    return {word: MEANINGS[said] for word, said in parts if said in MEANINGS}


def by_word(text: str) -> Outcome:
    """Only what a live league of format 1 understands."""
    refuse_broken(text)
    if (outcome := LEAGUE_WORDS.get(names.key(text))) is None:
        raise unknown(text)
    return with_award(outcome, text, {})


def forfeited(*results: Outcome | None) -> Outcome:
    """Give a forfeit with the award of the first of these results that says who gets it."""
    for result in filter(None, results):
        if result.award:
            return FORFEIT._replace(award=result.award)
        # A level score beside a forfeit, such as 0-0, only fills the cell.
        if result.score is not None and result.score != DRAW:
            return FORFEIT._replace(award=Award(result.score, WIN - result.score, result.points))
    return FORFEIT


def with_award(outcome: Outcome, text: str, sides: Mapping[str, Outcome]) -> Outcome:
    """Add to a forfeit who won it, if its cell says so, as +/-, "3-0 w/o" and "W ff" do."""
    if not outcome.is_forfeit:
        return outcome
    word = plain(text)
    if award := awards.by_signs(word):
        return FORFEIT._replace(award=award)
    rest = awards.without_the_forfeit(word)
    is_a_side = rest in sides and len(rest) > 1
    if is_a_side and not awards.names_the_winner(word):
        return FORFEIT
    result = or_none_if_refused(_as_written, rest, sides)
    if result and result.points == (0, 0):
        return FORFEIT._replace(award=TO_NEITHER)
    return forfeited(result)


def award_of_bye(result: Outcome | None) -> Award | None:
    """Give what a bye is worth, from the result that its row has, if any."""
    if not result or result.score is None:
        return result.award if result else None
    if result.points and sum(result.points) < WIN:  # ½-0 is no win, and 0-0 is no draw
        return Award(*result.points)
    return Award(result.score, WIN - result.score, result.points)


def in_one_cell(text: str, sides: Mapping[str, Outcome]) -> Outcome:
    """`sides` holds the words that, in this column, name a side or mean something special."""
    return with_award(_as_written(text, sides), text, sides)


def _as_written(text: str, sides: Mapping[str, Outcome]) -> Outcome:
    refuse_broken(text)
    word = plain(text)
    if (outcome := sides.get(word)) is not None:
        return _settled(outcome, text)
    number = number_from_text(word)
    if number is not None and as_compared(number) in (LOSS, DRAW, WIN):
        return Outcome(as_compared(number))
    if _FORFEITED.fullmatch(word):
        return FORFEIT
    outcome = _from_points(word, sides) or WORDS.get(word) or WORDS.get(word.replace(" ", ""))
    if outcome is None and not _TIE.fullmatch(word.replace("(", " (")):
        raise unknown(text)
    return outcome or DRAWN


def as_a_share(text: str, sides: Mapping[str, Outcome]) -> Outcome:
    """Like `in_one_cell`, but 0.7 and 70% are that part of one point."""
    word = plain(text)
    number = None if word in sides else number_from_text(word.removesuffix("%").strip())
    if number is None:
        return in_one_cell(text, sides)
    share = number / 100 if word.endswith("%") else number
    if not LOSS <= share <= WIN:
        cure = "write a fraction from 0 to 1, or both sides' points"
        raise InputError(f"the share {quoted(text)} is out of range; {cure}", Code.BAD_RESULT)
    return Outcome(share) if share in (LOSS, DRAW, WIN) else compared(share, WIN - share)


def winner(text: str, sides: Mapping[str, Outcome]) -> Outcome:
    """Like `in_one_cell`, but a bare "win" or 0 does not say whose."""
    outcome = in_one_cell(text, sides)
    if plain(text) not in sides and outcome in (WON, LOST):
        raise unknown(text)
    return outcome


def winner_by_name(
    text: str,
    teams: Sequence[Sequence[str]],
    sides: Mapping[str, Outcome],
    keys_in: Callable[[str], set[str]],
) -> Outcome:
    """A team goes by one member, or by all of them in any order."""
    refuse_broken(text)
    if named_side := _side_named(text, teams, keys_in):
        return named_side
    if said := or_none_if_refused(winner, text, sides):
        if said == FORFEIT and awards.names_the_winner(plain(text)):
            name = awards.without_the_forfeit(names.key(text))
            named_side = _side_named(name, teams, keys_in)
            return forfeited(named_side)
        return said
    cause = f"the winner {quoted(text)} is neither side of this game; write one of them, or draw"
    raise InputError(cause, rule="results")


def _side_named(
    text: str, teams: Sequence[Sequence[str]], keys_in: Callable[[str], set[str]]
) -> Outcome | None:
    """Give WON if the text names the first team, and LOST if it names the second."""
    as_a_whole = keys_in(text)
    one_by_one = set().union(*map(keys_in, _BETWEEN_NAMES.split(names.key(text))))
    for team, outcome in zip(teams, (WON, LOST), strict=True):
        members = set().union(*map(keys_in, team))
        if as_a_whole and (as_a_whole <= members or one_by_one == members):
            return outcome
    return None


def in_two_cells(own: str, other: str) -> Outcome:
    refuse_broken(own)
    refuse_broken(other)
    points = points_in(own), points_in(other)
    if points[0] is not None and points[1] is not None:
        return compared(points[0], points[1])
    words = [WORDS.get(plain(text)) for text in (own, other)]
    if FORFEIT in words:
        return FORFEIT._replace(award=awards.in_two_cells(own, other))
    for outcome in (BYE, UNPLAYED):
        if outcome in words:
            return outcome
    if words == [BLANK, BLANK] or {plain(own), plain(other)} == {"p"}:
        return BLANK
    are_times = is_time(own) and is_time(other)
    cure = f"write two numbers, or {IF_TIMES if are_times else 'leave both blank'}"
    raise InputError(f"the points are {quoted(own)} and {quoted(other)}; {cure}")


def yes_or_no(text: str, what: str) -> bool:
    refuse_broken(text)
    answer = YES_OR_NO.get(plain(text).removesuffix(".0") or "no")
    if answer is None:
        raise InputError(f"{what} is {quoted(text)}; write TRUE or FALSE, or 1 or 0")
    return answer


def in_a_remark(text: str) -> Outcome | None:
    """What a note or a status says, if that is a draw or that there was no game."""
    match = _REMARK.match(plain(text[:80]))
    return WORDS[match[1]] if match else None


def _settled(outcome: Outcome, text: str) -> Outcome:
    if outcome == UNSETTLED:
        cause = f"the result {quoted(text)} means different things in different languages"
        raise InputError(f"{cause}; say which with {named('results')}", Code.BAD_RESULT, "results")
    return outcome


def compared(own: float, other: float) -> Outcome:
    return Outcome(result_of(own, other), min(abs(own - other), 1e300), points=(own, other))


def _from_points(word: str, sides: Mapping[str, Outcome]) -> Outcome | None:
    if not (line := score_line(word)):
        return None
    outcome = compared(line.own, line.other)
    after = line.after.replace(".", "")
    before, behind = (
        (sides.get(part) or WORDS.get(part)) if part[:1].isalpha() else None
        for part in (line.before, after)
    )
    if line.before and (not before or before.score is None):
        return _settled(UNSETTLED, word) if before == UNSETTLED else None
    if behind and behind.score is None and len(after) > 2:
        return behind
    if said := before or (behind if behind and behind.score is not None else None):
        # "L 3-1" has the winner's points first.
        is_turned = said.score == outcome.for_other_side().score
        outcome = outcome.for_other_side() if is_turned else outcome
        return outcome._replace(score=said.score, has_a_word=True)
    return _despite_remark(outcome, line, after)


def _despite_remark(outcome: Outcome, line: ScoreLine, after: str) -> Outcome | None:
    remarks, inner = set(re.findall(r"[^\W\d]+", after)), score_line(after)
    # A half-time score is never above the final one.
    if _SHOOT_OUT.search(after) or (inner and min(inner[:2]) > line.own == line.other > 0):
        return None if line.own == line.other else outcome  # only the user knows if that is a win
    if remarks <= cells("extra time") or after in cells("extra time"):
        return outcome
    is_retired = not remarks.isdisjoint(cells("retired"))
    return outcome.doubted(RETIRED if is_retired else _REMARK_AFTER.format("remark"))


def unknown(text: str, forms: str = "1, 0.5 or 0, or W, D or L") -> InputError:
    dated = _DAY_AND_MONTH.fullmatch(plain(text))
    has_month = dated and dated[1] != dated[0] and dated[1] in vocabulary.numbers("month")
    if has_month or _CONVERTED.fullmatch(plain(text)):
        return InputError(
            f"the result {quoted(text)} is a date or time, which is what Excel makes of a score "
            "such as 4-3; format the column as Text and type it again",
            Code.BAD_RESULT,
        )
    cause = f"the result {quoted(text)} is not known"
    return InputError(f"{cause}; write {forms}", Code.BAD_RESULT, "results")
