"""A competition's games at a glance: a cross-table, or each player's rounds."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from elo_xl.core.competition.cards import Kind, Outing
from elo_xl.core.competition.points_table import Line
from elo_xl.core.forecast.schedule import Entry
from elo_xl.core.numbers import general
from elo_xl.core.rules import KNOCKOUT, ROUND_ROBIN, SWISS, Rules

MOST_COLUMNS = 40
_MOST_MEETINGS = 20  # of two players, for a cell of a cross-table
OWN_CELL = "×"


class Mark(NamedTuple):
    """One game in a cell of a grid."""

    text: str
    lead: int  # the player's wins less their losses in it


class Grid(NamedTuple):
    """A row of cells for each line of a table. Players go by their lines' numbers, from 1."""

    name: str
    headers: list[str]
    rows: list[list[list[Mark]]]
    about: str


def grid_of(
    lines: Sequence[Line], round_names: Sequence[str], rules: Rules, shows_goals: bool
) -> Grid | None:
    """Give a cross-table if all play all, or else the rounds. Give None if it would be too wide."""
    numbers = {line.entry: number for number, line in enumerate(lines, 1)}
    if rules.system not in (SWISS, KNOCKOUT) and len(lines) <= MOST_COLUMNS:
        crossed = _cross_table(lines, numbers, shows_goals)
        cells = [cell for row in crossed.rows for cell in row]
        # Each player's own cell is filled too.
        most_have_met = 2 * sum(map(bool, cells)) >= len(cells) + len(lines)
        is_legible = max(map(len, cells)) <= _MOST_MEETINGS
        if is_legible and (most_have_met or rules.system == ROUND_ROBIN):
            return crossed
    rounds = sorted({outing.round for line in lines for outing in line.card.outings})
    if len(rounds) > MOST_COLUMNS:
        return None
    rows = [_rounds_of(line, rounds, numbers, shows_goals) for line in lines]
    names = [round_names[number - 1] for number in rounds]
    headers = [f"Round {name}" if name.isdecimal() else name for name in names]
    about = "Each result, and the opponent's number. + and − are games won and lost by forfeit."
    return Grid("Rounds", headers, rows, about)


def _cross_table(lines: Sequence[Line], numbers: Mapping[Entry, int], shows_goals: bool) -> Grid:
    """Give a grid with a column for each opponent."""
    rows = []
    for line in lines:
        cells: dict[Entry, list[Mark]] = {entry: [] for entry in numbers}
        cells[line.entry].append(Mark(OWN_CELL, lead=0))
        for outing in line.card.outings:
            for opponent in cells.keys() & outing.opponents:
                cells[opponent].append(_result_of(outing, shows_goals))
        rows.append(list(cells.values()))
    about = (
        "Each row's results against the player of that number. + and − are games won and lost by "
        "forfeit, and · is a game to come."
    )
    return Grid("Cross-table", [str(number) for number in numbers.values()], rows, about)


def _rounds_of(
    line: Line, rounds: Sequence[int], numbers: Mapping[Entry, int], shows_goals: bool
) -> list[list[Mark]]:
    """Give a player's cell for each of these rounds, as "½ v 4" or "1 bye"."""
    cells: dict[int, list[Mark]] = {number: [] for number in rounds}
    for outing in line.card.outings:
        result = _result_of(outing, shows_goals)
        opponents = "&".join(str(numbers.get(opponent, "?")) for opponent in outing.opponents)
        against = "bye" if outing.kind is Kind.BYE else f"v {opponents or '?'}"
        has_result = any(outing.record)
        text = f"{result.text} {against}" if has_result else against
        cells[outing.round].append(result._replace(text=text))
    return list(cells.values())


def _result_of(outing: Outing, shows_goals: bool) -> Mark:
    """Write a result from its player's side, as "3–1", "½" or "+"."""
    wins, draws, losses = outing.record
    if outing.kind is Kind.TO_COME:
        text = "·"
    elif outing.kind is Kind.FORFEIT and not draws:
        text = "+" if wins > losses else "−"
    elif shows_goals and outing.goals:
        text = "–".join(map(general, outing.goals))
    else:
        text = _in_halves(2 * wins + draws)
    return Mark(text, wins - losses)


def _in_halves(halves: int) -> str:
    """Write a number of half points as 0, ½, 1 or 1½."""
    whole, half = divmod(halves, 2)
    return f"{whole or ''}½" if half else str(whole)
