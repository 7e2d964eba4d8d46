"""The columns of a log that has a row for each player in each game."""

from collections.abc import Sequence, Set
from dataclasses import replace

from elo_xl.core.cures import LeaveOut
from elo_xl.core.problems import or_none_if_refused
from elo_xl.logs.guess.facts import find_date
from elo_xl.logs.guess.sample import Candidate, Sample
from elo_xl.logs.layout.row_per_player import RowPerPlayer
from elo_xl.values import marks
from elo_xl.values.column import Column
from elo_xl.values.header import words_for

ROLES = ("game", "place", "team")  # a rule for any of these states this shape


def find_player_rows(sample: Sample, is_stated: bool) -> RowPerPlayer | None:
    """Find the columns of a log that has a row for each player in each game.

    If it does not look like one, give None, or refuse it if the user's rules say that it is one
    (`is_stated`). A log in which several columns could tell the result is refused too.
    """
    players, teams = _players_and_teams(sample)
    numbers = words_for("number", "id")
    games = _headed(sample, "game", words_for("game"), numbers | {"name"})
    occasions = _headed(sample, "game", words_for("round", "board", "event"), numbers)
    mark_columns, read_mark = _result_columns(sample)
    if len(players) != 1 or not mark_columns:
        if not is_stated:
            return None
        role = "player" if len(players) != 1 else "place"
        raise sample.unclear(f"it is not clear which column holds the {role}", f"{role} column")
    labels = [column for column in sample.columns if column in games or column in occasions]
    shape = RowPerPlayer(players, mark_columns[0], read_mark, labels, teams[:1])
    if not is_stated and not _is_likely(sample, shape, games, teams):
        return None
    # This refuses the log if more than one column could tell the result.
    candidates = [Candidate(column, [column], reads=column) for column in mark_columns]
    sample.choose(candidates, "result", shape.mark_rule)
    return _if_games_can_be_told_apart(sample, shape, is_stated)


def _players_and_teams(sample: Sample) -> tuple[list[Column], list[Column]]:
    """Find the columns of players and of their teams. With no players, the teams are rated."""
    people = words_for("people", "competitors") - {"seat"}
    teams = _headed(sample, "team", words_for("own team"), words_for("number", "id") | {"name"})
    players = _headed(sample, "player", people)
    players = players or _headed(sample, "player", people | {"seat"}, {"id"})
    return (players, teams) if players else (teams, [])


def _if_games_can_be_told_apart(
    sample: Sample, shape: RowPerPlayer, is_stated: bool
) -> RowPerPlayer | None:
    """Give the shape, if a date or a column such as Game shows which rows make up one game.

    If nothing does, give None, or refuse the log where it surely has a row for each player: the
    rules say so (`is_stated`), or it has places.
    """
    free = [column for column in sample.columns if column not in shape.columns]
    date = sample.stated("date")[:1] or find_date(sample, free)
    if not shape.game and not date and not sample.is_stated("game"):
        if is_stated or shape.read_mark is marks.place:
            cause = "it is not clear which rows belong to one game (if all do, write none)"
            raise sample.unclear(cause, "game column")
        return None
    # Even where dates are not to be used, they tell one day's game 1 from the next day's.
    are_dates_off = sample.is_stated("date") and not sample.stated("date")
    return replace(shape, game=[*date, *shape.game]) if are_dates_off else shape


def _headed(
    sample: Sample, role: str, needed: Set[str], also: Set[str] = frozenset()
) -> list[Column]:
    """Give the columns that the user named for a role such as "team", or else those headed so.

    Such a header has a `needed` word, no others but those in `also`, and no number.
    """
    if sample.is_stated(role):
        return sample.stated(role)
    taken = {column for other in (*ROLES, "player", "score") for column in sample.stated(other)}
    free = [c for c in sample.columns if c not in taken and not c.numbered.number]
    return [c for c in free if c.numbered.stem & needed and c.numbered.stem <= needed | also]


def _result_columns(sample: Sample) -> tuple[list[Column], marks.ReadMark]:
    """Find the columns that may say how each player did, and the function that reads their cells.

    Places are preferred, then results such as Win, and then points.
    """
    if places := _places(sample):
        return places, marks.place
    scores = _headed(sample, "score", words_for("own points", "goals"))
    scores = scores or [c for c in _headed(sample, "score", {"time"}) if len(c.keys) > 2]
    headed = _headed(sample, "score", words_for("own result"))
    outcomes = [column for column in headed if _holds_results(sample, column, column in scores)]
    return (outcomes, marks.result) if outcomes else (scores, marks.points)


def _places(sample: Sample) -> list[Column]:
    """Find the columns of finishing places, or none if the user named a score column instead.

    Refuse rules that name both.
    """
    if stated := sample.stated("place"):
        why = "does nothing beside a place column"
        sample.rules.refuse(["score column"], why, or_else=[LeaveOut("place column")])
        return stated
    if sample.is_stated("score"):
        return []
    # A place may be a town, and a position Keeper.
    headed = _headed(sample, "place", words_for("place"))
    return [column for column in headed if not column.values or column.mostly(_is_a_place)]


def _is_a_place(cell: str) -> bool:
    return bool(or_none_if_refused(marks.place, cell))


def _holds_results(sample: Sample, column: Column, may_be_points: bool) -> bool:
    """Say whether a column holds words such as Win, or words that the rule "results" explains.

    `may_be_points` is whether it is also headed like points, so that its numbers are no results.
    """
    has_stated_words = bool(sample.rules.results) and not sample.rules.best_score
    if may_be_points and column.is_numbers and not (has_stated_words and column.is_yes_or_no):
        return False
    return has_stated_words or column.mostly(_is_a_result)


def _is_a_result(cell: str) -> bool:
    return or_none_if_refused(marks.result, cell) is not None


def _is_likely(
    sample: Sample, shape: RowPerPlayer, games: Sequence[Column], teams: Sequence[Column]
) -> bool:
    """Say whether a log really has a row for each player in each game, as `shape` supposes.

    It may instead have a whole game in each row, or be a list of members or standings. `games` and
    `teams` are the columns that are headed like Game and Team.
    """
    [player] = shape.seats
    free = [column for column in sample.columns if column not in shape.columns]
    texts = [column for column in free if column.is_text and not column.is_background_detail]
    if any(column.shares_names(player) for column in [*texts, *teams]):
        return False  # that column may be the second side
    if sample.is_stated("game") and player.has_no_duplicates:
        return True  # as none, since the log is one game
    if shape.read_mark is not marks.place:
        has_one_row_a_game = all(column.has_no_duplicates for column in games)
        if (texts and has_one_row_a_game) or (teams and not games):
            return False
    if games:
        return True
    # A list of members names everyone once, and standings name them once a season.
    is_of_seasons = [column.words for column in shape.game] == [("season",)]
    return not player.has_no_duplicates and not is_of_seasons
