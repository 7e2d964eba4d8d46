"""The stored form of a live league: what its organiser typed, on three sheets."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from elo_xl.cells.contents import text_of
from elo_xl.cells.table import Row, table_of
from elo_xl.cells.vocabulary import plain
from elo_xl.core import rules
from elo_xl.core.players import names
from elo_xl.core.players.entrants import Entrant
from elo_xl.core.problems import Code, InputError, Problem, quoted
from elo_xl.core.rules.rule import Use, flag, plain_name
from elo_xl.inputs.player_list import ListLayout, read_ratings
from elo_xl.league_format import columns as league_columns
from elo_xl.league_format import copies as league_copies
from elo_xl.league_format import scores as league_scores
from elo_xl.league_format.players import (
    FURTHER_HEADERS,
    further_columns,
    lost_header,
    with_further_columns,
)
from elo_xl.league_format.tonight import Tonight
from elo_xl.logs import Context, FixedColumns, Reading, read_fixed_log
from elo_xl.values import results
from elo_xl.values.non_names import ANY_BYE

if TYPE_CHECKING:
    from elo_xl.league_format.sheets import LeagueSheets

FORMAT_VERSION = 2
LEAGUE_NAME = "league name"
GAME_HEADERS = ("Date", "Player", "Opponent", "Score")
PARTNER_HEADERS = ("Partner", "Opponent partner")
PLAYER_HEADERS = ("Player", "Starting rating")
VERSION, CAPACITY, PLAYER_CAPACITY, SEATS = (
    "format version",
    "room for games",
    "room for players",
    "players in a game",
)
SETTINGS = rules.used_in(Use.SETTINGS)
# Format 1 had the others in rows 4 to 9, where users' own formulas may point at them.
LATER_SETTINGS = ("since", "inactive days")
FIRST_SETTINGS = [name for name in SETTINGS if name not in LATER_SETTINGS]
FACTS = (VERSION, CAPACITY, PLAYER_CAPACITY, SEATS)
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

_OF_LOGS = (
    "team separator",
    "side separator",
    "header row",
    "ignore columns",
    "grid columns",
    "results",
    "best score",
)

Grid = list[list[Any]]


@dataclass(frozen=True)
class Typed:
    """A sheet's cells from its header down.

    On Players, and on Games in format 1, our columns are moved back to the front.
    """

    rows: Grid
    in_place: bool = True  # whether every cell is still at the address where it was typed


@dataclass(frozen=True)
class LeagueBook:
    games: Typed
    players: Typed
    rules: rules.Rules
    seats: int = 2
    capacity: int = 0
    player_capacity: int = 0
    first_row: int = 1
    version: int = FORMAT_VERSION
    name: str = ""
    # By role, the headers that Settings names in place of the usual ones.
    headers: Mapping[str, str] = field(default_factory=dict)
    lost_headers: Sequence[str] = ()  # of Players
    tonight: Tonight = field(default_factory=Tonight)

    @cached_property
    def columns(self) -> dict[str, int]:
        """Where in `games.rows` each role stands, from 0.

        There is always a date, player and opponent, and in doubles a partner and an opponent
        partner. A winner and a loser are given as player and opponent, and may lack a score.
        """
        return league_columns.find_columns(self.games.rows[0], self.headers, self.seats)

    @property
    def seat_columns(self) -> list[int]:
        """Player and opponent, and then their partners."""
        columns = self.columns
        return [columns[role] for role in league_columns.SEATS[: self.seats]]

    @property
    def unread_column(self) -> str:
        """The header of an added column that looks like partners or an opponent's score."""
        return league_columns.unread_header(self.games.rows[0], self.headers, self.seats)

    @cached_property
    def copies(self) -> dict[str, int]:
        """By header, the columns that tell the result again."""
        return league_copies.copies_in(table_of(self.games.rows).rows, self.columns.values())

    def disagreements(self, copy: str) -> list[int]:
        where = self.copies[copy], self.columns, self.seat_columns, "loser" in self.headers
        rows = enumerate(table_of(self.games.rows[1:]).rows, self.first_row + 1)
        return [number for number, row in rows if league_copies.disagrees(row, *where)]

    @property
    def copy_warnings(self) -> list[Problem]:
        return [
            Problem(Code.CONTRADICTION, league_copies.WARNING.format(rows[0], quoted(c), len(rows)))
            for c in self.copies
            if (rows := self.disagreements(c))
        ]


