"""Columns of a league's Games that tell the result a second time, and are not read."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from elo_xl.cells.table import Row
from elo_xl.core.model import LOSS, WIN
from elo_xl.core.players import names
from elo_xl.league_format import scores as league_scores
from elo_xl.values import results
from elo_xl.values.header import Header

FROM_LOG = " (log)"  # after a log's header that is also one of ours
# The sheet shows this too. It takes the first row, the header, and the number of rows.
WARNING = (
    "Games row {}: {} differs from the score, and only the score counts. "
    "Correct whichever is wrong. Rows like this: {}."
)

_FIRST_SIDE = dict.fromkeys(["home", "white", "player", "my", "our"], 0)
_OF_THE_WHOLE_GAME = ("winner", "score", "sets", "status", "status or region")


def tells_the_result(header: str) -> bool:
    """Say whether a column with this header would tell, by itself, how a game ended."""
    title = Header(header.removesuffix(FROM_LOG)).title(_FIRST_SIDE)
    if title.part is not None:  # one set, or one half
        return False
    if title.words == ("points",):  # which may be those of a table
        return False
    if title.side is not None:  # one side's score may be its points, which tell nothing alone
        return title.means("result")
    return title.means("result", *_OF_THE_WHOLE_GAME)


def copies_in(rows: Iterable[Row], read_columns: Collection[int]) -> dict[str, int]:
    """Give, by header, the unread columns of Games that repeat the result, as Winner beside Score.

    `rows` begins with the header row. If there are several such columns, any whose points always
    have the higher first is left out, since it does not say who won.
    """
    rows = iter(rows)
    found: dict[str, tuple[str, int]] = {}  # the first header and column for each key
    for column, title in enumerate(next(rows)):
        key = names.key(title)
        # A plain Score is unread only where Settings has a winner column replace it.
        if column not in read_columns and key != "score" and tells_the_result(title):
            found.setdefault(key, (names.tidy(title), column))
    copies = dict(found.values())
    if len(copies) <= 1:
        return copies
    games = list(rows)
    return {title: at for title, at in copies.items() if not _has_higher_first(games, at)}


def _has_higher_first(games: Sequence[Row], column: int) -> bool:
    """Say whether a column's points all have the higher first, as they may beside a winner.

    Such points do not say whose they are.
    """
    scores = set()
    for text in {row[column] for row in games}:
        outcome = league_scores.outcome_of(text)
        if outcome and outcome.points and sum(outcome.points) > WIN:  # 1-0 is only a result
            scores.add(outcome.score)
    return WIN in scores and LOSS not in scores


def outcome_in(cell: str, seated: Sequence[str]) -> results.Outcome | None:
    """Give the result that a league would read in a Score cell, or None if it could not.

    `seated` has the names of the player, the opponent and any partners, since the cell may name the
    winner.
    """
    row = [*seated, cell]
    seats = range(len(seated))
    text = league_scores.written(row, {"score": len(seated)}, seats, winner_first=False)
    return league_scores.outcome_of(text)


def disagrees(
    row: Row, copy: int, columns: Mapping[str, int], seats: Sequence[int], winner_first: bool
) -> bool:
    """Say whether a row's cell in the column `copy` tells another result than its score does.

    `columns` says where the score is, and `seats` where the player, the opponent and any partners
    are. With `winner_first`, those are a winner and a loser. A bye or a forfeit never disagrees.
    """
    seated = [row[seat] for seat in seats]
    copied = outcome_in(row[copy], seated)
    if copied is None or copied in (results.BLANK, results.BYE):
        return False
    lacks_a_side = any(names.key(name) in ("", names.BYE) for name in seated[:2])
    if lacks_a_side:
        return False
    counted = league_scores.outcome_of(league_scores.written(row, columns, seats, winner_first))
    if counted == results.FORFEIT:  # which has a winner too
        return False
    counted_score = counted.score if counted else None
    return copied.score != counted_score
