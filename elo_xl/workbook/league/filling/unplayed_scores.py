"""What a league's Score holds for a game that was not played, so that it earns the same points."""

from elo_xl.core.model import LOSS, WIN
from elo_xl.core.outcomes import Status
from elo_xl.core.players import names
from elo_xl.league_format import scores as league_scores
from elo_xl.logs import Unrated
from elo_xl.values import results
from elo_xl.values.called_off import POSTPONED

_FORFEITS = {(WIN, LOSS): "+/-", (LOSS, WIN): "-/+", (LOSS, LOSS): "-/-"}
_CANCELLED = "cancelled"


def sides_for(row: Unrated) -> list[list[str]]:
    """Give the names to type for each side of an unplayed game.

    A bye that has a result needs BYE for its missing opponent.
    """
    sides = [list(side) for side in row.sides]
    if row.kind == results.BYE.unrated and row.award:
        return [side if any(side) else [names.BYE.upper()] for side in sides]
    return sides


def score_for(row: Unrated) -> float | str | None:
    """Give the Score to type for an unplayed game, so that a league reads it as the log did.

    That is a word such as "cancelled", +/- for a forfeit, a number for a bye that has a result, or
    None for a game that is simply still to come.
    """
    if row.status is Status.OFF:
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
