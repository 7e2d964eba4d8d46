"""The view of a club night: who can be ticked, and the rounds so far."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, product

from elo_xl.cells.vocabulary import plain
from elo_xl.club.changes.players import kept_apart
from elo_xl.club.lines import Line
from elo_xl.club.night import Night, Round, play_in, title_of
from elo_xl.club.showing import alike
from elo_xl.club.showing.cards import Cards, counts_points, rating_text, takes_points
from elo_xl.club.state import Club
from elo_xl.club.views import PersonView, RoundView, TonightView
from elo_xl.core.evening.attendance import refuse_crowd
from elo_xl.core.evening.pairing import Past
from elo_xl.core.players import names
from elo_xl.core.problems import or_none_if_refused
from elo_xl.core.rules import read_values
from elo_xl.core.tables.leaderboard import Leaderboard
from elo_xl.league_format.tonight import REMATCH_GAMES

_MOST_LEFT_OPEN = 30
_MOST_NEWCOMERS_COMPARED = 20


def view(
    night: Night, present: Sequence[str] | None, left_open_ids: Sequence[str] = ()
) -> TonightView:
    """Give the night's view. `present` has the ticked names, or is None for the usual ones.

    The boards of `left_open_ids` stay among those left open, even if they now have a result.
    """
    club = night.club
    left_open = _left_open(night, left_open_ids)
    cards = Cards(club, chain(left_open, *(each.lines for each in night.rounds)))
    return {
        "date": night.date,
        "people": people(night, present),
        "play": night.play,
        "teams": night.teams,
        "rounds": [_round_view(club, each, cards) for each in night.rounds],
        "next_title": title_of(night.next_label),
        "left_open": [cards.view(line) for line in left_open],
        "takes_points": takes_points(club),
        "counts_points": counts_points(club),
        "apart": kept_apart(club),
    }


def _left_open(night: Night, staying_ids: Sequence[str]) -> list[Line]:
    """Give the latest boards of earlier days that have no result, or that are to stay."""
    club = night.club
    unrated = [club.lines[row.row] for row in club.reading.unrated if row.row in club.lines]
    found = [or_none_if_refused(club.line, game_id) for game_id in staying_ids]
    staying = {line.row: line for line in found if line}
    of_nights = [line for line in unrated if not line.competition]
    still_open = {line.row: line for line in of_nights if line.round and club.is_open(line)}
    earlier = [line for line in (staying | still_open).values() if 0 < line.day < night.day]
    boards = [line for line in earlier if all(line.sides)]
    boards.sort(key=lambda line: (line.moment, line.turn))
    return boards[-_MOST_LEFT_OPEN:]


def people(night: Night, present: Sequence[str] | None) -> list[PersonView]:
    """Give everyone who can be ticked. Each name that is present counts for its player."""
    club = night.club
    if present is not None:
        refuse_crowd(len(present))
    everyone = dict(club.people)
    here = set()
    for name in filter(names.tidy, _usually_here(night) if present is None else present):
        everyone.setdefault(club.key(name), names.tidy(name))
        here.add(club.key(name))
    seated = club.keys_in(night.rounds[-1].lines) if night.rounds else set()
    newcomers = [key for key in everyone if key not in club.people]
    likely = {}
    for key in newcomers[-_MOST_NEWCOMERS_COMPARED:]:
        likely[key] = alike.all_like(everyone[key], club.people.values())

    views: list[PersonView] = []
    for key, name in everyone.items():
        if key in here or not club.entrant(name).has_left:
            views.append(
                {
                    "name": name,
                    "rating": rating_text(club.rating(name)),
                    "is_here": key in here,
                    "is_new": key not in club.people,
                    "is_seated": key in seated,
                    "like": likely.get(key, []),
                }
            )
    return sorted(views, key=lambda person: plain(person["name"]))


def _usually_here(night: Night) -> list[str]:
    """Give those in the present round or still playing, or else all who are active. No leavers."""
    club = night.club
    if night.rounds:
        earlier = chain.from_iterable(each.boards for each in night.rounds[:-1])
        lines = [*night.rounds[-1].lines, *filter(club.is_open, earlier)]
        usual = [name for line in lines for name in line.players]
    else:
        usual = list(club.contents.tonight.present) or _active(club)
    return [name for name in usual if not club.entrant(name).has_left]


def _active(club: Club) -> list[str]:
    board = Leaderboard(club.standings)
    idle = {key for key, player in club.numbers.items() if not board.is_expected(player)}
    return [name for key, name in club.people.items() if key not in idle]


def _round_view(club: Club, shown: Round, cards: Cards) -> RoundView:
    notes = rematch_notes(club, shown)
    board_numbers = shown.board_numbers(club)
    boards = [
        cards.view(board, board_numbers[board.row], notes.get(board.row, ""))
        for board in shown.boards
    ]
    if play_in(club, shown) == "teams":
        numbers = shown.team_numbers
        for board, line in zip(boards, shown.boards, strict=True):
            for side_view, side in zip(board["sides"], line.sides, strict=True):
                side_view["label"] = f"Team {numbers[side]}"
    return {
        "label": shown.label,
        "title": shown.title,
        "boards": boards,
        "byes": [cards.view(bye) for bye in shown.byes],
        "open_boards": sum(board["status"] == "to come" for board in boards),
    }


def rematch_notes(club: Club, shown: Round) -> dict[int, str]:
    """Give, by row, a note for each board whose opponents or partners met just before the round."""
    play = play_in(club, shown)
    if play == "teams":
        return {}
    count = club.settings.get(REMATCH_GAMES, "")
    chosen = or_none_if_refused(read_values, [(REMATCH_GAMES, count)]) or {}
    rules = replace(club.contents.rules.with_values(chosen), doubles=play == "doubles")
    keys = club.keys_in(shown.boards) & club.numbers.keys()
    players = [club.numbers[key] for key in keys]
    positions = _last_games_before(club, shown, players, rules.rematch_games)
    repeats = Past(club.standings.games.taken(positions), {}, rules).repeats(players)
    met = {frozenset((players[one], players[other])) for one, other in repeats}

    notes = {}
    for board in shown.boards:
        sides = [[club.numbers.get(club.key(name)) for name in side] for side in board.sides]
        meetings = sides if rules.doubles else product(*sides[:2])
        if any(frozenset(meeting) in met for meeting in meetings):
            notes[board.row] = "rematch of partners" if rules.doubles else "rematch"
    return notes


def _last_games_before(club: Club, shown: Round, players: Sequence[int], count: int) -> list[int]:
    """Give the positions of each player's last `count` games before a round, in their order."""
    games = club.standings.games
    start = min((line.moment, line.turn) for line in shown.lines)
    wanted = Counter(dict.fromkeys(players, count))
    waiting = {player for player in players if count and club.standings.played(player)}
    positions = []
    for position in reversed(range(len(games))):
        if not waiting:
            break
        in_game = waiting.intersection(chain(*games.sides_at(position)))
        line = club.lines[games.row[position]]
        if in_game and not line.competition and (line.moment, line.turn) < start:
            positions.append(position)
            wanted.subtract(in_game)
            waiting -= {player for player in in_game if not wanted[player]}
    return positions[::-1]
