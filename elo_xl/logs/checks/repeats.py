"""The same game twice: in one log, usually once for each side, or in two."""

from collections import Counter
from collections.abc import Container, Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import islice, repeat
from typing import NamedTuple

from elo_xl.core.games import Game, Games
from elo_xl.core.model import DRAW
from elo_xl.core.moments import SECONDS_A_DAY, UNDATED, day_of
from elo_xl.core.players import names
from elo_xl.core.players.entrants import Entrant
from elo_xl.core.problems import Code, Problem, counted, listed_rows, quoted
from elo_xl.logs.checks.case import places_in, setting, warning
from elo_xl.logs.layout.layout import Layout
from elo_xl.values.column import Column

_PROBE = 2_000  # games; all are examined only if these, or the sum of the scores, give cause
_BLANK = hash("")
_LIKELY, _SURE = 2, 7  # how many second listings must agree, for each that does not
_ENOUGH_DECIDED = 3  # pairs of games with one winner, however many others were drawn
_STRETCH = 6  # without dates, it takes this many games in a row to show a copy


class _Pair(NamedTuple):
    earlier: Game
    later: Game

    @property
    def is_mirrored(self) -> bool:
        return {*self.earlier.first} == {*self.later.second}

    @property
    def agrees(self) -> bool:
        return _result(self.earlier) == _result(self.later)

    @property
    def is_drawn_twice(self) -> bool:
        """Two draws always agree, so they do not show that a return game is a copy."""
        return self.earlier.score == DRAW and self.later.score == DRAW


def listed_again(
    games: Games, layout: Layout, ids: Sequence[int], problems: list[Problem]
) -> set[int]:
    """The rows that an id proves to repeat a game. Those that only seem to get a warning."""
    is_balanced = sum(games.score) * 2 == len(games)  # as when every game has its mirror image
    probe, column = list(islice(games, _PROBE)), layout.game_id
    if column and (is_balanced or _shows(_paired(probe, ids), column, _LIKELY)):
        pairs = _paired(games, ids)
        problems += _disagreements(pairs, column, layout)
        if _shows(pairs, column, _SURE):
            rows = {pair.later.row for pair in pairs if pair.agrees}
            text = f"{column} shows {counted(len(rows), 'game')} to be listed twice"
            problems.append(Problem(Code.RATED_ONCE, f"{text}; each was rated once."))
            return rows
    if column and column.has("game") and column.has("id", "number") and column.is_each_once:
        return set()  # the log itself says that they are different games
    for first in (_suspects(probe) or (_mirror_images(games) if is_balanced else []))[:1]:
        cure = ", or give both rows the same number in a column headed Game ID" * first.is_mirrored
        text = (
            f"Games seem to be listed twice, as in rows {first.earlier.row} and {first.later.row}, "
        )
        text += f"and every row was rated. If so, keep one row for each game{cure}."
        problems.append(Problem(Code.LISTED_TWICE, text, [first.later.row]))
    return set()


def _disagreements(pairs: list[_Pair], column: Column, layout: Layout) -> Iterator[Problem]:
    rows = [game.row for pair in pairs if not pair.agrees for game in pair]
    if rows and _shows(pairs, column, _LIKELY if column.has("id") else _SURE):
        rated = "both were" if _shows(pairs, column, _SURE) else "every row was"
        cure = layout.ignoring([column])
        text = (
            f"A game is listed twice under one {column} with different results, so {rated} rated; "
            f"see {listed_rows(rows)}. Correct one or, if each row is a game, {setting(cure)}."
        )
        yield warning(Code.CONTRADICTION, [column], text, cure, *rows)


def _meeting(game: Game) -> Hashable:
    return game.moment // SECONDS_A_DAY, frozenset(map(frozenset, game.sides))


def _result(game: Game) -> Hashable:
    """Whichever side is named first."""
    return game.count, frozenset(zip(map(frozenset, game.sides), places_in(game), strict=True))


def _paired(games: Iterable[Game], ids: Iterable[int]) -> list[_Pair]:
    """Two meetings of the same sides, on one day and under one id."""
    waiting, pairs = dict[Hashable, Game](), []
    for id_, game in zip(ids, games, strict=False):
        if earlier := waiting.pop(key := (id_, _meeting(game)), None):
            pairs.append(_Pair(earlier, game))
        elif id_ != _BLANK:
            waiting[key] = game
    return pairs


def _shows(pairs: list[_Pair], column: Column, odds: int) -> bool:
    """The games of one match share a number too, but their results differ as often as not."""
    if not column.has("id"):
        pairs = [pair for pair in pairs if not pair.is_drawn_twice]
    twins = sum(pair.is_mirrored and pair.agrees for pair in pairs)
    enough = 1 if column.has("id") else 3
    return twins >= enough and twins >= odds * (len(pairs) - twins)


