"""A crosstable as Chess-Results exports it: a row a player, and a column a round or an opponent."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from elo_xl.cells.addresses import letter
from elo_xl.cells.table import Row, Table, cell_at
from elo_xl.core.cures import Mend
from elo_xl.core.problems import Code, InputError, quoted
from elo_xl.files.chess import games
from elo_xl.files.chess.games import NOBODY, Half, Pairing, Player

MOST_LEGS = 8
MOST_IN_A_SQUARE = 200  # players
_RANK_HEADERS = {"rk", "rg", "rank", "rang", "pl", "platz", "pos", "place"}
_NUMBER_HEADERS = {"no", "nr", "sno", "snr", "#", *_RANK_HEADERS}
_RATING_HEADERS = {"rtg", "rtgi", "rtgn", "elo", "eloi", "elon", "rating"}
_ROUND_HEADER = re.compile(r"(\d{1,3})\.? ?rd|(?:rd|round|runde)\.? ?(\d{1,3})")
# The site's own lines above a table, which are not the event's name.
_NOT_AN_EVENT = re.compile(
    r"chess-results|crosstable|last update|^rank after|tabelle|aktualis|^sep=", re.IGNORECASE
)
# TRF's code for each way to write a result. K is for the German "kampflos", a forfeit.
_CODES = {
    "": "",
    "1": "1",
    "0": "0",
    **dict.fromkeys(["½", "=", "1/2", "0.5", "0,5", ".5"], "="),
    **dict.fromkeys(["+", "1k", "1f"], "+"),
    **dict.fromkeys(["-", "0k", "0f"], "-"),
}
_COLOURS = {"w": "w", "b": "b", "s": "b", "-": ""}  # s is for the German "Schwarz"
_PAIRED = re.compile(r"(\d{1,5}) ?([wbs-]) ?(.*)")
_SWISS_GAME = re.compile(r"\d{1,5} ?[wbs] ?[10½=+-]?")
_DIAGONAL = re.compile(r"[*x×][*x× ]*")
_DASHES = str.maketrans("–—−", "---")
_NO_ORDER = (
    "A square crosstable gives no order of play and no colours, so its games were taken row by row."
)


@dataclass(frozen=True)
class Heading:
    """Where a crosstable's header is, and which columns hold what."""

    at: int  # its position among the rows
    titles: Sequence[str]  # in lower case, with no full stop at the end
    number: int
    name: int
    games: dict[int, list[int]]  # the columns under each round's or opponent's number
    is_square: bool

    def game_cells(self, row: Row) -> list[str]:
        """Give a row's cells about games, in their plainest spelling."""
        return [_plain(cell_at(row, at)) for columns in self.games.values() for at in columns]

    def has_its_sign(self, row: Row) -> bool:
        """Say whether a row has a cell that only a crosstable has: a * or one such as 12w1."""
        sign = _DIAGONAL if self.is_square else _SWISS_GAME
        return any(map(sign.fullmatch, self.game_cells(row)))


def heading_in(top: Sequence[Row], at: int, name: int) -> Heading | None:
    """Give the heading if the row `at`, whose column `name` heads names, is a crosstable's."""
    titles = [_plain(cell).removesuffix(".") for cell in top[at]]
    if name == 0:
        return None
    # In any language, the players' numbers come first.
    number = next((left for left in range(name) if titles[left] in _NUMBER_HEADERS), 0)
    rounds = _round_columns(titles)
    heading = Heading(at, titles, number, name, rounds or _opponent_columns(titles), not rounds)
    below = [row for row in top[at + 1 :] if cell_at(row, name).strip()]
    if rounds:
        return heading if any(map(heading.has_its_sign, below)) else None
    # A grid of points may have an X here and there, but not where each player meets themselves.
    marked = [row for place, row in enumerate(below, 1) if _has_diagonal(heading, row, place)]
    return heading if len(marked) >= 2 and 2 * len(marked) >= min(len(below), 4) else None


def _has_diagonal(heading: Heading, row: Row, place: int) -> bool:
    """Say whether a row has a mark in the column that has its own number, or else its `place`."""
    columns = heading.games.get(_number_in(cell_at(row, heading.number)) or place, [])
    return any(_DIAGONAL.fullmatch(_plain(cell_at(row, at))) for at in columns)


