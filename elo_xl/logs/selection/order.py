"""The order in which games are rated, and the periods that they fall in."""

from array import array
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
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
_FAR_IN_SECONDS = (
    270 * SECONDS_A_DAY
)  # a game may be entered months late, but a slip is of a year or more
_MOST_OUT_OF_PLACE = 10


def arranged(
    games: Games,
    order: str,
    period: str,
    problems: list[Problem],
    asked: bool = True,
    turns: Mapping[int, int] | None = None,
) -> Games:
    """Put games, which are in the order of their rows, in the order of rating.

    `order` is "date", "file" or "reverse", and `asked` is whether the user chose it. If `period` is
    a day, week or month, give each game its period, and refuse games that have no dates. Any notice
    or warning is added to `problems`. `turns` has the place of each row, if its number does not
    give that.
    """
    by_row = games
    if turns and not _ascends([turns[row] for row in games.row]):
        games = games.taken(sorted(range(len(games)), key=lambda at: turns[by_row.row[at]]))
    if order == "date" and not _ascends(by_row.moment):
        problems.append(_out_of_order(by_row, order, asked))  # a slip shows among its neighbours
    if order == "reverse":
        games = games.taken(range(len(games) - 1, -1, -1))
    elif not _ascends(games.moment):
        if order == "date":
            games = games.taken(by_date(games.moment))
        else:
            problems.append(_out_of_order(games, order, asked))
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
    """Give the notice or the warning for rows that are not in date order.

    `order` is "date" or "file", and `asked` is whether the user chose it. If not, a date that looks
    mistyped is pointed out.
    """
    slip = None if asked else _position_of_mistyped_date(games.moment)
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


def _position_of_mistyped_date(moments: Sequence[int]) -> int | None:
    """Give the position of a date that is far from those around it, as with a wrong year.

    Give None if there is none, or if the dates are not otherwise sorted, whichever way.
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
        if abs(below - above) > _FAR_IN_SECONDS:
            leaps.append((above, below))
    if min(steps_forward, steps_back) * 3 > max(steps_forward, steps_back):
        return None
    for (before, slip), (_, after) in pairwise(leaps):
        if abs(after - before) < _FAR_IN_SECONDS:
            return moments.index(slip)
    return None


def rules_that_need_dates(rules: Rules) -> list[str]:
    """Name the rules that are set and that ask on which day a game was played, such as as of."""
    is_set = {
        "as of": rules.as_of,
        "since": rules.since,
        "inactive days": rules.inactive_days,
        "show": {"change", "move", "last played"}.intersection(rules.show),
    }
    return [name for name, value in is_set.items() if value]


def dates_matter(order: str, rules: Rules) -> bool:
    """Say whether the dates decide the order, the periods, or what some rule does."""
    return order == "date" or rules.period in CALENDAR_PERIODS or bool(rules_that_need_dates(rules))


def check_day_or_month_first(
    example: str, readings: Sequence[Sequence[int]], order: str, rules: Rules
) -> Problem:
    """Refuse dates such as 01/02/2024 if it matters whether the day or the month is first.

    If it does not, give a notice. `readings` has the games' dates read day first, and then month
    first. `example` is one such date as it was typed.
    """
    doubt = f"such as {quoted(example)} could have the day or the month first"
    day_first, month_first = readings
    effects = zip(
        _what_dates_decide(day_first, order, rules),
        _what_dates_decide(month_first, order, rules),
        strict=True,
    )
    for (what, one_way), (_, other_way) in effects:
        if one_way != other_way:
            cause = f"dates {doubt}, and that changes {what}"
            raise InputError(cause, Code.BAD_DATE, cures=[SetRule("date format", to="dmy or mdy")])
    cause = f"Dates {doubt}; they are shown as day first, and the ratings are the same either way."
    confirm = SetRule("date format", "dmy", to="dmy or mdy", when="to settle it")
    return Problem(Code.DATES, cause, cures=[confirm])


def _what_dates_decide(
    moments: Sequence[int], order: str, rules: Rules
) -> Iterator[tuple[str, object]]:
    """Give each thing that the games' dates decide, such as their order, as a pair.

    It has words for a message, and a value that differs if other dates would change that thing.
    """
    positions = by_date(moments) if order == "date" else range(len(moments))
    yield "the ratings", positions
    if rules.period in CALENDAR_PERIODS:
        periods = _periods([moments[at] for at in positions], rules.period)
        yield "the ratings", [len(list(run)) for _, run in groupby(periods)]
    for rule in rules_that_need_dates(rules):
        yield f"what the rule {rule} does", _days_as_seen_by(rule, moments, rules)


def _days_as_seen_by(rule: str, moments: Sequence[int], rules: Rules) -> Sequence[int]:
    """Reduce each game's date to what the named rule makes of it, so as to compare readings.

    For most rules that is only whether the game is on or before some day, such as that of as of.
    """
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
    """Say whether no date and time is earlier than the one before."""
    return all(starmap(le, pairwise(_without_repeats(moments))))  # much faster than a loop


def _without_repeats(moments: Sequence[int]) -> Iterator[int]:
    """Give the dates without neighbouring repeats, which saves time as most games share one."""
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
    """Give each date a number that stays the same through its "day", "week" or "month"."""

    def label(moment: int) -> int:
        day = moment // SECONDS_A_DAY
        if period == "day" or moment == UNDATED:
            return day
        if period == "week":
            return (day + 6) // 7  # weeks start on Monday
        return day - datetime_of(moment).day + 1  # the first of the month

    return array("i", map(label, moments))
