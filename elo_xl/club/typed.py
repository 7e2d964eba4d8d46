"""What an organiser types in their own way: a team in one box, and columns of their own."""

from elo_xl.cells.contents import text_of
from elo_xl.club.lines import Line
from elo_xl.club.state import Club
from elo_xl.core.players import names
from elo_xl.values.team_cells import members_in, team_in
from elo_xl.workbook.league.contents import Contents


def names_in(club: Club, text: str) -> list[str]:
    """Give the names in a box: several if it lists known players, and otherwise just the one."""

    def is_known(name: str) -> bool:
        return club.key(name) in club.people

    if is_known(text):
        return [text]
    # With the league's own separator, one known player is enough, as the rest may be guests.
    members = members_in(text, club.contents.kinds.team_separator)
    if len(members) > 1 and any(map(is_known, members)):
        return [name for member in members for name in names_in(club, member)]
    return team_in(text, is_known) or [text]


def own_columns(contents: Contents) -> dict[str, int]:
    """Give the organiser's own columns of Games, from 0, by their headers."""
    ours = {contents.number_column, contents.round_column, *contents.read_columns}
    if contents.competitions and len(contents.competition_rows) == len(contents.competition_cells):
        ours |= {contents.competition_column, contents.game_column}
    columns: dict[str, tuple[str, int]] = {}
    for column, cell in enumerate(contents.games.rows[0]):
        header = names.tidy(text_of(cell))
        if header and column not in ours:
            columns.setdefault(names.key(header), (header, column))
    return dict(columns.values())


def own_cells(contents: Contents, line: Line, columns: dict[str, int]) -> dict[str, str]:
    """Give a line's texts in these `own_columns`, by their headers. Blank ones are left out."""
    if not line.row:
        return {}
    row = contents.games.rows[line.row - contents.first_row]
    texts = {header: names.tidy(text_of(row[column])) for header, column in columns.items()}
    return {header: text for header, text in texts.items() if text}
