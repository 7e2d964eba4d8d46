"""ELO_RATING: ratings by name and by day, from one pass through a log."""

from bisect import bisect
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from itertools import pairwise
from typing import Any, cast

from elo_xl.cells.contents import text_of
from elo_xl.cells.table import refuse_broken
from elo_xl.core.cures import ChangeRule, Mend, SetRule
from elo_xl.core.moments import day_of
from elo_xl.core.players import names
from elo_xl.core.problems import InputError, quoted
from elo_xl.core.rating.engine import Standings
from elo_xl.core.rules.rule import nearest
from elo_xl.core.rules.rule_values import Day
from elo_xl.excel import cells
from elo_xl.excel.functions.arguments import explaining
from elo_xl.excel.functions.ranges import job_for, result_of
from elo_xl.jobs.rate import RateResult

_MOST_GUESSES = 20  # at a misspelt name, since each looks at every name


@explaining
def rating(games: object, players: object, dates: object, rules: object, ratings: object) -> Any:
    """Calculate ELO_RATING: rate the games, and give each player's rating on each date, or now.

    The arguments are cells or ranges. A bad name or date spoils only its own cell of the answer.
    """
    result = cast(RateResult, result_of("rate", job_for(games, rules, ratings)))
    # A cell with a rating has no room for a warning, so we refuse if a rule would end the warning.
    for problem in result.problems:
        if problem.cure and not problem.code.is_notice:
            raise InputError.of(problem)
    look_up = cache(explaining(_Ratings(result).of))

    def rating_for(player: object, date: object) -> Any:
        return look_up(text_of(player), text_of(date))

    return cells.broadcast(rating_for, players, None if dates is cells.OMITTED else dates)


class _Ratings:
    """Looks up ratings. What is needed only for dates is worked out when one is first asked for."""

    def __init__(self, result: RateResult) -> None:
        self._standings = result.standings
        self._board = result.board
        self._unknown_names = 0
        self._ratings_by_player: dict[int, Sequence[float]] = {}
        self._roster = result.standings.roster()
        for row in result.reading.unrated:
            for side in row.sides:
                for name in side:
                    self._roster.number(name)  # one who is only in a fixture is known too

    def of(self, name: str, date: str) -> float | str:
        """Give a player's rating at the end of a day, or now if the date is blank.

        A blank name gives a blank. An unknown name or a bad date is refused.
        """
        refuse_broken(name)
        refuse_broken(date)
        if not names.tidy(name):
            return ""
        player = self._player(name)
        if not date.strip():
            return self._standings.rating_in(0, player)
        return self._rating_on(_day_in(date), player)

    def _player(self, name: str) -> int:
        """Give the number of the player of this name. Refuse an unknown one, with a likely name."""
        if name in self._roster or names.key(name) in self._roster.aliases:
            return self._roster.number(name)
        self._unknown_names += 1
        near = nearest(name, self._roster.names) if self._unknown_names <= _MOST_GUESSES else None
        cause = f"there is no player {quoted(name)}"
        if near:
            raise InputError(f"{cause}; is it {quoted(near)}?")
        raise InputError(cause, cures=[ChangeRule("add them to", "ratings", when="for a newcomer")])

    def _rating_on(self, day: int, player: int) -> float:
        """Give a player's rating at the end of a day. Refuse a log that is not in date order.

        `day` is the date's ordinal, and `player` the player's number.
        """
        self._refuse_unless_in_date_order()
        start_rating = self._standings.rules.start_rating
        if player >= len(self._standings.names):  # they are only in a fixture
            return start_rating
        their_games = self._board.careers.positions[player]
        played = bisect(their_games, day, key=self._days.__getitem__)
        if played:
            return self._ratings_after_games(player)[played - 1]
        entrant = self._standings.entered.get(player)
        return entrant.rating if entrant and entrant.rating is not None else start_rating

    def _ratings_after_games(self, player: int) -> Sequence[float]:
        """Give the rating that the player of this number had after each of their games."""
        if player not in self._ratings_by_player:
            self._ratings_by_player[player] = self._with_trails.trail(player).ratings
        return self._ratings_by_player[player]

    @cached_property
    def _with_trails(self) -> Standings:
        """The standings, with each player's rating after every game kept."""
        return self._standings.with_trails()

    def _refuse_unless_in_date_order(self) -> None:
        if self._is_undated:
            cures = [Mend("add them"), Mend("leave out dates")]
            raise InputError("the log has no dates", cures=cures)
        if not self._is_in_date_order:
            cause = "the games are not rated in the order of their dates"
            raise InputError(cause, cures=[SetRule("order", "date")])

    @cached_property
    def _days(self) -> list[int]:
        """The day of each game, in the order of rating. An undated log may have none."""
        return [day_of(moment) for moment in self._standings.games.moment]

    @cached_property
    def _is_undated(self) -> bool:
        return len(self._standings.games) > 0 and not any(self._days)

    @cached_property
    def _is_in_date_order(self) -> bool:
        return all(earlier <= later for earlier, later in pairwise(self._days))


@lru_cache(4_096)
def _day_in(text: str) -> int:
    """Give the ordinal of the date in a text. Refuse a text that is no date."""
    date = Day().from_text(text.strip())
    if date is None:
        raise InputError(f"a date is {quoted(text)}; it must be {Day.described}")
    return date.toordinal()
