"""Cells that speak against a game as it was rated."""

import re
from collections.abc import Iterator
from itertools import chain

from elo_xl.cells.vocabulary import cells, either, plain
from elo_xl.core.model import DRAW
from elo_xl.core.players import names
from elo_xl.core.problems import Code, Problem, or_none_if_refused, quoted
from elo_xl.logs.assumptions import Tally
from elo_xl.logs.checks.case import Case, places_in, setting, warning
from elo_xl.logs.layout.seats_in_row import Grid
from elo_xl.values import results
from elo_xl.values.column import Column
from elo_xl.values.results import in_a_remark

Marked = tuple[int, str]  # a row, and its cell


def cells_against_a_game(case: Case) -> Iterator[Problem]:
    """A status, a note or a shoot-out, beside a game that was rated otherwise."""
    for column in (c for c in case.sample.columns if c in case.layout.unused or c in case.tallies):
        ignored = case.layout.ignoring([column])
        if found := next(_statuses(case, column), None):
            conditions = [case.rules.where, f"{column.name}!={names.tidy(found[1])}"]
            cure = {"where": ";".join(filter(None, conditions))}
            code, advice = Code.MAY_NOT_COUNT, f"If such games do not count, {setting(cure)}"
            if case.games.side_rows:
                advice += f"; if it is about one player, type it under {case.shape.told_by[0]}"
            if column in case.layout.columns:  # ignoring it would bring back postponed games
                ignored = case.with_meaning(names.tidy(found[1]) or results.BLANK_WORD, "played")
        elif found := next(_contradictions(case, column), None):
            code, cure = Code.CONTRADICTION, ignored
            advice = "To go by it, correct the result"
            advice += ', or head a column of notes "Status"' if case.two_sides else ""
            if column.means("winner") and case.shape.has_points and not case.rules.best_score:
                advice += f"; {results.IF_FEWEST}"
        else:
            continue
        row, cell = found
        text = f"{column} {f'says {quoted(cell)}' if cell.strip() else 'is blank'} in row {row}"
        if case.two_sides:
            game, roster = case.game_in(row), case.games.roster.names
            text += f", for {' against '.join(quoted(roster[side[0]]) for side in game.sides)}"
        text += f", but the game was rated as it stands. {advice}; otherwise {setting(ignored)}."
        yield warning(code, [column], text, cure, row)


def _contradictions(case: Case, column: Column) -> Iterator[Marked]:
    return chain(_remarks(case, column), _unfinished(case, column), _winners(case, column))


def _statuses(case: Case, column: Column) -> Iterator[Marked]:
    """In all rows, and not only the first."""
    if column.is_status and (tally := case.tallies.get(column)):
        against = _against_counting(column, {*tally.rated, *tally.unplayed})
        against |= set() if column.has("struck out") else _blank_of_games_to_come(case, tally)
        stated, is_used = results.stated_meanings(case.rules), column in case.layout.columns
        for cell, row in tally.first_rows.items():
            meant = stated.get(plain(cell) or results.BLANK_WORD * is_used)
            if meant != "played" and not (is_used and meant):
                said = results.WORDS.get(plain(cell)) or in_a_remark(cell)
                said = results.UNPLAYED if plain(cell) in cells("to come") else said
                is_off = not is_used and said in (results.UNPLAYED, results.FORFEIT)
                yield from [(row, cell)] * (cell in against or is_off or meant == "skip")


def _blank_of_games_to_come(case: Case, tally: Tally) -> set[str]:
    """Where others say "played", and the first blank stands beside an unfilled result."""
    says_played = not cells("played", "yes", "true").isdisjoint(map(plain, tally.rated))
    row = tally.first_rows.get("") if says_played and case.two_sides else None
    return {""} if row and case.game_in(row).score == case.unfilled else set()


def _against_counting(column: Column, said: set[str]) -> set[str]:
    answers = {cell: results.YES_OR_NO.get(plain(cell)) for cell in said}
    filled = {cell for cell in answers if results.WORDS.get(plain(cell)) != results.BLANK}
    if column.means("status", "status or region"):
        played = set(filter(_is_understood, filled))
        return filled - played if played or column.means("status") else set()
    if column.has("struck out"):
        return {cell for cell in filled if answers[cell] is not False}
    is_yes_or_no = filled and None not in map(answers.get, filled)  # and not dates or counts
    return {cell for cell in answers if is_yes_or_no and not answers[cell]}


def _is_understood(status: str) -> bool:
    """It says that the game was played, or else it takes the game out."""
    outcome = or_none_if_refused(results.in_one_cell, status, {})
    is_known = plain(status) in cells("played", "extra time", "retired", "to come")
    is_known |= bool(in_a_remark(status) or (outcome and outcome.score is not None))
    return results.YES_OR_NO.get(plain(status), is_known)


def _remarks(case: Case, column: Column) -> Iterator[Marked]:
    if column in case.layout.columns or (column.is_status and not case.two_sides):
        return
    rows = zip(case.sample.numbers, column.cells, case.scores, strict=True)
    rated = [(row, cell, score) for row, cell, score in rows if cell.strip() and score is not None]
    for row, cell in (each for each in case.first_met_later(column) if _said(case, each[1])):
        rated.append((row, cell, case.game_in(row).score if case.two_sides else DRAW))
    yield from _shoot_outs(rated) if case.two_sides and column.has("shoot out") else ()
    for row, cell, score in rated:
        is_marked = column.means("draw") and or_none_if_refused(results.yes_or_no, cell, "")
        said = results.DRAWN if is_marked else _said(case, cell)
        # In a larger game, a draw may be between any two.
        if said and said.score != score and (case.two_sides or said.unrated):
            yield row, cell


def _unfinished(case: Case, column: Column) -> Iterator[Marked]:
    """Beside a time, which may be that of one lap and so the best."""
    if not (case.games.side_rows and case.shape.has_points and column in case.unused):
        return
    noted = dict(zip(case.sample.numbers, column.cells, strict=True))
    for game in case.first_games:
        places = places_in(game)
        ahead = (rows for at, rows in zip(places, game.side_rows, strict=False) if at < max(places))
        for row in chain(*ahead):
            if re.match(rf"{either('did not finish')}\b", plain(noted.get(row, ""))):
                yield row, noted[row]


def _shoot_outs(rated: list[tuple[int, str, float]]) -> list[Marked]:
    """Filled for other games than draws too, the column counts fouls."""
    marked = [each for each in rated if results.YES_OR_NO.get(plain(each[1]), True)]
    drawn = [(row, cell) for row, cell, score in marked if score == DRAW]
    return drawn if len(drawn) * 2 > len(marked) else []


def _said(case: Case, note: str) -> results.Outcome | None:
    """It may start with a player's name, as "Ben no-show" does."""
    words = re.split("[ :,]+", plain(note[:80]))
    starts = (at for at in range(4) if not at or " ".join(words[:at]) in case.names)
    return next(filter(None, (in_a_remark(" ".join(words[at:])) for at in starts)), None)


def _winners(case: Case, column: Column) -> Iterator[Marked]:
    """Beside a grid, whose points alone decide."""
    if not (isinstance(case.shape, Grid) and column.means("winner")):
        return
    cells, roster = dict(zip(case.sample.numbers, column.cells, strict=True)), case.games.roster
    for game in case.first_games:
        places, cell = places_in(game), cells.get(game.row, "")
        best = [side for side, at in zip(game.sides, places, strict=True) if at == min(places)]
        if cell in roster and best != [(roster.number(cell),)]:
            yield game.row, cell
