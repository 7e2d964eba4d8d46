"""The rule by in a season: the table in which each player's points count."""

from collections.abc import Iterable, Iterator, Sequence

from elo_xl.core.cures import Mend, SetRule
from elo_xl.core.forecast.predictions import Fixture
from elo_xl.core.forecast.schedule import Entry
from elo_xl.core.games import Game, Side
from elo_xl.core.players import names
from elo_xl.core.players.entrants import Entrant
from elo_xl.core.problems import Code, Problem, first_few, quoted
from elo_xl.core.rules.rule import plain_name
from elo_xl.jobs import groups
from elo_xl.jobs.season.counting import Season

WHOLE = ""  # the one table of a season that is not divided; else, the place of those who have none


class Divisions:
    """The tables of a season.

    A game counts in its own group's table. If it has no group, it counts in each player's.
    """

    def __init__(self, season: Season, entrants: Sequence[Entrant], roster: names.Roster) -> None:
        self._roster = roster
        self._schedule = season.schedule
        by = season.rules.by or "none"
        self._by = "" if by.lower() == "none" else by
        self._is_by_size = False
        self._table_of_player: dict[int, str] = {}
        self.tables = [WHOLE]
        if self._by:
            self._place_players(season, entrants)
            of_games = [self._group_of(game) for game in self._schedule.rows()]
            positions, _ = groups.positions_of([*self._table_of_player.values(), *of_games], by)
            self.tables = list(positions)
        self._spelling = {names.key(table): table for table in self.tables}

    def _place_players(self, season: Season, entrants: Sequence[Entrant]) -> None:
        """Note each player's division, from the column of the log or list that the rule by names.

        The rule may name the team size instead. If it names nothing that is there, it is refused.
        """
        reading = season.reading
        title = groups.detail_titled(entrants, self._by)
        if reading.games.group or any(row.group for row in reading.unrated):
            for game in self._schedule.rows():
                if game.group:
                    self._table_of_player |= dict.fromkeys(self._players(game), game.group)
        elif title:
            for entrant in entrants:
                self._table_of_player[self._roster.number(entrant.name)] = entrant.detail(title)
        elif plain_name(self._by) == groups.TEAM_SIZE:
            self._is_by_size = True
        else:
            raise groups.no_such_column(reading, entrants, self._by)

    def _group_of(self, game: Game | Fixture) -> str:
        """Give the group that a game itself is in, as its division or "doubles", or else ""."""
        if self._is_by_size:
            return groups.size_of([side for side in game.sides if side])
        return game.group

    def _sides(self, game: Game | Fixture) -> Sequence[Side]:
        """Give a game's sides as players' numbers. A fixture has names, perhaps one twice."""
        if isinstance(game, Game):
            return game.sides
        numbered = (map(self._roster.number, side) for side in game.sides)
        return [tuple(dict.fromkeys(side)) for side in numbered]

    def _players(self, game: Game | Fixture) -> list[int]:
        return [player for side in self._sides(game) for player in side]

    def entries(self, game: Game | Fixture) -> list[list[Entry]]:
        """Give the players on each side of a game, each with the table that gets their points."""
        group = self._group_of(game)

        def entry(player: int) -> Entry:
            value = group or self._table_of_player.get(player, WHOLE)
            return Entry(self._spelling.get(names.key(value), WHOLE), player)

        return [[entry(player) for player in side] for side in self._sides(game)]

    def problems(self, entries: Iterable[Entry], may_meet_later: bool = False) -> Iterator[Problem]:
        """Warn of tables that look alike, of players in none, and of divisions not named.

        `may_meet_later` is whether games that are not listed yet may link all the sides.
        """
        if not self._by:
            if not may_meet_later:
                yield from self._never_meet()
            return
        yield from groups.about_alike_names(self.tables, self._by)
        outside = [self._roster.names[entry.player] for entry in entries if entry.table == WHOLE]
        if outside:
            players = first_few(outside, ", ", 10)
            cause = f"No {quoted(self._by)} is given for {players}, who are in no table."
            cures = [Mend("type it in"), Mend("check the spelling")]
            yield Problem(Code.UNKNOWN_NAME, cause, cures=cures)

    def _never_meet(self) -> Iterator[Problem]:
        """Warn if the sides of an undivided season fall into sets that never play each other."""
        linked_sets = _linked_sets(self._players(game) for game in self._schedule.rows())
        if len(linked_sets) > 1:
            one = self._roster.names[min(linked_sets[0])]
            other = self._roster.names[min(linked_sets[1])]
            cause = (
                f"The sides fall into {len(linked_sets):,} groups that never meet, such as those "
                f"of {one} and {other}, but share one title."
            )
            cure = SetRule("by", to="the column of their divisions", when="for a table each")
            yield Problem(Code.DOUBTFUL_FIXTURE, cause, cures=[cure])


def _linked_sets(games: Iterable[Sequence[int]]) -> list[set[int]]:
    """Give the sets of players who are linked by games, each of which is a list of its players.

    Games of 1 and 2, 2 and 3, and 4 and 5 give {1, 2, 3} and {4, 5}. A bye links nobody.
    """
    set_of: dict[int, set[int]] = {}
    for players in games:
        if len(players) < 2:
            continue
        met = [set_of.setdefault(player, {player}) for player in players]
        largest = max(met, key=len)  # merging into the largest set moves the fewest players
        for linked in met:
            if linked is not largest:
                largest |= linked
                set_of |= dict.fromkeys(linked, largest)
    distinct = {id(linked): linked for linked in set_of.values()}
    return sorted(distinct.values(), key=min)
