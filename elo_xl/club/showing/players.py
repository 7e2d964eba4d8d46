"""The view of a club's players, and which two of them may be one person."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from elo_xl.cells.vocabulary import plain
from elo_xl.club.actions import Answer, Question
from elo_xl.club.changes.players import are_told_apart
from elo_xl.club.lines import Line
from elo_xl.club.showing import alike
from elo_xl.club.showing.cards import rating_text
from elo_xl.club.state import Club
from elo_xl.club.views import PlayersView, PlayerView
from elo_xl.core.numbers import general
from elo_xl.core.problems import counted

_MOST_DOUBTS = 20
_MANY_GAMES = 5
_LONG_NAME = 10  # characters, at which two people seldom have nearly the same


def view(club: Club) -> PlayersView:
    lines_by_name: dict[str, list[Line]] = defaultdict(list)
    for line in club.lines.values():
        for name in line.players:
            lines_by_name[club.spelt(name)].append(line)
    rated_rows = set(club.reading.games.row)
    everyone = sorted(club.people.values(), key=plain)
    players = []
    for name in everyone:
        played = [line for line in lines_by_name[name] if line.row in rated_rows]
        players.append(_player_view(club, name, played))
    pairs = [pair for pair in alike.pairs_among(everyone) if _may_be_one(club, pair, lines_by_name)]
    return {
        "players": players,
        "start_rating": general(club.contents.rules.start_rating),
        "doubts": [_same_person(club, pair) for pair in pairs[:_MOST_DOUBTS]],
    }


def _player_view(club: Club, name: str, played: Sequence[Line]) -> PlayerView:
    entrant = club.entrant(name)
    last = max(played, key=lambda line: line.moment, default=None)
    return {
        "name": name,
        "rating": rating_text(club.rating(name)),
        "games": club.games_played(name),
        "starting_rating": "" if entrant.rating is None else general(entrant.rating),
        "short_name": club.short_names(name) if club.contents.rules.short_names else "",
        "has_left": entrant.has_left,
        "other_names": list(entrant.aliases),
        "last_played": last.date if last else "",
    }


def _may_be_one(
    club: Club, pair: tuple[str, str], lines_by_name: Mapping[str, Sequence[Line]]
) -> bool:
    """Say whether nothing shows that two names which are alike are two people's."""
    if are_told_apart(club, *pair):
        return False
    own, others = (lines_by_name[name] for name in pair)
    if not {line.row for line in own}.isdisjoint(line.row for line in others):
        return False
    rounds = {(line.occasion, line.round) for line in own if line.day and line.round}
    if not rounds.isdisjoint((line.occasion, line.round) for line in others):
        return False  # they sat at two boards at once
    are_regulars = min(len(own), len(others)) >= _MANY_GAMES
    came_together = not {line.day for line in own}.isdisjoint(line.day for line in others)
    are_long = min(map(len, pair)) >= _LONG_NAME
    return are_long or not (are_regulars and came_together)


def _same_person(club: Club, pair: tuple[str, str]) -> Question:
    """Ask whether two names are one person's. The spelling with more games is the likelier."""
    usual, rare = sorted(pair, key=club.games_played, reverse=True)

    def joining(player: str, into: str) -> Answer:
        return {
            "label": f"Yes, it is {into}",
            "action": {"do": "join players", "player": player, "into": into},
        }

    def with_games(name: str) -> str:
        return f"{name} ({counted(club.games_played(name), 'game')})"

    no: Answer = {
        "label": "No, two people",
        "action": {"do": "not the same", "player": rare, "other": usual},
    }
    return {
        "text": f"Same person? {with_games(usual)} and {with_games(rare)} never met.",
        "answers": [joining(rare, usual), joining(usual, rare), no],
    }
