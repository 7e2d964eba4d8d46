"""The same game twice in one log, usually once for each side."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import islice, repeat
from typing import NamedTuple

from elo_xl.core.cures import Mend, SetRules
from elo_xl.core.games import Game, Games
from elo_xl.core.model import DRAW
from elo_xl.core.moments import SECONDS_A_DAY
from elo_xl.core.problems import Code, Problem, counted, listed_rows
from elo_xl.logs.checks.case import places_in, warning
from elo_xl.logs.layout.layout import Layout
from elo_xl.values.column import Column

_PROBE = 2_000  # games; all are examined only if these, or the sum of the scores, give cause
_BLANK_ID = hash("")
_ANY_ID = _BLANK_ID + 1
# How many second listings must agree, for each that does not.
_LIKELY = 2
_SURE = 7
_ENOUGH_DECIDED = 3  # pairs of games with one winner, however many others were drawn
# The share of the games that must come in pairs. Rematches are commoner than mirror images.
_SHARE_MIRRORED = 0.25
_SHARE_ALIKE = 0.8


class _Pair(NamedTuple):
    """Two games of the same sides on one day."""

    earlier: Game
    later: Game

    @property
    def is_mirrored(self) -> bool:
        """Whether the later game names the sides the other way round."""
        return set(self.earlier.first) == set(self.later.second)

    @property
    def agrees(self) -> bool:
        """Whether both games have the same result for the same players."""
        return result_key(self.earlier) == result_key(self.later)

    @property
    def is_drawn_twice(self) -> bool:
        """Two draws always agree, so they do not show that a return game is a copy."""
        return self.earlier.score == DRAW and self.later.score == DRAW


def meeting_key(game: Game) -> Hashable:
    """Give what is equal for games of the same sides on one day, whichever is named first."""
    return game.moment // SECONDS_A_DAY, frozenset(map(frozenset, game.sides))


def result_key(game: Game) -> Hashable:
    """Give what is equal for games with the same sides and result, whichever is named first."""
    sides = map(frozenset, game.sides)
    return game.count, frozenset(zip(sides, places_in(game), strict=True))


def listed_again(
    games: Games, layout: Layout, ids: Sequence[int], problems: list[Problem]
) -> set[int]:
    """Find the games that are listed twice under one id, and give the rows of the second listings.

    A notice of them is added to `problems`, or a warning if rows only seem to repeat a game. `ids`
    has a hash of each game's id.
    """
    is_balanced = sum(games.score) * 2 == len(games)  # as when every game has its mirror image
    probe = list(islice(games, _PROBE))
    column = layout.game_id
    if column and (is_balanced or _are_copies(_paired(probe, ids), column, _LIKELY)):
        pairs = _paired(games, ids)
        problems += _disagreements(pairs, column, layout)
        if _are_copies(pairs, column, _SURE):
            rows = {pair.later.row for pair in pairs if pair.agrees}
            cause = f"{column} shows {counted(len(rows), 'game')} to be listed twice."
            problems.append(Problem(Code.RATED_ONCE, cause))
            return rows
    if column and _tells_all_games_apart(column):
        return set()
    suspects = _likely_repeats(probe)
    if not suspects and is_balanced:
        suspects = _mirror_images(games)
    if suspects:
        problems.append(_seem_listed_twice(suspects[0]))
    return set()


def _tells_all_games_apart(column: Column) -> bool:
    """Say whether a column such as Game ID differs in every row, so that each is its own game."""
    return (
        column.has_word_for("game")
        and column.has_word_for("id", "number")
        and column.has_no_duplicates
    )


def _seem_listed_twice(example: _Pair) -> Problem:
    """Give the warning that games seem to be listed twice, with two rows as an example."""
    cause = (
        f"Games seem to be listed twice, as in rows {example.earlier.row} and "
        f"{example.later.row}, and every row was rated."
    )
    cures = [Mend("keep one row for each game", when="if so")]
    if example.is_mirrored:
        cures.append(Mend("give both rows the same number in a column headed Game ID"))
    return Problem(Code.LISTED_TWICE, cause, [example.later.row], cures=cures)


def _disagreements(pairs: list[_Pair], column: Column, layout: Layout) -> Iterator[Problem]:
    """Warn where games are listed twice under one id in `column`, and some have two results."""
    rows = [game.row for pair in pairs if not pair.agrees for game in pair]
    odds = _LIKELY if column.has_word_for("id") else _SURE
    if not rows or not _are_copies(pairs, column, odds):
        return
    rated = "both were" if _are_copies(pairs, column, _SURE) else "every row was"
    cause = (
        f"A game is listed twice under one {column} with different results, so {rated} rated; "
        f"see {listed_rows(rows)}."
    )
    cures = [Mend("correct one"), SetRules(layout.ignoring([column]), when="if each row is a game")]
    yield warning(Code.CONTRADICTION, [column], cause, cures, rows)


def _paired(games: Iterable[Game], ids: Iterable[int]) -> list[_Pair]:
    """Pair off games that have the same sides, day and id. `ids` has a hash for each game."""
    waiting: dict[Hashable, Game] = {}
    pairs = []
    for game_id, game in zip(ids, games, strict=False):
        key = (game_id, meeting_key(game))
        earlier = waiting.pop(key, None)
        if earlier:
            pairs.append(_Pair(earlier, game))
        elif game_id != _BLANK_ID:
            waiting[key] = game
    return pairs


def _are_copies(pairs: list[_Pair], column: Column, odds: int) -> bool:
    """Say whether pairs of rows with one id in `column` are each one game, told from both sides.

    For each pair that is not, `odds` pairs must have the sides swapped and the same result. The
    games of one match share a number too, but their results differ as often as not.
    """
    if not column.has_word_for("id"):
        pairs = [pair for pair in pairs if not pair.is_drawn_twice]
    copies = sum(pair.is_mirrored and pair.agrees for pair in pairs)
    enough = 1 if column.has_word_for("id") else 3
    return copies >= enough and copies >= odds * (len(pairs) - copies)


def _likely_repeats(games: list[Game]) -> list[_Pair]:
    """Give the pairs of games that look like one game listed twice, with no id to prove it.

    They have the same sides and result, on one day or in neighbouring rows. Give none unless there
    are too many to be rematches.
    """
    close = [pair for pair in _paired(games, repeat(_ANY_ID)) if _is_close(pair)]
    decided = [pair for pair in close if not pair.is_drawn_twice]
    drawn = len(close) - len(decided)
    other_games = len(games) - 2 * drawn
    alike = [pair for pair in decided if pair.agrees]
    mirrored = [pair for pair in alike if pair.is_mirrored]
    is_all_mirrored = len(mirrored) * 2 == other_games and len(games) >= 6
    if is_all_mirrored and _outweigh_draws(len(mirrored), drawn):
        return mirrored
    differing = len(decided) - len(alike)
    for found, share in ((mirrored, _SHARE_MIRRORED), (alike, _SHARE_ALIKE)):
        meetings = {meeting_key(pair.later) for pair in found}
        is_common = len(meetings) >= 5 and len(found) * 2 >= share * other_games
        if is_common and len(found) >= _SURE * differing:
            return found
    return []


def _is_close(pair: _Pair) -> bool:
    """Say whether a pair shares a real day or, with no dates, stands in neighbouring rows."""
    return bool(pair.later.moment) or pair.later.row == pair.earlier.row + 1


def _outweigh_draws(decided: int, drawn: int) -> bool:
    """Say whether enough pairs of games had a winner for their agreement to be no chance."""
    return decided >= _ENOUGH_DECIDED or decided > drawn


def _mirror_images(games: Games) -> list[_Pair]:
    """Give one example if every game is there again with its sides swapped, or else none.

    That is so where each player's games are listed in turn.
    """
    if len(games) < 8 or Counter(games.first) != Counter(games.second):
        return []
    drawn = games.score.count(DRAW)
    if not _outweigh_draws((len(games) - drawn) // 2, drawn // 2):
        return []
    as_listed = []
    mirrored = []
    for game in games:
        day_and_result = (game.moment // SECONDS_A_DAY, result_key(game))
        as_listed.append((game.first, day_and_result))
        mirrored.append((game.second, day_and_result))
    if Counter(as_listed) != Counter(mirrored) or len(set(as_listed)) < 6:
        return []
    return [_Pair(games[0], games[mirrored.index(as_listed[0])])]
