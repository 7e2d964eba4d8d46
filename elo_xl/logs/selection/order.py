"""The order in which games are rated, and the periods that they fall in."""

from array import array
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise, starmap
from operator import itemgetter, le

from elo_xl.core.cures import ChangeRule, LeaveOut, Mend, SetRule
from elo_xl.core.games import Games
from elo_xl.core.moments import SECONDS_A_DAY, UNDATED, datetime_of, day_of
from elo_xl.core.problems import Code, InputError, Problem, quoted
from elo_xl.core.rules import Rules
from elo_xl.core.tables.leaderboard import DAYS_COMPARED

CALENDAR_PERIODS = ("day", "week", "month")
_FAR = 270 * SECONDS_A_DAY  # a game may be entered months late, but a slip is of a year or more
_MOST_OUT_OF_PLACE = 10


def arranged(
    games: Games, order: str, period: str, problems: list[Problem], asked: bool = True
) -> Games:
    """Put games, which are in the order of their rows, in the order of rating.

    `asked` is whether the user chose that order. Any notice or warning is added to `problems`.
    """
    if order == "reverse":
        games = games.taken(range(len(games) - 1, -1, -1))
    elif not _ascends(games.moment):
        problems.append(_out_of_order(games, order, asked))
        if order == "date":
            games = games.taken(by_date(games.moment))
    if period in CALENDAR_PERIODS:
        if games and not any(games.moment):
            cures = [Mend("add them"), LeaveOut("period")]
            raise InputError("the rule period needs dates, and no game has one", cures=cures)
        games = replace(games, period=_periods(games.moment, period))
    runs = [label for label, _ in groupby(games.period)]
    if len(runs) > len(set(runs)):
        cause = "A period comes back after another, and was rated as a new one."
        gather = [Mend("put each period's games together"), ChangeRule("check", "order")]
        problems.append(Problem(Code.BACKWARDS, cause, cures=gather))
    return games


def _out_of_order(games: Games, order: str, asked: bool) -> Problem:
    """Give the notice or the warning for rows that are not in date order."""
    slip = None if asked else _mistyped(games.moment)
    if slip:  # the first game has no date above it to be far from
        day = datetime_of(games.moment[slip]).date()
        row = games.row[slip]
        cause = f"The date in row {row}, {day}, is far from those above and further down."
        confirm = SetRule("order", to="date or to file", when="if they are right")
        return Problem(Code.BACKWARDS, cause, [row], cures=[Mend("correct such dates"), confirm])
    is_newest_first = _ascends(games.moment[::-1])
    if order == "date":
        if is_newest_first:
            cure = SetRule("order", to="reverse", when="if each day is newest first too")
        else:
            cure = SetRule("order", to="file", when="to keep the rows' order")
        return Problem(Code.ORDER, "Games were rated in date order.", cures=[cure])
    row = next(below.row for above, below in pairwise(games) if below.moment < above.moment)
    cause = f"Games were rated in the order of the rows, but the dates run backwards at game {row}."
    by_the_dates = "reverse" if is_newest_first else "date"
    cure = SetRule("order", by_the_dates, to=f"{by_the_dates}, or to file if that order is right")
    return Problem(Code.ORDER if asked else Code.BACKWARDS, cause, [row], cures=[cure])


def _mistyped(moments: Sequence[int]) -> int | None:
    """Give the position where dates leap away and later come back, or None.

    It looks only at a log that is otherwise sorted, whichever way.
    """
    steps_forward = steps_back = 0
    leaps = []
    dated = filter(None, _without_repeats(moments))
    for above, below in pairwise(dated):
        if below < above:
            steps_back += 1
        else:
            steps_forward += 1
        if min(steps_forward, steps_back) > _MOST_OUT_OF_PLACE:
            return None
        if abs(below - above) > _FAR:
            leaps.append((above, below))
    if min(steps_forward, steps_back) * 3 > max(steps_forward, steps_back):
        return None
    for (before, slip), (_, after) in pairwise(leaps):
        if abs(after - before) < _FAR:
            return moments.index(slip)
    return None


