"""A log as rows of a league's Games sheet, with its other columns and its results as written."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain

from elo_xl.cells.table import Row, Table
from elo_xl.core.players import names
from elo_xl.core.problems import Code, Problem, counted
from elo_xl.core.progress import Progress
from elo_xl.core.rules import Rules
from elo_xl.inputs.gains import lists_a_game
from elo_xl.inputs.rounds import FORECAST_HEADERS, RoundSource
from elo_xl.inputs.source import LogSource, Source
from elo_xl.logs import Context, Layout, Reading
from elo_xl.values.column import Column
from elo_xl.workbook.league.contents import typed_value
from elo_xl.workbook.league.filling import refusals, unplayed_scores
from elo_xl.workbook.league.filling.log_results import LoggedGame, LogResults

NOTES = "Note from the log"


@dataclass
class GameRow:
    """A game, a fixture or a bye, as it is to be typed."""

    log: str  # where there are several
    number: int  # of its row in the log
    moment: int
    seated: list[str]  # the player and the opponent, and then their partners
    score: float | str | None
    further: list[tuple[str, object]] = field(default_factory=list)  # headers, with their cells

    @property
    def place(self) -> str:
        """Where it is in the logs, for a message."""
        return f"row {self.number} of {self.log}" if self.log else f"row {self.number}"

    @property
    def has_note(self) -> bool:
        """Whether the log's result said more than Score can hold, which is then kept as a note."""
        note = dict(self.further).get(NOTES, "")
        return bool(names.tidy(str(note)))


class FillingLog(Source):
    """A log that keeps its cells as they are read, since a league carries them over."""

    def __init__(self, log: LogSource) -> None:
        self._log = log
        self._rows: list[Row] = []
        self._unread = iter(log.table.rows)
        self._layout: Layout | None = None

    @property
    def first_table(self) -> Table:
        return replace(self._log.table, rows=self._all_rows())

    def _all_rows(self) -> Iterator[Row]:
        """Give the log's rows from the start. Each is read from the file once, and then kept."""
        yield from self._rows
        for row in self._unread:
            self._rows.append(row)
            yield row

    def read(self, rules: Rules, progress: Progress, context: Context) -> Reading:
        """Read the log's games. Refuse too many rows, a K column, or games larger than doubles."""
        table = self.first_table
        if not rules.where:
            table = replace(table, rows=refusals.while_there_is_room(table.rows))
        reading = replace(self._log, table=table).read(rules, progress, context)
        refusals.refuse_k_column(reading)
        refusals.refuse_larger_games(reading)
        self._layout = reading.layout
        return reading

    def game_rows(self, reading: Reading, log: str) -> list[GameRow]:
        """Give this log's games, fixtures and byes as rows for Games, in the log's order.

        `reading` may hold the games of several logs, among which this one has the name `log`.
        """
        rows = sorted(_bare_rows(reading, log), key=lambda row: row.number)
        # Where each player has a row of their own, a game is spread over several.
        spread = {
            game.row: list(chain(*game.side_rows)) for game in reading.games if game.log == log
        }
        unrated = {row.row: row for row in reading.unrated if row.log == log}
        first_row = self._log.table.first_row
        logged = []
        for row in rows:
            numbers = spread.get(row.number) or [row.number]
            cells = [self._rows[number - first_row] for number in numbers]
            logged.append(LoggedGame(cells, row.seated, row.score, unrated.get(row.number)))
        if rows:
            assert self._layout
            is_round = isinstance(self._log, RoundSource)
            _add_cells_of_log(rows, logged, self._layout, FORECAST_HEADERS if is_round else ())
        return rows


def _bare_rows(reading: Reading, log: str) -> Iterator[GameRow]:
    """Give a log's games, fixtures and byes with their plainest scores, and no other cells."""
    roster = reading.games.roster
    for game in reading.games:
        if game.log == log:
            sides = [[roster.names[player] for player in side] for side in game.sides]
            yield GameRow(log, game.row, game.moment, _names_in_column_order(sides), game.score)
    for row in reading.unrated:
        if row.log == log and lists_a_game(row):
            seated = _names_in_column_order(unplayed_scores.sides_for(row))
            yield GameRow(log, row.row, row.moment, seated, unplayed_scores.score_for(row))


def _names_in_column_order(sides: Sequence[Sequence[str]]) -> list[str]:
    """Turn two sides into four names: the player, the opponent, and then their partners.

    So [["Ann"], ["Bob"]] gives ["Ann", "Bob", "", ""].
    """
    if any(len(side) > 2 for side in sides):  # blank seats of a larger team
        sides = [[name for name in side if name] for side in sides]
    first, second = sides
    player, partner, *_ = [*first, "", ""]
    opponent, opponent_partner, *_ = [*second, "", ""]
    return [player, opponent, partner, opponent_partner]


def _add_cells_of_log(
    rows: Sequence[GameRow], logged: Sequence[LoggedGame], layout: Layout, left_out: Collection[str]
) -> None:
    """Give the rows for Games their results as the log wrote them, and the log's other columns.

    `logged` has each row's cells in the log. Only Score tells the result, since a correction typed
    elsewhere would be lost. What it cannot hold goes into a column of notes. The columns whose
    headers are `left_out`, in lower case, are not carried over.
    """
    log_results = LogResults(layout)
    used = {*layout.shape.seats, layout.facts.get("date"), layout.facts.get("time")}
    if layout.shape.split:
        used.add(layout.shape.split.column)
    for column in layout.all_columns:
        if column in used or column in log_results.columns or column.header.lower() in left_out:
            continue
        texts = [_text_in(column, game) for game in logged]
        if column.header or any(texts):
            _add_column(rows, column.header, texts)
    notes = []
    for row, game in zip(rows, logged, strict=True):
        score = log_results.score(game)
        if score:
            row.score = score
        notes.append(log_results.left_over(game, score or str(game.score)))
    if any(notes):
        _add_column(rows, NOTES, notes)


def _text_in(column: Column, game: LoggedGame) -> str:
    """Give a game's cell in a column of the log.

    If each player has a row of their own and their cells differ, all are given, as "red / blue".
    """
    cells = game.cells([column])
    if len(set(cells)) == 1:
        return cells[0]
    return " / ".join(cells)


def _add_column(rows: Sequence[GameRow], header: str, texts: Sequence[str]) -> None:
    """Give each row for Games one more cell under this header, with its own of the `texts`."""
    for row, text in zip(rows, texts, strict=True):
        row.further.append((header, typed_value(text)))


def about_notes(rows: Iterable[GameRow]) -> list[Problem]:
    """Give a notice if any row has a note, with what its result said beyond the score."""
    noted = [row for row in rows if row.has_note]
    if not noted:
        return []
    text = (
        "On Games, only Score decides a game. What the log's results say beyond that, in "
        f'{counted(len(noted), "row")}, is under "{NOTES}".'
    )
    return [Problem(Code.NOTE, text)]
