import random
import subprocess

import pandas

import elo_xl
from tests.benchmarks.measure import processes, report, seconds
from tests.support.leagues import seeded_games, write_log
from tests.support.needs import ROOT

RELEASE = "930618a"

RIVAL = """
import sys, evalica, pandas
from evalica import Winner
log = pandas.read_csv(sys.argv[1])
winners = log["score"].map({1: Winner.X, 0.5: Winner.Draw, 0: Winner.Y})
print(evalica.%s.scores.sort_values().to_csv())
"""


def extracted_release(folder):
    """A folder that Python runs as the released command, with its own package first on the path."""
    folder.mkdir()
    archive = subprocess.check_output(["git", "archive", RELEASE, "elo_xl"], cwd=ROOT)
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    (folder / "__main__.py").write_text(
        'import runpy\nrunpy.run_module("elo_xl", run_name="__main__")\n'
    )
    return folder


def run(folder, size=1_000_000):
    games = list(seeded_games(size, 1000))
    large = write_log(folder / "large.csv", games)
    small = write_log(folder / "small.csv", games[::10])
    random.Random(1).shuffle(games)
    shuffled = write_log(folder / "shuffled.csv", games)
    rate = ["-m", "elo_xl", "rate"]
    rival = RIVAL % 'elo(log["player"], log["opponent"], winners, initial=1500, k=32)'
    release = [extracted_release(folder / "release"), "rate", large]
    ours, tenth, unsorted, theirs = processes(
        [*rate, large], [*rate, small], [*rate, shuffled], ["-c", rival, large]
    )
    again, released = processes([*rate, large], release, repeats=25)  # they differ by little
    frame = pandas.read_csv(large)
    from_frame = seconds(lambda: elo_xl.rate(frame).leaderboard)
    yield report(f"rate, {size:,} games among 1,000 players, seconds", ours[0])
    yield report(f"  against commit {RELEASE}", again[0] / released[0], most=1)
    yield report("  against pandas with evalica.elo", ours[0] / theirs[0], most=0.8)
    yield report(f"  against {size // 10:,} games", ours[0] / tenth[0], most=12)
    yield report("  peak memory, MB", ours[1], most=120)
    yield report("  with the rows out of date order, seconds", unsorted[0])
    yield report("  with the rows out of date order, MB", unsorted[1], most=120)
    yield report("  elo_xl.rate on a pandas frame, seconds", from_frame)
    yield report("    against the command", from_frame / ours[0], most=1)
