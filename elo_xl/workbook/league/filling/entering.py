"""Reading and typing the rows of a league's Games sheet, whatever its columns are."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime, time
from itertools import zip_longest
from typing import Any

from elo_xl.cells.contents import text_of
from elo_xl.core.model import LOSS, WIN
from elo_xl.core.moments import UNDATED, seconds_of
from elo_xl.core.players import names
from elo_xl.league_format.columns import kinds
from elo_xl.league_format.columns import roles as league_columns
from elo_xl.league_format.columns.copies import FROM_LOG
from elo_xl.league_format.rows import GameCells
from elo_xl.values.called_off import POSTPONED
from elo_xl.workbook.league.contents import Contents, date_cell, typed_value
from elo_xl.workbook.league.filling import widening
from elo_xl.workbook.league.filling.game_row import GameRow

_FILLED_DOWN = ("season", "period")  # a blank under these is the value of the row above


class GamesSheet:
    """A copy of a league's games, whose rows can be read, added, rewritten and cleared.

    Rows go by their numbers on the sheet, which no edit changes. Columns are added as games need
    them, which may turn a live league into one of values. Nothing is checked here: a game that
    makes no sense is a bad row when the league is read, as if it had been typed.
    """

    def __init__(self, contents: Contents) -> None:
        self._take(contents)
        self._next_row = 1 + last_filled(self._rows, contents.read_columns)  # as an index
        self._is_new = self._next_row == 1 and contents.origin is None
        self._labels: dict[str, object] = {}  # the season and the period of the last row
        for row in self._rows[1 : self._next_row]:
            self._fill_down(row)

    def _take(self, contents: Contents) -> None:
        """Go on with a copy of this league's rows, and note which column holds what."""
        self._rows = [list(row) for row in contents.games.rows]
        self._league = replace(contents, games=replace(contents.games, rows=self._rows))
        self._columns = contents.columns
        self._form = contents.score_form
        self._cells = GameCells(contents)
        self._ours = [*contents.read_columns]
        if contents.number_column is not None:
            self._ours.append(contents.number_column)
        # The columns that are not read, by their header's key and how many such come before.
        self._further_columns: dict[tuple[str, int], int] = {}
        seen: Counter[str] = Counter()
        for column, title in enumerate(self._rows[0]):
            key = names.key(text_of(title))
            # A column with no header may hold anything, so no log shares it.
            if key and column not in self._ours:
                self._further_columns[key, seen[key]] = column
                seen[key] += 1

    @property
    def contents(self) -> Contents:
        """The league, with all that was typed so far. Later edits do not change it."""
        rows = [list(row) for row in self._rows]
        return replace(self._league, games=replace(self._league.games, rows=rows))

    def rows(self) -> Iterator[GameRow]:
        """Give each row that has a name or a score, from the top down, bad rows too."""
        for index in range(1, self._next_row):
            game = self.row(index + self._league.first_row)
            if any(game.sides) or game.score is not None:
                yield game

    def row(self, number: int) -> GameRow:
        """Give what is typed in the row with this number. A blank date gives no moment."""
        cells = self._rows[self._index_of(number)]
        texts = [text_of(cell) for cell in cells]
        facts = {role: cells[at] for role, at in self._league.fact_columns.items() if texts[at]}
        further = [(text_of(self._rows[0][at]), cells[at]) for at in self._further_columns.values()]
        return GameRow(
            self._cells.sides_in(texts),
            self._cells.as_typed(texts) or None,
            _moment_in(cells[self._columns["date"]]),
            facts,
            further,
            number,
        )

    def _index_of(self, number: int) -> int:
        index = number - self._league.first_row
        if not 0 < index < len(self._rows):
            raise IndexError(f"Games has no row {number}")
        return index

    def make_room_for(
        self, games: Sequence[GameRow], fact_headers: Mapping[str, str] | None = None
    ) -> None:
        """Add the columns that these games need. Each edit does so for its own game anyway.

        `fact_headers` has, by role, the header to prefer for a new column of facts.
        """
        league = widening.with_columns_for(self._league, games, fact_headers)
        if "score" not in league.columns and any(map(self._needs_a_score, games)):
            league = widening.with_columns(league, [league_columns.USUAL["score"]])
        if league is not self._league:
            self._take(league)

    def _needs_a_score(self, game: GameRow) -> bool:
        """Say whether the names of a winner and a loser would not tell all that counts."""
        outcome = game.outcome(self._form)
        if not outcome or outcome.score not in (WIN, LOSS):
            return True
        return bool(outcome.points) and self._counts_points

    @property
    def _counts_points(self) -> bool:
        return self._league.rules.margin or self._league.rules.scoring != "result"

    def append(self, game: GameRow) -> int:
        """Type a game into the first free row under the last one, and give that row's number."""
        date_value = date_cell(game.place, game.moment)
        self.make_room_for([game])
        index = self._next_row
        if index == len(self._rows):
            self._rows.append([""] * len(self._rows[0]))
        self._next_row += 1
        row = self._rows[index]
        for column in self._ours:
            row[column] = ""  # a number that was left there is another game's
        row[self._columns["date"]] = date_value
        self._write_names_and_score(row, game)
        self._write_facts(row, game)
        self._fill_down(row)
        self._write_other_cells(row, game)
        return index + self._league.first_row

    def rewrite(self, number: int, game: GameRow) -> None:
        """Make the row with this number hold another game, in the same place in the order.

        The cells under headers that the game does not name stay, and so do its season and period.
        """
        index = self._index_of(number)
        date_value = date_cell(game.place, game.moment)
        self.make_room_for([game])
        row = self._rows[index]
        if game.moment != _moment_in(row[self._columns["date"]]):
            self._keep_dates_below(index)
            row[self._columns["date"]] = date_value
        for role, column in self._league.fact_columns.items():
            if role not in _FILLED_DOWN:
                row[column] = ""
        self._write_names_and_score(row, game)
        self._write_facts(row, game)
        self._write_other_cells(row, game, replaces=True)
        self._next_row = max(self._next_row, index + 1)

    def write_own_cells(self, number: int, cells: Mapping[str, str]) -> None:
        """Type these texts, by their headers, into the organiser's own columns of a row."""
        further = [(header, typed_value(text)) for header, text in cells.items()]
        row = self._rows[self._index_of(number)]
        self._write_other_cells(row, GameRow([], None, further=further), replaces=True)

    def clear(self, number: int) -> None:
        """Empty the row with this number. Cells under no header are not the game's, and stay."""
        index = self._index_of(number)
        self._keep_dates_below(index)
        for column in (*self._ours, *self._further_columns.values()):
            self._rows[index][column] = ""

    def fill(self, number: int, game: GameRow, roster: names.Roster, fixture_moment: int) -> None:
        """Type a game's result into the row with this number, which lists it as to be played.

        `fixture_moment` is the date that the row has had so far. `roster` matches the names, since
        the log may have the sides the other way round.
        """
        index = self._index_of(number)
        self.make_room_for([game])
        row = self._rows[index]
        if game.moment != fixture_moment:
            self._keep_dates_below(index)
            row[self._columns["date"]] = date_cell(game.place, game.moment)
        listed_first = {roster.key(name) for name in self.row(number).sides[0]}
        if len(game.sides) == 2 and listed_first.isdisjoint(map(roster.key, game.sides[0])):
            game = game.turned_round(self._form)
        if self._league.winner_first or len(game.sides) > 2:
            self._write_names_and_score(row, game)
        else:
            self._write_score(row, game)
        self._write_facts(row, game)
        self._write_other_cells(row, game)

    def _keep_dates_below(self, index: int) -> None:
        """Before the row at `index` loses its date, keep that from changing later games.

        A blank date means that of the row above. So if the next played game takes its date from
        this row, the date is typed into it.
        """
        column = self._columns["date"]
        above = (row[column] for row in self._rows[index:0:-1])
        inherited = next((cell for cell in above if text_of(cell).strip()), "")
        for row in self._rows[index + 1 : self._next_row]:
            if text_of(row[column]).strip():
                return
            if self._cells.as_typed([text_of(cell) for cell in row]):
                row[column] = inherited
                return

    def _fill_down(self, row: list[Any]) -> None:
        """Type the season and period that a game's blank stands for, so that no edit moves them."""
        for role in _FILLED_DOWN:
            column = self._league.fact_columns.get(role)
            if column is None:
                continue
            if text_of(row[column]).strip():
                self._labels[role] = row[column]
            elif text_of(row[self._columns["player"]]):
                row[column] = self._labels.get(role, "")

    def _write_names_and_score(self, row: list[Any], game: GameRow) -> None:
        """Write a game's players and result into a row, the winner first if Games has it so."""
        if self._league.winner_first:
            game = self._with_winner_first(game)
        seats = self._league.seat_columns
        columns_by_side = [seats[0::2], seats[1::2], *([at] for at in self._league.side_columns)]
        for columns, side in zip_longest(columns_by_side, game.sides, fillvalue=()):
            cells = list(side)
            if len(cells) > len(columns):
                cells = [widening.team_cell(side, self._form.team_separator)]
            for column, cell in zip_longest(columns, cells):
                row[column] = cell
        self._write_score(row, game)

    def _with_winner_first(self, game: GameRow) -> GameRow:
        """Give a game as it is typed under the headers of a winner and a loser."""
        outcome = game.outcome(self._form)
        if outcome and outcome.score == LOSS:
            return game.turned_round(self._form)
        # Beside a winner, a blank would be a win.
        return replace(game, score=POSTPONED) if game.score is None else game

    def _write_score(self, row: list[Any], game: GameRow) -> None:
        """Write the result in the form that the sheet has: a score, two scores, or a winner."""
        if "score" not in self._columns:
            return
        score = typed_value(game.score) if isinstance(game.score, str) else game.score
        names_winner = "winner" in self._league.headers and not self._league.winner_first
        if names_winner and not self._needs_a_score(game):
            score = self._winner_of(game)
        elif "opponent score" in self._columns:
            score, row[self._columns["opponent score"]] = game.in_two_cells(self._form)
        row[self._columns["score"]] = score

    def _winner_of(self, game: GameRow) -> object:
        """Give the name of one who won a game, or its score if that name would be misread."""
        outcome = game.outcome(self._form)
        winner = 0 if outcome and outcome.score == WIN else 1
        name = next(iter(game.sides[winner]), "")
        return name if self._form.side_named(name, game.sides) == winner else game.score

    def _write_facts(self, row: list[Any], game: GameRow) -> None:
        for role, value in game.facts.items():
            row[self._league.fact_columns[role]] = value

    def _write_other_cells(self, row: list[Any], game: GameRow, replaces: bool = False) -> None:
        """Copy a game's other cells, such as its venue, into its row on Games.

        Each goes under the same header, and a column is added if there is none. Unless it
        `replaces` them, the cells that are already typed in the row stay.
        """
        seen: Counter[str] = Counter()
        for header, value in game.further:
            if not (replaces and (names.key(header), 0) in self._further_columns):
                header = self._unread_header(header)
            key = names.key(header)
            identity = key, seen[key]
            seen[key] += 1
            if identity not in self._further_columns:
                if value in ("", None) and not self._is_new:
                    continue
                self._further_columns[identity] = self._add_column(header)
            column = self._further_columns[identity]
            if replaces or not text_of(row[column]):
                row[column] = value

    def _unread_header(self, header: str) -> str:
        """Give a header with " (log)" after it, if the league would otherwise read its column."""
        key = names.key(header)
        side_header = self._league.kinds.side_header
        is_a_side = side_header and kinds.numbered_columns([header], side_header)
        is_ours = any(key == names.key(text_of(self._rows[0][at])) for at in self._ours)
        return header + FROM_LOG if is_ours or is_a_side or key in league_columns.USUAL else header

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

    return next(index for index in reversed(range(len(rows))) if is_filled(rows[index]))


def _moment_in(cell: object) -> int:
    """Give the moment in a cell of dates, or UNDATED if it is blank or holds no real date."""
    if isinstance(cell, datetime):
        return seconds_of(cell)
    return seconds_of(datetime.combine(cell, time())) if isinstance(cell, date) else UNDATED
