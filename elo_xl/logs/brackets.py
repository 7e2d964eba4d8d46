"""The rows that have a side such as "Winner of game 3", which are read after all the others.

Only a log that has such rows loads this module.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from elo_xl.cells.table import Row
from elo_xl.core.competition.placeholders import (
    Ending,
    NumberedGame,
    Placeholder,
    Slot,
    is_bye,
    resolved,
    side_key,
)
from elo_xl.core.cures import Mend
from elo_xl.core.moments import UNDATED, day_of, is_off_the_clock
from elo_xl.core.players import names
from elo_xl.core.problems import Code, InputError, Problem, or_none_if_refused, quoted
from elo_xl.core.rules.conditions import bare
from elo_xl.logs.context import OtherGame
from elo_xl.logs.layout.layout import Layout
from elo_xl.logs.layout.two_sides import TwoSides
from elo_xl.logs.reading import Unrated
from elo_xl.logs.scan.dates import Dates
from elo_xl.logs.scan.facts import number_of_label
from elo_xl.logs.scan.scan import Scan
from elo_xl.logs.scan.shapes.two_sides import TwoSidesReader
from elo_xl.values import results
from elo_xl.values.non_names import waits_in_a_league
from elo_xl.values.placeholders import game_number, placeholder_in

_WAITING = "side not known yet"


class _Competition(NamedTuple):
    """Within this, each game has a number of its own."""

    name: str | None  # None where the log does not say
    season: int

    def may_be(self, other: OtherGame) -> bool:
        """Say whether a game of another log may be of this competition. A blank fits any."""
        if self.season and other.season and self.season != other.season:
            return False
        return not self.name or not other.competition or self.name == bare(other.competition)


class Followed(NamedTuple):
    """What became of a log's placeholders."""

    by_row: dict[int, list[Placeholder | None]]  # those of each side, as they were written
    problems: list[Problem]


def follow_placeholders(scan: Scan, layout: Layout) -> Followed:
    """Read the rows that a finished scan has left waiting, with names for the sides now known."""
    return _Following(scan, layout).read()


