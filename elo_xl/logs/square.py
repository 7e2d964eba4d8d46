"""A square table of wins, with the names along both edges. Each row beat each column so often."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import chain, combinations, islice

from elo_xl.cells.addresses import letter
from elo_xl.cells.table import MOST_COLUMNS, Row, Table
from elo_xl.cells.vocabulary import cells, plain
from elo_xl.core.cures import ChangeRule, Cure, Mend, Suggestion, UseJob
from elo_xl.core.games import Games
from elo_xl.core.model import DRAW
from elo_xl.core.numbers import number_from_text
from elo_xl.core.players import names
from elo_xl.core.problems import Code, InputError, Problem, or_none_if_refused, quoted
from elo_xl.core.rules import Rules
from elo_xl.logs.context import Context
from elo_xl.logs.guess.sample import Sample
from elo_xl.logs.reading import Reading
from elo_xl.values.column import Column, is_number
from elo_xl.values.non_names import TOTAL
from elo_xl.values.results import Outcome, compared
from elo_xl.values.score_lines import points_in
from elo_xl.values.scoring import scored

_TOP_ROWS = 12  # searched for the table's corner
_FEWEST_NAMES = 3
_NO_GAMES = {"", *cells("no games")}
_IGNORE = ChangeRule("add it to", "ignore columns", when="if it is no entrant")


class Square:
    """Rows that may be a square table of wins. Names are matched by `names.key`, in any case."""

    def __init__(self, sample: Sample, edge: Column) -> None:
        """`edge` is the column that has the rows' names."""
        self._row_numbers = sample.row_numbers
        self._edge = edge
        right_of_edge = [column for column in sample.columns if column.index > edge.index]
        self._down = [(names.key(name), at) for at, name in enumerate(edge.cells) if _is_name(name)]
        self._across = [(names.key(c.header), c) for c in right_of_edge if _is_name(c.header)]
        self._rows = dict(self._down)  # each entrant's position among the rows
        self._columns = dict(self._across)

    @property
    def is_square(self) -> bool:
        """Whether the table has the same names down its side and along its top, as one of wins has.

        Two thirds of them must be on both edges, and at least two. Where a name meets itself, the
        cell must be blank, a sign such as -, 0 or a half.
        """
        on_both_edges = self._rows.keys() & self._columns.keys()
        diagonal = []
        for name in on_both_edges:
            column = self._columns[name]
            position = self._rows[name]
            diagonal.append(column.plain[position])
        none_beat_itself = all(
            cell in _NO_GAMES or number_from_text(cell) in (0, 0.5) for cell in diagonal
        )
        longest_edge = max(len(self._down), len(self._columns), _FEWEST_NAMES)
        return none_beat_itself and len(diagonal) * 3 >= longest_edge * 2

    def reading(self, rules: Rules, context: Context, is_csv: bool) -> Reading:
        """Read the table, as one row of games for each two entrants who met.

        Refuse it if the job needs games in order, or under the rules where and cluster column.
        """
        if context.needs_order:
            cause = "this is a square table of wins, which has no order of games."
            cures = [UseJob("fit"), Mend("give each game a row")]
            raise InputError(cause, Code.NO_SHAPE, cures=cures)
        rules.refuse(["where", "cluster column"], "cannot act on a square table of wins")
        self._refuse_names_twice()
        name_of = {key: column.header for key, column in self._across}
        name_of |= {key: self._edge.cells[at] for key, at in self._down}
        counts_losses = self._edge.means("loser")
        games = self._games(name_of, context.roster, is_csv, counts_losses)
        verb = "lost to" if counts_losses else "beat"
        text = f"A cell was read as how often its row {verb} its column, and two halves as a tie."
        problems = [Problem(Code.NOTE, text), *self._doubts(name_of, games)]
        return Reading(games, [], problems, "a square table of wins")

    def _refuse_names_twice(self) -> None:
        """Refuse a name that heads two rows, or two columns."""
        for edge in (self._down, self._across):
            for key, count in Counter(key for key, _ in edge).items():
                if count > 1:
                    cause = f"the square table has {quoted(key)} twice"
                    raise InputError(cause, cures=[Mend("keep one")])

    def _games(
        self, name_of: Mapping[str, str], roster: names.Roster, is_csv: bool, counts_losses: bool
    ) -> Games:
        """Give the games between each two entrants, and refuse a table that has none.

        `name_of` has each name as written, by its key. With `counts_losses`, a cell is how often
        its row lost to its column.
        """
        sides = {}
        for key, name in name_of.items():
            sides[key] = (roster.number(names.unescaped(name) if is_csv else name),)
        meetings = []
        for one, other in combinations(sides, 2):
            outcome = self._outcome(one, other, counts_losses)
            if outcome:
                row = self._row_numbers[self._rows.get(one, 0)]
                meetings.append(
                    (row, sides[one], sides[other], outcome.score, outcome.count, outcome.record)
                )
        if not meetings:
            cause = "the square table has no wins"
            raise InputError(cause, Code.NO_GAMES, cures=[Mend("fill it in")])
        rows, first, second, scores, counts, records = zip(*meetings, strict=True)
        return Games(roster, rows, first, second, scores, count=counts, record=records)

    def _outcome(self, one: str, other: str, counts_losses: bool) -> Outcome | None:
        """Give how the first entrant fared against the second, or None if they never met.

        Refuse their two cells if those do not add up to a whole number of games.
        """
        ones_count, ones_cell = self._wins_in_cell(one, other)
        others_count, others_cell = self._wins_in_cell(other, one)
        if (ones_count + others_count) % 1:  # a draw puts a half in both cells
            cause = f"the cells {ones_cell} and {others_cell} do not add up to whole games"
            raise InputError(cause, Code.BAD_RESULT, cures=[Mend("correct one")])
        if not ones_count and not others_count:
            return None
        if counts_losses:
            return scored(compared(others_count, ones_count), scoring="each")
        return scored(compared(ones_count, others_count), scoring="each")

    def _wins_in_cell(self, down: str, across: str) -> tuple[float, str]:
        """Give the number in the row of entrant `down` and the column of `across`, and its address.

        Refuse a cell that is not a count in wholes and halves. With no such cell, the number is 0.
        """
        if down not in self._rows or across not in self._columns:
            return 0, "a missing one"
        at = self._rows[down]
        column = self._columns[across]
        text = column.cells[at].strip()
        address = f"{letter(column.index)}{self._row_numbers[at]}"
        count = 0 if plain(text) in _NO_GAMES else points_in(text)
        if count is None or count < 0 or count % 0.5:
            cure: Cure = Mend("in a square table it must be a count of wins, and not a rate")
            if across not in self._rows:
                cure = Suggestion(_IGNORE, when=_IGNORE.when)
            raise InputError(f"cell {address} is {quoted(text)}", Code.BAD_RESULT, cures=[cure])
        return count, address

    def _doubts(self, name_of: Mapping[str, str], games: Games) -> Iterator[Problem]:
        """Warn of a name with a row but no column or the reverse, and if all pairs are level."""
        # A pivot table has no column for the unbeaten, and no row for the winless.
        unbeaten = [name_of[key] for key in self._rows if key not in self._columns]
        winless = [name_of[key] for key in self._columns if key not in self._rows]
        respell = Mend("spell both alike", when="if it has")
        if unbeaten:
            cause = f"{quoted(unbeaten[0])} has no column, so no loss."
            yield Problem(Code.GUESS, cause, cures=[respell])
        if winless:
            cause = f"{quoted(winless[0])} has no row, and so no win."
            yield Problem(Code.GUESS, cause, columns=winless, cures=[respell, _IGNORE])
        if len(games) > 1 and set(games.score) == {DRAW}:
            cause = "Every pair is exactly level, so the table may count games."
            yield Problem(Code.DOUBTFUL_RESULT, cause, cures=[Mend("it must count wins")])


