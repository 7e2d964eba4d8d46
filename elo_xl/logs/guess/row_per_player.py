"""The columns of a log that has a row for each player in each game."""

from collections.abc import Set
from dataclasses import replace

from elo_xl.core.problems import or_none_if_refused
from elo_xl.logs.guess.facts import find_date
from elo_xl.logs.guess.sample import Candidate, Sample
from elo_xl.logs.layout.row_per_player import RowPerPlayer
from elo_xl.values import marks
from elo_xl.values.column import Column
from elo_xl.values.header import kind

Columns = list[Column]
ROLES = ("game", "place", "team")


def find_player_rows(sample: Sample, is_stated: bool) -> RowPerPlayer | None:
    people, numbers = kind("people", "competitors") - {"seat"}, kind("number", "id")
    teams = _headed(sample, "team", kind("own team"), numbers | {"name"})
    players = _headed(sample, "player", people)
    players = players or _headed(sample, "player", people | {"seat"}, {"id"})
    players, teams = (players, teams) if players else (teams, [])
    games = _headed(sample, "game", kind("game"), numbers | {"name"})
    occasions = _headed(sample, "game", kind("round", "board", "event"), numbers)
    told = _marks(sample)
    if len(players) != 1 or not told:
        if not is_stated:
            return None
        role = "player" if len(players) != 1 else "place"
        raise sample.unclear(f"it is not clear which column holds the {role}", f"{role} column")
    game = [column for column in sample.columns if column in (*games, *occasions)]
    shape = RowPerPlayer(players, told[0].columns[0], told[0].value, game, teams[:1])
    if not is_stated and not _is_likely(sample, shape, games, teams):
        return None
    sample.choose(told, "result", shape.mark_rule)
    return _with_games(sample, shape, is_stated)


def _with_games(sample: Sample, shape: RowPerPlayer, is_stated: bool) -> RowPerPlayer | None:
    # Even where dates are not to be used, they tell one day's game 1 from the next day's.
    free = [column for column in sample.columns if column not in shape.columns]
    date = sample.stated("date")[:1] or find_date(sample, free)
    if not shape.game and not date and not sample.is_stated("game"):
        if is_stated or shape.read_mark is marks.place:
            cause = "it is not clear which rows belong to one game (if all do, write none)"
            raise sample.unclear(cause, "game column")
        return None
    is_timeless = sample.is_stated("date") and not sample.stated("date")
    return replace(shape, game=[*date, *shape.game]) if is_timeless else shape


def _headed(sample: Sample, role: str, needed: Set[str], also: Set[str] = frozenset()) -> Columns:
    if sample.is_stated(role):
        return sample.stated(role)
    taken = {column for each in (*ROLES, "player", "score") for column in sample.stated(each)}
    free = (c for c in sample.columns if c not in taken and not c.numbered.number)
    return [c for c in free if c.numbered.stem & needed and c.numbered.stem <= needed | also]


def _marks(sample: Sample) -> list[Candidate[marks.ReadMark]]:
    """Those of the best kind: places, then results, then points."""
    places = sample.stated("place")
    if places:
        sample.rules.refuse(["score column"], "does nothing beside a place column; leave one out")
    elif not sample.is_stated("score"):  # a place may be a town, and a position Keeper
        places = _headed(sample, "place", kind("place"))
        places = [
            c
            for c in places
            if not c.values or c.mostly(lambda x: or_none_if_refused(marks.place, x))
        ]
    scores = _headed(sample, "score", kind("own points", "goals"))
    scores = scores or [c for c in _headed(sample, "score", {"time"}) if len(c.keys) > 2]
    has_words = bool(sample.rules.results) and not sample.rules.best_score
    outcomes = [
        column
        for column in _headed(sample, "score", kind("own result"))
        if not (column in scores and column.is_numbers) or (has_words and column.is_yes_or_no)
        if has_words or column.mostly(lambda x: or_none_if_refused(marks.result, x) is not None)
    ]
    kinds = ((places, marks.place), (outcomes, marks.result), (scores, marks.points))
    columns, read = next((each for each in kinds if each[0]), kinds[0])
    return [Candidate(read, [column], reads=column) for column in columns]


def _is_likely(sample: Sample, shape: RowPerPlayer, games: Columns, teams: Columns) -> bool:
    [player] = shape.seats
    free = (column for column in sample.columns if column not in shape.columns)
    texts = [column for column in free if column.is_text and not column.is_harmless]
    if any(column.shares_names(player) for column in [*texts, *teams]):
        return False  # that column may be the second side
    if sample.is_stated("game") and player.is_each_once:
        return True  # as none, since the log is one game
    if shape.read_mark is not marks.place:
        has_one_row_a_game = all(column.is_each_once for column in games)
        if (texts and has_one_row_a_game) or (teams and not games):
            return False
    is_of_seasons = [column.words for column in shape.game] == [("season",)]
    return bool(games) or not (player.is_each_once or is_of_seasons)  # or members, or standings
