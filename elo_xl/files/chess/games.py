"""The two halves of each game, checked against each other and joined into rows of games."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from elo_xl.cells.table import Table, refuse_broken
from elo_xl.core.cures import Mend
from elo_xl.core.players import names
from elo_xl.core.problems import Code, InputError, MadeRow, Problem, quoted
from elo_xl.core.rules import SWISS, SYSTEM_HEADER

NOBODY = 0  # the opponent of a player with a bye
MOST_ROUNDS = 200
RATINGS_UNUSED = (
    "The file's own ratings were not used; to start from them, list them as the starting ratings."
)
_MOST_FAULTS_SHOWN = 10
_UNRATED_DRAW = "half-point bye"  # for each, since a log has no way to award a draw
# A game's result, by the results of its first and its second player. These are TRF's codes.
_RESULTS = {
    ("1", "0"): "1-0",
    ("=", "="): "1/2-1/2",
    ("0", "1"): "0-1",
    ("+", "-"): "+/-",
    ("-", "+"): "-/+",
    ("-", "-"): "-/-",
    # A game of less than one move earns its points, and is not rated.
    ("W", "L"): "+/-",
    ("D", "D"): _UNRATED_DRAW,
    ("L", "W"): "-/+",
    ("", ""): "*",
}
_BYES = {
    **dict.fromkeys(["U", "F", "W", "1", "+"], "full-point bye"),
    **dict.fromkeys(["H", "D", "="], "half-point bye"),
    **dict.fromkeys(["Z", "L", "0", "-", ""], "zero-point bye"),
}
_COLOURS_THAT_FIT = {("w", "b"), ("b", "w"), ("", "")}


class Half(NamedTuple):
    """What one player's row says of one game."""

    opponent: int  # their number in the file
    colour: str  # "w", "b" or blank
    result: str  # TRF's code, which is blank for a game to come
    place: str  # as "cell F3" or "line 4, round 2"
    text: str  # as it is written there

    def __str__(self) -> str:
        return f"{self.place} has {quoted(self.text)}" if self.text else f"{self.place} is blank"


@dataclass(frozen=True)
class Player:
    """A player's row. It has a half for each round or, in a square table, each game."""

    number: int
    name: str
    row: int
    halves: Sequence[Half]


class Pairing(NamedTuple):
    """A game or a bye, with the user's row in which its first player stands."""

    row: int
    first: str
    second: str
    result: str
    round: str = ""
    date: str = ""


def by_number(players: Sequence[Player], noun: str) -> dict[int, Player]:
    """Give the players by their numbers. Refuse a missing name, and a name or number used twice.

    `noun` is "row" or "line", whichever the file has.
    """
    numbered: dict[int, Player] = {}
    named: dict[str, Player] = {}
    for player in players:
        try:
            refuse_broken(player.name)
        except InputError as fault:
            raise fault.at(f"{noun} {player.row}") from None
        if not player.name:
            raise InputError(f"{noun} {player.row} has no name", cures=[Mend("type it")])
        same_number = numbered.setdefault(player.number, player)
        if same_number is not player:
            both = f"{noun}s {same_number.row} and {player.row}"
            cure = Mend("keep one event in a file, with each player once")
            raise InputError(f"{both} both have the number {player.number}", cures=[cure])
        namesake = named.setdefault(names.key(player.name), player)
        if namesake is not player:
            both = f"{noun}s {namesake.row} and {player.row}"
            cure = Mend("add something to one that tells them apart")
            raise InputError(f"{both} both have the name {quoted(player.name)}", cures=[cure])
    return numbered


def refuse_more_than(most: int, count: int, what: str) -> None:
    """Refuse a file that has more rounds or players than the limit."""
    if count > most:
        cause = f"the file has more than {most} {what}, which is the limit"
        raise InputError(cause, cures=[Mend("give each game a row")])


def result_of(first: Half, second: Half) -> str | None:
    """Give a game's result as a log writes it, or None if its two halves disagree."""
    if (first.colour, second.colour) not in _COLOURS_THAT_FIT:
        return None
    return _RESULTS.get((first.result, second.result))


