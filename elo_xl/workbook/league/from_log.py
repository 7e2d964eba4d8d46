"""Filling a new league from a log, with its other columns and its results as written."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from elo_xl.core import names, rules
from elo_xl.core.problems import InputError, counted
from elo_xl.core.progress import Progress
from elo_xl.league import book as league_book
from elo_xl.league import columns as league_columns
from elo_xl.league.copies import FROM_LOG
from elo_xl.logs.context import Context
from elo_xl.logs.reading import Reading
from elo_xl.logs.shapes.layout import Layout
from elo_xl.logs.source import LogSource
from elo_xl.logs.table import Row
from elo_xl.workbook.league import refusals, unplayed_scores
from elo_xl.workbook.league.contents import Contents, date_cell, empty, typed_value
from elo_xl.workbook.league.log_results import Logged, LogResults

_SCORE = league_book.GAME_HEADERS.index("Score")
_OUR_HEADERS = {*league_columns.USUAL}
_NOTES = "Note from the log"


def from_log(
    source: LogSource, chosen: rules.Rules, progress: Progress, context: Context, doubles: bool
) -> Contents:
    """Every row of the log that is not a bad one, in the log's order."""
    seen: list[Row] = []

    def noted(rows: Iterable[Row]) -> Iterator[Row]:
        for row in rows if chosen.where else refusals.while_there_is_room(rows):
            seen.append(row)
            yield row

    table = replace(source.table, rows=noted(source.table.rows))
    reading = replace(source, table=table).read(replace(chosen, order="date"), progress, context)
    if any(k is not None for k in reading.games.k):
        cause = "a live league cannot follow a k column"
        raise InputError(f"{cause}; add --k-column none, or {refusals.USE_RATE}")
    refusals.refuse_larger_games(reading)
    refusals.refuse_unsure_dates(reading)
    doubles = doubles or reading.games.has_teams
    contents, rows = empty(chosen, 4 if doubles else 2), _typed_rows(reading, doubles)
    refusals.refuse_long_log(len(rows))
    contents.games.rows.extend(rows.values())
    spread = {game.row: [*sum(game.side_rows, ())] for game in reading.games}
    unrated = {row.row: row for row in reading.unrated}
    logged = [
        Logged(
            [seen[n - table.first_row] for n in spread.get(number) or [number]],
            [row[seat] or "" for seat in contents.seat_columns],
            row[_SCORE],
            unrated.get(number),
        )
        for number, row in rows.items()
    ]
    assert reading.layout
    notices = [*reading.how_read, *reading.notices, *reading.skipped]
    notices += _add_columns(contents, reading.layout, logged)
    return replace(contents, notices=notices, warnings=reading.warnings)


def _typed_rows(reading: Reading, doubles: bool) -> dict[int, list[Any]]:
    games = reading.games

    def typed(row: int, moment: int, sides: Sequence[Sequence[str]], score: object) -> list[Any]:
        if any(side[2:] for side in sides):  # blank seats of a larger team
            sides = [[*filter(None, side)] or [""] for side in sides]
        partners = ([*side, None][1] for side in sides if doubles)
        return [date_cell(row, moment), *(side[0] for side in sides), score, *partners]

    rows = {}
    for game in games:
        sides = [[games.roster.names[player] for player in side] for side in game.sides]
        rows[game.row] = typed(game.row, game.moment, sides, game.score)
    for row in reading.unrated:
        if not row.is_bad and any(map(any, row.sides)):
            score = unplayed_scores.score_for(row)
            rows[row.row] = typed(row.row, row.moment, unplayed_scores.sides_for(row), score)
    return dict(sorted(rows.items()))


def _add_columns(contents: Contents, layout: Layout, logged: Sequence[Logged]) -> list[str]:
    """Only Score tells the result, since a correction typed elsewhere would be lost.

    Gives any notices.
    """
    header, *rows = contents.games.rows
    results = LogResults(layout)

    def add(title: str, texts: list[str]) -> None:
        header.append(title)
        for row, text in zip(rows, texts, strict=True):
            row.append(typed_value(text))

    used = {*layout.shape.seats, layout.facts.get("date"), layout.facts.get("time")}
    for column in layout.sample.all:
        told = (game.cells(column) for game in logged)
        texts = [" / ".join(cells if len(set(cells)) > 1 else cells[:1]) for cells in told]
        if column not in used and column not in results.columns and (any(texts) or column.header):
            add(column.header + FROM_LOG * (names.key(column.header) in _OUR_HEADERS), texts)
    notes = []
    for row, game in zip(rows, logged, strict=True):
        if score := results.score(game):
            row[_SCORE] = typed_value(score)
        notes.append(results.left_over(game, score or str(game.score)))
    if not any(notes):
        return []
    add(_NOTES, notes)
    return [
        f"On Games, only Score decides a game. What the log's results say beyond that, in "
        f'{counted(sum(map(bool, notes)), "row")}, is under "{_NOTES}".'
    ]
