"""The games of one of several logs, for a side such as "Winner of game 3" in another to name."""

from elo_xl.core.competition.placeholders import Ending, NumberedGame
from elo_xl.core.moments import day_of
from elo_xl.logs import OtherGame, Reading, listed_games
from elo_xl.values.placeholders import game_number, placeholder_in


def games_for_other_logs(log: str, reading: Reading) -> list[OtherGame]:
    """Give every game that a log lists, played or not. It must have been read with its schedule."""
    found = []
    roster = reading.games.roster.names
    for game in reading.games:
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
