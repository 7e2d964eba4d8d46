"""The stored form of a live league: what its organiser typed, on three sheets."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from elo_xl.cells.contents import text_of
from elo_xl.cells.table import table_of
from elo_xl.core import rules
from elo_xl.core.players import names
from elo_xl.core.players.entrants import Entrant
from elo_xl.core.problems import Code, Problem, quoted
from elo_xl.inputs.player_list import ListLayout, read_ratings
from elo_xl.league_format import stored_rules
from elo_xl.league_format.columns import copies as league_copies
from elo_xl.league_format.columns import numbers
from elo_xl.league_format.columns import roles as league_columns
from elo_xl.league_format.columns.kinds import Kinds
from elo_xl.league_format.competitions import COMPETITION, GAME, Competition, key_of
from elo_xl.league_format.players import further_columns
from elo_xl.league_format.scores.form import ScoreForm
from elo_xl.league_format.tonight import Tonight
from elo_xl.league_format.traits import PRESENT, Traits

FORMAT_VERSION = 3
SHEETS = (
    "Leaderboard",
    "Games",
    "Profile",
    "Preview",
    "History",
    "Players",
    "Settings",
    "Help",
    "Workings",
    "Poster",
    "Cross-table",
)
GAME_HEADERS = ("Date", "Player", "Opponent", "Score")
PARTNER_HEADERS = ("Partner", "Opponent partner")
PLAYER_HEADERS = ("Player", "Starting rating")
ROUND = "Round"  # heads the round of a club night on Games. No rating depends on it

# The rules on Settings. The first keep rows 4 to 9, where users' own formulas may point at them.
SETTINGS = stored_rules.WITH_FIXED_ROWS
LATER_SETTINGS = ("since", "inactive days")
FIRST_SETTINGS = [name for name in SETTINGS if name not in LATER_SETTINGS]

# The labels of its other rows.
LEAGUE_NAME = "league name"
VERSION = "format version"
CAPACITY = "room for games"
PLAYER_CAPACITY = "room for players"
SEATS = "players in a game"
FACTS = (VERSION, CAPACITY, PLAYER_CAPACITY, SEATS)

Grid = list[list[Any]]


@dataclass(frozen=True)
class Typed:
    """A sheet's cells from its header down. On Players, the name and the rating come first."""

    rows: Grid
    in_place: bool = True  # whether every cell is still at the address where it was typed


