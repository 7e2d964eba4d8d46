"""FIDE's Tournament Report File, whose fields stand at fixed positions (C.04, annex 2, TRF16)."""

import re
from collections.abc import Iterable

from elo_xl.cells.table import Table
from elo_xl.core.cures import Mend
from elo_xl.core.problems import Code, InputError, quoted
from elo_xl.files.chess import games
from elo_xl.files.chess.games import NOBODY, Half, Player

# The codes with which lines begin.
_PLAYER = "001"
_EVENT = "012"
_ROUND_DATES = "132"

_NUMBER = slice(4, 8)
_NAME = slice(14, 47)
_RATING = slice(48, 52)
_FIRST_ROUND_AT = 91
_ROUND_WIDTH = 10
_ROUND = re.compile(r"( *\d*) ([wb\- ]) ([-+wdl10=hfuz ])  ", re.IGNORECASE)
_DATE = re.compile(r"(\d\d)/(\d\d)/(\d\d)")


def table_in(lines: Iterable[str]) -> Table:
    """Give a row for each game and bye in the lines of a TRF, round by round."""
    player_lines = {}
    other_lines = {}  # by their codes
    for number, line in enumerate(lines, 1):
        text = line.lstrip("\ufeff").rstrip()
        if text.split(maxsplit=1)[:1] == [_PLAYER]:
            player_lines[number] = text
        else:
            other_lines[text[:3]] = text

    longest = max(map(len, player_lines.values()), default=0)
    count = len(range(_FIRST_ROUND_AT, longest, _ROUND_WIDTH))
    games.refuse_more_than(games.MOST_ROUNDS, count, "rounds")
    rounds = range(1, count + 1)
    players = [_player(line, number, rounds) for number, line in player_lines.items()]
    pairings = games.round_by_round(games.by_number(players, "line"), rounds)

    dates = other_lines.get(_ROUND_DATES, "")
    pairings = [pairing._replace(date=_date(dates, int(pairing.round))) for pairing in pairings]
    has_ratings = any(line[_RATING].strip(" 0") for line in player_lines.values())
    notices = [games.RATINGS_UNUSED] if has_ratings else []
    event = other_lines.get(_EVENT, "").removeprefix(_EVENT).strip()
    return games.table_of_games(pairings, ("White", "Black"), event, notices)


def _player(line: str, line_number: int, rounds: range) -> Player:
    """Read a player's line, or refuse one whose fields are not in their places."""
    number = line[_NUMBER].strip()
    if not line.startswith(_PLAYER) or not number.isdecimal() or int(number) == NOBODY:
        cause = f"line {line_number} has no player's number at positions 5 to 8"
        raise InputError(cause, cures=[Mend("export the file again")])
    halves = [_half(line, line_number, round_number) for round_number in rounds]
    return Player(int(number), line[_NAME].strip(), line_number, halves)


def _field(line: str, round_number: int) -> str:
    """Give a round's part of a line, which is all spaces if the line ends before it."""
    start = _FIRST_ROUND_AT + (round_number - 1) * _ROUND_WIDTH
    return line[start : start + _ROUND_WIDTH].ljust(_ROUND_WIDTH)


def _half(line: str, line_number: int, round_number: int) -> Half:
    """Read the opponent, colour and result that a player's line has for a round."""
    field = _field(line, round_number)
    place = f"line {line_number}, round {round_number}"
    if found := _ROUND.fullmatch(field):
        opponent = int(found[1].strip() or NOBODY)
        colour = found[2].lower().strip("- ")
        result = found[3].upper().strip()
        return Half(opponent, colour, result, place, field.strip())
    raise InputError(
        f"{place} has {quoted(field.strip())}, which is not an opponent, a colour and a result "
        "in the positions that TRF gives them",
        Code.BAD_RESULT,
        cures=[Mend("line it up with the other lines"), Mend("export the file again")],
    )


def _date(line: str, round_number: int) -> str:
    """Give a round's date from the line of dates, which has them as YY/MM/DD, or else ""."""
    found = _DATE.fullmatch(_field(line, round_number).strip())
    if not found:
        return ""
    year, month, day = found.groups()
    century = "19" if year >= "69" else "20"  # as POSIX reads a short year
    return f"{century}{year}-{month}-{day}"
