"""Whether formulas follow a league: keeping it live on request, and saying why it is not."""

from dataclasses import replace

from elo_xl.cells.contents import text_of
from elo_xl.core.cures import ChangeRule, Cure, LeaveOut, SetRule
from elo_xl.core.problems import Code, InputError, Problem, counted
from elo_xl.league_format.scores.form import LETTERS, ScoreForm
from elo_xl.values.team_cells import members_in
from elo_xl.workbook.league.contents import Contents
from elo_xl.workbook.league.filling.entering import GamesSheet
from elo_xl.workbook.league.filling.game_row import GameRow

_EARLIER_SCORE = "Earlier score"
_AS_VALUES = LeaveOut("live", when="for a book of values")


def about_values(contents: Contents) -> list[Problem]:
    """Give the notice that a league's tables are values, with why, if they are."""
    if contents.is_live:
        return []
    cause = (
        f"The tables of this league are values, since formulas cannot follow "
        f"{_in_words(contents.not_followed)}. They change when the league is saved again, and not "
        "as you type."
    )
    if _first_game_beyond_formulas(contents):
        return [Problem(Code.NOTE, cause)]
    cure = ChangeRule("ask for it with", "live", when="for a live league without that")
    return [Problem(Code.NOTE, cause, cures=[cure])]


def about_dropped_rules(dropped: list[str]) -> list[Problem]:
    """Give the warning that names the rules which a live league goes without, if there are any."""
    if not dropped:
        return []
    text = f"To be live, the league goes without {_in_words(dropped)}, so its ratings may differ."
    return [Problem(Code.LEAGUE_PART, text)]


def _in_words(things: list[str]) -> str:
    *others, last = things
    return f"{', '.join(others)} and {last}" if others else last


def with_followed_games(contents: Contents) -> Contents:
    """Give a league without the kinds of game that need values. Refuse one that has such a game."""
    found = _first_game_beyond_formulas(contents) if contents.kinds.not_followed else None
    if found:
        game, what, cures = found
        cause = f"row {game.number} of Games would have {what}, which formulas cannot follow"
        raise InputError(cause, cures=[_AS_VALUES, *cures])
    return replace(contents, kinds=contents.kinds.only_followed())


def _first_game_beyond_formulas(contents: Contents) -> tuple[GameRow, str, list[Cure]] | None:
    """Find a game that only a book of values can hold. Give what it has, and any other cure."""
    if not contents.kinds.not_followed:
        return None
    separator = contents.kinds.team_separator
    for game in GamesSheet(contents).rows():
        cells = contents.games.rows[game.number - contents.first_row]
        in_one_cell = max(
            len(members_in(text_of(cells[at]), separator)) for at in contents.seat_columns
        )
        if len(game.sides) > 2:
            return game, f"{len(game.sides)} sides", []
        if in_one_cell > 1:
            return game, f"a team of {game.largest_side}", []
        if "k" in game.facts:
            return game, "a K of its own", [SetRule("k column", "none")]
        if text_of(game.facts.get("count", 1)) != "1":
            return game, "a count of games", [SetRule("count column", "none")]
    return None


def with_results_kept(contents: Contents, old_form: ScoreForm, keeps_winners: bool) -> Contents:
    """Retype as W, D or L each score that the league could read in its `old_form`, and now cannot.

    With `keeps_winners`, so is each that would now name another winner. The scores that were typed
    go into a column of their own.
    """
    form = contents.score_form
    loses_forms = old_form.is_wide and not form.is_wide
    if not loses_forms and not (keeps_winners and old_form.fewest_win != form.fewest_win):
        return contents
    sheet = GamesSheet(contents)
    retyped = 0
    for game in list(sheet.rows()):
        old = game.outcome(old_form)
        new = game.outcome(form)
        if not old or old.score is None:
            continue
        if not new or (keeps_winners and new.score != old.score):
            note = [(_EARLIER_SCORE, game.score)]
            sheet.rewrite(game.number, replace(game, score=LETTERS[old.score], further=note))
            retyped += 1
    if not retyped:
        return contents
    text = (
        f"In {counted(retyped, 'row')} the score is now W, D or L, which formulas can read. What "
        f'was typed is under "{_EARLIER_SCORE}".'
    )
    return sheet.contents.saying([Problem(Code.NOTE, text)])
