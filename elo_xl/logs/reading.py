"""A log once it is read: its games, and all that there is to say about them."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, islice, pairwise
from operator import attrgetter

from elo_xl.core.cures import Voice
from elo_xl.core.games import Game, Games
from elo_xl.core.model import DRAW
from elo_xl.core.moments import UNDATED, datetime_of
from elo_xl.core.outcomes import Award, Status
from elo_xl.core.problems import Code, Problem, as_warning, counted, first_few, listed_rows
from elo_xl.logs.assumptions import Assumptions
from elo_xl.logs.layout.layout import Layout
from elo_xl.values import called_off, results
from elo_xl.values.dates import Proof

# What a Game and an Unrated both know of their row.
SHARED_FACTS = ("moment", "neutral", "season", "group", "competition", "round", "number")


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
        """Describe a row that has sides and no game to rate. The `remarks` may call it off."""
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
        """Give the same row, with any cure in the words of that way in."""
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

    def __getstate__(self) -> dict[str, object]:
        """Pickle it without its layout, whose functions and cells a result does not need."""
        return {**vars(self), "layout": None}

    def in_voice(self, voice: Voice) -> "Reading":
        """Give the same reading, with every cure in the words of that way in."""
        problems = [problem.in_voice(voice) for problem in self.problems]
        unrated = [row.in_voice(voice) for row in self.unrated]
        return replace(self, problems=problems, unrated=unrated)

    def saying(self, more: Iterable[Problem]) -> "Reading":
        """Give the same reading with more problems."""
        return replace(self, problems=[*self.problems, *more])

    def leaving_out(self, rows: Iterable[Unrated]) -> "Reading":
        """Give the same reading with more unrated rows, and a new notice that counts them all."""
        place = {log: at for at, log in enumerate(self.logs)}
        unrated = sorted([*self.unrated, *rows], key=lambda row: (place.get(row.log), row.row))
        others = [problem for problem in self.problems if problem.code is not Code.NOT_RATED]
        return replace(self, unrated=unrated, problems=[*_summary_of(unrated), *others])

    @property
    def how_read(self) -> list[str]:
        """Lines that say how the log was read: its columns, one game, and what was assumed."""
        lines = [f"Columns used: {self.columns_used}."]
        if self.games:
            lines.append(self._example())
        lines += self.assumed.lines()
        if self.needs_order and len(self.games) > 1 and not any(self.games.moment):
            lines.append(self._order_without_dates())
        return lines

    def _example(self) -> str:
        """Put an early game into words. A draw would not show that the sides are swapped."""
        game = min(islice(self.games, 100), key=lambda game: game.score == DRAW)
        day = "" if game.moment == UNDATED else f" on {datetime_of(game.moment).date()}"
        of_log = f" of {game.log}" if game.log else ""
        return f"Row {game.row}{of_log} was read as: {self._in_words(game)}{day}."

    def _order_without_dates(self) -> str:
        """Say in which order games with no dates were rated."""
        if self.logs:
            steps_up = (a.row > b.row for a, b in pairwise(self.games) if a.log == b.log)
            is_upwards = next(steps_up, False)
            of_logs = f", log after log: {first_few(self.logs, ', ', 12)}"
        else:
            is_upwards = self.games.row[0] > self.games.row[-1]
            of_logs = ""
        way = "up from the last" if is_upwards else "down from the first"
        date_column = self.layout.rules.date_column if self.layout else None
        is_turned_off = (date_column or "").lower() == "none"
        cause = "No dates were used" if is_turned_off else "There are no dates"
        return f"{cause}, so games were rated {way} row{of_logs}."

    def _in_words(self, game: Game) -> str:
        """Say who beat whom or, with more than two sides, in which order they finished."""
        names = self.games.roster.names
        sides = [" and ".join(names[player] for player in side) for side in game.sides]
        if not game.others:
            one, other = sides[::-1] if game.score < DRAW else sides
            return f"{one} {'drew with' if game.score == DRAW else 'beat'} {other}"
        level: dict[float, list[str]] = {place: [] for place in sorted(game.places)}
        for place, side in zip(game.places, sides, strict=True):
            level[place].append(side)
        groups = [first_few(group, " level with ", 8) for group in level.values()]
        return first_few(groups, ", ahead of ", 8)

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
        """Warnings and then notices, for a place that has only one list."""
        return [as_warning(text) for text in self.warnings] + self.notices


def _summary_of(unrated: Sequence[Unrated]) -> list[Problem]:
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
