"""The pages of `pair` and `teams`, to be read across a room."""

from collections.abc import Mapping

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
    return Page("pairings", {"boards": boards, "resting": resting})


def _people(*names: str | None) -> list[Person]:
    return [Person(name) for name in names if name]


def teams_page(result: Subject, expected: Mapping[int, float], caveat: str) -> Page:
    """Give a page with a card for each team. A `caveat` is shown instead of the expected scores."""
    members = result.sharing.rows_for_display(result.table)
    return Page("teams", {"members": members, "expected": expected, "caveat": caveat})
