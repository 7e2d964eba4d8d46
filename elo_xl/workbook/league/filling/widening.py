"""Giving a league's Games what new games need: partners, teams, further sides or a game's facts.

New columns go to the right, under headers that no other column has, so that the organiser's own
columns never come to count.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, count

from elo_xl.cells.contents import text_of
from elo_xl.core.players import names
from elo_xl.core.problems import Code, Problem, quoted
from elo_xl.league_format.book import PARTNER_HEADERS, Grid, ratings_in
from elo_xl.league_format.columns import kinds
from elo_xl.league_format.players import with_empty_columns
from elo_xl.values.team_cells import USUAL_SIGNS, members_in
from elo_xl.workbook.league.contents import Contents, with_partners
from elo_xl.workbook.league.filling.game_row import GameRow

_SIDE_HEADERS = ("Side", "Finisher")


def with_columns_for(
    contents: Contents, games: Sequence[GameRow], fact_headers: Mapping[str, str] | None = None
) -> Contents:
    """Give a league that can hold these games. It is the same object if it already can.

    `fact_headers` has, by role, the header to prefer for a new column of facts.
    """
    if _needs_separator(contents, games):
        contents = _with_separator_for(contents, games)
    elif contents.seats == 2 and any(game.largest_side == 2 for game in games):
        contents = with_partners(contents)
    own_headers = [header for game in games for header, _ in game.further]
    most_sides = max((len(game.sides) for game in games), default=2)
    if most_sides - 2 > len(contents.side_columns):
        contents = _with_sides(contents, most_sides, own_headers)
    for role, usual in kinds.FACT_HEADERS.items():
        if role not in contents.fact_columns and any(role in game.facts for game in games):
            contents = with_fact(contents, role, (fact_headers or {}).get(role) or usual)
    return contents


def with_separator_of_log(
    contents: Contents, games: Sequence[GameRow], separator: str | None
) -> Contents:
    """Give a league that gets its first teams the separator of their log, unless a name has it."""
    is_wanted = separator in USUAL_SIGNS and not contents.kinds.team_separator
    if not is_wanted or not _needs_separator(contents, games):
        return contents
    return _with_separator_for(contents, games, preferred=[separator or ""])


def about_new_separator(old: str | None, contents: Contents) -> list[Problem]:
    """Give the warning that a league parts its teams with another sign than `old`, if it does."""
    new = contents.kinds.team_separator
    if not old or not new or new == old:
        return []
    text = (
        f"Every team on Games now has {quoted(new)} between its names, since a name holds "
        f"{quoted(old)} or could do so. Use {quoted(new)} when you type a team there."
    )
    return [Problem(Code.LEAGUE_PART, text)]


def _needs_separator(contents: Contents, games: Sequence[GameRow]) -> bool:
    """Say whether the league has teams in one cell, or will have once it holds these games."""
    if contents.kinds.team_separator:
        return True
    if any(game.largest_side > 2 for game in games):
        return True
    if any(game.largest_side == 2 and len(game.sides) > 2 for game in games):
        return True
    has_doubles = any(game.largest_side == 2 for game in games)
    return has_doubles and contents.seats == 2 and _partners_would_be_misread(contents)


def _partners_would_be_misread(contents: Contents) -> bool:
    """Say whether the organiser has filled a column of their own that is headed like a partner."""
    header, *rows = contents.games.rows
    keys = {names.key(title) for title in PARTNER_HEADERS}
    columns = [at for at, title in enumerate(header) if names.key(text_of(title)) in keys]
    return any(text_of(row[column]).strip() for row in rows for column in columns)


def _with_separator_for(
    contents: Contents, games: Sequence[GameRow], preferred: Sequence[str] = ()
) -> Contents:
    """Give the league a team separator that no name holds, whether on its sheets or in `games`.

    If a new name holds the one that it has, its teams are typed again with another.
    """
    old = contents.kinds.team_separator
    new_names = {name for game in games for side in game.sides for name in side}
    if old and not _is_in_any(old, new_names):
        return contents
    header, *rows = contents.games.rows
    columns = [*contents.seat_columns, *contents.side_columns]
    cells = {text_of(row[column]) for row in rows for column in columns}
    known = {name for cell in cells for name in members_in(cell, old)}
    for entrant in ratings_in(contents):
        known.update([entrant.name, *entrant.aliases])
    longer = ("+" * length for length in count(2))
    signs = chain(preferred, USUAL_SIGNS, longer)
    new = next(sign for sign in signs if not _is_in_any(sign, known | new_names))

    if old:
        if "score" in contents.columns:  # which may name the winning team
            columns.append(contents.columns["score"])
        rows = [_with_teams_retyped(row, columns, old, new, known) for row in rows]
    widened = _with_rows(contents, [header, *rows])
    return replace(widened, kinds=replace(contents.kinds, team_separator=new))


def _is_in_any(separator: str, players: Iterable[str]) -> bool:
    """Say whether a separator would split any of these names, or take something off it."""
    return any(members_in(name, separator) != members_in(name, None) for name in players)


def _with_teams_retyped(
    row: Sequence[object], columns: Sequence[int], old: str, new: str, known: set[str]
) -> list[object]:
    """Give a row in whose `columns` each list of `known` names has the `new` separator."""
    cells = list(row)
    keys = {names.key(name) for name in known}
    for column in columns:
        members = members_in(text_of(row[column]), old)
        if len(members) > 1 and keys.issuperset(map(names.key, members)):
            cells[column] = team_cell(members, new)
    return cells


def team_cell(members: Sequence[str], separator: str) -> str:
    """Write a side's names in one cell, as "Ann + Ben + Cy"."""
    between = f"{separator} " if separator in (",", ";") else f" {separator} "
    return between.join(members)


