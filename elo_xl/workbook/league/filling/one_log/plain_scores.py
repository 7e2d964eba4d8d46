"""The plainest Score with which a game of a log rates, or earns points, as it did there."""

from elo_xl.core.games import Game
from elo_xl.core.model import LOSS, WIN
from elo_xl.core.numbers import as_compared
from elo_xl.core.outcomes import Status
from elo_xl.core.players import names
from elo_xl.core.tables.careers import places_of
from elo_xl.league_format import scores as league_scores
from elo_xl.league_format.scores import places
from elo_xl.league_format.scores.form import ScoreForm
from elo_xl.logs import Layout, Unrated
from elo_xl.values import results
from elo_xl.values.called_off import POSTPONED
from elo_xl.values.marks import LAST

_FORFEITS = {(WIN, LOSS): "+/-", (LOSS, WIN): "-/+", (LOSS, LOSS): "-/-"}
_CANCELLED = "cancelled"


def of_played_game(game: Game, times: int, form: ScoreForm) -> float | str:
    """Give the Score for a game of two sides, whose row counts this many `times`.

    That is its score from 0 to 1, unless the league's rules need its margin or its games won.
    """
    if game.record:
        wins, draws, losses = (games // times for games in game.record)
        return form.text_for(results.compared(wins, losses)._replace(ties=draws))
    if form.rules.margin and game.margin:
        points = (0.0, game.margin) if game.score == LOSS else (game.margin, 0.0)
        return form.text_for(results.Outcome(game.score, points=points))
    return game.score


def of_larger_game(game: Game, layout: Layout, form: ScoreForm) -> str:
    """Give the Score for three or more sides: their points if those decide, or their places."""
    shown = [as_compared(mark) for mark in game.places]
    # A side that did not finish has no points, and a named winner may be ahead by none.
    are_points = layout.shape.has_points and all(abs(mark) < LAST for mark in shown)
    fewest_won = layout.rules.best_score == "lowest"
    if are_points and fewest_won == form.fewest_win and places_of(shown) == places_of(game.places):
        return places.text_of_points([mark if fewest_won else -mark for mark in shown])
    return places.text_of_places(game.places)


def sides_for(row: Unrated) -> list[list[str]]:
    """Give the names to type for each side of an unplayed game.

    A bye that has a result needs BYE for its missing opponent.
    """
    sides = [[name for name in side if name] for side in row.sides]
    if len(sides) == 1:
        sides.append([])
    if row.kind == results.BYE.unrated and row.award:
        return [side if any(side) else [names.BYE.upper()] for side in sides]
    return sides


def score_for(row: Unrated) -> float | str | None:
    """Give the Score to type for an unplayed game, so that a league reads it as the log did.

    That is a word such as "cancelled", +/- for a forfeit, a number for a bye that has a result, or
    None for a game that is simply still to come.
    """
    if row.status in (Status.OFF, None):  # None is a row that was skipped, or stands for no games
        return _CANCELLED
    if row.status is Status.TO_COME:
        return POSTPONED if row.remark else None
    if not row.award:
        return row.kind
    if row.kind == results.FORFEIT.unrated:
        return _FORFEITS.get((row.award.first, row.award.second), row.kind)
    # A bye: the Score is that of the first seat, which may be the empty one.
    is_bye_first = all(names.key(name) in ("", names.BYE) for name in row.sides[0])
    return WIN - row.award.second if is_bye_first else row.award.first


def says_the_same(text: str, row: Unrated) -> bool:
    """Say whether `text`, as a league's Score, means what the log's unplayed `row` meant.

    So a forfeit must still be one, and go to the same side.
    """
    outcome = league_scores.outcome_of(text)
    if outcome is None:
        return False
    if row.kind == results.BYE.unrated:
        return outcome.score == score_for(row) or not row.award
    award = results.with_award(outcome, text, {}).award
    in_league = Unrated.not_played(row.row, outcome.unrated, row.sides, [text], award)
    return outcome.score is None and score_for(in_league) == score_for(row)