def _plain(cell: str) -> str:
    return " ".join(cell.lower().translate(_DASHES).split()).removeprefix("'")


def _number_in(cell: str) -> int:
    """Give the number in a cell such as "12" or "12.", or else NOBODY."""
    found = re.fullmatch(r"(\d{1,5})(?:\.0*)?", cell.strip())
    return int(found[1]) if found else NOBODY


def _round_columns(titles: Sequence[str]) -> dict[int, list[int]]:
    """Give the column under each header such as "1.Rd", in the order of the rounds."""
    columns = {}
    for at, title in enumerate(titles):
        if found := _ROUND_HEADER.fullmatch(title):
            columns[int(found[1] or found[2])] = [at]
    return dict(sorted(columns.items()))


def _opponent_columns(titles: Sequence[str]) -> dict[int, list[int]]:
    """Give the columns under each opponent's number. A merged header leaves blanks after it."""
    columns: dict[int, list[int]] = {}
    for at, title in enumerate(titles):
        if number := _number_in(title):
            columns.setdefault(number, []).append(at)
    if 1 not in columns or 2 not in columns:
        return {}
    width = columns[2][0] - columns[1][0]
    if width > 1 and not titles[columns[1][0] + 1]:
        return {number: list(range(at, at + width)) for number, (at, *_) in columns.items()}
    return columns


def games_in(table: Table, heading: Heading) -> Table:
    """Give a row for each game and bye of a crosstable. Refuse one whose halves disagree."""
    rows = list(table.rows)
    below = list(enumerate(rows, table.first_row))[heading.at + 1 :]
    player_rows = {number: row for number, row in below if _is_of_a_player(heading, row)}
    players = _players(heading, player_rows)
    notices = [games.RATINGS_UNUSED] if _RATING_HEADERS.intersection(heading.titles) else []
    if heading.is_square:
        games.refuse_more_than(MOST_IN_A_SQUARE, len(players), "players in a square table")
        pairings = _row_by_row(heading, players, player_rows)
        sides = ("Player", "Opponent")
        notices.insert(0, _NO_ORDER)
    else:
        games.refuse_more_than(games.MOST_ROUNDS, len(heading.games), "rounds")
        with_rounds = [_with_rounds(heading, one, player_rows[one.row]) for one in players.values()]
        numbered = {player.number: player for player in with_rounds}
        pairings = games.round_by_round(numbered, list(heading.games))
        sides = ("White", "Black")
    made = games.table_of_games(pairings, sides, _event(rows[: heading.at]), notices)
    return replace(made, is_csv=table.is_csv, assumed_encoding=table.assumed_encoding)


def _event(above: Sequence[Row]) -> str:
    """Give the event's name, which is the first title above the table, or else ""."""
    titles = (cell.strip() for row in above for cell in row)
    return next((title for title in titles if title and not _NOT_AN_EVENT.search(title)), "")


def _is_of_a_player(heading: Heading, row: Row) -> bool:
    """Tell a player's row from a blank one, a footer or a header that is repeated."""
    has_number = _number_in(cell_at(row, heading.number)) != NOBODY
    has_name = bool(cell_at(row, heading.name).strip())
    return (has_number and has_name) or heading.has_its_sign(row)


def _players(heading: Heading, rows: dict[int, Row]) -> dict[int, Player]:
    """Give the players, as yet with no games, by the numbers that their opponents' cells use."""
    numbers = [_number_in(cell_at(row, heading.number)) for row in rows.values()]
    has_shared_ranks = NOBODY in numbers or len(set(numbers)) < len(numbers)
    if has_shared_ranks and heading.titles[heading.number] in _RANK_HEADERS:
        numbers = list(range(1, len(rows) + 1))
    players = []
    for number, (row_number, row) in zip(numbers, rows.items(), strict=True):
        if number == NOBODY:
            cause = f"cell {letter(heading.number)}{row_number} has no player's number"
            raise InputError(cause, cures=[Mend("type it")])
        players.append(Player(number, cell_at(row, heading.name).strip(), row_number, ()))
    return games.by_number(players, "row")


