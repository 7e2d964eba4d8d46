"""A competition as it stands in a club: its terms, its entrants and its rounds."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property

from elo_xl.club.lines import Line
from elo_xl.club.night import Round
from elo_xl.club.state import Club
from elo_xl.core.problems import InputError, quoted
from elo_xl.core.rules import KNOCKOUT, SWISS
from elo_xl.inputs.rule_tables import pairs_from
from elo_xl.jobs import running
from elo_xl.jobs.job import Job
from elo_xl.jobs.result import Result
from elo_xl.league_format.source import LeagueSource

_LAST_ROUNDS = ("Final", "Semi-finals", "Quarter-finals")


class Contest:
    """One competition of a club. Making it refuses a name that the club does not have."""

    def __init__(self, club: Club, name: str) -> None:
        self.club = club
        self.terms = club.competition(name)
        self.name = self.terms.name
        self.system = self.terms.system

    @cached_property
    def lines(self) -> list[Line]:
        """Its games and byes, by round and then by number, however Games is sorted."""
        lines = [line for line in self.club.lines_of(self.name) if line.players]
        return sorted(lines, key=_place_of)

    @property
    def boards(self) -> list[Line]:
        return [line for line in self.lines if not line.is_bye]

    @cached_property
    def open_boards(self) -> list[Line]:
        return [board for board in self.boards if self.club.is_open(board)]

    @property
    def has_results(self) -> bool:
        return len(self.open_boards) < len(self.boards)

    @cached_property
    def rounds(self) -> list[Round]:
        by_label: dict[str, list[Line]] = {}
        for line in self.lines:
            by_label.setdefault(line.round, []).append(line)
        return [Round(label, lines) for label, lines in by_label.items()]

    def round(self, label: str = "") -> Round:
        """Give the round with this label, or else the first that is open, or else the last."""
        if not label and self.lines:
            label = self.open_boards[0].round if self.open_boards else self.lines[-1].round
        for each in self.rounds:
            if each.label == label:
                return each
        raise InputError(f"{quoted(self.name)} has no such round")

    def title_of(self, shown: Round) -> str:
        """Give a round's title, which at the end of a knockout is such as Final."""
        rounds_after = self.last_round - number_in(shown.label)
        if self.system == KNOCKOUT and shown.label.isdecimal() and rounds_after < len(_LAST_ROUNDS):
            return _LAST_ROUNDS[rounds_after]
        return shown.title or "Other games"

    @cached_property
    def last_round(self) -> int:
        return max((number_in(line.round) for line in self.lines), default=0)

    @property
    def last_game(self) -> int:
        return max((number_in(line.game) for line in self.lines), default=0)

    @property
    def planned_rounds(self) -> int:
        if self.system != SWISS:
            return self.last_round
        return max(self.last_round, self.terms.rounds or suggested_rounds(len(self.entrants)))

    @property
    def is_finished(self) -> bool:
        return bool(self.lines) and not self.open_boards and self.last_round >= self.planned_rounds

    @cached_property
    def entrants(self) -> list[str]:
        """Everyone who has entered, or has a row in it, as the club spells them."""
        club = self.club
        playing = [name for line in self.lines for name in line.players]
        known = [name for name in playing if club.key(name) in club.people]
        return list(dict.fromkeys(map(club.spelt, [*self.terms.people("entrants"), *known])))

    @cached_property
    def withdrawn(self) -> set[str]:
        return set(map(self.club.spelt, self.terms.people("withdrawals")))

    @property
    def still_in(self) -> list[str]:
        """The entrants who have not withdrawn."""
        return [name for name in self.entrants if name not in self.withdrawn]

    def entrant(self, typed: str) -> str:
        """Give a name as the club spells it, and refuse one that has not entered."""
        name = self.club.spelt(typed)
        if name not in self.entrants:
            raise InputError(f"{quoted(name)} is not in {quoted(self.name)}")
        return name

    def has(self, line: Line, name: str) -> bool:
        """Say whether a line names this player."""
        return self.club.key(name) in self.club.keys_in([line])

    def rows_of(self, game: str) -> list[Line]:
        """Give the row of the game with this number, and then any that decide it."""
        rows = [line for line in self.lines if line.game == game and not line.is_bye]
        return sorted(rows, key=lambda row: bool(self.club.result(row).winners))

    def winner(self, game: str) -> str:
        """Give the name of who went on from the game with this number, or a blank."""
        for row in self.rows_of(game):
            for side in self.club.result(row).winners:
                return self.club.spelt(row.sides[side][0])
        return ""

    def run(self, job: str, rules: Mapping[str, object], is_alone: bool = False) -> Result:
        """Run a job on it, as the command would.

        If it `is_alone`, the club's other games are left out. That is quicker, and only the
        ratings and the rows' numbers differ.
        """
        league = self.club.contents
        if is_alone:
            cells = league.games.rows
            rows = [cells[0], *(cells[line.row - league.first_row] for line in self.lines)]
            league = replace(league, games=replace(league.games, rows=rows))
        typed = pairs_from({"competition": self.terms.condition, "bad rows": "skip", **rules})
        return running.run(job, Job(LeagueSource(league), typed_rules=typed))


def number_in(label: str) -> int:
    """Give the number of a round or a game, or 0 if its label is none."""
    return int(label) if label.isdecimal() and len(label) < 10 else 0


def _place_of(line: Line) -> tuple[int, bool, int, tuple[int, int]]:
    return number_in(line.round), line.is_bye, number_in(line.game), line.turn


def suggested_rounds(entrants: int) -> int:
    """Give enough rounds of a Swiss for one winner, and one more where the field has room."""
    for_one_winner = max(entrants - 1, 1).bit_length()
    return for_one_winner + 1 if entrants > 8 else for_one_winner
