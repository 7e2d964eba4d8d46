"""What an older league hands on: everything, or its players to a new season."""

from dataclasses import fields, replace

from elo_xl.cells.contents import text_of
from elo_xl.cells.table import NO_STORED_VALUE
from elo_xl.core import rules
from elo_xl.core.cures import Mend
from elo_xl.core.numbers import general
from elo_xl.core.players import names
from elo_xl.core.players.entrants import Entrant
from elo_xl.core.problems import Code, InputError, Problem, quoted
from elo_xl.core.progress import SILENT
from elo_xl.core.rating.engine import Standings
from elo_xl.jobs import rate
from elo_xl.jobs.job import Job
from elo_xl.league_format import book as league_book
from elo_xl.league_format import saved_edits, stored_rules
from elo_xl.league_format.book import LeagueBook, Typed
from elo_xl.league_format.sheets import LeagueSheets
from elo_xl.league_format.source import LeagueSource
from elo_xl.league_format.traits import PRESENT
from elo_xl.logs import Context, Reading
from elo_xl.workbook.league.contents import Contents, Loss, date_cell
from elo_xl.workbook.league.filling.entrants import with_ratings
from elo_xl.workbook.league.filling.refusals import refuse_unsure_dates
from elo_xl.workbook.league.filling.short_names import (
    short_names_in,
    unsettled_among,
    with_shown_as,
)
from elo_xl.xlsx.package.parts import can_be_edited


def from_league(source: LeagueSource, chosen: rules.Rules) -> Contents:
    """Give all that is typed in an existing league, as the contents of one with `chosen` rules.

    Its file is noted too if it can be repaired in place, and otherwise a warning says what is lost.
    Refuse dates whose day and month are in doubt, and formulas with no stored value.
    """
    if isinstance(source.stored, Contents):  # it was gathered before, and edited since
        return replace(source.stored, rules=stored_rules.kept(chosen))
    sheets = source.sheets
    assert sheets
    # Its cells are read as the new formulas will read them.
    old = replace(source.stored, traits=PRESENT)
    source = replace(source, stored=old)
    as_before = chosen.with_values({name: old.rules.value(name) for name in stored_rules.STORED})
    reading = source.read(replace(as_before, bad_rows="skip"), SILENT, Context())
    refuse_unsure_dates(reading)
    _refuse_uncalculated_cells(old)
    _make_dates_real(old, reading)

    notices = [
        Problem(Code.NOTE, f"On Games, {quoted(header)} is not read: only the score counts.")
        for header in old.copies
    ]
    contents = _as_contents(old, sheets, chosen).saying(notices)
    if sheets.book.is_xlsx and can_be_edited(sheets.book.data):
        saved = saved_edits.ids_in(sheets.defined)
        return replace(contents, origin=sheets, moved_sheets=_moved_sheets(old), saved_edits=saved)
    cause = f"Only values were carried over from this kind of file: {_left_behind(sheets)}."
    cure = Mend("save it as an ordinary .xlsx first", when="to keep them")
    return contents.saying([Loss(Code.LEAGUE_PART, cause, cures=[cure])])


def _refuse_uncalculated_cells(old: LeagueBook) -> None:
    """Refuse a league if a cell that is read on Games has a formula with no stored value."""
    columns = old.read_columns
    if old.number_column is not None:
        columns.append(old.number_column)
    for number, row in enumerate(old.games.rows, old.first_row):
        if any(row[column] == NO_STORED_VALUE for column in columns):
            cause = f"row {number} has a formula with no stored value"
            raise InputError(cause, cures=[Mend("open and save the file")])


def _make_dates_real(old: LeagueBook, reading: Reading) -> None:
    """Turn the dates that were typed as text into real ones, since the sheet reads no others."""
    moments = [(game.row, game.moment) for game in reading.games]
    moments += [(row.row, row.moment) for row in reading.unrated if not row.is_bad]
    column = old.columns["date"]
    for number, moment in moments:
        row = old.games.rows[number - old.first_row]
        if text_of(row[column]).strip():
            row[column] = date_cell(f"row {number}", moment)


