"""The changes to Players.

A new name is written into Games too, so that the old one is seen nowhere. The old one goes under
Also known as, so that a log or a row that still has it means the same player.
"""

from collections.abc import Iterable
from dataclasses import replace

from elo_xl.cells.contents import text_of
from elo_xl.cells.vocabulary import plain
from elo_xl.club import edits
from elo_xl.club.changes import competitions
from elo_xl.club.lines import Line
from elo_xl.club.state import Club
from elo_xl.core.cures import Mend
from elo_xl.core.numbers import general
from elo_xl.core.players import names
from elo_xl.core.players.entrants import SHOWN_AS, Entrant
from elo_xl.core.players.short_names import looks_short, may_stand_for
from elo_xl.core.problems import InputError, quoted
from elo_xl.league_format import scores
from elo_xl.league_format.book import Grid
from elo_xl.league_format.players import ALIASES, EARLIER, HAS_LEFT, NOT_THE_SAME, further_columns
from elo_xl.values.results import YES_OR_NO
from elo_xl.values.team_cells import members_in
from elo_xl.workbook.league.contents import Contents
from elo_xl.workbook.league.filling import widening
from elo_xl.workbook.league.filling.entrants import with_ratings
from elo_xl.workbook.league.filling.game_row import GameRow

_KEPT_APART = "Kept apart"  # a column that the app adds, for goalkeepers and the like
_NAME, _RATING = 0, 1  # the first columns of Players


class _PlayersSheet:
    """A copy of a club's Players, whose cells can be changed."""

    def __init__(self, club: Club, player: str) -> None:
        """Copy the sheet, with a row for `player` if it has none."""
        self._contents = club.contents
        if club.key(player) not in club.listed:
            self._contents = with_ratings(club.contents, [Entrant(player)])
        self.rows: Grid = [list(row) for row in self._contents.players.rows]
        self.columns = further_columns(self.rows[0])

    @property
    def contents(self) -> Contents:
        return replace(self._contents, players=replace(self._contents.players, rows=self.rows))

    def rows_of(self, player: str) -> Grid:
        """Give a player's rows. Someone may be listed twice, as in two classes."""
        key = names.key(player)
        return [row for row in self.rows[1:] if names.key(text_of(row[_NAME])) == key]

    def write(self, player: str, cells: dict[int, object]) -> None:
        """Write these cells, by their columns, into a player's rows."""
        for row in self.rows_of(player):
            for column, value in cells.items():
                row[column] = value

    def column(self, title: str) -> int:
        """Give the column with this header, which is added if there is none."""
        header = [names.key(text_of(cell)) for cell in self.rows[0]]
        if names.key(title) in header:
            return header.index(names.key(title))
        for row in self.rows:
            row.append("")
        self.rows[0][-1] = title
        return len(header)


def add(club: Club, change: edits.ListPlayers) -> Club:
    """List those who are not listed. Refuse if one is, with another starting rating."""
    new = []
    for name, rating in change["ratings"].items():
        listed = club.listed.get(club.key(name))
        if listed is None:
            new.append(Entrant(club.spelt(name), rating))
        elif rating is not None and rating != listed.rating:
            raise InputError(_has_rating(listed))
    return club.with_contents(with_ratings(club.contents, new)) if new else club


def _has_rating(entrant: Entrant) -> str:
    if entrant.rating is None:
        return f"the book now has {entrant.name} with no starting rating"
    return f"the book now has {entrant.name} with the starting rating {general(entrant.rating)}"


def set_rating(club: Club, change: edits.SetRating) -> Club:
    """Set a starting rating, unless it has become another than the edit found."""
    player = club.player(change["player"])
    entrant = club.entrant(player)
    if entrant.rating == change["after"]:
        return club
    if entrant.rating not in (None, change["before"]):
        raise InputError(_has_rating(entrant))
    sheet = _PlayersSheet(club, player)
    sheet.write(player, {_RATING: change["after"]})
    return club.with_contents(sheet.contents)


