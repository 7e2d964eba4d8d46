"""A club night: the rows of Games that have its date and a round, however those were drawn."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from elo_xl.club.actions import Play
from elo_xl.club.lines import Line, rounds_are_periods, text_of_moment
from elo_xl.club.state import Club
from elo_xl.core.cures import Mend
from elo_xl.core.moments import SECONDS_A_DAY, seconds_of
from elo_xl.core.players import names
from elo_xl.core.problems import InputError

_END_OF_NIGHT = 6  # the hour until which yesterday's rounds are still tonight's


@dataclass(frozen=True)
class Round:
    """The boards and byes of one round, in the order in which they were drawn."""

    label: str
    lines: Sequence[Line]

    @property
    def title(self) -> str:
        return title_of(self.label)

    @property
    def boards(self) -> list[Line]:
        return [line for line in self.lines if not line.is_bye]

    def board_numbers(self, club: Club) -> dict[int, int]:
        """Give each board's number, by its row. Dropped ones count, as people sit at the others."""
        dropped = [each for each in club.dropped_boards if each.is_in_round_of(self.lines[0])]
        turns = sorted({board.turn for board in (*self.boards, *dropped)})
        return {row: number for number, (_, row) in enumerate(turns, 1)}

    @property
    def byes(self) -> list[Line]:
        return [line for line in self.lines if line.is_bye]

    @property
    def sides(self) -> list[tuple[str, ...]]:
        """The different sides on its boards. Each of three or more teams is on several."""
        return list(dict.fromkeys(side for board in self.boards for side in board.sides))

    @property
    def team_numbers(self) -> dict[tuple[str, ...], int]:
        """The number of each side, from 1. A team stays the same when its players change."""
        numbers: dict[tuple[str, ...], int] = {}
        for side in self.sides:
            earlier = (numbers[team] for team in numbers if not set(team).isdisjoint(side))
            numbers[side] = next(earlier, max(numbers.values(), default=0) + 1)
        return numbers


def title_of(label: str) -> str:
    """Give "Round 2" for the label 2. One such as Final is its own title."""
    return f"Round {label}" if label[:1].isdigit() else label


class Night:
    """The night of a club at a certain time."""

    def __init__(self, club: Club, now: datetime) -> None:
        self.club = club
        self._now = seconds_of(now)
        self.day = now.toordinal()
        if now.hour < _END_OF_NIGHT and _has_rounds(club, self.day - 1):
            self.day -= 1

    @property
    def date(self) -> str:
        return text_of_moment(self.day * SECONDS_A_DAY)

    def moment_after_all(self, club: Club) -> int:
        """Give the time for a game that ends now, which is after the night's games in `club`."""
        end = (self.day + 1) * SECONDS_A_DAY - 1
        now = self._now if self._now <= end else 0  # after midnight, any later time will do
        return min(max(now, last_moment_of(club, self.day) + 1), end)

    @cached_property
    def rounds(self) -> list[Round]:
        """Its rounds, from the first."""
        by_label: dict[str, list[Line]] = {}
        for line in lines_on(self.club, self.day):
            if line.round and line.players and not line.competition:
                by_label.setdefault(names.key(line.round), []).append(line)
        return [Round(lines[0].round, lines) for lines in by_label.values()]

    def round(self, label: str = "") -> Round:
        """Give the round with this label, or else the present one. Refuse if there is none."""
        for each in reversed(self.rounds):
            if names.key(label) in ("", names.key(each.label)):
                return each
        cause = f"tonight has no {title_of(label)}" if label else "no round is drawn tonight"
        raise InputError(cause, cures=[Mend("press Next round")])

    @property
    def next_label(self) -> str:
        """The next round's number. It starts again each night, unless rounds are rating periods."""
        labels = [each.label for each in self.rounds]
        if rounds_are_periods(self.club.contents):
            labels = [line.round for line in self.club.lines.values()]
        return _number_after(labels)

    @property
    def play(self) -> Play:
        """What the next round is likely to be: as the present one, or else as the club's usual."""
        if self.rounds and self.rounds[-1].boards:
            return play_in(self.club, self.rounds[-1])
        return usual_play(self.club)

    @property
    def teams(self) -> int:
        """How many teams the next round is likely to have."""
        if self.rounds and self.rounds[-1].boards and self.play == "teams":
            return max(2, *self.rounds[-1].team_numbers.values())
        return self.club.contents.rules.teams


def _has_rounds(club: Club, day: int) -> bool:
    return any(line.round for line in lines_on(club, day))


def lines_on(club: Club, day: int) -> list[Line]:
    """Give the lines of one day, in their order."""
    start = day * SECONDS_A_DAY
    end = start + SECONDS_A_DAY
    lines = [line for line in club.lines.values() if start <= line.moment < end]
    return sorted(lines, key=lambda line: line.turn)


def last_moment_of(club: Club, day: int) -> int:
    """Give the moment for a new game of this day, so that it comes after any that have a time."""
    return max((line.moment for line in lines_on(club, day)), default=day * SECONDS_A_DAY)


def _number_after(labels: Sequence[str]) -> str:
    numbers = [int(label) for label in labels if label.isdecimal()]
    return str(max(numbers, default=0) + 1)


def period_on(club: Club, day: int) -> str:
    """Give the rating period for a new game of this day, or a blank if the league has no column.

    That is the period of the game before it. But where that one lasted a single day, another day
    starts another period.
    """
    labelled = [line for line in club.lines.values() if line.period]
    if "period" not in club.contents.fact_columns:
        return ""
    earlier = [line for line in labelled if line.day <= day]
    if not earlier:
        return _number_after([line.period for line in labelled])
    last = max(earlier, key=lambda line: (line.moment, line.turn))
    days = {line.day for line in labelled if line.period == last.period}
    if day in days or len(days) > 1:
        return last.period
    if last.period.isdecimal():
        return _number_after([line.period for line in labelled])
    return text_of_moment(day * SECONDS_A_DAY)


def play_in(club: Club, drawn: Round) -> Play:
    """Say whether a round is of singles, doubles or teams."""
    has_a_side_twice = len(drawn.sides) < 2 * len(drawn.boards)
    if has_a_side_twice:
        return "teams"
    return _play_of(club, max(map(len, drawn.sides), default=1))


def usual_play(club: Club) -> Play:
    """Say what a club plays: as its rules say, as in most of its last games, or as it was made."""
    contents = club.contents
    if contents.rules.doubles:
        return "doubles"
    plays = Counter(_play_of(club, line.game_row.largest_side) for line in club.recent)
    if plays:
        [(play, _)] = plays.most_common(1)
        return play
    if contents.kinds.team_separator:
        return "teams"
    return "doubles" if contents.seats == 4 else "singles"


def _play_of(club: Club, largest_side: int) -> Play:
    """Name the play in which a side has this many. Two are a team if Games has no partners."""
    if largest_side < 2:
        return "singles"
    return "doubles" if largest_side == 2 and club.contents.seats == 4 else "teams"
