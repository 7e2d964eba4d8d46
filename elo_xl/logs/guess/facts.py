"""Which columns hold the date and the other facts of a game."""

from collections.abc import Iterator, Sequence

from elo_xl.cells.vocabulary import cells
from elo_xl.core.cures import SetRule
from elo_xl.core.rules import Rules
from elo_xl.logs.guess.sample import Candidate, Sample
from elo_xl.logs.layout.layout import Layout
from elo_xl.values.column import Column, is_date
from elo_xl.values.header import without_padding
from elo_xl.values.times.clocks import EARLIEST_HOUR, padded, seconds_since_midnight

_RULE_THAT_NEEDS = {"neutral": "home advantage", "season": "season regression", "period": "period"}
_EARLIEST_SECOND = EARLIEST_HOUR * 3600


def find_facts(sample: Sample, free: Sequence[Column]) -> dict[str, Column]:
    """Find the columns of a game's other facts, by role: "date", "time", "k", "season" and so on.

    A column that the user named is taken, and else one of the `free` columns is guessed. Refuse a
    log that has no season or period column though a rule needs one.
    """
    date = sample.stated("date") if sample.is_stated("date") else find_date(sample, free)
    found = {
        "date": date,
        "count": sample.stated("count"),
        "time": _time_columns(date, free),
        "cluster": sample.stated("cluster"),
    }
    for role, columns in _by_headers(sample.rules, free):
        found[role] = sample.stated(role) if sample.is_stated(role) else columns
        is_needed = role in ("season", "period") and not sample.context.is_of_fixtures
        if is_needed and not found[role] and not _may_wait(role, sample):
            cause = f"the rule {_RULE_THAT_NEEDS[role]} needs a {role} column, and there is none"
            raise sample.unclear(cause, f"{role} column")
    groups = sample.find(sample.rules.by) if sample.rules.by else []  # it may have another role too
    if len(groups) == 1 and groups[0] in sample.columns:
        found["group"] = groups
    return {role: columns[0] for role, columns in found.items() if columns}


def _may_wait(role: str, sample: Sample) -> bool:
    """Say whether the rule that needs a column of this role is only one that a league keeps."""
    return _RULE_THAT_NEEDS[role] in sample.context.stored_rules


def refuse_idle_facts(sample: Sample, layout: Layout) -> None:
    """Refuse a rule such as "season column" where nothing is set that would use that column."""
    for role, rule in _RULE_THAT_NEEDS.items():
        is_used = role in layout.facts or role in layout.schedule
        if not is_used and sample.stated(role):
            why = f"does nothing without {rule}"
            sample.rules.refuse([f"{role} column"], why, or_else=[SetRule(rule)])


def _time_columns(date: list[Column], free: Sequence[Column]) -> list[Column]:
    """List the columns that could add a time of day to the date, the likeliest first."""
    if not date:
        return []
    if len(date) > 1:  # the rule date column names the time too
        return date[1:]
    others = [column for column in free if column not in date]  # 13.03.25 also reads as a time
    times = [column for column in others if column.heads_a_time and _holds_times(column)]
    return sorted(times, key=lambda column: column.has_word_for("end"))


def _by_headers(rules: Rules, free: Sequence[Column]) -> Iterator[tuple[str, list[Column]]]:
    """Give "k", and "neutral", "season" and "period" if the rules need them, with their columns.

    Each comes with those of the `free` columns that could hold it, the likeliest first.
    """

    def headed(concept: str) -> list[Column]:
        return [column for column in free if column.is_phrase_for(concept)]

    # Beside other statistics of a game, a bare K counts kills.
    others = [column for column in free if column.words != ("k",)]
    has_statistics = any(
        column.has_only_words_for("statistic") and column.is_numbers for column in others
    )
    yield (
        "k",
        [column for column in (others if has_statistics else free) if column.is_phrase_for("k")],
    )
    if rules.home_advantage:
        by_contents = [column for column in free if _tells_neutral(column)]
        yield "neutral", headed("neutral venue") + by_contents
    if rules.season_regression:
        yield "season", headed("season")
    if rules.period == "column":
        yield "period", sorted(headed("period"), key=lambda column: column.words == ("round",))


def find_date(sample: Sample, free: Sequence[Column]) -> list[Column]:
    """Find which of the `free` columns holds the games' dates. Give a list of that one, or none.

    Refuse the log if two are equally likely and have different dates.
    """
    ranks = {column: _rank_as_date(column) for column in free}
    best_rank = min((rank for rank in ranks.values() if rank is not None), default=None)
    if best_rank is None:
        return []
    best = [column for column in free if ranks[column] == best_rank]
    # A form notes when it was opened, sent and edited. Its rows are in the order of sending.
    has_end = any(c.has_word_for("end") and not c.has_word_for("edited") for c in best)
    candidates = []
    for column in best:
        rank = (  # each of these counts against a column, the weightiest first
            column.has_word_for("edited"),
            has_end and column.has_word_for("start"),
            column.has_word_for("end"),
        )
        candidates.append(Candidate(column, [column], rank=rank, reads=column.cells))
    chosen = sample.choose(candidates, "date", "date column")
    return [chosen.value] if chosen else []


def _rank_as_date(column: Column) -> int | None:
    """Give 0 for the surest column of dates, more for the less sure, and None for any other."""
    if without_padding(column.words) == ("date",):
        return 0
    if column.has_word_for_other_figures or not column.is_dates:
        return None
    if column.has_word_for("date"):
        return 1
    if column.is_phrase_for("when"):
        return 2
    if not column.is_numbers:
        return 3
    # Under an unknown header, numbers are dates only if all are. Crowds can be 45,000 too.
    stands_like_a_date = column.index < 2 or not column.header
    return 4 if stands_like_a_date and all(map(is_date, set(column.values))) else None


def _holds_times(column: Column) -> bool:
    """Say whether a column holds times of day, and not the lengths of games."""
    if column.is_a_game_clock:
        return False
    if not column.is_numbers:
        return column.is_times and (column.heads_a_time_of_day or _reaches_daytime(column))
    # Numbers may be lengths of games, so all must be hours at which people play.
    earliest = min(seconds_since_midnight(padded(key)) or 0 for key in column.keys)
    return earliest >= _EARLIEST_SECOND and any("." in key for key in column.keys)


def _reaches_daytime(column: Column) -> bool:
    """Say whether any time is too late to be a game's length, as 1:30 and 2:00 could be."""
    return any((seconds_since_midnight(key) or 0) >= _EARLIEST_SECOND for key in column.keys)


def _tells_neutral(column: Column) -> bool:
    """Say whether a column's header or its cells speak of neutral ground. A bare N does not."""
    is_headed_so = bool(column.words) and set(column.words) <= cells("neutral") - {"n"}
    is_filled_so = column.sides in ({"neutral"}, {"home", "neutral"}) and column.keys != {"n"}
    return is_headed_so or is_filled_so
