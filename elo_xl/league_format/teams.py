"""Teams that were typed on Games without the league's separator, and so look like one name."""

from elo_xl.cells.contents import text_of
from elo_xl.core.cures import Mend
from elo_xl.core.players import names
from elo_xl.core.problems import Code, Problem, quoted
from elo_xl.league_format.book import LeagueBook, ratings_in
from elo_xl.values.team_cells import may_list_a_team, members_in, team_in

_LIST_IT = Mend("list it on Players", when="if it is one name")


def taken_for_names(league: LeagueBook) -> dict[str, list[str]]:
    """Give the members of each name on Games that is not on Players, and is made of players."""
    columns = [*league.seat_columns, *league.side_columns]
    cells = dict.fromkeys(row[column] for row in league.games.rows[1:] for column in columns)
    separator = league.kinds.team_separator
    typed = [name for cell in cells for name in members_in(text_of(cell), separator)]
    suspects = list(filter(may_list_a_team, dict.fromkeys(typed)))
    if not suspects:
        return {}
    listed = {names.key(name) for one in ratings_in(league) for name in (one.name, *one.aliases)}
    known = listed.union(map(names.key, typed))
    teams = {}
    for name in suspects:
        members = team_in(name, lambda part: names.key(part) in known)
        if members and names.key(name) not in listed:
            teams[name] = members
    return teams


def problem_of(name: str, league: LeagueBook) -> Problem:
    """Say what is wrong with one of those names.

    In a league of teams it makes a bad row. Any other rates it as one player, as formulas do.
    """
    separator = league.kinds.team_separator
    if separator:
        cause = f"{quoted(name)} lists several players without this league's {quoted(separator)}"
        cure = Mend(f"put {quoted(separator)} between the names")
    else:
        cause = f"The league rates {quoted(name)} as one player, though it lists several."
        cure = Mend("give each player a cell, or correct the game in the app")
    return Problem(Code.SEVERAL_IN_A_NAME, cause, cures=[cure, _LIST_IT])
