"""Rounds that a player's games were not rated in the order of."""

import re
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from elo_xl.cells import vocabulary
from elo_xl.core.cures import Mend, SetRule
from elo_xl.core.players import names
from elo_xl.core.problems import Code, Problem, quoted
from elo_xl.logs.checks.case import Case, warning
from elo_xl.logs.checks.sequences import occasions
from elo_xl.values.column import Column

_ROUND = re.compile(r"(?:[^\W\d]+\.? ?(?:of )?)?(\d{1,4})(?:\.\d*)?(?: ?[^\W\d]+)?")
_MOST_EVENT_COLUMNS = 5


class _Game(NamedTuple):
    occasion: Hashable
    round: str
    players: list[str]


class _OutOfTurn(NamedTuple):
    """A player who was rated in a later round before an earlier one."""

    player: str
    rated_first: str
    rated_next: str


def out_of_order(case: Case) -> Iterator[Problem]:
    """Warn of the first player whose rounds were rated out of order."""
    headed = [column for column in case.unused if column.is_about(["round", "stage"], "number")]
    if case.rules.order == "file" or not headed:
        return
    column = min(headed, key=lambda column: column.has_word_for("stage"))  # a Round before a Stage
    found = _out_of_turn(case, column)
    if found:
        player, rated_first, rated_next = found[0]
        cause = (
            f"The rounds in {column} are out of order: {quoted(player)} was rated in "
            f"{quoted(rated_first)} before {quoted(rated_next)}."
        )
        cures = [
            Mend("sort the games into the order of play"),
            SetRule("order", "file", when="if they are in it"),
        ]
        yield warning(Code.BACKWARDS, [column], cause, cures)


def _out_of_turn(case: Case, column: Column) -> list[_OutOfTurn]:
    """Find the players who were rated in a later round of `column` before an earlier one.

    Only games of one date and event are compared, since dates outrank rounds. Only the order of
    each player's own games changes a rating.
    """
    position = _order_of_rounds(column)
    rounds_by_occasion: dict[Hashable, dict[str, list[str]]] = {}
    found: list[_OutOfTurn] = []
    for game in _sampled_games(case, column):
        if game.round not in position:
            continue
        rounds_of = rounds_by_occasion.setdefault(game.occasion, {})
        returning = [player for player in game.players if player in rounds_of]
        going_back = [
            player for player in returning if position[rounds_of[player][-1]] > position[game.round]
        ]
        if any(game.round in rounds_of[player] for player in going_back):
            # Nobody plays a round twice, so the next tournament begins.
            rounds_of.clear()
            found = [slip for slip in found if slip.rated_next != game.round]
        else:
            for player in going_back:
                found.append(_OutOfTurn(player, rounds_of[player][-1], game.round))
        for player in game.players:
            rounds_of.setdefault(player, []).append(game.round)
    return found


def _sampled_games(case: Case, rounds: Column) -> list[_Game]:
    """Give the date and event, round and players of the first rows, in the order of rating."""
    events = [
        column
        for column in case.sample.columns
        if column is not rounds and column.has_word_for("event", "stage", "year")
    ]
    games = []
    for at, occasion in enumerate(occasions(case, *events[:_MOST_EVENT_COLUMNS])):
        seated = [seat.cells[at] for seat in case.seats]
        players = [name for name in seated if names.key(name) not in ("", names.BYE)]
        games.append(_Game(occasion, rounds.cells[at], players))
    return games[::-1] if case.rules.order == "reverse" else games


def _order_of_rounds(column: Column) -> dict[str, int]:
    """Give each round that is understood a number, which is higher for a later round.

    A knockout counts down, through the last 32 and 16 to the final.
    """
    stages = vocabulary.numbers("stage")
    players_left: dict[str, int] = {}  # in a knockout's round
    numbers: dict[str, int] = {}
    for cell in set(column.cells):
        key = vocabulary.plain(cell)
        if key in stages:
            players_left[cell] = 2 ** stages[key]
        match = _ROUND.fullmatch(cell.strip())
        if match:
            numbers[cell] = int(match[1])
    powers_of_two = {cell: number for cell, number in numbers.items() if number.bit_count() == 1}
    numbers_halve = powers_of_two == numbers and max(numbers.values(), default=0) >= 4
    if not players_left and not numbers_halve:
        return numbers
    players_left |= {cell: number for cell, number in powers_of_two.items() if number >= 8}
    return {cell: -size for cell, size in players_left.items()}
