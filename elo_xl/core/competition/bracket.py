"""The games of a knockout as a tree: which feeds which, the final, and the round of each."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from elo_xl.core.competition.placeholders import (
    Ending,
    NumberedGame,
    Placeholder,
    Slot,
    feeders_first,
    is_bye,
    refuse_if_undecided,
    resolved,
    side_key,
    winner_of,
)
from elo_xl.core.cures import ChangeRule, Mend
from elo_xl.core.moments import UNDATED
from elo_xl.core.players import names
from elo_xl.core.problems import InputError, first_few, or_none_if_refused, quoted

MOST_ENTRANTS = 1_024
MOST_ROUNDS = 20
UNNUMBERED = "in "  # with its place, this stands for the number of a row that has none
_LAST_ROUNDS = ("Final", "Semi-final", "Quarter-final")


class Tie(NamedTuple):
    """A game of two sides in a bracket, and where each of them comes from."""

    game: NumberedGame  # with the names that are known
    sources: Sequence[Placeholder | None] = (None, None)  # None for a side that starts here
    moment: int = UNDATED
    neutral: bool = False
    was_drawn: bool = False  # before a replay or an award settled it

    @property
    def number(self) -> str:
        return self.game.number

    @property
    def winner(self) -> int | None:
        """0 if the first side goes on, 1 if the second does, and None if it is still to play."""
        return winner_of(self.game)

    @property
    def feeders(self) -> list[str]:
        """The numbers of the games whose winners or losers play in it."""
        return [source.number for source in self.sources if source]


@dataclass(frozen=True)
class Bracket:
    """A knockout. Its main draw leads to the final, and any other games are among its losers."""

    ties: Mapping[str, Tie]  # by their numbers, each after those that feed it
    final: str
    steps_to_final: Mapping[str, int]  # for each game of the main draw; 1 is a semi-final

    @cached_property
    def rounds(self) -> int:
        return 1 + max(self.steps_to_final.values())

    def round_name(self, steps_to_final: int) -> str:
        """Name the round that is so many before the final, as "Semi-final" or "Round 2"."""
        if steps_to_final < len(_LAST_ROUNDS):
            return _LAST_ROUNDS[steps_to_final]
        return f"Round {self.rounds - steps_to_final}"

    def stage_of(self, tie: Tie) -> str:
        """Name a game's round, or say that it is outside the main draw."""
        if tie.number in self.steps_to_final:
            return self.round_name(self.steps_to_final[tie.number])
        return "Third place" if tie.number == self.third_place else "Other game"

    @cached_property
    def third_place(self) -> str | None:
        """The number of the game between the losers of the semi-finals, if there is one."""
        losers = {Placeholder(number, is_winner=False) for number in self.ties[self.final].feeders}
        return next((number for number, tie in self.ties.items() if {*tie.sources} == losers), None)

    @cached_property
    def entrants(self) -> list[tuple[list[str], Tie]]:
        """Each side's names, with the game in which it starts."""
        found = []
        for tie in self.ties.values():
            for side, source in zip(tie.game.sides, tie.sources, strict=True):
                if not source and not isinstance(side, Placeholder) and not is_bye(side):
                    found.append((side, tie))
        return found

    def without_results_of(self, numbers: Iterable[str]) -> "Bracket":
        """Give the bracket as it stood before these games were played."""
        reopened = set(numbers)
        games = []
        for tie in self.ties.values():
            game = _with_sources_for_sides(tie)
            games.append(game._replace(ending=Ending.OPEN) if tie.number in reopened else game)
        ties = {game.number: self.ties[game.number]._replace(game=game) for game in resolved(games)}
        return Bracket(ties, self.final, self.steps_to_final)


def bracket_of(ties: Sequence[Tie], around: Iterable[str]) -> Bracket:
    """Give the bracket that has the games with the numbers `around`, or refuse them as none.

    `ties` are a competition's games, in the order of play and with a number each. Where a name was
    written in place of "Winner of game 3", the earlier game is found by that name, provided that
    all such games make one knockout. Those of a league or a group stage do not, and are left out.
    """
    starts = list(around)
    by_names = or_none_if_refused(_linked_by_names, ties)
    bracket = by_names and or_none_if_refused(_bracket_around, by_names, starts)
    bracket = bracket or _bracket_around(ties, starts)
    _refuse_too_large(bracket)
    return bracket


def _linked_by_names(ties: Sequence[Tie]) -> list[Tie]:
    """Give each named side the game that it last played for a source. Refuse one with no winner."""
    last_games: dict[Hashable, tuple[Tie, int]] = {}  # by side, with its seat
    linked = []
    for tie in ties:
        sources = list(tie.sources)
        for seat, side in enumerate(tie.game.sides):
            if isinstance(side, Placeholder) or is_bye(side):
                continue
            earlier, earlier_seat = last_games.get(side_key(side), (None, 0))
            last_games[side_key(side)] = tie, seat
            if not earlier or sources[seat]:
                continue
            if earlier.winner is None:
                raise InputError(f"game {earlier.number} has no winner")
            sources[seat] = Placeholder(earlier.number, earlier.winner == earlier_seat)
        linked.append(tie._replace(sources=sources))
    return linked