def read_league(book: "LeagueSheets", given: Mapping[str, Any]) -> LeagueBook:
    """The `given` rules name the columns, and stand in for settings that cannot be read."""
    pairs = [(text_of(row[0]), text_of([*row, ""][1])) for row in book.cells("Settings") if row]
    facts = {plain_name(name): value for name, value in pairs}
    if facts.get(VERSION) not in [*map(str, range(1, FORMAT_VERSION + 1))]:
        raise InputError(
            f"this league's {VERSION} is {facts.get(VERSION) or 'missing'} on its Settings sheet, "
            f"and this elo-xl reads up to {FORMAT_VERSION}; upgrade elo-xl, or restore that row"
        )
    titles = {*FACTS, LEAGUE_NAME, "settings", "rule"}
    settings = _settings([pair for pair in pairs if plain_name(pair[0]) not in titles], given)
    seats = 4 if facts.get(SEATS) == "4" else 2
    headers: dict[str, str] = {}
    if facts[VERSION] == "1":
        first_row, games = _typed(book, "Games", game_headers(seats))
    else:
        named = {**settings.columns, **_headers_in(given, seats)}
        headers = league_columns.named_in(named, seats)
        settings = settings.only(rules.RULES.keys() - {*league_columns.settings(seats)})
        first_row, games = _games(book.cells(book.named("Games")), headers, seats)
    capacity, player_capacity = (
        int(text) if (text := facts.get(name, "")).isdecimal() else 0
        for name in (CAPACITY, PLAYER_CAPACITY)
    )
    players, lost_headers = _players(book)
    return LeagueBook(
        games,
        players,
        settings,
        seats,
        capacity,
        player_capacity,
        first_row,
        int(facts[VERSION]),
        facts.get(LEAGUE_NAME, ""),
        headers,
        lost_headers,
        book.tonight(),
    )


def _settings(pairs: list[tuple[str, str]], given: Mapping[str, Any]) -> rules.Rules:
    try:
        return rules.parse(pairs)
    except InputError as fault:
        name = fault.problem.rule
        sound = [pair for pair in pairs if plain_name(pair[0]) != name]
        if name and name in given and sound != pairs:
            return _settings(sound, given).with_values({name: given[name]})
        cure = f". Correct it there, or give {flag(name)}" if name in SETTINGS else ""
        raise InputError(f"on the Settings sheet, {fault}{cure}") from None


def _headers_in(given: Mapping[str, Any], seats: int) -> dict[str, str]:
    """By role. None is no header, but clears an optional one."""
    return {
        role: title
        for role in league_columns.roles(seats)
        if (title := given.get(f"{role} column"))
        and (title.lower() != league_columns.NONE or not league_columns.USUAL[role])
    }


def _players(book: "LeagueSheets") -> tuple[Typed, list[str]]:
    """With the further headers that it has lost."""
    players, is_format_1 = _typed(book, "Players", PLAYER_HEADERS)[1], book.fact(VERSION) == "1"
    present = FURTHER_HEADERS if is_format_1 else further_columns(players.rows[0])
    lost = [title for title in FURTHER_HEADERS if title not in present]
    return replace(players, rows=with_further_columns(players.rows, is_format_1)), lost


def game_headers(seats: int) -> tuple[str, ...]:
    return GAME_HEADERS + PARTNER_HEADERS[: seats - 2]


def _games(rows: Grid, headers: Mapping[str, str], seats: int) -> tuple[int, Typed]:
    """Only a title may stand above the header."""
    width = max(map(len, rows), default=0)
    top = next((index for index, row in enumerate(rows) if any(map(text_of, row[1:]))), 0)
    padded = [[*row, *[""] * (width - len(row))] for row in rows[top:]]
    league_columns.find_columns(padded[0] if padded else [], headers, seats)
    return top + 1, Typed(padded, top == 0)


