"""Which words of the rule results a log holds, so that a mistyped one can be named."""

from collections.abc import Iterator, Sequence, Set

from elo_xl.cells.vocabulary import plain
from elo_xl.core.cures import ChangeRule, Suggestion
from elo_xl.core.problems import Code, Problem, first_few, quoted
from elo_xl.core.rules import Rules
from elo_xl.logs.layout.layout import Layout
from elo_xl.values.results import BLANK_WORD, stated_meanings
from elo_xl.values.score_lines import as_remark, as_seconds, score_line

_SHOWN = 12


class WordSearch:
    """Finds which words of the rule results, such as V in "V=win", stand anywhere in a log."""

    def __init__(self, layout: Layout) -> None:
        shape = layout.shape
        statuses = [column for column in layout.watched if column.is_status]
        after_the_names = shape.columns[len(shape.seats) :]
        self._columns = {*shape.result_columns, *after_the_names, *statuses}
        self._with_remarks = {evidence.word for evidence in shape.evidence}
        self._words = set(stated_meanings(layout.rules))
        # A word may also say what a tick under that header means.
        self.found = self._words & {plain(column.name) for column in self._columns}

    def add(self, columns: Sequence[Sequence[str]]) -> None:
        """Look for the missing words in a batch of rows, which is given column by column."""
        for column in self._columns:
            missing = self._words - self.found
            if not missing:
                return
            cells = {plain(cell) for cell in set(columns[column.index])}
            whole = {as_seconds(cell) or BLANK_WORD for cell in cells}
            self.found.update(word for word in missing if as_seconds(word) in whole)
            if column in self._with_remarks:
                remarks = _remarks_in(cells)
                self.found.update(word for word in missing if as_remark(word) in remarks)


def _remarks_in(cells: Set[str]) -> set[str]:
    """Collect the words that stand alone or beside a score, as in "W 2-1" and "2:1 pen."."""
    remarks = set(cells)
    for line in filter(None, map(score_line, cells)):
        remarks.update([line.before, as_remark(line.after)])
    return {remark for remark in remarks if remark[:1].isalpha()}


def about_unmatched(rules: Rules, found: Set[str]) -> Iterator[Problem]:
    """Give a note that names the words of the rule results which no cell holds, if any.

    `found` has those that the log does hold. The others may be mistyped.
    """
    typed = [meaning.rpartition("=")[0].strip() for meaning in rules.results]
    unmatched = [quoted(word) for word in typed if plain(word) not in found]
    if unmatched:
        words = first_few(unmatched, ", ", _SHOWN)
        check = Suggestion(ChangeRule("check the spelling in", "results"))
        yield Problem(Code.NOTE, f"No result matches {words}.", cures=[check])