def _suspects(games: list[Game]) -> list[_Pair]:
    """Second meetings, on one day or in the next row, that end as the first did too often."""
    pairs = _paired(games, repeat(_BLANK + 1))
    pairs = [pair for pair in pairs if pair.later.moment or pair.later.row == pair.earlier.row + 1]
    drawn = sum(pair.is_drawn_twice for pair in pairs)
    pairs = [pair for pair in pairs if not pair.is_drawn_twice]
    other_games = len(games) - 2 * drawn
    twins = [pair for pair in pairs if pair.agrees]
    mirrored = [pair for pair in twins if pair.is_mirrored]
    is_all_mirrored = len(mirrored) * 2 == other_games and len(games) >= 6
    if is_all_mirrored and _outweigh_draws(len(mirrored), drawn):
        return mirrored
    # Rematches are commoner than mirror images, so more of them are needed.
    for found, share in ((mirrored, 0.25), (twins, 0.8)):
        meetings = {_meeting(pair.later) for pair in found}
        is_common = len(meetings) >= 5 and len(found) * 2 >= share * other_games
        if is_common and len(found) >= _SURE * (len(pairs) - len(twins)):
            return found
    return []


def _outweigh_draws(decided: int, drawn: int) -> bool:
    """Tell whether enough pairs of games had a winner for their agreement to be no chance."""
    return decided >= _ENOUGH_DECIDED or decided > drawn


def _mirror_images(games: Games) -> list[_Pair]:
    """One example, if every game has one somewhere, as when each player's games are listed."""
    if len(games) < 8 or Counter(games.first) != Counter(games.second):
        return []
    drawn = games.score.count(DRAW)
    if not _outweigh_draws((len(games) - drawn) // 2, drawn // 2):
        return []
    seen = [(game.first, game.moment // SECONDS_A_DAY, _result(game)) for game in games]
    turned = [(second, *rest) for second, (_, *rest) in zip(games.second, seen, strict=True)]
    is_so = Counter(seen) == Counter(turned) and len({*seen}) >= 6
    return [_Pair(games[0], games[turned.index(seen[0])])] if is_so else []


def between_logs(played: Mapping[str, Games], rounds: Container[str]) -> Iterator[Problem]:
    """Warn of games that are in two logs. All are rated, since two may meet twice in a day.

    `rounds` names the sheets of pairings, which have no game from before they were made.
    """

    def was_paired_after(log: str, moment: int, other_moment: int) -> bool:
        has_a_time = other_moment % SECONDS_A_DAY > 0
        return log in rounds and has_a_time and moment > other_moment

    has_dates = all(any(games.moment) for games in played.values())
    copies: dict[tuple[str, str], set[int]] = {}
    first_in: dict[int, tuple[str, int, bool]] = {}
    lengths = {_STRETCH, *(len(games) for games in played.values() if len(games) < _STRETCH)}
    for log, games in played.items():
        moments = games.moment or [UNDATED] * len(games)
        for key, at, length, is_sure in _marks_of_a_copy(games, lengths, has_dates):
            now = moments[at]
            earlier, then, was_sure = first_in.setdefault(key, (log, now, is_sure))
            if earlier == log or not (is_sure or was_sure):
                continue
            if was_paired_after(log, now, then) or was_paired_after(earlier, then, now):
                continue
            # Within a day, since time zones may differ.
            if not has_dates or abs(day_of(now) - day_of(then)) < 2:
                copies.setdefault((log, earlier), set()).update(games.row[at : at + length])
    for (log, earlier), found in islice(copies.items(), 5):
        text = (
            f"{log}: {counted(len(found), 'game')} of {earlier} may be here too, and so count "
            f"twice; see {listed_rows(sorted(found))}. If so, delete them from one log."
        )
        yield Problem(Code.LISTED_TWICE, text, sorted(found))


def _marks_of_a_copy(
    games: Games, lengths: Iterable[int], has_dates: bool
) -> Iterator[tuple[int, int, int, bool]]:
    """A hash, the start and length of its games, and whether it shows a copy by itself."""
    if has_dates:  # whatever the result, which one log may have corrected
        yield from ((hash(_meeting(game)), at, 1, True) for at, game in enumerate(games))
    keys = [hash(_result(game)) for game in games]
    yield hash(tuple(sorted(keys))), 0, len(keys), True
    for length in lengths:
        last = len(keys) - length
        for at in range(last + 1):
            run = tuple(keys[at : at + length])
            # So few games turn up anywhere by chance, but logs overlap at their ends.
            if (length > 2 or at in (0, last)) and len({*run}) * 3 > length * 2:
                is_sure = length == _STRETCH  # or else it must be the whole of another log
                yield hash(run if is_sure else tuple(sorted(run))), at, length, is_sure


def in_starting_ratings(lists: Mapping[str, list[Entrant]], games: Games) -> Iterator[Problem]:
    """A new season starts from ratings that already hold the games of the last."""
    first = {names.key(each.name): (log, each) for log in reversed([*lists]) for each in lists[log]}
    carried = {
        games.roster.number(entrant.name): log
        for log, entrant in first.values()
        if entrant.earlier_games and entrant.rating is not None and entrant.name in games.roster
    }
    before, begun = list[tuple[Game, int]](), set[str]()
    for game in games if carried else ():
        begun.add(game.log)
        seated = (player for side in game.sides for player in side if player in carried)
        before += islice(((game, player) for player in seated if carried[player] not in begun), 1)
    for game, player in before[:1]:
        rows = [each.row for each, _ in before if each.log == game.log]
        text = (
            f"The starting ratings of {carried[player]}, such as that of "
            f"{quoted(games.roster.names[player])}, may already hold the games in "
            f"{listed_rows(rows)} of {game.log}, which then count twice. For today's ratings, "
            f"rate {carried[player]} alone."
        )
        yield Problem(Code.LISTED_TWICE, text, rows)
