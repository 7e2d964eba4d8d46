"""Typing the games of logs into a league's Games sheet, whatever its columns are."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from elo_xl.cells.contents import text_of
from elo_xl.core.cures import Mend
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
        self._columns = contents.columns
        self._rows = [list(row) for row in contents.games.rows]
        self._next_row = 1 + last_filled(self._rows, list(self._columns.values()))  # as an index
        self._is_new = self._next_row == 1 and contents.origin is None
        # The columns that are not read, by their header's key and how many such come before.
        self._further_columns: dict[tuple[str, int], int] = {}
        seen: Counter[str] = Counter()
        for column, title in enumerate(self._rows[0]):
            key = names.key(text_of(title))
            # A column with no header may hold anything, so no log shares it.
            if key and column not in self._columns.values():
                self._further_columns[key, seen[key]] = column
                seen[key] += 1

    @property
    def contents(self) -> Contents:
        """The league, with all that was typed so far."""
        games = Typed(self._rows, self._contents.games.in_place)
        return replace(self._contents, games=games)

    def append(self, game: GameRow) -> None:
        """Type a game into the first free row under the last one."""
        if self._next_row == len(self._rows):
            self._rows.append([""] * len(self._rows[0]))
        row = self._rows[self._next_row]
        self._next_row += 1
        if self._contents.number_column is not None:
            row[self._contents.number_column] = ""  # one that was left there is another game's
        row[self._columns["date"]] = date_cell(game.place, game.moment)
        self._write_names_and_score(row, game)
        self._write_other_cells(row, game)

    def fill(self, index: int, game: GameRow, roster: names.Roster, fixture_moment: int) -> None:
        """Type a game's result into the row that lists it as still to be played.

        `index` counts from the header's row as 0, and `fixture_moment` is the date that the row has
        had so far. `roster` matches the names, since the log may have the sides the other way
        round.
        """
        row = self._rows[index]
        if game.moment != fixture_moment:
            self._keep_dates_below(index, fixture_moment)
            row[self._columns["date"]] = date_cell(game.place, game.moment)
        first_side = {roster.key(name) for name in game.seated[0::2]}
        if roster.key(text_of(row[self._columns["player"]])) not in first_side:
            game = _turned_round(game)
        if self._contents.winner_first:
            self._write_names_and_score(row, game)
        else:
            self._write_score(row, game)
        self._write_other_cells(row, game)

    def _keep_dates_below(self, index: int, moment: int) -> None:
        """Before the row at `index` gets another date, keep that from changing later games.

        A blank date means that of the row above. So if the next played game takes its date from
        this row, the old date, `moment`, is typed into it.
        """
        score_columns = [
            self._columns[role] for role in ("score", "opponent score") if role in self._columns
        ]
        for below in range(index + 1, self._next_row):
            row = self._rows[below]
            if text_of(row[self._columns["date"]]).strip():
                return
            if any(text_of(row[column]).strip() for column in score_columns):
                row[self._columns["date"]] = date_cell(f"row {below + 1}", moment)
                return

    def _write_names_and_score(self, row: list[Any], game: GameRow) -> None:
        """Write a game's players and result into a row, the winner first if Games has it so."""
        if self._contents.winner_first:
            game = self._with_winner_first(game)
        for column, name in zip(self._contents.seat_columns, game.seated, strict=False):
            row[column] = name or None
        self._write_score(row, game)

    def _with_winner_first(self, game: GameRow) -> GameRow:
        """Give a game as it is typed under the headers of a winner and a loser.

        Refuse a game with no winner, unless Games has a column for scores.
        """
        outcome = _outcome_of(game)
        if outcome and outcome.score == LOSS:
            return _turned_round(game)
        if outcome and outcome.score == WIN:
            return game
        if "score" not in self._columns:
            cause = f"{game.place} has no winner, and the league has only a winner and a loser"
            raise InputError(cause, cures=[Mend("add a column headed Score to its Games")])
        # Beside a winner, a blank would be a win.
        return replace(game, score=POSTPONED) if game.score is None else game

    def _write_score(self, row: list[Any], game: GameRow) -> None:
        """Write the result in the form that the sheet has: a score, two scores, or a winner."""
        if "score" not in self._columns:
            return
        score = typed_value(game.score) if isinstance(game.score, str) else game.score
        outcome = _outcome_of(game)
        names_winner = "winner" in self._contents.headers and not self._contents.winner_first
        if names_winner and outcome and outcome.score in (WIN, LOSS):
            score = game.seated[0] if outcome.score == WIN else game.seated[1]
        elif "opponent score" in self._columns:
            score, opponent_score = _in_two_cells(game)
            row[self._columns["opponent score"]] = opponent_score
        row[self._columns["score"]] = score

    def _write_other_cells(self, row: list[Any], game: GameRow) -> None:
        """Copy a game's other cells in the log, such as its venue, into its row on Games.

        Each goes under the same header, and a column is added if there is none. A header that the
        league itself reads gets " (log)" after it. What is already typed in the row stays.
        """
        ours = {names.key(text_of(self._rows[0][column])) for column in self._columns.values()}
        if self._contents.number_column is not None:
            ours.add(names.key(self._contents.number_header))
        seen: Counter[str] = Counter()
        for header, value in game.further:
            if names.key(header) in ours or names.key(header) in league_columns.USUAL:
                header += FROM_LOG
            key = names.key(header)
            identity = key, seen[key]
            seen[key] += 1
            if value == "" and not self._is_new:
                continue
            if identity not in self._further_columns:
                self._further_columns[identity] = self._add_column(header)
            column = self._further_columns[identity]
            if not text_of(row[column]):
                row[column] = value

    def _add_column(self, header: str) -> int:
        """Add an empty column at the right, and give its index."""
        for row in self._rows[1:]:
            row.append("")
        self._rows[0].append(header)
        return len(self._rows[0]) - 1


def last_filled(rows: Sequence[Sequence[object]], columns: Sequence[int]) -> int:
    """Give the index of the last row that has something in one of these columns."""

    def is_filled(row: Sequence[object]) -> bool:
        return any(text_of(row[column]) for column in columns)

    return max(index for index, row in enumerate(rows) if is_filled(row))


def _outcome_of(game: GameRow) -> results.Outcome | None:
    """Give what a league makes of a game's score, with the winner of a forfeit."""
    text = text_of(game.score)
    outcome = outcome_in(text, game.seated)
    return results.with_award(outcome, text, {}) if outcome else None


def _turned_round(game: GameRow) -> GameRow:
    """Give the same game with the other side first, so that 11-7 becomes 7-11 and W becomes L."""
    player, opponent, partner, opponent_partner = game.seated
    turned = replace(game, seated=[opponent, player, opponent_partner, partner])
    outcome = _outcome_of(game)
    if not outcome:
        return turned
    wanted = outcome.for_other_side()
    text = text_of(game.score)
    # The first form that a league reads rightly is taken, so the log's own is kept if it can be.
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
    """Give a game's cells for the score and the opponent's score, as 11 and 7 for 11-7.

    Any other result stands in the first, and the second is blank. A bare 1 or 0 becomes W or L,
    since it would look like points that are half typed.
    """
    points = _POINTS.fullmatch(text_of(game.score))
    if points:
        return float(points[1]), float(points[3])
    outcome = _outcome_of(game)
    if outcome and outcome.score is not None and text_of(game.score) in HALF_TYPED:
        return _LETTERS[outcome.score], ""
    return game.score, ""
