"""Columns that may have been taken for the wrong thing, or for the wrong side.

To state such a column with a rule confirms it, and ends the warning.
"""

from collections.abc import Iterator, Sequence
from itertools import chain

from elo_xl.cells.vocabulary import cells, side_marks
from elo_xl.core.cures import Cure, Mend, SetRule, SetRules, Suggestion
from elo_xl.core.model import LOSS, WIN
from elo_xl.core.numbers import general
from elo_xl.core.problems import Code, Problem, quoted
from elo_xl.logs.checks.case import Case, warning
from elo_xl.logs.layout.seats_in_row import Grid
from elo_xl.logs.layout.shape import Basis
from elo_xl.logs.layout.two_sides import TwoSides
from elo_xl.values.column import Column, is_result, listed
from elo_xl.values.header import BY_CUSTOM, is_name

_ENOUGH_GAMES = 10  # for a name to turn up on both sides, and for each side to win one
_SIDE_WORDS = set(chain(*BY_CUSTOM))  # such as home and white
_OTHER_SHAPES = (
    Suggestion(SetRules({"winner column": "", "loser column": ""}), when="if one has the winners"),
    Suggestion(SetRules({"game column": "", "place column": ""}), when="if each player has a row"),
)


def _words_unlike_names() -> set[str]:
    """Give the words, such as "home", "white" or "yes", that are unlikely to be players' names."""
    marks = set(cells("yes", "no", "true", "false", "neutral"))
    for side in _SIDE_WORDS:
        # Of single letters, only the initial in English is well enough known.
        marks.update(mark for mark in side_marks(side) if len(mark) > 1 or mark == side[0])
    return marks


_UNLIKE_NAMES = _words_unlike_names()


def _warning_of_guess(
    case: Case, columns: Sequence[Column], cause: str, if_wrong: Sequence[Cure]
) -> Problem:
    """Give a warning that these columns were guessed, with advice if wrong and how to confirm."""
    confirm = case.confirm(columns, when="if it was read rightly")
    return warning(Code.GUESS, columns, cause, [*if_wrong, confirm])


def guessed_grid(case: Case) -> Iterator[Problem]:
    """Warn where columns of numbers were taken for players, though no rule names them."""
    grid = case.shape
    if isinstance(grid, Grid) and grid.is_guessed:
        cause = f"It is a guess that {listed(grid.marks, ', ')} are players, and hold their points."
        fewest_win = Suggestion(SetRule("best score", "lowest"), when="if the fewest win")
        yield _warning_of_guess(case, grid.marks, cause, [fewest_win])


def guessed_sides(case: Case) -> Iterator[Problem]:
    """Warn where the two columns that were taken for the sides may hold no players."""
    shape = case.two_sides
    if not shape or shape.sides_basis is Basis.STATED:
        return
    one, other = shape.seats[:2]
    share_no_name = one.keys.isdisjoint(other.keys)
    # If the result is a guess too, the whole shape may be another.
    other_shapes = _OTHER_SHAPES if shape.result_basis is Basis.CONTENTS else ()
    not_of_names = [column for column in (one, other) if column.keys <= _UNLIKE_NAMES]
    if share_no_name and len(not_of_names) == 1 and len(not_of_names[0].keys) > 1:
        [column] = not_of_names
        cause = (
            f"{column} holds values such as {quoted(column.values[0])}, which were "
            "rated as players but do not look like names."
        )
        add_names = Mend("add a column with the player's name", when="if they are not")
        yield _warning_of_guess(case, shape.seats, cause, [add_names, *other_shapes])
    elif shape.sides_basis is Basis.CONTENTS and not _look_like_sides(case, one, other):
        cause = f"That {one} and {other} hold the players is a guess from their contents"
        cause += ", and no name is in both." if share_no_name else "."
        yield _warning_of_guess(case, shape.seats, cause, other_shapes)


def _look_like_sides(case: Case, one: Column, other: Column) -> bool:
    """Say whether two columns that were chosen by their contents are beyond doubt the sides."""
    share_a_name = not one.keys.isdisjoint(other.keys)
    if not case.sample.has_header:
        return share_a_name or len(one.values) < _ENOUGH_GAMES
    return bool(is_name(one.words + other.words)) and (share_a_name or one.words == other.words)