def set_leaver(club: Club, change: edits.SetLeaver) -> Club:
    player = club.player(change["player"])
    if club.entrant(player).has_left == change["has_left"]:
        return club
    sheet = _PlayersSheet(club, player)
    sheet.write(player, {sheet.columns[HAS_LEFT]: "yes" if change["has_left"] else ""})
    return club.with_contents(sheet.contents)


def set_short_name(club: Club, change: edits.SetShortName) -> Club:
    """Write a player's name under Shown as, unless someone else is known by it."""
    player = club.player(change["player"])
    short = change["shown_as"]
    if club.shown_as(player) == short:
        return club
    for other in club.people.values():
        if other != player and names.key(short) in map(names.key, (other, club.short_names(other))):
            cure = Mend("choose another name")
            raise InputError(f"{quoted(short)} already stands for {other}", cures=[cure])
    sheet = _PlayersSheet(club, player)
    sheet.write(player, {sheet.column(SHOWN_AS): short})
    return club.with_contents(sheet.contents)


def _has_initial_of(short: str, name: str) -> bool:
    """Say whether a name under Shown as was made from a whole one, as Ann St. from Ann Stone."""
    return looks_short(short) and may_stand_for(short, name)


def kept_apart(club: Club) -> list[str]:
    """Give those whom Players marks to be put in different teams."""
    marks = {each.name: plain(each.detail(_KEPT_APART)) for each in club.entrants}
    return [name for name, mark in marks.items() if YES_OR_NO.get(mark)]


def set_kept_apart(club: Club, change: edits.SetKeptApart) -> Club:
    """Mark a player on Players as one to keep apart, or take the mark away."""
    player = club.player(change["player"])
    if (player in kept_apart(club)) == change["is_kept_apart"]:
        return club
    sheet = _PlayersSheet(club, player)
    sheet.write(player, {sheet.column(_KEPT_APART): "yes" if change["is_kept_apart"] else ""})
    return club.with_contents(sheet.contents)


def others_than(club: Club, player: str) -> list[str]:
    """Give the names that the book knows not to be this player's."""
    listed = club.entrant(player).detail(NOT_THE_SAME)
    return [names.tidy(name) for name in listed.split(";") if name.strip()]


def are_told_apart(club: Club, player: str, other: str) -> bool:
    """Say whether the book knows that two names are not one person's."""
    if club.key(other) in map(club.key, others_than(club, player)):
        return True
    return club.key(player) in map(club.key, others_than(club, other))


def tell_apart(club: Club, change: edits.TellApart) -> Club:
    """Note on Players that two names are different people's."""
    player = club.player(change["player"])
    other = club.player(change["other"])
    if player == other:
        raise InputError(f"{change['player']} and {change['other']} are now one player")
    if are_told_apart(club, player, other):
        return club
    sheet = _PlayersSheet(club, player)
    others = "; ".join([*others_than(club, player), other])
    sheet.write(player, {sheet.column(NOT_THE_SAME): others})
    return club.with_contents(sheet.contents)


def rename(club: Club, change: edits.Rename) -> Club:
    """Give a player a name that nobody else has."""
    name = change["name"]
    is_known = club.key(change["player"]) in club.people
    if not is_known and club.key(name) in club.people:
        return club
    player = club.player(change["player"])
    if player == name:
        return club
    if names.key(player) != names.key(change["player"]):
        raise InputError(f"{change['player']} is now called {player}")
    if club.key(name) in club.people and club.spelt(name) != player:
        raise InputError(f"the club now has another player called {quoted(name)}")

    sheet = _PlayersSheet(club, player)
    short = club.shown_as(player)
    if _has_initial_of(short, player) and not _has_initial_of(short, name):
        sheet.write(player, {sheet.column(SHOWN_AS): ""})
    aliases = _as_aliases([*club.entrant(player).aliases, player], name)
    sheet.write(player, {_NAME: name, sheet.columns[ALIASES]: aliases})
    return club.with_contents(_renamed_on_games(sheet.contents, club, player, name))


def _as_aliases(others: Iterable[str], name: str) -> str:
    """Give the cell under Also known as for the player `name`. A name with a ; cannot be in it."""
    by_key = {names.key(other): other for other in others if ";" not in other}
    by_key.pop(names.key(name), None)
    return "; ".join(by_key.values())


