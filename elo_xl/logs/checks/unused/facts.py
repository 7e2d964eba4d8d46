"""Tests of whether an unused column holds a fact of each game: its venue, count, K or date."""

import re
from collections import Counter

from elo_xl.cells.vocabulary import cells
from elo_xl.logs.checks.case import Case
from elo_xl.logs.checks.unused.players import names_its_rows_players
from elo_xl.logs.guess.results import tells_the_venue
from elo_xl.values.column import Column
from elo_xl.values.header import without_padding, words_for
from elo_xl.values.score_lines import is_time

_STAMPS = ("start", "end", "edited", "stamp")  # these may tell only when a row was entered


def tells_the_host(case: Case, column: Column) -> bool:
    """Say whether a column tells who was at home, or that nobody was, and that matters."""
    if not case.rules.home_advantage:
        return False
    if tells_the_venue(column):
        return True
    neutral_is_known = case.sample.is_stated("neutral") or "neutral" in case.layout.facts
    words_for_neutral = cells("neutral") - {"n"}
    if not neutral_is_known and column.keys & words_for_neutral:
        return True
    names_the_host = column.has_word_for("venue") and names_its_rows_players(case, column)
    return names_the_host and column.plain != case.seats[0].plain


def parts_games(case: Case, column: Column) -> bool:
    """Say whether a column of ids or courts shows that what was rated as one game is several.

    That is so if a game's rows have several of its values, each for two or more players.
    """
    if column is not case.layout.game_id and not column.has_word_for("court"):
        return False
    for sides in case.by_side(column):
        rows_by_label = Counter(label for _, label in sides)
        if len(rows_by_label) > 1 and min(rows_by_label.values()) > 1:
            return True
    return False


def counts_games(case: Case, column: Column) -> bool:
    """Say whether a column holds the number of games that each row stands for."""
    if column.heads_a_time:
        return False
    words = set(without_padding(column.words))
    # Games may also be those of a set, so that header alone is not enough.
    is_a_sum = words <= words_for("counted", "summed") and _is_a_pivot(case)
    if not (_is_headed_as_count(column, words) or is_a_sum):
        return False
    return column.mostly(str.isdigit) and column.keys != {"1"}


def _is_headed_as_count(column: Column, words: set[str]) -> bool:
    """Say whether a header is like Count, Votes, Number of games or N."""
    if not words <= words_for("count", "number", "counted"):
        return False
    if words & words_for("count") or "votes" in words:
        return True
    things_counted = words_for("counted") - {"vote"}
    if words & words_for("number") and words & things_counted:
        return True
    return words == {"n"} and not column.has_no_duplicates  # or else N numbers the rows


def _is_a_pivot(case: Case) -> bool:
    """Say whether the log seems to sum up games, with one row for each winner and loser.

    No such pair may come twice, and some two players must have a row each way.
    """
    if not (case.two_sides and case.shape.winner_first):
        return False
    winners, losers = case.seats[:2]
    rows = list(zip(winners.cells, losers.cells, strict=True))
    pairs = set(rows)
    return len(pairs) == len(rows) and any((loser, winner) in pairs for winner, loser in rows)


def is_headed_k(_: Case, column: Column) -> bool:
    """Say whether a column is headed K, and nothing more."""
    return column.words == ("k",)


def is_a_better_date(case: Case, column: Column) -> bool:
    """Say whether a column has plain dates, where a time stamp was used for the date."""
    used = case.layout.facts.get("date")
    if not used or not used.has_word_for(*_STAMPS) or not case.order_is_open:
        return False
    if column.has_word_for(*_STAMPS) or column.has_word_for_other_figures:
        return False
    return column.is_dates and not column.is_numbers


def has_unread_dates(case: Case, column: Column) -> bool:
    """Say whether no dates were read, though a column is headed as dates and its cells differ."""
    if "date" in case.layout.facts or not case.order_is_open:
        return False
    if not column.has_word_for("date", "stamp", "of a day"):
        return False
    if column.has_word_for_other_figures or column.is_numbers or column.heads_a_time:
        return False
    if column.is_a_game_clock and column.mostly(is_time):  # as under Minutes played
        return False
    with_digits = [key for key in column.keys if re.search(r"\d", key)]
    return len(with_digits) > 1