def _unreadable(place: str, text: str, examples: str) -> InputError:
    cause = f"{place} has {quoted(text)}, which is no result of a crosstable"
    return InputError(cause, Code.BAD_RESULT, cures=[Mend(f"write it like {examples}")])


def _with_rounds(heading: Heading, player: Player, row: Row) -> Player:
    """Give a player of a Swiss table with the half that their row has for each round."""
    columns = [at for [at] in heading.games.values()]
    halves = [_swiss_half(cell_at(row, at), f"cell {letter(at)}{player.row}") for at in columns]
    return replace(player, halves=halves)


def _swiss_half(cell: str, place: str) -> Half:
    """Read a cell such as 12w1, which is a win with White against number 12, or a bye's -1."""
    text = _plain(cell)
    paired = _PAIRED.fullmatch(text)
    if paired and paired[3] in _CODES:
        return Half(int(paired[1]), _COLOURS[paired[2]], _CODES[paired[3]], place, cell.strip())
    # A spreadsheet turns -0 into 0.
    points = "0" if text == "0" else text.removeprefix("-").strip()
    if points in _CODES and (text in ("", "0") or text.startswith("-")):
        return Half(NOBODY, "", _CODES[points], place, cell.strip())
    raise _unreadable(place, cell, "12w1, 3b½ or 5w+, or -1 for a bye")


def _row_by_row(
    heading: Heading, players: dict[int, Player], rows: dict[int, Row]
) -> list[Pairing]:
    """Give the games of a square table. Any second games follow all the first, seats exchanged."""
    _refuse_unless_square(heading, players)
    halves = {
        (player.number, opponent): list(_square_halves(heading, player, opponent, rows[player.row]))
        for player in players.values()
        for opponent in players
    }
    pairings = []
    faults = []
    for leg in range(max(map(len, halves.values()))):
        for upper, lower in combinations(players.values(), 2):
            first, second = (lower, upper) if leg % 2 else (upper, lower)
            half = _of_leg(halves[first.number, second.number], leg)
            other = _of_leg(halves[second.number, first.number], leg)
            if result := games.result_of(half, other):
                pairings.append(Pairing(first.row, first.name, second.name, result))
            else:
                faults.append(f"{half}, but {other}")
    games.refuse_faults(faults)
    return pairings


def _refuse_unless_square(heading: Heading, players: dict[int, Player]) -> None:
    """Refuse a square table in which some player has only a row, or only a column."""
    for number in sorted(players.keys() ^ heading.games.keys()):
        if number in players:
            cause = f"row {players[number].row} is of player {number}, who has no column"
        else:
            column = letter(heading.games[number][0])
            cause = f"column {column} is of player {number}, who has no row"
        raise InputError(cause, cures=[Mend("give the whole crosstable")])


def _square_halves(heading: Heading, player: Player, opponent: int, row: Row) -> Iterator[Half]:
    """Give a half for each game against one opponent. A cell such as "1 ½" has two."""
    for at in heading.games[opponent]:
        cell = cell_at(row, at).strip()
        text = _plain(cell)
        place = f"cell {letter(at)}{player.row}"
        if opponent == player.number:
            if text and not _DIAGONAL.fullmatch(text):
                cause = f"{place} has {quoted(cell)}, where a player meets themselves"
                raise InputError(cause, Code.PLAYS_ITSELF, cures=[Mend("put * there")])
            results = [""] * len(text.split())
        elif text in _CODES:
            results = [text]
        else:
            results = text.split() if " " in text else list(text)
        if len(results) > MOST_LEGS or not all(result in _CODES for result in results):
            raise _unreadable(place, cell, "1, ½, 0, + or -, or 1 ½ for two games")
        for result in results:
            yield Half(opponent, "", _CODES[result], place, cell)


def _of_leg(halves: Sequence[Half], leg: int) -> Half:
    """Give the half of one game against an opponent. If there are fewer, it is still to come."""
    return halves[leg] if leg < len(halves) else halves[-1]._replace(result="")