def guessed_result(case: Case) -> Iterator[Problem]:
    """Warn where the result's column was chosen by its contents, and not by its header."""
    shape = case.two_sides
    if not shape or shape.result_basis is not Basis.CONTENTS:
        return
    result = shape.evidence[0]
    if result.role == "winner":
        cause = f"It is a guess that {result.word} names the winner."
        names_loser = Suggestion(SetRule("loser column", to="it"), when="if it names the loser")
        yield _warning_of_guess(case, result.columns[:1], cause, [names_loser])
    elif case.sample.has_header:
        cause = f"No header names a result, so it is a guess that the first side has the {result}."
        yield _warning_of_guess(case, result.columns, cause, [])


def result_of_the_second_side(case: Case) -> Iterator[Problem]:
    """Warn where Away or Black stands first, so that a bare result may be either side's."""
    shape = case.two_sides
    if not shape or shape.winner_first or shape.sides_basis is Basis.STATED:
        return
    player, opponent = shape.seats[:2]
    result = shape.evidence[0]
    column = result.word if result.role == "result" else None
    stands_second = shape.markers in BY_CUSTOM and player.index > opponent.index
    if column and stands_second and _names_no_side(column):
        cause = f"{column} was read as the result of {player}, although {opponent} stands first."
        swap = Mend("name the two the other way", when="if it is the other's")
        yield _warning_of_guess(case, shape.seats, cause, [swap])


def _names_no_side(column: Column) -> bool:
    """Say whether a column holds plain results, or yes and no under a header of one word."""
    return column.mostly(is_result) or (column.is_yes_or_no and len(column.words) <= 1)


def one_side_always_won(case: Case) -> Iterator[Problem]:
    """Warn where every game has the same result, as when its words were misunderstood."""
    shape = case.two_sides
    if not shape or shape.winner_first or shape.result_basis is Basis.STATED:
        return
    scores = case.games.score
    if len(scores) < _ENOUGH_GAMES or scores[0] not in (WIN, LOSS):
        return
    if scores.count(scores[0]) < len(scores) or _may_list_winners_first(case, shape):
        return
    result = shape.evidence[0]
    cause = f"The same side won every game by the {result}."
    explain = Suggestion(SetRule("results"), when="if its words mean something else")
    yield _warning_of_guess(case, result.columns, cause, [explain] if result.word else [])


def _may_list_winners_first(case: Case, shape: TwoSides) -> bool:
    """Say whether one side may have won every game only because winners are written first."""
    # Who is at home, or has White, is settled before the game.
    if case.games.score[0] != WIN or shape.markers in BY_CUSTOM:
        return False
    result = shape.evidence[0]
    if result.role == "winner":
        return True
    # A score such as 6-3 is often the winner's, whom a column that was not used may name.
    seats = [seat.plain for seat in shape.seats]
    for column in case.unused:
        if column.mostly_repeats(*shape.seats) and column.plain not in seats:
            return False
    if result.has_points:
        return True
    # Beside a word for a win, a blank or another word may well stand for a loss.
    return result.word is not None and len(set(result.word.plain)) == 1


def points_of_a_named_side(case: Case) -> Iterator[Problem]:
    """Warn where points such as Home goals went to a column, such as Team, that is not Home."""
    shape = case.two_sides
    if not shape or shape.winner_first or shape.result_basis is Basis.STATED:
        return
    result = shape.evidence[0]
    if result.role != "points" or shape.markers in BY_CUSTOM:
        return
    player, opponent = shape.seats[:2]
    points = result.stated["score column"][0]
    sides_of_no_seat = _SIDE_WORDS - {*player.words, *opponent.words}
    if sides_of_no_seat.intersection(points.words):
        cause = f"{points} was taken for the points of {player}, whichever side that took."
        separate = Mend("give each side's own points a column", when="if it is not")
        yield _warning_of_guess(case, result.columns, cause, [separate])


def advantage_of_the_away_side(case: Case) -> Iterator[Problem]:
    """Warn where the home advantage went to the first side, and that is the away side."""
    shape = case.two_sides
    advantage = case.rules.home_advantage
    if shape and shape.markers == ("away", "home") and advantage > 0:
        away, home = case.seats[:2]
        cause = f"The home advantage went to the first side, {away}."
        negate = SetRules({"home advantage": general(-advantage)}, when=f"to give it to {home}")
        yield warning(Code.UNUSED_VENUE, [away, home], cause, [negate])
