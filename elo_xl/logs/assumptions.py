"""What a reading took for granted, in a few sentences and as the rules that would state it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from typing import NamedTuple

from elo_xl.cells.vocabulary import plain
from elo_xl.core.cures import ChangeRule, SetRule, Voice
from elo_xl.core.players import names
from elo_xl.core.problems import Code, Problem, first_few, quoted
from elo_xl.logs.layout.layout import Layout
from elo_xl.logs.layout.seats_in_row import Grid
from elo_xl.logs.layout.two_sides import TwoSides
from elo_xl.values import results
from elo_xl.values.column import Column
from elo_xl.values.score_lines import score_line

_WORDS_SHOWN = 12
_COLUMNS_SHOWN = 6
_LONGEST_WORD = 30
_MOST_DISTINCT = 5_000  # past this they are names, points or dates, and only the commonest stay
# Ways to write results that explain themselves, as long as each word has this meaning.
_USUAL_NOTATIONS = (
    {"w": "win", "d": "draw", "l": "loss"},
    {"win": "win", "draw": "draw", "loss": "loss"},
    {"1-0": "win", "1/2-1/2": "draw", plain("½-½"): "draw", "0-1": "loss"},
    {"1": "win", "0.5": "draw", "0,5": "draw", "0": "loss"},
)


class Tally:
    """How often each text stands in one column of results, statuses or notes, in all rows."""

    def __init__(self) -> None:
        self.rated: Counter[str] = Counter()
        self.unplayed: Counter[str] = Counter()
        self.first_rows: dict[str, int] = {}  # the first rated row that has each cell

    def add(self, cells: Sequence[str], rows: Sequence[int]) -> None:
        """Count the cells of some rows that were rated. `rows` has the number of each one's row."""
        self.rated.update(cells)
        has_new_cells = len(self.rated) > len(self.first_rows)
        if has_new_cells:
            for cell, row in zip(cells, rows, strict=True):
                self.first_rows.setdefault(cell, row)
        if len(self.rated) > _MOST_DISTINCT:
            self.rated = Counter(dict(self.rated.most_common(_MOST_DISTINCT // 5)))
            self.first_rows = {cell: self.first_rows[cell] for cell in self.rated}


Meanings = Counter[tuple[str, str, str]]  # a column, a word, and what it was taken to mean


class _CountedWord(NamedTuple):
    text: str
    meaning: str
    rows: int


@dataclass(frozen=True)
class Assumptions:
    """What was taken for granted in reading one log, or several."""

    meanings: Meanings = field(default_factory=Counter)
    unused: Sequence[str] = ()  # the columns, as a message names them
    rules: Mapping[str, str] = field(default_factory=dict)  # that would state the reading
    most_points_win: bool = False  # where the headers leave that open
    words_found: Set[str] = frozenset()  # those of the rule results that the log holds
    competition_header: str = ""  # where a job has read a column of competitions

    def __add__(self, other: "Assumptions") -> "Assumptions":
        """Give the assumptions of two logs together. No one set of rules need hold for both."""
        return Assumptions(
            meanings=self.meanings + other.meanings,
            unused=list(dict.fromkeys([*self.unused, *other.unused])),
            rules=self.rules if self.rules == other.rules else {},
            most_points_win=self.most_points_win or other.most_points_win,
            words_found=self.words_found | other.words_found,
            competition_header=self.competition_header or other.competition_header,
        )

    def clashes(self) -> Iterator[Problem]:
        """Warn of a result, such as D, that was read as a draw in one log and a loss in another."""
        of_results = (*results.MEANINGS, results.UNPLAYED.unrated)
        first_meanings: dict[tuple[str, str], str] = {}
        for column, word, meaning in self.meanings:
            if meaning not in of_results:
                continue
            if first_meanings.setdefault((column, plain(word)), meaning) != meaning:
                cause = (
                    f"In {column}, {quoted(word)} was read one way in one log and another way in "
                    "another."
                )
                yield Problem(
                    Code.GUESS, cause, cures=[ChangeRule("say what it means in", "results")]
                )

    def about_results(self, voice: Voice) -> Iterator[str]:
        """Give sentences that say how results were read, such as "In Result, V: win, 12; ...".

        Usual words such as W, D and L get none. `voice` words any advice for the command line,
        Excel or wherever the user is.
        """
        columns = dict.fromkeys(column for (column, _, _), _ in self.meanings.most_common())
        for column in columns:
            words = self._words_in(column)
            if not _explain_themselves(words):
                parts = [
                    f"{word[:_LONGEST_WORD]}: {meaning}, {count:,}"
                    for word, meaning, count in words
                ]
                yield f"In {column}, {first_few(parts, '; ', _WORDS_SHOWN)}."
        if self.most_points_win:
            fewest_win = SetRule("best score", "lowest", when="if the fewest do")
            yield Problem(Code.NOTE, "The most points won.", cures=[fewest_win], voice=voice).text

    def _words_in(self, title: str) -> list[_CountedWord]:
        """Give the words of the column with this title, with meanings and counts, by frequency."""
        return [
            _CountedWord(word, meaning, count)
            for (column, word, meaning), count in self.meanings.most_common()
            if column == title
        ]

    def about_unused(self) -> str:
        """Give the sentence that names the columns which were not used, or "" if all were."""
        return f"Not used: {first_few(self.unused, ', ', _COLUMNS_SHOWN)}." if self.unused else ""


def _explain_themselves(words: Sequence[_CountedWord]) -> bool:
    """Say whether results keep to one usual notation, such as W/D/L, in its usual meaning."""
    meant = {(plain(word.text), word.meaning) for word in words}
    if meant <= {("1", "win"), ("0", "loss")}:
        return False  # with no halves, they may as well number the winner, or answer a question
    return any(meant <= notation.items() for notation in _USUAL_NOTATIONS)


def assumptions_of(
    layout: Layout, tallies: Mapping[Column, Tally], order: str, rated_rows: Sequence[int]
) -> Assumptions:
    """Gather what was taken for granted in reading one log, so that the user can be told.

    That is what each word of its results meant, which columns were not used, and the rules that
    would read it so without a guess. `order` is "date", "file" or "reverse".
    """
    meanings = Meanings()
    for column, tally in tallies.items():
        if column in layout.columns:
            meanings += _meanings(layout, column, tally)
    unused = _unused_columns(layout, tallies)
    unread = [column for column in unused if column not in layout.scheduled_by]
    rules = {}
    if not layout.is_fixed:
        rules = layout.stated(order, unused)
        rules["results"] = _results_rule(layout, meanings, rated_rows)
    competitions = layout.schedule.get("competition")
    return Assumptions(
        meanings,
        unused=[str(column) for column in unread if not layout.is_filtered_on(column)],
        rules={rule: value for rule, value in rules.items() if value},
        most_points_win=_assumes_most_points_win(layout),
        competition_header=competitions[0].header if competitions else "",
    )


def _unused_columns(layout: Layout, tallies: Mapping[Column, Tally]) -> list[Column]:
    """Give the columns that were not used, though they hold something in some row."""
    filled = {column for column, tally in tallies.items() if any(tally.rated)}
    unused = [column for column in layout.all_columns if column not in layout.columns]
    return [column for column in unused if any(column.cells) or column in filled]


def _assumes_most_points_win(layout: Layout) -> bool:
    """Say whether the most points won, though neither a rule nor a header says that they do."""
    shape = layout.shape
    if not shape.has_points or layout.rules.best_score:
        return False
    if not isinstance(shape, TwoSides):
        return True
    result = shape.evidence[0]
    if result.role != "points":
        return False
    return not result.columns[-1].has_word_for("points", "goals", "losses", "theirs")


def _meanings(layout: Layout, column: Column, tally: Tally) -> Meanings:
    """Count a column's words, each under its first spelling, with what it was taken to mean.

    A key is like ("Result", "W", "win"). A status or a note means "rated" or "not rated".
    """
    shape = layout.shape
    # A result is always told for the first side, whoever's column it is.
    is_reversed = any(result.word is column and result.is_reversed for result in shape.evidence)
    title = f"{column} (for {shape.seats[0]})" if is_reversed else str(column)
    holds_results = column is shape.word_column
    blank_is_a_word = holds_results and results.BLANK_WORD in results.stated_words(layout.rules)
    blank = results.BLANK_WORD if blank_is_a_word else ""
    points = _points_among(tally.rated)
    spellings: dict[str, str] = {}
    meanings = Meanings()
    for fate, counts in (("rated", tally.rated), ("not rated", tally.unplayed)):
        for cell, count in counts.items():
            meaning = layout.meaning_of(cell) if holds_results else fate
            word = names.tidy(cell) or blank
            if meaning and word and cell not in points:
                spelling = spellings.setdefault(plain(word), word)
                meanings[title, spelling, meaning] += count
    return meanings


def _points_among(cells: Iterable[str]) -> set[str]:
    """Give the cells that are points. 1-0 is a word for a win, unless it stands beside 3-1."""
    score_lines = {cell for cell in cells if score_line(plain(cell))}
    are_all_words = all(plain(cell) in results.WORDS for cell in score_lines)
    return set() if are_all_words else score_lines


def _results_rule(layout: Layout, meanings: Meanings, rated_rows: Sequence[int]) -> str:
    """Give a value for the rule results, as "V=win;N=draw", that states how each word was read."""
    # The column that checks the result may be the other side's, where W is a loss.
    in_other_column = {key for column in layout.shape.checked_by for key in column.keys}
    meaning_of = {word: meaning for _, word, meaning in meanings}
    entries = []
    for word, meaning in meaning_of.items():
        if plain(word) in in_other_column or ";" in word or score_line(plain(word)):
            continue
        if meaning in results.MEANINGS:
            entries.append(f"{word}={meaning}")
        elif meaning == "played" or (meaning == "rated" and not results.in_a_remark(word)):
            entries.append(f"{word}=played")
    if isinstance(layout.shape, Grid):
        codes = layout.shape.possible_codes(layout.rules, layout.row_numbers, rated_rows)
        entries += [f"{code}=played" for code in codes]
    return ";".join(dict.fromkeys([*entries, *layout.rules.results]))
