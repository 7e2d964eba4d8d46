"""A log's results, put into the one cell that decides a game of a league."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from elo_xl.cells.contents import text_of
from elo_xl.cells.table import Row, cell_at
from elo_xl.cells.vocabulary import plain
from elo_xl.core.model import DRAW
from elo_xl.core.numbers import AS_ASCII
from elo_xl.core.players import names
from elo_xl.core.problems import or_none_if_refused
from elo_xl.league_format.columns import copies as league_copies
from elo_xl.league_format.scores.form import ScoreForm
from elo_xl.logs import Evidence, Layout, Unrated
from elo_xl.values import results
from elo_xl.values.column import Column, is_points
from elo_xl.values.header import Title, words_for
from elo_xl.values.results import Outcome
from elo_xl.workbook.league.filling.one_log import plain_scores

# The first words of the rules that name the columns by which a larger game is decided.
_DECIDING_RULES = ("score", "place", "winner", "grid")
_PAIR = re.compile(r"(\d+) ?[-:/] ?(\d+)")
_BRACKETS = re.compile(r"\(.*?\)|\[.*?\]")


class LoggedGame(NamedTuple):
    """A game as the log has it, and as it was read."""

    rows: Sequence[Row]  # several, if each player had their own
    sides: Sequence[Sequence[str]]
    score: float | str | None  # the plainest that a league can hold
    form: ScoreForm  # how the league reads a score
    unrated: Unrated | None = None

    @property
    def result(self) -> float | None:
        """The first side's 1, 0.5 or 0, in a played game of two sides."""
        outcome = self.outcome_of(text_of(self.score))
        return outcome.score if outcome and not self.unrated else None

    def outcome_of(self, text: str) -> Outcome | None:
        """Give what the league would read in this text, as the Score of a game of two sides."""
        return self.form.outcome_in(text, self.sides) if len(self.sides) == 2 else None

    def cells(self, columns: Iterable[Column]) -> list[str]:
        """Give the game's filled cells in these columns."""
        found = [cell_at(row, column.index) for column in columns for row in self.rows]
        return [cell for cell in found if cell.strip()]

    def outcome_by(self, evidence: Evidence) -> Outcome | None:
        """Give the game's result by some of the log's columns, or None if they cannot be read.

        `evidence` has those columns, such as the two sides' points, and the way to read them.
        """
        cells = ["".join(self.cells([column])) for column in evidence.columns]
        return or_none_if_refused(evidence.read, *cells)

    def is_told_by(self, text: str) -> bool:
        """Say whether this text, typed as a league's Score, gives the result that the log gave."""
        if self.unrated:
            return plain_scores.says_the_same(text, self.unrated)
        outcome = self.outcome_of(text)
        plainest = self.outcome_of(text_of(self.score))
        return bool(outcome and plainest and self.form.rates_alike(outcome, plainest))


