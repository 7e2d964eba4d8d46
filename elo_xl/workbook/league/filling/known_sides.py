"""Names on Games in place of "Winner of game 3", which a league's formulas cannot follow."""

from dataclasses import replace
from itertools import zip_longest

from elo_xl.cells.contents import text_of
from elo_xl.core.progress import SILENT
from elo_xl.logs import Context
from elo_xl.values.non_names import waits_in_a_league
from elo_xl.workbook.league.contents import Contents
from elo_xl.workbook.league.filling import widening
from elo_xl.workbook.league.filling.from_logs import LeagueAsTyped


def with_known_sides(contents: Contents) -> Contents:
    """Give the league with each placeholder whose game has a winner replaced by the names."""
    seats = contents.seat_columns
    columns_by_side = [seats[0::2], seats[1::2], *([at] for at in contents.side_columns)]
    cells = {text_of(row[columns[0]]) for row in contents.games.rows for columns in columns_by_side}
    if not any(map(waits_in_a_league, cells)):
        return contents

    every_row = replace(contents, rules=replace(contents.rules, where=None))
    reading = LeagueAsTyped(every_row).read(every_row.rules, SILENT, Context())
    roster = reading.games.roster.names
    sides_by_row = {row.row: row.sides for row in reading.unrated}
    for game in reading.games:
        sides_by_row[game.row] = [[roster[player] for player in side] for side in game.sides]

    rows = [list(row) for row in contents.games.rows]
    for (_, number), placeholders in reading.placeholders.items():
        row = rows[number - contents.first_row]
        sides = sides_by_row.get(number, ())
        for columns, placeholder, side in zip(columns_by_side, placeholders, sides, strict=False):
            members = [name for name in side if name]
            if not placeholder or not members or waits_in_a_league(members[0]):
                continue
            if len(members) > len(columns):
                members = [widening.team_cell(members, contents.kinds.team_separator)]
            for column, name in zip_longest(columns, members):
                row[column] = name
    return replace(contents, games=replace(contents.games, rows=rows))
