"""Words and numbers, in columns that were used, that may mean something else."""

from collections.abc import Iterator
from statistics import median

from elo_xl.cells.vocabulary import is_foreign, plain
from elo_xl.core.cures import ChangeRule, SetRule, SetRules
from elo_xl.core.numbers import number_from_text
from elo_xl.core.problems import Code, Problem, quoted
from elo_xl.logs.checks.case import Case, warning
from elo_xl.logs.layout.seats_in_row import Grid
from elo_xl.values.column import Column, as_rule_value, listed
from elo_xl.values.results import WORDS, stated_meanings, stated_words

_LEAST_K = 10
_USUAL_KS = 3  # a log has few values of K, and few that are odd


def unsure_words(case: Case) -> Iterator[Problem]:
    """Warn of a result that could mean several things, as D may be a draw or a défaite."""
    column = case.shape.word_column
    word = _unsure_word(case, column) if column else ""
    if not column or not word:
        return
    meaning = case.layout.meaning_of(word)
    word = word.upper()
    cause = f'{quoted(word)} in {column} was read as "{meaning}", which is a guess.'
    deed = (
        f'add "{word}=win", "{word}=draw" or "{word}=loss", and likewise the other words and '
        '"blank", with ; between them, to'
    )
    settle = ChangeRule(deed, "results", when="to settle it")
    yield warning(Code.DOUBTFUL_RESULT, [column], cause, [settle])


def _unsure_word(case: Case, column: Column) -> str:
    """Give a result in this column whose meaning neither the others nor a rule settles, or "".

    An x may be a tick or a draw, + a win, D a défaite and 1 a draw.
    """
    typed = set(column.plain) - {""}
    unexplained = typed - stated_meanings(case.rules).keys()
    if "x" in unexplained and column.is_ticks and "1" not in typed:
        has_other_ticks = column.keys != {"x"}
        if has_other_ticks or case.layout.meaning_of("x") == "draw":
            return "x"
    if "+" in unexplained and typed <= {"+", "=", "-"}:
        return "+"
    has_private_code = _has_private_code(case, typed)
    if unexplained in ({"d"}, {"v"}) and (has_private_code or _has_foreign_header(case)):
        return unexplained.pop()
    if has_private_code and unexplained <= {"0", "1"}:
        return max(unexplained, default="")
    return ""


def _has_private_code(case: Case, typed: set[str]) -> bool:
    """Say whether any `typed` result is a single character that only the rule results explains."""
    unknown = typed - WORDS.keys()
    return any(
        len(word) == 1 and word in unknown and not outcome.unrated
        for word, outcome in stated_words(case.rules).items()
    )


def _has_foreign_header(case: Case) -> bool:
    """Say whether a column that was used has a word in its header that is not English."""
    headers = " ".join(plain(column.header) for column in case.shape.columns)
    return any(is_foreign(word) for word in headers.split())


def counts_of_wins(case: Case) -> Iterator[Problem]:
    """Warn where columns of wins add up to several in a row, which was rated as one game."""
    wins = case.two_sides.wins if case.two_sides else None
    if not wins or case.rules.scoring != "result" or case.sample.is_stated("score"):
        return
    totals = (sum(outcome.points) for outcome in wins.outcomes if outcome and outcome.points)
    if any(total > 1 for total in totals):
        as_points = {rule: as_rule_value(columns) for rule, columns in wins.stated.items()}
        cause = f"{wins.label} look like counts of wins, but each row was rated as one game."
        cures = [
            SetRule("scoring", "each", when="to rate every win"),
            SetRules(as_points, when="if a row is one match"),
        ]
        yield warning(Code.UNUSED_COUNT, wins.columns, cause, cures)


def fewest_may_win(case: Case) -> Iterator[Problem]:
    """Warn where the most points won, but they look like places, times or strokes."""
    if not case.shape.has_points or case.rules.best_score:
        return
    columns = case.shape.result_columns
    if _points_are_places(case) or any(_is_better_low(column) for column in columns):
        cause = f"The most in {listed(columns, ', ')} was taken for the best."
        when = "if the fewest win, as with places or times"
        cures = [
            SetRule("best score", to="lowest", when=when),
            SetRule("best score", "highest", when="if not"),
        ]
        yield warning(Code.GUESS, columns, cause, cures)


def _points_are_places(case: Case) -> bool:
    """Say whether there are several games of many sides, and each has the points 1, 2, 3 ..."""
    larger_games = [game for game in case.first_games if game.others]
    for game in larger_games:
        points = sorted(-place for place in game.places)
        if points != list(range(1, len(points) + 1)):
            return False
    return len(larger_games) > 1


def _is_better_low(column: Column) -> bool:
    """Say whether a column's header names numbers of which the lowest usually wins."""
    return column.is_numbers and (column.has_word_for("fewest win", "place") or column.heads_a_time)


def k_may_be_a_count(case: Case) -> Iterator[Problem]:
    """Warn where a column headed K gave the K factors, but its values are unlike any."""
    column = case.layout.facts.get("k")
    if not column or column.words != ("k",) or case.sample.is_stated("k"):
        return
    numbers = [number_from_text(key) for key in column.keys]
    values = {number for number in numbers if number is not None}
    if len(values) <= _USUAL_KS:
        return
    odd_values = [value for value in values if value % 2 and value % 5]  # unlike 16, 25 or 32
    if median(values) < _LEAST_K or len(odd_values) >= _USUAL_KS:
        cause = f"{column} was used as each game's K factor, but looks like a count, such as kills."
        cures = [
            SetRule("k column", "none", when="if it is one"),
            SetRules({"k column": column.name}, when="if not"),
        ]
        yield warning(Code.GUESS, [column], cause, cures)


def codes_for_absence(case: Case) -> Iterator[Problem]:
    """Warn of each number, such as 0, that may mean "absent" where each player has a column."""
    grid = case.shape
    if not isinstance(grid, Grid):
        return
    for code in grid.possible_codes(case.rules, case.sample.row_numbers, case.games.row):
        cause = f"Those with {code} were rated as having played."
        cures = case.settle_code(code, "skip", when="if they did not")
        yield warning(Code.GUESS, grid.marks, cause, cures)
