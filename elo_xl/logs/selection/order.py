"""The order in which games are rated, and the periods that they fall in."""

from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from itertools import groupby, pairwise, starmap
from operator import itemgetter, le

from elo_xl.core.games import Games
from elo_xl.core.moments import SECONDS_A_DAY, UNDATED, datetime_of, day_of
from elo_xl.core.problems import Code, InputError, Problem, listed_rows, quoted
from elo_xl.core.rules import Rules
from elo_xl.core.rules.rule import named
from elo_xl.core.tables.leaderboard import DAYS_COMPARED
from elo_xl.values.dates import SET_THE_FORMAT

CALENDAR_PERIODS = ("day", "week", "month")
_FAR = 270 * SECONDS_A_DAY  # a game may be entered months late, but a slip is of a year or more
_MOST_OUT_OF_PLACE = 10
_MOSTLY = 0.8  # a made-up season has mixed results, and one game may have been played early


def arranged(
    games: Games, order: str, period: str, problems: list[Problem], asked: bool = True
) -> Games:
    """Games that were read in the file's order, in the order of rating.

    `asked` is whether the user chose that order.
    """
    if order == "reverse":
        games = games.taken(range(len(games) - 1, -1, -1))
    elif not _ascends(games.moment):
        problems.append(_out_of_order(games, order, asked))
        games = games.taken(by_date(games.moment)) if order == "date" else games
    if period in CALENDAR_PERIODS:
        if len(games) and not any(games.moment):
            cause = f"{named('period')} needs dates, and no game has one; add them"
            raise InputError(cause, rule="period")
        games = replace(games, period=_periods(games.moment, period))
    runs = [label for label, _ in groupby(games.period)]
    if len(runs) > len(set(runs)):
        text = "A period comes back after another, and was rated as a new one."
        problems.append(Problem(Code.BACKWARDS, text, old_cure={"order": ""}))
    return games


def _out_of_order(games: Games, order: str, asked: bool) -> Problem:
    if not asked and (at := _mistyped(games.moment)):
        day, row = datetime_of(games.moment[at]).date(), games.row[at]
        text = f"The date in row {row}, {day}, is far from those above and further down. Correct "
        text += f"such dates or, if they are right, set {named('order')} to date or to file."
        return Problem(Code.BACKWARDS, text, [row], old_cure={"order": ""})
    cure = "reverse" if _ascends(games.moment[::-1]) else "date"
    if order == "date":
        text = "Games were rated in date order, which is not the order of the rows."
        more = f" If the newest is first within each day too, set {named('order')} to reverse."
        return Problem(Code.ORDER, text + more * (cure == "reverse"), old_cure={"order": ""})
    late = next(b.row for a, b in pairwise(games) if b.moment < a.moment)
    text = f"Games were rated in the order of the rows, but the dates run backwards at game {late}."
    text += f" Set {named('order')} to {cure}, or to file if that order is right."
    return Problem(Code.ORDER if asked else Code.BACKWARDS, text, [late], old_cure={"order": cure})


def in_the_future(games: Games, order: str, rules: Rules) -> Iterator[Problem]:
    """A formula or an empty check box gives all games to come one result."""
    today = date.today()
    limit = today.toordinal() + 1  # in any time zone
    last = max(games.moment[-1:] if order == "date" else games.moment, default=UNDATED)
    if rules.as_of or day_of(last) <= limit:
        return
    ahead = [game for game in games if day_of(game.moment) > limit]
    if max(Counter(game.score for game in ahead).values()) >= _MOSTLY * len(ahead):
        rows = sorted(game.row for game in ahead)
        text = (
            f"Games that are dated in the future were rated; see {listed_rows(rows)}. Clear their "
            f"results or correct their dates, or set {named('as of')} to the last day that counts."
        )
        yield Problem(Code.MAY_NOT_COUNT, text, rows, old_cure={"as of": str(today)})


