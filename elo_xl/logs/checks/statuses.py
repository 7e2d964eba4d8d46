"""Columns such as Status, Played or Void, which may say that a rated game does not count."""

from collections.abc import Set

from elo_xl.cells.vocabulary import cells, plain
from elo_xl.core.problems import or_none_if_refused
from elo_xl.logs.checks import to_come
from elo_xl.logs.checks.case import Case, Cell
from elo_xl.values import results
from elo_xl.values.column import Column


def first_against_counting(case: Case, column: Column) -> Cell | None:
    """Give the first cell of a status column that says a rated game may not count, or None.

    It may be "void", or a "no" under Played. One that the rule results has settled is passed over.
    """
    tally = case.tallies.get(column)
    if not column.is_status or not tally:
        return None
    doubtful = _doubtful_statuses(column, {*tally.rated, *tally.unplayed})
    if to_come.has_blank_status(case, column):
        doubtful.add("")
    is_used = column in case.layout.columns
    stated = results.stated_meanings(case.rules)
    blank_word = results.BLANK_WORD if is_used else ""
    for status, row in tally.first_rows.items():
        stated_meaning = stated.get(plain(status) or blank_word)
        if stated_meaning == "played" or (is_used and stated_meaning):
            continue  # the user has settled it
        was_overlooked = not is_used and _says_not_played(status)
        if status in doubtful or was_overlooked or stated_meaning == "skip":
            return Cell(row, status)
    return None


def _says_not_played(status: str) -> bool:
    """Say whether a status is a known word for a game that is to come, off or forfeited."""
    if plain(status) in cells("to come"):
        return True
    outcome = results.WORDS.get(plain(status)) or results.in_a_remark(status)
    return outcome in (results.UNPLAYED, results.FORFEIT)


def _doubtful_statuses(column: Column, statuses: Set[str]) -> set[str]:
    """Give those of a column's statuses that, under its header, speak against counting a game.

    They are unknown words under Status, anything but a no under Void, and a no or a blank under
    Played.
    """
    filled = {status for status in statuses if results.WORDS.get(plain(status)) != results.BLANK}
    if column.means("status", "status or region"):
        understood = {status for status in filled if _is_understood(status)}
        # A column headed State, with no word that we know, may hold regions.
        holds_statuses = understood or column.means("status")
        return filled - understood if holds_statuses else set()
    answers = {status: results.YES_OR_NO.get(plain(status)) for status in statuses}
    if column.has_word_for("struck out"):
        return {status for status in filled if answers[status] is not False}
    # A column such as Played may also hold dates or counts.
    is_yes_or_no = filled and all(answers[status] is not None for status in filled)
    return {status for status in statuses if not answers[status]} if is_yes_or_no else set()


def _is_understood(status: str) -> bool:
    """Say whether a status says that the game was played, or is one that takes the game out."""
    key = plain(status)
    if key in results.YES_OR_NO:
        return results.YES_OR_NO[key]
    if key in cells("played", "extra time", "retired", "to come") or results.in_a_remark(status):
        return True
    outcome = or_none_if_refused(results.in_one_cell, status, {})
    return outcome is not None and outcome.score is not None
