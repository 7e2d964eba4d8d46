"""A log whose columns are known, so that nothing is guessed. A live league's Games is one."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace

from elo_xl.cells.table import Row, Table
from elo_xl.core.cures import ChangeRule
from elo_xl.core.problems import InputError, quoted
from elo_xl.core.progress import SILENT
from elo_xl.core.rules import RULES, Rules
from elo_xl.logs.assembly import read_rows
from elo_xl.logs.context import Context
from elo_xl.logs.guess.sample import Sample
from elo_xl.logs.guess.schedule import find_numbering, find_schedule
from elo_xl.logs.layout.evidence import Evidence
from elo_xl.logs.layout.idle_rules import refuse_idle_in, without_waiting_rules
from elo_xl.logs.layout.layout import Layout
from elo_xl.logs.layout.two_sides import ReadPlaces, TwoSides
from elo_xl.logs.reading import Reading
from elo_xl.logs.selection.filters import Where
from elo_xl.values.column import Column
from elo_xl.values.headed_columns import HeadedColumns
from elo_xl.values.header import WINNER_AND_LOSER
from elo_xl.values.results import Outcome


@dataclass(frozen=True, kw_only=True)
class FixedColumns:
    """Where a row has its date and its sides, counted from 0, and how it tells its result."""

    date: int
    seats: Sequence[int]  # the player and the opponent, and then any partners
    further_sides: Sequence[int]  # a column for each side after the second
    facts: Mapping[str, int]  # by role, as "k" or "season"
    winner_first: bool
    result_in: Callable[[Row], str]  # gives a row's result as one text
    read_result: Callable[[str], Outcome]
    read_places: ReadPlaces
    result_header: str
    result_label: str  # for the line that says which columns were used
    may_hold_points: bool
    passes_over_headers: bool  # among the games; otherwise such a row is a bad one
    numbers: int | None = None  # the column that orders the rows, and tells nothing else
    # As in a Layout.
    turns: Mapping[int, int] = field(default_factory=dict)
    undated_rows: Collection[int] = ()


def read_fixed_log(table: Table, fixed: FixedColumns, rules: Rules, context: Context) -> Reading:
    """Read the games of a table whose columns are known, such as a league's sheet Games.

    Its first row must be its header, and its rows all of one length. `fixed` says where the date,
    the names and the result are. Refuse bad rows, and rules that cannot act on this table.
    """
    where = Where(table, rules, context)
    numbered = enumerate(where.rows, table.first_row)
    typed = [where.hidden.get(number, row) for number, row in numbered]
    # Without its header, the column of numbers cannot be taken for that of "Winner of game 3".
    header = ["" if at == fixed.numbers else title for at, title in enumerate(typed[0])]
    moved = _MovedColumns(header, fixed)
    facts = {} if "date" in rules.columns else {"date": moved.date}
    facts |= {
        role: moved.add(column)
        for role, column in _group_and_cluster_columns(header, rules).items()
    }
    for role, at in fixed.facts.items():
        if role != "period" or rules.period == "column":  # the engine would follow it anyway
            facts[role] = moved.add(Column(at, header[at], cells=[]))
    further = [moved.add(Column(at, header[at], cells=[])) for at in fixed.further_sides]
    schedule = {
        role: [moved.add(column) for column in columns]
        for role, columns in _schedule_in(header, rules, context).items()
    }
    if "season" in facts:
        schedule.pop("season", None)  # the column that is named beats one that is headed so
    numbering = {
        role: [moved.add(column) for column in columns]
        for role, columns in _numbering_in(header, fixed).items()
    }
    rows = [moved.cells_of(row) for row in typed]
    layout = Layout(
        _shape(fixed, moved, further, rows),
        facts,
        rules=rules.only(RULES.keys() - {f"{role} column" for role in rules.columns}),
        context=context,
        titles=rows[0] if fixed.passes_over_headers else [],
        start=1,
        width=len(rows[0]),
        first_row=table.first_row,
        is_fixed=True,
        turns=fixed.turns,
        undated_rows=fixed.undated_rows,
        schedule=schedule,
        numbering=numbering,
    )
    # A row that the rule where leaves out is blanked again, and its moved cells are kept aside.
    for number in where.hidden:
        position = number - table.first_row
        where.hidden[number] = rows[position]
        rows[position] = []
    layout = without_waiting_rules(layout)
    refuse_idle_in(layout)
    return read_rows(replace(table, rows=rows), layout, where, SILENT)


class _MovedColumns:
    """The columns that are read, in an order of our own: date, names, result and any others.

    The rest are dropped, so that a row which has only a note in it is a blank row.
    """

    def __init__(self, header: Row, fixed: FixedColumns) -> None:
        self._header = header
        self._result_in = fixed.result_in
        self._before_result = [fixed.date, *fixed.seats]
        self._after_result: list[int] = []
        self.result_index = len(self._before_result)
        self.date, *self.seats = [
            Column(index, header[at], cells=[]) for index, at in enumerate(self._before_result)
        ]

    def add(self, column: Column) -> Column:
        """Keep one more of the table's columns, and give it at its new place."""
        self._after_result.append(column.index)
        return Column(
            self.result_index + len(self._after_result), self._header[column.index], cells=[]
        )

    def cells_of(self, row: Row) -> Row:
        """Give the cells of a row that are read: date, names, result and then any others."""
        if not row:
            return row
        before = [row[at] for at in self._before_result]
        after = [row[at] for at in self._after_result]
        return [*before, self._result_in(row), *after]


def _group_and_cluster_columns(header: Row, rules: Rules) -> dict[str, Column]:
    """Find the columns that the rules by and cluster column name, as "group" and "cluster".

    Refuse a cluster column that the header lacks.
    """
    columns = HeadedColumns(header)
    found = {}
    groups = columns.find(rules.by) if rules.by else []
    if groups:
        found["group"] = groups[0]
    title = rules.cluster_column
    if title and title.lower() != "none":
        clusters = columns.find(title)
        if not clusters:
            cause = f"Games has no column {quoted(title)}"
            raise InputError(cause, cures=[ChangeRule("correct", "cluster column")])
        found["cluster"] = clusters[0]
    return found


def _schedule_in(header: Row, rules: Rules, context: Context) -> dict[str, list[Column]]:
    """Find the columns of season, competition, round and number, which go by their headers."""
    return find_schedule(Sample(header, [], rules.only(["competition"]), context=context), ())


def _numbering_in(header: Row, fixed: FixedColumns) -> dict[str, list[Column]]:
    """Find the columns by which "Winner of game 3" names a game."""
    numbering = find_numbering(Sample(header, []), ())
    if numbering and "season" in fixed.facts:
        at = fixed.facts["season"]
        numbering["season"] = [Column(at, header[at], cells=[])]
    return numbering


def _shape(
    fixed: FixedColumns, moved: _MovedColumns, further: Sequence[Column], rows: Sequence[Row]
) -> TwoSides:
    """Describe which columns of the rearranged `rows` hold the sides and the result.

    `further` are those of any sides after the second.
    The results' cells are included only if they may be points, since they show whether they are.
    """
    cells = []
    if fixed.may_hold_points:
        cells = [row[moved.result_index] if row else "" for row in rows[1:]]
    column = Column(moved.result_index, fixed.result_header, cells)
    evidence = Evidence("result", (column,), fixed.read_result, fixed.result_label, word=column)
    teams = moved.seats[0::2], moved.seats[1::2]  # the two sides' columns of names alternate
    markers = WINNER_AND_LOSER if fixed.winner_first else None
    return TwoSides(teams, markers, [evidence], further=further, read_places=fixed.read_places)
