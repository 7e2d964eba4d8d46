"""The size of type at which a round is printed on one sheet.

A style sheet cannot shrink text until it fits, so the lines are estimated here, on the safe side.
The figures describe the print styles of evening.css.
"""

import math
import unicodedata
from collections.abc import Sequence

Names = Sequence[str]

# In points. The room is what both A4 and US Letter leave between the masthead and the footer.
_WIDTH = 510
_HEIGHT = 590
_SIZES = [half_points / 2 for half_points in range(40, 11, -1)]
_WALL_SIZES = range(32, 20, -1)  # for a round of few boards, where its names allow
# In ems.
_SMALL_LETTER = 0.64  # the mean of a wide, bold font
_CAPITAL = 0.88
_LINE = 1.2
_AMPERSAND = 1.6
_BOARD_PADDING = 0.4
_TALLEST_BOARD = 5
_BOARD_MIDDLE = 6.5  # its number, the "v" and the gaps
_SIDE_FIGURES = 7.5  # the rating and the expected score
_NARROWEST_SIDE = 6.5  # with less room, those figures would take two lines
_TEAM_HEADING = 3.2
_MEMBER_PADDING = 0.5
_GAMES_HEADING = 2.5
_GAME_WIDTH = 12
_NARROWEST_NAME = 8  # with less room, ordinary surnames would be broken
_MEMBER_FIGURES = 4  # the rating and the gaps


def size_for_boards(boards: Sequence[Sequence[Names]], resting: Names) -> float:
    """Give the largest size, in points, at which these boards' sides and the byes fit."""
    words = [word for sides in boards for side in sides for name in side for word in name.split()]
    widest = max([_NARROWEST_SIDE, *map(_width_of, words)])
    large_sizes = [size for size in _WALL_SIZES if _side_width(size) >= widest]
    for size in (*large_sizes, *_SIZES):
        side_width = _side_width(size)
        height = _resting_height(resting, size)
        for sides in boards:
            lines = max(_lines(side, side_width) for side in sides)
            height += _LINE * lines + _BOARD_PADDING
        if height * size <= _HEIGHT:
            return size
    return _SIZES[-1]


def height_for_boards(boards: int, resting: Names, size: float) -> int:
    """Give the height, in points, over which so many boards are spread to fill the sheet."""
    room = _HEIGHT - _resting_height(resting, size) * size
    return int(min(room, boards * _TALLEST_BOARD * size))


def _resting_height(resting: Names, size: float) -> float:
    """Give the height of the line of those who sit out, in ems."""
    return _LINE * _lines(resting, _WIDTH / size) + _BOARD_PADDING


def _side_width(size: float) -> float:
    """Give the room for one side of a board at a size of type, in ems."""
    return (_WIDTH / size - _BOARD_MIDDLE) / 2


def size_for_teams(teams: Sequence[Names], columns: int, games: int) -> float:
    """Give the largest size, in points, at which teams in columns and a list of games fit."""
    for size in _SIZES:
        name_width = _WIDTH / size / columns - _MEMBER_FIGURES
        if name_width < _NARROWEST_NAME:
            continue
        heights = [_team_height(team, name_width) for team in teams]
        rows = [heights[start : start + columns] for start in range(0, len(teams), columns)]
        height = sum(max(row) for row in rows) + _games_height(games, _WIDTH / size)
        if height * size <= _HEIGHT:
            return size
    return _SIZES[-1]


def _games_height(games: int, width: float) -> float:
    """Give the height of the list of the teams' games, in ems."""
    if not games:
        return 0
    return _GAMES_HEADING + _LINE * math.ceil(games / (width // _GAME_WIDTH))


def _team_height(team: Names, width: float) -> float:
    """Give the height of a team's card, in ems."""
    lines = sum(_lines_of_name(name, width) for name in team)
    return _TEAM_HEADING + _LINE * lines + _MEMBER_PADDING * len(team)


def _lines(names: Names, width: float) -> int:
    """Count the lines of names and their figures. A name starts a line unless it fits whole."""
    lines = 0
    room = 0.0
    for name in names:
        needed = _width_of(name) + _AMPERSAND
        if needed > room:
            lines += _lines_of_name(name, width - _AMPERSAND)
            room = width
        room -= needed
    if names and room + _AMPERSAND < _SIDE_FIGURES:
        lines += 1
    return lines


def _lines_of_name(name: str, width: float) -> int:
    """Count the lines of a name. Breaking it at spaces leaves part of each line empty."""
    share = _width_of(name) / width
    return 1 if share <= 1 else math.ceil(share * 1.25)


def _width_of(name: str) -> float:
    """Estimate a name's width in ems."""
    return sum(map(_width_of_letter, name))


def _width_of_letter(letter: str) -> float:
    if unicodedata.east_asian_width(letter) in ("W", "F"):
        return 1
    return _CAPITAL if letter.isupper() else _SMALL_LETTER
