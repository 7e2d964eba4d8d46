"""What a reading took for granted, in a few lines and as the rules that would state it."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field

from elo_xl.cells.vocabulary import plain
from elo_xl.core.players import names
from elo_xl.core.problems import Code, Problem, first_few, quoted
from elo_xl.core.rules.rule import named
from elo_xl.logs.layout.layout import Layout
from elo_xl.logs.layout.seats_in_row import Grid
from elo_xl.logs.layout.two_sides import TwoSides
from elo_xl.values import results
from elo_xl.values.column import Column
from elo_xl.values.score_lines import score_line

_SHOWN, _LONGEST_WORD = 12, 30
_MOST_DISTINCT = 5_000  # past this they are names, points or dates, and only the commonest stay


class Tally:
    """How often each cell stands in a watched column, in all of a log's rows."""

    def __init__(self) -> None:
        self.rated, self.unplayed = Counter[str](), Counter[str]()
        self.first_rows: dict[str, int] = {}  # that were rated

    def add(self, cells: Sequence[str], rows: Sequence[int]) -> None:
        self.rated.update(cells)
        if len(self.rated) > len(self.first_rows):
            for cell, row in zip(cells, rows, strict=True):
                self.first_rows.setdefault(cell, row)
        if len(self.rated) > _MOST_DISTINCT:
            self.rated = Counter(dict(self.rated.most_common(_MOST_DISTINCT // 5)))
            self.first_rows = {cell: self.first_rows[cell] for cell in self.rated}


Meanings = Counter[tuple[str, str, str]]  # a column, a word, and what it was taken to mean


@dataclass(frozen=True)
class Assumptions:
    meanings: Meanings = field(default_factory=Counter)
    unused: Sequence[str] = ()
    rules: Mapping[str, str] = field(default_factory=dict)
    most_points_win: bool = False  # where the headers leave that open
    words_found: Set[str] = frozenset()  # those of the rule results that the log holds
    competition_header: str = ""  # where a job has read a column of competitions

    def __add__(self, other: "Assumptions") -> "Assumptions":
        """Of several logs, for which no one set of rules need hold."""
        unused = [*dict.fromkeys([*self.unused, *other.unused])]
        rules = self.rules if self.rules == other.rules else {}
        most_points_win = self.most_points_win or other.most_points_win
        meanings = self.meanings + other.meanings
        words_found = self.words_found | other.words_found
        header = self.competition_header or other.competition_header
        return Assumptions(meanings, unused, rules, most_points_win, words_found, header)

    def clashes(self) -> Iterator[Problem]:
        """Each log's letters are settled by themselves."""
        first: dict[tuple[str, str], str] = {}
        of_results = (*results.MEANINGS, results.UNPLAYED.unrated)
        for column, word, said in (each for each in self.meanings if each[2] in of_results):
            if first.setdefault((column, plain(word)), said) != said:
                text = f"In {column}, {quoted(word)} was read one way in one log and another"
                text += f" way in another. Say what it means with {named('results')}."
                yield Problem(Code.GUESS, text, old_cure={"results": ""})

    def lines(self) -> Iterator[str]:
        by_column: dict[str, list[str]] = {}
        for (column, word, meaning), count in self.meanings.most_common():
            by_column.setdefault(column, []).append(f"{word[:_LONGEST_WORD]}: {meaning}, {count:,}")
        for column, parts in by_column.items():
            yield f"In {column}, {first_few(parts, '; ', _SHOWN)}."
        if self.most_points_win:
            yield "The most points won. If the fewest do, set the rule best score to lowest."
        if self.unused:
            yield f"Not used: {first_few(self.unused, ', ', _SHOWN)}."


def assumptions_of(
    layout: Layout, tallies: Mapping[Column, Tally], order: str, rated_rows: Sequence[int]
) -> Assumptions:
    used = (_meanings(layout, c, tally) for c, tally in tallies.items() if c in layout.columns)
    meanings = sum(used, Meanings())
    filled = {column for column, tally in tallies.items() if any(tally.rated)}
    free = [
        c for c in layout.all_columns if c not in layout.columns and (any(c.cells) or c in filled)
    ]
    unused = [str(column) for column in free if not layout.is_tested(column)]
    stated = {}
    if not layout.is_fixed:
        stated = _stated(layout, meanings, layout.stated(order, free), rated_rows)
    by_points = layout.shape.has_points and not layout.rules.best_score
    if isinstance(layout.shape, TwoSides):
        main = layout.shape.evidence[0]
        known = ("points", "goals", "losses", "theirs")
        by_points &= main.role == "points" and not main.columns[-1].has(*known)
    competitions = layout.schedule.get("competition")
    header = competitions[0].header if competitions else ""
    return Assumptions(meanings, unused, stated, by_points, competition_header=header)


def _meanings(layout: Layout, column: Column, tally: Tally) -> Meanings:
    meanings, spelt, shape = Meanings(), dict[str, str](), layout.shape
    # A result is always told for the first side, whoever's column it is.
    is_turned = f"{column} reversed" in str(shape)
    title = f"{column} (for {shape.seats[0]})" if is_turned else str(column)
    lines = {cell for cell in tally.rated if score_line(plain(cell))}
    points = () if results.WORDS.keys() >= {*map(plain, lines)} else lines  # as 1-0 beside 3-1
    blank = results.BLANK_WORD in results.stated_words(layout.rules)
    for fate, counts in (("rated", tally.rated), ("not rated", tally.unplayed)):
        for cell, count in counts.items():
            said = layout.meaning_of(cell) if column is shape.word_column else fate
            word = names.tidy(cell) or results.BLANK_WORD * (column is shape.word_column and blank)
            if said and word and cell not in points:
                meanings[title, spelt.setdefault(plain(word), word), said] += count
    return meanings


def _stated(
    layout: Layout, meanings: Meanings, rules: dict[str, str], rated_rows: Sequence[int]
) -> dict[str, str]:
    # The column that checks the result may be the other side's, where W is a loss.
    again = {key for column in layout.shape.checked_by for key in column.keys}
    told = {word: said for _, word, said in meanings if plain(word) not in again}
    told |= {w: "played" for w in told if told[w] == "rated" and not results.in_a_remark(w)}
    words = [
        f"{word}={said}"
        for word, said in told.items()
        if said in (*results.MEANINGS, "played") and ";" not in word and not score_line(plain(word))
    ]
    if isinstance(layout.shape, Grid):
        codes = layout.shape.possible_codes(layout.rules, layout.row_numbers, rated_rows)
        words += [f"{code}=played" for code in codes]
    rules["results"] = ";".join(dict.fromkeys([*words, *layout.rules.results]))
    return {rule: text for rule, text in rules.items() if text}
