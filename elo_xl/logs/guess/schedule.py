"""Which columns place a game in a schedule: its season, competition, round and number."""

from collections.abc import Collection

from elo_xl.logs.guess.sample import Sample
from elo_xl.values.column import Column

_OF_A_COMPETITION = ("competition", "tournament", "occasion")  # the likeliest first


def find_schedule(sample: Sample, taken: Collection[Column]) -> dict[str, list[Column]]:
    """Find the columns of a game's "season", "competition", "round" and "number", by those keys.

    Only those that the log has are given, and none unless the job reads a schedule. The `taken`
    columns have other roles.
    """
    if not sample.context.reads_schedule:
        return {}
    free = [column for column in sample.columns if column not in taken]
    rounds = [column for column in free if column.is_about(["round"], "number", "of")]
    found = {
        "season": _season_column(sample, taken),
        "competition": _competition_columns(sample, taken),
        "round": rounds[:1],
        "number": _number_column(sample, taken),
    }
    return {role: columns for role, columns in found.items() if columns}


def find_numbering(sample: Sample, taken: Collection[Column]) -> dict[str, list[Column]]:
    """Find the columns by which "Winner of game 3" names a game, in whatever job.

    They are "number", "competition" and "season", in that order. Without the first there are none.
    """
    number = _number_column(sample, taken)
    if not number:
        return {}
    found = {
        "number": number,
        "competition": _headed_competition(sample, taken),
        "season": _season_column(sample, taken),
    }
    return {role: columns for role, columns in found.items() if columns}


def _number_column(sample: Sample, taken: Collection[Column]) -> list[Column]:
    """Find the column of game numbers, if any. One headed Game beats one headed ID or No."""
    numbers = [column for column in sample.all if column.numbers_games and column not in taken]
    of_games = [column for column in numbers if column.has_word_for("game")]
    return (of_games or numbers)[:1]


def _season_column(sample: Sample, taken: Collection[Column]) -> list[Column]:
    """Find the column of seasons, if any: the one that is named, or else the first headed so."""
    if sample.is_stated("season"):
        return sample.stated("season")[:1]
    free = [column for column in sample.columns if column not in taken]
    return [column for column in free if column.is_phrase_for("season")][:1]


def _competition_columns(sample: Sample, taken: Collection[Column]) -> list[Column]:
    """Find the columns that say which competition a game is in.

    They are those that the rule "competition" names, or else all that are headed so and not
    `taken`. An ignored column counts too: people ignore it to say that friendlies are to be rated.
    """
    if sample.rules.competition:
        titles = [title for title, _, _ in sample.rules.competition_conditions]
        named = [column for title in titles for column in sample.find(title)[:1]]
        return named if len(named) == len(titles) else []
    return _headed_competition(sample, taken)


def _headed_competition(sample: Sample, taken: Collection[Column]) -> list[Column]:
    """Find the columns headed Competition, Tournament or the like, with the likeliest first."""
    headed = []
    for concept in _OF_A_COMPETITION:
        headed += [column for column in sample.all if column.is_about([concept], "name", "of")]
    return [column for column in headed if column not in taken]
