"""A log as rows of a league's Games sheet, with its other columns and its results as written."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain

from elo_xl.cells.table import Row, Table, cell_at
from elo_xl.core.games import Game
from elo_xl.core.players import names
from elo_xl.core.problems import Code, Problem, counted
from elo_xl.core.progress import Progress
from elo_xl.core.rules import Rules
from elo_xl.inputs.gains import lists_a_game
from elo_xl.inputs.rounds import FORECAST_HEADERS, RoundSource
from elo_xl.inputs.source import LogSource, Source
from elo_xl.league_format.columns.kinds import FACT_HEADERS
from elo_xl.league_format.scores.form import ScoreForm
from elo_xl.logs import Context, Layout, Reading, Unrated
from elo_xl.values.column import Column
from elo_xl.values.scoring import count_in
from elo_xl.workbook.league.contents import typed_value
from elo_xl.workbook.league.filling import refusals
from elo_xl.workbook.league.filling.game_row import GameRow
from elo_xl.workbook.league.filling.one_log import plain_scores
from elo_xl.workbook.league.filling.one_log.log_results import LoggedGame, LogResults

NOTES = "Note from the log"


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
        """Read the log's games. Refuse far more rows than a league holds."""
        table = self.first_table
        if not rules.where:
            table = replace(table, rows=refusals.while_there_is_room(table.rows))
        reading = replace(self._log, table=table).read(rules, progress, context)
        self._layout = reading.layout
        return reading

    @property
    def fact_headers(self) -> dict[str, str]:
        """By role, the headers of the log's columns of K, season and so on, once it is read."""
        facts = self._layout.facts if self._layout else {}
        return {role: column.header for role, column in facts.items() if role in FACT_HEADERS}

    def game_rows(self, reading: Reading, log: str, form: ScoreForm) -> list[GameRow]:
        """Give this log's games, fixtures and byes as rows for Games, in the log's order.

        `reading` may hold the games of several logs, among which this one has the name `log`.
        `form` is how the league will read their scores.
        """
        listed: list[Game | Unrated] = [game for game in reading.games if game.log == log]
        listed += [row for row in reading.unrated if row.log == log and lists_a_game(row)]
        if not listed:
            return []
        layout = self._layout
        assert layout
        listed.sort(key=lambda game: game.row)
        facts = _Facts(layout, self._rows, listed)
        logged = [self._logged(game, reading.games.roster, facts, form) for game in listed]

        log_results = LogResults(layout)
        left_out = FORECAST_HEADERS if isinstance(self._log, RoundSource) else ()
        used = {*log_results.columns, *facts.columns.values()}
        columns = list(_other_columns(logged, layout, used, left_out))
        scores = [log_results.score(game) or game.score for game in logged]
        # Only Score tells the result, since a correction typed elsewhere would be lost.
        notes = list(map(log_results.left_over, logged, map(str, scores)))
        if any(notes):
            columns.append((NOTES, notes))

        rows = []
        for at, game in enumerate(listed):
            further = [(header, typed_value(texts[at])) for header, texts in columns]
            sides = logged[at].sides
            its_facts = facts.of(game)
            rows.append(GameRow(sides, scores[at], game.moment, its_facts, further, game.row, log))
        return rows

    def _logged(
        self, game: Game | Unrated, roster: names.Roster, facts: "_Facts", form: ScoreForm
    ) -> LoggedGame:
        """Give a game with its cells in the log, and the plainest score that rates as it does."""
        cells = [self._rows[number - self._log.table.first_row] for number in _row_numbers(game)]
        if isinstance(game, Unrated):
            sides = plain_scores.sides_for(game)
            return LoggedGame(cells, sides, plain_scores.score_for(game), form, game)
        assert self._layout
        sides = [[roster.names[player] for player in side] for side in game.sides]
        if game.others:
            score: float | str = plain_scores.of_larger_game(game, self._layout, form)
        else:
            score = plain_scores.of_played_game(game, facts.times(game), form)
        return LoggedGame(cells, sides, score, form)


def _row_numbers(game: Game | Unrated) -> list[int]:
    """Give the numbers of a game's rows, which are several where each player has their own."""
    spread = list(chain(*game.side_rows)) if isinstance(game, Game) else []
    return spread or [game.row]


class _Facts:
    """The cells of a log that give each game its K, count, venue, season and period."""

    def __init__(
        self, layout: Layout, rows: Sequence[Row], games: Sequence[Game | Unrated]
    ) -> None:
        """`rows` are all those of the log, and `games` those that go into the league."""
        self.columns = {role: at for role, at in layout.facts.items() if role in FACT_HEADERS}
        self._texts: dict[str, dict[int, str]] = {}  # by role, and then by the number of the row
        below_header = rows[layout.start :]
        for role, column in self.columns.items():
            texts = [names.tidy(cell_at(row, column.index)) for row in below_header]
            if role in ("season", "period"):
                texts = _filled_down(texts)
            self._texts[role] = dict(enumerate(texts, layout.first_row + layout.start))
        # A column that changes no game is no reason for a book of values, and stays as a note.
        for role, idle in (("k", {""}), ("count", {"", "1"})):
            if role in self.columns and idle.issuperset(self._text(role, game) for game in games):
                del self.columns[role]

    def _text(self, role: str, game: Game | Unrated) -> str:
        texts = (self._texts[role][number] for number in sorted(_row_numbers(game)))
        return next(filter(None, texts), "")

    def times(self, game: Game) -> int:
        """Give how many times over a game's row counts."""
        return count_in(self._text("count", game)) if "count" in self.columns else 1

    def of(self, game: Game | Unrated) -> dict[str, object]:
        """Give a game's cells for Games, by role."""
        cells = {role: typed_value(self._text(role, game)) for role in self.columns}
        if "neutral" in cells:
            cells["neutral"] = "yes" if game.neutral else ""
        return cells


def _filled_down(texts: Iterable[str]) -> list[str]:
    """Give each blank the text above it."""
    filled = []
    above = ""
    for text in texts:
        above = text or above
        filled.append(above)
    return filled


def _other_columns(
    logged: Sequence[LoggedGame],
    layout: Layout,
    used: Collection[Column],
    left_out: Collection[str],
) -> Iterator[tuple[str, list[str]]]:
    """Give the header, and a text for each game, of every column that a league only carries along.

    Those are not the columns of names and dates, nor the `used` ones, nor those whose headers are
    `left_out`, in lower case.
    """
    ours = {*used, *layout.shape.seats, layout.facts.get("date"), layout.facts.get("time")}
    if layout.shape.split:
        ours.add(layout.shape.split.column)
    for column in layout.all_columns:
        if column in ours or column.header.lower() in left_out:
            continue
        texts = [_text_in(column, game) for game in logged]
        if column.header or any(texts):
            yield column.header, texts


def _text_in(column: Column, game: LoggedGame) -> str:
    """Give a game's cell in a column of the log.

    If each player has a row of their own and their cells differ, all are given, as "red / blue".
    """
    cells = game.cells([column])
    if len(set(cells)) == 1:
        return cells[0]
    return " / ".join(cells)


def about_notes(rows: Iterable[GameRow]) -> list[Problem]:
    """Give a notice if any row has a note, with what its result said beyond the score."""
    noted = [row for row in rows if names.tidy(str(dict(row.further).get(NOTES, "")))]
    if not noted:
        return []
    text = (
        "On Games, only Score decides a game. What the log's results say beyond that, in "
        f'{counted(len(noted), "row")}, is under "{NOTES}".'
    )
    return [Problem(Code.NOTE, text)]
