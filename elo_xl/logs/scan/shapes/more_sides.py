"""Read a row that holds two sides, or more than two with their places."""

from collections.abc import Sequence
from itertools import chain
from typing import Any

from elo_xl.core.cures import Mend
from elo_xl.core.games import MOST_SIDES
from elo_xl.core.players import names
from elo_xl.core.problems import Code, InputError
from elo_xl.core.rules import Rules
from elo_xl.logs.layout.two_sides import TwoSides
from elo_xl.logs.scan.batch import Batch
from elo_xl.logs.scan.players import Players
from elo_xl.logs.scan.rows import Found
from elo_xl.logs.scan.shapes.two_sides import TwoSidesReader
from elo_xl.values.results import Outcome


class MoreSidesReader(TwoSidesReader):
    """Reads games of two sides as usual, and each row that names further sides by itself."""

    def __init__(self, shape: TwoSides, rules: Rules, players: Players) -> None:
        super().__init__(shape, rules, players)
        self.fields = ["first", "second", "others", "places", *self.outcome_fields]
        self._further = [column.index for column in shape.further]
        assert shape.read_places
        self._read_places = shape.read_places

    def read_plain(self, batch: Batch) -> tuple[list[Sequence[Any]], set[int]]:
        """Read a batch into columns, and give the positions of the larger games among the odd."""
        [first, second, *outcomes], odd = super().read_plain(batch)
        for column in self._further:
            odd.update(at for at, cell in enumerate(batch.columns[column]) if cell)
        none_each = [()] * batch.size
        return [first, second, none_each, none_each, *outcomes], odd

    def read(self, cells: list[str], has_placeholder: bool) -> Found:
        """Read a row as a game of any number of sides, or say why it is not rated, or refuse it."""
        further = [[cells[at]] for at in self._further if names.tidy(cells[at])]
        if further:
            return self._read_larger_game(cells, further)
        found = super().read(cells, has_placeholder)
        if not found.values:
            return found
        first, second, *outcome = found.values
        return found._replace(values=[first, second, (), (), *outcome])

    def _read_larger_game(self, cells: list[str], further: list[list[str]]) -> Found:
        """Read a row whose `further` sides, each as its cell of names, make three or more."""
        teams = [[cells[seat.index] for seat in seats] for seats in self._shape.teams] + further
        written = [self._names_in(team) for team in teams]
        lacks_a_side = not all(side[0] for side in written)
        if lacks_a_side or names.BYE in map(str.lower, chain(*written)):
            cause = "a game of three or more sides has a blank or BYE for one of them"
            cures = [Mend("type the name"), Mend("move the other sides to the left")]
            raise InputError(cause, Code.NO_NAME, cures=cures)
        if len(teams) > MOST_SIDES:
            cause = f"the game has {len(teams)} sides, and the limit is {MOST_SIDES}"
            raise InputError(cause, cures=[Mend("divide it")])
        [result_column] = self._result_columns
        places = self._read_places(cells[result_column], len(teams))
        if isinstance(places, Outcome):
            return Found(unrated=places.unrated, written=written)
        return Found(self.finished([self.players.side(team) for team in teams], places))
