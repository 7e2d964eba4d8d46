"""A round: who sits out, who plays whom, and who has the first seat, decided in that order."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import chain, product
from typing import Annotated, NamedTuple

from elo_xl.core import model
from elo_xl.core.evening import matching
from elo_xl.core.evening.attendance import Attendance
from elo_xl.core.games import Games, Side
from elo_xl.core.players import names
from elo_xl.core.problems import InputError
from elo_xl.core.rules import Rules
from elo_xl.core.rules.rule import named
from elo_xl.core.tables.columns import (
    Format,
    Note,
    Rating,
    RatingOrNone,
    Text,
    TextOrNone,
    WholeOrNone,
)


class Pairing(NamedTuple):
    board: WholeOrNone
    player: Text
    opponent: Text
    partner: TextOrNone
    opponent_partner: TextOrNone
    player_rating: Rating
    opponent_rating: RatingOrNone
    expected: Annotated[float | None, Format.EXPECTED]
    note: Note


class Past:
    """`byes` has, by player, how many games were rated before each of theirs."""

    def __init__(
        self, games: Games, byes: Mapping[int, list[int]], rules: Rules, has_seats: bool = True
    ) -> None:
        self.since_bye, self.lead_in_seats = Counter[int](), Counter[int]()
        self.byes = Counter({player: len(own) for player, own in byes.items()})
        self.last_seat: dict[int, int] = {}
        # Lately: as opponents or, for doubles, as partners.
        self._met: defaultdict[int, list[Side]] = defaultdict(list)
        later = Counter[int]()
        others, counts = games.others or [()] * len(games), games.count or [1] * len(games)
        for at in reversed(range(len(games))):
            sides = games.first[at], games.second[at], *others[at]
            for seat, side in enumerate(sides):
                for player in side:
                    if later[player] < rules.rematch_games:
                        self._met[player] += (s for s in sides if (s is side) == rules.doubles)
                    later[player] += counts[at]
                    self.since_bye[player] += counts[at] * (at >= byes.get(player, [0])[-1])
                    if has_seats and len(sides) == 2:
                        self.lead_in_seats[player] += -1 if seat else 1
                        self.last_seat.setdefault(player, -1 if seat else 1)

    def repeats(self, players: Sequence[int]) -> set[tuple[int, int]]:
        """By their places among these, the earlier first."""
        place = {player: at for at, player in enumerate(players)}
        met = ((place[p], place[o]) for p in players for o in chain(*self._met[p]) if o in place)
        return {(min(two), max(two)) for two in met}


def pairings(here: Attendance, past: Past, rules: Rules) -> list[Pairing]:
    seats = 4 if rules.doubles else 2
    if len(here.players) < seats:
        cause = f"doubles take four players, and only {len(here.players)} are present"
        raise InputError(f"{cause}; name more in {named('present')}", rule="present")

    def turn(player: int) -> tuple[int, int, float]:
        # Those who sat out together are level, and the weakest of them would always be next.
        byes = past.byes[player] * rules.doubles
        return -past.since_bye[player], byes, here.ratings[player]

    due = sorted(here.players, key=turn)
    resting = due[: len(due) % seats]
    playing = [player for player in here.players if player not in resting]
    repeats = past.repeats(playing)
    match = matching.foursomes if rules.doubles else matching.pairs
    boards = match([here.ratings[player] for player in playing], repeats)
    boards.sort(key=lambda board: -sum(here.ratings[playing[at]] for at in chain(*board)))
    rows = []
    for number, board in enumerate(boards, 1):
        is_repeat = not repeats.isdisjoint(board if rules.doubles else product(*board))
        sides = ([playing[at] for at in side] for side in board)
        first, second = sorted(sides, key=lambda side: _claim_to_first_seat(side, past))
        rows.append(_board(number, first, second, is_repeat, here, rules))
    return rows + [_bye(player, here) for player in resting]


def _claim_to_first_seat(side: list[int], past: Past) -> tuple[int, int]:
    """Between equals it goes to whoever last had the second, and then to the stronger."""
    return sum(past.lead_in_seats[p] for p in side), sum(past.last_seat.get(p, 0) for p in side)


def _board(
    number: int,
    first: list[int],
    second: list[int],
    is_repeat: bool,
    here: Attendance,
    rules: Rules,
) -> Pairing:
    own, other = (model.side_rating([here.ratings[p] for p in side]) for side in (first, second))
    partners = [here.names[side[1]] if side[1:] else None for side in (first, second)]
    notes = ["rematch of partners" if rules.doubles else "rematch"] * is_repeat
    return Pairing(
        number,
        here.names[first[0]],
        here.names[second[0]],
        partners[0],
        partners[1],
        own,
        other,
        model.expectation(rules.lead(own, other, neutral=False)),
        "; ".join([*notes, *_newcomers([*first, *second], here)]),
    )


def _bye(player: int, here: Attendance) -> Pairing:
    name, rating = here.names[player], here.ratings[player]
    note = "; ".join(["sits out", *_newcomers([player], here)])
    return Pairing(None, name, names.BYE.upper(), None, None, rating, None, None, note)


def _newcomers(players: list[int], here: Attendance) -> list[str]:
    new = [here.names[player] for player in players if player in here.newcomers]
    return [f"newcomer: {', '.join(new)}"] if new else []
