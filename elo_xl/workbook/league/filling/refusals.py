"""What a live league cannot hold or follow."""

from collections.abc import Iterable, Iterator

from elo_xl.cells.table import Row
from elo_xl.core import rules
from elo_xl.core.cures import UseJob
from elo_xl.core.players import names
from elo_xl.core.problems import InputError
from elo_xl.core.rules.rule import Use
from elo_xl.logs import Reading
from elo_xl.values.dates import SET_THE_FORMAT

MOST_GAMES = 20_000
USE_RATE = "use `elo-xl rate`"
FOR_MORE_USE_RATE = UseJob("rate", when="for more")


def while_there_is_room(rows: Iterable[Row]) -> Iterator[Row]:
    """Refuses a log that is far too long before all of it is read. The exact count comes later."""
    filled = 0
    for row in rows:
        filled += any(map(names.tidy, row))
        refuse_long_log(filled - 1_000)  # titles and repeated headers are not games
        yield row


def refuse_what_the_sheet_cannot_do(
    chosen: rules.Rules, capacity: int | None, is_new_season: bool
) -> None:
    if not is_new_season:
        why = f"acts on a live league only with --new-season; add that, or {USE_RATE}"
        chosen.refuse(rules.used_in(Use.NEW_SEASON), why)
    why = f"is more than a live league can follow; leave it out, or {USE_RATE}"
    chosen.refuse(
        rules.RULES.keys() - rules.used_in(Use.SETTINGS | Use.FILLING | Use.NEW_SEASON), why
    )
    if len(chosen.provisional_games) > 1:
        raise InputError(f"a live league has one provisional k; for steps of K, {USE_RATE}")
    if capacity is not None and capacity < 1:
        raise InputError("--capacity must be 1 or more")
    refuse_long_log(capacity or 0)


def refuse_long_log(games: int) -> None:
    if games > MOST_GAMES:
        raise InputError(f"a live league holds at most {MOST_GAMES:,} games; for more, {USE_RATE}")


def refuse_unsure_dates(reading: Reading) -> None:
    if any(problem.rule == "date format" for problem in reading.problems):
        raise InputError(f"the dates could have the day or the month first; {SET_THE_FORMAT}")


def refuse_larger_games(reading: Reading) -> None:
    """Fixtures too, since they go into the league."""
    sizes = {game.row: [*map(len, game.sides)] for game in reading.games}
    sizes |= {row.row: [sum(map(bool, side)) for side in row.sides] for row in reading.unrated}
    for row, sides in sorted(sizes.items()):
        if len(sides) > 2 or max(sides, default=0) > 2:
            what = f"{len(sides)} sides" if len(sides) > 2 else f"a team of {max(sides)}"
            cause = f"row {row} has {what}, and a live league holds only singles and doubles"
            raise InputError(f"{cause}; {USE_RATE}")
