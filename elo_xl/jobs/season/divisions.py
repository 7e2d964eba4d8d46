"""The rule by in a season: the table in which each player's points count."""

from collections.abc import Iterable, Iterator, Sequence

from elo_xl.core.forecast.predictions import Fixture
from elo_xl.core.forecast.schedule import Entry
from elo_xl.core.games import Game, Side
from elo_xl.core.players import names
from elo_xl.core.players.entrants import Entrant
from elo_xl.core.problems import Code, Problem, first_few, quoted
from elo_xl.core.rules.rule import named, plain_name
from elo_xl.jobs import groups
from elo_xl.jobs.season.counting import Season

WHOLE = ""  # the one table of a season that is not divided; else, the place of those who have none


class Divisions:
    """A game counts in its own group's table. If it has none, it counts in each player's."""

    def __init__(self, season: Season, entrants: Sequence[Entrant], roster: names.Roster) -> None:
        self._roster = roster
        self._schedule = season.schedule
        by = season.rules.by or "none"
        self._by = "" if by.lower() == "none" else by
        self._is_by_size = False
        self._own_table: dict[int, str] = {}  # by player
        if self._by:
            self._find_tables(season, entrants)
        values = [*self._own_table.values(), *map(self._group_of, self._schedule.rows())]
        self.tables = [*groups.positions_of(values, by)[0]] if self._by else [WHOLE]
        self._spelling = {names.key(table): table for table in self.tables}

    def _find_tables(self, season: Season, entrants: Sequence[Entrant]) -> None:
        reading = season.reading
        if reading.games.group or any(row.group for row in reading.unrated):
            for game in self._schedule.rows():
                if game.group:
                    self._own_table |= dict.fromkeys(self._players(game), game.group)
        elif title := groups.detail_titled(entrants, self._by):
            for entrant in entrants:
                self._own_table[self._roster.number(entrant.name)] = entrant.detail(title)
        elif plain_name(self._by) == groups.TEAM_SIZE:
            self._is_by_size = True
        else:
            raise groups.no_such_column(reading, entrants, self._by)

    def _group_of(self, game: Game | Fixture) -> str:
        if self._is_by_size:
            return groups.size_of([side for side in game.sides if side])
        return game.group

    def _sides(self, game: Game | Fixture) -> Sequence[Side]:
        if isinstance(game, Game):
            return game.sides
        return [tuple(dict.fromkeys(map(self._roster.number, side))) for side in game.sides]

    def _players(self, game: Game | Fixture) -> list[int]:
        return [player for side in self._sides(game) for player in side]

    def entries(self, game: Game | Fixture) -> list[list[Entry]]:
        """Give, for each side of a game, the lines that get its points."""
        group = self._group_of(game)

        def entry(player: int) -> Entry:
            value = group or self._own_table.get(player, WHOLE)
            return Entry(self._spelling.get(names.key(value), WHOLE), player)

        return [[entry(player) for player in side] for side in self._sides(game)]

    def problems(self, entries: Iterable[Entry]) -> Iterator[Problem]:
        if not self._by:
            yield from self._never_meet()
            return
        yield from groups.alike(self.tables, self._by)
        outside = [self._roster.names[entry.player] for entry in entries if entry.table == WHOLE]
        if outside:
            text = (
                f"No {quoted(self._by)} is given for {first_few(outside, ', ', 10)}, who are in "
                "no table. Type it in, or check the spelling."
            )
            yield Problem(Code.UNKNOWN_NAME, text)

    def _never_meet(self) -> Iterator[Problem]:
        circles = _circles(self._players(game) for game in self._schedule.rows())
        if len(circles) > 1:
            one, other = (self._roster.names[min(circle)] for circle in circles[:2])
            text = (
                f"The sides fall into {len(circles):,} groups that never meet, such as those of "
                f"{one} and {other}, but share one title. For a table each, set {named('by')} to "
                "the column of their divisions."
            )
            yield Problem(Code.DOUBTFUL_FIXTURE, text, old_cure={"by": ""})


def _circles(games: Iterable[Sequence[int]]) -> list[set[int]]:
    """Give the sets of players who are linked by games. A bye links nobody."""
    circle_of: dict[int, set[int]] = {}
    for players in games:
        if len(players) < 2:
            continue
        met = [circle_of.setdefault(player, {player}) for player in players]
        largest = max(met, key=len)
        for circle in met:
            if circle is not largest:
                largest |= circle
                circle_of |= dict.fromkeys(circle, largest)
    distinct = {id(circle): circle for circle in circle_of.values()}
    return sorted(distinct.values(), key=min)
