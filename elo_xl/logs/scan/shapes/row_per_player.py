"""Read a row that holds one player of a game. Such rows are gathered into games later."""

from collections.abc import Sequence
from typing import Any

from elo_xl.cells.table import refuse_broken
from elo_xl.core.model import LOSS
from elo_xl.core.players import names
from elo_xl.core.problems import InputError, quoted
from elo_xl.core.rules import Rules
from elo_xl.logs.layout.row_per_player import RowPerPlayer
from elo_xl.logs.scan.batch import Batch, Fact, Memo
from elo_xl.logs.scan.players import Players
from elo_xl.logs.scan.rows import PLACEHOLDER, Found, RowReader, lacking_names
from elo_xl.values import marks
from elo_xl.values.results import MEANINGS


def _label(cell: str = "") -> str:
    refuse_broken(cell)
    return names.key(cell)


class PlayerRowReader(RowReader):
    def __init__(self, shape: RowPerPlayer, rules: Rules, players: Players) -> None:
        super().__init__(rules, players)
        self._shape, self.fields = shape, ["side", "mark", "team", "told"]
        self._columns = [
            [c.index for c in each]
            for each in (shape.seats, [shape.mark], shape.team, [shape.mark])
        ]
        self._as_stated = marks.as_stated(shape.read_mark, rules)
        self._memos = [players.sides, Memo(self._mark), Memo(_label), Memo(names.tidy)]
        if shape.word_column and shape.mark.is_ticks:
            self.blank_beside_a_mark = [-LOSS]
        # As merged cells are saved, a game's number may stand only in its first row.
        self._fill_down = [column.cells.count("") * 2 >= len(column.cells) for column in shape.game]
        self.labels = {
            f"label {column.index}": Fact([column.index], lambda cell: _label(cell) or None, fills)
            for column, fills in zip(shape.game, self._fill_down, strict=True)
        }

    def _mark(self, cell: str) -> marks.Mark | None:
        mark = self._as_stated(cell)
        return None if marks.is_left_out(mark, cell) and not self._shape.word_column else mark

    def read_plain(self, batch: Batch) -> tuple[list[Sequence[Any]], set[int]]:
        found = [m.of(batch.cells(at))[0] for m, at in zip(self._memos, self._columns, strict=True)]
        return found, set[int]().union(*map(Memo.gaps, self._memos, found))

    def read(self, cells: list[str], has_placeholder: bool) -> Found:
        [cell], told, team, _ = ([cells[at] for at in each] for each in self._columns)
        if (name := names.tidy(cell)).lower() in ("", names.BYE):
            return Found(unrated=lacking_names([name], told))
        game = self._shape.game
        if game and not any(self._fill_down) and not any(_label(cells[c.index]) for c in game):
            raise InputError(f"{game[0]} is blank; say which game {quoted(name)} played in")
        if (mark := self._mark(*told)) is None:
            return Found(unrated=MEANINGS["skip"].unrated)
        if has_placeholder:
            return Found(unrated=PLACEHOLDER)
        return Found([self.players.side([cell]), mark, _label(*team), names.tidy(*told)])
