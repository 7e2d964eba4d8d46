"""What the reading of a log takes from the run that it is part of."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from elo_xl.core.players.names import Roster
from elo_xl.core.problems import Problem

if TYPE_CHECKING:
    from elo_xl.core.competition.placeholders import NumberedGame


class OtherGame(NamedTuple):
    """A game of another log, which a side such as "Winner of game 3" may name."""

    game: "NumberedGame"
    competition: str | None
    season: int
    day: int


@dataclass(frozen=True)
class Context:
    """What a job asks of the reader, and what several logs share."""

    roster: Roster = field(default_factory=Roster)
    labels: dict[str, int] = field(default_factory=dict)  # numbers for seasons and periods
    needs_order: bool = True  # a fit does not
    reads_schedule: bool = False  # each game's season, competition, round and number
    most_sides: int = 0  # in any cell that lists a finishing order, if all rows were counted
    is_one_of_several: bool = False
    is_of_fixtures: bool = False  # such a log may lack whatever the rules ask of the others
    # The rules that a league keeps. Where one cannot act yet, it is passed over and not refused.
    stored_rules: Collection[str] = ()
    # The names that make a row a bad one, each with what is wrong.
    refused_names: Mapping[str, Problem] = field(default_factory=dict)
    other_games: Sequence[OtherGame] = ()  # once the other logs have been read
    awaits_other_logs: bool = False  # so a placeholder that cannot be followed is no fault yet
