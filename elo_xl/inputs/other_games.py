"""The games of one of several logs, for a side such as "Winner of game 3" in another to name."""

from collections.abc import Mapping, Set

from elo_xl.core.competition.placeholders import Ending, NumberedGame
from elo_xl.core.moments import day_of
from elo_xl.logs import OtherGame, Reading, listed_games
from elo_xl.values.placeholders import game_number, placeholder_in


def games_for_other_logs(parts: Mapping[str, Reading]) -> dict[str, list[OtherGame]]:
    """Give, by log, the games that another log's bracket may need. Each must have its schedule."""
    numbers = set()
    days = set()
    for part in parts.values():
        numbers |= {slot.number for slots in part.placeholders.values() for slot in slots if slot}
        if part.placeholders:
            days |= {day_of(row.moment) for row in part.unrated if row.moment}
    return {log: _games_in(log, part, numbers, days) for log, part in parts.items()}


def _games_in(log: str, reading: Reading, numbers: Set[str], days: Set[int]) -> list[OtherGame]:
    """Give a log's played games that have one of these numbers or days, and all its other games."""
    found = []
    roster = reading.games.roster.names
    for game in reading.games:
        if game_number(game.number) not in numbers and day_of(game.moment) not in days:
            continue
        sides = [[roster[player] for player in side] for side in game.sides]
        ending = Ending.of_score(game.score)
        place = f"row {game.row} of {log}"
        played = NumberedGame(game_number(game.number), sides, ending, place=place)
        found.append(OtherGame(played, game.competition, game.season, day_of(game.moment)))
    for row in listed_games(reading):
        slots = [placeholder_in("".join(side)) or list(side) for side in row.sides]
        ending = Ending.of_unplayed(row.status, row.award, row.remark)
        place = f"row {row.row} of {log}"
        listed = NumberedGame(game_number(row.number), slots, ending, place=place)
        found.append(OtherGame(listed, row.competition, row.season, day_of(row.moment)))
    return found