def rules_of_the_day(rules: Rules) -> list[str]:
    """Give the rules that are set, and that ask on which day a game was played."""
    is_set = {
        "as of": rules.as_of,
        "since": rules.since,
        "inactive days": rules.inactive_days,
        "show": {"change", "move", "last played"}.intersection(rules.show),
    }
    return [name for name, value in is_set.items() if value]


def dates_matter(order: str, rules: Rules) -> bool:
    """Say whether the dates decide the order, the periods, or what some rule does."""
    return order == "date" or rules.period in CALENDAR_PERIODS or bool(rules_of_the_day(rules))


def either_way(
    example: str, readings: Sequence[Sequence[int]], order: str, rules: Rules
) -> Problem:
    """Refuse dates that fit both day and month first, or give a notice if it makes no difference.

    `readings` has the games' moments with the day first, and then with the month first.
    """
    doubt = f"such as {quoted(example)} could have the day or the month first"
    day_first, month_first = readings
    effects = zip(
        _effects(day_first, order, rules), _effects(month_first, order, rules), strict=True
    )
    for (what, one_way), (_, other_way) in effects:
        if one_way != other_way:
            cause = f"dates {doubt}, and that changes {what}"
            raise InputError(cause, Code.BAD_DATE, cures=[SetRule("date format", to="dmy or mdy")])
    cause = f"Dates {doubt}; they are shown as day first, and the ratings are the same either way."
    confirm = SetRule("date format", "dmy", to="dmy or mdy", when="to settle it")
    return Problem(Code.DATES, cause, cures=[confirm])


def _effects(moments: Sequence[int], order: str, rules: Rules) -> Iterator[tuple[str, object]]:
    """Give each thing that the dates decide: words for it, and a value that can be compared."""
    positions = by_date(moments) if order == "date" else range(len(moments))
    yield "the ratings", positions
    if rules.period in CALENDAR_PERIODS:
        periods = _periods([moments[at] for at in positions], rules.period)
        yield "the ratings", [len(list(run)) for _, run in groupby(periods)]
    for rule in rules_of_the_day(rules):
        yield f"what the rule {rule} does", _days_as_seen_by(rule, moments, rules)


def _days_as_seen_by(rule: str, moments: Sequence[int], rules: Rules) -> Sequence[int]:
    """Give as much of each game's day as a rule uses: mostly, whether it is past some limit."""
    days = [day_of(moment) for moment in moments]
    last_day = rules.as_of.toordinal() if rules.as_of else max(days, default=0)
    if rule == "show" and "last played" in rules.show:
        return [min(day, last_day + 1) for day in days]
    if rule == "as of":
        limit = last_day
    elif rule == "inactive days":
        limit = last_day - rules.inactive_days - 1
    else:
        limit = rules.since.toordinal() if rules.since else last_day - DAYS_COMPARED
    return [day <= limit for day in days]


def _ascends(moments: Sequence[int]) -> bool:
    """Say whether no moment is earlier than the one before. This runs at the speed of C."""
    return all(starmap(le, pairwise(_without_repeats(moments))))


def _without_repeats(moments: Sequence[int]) -> Iterator[int]:
    """Give the moments without neighbouring repeats. Most are such, and groupby is quick."""
    return map(itemgetter(0), groupby(moments))


def by_date(moments: Sequence[int]) -> "array[int]":
    """Give the positions in date order, with equal moments in the order that they had.

    It sorts one day at a time, since sorting all at once takes ten times the memory.
    """
    days: defaultdict[int, array[int]] = defaultdict(lambda: array("i"))
    for position, moment in enumerate(moments):
        days[moment // SECONDS_A_DAY].append(position)
    positions = array("i")
    for day in sorted(days):
        positions.extend(sorted(days.pop(day), key=moments.__getitem__))
    return positions


def _periods(moments: Sequence[int], period: str) -> "array[int]":
    """Give a number for each moment that is the same throughout its day, week or month."""

    def label(moment: int) -> int:
        day = moment // SECONDS_A_DAY
        if period == "day" or moment == UNDATED:
            return day
        if period == "week":
            return (day + 6) // 7  # weeks start on Monday
        return day - datetime_of(moment).day + 1  # the first of the month

    return array("i", map(label, moments))
