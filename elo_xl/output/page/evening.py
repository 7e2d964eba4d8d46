"""The pages of `pair` and `teams`, to be read across a room."""

from collections.abc import Mapping, Sequence

from elo_xl.output.page import fitting
from elo_xl.output.page.rendering import Page
from elo_xl.output.page.wording import Person
from elo_xl.output.subjects import Subject


def pairings_page(result: Subject) -> Page:
    """Give the web page of a round, with a card for each game and then the players who sit out."""
    boards = []
    resting = []
    for row in result.sharing.rows_for_display(result.table):
        if row.board:
            first = _people(row.player, row.partner)
            second = _people(row.opponent, row.opponent_partner)
            boards.append((row, first, second))
        else:
            resting += _people(row.player)
    sides = [(_names(first), _names(second)) for _, first, second in boards]
    print_size = fitting.size_for_boards(sides, _names(resting))
    context = {
        "boards": boards,
        "resting": resting,
        "print_size": print_size,
        "print_height": fitting.height_for_boards(len(boards), _names(resting), print_size),
    }
    return Page("pairings", context)


def _names(people: list[Person]) -> list[str]:
    return [person.name for person in people]


def _people(*names: str | None) -> list[Person]:
    return [Person(name) for name in names if name]


def teams_page(
    result: Subject, expected: Mapping[int, float], caveat: str, boards: Mapping[int, Sequence[int]]
) -> Page:
    """Give a page with a card for each team. A `caveat` is shown instead of the expected scores.

    `boards` has the teams of any games that are to be listed, by the number of the board.
    """
    members = result.sharing.rows_for_display(result.table)
    teams: dict[int, list[str]] = {}
    for member in members:
        teams.setdefault(member.team, []).append(member.player)
    columns = 2 if len(teams) in (2, 4) else 3
    context = {
        "members": members,
        "expected": expected,
        "caveat": caveat,
        "boards": boards,
        "print_columns": columns,
        "print_size": fitting.size_for_teams(list(teams.values()), columns, len(boards)),
    }
    return Page("teams", context)
