"""ELO_RATING: ratings by name and by day, from one pass through a log."""

from bisect import bisect
from collections.abc import Callable, Sequence
from functools import cache, cached_property, lru_cache
from itertools import chain, pairwise
from typing import Any, cast

from elo_xl import api
from elo_xl.cells.contents import text_of
from elo_xl.cells.table import refuse_broken
from elo_xl.core.moments import day_of
from elo_xl.core.players import names
from elo_xl.core.problems import InputError, quoted
from elo_xl.core.rules.rule import nearest
from elo_xl.core.rules.rule_values import Day
from elo_xl.excel import cells
from elo_xl.excel.functions.arguments import explaining
from elo_xl.excel.functions.spills import job_for
from elo_xl.jobs.rate import RateResult

_MOST_GUESSES = 20  # each looks at every name


@explaining
def rating(games: object, players: object, dates: object, rules: object, ratings: object) -> Any:
    result = cast(RateResult, api.run("rate", job_for(games, rules, ratings)))
    # A figure has no room for a warning, so one that a rule would settle must be settled.
    for doubt in (each for each in result.problems if each.cure and not each.code.is_notice):
        raise InputError(doubt.text)
    look_up = cache(explaining(_Ratings(result).of))
    when = None if dates is cells.OMITTED else dates
    return cells.broadcast(lambda *two: look_up(*map(text_of, two)), players, when)


class _Ratings:
    def __init__(self, result: RateResult) -> None:
        self._standings, self._board, self._guesses = result.standings, result.board, 0
        self._roster = result.standings.roster()
        for name in chain.from_iterable(chain(*row.sides) for row in result.reading.unrated):
            self._roster.number(name)  # one who is only in a fixture is known too

    def of(self, name: str, when: str) -> float | str:
        for text in (name, when):
            refuse_broken(text)
        if not names.tidy(name):
            return ""
        standings, player = self._standings, self._player(name)
        if not when.strip():
            return standings.rating_in(0, player)
        day, days = _day(when), self._days
        if player >= len(standings.names):
            return standings.rules.start_rating
        played = bisect(self._board.careers.positions[player], day, key=days.__getitem__)
        if played:
            return self._ratings(player)[played - 1]
        entrant = standings.entered.get(player)
        return (
            standings.rules.start_rating
            if not entrant or entrant.rating is None
            else entrant.rating
        )

    def _player(self, name: str) -> int:
        if name in self._roster or names.key(name) in self._roster.aliases:
            return self._roster.number(name)
        self._guesses += 1
        near = self._guesses <= _MOST_GUESSES and nearest(name, self._roster.names)
        cure = f"is it {quoted(near)}?" if near else "for a newcomer, add them to ratings"
        raise InputError(f"there is no player {quoted(name)}; {cure}")

    @cached_property
    def _ratings(self) -> Callable[[int], Sequence[float]]:
        """A player's, after each of their games."""
        replayed = self._standings.with_trails()
        return cache(lambda player: replayed.trail(player).ratings)

    @property
    def _days(self) -> list[int]:
        if isinstance(self._days_or_fault, str):
            raise InputError(self._days_or_fault)
        return self._days_or_fault

    @cached_property
    def _days_or_fault(self) -> list[int] | str:
        days = [*map(day_of, self._standings.games.moment)]
        if self._standings.games and not any(days):
            return "the log has no dates; add them, or leave out dates"
        if any(one > other for one, other in pairwise(days)):
            return "the games are not rated in the order of their dates; set the rule order to date"
        return days


@lru_cache(4_096)
def _day(text: str) -> int:
    try:
        return Day().read(text.strip()).toordinal()  # type: ignore[attr-defined, no-any-return]
    except InputError as needed:
        raise InputError(f"a date is {quoted(text)}; it must be {needed}") from None
