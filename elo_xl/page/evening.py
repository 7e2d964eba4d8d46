"""The pages of `pair` and `teams`, to be read across a room."""

from itertools import chain

from elo_xl.core.names import BYE
from elo_xl.page.rendering import Page
from elo_xl.page.wording import Names, Person
from elo_xl.results.pair import PairResult
from elo_xl.results.teams import TeamsResult


def pairings_page(result: PairResult) -> Page:
    rows = result.pairings
    seated = (name for row in rows for name in row[1:5] if name and name.lower() != BYE)
    shown = Names(chain(result.reading.games.roster.names, seated), result.rules.short_names)

    def side(*players: str | None) -> list[Person]:
        return [Person(shown(name)) for name in players if name]

    boards = [
        (row, side(row.player, row.partner), side(row.opponent, row.opponent_partner))
        for row in rows
        if row.board
    ]
    resting = side(*(row.player for row in rows if not row.board))
    return Page("pairings", {"boards": boards, "resting": resting}, shown)


def teams_page(result: TeamsResult) -> Page:
    everyone = chain(result.reading.games.roster.names, (row.player for row in result.teams))
    shown = Names(everyone, result.rules.short_names)
    members = [row._replace(player=shown(row.player)) for row in result.teams]
    values = {"members": members, "expected": result.expected, "caveat": result.size_caveat}
    return Page("teams", values, shown)
