"""Cells that speak against a game as it was rated: a status, a note, a shoot-out or a winner."""

import re
from collections.abc import Iterator
from itertools import chain

from elo_xl.cells.vocabulary import either, plain
from elo_xl.core.cures import Cure, Mend, SetRule, SetRules, Suggestion
from elo_xl.core.model import DRAW
from elo_xl.core.players import names
from elo_xl.core.problems import Code, Problem, or_none_if_refused, quoted
from elo_xl.logs.checks import statuses, to_come
from elo_xl.logs.checks.case import Case, Cell, places_in, warning
from elo_xl.logs.layout.seats_in_row import Grid
from elo_xl.values import results
from elo_xl.values.column import Column

_LONGEST_NAME = 3  # in words, at the start of a note


def cells_against_a_game(case: Case) -> Iterator[Problem]:
    """Warn of the first status or note in each column that puts a rated game in doubt.

    It may say that the game does not count, as "void" does, or tell of another result.
    """
    for column in case.sample.columns:
        if column not in case.layout.unused and column not in case.tallies:
            continue
        status = statuses.first_against_counting(case, column)
        if status:
            yield _may_not_count(case, column, status)
            continue
        contradiction = next(_contradictions(case, column), None)
        if contradiction:
            yield _contradicted(case, column, contradiction)


def _may_not_count(case: Case, column: Column, cell: Cell) -> Problem:
    """Give the warning that a game was rated, though its status `cell` says it may not count."""
    status = names.tidy(cell.text)
    condition = f"{column.name}!={status}"
    where = {"where": f"{case.rules.where};{condition}" if case.rules.where else condition}
    if column in case.layout.columns:  # ignoring it would bring back postponed games
        confirm = case.give_meaning(status or results.BLANK_WORD, "played", when="otherwise")
    else:
        confirm = case.ignore([column], when="otherwise")
    if not cell.text and to_come.has_blank_status(case, column):
        return to_come.of_blank_status(column, cell.row, [SetRules(where), confirm])
    cures: list[Cure] = [SetRules(where, when="if such games do not count")]
    if case.games.side_rows:
        deed = f"type it under {case.shape.result_columns[0]}"
        cures.append(Mend(deed, when="if it is about one player"))
    cures.append(confirm)
    return warning(Code.MAY_NOT_COUNT, [column], _cause(case, column, cell), cures, [cell.row])


def _contradicted(case: Case, column: Column, cell: Cell) -> Problem:
    """Give the warning of a cell that tells of another result than the one that was rated."""
    cures: list[Cure] = [Mend("correct the result", when="to go by it")]
    if case.two_sides:
        cures.append(Mend('head a column of notes "Status"'))
    if column.means("winner") and case.shape.has_points and not case.rules.best_score:
        cures.append(Suggestion(SetRule("best score", "lowest"), when="if the fewest points win"))
    cures.append(case.ignore([column], when="otherwise"))
    return warning(Code.CONTRADICTION, [column], _cause(case, column, cell), cures, [cell.row])


def _cause(case: Case, column: Column, cell: Cell) -> str:
    """Give the sentence that says what a cell holds, and that its game was rated all the same."""
    says = f"says {quoted(cell.text)}" if cell.text.strip() else "is blank"
    cause = f"{column} {says} in row {cell.row}"
    if case.two_sides:
        roster = case.games.roster.names
        sides = [quoted(roster[side[0]]) for side in case.game_in(cell.row).sides]
        cause += f", for {' against '.join(sides)}"
    return f"{cause}, but the game was rated as it stands."


def _contradictions(case: Case, column: Column) -> Iterator[Cell]:
    """Give the cells of a column that tell of another result than was rated."""
    yield from _notes_of_other_results(case, column)
    yield from _unfinished_but_ahead(case, column)
    yield from _other_winners_of_a_grid(case, column)


def _notes_of_other_results(case: Case, column: Column) -> Iterator[Cell]:
    """Give the notes, shoot-outs and marks for a draw that differ from their game's score."""
    if column in case.layout.columns or (column.is_status and not case.two_sides):
        return
    notes = _notes_of_rated_games(case, column)
    if case.two_sides and column.has_word_for("shoot out"):
        yield from _shoot_outs(notes)
    for note, score in notes:
        if column.means("draw") and or_none_if_refused(results.yes_or_no, note.text, ""):
            outcome: results.Outcome | None = results.DRAWN
        else:
            outcome = _outcome_in(case, note.text)
        # In a larger game, a draw may be between any two.
        if outcome and outcome.score != score and (case.two_sides or outcome.unrated):
            yield note


def _notes_of_rated_games(case: Case, column: Column) -> list[tuple[Cell, float]]:
    """Give a column's filled cells in rated rows, each with the first side's score in its game.

    After the sampled first rows, it gives only new texts that tell of an outcome.
    """
    notes = []
    rows = case.sample.row_numbers
    for row, text, score in zip(rows, column.cells, case.row_scores, strict=True):
        if text.strip() and score is not None:
            notes.append((Cell(row, text), score))
    for note in case.new_below_sample(column):
        if _outcome_in(case, note.text):
            notes.append((note, case.game_in(note.row).score if case.two_sides else DRAW))
    return notes


def _shoot_outs(notes: list[tuple[Cell, float]]) -> list[Cell]:
    """Give the cells of a column such as Penalties that tell of a shoot-out after a draw.

    `notes` has its cells with their games' scores. If most are not beside draws, it counts fouls,
    and none are given.
    """
    marked = [(note, score) for note, score in notes if not _says_no(note.text)]
    drawn = [note for note, score in marked if score == DRAW]
    return drawn if len(drawn) * 2 > len(marked) else []


def _says_no(text: str) -> bool:
    return results.YES_OR_NO.get(plain(text)) is False


def _outcome_in(case: Case, note: str) -> results.Outcome | None:
    """Give the outcome that a note tells of. It may start with a name, as "Ben no-show" does."""
    words = re.split("[ :,]+", plain(note[:80]))
    for start in range(_LONGEST_NAME + 1):
        if start == 0 or " ".join(words[:start]) in case.name_keys:
            outcome = results.in_a_remark(" ".join(words[start:]))
            if outcome:
                return outcome
    return None


def _unfinished_but_ahead(case: Case, column: Column) -> Iterator[Cell]:
    """Give each "did not finish" of a player who was not rated last.

    The time beside it may be that of one lap, and so the best.
    """
    if not (case.games.side_rows and case.shape.has_points and column in case.unused):
        return
    notes = case.cells_by_row(column)
    did_not_finish = re.compile(rf"{either('did not finish')}\b")
    for game in case.first_games:
        places = places_in(game)
        sides = zip(places, game.side_rows, strict=False)
        ahead_of_last = [rows for place, rows in sides if place < max(places)]
        for row in chain(*ahead_of_last):
            if did_not_finish.match(plain(notes.get(row, ""))):
                yield Cell(row, notes[row])


def _other_winners_of_a_grid(case: Case, column: Column) -> Iterator[Cell]:
    """Give the cells of a Winner column that do not name the player with the best points.

    This is for a log with a column for each player, in which the points alone decide.
    """
    if not (isinstance(case.shape, Grid) and column.means("winner")):
        return
    winners = case.cells_by_row(column)
    roster = case.games.roster
    for game in case.first_games:
        winner = winners.get(game.row, "")
        places = places_in(game)
        sides = zip(game.sides, places, strict=True)
        best_sides = [side for side, place in sides if place == min(places)]
        if winner in roster and best_sides != [(roster.number(winner),)]:
            yield Cell(game.row, winner)
