"""Columns of yes and no, whose header says what a tick means."""

from elo_xl.cells.vocabulary import plain
from elo_xl.core.problems import Code, InputError, or_none_if_refused
from elo_xl.logs.guess.one_cell import letters_in, side_words
from elo_xl.logs.guess.points import Titles
from elo_xl.logs.guess.sample import Sample
from elo_xl.logs.layout.evidence import Evidence, from_flags
from elo_xl.logs.layout.two_sides import TwoSides
from elo_xl.values import results
from elo_xl.values.column import Column
from elo_xl.values.header import Title
from elo_xl.values.results import DRAWN, LOST, WON


class Ticks:
    def __init__(self, sample: Sample, sides: TwoSides, titles: Titles) -> None:
        self._stated = results.stated_words(sample.rules)
        self.scores: dict[Column, float | None] = {}  # of the first side, where there is a tick
        own = [column for column in sample.stated("score") if _may_be_ticks(column)]
        if own[1:]:  # as under H, D and A, the headers are the results
            headers = Column(0, "", [column.header for column in own])
            words = side_words(headers, sides, names_a_side=False) | letters_in(headers)
            told = ((c, or_none_if_refused(results.in_one_cell, c.header, words)) for c in own)
            self.scores |= {column: said.score for column, said in told if said}
        for column, title in titles.items():
            is_statable = _may_be_ticks(column) and (column.header or column in own)
            said = self._stated.get(plain(column.name)) if is_statable else None
            if said := said or _by_header(column, title):
                self.scores[column] = said.score
            elif column.is_yes_or_no and not sides.winner_first and _is_a_sign_of_draws(column):
                self.scores.setdefault(column, DRAWN.score)
        self.draws = self._first(DRAWN, [*titles])

    def _first(self, outcome: results.Outcome, columns: list[Column]) -> Column | None:
        return next((each for each in columns if self.scores.get(each) == outcome.score), None)

    def evidence(self, columns: list[Column]) -> Evidence | None:
        won, lost = self._first(WON, columns), self._first(LOST, columns)
        if not won and not lost:
            return None
        letters, blank = letters_in(won) if won else {}, self._stated.get(results.BLANK_WORD)
        return from_flags(won, lost, bool(self.draws), letters, blank)

    def of_all(self, columns: list[Column]) -> Evidence | None:
        """None where they may be points."""
        unknown = [column for column in columns if self.scores.get(column) is None]
        if unknown and all(map(_may_be_ticks, columns)) and not any(c.is_numbers for c in columns):
            cause = f"it is not clear what a tick under {unknown[0]} means for the first side"
            cure = results.adding(f"{unknown[0].name}=win") + ", or draw or loss"
            raise InputError(f"{cause}; {cure}", Code.BAD_RESULT, "results")
        return None if unknown else self.evidence(columns)


def is_a_sides_flag(title: Title) -> bool:
    return title.side is not None and title.means("won")


def _may_be_ticks(column: Column) -> bool:
    return column.is_yes_or_no or not column.keys


def _by_header(column: Column, title: Title) -> results.Outcome | None:
    won, lost = ["won"], ["lost"]
    if column.is_yes_or_no:
        won, lost = ["won", "ticked won"], ["lost", "ticked lost"]
    if title.means(*won, *lost) and (is_a_sides_flag(title) or not column.means("winner")):
        return WON if title.means(*won) == (title.side != 1) else LOST
    return DRAWN if column.reads("draw") else None


def _is_a_sign_of_draws(column: Column) -> bool:
    """As D and ½ are."""
    return results.WORDS.get(plain(column.header)) == DRAWN
