"""The pages of `pair` and `teams`, to be read across a room."""

from collections.abc import Mapping, Sequence
from typing import Any

from elo_xl.core.rules import KNOCKOUT, SWISS
from elo_xl.output.page import fitting
from elo_xl.output.page.rendering import Page
from elo_xl.output.page.wording import Person
from elo_xl.output.subjects import Subject
from elo_xl.values.non_names import is_placeholder

_LAST_ROUNDS = ("Final", "Semi-finals", "Quarter-finals")


def pairings_page(result: Subject, heading: str = "", caveat: str = "") -> Page:
    """Give the web page of a round, with a card for each game and then the players who sit out.

    A round of a competition has a `heading`, and may have a `caveat` for the footer.
    """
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
        "heading": heading,
        "caveat": caveat,
        "boards": boards,
        "resting": resting,
        "print_size": print_size,
        "print_height": fitting.height_for_boards(len(boards), _names(resting), print_size),
    }
    return Page("pairings", context)


def schedule_page(result: Subject, caveat: str) -> Page:
    """Give the page of a competition: a round of a Swiss, or a card for each of all the rounds."""
    rows = result.sharing.rows_for_display(result.table)
    last_round = rows[-1].round
    if result.rules.system == SWISS:
        return pairings_page(result, f"Round {last_round}", caveat)
    rounds: dict[str, list[Any]] = {}
    for row in rows:
        rounds_left = last_round - row.round
        has_name = result.rules.system == KNOCKOUT and rounds_left < len(_LAST_ROUNDS)
        heading = _LAST_ROUNDS[rounds_left] if has_name else f"Round {row.round}"
        rounds.setdefault(heading, []).append(row)
    sides = {name for row in rows for name in (row.player, row.opponent)}
    context = {
        "system": result.rules.system.capitalize(),
        "rounds": rounds,
        "undecided": set(filter(is_placeholder, sides)),
    }
    return Page("schedule", context)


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
