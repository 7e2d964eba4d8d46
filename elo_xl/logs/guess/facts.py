"""Which columns hold the date and the other facts of a game."""

from collections.abc import Iterator

from elo_xl.cells.vocabulary import cells
from elo_xl.core.cures import LeaveOut, SetRule
from elo_xl.core.problems import InputError
from elo_xl.core.rules import Rules
from elo_xl.logs.guess.sample import Candidate, Sample
from elo_xl.logs.layout.layout import Layout
from elo_xl.values.clocks import EARLIEST_HOUR, clock_in, padded
from elo_xl.values.column import Column, is_date
from elo_xl.values.header import core

RULE_THAT_NEEDS = {"neutral": "home advantage", "season": "season regression", "period": "period"}


def find_facts(sample: Sample, free: list[Column]) -> dict[str, Column]:
    date = sample.stated("date") if sample.is_stated("date") else find_date(sample, free)
    # 13.03.25 is both a date and a time.
    times = [c for c in free if date and c not in date and c.heads_a_time and _holds_times(c)]
    times = date[1:] or sorted(times, key=lambda column: column.has("end"))
    found = {"date": date, "count": sample.stated("count"), "time": times}
    found["cluster"] = sample.stated("cluster")
    for role, columns in _by_headers(sample.rules, free):
        found[role] = sample.stated(role) if sample.is_stated(role) else columns
        if not found[role] and role in ("season", "period") and not sample.context.is_of_fixtures:
            cause = f"the rule {RULE_THAT_NEEDS[role]} needs a {role} column, and there is none"
            raise sample.unclear(cause, f"{role} column")
    by = sample.find(sample.rules.by) if sample.rules.by else []  # it may have another role too
    found["group"] = [column for column in by if column in sample.columns and not by[1:]]
    return {role: columns[0] for role, columns in found.items() if columns}


def refuse_idle_facts(sample: Sample, layout: Layout) -> None:
    """Refuse a column that is named for a fact, where the rule that would use it is not set."""
    for role, rule in RULE_THAT_NEEDS.items():
        is_used = role in layout.facts or role in layout.schedule
        if not is_used and sample.stated(role):
            cause = f"the rule {role} column does nothing without the rule {rule}"
            raise InputError(cause, cures=[LeaveOut(f"{role} column"), SetRule(rule)])


def _by_headers(rules: Rules, free: list[Column]) -> Iterator[tuple[str, list[Column]]]:
    """For each fact that the rules have a use for, the likeliest first."""

    def headed(concept: str) -> list[Column]:
        return [column for column in free if column.reads(concept)]

    is_kills = any(c.has_only("statistic") and c.words != ("k",) and c.is_numbers for c in free)
    yield "k", [column for column in headed("k") if not (is_kills and column.words == ("k",))]
    if rules.home_advantage:
        yield "neutral", [*headed("neutral venue"), *filter(_tells_neutral, free)]
    if rules.season_regression:
        yield "season", headed("season")
    if rules.period == "column":
        yield "period", sorted(headed("period"), key=lambda column: column.words == ("round",))


def find_date(sample: Sample, free: list[Column]) -> list[Column]:
    """A date's spelling speaks for itself, so none is a guess."""
    ranks = {column: rank for column in free if (rank := _rank_as_date(column)) is not None}
    best = [column for column, rank in ranks.items() if rank == min(ranks.values())]
    # A form notes when it was opened, sent and edited. Its rows are in the order of sending.
    has_end = any(column.has("end") and not column.has("edited") for column in best)
    order = {c: (c.has("edited"), has_end and c.has("start"), c.has("end")) for c in best}
    offered = [Candidate(c, [c], rank=order[c], reads=c.cells) for c in best]
    chosen = sample.choose(offered, "date", "date column")
    return [chosen.value] if chosen else []


def _rank_as_date(column: Column) -> int | None:
    if core(column.words) == ("date",):
        return 0
    if column.is_look_alike or not column.is_dates:
        return None
    if column.has("date") or column.reads("when"):
        return 1 if column.has("date") else 2
    if not column.is_numbers:
        return 3
    # Under an unknown header, numbers are dates only if all are. Crowds can be 45,000 too.
    is_dense = all(map(is_date, set(column.values))) and (column.index < 2 or not column.header)
    return 4 if is_dense else None


def _holds_times(column: Column) -> bool:
    if column.is_a_game_clock:
        return False
    if not column.is_numbers:
        return column.is_times and (column.heads_a_time_of_day or _reaches_daytime(column))
    # Numbers may be lengths of games, so all must be hours at which people play.
    earliest = min(clock_in(padded(key)) or 0 for key in column.keys)
    return earliest >= EARLIEST_HOUR * 3600 and any("." in key for key in column.keys)


def _reaches_daytime(column: Column) -> bool:
    """Tell whether any time is too late to be a game's length, as 1:30 and 2:00 could be."""
    return any((clock_in(key) or 0) >= EARLIEST_HOUR * 3600 for key in column.keys)


def _tells_neutral(column: Column) -> bool:
    is_headed_so = column.words and (cells("neutral") - {"n"}).issuperset(column.words)
    is_filled_so = column.sides | {"home"} == {"home", "neutral"} and column.keys != {"n"}
    return bool(is_headed_so) or is_filled_so
