"""A log once it is read: its games, and all that there is to say about them."""

from collections import Counter
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from operator import attrgetter
from typing import TYPE_CHECKING

from elo_xl.core.cures import Voice
from elo_xl.core.games import Games
from elo_xl.core.moments import UNDATED
from elo_xl.core.outcomes import Award, Status
from elo_xl.core.problems import Code, Problem, as_warning, counted, listed_rows
from elo_xl.logs import in_words
from elo_xl.logs.assumptions import Assumptions
from elo_xl.logs.layout.layout import Layout
from elo_xl.values import called_off, results
from elo_xl.values.times.dates import Proof

if TYPE_CHECKING:
    from elo_xl.core.competition.placeholders import Placeholder

# What a Game and an Unrated both know of their row.
SHARED_FACTS = ("moment", "neutral", "season", "group", "competition", "round", "number")

# The notices that share a line of the summary.
_OF_ORDER = {Code.ORDER}
_OF_ROWS_LEFT_OUT = {Code.NOT_RATED, Code.RATED_ONCE}
_NOTICES = {code for code in Code if code.is_notice}
_OF_ANYTHING_ELSE = _NOTICES - _OF_ORDER - _OF_ROWS_LEFT_OUT


@dataclass(frozen=True, slots=True)
class Unrated:
    """A row that changed no rating, and why."""

    row: int
    kind: str  # a few words by which such rows are counted, as "bye" or "bad row"
    problem: Problem | None = None  # what is wrong with a bad row
    sides: Sequence[Sequence[str]] = ()  # the names as written, blank ones too
    moment: int = UNDATED
    log: str = ""  # its file, where there are several
    status: Status | None = None  # None for a row that lists no game, or a bad one
    award: Award | None = None  # of a forfeit or a bye, if the log says who gets the points
    remark: str = ""  # the word by which it is postponed or off
    has_placeholder: bool = False
    score: float | None = None  # the first side's, if it was played after the day of the rule as of
    fault: Problem | None = None  # which would make it a bad row once it is played
    # As in a Game.
    neutral: bool = False
    season: int = 0
    group: str = ""
    competition: str | None = None
    round: str = ""
    number: str = ""

    @classmethod
    def not_played(
        cls,
        row: int,
        kind: str,
        sides: Sequence[Sequence[str]],
        remarks: Iterable[str],
        award: Award | None,
    ) -> "Unrated":
        """Describe a row that names its sides but has no game to rate, and work out its status.

        `kind` is why it is not rated, such as "bye". `remarks` are its texts that may call the game
        off, such as "postponed". `award` says who gets the points of a forfeit or a bye.
        """
        if kind in (results.FORFEIT.unrated, results.BYE.unrated):
            return cls(row, kind, sides=sides, status=Status.AWARDED, award=award)
        if kind in (results.BLANK.unrated, results.UNPLAYED.unrated):
            status, remark = called_off.status_in(remarks)
            return cls(row, kind, sides=sides, status=status, remark=remark)
        return cls(row, kind, sides=sides)

    @property
    def is_bad(self) -> bool:
        """Whether it could not be read."""
        return self.problem is not None

    @property
    def code(self) -> Code:
        return self.problem.code if self.problem else Code.NOT_RATED

    @property
    def reason(self) -> str:
        """Why it was not rated. For a bad row, that is its cause and its cure."""
        return self.problem.text if self.problem else self.kind

    @property
    def of_log(self) -> str:
        """The words that name its log after its row, where there are several logs."""
        return f" of {self.log}" if self.log else ""

    @property
    def note(self) -> str:
        """The reason, after its log's name where there are several logs."""
        return f"{self.log}: {self.reason}" if self.log else self.reason

    def in_voice(self, voice: Voice) -> "Unrated":
        """Give the same row, with any advice worded for where the user is, as Excel or a shell."""
        if not self.problem:
            return self
        return replace(self, problem=self.problem.in_voice(voice))


@dataclass(frozen=True)
class Timing:
    """What it takes to merge a log's dates with those of others."""

    zone: int = 0  # the seconds by which all of its times are ahead of UTC
    unsure_date: str = ""  # one that could have the month first
    month_first: Mapping[int, int] = field(default_factory=dict)  # by row, how much later that is
    proof: Proof | None = None  # of whether the day or the month comes first

    @property
    def may_be_misread(self) -> bool:
        """Whether the dates could have the day or the month first, and none of them says which."""
        return bool(self.unsure_date) and not self.proof


