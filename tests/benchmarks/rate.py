import random

from tests.benchmarks.measure import processes, report
from tests.support.leagues import seeded_games, write_log

RIVAL = """
import sys, evalica, pandas
from evalica import Winner
log = pandas.read_csv(sys.argv[1])
winners = log["score"].map({1: Winner.X, 0.5: Winner.Draw, 0: Winner.Y})
print(evalica.%s.scores.sort_values().to_csv())
"""


def run(folder):
    games = list(seeded_games(1_000_000, 1000))
    large = write_log(folder / "large.csv", games)
    small = write_log(folder / "small.csv", games[::10])
    random.Random(1).shuffle(games)
    shuffled = write_log(folder / "shuffled.csv", games)
    rate = ["-m", "elo_xl", "rate"]
    rival = RIVAL % 'elo(log["player"], log["opponent"], winners, initial=1500, k=32)'
    ours, tenth, unsorted, theirs = processes(
        [*rate, large], [*rate, small], [*rate, shuffled], ["-c", rival, large]
    )
    yield report("rate, 1,000,000 games among 1,000 players, seconds", ours[0])
    yield report("  against pandas with evalica.elo", ours[0] / theirs[0], most=0.8)
    yield report("  against 100,000 games", ours[0] / tenth[0], most=12)
    yield report("  peak memory, MB", ours[1], most=100)
    yield report("  with the rows out of date order, seconds", unsorted[0])
    yield report("  with the rows out of date order, MB", unsorted[1], most=100)
