"""A log's results, put into the one cell that decides a game of a league."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from elo_xl.cells.table import Row
from elo_xl.cells.vocabulary import plain
from elo_xl.core.model import DRAW
from elo_xl.core.numbers import AS_ASCII
from elo_xl.core.players import names
from elo_xl.core.problems import or_none_if_refused
from elo_xl.league_format import copies as league_copies
from elo_xl.logs import Evidence, Layout, Unrated
from elo_xl.values import results
from elo_xl.values.column import Column, is_points
from elo_xl.values.header import Title, kind
from elo_xl.values.results import Outcome
from elo_xl.workbook.league.filling import unplayed_scores

_MARKS = ("score", "place", "winner", "grid")
_PAIR, _BRACKETS = re.compile(r"(\d+) ?[-:/] ?(\d+)"), re.compile(r"\(.*?\)|\[.*?\]")


class Logged(NamedTuple):
    rows: Sequence[Row]  # several, if each player had their own
    seated: Sequence[str]
    score: float | str | None  # the plainest that a league can hold
    unrated: Unrated | None = None

    def cells(self, *columns: Column) -> list[str]:
        found = (cell for c in columns for row in self.rows for cell in row[c.index : c.index + 1])
        return [cell for cell in found if cell.strip()]

    def by(self, evidence: Evidence) -> Outcome | None:
        cells = ("".join(self.cells(column)) for column in evidence.columns)
        return or_none_if_refused(evidence.read, *cells)

    def is_told_by(self, text: str) -> bool:
        """Say whether a league would read this text as the log was read."""
        if self.unrated:
            return unplayed_scores.says_the_same(text, self.unrated)
        outcome = league_copies.outcome_in(text, self.seated)
        return outcome is not None and outcome.score == self.score


class LogResults:
    def __init__(self, layout: Layout) -> None:
        self._layout, self._shape = layout, layout.shape
        free = [column for column in layout.all_columns if column not in layout.shape.seats]
        self._titles = {column: column.title({}) for column in free}
        self._evidence = layout.shape.evidence  # only a shape of two sides has any
        self._marks: list[Column] = []  # of a shape for larger games: its points, places and winner
        if self._evidence:
            self._titles |= layout.shape.titles or {}
        else:
            told = (of for rule, of in layout.shape.stated().items() if rule.split()[0] in _MARKS)
            self._marks = [column for of in told for column in of if column in free]
        self._of_points = [each for each in self._evidence if each.has_points]

    @cached_property
    def columns(self) -> dict[Column, Evidence | None]:
        """All that tell the result, and so must not stand beside Score. A status is a note."""
        found: dict[Column, Evidence | None] = {}
        for column, title in self._titles.items():
            told = [each for each in (*self._of_points, *self._evidence) if column in each.columns]
            is_copy = column not in self._layout.columns and _may_tell_result(column, title)
            is_result = told or is_copy or column in self._marks
            if is_result and not title.means("status", "status or region"):
                found[column] = next(iter(told), None)
        return found

    def score(self, game: Logged) -> str | None:
        """The fullest form of the log's that the league reads as the log was read, if any."""
        for text in filter(None, self._forms(game)):
            if game.is_told_by(text):
                return names.tidy(text)
        return None

    def _forms(self, game: Logged) -> Iterator[str]:
        marks = game.cells(*self._marks)
        if self._shape.has_points and len(numbers := [*filter(is_points, marks)]) == 2:
            yield "-".join(numbers)
        points = (text for evidence in self._of_points for text in self._points(game, evidence))
        yield from sorted(points, key=results.LEAGUE_WORDS.__contains__)  # 1-0 says the least
        yield _line(game.cells(*(c for c in self.columns if self._titles[c].part is not None)))
        told = [column for column, evidence in self.columns.items() if evidence]
        yield from game.cells(*told)
        yield from (cell for cell in marks if not is_points(cell))
        names_winner = any(each.role == "winner" for each in self._evidence)
        names_winner &= not (self._shape.winner_first or game.unrated)
        if names_winner and isinstance(game.score, float):
            yield game.seated[game.score < DRAW]

    def _points(self, game: Logged, evidence: Evidence) -> Iterator[str]:
        """As written, without remarks, or with the first side's points first."""
        line = _line(game.cells(*(column for column in evidence.columns if column in self.columns)))
        pairs = _PAIR.findall(_BRACKETS.sub("", line.translate(AS_ASCII)))
        logged = game.by(evidence)
        for text in line, *(" ".join("-".join(pair[::way]) for pair in pairs) for way in (1, -1)):
            found = league_copies.outcome_in(text, game.seated)
            if found and logged and found.points == logged.points:
                yield text

    def left_over(self, game: Logged, score: str) -> str:
        """What the log's cells say and `score` does not, such as who won by forfeit."""
        parts = []
        for column, evidence in self.columns.items():
            cells = game.cells(column)
            if _tokens(" ".join(cells)) - _tokens(score) and not self._agrees(
                game, column, evidence
            ):
                parts.append(f"{column.header}: " * bool(column.header) + " / ".join(cells))
        return "; ".join(parts)

    def _agrees(self, game: Logged, column: Column, evidence: Evidence | None) -> bool:
        """And has no points to add."""
        cell = "".join(game.cells(column))
        if column in self._marks:
            return not (self._shape.has_points and column.is_numbers)
        if evidence and evidence.role == "winner" and self._shape.winner_first:
            if plain(cell) in results.YES_OR_NO:
                return True
            evidence = None  # it agrees with any cell, since the order of the names decides
        said = game.by(evidence) if evidence else league_copies.outcome_in(cell, game.seated)
        if said and not evidence and column.means("loser"):
            said = said.for_other_side()
        is_bare = said and (said.margin is None or names.key(cell) in results.LEAGUE_WORDS)
        is_bare = is_bare and (evidence is None or evidence.role not in ("points", "sets"))
        return bool(is_bare and said and said.score is not None and said.score == game.score)


def _may_tell_result(column: Column, title: Title) -> bool:
    is_of_points = {*title.words} <= kind("points", "goals")
    is_of_a_side_or_set = title.part is not None or (title.side is not None and title.words)
    return (
        league_copies.tells_the_result(column.header)
        or column.means("loser")
        or bool(is_of_points and is_of_a_side_or_set and not column.is_text)
    )


def _line(cells: list[str]) -> str:
    """Bare numbers go in pairs."""
    if _PAIR.search(" ".join(cells).translate(AS_ASCII)) or len(cells) % 2:
        return " ".join(cells)
    return " ".join(map("-".join, zip(cells[::2], cells[1::2], strict=True)))


def _tokens(text: str) -> Counter[str]:
    """Its numbers and words, but for the W in W 3-1."""
    found = re.findall(r"\d+|[^\W\d]+", text.casefold())
    is_plain = len(found) > 2 and found[0] in ("w", "d", "l")
    return Counter(found[is_plain:])