@dataclass(frozen=True)
class Reading:
    """A log's games, the rows that were not rated, and what there is to say about them."""

    games: Games  # in the order of rating
    unrated: Sequence[Unrated]
    problems: Sequence[Problem]
    columns_used: str
    assumed: Assumptions = field(default_factory=Assumptions)
    logs: Sequence[str] = ()  # where there are several
    layout: Layout | None = None  # where there is one
    name: str = ""  # a league's
    timing: Timing = field(default_factory=Timing)
    needs_order: bool = True  # a fit does not, and reads no dates
    # By log and row, the places of the rows that a league's numbers put elsewhere than they stand.
    turns: Mapping[tuple[str, int], int] = field(default_factory=dict, repr=False)
    # By log and row, each side's placeholder as it was written, even if its name is known by now.
    placeholders: Mapping[tuple[str, int], Sequence["Placeholder | None"]] = field(
        default_factory=dict, repr=False
    )
    # By log and row, the rule competition for the games of those that a league's Settings lists.
    competition_rows: Mapping[tuple[str, int], str] = field(default_factory=dict, repr=False)
    voice: Voice = field(default_factory=Voice, compare=False, repr=False)

    def __getstate__(self) -> dict[str, object]:
        """Pickle it without its layout, whose functions and cells a result does not need."""
        return {**vars(self), "layout": None}

    def in_voice(self, voice: Voice) -> "Reading":
        """Give the same reading, with advice worded for where the user is, as Excel or a shell."""
        problems = [problem.in_voice(voice) for problem in self.problems]
        unrated = [row.in_voice(voice) for row in self.unrated]
        return replace(self, problems=problems, unrated=unrated, voice=voice)

    def turn_of(self, log: str, row: int) -> int:
        """Give a row's place in its log: its own number, unless a league's numbers move it."""
        return self.turns.get((log, row), row)

    def saying(self, more: Iterable[Problem]) -> "Reading":
        """Give the same reading with more problems."""
        return replace(self, problems=[*self.problems, *more])

    def without_competitions(self) -> "Reading":
        """Give the reading of a club's ordinary games: those of no competition that it lists."""
        others = self.competition_rows
        if not others:
            return self
        kept = [at for at, game in enumerate(self.games) if (game.log, game.row) not in others]
        unrated = [row for row in self.unrated if (row.log, row.row) not in others]
        return replace(self, games=self.games.taken(kept), unrated=unrated)

    def leaving_out(self, rows: Iterable[Unrated]) -> "Reading":
        """Give the same reading with more unrated rows, and a new notice that counts them all."""
        place = {log: at for at, log in enumerate(self.logs)}
        unrated = sorted([*self.unrated, *rows], key=lambda row: (place.get(row.log), row.row))
        others = [problem for problem in self.problems if problem.code is not Code.NOT_RATED]
        return replace(self, unrated=unrated, problems=[*_notice_of_unrated(unrated), *others])

    @property
    def how_read(self) -> list[str]:
        """Lines that say which columns were used, what results meant, and the order of games.

        Unlike `summary`, they leave out the notices, for a caller that lists those by themselves.
        """
        return _lines(
            [self._columns_sentence],
            self._results_sentences(),
            [self._order_sentence()],
            [self.assumed.about_unused()],
        )

    def summary(self, count: str) -> list[str]:
        """Give the lines that tell the user how the log was read. Warnings are not among them.

        There is a line each for the columns, the results, the number of games and their order, what
        was left out, and anything else, such as how text and dates were decoded. `count` is the
        sentence that says how many games there are.
        """
        return _lines(
            [self._columns_sentence],
            self._results_sentences(),
            [count, self._order_sentence(), *self._texts_of(_OF_ORDER)],
            [*self._texts_of(_OF_ROWS_LEFT_OUT), self.assumed.about_unused()],
            self._texts_of(_OF_ANYTHING_ELSE),
        )

    def _texts_of(self, codes: Container[Code]) -> list[str]:
        return [problem.text for problem in self.problems if problem.code in codes]

    @property
    def _columns_sentence(self) -> str:
        return f"Columns used: {self.columns_used}."

    def _results_sentences(self) -> list[str]:
        """Give one game in words, and then what the results were taken to mean."""
        example = in_words.one_game(self.games) if self.games else ""
        return [example, *self.assumed.about_results(self.voice)]

    def _order_sentence(self) -> str:
        """Say how the games were ordered if that matters and no dates decided it, or give ""."""
        if not self.needs_order or len(self.games) < 2 or any(self.games.moment):
            return ""
        date_column = self.layout.rules.date_column if self.layout else None
        dates_are_off = (date_column or "").lower() == "none"
        return in_words.order_without_dates(self.games, self.logs, dates_are_off)

    @property
    def warnings(self) -> list[str]:
        """The texts of the problems that may make the table wrong."""
        return [problem.text for problem in self.problems if not problem.code.is_notice]

    @property
    def notices(self) -> list[str]:
        """The texts of the problems that only say what was done."""
        return [problem.text for problem in self.problems if problem.code.is_notice]

    @property
    def skipped(self) -> list[str]:
        """A line for each bad row that was skipped."""
        return [
            f"Skipped row {row.row}{row.of_log}: {row.reason.removesuffix('.')}."
            for row in self.unrated
            if row.is_bad
        ]

    @property
    def remarks(self) -> list[str]:
        """The texts of the warnings, marked as such, and then of the notices, in one list."""
        return [as_warning(text) for text in self.warnings] + self.notices


def _lines(*topics: Sequence[str]) -> list[str]:
    """Join the sentences of each topic into a line. An empty sentence or line is dropped."""
    lines = [" ".join(filter(None, sentences)) for sentences in topics]
    return [line for line in lines if line]


def _notice_of_unrated(unrated: Sequence[Unrated]) -> list[Problem]:
    """Give the notice that counts the rows that were not rated, if there are any."""
    if not unrated:
        return []
    counts = Counter(row.kind for row in unrated)
    kinds = ", ".join(f"{kind}: {count:,}" for kind, count in counts.items())
    places = []
    for of_log, rows_of_log in groupby(unrated, attrgetter("of_log")):
        places.append(listed_rows([row.row for row in rows_of_log]) + of_log)
    text = f"{counted(len(unrated), 'row')} not rated ({kinds}); see {'; '.join(places)}."
    return [Problem(Code.NOT_RATED, text, [row.row for row in unrated])]
