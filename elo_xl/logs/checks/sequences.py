"""Sequences that run against the order of rating."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator
from itertools import pairwise
from statistics import median_low

from elo_xl.cells import vocabulary
from elo_xl.core.players import names
from elo_xl.core.problems import Code, Problem, quoted
from elo_xl.core.rules.rule import named
from elo_xl.logs.checks.case import Case, warning
from elo_xl.logs.checks.unused import has_unread_dates
from elo_xl.values.clocks import clock_in
from elo_xl.values.column import Column, is_date, listed

_ROUND_TIME = re.compile(r"\d\d?:[0-5][05](:00)?")
_ROUND = re.compile(r"(?:[^\W\d]+\.? ?(?:of )?)?(\d{1,4})(?:\.\d*)?(?: ?[^\W\d]+)?")
_DAY_AND_MONTH = re.compile(r"\d\d?(?:[/-]\d\d?|\.\d\d?\.)")
_HALF_A_YEAR = 6  # months
_FEW_STEPS = 4  # past these, one step the other way is a slip
Position = tuple[int, ...]


def backwards(case: Case) -> Iterator[Problem]:
    for columns, is_sure in _sequences(case) if case.order_is_open else ():
        if _runs_back(case, columns, is_sure):
            text = (
                f"Games were rated in the order of the rows, but the values in {listed(columns)}, "
                f"such as {quoted(columns[0].values[0])}, run backwards. Sort the rows, or set "
                f"{named('order')} to reverse if the newest is first, or to file if they are in "
                "the order of play."
            )
            more = (
                "Write times like 19:30 under Time" if case.layout.dated_by else "Add a Date column"
            )
            text += f" {more} to have the games sorted."
            yield warning(Code.BACKWARDS, columns, text, {"order": ""})
            return


def of_logs(logs: list[str]) -> Iterator[Problem]:
    """A folder lists round10 before round2, and April before March."""
    for pair in pairwise(logs):
        (series, above), (its_series, below) = map(_place_in_series, pair)
        has_months = not series and not its_series
        changes = [one - other for one, other in zip(above, below, strict=False) if one != other]
        is_new_year = has_months and above[0] == below[0] and above[1] - below[1] > _HALF_A_YEAR
        is_clear = series == its_series and len(above) == len(below) and not is_new_year
        if is_clear and above > below and (has_months or len(changes) == 1):
            text = (
                f"{pair[0]} was rated before {pair[1]}, as they were given. Give the logs in the "
                f"order of play, or set {named('order')} to file if they are in it."
            )
            yield Problem(Code.BACKWARDS, text, old_cure={"order": ""})  # to confirm is no cure
            return


def _place_in_series(name: str) -> tuple[str, Position]:
    """Its start and its numbers. One with a month has no start, and is a year, month and day."""
    months, text = vocabulary.numbers("month"), vocabulary.plain(name)
    numbers = [*map(int, re.findall(r"\d{1,18}", text))]
    if found := [months[word] for word in re.findall(r"[^\W\d]+", text) if word in months]:
        year = max((number for number in numbers if number > 999), default=0)
        return "", (year, found[-1], *(number for number in numbers if number <= 999))
    return re.split(r"\d", text)[0] + "#", tuple(numbers)


def places(case: Case) -> Iterator[Problem]:
    """With a row a player, 1, 2, 1, 2 may be two games, or two teams."""
    if case.sample.is_stated("game") or case.sample.is_stated("team"):
        return
    for game in case.first_games:
        if game.side_rows and [*pairwise(game.places)].count((1, 2)) > 1:
            text = f"The places start again in the game from row {game.row}, which was rated as "
            text += f"one. If it is two, set {named('game column')} to all that tells games apart; "
            text += f"if not, set {named('team column')} to the teams, or to none."
            yield Problem(Code.SPLIT_GAME, text, [game.row], old_cure={"game column": ""})
            return


def _sequences(case: Case) -> Iterator[tuple[list[Column], bool]]:
    """With whether it surely tells when, so that one step back is enough."""
    if not case.layout.dated_by[1:]:
        times = filter(_tells_times, case.unused)
        yield from (([column], True) for column in times if not case.differs_within_games(column))
    if not case.layout.dated_by and not any(has_unread_dates(case, c) for c in case.unused):
        yield from _in_place_of_dates(case)


def _in_place_of_dates(case: Case) -> Iterator[tuple[list[Column], bool]]:
    headed = ([c for c in case.unused if c.has_only(part)][:1] for part in ("year", "month", "day"))
    year, month, day = headed
    if month and (year or day):
        yield [*year, *month, *day], bool(year)
    for column in (column for column in case.sample.columns if column.values):
        is_a_number = column.header == "#" or column.has_only("number", "id", "game")
        counts_on = _is_a_number if is_a_number else _lacks_a_year
        if column.reads("season"):
            yield [column], _position(column.values[0]) > _position(column.values[-1])
        elif column in case.unused and column.mostly(counts_on):
            yield [column], False


def _tells_times(column: Column) -> bool:
    # Under another header, 3.25 and 21:18 may be odds and points.
    is_likely = (
        column.heads_a_time or column.is_text or all(map(_ROUND_TIME.fullmatch, column.keys))
    )
    is_headed_so = column.heads_a_time and column.has("time") and not column.is_dates
    is_other = column.is_look_alike or column.is_a_game_clock or column.means("decider")
    return not is_other and (is_headed_so or (is_likely and column.is_times))


def _is_a_number(text: str) -> bool:
    return text.strip("# ").isdecimal()


def _lacks_a_year(text: str) -> object:
    return _DAY_AND_MONTH.fullmatch(text) or (" " in text and is_date(f"{text} 2000"))


def _position(cell: str) -> Position:
    """A time of day, or else a cell's month and its numbers."""
    months, words = vocabulary.numbers("month"), re.findall(r"\d{1,18}|\w+", vocabulary.plain(cell))
    found = [*(months[w] for w in words if w in months), *map(int, filter(str.isdecimal, words))]
    return tuple(found) if (clock := clock_in(cell)) is None else (clock,)


