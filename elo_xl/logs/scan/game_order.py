"""The order of the games of a log that has a row for each player, whose rows may be scattered."""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence, Sized
from itertools import chain, groupby, pairwise
from typing import Any

from elo_xl.core.cures import Mend, SetRule
from elo_xl.core.problems import Code, Problem, listed_rows

GameKey = tuple[Any, ...]  # a game's day, and then its labels, such as its number
Run = list[int]  # rows of one game, with no other game's between them

_MOSTLY = 0.8


class GameOrder:
    """Finds the order of play, and adds to `problems` whatever is in doubt.

    `rows_by_game` has the games as they were first met, and `keys` has each row's game.
    """

    def __init__(
        self,
        rows_by_game: Mapping[GameKey, list[int]],
        keys: Sequence[GameKey],
        problems: list[Problem],
    ) -> None:
        self._as_met = list(rows_by_game)
        self._problems = problems
        rows = sorted(chain.from_iterable(rows_by_game.values()))
        runs_by_game: defaultdict[GameKey, list[Run]] = defaultdict(list)
        for key, run in groupby(rows, keys.__getitem__):
            runs_by_game[key].append(list(run))
        self._split_games = [runs for runs in runs_by_game.values() if len(runs) > 1]
        breaks = sum(len(runs) - 1 for runs in self._split_games)
        possible_breaks = len(rows) - len(self._as_met)
        self._is_scattered = breaks * 3 > possible_breaks  # as when sorted by player

    def warn_of_returning_numbers(self, teams_of: Callable[[Run], Sized]) -> None:
        """Warn where a game's number comes back with two more sides, which may be another game.

        `teams_of` groups some rows of one game into its sides.
        """
        rows = []
        for runs in self._split_games:
            whole_games = [run for run in runs if len(teams_of(run)) > 1]
            # Among shuffled rows, it takes two sides in every run to suggest that.
            may_be_chance = self._is_scattered and len(whole_games) < len(runs)
            if len(whole_games) > 1 and not may_be_chance:
                rows.append(whole_games[1][0])
        if rows:
            cause = (
                "A game's number comes back further down, and all its rows were rated as one game; "
                f"see {listed_rows(rows)}."
            )
            cures = [
                Mend("give each its own number or date", when="if they are two games"),
                Mend("move its rows together", when="if one"),
            ]
            self._problems.append(Problem(Code.SPLIT_GAME, cause, rows, cures=cures))

    def note_numbers_on_several_days(self) -> None:
        """Add a note if the same game number is used on several days, for different games."""
        distinct_labels = {key[1:] for key in self._as_met}
        if len(distinct_labels) < len(self._as_met):
            cause = "Rows with the same game but different dates were rated as different games."
            self._problems.append(Problem(Code.NOTE, cause))

    def of_play(self) -> list[GameKey]:
        """List the games in the order of play, and record a warning if that is in doubt.

        It is that of their first rows or, if each game's rows are scattered, of their days and
        numbers.
        """
        numbers = {key: _day_and_numbers(key) for key in self._as_met}
        if self._is_scattered and len(set(numbers.values())) == len(numbers):
            by_number = sorted(self._as_met, key=numbers.__getitem__)
            if by_number != self._as_met:
                cause = "The rows of a game are apart, so games were rated by date and number."
                cure = SetRule("order", to="file", when="to go by their first rows")
                self._problems.append(Problem(Code.ORDER, cause, cures=[cure]))
            return by_number
        if self._may_be_out_of_order(numbers):
            cause = (
                "Games were rated in the order of their first rows, which may not be that of play."
            )
            cures = [
                Mend("number the games and sort by that"),
                SetRule("order", "file", to="file or reverse"),
            ]
            self._problems.append(Problem(Code.BACKWARDS, cause, cures=cures))
        return self._as_met

    def _may_be_out_of_order(self, numbers: Mapping[GameKey, tuple[Any, ...]]) -> bool:
        """Tell whether a day's games are mostly numbered backwards, or their rows are mixed up.

        `numbers` has each game's day and numbers, to compare them by.
        """
        steps = 0
        steps_back = 0
        for earlier, later in pairwise(self._as_met):
            if earlier[0] == later[0]:  # on one day
                steps += 1
                if numbers[earlier] > numbers[later]:
                    steps_back += 1
        if steps_back > steps * _MOSTLY:
            return True
        return self._is_scattered and steps > 0 and len(self._split_games) > 1


def _day_and_numbers(key: GameKey) -> tuple[Any, ...]:
    """Give a game's day and the numbers in its labels, by which "R2" sorts before "R10"."""
    day, *labels = key
    return day, *map(_numbers_in, labels)


def _numbers_in(label: str | None) -> tuple[int, ...]:
    digits = re.findall(r"\d{1,18}", label or "")
    return tuple(map(int, digits))
