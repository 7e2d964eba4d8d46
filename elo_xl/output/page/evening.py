"""The pages of `pair` and `teams`, to be read across a room."""

from elo_xl.jobs.pair import PairResult
from elo_xl.jobs.teams import TeamsResult
from elo_xl.output.page.rendering import Page
from elo_xl.output.page.wording import Person


def pairings_page(result: PairResult) -> Page:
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


def teams_page(result: TeamsResult) -> Page:
    members = result.sharing.rows_for_display(result.table)
    values = {"members": members, "expected": result.expected, "caveat": result.size_caveat}
    return Page("teams", values)
