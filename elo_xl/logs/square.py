"""A square table of wins, with the names along both edges. Each row beat each column so often."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, combinations, islice

from elo_xl.cells.addresses import letter
from elo_xl.cells.table import MOST_COLUMNS, Row, Table
from elo_xl.cells.vocabulary import cells, plain
from elo_xl.core.games import Games
from elo_xl.core.numbers import number_from_text
from elo_xl.core.players import names
from elo_xl.core.problems import Code, InputError, Problem, or_none_if_refused, quoted
from elo_xl.core.rules import Rules
from elo_xl.core.rules.rule import named
from elo_xl.logs.context import Context
from elo_xl.logs.guess.sample import Sample
from elo_xl.logs.reading import Reading
from elo_xl.values.column import Column, is_number
from elo_xl.values.non_names import TOTAL
from elo_xl.values.results import compared
from elo_xl.values.score_lines import points_in
from elo_xl.values.scoring import scored

_TOP_ROWS = 12
_NO_GAMES = {"", *cells("no games")}
_IGNORE = f"if it is no entrant, add it to {named('ignore columns')}"


class Square:
    def __init__(self, sample: Sample, edge: Column) -> None:
        self._sample, self._edge = sample, edge
        self._down = [(names.key(n), at) for at, n in enumerate(edge.cells) if _is_name(n)]
        right = (column for column in sample.columns if column.index > edge.index)
        self._across = [(names.key(c.header), c) for c in right if _is_name(c.header)]
        self._lines, self._columns = dict(self._down), dict(self._across)
        # Most names are on both edges, and nobody has beaten themselves.
        own = [c.plain[self._lines[key]] for key, c in self._columns.items() if key in self._lines]
        is_empty = all(cell in _NO_GAMES or number_from_text(cell) in (0, 0.5) for cell in own)
        self.is_one = is_empty and len(own) * 3 >= max(len(self._down), len(self._columns), 3) * 2

    def reading(self, rules: Rules, context: Context, is_csv: bool) -> Reading:
        if context.needs_order:
            cause = "this is a square table of wins, which has no order of games"
            raise InputError(f"{cause}. Use elo-xl fit, or give each game a row", Code.NO_SHAPE)
        rules.refuse(["where", "cluster column"], "cannot act on a square table of wins")
        for edge in (self._down, self._across):
            for key in Counter(key for key, _ in edge) - Counter(dict(edge).keys()):
                raise InputError(f"the square table has {quoted(key)} twice; keep one")
        spelt = {key: column.header for key, column in self._across}
        spelt |= {key: self._edge.cells[at] for key, at in self._down}
        sides = {
            k: (context.roster.number(names.unescaped(n) if is_csv else n),)
            for k, n in spelt.items()
        }
        rows_lost, played = self._edge.means("loser"), []
        for one, other in combinations(sides, 2):
            (won, here), (lost, there) = self._wins(one, other), self._wins(other, one)
            if (won + lost) % 1:
                cause = f"the cells {here} and {there} do not add up to whole games"
                raise InputError(f"{cause}; correct one", Code.BAD_RESULT)
            if won or lost:
                end = scored(compared(lost, won) if rows_lost else compared(won, lost), "each")
                row = self._sample.numbers[self._lines.get(one, 0)]
                played.append((row, sides[one], sides[other], end.score, end.count, end.record))
        if not played:
            raise InputError("the square table has no wins; fill it in", Code.NO_GAMES)
        rows, first, second, scores, counts, records = zip(*played, strict=True)
        games = Games(context.roster, rows, first, second, scores, count=counts, record=records)
        verb = "lost to" if rows_lost else "beat"
        text = f"A cell was read as how often its row {verb} its column, and two halves as a tie."
        problems = [Problem(Code.NOTE, text), *self._doubts(spelt, games)]
        return Reading(games, [], problems, "a square table of wins")

    def _doubts(self, spelt: dict[str, str], games: Games) -> Iterator[Problem]:
        # A pivot table has no column for the unbeaten, and no row for the winless.
        for name in [spelt[key] for key in self._lines if key not in self._columns][:1]:
            text = f"{quoted(name)} has no column, so no loss. If it has, spell both alike."
            yield Problem(Code.GUESS, text)
        if alone := [spelt[key] for key in self._columns if key not in self._lines]:
            text = f"{quoted(alone[0])} has no row, and so no win. If it has, spell both alike"
            yield Problem(Code.GUESS, f"{text}; {_IGNORE}.", (), alone, {"ignore columns": ""})
        if len(games) > 1 and {*games.score} == {0.5}:
            text = "Every pair is exactly level, so the table may count games. It must count wins."
            yield Problem(Code.DOUBTFUL_RESULT, text)

    def _wins(self, down: str, across: str) -> tuple[float, str]:
        """With the cell's address."""
        if down not in self._lines or across not in self._columns:
            return 0, "a missing one"
        at, column = self._lines[down], self._columns[across]
        text, place = column.cells[at].strip(), f"{letter(column.index)}{self._sample.numbers[at]}"
        wins = 0 if plain(text) in _NO_GAMES else points_in(text)
        if wins is None or wins < 0 or wins % 0.5:
            cure = "in a square table it must be a count of wins, and not a rate"
            cure = cure if across in self._lines else _IGNORE
            raise InputError(f"cell {place} is {quoted(text)}; {cure}", Code.BAD_RESULT)
        return wins, place


def _is_name(cell: str) -> bool:
    is_total = TOTAL.fullmatch(word := plain(cell)) or word in cells("all")
    return bool(word) and not is_total and not is_number(cell)


def square_in(
    table: Table, rules: Rules, context: Context | None = None
) -> tuple[Table, Square | None]:
    """With the table, which can still be read from its start. Stated columns are not doubted."""
    if rules.grid_columns or rules.columns.keys() & {"player", "winner", "place"}:
        return table, None
    rest, square = iter(table.rows), None
    top = [*islice(rest, _TOP_ROWS)]
    for at, edge in islice(_corners(top), 1):
        top += islice(rest, 2 * MOST_COLUMNS)
        # Where that row is a game, it lacks the headers that the rules name.
        sample = or_none_if_refused(
            Sample, top[at], top[at + 1 :], rules, table.first_row + at + 1, context
        )
        square = sample and Square(sample, sample.all[edge])
    return replace(table, rows=chain(top, rest)), square if square and square.is_one else None


def is_square_table(table: Table, rules: Rules) -> bool:
    """Say whether a table, whose rows can be read again, is a square table of wins."""
    _, square = square_in(table, rules)
    return square is not None


def _corners(top: list[Row]) -> Iterator[tuple[int, int]]:
    """A row with a name that one of the next two starts with, and the column where that stands."""
    filled = [(at, row) for at, row in enumerate(top) if any(map(str.strip, row))]
    for place, (at, header) in enumerate(filled):
        for _, row in filled[place + 1 : place + 3]:
            edge = next(index for index, cell in enumerate(row) if cell.strip())
            across = map(names.key, header[edge + 1 : MOST_COLUMNS])
            if _is_name(row[edge]) and names.key(row[edge]) in across:
                yield at, edge
