"""The page of `rate`: what it shows with no script."""

from elo_xl.core.problems import Code, Problem
from elo_xl.core.tables.sharing import is_listed
from elo_xl.output.page import players, tabs
from elo_xl.output.page.rendering import Page
from elo_xl.output.page.standings_tab import Tab, coming_games
from elo_xl.output.subjects import RatingSubject


def standings_page(result: RatingSubject) -> Page:
    _, notices = coming_games(result.reading, result.board.as_of)
    parts = tabs.parts_of(result)
    ranks = (part.board.ranks.values() for part in parts.values())
    tabs.refuse_too_long([sum(is_listed(r, result.rules) for r in own) for own in ranks])
    whole = result.standings.with_trails()
    tables = [
        Tab(
            name,
            part,
            whole if part.standings is result.standings else part.standings.with_trails(),
            result.sharing.shown,
            result.board.as_of,
        )
        for name, part in parts.items()
    ]
    data, room = players.data_for(tables)
    context = {"tabs": tables, "data": data, "room": room, "listed": result.rules.listed_players}
    if room:
        notices.append(
            Problem(
                Code.NOTE, f"The log is long, so the page has each player's latest {room:,} games."
            )
        )
    return Page("standings", context, notices)