def join(club: Club, change: edits.Join) -> Club:
    """Make one player of two who never met. The one who stays keeps any starting rating."""
    into = club.player(change["into"])
    if club.key(change["player"]) not in club.people or club.spelt(change["player"]) == into:
        return club
    player = club.player(change["player"])
    game = game_of_both(club, player, into)
    if game:
        when = f" on {game.date}" if game.date else ""
        cause = (
            f"{player} and {into} cannot be one person, since both are in row {game.row} of "
            f"Games{when}: {club.in_words(game)}"
        )
        raise InputError(cause, cures=[Mend("correct or delete that game", when="if they are")])

    competitions.refuse_joining_rivals(club, player, into)

    going = club.entrant(player)
    staying = club.entrant(into)
    # Someone who is not listed takes over the other's row.
    takes_the_row = club.key(player) in club.listed and club.key(into) not in club.listed
    sheet = _PlayersSheet(club, player if takes_the_row else into)
    if _has_initial_of(club.shown_as(player), player):  # it goes with the spelling
        sheet.write(player, {sheet.column(SHOWN_AS): ""})
    if takes_the_row:
        sheet.write(player, {_NAME: into})
    else:
        _move_own_cells(sheet, player, into)
    # The own former names of the one who stays come last, where `former_names` looks first.
    aliases = [player, *going.aliases, *staying.aliases]
    cells: dict[int, object] = {
        _RATING: going.rating if staying.rating is None else staying.rating,
        sheet.columns[ALIASES]: _as_aliases(aliases, into),
        sheet.columns[EARLIER]: staying.earlier_games + going.earlier_games or None,
    }
    if takes_the_row:
        cells[sheet.columns[HAS_LEFT]] = ""  # which may only have hidden the misspelling
    sheet.write(into, cells)
    return club.with_contents(_renamed_on_games(sheet.contents, club, player, into))


def game_of_both(club: Club, player: str, other: str) -> Line | None:
    """Give a game that names both players, on one side or on two, if there is any."""
    both = {club.key(player), club.key(other)}
    return next((line for line in club.lines.values() if both <= club.keys_in([line])), None)


def _move_own_cells(sheet: _PlayersSheet, player: str, into: str) -> None:
    """Empty a player's rows, and move the organiser's own cells to the row of `into`.

    One that would replace another stays where it is.
    """
    ours = {_NAME, _RATING, *sheet.columns.values()}
    target = sheet.rows_of(into)[0]
    for row in sheet.rows_of(player):
        for column, cell in enumerate(row):
            if column in ours:
                row[column] = ""
            elif text_of(target[column]) in ("", text_of(cell)):
                target[column] = cell
                row[column] = ""


def _renamed_on_games(contents: Contents, club: Club, player: str, name: str) -> Contents:
    """Write `name` wherever Games or a competition has a name that `player` has in `club`."""
    # The new name may hold the sign that stands between the names of a team.
    contents = widening.with_columns_for(contents, [GameRow([[name], []], None)])
    separator = contents.kinds.team_separator
    key = club.key(player)
    of_winners = list(contents.copies.values())
    if "score" in contents.columns:
        of_winners.append(contents.columns["score"])

    header, *rows = (list(row) for row in contents.games.rows)
    for column in (*contents.seat_columns, *contents.side_columns, *of_winners):
        new_cells = {}
        for text in {text_of(row[column]) for row in rows}:
            members = members_in(text, separator)
            is_a_score = column in of_winners and scores.outcome_of(text)
            if key in map(club.key, members) and not is_a_score:
                renamed = [name if club.key(member) == key else member for member in members]
                new_cells[text] = widening.team_cell(renamed, separator)
        if new_cells and column in of_winners and scores.outcome_of(name):
            cause = f"Games names its winners, and {quoted(name)} would be read as a result"
            raise InputError(cause, cures=[Mend("choose a longer name")])
        for row in rows:
            row[column] = new_cells.get(text_of(row[column]), row[column])
    contents = replace(contents, games=replace(contents.games, rows=[header, *rows]))
    return competitions.with_player_renamed(contents, club, player, name)
