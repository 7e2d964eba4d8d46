"""Columns of yes and no, whose header says what a tick means."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from elo_xl.cells.vocabulary import plain
from elo_xl.core.cures import Mend
from elo_xl.core.problems import Code, InputError, or_none_if_refused
from elo_xl.logs.guess.results.one_cell import letters_in, side_words
from elo_xl.logs.guess.results.points import from_two_cells
from elo_xl.logs.guess.results.titles import Titles
from elo_xl.logs.guess.sample import Sample
from elo_xl.logs.layout.evidence import NEITHER_TICKED, Evidence
from elo_xl.logs.layout.two_sides import TwoSides
from elo_xl.values import results
from elo_xl.values.column import Column, listed
from elo_xl.values.header import Title
from elo_xl.values.results import BLANK, DRAWN, LOST, WON, Outcome, add_meaning


class Ticks:
    """A log's columns of yes and no, such as Won and Draw, and what a tick in each one means.

    `scores` has the first side's score for a tick in each column. `draws` is the one for a draw.
    """

    def __init__(self, sample: Sample, sides: TwoSides, titles: Titles) -> None:
        self._stated_words = results.stated_words(sample.rules)
        named = [column for column in sample.stated("score") if _may_be_ticks(column)]
        self.scores = _scores_in_headers(named, sides) if len(named) > 1 else {}
        for column, title in titles.items():
            meaning = None
            if _may_be_ticks(column) and (column.header or column in named):
                meaning = self._stated_words.get(plain(column.name))
            meaning = meaning or _by_header(column, title)
            if meaning:
                self.scores[column] = meaning.score
            elif column.is_yes_or_no and not sides.winner_first and _is_a_sign_of_draws(column):
                self.scores.setdefault(column, DRAWN.score)
        self.draws = self._first_that_means(DRAWN, titles)

    def _first_that_means(self, outcome: Outcome, columns: Iterable[Column]) -> Column | None:
        """Find the first of these columns in which a tick has that outcome."""
        return next((c for c in columns if self.scores.get(c) == outcome.score), None)

    def evidence(self, columns: Sequence[Column]) -> Evidence | None:
        """Give a way to read results from any of the columns that tick a win or a loss."""
        won = self._first_that_means(WON, columns)
        lost = self._first_that_means(LOST, columns)
        blank = self._stated_words.get(results.BLANK_WORD)
        if won and lost:
            evidence = _from_two_flags(won, lost, blank, has_draws=bool(self.draws))
        elif won:
            evidence = _from_one_flag(won, letters_in(won), blank, ticks_a_win=True)
        elif lost:
            evidence = _from_one_flag(lost, {}, blank, ticks_a_win=False)
        else:
            return None
        return replace(evidence, lacks_draws=True)

    def of_all(self, columns: Sequence[Column]) -> Evidence | None:
        """Give a way to read results from columns of ticks, or None if they may be points.

        Refuse a column of ticks whose header does not say what a tick means.
        """
        unknown = [column for column in columns if self.scores.get(column) is None]
        if not unknown:
            return self.evidence(columns)
        if all(_may_be_ticks(column) and not column.is_numbers for column in columns):
            cause = f"it is not clear what a tick under {unknown[0]} means for the first side"
            cures = [add_meaning(f"{unknown[0].name}=win"), Mend("draw or loss")]
            raise InputError(cause, Code.BAD_RESULT, cures=cures)
        return None


def is_a_sides_flag(title: Title) -> bool:
    """Say whether a header names one side and asks if it won, as "Home won" does."""
    return title.side is not None and title.means("won")


def _may_be_ticks(column: Column) -> bool:
    """Say whether a column holds only yes and no, or nothing as yet."""
    return column.is_yes_or_no or not column.keys


def _scores_in_headers(columns: Sequence[Column], sides: TwoSides) -> dict[Column, float | None]:
    """Give the first side's score for each column whose header is itself a result, as H, D or A."""
    headers = Column(0, "", [column.header for column in columns])
    words = side_words(headers, sides, names_a_side=False) | letters_in(headers)
    scores = {}
    for column in columns:
        outcome = or_none_if_refused(results.in_one_cell, column.header, words)
        if outcome:
            scores[column] = outcome.score
    return scores


def _by_header(column: Column, title: Title) -> Outcome | None:
    """Give the first side's result for a tick under a header such as Won, Away lost or Draw.

    `title` is the header taken apart. Give None for any other header.
    """
    won = ["won", "ticked won"] if column.is_yes_or_no else ["won"]
    lost = ["lost", "ticked lost"] if column.is_yes_or_no else ["lost"]
    if title.means(*won, *lost) and (is_a_sides_flag(title) or not column.means("winner")):
        is_first_sides = title.side != 1
        return WON if title.means(*won) == is_first_sides else LOST
    return DRAWN if column.is_phrase_for("draw") else None


def _is_a_sign_of_draws(column: Column) -> bool:
    """Say whether a header is itself a drawn result, as D and ½ are."""
    return results.WORDS.get(plain(column.header)) == DRAWN


def _from_two_flags(won: Column, lost: Column, blank: Outcome | None, has_draws: bool) -> Evidence:
    """Give a way to read results from a column of ticks for wins and one for losses.

    `blank` is what the user said that no tick means, and `has_draws` is whether draws have a column
    too. Columns with numbers other than 0 and 1 are read as points.
    """
    columns = won, lost
    if any(column.is_numbers and column.keys - {"0", "1"} for column in columns):
        return from_two_cells(won, lost)

    def read(*cells: str) -> Outcome:
        ticks = ["" if plain(cell) == "-" else cell.strip() for cell in cells]
        has_won = results.yes_or_no(ticks[0], str(won))
        has_lost = results.yes_or_no(ticks[1], str(lost))
        if has_won and has_lost:
            cause = f"both {won} and {lost} are marked"
            raise InputError(cause, Code.BAD_RESULT, cures=[Mend("clear one")])
        if has_won or has_lost:
            return WON if has_won else LOST
        if blank or has_draws or not all(ticks):
            return blank or BLANK
        # Two zeros are a draw, but check boxes are both unticked before a game too.
        return DRAWN if won.is_numbers else NEITHER_TICKED

    return Evidence("result", columns, read, listed(columns), {"score column": columns})


def _from_one_flag(
    column: Column, letters: Mapping[str, Outcome], blank: Outcome | None, ticks_a_win: bool
) -> Evidence:
    """Give a way to read results from one column of yes and no, such as Won or Lost.

    `letters` has the result for any letters of another language, and `blank` is what the user said
    that no tick means.
    """
    words = dict(letters)
    words |= {word: WON if is_yes else LOST for word, is_yes in results.YES_OR_NO.items()}
    if column.is_ticks:
        unticked = blank or _doubted_blank("loss" if ticks_a_win else "win")
        # The whole column is reversed below, and this is already the first side's.
        words |= dict.fromkeys(["", "-"], unticked if ticks_a_win else unticked.for_other_side())
    evidence = Evidence.of("result", "score", column, partial(results.in_one_cell, sides=words))
    return evidence if ticks_a_win else evidence.for_other_side()


def _doubted_blank(other_meaning: str) -> Outcome:
    """Give "no result" for a row with no tick, with a warning that it may be a "win" or "loss"."""
    if_played = f"if it is a {other_meaning} for the first side"
    cures = [
        add_meaning(f"blank={other_meaning}", when=if_played),
        add_meaning("blank=skip", when="if not"),
    ]
    return BLANK.doubted("has no tick, which was taken for a game to come", cures=cures)