def _is_name(cell: str) -> bool:
    """Say whether the heading of a row or a column names an entrant, and is no total or number."""
    word = plain(cell)
    is_total = TOTAL.fullmatch(word) or word in cells("all")
    return bool(word) and not is_total and not is_number(cell)


def square_in(
    table: Table, rules: Rules, context: Context | None = None
) -> tuple[Table, Square | None]:
    """Look for a square table of wins, which has the same names along its top and its side.

    Give a table to use in place of this one, whose first rows were consumed, and the Square or
    None.
    """
    if rules.grid_columns or rules.columns.keys() & {"player", "winner", "place"}:
        return table, None  # stated columns are not doubted
    rest = iter(table.rows)
    top = list(islice(rest, _TOP_ROWS))
    corner = _corner(top)
    if corner is None:
        return replace(table, rows=chain(top, rest)), None
    top += islice(rest, 2 * MOST_COLUMNS)
    table = replace(table, rows=chain(top, rest))
    header, edge = corner
    start = header + 1
    # Where that row is a game, it lacks the headers that the rules name, and so is refused.
    sample = or_none_if_refused(
        Sample, top[header], top[start:], rules, table.first_row + start, context
    )
    if sample is None:
        return table, None
    square = Square(sample, sample.all[edge])
    return table, square if square.is_square else None


def is_square_table(table: Table, rules: Rules) -> bool:
    """Say whether a table, whose rows can be read again, is a square table of wins."""
    _, square = square_in(table, rules)
    return square is not None


def _corner(top: list[Row]) -> tuple[int, int] | None:
    """Find where a square table starts: its header's row and its column of names, or None.

    The sign is a row that holds, further right, the name with which one of the next two rows
    starts.
    """
    filled = [(at, row) for at, row in enumerate(top) if any(map(str.strip, row))]
    for place, (at, header) in enumerate(filled):
        for _, row in filled[place + 1 : place + 3]:
            edge = next(index for index, cell in enumerate(row) if cell.strip())
            across = map(names.key, header[edge + 1 : MOST_COLUMNS])
            if _is_name(row[edge]) and names.key(row[edge]) in across:
                return at, edge
    return None