def _moved_sheets(old: LeagueBook) -> list[str]:
    """Give those of Games and Players whose headers are no longer where the formulas need them."""
    moved = []
    if old.first_row > 1:
        moved.append("Games")
    if not old.players.in_place:
        moved.append("Players")
    return moved


def _as_contents(old: LeagueBook, sheets: LeagueSheets | None, chosen: rules.Rules) -> Contents:
    """Give a league's typed cells as the contents of a new one, with the chosen rules."""
    problems = list(sheets.problems) if sheets else []
    for title in old.lost_headers:
        text = f"Players had no column headed {title}, so an empty one was added."
        problems.append(Problem(Code.LEAGUE_PART, text))
    problems += old.copy_warnings
    stored = {field.name: getattr(old, field.name) for field in fields(LeagueBook)}
    return replace(
        Contents(**stored),
        rules=stored_rules.kept(chosen),
        lost_headers=(),
        first_row=1,
        traits=PRESENT,
        problems=problems,
    )


def _left_behind(sheets: LeagueSheets) -> str:
    """Give the words for what is lost when only the values of a league's file are carried over.

    They end a message, and name any sheets that the organiser added.
    """
    text = "none of your loose cells, formulas, formats, comments, links or names"
    ours = {*league_book.SHEETS, *sheets.found.values(), sheets.tonight_sheet}
    added = [quoted(name) for name in sheets.book.names if name not in ours]
    if added:
        noun = "sheets" if len(added) > 1 else "sheet"
        text += f", nor the {noun} {', '.join(added)}"
    return text


def new_season(source: LeagueSource, chosen: rules.Rules) -> Contents:
    """Give a league with no games, whose players start from their last ratings in this one.

    A bad row stops it, as it stops `rate`, since it could not be mended afterwards.
    """
    stored = source.stored
    sheets = source.sheets or (stored.origin if isinstance(stored, Contents) else None)
    old = _as_contents(stored, sheets, chosen)
    read_as = [
        ("bad rows", chosen.bad_rows),
        ("date format", chosen.date_format or ""),
        ("by", "none"),
    ]
    result = rate.run(Job(LeagueSource(source.stored), typed_rules=read_as))
    refuse_unsure_dates(result.reading)

    notices = []
    if sheets:
        notices.append(f"The new season has {_left_behind(sheets)}; they stay in the old file.")
    if chosen.season_regression:
        share = general(100 * chosen.season_regression)
        mean = general(chosen.regression_mean)
        notices.append(f"Each rating was moved {share}% of the way to {mean}.")
    if chosen.short_names or stored.rules.short_names:  # the old games say who came first
        shown = short_names_in(stored)
        old = with_shown_as(old, unsettled_among(shown, league_book.ratings_in(old)), shown)
    only_headers = Typed(old.games.rows[:1])
    tonight = replace(old.tonight, held_row=None, sits_out="")  # they were about old games
    season = replace(old, games=only_headers, tonight=tonight, competitions=())
    season = season.saying([Problem(Code.NOTE, text) for text in notices])
    return with_ratings(season, _players_handed_on(result.standings, chosen))


def _players_handed_on(standings: Standings, chosen: rules.Rules) -> list[Entrant]:
    """Give the entries for next season's Players: each last rating, and the games played so far.

    Ratings are moved towards the mean if the rules ask for that. Someone who was named only on
    Games, and never played, is listed with no rating.
    """
    entrants = []
    for player, name in enumerate(standings.names):
        listed = standings.entered.get(player) or Entrant(name)
        if standings.played(player) or listed.rating is not None:
            rating = standings.ratings[player]
            if chosen.season_regression:
                rating = chosen.regressed(rating)
            games = standings.experience(player)
            entrants.append(Entrant(listed.name, rating, earlier_games=games))
        elif player not in standings.entered and names.key(name) != names.BYE:
            entrants.append(listed)
    return entrants
