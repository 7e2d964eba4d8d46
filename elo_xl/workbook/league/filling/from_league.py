"""What an older league hands on: everything, or its players to a new season."""

from dataclasses import fields, replace

from elo_xl.cells.contents import text_of
from elo_xl.cells.table import NO_STORED_VALUE
from elo_xl.core import rules
from elo_xl.core.numbers import general
from elo_xl.core.players import names
from elo_xl.core.players.entrants import Entrant
from elo_xl.core.problems import Code, InputError, Problem, quoted
from elo_xl.core.progress import SILENT
from elo_xl.jobs import rate
from elo_xl.jobs.job import Job
from elo_xl.league_format import book as league_book
from elo_xl.league_format.book import LeagueBook, Typed
from elo_xl.league_format.source import LeagueSource
from elo_xl.logs import Context
from elo_xl.workbook.league.contents import Contents, date_cell, empty
from elo_xl.workbook.league.filling.entrants import with_ratings
from elo_xl.workbook.league.filling.refusals import refuse_unsure_dates
from elo_xl.xlsx.package.parts import can_be_edited


def from_league(source: LeagueSource, chosen: rules.Rules) -> Contents:
    source = replace(source, stored=replace(source.stored, version=league_book.FORMAT_VERSION))
    old, sheets = source.stored, source.sheets
    assert sheets
    reading = source.read(replace(chosen, bad_rows="skip"), SILENT, Context())
    refuse_unsure_dates(reading)
    columns = old.columns
    for number, row in enumerate(old.games.rows, old.first_row):
        if any(row[x] == NO_STORED_VALUE for x in columns.values()):
            raise InputError(
                f"row {number} has a formula with no stored value; open and save the file"
            )
    # The sheet reads only real dates, so those that were typed as text become real.
    read = [(game.row, game.moment) for game in reading.games]
    read += [(row.row, row.moment) for row in reading.unrated if not row.is_bad]
    for number, moment in read:
        row = old.games.rows[number - old.first_row]
        if text_of(row[columns["date"]]).strip():
            row[columns["date"]] = date_cell(f"row {number}", moment)
    contents = _carried(source, chosen)
    unread = "On Games, {} is not read: only the score counts."
    contents = contents.saying([Problem(Code.NOTE, unread.format(quoted(c))) for c in old.copies])
    if sheets.book.is_xlsx and can_be_edited(sheets.book.data):
        moved = ["Games"] * (old.first_row > 1) + ["Players"] * (not old.players.in_place)
        return replace(contents, origin=sheets, moved_sheets=moved)
    cause = "Only values were carried over from this kind of file"
    warning = f"{cause}: {_left_behind(source)}. To keep them, save it as an ordinary .xlsx first."
    return contents.saying([Problem(Code.LEAGUE_PART, warning)])


def _carried(source: LeagueSource, chosen: rules.Rules) -> Contents:
    old, added = source.stored, "Players had no column headed {}, so an empty one was added."
    problems = [
        *(source.sheets.problems if source.sheets else ()),
        *(Problem(Code.LEAGUE_PART, added.format(title)) for title in old.lost_headers),
        *old.copy_warnings,
    ]
    return replace(
        Contents(**{each.name: getattr(old, each.name) for each in fields(LeagueBook)}),
        rules=empty(chosen).rules,
        lost_headers=(),
        first_row=1,
        version=league_book.FORMAT_VERSION,
    ).saying(problems)


def _left_behind(source: LeagueSource) -> str:
    assert source.sheets
    ours = {*league_book.SHEETS, *source.sheets.found.values(), source.sheets.tonight_sheet}
    added = [quoted(name) for name in source.sheets.book.names if name not in ours]
    sheets = f", nor the sheet{'s' * (len(added) > 1)} {', '.join(added)}" * bool(added)
    return f"none of your loose cells, formulas, formats, comments, links or names{sheets}"


def new_season(source: LeagueSource, chosen: rules.Rules) -> Contents:
    """A bad row stops it, as it stops `rate`: it could not be mended afterwards."""
    old = _carried(source, chosen)
    read_as = [("bad rows", chosen.bad_rows), ("date format", chosen.date_format or "")]
    result = rate.run(Job(LeagueSource(source.stored), typed_rules=read_as))
    refuse_unsure_dates(result.reading)
    standings, entrants = result.standings, []
    for player, name in enumerate(standings.names):
        listed = standings.entered.get(player) or Entrant(name)
        if standings.played(player) or listed.rating is not None:
            rating, games = standings.ratings[player], standings.experience(player)
            rating = chosen.regressed(rating) if chosen.season_regression else rating
            entrants.append(Entrant(listed.name, rating, earlier_games=games))
        elif player not in standings.entered and names.key(name) != names.BYE:
            entrants.append(listed)
    notices = [
        f"The new season has {_left_behind(source)}; they stay in the old file.",
    ]
    if chosen.season_regression:
        share, mean = general(100 * chosen.season_regression), general(chosen.regression_mean)
        notices.append(f"Each rating was moved {share}% of the way to {mean}.")
    games_sheet = Typed(old.games.rows[:1])
    tonight = replace(old.tonight, held_row=None, sits_out="")  # they were about old games
    return with_ratings(
        replace(old, games=games_sheet, tonight=tonight).saying(
            [Problem(Code.NOTE, text) for text in notices]
        ),
        entrants,
    )
