"""What a live league cannot hold or follow."""

from collections.abc import Iterable, Iterator

from elo_xl.cells.table import Row
from elo_xl.core import rules
from elo_xl.core.cures import ChangeRule, SetRule, UseJob
from elo_xl.core.players import names
from elo_xl.core.problems import InputError
from elo_xl.core.rules.groups import Group
from elo_xl.logs import Reading
from elo_xl.values.times.dates import SET_DATE_FORMAT

MOST_GAMES = 20_000
USE_RATE = UseJob("rate")
FOR_MORE_USE_RATE = UseJob("rate", when="for more")
_SPARE_ROWS = 1_000  # for a log's titles and repeated headers, which are not games


def while_there_is_room(rows: Iterable[Row]) -> Iterator[Row]:
    """Pass on a log's rows, and refuse it once it is far too long. The exact count comes later."""
    filled_rows = 0
    for row in rows:
        if any(names.tidy(cell) for cell in row):
            filled_rows += 1
        refuse_long_log(filled_rows - _SPARE_ROWS)
        yield row


def refuse_what_the_sheet_cannot_do(
    chosen: rules.Rules, capacity: int | None, is_new_season: bool
) -> None:
    """Refuse the rules that a league's formulas cannot follow, and room that they cannot have."""
    if not is_new_season:
        chosen.refuse(
            rules.used_in(Group.NEW_SEASON),
            "acts on a live league only when a new season starts",
            or_else=[ChangeRule("ask for that with", "new season"), USE_RATE],
        )
    followed = rules.used_in(Group.SETTINGS | Group.FILLING | Group.NEW_SEASON)
    others = rules.RULES.keys() - followed
    chosen.refuse(others, "is more than a live league can follow", or_else=[USE_RATE])
    if len(chosen.provisional_games) > 1:
        cure = UseJob("rate", when="for steps of K")
        raise InputError("a live league has one provisional k", cures=[cure])
    if capacity is None:
        return
    if capacity < 1:
        raise InputError(
            "a league needs room for games", cures=[SetRule("capacity", to="1 or more")]
        )
    refuse_long_log(capacity)


def refuse_long_log(games: int) -> None:
    """Refuse a number of games that is more than a league workbook can hold."""
    if games > MOST_GAMES:
        cause = f"a live league holds at most {MOST_GAMES:,} games"
        raise InputError(cause, cures=[FOR_MORE_USE_RATE])


def refuse_unsure_dates(reading: Reading) -> None:
    """Refuse dates that fit two orders, since the league would hold our guess as a real date."""
    if any(problem.rule == "date format" for problem in reading.problems):
        raise InputError("the dates could have the day or the month first", cures=[SET_DATE_FORMAT])


def refuse_k_column(reading: Reading) -> None:
    """Refuse a log that gives any game its own K, which a league's formulas cannot follow."""
    if any(k is not None for k in reading.games.k):
        cures = [SetRule("k column", "none"), USE_RATE]
        raise InputError("a live league cannot follow a k column", cures=cures)


def refuse_larger_games(reading: Reading) -> None:
    """Refuse any game that is not singles or doubles. Fixtures count, as a league holds them."""
    sizes_by_row = {}  # the number of players on each side
    for game in reading.games:
        sizes_by_row[game.row] = [len(side) for side in game.sides]
    for unrated in reading.unrated:
        sizes_by_row[unrated.row] = [sum(1 for name in side if name) for side in unrated.sides]
    for row, sizes in sorted(sizes_by_row.items()):
        if len(sizes) > 2:
            what = f"{len(sizes)} sides"
        elif max(sizes, default=0) > 2:
            what = f"a team of {max(sizes)}"
        else:
            continue
        cause = f"row {row} has {what}, and a live league holds only singles and doubles"
        raise InputError(cause, cures=[USE_RATE])