def _mistyped(moments: Sequence[int]) -> int | None:
    """Where dates leap away and later back, in a log that is otherwise sorted, either way."""
    steps, leaps = [0, 0], []
    for above, below in pairwise(filter(None, _without_repeats(moments))):
        steps[below < above] += 1
        if min(steps) > _MOST_OUT_OF_PLACE:
            return None
        leaps += [(above, below)] * (abs(below - above) > _FAR)
    slips = (own for (above, own), (_, below) in pairwise(leaps) if abs(below - above) < _FAR)
    return next(map(moments.index, slips), None) if min(steps) * 3 <= max(steps) else None


def rules_of_the_day(rules: Rules) -> list[str]:
    """Those that are set, and ask on which day a game was played."""
    is_set = {
        "as of": rules.as_of,
        "since": rules.since,
        "inactive days": rules.inactive_days,
        "show": {"change", "move", "last played"}.intersection(rules.show),
    }
    return [name for name, value in is_set.items() if value]


def dates_matter(order: str, rules: Rules) -> bool:
    return order == "date" or rules.period in CALENDAR_PERIODS or bool(rules_of_the_day(rules))


def either_way(
    example: str, readings: Sequence[Sequence[int]], order: str, rules: Rules
) -> Problem:
    """Dates that fit both day and month first are refused, unless it makes no difference."""
    cause = f"such as {quoted(example)} could have the day or the month first"
    for (what, one), (_, other) in zip(*(_effects(r, order, rules) for r in readings), strict=True):
        if one != other:
            text = f"dates {cause}, and that changes {what}; {SET_THE_FORMAT}"
            raise InputError(text, Code.BAD_DATE, "date format")
    text = f"Dates {cause}. The ratings are the same either way; dates are shown as day first."
    return Problem(Code.DATES, text, old_cure={"date format": "dmy"})


def _effects(moments: Sequence[int], order: str, rules: Rules) -> Iterator[tuple[str, object]]:
    """All that the dates decide."""
    positions = by_date(moments) if order == "date" else range(len(moments))
    yield "the ratings", positions
    if rules.period in CALENDAR_PERIODS:
        periods = _periods([moments[at] for at in positions], rules.period)
        yield "the ratings", [len(list(run)) for _, run in groupby(periods)]
    last = rules.as_of.toordinal() if rules.as_of else day_of(max(moments, default=0))
    since = rules.since.toordinal() if rules.since else last - DAYS_COMPARED
    for rule in rules_of_the_day(rules):
        limit = {"as of": last, "inactive days": last - rules.inactive_days - 1}.get(rule, since)
        is_shown = rule == "show" and "last played" in rules.show
        days = [min(day, last + 1) if is_shown else day <= limit for day in map(day_of, moments)]
        yield f"what {named(rule)} does", days


def _ascends(moments: Sequence[int]) -> bool:
    return all(starmap(le, pairwise(_without_repeats(moments))))


def _without_repeats(moments: Sequence[int]) -> Iterator[int]:
    """Most games have the date of the one before, and groupby passes those quickly."""
    return map(itemgetter(0), groupby(moments))


def by_date(moments: Sequence[int]) -> "array[int]":
    """A stable sort, one day at a time: sorting all at once takes ten times the memory."""
    days: defaultdict[int, array[int]] = defaultdict(lambda: array("i"))
    for position, moment in enumerate(moments):
        days[moment // SECONDS_A_DAY].append(position)
    positions = array("i")
    for day in sorted(days):
        positions.extend(sorted(days.pop(day), key=moments.__getitem__))
    return positions


def _periods(moments: Sequence[int], period: str) -> "array[int]":
    def label(moment: int) -> int:
        day = moment // SECONDS_A_DAY
        if period == "day" or moment == UNDATED:
            return day
        return (day + 6) // 7 if period == "week" else day - datetime_of(moment).day + 1

    return array("i", map(label, moments))