class _Following:
    """Finds the games that one log's placeholders name, and has the scan read their rows."""

    def __init__(self, scan: Scan, layout: Layout) -> None:
        shape = layout.shape
        assert isinstance(shape, TwoSides)
        assert isinstance(scan.shape, TwoSidesReader)
        self._scan = scan
        self._layout = layout
        self._reader = scan.shape
        self._columns_by_side = [[seat.index for seat in team] for team in shape.teams]
        self._columns_by_side += [[column.index] for column in shape.further]
        # A row that the rule where leaves out still says who goes on.
        self._unread = dict(scan.hidden_rows()) | scan.waiting
        self._written = {row: self._placeholders_in(cells) for row, cells in self._unread.items()}
        self._rows: list[int] = []  # of the first of the games; the rest are other logs'
        self._games: list[NumberedGame] = []
        self._problems: list[Problem] = []
        self._fixture_faults: dict[int, Problem] = {}
        self._drawn: set[tuple[Hashable, str]] = set()  # competitions and numbers

    def read(self) -> Followed:
        """Have the scan read every waiting row. Give the placeholders that each had."""
        self._gather_own_games()
        self._gather_other_games()
        games = resolved(self._games, self._judge)
        game_of_row = dict(zip(self._rows, games, strict=False))
        self._drawn = {
            (game.competition, game.number) for game in games if game.ending is Ending.DRAWN
        }
        for row, cells in self._scan.waiting.items():
            self._read_row(row, cells, game_of_row.get(row))
        self._scan.unrated[:] = [
            replace(row, fault=self._fixture_faults.get(row.row, row.fault))
            for row in self._scan.unrated
        ]
        self._scan.faults.rows.sort(key=lambda row: row.row)
        written = {row: self._written[row] for row in self._scan.waiting}
        return Followed(
            {row: sides for row, sides in written.items() if any(sides)}, self._problems
        )

    def _placeholders_in(self, cells: Row) -> list[Placeholder | None]:
        """Give each side's placeholder, or None. A side that also has a name has none."""
        placeholders = []
        for columns in self._columns_by_side:
            filled = [cells[at] for at in columns if cells[at].strip()]
            if self._layout.is_fixed and not all(map(waits_in_a_league, filled)):
                filled = []  # to a league's formulas, any other words are a name
            found = set(map(placeholder_in, filled))
            placeholders.append(found.pop() if len(found) == 1 else None)
        return placeholders

    # The games that placeholders name.

    def _gather_own_games(self) -> None:
        """List this log's rows that have a placeholder, or a number that one names."""
        named = {slot.number for slots in self._written.values() for slot in slots if slot}
        unrated = {row.row: row for row in self._scan.unrated}
        for row, number, competition in self._numbered_rows():
            if number not in named and not any(self._written.get(row, ())):
                continue
            if row in self._unread:
                sides = self._slots_in(row)
                ending = Ending.OPEN
            elif row in unrated:
                sides = [[name for name in side if name] for side in unrated[row].sides]
                listed = unrated[row]
                ending = Ending.of_unplayed(listed.status, listed.award, listed.remark)
            else:
                sides, ending = self._played(row)
            self._rows.append(row)
            self._games.append(NumberedGame(number, sides, ending, competition, f"row {row}"))

    def _numbered_rows(self) -> Iterator[tuple[int, str, _Competition]]:
        """Give each row with its game number and competition. A blank season is that above."""
        columns = self._layout.numbering
        season = 0
        for row, (number, *titles) in enumerate(self._scan.labels(), self._scan.first_row):
            if "season" in columns:
                season = number_of_label(self._layout.context.labels, titles.pop()) or season
            name = next(filter(None, map(bare, titles)), "") if titles else None
            yield row, game_number(number), _Competition(name, season)

    def _slots_in(self, row: int) -> list[Slot]:
        """Give the sides of a row that was not read yet, as they are written."""
        cells = self._unread[row]
        slots: list[Slot] = []
        for columns, placeholder in zip(self._columns_by_side, self._written[row], strict=True):
            members = [or_none_if_refused(self._scan.players.members, cells[at]) for at in columns]
            slots.append(placeholder or [name for part in members for name in part or ()])
        return [*slots[:2], *filter(None, slots[2:])]

    def _played(self, row: int) -> tuple[list[Slot], Ending]:
        """Give the sides and the ending of a row that the scan has read as a game."""
        at = row - self._scan.first_row
        columns = self._scan.columns
        if not self._scan.is_game(row):
            return [], Ending.OPEN
        others = columns["others"][at] if "others" in columns else ()
        roster = self._scan.players.roster.names
        sides = columns["first"][at], columns["second"][at], *others
        slots: list[Slot] = [[roster[player] for player in side] for side in sides]
        return slots, Ending.of_score(columns["score"][at])

    def _gather_other_games(self) -> None:
        """Add the games of other logs that a placeholder names, where this log has no such game."""
        own = {(game.competition, game.number): game for game in self._games}
        others_by_number = defaultdict(list)
        for other in self._layout.context.other_games or ():
            others_by_number[other.game.number].append(other)
        for game in list(self._games):
            competition = game.competition
            assert isinstance(competition, _Competition)
            for slot in game.sides:
                if not isinstance(slot, Placeholder) or (competition, slot.number) in own:
                    continue
                own[competition, slot.number] = game
                others = filter(competition.may_be, others_by_number[slot.number])
                self._games += [_as_known(other.game, competition) for other in others]

    # How each game ended.

    def _judge(self, at: int, sides: Sequence[Slot]) -> Ending:
        """Give how the game at this position of the list ended, now that these are its sides."""
        game = self._games[at]
        if at >= len(self._rows):
            return game.ending
        row = self._rows[at]
        ending = game.ending
        if row in self._unread:
            cells = or_none_if_refused(self._with_names, row, sides)
            ending = self._ending_in(cells) if cells else Ending.OPEN
        if ending in (Ending.OPEN, Ending.SET_ASIDE) and len(sides) == 2:
            return self._ending_elsewhere(game._replace(sides=sides), row) or ending
        return ending

    def _ending_in(self, cells: Row) -> Ending:
        """Read how a game ended from its cells. A result that cannot be read leaves it open."""
        outcome = or_none_if_refused(self._reader.outcome_in, cells)
        if not outcome or outcome.unrated == results.BLANK.unrated:
            return Ending.OPEN
        if outcome.score is not None:
            return Ending.of_score(outcome.score)
        return Ending.of_award(outcome.award) if outcome.is_forfeit else Ending.SET_ASIDE

    def _ending_elsewhere(self, fixture: NumberedGame, row: int) -> Ending | None:
        """Give a fixture's ending from another log that has its sides, and its number or day."""
        sides = list(map(side_key, fixture.sides))
        competition = fixture.competition
        assert isinstance(competition, _Competition)
        endings = []
        for other in self._others_by_sides.get(frozenset(sides), ()):
            is_turned = side_key(other.game.sides[0]) != sides[0]
            is_that_day = other.day and other.day == self._day_of(row) and not is_turned
            if competition.name and not other.competition and self._has_date_of_draw(row):
                is_that_day = False  # it is a casual game
            if competition.may_be(other) and (other.game.number == fixture.number or is_that_day):
                endings.append(_turned(other.game.ending) if is_turned else other.game.ending)
        # A replay with a winner counts before the draw that led to it.
        return max(endings, key=lambda ending: ending.has_winner, default=None)

    @cached_property
    def _others_by_sides(self) -> dict[frozenset[Hashable], list[OtherGame]]:
        """The games of other logs that are over, by who met in them."""
        found = defaultdict(list)
        for other in self._layout.context.other_games or ():
            if other.game.ending not in (Ending.OPEN, Ending.SET_ASIDE):
                found[frozenset(map(side_key, other.game.sides))].append(other)
        return found

    def _has_date_of_draw(self, row: int) -> bool:
        """Say whether a fixture has the time of its draw, which the later rounds then share."""
        if not self._moments:
            return False
        moment = self._moments[row - self._scan.first_row]
        if is_off_the_clock(moment):
            return True
        return not any(self._written.get(row, ())) and moment in self._moments_of_later_rounds

    @cached_property
    def _moments_of_later_rounds(self) -> set[int]:
        rows = [row for row, sides in self._written.items() if any(sides)]
        return {self._moments[row - self._scan.first_row] for row in rows}

    def _day_of(self, row: int) -> int:
        return day_of(self._moments[row - self._scan.first_row] if self._moments else UNDATED)

    @cached_property
    def _moments(self) -> Sequence[int]:
        dates = self._scan.facts.get("moment")
        return dates.readings()[0] if isinstance(dates, Dates) else ()

    # Reading the rows.

    def _with_names(self, row: int, sides: Sequence[Slot]) -> list[str]:
        """Give a row's cells with the names of the sides that are known, in place of placeholders.

        Any other placeholder is spelt in the one way that a league knows.
        """
        cells = list(self._unread[row])
        written = self._written[row]
        further = [at for at, [column] in enumerate(self._columns_by_side[2:], 2) if cells[column]]
        for at, side in zip([0, 1, *further], sides, strict=False):
            if not written[at]:
                continue
            columns = self._columns_by_side[at]
            texts = [str(side)] if isinstance(side, Placeholder) else self._cells_for(side, columns)
            for column in columns:
                cells[column] = texts.pop(0) if texts else ""
        if self._layout.is_fixed:
            self._read_winners_name(cells, sides)
        return cells

    def _cells_for(self, side: Sequence[str], columns: Sequence[int]) -> list[str]:
        """Spread a side's names over its columns, or else join them in one cell."""
        if len(side) <= len(columns):
            return list(side)
        separator = self._scan.players.separator
        if not separator:
            cause = f"the row has no room for the team {quoted(' & '.join(side))}"
            raise InputError(cause, Code.NO_PLAYER, cures=[Mend("add columns for the partners")])
        return [f" {separator} ".join(side)]

    def _read_winners_name(self, cells: list[str], sides: Sequence[Slot]) -> None:
        """In a league's row, put W or L for a score that names a side which was a placeholder."""
        outcome = or_none_if_refused(self._reader.outcome_in, cells)
        if outcome or len(sides) != 2:
            return
        [column] = self._layout.shape.result_columns
        members = or_none_if_refused(self._scan.players.members, cells[column.index])
        named = set(map(names.key, members or ()))
        for side, letter in zip(sides, "WL", strict=True):
            if named and not isinstance(side, Placeholder) and named <= set(map(names.key, side)):
                cells[column.index] = letter

    def _read_row(self, row: int, cells: list[str], game: NumberedGame | None) -> None:
        """Have the scan read one waiting row, or record why it is a bad one.

        `game` has its sides as far as they are known. It is None in a log with no game numbers.
        """
        try:
            if game:
                cells = self._with_names(row, game.sides)
            fault = (game and game.fault) or self._about_early_result(cells)
        except InputError as error:
            fault = error.problem
        if not fault:
            self._scan.read_late(row, cells)
        elif self._layout.context.awaits_other_logs and any(self._written[row]):
            self._scan.unrated.append(Unrated(row, _WAITING, has_placeholder=True))
        elif (self._layout.is_fixed or self._awaits_replay(game)) and not self._has_score(cells):
            # The row changes no rating, and a league's formulas see nothing wrong with it.
            self._fixture_faults[row] = fault
            self._problems.append(replace(fault, rows=[row]).at(f"row {row}"))
            self._scan.read_late(row, cells)
        else:
            self._scan.add_bad_row(row, InputError.of(fault), "placeholder")

    def _awaits_replay(self, game: NumberedGame | None) -> bool:
        """Say whether a side of this game is not known because an earlier game was drawn."""
        if not game:
            return False
        awaited = [slot.number for slot in game.sides if isinstance(slot, Placeholder)]
        return any((game.competition, number) in self._drawn for number in awaited)

    def _has_score(self, cells: Row) -> bool:
        """Say whether a row has a result that would be rated, or that cannot be read."""
        has_bye = any(is_bye([cells[columns[0]]]) for columns in self._columns_by_side[:2])
        outcome = or_none_if_refused(self._reader.outcome_in, cells)
        return not has_bye and (not outcome or outcome.score is not None)

    def _about_early_result(self, cells: Row) -> Problem | None:
        """Give the fault of a row that has a result though a side is not known yet, or None."""
        typed = [cells[at] for columns in self._columns_by_side for at in columns]
        unknown = list(
            filter(waits_in_a_league if self._layout.is_fixed else placeholder_in, typed)
        )
        if not unknown or not self._has_score(cells):
            return None
        cause = f"the game has a result, but {quoted(unknown[0])} is not known yet"
        cures = [Mend("give the earlier game its result"), Mend("type the name")]
        return Problem(Code.NO_PLAYER, cause, cures=cures)


def _as_known(game: NumberedGame, competition: _Competition) -> NumberedGame:
    """Give another log's game for this one's list. Its own placeholders are not ours to follow."""
    if any(isinstance(side, Placeholder) for side in game.sides):
        game = game._replace(sides=[])
    return game._replace(competition=competition)


def _turned(ending: Ending) -> Ending:
    """Give the ending of the same game with its sides exchanged."""
    opposites = {Ending.FIRST_WON: Ending.SECOND_WON, Ending.SECOND_WON: Ending.FIRST_WON}
    return opposites.get(ending, ending)
