"""Who stands where, and the columns that the rule show adds."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from datetime import date
from functools import cached_property
from typing import Any

from elo_xl.core import model
from elo_xl.core.moments import day_of
from elo_xl.core.rating import engine
from elo_xl.core.rating.engine import Standings
from elo_xl.core.tables.careers import Careers
from elo_xl.core.tables.columns import Column, Format, columns_of, row_type
from elo_xl.core.tables.rows import PROVISIONAL, TOO_FEW_GAMES, Standing, ranking

HAS_LEFT, INACTIVE, NO_GAMES = "has left", "inactive", "no games yet"
DAYS_COMPARED = 7


class Leaderboard:
    def __init__(self, standings: Standings) -> None:
        self._standings, self._rules = standings, standings.rules
        self.members: Collection[int] | None = None  # None is everyone
        self._whole = self

    def among(self, members: Collection[int]) -> "Leaderboard":
        """The same ratings, with ranks among these players."""
        part = Leaderboard(self._standings)
        part.members, part._whole = members, self
        return part

    @cached_property
    def as_of(self) -> int:
        """A day's ordinal, or 0 where there are no dates."""
        if self._whole is not self:
            return self._whole.as_of
        given = self._rules.as_of
        return given.toordinal() if given else day_of(max(self._standings.games.moment, default=0))

    @property
    def since(self) -> int:
        given = self._rules.since
        return given.toordinal() if given else max(self.as_of - DAYS_COMPARED, 1)

    @cached_property
    def ranks(self) -> dict[int, int | None]:
        """By player, from the top of the table down."""
        standings = self._standings
        listed = {
            player: standings.ratings[player]
            for player in (
                range(len(standings.names)) if self.members is None else sorted(self.members)
            )
            if standings.played(player) or player in standings.entered
        }
        return ranking(listed, set(filter(self._whole._why_unranked, listed)))

    def rows(self, show: Sequence[str] = ()) -> list[Any]:
        """Each is a Standing, with a further field for each column in `show`."""
        plain = [self._standing(player, rank) for player, rank in self.ranks.items()]
        if not show:
            return plain
        row = row_type("Standing", tuple(column.field for column in columns_for(show)))
        columns = [map(_COLUMNS[name][1], [self] * len(plain), self.ranks) for name in show]
        return [row(*standing, *more) for standing, *more in zip(plain, *columns, strict=True)]

    def is_expected(self, player: int) -> bool:
        """Whether they may come to play."""
        return self._why_unranked(player) not in (HAS_LEFT, INACTIVE)

    def _standing(self, player: int, rank: int | None) -> Standing:
        standings = self._standings
        played = standings.played(player)
        is_provisional = standings.experience(player) < self._rules.provisional_until
        note = self._whole._why_unranked(player)
        note = note or (PROVISIONAL * is_provisional if played else NO_GAMES)
        record = standings.wins[player], standings.draws[player], standings.losses[player]
        name, rating = standings.names[player], standings.ratings[player]
        return Standing(rank, name, rating, played, *record, standings.peaks[player], note)

    def _why_unranked(self, player: int) -> str:
        entrant, most_days = self._standings.entered.get(player), self._rules.inactive_days
        experience = self._standings.experience(player)
        if entrant and entrant.has_left:
            return HAS_LEFT
        # Whoever has only earlier games was last seen before the first of these.
        if most_days and experience:
            has_played = self._standings.played(player)
            seen = self.careers.last_day(player) if has_played else self._first_day
            if 0 < seen < self.as_of - most_days:
                return INACTIVE
        if experience < self._rules.min_games:
            return TOO_FEW_GAMES
        return NO_GAMES if most_days and not experience else ""

    @cached_property
    def _first_day(self) -> int:
        return day_of(min(filter(None, self._standings.games.moment), default=0))

    @cached_property
    def careers(self) -> Careers:
        if self._whole is not self:
            return self._whole.careers
        return Careers(self._standings.games, len(self._standings.names))

    @cached_property
    def _then(self) -> "Leaderboard":
        """The table as it stood at the end of the day `since`."""
        if self.members is not None:
            return self._whole._then.among(self.members)
        now, rules = self._standings, self._rules
        rules = replace(rules, as_of=date.fromordinal(self.since), since=None)
        return Leaderboard(engine.rate(now.games.until(self.since), rules, now.starting))

    @cached_property
    def _meetings(self) -> Sequence[list[model.Meeting]]:
        meetings: list[list[model.Meeting]] = [[] for _ in self._standings.names]
        for step in self._standings.steps():
            ratings = [model.side_rating([move.before for move in side]) for side in step.moves]
            weight = step.game.count / (len(ratings) - 1)
            for at, (side, score) in enumerate(zip(step.moves, step.scores, strict=True)):
                met = model.Meeting((*ratings[:at], *ratings[at + 1 :]), score, weight)
                for move in side:
                    meetings[move.player].append(met)
        return meetings

    def _performance(self, player: int) -> float | None:
        return model.performance(self._whole._meetings[player])

    def _change(self, player: int) -> float:
        return self._standings.ratings[player] - self._then._standings.ratings[player]

    def _move(self, player: int) -> int | None:
        now, then = self.ranks[player], self._then.ranks.get(player)
        return None if now is None or then is None else then - now

    def _last_played(self, player: int) -> date | None:
        return date.fromordinal(day) if (day := self.careers.last_day(player)) else None

    def _win_rate(self, player: int) -> float | None:
        played = self._standings.played(player)
        return self._standings.wins[player] / played if played else None


_COLUMNS: dict[str, tuple[Format, Callable[[Leaderboard, int], object]]] = {
    "change": (Format.CHANGE, Leaderboard._change),
    "move": (Format.MOVE, Leaderboard._move),
    "form": (Format.TEXT, lambda board, player: board.careers.letters(player)),
    "last played": (Format.DATE, Leaderboard._last_played),
    "win rate": (Format.CHANCE, Leaderboard._win_rate),
    "performance": (Format.RATING, Leaderboard._performance),
    "average place": (Format.NUMBER, lambda board, player: board.careers.average_place(player)),
}


def columns_for(show: Sequence[str]) -> list[Column]:
    more = (Column(name.replace(" ", "_"), _COLUMNS[name][0]) for name in show)
    return [*columns_of(Standing), *more]
