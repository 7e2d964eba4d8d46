"""The drawing of a bracket, and the page of `simulate` for a cup.

Any page can draw one: give `parts_of` to the macro `bracket` of bracket.html, with bracket.css.
"""

from collections.abc import Mapping
from typing import NamedTuple

from elo_xl.core.competition.bracket import Bracket
from elo_xl.core.competition.bracket_view import GameView
from elo_xl.core.moments import day_of
from elo_xl.core.players.short_names import ShortNames
from elo_xl.output.page.rendering import Page
from elo_xl.output.subjects import Subject

_ROUNDS_ACROSS = 3  # as many as fit a phone
_PLACES = {"first": "Wins cup", "third": "Comes third"}


class Branch(NamedTuple):
    """A game, with the games that feed it to its left."""

    game: GameView
    day: int
    feeders: list["Branch"]
    columns: int  # the rounds that it spans, its own included


class Part(NamedTuple):
    """A piece of a bracket that is narrow enough for a phone, and short enough for a sheet."""

    title: str
    rounds: list[str]  # the name of each column
    branch: Branch


def parts_of(bracket: Bracket, games: Mapping[str, GameView], shown: ShortNames) -> list[Part]:
    """Cut a bracket into parts of up to three rounds, with the first round's parts first.

    Games outside the main draw, such as that for third place, come last. `shown` shortens names.
    """
    has_days = len({day_of(game.moment) for game in games.values()}) > 1  # or they tell nothing

    def branch(number: str, columns: int) -> Branch:
        game = games[number]
        seats = [
            seat._replace(name=shown.in_text(seat.name), likeliest=shown.in_text(seat.likeliest))
            for seat in game.seats
        ]
        feeders = bracket.ties[number].feeders if columns > 1 else []
        branches = [branch(feeder, columns - 1) for feeder in feeders]
        return Branch(
            game._replace(seats=seats), day_of(game.moment) if has_days else 0, branches, columns
        )

    by_steps = _top_to_bottom(bracket)
    parts = []
    for earliest in range(bracket.rounds - 1, -1, -_ROUNDS_ACROSS):
        latest = max(0, earliest - _ROUNDS_ACROSS + 1)
        rounds = [bracket.round_name(steps) for steps in range(earliest, latest - 1, -1)]
        for position, number in enumerate(by_steps[latest], 1):
            title = _title(rounds, position, len(by_steps[latest]), bracket.rounds)
            parts.append(Part(title, rounds, branch(number, len(rounds))))
    for number, game in games.items():
        if number not in bracket.steps_to_final:
            parts.append(Part(game.stage, [], branch(number, 1)))
    return parts


def _top_to_bottom(bracket: Bracket) -> list[list[str]]:
    """Give the numbers of each round's games as they are drawn, from the final back."""
    rounds = [[bracket.final]]
    for _ in range(bracket.rounds - 1):
        rounds.append([feeder for later in rounds[-1] for feeder in bracket.ties[later].feeders])
    return rounds


def _title(rounds: list[str], position: int, count: int, all_rounds: int) -> str:
    """Name the part at this `position`, from 1, among the `count` that have these rounds."""
    if len(rounds) == all_rounds:
        return "The bracket"
    if count == 1:
        return rounds[0] if len(rounds) == 1 else f"{rounds[0]} to {rounds[-1].lower()}"
    return f"Section {position} of {count}"


def _column_title(field: str) -> str:
    """Say what a column of the odds is the chance of, as "Reaches semi" for semi_final."""
    if field in _PLACES:
        return _PLACES[field]
    stage = field.removesuffix("_final").replace("_", " ")
    return f"Reaches {stage}"


def cup_page(result: Subject, bracket: Bracket, games: Mapping[str, GameView], scope: str) -> Page:
    """Give the web page of a simulated cup: each side's chance of each round, and the bracket."""
    shown = result.sharing.shown
    _, _, *fields = result.table.fields
    context = {
        "scope": shown.in_text(scope),
        "titles": [_column_title(field) for field in fields],
        "lines": [(shown.in_text(str(name)), odds) for name, _, *odds in result.table.rows],
        "parts": parts_of(bracket, games, shown),
        "rules": result.rules,
    }
    return Page("cup", context)