def _runs_back(case: Case, columns: list[Column], is_sure: bool) -> bool:
    steps = [_ups_and_downs(case, positions) for positions in _readings(columns)]
    if is_sure:
        return any(downs for _, downs in steps)
    # January follows December, so one step may go the other way.
    may_rise = any(ups > downs and downs < 2 for ups, downs in steps)
    least = _FEW_STEPS if len(columns) == 1 else 1
    return not may_rise and any(downs > 1 and ups <= (downs > least) for ups, downs in steps)


def _readings(columns: list[Column]) -> list[list[Position]]:
    """Each row's position; twice over where either the day or the month may be first."""
    parts = zip(*(map(_position, column.cells) for column in columns), strict=True)
    written = [sum(row, ()) if all(row) else () for row in parts]
    if not columns[0].mostly(_DAY_AND_MONTH.fullmatch):
        return [written]
    return [each for each in (written, [at[::-1] for at in written]) if max(each) < (13,)]


def _ups_and_downs(case: Case, positions: list[Position]) -> tuple[int, int]:
    usual = max(median_low(map(len, positions)), 1)
    days: defaultdict[Hashable, list[Position]] = defaultdict(list)
    for day, position in zip(_occasions(case), positions, strict=True):
        days[day] += [position] if len(position) >= usual else []
    pairs = [pair for day in days.values() for pair in pairwise(day)]
    return sum(a < b for a, b in pairs), sum(a > b for a, b in pairs)


def _occasions(case: Case, *more: Column) -> list[Hashable]:
    """For each row of the sample, all that outranks a time or a round."""
    columns = (column.cells for column in (*case.layout.dated_by, *more))
    return [*zip(*columns, strict=True)] or [()] * len(case.scores)


def rounds(case: Case) -> Iterator[Problem]:
    headed = [column for column in case.unused if column.is_about(["round", "stage"], "number")]
    if case.rules.order != "file" and headed:
        column = min(headed, key=lambda each: each.has("stage"))
        for name, first, then in _out_of_turn(case, column)[:1]:
            text = (
                f"The rounds in {column} are out of order: {quoted(name)} was rated in "
                f"{quoted(first)} before {quoted(then)}. Sort the games into the order of play, "
                f"or set {named('order')} to file if they are in it."
            )
            yield warning(Code.BACKWARDS, [column], text, {"order": "file"})


def _out_of_turn(case: Case, column: Column) -> list[tuple[str, str, str]]:
    """Dates outrank rounds, and only the order of each player's own games changes a rating."""
    events = [c for c in case.sample.columns if c is not column and c.has("event", "stage", "year")]
    position, seats = _positions(column), (seat.cells for seat in case.seats)
    rows = zip(_occasions(case, *events[:5]), column.cells, *seats, strict=True)
    games = [row for row in rows if row[1] in position]
    played: dict[Hashable, dict[str, list[str]]] = {}
    late: list[tuple[str, str, str]] = []
    for occasion, now, *seated in games[::-1] if case.rules.order == "reverse" else games:
        players = [name for name in seated if names.key(name) not in ("", names.BYE)]
        so_far = played.setdefault(occasion, {})
        behind = [name for name in players if position[so_far.get(name, [now])[-1]] > position[now]]
        if any(now in so_far[name] for name in behind):  # the next tournament begins
            so_far.clear()
            late = [each for each in late if each[2] != now]
        else:
            late += [(name, so_far[name][-1], now) for name in behind]
        for name in players:
            so_far.setdefault(name, []).append(now)
    return late


def _positions(column: Column) -> dict[str, int]:
    """Of each round. A knockout counts down, through the last 32 and 16 to the final."""
    stages, cells = vocabulary.numbers("stage"), set(column.cells)
    sizes = {c: 2 ** stages[key] for c in cells if (key := vocabulary.plain(c)) in stages}
    numbered = {c: int(match[1]) for c in cells if (match := _ROUND.fullmatch(c.strip()))}
    halving = {cell: size for cell, size in numbered.items() if size.bit_count() == 1}
    if not sizes and (halving != numbered or max(numbered.values(), default=0) < 4):
        return numbered
    sizes |= {cell: size for cell, size in halving.items() if size >= 8}
    return {cell: -size for cell, size in sizes.items()}
