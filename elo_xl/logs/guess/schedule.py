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
    seasons = [column for column in free if column.is_phrase_for("season")]
    if sample.is_stated("season"):
        seasons = sample.stated("season")
    rounds = [column for column in free if column.is_about(["round"], "number", "of")]
    numbers = [column for column in free if column.numbers_games]
    found = {
        "season": seasons[:1],
        "competition": _competition_columns(sample, taken),
        "round": rounds[:1],
        "number": numbers[:1],
    }
    return {role: columns for role, columns in found.items() if columns}


def _competition_columns(sample: Sample, taken: Collection[Column]) -> list[Column]:
    """Find the columns that say which competition a game is in.

    They are those that the rule "competition" names, or else all that are headed so and not
    `taken`. An ignored column counts too: people ignore it to say that friendlies are to be rated.
    """
    if sample.rules.competition:
        titles = [title for title, _, _ in sample.rules.competition_conditions]
        named = [column for title in titles for column in sample.find(title)[:1]]
        return named if len(named) == len(titles) else []
    headed = []
    for concept in _OF_A_COMPETITION:
        headed += [column for column in sample.all if column.is_about([concept], "name", "of")]
    return [column for column in headed if column not in taken]