def _bracket_around(ties: Sequence[Tie], starts: Sequence[str]) -> Bracket:
    """Make a bracket of the games that are joined to those numbered `starts`, or refuse them."""
    joined = _joined_to(ties, starts)
    _refuse_sources_used_twice(joined)
    games = [_with_sources_for_sides(tie) for tie in joined]
    in_order = {joined[at].number: joined[at] for at in feeders_first(games)}
    if len(in_order) < len(joined):
        raise InputError("the games wait for each other in a circle")
    final = _final_of(in_order)

    steps_to_final = {final: 0}
    for tie in reversed(in_order.values()):
        if tie.number not in steps_to_final:
            continue
        if tie.winner is None:
            refuse_if_undecided(tie.game)
        steps_to_final |= dict.fromkeys(tie.feeders, steps_to_final[tie.number] + 1)
    bracket = Bracket(in_order, final, steps_to_final)
    _refuse_entered_twice(bracket)
    return bracket


def _with_sources_for_sides(tie: Tie) -> NumberedGame:
    """Give a tie's game with a placeholder for each side that comes from another game."""
    sides: list[Slot] = []
    for side, source in zip(tie.game.sides, tie.sources, strict=True):
        sides.append(source or side)
    return tie.game._replace(sides=sides)


def _joined_to(ties: Sequence[Tie], starts: Sequence[str]) -> list[Tie]:
    """Give the games numbered `starts`, with all that feed them or are fed by them, however far."""
    neighbours = defaultdict(list)
    for tie in ties:
        for feeder in tie.feeders:
            neighbours[tie.number].append(feeder)
            neighbours[feeder].append(tie.number)
    found = set(starts)
    unexplored = list(starts)
    while unexplored:
        new = set(neighbours[unexplored.pop()]) - found
        found |= new
        unexplored += new
    return [tie for tie in ties if tie.number in found]


def _final_of(ties: Mapping[str, Tie]) -> str:
    """Give the number of the last game, which only unbeaten sides reach. Refuse none, or several.

    Each of the `ties` must come after those that feed it.
    """
    of_unbeaten: dict[str, Tie] = {}
    for number, tie in ties.items():
        sources = [source for source in tie.sources if source]
        if all(source.is_winner and source.number in of_unbeaten for source in sources):
            of_unbeaten[number] = tie
    named = {source for tie in ties.values() for source in tie.sources}
    fed = {number for tie in of_unbeaten.values() for number in tie.feeders}
    last = [tie for number, tie in of_unbeaten.items() if number not in fed]
    for tie in last:
        if Placeholder(tie.number) in named:
            cause = (
                f"the winner of game {tie.number}, in {tie.game.place}, meets a side that has "
                "lost, and a simulation follows only a knockout in which losers are out"
            )
            raise InputError(cause, cures=[Mend("correct the later game's sides")])
    if len(last) > 1:
        places = first_few([tie.game.place for tie in last], ", ", most=5)
        cause = f"the bracket has no one final, as no game has the winners of {places}"
        cures = [Mend("add the later games"), ChangeRule("choose one cup with", "competition")]
        raise InputError(cause, cures=cures)
    return last[0].number


def _refuse_sources_used_twice(ties: Iterable[Tie]) -> None:
    """Refuse a bracket in which one game's winner, or its loser, has two places to go."""
    places: dict[Placeholder, str] = {}
    for tie in ties:
        for source in filter(None, tie.sources):
            if source in places:
                cause = f'"{source}" is in {places[source]} and again in {tie.game.place}'
                raise InputError(cause, cures=[Mend("correct one of the numbers")])
            places[source] = tie.game.place


def _refuse_entered_twice(bracket: Bracket) -> None:
    """Refuse a bracket in which a player starts in two places."""
    places: dict[str, str] = {}
    for side, tie in bracket.entrants:
        for key, name in {names.key(name): name for name in side}.items():
            if key in places:
                cause = (
                    f"{quoted(name)} enters the bracket in {places[key]} and again in "
                    f"{tie.game.place}"
                )
                cure = Mend('correct the name, or write it as "Winner of game 3"')
                raise InputError(cause, cures=[cure])
            places[key] = tie.game.place


def _refuse_too_large(bracket: Bracket) -> None:
    """Refuse a bracket with more entrants or rounds than its tables and its page can hold."""
    limits = [(len(bracket.entrants), "entrants", MOST_ENTRANTS)]
    limits.append((bracket.rounds, "rounds", MOST_ROUNDS))
    for count, noun, most in limits:
        if count > most:
            cause = f"the bracket has {count:,} {noun}, and the limit is {most:,}"
            raise InputError(
                cause, cures=[Mend("give its first rounds a competition of their own")]
            )
