"""The rows of a league's Games as a club sees them: who met, when, in which round, and how."""

import zlib
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import chain

from elo_xl.cells.contents import text_of
from elo_xl.cells.vocabulary import plain
from elo_xl.club.edits import GameFacts
from elo_xl.core.moments import UNDATED, datetime_of, day_of, seconds_of
from elo_xl.core.players import names
from elo_xl.league_format.book import ROUND
from elo_xl.league_format.columns import numbers
from elo_xl.league_format.scores.form import ScoreForm
from elo_xl.values.non_names import is_placeholder
from elo_xl.values.results import YES_OR_NO
from elo_xl.workbook.league.contents import Contents
from elo_xl.workbook.league.filling.entering import GamesSheet
from elo_xl.workbook.league.filling.game_row import GameRow

BYE_SIDE = (names.BYE.upper(),)

Sides = tuple[tuple[str, ...], ...]


@dataclass(frozen=True, slots=True)
class Line:
    """A game, a board with no result, a bye or a bad row."""

    moment: int
    sides: Sides
    score: str = ""
    round: str = ""
    period: str = ""
    is_neutral: bool = False
    row: int = 0  # on Games; 0 for one that is not there yet
    number: int = numbers.AFTER_ALL  # in the column of numbers, in steps
    competition: str = ""  # its name, if Settings lists it. The round is then one of its own
    game: str = ""  # its number in that competition

    @property
    def day(self) -> int:
        return day_of(self.moment)

    @property
    def date(self) -> str:
        """Its day, as 2026-03-31, or a blank."""
        return text_of_moment(self.moment).partition("T")[0]

    @property
    def turn(self) -> tuple[int, int]:
        """What orders it among the rows of one date, however Games is sorted."""
        return self.number, self.row

    def is_in_round_of(self, other: "Line") -> bool:
        """Say whether both lines are of one round of one night or competition."""
        is_same_label = names.key(self.round) == names.key(other.round)
        return bool(self.round) and is_same_label and self.occasion == other.occasion

    @property
    def occasion(self) -> str | int:
        """What its round is part of: a competition, or else the night of its day."""
        return self.competition or self.day

    @property
    def is_waiting(self) -> bool:
        """Whether a side is still such as "Winner of game 3"."""
        return any(map(is_placeholder, self.players))

    @property
    def id(self) -> str:
        """What a view calls it. That outlasts a new result, but not other players."""
        players = "\n".join(sorted(self.players))
        return f"{self.row}-{zlib.crc32(players.encode()):x}"

    @property
    def players(self) -> list[str]:
        return [name for name in chain(*self.sides) if name.lower() != names.BYE]

    @property
    def is_bye(self) -> bool:
        return any(name.lower() == names.BYE for name in chain(*self.sides))

    @property
    def game_row(self) -> GameRow:
        return GameRow(self.sides, self.score or None, self.moment)

    @property
    def facts(self) -> GameFacts:
        """The line as an edit holds it."""
        facts: GameFacts = {
            "when": text_of_moment(self.moment),
            "sides": [list(side) for side in self.sides],
            "score": self.score,
            "round": self.round,
            "period": self.period,
            "is_neutral": self.is_neutral,
        }
        if self.competition:
            facts["competition"] = self.competition
            facts["number"] = self.game
        return facts

    def turned_round(self, form: ScoreForm) -> "Line":
        """Give a game of two sides with the other first, so that 11-7 is 7-11."""
        score = text_of(self.game_row.turned_round(form).score)
        return replace(self, sides=self.sides[::-1], score=score)


def as_sides(sides: Iterable[Iterable[str]]) -> Sides:
    return tuple(tuple(side) for side in sides)


def with_names(line: Line, new_names: Mapping[str, str], key: Callable[[str], str]) -> Line:
    """Give a line with other players, by the keys of those whose seats they take."""
    sides = [[new_names.get(key(name), name) for name in side] for side in line.sides]
    return replace(line, sides=as_sides(sides))


def line_of(facts: GameFacts) -> Line:
    """Give the line that an edit describes."""
    return Line(
        moment_in(facts["when"]),
        as_sides(facts["sides"]),
        facts["score"],
        facts["round"],
        facts["period"],
        facts["is_neutral"],
        competition=facts.get("competition", ""),
        game=facts.get("number", ""),
    )


def text_of_moment(moment: int) -> str:
    """Write a moment as 2026-03-31, with its time if it has one. No date gives a blank."""
    if moment == UNDATED:
        return ""
    return datetime_of(moment).isoformat().removesuffix("T00:00:00")


def moment_in(text: str) -> int:
    """Read what `text_of_moment` wrote."""
    return seconds_of(datetime.fromisoformat(text)) if text else UNDATED


def rounds_are_periods(contents: Contents) -> bool:
    """Say whether the league's column of rating periods is the one that is headed Round."""
    return names.key(contents.kinds.fact_headers.get("period", "")) == names.key(ROUND)


def lines_in(contents: Contents, sheet: GamesSheet, rows: Sequence[int]) -> dict[int, Line]:
    """Read those of these rows that are in use, by their numbers. `sheet` is its Games."""
    read_columns = contents.read_columns
    round_column = contents.round_column
    lines = {}
    for row in rows:
        cells = contents.games.rows[row - contents.first_row]
        if not any(text_of(cells[column]).strip() for column in read_columns):
            continue
        game = sheet.row(row)
        number = None
        if contents.number_column is not None:
            number = numbers.steps_in(cells[contents.number_column])
        line = Line(
            game.moment,
            as_sides(game.sides),
            score=names.tidy(text_of(game.score)),
            round="" if round_column is None else names.tidy(text_of(cells[round_column])),
            period=names.tidy(text_of(game.facts.get("period"))),
            is_neutral=YES_OR_NO.get(plain(text_of(game.facts.get("neutral"))), False),
            row=row,
            number=numbers.AFTER_ALL if number is None else number,
        )
        if contents.competitions:
            line = _with_competition(line, cells, contents)
        lines[row] = _with_steady_sides(line, contents)
    return lines


def _with_competition(line: Line, cells: Sequence[object], contents: Contents) -> Line:
    """Add its competition and its number to a line, if its cells name one that Settings lists."""
    column = contents.competition_column
    name = "" if column is None else text_of(cells[column])
    found = contents.competition(name) if name else None
    if not found:
        return line
    game = "" if contents.game_column is None else names.tidy(text_of(cells[contents.game_column]))
    return replace(line, competition=found.name, game=game)


def _with_steady_sides(line: Line, contents: Contents) -> Line:
    """Where Games names the winner first, order the sides by name, so that no result moves them."""
    if not contents.winner_first or len(line.sides) > 2 or line.is_bye:
        return line
    first, second = line.sides
    return line.turned_round(contents.score_form) if second < first else line
