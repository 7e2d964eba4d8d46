from functools import partial

from elo_xl.udfs import ELO_HISTORY, ELO_RATING, ELO_UPDATE
from tests.benchmarks.measure import report, seconds
from tests.support.leagues import seeded_games


def ratings(rows):
    return [[1000 + row * 7919 % 15_000 / 10] for row in range(rows)]


def run(_):
    small, large = (
        seconds(partial(ELO_UPDATE, ratings(rows), ratings(rows)[::-1], 32, 1))
        for rows in (10_000, 100_000)
    )
    yield report("ELO_UPDATE over 100,000 rows, seconds", large)
    yield report("  against 10,000 rows", large / small, most=12)
    games = list(seeded_games(10_000, 200))
    log = [["Date", "Player", "Opponent", "Score"], *map(list, games)]
    days = [[game[0]] for game in games]
    names = [[game[1]] for game in games]
    looked_up = seconds(partial(ELO_RATING, log, names, days))
    history = seconds(partial(ELO_HISTORY, log))
    yield report(
        "ELO_RATING for 10,000 names and dates, against ELO_HISTORY", looked_up / history, most=2
    )