def _with_sides(contents: Contents, sides: int, own_headers: Sequence[str]) -> Contents:
    """Give Games enough columns for a game of this many sides, as Side 3 and Side 4.

    `own_headers` are those of the organiser's columns that are about to be added.
    """
    header = contents.games.rows[0]
    word = contents.kinds.side_header
    if not word:
        free = (w for w in _side_words() if not kinds.numbered_columns([*header, *own_headers], w))
        word = next(free)
    numbered = kinds.numbered_columns(header, word)
    first = max(numbered, default=kinds.FIRST_FURTHER_SIDE - 1) + 1
    missing = sides - 2 - len(numbered)
    titles = [f"{word} {number}" for number in range(first, first + missing)]
    widened = with_columns(contents, titles)
    return replace(widened, kinds=replace(contents.kinds, side_header=word))


def _side_words() -> Iterator[str]:
    """Give words that could head the columns of further sides, the best first and without end."""
    yield from _SIDE_HEADERS
    for length in count(1):
        yield "Further " * length + "side"


def with_fact(contents: Contents, role: str, wanted_header: str) -> Contents:
    """Add an empty column for a fact of each game, such as "season", and name it on Settings."""
    taken = {names.key(text_of(cell)) for cell in contents.games.rows[0]} | {"none"}
    usual = kinds.FACT_HEADERS[role]
    numbered = (f"{usual} ({number})" for number in count(2))
    headers = chain([wanted_header, usual], numbered)
    header = next(header for header in headers if names.key(header) not in taken)
    fact_headers = {**contents.kinds.fact_headers, role: names.tidy(header)}
    widened = with_columns(contents, [header])
    return replace(widened, kinds=replace(contents.kinds, fact_headers=fact_headers))


def with_columns(contents: Contents, headers: Sequence[str]) -> Contents:
    """Give the league with empty columns under these headers, at the right of Games."""
    return _with_rows(contents, with_empty_columns(contents.games.rows, headers))


def _with_rows(contents: Contents, rows: Grid) -> Contents:
    return replace(contents, games=replace(contents.games, rows=rows))
