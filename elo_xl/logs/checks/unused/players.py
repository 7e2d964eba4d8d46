"""Tests of whether an unused column holds players, or more about who they are."""

from elo_xl.logs.checks.case import Case
from elo_xl.logs.guess.grid import may_be_a_player
from elo_xl.logs.layout.seats_in_row import Grid
from elo_xl.logs.layout.shape import Basis
from elo_xl.values.column import Column
from elo_xl.values.header import MARKER_WORDS, is_name, words_for


def names_its_rows_players(case: Case, column: Column) -> bool:
    """Say whether a column names its row's own players, as one that says who served does."""
    if column.is_part_of_a_name:
        all_names = " ".join(case.name_keys)
        return all(key in all_names for key in column.keys)
    return column.mostly_repeats(*case.seats)


def is_a_second_table(case: Case, column: Column) -> bool:
    """Say whether a column repeats the header of a column of players, over other names."""
    seat_headers = {seat.words for seat in case.seats if seat.words}
    return column.words in seat_headers and not names_its_rows_players(case, column)


def ends_a_name(case: Case, column: Column) -> bool:
    """Say whether a column such as Last name holds a part of names that was not read."""
    return bool(column.is_part_of_a_name) and _may_be_people(case, column)


def holds_players(case: Case, column: Column) -> bool:
    """Say whether a column holds players who were not rated."""
    if isinstance(case.shape, Grid):  # to which a newcomer is added on the right
        return column.index > case.shape.marks[-1].index and bool(may_be_a_player(column))
    if not _may_be_people(case, column):
        return False
    known_names = column.keys & case.name_keys
    if len(known_names) * 2 > len(column.keys):
        return True
    if _is_headed_as_players(case, column) and any(seat.is_text for seat in case.seats):
        return True
    return _meets_a_neighbour(case, column)


def _may_be_people(case: Case, column: Column) -> bool:
    """Say whether a column holds names other than those of its row's players.

    It does not count if its header explains them, as Referee does.
    """
    is_explained = (
        column.is_background_detail
        or column.has_word_for_other_figures
        or column.is_phrase_for("submitter")
    )
    return column.may_be_names and not is_explained and not names_its_rows_players(case, column)


def _is_headed_as_players(case: Case, column: Column) -> bool:
    """Say whether a header is like Player 3, or is one of a pair that could have been the sides."""
    words = set(column.words) - words_for("teams")
    seat_numbers = {word for word in words if word.isdigit() or word in words_for("seats")}
    other_words = words - seat_numbers
    if seat_numbers and len(words) > 1 and other_words <= words_for("people") | MARKER_WORDS:
        return True
    if not case.two_sides or case.two_sides.sides_basis is Basis.STATED:
        return False
    return any(column in pair.both and is_name(pair.stem) for pair in case.sample.pairs)


def _meets_a_neighbour(case: Case, column: Column) -> bool:
    """Say whether a column and the next one have players of their own, who meet each other."""
    # A header such as Deck 1 explains itself.
    is_paired = any(column in pair.both for pair in case.sample.pairs)
    if is_paired or column.numbered.number or len(column.keys) < 3:
        return False
    neighbours = [other for other in case.unused if abs(other.index - column.index) == 1]
    return any(
        _may_be_people(case, other)
        and column.shares_names(other)
        and column.may_be_opponents_of(other)
        for other in neighbours
    )


def holds_teams(case: Case, column: Column) -> bool:
    """Say whether a column seems to name each player's team, where each player has a row.

    In most games, those who share a value must share a place, and no others.
    """
    if not column.may_be_names:
        return False
    games = list(case.by_side(column))
    return sum(_is_in_teams(sides) for sides in games) * 2 > len(games)


def _is_in_teams(sides: list[tuple[float, str]]) -> bool:
    """Say whether a game's players with the same cell are just those with the same place.

    `sides` has each one's place and cell. There must be several groups, not all of one player.
    """
    groups = set(sides)
    places = {place for place, _ in sides}
    cells = {cell for _, cell in sides}
    return len(groups) == len(places) == len(cells) and 1 < len(groups) < len(sides)
