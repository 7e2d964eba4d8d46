"""The pages of `pair` and `teams`, to be read across a room."""

from collections.abc import Mapping

from elo_xl.output.page.rendering import Page
from elo_xl.output.page.wording import Person
from elo_xl.output.subjects import Subject


def pairings_page(result: Subject) -> Page:
    rows = result.sharing.rows_for_display(result.table)

    def side(*players: str | None) -> list[Person]:
        return [Person(name) for name in players if name]

    boards = [
        (row, side(row.player, row.partner), side(row.opponent, row.opponent_partner))
        for row in rows
        if row.board
    ]
    resting = side(*(row.player for row in rows if not row.board))
    return Page("pairings", {"boards": boards, "resting": resting})


def teams_page(result: Subject, expected: Mapping[int, float], caveat: str) -> Page:
    members = result.sharing.rows_for_display(result.table)
    values = {"members": members, "expected": expected, "caveat": caveat}
    return Page("teams", values)
