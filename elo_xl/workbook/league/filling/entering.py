"""Typing the games of logs into a league's Games sheet, whatever its columns are."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from elo_xl.cells.contents import text_of
from elo_xl.core.model import DRAW, LOSS, WIN
from elo_xl.core.players import names
from elo_xl.core.problems import InputError
from elo_xl.league_format import columns as league_columns
from elo_xl.league_format.book import Typed
from elo_xl.league_format.copies import FROM_LOG, outcome_in
from elo_xl.league_format.scores import HALF_TYPED
from elo_xl.values import results
from elo_xl.values.called_off import POSTPONED
from elo_xl.workbook.league.contents import Contents, date_cell, typed_value
from elo_xl.workbook.league.filling.from_log import GameRow

_POINTS = re.compile(r"(\d+)(\s*[^\d\s,;]\s*)(\d+)")
_LETTERS = {WIN: "W", DRAW: "D", LOSS: "L"}


class GamesSheet:
    """A copy of a league's games, to which more can be added."""

    def __init__(self, contents: Contents) -> None:
        self._contents = contents
        self._at = contents.columns
        self._rows = [[*row] for row in contents.games.rows]
        self._free = 1 + last_filled(self._rows, [*self._at.values()])
        self._is_new = self._free == 1 and contents.origin is None
        self._own_columns: dict[tuple[str, int], int] = {}
        seen: Counter[str] = Counter()
        for column, title in enumerate(self._rows[0]):
            key = names.key(text_of(title))
            # A column with no header may hold anything, so no log shares it.
            if key and column not in self._at.values():
                self._own_columns[key, seen[key]] = column
                seen[key] += 1

    @property
    def contents(self) -> Contents:
        games = Typed(self._rows, self._contents.games.in_place)
        return replace(self._contents, games=games)

    def append(self, game: GameRow) -> None:
        """Type a game under the last."""
        if self._free == len(self._rows):
            self._rows.append([""] * len(self._rows[0]))
        row = self._rows[self._free]
        self._free += 1
        row[self._at["date"]] = date_cell(game.place, game.moment)
        self._seat(row, game)
        self._add_further(row, game)

    def fill(self, index: int, game: GameRow, keys: names.Roster, was_at: int) -> None:
        """Type a game's result into the row of its fixture, whose moment was `was_at`."""
        row = self._rows[index]
        if game.moment != was_at:
            self._keep_dates_below(index, was_at)
            row[self._at["date"]] = date_cell(game.place, game.moment)
        first_side = {keys.key(name) for name in game.seated[0::2]}
        if keys.key(text_of(row[self._at["player"]])) not in first_side:
            game = _turned_round(game)
        if "loser" in self._contents.headers:
            self._seat(row, game)
        else:
            self._write_score(row, game)
        self._add_further(row, game)

    def _keep_dates_below(self, index: int, moment: int) -> None:
        """Date the next played game, if it took its date from a row whose date is to change."""
        told_by = [self._at[role] for role in ("score", "opponent score") if role in self._at]
        for below in range(index + 1, self._free):
            row = self._rows[below]
            if text_of(row[self._at["date"]]).strip():
                return
            if any(text_of(row[column]).strip() for column in told_by):
                row[self._at["date"]] = date_cell(f"row {below + 1}", moment)
                return

    def _seat(self, row: list[Any], game: GameRow) -> None:
        """Write the names and the result."""
        if "loser" in self._contents.headers:
            game = self._with_winner_first(game)
        for column, name in zip(self._contents.seat_columns, game.seated, strict=False):
            row[column] = name or None
        self._write_score(row, game)

    def _with_winner_first(self, game: GameRow) -> GameRow:
        outcome = _outcome_of(game)
        if outcome and outcome.score == LOSS:
            return _turned_round(game)
        if outcome and outcome.score == WIN:
            return game
        if "score" not in self._at:
            raise InputError(
                f"{game.place} has no winner, and the league has only a winner and a loser; "
                "add a column headed Score to its Games"
            )
        # Beside a winner, a blank would be a win.
        return replace(game, score=POSTPONED) if game.score is None else game

    def _write_score(self, row: list[Any], game: GameRow) -> None:
        if "score" not in self._at:
            return
        score = typed_value(game.score) if isinstance(game.score, str) else game.score
        outcome = _outcome_of(game)
        names_winner = "winner" in self._contents.headers and "loser" not in self._contents.headers
        if names_winner and outcome and outcome.score in (WIN, LOSS):
            score = game.seated[0] if outcome.score == WIN else game.seated[1]
        elif "opponent score" in self._at:
            score, row[self._at["opponent score"]] = _in_two_cells(game)
        row[self._at["score"]] = score

    def _add_further(self, row: list[Any], game: GameRow) -> None:
        """Write the log's other cells under the same headers. What is typed there stays."""
        ours = {names.key(text_of(self._rows[0][column])) for column in self._at.values()}
        seen: Counter[str] = Counter()
        for header, value in game.further:
            if names.key(header) in ours or names.key(header) in league_columns.USUAL:
                header += FROM_LOG
            key = names.key(header)
            identity = key, seen[key]
            seen[key] += 1
            if value == "" and not self._is_new:
                continue
            if identity not in self._own_columns:
                self._own_columns[identity] = self._add_column(header)
            if not text_of(row[self._own_columns[identity]]):
                row[self._own_columns[identity]] = value

    def _add_column(self, header: str) -> int:
        for row in self._rows[1:]:
            row.append("")
        self._rows[0].append(header)
        return len(self._rows[0]) - 1


def last_filled(rows: Sequence[Sequence[object]], columns: Sequence[int]) -> int:
    """Give the index of the last row that has something in one of these columns."""
    return max(y for y, row in enumerate(rows) if any(text_of(row[x]) for x in columns))


def _outcome_of(game: GameRow) -> results.Outcome | None:
    """Give what a league makes of a game's score, with the winner of a forfeit."""
    text = text_of(game.score)
    outcome = outcome_in(text, game.seated)
    return outcome and results.with_award(outcome, text, {})


def _turned_round(game: GameRow) -> GameRow:
    """Give the same game with the other side first."""
    player, opponent, partner, opponent_partner = game.seated
    turned = replace(game, seated=[opponent, player, opponent_partner, partner])
    outcome = _outcome_of(game)
    if not outcome:
        return turned
    wanted = outcome.for_other_side()
    text = text_of(game.score)
    forms = [_POINTS.sub(r"\3\2\1", text)]
    if wanted.award:
        forms += ["+/-", "-/+"]
    elif isinstance(game.score, str):
        forms += _LETTERS.values()
    for form in forms:
        candidate = replace(turned, score=form)
        if _outcome_of(candidate) == wanted:
            return candidate
    return turned if wanted.score is None else replace(turned, score=wanted.score)


def _in_two_cells(game: GameRow) -> tuple[object, object]:
    """Give each side's points or, where there is no single pair of them, a result and a blank."""
    points = _POINTS.fullmatch(text_of(game.score))
    if points:
        return float(points[1]), float(points[3])
    outcome = _outcome_of(game)
    if outcome and outcome.score is not None and text_of(game.score) in HALF_TYPED:
        return _LETTERS[outcome.score], ""
    return game.score, ""
