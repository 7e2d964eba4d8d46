"""Evidence of a result, changed to follow the rules and the columns that stand beside it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from elo_xl.cells import vocabulary
from elo_xl.cells.vocabulary import plain
from elo_xl.core.model import result_of
from elo_xl.core.problems import or_none_if_refused
from elo_xl.core.rules import Rules
from elo_xl.logs.layout.evidence import Evidence
from elo_xl.values import marks, results
from elo_xl.values.column import Column, is_points, listed
from elo_xl.values.results import BLANK, DRAWN, LOST, WON, Outcome
from elo_xl.values.score_lines import as_seconds
from elo_xl.values.scoring import count_in


def under_rules(evidence: Evidence, rules: Rules) -> Evidence:
    """Make a reading of results obey the user's rules "results" and "best score".

    The first gives words a meaning, as in V=win, and one that means skip may stand in any of the
    row's cells that are read. The second may say that the fewest points win.
    """
    words = results.stated_words(rules)
    if not words and not rules.best_score:
        return evidence
    fewest_win = rules.best_score == "lowest"
    read_cells = (
        _reader_of_times_and_words(evidence, rules) if evidence.role == "points" else evidence.read
    )
    # The column in which an empty cell is the word "blank".
    may_be_blank = evidence.word if words and not evidence.has_points else None

    def read(*cells: str) -> Outcome:
        for column, cell in zip(evidence.columns, cells, strict=True):
            word = plain(cell)
            if not word and column is may_be_blank:
                word = results.BLANK_WORD
            meaning = words.get(word)
            if meaning and (column is evidence.word or meaning.score is None):
                return meaning
        outcome = read_cells(*cells)
        is_by_points = outcome.points and not outcome.has_a_word
        return outcome.for_other_side() if fewest_win and is_by_points else outcome

    return replace(evidence, read=read)


def _reader_of_times_and_words(points: Evidence, rules: Rules) -> Callable[..., Outcome]:
    """Give a reader of both sides' cells of points that also takes times and words.

    A time is as 1:17.5. A word puts its side first or last, as DNF does under the rule DNF=loss.
    """
    read_mark = marks.reader_under_rules(marks.points, rules)
    has_times = any(column.has_times for column in points.columns)

    def read(*cells: str) -> Outcome:
        # Beside plain points, "0=loss" is meant for a column of results.
        if has_times or not all(map(is_points, cells)):
            found = [or_none_if_refused(read_mark, cell) for cell in cells]
            places = [mark for mark in found if isinstance(mark, float)]
            if len(places) > 1 and any(abs(place) == marks.LAST for place in places):
                return Outcome(result_of(places[1], places[0]))  # swapped, as lower is better
        if rules.best_score:
            return points.read(*map(as_seconds, cells))
        return points.read(*cells)

    return read


def turned_if_winner_first(check: Evidence, main: Evidence) -> Evidence:
    """Make a column of scores, `check`, agree with a column of W and L, `main`, where it can.

    Some logs write the winner's points first, so that a loss is L and 3-1. If the first number is
    never the lower, the score is turned round in each loss. Otherwise `check` is given back as it
    is.
    """
    if not main.columns or len(check.columns) > 1 or not check.has_points:
        return check
    both = list(zip(main.scores, check.scores, strict=True))
    is_ahead_in_losses = both.count((LOST.score, WON.score)) > 1
    is_ahead_in_wins = (WON.score, WON.score) in both
    if not (is_ahead_in_losses and is_ahead_in_wins) or LOST.score in check.scores:
        return check

    def read(*cells: str) -> Outcome:
        *main_cells, score = cells
        outcome = check.read(score)
        has_lost = main.read(*main_cells).score == LOST.score and outcome.score == WON.score
        return outcome.for_other_side() if has_lost else outcome

    return check.extended(main.columns, read, "with the winner's points first")


def unless_drawn(evidence: Evidence, draws: Column | None) -> Evidence:
    """Make a reading of results give a draw where the column `draws` is ticked.

    One that can tell a draw by itself is given back as it is.
    """
    if not draws or not evidence.lacks_draws:
        return evidence

    def read(tick: str, *cells: str) -> Outcome:
        return DRAWN if results.yes_or_no(tick, "draw") else evidence.read(*cells)

    stated = {rule: [*columns, draws] for rule, columns in evidence.stated.items()}
    # No word decides by itself any longer.
    return replace(evidence.extended([draws], read, f"unless {draws}"), stated=stated, word=None)


def unless_called_off(evidence: Evidence, status: Column, rules: Rules) -> Evidence:
    """Make a reading of results also heed a column such as Status.

    That column may say that a game was not played, was forfeited or was drawn.
    """
    stated = results.stated_meanings(rules)

    def read(remark: str, *cells: str) -> Outcome:
        if meaning := stated.get(plain(remark)):
            return results.MEANINGS.get(meaning) or evidence.read(*cells)
        if plain(remark) in vocabulary.cells("to come"):
            return results.UNPLAYED
        by_remark = results.in_a_remark(remark)
        if by_remark == results.FORFEIT:
            return results.forfeited(or_none_if_refused(evidence.read, *cells))
        if by_remark and by_remark.score is None:
            return by_remark
        outcome = evidence.read(*cells)
        if by_remark != DRAWN or outcome.score == DRAWN.score:
            return outcome
        if outcome.margin:
            return outcome.doubted("has a winner, which was followed, and a draw")
        return DRAWN

    return evidence.extended([status], read, f"unless {status}")


def with_ties(evidence: Evidence, ties: Sequence[Column]) -> Evidence:
    """Make a reading of each side's wins also count the drawn games in the columns `ties`."""
    if not ties:
        return evidence

    def read(*cells: str) -> Outcome:
        filled = [cell for cell in cells[: len(ties)] if cell.strip()]
        drawn = sum(count_in(cell, "the number of ties") for cell in filled)
        outcome = evidence.read(*cells[len(ties) :])
        if drawn and outcome == BLANK:
            outcome = evidence.read("0", "0")
        return outcome._replace(ties=drawn)

    return evidence.extended(ties, read, f"with ties {listed(ties)}")
