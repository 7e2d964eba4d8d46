"""Read a row that holds one player of a game. Such rows are gathered into games later."""

from collections.abc import Sequence
from typing import Any

from elo_xl.cells.table import refuse_broken
from elo_xl.core.cures import Mend
from elo_xl.core.model import LOSS
from elo_xl.core.players import names
from elo_xl.core.problems import InputError, quoted
from elo_xl.core.rules import Rules
from elo_xl.logs.layout.row_per_player import RowPerPlayer
from elo_xl.logs.scan.batch import Batch, Fact, Memo
from elo_xl.logs.scan.players import Players
from elo_xl.logs.scan.rows import PLACEHOLDER, Found, RowReader, lacking_names
from elo_xl.values import marks
from elo_xl.values.column import Column
from elo_xl.values.results import MEANINGS


class PlayerRowReader(RowReader):
    """Reads a player's side, mark and team from each row, and keeps the cell of the result."""

    def __init__(self, shape: RowPerPlayer, rules: Rules, players: Players) -> None:
        super().__init__(rules, players)
        self._shape = shape
        self._read_as_stated = marks.reader_under_rules(shape.read_mark, rules)
        self._team_columns = [column.index for column in shape.team]  # one at most
        self.fields = ["side", "mark", "team", "result cell"]
        # For each of those fields, what reads it and from which columns.
        self._sources = [
            (players.sides, [seat.index for seat in shape.seats]),
            (Memo(self._mark), [shape.mark.index]),
            (Memo(_label_key), self._team_columns),
            (Memo(names.tidy), [shape.mark.index]),
        ]
        if shape.word_column and shape.mark.is_ticks:
            self.blank_beside_a_mark = [-LOSS]
        self.labels = {f"label {column.index}": _game_label(column) for column in shape.game}
        labels_fill_down = any(label.fills_down for label in self.labels.values())
        self._needs_a_label = bool(shape.game) and not labels_fill_down

    def read_plain(self, batch: Batch) -> tuple[list[Sequence[Any]], set[int]]:
        """Read a batch into columns of players, results, teams and the results as typed.

        Give also the positions of the rows that have something odd, which `read` must take one by
        one.
        """
        columns = []
        odd: set[int] = set()
        for memo, indices in self._sources:
            [values] = memo.of(batch.cells(indices))
            columns.append(values)
            odd.update(memo.gaps(values))
        return columns, odd

    def read(self, cells: list[str], has_placeholder: bool) -> Found:
        """Read a row's player, result as a number, team, and result as it was typed.

        Or give the reason why it is not rated. Refuse a row that lacks its name or its game.
        """
        [seat] = self._shape.seats
        name = names.tidy(cells[seat.index])
        result_cell = cells[self._shape.mark.index]
        if name.lower() in ("", names.BYE):
            return Found(unrated=lacking_names([name], [result_cell]))
        game_columns = self._shape.game
        if self._needs_a_label and not any(
            _label_key(cells[column.index]) for column in game_columns
        ):
            cure = Mend(f"say which game {quoted(name)} played in")
            raise InputError(f"{game_columns[0]} is blank", cures=[cure])
        mark = self._mark(result_cell)
        if mark is None:
            return Found(unrated=MEANINGS["skip"].unrated)
        if has_placeholder:
            return Found(unrated=PLACEHOLDER)
        side = self.players.side([cells[seat.index]])
        team_cells = [cells[at] for at in self._team_columns]
        return Found([side, mark, _label_key(*team_cells), names.tidy(result_cell)])

    def _mark(self, cell: str) -> marks.Mark | None:
        """Read a result as a number (lower is better), or as a text that says why there is none.

        Give None if the rule results leaves this player out of the game.
        """
        mark = self._read_as_stated(cell)
        if marks.is_left_out(mark, cell) and not self._shape.word_column:
            return None
        return mark


def _label_key(cell: str = "") -> str:
    """Give a team's or a game's cell in the form in which it is compared. Refuse an error."""
    refuse_broken(cell)
    return names.key(cell)


def _game_label(column: Column) -> Fact:
    """Give what reads, in every row, a column that says which game the row belongs to."""
    # As merged cells are saved, a game's number may stand only in its first row.
    is_mostly_blank = column.cells.count("") * 2 >= len(column.cells)
    return Fact([column.index], lambda cell: _label_key(cell) or None, fills_down=is_mostly_blank)
