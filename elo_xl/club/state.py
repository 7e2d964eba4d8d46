"""A club as it stands: its league after some edits, and what is worked out from that."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain

from elo_xl.cells.contents import text_of
from elo_xl.club.edits import Misfit
from elo_xl.club.lines import Line, as_sides, lines_in
from elo_xl.club.results import Result, in_words, result_of
from elo_xl.core.cures import Mend
from elo_xl.core.players import names
from elo_xl.core.players.entrants import SHOWN_AS, Entrant, roster_for
from elo_xl.core.players.short_names import ShortNames
from elo_xl.core.problems import InputError, Problem, quoted
from elo_xl.core.progress import SILENT
from elo_xl.core.rating import engine
from elo_xl.core.rating.engine import Standings
from elo_xl.league_format import stored_rules, teams
from elo_xl.league_format.book import LeagueBook, ratings_in
from elo_xl.league_format.competitions import Competition
from elo_xl.league_format.source import LeagueSource
from elo_xl.logs import Context, Reading
from elo_xl.values.non_names import is_somebody
from elo_xl.workbook.league.contents import Contents
from elo_xl.workbook.league.filling.entering import GamesSheet
from elo_xl.workbook.league.filling.entrants import with_ratings
from elo_xl.workbook.league.filling.short_names import short_names_in

_RECENT_GAMES = 20  # from which a club's habits are taken


@dataclass(frozen=True, eq=False)
class Club:
    """A league, and what became of the edits that were applied to it. It never changes."""

    contents: Contents
    lines: Mapping[int, Line]  # by row
    entrants: Sequence[Entrant]  # those on Players
    edited_rows: frozenset[int] = frozenset()  # whose cells came from an edit, and not the file
    dropped_boards: tuple[Line, ...] = ()  # those that edits took from rounds that still exist
    # As text, the rules that were set and wait for another, as top k does for top rating.
    waiting_rules: Mapping[str, str] = field(default_factory=dict)
    # The ids of the edits that changed it, and of those that its file had already.
    applied: tuple[str, ...] = ()
    already_there: tuple[str, ...] = ()
    misfits: tuple[Misfit, ...] = ()

    @classmethod
    def of(cls, contents: Contents) -> "Club":
        """Give the club of a league with no edits."""
        return cls(contents, _all_lines(contents), ratings_in(contents))

    def with_contents(self, contents: Contents) -> "Club":
        """Give the club with another league. Only a sheet that has changed is read again."""
        old = self.contents
        lines = self.lines if contents.games is old.games else _all_lines(contents)
        entrants = self.entrants if contents.players is old.players else ratings_in(contents)
        return replace(self, contents=contents, lines=lines, entrants=entrants)

    def with_rows(self, sheet: GamesSheet, rows: Sequence[int]) -> "Club":
        """Give the club with the games of a sheet on which only these rows were changed."""
        contents = sheet.contents
        lines = dict(self.lines)
        for row in rows:
            lines.pop(row, None)
        lines |= lines_in(contents, sheet, rows)
        edited_rows = self.edited_rows.union(rows)
        return replace(self, contents=contents, lines=lines, edited_rows=edited_rows)

    def having_applied(self, edit_id: str) -> "Club":
        return replace(self, applied=(*self.applied, edit_id))

    @property
    def source_to_save(self) -> LeagueSource:
        """The league, with its newcomers on Players and a note of the edits that it holds."""
        saved = (*self.contents.saved_edits, *self.already_there, *self.applied)
        newcomers = [Entrant(name) for name in self._newcomers_to_list()]
        contents = with_ratings(self.contents, newcomers) if newcomers else self.contents
        return LeagueSource(replace(contents, saved_edits=saved))

    def _newcomers_to_list(self) -> list[str]:
        """Give those whom edits put on Games and Players lacks, if that lists most of the others.

        They are listed only at a save, so that a name which was corrected leaves nothing behind.
        """
        entered = self.keys_in(line for row, line in self.lines.items() if row in self.edited_rows)
        unlisted = self.people.keys() - self.listed.keys()
        if len(unlisted - entered) >= len(self.listed):
            return []
        return [name for key, name in self.people.items() if key in unlisted and key in entered]

    @property
    def source(self) -> LeagueSource:
        """The league, for a job to run on."""
        return LeagueSource(self.contents)

    @cached_property
    def settings(self) -> dict[str, str]:
        """The stored rules that are set, as text, with those that wait for another."""
        return {**settings_of(self.contents), **self.waiting_rules}

    # The players.

    @cached_property
    def aliases(self) -> names.Roster:
        """A roster with no players, which knows the other names of those who are listed."""
        return roster_for(self.entrants)

    @cached_property
    def listed(self) -> dict[str, Entrant]:
        """Those on Players, by the keys of their names."""
        return {names.key(entrant.name): entrant for entrant in self.entrants}

    @cached_property
    def people(self) -> dict[str, str]:
        """The name of everyone on Players, on Games or in a competition, by its key."""
        people = {key: entrant.name for key, entrant in self.listed.items()}
        sides = dict.fromkeys(chain.from_iterable(line.sides for line in self.lines.values()))
        entered = [each.people("entrants") for each in self.contents.competitions]
        for name in dict.fromkeys(chain(*sides, *entered)):
            key = self.key(name)
            if key not in people and key not in self.taken_for_names and is_somebody(name):
                people[key] = name
        return people

    @cached_property
    def taken_for_names(self) -> dict[str, list[str]]:
        """The members of each team that Games has as one name, by that name's key."""
        found = teams.taken_for_names(self.contents)
        return {self.key(name): members for name, members in found.items()}

    def key(self, name: str) -> str:
        """Give a name as it is compared, which is the same for all of one player's names."""
        return self.aliases.key(name)

    def spelt(self, name: str) -> str:
        """Give a name as the club spells it. A stranger's is only tidied."""
        return self.people.get(self.key(name)) or names.tidy(name)

    def player(self, name: str) -> str:
        """Give a name as the club spells it, and refuse one that it does not know."""
        if self.key(name) not in self.people:
            raise InputError(f"the club has no player {quoted(name)}")
        return self.spelt(name)

    def entrant(self, name: str) -> Entrant:
        """Give what Players says of someone, which is nothing if they are not listed."""
        return self.listed.get(self.key(name)) or Entrant(self.spelt(name))

    @cached_property
    def short_names(self) -> ShortNames:
        """What each player is called under the rule short names."""
        return short_names_in(self.contents)

    def shown_as(self, name: str) -> str:
        """Give what Players has for someone under Shown as, which is mostly nothing."""
        return self.entrant(name).detail(SHOWN_AS)

    def keys_in(self, lines: Iterable[Line]) -> set[str]:
        """Give the keys of everyone who is named in these lines."""
        return {self.key(name) for line in lines for name in line.players}

    # The games.

    def line(self, game_id: str) -> Line:
        """Give the line that a view called by this id. Refuse if it is no longer there."""
        row, _, _ = game_id.partition("-")
        line = self.lines.get(int(row)) if row.isdecimal() else None
        if line is None or line.id != game_id:
            cure = Mend("look at it again")
            raise InputError("that game has changed since it was shown", cures=[cure])
        return line

    def competition(self, name: str) -> Competition:
        """Give what Settings says of a competition, and refuse one that it does not list."""
        found = self.contents.competition(name)
        if found is None:
            raise InputError(f"the club has no competition {quoted(name)}")
        return found

    def lines_of(self, competition: str) -> list[Line]:
        """Give the lines of the competition that has just this name, in their order on Games."""
        return self._lines_by_competition.get(competition, [])

    @cached_property
    def _lines_by_competition(self) -> dict[str, list[Line]]:
        found: dict[str, list[Line]] = {}
        of_any = [line for line in self.lines.values() if line.competition]
        for line in sorted(of_any, key=lambda line: line.turn):
            found.setdefault(line.competition, []).append(line)
        return found

    def is_decider(self, line: Line) -> bool:
        """Say whether a line only tells who went through from a game that had no winner."""
        if not line.game:
            return False
        result = self.result(line)
        if result.status != "forfeit" or not result.winners:
            return False
        return sum(each.game == line.game for each in self.lines_of(line.competition)) > 1

    def respelt(self, line: Line) -> Line:
        """Give a line with its names as the club spells them, and a winner's name as a result."""
        sides = as_sides(map(self.spelt, side) for side in line.sides)
        winner = self.contents.score_form.side_named(line.score, line.sides)
        score = line.score if winner is None else sides[winner][0]
        return replace(line, sides=sides, score=score)

    def result(self, line: Line) -> Result:
        return result_of(line, self.contents.score_form)

    def is_open(self, line: Line) -> bool:
        """Say whether a line is a game that still waits for its result."""
        return self.result(line).status == "to come"

    def in_words(self, line: Line) -> str:
        """Say what a line holds, as "Ann beat Ben 11-7"."""
        if self.is_decider(line):
            winner = line.sides[self.result(line).winners[0]][0]
            return f"{self.spelt(winner)} went through from game {line.game}"
        return in_words(self.respelt(line), self.contents.score_form)

    @cached_property
    def recent(self) -> list[Line]:
        """The last few games that were rated."""
        return [self.lines[row] for row in self.reading.games.row[-_RECENT_GAMES:]]

    # The ratings.

    @cached_property
    def reading(self) -> Reading:
        """All its games by its own rules, without any bad rows."""
        rules = replace(self.contents.rules, bad_rows="skip")
        context = Context(self.aliases.copy(), stored_rules=rules.changed())
        return self.source.read(rules, SILENT, context)

    @cached_property
    def faults(self) -> dict[int, Problem]:
        """What is wrong with each bad row, by its number."""
        return {row.row: row.problem for row in self.reading.unrated if row.problem}

    @cached_property
    def standings(self) -> Standings:
        """The ratings, with each player's game by game."""
        games = self.reading.games
        return engine.rate(games, self.contents.rules, self.entrants, keeps_trails=True)

    @cached_property
    def numbers(self) -> dict[str, int]:
        """The players' numbers in the standings, by the keys of their names."""
        return {self.key(name): player for player, name in enumerate(self.standings.names)}

    def rating(self, name: str) -> float:
        """Give someone's present rating. A newcomer has the start rating."""
        player = self.numbers.get(self.key(name))
        if player is None:
            return self.contents.rules.start_rating
        return self.standings.ratings[player]

    def games_played(self, name: str) -> int:
        player = self.numbers.get(self.key(name))
        return 0 if player is None else self.standings.played(player)


def settings_of(league: LeagueBook) -> dict[str, str]:
    """Give the stored rules that a league has set, as text. Its name is the rule title."""
    rules = stored_rules.kept(league.rules)
    settings = {name: text_of(rules.shown(name)) for name in rules.changed()}
    for name, value in league.tonight.rules_over(rules).items():
        if name in stored_rules.STORED:
            settings[name] = value
    if league.name:
        settings["title"] = league.name
    return settings


def _all_lines(contents: Contents) -> dict[int, Line]:
    rows = range(contents.first_row + 1, contents.first_row + len(contents.games.rows))
    return lines_in(contents, GamesSheet(contents), rows)