@dataclass(frozen=True)
class LeagueBook:
    """All that is typed in a league, in the present form, whatever the format of its file."""

    games: Typed
    players: Typed
    rules: rules.Rules
    seats: int = 2
    capacity: int = 0
    player_capacity: int = 0
    first_row: int = 1  # the number of the header's row on Games
    traits: Traits = PRESENT
    name: str = ""
    # By role, the headers that Settings names in place of the usual ones.
    headers: Mapping[str, str] = field(default_factory=dict)
    lost_headers: Sequence[str] = ()  # of Players
    tonight: Tonight = field(default_factory=Tonight)
    number_header: str = ""  # of the column of numbers on Games, as Settings names it
    kinds: Kinds = field(default_factory=Kinds)
    competitions: Sequence[Competition] = ()  # those that Settings lists, the oldest first

    @property
    def not_followed(self) -> list[str]:
        """What the league has that formulas cannot follow, in words for its organiser.

        Each is the name of a rule, as "home advantage", or a kind of game, as "teams".
        """
        return [*stored_rules.not_followed(self.rules), *self.kinds.not_followed]

    @property
    def is_live(self) -> bool:
        """Whether formulas can rate it. Otherwise its tables are values."""
        return not self.not_followed

    @cached_property
    def columns(self) -> dict[str, int]:
        """By what it holds, such as "date" or "score", each column of Games that is read, from 0.

        There is always a date, player and opponent, and in doubles a partner and an opponent
        partner. A winner and a loser are given as player and opponent, and may lack a score.
        """
        return league_columns.find_columns(self.games.rows[0], self.headers, self.seats)

    @cached_property
    def number_column(self) -> int | None:
        """The column of Games, from 0, whose numbers order games of one date, if there is one."""
        return numbers.find_column(self.games.rows[0], self.number_header, self.read_columns)

    @cached_property
    def round_column(self) -> int | None:
        """The column of Games, from 0, that has the rounds of club nights, if there is one."""
        return numbers.find_column(self.games.rows[0], ROUND, taken=())

    @cached_property
    def competition_column(self) -> int | None:
        """The column of Games, from 0, that names each game's competition, if there is one."""
        return numbers.find_column(self.games.rows[0], COMPETITION, self.read_columns)

    @cached_property
    def game_column(self) -> int | None:
        """The column of Games, from 0, with each game's number in its competition, if any."""
        return numbers.find_column(self.games.rows[0], GAME, self.read_columns)

    def competition(self, name: str) -> Competition | None:
        """Give the competition that Settings lists under this name, if it does."""
        return next((each for each in self.competitions if each.key == key_of(name)), None)

    @cached_property
    def competition_cells(self) -> dict[int, str]:
        """What stands under Competition, by the numbers of the rows where that is not blank."""
        column = self.competition_column
        if column is None:
            return {}
        rows = enumerate(self.games.rows[1:], self.first_row + 1)
        return {number: names.tidy(text_of(row[column])) for number, row in rows if row[column]}

    @cached_property
    def competition_rows(self) -> dict[int, Competition]:
        """By their numbers, the rows of Games that are of a competition which Settings lists."""
        if not self.competitions:
            return {}
        by_key = {each.key: each for each in self.competitions}
        keys = {number: key_of(name) for number, name in self.competition_cells.items()}
        return {number: by_key[key] for number, key in keys.items() if key in by_key}

    @cached_property
    def numbering(self) -> numbers.Numbering:
        """What the column of numbers says of the order of the rows, down to the last in use."""
        if self.number_column is None:
            return numbers.Numbering()
        rows = self.games.rows[1:]
        while rows and not any(text_of(rows[-1][column]) for column in self.columns.values()):
            rows.pop()
        cells = [row[self.number_column] for row in rows]
        dates = [row[self.columns["date"]] for row in rows]
        return numbers.numbering_of(cells, dates, self.first_row + 1)

    @cached_property
    def side_columns(self) -> list[int]:
        """The columns of Games, from 0, of the third and later sides."""
        return self.kinds.side_columns(self.games.rows[0])

    @property
    def team_columns(self) -> list[int]:
        """The columns of Games, from 0, in which one cell holds all the names of a team."""
        if not self.kinds.team_separator or self.seats != 2:
            return []
        return [self.columns["player"], self.columns["opponent"], *self.side_columns]

    @cached_property
    def fact_columns(self) -> dict[str, int]:
        """By role, such as "k" or "season", the columns of Games that hold a game's facts."""
        taken = [*self.columns.values(), *self.side_columns]
        return self.kinds.fact_columns(self.games.rows[0], taken)

    @property
    def read_columns(self) -> list[int]:
        """Every column of Games that says something of a game, which its number does not."""
        return [*self.columns.values(), *self.side_columns, *self.fact_columns.values()]

    @cached_property
    def score_form(self) -> ScoreForm:
        """How the league reads a Score."""
        return ScoreForm(self.rules, not self.is_live, self.kinds.team_separator)

    @property
    def seat_columns(self) -> list[int]:
        """The columns of the player and the opponent, and then of their partners."""
        return [self.columns[role] for role in league_columns.SEATS[: self.seats]]

    @property
    def winner_first(self) -> bool:
        """Whether Games names a winner and a loser, and not a player and an opponent."""
        return "loser" in self.headers

    @property
    def unread_column(self) -> str:
        """The header of an unread column that looks like partners or an opponent's score, or ""."""
        return league_columns.unread_header(self.games.rows[0], self.headers, self.seats)

    @cached_property
    def copies(self) -> dict[str, int]:
        """By header, the unread columns of Games that repeat the result, as Winner beside Score."""
        if self.side_columns or self.score_form.fewest_win:
            return {}  # only results as the formulas read them are compared
        return league_copies.copies_in(table_of(self.games.rows).rows, self.read_columns)

    def disagreements(self, header: str) -> list[int]:
        """Give the numbers of the rows in which the column with this header contradicts the score.

        It must be one of `copies`, the unread columns of Games that repeat the result.
        """
        copy = self.copies[header]
        seats = self.seat_columns
        games = table_of(self.games.rows[1:]).rows
        return [
            number
            for number, row in enumerate(games, self.first_row + 1)
            if league_copies.disagrees(row, copy, self.columns, seats, self.winner_first)
        ]

    @property
    def copy_warnings(self) -> list[Problem]:
        """A warning for each unread column that repeats the result and contradicts the score."""
        warnings = []
        for header in self.copies:
            rows = self.disagreements(header)
            if rows:
                text = league_copies.WARNING.format(rows[0], quoted(header), len(rows))
                warnings.append(Problem(Code.CONTRADICTION, text))
        return warnings


def game_headers(seats: int) -> tuple[str, ...]:
    """Give the usual headers of Games, for 2 or 4 players in a game."""
    return GAME_HEADERS + PARTNER_HEADERS[: seats - 2]


def ratings_in(league: LeagueBook) -> list[Entrant]:
    """Give a league's listed players, with their starting ratings."""
    return entrants_on(league.players)


def entrants_on(players: Typed) -> list[Entrant]:
    """Give the players listed on a Players sheet, whose first columns are name and rating."""
    columns = {"name": 0, "rating": 1}
    for title, column in further_columns(players.rows[0]).items():
        columns[title.lower()] = column
    return read_ratings(table_of(players.rows), [], ListLayout(1, columns))