class LogResults:
    """The columns of a log that tell results, and what each game's Score keeps of them."""

    def __init__(self, layout: Layout) -> None:
        """Find the columns that decide a game, in a log whose columns are as `layout` says."""
        self._layout = layout
        self._shape = layout.shape
        other_columns = [column for column in layout.all_columns if column not in self._shape.seats]
        self._titles = {column: column.title({}) for column in other_columns}
        self._evidence = self._shape.evidence  # only a shape of two sides has any
        self._evidence_of_points = [found for found in self._evidence if found.has_points]
        # In a log that is laid out for larger games, the columns of points, places and winner.
        self._deciding_columns: list[Column] = []
        if self._evidence:
            self._titles |= self._shape.titles or {}
        else:
            for rule, columns in self._shape.stated().items():
                if rule.split()[0] in _DECIDING_RULES:
                    self._deciding_columns += [
                        column for column in columns if column in other_columns
                    ]

    @cached_property
    def columns(self) -> dict[Column, Evidence | None]:
        """The log's columns that tell a result, and so are not copied to Games beside Score.

        Each comes with the way in which a result is read from it, or None if it has none.
        """
        found = {}
        for column, title in self._titles.items():
            if title.means("status", "status or region"):  # which is kept, as a note is
                continue
            evidence = self._evidence_in(column)
            is_copy = column not in self._layout.columns and _may_tell_result(column, title)
            if evidence or is_copy or column in self._deciding_columns:
                found[column] = evidence
        return found

    def _evidence_in(self, column: Column) -> Evidence | None:
        """Give the way of reading a result that uses this column, if any. Points come first."""
        for evidence in (*self._evidence_of_points, *self._evidence):
            if column in evidence.columns:
                return evidence
        return None

    def score(self, game: LoggedGame) -> str | None:
        """Give the text for a game's Score that keeps most of the log, as 6-4 6-3 rather than W.

        A league must read the same result in it. Give None if no text of the log's will do.
        """
        for text in self._candidate_scores(game):
            if text and game.is_told_by(text):
                return names.tidy(text)
        return None

    def _candidate_scores(self, game: LoggedGame) -> Iterator[str]:
        """Give the texts that might stand for a game's result, the fullest first."""
        deciding_cells = game.cells(self._deciding_columns)
        numbers = [cell for cell in deciding_cells if is_points(cell)]
        if self._shape.has_points and len(numbers) == 2:
            yield "-".join(numbers)
        elif self._shape.has_points and len(game.rows) > 2 and len(numbers) > 2:
            yield f"{numbers[0]}-{numbers[-1]}"  # each member of two teams has a row

        points: list[str] = []
        for evidence in self._evidence_of_points:
            points += self._forms_of_points(game, evidence)
        yield from sorted(points, key=lambda text: text in results.LEAGUE_WORDS)  # 1-0 says least

        of_sets = [column for column in self.columns if self._titles[column].part is not None]
        yield _as_one_line(game.cells(of_sets))
        yield from game.cells(column for column, evidence in self.columns.items() if evidence)
        yield from (cell for cell in deciding_cells if not is_points(cell))

        if self._names_the_winner and game.result is not None:
            yield game.sides[1][0] if game.result < DRAW else game.sides[0][0]

    @cached_property
    def _names_the_winner(self) -> bool:
        """Whether the log has a column for the winner, beside its two sides."""
        has_winner = any(evidence.role == "winner" for evidence in self._evidence)
        return has_winner and not self._shape.winner_first

    def _forms_of_points(self, game: LoggedGame, evidence: Evidence) -> Iterator[str]:
        """Give the texts for a game's points in which a league reads the same points as the log.

        The cells in the columns of `evidence` are tried as written, without remarks (7-6(5) as
        7-6), and turned round (6-7).
        """
        logged = game.outcome_by(evidence)
        if not logged:
            return
        columns = [column for column in evidence.columns if column in self.columns]
        as_written = _as_one_line(game.cells(columns))
        pairs = _PAIR.findall(_BRACKETS.sub("", as_written.translate(AS_ASCII)))
        without_remarks = " ".join(f"{first}-{second}" for first, second in pairs)
        turned_round = " ".join(f"{second}-{first}" for first, second in pairs)
        for text in (as_written, without_remarks, turned_round):
            in_league = game.outcome_of(text)
            if in_league and in_league.points == logged.points:
                yield text
        if game.form.is_wide and logged.points and logged.score is not None:
            yield game.form.text_for(logged)

    def left_over(self, game: LoggedGame, score: str) -> str:
        """Give what the log's cells say and `score` does not, such as who won by forfeit."""
        parts = []
        for column, evidence in self.columns.items():
            cells = game.cells([column])
            beyond_score = _words_and_numbers(" ".join(cells)) - _words_and_numbers(score)
            if beyond_score and not self._adds_nothing(game, column, evidence):
                text = " / ".join(cells)
                parts.append(f"{column.header}: {text}" if column.header else text)
        return "; ".join(parts)

    def _adds_nothing(self, game: LoggedGame, column: Column, evidence: Evidence | None) -> bool:
        """Say whether a game's cell in a column of results can be dropped, with no note of it.

        It can if it agrees with who won and has no points to add. `evidence` is the way in which a
        result is read from that column, if any.
        """
        if column in self._deciding_columns:
            return not (self._shape.has_points and column.is_numbers)
        cell = "".join(game.cells([column]))
        if evidence and evidence.role == "winner" and self._shape.winner_first:
            if plain(cell) in results.YES_OR_NO:
                return True
            evidence = None  # it agrees with any cell, since the order of the names decides
        if evidence and evidence.role in ("points", "sets"):
            return False

        outcome = game.outcome_by(evidence) if evidence else _outcome_in_copy(game, column, cell)
        if not outcome or outcome.score is None:
            return False
        has_no_points = outcome.margin is None or names.key(cell) in results.LEAGUE_WORDS
        return has_no_points and outcome.score == game.result


def _outcome_in_copy(game: LoggedGame, column: Column, cell: str) -> Outcome | None:
    """Give the first side's result by a cell that only repeats it, as under Winner or Loser."""
    outcome = game.outcome_of(cell)
    if outcome and column.means("loser"):
        return outcome.for_other_side()
    return outcome


def _may_tell_result(column: Column, title: Title) -> bool:
    """Say whether a column is headed like a result, a loser, or a side's or a set's points."""
    if league_copies.tells_the_result(column.header) or column.means("loser"):
        return True
    is_of_points = set(title.words) <= words_for("points", "goals")
    is_of_a_set = title.part is not None
    is_of_a_side = title.side is not None and bool(title.words)
    return is_of_points and (is_of_a_set or is_of_a_side) and not column.is_text


def _as_one_line(cells: list[str]) -> str:
    """Join the cells of a result. Bare numbers go in pairs, so 6, 4, 3, 6 is 6-4 3-6."""
    line = " ".join(cells)
    has_pairs = _PAIR.search(line.translate(AS_ASCII))
    if has_pairs or len(cells) % 2 == 1:
        return line
    pairs = zip(cells[::2], cells[1::2], strict=True)
    return " ".join(f"{first}-{second}" for first, second in pairs)


def _words_and_numbers(text: str) -> Counter[str]:
    """Count how often each word and number is in a result, leaving out the W of W 3-1."""
    found = re.findall(r"\d+|[^\W\d]+", text.casefold())
    if len(found) > 2 and found[0] in ("w", "d", "l"):
        del found[0]
    return Counter(found)