def refuse_faults(faults: Sequence[str]) -> None:
    """Refuse a file in which halves disagree, naming the first few. Do nothing if none do."""
    if not faults:
        return
    parts = [Problem(Code.BAD_RESULT, fault) for fault in faults[:_MOST_FAULTS_SHOWN]]
    cause = "Both players of a game must show the same game."
    if len(faults) > len(parts):
        cause = f"There are {len(faults) - len(parts):,} more like these."
    cure = Mend("correct whichever is wrong, or export the whole event again")
    raise InputError.of(Problem(Code.BAD_RESULT, cause, parts=parts, cures=[cure]))


def round_by_round(players: Mapping[int, Player], rounds: Sequence[int]) -> list[Pairing]:
    """Give the games and byes of players who have a half for each of the `rounds`.

    A round in which nobody is paired yet is left out, with any byes that were booked for it.
    """
    pairings: list[Pairing] = []
    faults: list[str] = []
    for at, number in enumerate(rounds):
        if all(player.halves[at].opponent == NOBODY for player in players.values()):
            continue
        faults += _faults_in_round(players, at)
        if not faults:
            pairings += _pairings_in_round(players, at, str(number))
    refuse_faults(faults)
    return pairings


def _faults_in_round(players: Mapping[int, Player], at: int) -> Iterator[str]:
    """Describe each half, at this position in the players' rows, that no other half matches."""
    for player in players.values():
        half = player.halves[at]
        if half.opponent == NOBODY:
            continue
        opponent = players.get(half.opponent)
        if opponent is None:
            yield f"{half}, but no player has the number {half.opponent}"
        elif opponent is player:
            yield f"{half}, which is that player's own number"
        else:
            other = opponent.halves[at]
            is_mutual = other.opponent == player.number
            is_first_of_two = player.row < opponent.row
            if not is_mutual or (is_first_of_two and not result_of(half, other)):
                yield f"{half}, but {other}"


def _pairings_in_round(players: Mapping[int, Player], at: int, label: str) -> Iterator[Pairing]:
    """Give the games and byes of a round whose halves agree. White is named first."""
    for player in players.values():
        half = player.halves[at]
        if half.opponent == NOBODY:
            yield Pairing(player.row, player.name, _BYES[half.result], "", label)
            continue
        opponent = players[half.opponent]
        is_first = half.colour == "w" if half.colour else player.row < opponent.row
        result = _RESULTS[half.result, opponent.halves[at].result]
        if result == _UNRATED_DRAW:
            yield Pairing(player.row, player.name, result, "", label)
        elif is_first:
            yield Pairing(player.row, player.name, opponent.name, result, label)


def _is_swiss(pairings: Sequence[Pairing]) -> bool:
    """Say whether these are a Swiss: rounds in which nobody meets twice, and not all meet."""
    games = [pairing for pairing in pairings if pairing.second not in _BYES.values()]
    meetings = {frozenset((game.first, game.second)) for game in games}
    field = len({pairing.first for pairing in pairings}.union(*meetings))
    has_rounds = all(pairing.round for pairing in pairings)
    return has_rounds and len(games) == len(meetings) < field * (field - 1) // 2


def table_of_games(
    pairings: Sequence[Pairing], sides: tuple[str, str], event: str, notices: Sequence[str]
) -> Table:
    """Give a log with a row for each pairing, under the headers `sides` for its two players."""
    if not pairings:
        cure = Mend("export it again once a round has been paired")
        raise InputError("the event has no games yet", Code.NO_GAMES, cures=[cure])
    columns = {
        sides[0]: [pairing.first for pairing in pairings],
        sides[1]: [pairing.second for pairing in pairings],
        "Result": [pairing.result for pairing in pairings],
    }
    optional = {
        "Date": [pairing.date for pairing in pairings],
        "Round": [pairing.round for pairing in pairings],
        "Event": [event] * len(pairings),
        SYSTEM_HEADER: [SWISS if _is_swiss(pairings) else ""] * len(pairings),
    }
    columns |= {header: cells for header, cells in optional.items() if any(cells)}
    rows = [list(columns), *map(list, zip(*columns.values(), strict=True))]
    made_rows = [MadeRow(at, pairing.row) for at, pairing in enumerate(pairings, 1)]
    table = Table(rows, len(rows), first_row=0, order="file", notices=notices)
    return replace(table, made_rows=made_rows, made_headers=rows[0])