def _typed(book: "LeagueSheets", sheet: str, wanted: tuple[str, ...]) -> tuple[int, Typed]:
    rows = book.cells(book.named(sheet))
    width = max(map(len, rows), default=0)
    for index, row in enumerate(rows):
        keys = [names.key(text_of(cell)) for cell in row]
        if {header.lower() for header in wanted} <= set(keys):
            ours = [keys.index(header.lower()) for header in wanted]
            order = ours + [column for column in range(width) if column not in ours]
            if any(text_of(cell) for above in rows[:index] for cell in above[1:]):
                break  # games above the header, as after a sort that took it along
            moved = [[[*row, *[""] * width][column] for column in order] for row in rows[index:]]
            return index + 1, Typed(moved, index == 0 and order == sorted(order))
    raise InputError(
        f"the {sheet} sheet needs the headers {', '.join(wanted)} in row 1; restore them"
    )


def ratings_in(league: "LeagueBook | LeagueSheets") -> list[Entrant]:
    rows = (league.players if isinstance(league, LeagueBook) else _players(league)[0]).rows
    further = {title.lower(): at for title, at in further_columns(rows[0]).items()}
    return read_ratings(table_of(rows), [], ListLayout(1, {"name": 0, "rating": 1, **further}))


def games_in(league: LeagueBook, league_rules: rules.Rules, context: Context) -> Reading:
    """Only our columns, and only the results that the sheet knows, so that both agree."""
    on_settings = league_columns.roles(league.seats) * (league.version > 1)
    named = {role for role, title in league_rules.columns.items() if title.lower() != "none"}
    named -= {"cluster"}  # any of the organiser's own columns can be that
    for role in sorted(named - {*on_settings}):
        cause = "fixed" if league.version == 1 else f"those on Settings, which has no {role} column"
        raise InputError(f"a league workbook's columns are {cause}, so they cannot be named")
    league_rules = league_rules.with_values({f"{role} column": None for role in named})
    league_rules.refuse(_OF_LOGS, "cannot act on a league, whose Settings say how it is read")
    table = replace(table_of(league.games.rows, len(league.games.rows)), first_row=league.first_row)
    league_rules.refuse(["season regression"], "needs a season column, and a league has none")
    if league_rules.period == "column":
        league_rules.refuse(["period"], "needs a period column, and a league has none")
    reading = read_fixed_log(table, _fixed_columns(league), league_rules, context)
    if league.version > 1 and (title := league.unread_column):
        warning = Problem(Code.LEAGUE_PART, league_columns.unread_warning(title, league.seats))
        reading = replace(reading, problems=[warning, *reading.problems])
    lost = [Problem(Code.LEAGUE_PART, lost_header(title)) for title in league.lost_headers]
    reading = replace(reading, problems=[*lost, *league.copy_warnings, *reading.problems])
    return reading.saying(_misspelt_byes(reading.games.roster.names))


def _misspelt_byes(players: Sequence[str]) -> Iterator[Problem]:
    for name in (name for name in players if ANY_BYE.fullmatch(plain(name))):
        text = f"A league rates {quoted(name)} as a player. For a bye, type just BYE on Games."
        yield Problem(Code.NO_PLAYER, text)


def _fixed_columns(league: LeagueBook) -> FixedColumns:
    """Say where Games has its date and its seats, and how it tells a result."""
    at = league.columns
    seats = league.seat_columns
    winner_first = "loser" in league.headers
    is_format_1 = league.version == 1
    header = [text_of(cell) for cell in league.games.rows[0]]
    score_headers = [quoted(header[at[role]]) for role in ("score", "opponent score") if role in at]

    def result_in(row: Row) -> str:
        if is_format_1:
            return row[at["score"]]
        return league_scores.written(row, at, seats, winner_first)

    def read_result(text: str) -> results.Outcome:
        if is_format_1:
            return results.by_word(text)
        return league_scores.read(text, winner_first=winner_first)

    return FixedColumns(
        date=at["date"],
        seats=seats,
        winner_first=winner_first,
        result_in=result_in,
        read_result=read_result,
        result_header=header[at["score"]] if "score" in at else "",
        result_label=" and ".join(score_headers) or "first wins",
        may_hold_points=not is_format_1,
        # To the formulas a header pasted among the games is a bad row. Format 1 passed over it.
        passes_over_headers=is_format_1,
    )
