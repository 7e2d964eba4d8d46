"""Columns of a league's Games that tell the result a second time, and are not read."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from elo_xl.cells.table import Row
from elo_xl.core.model import LOSS, WIN
from elo_xl.core.players import names
from elo_xl.league_format import scores as league_scores
from elo_xl.values import results
from elo_xl.values.header import Header

FROM_LOG = " (log)"  # after a log's header that is also one of ours
WARNING = (
    "Games row {}: {} differs from the score, and only the score counts. "
    "Correct whichever is wrong. Rows like this: {}."
)

_FIRST_SIDE = dict.fromkeys(["home", "white", "player", "my", "our"], 0)


def tells_the_result(header: str) -> bool:
    """One side's score may be its points, which tell nothing alone."""
    title = Header(header.removesuffix(FROM_LOG)).title(_FIRST_SIDE)
    more = ("winner", "score", "sets", "status", "status or region") if title.side is None else ()
    # Points may be those of a table.
    return title.means("result", *more) and title.part is None and title.words != ("points",)


def copies_in(rows: Iterable[Row], read: Collection[int]) -> dict[str, int]:
    """By header. A plain Score is unread only where Settings has a winner column replace it."""
    rows = iter(rows)
    found: dict[str, tuple[str, int]] = {}
    for at, title in enumerate(next(rows)):
        if at not in read and names.key(title) != "score" and tells_the_result(title):
            found.setdefault(names.key(title), (names.tidy(title), at))
    games = [*rows] if len(found) > 1 else []
    return {title: at for title, at in found.values() if not _has_winner_first(games, at)}


def _has_winner_first(games: Sequence[Row], at: int) -> bool:
    """Beside a winner, points may all have the higher first, and then do not say whose they are."""
    outcomes = filter(None, map(league_scores.outcome_of, {row[at] for row in games}))
    scores = {each.score for each in outcomes if each.points and sum(each.points) > WIN}
    return WIN in scores and LOSS not in scores


def outcome_in(cell: str, seated: Sequence[str]) -> results.Outcome | None:
    """What the league would make of a cell, if it were the score of a game among these."""
    row = [*seated, cell]
    return league_scores.outcome_of(
        league_scores.written(row, {"score": -1}, range(len(seated)), winner_first=False)
    )


def disagrees(row: Row, copy: int, at: Mapping[str, int], seats: Sequence[int], won: bool) -> bool:
    """`won`: the first name is the winner. A copy that says nothing known does not disagree."""
    seated = [row[seat] for seat in seats]
    said = outcome_in(row[copy], seated)
    if said in (None, results.BLANK, results.BYE) or {"", names.BYE} & {
        *map(names.key, seated[:2])
    }:
        return False
    counted = league_scores.outcome_of(league_scores.written(row, at, seats, won))
    if counted == results.FORFEIT:  # which has a winner too
        return False
    return (said and said.score) != (counted and counted.score)
