"""The worksheet functions. Docstrings and `doc` notes are the help text in Excel's dialog.

xlwings fails on any annotation but `Any` here, and VBA on argument names that are its own words.
"""

from typing import Annotated, Any

import xlwings as xw

from elo_xl.core.model import DEFAULT_K, WIN
from elo_xl.excel.cells import OMITTED, broadcast
from elo_xl.excel.functions import calculator, game, lookup, spills


def _cells(doc: str) -> dict[str, object]:
    """Give xlwings' options for an argument that arrives as rows of cells, with its help text."""
    # By default xlwings flattens a row or a column, and hands over an error as a blank.
    return {"doc": doc, "ndim": 2, "err_to_str": True}


Rating = Annotated[Any, _cells("The player's rating before the game.")]
OpponentRating = Annotated[Any, _cells("The opponent's rating before the game.")]
K = Annotated[Any, _cells("The K factor, 0 or more: the most that one game can move a rating.")]
Score = Annotated[Any, _cells("The player's result: 1 for a win, 0.5 for a draw, 0 for a loss.")]
Digits = Annotated[Any, _cells("Optional. Decimal places to round to. Not rounded if left out.")]
Log = Annotated[Any, _cells("The games, one to a row, with or without their header.")]
RuleTable = Annotated[Any, _cells("Optional. K, or two columns: rule names and their values.")]
Ratings = Annotated[Any, _cells("Optional. Two columns: players and their starting ratings.")]
Present = Annotated[Any, _cells("Optional. The names of those who are here. All if left out.")]

_worksheet_function = xw.func(category="Elo")


@_worksheet_function
def ELO_EXPECTED(
    rating: Rating,
    opponent_rating: OpponentRating,
    k: Annotated[Any, _cells("Optional. The K factor. Checked, but not used.")] = DEFAULT_K,
    score: Annotated[Any, _cells("Optional. 1, 0.5 or 0. Checked, but not used.")] = WIN,
    digits: Annotated[
        Any, _cells("Optional. Decimal places to round to. 4 if left out.")
    ] = game.EXPECTED_DIGITS,
) -> Any:
    """The player's expected score: the chance of a win plus half the chance of a draw."""
    return broadcast(game.expected, rating, opponent_rating, k, score, digits)


@_worksheet_function
def ELO_UPDATE(
    rating: Rating,
    opponent_rating: OpponentRating,
    k: K,
    score: Score,
    digits: Annotated[
        Any, _cells("Optional. Decimal places to round to. 1 if left out.")
    ] = game.UPDATE_DIGITS,
) -> Any:
    """The player's new Elo rating after one game."""
    return broadcast(game.update, rating, opponent_rating, k, score, digits)


@_worksheet_function
def ELO_PERIOD(
    rating: Annotated[Any, _cells("The player's rating at the start of the period.")],
    opponent_ratings: Annotated[Any, _cells("A column or row of the opponents' ratings.")],
    k: K,
    scores: Annotated[Any, _cells("The results, one for each opponent: 1, 0.5 or 0.")],
    digits: Digits = OMITTED,
) -> Any:
    """The new rating after several games that are all rated from the same starting rating."""
    return calculator.period(rating, opponent_ratings, k, scores, digits)


@_worksheet_function
def ELO_DIFFERENCE(
    expected: Annotated[Any, _cells("An expected score, above 0 and below 1.")],
    digits: Digits = OMITTED,
) -> Any:
    """The rating lead that gives an expected score."""
    return broadcast(calculator.difference, expected, digits)


@_worksheet_function
def ELO_SOLVE(
    unknown: Annotated[
        Any, _cells("What to find: rating, opponent_rating, k or score. Its own value is ignored.")
    ],
    target_rating: Annotated[Any, _cells("The new rating to reach.")],
    rating: Rating,
    opponent_rating: OpponentRating,
    k: K,
    score: Score,
    digits: Digits = OMITTED,
) -> Any:
    """The rating, opponent's rating, K or score that would lead to a target rating."""
    return broadcast(
        calculator.solution, unknown, target_rating, rating, opponent_rating, k, score, digits
    )


@_worksheet_function
def ELO_LEADERBOARD(games: Log, rules: RuleTable = OMITTED, ratings: Ratings = OMITTED) -> Any:
    """A table of the players from best to worst, from a log of games."""
    return spills.main_table("rate", games, rules, ratings)


@_worksheet_function
def ELO_HISTORY(games: Log, rules: RuleTable = OMITTED, ratings: Ratings = OMITTED) -> Any:
    """The ratings before and after each game, lined up row by row beside the log."""
    return spills.history(games, rules, ratings)


@_worksheet_function
def ELO_FIT(
    games: Log,
    rules: Annotated[Any, _cells("Optional. Two columns: rule names and their values.")] = OMITTED,
) -> Any:
    """Ratings that do not depend on the order of the games, with 95% intervals."""
    return spills.main_table("fit", games, rules, OMITTED)


@_worksheet_function
def ELO_PREDICT(games: Log, rules: RuleTable = OMITTED, ratings: Ratings = OMITTED) -> Any:
    """The chances of a win, a draw and a loss in each game of a log that has no result yet."""
    return spills.predict(games, rules, ratings)


@_worksheet_function
def ELO_POINTS(games: Log, rules: RuleTable = OMITTED, ratings: Ratings = OMITTED) -> Any:
    """The table of a season or an event, by points and tie-breaks."""
    return spills.main_table("points", games, rules, ratings)


@_worksheet_function
def ELO_SIMULATE(games: Log, rules: RuleTable = OMITTED, ratings: Ratings = OMITTED) -> Any:
    """Each side's chance of the title, the top and the bottom, when the fixtures are played out."""
    return spills.main_table("simulate", games, rules, ratings)


@_worksheet_function
def ELO_RATING(
    games: Log,
    players: Annotated[Any, _cells("A name, or a range of names.")],
    dates: Annotated[Any, _cells("Optional. The ratings are for the end of these days.")] = OMITTED,
    rules: RuleTable = OMITTED,
    ratings: Ratings = OMITTED,
) -> Any:
    """A player's rating, now or at the end of a day, from a log of games."""
    return lookup.rating(games, players, dates, rules, ratings)


@_worksheet_function
def ELO_PAIR(
    games: Log, present: Present = OMITTED, rules: RuleTable = OMITTED, ratings: Ratings = OMITTED
) -> Any:
    """Who plays whom next: fair byes, no avoidable rematch, and the closest ratings."""
    return spills.evening("pair", games, present, rules, ratings)


@_worksheet_function
def ELO_TEAMS(
    games: Log, present: Present = OMITTED, rules: RuleTable = OMITTED, ratings: Ratings = OMITTED
) -> Any:
    """Those who are present, in teams whose mean ratings are as even as they can be."""
    return spills.evening("teams", games, present, rules, ratings)
